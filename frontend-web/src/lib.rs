//! Callout in a browser. The scripts in `page/` give it a canvas, controls, sound and a database.
//!
//! The module imports nothing, so it needs no generated bindings. The page writes a
//! [message](protocol) into the [`inbox`], calls [`deliver`], and reads the reply.

mod browser;
mod export;
mod protocol;
mod reading;
mod tab;

use std::cell::RefCell;

use crate::protocol::{Message, Outbox};
use crate::tab::{Preparing, Tab};

#[derive(Default)]
struct Module {
    inbox: Vec<u8>,
    outbox: Outbox,
    preparing: Preparing,
    tab: Option<Tab>,
}

thread_local! {
    static MODULE: RefCell<Module> = RefCell::default();
    /// What the latest panic said, ended by a zero.
    static LAST_WORDS: RefCell<String> = RefCell::new("\0".into());
}

/// Makes room for a message of this many bytes, and says where to write it.
#[expect(unsafe_code, reason = "no other symbol has this name")]
#[unsafe(no_mangle)]
pub extern "C" fn inbox(bytes: usize) -> *mut u8 {
    MODULE.with_borrow_mut(|module| {
        module.inbox = vec![0; bytes];
        module.inbox.as_mut_ptr()
    })
}

/// Acts on the inbox, which holds this much JSON and then the bytes that go with it. The reply is
/// good until the next call.
#[expect(unsafe_code, reason = "no other symbol has this name")]
#[unsafe(no_mangle)]
pub extern "C" fn deliver(json_bytes: usize) -> *const u8 {
    MODULE.with_borrow_mut(|Module { inbox, outbox, preparing, tab }| {
        let (json, bytes) = inbox.split_at(json_bytes);
        let message: Message = serde_json::from_slice(json).expect("the page wrote it");
        outbox.clear();
        match tab {
            Some(tab) => tab.handle(message, bytes, outbox),
            None => {
                std::panic::set_hook(Box::new(|panic| LAST_WORDS.set(format!("{panic}\0"))));
                *tab = preparing.handle(message, bytes, outbox);
            }
        }
        outbox.seal().as_ptr()
    })
}

/// Where to read why the module has trapped.
#[expect(unsafe_code, reason = "no other symbol has this name")]
#[unsafe(no_mangle)]
pub extern "C" fn last_words() -> *const u8 {
    LAST_WORDS.with_borrow(|words| words.as_ptr())
}

//! Callout on an RP2040 handheld: one core at 125 MHz, no allocator and no executor.
//!
//! The main loop plays the game and draws it. One interrupt sends pixels and another samples the
//! buttons. `docs/handheld.md` is the manual.
#![no_std]
#![no_main]

mod backlight;
mod battery;
mod board;
mod buttons;
mod flash;
mod handheld;
mod pacer;
mod panel;
mod play;
mod runtime;
mod saves;
mod seed;
mod self_test;
mod speaker;

use callout_core::format::{FormatError, Pack};
use callout_screens::Button;
use callout_screens::internal::engine::text::format;
use defmt_rtt as _;

use crate::handheld::Handheld;

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut handheld = Handheld::take();
    let pack = open_pack();
    if handheld.buttons.is_down(Button::B) {
        self_test::run(&mut handheld, pack.ok());
    }
    match pack {
        Ok(pack) => play::run(&mut handheld, pack),
        Err(why) => ask_for_pack(&mut handheld, why),
    }
}

/// Out of line, or the stack that checking takes would stay taken for as long as `main` runs.
#[inline(never)]
fn open_pack() -> Result<Pack<'static>, FormatError> {
    Pack::open(flash::pack())
}

#[inline(never)]
fn ask_for_pack(handheld: &mut Handheld, why: FormatError) -> ! {
    let (heading, trouble) = match why {
        FormatError::Foreign => ("No content", format::<200>("This handheld has no content pack.")),
        _ => ("Bad content", format(format_args!("The content pack cannot be used: {why}."))),
    };
    defmt::error!("{=str}", trouble.as_str());
    let cure = "and drop on the game's UF2, or a pack from callout-kit uf2. Saves are kept.";
    let body = format::<400>(format_args!("{trouble}\n\n{}, {cure}", handheld.usb_loader));
    handheld.panel.show_message(heading, &body);
    handheld.backlight.wake();
    loop {
        let elapsed_ms = handheld.next_frame();
        handheld.backlight.idle(elapsed_ms);
        handheld.take_input();
    }
}

//! The town's lines in the player's books.

use callout_core::Cents;
use callout_core::town::{Venture, View};

use crate::engine::words::{List, Message, Say, Word};
use crate::words::town as say;

pub(crate) fn venture_name(venture: Venture) -> Word {
    match venture {
        Venture::Repairs => say::VENTURE_REPAIRS,
        Venture::Hardening => say::VENTURE_HARDENING,
        Venture::Rockets => say::VENTURE_ROCKETS,
        Venture::Power => say::VENTURE_POWER,
        Venture::Reserve => say::VENTURE_RESERVE,
        Venture::Hardware => say::VENTURE_HARDWARE,
    }
}

/// What the town paid this morning, if anything.
pub(super) fn paid_at_dawn(view: View<'_, '_>) -> Option<Cents> {
    let paid = Venture::ALL.into_iter().map(|venture| view.book(venture).at_dawn).sum();
    (paid > Cents::ZERO).then_some(paid)
}

/// What that was for.
pub(super) fn dawn_sources(view: View<'_, '_>) -> impl Say {
    let source = move |venture| -> Option<Message<'static>> {
        let paid = view.book(venture).at_dawn;
        (paid > Cents::ZERO).then(|| say::paid_for(venture_name(venture), paid))
    };
    List::plain(Venture::ALL.into_iter().filter_map(source))
}

//! The town's lines in the player's books.

use callout_core::Cents;
use callout_core::town::{Venture, View};

use crate::engine::words::{List, Message, Say};
use crate::terms::venture_name;
use crate::words::town as say;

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

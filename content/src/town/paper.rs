//! The sections that the newspaper is written from.

use callout_core::limits::NOTICES;
use callout_core::town::{CauseWording, NewsWording, Notice};

use crate::schema::{Count, Field, Kind, Section, section};

const LINE: Kind = Kind::Text(1, 90);

pub(super) const NEWS: Section = section!(
    NewsWording,
    "news",
    Count::UpTo(64),
    "How the newspaper reports one kind of event. The rules call for each by its id.",
    &[
        Field::new(
            "headline",
            Kind::Text(1, 64),
            "Its headline. The event fills in `{place}`, `{what}`, `{count}` and `{cause}`.",
        ),
        Field::new("text", LINE, "What it means for the player."),
    ],
);

pub(super) const CAUSE: Section = section!(
    CauseWording,
    "cause",
    Count::UpTo(64),
    "What goes in a headline's `{cause}`. The rules call for each by its id.",
    &[Field::new("words", Kind::Text(1, 24), "Its words, with `{place}` or `{what}` filled in.")],
);

pub(super) const NOTICE: Section = section!(
    Notice,
    "notice",
    Count::UpTo(NOTICES),
    "A small item that fills the newspaper, and leads it on a quiet day.",
    &[
        Field::new("headline", Kind::Text(1, 40), "Its headline."),
        Field::new("text", LINE, "The line under it."),
    ],
);

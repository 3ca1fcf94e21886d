//! The source of the story.

mod condition;
mod scene;
mod telling;

use callout_core::limits;
use callout_core::story::{Character, Counter, Ending, Fate, Fork, Remark, Scene, Text};
pub(crate) use condition::{CONDITION, UNLESS, WHEN};
use scene::{CHARACTER, SCENE};
use telling::{ENDING, FATE, FORK, REMARK, TEXT};

use crate::schema::{Count, Section, section};

pub(crate) const SECTIONS: &[Section] = &[
    section!(
        Text,
        "text",
        Count::UpTo(256),
        "A message on the player's phone in the morning.",
        TEXT
    ),
    section!(
        Remark,
        "remark",
        Count::UpTo(64),
        "What a client adds to a job sheet, remembering earlier work.",
        REMARK
    ),
    section!(Ending, "ending", Count::UpTo(32), "One way for a season to end.", ENDING),
    section!(
        Character,
        "character",
        Count::UpTo(limits::CHARACTERS),
        "Somebody who speaks in scenes.",
        CHARACTER
    ),
    section!(
        Scene,
        "scene",
        Count::UpTo(limits::SCENES),
        "A few lines from somebody, and the player's replies.",
        SCENE
    ),
    section!(
        Counter,
        "counter",
        Count::UpTo(limits::COUNTERS),
        "A number, from 0, that replies move and conditions read.",
        &[]
    ),
    section!(
        Fork,
        "fork",
        Count::UpTo(64),
        "A job that takes the spine's place on one night.",
        FORK
    ),
    section!(
        Fate,
        "fate",
        Count::UpTo(256),
        "What became of somebody, told after the ending.",
        FATE
    ),
];

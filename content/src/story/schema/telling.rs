//! The parts of the story that take no reply.

use super::condition::{SMALL, UNLESS, WHEN};
use super::scene::{MOOD, WHO};
use crate::art::schema::ENDING_PICTURE;
use crate::board::schema::{DAY, JOB, SITE};
use crate::schema::{Field, Kind};

pub(super) const TEXT: &[Field] = &[
    Field::new("day", DAY, "The morning on which it arrives."),
    Field::new("from", Kind::Text(1, 22), "The sender."),
    Field::new("says", Kind::Text(1, 200), "The message."),
    Field::new("order", SMALL, "Its place among that morning's texts, lowest first.").or("1"),
    WHEN,
    UNLESS,
];

pub(super) const REMARK: &[Field] = &[
    Field::new("site", SITE, "The site whose job sheets carry it."),
    Field::new("says", Kind::Text(8, 110), "The client's words."),
    WHEN,
    UNLESS,
];

pub(super) const ENDING: &[Field] = &[
    Field::new("title", Kind::Text(1, 26), "Its heading."),
    Field::new("says", Kind::Text(1, 420), "Its words."),
    Field::new("picture", ENDING_PICTURE, "Its illustration."),
    Field::new("order", SMALL, "Of the endings that fit, the one with the lowest order is told."),
    Field::new("evicted", Kind::Flag, "It is for a season cut short by debt.").or("false"),
    WHEN,
    UNLESS,
];

pub(super) const FORK: &[Field] = &[
    Field::new("night", DAY, "The night."),
    Field::new("job", JOB, "The job that is then first on the board."),
    Field::new("order", SMALL, "Of a night's forks that are open, the lowest is taken.").or("1"),
    WHEN,
    UNLESS,
];

pub(super) const FATE: &[Field] = &[
    Field::new("who", WHO, "Whose it is."),
    Field::new("says", Kind::Text(1, 130), "Its words."),
    MOOD,
    Field::new("order", SMALL, "Of their fates that fit, the one with the lowest order is told.")
        .or("1"),
    WHEN,
    UNLESS,
];

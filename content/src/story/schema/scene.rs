//! Characters and their scenes.

use callout_core::door::{Build, Face, Hair, Jaw, Part, Slot, Whiskers};
use callout_core::limits::{COMPANIONS, EFFECTS, REPLIES, SCENE_LINES};
use callout_core::story::Mood;

use super::condition::{EFFECT, SMALL, UNLESS, WHEN};
use crate::art::schema::FEATURE;
use crate::board::schema::{SITE, WINDOW};
use crate::schema::{Field, Kind, SHARE, Unit};

pub(super) const WHO: Kind = Kind::Ref(&["character"]);
pub(super) const MOOD: Field =
    Field::new("mood", Kind::Choice(Mood::IDS), "Which portrait goes with it.").or("\"plain\"");
const GARMENTS: Kind = Kind::List(&FEATURE, 0, Slot::ALL.len());

const fn below(limit: u8) -> Kind {
    Kind::Number(Unit::COUNT, 0.0, (limit - 1) as f64)
}

const DOLL: &[Field] = &[
    Field::new("given", Kind::Text(1, 10), "The first line of the name on their card."),
    Field::new("family", Kind::Text(1, 12), "The second."),
    Field::new("age", Kind::Number(Unit::COUNT, 10.0, 110.0), "Their true age."),
    Field::new("jaw", Kind::Choice(Jaw::IDS), "The shape of their head.").or("\"round\""),
    Field::new("hair", Kind::Choice(Hair::IDS), "Their haircut.").or("\"crop\""),
    Field::new("shade", below(Face::SHADES), "Black, brown, red, blond, grey or white hair.")
        .or("1"),
    Field::new("tone", below(Face::TONES), "Their skin, from darkest to fairest.").or("1"),
    Field::new("whiskers", Kind::Choice(Whiskers::IDS), "Hair on their face.").or("\"shaven\""),
    Field::new("mien", below(Face::MIENS), "Which brows and nose.").or("0"),
    Field::new("build", Kind::Choice(Build::IDS), "Their height.").or("\"middling\""),
    Field::new("dye", SMALL, "Picks the colours of their clothes.").or("0"),
    Field::new("wears", GARMENTS, "What they usually wear. Other slots are plain.").or("[]"),
    Field::new(
        "parts",
        Kind::List(&Kind::Ref(&["face_part"]), 0, Part::ALL.len()),
        "The campaign's face parts that they have.",
    )
    .or("[]"),
];

pub(super) const CHARACTER: &[Field] = &[
    Field::new("name", Kind::Text(1, 22), "What the player knows them as."),
    Field::new("doll", Kind::Group(DOLL), "How they look in a queue.").optional(),
];

const LINE: &[Field] = &[
    Field::new("says", Kind::Text(1, 160), "The words."),
    Field::new("who", WHO, "Who says it, if not the character whose scene it is.").optional(),
    MOOD,
];

const REPLY: &[Field] = &[
    Field::new("id", Kind::Label, "What conditions know it by: `admit` or `deny` at the door."),
    Field::new("says", Kind::Text(0, 56), "The player's words. At the door there are none.")
        .or("\"\""),
    Field::new("then", Kind::Text(0, 160), "What the last speaker says to that.").or("\"\""),
    MOOD,
    Field::new("effects", Kind::List(&EFFECT, 0, EFFECTS), "What it changes.").or("[]"),
];

const PATRON: &[Field] = &[
    Field::new("wears", GARMENTS, "What they wear over their usual clothes.").or("[]"),
    Field::new("off_code", Kind::Flag, "They break tonight's dress code. The game changes their clothes to make this so, or not so.").or("false"),
    Field::new("drink", Kind::Choice(&["sober", "merry", "drunk", "legless"]), "What they have had.").or("\"sober\""),
    Field::new("fake", Kind::Choice(&["photo", "peeling", "hologram", "joke_name", "expired"]), "What gives their card away, if it is a fake. A fake makes them an adult.").optional(),
    Field::new("forgery", Kind::Choice(&["crude", "close", "fine"]), "How good a fake it is.").or("\"crude\""),
    Field::new("carrying", Kind::Flag, "They carry contraband.").or("false"),
    Field::new("companions", below(COMPANIONS as u8 + 1), "Friends who go in or go home with them.").or("0"),
];

pub(super) const SCENE: &[Field] = &[
    Field::new(
        "at",
        Kind::Choice(&["phone", "gate", "door", "invoice"]),
        "When it plays: in the morning, on arriving at a job, in a door's queue, or after the invoice.",
    ),
    Field::new("who", WHO, "Whose scene it is."),
    Field::new("site", SITE, "Where tonight's job must be.").optional(),
    Field::new("days", Kind::Tuple(WINDOW), "The days on which it can play.").optional(),
    Field::new("odds", SHARE, "The share of seeds in whose seasons it can play at all.").or("100"),
    Field::new(
        "order",
        SMALL,
        "Of the scenes that could play, the lowest does. The seed breaks ties.",
    )
    .or("5"),
    WHEN,
    UNLESS,
    Field::new(
        "lines",
        Kind::List(&Kind::Group(LINE), 1, SCENE_LINES),
        "What is said to the player.",
    ),
    Field::new("patron", Kind::Group(PATRON), "At the door, what is the matter with them.")
        .optional(),
    Field::new("replies", Kind::List(&Kind::Group(REPLY), 0, REPLIES), "What the player may say.")
        .or("[]"),
];

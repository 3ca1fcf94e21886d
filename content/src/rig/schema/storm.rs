//! The fields of a `[[storm]]`.

use callout_core::limits;

use super::{BEARING, seconds, speed};
use crate::schema::{Field, Kind, SHARE, Unit};

const TIME: Kind = seconds(0.0, limits::STORM_SECONDS as f64);
const CHORES: Kind = Kind::Number(Unit::COUNT, 0.0, limits::CHORES as f64);

const MOMENT: Kind = Kind::Group(&[
    Field::new("at", TIME, "When. The first is at 0, and the last ends the storm."),
    Field::new("wind", speed(0.0, 60.0), "The steady wind."),
    Field::new("from", BEARING, "Where it comes from: 0 is over the house, 90 from the right."),
    Field::new("rain", SHARE, "How hard it rains.").or("0"),
    Field::new("hail", SHARE, "How hard it hails.").or("0"),
]);

const GUST: Kind = Kind::Group(&[
    Field::new("at", TIME, "When it peaks."),
    Field::new("adds", speed(0.0, 60.0), "What it then adds to the steady wind."),
    Field::new("lasts", seconds(1.0, 30.0), "From its first breath to its last.").or("5"),
]);

const VARY: Kind = Kind::Group(&[
    Field::new(
        "turn",
        Kind::Number(Unit::new("degrees", 1), 0.0, 180.0),
        "The furthest that it turns either way, in steps of 45.",
    )
    .or("0"),
    Field::new(
        "slide",
        seconds(0.0, 60.0),
        "The furthest that its changes, rain and hail come early or late.",
    )
    .or("0"),
    Field::new(
        "force",
        Kind::Number(Unit::PERCENT, 0.0, 50.0),
        "The most by which its wind is stronger or weaker.",
    )
    .or("0"),
]);

const THINGS: Kind = Kind::Number(Unit::COUNT, 0.0, limits::AT_ONCE as f64);

const AT_ONCE: Kind = Kind::Tuple(&[
    Field::new("fewest", THINGS, "The fewest."),
    Field::new("most", THINGS, "The most."),
]);

const THROWS: Kind = Kind::Group(&[
    Field::new(
        "things",
        Kind::List(&Kind::Ref(&["threat"]), 1, limits::THROWN),
        "What it can throw.",
    ),
    Field::new("at_once", AT_ONCE, "How many of them one gust throws.").or("[1, 2]"),
]);

pub(super) const FIELDS: &[Field] = &[
    Field::new("name", Kind::Text(1, 24), "What the forecast calls it."),
    Field::new("says", Kind::Text(1, 120), "The forecaster's words."),
    Field::new("gentle", Kind::Flag, "Whether nearly every line is meant to hold.").or("false"),
    Field::new("chores", CHORES, "How many of the yard's chores it brings.").or("3"),
    Field::new("doubt", SHARE, "The width of a forecast range, against the true figure.").or("30"),
    Field::new("lean", SHARE, "How far up a forecast range the true figure lies.").or("50"),
    Field::new("fine_hail", SHARE, "The share of its hail that can pass through cloth.").or("0"),
    Field::new(
        "timeline",
        Kind::List(&MOMENT, 2, limits::STORM_MOMENTS),
        "The steady weather, which moves evenly from each moment to the next.",
    ),
    Field::new("gusts", Kind::List(&GUST, 0, limits::GUSTS), "Wind on top of that.").or("[]"),
    Field::new("throws", THROWS, "What its gusts throw.").optional(),
    Field::new("vary", VARY, "What may differ from one night to another.").optional(),
];

//! The fields of a `[[threat]]`.

use super::{LOAD, dollars};
use crate::art::schema::THREAT_LOOK;
use crate::schema::{Field, Kind, Unit, Variant};

const HARM: Kind = Kind::Number(Unit::PERCENT, 1.0, 50.0);

const AIM: Kind = Kind::OneOf(&[
    Variant::new(
        "bed",
        &[Field::new("harm", HARM, "The points of garden that it takes.")],
        "It lands on the bed.",
    ),
    Variant::new(
        "prop",
        &[Field::new("up_to", dollars(5_000.0), "The dearest prop that it can hit.")],
        "It breaks one of the yard's props.",
    ),
    Variant::new(
        "sail",
        &[Field::new("load", LOAD, "What it adds to one corner for two seconds.")],
        "It lands on the sail.",
    ),
]);

pub(super) const FIELDS: &[Field] = &[
    Field::new("name", Kind::Text(1, 14), "What it is called."),
    Field::new("look", THREAT_LOOK, "What it looks like."),
    Field::new("aim", AIM, "What it lands on, unless it is tied down."),
    Field::new("warns", Kind::Text(1, 40), "What is said as it works loose."),
    Field::new("lands", Kind::Text(1, 40), "What is said as it lands."),
];

//! What a tool can do on a sail night.

use super::{LOAD, metres, seconds};
use crate::schema::{Field, Kind, SHARE, Unit, Variant};

const AGAINST_USUAL: Kind = Kind::Number(Unit::PERCENT, 10.0, 400.0);
const FEW: Kind = Kind::Number(Unit::COUNT, 0.0, 8.0);

/// A [`callout_core::rig::Aid`].
pub const AID: Kind = Kind::OneOf(&[
    Variant::new(
        "pole",
        &[Field::new("holds", LOAD, "What it holds.")],
        "A pole can be stood anywhere, and tied to.",
    ),
    Variant::new(
        "second_sail",
        &[Field::new("covers", SHARE, "How much of the bed.")],
        "A small sail covers the end of the bed that is furthest from the main one.",
    ),
    Variant::new(
        "minder",
        &[Field::new("stops", FEW, "How many a night.")],
        "The first thrown things that the rigger leaves are stopped anyway.",
    ),
    Variant::new(
        "lifeline",
        &[Field::new("lasts", seconds(0.5, 60.0), "For how long.")],
        "The first corner that would let go holds.",
    ),
    Variant::new(
        "stride",
        &[Field::new("pace", AGAINST_USUAL, "Against the usual.")],
        "The rigger moves at another pace.",
    ),
    Variant::new(
        "hands",
        &[Field::new("time", AGAINST_USUAL, "Against the usual.")],
        "Tasks take another time.",
    ),
    Variant::new(
        "reach",
        &[Field::new("further", metres(0.1, 10.0), "How much.")],
        "The rigger reaches further.",
    ),
    Variant::new(
        "brace",
        &[Field::new("more", LOAD, "How much.")],
        "Holding a corner takes more off it.",
    ),
    Variant::new(
        "tarp",
        &[Field::new("keeps_off", AGAINST_USUAL, "Against the usual.")],
        "The tarp keeps off more or less.",
    ),
    Variant::new(
        "warning",
        &[Field::new("sooner", seconds(0.5, 10.0), "How much.")],
        "Thrown things are seen sooner.",
    ),
    Variant::new(
        "stock",
        &[
            Field::new("medium", FEW, "Of the middle grade.").or("0"),
            Field::new("heavy", FEW, "Of the strongest.").or("0"),
        ],
        "The shop has more strong fittings.",
    ),
    Variant::new(
        "prices",
        &[Field::new("share", AGAINST_USUAL, "Against the usual.")],
        "Gear costs more or less.",
    ),
    Variant::new(
        "forecast",
        &[Field::new("width", AGAINST_USUAL, "Against the usual.")],
        "The clipboard's ranges are wider or narrower.",
    ),
    Variant::new("tester", &[], "Each ring's true strength is shown."),
]);

//! The fields of a `[[yard]]`.

use callout_core::limits;
use callout_core::rig::{Family, Fence, Ground, Paint};

use super::{BEARING, LOAD, dollars, metres};
use crate::art::schema::{ANCHOR_LOOK, CROP, HOUSE, PROP_LOOK, SCENERY_LOOK, THREAT_LOOK};
use crate::schema::{Field, Kind, Unit};

const DISTANCE: Kind = metres(0.0, 20.0);

const POINT: Kind = Kind::Tuple(&[
    Field::new("x", DISTANCE, "From the left fence."),
    Field::new("y", DISTANCE, "From the back of the yard, where the house is."),
]);

const AREA: Kind = Kind::Tuple(&[
    Field::new("x", DISTANCE, "Its left edge."),
    Field::new("y", DISTANCE, "Its back edge."),
    Field::new("width", metres(0.1, 20.0), "Its size from left to right."),
    Field::new("depth", metres(0.1, 20.0), "Its size from back to front."),
]);

const SIZE: Kind = Kind::Tuple(&[
    Field::new("x", metres(8.0, 16.0), "Its width."),
    Field::new("y", metres(6.0, 12.0), "Its depth."),
]);

const STYLE: Kind = Kind::Group(&[
    Field::new("house", HOUSE, "How the house is built."),
    Field::new("paint", Kind::Choice(Paint::WORDS), "Its colour."),
    Field::new("house_from", DISTANCE, "Where it starts along the back of the yard."),
    Field::new("house_to", DISTANCE, "Where it ends. The rest of the back is fence."),
    Field::new("fence", Kind::Choice(Fence::WORDS), "The fence."),
    Field::new("ground", Kind::Choice(Ground::WORDS), "What is underfoot."),
]);

const BED: Kind = Kind::Group(&[
    Field::new("crop", CROP, "What grows in it."),
    Field::new("area", AREA, "The ground that it takes up. Plants stand half a metre apart."),
]);

const ANCHOR: Kind = Kind::Group(&[
    Field::new("name", Kind::Text(1, 18), "What the player calls it."),
    Field::new("hint", Kind::Text(1, 72), "What the player is told of its strength."),
    Field::new("family", Kind::Choice(Family::WORDS), "Its kind, which a client can ban."),
    Field::new("look", ANCHOR_LOOK, "What it is fixed to."),
    Field::new("at", POINT, "Where it stands."),
    Field::new("height", metres(1.0, 5.0), "How high the corner is tied."),
    Field::new("strength", LOAD, "What it holds. It fails only under stronger hardware."),
    Field::new("item", Kind::Sibling("items"), "What it damages when it fails.").optional(),
]);

const ITEM: Kind = Kind::Group(&[
    Field::new("id", Kind::Label, "What anchors and props call it."),
    Field::new("name", Kind::Text(1, 18), "What the invoice calls it."),
    Field::new("price", dollars(5_000.0), "What it costs to put right."),
]);

const PROP: Kind = Kind::Group(&[
    Field::new("look", PROP_LOOK, "What it is."),
    Field::new("at", POINT, "Where it stands."),
    Field::new("item", Kind::Sibling("items"), "What is billed for it."),
    Field::new("reach", DISTANCE, "A corner loose from an anchor this near hits it.").or("2"),
]);

const ZONE: Kind = Kind::Group(&[
    Field::new(
        "area",
        AREA,
        "It acts on corners tied in here; where zones overlap, the first does.",
    ),
    Field::new("gain", Kind::Number(Unit::PERCENT, 10.0, 200.0), "Its wind against the open's."),
    Field::new("along", BEARING, "The axis that it acts along. Left out, any wind.").optional(),
]);

const CHORE: Kind = Kind::Group(&[
    Field::new("kind", THREAT_LOOK, "What needs seeing to."),
    Field::new("at", POINT, "Where it starts."),
    Field::new("to", POINT, "Where it rolls to while it is left.").optional(),
]);

const SCENERY: Kind = Kind::Group(&[
    Field::new("look", SCENERY_LOOK, "What it is."),
    Field::new("area", AREA, "The ground that it takes up."),
]);

const RINGS: Kind = Kind::Number(Unit::COUNT, 0.0, 4.0);

const WEAR: Kind = Kind::Group(&[
    Field::new("most", RINGS, "The most rings that are worn."),
    Field::new("holds", LOAD, "What a worn ring holds."),
    Field::new("hint", Kind::Text(1, 72), "What the player is told of it, in place of its hint."),
]);

const SHIFT: Kind = Kind::Tuple(&[
    Field::new("x", metres(0.0, 5.0), "To the left or right."),
    Field::new("y", metres(0.0, 5.0), "Back or forward."),
]);

const VARY: Kind = Kind::Group(&[
    Field::new("missing", RINGS, "The most rings that are gone.").or("0"),
    Field::new("moved", RINGS, "The most rings on posts and trees that are at another height.")
        .or("0"),
    Field::new("worn", WEAR, "Rings that hold less than they did.").optional(),
    Field::new("bed", SHIFT, "The furthest that the bed moves.").or("[0, 0]"),
    Field::new("split", metres(0.0, 5.0), "The width of a path that may run through the bed.")
        .or("0"),
    Field::new(
        "props",
        Kind::List(&Kind::Sibling("items"), 0, limits::PROPS),
        "Items whose props may be left beside an anchor.",
    )
    .or("[]"),
]);

pub(super) const FIELDS: &[Field] = &[
    Field::new("name", Kind::Text(1, 24), "What the board calls it."),
    Field::new("size", SIZE, "Its width and depth."),
    Field::new("style", STYLE, "The house and its surrounds."),
    Field::new("bed", BED, "The garden bed."),
    Field::new("anchors", Kind::List(&ANCHOR, 3, limits::ANCHORS), "What a sail can be tied to."),
    Field::new("items", Kind::List(&ITEM, 0, limits::ITEMS), "What a failure can bill.").or("[]"),
    Field::new("props", Kind::List(&PROP, 0, limits::PROPS), "What a loose corner can hit.")
        .or("[]"),
    Field::new("zones", Kind::List(&ZONE, 0, limits::WIND_ZONES), "Funnels and shelters.").or("[]"),
    Field::new("chores", Kind::List(&CHORE, 0, limits::CHORES), "What a storm may loosen.")
        .or("[]"),
    Field::new("scenery", Kind::List(&SCENERY, 0, limits::SCENERY), "What is only seen.").or("[]"),
    Field::new("vary", VARY, "What may differ from one night to another.").optional(),
];

//! The looks that content may add, and the fields that choose among them.

use callout_core::door::{Facade, Feature, Front, Garment, Slot};
use callout_core::limits::GARMENTS;
use callout_core::rig::{AnchorLook, ChoreKind, Crop, House, PropLook, SceneryLook};
use callout_core::season::Picture;
use callout_core::{Added, Look};

use crate::schema::{Count, Field, Kind, Section, section};

/// Its sections of content source. Each entry has a picture under `art/`, named by its id.
pub(crate) const SECTIONS: &[Section] = &[
    section!(Garment, "garment", Count::UpTo(GARMENTS), "Something for patrons to wear.", GARMENT),
    section!(Front, "facade", MANY, "A street front for a venue.", FRONT),
    section!(Added<PropLook>, "prop_look", MANY, "Something breakable for a yard.", &[]),
    section!(Added<AnchorLook>, "anchor_look", MANY, "Something to fix an anchor to.", &[]),
    section!(Added<SceneryLook>, "scenery_look", MANY, "Something to stand in a yard.", &[]),
    section!(Added<ChoreKind>, "threat_look", MANY, "Something for a storm to throw.", &[]),
    section!(Added<Crop>, "crop", MANY, "Something to grow in a bed.", &[]),
    section!(Added<House>, "house", MANY, "A kind of house.", &[]),
    section!(Added<Picture>, "ending_picture", MANY, "An illustration for an ending.", &[]),
];

const MANY: Count = Count::UpTo(64);

pub(crate) const FEATURE: Kind = Kind::Look(Feature::IDS, "garment");
pub(crate) const FACADE: Kind = Kind::Look(Facade::BUILT_IN, "facade");
pub(crate) const PROP_LOOK: Kind = Kind::Look(PropLook::BUILT_IN, "prop_look");
pub(crate) const ANCHOR_LOOK: Kind = Kind::Look(AnchorLook::BUILT_IN, "anchor_look");
pub(crate) const SCENERY_LOOK: Kind = Kind::Look(SceneryLook::BUILT_IN, "scenery_look");
pub(crate) const THREAT_LOOK: Kind = Kind::Look(ChoreKind::BUILT_IN, "threat_look");
pub(crate) const CROP: Kind = Kind::Look(Crop::BUILT_IN, "crop");
pub(crate) const HOUSE: Kind = Kind::Look(House::BUILT_IN, "house");
pub(crate) const ENDING_PICTURE: Kind = Kind::Look(Picture::BUILT_IN, "ending_picture");

const GARMENT: &[Field] = &[
    Field::new("slot", Kind::Choice(Slot::IDS), "Where it goes."),
    Field::new(
        "worn",
        Kind::Choice(&["sometimes", "often", "never"]),
        "How often patrons choose it when no fashion or dress rule names it.",
    )
    .or("\"sometimes\""),
    Field::new("script", Kind::Ref(&["script"]), "What a close look at it shows."),
];

const FRONT: &[Field] = &[
    Field::new(
        "neon",
        Kind::Choice(&["pink", "red", "cyan", "gold", "green"]),
        "Its sign's colour.",
    )
    .or("\"pink\""),
    Field::new("neighbour", Kind::Text(0, 6), "What the sign of the shop next door says."),
];

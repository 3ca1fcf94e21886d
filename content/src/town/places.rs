//! The sections that lay out the town, and the conditions that other content can ask about it.

use callout_core::SiteKey;
use callout_core::limits::{
    DISTRICTS, MAP_HEIGHT, MAP_WIDTH, PRICE_PERCENT, ROAD_KM, ROADS, SHORE_POINTS, STORE_UNITS,
    STRUCTURES,
};
use callout_core::town::{District, Map, Road, Structure};

use super::{PRICE, percent, whole};
use crate::schema::{Count, Field, Kind, SHARE, Section, Variant, section};
use crate::{Draft, Entry};

const SITE_SECTIONS: &[&str] = &["yard", "venue"];
const SITE: Kind = Kind::Ref(SITE_SECTIONS);
const DISTRICT_ID: Kind = Kind::Ref(&["district"]);
const DAILY: Kind = whole("units", 0, 250);
const OUTPUT: Kind = whole("units", 1, 250);
const POINT: Kind = Kind::Tuple(&[
    Field::new("x", whole("pixels", 0, MAP_WIDTH as u16), "East of the map's left edge."),
    Field::new("y", whole("pixels", 0, MAP_HEIGHT as u16), "South of its top edge."),
]);

pub(super) const MAP: Section = section!(
    Map,
    "map",
    Count::One,
    "The town's names and its landscape.",
    &[
        Field::new("name", Kind::Text(1, 18), "The town's name."),
        Field::new("paper", Kind::Text(1, 16), "Its newspaper's."),
        Field::new(
            "coast",
            Kind::List(&POINT, 2, SHORE_POINTS),
            "North to south; sea to the east."
        ),
        Field::new("river", Kind::List(&POINT, 0, SHORE_POINTS), "West to east.").or("[]"),
    ],
);

pub(super) const DISTRICT: Section = section!(
    District,
    "district",
    Count::UpTo(DISTRICTS),
    "A part of town with its own people and stores.",
    &[
        Field::new("name", Kind::Text(1, 16), "What it is called."),
        Field::new("at", POINT, "Where its roads meet."),
        Field::new("people", whole("people", 0, 60_000), "How many live there."),
        Field::new("needs", Kind::Group(NEEDS), "What they use in a day."),
        Field::new("store", whole("units", 1, STORE_UNITS), "The most of each good that it keeps."),
        Field::new("exposure", whole("", 0, 100), "Its weight as a strike's target.").or("10"),
        Field::new("bids", percent(0, 200), "What it bids over the price when it runs out.")
            .or("0"),
    ],
);

const NEEDS: &[Field] = &[
    Field::new("energy", DAILY, "Energy.").or("0"),
    Field::new("steel", DAILY, "Steel, besides repairs.").or("0"),
    Field::new("food", DAILY, "Food.").or("0"),
    Field::new("luxury", DAILY, "Luxury.").or("0"),
    Field::new("high_tech", DAILY, "High-tech.").or("0"),
];

pub(super) const ROAD: Section = section!(
    Road,
    "road",
    Count::UpTo(ROADS),
    "A two-way road between two districts.",
    &[
        Field::new("name", Kind::Text(1, 20), "What the news calls it."),
        Field::new("from", DISTRICT_ID, "One end."),
        Field::new("to", DISTRICT_ID, "The other."),
        Field::new("km", whole("kilometres", 1, ROAD_KM as u16), "Its length."),
        Field::new("capacity", whole("units", 1, 9_999), "What can set out along it in a day."),
        Field::new("fragility", SHARE, "The odds that a strike overhead closes it.").or("0"),
    ],
);

pub(super) const STRUCTURE: Section = section!(
    Structure,
    "structure",
    Count::UpTo(STRUCTURES),
    "A building or works with its own hit points.",
    &[
        Field::new("name", Kind::Text(1, 22), "What the news calls it."),
        Field::new("district", DISTRICT_ID, "Whose people and store it uses."),
        Field::new("at", POINT, "The middle of its front wall, at the ground."),
        Field::new("look", Kind::Choice(LOOKS), "How the map draws it."),
        Field::new("hit_points", whole("hit points", 1, 250), "The damage that ruins it."),
        Field::new("role", Kind::OneOf(ROLES), "What it does.").or(r#"{ kind = "premises" }"#),
        Field::new("hardened", Kind::Flag, "Whether it starts hardened.").or("false"),
        Field::new("site", SITE, "The yard or venue that it stands at.").optional(),
        Field::new("cost", PRICE, "Makes it an empty plot until the player pays this.").optional(),
    ],
);

pub(super) const LOOKS: &[&str] = &[
    "cottage",
    "house",
    "villa",
    "flats",
    "shop",
    "pub",
    "club",
    "hall",
    "church",
    "farm",
    "factory",
    "mill",
    "mine",
    "tanks",
    "power_station",
    "turbine",
    "solar",
    "battery",
    "wharf",
    "radar",
    "launch_pad",
    "lighthouse",
];

const GOODS: &[&str] = &["steel", "food", "luxury", "high_tech", "coal", "gas", "oil"];
const RESOURCES: &[&str] =
    &["energy", "steel", "food", "luxury", "high_tech", "coal", "gas", "oil"];

const ROLES: &[Variant] = &[
    Variant::new("premises", &[], "Keeps people in the district, and no more."),
    Variant::new(
        "maker",
        &[
            Field::new("good", Kind::Choice(GOODS), "What it makes."),
            Field::new("makes", OUTPUT, "How much a day."),
        ],
        "Makes or extracts a good.",
    ),
    Variant::new(
        "plant",
        &[
            Field::new("fuel", Kind::Choice(&["coal", "gas", "oil"]), "What it burns."),
            Field::new("burns", OUTPUT, "Fuel a day at full power."),
            Field::new("energy", OUTPUT, "Energy a day at full power."),
        ],
        "Burns fuel from its district's store.",
    ),
    Variant::new(
        "renewable",
        &[Field::new("energy", OUTPUT, "Energy on the best of days.")],
        "Makes energy from sun or wind.",
    ),
    Variant::new(
        "battery",
        &[Field::new("capacity", OUTPUT, "The most energy that it holds.")],
        "Keeps spare energy for a shortfall; its district is the last to go dark.",
    ),
    Variant::new("wharf", &[], "Unloads ships: damage to it slows the port."),
    Variant::new("radar", &[], "Sees strikes coming, and aims rockets."),
    Variant::new("launch_site", &[], "Fires heavy rockets."),
];

const AT_SITE: &[Field] = &[Field::new("site", SITE, "The yard or venue.")];
const HEALTH: &[Field] = &[Field::new("health", SHARE, "The bar.")];

/// The values of a field that holds a [`Condition`](callout_core::town::Condition).
pub(crate) const CONDITION: Kind = Kind::OneOf(&[
    Variant::new("damaged", AT_SITE, "The structure at a site is damaged and not yet covered."),
    Variant::new("dark", AT_SITE, "The district of a site is in a brownout."),
    Variant::new("brownout", &[], "Some district is in a brownout."),
    Variant::new("port_closed", &[], "The port is shut."),
    Variant::new("road_closed", &[], "Some road is closed."),
    Variant::new("strike_coming", &[], "A strike lands tonight or tomorrow night."),
    Variant::new("cyclone_coming", &[], "A cyclone lands tonight or tomorrow night."),
    Variant::new("struck", &[], "A strike landed last night."),
    Variant::new("health_at_least", HEALTH, "The town's health is this or more."),
    Variant::new("health_below", HEALTH, "The town's health is less than this."),
    Variant::new(
        "dear",
        &[
            Field::new("resource", Kind::Choice(RESOURCES), "What is priced."),
            Field::new("price", percent(1, PRICE_PERCENT), "The bar, as a share of the usual."),
        ],
        "A resource costs this much or more.",
    ),
]);

/// The yards and venues at which no structure stands. The map cannot offer them as walk-ups, and
/// no strike or brownout reaches them.
pub fn unplaced(draft: &Draft) -> impl Iterator<Item = &Entry> {
    let placed: Vec<_> = draft.pack().all::<Structure>().filter_map(|(_, it)| it.site).collect();
    let sites = draft.entries().iter().filter(|entry| SITE_SECTIONS.contains(&entry.section.name));
    sites.filter(move |site| !placed.contains(&SiteKey::from(site.key())))
}

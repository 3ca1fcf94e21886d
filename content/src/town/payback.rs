//! The `[payback]` and `[reserve]` sections, and what a tool can do in the town.

use callout_core::limits::{RADAR_DAYS, RESERVE_LOTS};
use callout_core::town::{Payback, Reserve};

use super::{PRICE, days, whole};
use crate::money::STARS;
use crate::schema::{Count, Field, Kind, SHARE, Section, Unit, Variant, section};

const RATE: Kind = Kind::Number(Unit::DOLLARS, 0.0, 10_000.0);

pub(super) const PAYBACK: Section = section!(
    Payback,
    "payback",
    Count::One,
    "What the town pays the player back. Without it, spending on the town is a gift.",
    &[
        Field::new("premises_takings", RATE, "A day, for each hit point mended at premises.")
            .or("0"),
        Field::new("works_takings", RATE, "The same at a structure with any other role.").or("0"),
        Field::new("bounty", RATE, "For each hit point that hardening or rockets save.").or("0"),
        Field::new("hardening_rise", SHARE, "What each hardening adds to the next.").or("0"),
        Field::new("energy", RATE, "For each unit that the player's batteries give.").or("0"),
        Field::new("starts_distant", Kind::Flag, "Hides the town until a strike or a brownout.")
            .or("false"),
    ],
)
.optional();

pub(super) const RESERVE: Section = section!(
    Reserve,
    "reserve",
    Count::One,
    "The player's reserve of goods. Without it, they have none.",
    &[
        Field::new("lots", whole("lots", 0, RESERVE_LOTS as u16), "What it holds."),
        Field::new("lot_worth", PRICE, "What is in one lot, at the good's usual price."),
        Field::new("markup", SHARE, "What the dealer adds to the town's price.").or("0"),
        Field::new("gift_reputation", STARS, "What giving a lot away earns.").or("0"),
        Field::new("thanks", RATE, "Then added to one win at each of the district's sites.")
            .or("0"),
    ],
)
.optional();

/// The values of a field that holds an [`Aid`](callout_core::town::Aid).
pub const AID: Kind = Kind::OneOf(&[
    Variant::new(
        "room",
        &[Field::new("lots", whole("lots", 1, RESERVE_LOTS as u16), "How many more.")],
        "The reserve holds more lots, up to 8.",
    ),
    Variant::new(
        "tipoff",
        &[Field::new("days", days(1, RADAR_DAYS as u16), "How long before.")],
        "Word comes before the port shuts, with or without a radar.",
    ),
    Variant::new("dockside", &[], "Lots can be bought while the port is shut or catching up."),
    Variant::new("bolts", &[], "A job won at a site hardens it, and earns its bounties."),
    Variant::new("patch", &[], "A job won at a damaged site mends it, for a share of its takings."),
    Variant::new(
        "generator",
        &[Field::new("energy", whole("units", 1, 250), "The most in a day.")],
        "Feeds the grid in a shortfall, and is paid as a battery is.",
    ),
]);

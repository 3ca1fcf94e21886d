//! The source of the economy.

use callout_core::limits;
use callout_core::money::Economy;

use crate::schema::{Count, Field, Kind, SHARE, Section, Unit, section};

/// An amount that is never negative.
pub(crate) const DOLLARS: Kind = Kind::Number(Unit::DOLLARS, 0.0, 10_000.0);
/// A fraction that may be more than the whole.
pub(crate) const RATE: Kind = Kind::Number(Unit::PERCENT, 0.0, 300.0);
pub(crate) const STARS: Kind = Kind::Number(STAR, 0.0, 5.0);

pub(crate) const STAR: Unit = Unit::new("stars", 100);
const STAR_CHANGE: Kind = Kind::Number(STAR, -5.0, 5.0);
const NIGHTS: Kind = Kind::Number(Unit::DAYS, 0.0, limits::REMEMBERED_NIGHTS as f64);

const PREMIUMS: &[Field] = &[
    Field::new("no_anchor_family", RATE, "For a family of anchors being off limits."),
    Field::new("budget_cap", RATE, "For a budget below the float."),
    Field::new("capacity_cap", RATE, "For a smaller room."),
    Field::new("no_pat_downs", RATE, "For a ban on searches."),
];

const REPUTATION: &[Field] = &[
    Field::new("start", STARS, "Reputation on the first morning. Fees are as listed at 2.5."),
    Field::new("swing", SHARE, "What five stars add to a fee, and no stars take off it."),
    Field::new("won", STAR_CHANGE, "The change for a night won."),
    Field::new("perfect", STAR_CHANGE, "The further change when it earned every bonus."),
    Field::new("lost", STAR_CHANGE, "The change for a night lost."),
    Field::new("damage", STAR_CHANGE, "The further change for any collateral or fine."),
];

const SCALE: &[Field] = &[
    Field::new("fees", RATE, "Scales fees."),
    Field::new("living", RATE, "Scales food and rent."),
];

const ECONOMY: &[Field] = &[
    Field::new("opening_bank", DOLLARS, "The bank on the first morning."),
    Field::new("food", DOLLARS, "A day's food, before the town's prices move it."),
    Field::new("rent", DOLLARS, "The first week's rent, taken after every seventh night."),
    Field::new("rent_rise", DOLLARS, "What each later week adds to the rent."),
    Field::new("debt_limit", DOLLARS, "Owing more than this after rent ends the season."),
    Field::new("float", DOLLARS, "A rig's budget, unless its job says otherwise."),
    Field::new(
        "garden_bonus",
        DOLLARS,
        "The bonus for a garden saved, unless its job says otherwise.",
    ),
    Field::new("partly_saved", SHARE, "The share of that bonus for a garden partly saved."),
    Field::new("unbroken_bonus", DOLLARS, "The bonus for a rig that breaks nothing."),
    Field::new(
        "hype_bonus",
        DOLLARS,
        "The bonus for full hype at a door, unless its job says otherwise.",
    ),
    Field::new("warranty", DOLLARS, "The cost, on the next job, of each corner that let go."),
    Field::new("repeat_cut", SHARE, "The cut in pay for a site and challenge worked lately."),
    Field::new("repeat_nights", NIGHTS, "How many nights count as lately."),
    Field::new("walk_up_fee", SHARE, "The share of the fee that turning up unasked gets."),
    Field::new("premiums", Kind::Group(PREMIUMS), "What each kind of constraint adds to the fee."),
    Field::new(
        "reputation",
        Kind::Group(REPUTATION),
        "How results move reputation, and what it is worth.",
    ),
    Field::new("easy", Kind::Group(SCALE), "Money on the easy difficulty."),
    Field::new("hard", Kind::Group(SCALE), "Money on the hard difficulty."),
];

pub(crate) const SECTIONS: &[Section] =
    &[section!(Economy, "economy", Count::One, "Pay and the cost of living.", ECONOMY)];

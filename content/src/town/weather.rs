//! The `[climate]` and `[[strike]]` sections.

use callout_core::limits::{AUTHORED_STRIKES, RADAR_DAYS};
use callout_core::town::{AuthoredStrike, Climate};

use super::{days, whole};
use crate::money::STARS;
use crate::schema::{Count, Field, Kind, SHARE, Section, section};

const DAY: Kind = days(1, u16::MAX);
const POWER: Kind = whole("hit points", 0, 250);

pub(super) const CLIMATE: Section = section!(
    Climate,
    "climate",
    Count::One,
    "The town's severe weather.",
    &[
        Field::new("hail", SEVERITY, "Hail cells."),
        Field::new("cyclone", SEVERITY, "Cyclones."),
        Field::new("radar_days", days(1, RADAR_DAYS as u16), "How far ahead a radar sees."),
        Field::new("radar_doubt", whole("pixels", 0, 100), "What each day adds to its error."),
        Field::new("working_condition", SHARE, "Below this a radar or launch site is out."),
    ],
);

const SEVERITY: Kind = Kind::Group(&[
    Field::new("first_day", DAY, "The first day on which the seed may send one."),
    Field::new("per_1000_days", whole("strikes", 0, 1_000), "How often the seed sends one."),
    Field::new("weakest", POWER, "The least that one takes at its centre."),
    Field::new("strongest", POWER, "The most."),
    Field::new("core", whole("pixels", 0, 249), "How far out it has its full force."),
    Field::new("reach", whole("pixels", 1, 250), "Where its force has fallen to nothing."),
    Field::new("least_damage", POWER, "A lighter blow than this glances off.").or("1"),
    Field::new("hit_odds", SHARE, "The odds that it hits each structure within reach."),
    Field::new("hardened_share", SHARE, "The share of the damage that a hardened one takes."),
    Field::new("exodus", SHARE, "The people at its centre that it drives out."),
    Field::new("stock_loss", SHARE, "The stores at its centre that it wrecks."),
    Field::new("port_odds", SHARE, "The odds that it shuts the port, wherever it lands."),
    Field::new("closure_days", days(0, 60), "Its longest closure; the shortest is half that."),
    Field::new("reputation_cost", STARS, "What it costs every trader.").or("0"),
]);

pub(super) const STRIKE: Section = section!(
    AuthoredStrike,
    "strike",
    Count::UpTo(AUTHORED_STRIKES),
    "A strike that lands on its day in every season.",
    &[
        Field::new("day", DAY, "The morning on which the town wakes to it."),
        Field::new("kind", Kind::Choice(&["hail", "cyclone"]), "What it is."),
        Field::new("district", Kind::Ref(&["district"]), "Where its centre lands."),
        Field::new("power", POWER, "What it takes there."),
        Field::new("cuts", Kind::Ref(&["road"]), "A road that it is sure to close.").optional(),
        Field::new("shuts_port", Kind::Flag, "Whether it is sure to shut the port.").or("false"),
        Field::new("closure_days", days(1, 60), "How long those closures last.").or("3"),
    ],
);

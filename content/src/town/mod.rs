//! The town: what content may say about it, and what it does when nobody plays.

mod economy;
mod felt;
mod investor;
mod largest;
mod paper;
mod payback;
mod places;
mod returns;
mod run;
mod weather;

pub use felt::{Felt, Link, Measure};
pub use investor::{lavish, shrewd};
pub use payback::AID;
pub(crate) use places::CONDITION;
pub use returns::{Return, Returns};
pub use run::{Prices, Row, run};
// What only the tests and benchmarks use from outside.
pub use {largest::largest, places::unplaced};

use crate::schema::{Kind, Section, Unit};

/// Its sections of content source.
pub(crate) const SECTIONS: &[Section] = &[
    economy::TOWN,
    payback::PAYBACK,
    payback::RESERVE,
    weather::CLIMATE,
    places::MAP,
    places::DISTRICT,
    places::ROAD,
    places::STRUCTURE,
    weather::STRIKE,
    paper::NEWS,
    paper::CAUSE,
    paper::NOTICE,
];

const PRICE: Kind = Kind::Number(Unit::DOLLARS, 0.01, 10_000.0);

const fn whole(unit: &'static str, least: u16, most: u16) -> Kind {
    Kind::Number(Unit::new(unit, 1), least as f64, most as f64)
}

const fn percent(least: u16, most: u16) -> Kind {
    Kind::Number(Unit::PERCENT, least as f64, most as f64)
}

const fn days(least: u16, most: u16) -> Kind {
    Kind::Number(Unit::DAYS, least as f64, most as f64)
}

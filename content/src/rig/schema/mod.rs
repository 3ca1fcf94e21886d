//! What content may say of yards, storms and gear.

mod aid;
mod gear;
mod storm;
mod threat;
mod yard;

pub use aid::AID;
use callout_core::rig::{Gear, Storm, Threat, Yard};

use crate::schema::{Count, Kind, Section, Unit, section};

/// The sections of content source that sail nights read.
pub(crate) const SECTIONS: &[Section] = &[
    section!(Gear, "gear", Count::One, "What a sail is rigged with.", gear::FIELDS),
    section!(Yard, "yard", Count::UpTo(128), "A garden to rig a sail over.", yard::FIELDS),
    section!(Storm, "storm", Count::UpTo(128), "A night's weather.", storm::FIELDS),
    section!(Threat, "threat", Count::UpTo(64), "Something that a gust can throw.", threat::FIELDS),
];

const METRES: Unit = Unit::new("metres", 100);
const BEARING: Kind = Kind::Number(Unit::new("degrees", 1), 0.0, 359.0);
const LOAD: Kind = Kind::Number(Unit::new("kilonewtons", 1_000), 0.0, 50.0);

const fn metres(least: f64, most: f64) -> Kind {
    Kind::Number(METRES, least, most)
}

const fn seconds(least: f64, most: f64) -> Kind {
    Kind::Number(Unit::SECONDS, least, most)
}

const fn speed(least: f64, most: f64) -> Kind {
    Kind::Number(Unit::new("metres a second", 10), least, most)
}

const fn dollars(most: f64) -> Kind {
    Kind::Number(Unit::DOLLARS, 0.0, most)
}

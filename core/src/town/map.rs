//! The ground that the town stands on.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use crate::Key;
use crate::format::{Flaw, Pack, Record, Table};
use crate::limits::{MAP_HEIGHT, MAP_WIDTH, SHORE_POINTS};

/// A place on the map, in pixels from its north-west corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    /// Pixels east.
    pub x: i16,
    /// Pixels south.
    pub y: i16,
}

impl Point {
    /// Pixels to `other` in a straight line.
    pub fn distance(self, other: Self) -> u32 {
        let (across, down) = (self.x.abs_diff(other.x), self.y.abs_diff(other.y));
        u32::from(across).pow(2).saturating_add(u32::from(down).pow(2)).isqrt()
    }

    pub(super) fn halfway_to(self, other: Self) -> Self {
        Self { x: self.x.midpoint(other.x), y: self.y.midpoint(other.y) }
    }

    pub(super) fn check(self, field: &'static str) -> Result<(), Flaw> {
        let is_on_map = (0..=MAP_WIDTH).contains(&self.x) && (0..=MAP_HEIGHT).contains(&self.y);
        Flaw::unless(is_on_map, field, "lie on the map")
    }
}

/// The town's names and its landscape. No rule depends on it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Map<'p> {
    /// The town's name.
    pub name: &'p str,
    /// The name of its newspaper.
    pub paper: &'p str,
    /// The shoreline from north to south, with the sea to its east.
    pub coast: Vec<Point, SHORE_POINTS>,
    /// The river from west to east; it may be empty.
    pub river: Vec<Point, SHORE_POINTS>,
}

impl<'p> Record<'p> for Map<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(62, "map");

    fn check(&self, pack: Pack<'p>) -> Result<(), Flaw> {
        self.coast.iter().try_for_each(|point| point.check("coast"))?;
        self.river.iter().try_for_each(|point| point.check("river"))?;
        let runs_south = self.coast.len() >= 2 && self.coast.is_sorted_by(|a, b| a.y < b.y);
        Flaw::unless(runs_south, "coast", "have two or more points, each south of the last")?;
        let runs_east = self.river.is_sorted_by(|a, b| a.x < b.x);
        Flaw::unless(runs_east, "river", "have each point east of the last")?;
        super::paper::check(pack)
    }
}

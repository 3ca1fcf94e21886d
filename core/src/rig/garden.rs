//! The bed, and what hail and driven rain do to it.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::gear::GardenRules;
use super::measure::{ONE, Real, ZERO, fraction, ratio};
use super::shape::{Shape, Shelter};
use super::storm::BEAT;
use super::{Cloth, Crop, Gear, Point, Rect, Weather};
use crate::{Percent, limits};

/// The room that a plant takes each way, in centimetres, until a bed is too large for that.
const SPACING_CM: i16 = 50;
/// How far in front of a bed the rigger stands, in centimetres.
const CLEAR_CM: i16 = 60;
/// The health of an untouched plant.
const THRIVING: u16 = 10_000;

/// A garden bed: a grid of plants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bed {
    /// What grows in it.
    pub crop: Crop,
    /// The ground that it takes up.
    pub area: Rect,
}

impl Bed {
    /// Where each plant stands, row by row from the back.
    pub fn spots(&self) -> impl Iterator<Item = Point> + Clone + use<> {
        let (area, (columns, rows)) = (self.area, self.grid());
        let (across, down) = (area.width / columns, area.depth / rows);
        (0..rows).flat_map(move |row| {
            let y = area.y + row * down + down / 2;
            (0..columns).map(move |column| Point { x: area.x + column * across + across / 2, y })
        })
    }

    /// Where the rigger starts, and stands to hold a tarp over it.
    pub(super) fn front(&self) -> Point {
        let Rect { x, y, width, depth } = self.area;
        Point { x: x + width / 2, y: y + depth + CLEAR_CM }
    }

    /// How many plants it has; at least one.
    pub(super) fn plants(&self) -> usize {
        let (columns, rows) = self.grid();
        (columns * rows) as usize
    }

    fn grid(&self) -> (i16, i16) {
        let count = |size: i16, most: usize| (size / SPACING_CM).clamp(1, most as i16);
        (count(self.area.width, limits::BED_COLUMNS), count(self.area.depth, limits::BED_ROWS))
    }
}

/// One plant, as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plant {
    /// Where it stands.
    pub at: Point,
    /// How well it is.
    pub health: Percent,
    /// Whether the sail is keeping the weather off it just now.
    pub covered: bool,
}

/// How a garden came through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Garden {
    /// Well enough for the full bonus.
    Saved,
    /// Knocked about, but alive.
    Partly,
    /// Gone.
    Lost,
}

impl Garden {
    /// What a garden's `score` comes to.
    pub fn of(score: Percent, gear: &Gear<'_>) -> Self {
        if score >= gear.garden.saved_from {
            Self::Saved
        } else if score >= gear.garden.lost_below {
            Self::Partly
        } else {
            Self::Lost
        }
    }
}

/// A way for weather to reach a plant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Harm {
    /// The sail was up, but it fell or blew in past the edge.
    Uncovered,
    /// It came through the fabric.
    Leaked,
    /// A corner was loose.
    SailDown,
}

/// What stands between a bed and the weather.
#[derive(Clone, Copy)]
pub(super) struct Cover<'a> {
    pub(super) shape: &'a Shape,
    pub(super) cloth: &'a Cloth<'a>,
    /// Whether no corner is loose.
    pub(super) is_intact: bool,
    /// The share of what gets past the sail that the rigger's tarp stops.
    pub(super) tarp: Percent,
}

/// The health of every plant, and how it was lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Plants {
    /// What each has lost, out of [`THRIVING`].
    pub(super) hurt: [u16; limits::PLANTS],
    /// The total lost to each kind of [`Harm`].
    pub(super) harms: [u32; 3],
}

impl Plants {
    pub(super) const FRESH: Self = Self { hurt: [0; limits::PLANTS], harms: [0; 3] };

    /// Takes one beat of `weather`.
    pub(super) fn suffer(
        &mut self,
        bed: &Bed,
        rules: &GardenRules,
        Cover { shape, cloth, is_intact, tarp }: Cover<'_>,
        weather: &Weather,
    ) {
        let (rain, hail) = beating(rules, weather);
        if rain + hail == ZERO {
            return;
        }
        let fine_hail = hail * fraction(weather.fine_hail);
        let leak =
            rain * fraction(cloth.rain_through) + fine_hail * fraction(cloth.fine_hail_through);
        let bare = (rain + hail, if is_intact { Harm::Uncovered } else { Harm::SailDown });
        let [bare, covered] = [bare, (leak, Harm::Leaked)]
            .map(|(blow, harm)| ((blow * fraction(tarp.rest())).to_num(), harm));
        let shelter = shelter(shape, rules, weather);
        for (spot, hurt) in bed.spots().zip(&mut self.hurt) {
            let (blow, harm): (u16, Harm) = if shelter.covers(spot) { covered } else { bare };
            let blow = blow.min(THRIVING.saturating_sub(*hurt));
            *hurt += blow;
            self.harms[harm as usize] = self.harms[harm as usize].saturating_add(blow.into());
        }
    }

    /// The health of each plant, in the order of [`Bed::spots`].
    pub(super) fn health(&self) -> impl Iterator<Item = Percent> + Clone {
        self.hurt.iter().map(|&hurt| Percent(THRIVING.saturating_sub(hurt) / (THRIVING / 100)))
    }

    /// The average health of the bed.
    pub(super) fn score(&self, bed: &Bed) -> Percent {
        let left = self.hurt.iter().map(|&hurt| usize::from(THRIVING.saturating_sub(hurt)));
        let total: usize = left.take(bed.plants()).sum();
        Percent((total / bed.plants()) as u16 / (THRIVING / 100))
    }

    /// What the score lost to each harm that cost it anything. They add up to all that it lost.
    pub(super) fn harms(&self, bed: &Bed) -> Vec<(Harm, Percent), 3> {
        let mut lost = u64::from(self.score(bed).rest().0);
        let mut blows: u64 = self.harms.into_iter().map(u64::from).sum();
        // Each takes its share of what the earlier ones left, so rounding loses nothing.
        let share = |(harm, dealt): (Harm, u32)| {
            let part = (lost * u64::from(dealt) + blows / 2).checked_div(blows)?;
            (lost, blows) = (lost - part, blows - u64::from(dealt));
            (part > 0).then_some((harm, Percent(part as u16)))
        };
        let harms = [Harm::Uncovered, Harm::Leaked, Harm::SailDown];
        harms.into_iter().zip(self.harms).filter_map(share).collect()
    }
}

/// The ground that `shape` keeps `weather` off, which the wind carries downwind.
pub(super) fn shelter(shape: &Shape, rules: &GardenRules, weather: &Weather) -> Shelter {
    let slant = ratio(weather.steady.0, rules.slanting_wind.0).min(ONE);
    shape.shelter(weather.from.blows().map(|part| part * slant))
}

/// Whether `weather` does a bare plant any harm.
pub(super) fn hurts(rules: &GardenRules, weather: &Weather) -> bool {
    weather.hail > Percent::ZERO
        || weather.rain > Percent::ZERO && weather.wind > rules.harmless_wind
}

/// The health that a bare plant loses in one beat, to rain and to hail.
fn beating(rules: &GardenRules, weather: &Weather) -> (Real, Real) {
    let each_beat =
        |kills_in: crate::Ticks| ratio(i32::from(THRIVING) * i32::from(BEAT.0), kills_in.0);
    let driven = ratio(weather.wind.0.saturating_sub(rules.harmless_wind.0), rules.harmless_wind.0);
    (
        each_beat(rules.rain_kills_in) * fraction(weather.rain) * driven,
        each_beat(rules.hail_kills_in) * fraction(weather.hail),
    )
}

//! The bed, and what hail and driven rain do to it.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::gear::GardenRules;
use super::measure::{ONE, Real, fraction, ratio};
use super::shape::{Shape, Shelter};
use super::storm::BEAT;
use super::{Cloth, Crop, Fabric, Gear, Point, Rect, Weather};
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
    /// The path down its middle, in centimetres.
    #[serde(skip)]
    pub(super) gap: i16,
}

impl Bed {
    /// Where each plant stands, row by row from the back.
    pub fn spots(&self) -> impl Iterator<Item = Point> + Clone + use<> {
        let (Self { area, gap, .. }, (columns, rows)) = (*self, self.grid());
        let (across, down) = ((area.width - gap) / columns, area.depth / rows);
        (0..rows).flat_map(move |row| {
            let y = area.y + row * down + down / 2;
            (0..columns).map(move |column| {
                let path = if column < columns / 2 { 0 } else { gap };
                Point { x: area.x + column * across + across / 2 + path, y }
            })
        })
    }

    /// The ground that is dug: all of its area, or the two sides of the path through it.
    pub fn plots(&self) -> impl Iterator<Item = Rect> + use<> {
        let (Self { area, gap, .. }, (columns, _)) = (*self, self.grid());
        let left = if gap == 0 { area.width } else { (area.width - gap) / columns * (columns / 2) };
        let right = Rect { x: area.x + left + gap, width: area.width - left - gap, ..area };
        [Rect { width: left, ..area }, right].into_iter().filter(|plot| plot.width > 0)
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
        (
            count(self.area.width - self.gap, limits::BED_COLUMNS),
            count(self.area.depth, limits::BED_ROWS),
        )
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
    /// Something landed on it.
    Struck,
}

/// Some of a bed's plants, a bit for each in the order of [`Bed::spots`].
pub(super) type PlantSet = u32;

const _: () = assert!(limits::PLANTS <= PlantSet::BITS as usize);

/// What a thrown thing does to the plants that it lands among.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Blow {
    plants: PlantSet,
    each: u16,
}

impl Blow {
    /// The blow that takes `harm` off a thriving bed, from the plants nearest to `at`.
    pub(super) fn at(bed: &Bed, at: Point, harm: Percent) -> Self {
        const MOST_FROM_ONE: usize = 60;
        let total = usize::from(harm.0) * bed.plants();
        let count = total.div_ceil(MOST_FROM_ONE).clamp(1, bed.plants());
        let mut plants = 0;
        for _ in 0..count {
            let unhit = (0..).zip(bed.spots()).filter(|&(nth, _)| plants >> nth & 1 == 0);
            let nearest =
                unhit.min_by_key(|(_, spot)| spot.x.abs_diff(at.x) + spot.y.abs_diff(at.y));
            plants |= nearest.map_or(0, |(nth, _): (u32, _)| 1 << nth);
        }
        Self {
            plants,
            each: (total * usize::from(THRIVING / 100) / count).min(THRIVING.into()) as u16,
        }
    }
}

/// What one beat of weather brings down on a bed.
#[derive(Clone, Copy, Debug)]
pub struct Lashing {
    /// How far it drifts for each unit that it falls.
    slant: [Real; 2],
    /// The health that it takes from a bare plant.
    bare: Real,
    /// The same under each fabric.
    leaks: [Real; Fabric::ALL.len()],
}

impl Lashing {
    /// Nothing, if `weather` does no harm.
    pub(super) fn of(gear: &Gear<'_>, weather: &Weather) -> Option<Self> {
        let (rain, hail) = hurts(&gear.garden, weather).then(|| beating(&gear.garden, weather))?;
        let fine_hail = hail * fraction(weather.fine_hail);
        let leak = |cloth: &Cloth<'_>| {
            rain * fraction(cloth.rain_through) + fine_hail * fraction(cloth.fine_hail_through)
        };
        Some(Self {
            slant: slant(&gear.garden, weather),
            bare: rain + hail,
            leaks: Fabric::ALL.map(|fabric| leak(gear.fabric(fabric))),
        })
    }

    /// So many beats of it at once.
    pub(super) fn times(self, beats: u16) -> Self {
        Self {
            bare: self.bare * i32::from(beats),
            leaks: self.leaks.map(|leak| leak * i32::from(beats)),
            ..self
        }
    }

    /// Those of `spots` that `shape` keeps it off.
    pub(super) fn covered(&self, shape: &Shape, spots: impl Iterator<Item = Point>) -> PlantSet {
        let shelter = shape.shelter(self.slant);
        (0..).zip(spots).map(|(nth, spot)| PlantSet::from(shelter.covers(spot)) << nth).sum()
    }
}

/// What stands between a bed and the weather.
#[derive(Clone, Copy)]
pub(super) struct Cover {
    /// The plants that are under the sail.
    pub(super) plants: PlantSet,
    pub(super) fabric: Fabric,
    /// Whether no corner is loose.
    pub(super) is_intact: bool,
    /// The share of what gets past the sail that a tarp stops.
    pub(super) tarp: Percent,
}

/// The health of every plant, and how it was lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Plants {
    /// What each has lost, out of [`THRIVING`].
    pub(super) hurt: [u16; limits::PLANTS],
    /// The total lost to each [`Harm`] of the weather's.
    pub(super) harms: [u32; 3],
}

impl Plants {
    pub(super) const FRESH: Self = Self { hurt: [0; limits::PLANTS], harms: [0; 3] };

    /// Takes one beat's `lashing`.
    pub(super) fn suffer(&mut self, bed: &Bed, lashing: &Lashing, cover: Cover) {
        let let_through = |blow: Real| (blow * fraction(cover.tarp.rest())).to_num::<u16>();
        let blows = [lashing.bare, lashing.leaks[cover.fabric as usize]].map(let_through);
        let mut dealt = [0; 2];
        for (nth, hurt) in self.hurt[..bed.plants()].iter_mut().enumerate() {
            let is_covered = (cover.plants >> nth & 1) as usize;
            let blow = blows[is_covered].min(THRIVING.saturating_sub(*hurt));
            *hurt += blow;
            dealt[is_covered] += u32::from(blow);
        }
        let bare = if cover.is_intact { Harm::Uncovered } else { Harm::SailDown };
        for (harm, dealt) in [bare, Harm::Leaked].into_iter().zip(dealt) {
            self.harms[harm as usize] = self.harms[harm as usize].saturating_add(dealt);
        }
    }

    /// Takes a thrown thing.
    pub(super) fn take(&mut self, blow: Blow) {
        let hit = (0..).zip(&mut self.hurt).filter(|&(nth, _)| blow.plants >> nth & 1 == 1);
        hit.for_each(|(_, hurt)| *hurt = hurt.saturating_add(blow.each).min(THRIVING));
    }

    /// The points by which this bed is better than `worse`, to the nearest.
    pub(super) fn lead_over(&self, worse: &Self, bed: &Bed) -> Percent {
        let point = bed.plants() as u32 * u32::from(THRIVING / 100);
        Percent(((worse.lost().saturating_sub(self.lost()) + point / 2) / point) as u16)
    }

    fn lost(&self) -> u32 {
        self.hurt.into_iter().map(u32::from).sum()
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
    pub(super) fn harms(&self, bed: &Bed) -> Vec<(Harm, Percent), 4> {
        let mut lost = u64::from(self.score(bed).rest().0);
        let weather = self.harms.into_iter().fold(0, u32::saturating_add);
        let dealt = self.harms.into_iter().chain([self.lost().saturating_sub(weather)]);
        let mut blows: u64 = dealt.clone().map(u64::from).sum();
        // Each takes its share of what the earlier ones left, so rounding loses nothing.
        let share = |(harm, dealt): (Harm, u32)| {
            let part = (lost * u64::from(dealt) + blows / 2).checked_div(blows)?;
            (lost, blows) = (lost - part, blows - u64::from(dealt));
            (part > 0).then_some((harm, Percent(part as u16)))
        };
        let harms = [Harm::Uncovered, Harm::Leaked, Harm::SailDown, Harm::Struck];
        harms.into_iter().zip(dealt).filter_map(share).collect()
    }
}

/// The ground that `shape` keeps `weather` off, which the wind carries downwind.
pub(super) fn shelter(shape: &Shape, rules: &GardenRules, weather: &Weather) -> Shelter {
    shape.shelter(slant(rules, weather))
}

fn slant(rules: &GardenRules, weather: &Weather) -> [Real; 2] {
    let slant = ratio(weather.steady.0, rules.slanting_wind.0).min(ONE);
    weather.from.blows().map(|part| part * slant)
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

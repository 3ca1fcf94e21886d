//! What a rig is made of, and the numbers that balance sail nights.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Newtons, Speed};
use crate::format::{Flaw, More, Pack, Record, Table};
use crate::{Cents, Key, Percent, Ticks, limits};

/// A grade of corner hardware.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// The cheapest and weakest.
    #[default]
    Light,
    /// The middle one.
    Medium,
    /// The dearest and strongest.
    Heavy,
}

impl Grade {
    /// Every grade, cheapest first.
    pub const ALL: [Self; 3] = *Self::VARIANTS.as_array().unwrap();
}

/// What the sail is cut from.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(rename_all = "snake_case")]
pub enum Fabric {
    /// Cheap, and lets some wind, rain and fine hail through.
    #[default]
    Cloth,
    /// Stops them all, takes the full load, and ponds.
    Membrane,
}

impl Fabric {
    /// Both fabrics, cheapest first.
    pub const ALL: [Self; 2] = *Self::VARIANTS.as_array().unwrap();
}

/// How hard the sail is pulled.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(rename_all = "snake_case")]
pub enum Tension {
    /// Easy on the corners in a steady wind, but it flogs and ponds.
    Slack,
    /// Between the two.
    #[default]
    Firm,
    /// Quiet and dry, but always pulling.
    Tight,
}

impl Tension {
    /// Every tension, slackest first.
    pub const ALL: [Self; 3] = *Self::VARIANTS.as_array().unwrap();

    pub(super) fn eased(self) -> Option<Self> {
        Self::ALL.get((self as usize).checked_sub(1)?).copied()
    }

    pub(super) fn taken_up(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

/// A fitting that joins a corner to its anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hardware<'p> {
    /// What it is called.
    pub name: &'p str,
    /// Its list price.
    pub price: Cents,
    /// The load that it holds.
    pub rating: Newtons,
}

/// How one fabric behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cloth<'p> {
    /// What it is called.
    pub name: &'p str,
    /// What it is good and bad for.
    pub hint: &'p str,
    /// Its list price by the square metre.
    pub price: Cents,
    /// Its force coefficient at the worst pitch.
    pub(super) coefficient: Percent,
    pub(super) rain_through: Percent,
    pub(super) fine_hail_through: Percent,
    /// The weight of a full pond on each square metre.
    pub(super) pond: Newtons,
}

/// How one tension behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Pull {
    /// The load on each corner in still air.
    pub(super) pretension: Newtons,
    /// A corner's load against its share of the force: a flatter sail pulls harder.
    pub(super) leverage: Percent,
    /// How freely a flat sail flogs and ponds.
    pub(super) slackness: Percent,
}

/// What makes a line legal, and how a corner fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SailRules {
    /// In square metres.
    pub(super) largest: u16,
    /// In centimetres.
    pub(super) longest_edge: u16,
    pub(super) least_cover: Percent,
    /// What a full flog adds to the load of a gust.
    pub(super) flogging: Percent,
    /// How long the heaviest rain takes to fill the worst sail.
    pub(super) ponds_in: Ticks,
    /// How long a corner holds past its limit.
    pub(super) creaks_for: Ticks,
    /// How long a loose corner flails before it hits what is in reach.
    pub(super) whips_after: Ticks,
}

/// How plants suffer, and what counts as saving them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct GardenRules {
    pub(super) saved_from: Percent,
    pub(super) lost_below: Percent,
    /// How long a bare plant lasts in the heaviest hail.
    pub(super) hail_kills_in: Ticks,
    /// How long it lasts in the heaviest rain, driven at twice `harmless_wind`.
    pub(super) rain_kills_in: Ticks,
    pub(super) harmless_wind: Speed,
    /// The wind in which things fall at 45 degrees.
    pub(super) slanting_wind: Speed,
}

/// What the rigger can do in a storm, and how fast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct WorkRules {
    /// In centimetres a tick.
    pub(super) pace: u8,
    /// In centimetres.
    pub(super) reach: u16,
    pub(super) rehook: Ticks,
    pub(super) retension: Ticks,
    pub(super) push: Ticks,
    pub(super) chore: Ticks,
    /// How long a chore can be left.
    pub(super) chore_waits: Ticks,
    pub(super) tip: Cents,
    /// What each chore in an unbroken run adds to the next one's tip.
    pub(super) tip_rises: Cents,
    /// The load that the rigger takes off a corner by hanging on to it.
    pub(super) brace: Newtons,
    /// The share of the weather that the rigger keeps off the bed with a tarp.
    pub(super) tarp: Percent,
}

/// How many of each stronger grade one rig can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Stock {
    medium: u8,
    heavy: u8,
}

/// What makes a rig a choice. A campaign may have none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Pressures {
    stock: Option<Stock>,
    /// The score above which each point of garden earns an equal part of the bonus.
    paid_from: Option<Percent>,
    /// The least garden that a proved line leaves, hands off.
    proved_from: Option<Percent>,
    /// The points by which a garden must beat par's for a medal.
    pub(super) medal_margin: Option<Percent>,
    /// How many variants of each job the compiler looks for.
    variants: Option<u8>,
}

/// The hardware shop's shelf, and the rules of the trade.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gear<'p> {
    #[serde(borrow)]
    hardware: [Hardware<'p>; 3],
    /// What a loose corner is hooked back on with.
    #[serde(borrow)]
    pub spare: Hardware<'p>,
    #[serde(borrow)]
    cloth: Cloth<'p>,
    #[serde(borrow)]
    membrane: Cloth<'p>,
    slack: Pull,
    firm: Pull,
    tight: Pull,
    pub(super) sail: SailRules,
    pub(super) garden: GardenRules,
    pub(super) work: WorkRules,
    pub(super) more: More<Pressures>,
}

impl<'p> Gear<'p> {
    /// The hardware of one grade.
    pub fn hardware(&self, grade: Grade) -> &Hardware<'p> {
        &self.hardware[grade as usize]
    }

    /// How one fabric behaves.
    pub fn fabric(&self, fabric: Fabric) -> &Cloth<'p> {
        match fabric {
            Fabric::Cloth => &self.cloth,
            Fabric::Membrane => &self.membrane,
        }
    }

    /// The load that the rigger takes off a corner by hanging on to it.
    pub fn brace(&self) -> Newtons {
        self.work.brace
    }

    /// The furthest apart that neighbouring corners can be, in centimetres.
    pub fn longest_edge_cm(&self) -> u16 {
        self.sail.longest_edge
    }

    /// The least garden score that earns the full bonus.
    pub fn saved_from(&self) -> Percent {
        self.garden.saved_from
    }

    /// The least garden score that wins the night.
    pub fn lost_below(&self) -> Percent {
        self.garden.lost_below
    }

    /// The least garden score that the audit accepts of a line that is left alone.
    pub fn proved_from(&self) -> Percent {
        self.more.proved_from.unwrap_or(self.garden.saved_from)
    }

    /// The score above which the bonus is paid by the point, if it is.
    pub fn paid_from(&self) -> Option<Percent> {
        self.more.paid_from
    }

    /// How many variants of each job the compiler looks for.
    pub fn variants(&self) -> usize {
        self.more.variants.unwrap_or(0).into()
    }

    /// How many of `grade` one rig can have.
    pub fn in_stock(&self, grade: Grade) -> usize {
        match (grade, self.more.stock) {
            (Grade::Medium, Some(stock)) => stock.medium.into(),
            (Grade::Heavy, Some(stock)) => stock.heavy.into(),
            (Grade::Light, _) | (_, None) => limits::CORNERS,
        }
    }

    pub(super) fn restock(&mut self, medium: u8, heavy: u8) {
        if let Some(stock) = &mut self.more.stock {
            *stock = Stock {
                medium: stock.medium.saturating_add(medium),
                heavy: stock.heavy.saturating_add(heavy),
            };
        }
    }

    /// The share of the bonus that a garden's `score` earns, if that is paid by the point.
    pub(super) fn paid_for(&self, score: Percent) -> Option<Percent> {
        self.paid_from()
            .map(|from| Percent(score.0.saturating_sub(from.0) * 100 / from.rest().0.max(1)))
    }

    pub(super) fn pull(&self, tension: Tension) -> &Pull {
        match tension {
            Tension::Slack => &self.slack,
            Tension::Firm => &self.firm,
            Tension::Tight => &self.tight,
        }
    }
}

impl<'p> Record<'p> for Gear<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(22, "gear");

    fn check(&self, _: Pack<'p>) -> Result<(), Flaw> {
        // The audit takes the first grade that holds to be the cheapest, and builds a rig up from
        // the cheapest parts.
        let rising = self.hardware.is_sorted_by(|a, b| a.price < b.price && a.rating < b.rating);
        let priced = self.hardware[0].price >= Cents::ZERO;
        Flaw::unless(rising && priced, "hardware", "rise in both price and rating")?;
        Flaw::unless(self.spare.price >= Cents::ZERO, "spare", "not have a negative price")?;
        let ordered = [Cents::ZERO, self.cloth.price, self.membrane.price].is_sorted();
        Flaw::unless(ordered, "membrane", "cost at least as much as cloth")?;
        Flaw::unless(self.sail.creaks_for > Ticks::ZERO, "sail", "creak before it lets go")?;
        let graded = [self.garden.lost_below, self.garden.saved_from, Percent::WHOLE].is_sorted();
        Flaw::unless(graded, "garden", "have `lost_below` at or under `saved_from`")?;
        let paid = self.paid_from().is_none_or(|from| from < Percent::WHOLE);
        Flaw::unless(paid, "paid_from", "be under 100")?;
        Flaw::unless(
            self.proved_from() >= self.lost_below(),
            "proved_from",
            "be at least the garden's `lost_below`",
        )?;
        Flaw::unless(self.variants() <= limits::VARIANTS, "variants", "be within the limit")?;
        let works = self.work.pace > 0 && self.work.tip.min(self.work.tip_rises) >= Cents::ZERO;
        Flaw::unless(works, "work", "have a pace, and tips that are not negative")?;
        Flaw::unless(self.work.tarp <= Percent::WHOLE, "work", "have a `tarp` of at most 100")?;
        let waits = self.work.chore_waits <= Ticks::seconds(60);
        Flaw::unless(waits, "work", "let a chore wait at most a minute")
    }
}

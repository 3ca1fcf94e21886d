//! How a night went, and why.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Garden, Harm, ItemSet, Newtons, Plan};
use crate::limits::CORNERS;
use crate::{Cents, Percent, Ticks};

/// All that the season needs to write the invoice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Outcome {
    /// Whether the garden was not lost; or, if it was beyond saving, whether the sail ended the
    /// night up with nothing broken.
    pub won: bool,
    /// How the garden came through.
    pub garden: Garden,
    /// What the rig cost, at tonight's prices.
    pub gear: Cents,
    /// What was broken.
    pub broken: ItemSet,
    /// How many of the corners let go, whether or not they were hooked back on.
    pub corners_lost: u8,
    /// What the chores earned.
    pub tips: Cents,
    /// The share of the garden bonus that it earns, where that is paid by the point.
    pub paid: Option<Percent>,
    /// Whether the sail broke any of what was broken.
    pub sail_did_harm: bool,
}

/// A corner letting go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Failure {
    /// Its position in the plan.
    pub corner: u8,
    /// Its anchor's position in the yard's list.
    pub anchor: u8,
    /// When it went.
    pub at: Ticks,
    /// The greatest load on it while it creaked.
    pub load: Newtons,
    /// What the part that gave way could hold.
    pub limit: Newtons,
    /// Which part that was.
    pub part: Part,
    /// What took it past its limit.
    pub cause: Cause,
    /// What it broke that was not broken already.
    pub broke: ItemSet,
}

/// The weaker link of a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Part {
    /// The hardware, which a spare can replace.
    Hardware,
    /// The anchor, which is gone for the night.
    Anchor,
}

/// What overloaded a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Cause {
    /// The wind alone was too much.
    Wind,
    /// It would have held if the sail had not flogged in a gust.
    Flogging,
    /// It would have held without the water on the sail.
    Pond,
    /// It took the load of a corner that had already gone.
    Cascade,
    /// It would have held if something had not landed on the sail.
    Struck,
}

/// The account of a night that is over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Debrief<'a> {
    /// The result.
    pub outcome: Outcome,
    /// The garden's score.
    pub score: Percent,
    pub(super) harms: Vec<(Harm, Percent), 4>,
    /// Each corner that let go, in order.
    pub failures: &'a [Failure],
    /// The greatest load on each corner of the plan.
    pub peaks: [Newtons; CORNERS],
    /// What each corner could hold as it was rigged: the weaker of its hardware and its anchor.
    pub limits: [Newtons; CORNERS],
    /// After a loss, a line that would have held.
    pub witness: Option<&'a Plan>,
}

impl Debrief<'_> {
    /// What the score lost to each harm that cost it anything. They add up to all that it lost.
    pub fn harms(&self) -> &[(Harm, Percent)] {
        &self.harms
    }
}

//! One flight that answers for every choice of hardware.
//!
//! Loads do not depend on hardware until something breaks. So a line is flown once with nothing
//! breaking, and each corner is asked which grades would have lasted.

use super::flight::{Flight, Strain};
use super::sail::Sail;
use super::storm::BEAT;
use super::{Gear, Grade, Newtons, Plan, Weather, Yard};
use crate::Percent;
use crate::limits::CORNERS;

const GRADES: usize = Grade::ALL.len();

/// How well a corner came through a storm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Margin {
    /// It let go.
    Failed,
    /// It lasted, with less than a tenth of its limit in hand.
    Thin,
    /// It always had a tenth of its limit in hand.
    InHand,
}

impl Margin {
    /// The most of its limit that a corner may use and still have enough in hand.
    const SAFE_LOAD: Percent = Percent(90);

    /// The margin of a corner that lasted through a `peak` load.
    pub fn of(peak: Newtons, limit: Newtons) -> Self {
        let safe = i32::from(peak.0) <= Self::SAFE_LOAD.of(limit.0.into());
        if safe { Self::InHand } else { Self::Thin }
    }
}

/// What became of a line that was flown hands off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The greatest load on each corner.
    pub peaks: [Newtons; CORNERS],
    margins: [[Margin; GRADES]; CORNERS],
}

impl Trial {
    /// Flies the anchors, fabric and tension of `plan` through a [`script`](super::Scenario::script).
    pub fn fly(yard: &Yard<'_>, gear: &Gear<'_>, plan: &Plan, script: &[Weather]) -> Self {
        let mut gauges = [[Gauge::default(); GRADES]; CORNERS];
        for (gauges, corner) in gauges.iter_mut().zip(&plan.corners) {
            let strength = yard.anchor(corner.anchor).map(|at| at.strength).unwrap_or_default();
            *gauges = Grade::ALL.map(|grade| Gauge::new(gear.hardware(grade).rating.min(strength)));
        }
        let mut peaks = [Newtons(0); CORNERS];
        Flight::hands_off(Sail::whole(yard, gear, plan), script.iter().copied(), |flight| {
            flight.raise(&mut peaks);
            for (corner, gauges) in gauges.iter_mut().enumerate() {
                let peak = flight.peak(corner);
                for gauge in gauges.iter_mut().filter(|gauge| !gauge.failed) {
                    gauge.bear_beat(gear, peak, |phase| flight.load(corner, phase));
                }
            }
        });
        let margins = core::array::from_fn(|at| gauges[at].map(|gauge| gauge.margin(peaks[at])));
        Self { peaks, margins }
    }

    /// `plan` with the cheapest hardware in stock that gives every corner `margin`, if any does.
    pub fn fit(&self, plan: &Plan, margin: Margin, gear: &Gear<'_>) -> Option<Plan> {
        let mut fitted = plan.clone();
        for (corner, margins) in fitted.corners.iter_mut().zip(self.margins) {
            corner.grade =
                Grade::ALL.into_iter().find(|&grade| margins[grade as usize] >= margin)?;
        }
        // Stronger hardware never does worse, so it can stand in for what has run out.
        let short = fitted.count(Grade::Medium).saturating_sub(gear.in_stock(Grade::Medium));
        let mediums = fitted.corners.iter_mut().filter(|corner| corner.grade == Grade::Medium);
        mediums.take(short).for_each(|corner| corner.grade = Grade::Heavy);
        fitted.is_in_stock(gear).then_some(fitted)
    }
}

/// Watches one corner as if it had one grade of hardware.
#[derive(Clone, Copy, Debug, Default)]
struct Gauge {
    limit: Newtons,
    strain: Strain,
    failed: bool,
}

impl Gauge {
    fn new(limit: Newtons) -> Self {
        Self { limit, ..Self::default() }
    }

    fn bear_beat(&mut self, gear: &Gear<'_>, peak: Newtons, load: impl Fn(u16) -> Newtons) {
        if peak <= self.limit {
            self.strain = Strain::default();
            return;
        }
        for phase in 0..BEAT.0 {
            self.strain.bear(load(phase), self.limit);
            self.failed |= self.strain.0 >= gear.sail.creaks_for;
        }
    }

    fn margin(self, peak: Newtons) -> Margin {
        if self.failed { Margin::Failed } else { Margin::of(peak, self.limit) }
    }
}

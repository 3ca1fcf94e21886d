//! Flying lines through one form of a night, hands off.

use callout_core::Percent;
use callout_core::rig::{Fabric, Lashing, Margin, Plan, Scenario, Tension, Trial, Weather};

use super::{Hold, Line};

/// A night's weather, worked out once for all the lines that are flown through it.
pub(super) struct Flights<'s, 'p> {
    scenario: &'s Scenario<'p>,
    script: Vec<Weather>,
    lashings: Vec<Lashing>,
}

impl<'s, 'p> Flights<'s, 'p> {
    pub(super) fn of(scenario: &'s Scenario<'p>) -> Self {
        Self {
            scenario,
            script: scenario.script().collect(),
            lashings: scenario.lashings().collect(),
        }
    }

    /// The lines of one `set` of anchors, less those that leave a garden under `floor`.
    pub(super) fn lines(&self, set: &Plan, floor: Percent) -> Vec<Line> {
        let gardens = self.scenario.gardens(set, Fabric::ALL, self.lashings.iter().copied(), floor);
        let sheltered = |plan: &Plan| Some(gardens[plan.fabric as usize]).filter(|&it| it >= floor);
        trims(set).filter_map(|plan| Some(self.line(sheltered(&plan)?, plan))).collect()
    }

    /// What the loads of `plan` ask of its hardware.
    fn trial(&self, plan: &Plan) -> Trial {
        Trial::fly(&self.scenario.yard, &self.scenario.gear, plan, &self.script)
    }

    fn line(&self, garden: Percent, plan: Plan) -> Line {
        let (Scenario { yard, gear, .. }, trial) = (self.scenario, self.trial(&plan));
        let hold = |margin| Some(Hold::of(yard, gear, trial.fit(&plan, margin, gear)?, garden));
        Line { in_hand: hold(Margin::InHand), lasting: hold(Margin::Thin), plan }
    }
}

/// `set` in each fabric and tension.
pub(super) fn trims(set: &Plan) -> impl Iterator<Item = Plan> {
    let trims = Fabric::ALL.into_iter().flat_map(|cut| Tension::ALL.map(|pull| (cut, pull)));
    trims.map(|(fabric, tension)| Plan { fabric, tension, ..set.clone() })
}

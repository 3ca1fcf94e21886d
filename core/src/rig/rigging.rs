//! Before the storm: editing a plan, and the live figures that the player edits it by.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::Scenario;
use super::flight::Flight;
use super::measure::{ZERO, percent, ratio};
use super::sail::Sail;
use super::shape::Shape;
use super::storm::BEAT;
use super::{Command, Corner, Fault, Grade, Newtons, Plan, Range, Refusal};
use crate::limits::{self, CORNERS};
use crate::{Cents, Percent};

/// The plans that undo goes back through, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct History(Vec<Plan, { limits::UNDO_STEPS }>);

impl History {
    pub(super) fn remember(&mut self, plan: Plan) {
        if let Err(plan) = self.0.push(plan) {
            self.0.rotate_left(1);
            self.0[limits::UNDO_STEPS - 1] = plan;
        }
    }

    pub(super) fn undo(&mut self) -> Option<Plan> {
        self.0.pop()
    }

    pub(super) fn plans(&self) -> &[Plan] {
        &self.0
    }
}

/// `plan` after an edit.
pub(super) fn edited(
    scenario: &Scenario<'_>,
    plan: &Plan,
    command: Command,
) -> Result<Plan, Refusal> {
    let tied = |anchor| plan.corner_at(anchor).ok_or(Refusal::NotTied);
    let mut edited = plan.clone();
    match command {
        Command::Pick(anchor) => {
            let ring = scenario.yard.anchor(anchor).filter(|anchor| anchor.has_ring());
            let family = ring.ok_or(Refusal::NoSuchAnchor)?.family;
            if scenario.setup.terms.banned == Some(family) {
                return Err(Refusal::Banned);
            }
            if tied(anchor).is_ok() {
                return Err(Refusal::AlreadyTied);
            }
            let corner = Corner { anchor, grade: Grade::Light };
            edited.corners.push(corner).map_err(|_| Refusal::NoCornersLeft)?;
        }
        Command::Drop(anchor) => _ = edited.corners.remove(tied(anchor)?),
        Command::Fit(anchor, grade) => edited.corners[tied(anchor)?].grade = grade,
        Command::Fabric(fabric) => edited.fabric = fabric,
        Command::Tension(tension) => edited.tension = tension,
        Command::Spares(spares) if usize::from(spares) <= limits::SPARES => edited.spares = spares,
        Command::Spares(_) => return Err(Refusal::TooManySpares),
        Command::Clear => edited = Plan::default(),
        _ => return Err(Refusal::NotUpYet),
    }
    edited.sort(&scenario.yard);
    if !edited.is_in_stock(&scenario.gear) {
        return Err(Refusal::OutOfStock);
    }
    // Untying the inner corner of a folded line can enlarge it, and must not be a dead end.
    let allowed = scenario.cost(plan).max(scenario.setup.terms.budget);
    if scenario.cost(&edited) > allowed && !matches!(command, Command::Drop(_)) {
        return Err(Refusal::OverBudget);
    }
    Ok(edited)
}

/// Passes if `plan` may be put up.
pub(super) fn approve(scenario: &Scenario<'_>, plan: &Plan) -> Result<(), Refusal> {
    if let Some(fault) = plan.fault(&scenario.yard, &scenario.gear) {
        Err(Refusal::Illegal(fault))
    } else if scenario.cost(plan) > scenario.setup.terms.budget {
        Err(Refusal::OverBudget)
    } else if !plan.is_in_stock(&scenario.gear) {
        Err(Refusal::OutOfStock)
    } else {
        Ok(())
    }
}

/// The live figures of a plan. Money is at tonight's prices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quote {
    /// What it all costs.
    pub cost: Cents,
    /// The most that it may cost.
    pub budget: Cents,
    /// Why it cannot be flown yet.
    pub fault: Option<Fault>,
    /// Its area.
    pub square_metres: u16,
    /// How much of the bed it covers in still air.
    pub cover: Percent,
    /// How far it is from flat.
    pub twist: Percent,
    /// How freely it will flog.
    pub flog: Percent,
    /// How readily it will hold water.
    pub ponding: Percent,
    /// The forecast of each corner's greatest load, once the line is legal.
    pub loads: Option<[Range<Newtons>; CORNERS]>,
    /// The forecast of the garden's score if the sail stays up and is left alone, likewise.
    pub garden: Option<Range<Percent>>,
}

impl Quote {
    pub(super) fn of(scenario: &Scenario<'_>, plan: &Plan) -> Self {
        let Scenario { yard, gear, storm, setup, .. } = scenario;
        let shape = Shape::of(yard, plan);
        let sail = Sail::whole(yard, gear, plan);
        let fault = shape.fault(&yard.bed, &gear.sail);
        let if_spread = |figure| percent(if shape.is_spread() { figure } else { ZERO });
        let mut quote = Self {
            fault,
            square_metres: shape.square_metres(),
            cover: shape.cover(&yard.bed),
            twist: percent(shape.twist()),
            flog: if_spread(sail.flog),
            ponding: if_spread(sail.gathers * ratio(gear.sail.ponds_in.0, BEAT.0)),
            ..Self::default()
        };
        if fault.is_none() {
            let mut peaks = [Newtons(0); CORNERS];
            Flight::hands_off(sail, scenario.script(), |flight| flight.raise(&mut peaks));
            quote.loads = Some(peaks.map(|peak| storm.load_range(peak, setup.forecast_width)));
            quote.garden = Some(storm.garden_range(scenario.garden(plan), setup.forecast_width));
        }
        quote.repriced(scenario, plan)
    }

    /// The quote for a `plan` that differs from this one's only in hardware or spares.
    pub(super) fn repriced(self, scenario: &Scenario<'_>, plan: &Plan) -> Self {
        Self {
            cost: scenario.price(scenario.cost(plan)),
            budget: scenario.price(scenario.setup.terms.budget),
            ..self
        }
    }
}

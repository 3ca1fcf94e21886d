//! Before the storm: editing a plan, and the live figures that the player edits it by.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::flight::Flight;
use super::measure::{ZERO, percent, ratio};
use super::night::Content;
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
    content: &Content<'_>,
    plan: &Plan,
    command: Command,
) -> Result<Plan, Refusal> {
    let tied = |anchor| plan.corner_at(anchor).ok_or(Refusal::NotTied);
    let mut edited = plan.clone();
    match command {
        Command::Pick(anchor) => {
            let family = content.yard.anchor(anchor).ok_or(Refusal::NoSuchAnchor)?.family;
            if content.setup.terms.banned == Some(family) {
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
    edited.sort(&content.yard);
    // Untying the inner corner of a folded line can enlarge it, and must not be a dead end.
    let allowed = content.cost(plan).max(content.setup.terms.budget);
    if content.cost(&edited) > allowed && !matches!(command, Command::Drop(_)) {
        return Err(Refusal::OverBudget);
    }
    Ok(edited)
}

/// Passes if `plan` may be put up.
pub(super) fn approve(content: &Content<'_>, plan: &Plan) -> Result<(), Refusal> {
    if let Some(fault) = plan.fault(&content.yard, &content.gear) {
        Err(Refusal::Illegal(fault))
    } else if content.cost(plan) > content.setup.terms.budget {
        Err(Refusal::OverBudget)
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
    pub(super) loads: Option<[Range<Newtons>; CORNERS]>,
}

impl Quote {
    pub(super) fn of(content: &Content<'_>, plan: &Plan) -> Self {
        let Content { yard, gear, storm, setup, .. } = content;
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
            Flight::hands_off(sail, storm.script(), |flight| flight.raise(&mut peaks));
            quote.loads = Some(peaks.map(|peak| storm.load_range(peak, setup.forecast_width)));
        }
        quote.repriced(content, plan)
    }

    /// The quote for a `plan` that differs from this one's only in hardware or spares.
    pub(super) fn repriced(self, content: &Content<'_>, plan: &Plan) -> Self {
        Self {
            cost: content.price(content.cost(plan)),
            budget: content.price(content.setup.terms.budget),
            ..self
        }
    }
}

//! Corners creaking, letting go and breaking things.

use super::{Conditions, Watch};
use crate::Ticks;
use crate::rig::flight::{Flight, Pond, Strain};
use crate::rig::{Anchor, Cause, Corner, Event, Failure, Gear, ItemSet, Newtons, Part, Task};

/// What joins one corner to its anchor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::rig) struct Link {
    pub(in crate::rig) hold: Hold,
    /// Whether it has been hooked back on with a spare.
    pub(in crate::rig) spare: bool,
    /// The greatest load that it has had tonight.
    pub(in crate::rig) peak: Newtons,
}

/// Whether a corner is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rig) enum Hold {
    /// It is, and `worst` is the greatest load of the present strain.
    Held { strain: Strain, worst: Newtons },
    /// It is not, `since` that `part` gave way.
    Loose { part: Part, since: Ticks },
}

impl Default for Hold {
    fn default() -> Self {
        Self::Held { strain: Strain::default(), worst: Newtons(0) }
    }
}

impl Link {
    pub(in crate::rig) fn is_held(self) -> bool {
        matches!(self.hold, Hold::Held { .. })
    }

    /// The rating of the hardware that is on it.
    pub(in crate::rig) fn rating(self, gear: &Gear<'_>, corner: Corner) -> Newtons {
        if self.spare { gear.spare.rating } else { gear.hardware(corner.grade).rating }
    }
}

impl Watch {
    /// This tick's load on `corner`, less what the rigger is taking.
    pub(in crate::rig) fn load(&self, gear: &Gear<'_>, flight: &Flight, corner: usize) -> Newtons {
        let load = flight.load(corner, self.phase());
        let is_braced = self.rigger.working() == Some(Task::Brace(corner as u8));
        Newtons(load.0.saturating_sub(if is_braced { gear.work.brace.0 } else { 0 }))
    }

    /// Puts this tick's load on every corner. Returns whether any let go.
    pub(super) fn bear_loads(
        &mut self,
        conditions: Conditions,
        flight: &Flight,
        emit: &mut dyn FnMut(Event),
    ) -> bool {
        let (yard, gear) = (&conditions.scenario.yard, &conditions.scenario.gear);
        let was_intact = self.is_intact();
        let mut let_go = false;
        for (index, &corner) in conditions.plan.corners.iter().enumerate() {
            let Some(anchor) = yard.anchor(corner.anchor) else { continue };
            let load = self.load(gear, flight, index);
            let link = &mut self.links[index];
            let limit = link.rating(gear, corner).min(anchor.strength);
            match &mut link.hold {
                Hold::Held { strain, worst } => {
                    link.peak = link.peak.max(load);
                    strain.bear(load, limit);
                    *worst = if strain.0 > Ticks::ONE { load.max(*worst) } else { load };
                    if strain.0 == Ticks::ONE {
                        emit(Event::Creaked(index as u8));
                    }
                    if strain.0 >= gear.sail.creaks_for
                        && let Some((tool, lasts)) = conditions.scenario.lifeline(self.spent)
                    {
                        self.spent.lifeline = Some((index as u8, self.now + lasts));
                        emit(Event::Aided { tool });
                    }
                    let is_caught = self.spent.lifeline.is_some_and(|(corner, until)| {
                        usize::from(corner) == index && self.now < until
                    });
                    if strain.0 >= gear.sail.creaks_for && !is_caught {
                        let load = *worst;
                        let cause = if was_intact {
                            flight.blame(index, load, limit)
                        } else {
                            Cause::Cascade
                        };
                        self.let_go(conditions, (index, anchor), load, cause, emit);
                        let_go = true;
                    }
                }
                Hold::Loose { since, .. } => {
                    if *since + gear.sail.whips_after.max(Ticks::ONE) == self.now {
                        self.smash(index, yard.whipped(anchor), emit);
                    }
                }
            }
        }
        let_go
    }

    fn let_go(
        &mut self,
        conditions: Conditions,
        (index, anchor): (usize, &Anchor<'_>),
        load: Newtons,
        cause: Cause,
        emit: &mut dyn FnMut(Event),
    ) {
        let corner = conditions.plan.corners[index];
        let rating = self.links[index].rating(&conditions.scenario.gear, corner);
        let (part, limit, torn) = if anchor.strength < rating {
            (Part::Anchor, anchor.strength, anchor.tears())
        } else {
            (Part::Hardware, rating, ItemSet::default())
        };
        let failure = Failure {
            corner: index as u8,
            anchor: corner.anchor,
            at: self.now,
            load,
            limit,
            part,
            cause,
            broke: torn.without(self.broken),
        };
        self.links[index].hold = Hold::Loose { part, since: self.now };
        self.pond = Pond::default();
        // The list has room for every corner and every spare, so only a forged save fills it.
        _ = self.failures.push(failure);
        emit(Event::LetGo(failure));
        self.smash(index, torn, emit);
    }

    /// Breaks those of `items` that are still whole, and blames the corner's latest failure.
    fn smash(&mut self, corner: usize, items: ItemSet, emit: &mut dyn FnMut(Event)) {
        let fresh = items.without(self.broken);
        self.broken = self.broken | fresh;
        if let Some(failure) = self.failures.iter_mut().rfind(|at| usize::from(at.corner) == corner)
        {
            failure.broke = failure.broke | fresh;
        }
        fresh.iter().map(Event::Broke).for_each(emit);
    }
}

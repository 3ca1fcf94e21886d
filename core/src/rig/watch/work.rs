//! What the rigger does about it.

use super::{Conditions, Hold, Watch};
use crate::Ticks;
use crate::rig::flight::Pond;
use crate::rig::garden;
use crate::rig::measure::{Real, real};
use crate::rig::rigger::Intent;
use crate::rig::shape::Shape;
use crate::rig::{ChoreState, Command, Event, Part, Point, Refusal, Task};

/// Less of a pond than this is not worth pushing off.
const PUDDLE: Real = real("0.03");

impl Watch {
    /// Gives the rigger a new intent.
    pub(in crate::rig) fn direct(
        &mut self,
        conditions: Conditions,
        command: Command,
    ) -> Result<(), Refusal> {
        self.rigger.intent = match command {
            Command::Steer(0, 0) => Intent::Stand,
            Command::Steer(x, y) => Intent::Steer(x, y),
            Command::WalkTo(goal) => Intent::Walk(conditions.scenario.yard.bounds().nearest(goal)),
            // Asking again must not throw away the work so far.
            Command::Work(task) if self.rigger.task() == Some(task) => self.rigger.intent,
            Command::Work(task) => {
                self.place_of(conditions, task)?;
                Intent::Work { task, done: Ticks::ZERO }
            }
            _ => return Err(Refusal::AlreadyUp),
        };
        Ok(())
    }

    /// Where `task` is done, or why it cannot be.
    pub(in crate::rig) fn place_of(
        &self,
        conditions: Conditions,
        task: Task,
    ) -> Result<Point, Refusal> {
        let yard = &conditions.scenario.yard;
        let corner = |index: u8| {
            let corner = conditions.plan.corners.get(usize::from(index)).ok_or(Refusal::NotTied)?;
            let anchor = yard.anchor(corner.anchor).ok_or(Refusal::NoSuchAnchor)?;
            Ok((self.links[usize::from(index)].hold, anchor.at))
        };
        let held = |index| match corner(index)? {
            (Hold::Held { .. }, at) => Ok(at),
            (Hold::Loose { .. }, _) => Err(Refusal::CornerLoose),
        };
        match task {
            Task::Rehook(index) => match corner(index)? {
                (Hold::Held { .. }, _) => Err(Refusal::NothingToDo),
                (Hold::Loose { part: Part::Anchor, .. }, _) => Err(Refusal::AnchorGone),
                _ if self.spares == 0 => Err(Refusal::NoSpares),
                (_, at) => Ok(at),
            },
            Task::Ease(index) => self.tension.eased().ok_or(Refusal::FullyEased).and(held(index)),
            Task::TakeUp(index) => {
                self.tension.taken_up().ok_or(Refusal::FullyTight).and(held(index))
            }
            Task::Brace(index) => held(index),
            Task::Tarp if conditions.scenario.setup.terms.beyond_saving => {
                Err(Refusal::BeyondSaving)
            }
            Task::Tarp
                if garden::hurts(
                    &conditions.scenario.gear.garden,
                    &conditions.scenario.storm.weather(self.now),
                ) =>
            {
                Ok(yard.bounds().nearest(yard.bed.front()))
            }
            Task::Tarp => Err(Refusal::NothingToDo),
            Task::Push if self.pond.fullness() < PUDDLE => Err(Refusal::NothingToDo),
            Task::Push => Ok(Shape::of(yard, conditions.plan).middle()),
            Task::Chore(index) => {
                match conditions.scenario.roster.state(index, &self.chores, self.now) {
                    Some((ChoreState::Waiting { .. }, at, _)) => Ok(at),
                    _ => Err(Refusal::NothingToDo),
                }
            }
        }
    }

    /// Spends one tick on the rigger's intent. Returns whether that changed the sail.
    pub(super) fn move_rigger(
        &mut self,
        conditions: Conditions,
        emit: &mut dyn FnMut(Event),
    ) -> bool {
        let (pace, bounds) =
            (conditions.scenario.gear.work.pace, conditions.scenario.yard.bounds());
        match self.rigger.intent {
            Intent::Stand => {}
            Intent::Steer(x, y) => self.rigger.step_along(x, y, pace, bounds),
            Intent::Walk(goal) if goal == self.rigger.at => self.rigger.intent = Intent::Stand,
            Intent::Walk(goal) => self.rigger.step_toward(goal, pace, bounds),
            Intent::Work { task, done } => return self.work(conditions, task, done, emit),
        }
        false
    }

    fn work(
        &mut self,
        conditions: Conditions,
        task: Task,
        done: Ticks,
        emit: &mut dyn FnMut(Event),
    ) -> bool {
        let rules = &conditions.scenario.gear.work;
        let Ok(place) = self.place_of(conditions, task) else {
            self.rigger.intent = Intent::Stand;
            return false;
        };
        // Once started, work carries on while the rigger keeps up with a chore that rolls.
        if self.rigger.at.distance_cm(place) > u32::from(rules.reach / 2) {
            self.rigger.step_toward(place, rules.pace, conditions.scenario.yard.bounds());
            if done == Ticks::ZERO {
                return false;
            }
        }
        if done == Ticks::ZERO {
            emit(Event::Started(task));
        }
        let done = done + Ticks::ONE;
        if task.takes(rules).is_none_or(|takes| done < takes) {
            self.rigger.intent = Intent::Work { task, done };
            return false;
        }
        self.rigger.intent = Intent::Stand;
        self.finish(conditions, task);
        emit(Event::Finished(task));
        !matches!(task, Task::Chore(_))
    }

    /// Gives effect to a task that [`place_of`](Self::place_of) has just passed.
    fn finish(&mut self, conditions: Conditions, task: Task) {
        match task {
            Task::Rehook(index) => {
                let link = &mut self.links[usize::from(index)];
                (link.hold, link.spare) = (Hold::default(), true);
                self.spares -= 1;
            }
            Task::Ease(_) => self.tension = self.tension.eased().unwrap_or(self.tension),
            Task::TakeUp(_) => self.tension = self.tension.taken_up().unwrap_or(self.tension),
            Task::Push => self.pond = Pond::default(),
            Task::Chore(index) => self
                .chores
                .finish(index, conditions.scenario.roster.chores[usize::from(index)].target),
            Task::Brace(_) | Task::Tarp => {}
        }
    }
}

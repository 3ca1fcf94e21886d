//! The bot that presses anything.

use callout_core::rig::{Command, Fabric, Grade, Point, Stage, Task, Tension, View};
use callout_core::{Day, Percent, Purpose, Rng, Seed, limits};

use super::Bot;

const PURPOSE: Purpose = Purpose::named("bot.rig.random");
/// How often it acts in a tick of the storm.
const RESTLESS: Percent = Percent(8);
/// How often it gives a command that belongs to the other stage of the night.
const MUDDLED: Percent = Percent(5);

/// Gives any command at all, many of which are refused. It puts a sail up sooner or later.
#[derive(Clone, Debug)]
pub struct Random {
    rng: Rng,
}

impl Random {
    /// A bot whose commands follow from `seed` and `day`.
    pub fn new(seed: Seed, day: Day) -> Self {
        Self { rng: Rng::keyed(seed, PURPOSE, day, 0) }
    }

    /// A position in a list of `length`, or just past its end.
    fn index(&mut self, length: usize) -> u8 {
        self.rng.below(length as u32 + 1) as u8
    }

    fn edit(&mut self, view: View<'_>) -> Option<Command> {
        let any = self.index(view.yard().anchors.len());
        let tied = self.rng.pick(&view.plan().corners).map_or(any, |corner| corner.anchor);
        Some(match self.rng.below(24) {
            0..=8 => Command::Pick(any),
            9..=11 => Command::Drop(tied),
            12..=14 => Command::Fit(tied, *self.rng.pick(&Grade::ALL)?),
            15 => Command::Fabric(*self.rng.pick(&Fabric::ALL)?),
            16 => Command::Tension(*self.rng.pick(&Tension::ALL)?),
            17 => Command::Spares(self.index(limits::SPARES + 1)),
            18 => *self.rng.pick(&[Command::Undo, Command::Clear, Command::Drop(any)])?,
            _ => Command::Commit,
        })
    }

    fn act(&mut self) -> Option<Command> {
        let (corner, chore) =
            (self.index(limits::CORNERS), self.index(limits::CHORES + limits::THREATS));
        let [x, y] = [(); 2].map(|()| self.rng.within(-300..=2_300) as i16);
        let choices = [
            Command::Steer((x % 3 - 1) as i8, (y % 3 - 1) as i8),
            Command::WalkTo(Point { x, y }),
            Command::Work(Task::Rehook(corner)),
            Command::Work(Task::Ease(corner)),
            Command::Work(Task::TakeUp(corner)),
            Command::Work(Task::Brace(corner)),
            Command::Work(Task::Push),
            Command::Work(Task::Tarp),
            Command::Work(Task::Chore(chore)),
        ];
        self.rng.pick(&choices).copied()
    }
}

impl Bot for Random {
    fn next(&mut self, view: View<'_>) -> Option<Command> {
        let rigging = match view.stage() {
            Stage::Rigging => true,
            Stage::Storm if self.rng.chance(RESTLESS) => false,
            Stage::Storm | Stage::Debrief => return None,
        };
        if rigging != self.rng.chance(MUDDLED) { self.edit(view) } else { self.act() }
    }
}

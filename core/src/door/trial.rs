//! Sobriety tests. A test's result does not limit the verdict.

use serde::{Deserialize, Serialize};

use super::saved::{Exam, Task};
use super::walk::{self, WALK};
use super::{Balance, Drink, Event, Night, Topic};
use crate::format::{Pack, Record, Table};
use crate::{Key, Percent, Purpose, Ticks};

const TRIAL: Purpose = Purpose::named("door.trial");
const BACKWARDS: &str = "ZYXWVUTSRQPONMLKJIHGFEDCBA";

/// A kind of test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trial {
    /// Z to A.
    Alphabet,
    /// A riddle.
    Riddle,
    /// A walk along a painted line.
    Line,
}

impl Trial {
    /// All three, in the order in which they come round.
    pub const ALL: [Self; 3] = [Self::Alphabet, Self::Line, Self::Riddle];
    /// Paces along the line.
    pub const PACES: u8 = 8;
    /// Where tests are played, only a drunk makes this many slips, unless badly steered.
    pub const DAMNING_SLIPS: u8 = 2;
}

impl Exam {
    pub(super) const fn has_tried(self, trial: Trial) -> bool {
        self.tried >> trial as u8 & 1 == 1
    }
}

/// A question for somebody who may have been drinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Riddle<'p> {
    /// What the bouncer asks.
    pub question: &'p str,
    /// A flawless answer.
    pub right: &'p str,
    /// The other kind.
    pub wrong: &'p str,
}

impl<'p> Record<'p> for Riddle<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(45, "riddle");
}

/// As much of a test as has been performed.
#[derive(Clone, Copy, Debug)]
pub struct Performance<'p> {
    /// Which test.
    pub trial: Trial,
    /// What the bouncer asked.
    pub prompt: &'p str,
    /// Letters said or paces walked.
    pub steps_done: u8,
    /// Whether it has ended.
    pub finished: bool,
    /// How they are doing on the line, if the bouncer is steering them along it.
    pub balance: Option<Balance>,
    /// A bit for each step that goes wrong.
    slips: u32,
    answer: &'p str,
    pick: u16,
    pack: Pack<'p>,
}

impl<'p> Performance<'p> {
    /// The whole answer to a riddle, and the share of it that has been said. A frontend that
    /// translates it shows as much of that.
    pub fn answer(&self) -> Option<(&'p str, Percent)> {
        let letters = self.answer.chars().count().clamp(1, u8::MAX.into()) as u16;
        let said = Percent((u16::from(self.steps_done) * 100).div_ceil(letters));
        (self.trial == Trial::Riddle).then_some((self.answer, said))
    }

    /// Whether it has ended without a slip.
    pub fn is_flawless(&self) -> bool {
        self.finished && self.slips == 0
    }

    /// How many steps have gone wrong so far. A riddle's wrong answer shows only when it is whole.
    pub fn slips(&self) -> u8 {
        match self.trial {
            Trial::Riddle => u8::from(self.finished && self.slips != 0),
            _ => (0..self.steps_done).filter(|&step| self.slipped_at(step)).count() as u8,
        }
    }

    /// Whether anybody watching would take them for drunk.
    pub fn is_damning(&self) -> bool {
        self.slips() >= if self.trial == Trial::Riddle { 1 } else { Trial::DAMNING_SLIPS }
    }

    /// Whether this step has been taken, and went wrong.
    pub fn slipped_at(&self, step: u8) -> bool {
        step < self.steps_done && self.slips.checked_shr(step.into()).is_some_and(|it| it & 1 == 1)
    }

    /// What has been said so far, piece by piece, and whether each piece is a slip.
    pub fn said(self) -> impl Iterator<Item = (&'p str, bool)> {
        let letters = if self.trial == Trial::Alphabet { self.steps_done } else { 0 };
        let recited = (0..letters).map(move |step| {
            if self.slipped_at(step) {
                let slip = Topic::Slip.words(self.pick + u16::from(step));
                return (slip.read(self.pack), true);
            }
            (&BACKWARDS[step.into()..=step.into()], false)
        });
        let mut ends = self.answer.char_indices().map(|(at, _)| at);
        let typed = &self.answer[..ends.nth(self.steps_done.into()).unwrap_or(self.answer.len())];
        let wrong = self.finished && self.slips != 0;
        recited.chain((self.trial == Trial::Riddle).then_some((typed, wrong)))
    }
}

impl<'p> Night<'p> {
    pub(super) fn set_next_trial(&mut self) {
        let untried = Trial::ALL.into_iter().find(|&it| !self.saved.notes.exam.has_tried(it));
        match untried.filter(|_| self.cast.craft.is_some()) {
            Some(trial) => self.set_trial(trial),
            None => self.set_task(Task::Trial, self.cast.house.trial),
        }
    }

    pub(super) fn set_trial(&mut self, trial: Trial) {
        self.set_task(Task::Trial, self.time_for(trial));
        let notes = &mut self.saved.notes;
        let tried = notes.exam.tried | 1 << trial as u8;
        notes.exam = Exam { trial: Some(trial), tried, ..Exam::default() };
        notes.tests_set[trial as usize] = notes.tests_set[trial as usize].wrapping_add(1);
    }

    fn time_for(&self, trial: Trial) -> Ticks {
        match (trial, &self.cast.craft) {
            (Trial::Line, Some(_)) => WALK,
            (Trial::Riddle, Some(craft)) => craft.riddle,
            _ => self.cast.house.trial,
        }
    }

    pub(super) fn pass(&mut self, emit: &mut impl FnMut(Event)) {
        let Some(turn) = &mut self.saved.turn else { return };
        let is_finished = turn.busy_with().is_none();
        (turn.task, self.saved.notes.exam.trial) = (None, None);
        emit(Event::Passed);
        if let Some(craft) = self.cast.craft.filter(|_| is_finished) {
            self.stir(craft.stakes.pass, emit);
        }
    }

    /// The `nth` test of the party that is up, with `left` still to run.
    pub(super) fn perform(&self, drink: Drink, nth: u8, left: Ticks) -> Performance<'p> {
        let (serial, house) = (self.saved.serial(), &self.cast.house);
        let rng = &mut self.cast.rng(TRIAL, u32::from(serial) << 8 | u32::from(nth));
        let (notes, is_drunk) = (&self.saved.notes, drink >= Drink::Drunk);
        let chosen = notes.exam.trial;
        let pick = self.cast.pick(chosen.map_or(serial, |trial| notes.tests_set[trial as usize]));
        let in_turn = Trial::ALL[(usize::from(serial) + usize::from(nth)) % Trial::ALL.len()];
        let (trial, is_lucky) =
            (chosen.unwrap_or(in_turn), rng.chance(house.flawless[drink as usize]));
        // Anybody who is not drunk gets a riddle, and no drunk gets through the alphabet.
        let flawless = match chosen {
            Some(Trial::Riddle) => is_lucky || !is_drunk,
            Some(_) => is_lucky && !is_drunk,
            None => is_lucky,
        };

        let (prompt, answer, steps) = match trial {
            Trial::Alphabet => {
                (Topic::AskAlphabet.words(pick).read(self.pack), "", BACKWARDS.len())
            }
            Trial::Line => (Topic::AskLine.words(pick).read(self.pack), "", Trial::PACES.into()),
            Trial::Riddle => {
                let mut keys = self.pack.keys::<Riddle>();
                let key = keys.nth(usize::from(pick) % keys.len().max(1));
                key.and_then(|key| self.pack.get::<Riddle>(key)).map_or(("", "", 0), |riddle| {
                    let answer = if flawless { riddle.right } else { riddle.wrong };
                    (riddle.question, answer, answer.chars().count())
                })
            }
        };
        let steps = steps.min(u8::MAX.into()) as u32;
        let stumbles = match drink {
            _ if flawless => 0,
            Drink::Merry if chosen.is_some() => 1,
            _ => 1 + drink as u32,
        };
        // The first step always goes well, which gives them hope.
        let later_steps = steps.clamp(2, 32) - 1;
        let mut slips = (0..stumbles).fold(0, |slips, nth| {
            // In a test that is played each has its own stretch, so that they can be counted.
            let (stretch, from) =
                chosen.map_or((later_steps, 0), |_| (later_steps / stumbles, nth));
            slips | 2 << (from * stretch + rng.below(stretch))
        });

        // The first quarter of the time goes on the question.
        let time = self.time_for(trial);
        let whole = u32::from(time.0);
        let performed = u32::from((time - left).0).saturating_sub(whole / 4);
        let mut steps_done = (performed * steps / (whole - whole / 4).max(1)) as u8;
        let balance = (chosen == Some(Trial::Line)).then(|| self.balance(drink, left));
        if balance.is_some() {
            (steps_done, slips) = (walk::paces(left), notes.exam.stumbles.into());
        }
        let finished = left == Ticks::ZERO;
        Performance {
            trial,
            prompt,
            steps_done,
            finished,
            balance,
            slips,
            answer,
            pick,
            pack: self.pack,
        }
    }
}

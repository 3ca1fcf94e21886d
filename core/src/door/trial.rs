//! Sobriety tests. They bind the bouncer to nothing.

use serde::{Deserialize, Serialize};

use super::{Drink, Night, Topic};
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
    /// The `nth` test of the party that is up, with `left` still to run.
    pub(super) fn perform(&self, drink: Drink, nth: u8, left: Ticks) -> Performance<'p> {
        let (serial, house) = (self.saved.serial(), &self.cast.house);
        let rng = &mut self.cast.rng(TRIAL, u32::from(serial) << 8 | u32::from(nth));
        let pick = self.cast.pick(serial);
        let trial = Trial::ALL[(usize::from(serial) + usize::from(nth)) % Trial::ALL.len()];
        let flawless = rng.chance(house.flawless[drink as usize]);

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
        let stumbles = if flawless { 0 } else { 1 + drink as u8 };
        // The first step always goes well, which gives them hope.
        let slips =
            (0..stumbles).fold(0, |slips, _| slips | 2 << rng.below(steps.clamp(2, 32) - 1));

        // The first quarter of the time goes on the question.
        let whole = u32::from(house.trial.0);
        let performed = u32::from((house.trial - left).0).saturating_sub(whole / 4);
        let steps_done = (performed * steps / (whole - whole / 4).max(1)) as u8;
        let finished = left == Ticks::ZERO;
        Performance { trial, prompt, steps_done, finished, slips, answer, pick, pack: self.pack }
    }
}

//! Advice for the first three patrons, and after them for each new kind of trouble. Any night may
//! be somebody's first, so every night has it.

use super::saved::Turn;
use super::{Drink, Night, Role, Topic, Verdict};
use crate::Ticks;
use crate::format::Pack;
use crate::limits::LESSONS;

/// What the advice is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Unhook the rope.
    Rope,
    /// Open the ID.
    Card,
    /// Read the dress code.
    Code,
    /// Light the torch.
    Torch,
    /// Give a verdict; a lesson says which.
    Decide(Option<Verdict>),
    /// Count heads.
    Click,
    /// Look at the phone while the queue waits.
    Phone,
    /// Search somebody who bulges or clinks.
    PatDown,
    /// Judge a bulge or a clink where searching is banned.
    Presume,
    /// Test a drunk, for the pleasure of it.
    Test,
    /// Check a claim against the name on the phone.
    Verify,
    /// Wait for the room to thin out.
    Hold,
}

/// A line of advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice<'p> {
    /// What to do.
    pub step: Step,
    /// Why.
    pub words: &'p str,
}

/// Where the words of some advice are to be found.
pub(super) enum Source<'p> {
    Script(Topic),
    Lesson(&'p str),
}

impl<'p> Source<'p> {
    pub(super) fn read(self, pack: Pack<'p>) -> &'p str {
        match self {
            Self::Script(topic) => topic.words(0).read(pack),
            Self::Lesson(words) => words,
        }
    }
}

impl<'p> Night<'p> {
    pub(super) fn advice(&self) -> Option<(Step, Source<'p>)> {
        let saved = &self.saved;
        let serial = saved.rulings.len();
        let say = |step, topic: Topic| Some((step, Source::Script(topic)));
        let Some(turn) = saved.turn else {
            return match serial {
                _ if saved.ending.is_some() => None,
                0..=LESSONS if saved.clicker < saved.room.admitted => {
                    say(Step::Click, Topic::CoachClicker)
                }
                0..LESSONS => say(Step::Rope, Topic::CoachRope),
                LESSONS if saved.thread.unread > 0 => say(Step::Phone, Topic::CoachHype),
                _ => None,
            };
        };
        if saved.ending.is_some() || turn.busy_with().is_some() {
            return None;
        }
        if self.is_dark() && saved.torch_left == Ticks::ZERO {
            return say(Step::Torch, Topic::CoachTorch);
        }
        if serial >= LESSONS {
            let (step, topic) = self.trouble(turn)?;
            return say(step, topic);
        }
        let Some(lesson) = self.cast.crowd.lessons.get(serial) else {
            return match turn.card_seen {
                false => say(Step::Card, Topic::CoachCard),
                true => say(Step::Decide(None), Topic::CoachDecide),
            };
        };
        let (look, looked, verdict) = match lesson.role {
            Role::Clean => (Step::Card, turn.card_seen, Verdict::Admit),
            Role::Offender => (Step::Code, turn.code_seen, Verdict::Deny),
            Role::Impostor => (Step::Card, turn.card_seen, Verdict::Deny),
        };
        Some(match looked {
            false => (look, Source::Lesson(lesson.look)),
            true => (Step::Decide(Some(verdict)), Source::Lesson(lesson.decide)),
        })
    }

    /// The first thing in plain sight about the party that is up which a newcomer may not know.
    fn trouble(&self, turn: Turn) -> Option<(Step, Topic)> {
        let patron = self.up.as_ref()?;
        let figure = &patron.figure;
        let heads = self.saved.room.heads.saturating_add(1 + u16::from(figure.companions));
        Some(match figure.hint {
            _ if patron.claims_mate => (Step::Verify, Topic::CoachMate),
            _ if figure.drink >= Drink::Drunk && turn.trials == 0 => {
                (Step::Test, Topic::CoachDrunk)
            }
            Some(_) if self.cast.setup.terms.no_pat_downs => (Step::Presume, Topic::CoachNoSearch),
            Some(_) if !turn.searched => (Step::PatDown, Topic::CoachBulge),
            _ if heads > self.capacity() => (Step::Hold, Topic::CoachFull),
            _ => return None,
        })
    }
}

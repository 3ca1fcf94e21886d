//! Advice for the first three patrons. Any night may be somebody's first, so every night has it.

use super::{Night, Role, Topic, Verdict};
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
        if serial >= LESSONS || saved.ending.is_some() {
            return None;
        }
        if self.is_dark() && saved.torch_left == Ticks::ZERO {
            return say(Step::Torch, Topic::CoachTorch);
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
}

//! Why the rules of the door said no, in the player's words.

use core::fmt;

use callout_core::door::Refusal;

use crate::engine::words::{Out, Say};
use crate::words::{door as say, refusal};

impl Say for Refusal {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        out.say(match self {
            Self::Over => say::REFUSED_OVER,
            Self::NobodyWaiting => say::REFUSED_NOBODY_WAITING,
            Self::SomebodyUp => say::REFUSED_SOMEBODY_UP,
            Self::NobodyUp => say::REFUSED_NOBODY_UP,
            Self::Busy => say::REFUSED_BUSY,
            Self::AlreadySearched => say::REFUSED_ALREADY_SEARCHED,
            Self::NoMoreTests => say::REFUSED_NO_MORE_TESTS,
            Self::NoPatDowns => say::REFUSED_NO_PAT_DOWNS,
            Self::NotDark => say::REFUSED_NOT_DARK,
            Self::Counted => say::REFUSED_COUNTED,
            Self::NotThatTest => say::REFUSED_NOT_THAT_TEST,
            Self::NoTest => say::REFUSED_NO_TEST,
            Self::NoFloor => say::REFUSED_NO_FLOOR,
            Self::Inside => say::REFUSED_INSIDE,
            Self::NoGuest => say::REFUSED_NO_GUEST,
            _ => refusal::NOT_NOW,
        })
    }
}

//! Why the rules of rigging said no, in the player's words.

use core::fmt;

use callout_core::rig::{Fault, Refusal};

use crate::engine::words::{Out, Say};
use crate::words::{refusal, rig as say};

impl Say for Refusal {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        out.say(match self {
            Self::Illegal(fault) => return out.say(fault),
            Self::Banned => say::REFUSED_BANNED,
            Self::OverBudget => say::REFUSED_OVER_BUDGET,
            Self::NoSuchAnchor => say::REFUSED_NO_SUCH_ANCHOR,
            Self::AlreadyTied => say::REFUSED_ALREADY_TIED,
            Self::NotTied => say::REFUSED_NOT_TIED,
            Self::NoCornersLeft => say::REFUSED_NO_CORNERS_LEFT,
            Self::TooManySpares => say::REFUSED_TOO_MANY_SPARES,
            Self::NothingToUndo => say::REFUSED_NOTHING_TO_UNDO,
            Self::AlreadyUp => say::REFUSED_ALREADY_UP,
            Self::NotUpYet => say::REFUSED_NOT_UP_YET,
            Self::Over => say::REFUSED_OVER,
            Self::NoSpares => say::REFUSED_NO_SPARES,
            Self::AnchorGone => say::REFUSED_ANCHOR_GONE,
            Self::CornerLoose => say::REFUSED_CORNER_LOOSE,
            Self::FullyEased => say::REFUSED_FULLY_EASED,
            Self::FullyTight => say::REFUSED_FULLY_TIGHT,
            Self::NothingToDo => say::REFUSED_NOTHING_TO_DO,
            Self::BeyondSaving => say::REFUSED_BEYOND_SAVING,
            Self::OutOfStock => say::REFUSED_OUT_OF_STOCK,
            Self::NoPole => say::REFUSED_NO_POLE,
            Self::NoRoom => say::REFUSED_NO_ROOM,
            _ => refusal::NOT_NOW,
        })
    }
}

impl Say for Fault {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        out.say(match self {
            Self::TooFewCorners => say::FAULT_TOO_FEW_CORNERS,
            Self::Folded => say::FAULT_FOLDED,
            Self::TooLong => say::FAULT_TOO_LONG,
            Self::TooLarge => say::FAULT_TOO_LARGE,
            Self::ClearOfBed => say::FAULT_CLEAR_OF_BED,
            _ => refusal::NOT_NOW,
        })
    }
}

//! Why the town will not take the player's money, in their words.

use core::fmt;

use callout_core::town::Refusal;

use crate::engine::words::{Out, Say};
use crate::words::town as say;

impl Say for Refusal {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        out.say(match self {
            Self::Unknown => say::REFUSED_UNKNOWN,
            Self::NotBuilt => say::REFUSED_NOT_BUILT,
            Self::AlreadyBuilt => say::REFUSED_ALREADY_BUILT,
            Self::NotDamaged => say::REFUSED_NOT_DAMAGED,
            Self::AlreadyFunded => say::REFUSED_ALREADY_FUNDED,
            Self::AlreadyHardened => say::REFUSED_ALREADY_HARDENED,
            Self::NoRadar => say::REFUSED_NO_RADAR,
            Self::NoLaunchSite => say::REFUSED_NO_LAUNCH_SITE,
            Self::NoTarget => say::REFUSED_NO_TARGET,
            Self::TooLight => say::REFUSED_TOO_LIGHT,
            Self::AlreadyFired => say::REFUSED_ALREADY_FIRED,
            Self::ShedFull => say::REFUSED_SHED_FULL,
            _ => crate::words::refusal::NOT_NOW,
        })
    }
}

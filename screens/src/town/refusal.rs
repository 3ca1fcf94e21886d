//! Why the town will not take the player's money, in their words.

use core::fmt;

use callout_core::town::Refusal;

use crate::engine::words::{Out, Say, Word};
use crate::words::town as say;

pub(super) fn words(refusal: Refusal) -> Word {
    match refusal {
        Refusal::Unknown => say::REFUSED_UNKNOWN,
        Refusal::NotBuilt => say::REFUSED_NOT_BUILT,
        Refusal::AlreadyBuilt => say::REFUSED_ALREADY_BUILT,
        Refusal::NotDamaged => say::REFUSED_NOT_DAMAGED,
        Refusal::AlreadyFunded => say::REFUSED_ALREADY_FUNDED,
        Refusal::AlreadyHardened => say::REFUSED_ALREADY_HARDENED,
        Refusal::NoRadar => say::REFUSED_NO_RADAR,
        Refusal::NoLaunchSite => say::REFUSED_NO_LAUNCH_SITE,
        Refusal::NoTarget => say::REFUSED_NO_TARGET,
        Refusal::TooLight => say::REFUSED_TOO_LIGHT,
        Refusal::AlreadyFired => say::REFUSED_ALREADY_FIRED,
        Refusal::ShedFull => say::REFUSED_SHED_FULL,
        Refusal::ReserveFull => say::REFUSED_RESERVE_FULL,
        Refusal::PortShut => say::REFUSED_PORT_SHUT,
        Refusal::NoLot => say::REFUSED_NO_LOT,
        Refusal::NotLanded => say::REFUSED_NOT_LANDED,
        Refusal::NotWanted => say::REFUSED_NOT_WANTED,
        Refusal::NotShort => say::REFUSED_NOT_SHORT,
        _ => crate::words::refusal::NOT_NOW,
    }
}

impl Say for Refusal {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        out.say(words(*self))
    }
}

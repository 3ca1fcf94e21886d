//! Walking the line: the patron sways, and the bouncer steers.

use super::saved::Exam;
use super::{BEAT, Drink, Night, Trial};
use crate::{Purpose, Ticks};

const SWAY: Purpose = Purpose::named("door.sway");

/// Time to find the controls, before the first pace.
const READY: u16 = 2 * BEAT.0;
/// How long the whole walk takes, at a pace to the beat.
pub(super) const WALK: Ticks = Ticks(READY + Trial::PACES as u16 * BEAT.0);
/// They sway one way for this many paces, and then the other.
const PACES_A_SWAY: u8 = 3;
/// Each of these is a distance a tick, where the edge of the line is [`Balance::EDGE`] away.
const STEER: i8 = 6;
/// No steering can hold a lurch, so a drunk always stumbles twice.
const LURCH: i8 = 32;

/// Which way the bouncer is steering somebody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Steer {
    /// To the left.
    Left,
    /// Hands off.
    #[default]
    Straight,
    /// To the right.
    Right,
}

/// How somebody on the line is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Balance {
    /// How far to the right of the line they are.
    pub offset: i8,
    /// How hard they are swaying to the right, which shows in their lean.
    pub sway: i8,
    /// What the bouncer is doing about it.
    pub steer: Steer,
}

impl Balance {
    /// The offset at which they stumble.
    pub const EDGE: i8 = 100;
}

/// The pace that is being taken with `left` to run, or that has just ended; none before the first.
fn pace(left: Ticks) -> Option<u8> {
    Some(((WALK - left).0.checked_sub(READY + 1)? / BEAT.0) as u8)
}

/// Paces begun with `left` to run.
pub(super) fn paces(left: Ticks) -> u8 {
    pace(left).map_or(0, |pace| pace + 1)
}

impl Night<'_> {
    fn sway(&self, drink: Drink, pace: u8) -> i8 {
        let rng = &mut self.cast.rng(SWAY, self.saved.serial().into());
        let (first_way, late) = (rng.below(2) as u8, rng.below(2) as u8);
        let strength = match drink {
            Drink::Legless if pace % 2 == 1 => LURCH,
            Drink::Drunk if pace == 2 + late || pace == 6 + late => LURCH,
            Drink::Sober => 1,
            Drink::Merry | Drink::Drunk | Drink::Legless => 5,
        };
        if (pace / PACES_A_SWAY + first_way).is_multiple_of(2) { strength } else { -strength }
    }

    pub(super) fn balance(&self, drink: Drink, left: Ticks) -> Balance {
        let Exam { offset, steer, .. } = self.saved.notes.exam;
        let walking = pace(left).filter(|_| left > Ticks::ZERO);
        Balance { offset, sway: walking.map_or(0, |pace| self.sway(drink, pace)), steer }
    }

    /// Moves the walker by one tick, after which there is `left` to run.
    pub(super) fn walk(&mut self, drink: Drink, left: Ticks) {
        let Some(pace) = pace(left) else { return };
        let sway = self.sway(drink, pace);
        let exam = &mut self.saved.notes.exam;
        // After a stumble they are stood back on the line until the next pace.
        if exam.stumbles >> pace & 1 == 1 {
            return;
        }
        exam.offset = exam.offset.saturating_add(sway + (exam.steer as i8 - 1) * STEER);
        if exam.offset.saturating_abs() >= Balance::EDGE {
            (exam.offset, exam.stumbles) = (0, exam.stumbles | 1 << pace);
        }
    }
}

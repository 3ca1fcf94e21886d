//! What a night of either trade comes to, as far as money is concerned.

use super::Economy;
use crate::board::{Job, Terms};
use crate::format::Pack;
use crate::rig::{Garden, Yard};
use crate::{Cents, Percent, door, rig};

/// Why a night was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// The player gave the job up.
    WalkedOff,
    /// The garden was lost.
    Garden,
    /// The job was to hold on and break nothing, and the sail did not last the night.
    SailDown,
    /// The job was to hold on and break nothing, and something broke.
    Breakage,
    /// Vibe reached 0.
    DeadRoom,
    /// Aggro reached 100.
    Riot,
    /// The inspector shut the door.
    ShutDown,
}

/// How a night went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Work {
    pub(crate) loss: Option<Loss>,
    /// The share of the garden or hype bonus that it earned.
    pub(crate) bonus: Percent,
    pub(crate) gear: Cents,
    /// The part of the gear that was paid for already.
    pub(crate) shed: Cents,
    pub(crate) broken: rig::ItemSet,
    pub(crate) corners_lost: u8,
    pub(crate) fines: door::Fines,
    pub(crate) tips: Cents,
}

impl Work {
    pub(crate) const fn is_won(&self) -> bool {
        self.loss.is_none()
    }

    /// A night that never began.
    pub(crate) fn abandoned() -> Self {
        let (broken, fines) = Default::default();
        Self {
            loss: Some(Loss::WalkedOff),
            bonus: Percent::ZERO,
            gear: Cents::ZERO,
            shed: Cents::ZERO,
            broken,
            corners_lost: 0,
            fines,
            tips: Cents::ZERO,
        }
    }

    pub(crate) fn perfect() -> Self {
        Self { loss: None, bonus: Percent::WHOLE, ..Self::abandoned() }
    }

    /// A night that breaks everything that can be broken and draws every fine.
    pub(crate) fn worst(pack: Pack<'_>, job: &Job<'_>, economy: &Economy) -> Self {
        match job.terms(economy) {
            Terms::Rig(terms) => {
                let broken = pack.get::<Yard>(job.site).map(|yard| yard.exposure(terms.banned));
                Self { broken: broken.unwrap_or_default(), ..Self::abandoned() }
            }
            Terms::Door(_) => Self { fines: door::exposure(pack, job.site), ..Self::abandoned() },
        }
    }

    pub(crate) fn of_rig(outcome: rig::Outcome, beyond_saving: bool, economy: &Economy) -> Self {
        let rig::Outcome { won, garden, gear, broken, corners_lost, tips, .. } = outcome;
        let bonus = match garden {
            Garden::Saved => Percent::WHOLE,
            Garden::Partly => economy.partly_saved,
            Garden::Lost => Percent::ZERO,
        };
        let cause = match (beyond_saving, broken.is_empty()) {
            (false, _) => Loss::Garden,
            (true, true) => Loss::SailDown,
            (true, false) => Loss::Breakage,
        };
        Self {
            loss: (!won).then_some(cause),
            bonus,
            gear,
            broken,
            corners_lost,
            tips,
            ..Self::abandoned()
        }
    }

    pub(crate) fn of_door(outcome: door::Outcome) -> Self {
        let loss = match outcome.ending {
            door::Ending::Close => None,
            door::Ending::Flat => Some(Loss::DeadRoom),
            door::Ending::Riot => Some(Loss::Riot),
            door::Ending::Shut => Some(Loss::ShutDown),
        };
        Self { loss, bonus: outcome.hype, fines: outcome.fines, ..Self::abandoned() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Key;
    use crate::board::Trade;
    use crate::samples::{CLUB, ECONOMY, Records, job};

    #[test]
    fn the_worst_door_night_draws_every_fine() {
        let pack = Records::default().with(Key::of("club"), &CLUB).pack();
        let worst = Work::worst(pack, &Job { trade: Trade::Door, ..job("club") }, &ECONOMY);
        assert_eq!(worst.fines, door::Fines { strikes: 3, miscount: true });
    }

    #[test]
    fn a_sail_night_is_billed_on_all_of_its_outcome() {
        let (gear, tips, broken) = (Cents(60), Cents(5), [2].into_iter().collect());
        let outcome =
            rig::Outcome { won: true, garden: Garden::Partly, gear, broken, corners_lost: 1, tips };
        let expected = Work {
            loss: None,
            bonus: Percent(40),
            gear,
            broken,
            corners_lost: 1,
            tips,
            ..Work::abandoned()
        };
        assert_eq!(Work::of_rig(outcome, false, &ECONOMY), expected);

        let loss = |beyond_saving, broken| {
            Work::of_rig(rig::Outcome { won: false, broken, ..outcome }, beyond_saving, &ECONOMY)
                .loss
        };
        assert_eq!(loss(false, broken), Some(Loss::Garden));
        assert_eq!(loss(true, broken), Some(Loss::Breakage));
        assert_eq!(loss(true, rig::ItemSet::default()), Some(Loss::SailDown));
    }

    #[test]
    fn a_door_night_is_billed_on_all_of_its_outcome() {
        let fines = door::Fines { strikes: 2, miscount: true };
        for (ending, loss) in [
            (door::Ending::Close, None),
            (door::Ending::Flat, Some(Loss::DeadRoom)),
            (door::Ending::Riot, Some(Loss::Riot)),
            (door::Ending::Shut, Some(Loss::ShutDown)),
        ] {
            let outcome = door::Outcome { won: loss.is_none(), ending, hype: Percent(70), fines };
            let expected = Work { loss, bonus: Percent(70), fines, ..Work::abandoned() };
            assert_eq!(Work::of_door(outcome), expected);
        }
    }
}

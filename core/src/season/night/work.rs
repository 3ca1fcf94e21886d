//! The end of a night in each trade's own terms, and the one [`Outcome`] that it comes to.

use crate::board::{Job, Terms, Trade};
use crate::format::Pack;
use crate::money::{Account, Economy, Line, Loss, Outcome};
use crate::rig::{Garden, Yard};
use crate::{Cents, Percent, door, rig};

/// How a night went, as a save keeps it.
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

    /// What it comes to on `job`, with its breakages and fines named and priced.
    pub(crate) fn outcome<'p>(&self, pack: Pack<'p>, job: &Job<'p>) -> Outcome<'p> {
        let Self { loss, bonus, gear, shed, broken, corners_lost: repairs, fines, tips } = *self;
        let line = |account| move |(label, amount)| Line { account, label, amount };
        let charges = match job.trade {
            Trade::Rig if broken.is_empty() => None,
            Trade::Rig => pack
                .get::<Yard>(job.site)
                .map(|yard| yard.bill(broken).map(line(Account::Collateral)).collect()),
            Trade::Door => {
                Some(door::bill(pack, job.site, fines).map(line(Account::Fine)).collect())
            }
        };
        let shelters = job.trade == Trade::Rig && self.is_won() && repairs == 0;
        Outcome {
            loss,
            bonus,
            gear,
            shed,
            charges: charges.unwrap_or_default(),
            repairs,
            shelters,
            tips,
        }
    }

    /// A night that breaks everything that can be broken and draws every fine.
    pub(crate) fn worst(
        pack: Pack<'_>,
        job: &Job<'_>,
        economy: &Economy,
        form: rig::Form,
        has_pole: bool,
    ) -> Self {
        match job.terms(economy) {
            Terms::Rig(terms) => {
                let thrown = |yard: &Yard<'_>| {
                    pack.get::<rig::Storm>(job.challenge).map(|storm| storm.exposure(pack, yard))
                };
                let broken = Yard::of(pack, job.site, form).map(|yard| {
                    let by_pole =
                        if has_pole { yard.exposure_to_pole() } else { rig::ItemSet::default() };
                    yard.exposure(terms.banned) | by_pole | thrown(&yard).unwrap_or_default()
                });
                Self { broken: broken.unwrap_or_default(), ..Self::abandoned() }
            }
            Terms::Door(_) => Self { fines: door::exposure(pack, job.site), ..Self::abandoned() },
        }
    }

    pub(super) fn of_rig(outcome: rig::Outcome, beyond_saving: bool, economy: &Economy) -> Self {
        let rig::Outcome { won, garden, gear, broken, corners_lost, tips, paid, sail_did_harm } =
            outcome;
        let bonus = paid.unwrap_or(match garden {
            Garden::Saved => Percent::WHOLE,
            Garden::Partly => economy.partly_saved,
            Garden::Lost => Percent::ZERO,
        });
        let cause = match (beyond_saving, !sail_did_harm) {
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

    pub(super) fn of_door(outcome: door::Outcome) -> Self {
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
    use crate::board::Constraint;
    use crate::rig::Family;
    use crate::samples::{CLUB, ECONOMY, Records, job};

    fn charges(
        work: Work,
        pack: Pack<'static>,
        job: &Job<'static>,
    ) -> std::vec::Vec<(&'static str, i32)> {
        work.outcome(pack, job).charges.iter().map(|it| (it.label, it.amount.0 / 100)).collect()
    }

    #[test]
    fn the_worst_sail_night_breaks_all_that_the_usable_anchors_could() {
        let pack = Records::default().with(Key::of("yard"), &Yard::sample()).pack();
        let mut job = job("yard");
        let worst = |job: &Job<'static>| {
            charges(Work::worst(pack, job, &ECONOMY, rig::Form::WRITTEN, false), pack, job)
        };
        assert_eq!(worst(&job), [("Gutter", 90), ("Branch", 40)]);

        let (family, label, says, premium) = (Family::House, "", "", None);
        job.constraints.extend([Constraint::NoAnchorFamily { family, label, says, premium }]);
        assert_eq!(worst(&job), [("Branch", 40)]);
    }

    #[test]
    fn a_pole_puts_a_prop_at_risk_that_no_anchor_reaches() {
        let mut yard = Yard::sample();
        let at = rig::Point { x: 450, y: 450 };
        yard.anchors.iter_mut().for_each(|anchor| anchor.item = None);
        yard.props.extend([rig::Prop { look: rig::PropLook::Pots, at, item: 1, reach: 1 }]);
        let (pack, job) = (Records::default().with(Key::of("yard"), &yard).pack(), job("yard"));
        let worst = |has_pole| Work::worst(pack, &job, &ECONOMY, rig::Form::WRITTEN, has_pole);
        assert!(worst(false).broken.is_empty());
        assert_eq!(charges(worst(true), pack, &job), [("Branch", 40)]);
    }

    #[test]
    fn fines_are_charges() {
        let blank: door::House = postcard::from_bytes(&[0; 200]).unwrap();
        let house = door::House { strike_label: "Strikes", miscount_label: "Count", ..blank };
        let pack = Records::default().with(Key::default(), &house).with(Key::of("club"), &CLUB);
        let job = Job { trade: Trade::Door, ..job("club") };
        let work = Work { fines: door::Fines { strikes: 2, miscount: true }, ..Work::abandoned() };
        assert_eq!(charges(work, pack.pack(), &job), [("Strikes", 100), ("Count", 20)]);
    }

    #[test]
    fn only_a_sail_that_won_and_held_shelters_its_site() {
        let won = Work { loss: None, ..Work::abandoned() };
        let nights = [
            (won, Trade::Rig),
            (won, Trade::Door),
            (Work { corners_lost: 1, ..won }, Trade::Rig),
            (Work::abandoned(), Trade::Rig),
        ];
        let pack = Records::default().pack();
        let shelters =
            nights.map(|(work, trade)| work.outcome(pack, &Job { trade, ..job("yard") }).shelters);
        assert_eq!(shelters, [true, false, false, false]);
    }

    #[test]
    fn the_worst_door_night_draws_every_fine() {
        let pack = Records::default().with(Key::of("club"), &CLUB).pack();
        let worst = Work::worst(
            pack,
            &Job { trade: Trade::Door, ..job("club") },
            &ECONOMY,
            rig::Form::WRITTEN,
            false,
        );
        assert_eq!(worst.fines, door::Fines { strikes: 3, miscount: true });
    }

    #[test]
    fn a_sail_night_is_billed_on_all_of_its_outcome() {
        let (gear, tips, broken) = (Cents(60), Cents(5), [2].into_iter().collect());
        let outcome = rig::Outcome {
            won: true,
            garden: Garden::Partly,
            gear,
            broken,
            corners_lost: 1,
            tips,
            paid: None,
            sail_did_harm: true,
        };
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

        let by_the_point = rig::Outcome { paid: Some(Percent(63)), ..outcome };
        assert_eq!(Work::of_rig(by_the_point, false, &ECONOMY).bonus, Percent(63));
        let loss = |beyond_saving, sail_did_harm| {
            Work::of_rig(
                rig::Outcome { won: false, sail_did_harm, ..outcome },
                beyond_saving,
                &ECONOMY,
            )
            .loss
        };
        assert_eq!(loss(false, true), Some(Loss::Garden));
        assert_eq!(loss(true, true), Some(Loss::Breakage));
        assert_eq!(loss(true, false), Some(Loss::SailDown));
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

//! What a verdict comes to. The law outranks the owner, and the owner outranks the dress code.

use super::{Change, Stakes, Tell};

/// The bouncer's decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// In you go.
    Admit,
    /// Not tonight.
    Deny,
}

/// Something that the licensing inspector minds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Offence {
    /// Under 18.
    UnderAge,
    /// A fake ID.
    Fake(Tell),
}

/// Something that the manager minds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Breach {
    /// The rule at this position in tonight's dress code.
    Code(u8),
    /// Drunk.
    Drunk,
    /// Carrying something.
    Contraband,
}

/// What is true of a patron when the verdict falls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    /// What the law has against them.
    pub offence: Option<Offence>,
    /// What the house has against them.
    pub breach: Option<Breach>,
    /// Whether they really are the owner's mate.
    pub is_mate: bool,
    /// Whether they have just finished a test without a slip.
    pub flawless: bool,
}

/// What a verdict turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruling {
    /// Admitted, and rightly.
    Welcome,
    /// The owner's mate, admitted.
    MateAdmitted,
    /// Admitted, and the manager will find them on a lap.
    Lap(Breach),
    /// Admitted, and the inspector will find them.
    Strike(Offence),
    /// Denied, and rightly.
    Fair,
    /// Denied for no reason at all.
    Petty,
    /// The owner's mate, denied.
    MateDenied,
    /// Admitted wrongly, and walked out before anybody else found them.
    Mended,
}

impl Ruling {
    /// Whether it left them inside.
    pub(super) const fn is_admission(self) -> bool {
        matches!(self, Self::Welcome | Self::MateAdmitted | Self::Lap(_) | Self::Strike(_))
    }
}

/// A ruling, and what it does to the meters at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// What the verdict was.
    pub ruling: Ruling,
    /// What it does now. Laps and strikes come later.
    pub change: Change,
}

/// Judges a verdict.
pub fn judge(verdict: Verdict, facts: Facts, stakes: &Stakes) -> Judgement {
    let ruling = match (verdict, facts.offence, facts.is_mate, facts.breach) {
        (Verdict::Admit, Some(offence), ..) => Ruling::Strike(offence),
        (Verdict::Admit, None, true, _) => Ruling::MateAdmitted,
        (Verdict::Admit, None, false, Some(breach)) => Ruling::Lap(breach),
        (Verdict::Admit, None, false, None) => Ruling::Welcome,
        (Verdict::Deny, None, true, _) => Ruling::MateDenied,
        (Verdict::Deny, None, false, None) => Ruling::Petty,
        (Verdict::Deny, ..) => Ruling::Fair,
    };
    let change = match ruling {
        // A bad admission must feel like a good one until it is found out.
        Ruling::Welcome | Ruling::Lap(_) | Ruling::Strike(_) | Ruling::Mended => stakes.admit,
        Ruling::MateAdmitted => stakes.admit + stakes.mate_admitted,
        Ruling::Fair => stakes.fair_denial,
        Ruling::Petty => stakes.petty_denial,
        Ruling::MateDenied => stakes.mate_denied,
    };
    let travesty = verdict == Verdict::Deny && facts.flawless;
    Judgement { ruling, change: if travesty { change + stakes.flawless_denied } else { change } }
}

#[cfg(test)]
mod tests {
    use super::Verdict::{Admit, Deny};
    use super::*;
    use crate::door::Points;

    /// A different amount on each meter.
    const fn change(size: i16) -> Change {
        Change { vibe: Points(size), aggro: Points(-2 * size), hype: Points(3 * size) }
    }

    const ADMIT: i16 = 1;
    const MATE_ADMITTED: i16 = 2;
    const FAIR: i16 = 4;
    const PETTY: i16 = 8;
    const MATE_DENIED: i16 = 16;
    const FLAWLESS: i16 = 32;

    /// Each is a power of two, so a sum shows which went into it.
    const STAKES: Stakes = Stakes {
        admit: change(ADMIT),
        mate_admitted: change(MATE_ADMITTED),
        fair_denial: change(FAIR),
        petty_denial: change(PETTY),
        mate_denied: change(MATE_DENIED),
        flawless_denied: change(FLAWLESS),
        lap: change(64),
        empty_search: change(128),
    };

    const CLEAN: Facts = Facts { offence: None, breach: None, is_mate: false, flawless: false };
    const BREACHES: [Breach; 3] = [Breach::Code(2), Breach::Drunk, Breach::Contraband];

    fn any_breach_or_none() -> impl Iterator<Item = Option<Breach>> {
        BREACHES.map(Some).into_iter().chain([None])
    }

    /// Checks both verdicts on a patron, with and without a flawless test, which changes no ruling
    /// and adds its stake to a denial alone.
    #[track_caller]
    fn expect(facts: Facts, admitted: (Ruling, i16), denied: (Ruling, i16)) {
        let flawless = Facts { flawless: true, ..facts };
        for (verdict, facts, (ruling, size)) in [
            (Admit, facts, admitted),
            (Admit, flawless, admitted),
            (Deny, facts, denied),
            (Deny, flawless, (denied.0, denied.1 + FLAWLESS)),
        ] {
            let expected = Judgement { ruling, change: change(size) };
            assert_eq!(judge(verdict, facts, &STAKES), expected, "{verdict:?} {facts:?}");
        }
    }

    #[test]
    fn the_clean_are_welcome_and_denying_them_is_petty() {
        expect(CLEAN, (Ruling::Welcome, ADMIT), (Ruling::Petty, PETTY));
    }

    #[test]
    fn a_breach_is_fair_to_deny_and_costs_nothing_to_admit_until_the_lap() {
        for breach in BREACHES {
            let facts = Facts { breach: Some(breach), ..CLEAN };
            expect(facts, (Ruling::Lap(breach), ADMIT), (Ruling::Fair, FAIR));
        }
    }

    #[test]
    fn the_owner_outranks_the_house() {
        for breach in any_breach_or_none() {
            expect(
                Facts { breach, is_mate: true, ..CLEAN },
                (Ruling::MateAdmitted, ADMIT + MATE_ADMITTED),
                (Ruling::MateDenied, MATE_DENIED),
            );
        }
    }

    #[test]
    fn the_law_outranks_the_owner_and_the_house() {
        for offence in Tell::ALL.map(Offence::Fake).into_iter().chain([Offence::UnderAge]) {
            for breach in any_breach_or_none() {
                for is_mate in [false, true] {
                    let facts = Facts { offence: Some(offence), breach, is_mate, ..CLEAN };
                    expect(facts, (Ruling::Strike(offence), ADMIT), (Ruling::Fair, FAIR));
                }
            }
        }
    }
}

//! What a verdict comes to. The law outranks the owner, and the owner outranks the dress code.

use serde::{Deserialize, Serialize};

use super::{Change, Stakes, Tell};

/// The bouncer's decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// In you go.
    Admit,
    /// Not tonight.
    Deny,
}

/// Something that the licensing inspector minds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offence {
    /// Under 18.
    UnderAge,
    /// A fake ID.
    Fake(Tell),
}

/// Something that Dazza minds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    /// Admitted, and rightly.
    Welcome,
    /// The owner's mate, admitted.
    MateAdmitted,
    /// Admitted, and Dazza will find them on a lap.
    Lap(Breach),
    /// Admitted, and the inspector will find them.
    Strike(Offence),
    /// Denied, and rightly.
    Fair,
    /// Denied for no reason at all.
    Petty,
    /// The owner's mate, denied.
    MateDenied,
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
        Ruling::Welcome | Ruling::Lap(_) | Ruling::Strike(_) => stakes.admit,
        Ruling::MateAdmitted => stakes.admit + stakes.mate_admitted,
        Ruling::Fair => stakes.fair_denial,
        Ruling::Petty => stakes.petty_denial,
        Ruling::MateDenied => stakes.mate_denied,
    };
    let travesty = verdict == Verdict::Deny && facts.flawless;
    Judgement { ruling, change: if travesty { change + stakes.flawless_denied } else { change } }
}

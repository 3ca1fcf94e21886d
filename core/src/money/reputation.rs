//! The town's opinion of the player.

use core::fmt;

use serde::{Deserialize, Serialize};

use crate::Percent;

/// Reputation, or a change in it, in hundredths of a star.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Stars(pub i16);

impl Stars {
    /// Five stars.
    pub const BEST: Self = Self(500);

    /// This reputation after `change`, kept between none and five stars.
    pub(crate) fn moved(self, change: Self) -> Self {
        Self(self.0.saturating_add(change.0).clamp(0, Self::BEST.0))
    }
}

impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        write!(f, "{sign}{}.{}", self.0.unsigned_abs() / 100, self.0.unsigned_abs() % 100 / 10)
    }
}

/// How results move reputation, and how it moves fees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Opinion {
    /// Reputation on the first morning.
    pub start: Stars,
    /// What five stars add to a fee, and no stars take off it.
    pub swing: Percent,
    /// The change for a night won.
    pub won: Stars,
    /// The further change when it earned every bonus.
    pub perfect: Stars,
    /// The change for a night lost.
    pub lost: Stars,
    /// The further change for any collateral or fine.
    pub damage: Stars,
}

impl Opinion {
    /// What `reputation` makes of a fee. Two and a half stars leave it as listed.
    pub(crate) fn fee_rate(&self, reputation: Stars) -> Percent {
        let middle = i32::from(Stars::BEST.0 / 2);
        let change = i32::from(self.swing.0) * (i32::from(reputation.0) - middle) / middle;
        Percent((100 + change).clamp(0, u16::MAX.into()) as u16)
    }
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::*;
    use crate::samples::ECONOMY;

    #[test]
    fn stars_print_to_a_tenth_and_stay_on_the_scale() {
        let printed = [0, 265, 500, -30].map(|stars| Stars(stars).to_string());
        assert_eq!(printed, ["0.0", "2.6", "5.0", "-0.3"]);
        assert_eq!([-300, 15, 300].map(|by| Stars(250).moved(Stars(by)).0), [0, 265, 500]);
    }

    #[test]
    fn fees_swing_evenly_about_two_and_a_half_stars() {
        let rates = [0, 250, 375, 500].map(|stars| ECONOMY.reputation.fee_rate(Stars(stars)).0);
        assert_eq!(rates, [80, 100, 110, 120]);
    }
}

//! What the player calls the things that several screens name.

use core::fmt;

use callout_core::Seed;
use callout_core::format::FormatError;
use callout_core::money::{Account, Difficulty, Line, Stars};
use callout_core::rig::Bearing;
use callout_core::town::Venture;

use crate::engine::words::{Number, Out, Say, Untranslated, Word};
use crate::words::{account, compass, notice, setting, town};

impl From<Account> for Word {
    fn from(account: Account) -> Self {
        match account {
            Account::Fee => account::FEE,
            Account::Premium => account::PREMIUM,
            Account::GardenBonus => account::GARDEN_BONUS,
            Account::UnbrokenBonus => account::UNBROKEN_BONUS,
            Account::HypeBonus => account::HYPE_BONUS,
            Account::Gear => account::GEAR,
            Account::Shed => account::SHED,
            Account::Collateral => account::COLLATERAL,
            Account::Fine => account::FINE,
            Account::Warranty => account::WARRANTY,
            Account::Tips => account::TIPS,
            Account::Food => account::FOOD,
            Account::Rent => account::RENT,
            Account::Town => account::TOWN,
            Account::Payback => account::PAYBACK,
            Account::Market => account::MARKET,
            Account::Perk => account::PERK,
            Account::Interest => account::INTEREST,
            Account::Upkeep => account::UPKEEP,
            Account::Favour => account::FAVOUR,
            _ => account::OTHER,
        }
    }
}

/// What a line is for: the constraint, item or tool that the campaign names, or else its account.
impl Say for Line<'_> {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        if matches!(
            self.account,
            Account::Premium | Account::Collateral | Account::Fine | Account::Perk
        ) {
            out.say(self.label)
        } else {
            out.say(Word::from(self.account))
        }
    }
}

impl From<Difficulty> for Word {
    fn from(difficulty: Difficulty) -> Self {
        [setting::EASY, setting::NORMAL, setting::HARD][difficulty as usize]
    }
}

pub(crate) fn venture_name(venture: Venture) -> Word {
    match venture {
        Venture::Repairs => town::VENTURE_REPAIRS,
        Venture::Hardening => town::VENTURE_HARDENING,
        Venture::Rockets => town::VENTURE_ROCKETS,
        Venture::Power => town::VENTURE_POWER,
        Venture::Reserve => town::VENTURE_RESERVE,
        Venture::Hardware => town::VENTURE_HARDWARE,
    }
}

/// The nearest point of the compass.
impl From<Bearing> for Word {
    fn from(bearing: Bearing) -> Self {
        use compass::*;
        static POINTS: [Word; 8] =
            [NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST];
        POINTS[usize::from(bearing.point())]
    }
}

impl Say for Seed {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        out.say(Untranslated(self))
    }
}

impl From<Stars> for Number {
    fn from(stars: Stars) -> Self {
        Self::from(stars.0 / 10).decimals(1)
    }
}

/// Why a file cannot be read, as the end of a sentence.
impl Say for FormatError {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        match *self {
            Self::Foreign => out.say(notice::CAUSE_FOREIGN),
            Self::Truncated { found, expected } => {
                out.say(notice::cause_truncated(found, expected))
            }
            Self::Altered => out.say(notice::CAUSE_ALTERED),
            Self::WrongKind { .. } => out.say(notice::CAUSE_WRONG_KIND),
            Self::Newer { .. } => out.say(notice::CAUSE_NEWER),
            Self::TooLarge(_) => out.say(notice::CAUSE_TOO_LARGE),
            Self::Malformed(detail) => out.say(notice::cause_malformed(&Untranslated(detail))),
            Self::Flawed { flaw, .. } => out.say(notice::cause_malformed(&Untranslated(flaw))),
            _ => out.say(notice::cause_malformed(&Untranslated(self))),
        }
    }
}

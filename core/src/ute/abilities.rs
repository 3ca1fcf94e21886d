//! What a tool, a starting ute, a level or a twist does.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Level, Market, Sort, Tool, Twist, Ute};
use crate::format::{Flaw, Pack};
use crate::{Cents, Key, Percent, ToolKey, door, limits, rig, town};

/// A rise, or a fall if it is negative, in per cent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change(pub i16);

impl Change {
    /// What it adds to `amount`, to the nearest dollar.
    pub fn of(self, amount: Cents) -> Cents {
        amount.scaled(Percent(self.0.unsigned_abs())).to_the_dollar().times(self.0.signum().into())
    }
}

/// A change to the board or to money. None reaches into a night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Perk {
    /// The fee of a job of this sort changes.
    Fees { on: Sort, by: Change },
    /// The garden or hype bonus that a job of this sort earns changes.
    Bonus { on: Sort, by: Change },
    /// The fee rises for each night won in a row, up to `most` nights.
    Streak { by: Change, most: u8 },
    /// This share of collateral and fines is paid back.
    Insurance { share: Percent },
    /// A lost night costs this much besides.
    Forfeit { cost: Cents },
    /// The board has more cards, or fewer.
    Cards { by: i8 },
    /// The best card that was passed over is still on the board tomorrow.
    HoldOver,
    /// Once a morning, the board can be dealt again.
    Redeal,
    /// The board is that of the tier above.
    NextTier,
    /// Winning a card of this sort earns more standing.
    Standing { on: Sort, extra: u8 },
    /// Standing is lost each rent day, and for each night that is not a card won.
    Decay { weekly: u8, otherwise: u8 },
    /// The rent changes.
    Rent { by: Change },
    /// The first rent is `first` more, and each later one rises by `weekly` more.
    RentRise { first: Cents, weekly: Cents },
    /// The debt that ends a game changes.
    Credit { by: Change },
    /// The price of food changes.
    Food { by: Change },
    /// Each morning the bank earns this share of itself, up to `most`.
    Interest { rate: Percent, most: Cents },
    /// Each morning costs this much.
    Upkeep { cost: Cents },
    /// The ute has more places, or fewer.
    Places { by: i8 },
    /// The market's prices change.
    Prices { by: Change },
}

/// All that one tool, ute, level or twist does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Abilities {
    /// To the board and to money.
    pub perks: Vec<Perk, { limits::PERKS_EACH }>,
    /// On a sail night.
    pub rig: AidList<rig::Aid>,
    /// On a door night.
    pub door: AidList<door::Aid>,
    /// In the town.
    pub town: AidList<town::Aid>,
}

/// What one tool does in one part of the game.
pub type AidList<A> = Vec<A, { limits::AIDS_EACH }>;

impl Abilities {
    /// How many things it does in each part of the game.
    pub(super) fn counts(&self) -> [usize; 4] {
        [self.perks.len(), self.rig.len(), self.door.len(), self.town.len()]
    }

    pub(super) fn check(&self, pack: Pack<'_>) -> Result<(), Flaw> {
        Flaw::unless(pack.has::<Market>(Key::default()), "does", "have a `[market]` to go with")
            .map_err(Flaw::of_companions)
    }
}

/// A tool, a ute, a level or a twist, as far as it changes the rules.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fitting<'p> {
    /// What its aids and perks go by, whether or not it is a tool.
    pub key: ToolKey,
    /// What the player calls it.
    pub name: &'p str,
    /// What it does, in a sentence.
    pub says: &'p str,
    /// What it does.
    pub does: Abilities,
}

impl<'p> Fitting<'p> {
    /// Whatever goes by `key`.
    pub fn of(pack: Pack<'p>, key: ToolKey) -> Option<Self> {
        let plain = Key::from(key);
        let (name, says, does) = None
            .or_else(|| pack.get::<Tool>(key).map(|it| (it.name, it.says, it.does)))
            .or_else(|| pack.get::<Ute>(plain.into()).map(|it| (it.name, it.says, it.does)))
            .or_else(|| pack.get::<Level>(plain).map(|it| (it.name, it.says, it.does)))
            .or_else(|| pack.get::<Twist>(plain.into()).map(|it| (it.name, it.says, it.does)))?;
        Some(Self { key, name, says, does })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rise_and_a_fall_round_alike_to_the_dollar() {
        let changes = [15, -15, 0].map(|by| Change(by).of(Cents::dollars(130)));
        assert_eq!(changes, [20, -20, 0].map(Cents::dollars));
    }
}

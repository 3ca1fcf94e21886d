//! The tiers that standing climbs. A tier decides what is listed, and nothing else.

use core::ops::Index;

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::Job;
use crate::format::{Flaw, Pack, Record, Table};
use crate::key::key_type;
use crate::{Cents, Wins, limits};

key_type! {
    /// Names a tier.
    TierKey
}

/// One rung of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tier<'p> {
    /// The standing that reaches it.
    pub from: Wins,
    /// What the Warrant calls the player.
    pub name: &'p str,
    /// Cards on the board, the scripted one included.
    pub slate: u8,
    /// The highest top pay that it lists from the pool.
    pub ceiling: Option<Cents>,
    /// Cards kept for jobs that the tier below would hide.
    pub showcase: u8,
}

impl<'p> Record<'p> for Tier<'p> {
    type Key = TierKey;
    const TABLE: Table = Table::new(2, "tier");

    fn check(&self, pack: Pack<'p>) -> Result<(), Flaw> {
        let starts = || pack.all::<Self>().take(limits::TIERS).map(|(_, tier)| tier.from);
        Flaw::unless(
            starts().filter(|&from| from == self.from).count() <= 1,
            "from",
            "differ from other tiers'",
        )
        .map_err(Flaw::of_peers)?;
        Flaw::unless(
            self.from == Wins::NONE || starts().any(|from| from < self.from),
            "from",
            "be 0 in the lowest tier",
        )
        .map_err(Flaw::of_peers)?;
        Flaw::unless(
            (1..=limits::CARDS).contains(&usize::from(self.slate)),
            "slate",
            "fit the board",
        )?;
        Flaw::unless(self.showcase < self.slate, "showcase", "leave room for the scripted card")
    }
}

/// A tier's place on the ladder, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Rank(u8);

impl Rank {
    /// Rungs above the lowest.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The rank below, unless this is the lowest.
    pub fn below(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }
}

/// A pack's tiers, lowest first. Index it with a [`Rank`] that it gave.
#[derive(Clone, Debug)]
pub struct Ladder<'p>(Vec<(TierKey, Tier<'p>), { limits::TIERS }>);

impl<'p> Ladder<'p> {
    /// The ladder of `pack`, unless it has no tiers or too many.
    pub fn of(pack: Pack<'p>) -> Option<Self> {
        let mut tiers = Vec::<(_, Tier), _>::new();
        for (key, tier) in pack.all::<Tier>() {
            let at = tiers.partition_point(|(_, lower)| lower.from < tier.from);
            tiers.insert(at, (key, tier)).ok()?;
        }
        (!tiers.is_empty()).then_some(Self(tiers))
    }

    /// Every rank, lowest first.
    pub fn ranks(&self) -> impl DoubleEndedIterator<Item = Rank> + use<> {
        (0..self.0.len() as u8).map(Rank)
    }

    /// The rank that `standing` has reached.
    pub fn rank(&self, standing: Wins) -> Rank {
        self.ranks().rfind(|&rank| self[rank].from <= standing).unwrap_or_default()
    }

    /// The tier above `rank`, unless that is the top.
    pub fn next(&self, rank: Rank) -> Option<&Tier<'p>> {
        self.0.get(usize::from(rank.0) + 1).map(|(_, tier)| tier)
    }

    /// The rank above `rank`, or that one if it is the top.
    pub(crate) fn above(&self, rank: Rank) -> Rank {
        Rank(rank.0 + u8::from(self.next(rank).is_some()))
    }

    /// The key of the tier at `rank`.
    pub fn key(&self, rank: Rank) -> TierKey {
        self.0[usize::from(rank.0)].0
    }

    /// Whether `rank` may be shown `job`, whose top pay is `top_pay`.
    pub fn lists(&self, rank: Rank, job: &Job<'_>, top_pay: Cents) -> bool {
        let reached =
            |tier| self.0.iter().take(usize::from(rank.0) + 1).any(|&(key, _)| key == tier);
        self[rank].ceiling.is_none_or(|ceiling| top_pay <= ceiling)
            && job.min_tier.is_none_or(reached)
    }

    /// Whether `rank` may be shown `job` while the rank below may not.
    pub fn unlocks(&self, rank: Rank, job: &Job<'_>, top_pay: Cents) -> bool {
        self.lists(rank, job, top_pay)
            && rank.below().is_some_and(|below| !self.lists(below, job, top_pay))
    }
}

impl<'p> Index<Rank> for Ladder<'p> {
    type Output = Tier<'p>;

    fn index(&self, rank: Rank) -> &Tier<'p> {
        &self.0[usize::from(rank.0)].1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{Records, TIERS, job};

    fn ladder() -> Ladder<'static> {
        Ladder::of(Records::of_tiers(&TIERS).pack()).unwrap()
    }

    #[test]
    fn standing_climbs_the_tiers_in_order_of_their_thresholds() {
        let ladder = ladder();
        assert_eq!(
            [0, 2, 3, 6, 7, 900].map(|it| ladder.rank(Wins(it)).number()),
            [0, 0, 1, 1, 2, 2]
        );
        assert!(ladder.ranks().map(|rank| ladder[rank]).eq(TIERS));
        assert!(
            ladder.ranks().map(|rank| ladder.key(rank)).eq(TIERS.map(|it| TierKey::of(it.name)))
        );
        let above = [0, 3, 7].map(|it| ladder.next(ladder.rank(Wins(it))).map(|tier| tier.name));
        assert_eq!(above, [Some("middle"), Some("top"), None]);
        assert!(Ladder::of(Records::default().pack()).is_none());
    }

    #[test]
    fn a_job_is_unlocked_by_the_first_tier_that_its_pay_and_its_least_tier_allow() {
        let ladder = ladder();
        for (top_pay, least, listed, unlocked) in [
            (16_000, None, [true, true, true], None),
            (16_001, None, [false, true, true], Some(1)),
            (30_001, None, [false, false, true], Some(2)),
            (100, Some("middle"), [false, true, true], Some(1)),
            (100, Some("top"), [false, false, true], Some(2)),
        ] {
            let (job, pay) =
                (Job { min_tier: least.map(TierKey::of), ..job("yard") }, Cents(top_pay));
            assert!(ladder.ranks().map(|rank| ladder.lists(rank, &job, pay)).eq(listed));
            let unlocking = ladder.ranks().filter(|&rank| ladder.unlocks(rank, &job, pay));
            assert!(unlocking.map(Rank::number).eq(unlocked), "{top_pay} {least:?}");
        }
    }

    #[test]
    fn a_faulty_tier_is_refused_by_its_field() {
        let [low, middle, _] = TIERS;
        let most = limits::CARDS as u8;
        for (tier, other, field) in [
            (low, middle, None),
            (Tier { slate: most, showcase: most - 1, ..middle }, low, None),
            (Tier { from: Wins(0), ..middle }, low, Some("from")),
            (Tier { from: Wins(1), ..low }, middle, Some("from")),
            (Tier { slate: 0, ..middle }, low, Some("slate")),
            (Tier { slate: most + 1, ..middle }, low, Some("slate")),
            (Tier { showcase: middle.slate, ..middle }, low, Some("showcase")),
        ] {
            let flaw = tier.check(Records::of_tiers(&[tier, other]).pack()).err();
            assert_eq!(flaw.map(|flaw| flaw.field), field, "{tier:?}");
        }
    }
}

//! Records with round numbers, and packs of them, for the tests beside the rules.

use std::vec::Vec;

use crate::board::{Job, Tier, Trade};
use crate::door::{Facade, Interior, Music, Venue};
use crate::format::{Entry, Pack, Record};
use crate::money::{Economy, Opinion, Premiums, Scale, Stars};
use crate::{Cents, ChallengeKey, Key, Percent, SiteKey, Wins};

pub(crate) const ECONOMY: Economy = Economy {
    opening_bank: Cents::dollars(80),
    food: Cents::dollars(15),
    rent: Cents::dollars(300),
    rent_rise: Cents::dollars(50),
    debt_limit: Cents::dollars(200),
    float: Cents::dollars(80),
    garden_bonus: Cents::dollars(50),
    partly_saved: Percent(40),
    unbroken_bonus: Cents::dollars(10),
    hype_bonus: Cents::dollars(30),
    warranty: Cents::dollars(15),
    repeat_cut: Percent(40),
    repeat_nights: 14,
    walk_up_fee: Percent(70),
    premiums: Premiums {
        no_anchor_family: Percent(25),
        budget_cap: Percent(20),
        capacity_cap: Percent(15),
        no_pat_downs: Percent(10),
    },
    reputation: Opinion {
        start: Stars(250),
        swing: Percent(20),
        won: Stars(10),
        perfect: Stars(5),
        lost: Stars(-30),
        damage: Stars(-15),
    },
    easy: Scale { fees: Percent(120), living: Percent(70) },
    hard: Scale { fees: Percent(90), living: Percent(130) },
};

pub(crate) const CLUB: Venue = Venue {
    name: "Club",
    sign: "CLUB",
    facade: Facade::Club,
    capacity: 40,
    regulars: 10,
    strike_fine: Cents::dollars(50),
    miscount_fine: Cents::dollars(20),
    more: crate::format::More(Interior { music: Music::Dance, floor: false, quirk: None }),
};

/// A plain $100 rig job, whose top pay is $160.
pub(crate) fn job(site: &str) -> Job<'static> {
    Job {
        weight: 10,
        trade: Trade::Rig,
        site: SiteKey::of(site),
        challenge: ChallengeKey::of("storm"),
        fee: Cents::dollars(100),
        bonus: None,
        float: None,
        beyond_saving: false,
        key_night: false,
        walk_up: false,
        min_tier: None,
        days: None,
        town: None,
        after: None,
        constraints: heapless::Vec::new(),
        client: "Pat",
        address: "1 Test St",
        brief: "Keep it dry.",
        more: Default::default(),
    }
}

/// Three tiers, each named for its id.
pub(crate) const TIERS: [Tier<'static>; 3] = [
    Tier { from: Wins(0), name: "low", slate: 3, ceiling: Some(Cents::dollars(160)), showcase: 1 },
    Tier {
        from: Wins(3),
        name: "middle",
        slate: 4,
        ceiling: Some(Cents::dollars(300)),
        showcase: 1,
    },
    Tier { from: Wins(7), name: "top", slate: 5, ceiling: None, showcase: 0 },
];

/// Records on their way into a pack.
#[derive(Default)]
pub(crate) struct Records(Vec<Entry<Vec<u8>>>);

impl Records {
    pub(crate) fn of_tiers(tiers: &[Tier<'static>]) -> Self {
        tiers.iter().fold(Self::default(), |records, tier| records.with(Key::of(tier.name), tier))
    }

    pub(crate) fn with<R: Record<'static>>(mut self, key: Key, record: &R) -> Self {
        let bytes = postcard::to_extend(record, Vec::new()).unwrap();
        self.0.push(Entry::new(R::TABLE, key, bytes));
        self
    }

    /// Adds an entry that can be named but not read.
    pub(crate) fn naming<R: Record<'static>>(mut self, id: &str) -> Self {
        self.0.push(Entry::new(R::TABLE, Key::of(id), Vec::new()));
        self
    }

    /// A pack that need not be a whole game.
    pub(crate) fn pack(mut self) -> Pack<'static> {
        let buffer = std::vec![0; 8 * 1024].leak();
        Pack::open_unchecked(Pack::write(&mut self.0, buffer).unwrap()).unwrap()
    }
}

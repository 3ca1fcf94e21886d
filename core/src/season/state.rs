//! Everything that a save holds, but for the night in progress.

use heapless::Vec;

use super::{Offer, Start, Work};
use crate::board::{Board, Standing, Trade};
use crate::format::Fingerprint;
use crate::money::{Ledger, Rates, Stars};
use crate::story::{Deeds, Memory};
use crate::town::Town;
use crate::ute::Tray;
use crate::{Cents, ChallengeKey, Day, JobKey, SiteKey, limits};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub(crate) start: Start,
    pub(crate) day: Day,
    pub(crate) stage: Stage,
    pub(crate) board: Board,
    pub(crate) standing: Standing,
    pub(crate) reputation: Stars,
    pub(crate) ledger: Ledger,
    /// Corners that let go on the last job, to be put right on the next.
    pub(crate) corners_owed: u8,
    /// The latest nights' work, oldest first.
    pub(crate) worked: Vec<(SiteKey, ChallengeKey), { limits::REMEMBERED_NIGHTS }>,
    pub(crate) record: Tally,
    pub(crate) deeds: Deeds,
    pub(crate) town: Town,
    /// Whether the player has wound the season back to an earlier morning.
    pub(crate) is_rewound: bool,
    pub(crate) tray: Tray,
    pub(crate) memory: Memory,
}

/// Where the day has got to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    Morning,
    Night(Tonight),
    Invoice(Tonight, Settled),
    Over { evicted: bool },
}

/// The job being worked, on the terms that were quoted for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tonight {
    pub(crate) job: JobKey,
    pub(crate) offer: Offer,
    pub(crate) rates: Rates,
    pub(crate) warranty: Cents,
    /// Of the site, challenge and terms, which a saved night makes no sense without.
    pub(crate) content: Fingerprint,
}

/// What the invoice did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Settled {
    pub(crate) work: Work,
    pub(crate) food: Cents,
    pub(crate) rent: Cents,
    pub(crate) bank_before: Cents,
    pub(crate) reputation_before: Stars,
    pub(crate) credited: bool,
    pub(crate) promoted: bool,
}

/// Nights worked and won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Sail nights worked.
    pub rig_nights: u16,
    /// Sail nights won.
    pub rig_won: u16,
    /// Door nights worked.
    pub door_nights: u16,
    /// Door nights won.
    pub door_won: u16,
}

impl Tally {
    pub(super) fn count(&mut self, trade: Trade, won: bool) {
        let (nights, wins) = match trade {
            Trade::Rig => (&mut self.rig_nights, &mut self.rig_won),
            Trade::Door => (&mut self.door_nights, &mut self.door_won),
        };
        *nights = nights.saturating_add(1);
        *wins = wins.saturating_add(won.into());
    }
}

#[cfg(test)]
mod tests {
    use core::iter::repeat_n;

    use super::*;
    use crate::board::{Pinned, Slot};
    use crate::format::stored::save;
    use crate::money::Account;
    use crate::rig::Form;
    use crate::season::{CampaignId, Mode};
    use crate::story::Deed;
    use crate::town::Unplaced;
    use crate::{Key, Percent, Seed, Wins};

    /// Every list but the story's full, and every number as long on the wire as it can be by `day`.
    fn largest(day: Day) -> State {
        let (key, cents, percent) = (Key(u32::MAX), Cents(i32::MIN), Percent(u16::MAX));
        let mut ledger = Ledger::opening_with(cents);
        let days = (1..=12).rev().map(|weeks| Day(day.0 - 7 * weeks)).chain(repeat_n(day, 48));
        let swings = [(Account::Town, Cents(i32::MAX)), (Account::Fee, cents)];
        for (day, (account, amount)) in days.zip(swings.into_iter().cycle()) {
            ledger.post(day, account, amount);
        }
        assert_eq!(
            (ledger.entries().len(), ledger.weeks().len()),
            (limits::LEDGER_LINES, limits::LEDGER_WEEKS)
        );
        let rates = Rates {
            reputation: percent,
            difficulty: percent,
            market: percent,
            walk_up: percent,
            repeat: percent,
        };
        let offer = Offer::Board(Slot::Pool);
        let tonight = Tonight {
            job: key.into(),
            offer,
            rates,
            warranty: cents,
            content: Fingerprint(u32::MAX),
        };
        let work =
            Work { bonus: percent, gear: cents, shed: cents, tips: cents, ..Work::abandoned() };
        let (reputation, most) = (Stars::BEST, u16::MAX);
        let settled = Settled {
            work,
            food: cents,
            rent: cents,
            bank_before: cents,
            reputation_before: reputation,
            credited: true,
            promoted: true,
        };
        State {
            start: Start::new(Seed(u64::MAX))
                .in_mode(Mode::Practice(key.into()))
                .on(day)
                .with_standing(Wins(most))
                .in_form(Form(most))
                .in_ute(Some(key.into()))
                .with_twist(Some(key.into()))
                .with_loan(Some(key.into())),
            day,
            stage: Stage::Invoice(tonight, settled),
            board: repeat_n(Pinned { job: key.into(), slot: Slot::Pool }, limits::CARDS).collect(),
            standing: Standing::at(Wins(most)),
            reputation,
            ledger,
            corners_owed: u8::MAX,
            worked: repeat_n((key.into(), key.into()), limits::REMEMBERED_NIGHTS).collect(),
            record: Tally { rig_nights: most, rig_won: most, door_nights: most, door_won: most },
            deeds: Deeds(repeat_n((Deed::Won(key.into()), day), limits::FLAGS).collect()),
            town: Town::default(),
            is_rewound: true,
            tray: Tray::largest(),
            memory: Memory::default(),
        }
    }

    /// The bytes of a save with a town and a night that each take all of their share, which they
    /// test against their own worst case.
    fn worst_bytes(mut state: State) -> usize {
        let Stage::Invoice(tonight, _) = state.stage else { unreachable!() };
        state.stage = Stage::Night(tonight);
        let buffer = &mut [0; 2 * limits::SAVE_BYTES];
        let blank_town = postcard::to_slice(&Town::default(), buffer).unwrap().len();
        let campaign = CampaignId::new(&"x".repeat(limits::CAMPAIGN_ID_BYTES)).unwrap();
        let footing = Some(Fingerprint(u32::MAX));
        let rest = save::write(&state, &None, campaign, footing, buffer).unwrap().len();
        let night_tag = 1;
        rest - blank_town + limits::TOWN_BYTES + night_tag + limits::NIGHT_BYTES
    }

    #[test]
    fn the_largest_save_fits_one_flash_item() {
        let mut endless = largest(Day(u16::MAX));
        endless.town.unplaced = Unplaced::largest();
        let storied = State { memory: Memory::largest(), ..largest(Day(limits::STORY_DAYS)) };
        let bytes = [endless, storied].map(worst_bytes);
        assert!(bytes.iter().all(|&bytes| bytes <= limits::SAVE_BYTES), "{bytes:?}");
    }

    #[test]
    fn purchases_for_missing_structures_give_way_only_when_the_save_has_no_room() {
        let mut state = largest(Day(limits::STORY_DAYS));
        (state.memory, state.town.unplaced) = (Memory::largest(), Unplaced::largest());
        let (campaign, buffer) = (CampaignId::new("x").unwrap(), &mut [0; limits::SAVE_BYTES]);
        let whole = save::write(&state, &None, campaign, None, buffer).unwrap().len();
        let [roomy, tight] = [whole, whole - 1].map(|room| {
            let bytes = save::write(&state, &None, campaign, None, &mut buffer[..room]).unwrap();
            save::read(bytes).unwrap().state
        });
        assert_eq!(roomy, state);
        state.town.unplaced = Unplaced::default();
        assert_eq!(tight, state);
    }
}

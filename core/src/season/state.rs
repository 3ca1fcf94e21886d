//! Everything that a save holds, but for the night in progress.

use heapless::Vec;

use super::{Offer, Start, Story, Work};
use crate::board::{Board, Standing, Trade};
use crate::format::Fingerprint;
use crate::money::{Ledger, Rates, Stars};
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
    pub(crate) story: Story,
    pub(crate) town: Town,
    /// Whether the player has wound the season back to an earlier morning.
    pub(crate) is_rewound: bool,
    pub(crate) tray: Tray,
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
    use crate::season::story::Deed;
    use crate::season::{CampaignId, Mode};
    use crate::town::Unplaced;
    use crate::{Key, Percent, Seed, Wins};

    /// Every list full, and every number as long on the wire as it can be.
    fn largest() -> State {
        let (key, day, cents, percent) =
            (Key(u32::MAX), Day(u16::MAX), Cents(i32::MIN), Percent(u16::MAX));
        let mut ledger = Ledger::opening_with(cents);
        for (week, amount) in (9_000..9_100).zip([Cents(i32::MAX), cents].into_iter().cycle()) {
            ledger.post(Day(week * 7), Account::Town, amount);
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
            story: Story(repeat_n((Deed::Won(key.into()), day), limits::FLAGS).collect()),
            town: Town::default(),
            is_rewound: true,
            tray: Tray::largest(),
        }
    }

    /// The town and each trade test their own worst case against their share.
    #[test]
    fn the_largest_save_fits_one_flash_item() {
        let mut buffer = [0; limits::SAVE_BYTES];
        let mut state = largest();
        state.town.unplaced = Unplaced::largest();
        let campaign = CampaignId::new(&"x".repeat(limits::CAMPAIGN_ID_BYTES)).unwrap();
        let footing = Some(Fingerprint(u32::MAX));
        let night_tag = 1;
        let rest =
            night_tag + save::write(&state, &None, campaign, footing, &mut buffer).unwrap().len();
        assert!(
            rest + limits::TOWN_BYTES + limits::NIGHT_BYTES <= limits::SAVE_BYTES,
            "the rest takes {rest} bytes"
        );
    }
}

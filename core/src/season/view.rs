//! What a frontend or a bot may read of a game.

use super::night::Night;
use super::state::Stage;
use super::{Ending, Game, Mode, Rules, Start, Tally};
use crate::board::{Rank, Tier};
use crate::format::Pack;
use crate::money::{Invoice, Ledger, Loss, Stars};
use crate::ute::{Perk, Sorts};
use crate::{Cents, Date, Day, JobKey, Key, Percent, Wins, door, rig, town};

/// Which part of the day it is, and so which commands make sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Phase {
    /// The board is up.
    Morning,
    /// A job is being worked.
    Night,
    /// The night is over and has yet to be billed.
    Debrief,
    /// The invoice has been paid.
    Invoice,
    /// The game has finished.
    Over,
}

/// The next rent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rent {
    /// The day after whose night it is taken.
    pub due: Day,
    /// How much.
    pub amount: Cents,
}

/// Tonight's invoice, and all else that the night changed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settlement<'p> {
    /// Whether the night was won.
    pub won: bool,
    /// Why it was not, if it was not.
    pub loss: Option<Loss>,
    /// The invoice.
    pub invoice: Invoice<'p>,
    /// The share of the job's bonus that the night earned.
    pub bonus: Percent,
    /// What was broken in the yard.
    pub broken: rig::ItemSet,
    /// Cash in hand for chores, which is not the client's to quote.
    pub tips: Cents,
    /// What today's food cost.
    pub food: Cents,
    /// The rent taken tonight, if it was due.
    pub rent: Cents,
    /// Whether that left the player too deep in debt to go on.
    pub evicted: bool,
    /// The bank before any of these.
    pub bank_before: Cents,
    /// Reputation before tonight.
    pub reputation_before: Stars,
    /// What putting tonight's corners right will add to the next job's costs.
    pub warranty_owed: Cents,
    /// Whether standing went up.
    pub credited: bool,
    /// Whether that reached a new tier.
    pub promoted: bool,
    /// What sort of job it was, in a campaign that has a market.
    pub sorts: Sorts,
}

/// How a game finished.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finish<'p> {
    /// False if debt cut it short.
    pub survived: bool,
    /// The ending and its key. Practice and one-week games have none.
    pub ending: Option<(Key, Ending<'p>)>,
}

impl<'p> Game<'p> {
    /// The content being played.
    pub fn pack(&self) -> Pack<'p> {
        self.rules.pack
    }

    /// Its economy, ladder and spine.
    pub fn rules(&self) -> &Rules<'p> {
        &self.rules
    }

    /// The seed, mode and difficulty.
    pub fn start(&self) -> Start {
        self.state.start
    }

    /// The part of the day.
    pub fn phase(&self) -> Phase {
        match self.state.stage {
            Stage::Morning => Phase::Morning,
            Stage::Night(_) if self.night.as_ref().is_none_or(Night::is_over) => Phase::Debrief,
            Stage::Night(_) => Phase::Night,
            Stage::Invoice(..) => Phase::Invoice,
            Stage::Over { .. } => Phase::Over,
        }
    }

    /// Whether a night's clock is running, so that the frontend owes it 20 ticks a second.
    pub fn is_timed(&self) -> bool {
        self.night.as_ref().is_some_and(Night::is_timed)
    }

    /// Whether the player is looking something over at the door, when relaxed mode sends no ticks.
    pub fn is_inspecting(&self) -> bool {
        matches!(&self.night, Some(Night::Door(night)) if night.is_inspecting())
    }

    /// Whether tonight's job can still be given up: only while rigging.
    pub fn can_walk_off(&self) -> bool {
        matches!(&self.night, Some(Night::Rig(night)) if !night.is_timed() && night.outcome().is_none())
    }

    /// The day of the season.
    pub fn day(&self) -> Day {
        self.state.day
    }

    /// The game's last day, unless it is endless.
    pub fn last_day(&self) -> Option<Day> {
        match self.state.start.mode {
            Mode::Season => Some(self.rules.last_day()),
            Mode::Endless => None,
            Mode::Practice(_) => Some(self.state.day),
            Mode::Week => Some(Day(self.state.day.week().saturating_mul(7))),
        }
    }

    /// The job being worked or invoiced, without the cost of making its card.
    pub fn tonights_job(&self) -> Option<JobKey> {
        let (Stage::Night(tonight) | Stage::Invoice(tonight, _)) = self.state.stage else {
            return None;
        };
        Some(tonight.job)
    }

    /// Today's date.
    pub fn date(&self) -> Date {
        self.rules.date(self.state.day)
    }

    /// The player's money; negative in debt.
    pub fn bank(&self) -> Cents {
        self.state.ledger.bank()
    }

    /// Whether the bank would stand a purchase at `price`. What is free can be had even in debt.
    pub fn can_afford(&self, price: Cents) -> bool {
        price <= self.bank().max(Cents::ZERO)
    }

    /// The books.
    pub fn ledger(&self) -> &Ledger {
        &self.state.ledger
    }

    /// What food costs today.
    pub fn food(&self) -> Cents {
        let town_price = self.state.town.effects(self.rules.pack).living_cost;
        let perks = self.perks.rate(&|it| if let Perk::Food { by } = it { by.0 } else { 0 });
        self.living_cost(self.rules.economy.food.scaled(town_price)).scaled(perks)
    }

    /// This week's rent.
    pub fn rent(&self) -> Rent {
        let usual = self.rules.economy.rent_in_week_of(self.state.day);
        let perks = self.perks.rate(&|it| if let Perk::Rent { by } = it { by.0 } else { 0 });
        let weeks = i32::from(self.state.day.week()) - 1;
        let rises = self.perks.iter().map(|(_, perk)| match perk {
            Perk::RentRise { first, weekly } => first + weekly.times(weeks),
            _ => Cents::ZERO,
        });
        let list = self.week().map_or(usual, |week| week.rent) + rises.sum();
        let amount = self.living_cost(list).scaled(perks);
        Rent { due: Day(self.state.day.week().saturating_mul(7)), amount }
    }

    /// Owing more than this after the rent ends the game.
    pub fn debt_limit(&self) -> Cents {
        let perks = self.perks.rate(&|it| if let Perk::Credit { by } = it { by.0 } else { 0 });
        self.rules.economy.debt_limit.scaled(perks)
    }

    fn living_cost(&self, cost: Cents) -> Cents {
        cost.scaled(self.rules.economy.scale(self.state.start.difficulty).living)
    }

    /// Jobs taken from the board and won.
    pub fn standing(&self) -> Wins {
        self.state.standing.count()
    }

    /// The player's place on the ladder.
    pub fn rank(&self) -> Rank {
        self.rules.ladder.rank(self.standing())
    }

    /// The player's tier.
    pub fn tier(&self) -> &Tier<'p> {
        &self.rules.ladder[self.rank()]
    }

    /// The tier above, unless the player is at the top.
    pub fn next_tier(&self) -> Option<&Tier<'p>> {
        self.rules.ladder.next(self.rank())
    }

    /// The town's opinion of the player.
    pub fn reputation(&self) -> Stars {
        self.state.reputation
    }

    /// Nights worked and won.
    pub fn tally(&self) -> Tally {
        self.state.record
    }

    /// The sail night in progress, or its debrief.
    pub fn rig(&self) -> Option<rig::View<'_>> {
        match &self.night {
            Some(Night::Rig(night)) => Some(night.view()),
            _ => None,
        }
    }

    /// The door night in progress, or its summary.
    pub fn door(&self) -> Option<door::View<'_>> {
        match &self.night {
            Some(Night::Door(night)) => Some(night.view()),
            _ => None,
        }
    }

    /// The town.
    pub fn town(&self) -> town::View<'_, 'p> {
        self.state.town.view(self.rules.pack, self.state.start.seed, self.state.day)
    }

    /// Tonight's invoice, once it has been paid.
    pub fn settlement(&self) -> Option<Settlement<'p>> {
        let Stage::Invoice(tonight, settled) = &self.state.stage else { return None };
        Some(Settlement {
            won: settled.work.is_won(),
            loss: settled.work.loss,
            invoice: self.paid_invoice(tonight, settled),
            bonus: settled.work.bonus,
            broken: settled.work.broken,
            tips: settled.work.tips,
            food: settled.food,
            rent: settled.rent,
            evicted: self.is_evicted(),
            bank_before: settled.bank_before,
            reputation_before: settled.reputation_before,
            warranty_owed: self.warranty(),
            credited: settled.credited,
            promoted: settled.promoted,
            sorts: self.state.tray.tonight.sorts,
        })
    }

    /// How the game finished, once it has.
    pub fn finish(&self) -> Option<Finish<'p>> {
        let Stage::Over { evicted } = self.state.stage else { return None };
        let is_told = matches!(self.state.start.mode, Mode::Season | Mode::Endless);
        Some(Finish { survived: !evicted, ending: self.ending(evicted).filter(|_| is_told) })
    }
}

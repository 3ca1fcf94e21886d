//! How a bot spends at the market. It goes by what the market's screen and the board show.

use callout_core::season::Game;
use callout_core::ute::{Command, Perk, Sort, Tool};
use callout_core::{Cents, Day, Percent, ToolKey, door, rig, town};

/// Nights that an endless game is expected to last yet.
const ENDLESS_NIGHTS: u16 = 14;

/// How a bot weighs tools against cash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Habit {
    /// It wins its nights unaided, and counts on their pay to meet the rent.
    Sure,
    /// It loses some nights, so it values help with them and keeps more of the rent in hand.
    Wary,
}

/// A bot's memory of the market and the board.
#[derive(Clone, Debug)]
pub(crate) struct Shopper {
    habit: Habit,
    /// The last morning looked at, its best pay, and what the best had been before it.
    boards: Option<(Day, f64, f64)>,
}

impl Shopper {
    /// One who has seen no board yet.
    pub(crate) fn new(habit: Habit) -> Self {
        Self { habit, boards: None }
    }

    /// The next thing to do with the ute this morning, if there is one.
    pub(crate) fn next(&mut self, game: &Game<'_>) -> Option<Command> {
        game.market()?;
        let outlook = Outlook::of(game, self.habit);
        let is_poor = self.is_poor(game.day(), outlook.best_pay);
        outlook.trade().or_else(|| game.redealer().filter(|_| is_poor).map(|_| Command::Redeal))
    }

    /// Whether the best card pays less than it has lately.
    fn is_poor(&mut self, today: Day, best: f64) -> bool {
        let usual = match self.boards {
            None => best,
            Some((day, _, usual)) if day == today => usual,
            Some((_, last, usual)) => f64::midpoint(last, usual),
        };
        self.boards = Some((today, best, usual));
        best < usual
    }
}

/// What the rest of a game looks like this morning. Amounts are cents.
struct Outlook<'g, 'p> {
    game: &'g Game<'p>,
    habit: Habit,
    nights: f64,
    best_pay: f64,
    /// The fee of the jobs to come, which is more than today's while there are ranks to climb.
    fee: f64,
}

impl<'g, 'p> Outlook<'g, 'p> {
    fn of(game: &'g Game<'p>, habit: Habit) -> Self {
        let nights = game.last_day().map_or(ENDLESS_NIGHTS, |last| last.since(game.day()) + 1);
        let best = game.cards().map(|card| card.pay).max_by_key(|pay| pay.top());
        let (best_pay, fee) = best.map_or((0.0, 0.0), |pay| (cents(pay.top()), cents(pay.fee)));
        let ranks_left = game.rules().ladder.ranks().filter(|&rank| rank > game.rank()).count();
        let fee = fee * (1.0 + 0.2 * ranks_left as f64);
        Self { game, habit, nights: nights.into(), best_pay, fee }
    }

    /// A step toward the purchase that gains most: a sale to make room, or the purchase itself.
    fn trade(&self) -> Option<Command> {
        let game = self.game;
        let tools = |keys: &mut dyn Iterator<Item = ToolKey>| {
            keys.filter_map(|key| Some((key, game.pack().get::<Tool>(key)?))).collect::<Vec<_>>()
        };
        let (stock, carried) = (tools(&mut game.stock()), tools(&mut game.tools()));
        let worst = carried.iter().filter(|(_, tool)| !adds_places(tool));
        let worst = worst.min_by(|a, b| self.nightly(&a.1).total_cmp(&self.nightly(&b.1)));
        let deals = stock.iter().filter_map(|(key, tool)| {
            let sold = if game.has_room_for(tool) { None } else { Some(worst?) };
            let (forgone, raised) =
                sold.map_or((0.0, Cents::ZERO), |it| (self.nightly(&it.1), game.resale_of(&it.1)));
            let price = game.price_of(tool);
            let gain =
                (self.nightly(tool) - forgone) * self.nights - cents(price - game.resale_of(tool));
            let step = sold.map_or(Command::Buy(*key), |it| Command::Sell(it.0));
            (gain > 0.0 && cents(game.bank() + raised - price) >= self.reserve())
                .then_some((gain, step))
        });
        deals.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, step)| step)
    }

    /// The part of the rent that the nights before it cannot be trusted to bring in.
    fn reserve(&self) -> f64 {
        let rent = self.game.rent();
        let nights = f64::from(rent.due.since(self.game.day()) + 1);
        let trust = if self.habit == Habit::Sure { 0.4 } else { 0.25 };
        (cents(rent.amount) - nights * trust * self.best_pay).max(0.0)
    }

    /// What a tool should bring in on an average night.
    fn nightly(&self, tool: &Tool<'_>) -> f64 {
        let does = &tool.does;
        let perks = does.perks.iter().map(|&perk| self.of_perk(perk));
        let rig = does.rig.iter().map(|&aid| self.of_rig_aid(aid) * how_often(Sort::Rig));
        let door = does.door.iter().map(|&aid| self.of_door_aid(aid) * how_often(Sort::Door));
        let town = does.town.iter().map(|aid| match aid {
            town::Aid::Patch | town::Aid::Bolts | town::Aid::Generator { .. } => self.fee * 0.06,
            _ => 0.0,
        });
        perks.chain(rig).chain(door).chain(town).sum()
    }

    /// What an aid should bring in on a door night.
    fn of_door_aid(&self, aid: door::Aid) -> f64 {
        use door::Aid::*;
        let help = self.fee * if self.habit == Habit::Sure { 0.02 } else { 0.06 };
        match aid {
            Blacklight | Earpiece | Breathalyser | Shout { .. } | Annex { .. } => 2.0 * help,
            Spruiker | Forgers | Rooted | Stickler { .. } => -help,
            _ => help,
        }
    }

    /// What an aid should bring in on a sail night. A bot stands no pole, and reads no tester.
    fn of_rig_aid(&self, aid: rig::Aid) -> f64 {
        let help = self.fee * if self.habit == Habit::Sure { 0.02 } else { 0.06 };
        let saving = |share: Percent| 1.0 - f64::from(share.0) / 100.0;
        match aid {
            rig::Aid::Prices { share } => cents(self.game.rules().economy.float) * saving(share),
            rig::Aid::SecondSail { .. } | rig::Aid::Minder { .. } => 3.0 * help,
            rig::Aid::Lifeline { .. } | rig::Aid::Warning { .. } | rig::Aid::Reach { .. } => help,
            rig::Aid::Stride { pace } => -3.0 * help * saving(pace),
            rig::Aid::Hands { time } => 3.0 * help * saving(time),
            _ => 0.0,
        }
    }

    fn of_perk(&self, perk: Perk) -> f64 {
        let (game, fee) = (self.game, self.fee);
        let (is_sure, is_climbing) = (self.habit == Habit::Sure, game.next_tier().is_some());
        let share = |per_cent: i16| f64::from(per_cent) / 100.0;
        match perk {
            // The bot steers toward the jobs that pay more, and away from those that pay less.
            Perk::Fees { on, by } if by.0 > 0 => fee * share(by.0) * how_often(on),
            Perk::Fees { on, by } => fee * share(by.0) * how_often(on).powi(3),
            Perk::Bonus { on, by } => {
                (self.best_pay - self.fee).max(fee / 3.0) * share(by.0) * how_often(on)
            }
            Perk::Streak { by, most } => {
                fee * share(by.0) * f64::from(most.min(if is_sure { u8::MAX } else { 3 }))
            }
            Perk::Insurance { share } if !is_sure => fee * 0.001 * f64::from(share.0),
            Perk::Cards { by } => fee * 0.04 * f64::from(by),
            Perk::HoldOver => fee * 0.05,
            Perk::Redeal => fee * 0.09,
            Perk::NextTier if is_climbing => fee * 0.1,
            Perk::Standing { on, extra } if is_climbing => {
                fee * 0.1 * f64::from(extra) * how_often(on)
            }
            Perk::Rent { by } => -cents(game.rent().amount) * share(by.0) / 7.0,
            Perk::RentRise { first, weekly } => -cents(first + weekly) / 7.0,
            Perk::Food { by } => -cents(game.rules().economy.food) * share(by.0),
            Perk::Interest { rate, most } => {
                let bank = cents(game.bank()) + self.best_pay * self.nights / 3.0;
                (bank * f64::from(rate.0) / 100.0).min(cents(most))
            }
            Perk::Upkeep { cost } => -cents(cost),
            Perk::Places { by } => fee * 0.08 * f64::from(by - 1),
            _ => 0.0,
        }
    }
}

fn cents(amount: Cents) -> f64 {
    amount.0.into()
}

fn adds_places(tool: &Tool<'_>) -> bool {
    tool.does.perks.iter().any(|perk| matches!(perk, Perk::Places { by: 1.. }))
}

/// The share of nights on which a player who looks for a sort of job works one.
fn how_often(sort: Sort) -> f64 {
    match sort {
        Sort::Any => 1.0,
        Sort::Rig | Sort::OldSite => 0.7,
        Sort::Door | Sort::OtherTrade | Sort::SameTrade => 0.55,
        Sort::Constrained | Sort::NewSite => 0.45,
        Sort::Rush | Sort::Story => 0.3,
        _ => 0.1,
    }
}

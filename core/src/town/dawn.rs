//! One tick of the town, and the order in which its parts take their turn.

use core::mem;

use super::content::Content;
use super::news::{News, Place};
use super::routes::Routes;
use super::{Accounts, Good, Rules, Strike, Town};
use crate::format::Pack;
use crate::{Cents, Day, Purpose, Rng, Seed, ToolKey};

/// Calm days that a new town trades through, so that it opens with trucks on its roads and a line
/// on its chart.
const SETTLING_DAYS: u32 = 6;

/// What a dawn means to the rest of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dawn {
    /// What struck in the night.
    pub strike: Option<Strike>,
    /// Hundredths of a star that it cost every trader.
    pub reputation_cost: u16,
    /// What the town pays the player this morning.
    pub payback: Cents,
    /// The tools that have acted: one that fed the grid, and one that brings word of the port.
    pub aided: [Option<ToolKey>; 2],
    /// Where the day's goods came from and went.
    pub accounts: Accounts,
}

/// A day of one seed, counted from the town's founding and so ahead of the season's count.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    pub seed: Seed,
    pub days: u32,
}

impl Clock {
    /// Days between the turning points of a wandering figure.
    const SPELL_DAYS: u32 = 4;

    pub(super) fn on(seed: Seed, day: u16) -> Self {
        Self { seed, days: u32::from(day) + SETTLING_DAYS }
    }

    /// The stream of each day, or spell of days, for each numbered thing.
    fn streams(self, purpose: Purpose) -> impl Fn(u32, u8) -> Rng {
        let family = Rng::family(self.seed, purpose, Day(0));
        move |when, index| family(when << 8 | u32::from(index))
    }

    pub(super) fn today(self, purpose: Purpose) -> Rng {
        self.streams(purpose)(self.days, 0)
    }

    /// A per cent that wanders within `swing` of 100 in straight runs, and needs no saved state.
    pub(super) fn wander(self, purpose: Purpose, index: u8, swing: u16) -> u32 {
        let days = self.days + u32::from(index);
        let (spell, into) = (days / Self::SPELL_DAYS, (days % Self::SPELL_DAYS) as i32);
        let swing = i32::from(swing.min(100));
        let streams = self.streams(purpose);
        let [start, end] =
            [spell, spell + 1].map(|spell| streams(spell, index).within(-swing..=swing));
        (100 + start + (end - start) * into / Self::SPELL_DAYS as i32) as u32
    }

    /// A `percent` of a daily amount. Rounding turns with the days, so small amounts come out
    /// right on average.
    pub(super) fn portion(self, amount: u32, percent: u32) -> u32 {
        (amount * percent + self.days * 61 % 100) / 100
    }
}

/// A dawn in progress. Each part of the town adds its own step to it.
pub(super) struct Morning<'a> {
    pub town: &'a mut Town,
    pub content: &'a Content,
    pub rules: &'a Rules,
    pub clock: Clock,
    pub accounts: Accounts,
    /// The tool that has fed the grid.
    pub generator: Option<ToolKey>,
}

impl Town {
    /// The town on the eve of a season, unless the pack has none.
    pub fn found(pack: Pack, seed: Seed) -> Option<Self> {
        let mut town = Self::default();
        town.fit(pack);
        let content = Content::of(pack, &town)?;
        town.repair_fund = content.rules.repairs.fund;
        town.stock_stores(&content, Clock { seed, days: 0 });
        let routes = Routes::over(content.districts.len(), &content.roads, &town.roads);
        for days in 1..=SETTLING_DAYS {
            Morning::new(&mut town, &content, Clock { seed, days }).trade(&routes);
        }
        town.reported_prices = *town.prices.last()?;
        town.news.clear();
        town.holdings.short_days = 0;
        town.holdings.is_distant = content.payback.is_some_and(|it| it.starts_distant);
        Some(town)
    }

    /// Runs the night and the morning of `day`. A day that has already dawned changes nothing.
    pub fn dawn(&mut self, pack: Pack, seed: Seed, day: Day) -> Dawn {
        let Some(content) = Content::of(pack, self).filter(|_| day.0 > self.today) else {
            return Dawn::default();
        };
        let days_passed = day.0 - mem::replace(&mut self.today, day.0);
        self.news.clear();
        self.holdings.books.iter_mut().for_each(|book| book.at_dawn = Cents::ZERO);
        let mut morning = Morning::new(self, &content, Clock::on(seed, day.0));
        // Yesterday's work comes before the night's weather, so fresh damage is always seen.
        morning.repair();
        morning.move_people();
        morning.reopen();
        let reputation_cost = morning.weather(pack, days_passed);
        morning.trade(&Routes::over(content.districts.len(), &content.roads, &morning.town.roads));
        morning.pay_shares();
        morning.keep_reserve();
        let Morning { mut accounts, generator, .. } = morning;
        accounts.close(self);
        let payback = self.holdings.books.iter().map(|book| book.at_dawn).sum();
        let aided = [generator, self.tipoff(pack, seed).map(|(tool, _)| tool)];
        let is_felt = self.struck.is_some() || self.grid.short > 0 || aided != [None; 2];
        self.holdings.is_distant &= !is_felt;
        Dawn { strike: self.struck, reputation_cost, payback, aided, accounts }
    }
}

impl<'a> Morning<'a> {
    fn new(town: &'a mut Town, content: &'a Content, clock: Clock) -> Self {
        let (accounts, rules) = (Accounts::open(town), &content.rules);
        Self { town, content, rules, clock, accounts, generator: None }
    }

    fn trade(&mut self, routes: &Routes) {
        self.haul(routes);
        self.run_grid();
        self.make();
        self.consume(routes);
        let survey = self.town.survey(self.content, self.clock);
        self.buy(&survey, routes);
        self.post_prices(&survey, routes);
        self.report_prices(&survey, routes);
    }

    /// Puts goods in a district's store; what does not fit is lost.
    pub(super) fn store(&mut self, district: usize, good: Good, units: u32) {
        let stock = &mut self.town.districts[district].stock[good as usize];
        let kept = units.min(self.content.districts[district].store.saturating_sub(*stock).into());
        *stock += kept as u16;
        self.accounts[good.resource()].lost += units - kept;
    }

    /// Takes up to `units` from a district's store, and says how many it got.
    pub(super) fn take(&mut self, district: usize, good: Good, units: u32) -> u32 {
        let stock = &mut self.town.districts[district].stock[good as usize];
        let taken = units.min((*stock).into());
        *stock -= taken as u16;
        taken
    }

    pub(super) fn stock(&self, district: usize, good: Good) -> u32 {
        self.town.districts[district].stock[good as usize].into()
    }

    /// Adds a story to the news, which keeps the weightiest first and drops the lightest.
    pub(super) fn report(&mut self, story: News<Place>) {
        let news = &mut self.town.news;
        let position = news.partition_point(|other| other.rank() <= story.rank());
        if position < news.capacity() {
            news.truncate(news.capacity() - 1);
            // There is room: the list was just cut to one less than it holds.
            news.insert(position, story).ok();
        }
    }
}

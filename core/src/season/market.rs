//! Buying and selling tools, and what the player is worth.

use super::{Event, Game, Mode, Refusal};
use crate::money::Account;
use crate::ute::{self, Command, Goal, Market, Perk, Tool, Week};
use crate::{Cents, Day, Percent, ToolKey, limits};

impl<'p> Game<'p> {
    /// How tools are bought and sold, unless this game has none.
    pub fn market(&self) -> Option<&Market> {
        self.rules.market.as_ref().filter(|_| !matches!(self.state.start.mode, Mode::Practice(_)))
    }

    /// The rules of a one-week game, if this is one.
    pub fn week(&self) -> Option<&Week> {
        self.rules.week.as_ref().filter(|_| self.state.start.mode == Mode::Week)
    }

    /// What the season's money is for. Only a season has a goal.
    pub fn goal(&self) -> Option<Goal<'p>> {
        self.rules.pack.only().filter(|_| self.state.start.mode == Mode::Season)
    }

    /// The tools on offer.
    pub fn stock(&self) -> impl Iterator<Item = ToolKey> + Clone {
        self.state.tray.stock.iter().copied().filter(|&tool| self.rules.pack.has::<Tool>(tool))
    }

    /// Whether the market's stock changes on `day`.
    pub fn is_market_day(&self, day: Day) -> bool {
        let days = self.market().map(|it| self.week().map_or(&it.days, |week| &week.market_days));
        days.is_some_and(|days| days.contains(&((day.since(Day::FIRST) % 7) as u8 + 1)))
    }

    /// The next day on which the stock changes, unless the game ends first.
    pub fn next_market(&self) -> Option<Day> {
        let days = (1..=7).map(|ahead| Day(self.state.day.0.saturating_add(ahead)));
        days.take_while(|&day| self.last_day().is_none_or(|last| day <= last))
            .find(|&day| self.is_market_day(day))
    }

    /// How many tools the ute can carry.
    pub fn places(&self) -> usize {
        self.places_after(0)
    }

    /// What `tool` costs today. The price of steel moves it, but never below what it sells for.
    pub fn price_of(&self, tool: &Tool<'_>) -> Cents {
        let town = self.state.town.effects(self.rules.pack).hardware_price;
        let perks = self.perks.rate(&|it| if let Perk::Prices { by } = it { by.0 } else { 0 });
        self.list_price(tool).scaled(town).scaled(perks).to_the_dollar().max(self.resale_of(tool))
    }

    /// What `tool` sells for.
    pub fn resale_of(&self, tool: &Tool<'_>) -> Cents {
        let share = self.market().map_or(Percent::ZERO, |market| market.resale);
        self.list_price(tool).scaled(share).to_the_dollar()
    }

    /// The bank, and what the tools would sell for.
    pub fn worth(&self) -> Cents {
        let tools = self.tools().filter_map(|tool| self.rules.pack.get::<Tool>(tool));
        self.bank() + tools.map(|tool| self.resale_of(&tool)).sum()
    }

    /// Whether a tool has been bought in this game.
    pub fn has_bought(&self) -> bool {
        self.state.tray.has_bought
    }

    /// The tool that can have the board dealt again, unless that has been done today.
    pub fn redealer(&self) -> Option<ToolKey> {
        self.perks.giving(Perk::Redeal).filter(|_| !self.state.tray.is_redealt)
    }

    /// Whether the ute has room for `tool`, counting any places that it brings.
    pub fn has_room_for(&self, tool: &Tool<'_>) -> bool {
        self.tools().count() < self.places_after(places_from(tool))
    }

    fn places_after(&self, change: i32) -> usize {
        let Some(market) = self.market() else { return 0 };
        let perks =
            self.perks.total(&|it| if let Perk::Places { by } = it { by.into() } else { 0 });
        (i32::from(market.places) + perks + change).clamp(1, limits::PLACES as i32) as usize
    }

    fn list_price(&self, tool: &Tool<'_>) -> Cents {
        self.week().map_or(tool.price, |week| tool.price.scaled(week.tool_price))
    }

    /// Changes the stock, if this is a day for it.
    pub(super) fn open_market(&mut self) {
        let state = &self.state;
        if let Some(market) = self.market().filter(|_| self.is_market_day(state.day)) {
            self.state.tray.stock =
                market.deal(&self.rules, state.start, state.day, self.rank(), &state.tray);
        }
    }

    pub(super) fn trade(
        &mut self,
        command: Command,
        events: &mut dyn FnMut(Event),
    ) -> Result<(), Refusal<'p>> {
        let event = match command {
            Command::Buy(tool) => self.buy(tool)?,
            Command::Sell(tool) => self.sell(tool).map_err(Refusal::Ute)?,
            Command::Redeal => {
                let tool = self.redealer().ok_or(Refusal::Ute(ute::Refusal::NoRedeal))?;
                self.state.tray.is_redealt = true;
                self.draw_board();
                ute::Event::Aided { tool }
            }
        };
        self.note_tools_changed();
        events(Event::Ute(event));
        Ok(())
    }

    fn buy(&mut self, key: ToolKey) -> Result<ute::Event, Refusal<'p>> {
        let pack = self.rules.pack;
        let tool = pack.get::<Tool>(key).filter(|_| self.state.tray.stock.contains(&key));
        let tool = tool.ok_or(Refusal::Ute(ute::Refusal::NotInStock))?;
        let price = self.price_of(&tool);
        if !self.has_room_for(&tool) {
            return Err(Refusal::Ute(ute::Refusal::NoRoom));
        }
        if !self.can_afford(price) {
            return Err(Refusal::CannotAfford(price));
        }
        let tray = &mut self.state.tray;
        if tray.tools.is_full() {
            tray.tools.retain(|&tool| pack.has::<Tool>(tool));
        }
        tray.stock.retain(|&tool| tool != key);
        tray.tools.extend([key]);
        tray.has_bought = true;
        self.post(Account::Market, -price);
        Ok(ute::Event::Bought(key))
    }

    fn sell(&mut self, key: ToolKey) -> Result<ute::Event, ute::Refusal> {
        let tool = self.rules.pack.get::<Tool>(key);
        let tool = tool.filter(|_| self.state.tray.tools.contains(&key));
        let tool = tool.ok_or(ute::Refusal::NotCarried)?;
        let lost = places_from(&tool);
        if lost > 0 && self.tools().count() - 1 > self.places_after(-lost) {
            return Err(ute::Refusal::NoRoom);
        }
        self.state.tray.tools.retain(|&tool| tool != key);
        self.post(Account::Market, self.resale_of(&tool));
        Ok(ute::Event::Sold(key))
    }
}

fn places_from(tool: &Tool<'_>) -> i32 {
    tool.does.perks.iter().map(|it| if let Perk::Places { by } = *it { by.into() } else { 0 }).sum()
}

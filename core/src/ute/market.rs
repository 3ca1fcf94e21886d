//! The market that sells tools, and how a one-week game quickens it.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Tool, Tray};
use crate::board::Rank;
use crate::format::{Flaw, Pack, Record, Table};
use crate::season::{Rules, Start};
use crate::{Cents, Day, Key, Percent, Purpose, Rng, ToolKey, limits};

const DEAL: Purpose = Purpose::named("ute.market");

/// Days of the week, counted from 1, which is the first day of a game.
pub(super) type Days = Vec<u8, 7>;

/// How tools are bought and sold. A campaign without it has no tools.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Market {
    /// Tools that a ute carries.
    pub places: u8,
    /// Tools on offer.
    pub stock: u8,
    /// The days of each week on which the stock changes.
    pub days: Days,
    /// The share of its list price that a tool sells for.
    pub resale: Percent,
}

impl Record<'_> for Market {
    type Key = Key;
    const TABLE: Table = Table::new(12, "market");

    fn check(&self, _: Pack<'_>) -> Result<(), Flaw> {
        let is_within = |count: u8, limit| (1..=limit).contains(&usize::from(count));
        Flaw::unless(is_within(self.places, limits::PLACES), "places", "fit a ute")?;
        Flaw::unless(is_within(self.stock, limits::STOCK), "stock", "fit the stall")?;
        Flaw::unless(self.resale <= Percent::WHOLE, "resale", "be no more than the price")?;
        Flaw::unless(are_of_a_week(&self.days), "days", "be days of a week, in order")
    }
}

/// The rules of a one-week game. A campaign without it has none, and no daily.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Week {
    /// The bank on the first morning.
    pub opening_bank: Cents,
    /// The rent after the last night.
    pub rent: Cents,
    /// The standing that each card won earns.
    pub standing_per_win: u8,
    /// The days on which the market's stock changes.
    pub market_days: Days,
    /// The share of its list price that a tool is worth, since it has only days to pay back.
    pub tool_price: Percent,
}

impl Record<'_> for Week {
    type Key = Key;
    const TABLE: Table = Table::new(19, "week");

    fn check(&self, _: Pack<'_>) -> Result<(), Flaw> {
        Flaw::unless(self.standing_per_win > 0, "standing_per_win", "be at least 1")?;
        Flaw::unless(are_of_a_week(&self.market_days), "market_days", "be days of a week, in order")
    }
}

fn are_of_a_week(days: &[u8]) -> bool {
    days.iter().all(|day| (1..=7).contains(day)) && days.is_sorted_by(|a, b| a < b)
}

impl Market {
    /// The stock for `day`. It leaves out what the player has and what was on offer last, and its
    /// first tool is of the highest tier that they have reached.
    pub(crate) fn deal(
        &self,
        rules: &Rules<'_>,
        start: Start,
        day: Day,
        rank: Rank,
        tray: &Tray,
    ) -> Vec<ToolKey, { limits::STOCK }> {
        let ladder = &rules.ladder;
        let (mut newest, mut luckiest) = (None, Vec::<_, { limits::STOCK }>::new());
        for key in rules.pack.keys::<Tool>().filter(|key| !tray.tools.contains(key)) {
            let Some(tool) = rules.pack.get_wordless::<Tool>(key) else { continue };
            let least = ladder.ranks().find(|&it| tool.min_tier == Some(ladder.key(it)));
            let least = least.unwrap_or_default();
            if least > rank || tool.badges > start.options.badges {
                continue;
            }
            let luck = Rng::keyed(start.seed, DEAL, day, Key::from(key).0).bits();
            let is_fresh = !tray.stock.contains(&key);
            newest = newest.max(Some(((is_fresh, least, luck), key)));
            let runner = ((is_fresh, luck), key);
            let place = luckiest.partition_point(|&other| other > runner);
            if place < limits::STOCK {
                luckiest.truncate(limits::STOCK - 1);
                luckiest.insert(place, runner).ok();
            }
        }
        let first = newest.map(|(_, key)| key);
        let others = luckiest.into_iter().map(|(_, key)| key).filter(|&key| Some(key) != first);
        first.into_iter().chain(others).take(usize::from(self.stock).min(limits::STOCK)).collect()
    }
}

//! The town left to itself, day by day.

use callout_core::format::Pack;
use callout_core::town::{Resource, Town, View};
use callout_core::{Cents, Day, Seed};
use serde::Serialize;

/// One morning of a town with no player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Row {
    /// The day.
    pub day: Day,
    /// The price of a unit of each resource.
    pub prices: Prices,
    /// Structures that are damaged.
    pub damaged: usize,
    /// Loads on the road or at sea.
    pub shipments: usize,
    /// Districts in a brownout.
    pub brownouts: usize,
    /// The town's health, in per cent.
    #[serde(rename = "health_percent")]
    pub health: u16,
    /// The morning's headlines.
    pub news: Vec<String>,
}

/// The price of a unit of each resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "each is the resource of the same name")]
#[non_exhaustive]
pub struct Prices {
    pub energy: Cents,
    pub steel: Cents,
    pub food: Cents,
    pub luxury: Cents,
    pub high_tech: Cents,
    pub coal: Cents,
    pub gas: Cents,
    pub oil: Cents,
}

impl Row {
    /// The heading of each of [`cells`](Self::cells).
    pub const HEADINGS: [&str; 13] = [
        "day",
        "energy",
        "steel",
        "food",
        "luxury",
        "high-tech",
        "coal",
        "gas",
        "oil",
        "damaged",
        "shipments",
        "brownouts",
        "top story",
    ];

    /// The row as a readable table has it.
    pub fn cells(&self) -> Vec<String> {
        let Prices { energy, steel, food, luxury, high_tech, coal, gas, oil } = self.prices;
        let prices = [energy, steel, food, luxury, high_tech, coal, gas, oil];
        let mut cells = vec![self.day.to_string()];
        cells.extend(prices.map(|price| format!("{price:#}")));
        cells.extend([self.damaged, self.shipments, self.brownouts].map(|count| count.to_string()));
        cells.push(self.news.first().cloned().unwrap_or_default());
        cells
    }

    fn of(view: View) -> Self {
        let price = |resource| view.quote(resource).map_or(Cents::ZERO, |quote| quote.price);
        let [energy, steel, food, luxury, high_tech, coal, gas, oil] = Resource::ALL.map(price);
        Self {
            day: view.day(),
            prices: Prices { energy, steel, food, luxury, high_tech, coal, gas, oil },
            damaged: view.structures().filter(|it| it.hit_points < it.structure.hit_points).count(),
            shipments: view.shipments().count(),
            brownouts: view.districts().iter().filter(|district| district.is_dark).count(),
            health: view.health().0,
            news: view.news().map(|story| story.to_string()).collect(),
        }
    }
}

/// The first `days` mornings of a season in which nobody plays; none if the pack has no town.
pub fn run(pack: Pack<'_>, seed: Seed, days: u16) -> impl Iterator<Item = Row> {
    Town::found(pack, seed).into_iter().flat_map(move |mut town| {
        (1..=days).map(Day).map(move |day| {
            town.dawn(pack, seed, day);
            Row::of(town.view(pack, seed, day))
        })
    })
}

//! Does the town pay back? What each way of spending costs and returns, spent well and spent badly.

use std::fmt;

use callout_core::format::Pack;
use callout_core::town::{Command, Structure, Town, Venture, View};
use callout_core::{Cents, Day, Purpose, Rng, Seed};
use rayon::prelude::*;
use serde::Serialize;

use super::felt::SEASON_DAYS;
use super::investor::{Investor, whatever_is_on_offer};

/// What the measured players have to spare for the town, for each night that they have worked.
const SPARE_A_NIGHT: Cents = Cents::dollars(200);
const SITE: Purpose = Purpose::named("returns.site");

/// The mean season of two players who win every night, at sites dealt by the seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Returns {
    /// One who buys what is shown to pay.
    pub shrewd: Vec<Return>,
    /// One who mends, builds and hardens everything that they can.
    pub lavish: Vec<Return>,
}

/// One way of spending, in a mean season.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Return {
    /// Which way.
    pub venture: &'static str,
    /// What it cost.
    pub spent_cents: Cents,
    /// What it brought in.
    pub returned_cents: Cents,
}

impl Returns {
    /// Runs each player's town on the first `seeds` seeds. Both lists are empty if it keeps no books.
    pub fn measure(pack: Pack, seeds: u64) -> Self {
        let shrewd = |town: View, days_left, spare| Investor { town, days_left }.next(spare);
        let lavish = |town: View, _, spare| whatever_is_on_offer(town, spare);
        Self { shrewd: mean(pack, seeds, &shrewd), lavish: mean(pack, seeds, &lavish) }
    }
}

impl Return {
    /// What it brought in, less what it cost.
    pub fn gain(&self) -> Cents {
        self.returned_cents - self.spent_cents
    }
}

type Habit = dyn Fn(View, u16, Cents) -> Option<Command> + Sync;

fn mean(pack: Pack, seeds: u64, habit: &Habit) -> Vec<Return> {
    let towns: Vec<_> =
        (1..=seeds).into_par_iter().filter_map(|seed| season(pack, Seed(seed), habit)).collect();
    let mean = |venture| {
        let books = towns.iter().map(|town| town.view(pack, Seed(0), Day::FIRST).book(venture));
        let sums = books.fold([0, 0], |[spent, returned], book| {
            [spent + i64::from(book.spent.0), returned + i64::from(book.returned.0)]
        });
        let [spent_cents, returned_cents] =
            sums.map(|sum| Cents((sum / seeds.max(1) as i64) as i32));
        Return { venture: name(venture), spent_cents, returned_cents }
    };
    Venture::ALL.into_iter().map(mean).filter(|it| it.spent_cents > Cents::ZERO).collect()
}

fn season(pack: Pack, seed: Seed, habit: &Habit) -> Option<Town> {
    let sites: Vec<_> = pack.all::<Structure>().filter_map(|(_, it)| it.site).collect();
    let (mut town, mut spare) = (Town::found(pack, seed)?, Cents::ZERO);
    for day in (1..=SEASON_DAYS).map(Day) {
        spare += town.dawn(pack, seed, day).payback;
        let days_left = SEASON_DAYS - day.0;
        while let Some(command) = habit(town.view(pack, seed, day), days_left, spare) {
            let Ok(bought) = town.apply(pack, seed, day, command) else { break };
            spare += bought.proceeds - bought.cost;
        }
        let site = sites.get(Rng::keyed(seed, SITE, day, 0).below(sites.len() as u32) as usize);
        spare +=
            SPARE_A_NIGHT + site.map_or(Cents::ZERO, |&site| town.won_at(pack, site, &mut |_| {}));
    }
    Some(town)
}

fn name(venture: Venture) -> &'static str {
    match venture {
        Venture::Repairs => "repairs",
        Venture::Hardening => "hardening",
        Venture::Rockets => "rockets",
        Venture::Power => "power",
        Venture::Reserve => "reserve",
        Venture::Hardware => "hardware",
    }
}

impl fmt::Display for Returns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dollars = |amount: Cents| Cents::dollars(amount.0 / 100).to_string();
        for (habit, returns) in [("shrewdly", &self.shrewd), ("lavishly", &self.lavish)] {
            if !returns.is_empty() {
                let gain = dollars(returns.iter().map(Return::gain).sum());
                writeln!(f, "Spending on the town {habit} gains {gain} in a mean season:")?;
            }
            for Return { venture, spent_cents, returned_cents } in returns {
                let [spent, returned] = [*spent_cents, *returned_cents].map(dollars);
                writeln!(f, "  {venture:<12} {spent:>8} spent {returned:>8} returned")?;
            }
        }
        Ok(())
    }
}

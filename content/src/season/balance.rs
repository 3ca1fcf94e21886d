//! The balance report: how each bot fares over many seasons.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicUsize, Ordering};

use callout_core::board::Job;
use callout_core::format::{FormatError, Pack};
use callout_core::season::{Event, Game, Phase, Start};
use callout_core::story::SceneKey;
use callout_core::{Cents, Day, JobKey, Key, Seed, ToolKey, Wins};
use rayon::prelude::*;

use super::{Bot, Player};
use crate::Progress;

/// One season as a bot played it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// Whether it lasted the season.
    pub survived: bool,
    /// The key of its ending.
    pub ending: Option<Key>,
    /// The bank and the standing after each night.
    pub nights: Vec<(Cents, Wins)>,
    /// Nights won.
    pub won: u16,
    /// The first morning on which it had the top rank.
    pub top_rank_on: Option<Day>,
    /// Every job that its boards showed.
    pub shown: BTreeSet<JobKey>,
    /// Whether the town's state put one of those there.
    pub saw_surge: bool,
    /// The tools in the ute at the end.
    pub tools: Vec<ToolKey>,
    /// The bank at the end, and what those tools would sell for.
    pub worth: Cents,
    /// Every scene that played.
    pub scenes: BTreeSet<SceneKey>,
}

impl Run {
    /// Plays a season.
    pub fn play(pack: Pack<'_>, bot: Bot, start: Start) -> Result<Self, FormatError> {
        let (mut game, mut player) = (Game::new(pack, start)?, Player::new(bot));
        let (mut nights, mut shown, mut top_rank_on) = (Vec::new(), BTreeSet::new(), None);
        let mut scenes = BTreeSet::new();
        while let Some(command) = player.next(&game) {
            match game.phase() {
                Phase::Morning => {
                    shown.extend(game.board().iter().map(|pinned| pinned.job));
                    top_rank_on = top_rank_on.or(game.next_tier().is_none().then(|| game.day()));
                }
                Phase::Invoice => nights.push((game.bank(), game.standing())),
                _ => {}
            }
            let mut hear = |event| {
                if let Event::Replied { scene, .. } = event {
                    scenes.insert(scene);
                }
            };
            game.apply(command, &mut hear).ok();
        }
        let (finish, tally) = (game.finish(), game.tally());
        Ok(Self {
            survived: finish.as_ref().is_some_and(|finish| finish.survived),
            ending: finish.and_then(|finish| Some(finish.ending?.0)),
            saw_surge: shown
                .iter()
                .any(|&job| pack.get::<Job>(job).is_some_and(|job| job.town.is_some())),
            won: tally.rig_won + tally.door_won,
            tools: game.tools().collect(),
            worth: game.worth(),
            scenes,
            nights,
            top_rank_on,
            shown,
        })
    }

    /// The bank at the end.
    pub fn bank(&self) -> Cents {
        self.nights.last().map_or(Cents::ZERO, |&(bank, _)| bank)
    }
}

/// One bot's seasons on seeds 1, 2, 3 and so on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Balance {
    /// The bot.
    pub bot: Bot,
    /// Its seasons.
    pub runs: Vec<Run>,
}

impl Balance {
    /// Plays `seasons` seasons on every core. It gives nothing if `progress` cancels, or if `pack`
    /// is not a whole game.
    pub fn measure(
        pack: Pack<'_>,
        bot: Bot,
        seasons: u32,
        progress: &dyn Progress,
    ) -> Option<Self> {
        Self::measure_from(pack, bot, Start::new(Seed(1)), seasons, progress)
    }

    /// The same for games that begin as `start` does, but for its seed.
    pub fn measure_from(
        pack: Pack<'_>,
        bot: Bot,
        start: Start,
        seasons: u32,
        progress: &dyn Progress,
    ) -> Option<Self> {
        let done = AtomicUsize::new(0);
        let play = |seed: u32| {
            let mut start = start;
            start.seed = Seed(seed.into());
            let run = (!progress.is_cancelled()).then(|| Run::play(pack, bot, start))?;
            progress.report(done.fetch_add(1, Ordering::Relaxed) + 1, seasons as usize);
            run.ok()
        };
        Some(Self { bot, runs: (1..=seasons).into_par_iter().map(play).collect::<Option<_>>()? })
    }

    /// The fraction of seasons of which `holds` is true.
    pub fn share(&self, holds: impl Fn(&Run) -> bool) -> f64 {
        self.runs.iter().filter(|run| holds(run)).count() as f64 / self.runs.len().max(1) as f64
    }

    /// The fraction of seasons survived.
    pub fn survival(&self) -> f64 {
        self.share(|run| run.survived)
    }

    /// The fraction of nights won.
    pub fn win_rate(&self) -> f64 {
        let nights: usize = self.runs.iter().map(|run| run.nights.len()).sum();
        self.runs.iter().map(|run| f64::from(run.won)).sum::<f64>() / nights.max(1) as f64
    }

    /// The mean final bank.
    pub fn mean_bank(&self) -> Cents {
        self.mean_bank_of_best(self.runs.len())
    }

    /// The mean of the final bank and the resale of the tools.
    pub fn mean_worth(&self) -> Cents {
        let total: i64 = self.runs.iter().map(|run| i64::from(run.worth.0)).sum();
        Cents((total / self.runs.len().max(1) as i64) as i32)
    }

    /// How many seasons ended with each tool in the ute.
    pub fn tools(&self) -> BTreeMap<ToolKey, usize> {
        let mut counts = BTreeMap::new();
        for &tool in self.runs.iter().flat_map(|run| &run.tools) {
            *counts.entry(tool).or_default() += 1;
        }
        counts
    }

    /// The mean final bank of the richest tenth.
    pub fn best_tenth_bank(&self) -> Cents {
        self.mean_bank_of_best(self.runs.len().div_ceil(10))
    }

    /// The latest morning on which a season reached the top rank, if they all did.
    pub fn top_rank_by(&self) -> Option<Day> {
        self.runs.iter().try_fold(Day::FIRST, |latest, run| Some(latest.max(run.top_rank_on?)))
    }

    /// How many seasons had each ending.
    pub fn endings(&self) -> BTreeMap<Key, usize> {
        let mut counts = BTreeMap::new();
        self.runs
            .iter()
            .filter_map(|run| run.ending)
            .for_each(|ending| *counts.entry(ending).or_default() += 1);
        counts
    }

    fn mean_bank_of_best(&self, count: usize) -> Cents {
        let mut banks: Vec<_> = self.runs.iter().map(|run| i64::from(run.bank().0)).collect();
        banks.sort_unstable();
        Cents((banks.iter().rev().take(count).sum::<i64>() / count.max(1) as i64) as i32)
    }
}

//! Whether a condition holds.

use super::state::Stage;
use super::{Game, Rules};
use crate::money::Stars;
use crate::story::{Condition, Deed, Deeds, Fork};
use crate::town::Town;
use crate::{Cents, Day, JobKey, Wins};

/// All that a condition can ask about.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Situation<'a> {
    pub(crate) day: Day,
    pub(crate) deeds: &'a Deeds,
    pub(crate) town: Option<&'a Town>,
    game: Option<&'a Game<'a>>,
}

impl Game<'_> {
    /// Whether `condition` is true of the game so far.
    pub fn holds(&self, condition: Condition) -> bool {
        self.situation().holds(&self.rules, condition)
    }

    pub(super) fn allows(&self, when: &[Condition], unless: &[Condition]) -> bool {
        self.situation().allows(&self.rules, when, unless)
    }

    pub(super) fn situation(&self) -> Situation<'_> {
        let state = &self.state;
        Situation { day: state.day, deeds: &state.deeds, town: Some(&state.town), game: Some(self) }
    }
}

impl Situation<'_> {
    /// A day on which nothing has been done and the town needs nothing.
    pub(crate) fn plain(day: Day) -> Self {
        static NONE: Deeds = Deeds(heapless::Vec::new());
        Self { day, deeds: &NONE, town: None, game: None }
    }

    /// The spine's job for the day, down whichever fork a game has taken.
    pub(crate) fn scripted(&self, rules: &Rules<'_>) -> JobKey {
        let forks = rules.forks(self.day).filter(|_| self.game.is_some());
        let open = forks.filter(|fork| self.allows(rules, &fork.when, &fork.unless));
        open.min_by_key(|fork| fork.order).map_or(rules.scripted(self.day), |Fork { job, .. }| job)
    }

    pub(crate) fn allows(
        &self,
        rules: &Rules<'_>,
        when: &[Condition],
        unless: &[Condition],
    ) -> bool {
        when.iter().all(|&it| self.holds(rules, it))
            && !unless.iter().any(|&it| self.holds(rules, it))
    }

    pub(crate) fn holds(&self, rules: &Rules<'_>, condition: Condition) -> bool {
        let (game, state) = (self.game, self.game.map(|game| &game.state));
        let memory = state.map(|state| &state.memory);
        match condition {
            Condition::Won { job } => self.deeds.won_on(job).is_some(),
            Condition::Wrecked { site } => self.deeds.day_of(Deed::Wrecked(site)).is_some(),
            Condition::KeyNights { at_least } => {
                self.deeds.key_nights_won(rules.pack) >= usize::from(at_least)
            }
            Condition::Bank { at_least } => game.map_or(Cents::ZERO, Game::bank) >= at_least,
            Condition::Standing { at_least } => game.map_or(Wins::NONE, Game::standing) >= at_least,
            Condition::Reputation { at_least } => {
                game.map_or(Stars(0), Game::reputation) >= at_least
            }
            Condition::Town { is } => self.town.is_some_and(|town| town.holds(rules.pack, is)),
            Condition::Weekday { is } => rules.date(self.day).weekday() == is,
            Condition::Lots { at_least } => {
                let lots = game.and_then(|game| Some(game.goal()?.lots_for(game.worth())));
                lots.unwrap_or(0) >= usize::from(at_least)
            }
            Condition::Chose { scene, reply } => {
                memory.is_some_and(|memory| memory.has_chosen(scene, reply))
            }
            Condition::Counter { counter, at_least } => {
                memory.map_or(0, |memory| memory.counter(counter)) >= at_least
            }
            Condition::Garden { site, at_least } => {
                memory.and_then(|memory| memory.garden(site)).is_some_and(|it| it >= at_least)
            }
            Condition::Worked { site } => {
                state.is_some_and(|state| state.worked.iter().any(|night| night.0 == site))
            }
            Condition::Tonight { job } => game.and_then(Game::tonights_job) == Some(job),
            Condition::TonightWon => state.is_some_and(
                |state| matches!(state.stage, Stage::Invoice(_, settled) if settled.work.is_won()),
            ),
            Condition::Left { job } => game.is_some_and(|game| {
                game.tonights_job().is_some_and(|taken| taken != job)
                    && game.board().iter().any(|pinned| pinned.job == job)
            }),
            Condition::Carries { tool } => {
                state.is_some_and(|state| state.tray.tools.contains(&tool))
            }
        }
    }
}

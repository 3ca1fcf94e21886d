//! The one authority on a game in progress.

use super::night::Night;
use super::revisions::Part;
use super::state::{Stage, State};
use super::{Command, Event, Fit, Mode, Offer, Refusal, Revisions, Rules, Start};
use crate::Day;
use crate::board::Standing;
use crate::format::{FormatError, Pack};
use crate::money::Ledger;
use crate::town::Town;
use crate::ute::{Perks, UteKey};

/// A game in progress: commands go in, events come out, and views show where it stands.
#[derive(Clone)]
pub struct Game<'p> {
    pub(super) rules: Rules<'p>,
    pub(super) state: State,
    /// Present exactly while the stage is a night.
    pub(super) night: Option<Night<'p>>,
    pub(super) revisions: Revisions,
    pub(super) fit: Fit,
    /// Follows from the start.
    pub(super) ute: Option<UteKey>,
    /// Follows from the start and the tools.
    pub(super) perks: Perks,
}

impl core::fmt::Debug for Game<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Game").field("state", &self.state).finish_non_exhaustive()
    }
}

impl<'p> Game<'p> {
    /// Begins a game. It fails if `pack` lacks a part of the game, or something that `start` names.
    pub fn new(pack: Pack<'p>, start: Start) -> Result<Self, FormatError> {
        let rules = Rules::of(pack)?;
        start.check(pack)?;
        let week = rules.week.as_ref().filter(|_| start.mode == Mode::Week);
        let bank = week.map_or(rules.economy.opening_bank, |week| week.opening_bank);
        let state = State {
            start,
            day: Day::FIRST,
            stage: Stage::Morning,
            board: Default::default(),
            standing: Standing::at(start.standing),
            reputation: rules.economy.reputation.start,
            ledger: Ledger::opening_with(bank),
            corners_owed: 0,
            worked: Default::default(),
            record: Default::default(),
            deeds: Default::default(),
            town: Town::found(pack, start.seed).ok_or(FormatError::Malformed("it has no town"))?,
            is_rewound: false,
            tray: Default::default(),
            memory: Default::default(),
        };
        let mut game = Self::between_nights(rules, state);
        game.load_ute();
        while game.state.day < start.day {
            game.state.town.dawn(pack, start.seed, game.state.day);
            game.state.day = game.state.day.next();
        }
        game.dawn(&mut |_| {});
        if let Mode::Practice(job) = start.mode {
            let begun = game.begin_night(job, Offer::Private, &mut |_| {});
            begun.map_err(|_| FormatError::Malformed("it lacks the job to be practised"))?;
        }
        Ok(game)
    }

    pub(super) fn between_nights(rules: Rules<'p>, state: State) -> Self {
        Self {
            rules,
            state,
            night: None,
            revisions: Revisions::default(),
            fit: Fit::default(),
            ute: None,
            perks: Perks::default(),
        }
    }

    /// Carries out `command` and reports what happened, or refuses it and changes nothing.
    pub fn apply(
        &mut self,
        command: Command,
        events: &mut impl FnMut(Event),
    ) -> Result<(), Refusal<'p>> {
        self.dispatch(command, events)
    }

    /// Not generic, so that firmware holds one copy of the rules however many callers there are.
    fn dispatch(
        &mut self,
        command: Command,
        events: &mut dyn FnMut(Event),
    ) -> Result<(), Refusal<'p>> {
        match (command, &self.state.stage) {
            (Command::Tick | Command::Rig(_) | Command::Door(_), Stage::Night(_)) => {
                self.work(command, events)?;
                self.revisions.note(Part::Night);
            }
            (Command::Town(command), Stage::Morning) => self.spend(command, events)?,
            (Command::Ute(command), Stage::Morning) => self.trade(command, events)?,
            (Command::Take(job), Stage::Morning) => self.take(job, events)?,
            (Command::LeaveBoard, Stage::Morning) if self.has_spine() => {
                let scripted = self.state.board.first().ok_or(Refusal::NotOffered)?.job;
                self.begin_night(scripted, Offer::Private, events)?;
            }
            (Command::WalkUp(site), Stage::Morning) => {
                self.begin_night(
                    self.walk_up_job(site).ok_or(Refusal::NotOffered)?,
                    Offer::WalkUp,
                    events,
                )?;
            }
            (Command::WalkOff, &Stage::Night(tonight)) => self.walk_off(tonight, events)?,
            (Command::Continue, &Stage::Night(tonight)) => self.hand_in(tonight, events)?,
            (Command::Continue, Stage::Invoice(..)) => self.end_day(events),
            (Command::Reply { scene, reply }, _) => self.reply(scene, reply, events)?,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// Which parts have changed, and how often.
    pub fn revisions(&self) -> Revisions {
        self.revisions
    }
}

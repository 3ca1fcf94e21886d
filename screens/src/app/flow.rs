//! The flow of a game: commands to the core, events back to the screen, and on to the next one.
//!
//! Games and screens are large, so the functions that build them are kept out of line: inlined,
//! their stack frames would add up past what a handheld has.

use callout_core::board::Job;
use callout_core::season::{Command, Event, Game, Mode, Phase, Start};
use callout_core::{Cents, Day, JobKey, Seed};
use heapless::Vec;

use super::machine::TICK_QUARTER_MS;
use super::showing::{GameScreen, Showing};
use super::{App, Played, Request};
use crate::engine::motion::noise;

use crate::menu::Page;
use crate::screen::Context;
use crate::sound::Cue;
use crate::step::{Destination, Step};
use crate::title::Title;
use crate::words::notice as say;

/// More events than one command causes.
const EVENTS: usize = 24;
/// The clock's speed, in quarters, while the player hurries it: four times the usual.
const HURRY_QUARTERS: u32 = 16;
/// Later seeds are short enough to read out to a friend.
const SEEDS: u32 = 100_000_000;

/// Something for the screen to do.
type Turn<'t, 'p> = dyn FnMut(&mut GameScreen<'_, 'p>, &Game<'p>, &mut Context<'_, Step>) + 't;

impl<'p> App<'p> {
    /// Opens `game` at once, in place of any other.
    #[inline(never)]
    pub fn play(&mut self, game: Game<'p>) {
        (self.game, self.watching) = (Some(game), None);
        self.resume();
    }

    /// Does what Continue does. A night opens paused.
    pub fn resume(&mut self) {
        self.menu.close_all();
        self.record(None);
        let is_paperless =
            |game: &Game<'_>| game.phase() == Phase::Invoice && game.tonight().is_none();
        if self.game.as_ref().is_some_and(is_paperless) {
            self.apply(Command::Continue);
            self.mention(say::JOB_GONE);
        } else {
            self.show_phase();
        }
        if self.game.as_ref().is_some_and(|game| game.phase() == Phase::Night) {
            self.menu.open(Page::Pause);
        }
        self.settle();
    }

    /// Forgets the game and returns to the title.
    pub fn clear(&mut self) {
        (self.game, self.watching, self.game_changed) = (None, None, false);
        self.show_title();
    }

    #[inline(never)]
    pub(super) fn begin(&mut self, start: Start) {
        match Game::new(self.pack, start) {
            Ok(game) => (self.game, self.watching) = (Some(game), None),
            Err(error) => {
                return self.tell(say::unplayable(&error));
            }
        }
        self.menu.close_all();
        self.menu.seed = Seed((noise(start.seed.0 as u32, self.machine.time_ms) % SEEDS).into());
        self.record(None);
        if self.is_kept() {
            self.request(Request::NewSeason);
            self.profile.begin(start);
            self.profile_changed |= start.options.is_ranked;
            self.game_changed = true;
            self.keep();
        }
        self.show_phase();
    }

    /// Whether the game is the player's own season, and not practice or something watched.
    pub(super) fn is_kept(&self) -> bool {
        let is_season = |game: &Game<'_>| !matches!(game.start().mode, Mode::Practice(_));
        self.watching.is_none() && self.game.as_ref().is_some_and(is_season)
    }

    /// Tells a host that records of a command, or with none that a game has begun.
    fn record(&mut self, command: Option<Command>) {
        let played = match self.is_kept() {
            true => command.map_or(Played::Began, Played::Command),
            false => command.map_or(Played::PracticeBegan, Played::Practised),
        };
        if self.watching.is_none() && self.game.is_some() {
            // Only a host that does not record lets the queue fill.
            let _ = self.played.push_back(played);
        }
    }

    pub(super) fn pause(&mut self) {
        if self.menu.page().is_none() && self.showing.screen().is_some() && self.watching.is_none()
        {
            self.menu.open(Page::Pause);
            self.feedback.cue(Cue::Pause);
            self.feedback.redraw();
            self.keep();
        }
    }

    pub(super) fn show_title(&mut self) {
        self.keep();
        if self.game.is_some() && !self.is_kept() {
            (self.game, self.watching) = (None, None);
            self.request(Request::Reload);
        }
        let unfinished = self.game.as_ref().filter(|game| game.phase() != Phase::Over);
        let saved = unfinished.map(|game| (game.day(), Cents::dollars(game.bank().0 / 100)));
        if self.showing.screen().is_some() {
            self.effects.fade_in();
        }
        self.machine.idle_ms = 0;
        self.showing = Showing::Title(Title::new(self.pack, saved, self.host.can_quit));
        self.menu.close_all();
        self.feedback.redraw();
    }

    /// Opens the screen that the part of the day starts on.
    #[inline(never)]
    pub(super) fn show_phase(&mut self) {
        self.effects.fade_in();
        self.machine.owed_quarter_ms = 0;
        self.show(match self.game.as_ref().map(Game::phase) {
            Some(Phase::Morning) if self.watching.is_some() => Destination::FreshBoard,
            Some(Phase::Morning) if self.game.as_ref().is_some_and(has_paper) => Destination::Paper,
            Some(Phase::Morning) => Destination::Texts,
            Some(Phase::Night) if self.watching.is_none() => Destination::Scene,
            Some(Phase::Night | Phase::Debrief) => Destination::Night,
            Some(Phase::Invoice) => Destination::Invoice,
            Some(Phase::Over) => Destination::End,
            None => Destination::Title,
        });
        // It may be of another day, language, layout or game.
        self.parked_map = None;
    }

    #[inline(never)]
    pub(super) fn show(&mut self, destination: Destination) {
        let Some(game) = &self.game else { return self.show_title() };
        let (layout, words) = (self.machine.layout, self.machine.words);
        let opened = match self.parked_map.take_if(|_| destination == Destination::Town) {
            Some(map) if matches!(self.showing, Showing::JobSheet(_)) => Some(Showing::Town(map)),
            Some(map) => Some(Showing::map(map.into_screen().reopened(game, words))),
            None => Showing::open(destination, game, layout, words),
        };
        match opened {
            Some(showing) => {
                if let Showing::Town(map) = core::mem::replace(&mut self.showing, showing) {
                    self.parked_map = Some(map);
                }
            }
            None if matches!(destination, Destination::WalkUp(_)) => {
                self.mention(say::NO_WORK);
            }
            None => return self.show_title(),
        }
        if let Showing::JobSheet(sheet) = &self.showing {
            self.profile.see(self.current_key(sheet.job()));
            self.profile_changed = true;
        }
        if matches!(
            destination,
            Destination::Texts
                | Destination::Scene
                | Destination::Night
                | Destination::Market
                | Destination::Ute
                | Destination::FreshBoard
                | Destination::Town
        ) {
            self.effects.fade_in();
        }
        self.feedback.redraw();
    }

    /// Lets the screen and the night's clock run on.
    pub(super) fn run(&mut self, elapsed_ms: u32) {
        let (Some(screen), Some(game)) = (self.showing.screen(), &self.game) else {
            return self.idle(elapsed_ms);
        };
        self.machine.time_ms = self.machine.time_ms.wrapping_add(elapsed_ms);
        if let Some(watching) = &mut self.watching {
            self.machine.owed_quarter_ms += watching.advance(elapsed_ms, game);
        } else if game.is_timed()
            && !screen.holds_clock(game, &self.machine.frame(&self.profile, Some(game)))
        {
            let speed = self.profile.settings.speed.quarters();
            let quarters = if screen.hurries_clock() { HURRY_QUARTERS } else { speed };
            self.machine.owed_quarter_ms += elapsed_ms * quarters;
            while self.machine.owed_quarter_ms >= TICK_QUARTER_MS {
                self.machine.owed_quarter_ms -= TICK_QUARTER_MS;
                if self.game.as_ref().is_some_and(Game::is_timed) {
                    self.apply(Command::Tick);
                }
            }
        }
        self.with_screen(&mut |screen, game, cx| screen.advance(elapsed_ms, game, cx));
    }

    fn idle(&mut self, elapsed_ms: u32) {
        /// The title's drift is slow, so twenty pictures a second are plenty.
        const STEP_MS: u32 = 50;
        if !self.host.on_battery {
            self.feedback.redraw |= self.machine.time_ms % STEP_MS + elapsed_ms >= STEP_MS;
            self.machine.time_ms = self.machine.time_ms.wrapping_add(elapsed_ms);
            let was_idle = self.machine.is_idle();
            self.machine.idle_ms = self.machine.idle_ms.saturating_add(elapsed_ms);
            if self.machine.is_idle() && !was_idle {
                self.request(Request::Demo);
            }
        }
    }

    /// Gives the screen a turn, and then takes the steps that it asked for.
    pub(super) fn with_screen(&mut self, turn: &mut Turn<'_, 'p>) {
        let (Some(screen), Some(game)) = (self.showing.screen_mut(), &self.game) else { return };
        let mut cx =
            Context::new(self.machine.frame(&self.profile, Some(game)), &mut self.feedback);
        turn(screen, game, &mut cx);
        let steps = cx.into_commands();
        // What is being watched takes no help from the screen.
        if self.watching.is_some() {
            return;
        }
        for step in steps {
            match step {
                Step::Open(destination) => self.show(destination),
                Step::Play(command) if self.apply(command) => {}
                Step::Play(_) => break,
            }
        }
    }

    /// Returns whether the core accepted `command`.
    #[inline(never)]
    pub(super) fn apply(&mut self, command: Command) -> bool {
        let Some(game) = &mut self.game else { return false };
        let mut events = Vec::<Event, EVENTS>::new();
        let verdict = game.apply(command, &mut |event| {
            let heard = events.push(event);
            debug_assert!(heard.is_ok(), "more than {EVENTS} events from {command:?}");
        });
        if let Err(refusal) = verdict {
            self.feedback.cue(Cue::Refuse);
            self.feedback.toast(self.machine.words.show(refusal));
            return false;
        }
        self.game_changed = true;
        self.feedback.redraw |= command != Command::Tick || !events.is_empty();
        self.record(Some(command));
        events.into_iter().for_each(|event| self.hear(event));
        true
    }

    fn hear(&mut self, event: Event) {
        self.note(event);
        if !matches!(
            event,
            Event::Dawn(_) | Event::NightBegan(_) | Event::Invoiced | Event::Finished
        ) {
            // Switching off at the debrief must not undo the night.
            if matches!(event, Event::NightEnded { .. }) {
                self.award_medals();
                self.keep();
            }
            // A reply stands once it is given. At a door, a save would hold up the queue.
            if matches!(event, Event::Replied { .. })
                && self.game.as_ref().is_some_and(|it| !it.is_timed())
            {
                self.keep();
            }
            return self.with_screen(&mut |screen, game, cx| screen.hear(event, game, cx));
        }
        self.keep();
        self.show_phase();
    }

    /// A season on an earlier edition may know a job by a key that the records no longer use.
    fn current_key(&self, job: JobKey) -> JobKey {
        self.pack.current::<Job>(job).unwrap_or(job)
    }

    /// Practice earns medals too, and what is only watched does not.
    #[inline(never)]
    fn award_medals(&mut self) {
        let medals = core::mem::take(&mut self.feedback.medals);
        if let Some(game) = self.game.as_ref().filter(|_| self.watching.is_none())
            && let Some(night) = game.rig()
            && let Some(job) = game.tonights_job()
        {
            self.profile.award(self.current_key(job), night.form(), medals);
            self.profile_changed = true;
        }
    }
}

/// Whether the morning opens on the newspaper.
fn has_paper(game: &Game<'_>) -> bool {
    let town = game.town();
    game.day() > Day::FIRST && game.has_spine() && !town.is_distant() && town.has_big_news()
}

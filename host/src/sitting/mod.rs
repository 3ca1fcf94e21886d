//! One sitting at the game: the app, and all that it asks of its host.

mod adopting;
mod campaigns;
mod entries;
mod handover;
mod menus;
mod opening;
mod recorder;
mod saving;
mod sharing;
mod show;
mod slots;

use std::collections::VecDeque;
use std::fmt::Display;
use std::time::SystemTime;

use callout_core::Seed;
use callout_core::season::{CampaignId, Game};
use callout_screens::internal::Played;
use callout_screens::internal::engine::words::Say;
use callout_screens::sound::Synth;
use callout_screens::{App, Input, Layout, Request};

pub use self::entries::entries_with;
pub use self::handover::Handover;
use self::menus::Menu;
pub use self::opening::Opening;
use self::recorder::Recorder;
use self::saving::Saving;
use self::sharing::Judged;
pub use self::show::Show;
use crate::preferences::Preferences;
use crate::store::{Background, Save, Store};
use crate::{Content, Errand, Keys, Library, today};

/// The game with its slots, mornings, replays, campaigns and shared runs.
///
/// A frontend passes on input and time, draws [`app`](Self::app), and then sees to
/// [`take_errand`](Self::take_errand) and [`take_next`](Self::take_next).
pub struct Sitting<'p> {
    library: Library,
    app: App<'p>,
    content: &'p Content,
    /// What its seasons are filed under.
    campaign: CampaignId,
    /// The content that the command line named.
    named: Option<Content>,
    /// The content to go on with, and a save that is waiting for it.
    next: Option<Content>,
    arriving: Option<Save>,
    seed: Seed,
    store: Background,
    preferences: Preferences,
    saving: Saving,
    /// Follows the season being played, once there is one.
    recorder: Option<Recorder<'p>>,
    /// The save that the season was loaded from, until the player does anything to it. Edited
    /// content may have changed what was loaded, and the edit may yet be undone.
    untouched: Option<Save>,
    /// The rest of the replay being watched.
    show: Option<show::Commands<'p>>,
    menu: Option<Menu>,
    /// Follows a practice night, which no slot holds.
    practice: Option<Recorder<'p>>,
    /// A run whose page is to open once the player is back at the title.
    waiting_run: Option<Judged>,
    errands: VecDeque<Errand>,
    today: Option<Seed>,
    is_content_broken: bool,
    is_over: bool,
}

impl<'p> Sitting<'p> {
    /// Opens the data folder of `library`. The first new season will use `seed`.
    pub fn start(
        content: &'p Content,
        layout: Layout,
        seed: Seed,
        library: Library,
        opening: Opening<'p>,
    ) -> Self {
        let store = Background::start(Store::new(library.clone()));
        let mut sitting = Self::new(content, layout, seed, library, store);
        sitting.named = content.path().map(|_| content.clone());
        sitting.open(opening);
        sitting.serve();
        sitting
    }

    fn new(
        content: &'p Content,
        layout: Layout,
        seed: Seed,
        library: Library,
        store: Background,
    ) -> Self {
        Self {
            app: App::new(content.pack(), layout, seed, library.frontend.host()),
            library,
            content,
            campaign: content.id(),
            named: None,
            next: None,
            arriving: None,
            untouched: None,
            seed,
            store,
            preferences: Preferences::default(),
            saving: Saving::default(),
            recorder: None,
            show: None,
            menu: None,
            practice: None,
            waiting_run: None,
            errands: VecDeque::new(),
            today: None,
            is_content_broken: false,
            is_over: false,
        }
    }

    /// The game, to be drawn.
    pub fn app(&self) -> &App<'p> {
        &self.app
    }

    /// The game, for notices and the like. Input and time go through the sitting.
    pub fn app_mut(&mut self) -> &mut App<'p> {
        &mut self.app
    }

    /// The content being played.
    pub fn content(&self) -> &'p Content {
        self.content
    }

    /// The next thing for the frontend to do.
    pub fn take_errand(&mut self) -> Option<Errand> {
        self.errands.pop_front()
    }

    /// Whether a replay or a demonstration is on.
    pub fn is_watching(&self) -> bool {
        self.show.is_some()
    }

    /// Whether the player's own game is on the screen.
    pub fn is_playing(&self) -> bool {
        !self.is_watching() && !self.app.is_at_title()
    }

    /// Whether something will come of waiting, even if the picture stands still.
    pub fn is_running(&self) -> bool {
        let is_timed = self.is_playing() && self.app.game().is_some_and(Game::is_timed);
        self.next.is_some() || (!self.app.is_paused() && (is_timed || self.is_watching()))
    }

    /// Whether the player has left.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Whether the player wants the whole screen, for a frontend that can remember that.
    pub fn is_fullscreen(&self) -> bool {
        self.preferences.fullscreen
    }

    /// Changes that.
    pub fn toggle_fullscreen(&mut self) {
        self.change_preferences(|preferences| preferences.fullscreen ^= true);
    }

    /// The key for each button.
    pub fn keys(&self) -> &Keys {
        &self.preferences.keys
    }

    /// Changes those.
    pub fn set_keys(&mut self, keys: Keys) {
        self.change_preferences(|preferences| preferences.keys = keys);
    }

    /// Takes one act of the player's. Losing the focus saves.
    pub fn input(&mut self, input: Input) {
        self.app.input(input);
        self.serve();
        if input == Input::FocusLost {
            self.keep();
            self.save();
        }
    }

    /// Sets the date, which gives the daily seed.
    pub fn tell_time(&mut self, now: SystemTime) {
        self.today = today::date_of(now).map(Seed::daily);
        self.app.set_today(self.today);
    }

    /// Lets time pass.
    pub fn advance(&mut self, elapsed_ms: u32) {
        self.app.advance(elapsed_ms);
        while self.app.wants_command() {
            self.app.feed(self.show.as_mut().and_then(Iterator::next));
        }
        self.serve();
        self.keep_saving(elapsed_ms);
    }

    /// Tells the synthesiser what is to be heard, and says whether a cue has begun.
    pub fn sound(&mut self, synth: &mut Synth) -> bool {
        synth.set_volumes(self.app.volumes());
        synth.set_ambience(self.app.ambience());
        std::iter::from_fn(|| self.app.take_cue()).map(|cue| synth.play(cue)).count() > 0
    }

    /// Does all that the app has asked for.
    fn serve(&mut self) {
        self.record();
        while let Some(request) = self.app.take_request() {
            match request {
                Request::Save => self.save(),
                Request::SaveProfile => self.save_profile(),
                Request::Reload => self.reload(),
                Request::Demo => self.demonstrate(),
                Request::Quit => self.quit(),
                Request::Entry(index) => self.choose_entry(index),
                Request::Picked(row) => self.pick(row),
                Request::ListClosed => self.menu = None,
                Request::NewSeason => self.untouched = None,
                _ => {}
            }
            self.record();
        }
        self.show_waiting_run();
        self.describe_campaign();
        self.describe_run();
    }

    /// Has the app hand over what it was keeping for a quieter moment.
    fn keep(&mut self) {
        self.app.keep();
        self.serve();
    }

    fn record(&mut self) {
        while let Some(played) = self.app.take_played() {
            // The app reports only what the player plays.
            self.show = None;
            match (played, &mut self.recorder) {
                (Played::Command(command), Some(recorder)) => {
                    recorder.note(command);
                    let run = recorder.run();
                    self.touch();
                    self.keep_own(run);
                }
                (Played::PracticeBegan, _) => self.begin_practice(),
                (Played::Practised(command), _) => self.note_practice(command),
                _ => self.follow_game(),
            }
        }
    }

    /// `text` in the player's language.
    pub fn text(&self, text: impl Say) -> String {
        self.app.words().show(text).to_string()
    }

    /// Tells the player, and the frontend, which may have room for all of it.
    pub fn report(&mut self, upshot: impl Say, error: &dyn Display) {
        let upshot = self.text(upshot);
        self.library.frontend.warn(&format!("{upshot} {error}"));
        // The folder is the same every time, and can be long enough to crowd out the cause.
        let folder = self.library.folder.join("").display().to_string();
        let cause = error.to_string();
        self.app
            .notify(format_args!("{upshot}\n{}", cause.strip_prefix(&folder).unwrap_or(&cause)));
    }
}

//! One sitting at the game: the app, and all that it asks of the desktop. Nothing here needs a
//! window, so the tests play it directly.

mod campaigns;
mod entries;
mod handover;
mod keyboard;
mod menus;
mod opening;
mod recorder;
mod saving;
mod show;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::SystemTime;

use callout_content::Error;
use callout_core::Seed;
use callout_core::season::CampaignId;
use callout_screens::internal::Played;
use callout_screens::sound::Synth;
use callout_screens::{App, Host, Input, Layout, Request};

use self::entries::Entry;
use self::menus::Menu;
pub(crate) use self::opening::{Opening, kind_of_file};
use self::recorder::Recorder;
use self::saving::Saving;
use crate::content::Content;
use crate::preferences::Preferences;
use crate::store::{Background, Save, Store};
use crate::{terminal, today};
use callout_screens::internal::engine::words::Say;

pub(crate) struct Session<'p> {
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
    on_gamepad: bool,
    is_content_broken: bool,
    is_over: bool,
}

impl<'p> Session<'p> {
    pub(crate) fn start(
        content: &'p Content,
        layout: Layout,
        seed: Seed,
        store: Store,
        opening: Opening<'p>,
    ) -> Self {
        let mut session = Self::new(content, layout, seed, Background::start(store));
        session.named = content.path().map(|_| content.clone());
        session.open(opening);
        session.serve();
        session
    }

    fn new(content: &'p Content, layout: Layout, seed: Seed, store: Background) -> Self {
        let host = Host::DESKTOP.with_entries(&Entry::DESCRIPTIONS);
        Self {
            app: App::new(content.pack(), layout, seed, host),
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
            on_gamepad: false,
            is_content_broken: false,
            is_over: false,
        }
    }

    pub(crate) fn app(&self) -> &App<'p> {
        &self.app
    }

    pub(crate) fn take_redraw(&mut self) -> bool {
        self.app.take_redraw()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_over
    }

    pub(crate) fn is_fullscreen(&self) -> bool {
        self.preferences.fullscreen
    }

    pub(crate) fn toggle_fullscreen(&mut self) {
        self.change_preferences(|preferences| preferences.fullscreen ^= true);
    }

    pub(crate) fn input(&mut self, input: Input) {
        if matches!(input, Input::Press(_) | Input::Click(_)) {
            self.stop_waiting_for_key();
        }
        self.app.input(input);
        self.serve();
        if input == Input::FocusLost {
            self.keep();
            self.save();
        }
    }

    pub(crate) fn tell_time(&mut self, now: SystemTime) {
        self.app.set_today(today::date_of(now).map(Seed::daily));
    }

    pub(crate) fn advance(&mut self, elapsed_ms: u32) {
        self.app.advance(elapsed_ms);
        while self.app.wants_command() {
            self.app.feed(self.show.as_mut().and_then(Iterator::next));
        }
        self.serve();
        self.keep_saving(elapsed_ms);
    }

    /// Tells the synthesiser what is to be heard.
    pub(crate) fn sound(&mut self, synth: &mut Synth) {
        synth.set_volumes(self.app.volumes());
        synth.set_ambience(self.app.ambience());
        while let Some(cue) = self.app.take_cue() {
            synth.play(cue);
        }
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
        self.describe_campaign();
    }

    /// Has the app hand over what it was keeping for a quieter moment.
    fn keep(&mut self) {
        self.app.keep();
        self.serve();
    }

    fn data_folder(&self) -> PathBuf {
        self.store.ask(|store| store.folder().to_owned())
    }

    fn record(&mut self) {
        while let Some(played) = self.app.take_played() {
            match (played, &mut self.recorder) {
                (Played::Command(command), Some(recorder)) => {
                    recorder.note(command);
                    self.touch();
                }
                _ => self.follow_game(),
            }
        }
    }

    /// `text` in the player's language.
    fn text(&self, text: impl Say) -> String {
        self.app.words().show(text).to_string()
    }

    /// Tells the player, and the terminal, which has room for all of it.
    fn report(&mut self, upshot: impl Say, error: &Error) {
        let upshot = self.text(upshot);
        terminal::warning(format_args!("{upshot} {error}"));
        // The folder is the same every time, and can be long enough to crowd out the cause.
        let folder = self.data_folder().join("").display().to_string();
        let cause = error.to_string();
        self.app
            .notify(format_args!("{upshot}\n{}", cause.strip_prefix(&folder).unwrap_or(&cause)));
    }
}

//! The whole game behind one type: inputs and time go in; pictures, sounds and requests come out.

mod effects;
mod flow;
mod host;
mod parts;
mod preview;
mod repeat;
mod routing;
mod seat;
mod showing;
mod storage;
mod watching;

use core::fmt::Display;

use callout_core::format::Pack;
use callout_core::season::{Command, Game};
use callout_core::{Percent, Seed};
use heapless::{Deque, String};

use effects::Effects;
pub use host::{Host, HostEntry, Place, Request};
use parts::Staged;
pub use preview::Preview;
use seat::Seat;
use showing::Showing;
use watching::Watching;

use crate::gfx::Canvas;
use crate::input::{Button, Input};
use crate::layout::Layout;
use crate::menu::{self, Menu, Page, World};
use crate::message::draw_note;
use crate::palette::{Mood, Palette};
use crate::profile::Profile;
use crate::scene::Feedback;
use crate::sound::{Ambience, Cue, Volumes, Weather};
use crate::text::format;
use crate::title::{self, Title};
use crate::town::TownScene;
use crate::ui::{Controls, Focus};

/// A longer gap between frames counts as this much, so that a stall costs the player nothing.
const LONGEST_FRAME_MS: u32 = 250;
const NOTICE_BYTES: usize = 300;

/// What the game has accepted, for a host that records it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Played {
    /// A game has been started or resumed: record from its present state.
    Began,
    /// It accepted this command.
    Command(Command),
}

/// Callout, from title to end card.
///
/// A host passes on [`input`](Self::input), calls [`advance`](Self::advance) once a frame, draws
/// when [`take_redraw`](Self::take_redraw) says so, and drains the cues and requests.
pub struct App<'p> {
    pack: Pack<'p>,
    host: Host,
    profile: Profile,
    /// The only game in memory: the one on the screen, or the one that Continue would resume.
    game: Option<Game<'p>>,
    showing: Showing<'p>,
    /// The map as it was left for a walk-up's job sheet.
    parked_map: Option<Staged<TownScene>>,
    watching: Option<Watching>,
    menu: Menu,
    notice: Option<String<NOTICE_BYTES>>,
    seat: Seat,
    feedback: Feedback,
    effects: Effects,
    requests: Deque<Request, 8>,
    played: Deque<Played, 32>,
    /// Whether the game and the profile hold anything that the host has not been asked to keep.
    game_changed: bool,
    profile_changed: bool,
}

impl<'p> App<'p> {
    /// Opens at the title, for a new player. The first new season will use `seed`.
    pub fn new(pack: Pack<'p>, layout: Layout, seed: Seed, host: Host) -> Self {
        Self {
            pack,
            host,
            profile: Profile::default(),
            game: None,
            showing: Showing::Title(Title::new(None, host.can_quit)),
            parked_map: None,
            watching: None,
            menu: Menu::new(seed),
            notice: None,
            seat: Seat::new(layout),
            feedback: Feedback { redraw: true, ..Feedback::default() },
            effects: Effects::new(),
            requests: Deque::new(),
            played: Deque::new(),
            game_changed: false,
            profile_changed: false,
        }
    }

    /// Takes one act of the player's.
    pub fn input(&mut self, input: Input) {
        let input = self.seat.follow(input);
        self.feedback.redraw |= !matches!(input, Input::Point(_));
        self.route(input);
        self.settle();
    }

    /// Lets time pass: for animation, and for a night's clock.
    pub fn advance(&mut self, elapsed_ms: u32) {
        let elapsed_ms = elapsed_ms.min(LONGEST_FRAME_MS);
        if let Some(repeat) = self.seat.repeat.advance(elapsed_ms) {
            self.input(repeat);
        }
        self.effects.advance(elapsed_ms, &mut self.feedback);
        self.menu.advance(elapsed_ms, &mut self.feedback);
        if !self.is_paused() {
            self.run(elapsed_ms);
        }
        self.settle();
    }

    /// Whether the picture or the palette has changed since this was last asked.
    pub fn take_redraw(&mut self) -> bool {
        core::mem::take(&mut self.feedback.redraw)
    }

    /// Draws every pixel of the band that `canvas` holds.
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let frame = self.seat.frame(&self.profile, self.game.as_ref());
        self.effects.shaken(canvas, frame.layout, &|canvas| match (&self.showing, &self.game) {
            (Showing::Title(_), _) if self.is_paused() => title::draw_backdrop(canvas, &frame),
            (Showing::Title(title), _) => title.draw(canvas, &frame),
            (showing, game) => {
                if let Some((screen, game)) = showing.screen().zip(game.as_ref()) {
                    screen.draw(canvas, game, &frame);
                }
            }
        });
        if let Some(watching) = &self.watching {
            watching.draw(canvas, &frame);
        }
        if let Some(notice) = &self.notice {
            menu::dim(canvas, &frame);
            draw_note(canvas, frame.layout.stage(), "", notice);
            notice_controls(frame.layout).draw_hints(canvas, Focus::default(), &frame);
        } else {
            self.menu.draw(canvas, self.world(), &frame);
        }
        if self.is_paused() || self.showing.screen().is_none() {
            self.seat.draw_battery(canvas);
        }
        self.effects.draw_toast(canvas, frame.layout);
    }

    /// What each pixel's index looks like just now.
    pub fn palette(&self) -> &Palette {
        self.effects.palette()
    }

    /// The next sound to play.
    pub fn take_cue(&mut self) -> Option<Cue> {
        self.feedback.cues.pop_front()
    }

    /// What should be playing underneath.
    pub fn ambience(&self) -> Ambience {
        match self.showing.screen().zip(self.game.as_ref()) {
            // The tune plays on the settings page, so that its volume can be set by ear.
            _ if self.menu.page() == Some(Page::Settings) => Ambience::Morning,
            Some(_) if self.is_paused() => Ambience::Silence,
            Some((screen, game)) => screen.ambience(game),
            None => Ambience::Outdoors(Weather { wind: 25, rain: 10, hail: 0 }),
        }
    }

    /// How loud the player wants it.
    pub fn volumes(&self) -> Volumes {
        Volumes { music: self.profile.settings.music, effects: self.profile.settings.effects }
    }

    /// The next thing for the host to do.
    pub fn take_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    /// The next thing to record. A host that records drains this after every input and advance.
    pub fn take_played(&mut self) -> Option<Played> {
        self.played.pop_front()
    }

    /// The game being played, or the one that Continue would resume.
    pub fn game(&self) -> Option<&Game<'p>> {
        self.game.as_ref()
    }

    /// The player's settings, lessons and scores.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Whether a menu or a notice is holding the game still.
    pub fn is_paused(&self) -> bool {
        self.notice.is_some() || self.menu.page().is_some()
    }

    /// The size of screen being drawn for.
    pub fn layout(&self) -> Layout {
        self.seat.layout
    }

    /// Changes the size of screen, which reopens the present part of the day.
    pub fn set_layout(&mut self, layout: Layout) {
        if core::mem::replace(&mut self.seat.layout, layout) != layout
            && self.showing.screen().is_some()
        {
            self.show_phase();
        }
        self.feedback.redraw();
    }

    /// Shows a note until the player dismisses it. A night waits for them.
    pub fn notify(&mut self, text: impl Display) {
        self.notice = Some(format(&text as &dyn Display));
        self.feedback.cue(Cue::Paper);
        self.feedback.redraw();
        self.settle();
    }

    /// Takes the note down.
    pub fn dismiss(&mut self) {
        self.notice = None;
        self.feedback.redraw();
        self.settle();
    }

    /// Whether a note is up.
    pub fn has_notice(&self) -> bool {
        self.notice.is_some()
    }

    /// Shows a line at the top of the screen for a few seconds.
    pub fn toast(&mut self, text: impl Display) {
        self.feedback.toast(text);
        self.settle();
    }

    /// Sets the charge shown on the title and in the menus.
    pub fn set_battery(&mut self, charge: Option<Percent>) {
        let changed = self.seat.set_battery(charge);
        self.feedback.redraw |= changed && (self.is_paused() || self.showing.screen().is_none());
    }

    /// Names the keys in hints, in the order of [`Button::ALL`]. Without names, hints show a gamepad.
    pub fn set_key_names(&mut self, names: Option<[&str; Button::ALL.len()]>) {
        let names = names.map(|names| names.map(format));
        self.feedback.redraw |= self.seat.keys != names;
        self.seat.keys = names;
    }

    /// Shows one of the first 16 of [`Host::entries`] as a switch that is on or off.
    pub fn set_switch(&mut self, entry: usize, on: bool) {
        if let Some(switch) = self.menu.switches.get_mut(entry) {
            self.feedback.redraw |= switch.replace(on) != Some(on);
        }
    }

    /// Opens a page of the host's own rows, each a label and a detail, or refreshes the one that
    /// is open. Up to 32 are shown. It stays open after [`Request::Picked`].
    pub fn show_list(
        &mut self,
        title: &str,
        rows: impl IntoIterator<Item = (impl Display, impl Display)>,
    ) {
        if self.menu.list.title != title {
            self.close_list();
        }
        self.menu.list.fill(title, rows.into_iter());
        self.menu.open(Page::HostList);
        self.feedback.redraw();
    }

    /// Closes the host's page.
    pub fn close_list(&mut self) {
        self.menu.close(Page::HostList);
        self.feedback.redraw();
    }

    fn world(&self) -> World<'_, 'p> {
        World {
            pack: self.pack,
            host: &self.host,
            profile: &self.profile,
            game: self.game.as_ref(),
        }
    }

    fn request(&mut self, request: Request) {
        if !self.requests.iter().any(|&waiting| waiting == request) {
            // Only a host that never looks lets the queue fill.
            let _ = self.requests.push_back(request);
        }
    }

    /// Acts on what the screens have asked for, and relights the picture.
    fn settle(&mut self) {
        if core::mem::take(&mut self.feedback.pause) {
            self.pause();
        }
        let lessons = self.profile.lessons.with(core::mem::take(&mut self.feedback.learnt));
        if self.watching.is_none() && lessons != self.profile.lessons {
            (self.profile.lessons, self.profile_changed) = (lessons, true);
        }
        let lit = self.showing.screen().zip(self.game.as_ref()).filter(|_| !self.is_paused());
        let mood = lit.map_or_else(Mood::default, |(screen, game)| screen.mood(game));
        self.effects.settle(mood, self.profile.settings, &mut self.feedback);
    }
}

fn notice_controls(layout: Layout) -> Controls<()> {
    let mut controls = Controls::default();
    controls.key(Button::A, (), "OK").key(Button::B, (), "").target(layout.stage(), ());
    controls
}

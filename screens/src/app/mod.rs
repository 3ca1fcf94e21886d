//! The whole game behind one type: inputs and time go in; pictures, sounds and requests come out.

mod career;
mod draw_target;
mod effects;
mod flow;

mod hosting;

mod machine;
mod plates;
mod preview;
mod repeat;
mod routing;
mod showing;
mod storage;
mod watching;

use core::fmt;

use callout_core::Seed;
use callout_core::format::Pack;
use callout_core::season::Game;
use heapless::{Deque, String};

use crate::host::{Host, Played, Request};
use crate::part::InGame;
use effects::Effects;
use machine::Machine;
use plates::Plates;
pub use preview::Preview;
use showing::Showing;
use watching::Watching;

use crate::engine::gfx::{Canvas, Gallery};
use crate::engine::input::{Button, Input};
use crate::engine::layout::Layout;
use crate::engine::palette::{Mood, Palette};
use crate::engine::ui::{Controls, Focus};
use crate::engine::words::Words;
use crate::menu::{self, Menu, Page, World};
use crate::message::draw_note;
use crate::screen::Feedback;
use crate::sound::{Ambience, Cue, Tune, Volumes, Weather};
use crate::title::{self, Title};
use crate::town::TownScreen;
use crate::words::hint;
use callout_core::profile::Profile;

/// A longer gap between frames counts as this much, so that a stall costs the player nothing.
const LONGEST_FRAME_MS: u32 = 250;
const NOTICE_BYTES: usize = 400;

/// Callout, from title to end card. It does no I/O and reads no clock.
///
/// One frame of a host is all that a frontend needs:
///
/// ```
/// use callout_core::limits::SAVE_BYTES;
/// use callout_screens::{App, Input, Request};
///
/// fn frame(app: &mut App<'_>, elapsed_ms: u32, inputs: &[Input], pixels: &mut [u8]) {
///     app.advance(elapsed_ms);
///     inputs.iter().for_each(|&input| app.input(input));
///     if app.take_redraw() {
///         app.draw_rows(pixels, 0);
///         show(pixels.iter().map(|&index| app.palette().rgb(index)));
///     }
///     while let Some(request) = app.take_request() {
///         if request == Request::Save
///             && let Some(Ok(save)) = app.save(&mut [0; SAVE_BYTES])
///         {
///             keep(save);
///         }
///     }
/// }
/// # fn show(_: impl Iterator<Item = [u8; 3]>) {}
/// # fn keep(_: &[u8]) {}
/// ```
///
/// The rest is optional. Any [`Request`] may be ignored, and no queue has to be drained.
///
/// | For | Use |
/// | --- | --- |
/// | An embedded-graphics display | [`draw_on`](Self::draw_on), in place of `draw_rows` |
/// | Sound | [`take_cue`](Self::take_cue), [`ambience`](Self::ambience), [`volumes`](Self::volumes) |
/// | Saves | [`load`](Self::load), [`save`](Self::save), [`load_profile`](Self::load_profile), [`save_profile`](Self::save_profile) |
/// | Telling the player something | [`notify`](Self::notify), [`toast`](Self::toast) |
/// | Fitting the device | [`set_layout`](Self::set_layout), [`set_key_names`](Self::set_key_names), [`set_battery`](Self::set_battery) |
pub struct App<'p> {
    pack: Pack<'p>,
    gallery: Gallery<'p>,
    host: Host,
    profile: Profile,
    /// The only game in memory: the one on the screen, or the one that Continue would resume.
    game: Option<Game<'p>>,
    showing: Showing<'p>,
    /// The map as it was last left this morning.
    parked_map: Option<InGame<TownScreen>>,
    watching: Option<Watching>,
    menu: Menu,
    notice: Option<String<NOTICE_BYTES>>,
    machine: Machine<'p>,
    feedback: Feedback,
    effects: Effects,
    plates: Plates,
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
            gallery: crate::art::gallery(pack),
            host,
            profile: Profile::default(),
            game: None,
            showing: Showing::Title(Title::new(pack, None, host.can_quit)),
            parked_map: None,
            watching: None,
            menu: Menu::new(seed),
            notice: None,
            machine: Machine::new(layout.as_built(), Words::of(pack)),
            feedback: Feedback { redraw: true, ..Feedback::default() },
            effects: Effects::new(),
            plates: Plates::default(),
            requests: Deque::new(),
            played: Deque::new(),
            game_changed: false,
            profile_changed: false,
        }
    }

    /// Takes one act of the player's.
    pub fn input(&mut self, input: Input) {
        let Some(input) = input.within_reason() else { return };
        let input = self.machine.follow(input);
        self.feedback.redraw |= !matches!(input, Input::Point(_));
        self.route(input);
        self.settle();
    }

    /// Lets time pass: for animation, and for a night's clock. The game is the same at any frame
    /// rate, but a gap of more than a quarter of a second counts as only that.
    pub fn advance(&mut self, elapsed_ms: u32) {
        let elapsed_ms = elapsed_ms.min(LONGEST_FRAME_MS);
        if let Some(repeat) = self.machine.repeat.advance(elapsed_ms) {
            self.input(repeat);
        }
        self.effects.advance(elapsed_ms, &mut self.feedback);
        let is_epilogue = matches!(self.showing, Showing::EndCard(_) | Showing::Fates(_));
        self.plates.advance(elapsed_ms, !is_epilogue, &mut self.feedback);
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

    /// Draws as many whole rows as fit in `pixels`, from row `top` of the screen down. Each byte
    /// is an index into the [`palette`](Self::palette).
    ///
    /// A host with room for [`Layout::pixels`] draws the whole screen at once. One without draws it
    /// in bands, and gets the same picture so long as it changes nothing between them.
    pub fn draw_rows(&self, pixels: &mut [u8], top: usize) {
        let (width, height) = (self.layout().width(), self.layout().height());
        let on_screen = pixels.len().min(height.saturating_sub(top) * width);
        self.draw(&mut Canvas::new(&mut pixels[..on_screen], width, top.min(height)));
    }

    /// What each pixel's index looks like just now.
    pub fn palette(&self) -> &Palette {
        self.effects.palette()
    }

    /// The next sound to play, on a [`Synth`](crate::sound::Synth) or a
    /// [`Beeper`](crate::sound::Beeper).
    pub fn take_cue(&mut self) -> Option<Cue> {
        self.feedback.cues.pop_front()
    }

    /// What should be playing underneath.
    pub fn ambience(&self) -> Ambience {
        match self.showing.screen().zip(self.game.as_ref()) {
            // The tune plays on the settings page, so that its volume can be set by ear.
            _ if self.menu.page() == Some(Page::Settings) => Ambience::Morning,
            Some(_) if self.is_paused() => Ambience::Silence,
            Some((screen, game)) => match (screen.ambience(game), Tune::of_morning(game.day())) {
                (Ambience::Morning, tune) if tune != Tune::Verandah => Ambience::Tune(tune),
                (ambience, _) => ambience,
            },
            None => Ambience::Outdoors(Weather { wind: 25, rain: 10, hail: 0 }),
        }
    }

    /// How loud the player wants it.
    pub fn volumes(&self) -> Volumes {
        Volumes { music: self.profile.settings.music, effects: self.profile.settings.effects }
    }

    /// The next thing for the host to do. They come in order, so a save comes before quitting.
    pub fn take_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    /// The game being played, or the one that Continue would resume.
    pub fn game(&self) -> Option<&Game<'p>> {
        self.game.as_ref()
    }

    /// Whether a menu or a notice is holding the game still.
    pub fn is_paused(&self) -> bool {
        self.notice.is_some() || self.menu.page().is_some()
    }

    /// The size of screen being drawn for.
    pub fn layout(&self) -> Layout {
        self.machine.layout
    }

    /// Changes the size of screen, which reopens the present part of the day.
    pub fn set_layout(&mut self, layout: Layout) {
        let layout = layout.as_built();
        if core::mem::replace(&mut self.machine.layout, layout) != layout
            && self.showing.screen().is_some()
        {
            self.show_phase();
        }
        self.feedback.redraw();
    }

    fn world(&self) -> World<'_, 'p> {
        World {
            pack: self.pack,
            words: self.machine.words,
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

    /// Takes up the profile's language, and lays the present part of the day out again in it.
    fn follow_language(&mut self) {
        let (before, wanted) = (self.machine.words.language(), self.profile.language);
        if wanted != before {
            self.machine.words = self.machine.words.in_language(wanted);
            if self.machine.words.language() != before {
                self.feedback.redraw();
                if self.showing.screen().is_some() {
                    self.show_phase();
                }
            }
        }
    }

    /// Acts on what the screens have asked for, and relights the picture.
    fn settle(&mut self) {
        self.follow_language();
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

#[doc(hidden)]
impl<'p> App<'p> {
    /// Draws every pixel that `canvas` holds.
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let canvas = &mut canvas.with_gallery(self.gallery);
        let frame = self.machine.frame(&self.profile, self.game.as_ref());
        let canvas = &mut canvas.in_words(frame.words);
        self.effects.shaken(canvas, frame.layout, &|canvas| match (&self.showing, &self.game) {
            _ if self.menu.page().is_some() && !frame.layout.is_wide() => {
                menu::draw_backdrop(canvas, &frame);
            }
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
            draw_note(canvas, frame.layout.stage(), &"", notice);
            notice_controls(frame.layout).draw_hints(canvas, Focus::default(), &frame);
        } else {
            self.menu.draw(canvas, self.world(), &frame);
        }
        if self.is_paused() || self.showing.screen().is_none() {
            self.machine.draw_battery(canvas);
        }
        let pack = self.game.as_ref().map_or(self.pack, Game::pack);
        let is_sail_night = self.game.as_ref().is_some_and(|game| game.rig().is_some());
        self.plates.draw(canvas, pack, frame.layout, is_sail_night);
        self.effects.draw_toast(canvas, frame.layout);
    }

    /// The next thing to record. A host that records drains this after every input and advance.
    pub fn take_played(&mut self) -> Option<Played> {
        self.played.pop_front()
    }

    /// The player's settings, lessons and scores.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }
}

impl fmt::Debug for App<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut app = f.debug_struct("App");
        app.field("layout", &self.layout()).field("host", &self.host).finish_non_exhaustive()
    }
}

fn notice_controls(layout: Layout) -> Controls<()> {
    let mut controls = Controls::default();
    controls.key(Button::A, (), hint::OK).key(Button::B, (), None).target(layout.stage(), ());
    controls
}

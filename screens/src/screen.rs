//! What anything on the screen must do to be shown, and what it may ask for in return.

use core::fmt::Display;

use heapless::{Deque, String, Vec};

use crate::engine::gfx::Canvas;
use crate::engine::input::Input;
use crate::engine::layout::Layout;
use crate::engine::palette::Mood;
use crate::engine::text::format;
use crate::engine::ui::{Device, Responder};
use crate::engine::words::Say;
use crate::sound::{Ambience, Cue};
use callout_core::profile::{Lesson, Lessons, Settings};
use callout_core::rig::Medals;

/// The most commands that a screen can send at one go.
const COMMANDS: usize = 8;
/// Sounds that can wait for the host. Later ones are dropped.
const CUES: usize = 8;
/// The words of a toast.
pub type Toast = String<240>;

/// Something on the screen. It holds only focus and animation: it sees the rules' state as a `V`,
/// changes it by sending commands `C`, and hears of events `E`.
pub trait Screen<V, C, E> {
    /// Answers the player. Anything but a move of the pointer redraws the screen.
    fn input(&mut self, input: Input, view: &V, cx: &mut Context<'_, C>);

    /// Reacts to an event, with `view` as it is after the command or tick that caused it.
    fn hear(&mut self, _event: E, _view: &V, _cx: &mut Context<'_, C>) {}

    /// Moves animation on by `elapsed_ms`, calling `redraw` if anything looks different.
    fn advance(&mut self, elapsed_ms: u32, view: &V, cx: &mut Context<'_, C>);

    /// Draws every pixel of the screen, hint bar included. It is called once for each band.
    fn draw(&self, canvas: &mut Canvas<'_>, view: &V, frame: &Frame<'_>);

    /// Whether to send the core no ticks for now, though its clock is running.
    fn holds_clock(&self, _view: &V, _frame: &Frame<'_>) -> bool {
        false
    }

    /// Whether the player has asked for the clock to run fast through a quiet spell.
    fn hurries_clock(&self) -> bool {
        false
    }

    /// How the picture is lit. The app applies the player's settings on top.
    fn mood(&self, _view: &V) -> Mood {
        Mood::default()
    }

    /// What plays underneath.
    fn ambience(&self, _view: &V) -> Ambience {
        Ambience::Morning
    }
}

/// What every screen may know about the moment and the player.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    /// The screen and controls, whose fields a frame has as its own.
    pub device: Device<'a>,
    /// A clock for animation, which stands still while the game is paused.
    pub time_ms: u32,
    /// How far the core's clock is toward its next tick, out of [`crate::engine::motion::ONE`].
    pub between_ticks: i32,
    /// The player's choices.
    pub settings: Settings,
    /// What the player has been taught.
    pub lessons: Lessons,
}

impl<'a> core::ops::Deref for Frame<'a> {
    type Target = Device<'a>;
    fn deref(&self) -> &Device<'a> {
        &self.device
    }
}

impl<'a> core::ops::DerefMut for Frame<'a> {
    fn deref_mut(&mut self) -> &mut Device<'a> {
        &mut self.device
    }
}

impl Frame<'_> {
    /// The first moment for a new player on a gamepad.
    pub fn new(layout: Layout) -> Self {
        Self {
            device: Device::new(layout),
            time_ms: 0,
            between_ticks: 0,
            settings: Settings::default(),
            lessons: Lessons::default(),
        }
    }

    /// Whether the player has yet to learn `lesson`, and wants tips.
    pub const fn needs(&self, lesson: Lesson) -> bool {
        self.settings.tips && !self.lessons.has(lesson)
    }
}

/// What screens have asked for since the app last looked.
#[derive(Clone, Debug, Default)]
pub struct Feedback {
    /// Sounds to play, oldest first.
    pub cues: Deque<Cue, CUES>,
    /// A line to show for a few seconds.
    pub toast: Option<Toast>,
    /// How far to shake the screen, in pixels.
    pub shake: u8,
    /// What the player has just learnt.
    pub learnt: Lessons,
    /// What a sail has just earned. Finding that out flies a whole storm, which its debrief has done.
    pub medals: Medals,
    /// Whether the picture has changed.
    pub redraw: bool,
    /// Whether to open the pause menu.
    pub pause: bool,
    /// Whether the screen is finished.
    pub leave: bool,
}

impl Feedback {
    /// Plays a sound.
    #[inline(never)]
    pub fn cue(&mut self, cue: Cue) {
        // With so many waiting, one more would not be heard.
        let _ = self.cues.push_back(cue);
    }

    /// Shows a line or two at the top of the screen for a few seconds.
    pub fn toast(&mut self, text: impl Display) {
        self.toast = Some(format(&text as &dyn Display));
    }

    /// Jolts the screen, unless the player has turned that off.
    pub fn shake(&mut self, pixels: u8) {
        self.shake = self.shake.max(pixels);
    }

    /// Records that the player has shown that they know something.
    pub fn learn(&mut self, lesson: Lesson) {
        self.learnt = self.learnt.with(lesson.into());
    }

    /// Says that the picture has changed.
    pub fn redraw(&mut self) {
        self.redraw = true;
    }

    /// Opens the pause menu.
    pub fn pause(&mut self) {
        self.pause = true;
    }

    /// Closes the screen: on to the invoice after a night, or back to the board from the map.
    pub fn leave(&mut self) {
        self.leave = true;
    }
}

/// A screen's way of acting on the world. It has all the methods of [`Feedback`].
pub struct Context<'a, C> {
    /// The moment and the player.
    pub frame: Frame<'a>,
    feedback: &'a mut Feedback,
    commands: Vec<C, COMMANDS>,
}

impl<'a, C> Context<'a, C> {
    /// A context whose requests collect in `feedback`.
    pub fn new(frame: Frame<'a>, feedback: &'a mut Feedback) -> Self {
        Self { frame, feedback, commands: Vec::new() }
    }

    /// Sends a command to the core once the screen returns. A refusal drops those after it.
    pub fn send(&mut self, command: C) {
        let sent = self.commands.push(command);
        debug_assert!(sent.is_ok(), "a screen sent more than {COMMANDS} commands at once");
    }

    /// Shows a line or two at the top of the screen for a few seconds.
    pub fn toast(&mut self, text: impl Say) {
        self.feedback.toast(self.frame.words.show(&text as &dyn Say));
    }

    /// The commands sent, in order.
    pub fn into_commands(self) -> Vec<C, COMMANDS> {
        self.commands
    }
}

impl<C> Responder for Context<'_, C> {
    fn device(&self) -> &Device<'_> {
        &self.frame
    }

    fn focus_moved(&mut self) {
        self.cue(Cue::Move);
        self.redraw();
    }
}

impl<C> core::ops::Deref for Context<'_, C> {
    type Target = Feedback;
    fn deref(&self) -> &Feedback {
        self.feedback
    }
}

impl<C> core::ops::DerefMut for Context<'_, C> {
    fn deref_mut(&mut self) -> &mut Feedback {
        self.feedback
    }
}

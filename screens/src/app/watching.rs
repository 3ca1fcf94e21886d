//! Watching a game that the host plays: a replay, or the title's demonstration.

use callout_core::season::{Command, Game, Phase};

use super::App;
use super::machine::TICK_QUARTER_MS;
use crate::engine::gfx::Canvas;
use crate::engine::input::{Button, Input};
use crate::engine::palette::RED;
use crate::engine::ui::{Controls, Focus};
use crate::screen::{Context, Frame};
use crate::sound::Cue;
use crate::words::notice as say;
use callout_core::profile::Speed;

/// How many times faster than life a replay can go.
const HASTE: u32 = 6;

/// The pace of what is being watched.
#[derive(Clone, Copy, Debug)]
pub(super) struct Watching {
    /// A demonstration stops at any press.
    is_demo: bool,
    hurried: bool,
    /// How long the screen has stood since the last command, while no clock is running.
    still_ms: u32,
}

impl Watching {
    /// Returns the game time that has passed, in quarters of a millisecond.
    pub(super) fn advance(&mut self, elapsed_ms: u32, game: &Game<'_>) -> u32 {
        let elapsed_ms = elapsed_ms * if self.hurried { HASTE } else { 1 };
        self.still_ms = self.still_ms.saturating_add(elapsed_ms);
        if game.is_timed() { elapsed_ms * Speed::Normal.quarters() } else { 0 }
    }

    /// The action is whether to stop.
    fn controls(&self) -> Controls<bool> {
        let mut controls = Controls::default();
        match (self.is_demo, self.hurried) {
            (true, _) => controls.key(Button::A, true, say::DEMO),
            (false, true) => {
                controls.key(Button::A, false, say::SLOWER).key(Button::B, true, say::STOP_WATCHING)
            }
            (false, false) => {
                controls.key(Button::A, false, say::FASTER).key(Button::B, true, say::STOP_WATCHING)
            }
        };
        controls
    }

    pub(super) fn is_stopped_by(&mut self, input: Input, cx: &mut Context<'_, ()>) -> bool {
        let is_press = matches!(input, Input::Press(_) | Input::Click(_));
        let chosen = self.controls().respond(input, &mut Focus::default(), cx);
        let stops = (self.is_demo && is_press)
            || chosen == Some(true)
            || input == Input::Press(Button::Pause);
        self.hurried ^= chosen == Some(false);
        if stops || chosen.is_some() {
            cx.cue(if stops { Cue::Back } else { Cue::Toggle });
        }
        stops
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, frame: &Frame<'_>) {
        self.controls().draw_hints(canvas, Focus::default(), frame);
        canvas.disc(8, frame.layout.hint_bar().center().y, 3, RED[3]);
    }
}

#[doc(hidden)]
impl<'p> App<'p> {
    /// Shows `game` being played by the commands that the host will [`feed`](Self::feed). Any
    /// other game is dropped, and asked for again with [`Request::Reload`](super::Request::Reload).
    ///
    /// In answer to [`Request::Demo`](super::Request::Demo) it is a demonstration, which any press stops.
    pub fn watch(&mut self, game: Game<'p>) {
        let is_demo = self.machine.is_idle();
        self.watching = Some(Watching { is_demo, hurried: false, still_ms: 0 });
        (self.game, self.game_changed) = (Some(game), false);
        self.menu.close_all();
        self.show_phase();
        self.settle();
    }

    /// Whether the game being watched is ready for its next command.
    pub fn wants_command(&self) -> bool {
        let Some((watching, game)) = self.watching.zip(self.game.as_ref()) else { return false };
        let dwell_ms = match game.phase() {
            _ if self.is_paused() => return false,
            _ if game.is_timed() => return self.machine.owed_quarter_ms >= TICK_QUARTER_MS,
            Phase::Night => 450,
            Phase::Morning => 2_200,
            Phase::Debrief | Phase::Invoice => 4_500,
            Phase::Over => 10_000,
        };
        watching.still_ms >= dwell_ms
    }

    /// Plays the next command of the game being watched, or with none returns to the title.
    pub fn feed(&mut self, command: Option<Command>) {
        let Some(watching) = &mut self.watching else { return };
        watching.still_ms = 0;
        match command {
            Some(command) => {
                if command == Command::Tick {
                    self.machine.owed_quarter_ms =
                        self.machine.owed_quarter_ms.saturating_sub(TICK_QUARTER_MS);
                }
                self.apply(command);
            }
            None => self.show_title(),
        }
        self.settle();
    }
}

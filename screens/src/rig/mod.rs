//! Sail nights on the screen: rigging, the storm and the debrief, all over one picture of the yard.

mod debrief;
mod diorama;
mod forecast;
mod garden;
mod gauge;
mod lessons;
mod measures;
mod medals;
mod places;
mod postcard;
mod refusal;
mod rigging;
mod sail;
mod storm;
mod yard;

use callout_core::rig::{Command, Event, Stage, View};

use self::debrief::DebriefScreen;
use self::rigging::RiggingScreen;
use self::storm::StormScreen;
use crate::engine::gfx::Canvas;
use crate::engine::input::Input;
use crate::engine::layout::Layout;
use crate::engine::palette::Mood;
use crate::engine::words::Words;
use crate::screen::{Context, Frame, Screen};
use crate::sound::{Ambience, Weather};

pub use self::forecast::draw_forecast;
pub(crate) use self::medals::{MEDALS_WIDTH, draw_medals};
pub use self::postcard::{Aftermath, draw_site};
pub use self::yard::{Sketch, Specimen};

/// What is heard in the yard before and after the storm.
const LIGHT_AIR: Weather = Weather { wind: 18, ..Weather::STILL };

/// A sail night.
#[derive(Clone, Debug)]
pub struct RigScreen {
    screen: Showing,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is one of these, and no heap to box it on")]
enum Showing {
    Rigging(RiggingScreen),
    Storm(StormScreen),
    Debrief(DebriefScreen),
}

impl RigScreen {
    /// As it opens, which may be in the middle of a saved night.
    pub fn open(view: &View<'_>, layout: Layout, words: Words<'_>) -> Self {
        let screen = match view.stage() {
            Stage::Rigging => Showing::Rigging(RiggingScreen::open(*view, layout)),
            Stage::Storm => Showing::Storm(StormScreen::open(*view, layout, words)),
            Stage::Debrief => Showing::Debrief(DebriefScreen::open(*view, layout)),
        };
        Self { screen }
    }
}

impl Screen<View<'_>, Command, Event> for RigScreen {
    fn input(&mut self, input: Input, view: &View<'_>, cx: &mut Context<'_, Command>) {
        match &mut self.screen {
            Showing::Rigging(screen) => screen.input(input, *view, cx),
            Showing::Storm(screen) => screen.input(input, *view, cx),
            Showing::Debrief(screen) => screen.input(input, *view, cx),
        }
    }

    fn hear(&mut self, event: Event, view: &View<'_>, cx: &mut Context<'_, Command>) {
        let mut wet = 0;
        if matches!(event, Event::StormBegan | Event::StormEnded) {
            match &self.screen {
                Showing::Rigging(screen) => screen.graduate(cx),
                Showing::Storm(screen) => wet = screen.wet(),
                Showing::Debrief(_) => {}
            }
            *self = Self::open(view, cx.frame.layout, cx.frame.words);
        }
        match &mut self.screen {
            Showing::Rigging(screen) => screen.edited(*view, cx),
            Showing::Storm(screen) => screen.hear(event, *view, cx),
            Showing::Debrief(screen) if event == Event::StormEnded => screen.arrive(wet, *view, cx),
            Showing::Debrief(_) => {}
        }
    }

    fn advance(&mut self, elapsed_ms: u32, view: &View<'_>, cx: &mut Context<'_, Command>) {
        match &mut self.screen {
            Showing::Rigging(screen) => screen.advance(elapsed_ms, *view, cx),
            Showing::Storm(screen) => screen.advance(elapsed_ms, *view, cx),
            Showing::Debrief(screen) => screen.advance(elapsed_ms, cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, view: &View<'_>, frame: &Frame<'_>) {
        match &self.screen {
            Showing::Rigging(screen) => screen.draw(canvas, *view, frame),
            Showing::Storm(screen) => screen.draw(canvas, *view, frame),
            Showing::Debrief(screen) => screen.draw(canvas, *view, frame),
        }
    }

    fn holds_clock(&self, _: &View<'_>, _: &Frame<'_>) -> bool {
        matches!(&self.screen, Showing::Storm(screen) if screen.holds_clock())
    }

    fn hurries_clock(&self) -> bool {
        matches!(&self.screen, Showing::Storm(screen) if screen.is_hurried())
    }

    fn mood(&self, view: &View<'_>) -> Mood {
        match &self.screen {
            Showing::Rigging(_) => Mood { dusk: 3, ..Mood::default() },
            Showing::Storm(screen) => screen.mood(*view),
            Showing::Debrief(screen) => screen.mood(),
        }
    }

    fn ambience(&self, view: &View<'_>) -> Ambience {
        Ambience::Outdoors(match self.screen {
            Showing::Storm(_) => storm::sound_of(view.weather()),
            Showing::Rigging(_) | Showing::Debrief(_) => LIGHT_AIR,
        })
    }
}

//! Sail nights on the screen: rigging, the storm and the debrief, all over one picture of the yard.

mod debrief;
mod diorama;
mod forecast;
mod gauge;
mod lessons;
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
use crate::scene::{Context, Frame, Scene};
use crate::sound::{Ambience, Weather};

pub use self::forecast::draw_forecast;
pub use self::postcard::draw_site;

/// What is heard in the yard before and after the storm.
const LIGHT_AIR: Weather = Weather { wind: 18, ..Weather::STILL };

/// A sail night.
#[derive(Clone, Debug)]
pub struct RigScene {
    screen: Screen,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is one of these, and no heap to box it on")]
enum Screen {
    Rigging(RiggingScreen),
    Storm(StormScreen),
    Debrief(DebriefScreen),
}

impl Scene for RigScene {
    type View<'a> = View<'a>;
    type Command = Command;
    type Event = Event;

    fn open(view: &View<'_>, layout: Layout) -> Self {
        let screen = match view.stage() {
            Stage::Rigging => Screen::Rigging(RiggingScreen::open(*view, layout)),
            Stage::Storm => Screen::Storm(StormScreen::open(*view, layout)),
            Stage::Debrief => Screen::Debrief(DebriefScreen::open(*view, layout)),
        };
        Self { screen }
    }

    fn input(&mut self, input: Input, view: &View<'_>, cx: &mut Context<'_, Command>) {
        match &mut self.screen {
            Screen::Rigging(screen) => screen.input(input, *view, cx),
            Screen::Storm(screen) => screen.input(input, cx),
            Screen::Debrief(screen) => screen.input(input, *view, cx),
        }
    }

    fn hear(&mut self, event: Event, view: &View<'_>, cx: &mut Context<'_, Command>) {
        let mut wet = 0;
        if matches!(event, Event::StormBegan | Event::StormEnded) {
            match &self.screen {
                Screen::Rigging(screen) => screen.graduate(cx),
                Screen::Storm(screen) => wet = screen.wet(),
                Screen::Debrief(_) => {}
            }
            *self = Self::open(view, cx.frame.layout);
        }
        match &mut self.screen {
            Screen::Rigging(screen) => screen.edited(*view, cx),
            Screen::Storm(screen) => screen.hear(event, *view, cx),
            Screen::Debrief(screen) if event == Event::StormEnded => screen.arrive(wet, *view, cx),
            Screen::Debrief(_) => {}
        }
    }

    fn advance(&mut self, elapsed_ms: u32, view: &View<'_>, cx: &mut Context<'_, Command>) {
        match &mut self.screen {
            Screen::Rigging(screen) => screen.advance(elapsed_ms, *view, cx),
            Screen::Storm(screen) => screen.advance(elapsed_ms, *view, cx),
            Screen::Debrief(screen) => screen.advance(elapsed_ms, cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, view: &View<'_>, frame: &Frame<'_>) {
        match &self.screen {
            Screen::Rigging(screen) => screen.draw(canvas, *view, frame),
            Screen::Storm(screen) => screen.draw(canvas, *view, frame),
            Screen::Debrief(screen) => screen.draw(canvas, *view, frame),
        }
    }

    fn holds_clock(&self, _: &View<'_>, _: &Frame<'_>) -> bool {
        matches!(&self.screen, Screen::Storm(screen) if screen.holds_clock())
    }

    fn hurries_clock(&self) -> bool {
        matches!(&self.screen, Screen::Storm(screen) if screen.is_hurried())
    }

    fn mood(&self, view: &View<'_>) -> Mood {
        match &self.screen {
            Screen::Rigging(_) => Mood { dusk: 3, ..Mood::default() },
            Screen::Storm(screen) => screen.mood(*view),
            Screen::Debrief(screen) => screen.mood(),
        }
    }

    fn ambience(&self, view: &View<'_>) -> Ambience {
        Ambience::Outdoors(match self.screen {
            Screen::Storm(_) => storm::sound_of(view.weather()),
            _ => LIGHT_AIR,
        })
    }
}

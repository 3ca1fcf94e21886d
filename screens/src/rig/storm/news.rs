//! A line across the sky that says what has just happened, so that no warning depends on sound.

use core::fmt::{self, Display};

use callout_core::rig::{CornerState, Event, Task, View};

use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::{INK, RED, SLATE, WHITE};
use crate::engine::text::{Font, format};
use crate::rig::rigging::tension_name;

const SHOWN_MS: u32 = 2_400;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct News {
    latest: Option<Event>,
    age_ms: u32,
}

/// News gives way only to news that matters as much. Some events are not news.
const fn weight(event: Event) -> u8 {
    match event {
        Event::LetGo(_) | Event::Broke(_) => 3,
        Event::Creaked(_) | Event::WindChanged | Event::ChoreMissed(_) => 2,
        Event::Started(Task::Brace(_) | Task::Tarp) => 1,
        Event::Edited | Event::Started(_) | Event::StormEnded => 0,
        _ => 1,
    }
}

impl News {
    pub(super) fn report(&mut self, event: Event) {
        if weight(event) >= self.latest.map_or(1, weight) {
            *self = Self { latest: Some(event), age_ms: 0 };
        }
    }

    /// A creak stops being news when it stops, so that it is never shown beside a green gauge.
    pub(super) fn advance(&mut self, elapsed_ms: u32, view: View<'_>) {
        let is_over = |event: &Event| match *event {
            Event::Creaked(index) => {
                view.corner(index).is_some_and(|it| it.state == CornerState::Holding)
            }
            _ => false,
        };
        self.age_ms = self.age_ms.saturating_add(elapsed_ms);
        self.latest = self.latest.filter(|event| self.age_ms < SHOWN_MS && !is_over(event));
    }

    fn is_urgent(&self) -> bool {
        self.latest.is_some_and(|event| weight(event) > 1)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, space: Rect, view: View<'_>) {
        let space = Rect { h: 15, ..space };
        let Some(event) = self.latest.filter(|_| canvas.touches(space)) else { return };
        let words = format::<96>(Headline(event, view));
        let plate = space.centered((Font::Bold.width(&words) + 12).min(space.w), space.h);
        let (face, rim) = if self.is_urgent() { (RED[1], RED[3]) } else { (INK, SLATE[3]) };
        canvas.cover(plate);
        canvas.rounded(plate, face);
        canvas.rounded_outline(plate, rim);
        canvas.label(plate, Font::Bold.ink(WHITE).centered(), &words);
    }
}

struct Headline<'a>(Event, View<'a>);

impl Display for Headline<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(event, view) = *self;
        let corner = |index| view.corner(index).map_or("", |corner| corner.anchor.name);
        let chore = |index: u8, lines: [&'static str; 5]| {
            view.chores().nth(index.into()).map_or("", |spot| lines[spot.kind as usize])
        };
        match event {
            Event::GustComing => f.write_str("Gust coming"),
            Event::WindChanged => f.write_str("Here's the change"),
            Event::HailBegan => f.write_str("Hail"),
            Event::Creaked(index) => {
                let is_weak = view.corner(index).is_some_and(|it| it.limit < it.rating);
                write!(f, "{}: {}", if is_weak { "Weak anchor" } else { "Creaking" }, corner(index))
            }
            Event::Started(Task::Brace(index)) => write!(f, "Holding: {}", corner(index)),
            Event::Started(_) => f.write_str("Tarp's up while you stay put"),
            Event::LetGo(failure) => write!(f, "Let go: {}", corner(failure.corner)),
            Event::Broke(item) => match view.yard().items.get(usize::from(item)) {
                Some(item) => write!(f, "{}: {}", item.name, -item.price),
                None => Ok(()),
            },
            Event::ChoreAppeared(index) => f.write_str(chore(
                index,
                [
                    "The bin's off",
                    "Washing's still out",
                    "Pots need moving",
                    "The chook's out",
                    "There goes the brolly",
                ],
            )),
            Event::ChoreMissed(index) => write!(
                f,
                "Too late. {}",
                chore(
                    index,
                    [
                        "Bin's over",
                        "Washing's in the mud",
                        "So much for the pots",
                        "Chook's next door",
                        "Brolly's gone",
                    ],
                )
            ),
            Event::Finished(Task::Chore(_)) => {
                write!(f, "Tip {:+}", view.tips().latest.unwrap_or_default())
            }
            Event::Finished(Task::Push) => f.write_str("Water's off"),
            Event::Finished(Task::Rehook(index)) => write!(f, "Back on: {}", corner(index)),
            Event::Finished(_) => write!(f, "Tension: {}", tension_name(view.sail().tension)),
            _ => f.write_str("Sail's up"),
        }
    }
}

//! A line across the sky that says what has just happened, so that no warning depends on sound.

use callout_core::rig::{CornerState, Event, Task, View};

use super::chores::telling;
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::{INK, RED, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::words::{Message, Number};
use crate::rig::measures::{name_of, tension_name};
use crate::words::rig as say;

const SHOWN_MS: u32 = 2_400;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct News {
    latest: Option<Event>,
    age_ms: u32,
    /// Whether the player has just tried to work with nothing in reach.
    is_fumbled: bool,
}

/// News gives way only to news that matters as much. Some events are not news.
const fn weight(event: Event) -> u8 {
    match event {
        Event::LetGo(_) | Event::Broke(_) => 3,
        Event::Creaked(_) | Event::WindChanged | Event::ChoreMissed(_) | Event::Struck(_) => 2,
        Event::Started(Task::Brace(_) | Task::Tarp) => 1,
        Event::Edited | Event::Started(_) | Event::StormEnded | Event::Aided { .. } => 0,
        Event::StormBegan
        | Event::GustComing
        | Event::HailBegan
        | Event::ChoreAppeared(_)
        | Event::Finished(_) => 1,
        _ => 0,
    }
}

impl News {
    pub(super) fn report(&mut self, event: Event, view: View<'_>) {
        if headline(event, view).is_some() && weight(event) >= self.latest.map_or(1, weight) {
            *self = Self { latest: Some(event), ..Self::default() };
        }
    }

    pub(super) fn fumble(&mut self) {
        *self = Self { latest: None, age_ms: SHOWN_MS / 2, is_fumbled: true };
    }

    /// A creak stops being news when it stops, so that it is never shown beside a green gauge.
    pub(super) fn advance(&mut self, elapsed_ms: u32, view: View<'_>) {
        let is_over = |event: &Event| matches!(*event, Event::Creaked(index) if view.corner(index).is_some_and(|it| it.state == CornerState::Holding));
        self.age_ms = self.age_ms.saturating_add(elapsed_ms);
        self.latest = self.latest.filter(|event| self.age_ms < SHOWN_MS && !is_over(event));
        self.is_fumbled &= self.age_ms < SHOWN_MS;
    }

    /// Whether the picture already says as much, so that it need not crowd in under a tip.
    pub(super) const fn is_routine(&self) -> bool {
        matches!(self.latest, Some(Event::StormBegan | Event::GustComing | Event::ChoreAppeared(_)))
    }

    fn is_urgent(&self) -> bool {
        self.latest.is_some_and(|event| weight(event) > 1)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, space: Rect, view: View<'_>) {
        let space = Rect { h: 15, ..space };
        if !canvas.touches(space) {
            return;
        }
        let fumbled = self.is_fumbled.then(|| say::NOTHING_IN_REACH.into());
        let Some(words) = self.latest.and_then(|it| headline(it, view)).or(fumbled) else { return };
        let plate =
            space.centered((canvas.words().width(Font::Bold, words) + 12).min(space.w), space.h);
        let (face, rim) = if self.is_urgent() { (RED[1], RED[3]) } else { (INK, SLATE[3]) };
        canvas.cover(plate);
        canvas.rounded(plate, face);
        canvas.rounded_outline(plate, rim);
        canvas.label(plate, Font::Bold.ink(WHITE).centered(), words);
    }
}

fn headline(event: Event, view: View<'_>) -> Option<Message<'_>> {
    let corner = |index| name_of(view.corner(index).map(|corner| corner.anchor));
    let chore = |index: u8| view.chore(index).map(|chore| telling(chore.kind));
    Some(match event {
        Event::StormBegan => say::SAILS_UP.into(),
        Event::GustComing => say::GUST_COMING.into(),
        Event::WindChanged => say::WIND_CHANGED.into(),
        Event::HailBegan => say::HAIL_BEGAN.into(),
        Event::Creaked(index) if view.corner(index)?.limit < view.corner(index)?.rating => {
            say::weak_anchor(corner(index))
        }
        Event::Creaked(index) => say::creaking(corner(index)),
        Event::Started(Task::Brace(index)) => say::holding(corner(index)),
        Event::Started(_) => say::TARP_IS_UP.into(),
        Event::LetGo(failure) => say::let_go(corner(failure.corner)),
        Event::Broke(item) => {
            let item = view.yard().items.get(usize::from(item))?;
            say::broke(item.name, -item.price)
        }
        Event::ChoreAppeared(index) if view.threat(index).is_some() => {
            say::of_threat(view.threat(index)?.warns)
        }
        Event::Struck(index) => say::of_threat(view.threat(index)?.lands),
        Event::ChoreMissed(index) if view.threat(index).is_some() => return None,
        Event::Finished(Task::Chore(index)) if view.threat(index).is_some() => {
            say::tied_down(view.threat(index)?.name)
        }
        Event::ChoreAppeared(index) => chore(index)?.appeared.into(),
        Event::ChoreMissed(index) => chore(index)?.missed.into(),
        Event::Finished(Task::Chore(_)) => say::tipped(Number::from(view.tips().latest?).signed()),
        Event::Finished(Task::Push) => say::WATERS_OFF.into(),
        Event::Finished(Task::Rehook(index)) => say::back_on(corner(index)),
        Event::Finished(_) => say::tension_is(tension_name(view.sail().tension)),
        Event::Edited | Event::StormEnded | Event::Aided { .. } => return None,
        _ => return None,
    })
}

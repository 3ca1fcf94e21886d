//! Which place and which button lead to which action, with the actions only numbered.
//!
//! This is all the working of [`Controls`](super::Controls). It is not generic, so that firmware
//! holds one copy of it and not one for each screen.

use heapless::Vec;

use super::hints::{self, Hint, Label, Pad, Symbol};
use super::{Device, Focus, Responder};
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::input::{Button, Input};
use crate::engine::text::Mark;

const SPOTS: usize = 32;
const KEYS: usize = 10;
/// Each spot and key has an action of its own.
pub(super) const ACTIONS: usize = SPOTS + KEYS;

/// An action's place in the order in which they were added.
#[derive(Clone, Copy, Debug)]
pub(super) struct Action(pub u8);

#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub area: Rect,
    pub action: Action,
    pub verb: Label,
    /// Whether the d-pad can reach it, as well as the pointer.
    pub focusable: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Key {
    pub button: Button,
    pub action: Action,
    pub label: Label,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Wiring {
    spots: Vec<Spot, SPOTS>,
    keys: Vec<Key, KEYS>,
    pub pad: Option<(Pad, Label)>,
    /// Whether left and right keep to the row that the focus is in.
    pub has_rows: bool,
}

impl Wiring {
    #[inline(never)]
    pub(super) fn add_spot(&mut self, spot: Spot) {
        let added = self.spots.push(spot);
        debug_assert!(added.is_ok(), "more than {SPOTS} spots");
    }

    #[inline(never)]
    pub(super) fn add_key(&mut self, key: Key) {
        let added = self.keys.push(key);
        debug_assert!(added.is_ok(), "more than {KEYS} keys");
    }

    pub(super) fn respond(
        &self,
        input: Input,
        focus: &mut Focus,
        responder: &mut dyn Responder,
    ) -> Option<Action> {
        let before = self.clamp(*focus);
        let mut after = before;
        let action = match input {
            Input::Press(button) | Input::Repeat(button) => {
                let action = self.action_of(button, *focus);
                if let (None, Some(way)) = (action, button.direction()) {
                    after = self.neighbour(before, way, input == Input::Press(button));
                }
                action
            }
            Input::Point(at) => {
                after = self.under(at).unwrap_or(before);
                None
            }
            Input::Click(at) => {
                after = self.under(at).unwrap_or(before);
                match hints::button_at(&self.hints(*focus), at, responder.device()) {
                    Some(button) => self.action_of(button, *focus),
                    None => nearest(at, self.spots.iter().enumerate()).map(|(_, spot)| spot.action),
                }
            }
            Input::Release(_)
            | Input::Unclick
            | Input::Wheel(_)
            | Input::Digit(_)
            | Input::FocusLost => None,
        };
        if after != before {
            responder.focus_moved();
        }
        *focus = Focus(after);
        action
    }

    pub(super) fn draw_hints(&self, canvas: &mut Canvas<'_>, focus: Focus, device: &Device<'_>) {
        if canvas.touches(device.layout.hint_bar()) {
            canvas.report(Mark::Focus { bounds: self.focused_spot(focus).map(|spot| spot.area) });
            hints::draw(canvas, &self.hints(focus), device);
        }
    }

    fn hints(&self, focus: Focus) -> Vec<Hint, { KEYS + 2 }> {
        let pad = self.pad.map(|(pad, label)| Hint { symbol: Symbol::Pad(pad), label });
        let verb = self.focused_spot(focus).filter(|_| self.key_of(Button::A).is_none());
        let verb = verb.map(|spot| Hint { symbol: Symbol::Button(Button::A), label: spot.verb });
        let keys = self
            .keys
            .iter()
            .map(|key| Hint { symbol: Symbol::Button(key.button), label: key.label });
        pad.into_iter().chain(verb).chain(keys).filter(|hint| hint.label.is_some()).collect()
    }

    fn key_of(&self, button: Button) -> Option<Action> {
        self.keys.iter().find(|key| key.button == button).map(|key| key.action)
    }

    fn action_of(&self, button: Button, focus: Focus) -> Option<Action> {
        let chosen = self.focused_spot(focus).filter(|_| button == Button::A);
        self.key_of(button).or(chosen.map(|spot| spot.action))
    }

    pub(super) fn focusable(&self) -> impl Iterator<Item = (usize, &Spot)> {
        self.spots.iter().filter(|spot| spot.focusable).enumerate()
    }

    #[inline(never)]
    pub(super) fn clamp(&self, focus: Focus) -> usize {
        focus.0.min(self.focusable().count().saturating_sub(1))
    }

    pub(super) fn focused_spot(&self, focus: Focus) -> Option<&Spot> {
        self.focusable().nth(self.clamp(focus)).map(|(_, spot)| spot)
    }

    fn under(&self, at: Point) -> Option<usize> {
        nearest(at, self.focusable()).map(|(index, _)| index)
    }

    /// The nearest spot that lies `way` from spot `from`, or failing that, if the focus `wraps`,
    /// the farthest the other way.
    fn neighbour(&self, from: usize, way: Point, wraps: bool) -> usize {
        let Some(start) = self.focused_spot(Focus(from)) else { return from };
        let cost = |(index, spot): (usize, &Spot)| {
            step_cost(start.area, spot.area, way)
                .filter(|&(behind, _)| wraps || !behind)
                .filter(|_| {
                    way.x == 0 || !self.has_rows || start.area.intersection(spot.area).h > 0
                })
                .map(|cost| (cost, index))
        };
        self.focusable().filter_map(cost).min().map_or(from, |(_, index)| index)
    }
}

/// Of the spots that hold `at`, the one whose middle is nearest.
fn nearest<'s>(
    at: Point,
    spots: impl Iterator<Item = (usize, &'s Spot)>,
) -> Option<(usize, &'s Spot)> {
    spots.filter(|(_, spot)| spot.area.contains(at)).min_by_key(|(_, spot)| {
        let apart = spot.area.center() - at;
        apart.x.abs() + apart.y.abs()
    })
}

/// Whether `to` is behind `from` when facing `way`, and how poor a next step it makes.
fn step_cost(from: Rect, to: Rect, way: Point) -> Option<(bool, i32)> {
    const DRIFT_WEIGHT: i32 = 3;
    const OFF_LINE: i32 = 12;
    let apart = to.center() - from.center();
    let along = apart.x * way.x + apart.y * way.y;
    let across = (apart.x * way.y + apart.y * way.x).abs();
    let shared = from.intersection(to);
    let (overlap_along, overlap_across) =
        if way.x == 0 { (shared.h, shared.w) } else { (shared.w, shared.h) };
    let length = if way.x == 0 { from.h.min(to.h) } else { from.w.min(to.w) };
    let is_aside = overlap_across <= 0;
    let is_level = along == 0 || is_aside && 2 * overlap_along > length;
    let drift = if is_aside { OFF_LINE - DRIFT_WEIGHT * overlap_across } else { 0 } + across / 4;
    let to_its_edge = along - if way.x == 0 { to.h } else { to.w } / 2;
    (!is_level).then_some((along < 0, to_its_edge + drift))
}

//! One description of a screen's controls, from which focus, clicks and hints all follow.

use heapless::Vec;

use super::hints::{self, Hint, Pad, Symbol};
use crate::gfx::{Canvas, Point, Rect};
use crate::input::{Button, Input};
use crate::scene::{Context, Frame};
use crate::sound::Cue;

const SPOTS: usize = 32;
const KEYS: usize = 10;

/// Which spot has the focus, counted in the order in which they were added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus(pub usize);

#[derive(Clone, Copy, Debug)]
struct Spot<A> {
    area: Rect,
    action: A,
    verb: &'static str,
    /// Whether the d-pad can reach it, as well as the pointer.
    focusable: bool,
}

#[derive(Clone, Copy, Debug)]
struct Key<A> {
    button: Button,
    action: A,
    label: &'static str,
}

/// Everything that the player can do on a screen just now, each with the action `A` that it means.
///
/// A screen builds this afresh both to answer input and to draw, so the two cannot disagree.
#[derive(Clone, Debug)]
pub struct Controls<A> {
    spots: Vec<Spot<A>, SPOTS>,
    keys: Vec<Key<A>, KEYS>,
    pad: Option<(Pad, &'static str)>,
}

impl<A> Default for Controls<A> {
    fn default() -> Self {
        Self { spots: Vec::new(), keys: Vec::new(), pad: None }
    }
}

impl<A: Copy> Controls<A> {
    /// Adds an area that the d-pad or the pointer can focus, and A or a click chooses. While it
    /// has the focus, the hint for A is `verb`.
    pub fn spot(&mut self, area: Rect, action: A, verb: &'static str) -> &mut Self {
        self.add(Spot { area, action, verb, focusable: true })
    }

    /// Adds an area for the pointer alone, whose action also has a [`Self::key`].
    pub fn target(&mut self, area: Rect, action: A) -> &mut Self {
        self.add(Spot { area, action, verb: "", focusable: false })
    }

    /// Gives `button` an action whatever has the focus. Unless `label` is empty it gets a hint,
    /// which can be clicked.
    pub fn key(&mut self, button: Button, action: A, label: &'static str) -> &mut Self {
        let added = self.keys.push(Key { button, action, label });
        debug_assert!(added.is_ok(), "more than {KEYS} keys");
        self
    }

    /// Adds a hint for the d-pad. It is left out where the bar has no room for it.
    pub fn pad(&mut self, pad: Pad, label: &'static str) -> &mut Self {
        self.pad = Some((pad, label));
        self
    }

    fn add(&mut self, spot: Spot<A>) -> &mut Self {
        let added = self.spots.push(spot);
        debug_assert!(added.is_ok(), "more than {SPOTS} spots");
        self
    }

    /// Each spot that can have the focus: its area, its action and whether it has.
    pub fn spots(&self, focus: Focus) -> impl Iterator<Item = (Rect, A, bool)> {
        let focus = self.clamp(focus);
        self.focusable().map(move |(index, spot)| (spot.area, spot.action, index == focus))
    }

    /// The area and action of the spot that has the focus.
    pub fn focused(&self, focus: Focus) -> Option<(Rect, A)> {
        self.focused_spot(focus).map(|spot| (spot.area, spot.action))
    }

    /// The focus that rests on the first spot whose action is `wanted`.
    pub fn find(&self, wanted: impl Fn(A) -> bool) -> Option<Focus> {
        self.focusable().find(|(_, spot)| wanted(spot.action)).map(|(index, _)| Focus(index))
    }

    /// Moves the focus, with a sound, or returns the action that the player chose.
    pub fn respond<C>(
        &self,
        input: Input,
        focus: &mut Focus,
        cx: &mut Context<'_, C>,
    ) -> Option<A> {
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
                match hints::button_at(&self.hints(*focus), at, &cx.frame) {
                    Some(button) => self.action_of(button, *focus),
                    None => nearest(at, self.spots.iter().enumerate()).map(|(_, spot)| spot.action),
                }
            }
            _ => None,
        };
        if after != before {
            cx.cue(Cue::Move);
            cx.redraw();
        }
        *focus = Focus(after);
        action
    }

    /// Draws the hint bar.
    pub fn draw_hints(&self, canvas: &mut Canvas<'_>, focus: Focus, frame: &Frame<'_>) {
        if canvas.touches(frame.layout.hint_bar()) {
            hints::draw(canvas, &self.hints(focus), frame);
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
        pad.into_iter().chain(verb).chain(keys).filter(|hint| !hint.label.is_empty()).collect()
    }

    fn key_of(&self, button: Button) -> Option<A> {
        self.keys.iter().find(|key| key.button == button).map(|key| key.action)
    }

    fn action_of(&self, button: Button, focus: Focus) -> Option<A> {
        let chosen = self.focused_spot(focus).filter(|_| button == Button::A);
        self.key_of(button).or(chosen.map(|spot| spot.action))
    }

    fn focusable(&self) -> impl Iterator<Item = (usize, &Spot<A>)> {
        self.spots.iter().filter(|spot| spot.focusable).enumerate()
    }

    fn clamp(&self, focus: Focus) -> usize {
        focus.0.min(self.focusable().count().saturating_sub(1))
    }

    fn focused_spot(&self, focus: Focus) -> Option<&Spot<A>> {
        self.focusable().nth(self.clamp(focus)).map(|(_, spot)| spot)
    }

    fn under(&self, at: Point) -> Option<usize> {
        nearest(at, self.focusable()).map(|(index, _)| index)
    }

    /// The nearest spot that lies `way` from spot `from`, or failing that, if the focus `wraps`,
    /// the farthest the other way.
    fn neighbour(&self, from: usize, way: Point, wraps: bool) -> usize {
        let Some(start) = self.focused_spot(Focus(from)) else { return from };
        let cost = |(index, spot): (usize, &Spot<A>)| {
            step_cost(start.area, spot.area, way)
                .filter(|&(behind, _)| wraps || !behind)
                .map(|cost| (cost, index))
        };
        self.focusable().filter_map(cost).min().map_or(from, |(_, index)| index)
    }
}

/// Of the spots that hold `at`, the one whose middle is nearest.
fn nearest<'s, A>(
    at: Point,
    spots: impl Iterator<Item = (usize, &'s Spot<A>)>,
) -> Option<(usize, &'s Spot<A>)> {
    spots.filter(|(_, spot)| spot.area.contains(at)).min_by_key(|(_, spot)| {
        let apart = spot.area.center() - at;
        apart.x.abs() + apart.y.abs()
    })
}

/// Whether `to` is behind `from` when facing `way`, and how poor a next step it makes.
fn step_cost(from: Rect, to: Rect, way: Point) -> Option<(bool, i32)> {
    const DRIFT_WEIGHT: i32 = 3;
    let apart = to.center() - from.center();
    let along = apart.x * way.x + apart.y * way.y;
    let across = (apart.x * way.y + apart.y * way.x).abs();
    let shared = from.intersection(to);
    let (overlap_along, overlap_across) =
        if way.x == 0 { (shared.h, shared.w) } else { (shared.w, shared.h) };
    let length = if way.x == 0 { from.h.min(to.h) } else { from.w.min(to.w) };
    let is_level = along == 0 || overlap_along >= length && overlap_across <= 0;
    let drift = DRIFT_WEIGHT * (-overlap_across).max(0) + across / 4;
    (!is_level).then_some((along < 0, along + drift))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layout::Layout;
    use crate::scene::Feedback;

    /// Two rows of two, and B to leave.
    fn play(inputs: &[Input]) -> (Focus, Option<char>) {
        let mut controls = Controls::default();
        for (index, name) in (0..).zip("abcd".chars()) {
            controls.spot(Rect::new(index % 2 * 50, index / 2 * 20, 40, 15), name, "Pick");
        }
        controls.key(Button::B, 'z', "Leave");
        let (mut focus, mut feedback) = (Focus::default(), Feedback::default());
        let mut cx = Context::<()>::new(Frame::new(Layout::Square), &mut feedback);
        let chosen =
            inputs.iter().fold(None, |_, &input| controls.respond(input, &mut focus, &mut cx));
        (focus, chosen)
    }

    #[test]
    fn the_pad_and_the_pointer_reach_the_same_action() {
        let by_pad = play(&[Button::Right, Button::Down, Button::A].map(Input::Press));
        assert_eq!(by_pad, (Focus(3), Some('d')));
        assert_eq!(play(&[Input::Click(Point::new(60, 25))]), by_pad);
    }

    #[test]
    fn a_press_wraps_round_but_a_repeat_stops_at_the_edge() {
        assert_eq!(play(&[Input::Press(Button::Up)]).0, Focus(2));
        assert_eq!(play(&[Input::Repeat(Button::Up)]).0, Focus(0));
    }

    #[test]
    fn each_hint_can_be_clicked() {
        let bar = Layout::Square.hint_bar();
        let clicks = (0..bar.w).filter_map(|x| play(&[Input::Click(Point::new(x, bar.y + 5))]).1);
        let mut actions: std::vec::Vec<_> = clicks.collect();
        actions.dedup();
        assert_eq!(actions, ['a', 'z']);
    }
}

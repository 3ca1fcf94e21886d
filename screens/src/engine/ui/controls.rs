//! One description of a screen's controls, from which focus, clicks and hints all follow.

use heapless::Vec;

use super::hints::{Label, Pad};
use super::wiring::{ACTIONS, Action, Key, Spot, Wiring};
use super::{Device, Responder};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::input::{Button, Input};

/// Which spot has the focus, counted in the order in which they were added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus(pub usize);

/// Everything that the player can do on a screen just now, each with the action `A` that it means.
///
/// A screen builds this afresh both to answer input and to draw, so the two cannot disagree.
#[derive(Clone, Debug)]
pub struct Controls<A> {
    wiring: Wiring,
    actions: Vec<A, ACTIONS>,
}

impl<A> Default for Controls<A> {
    fn default() -> Self {
        Self { wiring: Wiring::default(), actions: Vec::new() }
    }
}

impl<A: Copy> Controls<A> {
    /// Adds an area that the d-pad or the pointer can focus, and A or a click chooses. While it
    /// has the focus, the hint for A is `verb`.
    pub fn spot(&mut self, area: Rect, action: A, verb: impl Into<Label>) -> &mut Self {
        self.add_spot(area, action, verb.into(), true)
    }

    /// Adds an area for the pointer alone, whose action also has a [`Self::key`].
    pub fn target(&mut self, area: Rect, action: A) -> &mut Self {
        self.add_spot(area, action, None, false)
    }

    /// Gives `button` an action whatever has the focus. Unless `label` is `None` it gets a hint,
    /// which can be clicked.
    pub fn key(&mut self, button: Button, action: A, label: impl Into<Label>) -> &mut Self {
        self.add_key(button, action, label.into())
    }

    #[inline(never)]
    fn add_key(&mut self, button: Button, action: A, label: Label) -> &mut Self {
        if let Some(action) = self.number(action) {
            self.wiring.add_key(Key { button, action, label });
        }
        self
    }

    /// Adds a hint for the d-pad. It is left out where the bar has no room for it.
    pub fn pad(&mut self, pad: Pad, label: impl Into<Label>) -> &mut Self {
        self.wiring.pad = Some((pad, label.into()));
        self
    }

    /// Has left and right keep to the row that the focus is in, as in a form.
    pub fn in_rows(&mut self) -> &mut Self {
        self.wiring.has_rows = true;
        self
    }

    /// Each spot that can have the focus: its area, its action and whether it has.
    pub fn spots(&self, focus: Focus) -> impl Iterator<Item = (Rect, A, bool)> {
        let (spots, focus) = (self.wiring.focusable(), self.wiring.clamp(focus));
        spots.map(move |(index, spot)| (spot.area, self.named(spot.action), index == focus))
    }

    /// The area and action of the spot that has the focus.
    pub fn focused(&self, focus: Focus) -> Option<(Rect, A)> {
        self.wiring.focused_spot(focus).map(|spot| (spot.area, self.named(spot.action)))
    }

    /// Moves the focus or returns the action that the player chose.
    pub fn respond(
        &self,
        input: Input,
        focus: &mut Focus,
        responder: &mut dyn Responder,
    ) -> Option<A> {
        self.wiring.respond(input, focus, responder).map(|action| self.named(action))
    }

    /// Draws the hint bar.
    pub fn draw_hints(&self, canvas: &mut Canvas<'_>, focus: Focus, device: &Device<'_>) {
        self.wiring.draw_hints(canvas, focus, device);
    }

    #[inline(never)]
    fn add_spot(&mut self, area: Rect, action: A, verb: Label, focusable: bool) -> &mut Self {
        if let Some(action) = self.number(action) {
            self.wiring.add_spot(Spot { area, action, verb, focusable });
        }
        self
    }

    fn number(&mut self, action: A) -> Option<Action> {
        let (number, added) = (Action(self.actions.len() as u8), self.actions.push(action).is_ok());
        debug_assert!(added, "more than {ACTIONS} actions");
        added.then_some(number)
    }

    fn named(&self, action: Action) -> A {
        self.actions[usize::from(action.0)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::gfx::Point;
    use crate::engine::layout::Layout;
    use crate::words::hint;

    impl Responder for Device<'_> {
        fn device(&self) -> &Device<'_> {
            self
        }

        fn focus_moved(&mut self) {}
    }

    /// Two rows of two, and B to leave.
    fn play(inputs: &[Input]) -> (Focus, Option<char>) {
        let mut controls = Controls::default();
        for (index, name) in (0..).zip("abcd".chars()) {
            controls.spot(Rect::new(index % 2 * 50, index / 2 * 20, 40, 15), name, hint::CHOOSE);
        }
        controls.key(Button::B, 'z', hint::BACK);
        let (mut focus, mut device) = (Focus::default(), Device::new(Layout::Square));
        let chosen =
            inputs.iter().fold(None, |_, &input| controls.respond(input, &mut focus, &mut device));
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

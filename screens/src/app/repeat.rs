//! Makes a held direction repeat.

use crate::engine::input::{Button, Input};

const DELAY_MS: u32 = 320;
const INTERVAL_MS: u32 = 90;

/// The direction pressed last, while it is held, and the time until it repeats.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Repeat(Option<(Button, u32)>);

impl Repeat {
    pub(super) fn follow(&mut self, input: Input) {
        match input {
            Input::Press(button) => self.0 = button.direction().map(|_| (button, DELAY_MS)),
            Input::Release(button) => self.0 = self.0.filter(|&(held, _)| held != button),
            Input::FocusLost => self.0 = None,
            Input::Repeat(_)
            | Input::Point(_)
            | Input::Click(_)
            | Input::Unclick
            | Input::Wheel(_)
            | Input::Digit(_) => {}
        }
    }

    pub(super) fn advance(&mut self, elapsed_ms: u32) -> Option<Input> {
        let (button, wait_ms) = self.0.as_mut()?;
        let is_due = elapsed_ms >= *wait_ms;
        *wait_ms = if is_due { INTERVAL_MS } else { *wait_ms - elapsed_ms };
        is_due.then_some(Input::Repeat(*button))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn repeats_in_a_second(inputs: &[Input]) -> usize {
        let mut repeat = Repeat::default();
        inputs.iter().for_each(|&input| repeat.follow(input));
        (0..100).filter_map(|_| repeat.advance(10)).count()
    }

    #[test]
    fn only_a_direction_that_is_still_held_repeats() {
        assert_eq!(repeats_in_a_second(&[Input::Press(Button::Left)]), 8);
        assert_eq!(repeats_in_a_second(&[Input::Press(Button::A)]), 0);
        assert_eq!(repeats_in_a_second(&[Input::Press(Button::Up), Input::Release(Button::Up)]), 0);
        assert_eq!(repeats_in_a_second(&[Input::Press(Button::Up), Input::FocusLost]), 0);
    }
}

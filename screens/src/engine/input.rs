//! What the player does, in the same terms on every device.

use strum::VariantArray;

use crate::engine::gfx::Point;

/// How far off the screen a pointer is followed, as it may be during a drag.
const FARTHEST_PIXELS: i32 = 4_096;
const MOST_NOTCHES: i32 = 100;

/// A button. The whole game plays without [`Button::Pause`], which handhelds lack.
///
/// Any that a later release adds will be optional too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
#[non_exhaustive]
pub enum Button {
    /// Up on the d-pad.
    Up,
    /// Down on the d-pad.
    Down,
    /// Left on the d-pad.
    Left,
    /// Right on the d-pad.
    Right,
    /// Confirms.
    A,
    /// Goes back.
    B,
    /// The screen's first extra.
    X,
    /// The screen's second extra.
    Y,
    /// Opens and closes the pause menu.
    Pause,
}

impl Button {
    /// Every button, in the order of their discriminants.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name on a gamepad.
    pub const fn name(self) -> &'static str {
        ["Up", "Down", "Left", "Right", "A", "B", "X", "Y", "Pause"][self as usize]
    }

    /// The way that it points on the screen, if it is on the d-pad.
    pub const fn direction(self) -> Option<Point> {
        match self {
            Self::Up => Some(Point::new(0, -1)),
            Self::Down => Some(Point::new(0, 1)),
            Self::Left => Some(Point::new(-1, 0)),
            Self::Right => Some(Point::new(1, 0)),
            Self::A | Self::B | Self::X | Self::Y | Self::Pause => None,
        }
    }
}

/// One act of the player's. Buttons alone play the whole game.
///
/// Positions are in the layout's pixels, and may lie off the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A button went down, and is held until its release. Leave out a keyboard's own repeats.
    Press(Button),
    /// A direction is still down. Only the app makes these.
    #[doc(hidden)]
    #[non_exhaustive]
    Repeat(Button),
    /// A button came up.
    Release(Button),
    /// The pointer moved.
    Point(Point),
    /// The pointer's main button went down.
    Click(Point),
    /// The pointer's main button came up.
    Unclick,
    /// The wheel turned by so many notches; positive is down the page.
    Wheel(i32),
    /// A digit from 0 to 9 was typed. A larger number is ignored.
    Digit(u8),
    /// The window lost the keyboard, or a gamepad was unplugged. It releases every button, and
    /// pauses a night.
    FocusLost,
}

impl Input {
    /// The nearest input that screens can do sums with, unless it means nothing.
    pub(crate) fn within_reason(self) -> Option<Self> {
        let near = |pixels: i32| pixels.clamp(-FARTHEST_PIXELS, FARTHEST_PIXELS);
        Some(match self {
            Self::Point(at) => Self::Point(Point::new(near(at.x), near(at.y))),
            Self::Click(at) => Self::Click(Point::new(near(at.x), near(at.y))),
            Self::Wheel(notches) => Self::Wheel(notches.clamp(-MOST_NOTCHES, MOST_NOTCHES)),
            Self::Digit(10..) => return None,
            Self::Press(_)
            | Self::Repeat(_)
            | Self::Release(_)
            | Self::Unclick
            | Self::Digit(_)
            | Self::FocusLost => self,
        })
    }

    /// The button, if this is a press or a repeat.
    pub(crate) const fn button(self) -> Option<Button> {
        match self {
            Self::Press(button) | Self::Repeat(button) => Some(button),
            Self::Release(_)
            | Self::Point(_)
            | Self::Click(_)
            | Self::Unclick
            | Self::Wheel(_)
            | Self::Digit(_)
            | Self::FocusLost => None,
        }
    }
}

/// The buttons that are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Held(u16);

impl Held {
    /// Whether `button` is down.
    pub const fn has(self, button: Button) -> bool {
        self.0 >> button as u16 & 1 != 0
    }

    /// Follows a press or a release. Losing focus lets go of everything.
    pub const fn follow(&mut self, input: Input) {
        match input {
            Input::Press(button) => self.0 |= 1 << button as u16,
            Input::Release(button) => self.0 &= !(1 << button as u16),
            Input::FocusLost => self.0 = 0,
            Input::Repeat(_)
            | Input::Point(_)
            | Input::Click(_)
            | Input::Unclick
            | Input::Wheel(_)
            | Input::Digit(_) => {}
        }
    }
}

/// What the keyboard's key for each of [`Button::ALL`] is called.
pub(crate) type KeyNames = [heapless::String<10>; Button::ALL.len()];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wild_input_is_reined_in_and_ordinary_input_is_not() {
        let far = Input::Click(Point::new(i32::MAX, i32::MIN));
        assert_eq!(far.within_reason(), Some(Input::Click(Point::new(4_096, -4_096))));
        assert_eq!(Input::Wheel(i32::MIN).within_reason(), Some(Input::Wheel(-100)));
        assert_eq!(Input::Digit(b'7').within_reason(), None);
        for input in [Input::Point(Point::new(-3, 700)), Input::Wheel(2), Input::Digit(9)] {
            assert_eq!(input.within_reason(), Some(input));
        }
    }
}

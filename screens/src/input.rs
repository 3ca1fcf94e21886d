//! What the player does, in the same terms on every device.

use crate::gfx::Point;

/// A button. The whole game plays without [`Button::Pause`], which handhelds lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub const ALL: [Self; 9] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::A,
        Self::B,
        Self::X,
        Self::Y,
        Self::Pause,
    ];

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
            _ => None,
        }
    }
}

/// One act of the player's. Positions are in the layout's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A button went down.
    Press(Button),
    /// A direction is still down. The app makes these itself, so hosts need not.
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
    /// A digit from 0 to 9 was typed.
    Digit(u8),
    /// The window lost the keyboard, or a gamepad was unplugged.
    FocusLost,
}

impl Input {
    /// The button, if this is a press or a repeat.
    pub const fn button(self) -> Option<Button> {
        match self {
            Self::Press(button) | Self::Repeat(button) => Some(button),
            _ => None,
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
            _ => {}
        }
    }
}

/// What the keyboard's key for each of [`Button::ALL`] is called.
pub type KeyNames = [heapless::String<10>; Button::ALL.len()];

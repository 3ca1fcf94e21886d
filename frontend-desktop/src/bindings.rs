//! Which key is which button.
//!
//! Keys that print something are named by their place on the keyboard, so WASD is a cross on every
//! layout. The others are whatever the system says, so Escape is wherever the player has moved it.

use callout_host::Keys;
use callout_screens::Button;
use sdl2::keyboard::{Keycode, Scancode};

const BUTTONS: usize = Button::ALL.len();

/// In the order of [`Button::ALL`].
const DEFAULTS: [Scancode; BUTTONS] = [
    Scancode::Up,
    Scancode::Down,
    Scancode::Left,
    Scancode::Right,
    Scancode::Return,
    Scancode::Escape,
    Scancode::X,
    Scancode::C,
    Scancode::P,
];

/// What the file calls each button, in the same order.
const NAMES: [&str; BUTTONS] = ["up", "down", "left", "right", "a", "b", "x", "y", "pause"];

/// Keys that people try without being told. Each works until it is chosen for something else.
const SPARES: [(Scancode, Button); 14] = [
    (Scancode::W, Button::Up),
    (Scancode::S, Button::Down),
    (Scancode::A, Button::Left),
    (Scancode::D, Button::Right),
    (Scancode::Kp8, Button::Up),
    (Scancode::Kp2, Button::Down),
    (Scancode::Kp4, Button::Left),
    (Scancode::Kp6, Button::Right),
    (Scancode::KpEnter, Button::A),
    (Scancode::Space, Button::A),
    (Scancode::Z, Button::A),
    (Scancode::Escape, Button::B),
    (Scancode::Backspace, Button::B),
    (Scancode::Pause, Button::Pause),
];

/// The key to look up for a press at `place`, to which the system gives `meaning`.
pub(crate) fn identify(place: Scancode, meaning: Option<Keycode>) -> Scancode {
    let name = meaning.map(Keycode::name).filter(|name| !is_character(name));
    name.and_then(|name| Scancode::from_name(&name)).unwrap_or(place)
}

/// SDL calls a key that prints something by that character, and any other by a word.
fn is_character(name: &str) -> bool {
    name.chars().count() == 1
}

/// One key for each button, and no key for two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bindings([Scancode; BUTTONS]);

impl Default for Bindings {
    fn default() -> Self {
        Self(DEFAULTS)
    }
}

impl Bindings {
    pub(crate) fn button(&self, key: Scancode) -> Option<Button> {
        let chosen = self.0.into_iter().zip(Button::ALL.iter().copied());
        chosen.chain(SPARES).find_map(|(bound, button)| (bound == key).then_some(button))
    }

    /// Whether `key` is some button's own, and not only a spare.
    pub(crate) fn is_chosen(&self, key: Scancode) -> bool {
        self.0.contains(&key)
    }

    pub(crate) fn key(&self, button: Button) -> Scancode {
        self.0[button as usize]
    }

    /// Gives `key` to `button`. A button that had it takes the other's old key, so none is left
    /// without one. A key that could not be read back from the settings is ignored.
    pub(crate) fn bind(&mut self, button: Button, key: Scancode) {
        match self.0.iter().position(|&bound| bound == key) {
            Some(other) => self.0.swap(button as usize, other),
            None if Scancode::from_name(key.name()) == Some(key) => self.0[button as usize] = key,
            None => {}
        }
    }

    /// What is printed on each button's key, short enough for a hint.
    pub(crate) fn labels(&self) -> [String; BUTTONS] {
        self.0.map(|key| match key {
            Scancode::Return => "Enter".into(),
            Scancode::Escape => "Esc".into(),
            _ => {
                let printed = Keycode::from_scancode(key).map(Keycode::name);
                let drawable = printed.filter(|name| name.is_ascii() && is_character(name));
                let name = drawable.unwrap_or_else(|| key.name().into());
                name.replace("Left ", "L").replace("Right ", "R").replace("Keypad ", "Num")
            }
        })
    }
}

impl From<Bindings> for Keys {
    fn from(bindings: Bindings) -> Self {
        let pairs = NAMES.into_iter().zip(bindings.0);
        pairs.map(|(button, key)| (button.into(), key.name().into())).collect()
    }
}

/// A button that is not mentioned has its usual key.
impl TryFrom<Keys> for Bindings {
    type Error = String;

    fn try_from(named: Keys) -> Result<Self, String> {
        let mut keys = DEFAULTS;
        for (button, key) in named {
            let index = NAMES.iter().position(|&name| name == button);
            let index = index.ok_or(format!("no button is called {button:?}"))?;
            keys[index] = Scancode::from_name(&key).ok_or(format!("no key is called {key:?}"))?;
        }
        match (0..BUTTONS).find(|&index| keys[..index].contains(&keys[index])) {
            Some(index) => Err(format!("the key {:?} is given to two buttons", keys[index].name())),
            None => Ok(Self(keys)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_another_buttons_key_swaps_the_two() {
        let mut bindings = Bindings::default();
        bindings.bind(Button::X, Scancode::Return);
        assert_eq!(bindings.button(Scancode::Return), Some(Button::X));
        assert_eq!(bindings.button(Scancode::X), Some(Button::A));
    }

    #[test]
    fn a_chosen_key_wins_over_a_spare_one_and_frees_the_old() {
        let mut bindings = Bindings::default();
        assert_eq!(bindings.button(Scancode::Space), Some(Button::A));
        bindings.bind(Button::Pause, Scancode::Space);
        assert_eq!(bindings.button(Scancode::Space), Some(Button::Pause));
        assert_eq!(bindings.button(Scancode::P), None);
    }

    #[test]
    fn letters_go_by_their_place_and_other_keys_by_their_meaning() {
        let e_acute = Keycode::from_i32('é' as i32);
        for (place, meaning, key) in [
            (Scancode::W, Some(Keycode::Z), Scancode::W),
            (Scancode::Num2, e_acute, Scancode::Num2),
            (Scancode::LeftBracket, None, Scancode::LeftBracket),
            (Scancode::CapsLock, Some(Keycode::Escape), Scancode::Escape),
            (Scancode::Escape, Some(Keycode::CapsLock), Scancode::CapsLock),
            (Scancode::CapsLock, Some(Keycode::Backspace), Scancode::Backspace),
            (Scancode::CapsLock, Some(Keycode::LCtrl), Scancode::LCtrl),
        ] {
            assert_eq!(identify(place, meaning), key);
        }
    }

    #[test]
    fn each_fault_in_the_settings_is_named_and_a_name_may_be_in_any_case() {
        let read =
            |button: &str, key: &str| Bindings::try_from(Keys::from([(button.into(), key.into())]));
        assert_eq!(read("a", "return"), Ok(Bindings::default()));
        assert_eq!(read("paws", "P").unwrap_err(), "no button is called \"paws\"");
        assert_eq!(read("a", "Any").unwrap_err(), "no key is called \"Any\"");
        assert_eq!(read("a", "X").unwrap_err(), "the key \"X\" is given to two buttons");
    }

    #[test]
    fn whatever_key_is_bound_the_settings_read_back() {
        // SDL gives the second Return the same name as the first, and Lang1 none at all.
        for key in [Scancode::Q, Scancode::LShift, Scancode::Return2, Scancode::Lang1] {
            let mut bindings = Bindings::default();
            bindings.bind(Button::Y, key);
            assert_eq!(Keys::from(bindings.clone()).try_into(), Ok(bindings));
        }
    }
}

//! Keys as buttons, and hints that name whichever device is in the player's hands.

use callout_screens::{Button, Input};
use sdl2::keyboard::Scancode;

use super::Session;
use super::entries::Entry;
use super::menus::Menu;

impl Session<'_> {
    pub(crate) fn key_down(&mut self, key: Scancode) {
        self.use_gamepad(false);
        if let Some(Menu::WaitingForKey(button)) = self.menu {
            if !self.declines(key, button) {
                self.change_preferences(|preferences| preferences.keys.bind(button, key));
            }
            self.app.dismiss();
            return self.list_keys();
        }
        let press = self.preferences.keys.button(key).map(Input::Press);
        if let Some(input) = press.or_else(|| digit(key).map(Input::Digit)) {
            self.input(input);
        }
    }

    /// With Num Lock on, the keypad types digits, except where the player has chosen otherwise.
    pub(crate) fn key_down_with_num_lock(&mut self, key: Scancode) {
        let is_being_chosen = matches!(self.menu, Some(Menu::WaitingForKey(_)));
        match digit(key) {
            Some(digit) if !is_being_chosen && !self.preferences.keys.is_chosen(key) => {
                self.use_gamepad(false);
                self.input(Input::Digit(digit));
            }
            _ => self.key_down(key),
        }
    }

    /// The prompt's hint offers Confirm's key as the way out, and people reach for Escape.
    fn declines(&self, key: Scancode, button: Button) -> bool {
        let suits_escape = matches!(button, Button::B | Button::Pause);
        key == self.preferences.keys.key(Button::A) || (key == Scancode::Escape && !suits_escape)
    }

    pub(crate) fn key_up(&mut self, key: Scancode) {
        if let Some(button) = self.preferences.keys.button(key) {
            self.input(Input::Release(button));
        }
    }

    pub(crate) fn gamepad_input(&mut self, input: Input) {
        self.use_gamepad(input != Input::FocusLost);
        self.input(input);
    }

    fn use_gamepad(&mut self, on_gamepad: bool) {
        if std::mem::replace(&mut self.on_gamepad, on_gamepad) != on_gamepad {
            self.show_preferences();
        }
    }

    /// Tells the app what to call the keys, and whether its Fullscreen row is on.
    pub(super) fn show_preferences(&mut self) {
        self.app.set_switch(Entry::Fullscreen as usize, self.preferences.fullscreen);
        let labels = self.preferences.keys.labels();
        let names = Button::ALL.iter().copied().zip(labels.iter().map(String::as_str));
        self.app.set_key_names(&names.filter(|_| !self.on_gamepad).collect::<Vec<_>>());
    }

    /// A click or a gamepad's button takes the prompt down, and changes no key.
    pub(super) fn stop_waiting_for_key(&mut self) {
        if let Some(Menu::WaitingForKey(_)) = self.menu {
            self.menu = Some(Menu::Keys);
        }
    }
}

fn digit(key: Scancode) -> Option<u8> {
    let name = key.name();
    name.strip_prefix("Keypad ").unwrap_or(name).parse().ok()
}

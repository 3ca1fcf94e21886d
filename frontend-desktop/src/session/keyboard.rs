//! Keys as buttons, and hints that name whichever device is in the player's hands.

use callout_host::BUTTON_JOBS;
use callout_screens::internal::words::desktop as say;
use callout_screens::{Button, Input};
use sdl2::keyboard::Scancode;

use super::Session;
use crate::bindings::Bindings;
use crate::desktop::FULLSCREEN;

impl Session<'_> {
    pub(crate) fn key_down(&mut self, key: Scancode) {
        self.use_gamepad(false);
        if let Some(button) = self.choosing.take() {
            if !self.declines(key, button) {
                self.change_bindings(|bindings| bindings.bind(button, key));
            }
            self.sitting.app_mut().dismiss();
            return self.list_keys();
        }
        let press = self.bindings.button(key).map(Input::Press);
        if let Some(input) = press.or_else(|| digit(key).map(Input::Digit)) {
            self.input(input);
        }
    }

    /// With Num Lock on, the keypad types digits, except where the player has chosen otherwise.
    pub(crate) fn key_down_with_num_lock(&mut self, key: Scancode) {
        let is_being_chosen = self.choosing.is_some();
        match digit(key) {
            Some(digit) if !is_being_chosen && !self.bindings.is_chosen(key) => {
                self.use_gamepad(false);
                self.input(Input::Digit(digit));
            }
            _ => self.key_down(key),
        }
    }

    /// The prompt's hint offers Confirm's key as the way out, and people reach for Escape.
    fn declines(&self, key: Scancode, button: Button) -> bool {
        let suits_escape = matches!(button, Button::B | Button::Pause);
        key == self.bindings.key(Button::A) || (key == Scancode::Escape && !suits_escape)
    }

    pub(crate) fn key_up(&mut self, key: Scancode) {
        if let Some(button) = self.bindings.button(key) {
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
        self.sitting.set_switch(FULLSCREEN, self.sitting.is_fullscreen());
        let labels = self.bindings.labels();
        let names = Button::ALL.iter().copied().zip(labels.iter().map(String::as_str));
        self.sitting
            .app_mut()
            .set_key_names(&names.filter(|_| !self.on_gamepad).collect::<Vec<_>>());
    }

    fn change_bindings(&mut self, change: impl FnOnce(&mut Bindings)) {
        change(&mut self.bindings);
        self.sitting.set_keys(self.bindings.clone().into());
        self.show_preferences();
    }

    pub(super) fn list_keys(&mut self) {
        let keys = BUTTON_JOBS.into_iter().zip(self.bindings.labels());
        let rows = keys.chain([(say::RESET_KEYS, String::new())]);
        let rows = rows.map(|(job, key)| (self.text(job), key)).collect();
        self.show_list(say::KEYS, rows);
    }

    pub(super) fn ask_for_key(&mut self, row: usize) {
        self.choosing = Button::ALL.get(row).copied();
        if let Some(&job) = BUTTON_JOBS.get(row) {
            self.app_mut().tell(say::press_a_key(job));
        } else {
            self.change_bindings(|bindings| *bindings = Bindings::default());
            self.list_keys();
        }
    }
}

fn digit(key: Scancode) -> Option<u8> {
    let name = key.name();
    name.strip_prefix("Keypad ").unwrap_or(name).parse().ok()
}

//! What a host can put on the screen: notes, toasts, a battery, key names and menus of its own.

use core::fmt::Display;

use callout_core::{Percent, Seed};

use super::App;
use crate::engine::input::Button;
use crate::engine::text::format;
use crate::engine::words::{Say, Words};
use crate::menu::Page;
use crate::sound::Cue;

#[doc(hidden)]
impl<'p> App<'p> {
    /// The player's language, for a host that has strings in the catalogue.
    pub fn words(&self) -> Words<'p> {
        self.machine.words
    }

    /// [`notify`](Self::notify) in the player's language.
    pub fn tell(&mut self, text: impl Say) {
        self.notify(self.words().show(&text as &dyn Say));
    }

    /// [`toast`](Self::toast) in the player's language.
    pub fn mention(&mut self, text: impl Say) {
        self.toast(self.words().show(&text as &dyn Say));
    }

    /// Whether no game is on the screen.
    pub fn is_at_title(&self) -> bool {
        self.showing.screen().is_none()
    }

    /// Says everything in the pseudo-language from now on.
    pub fn speak_pseudo(&mut self) {
        self.machine.words = self.machine.words.pseudo();
    }

    /// Shows one of the first 16 of the host's entries as a switch that is on or off.
    pub fn set_switch(&mut self, entry: usize, on: bool) {
        if let Some(switch) = self.menu.switches.get_mut(entry) {
            self.feedback.redraw |= switch.replace(on) != Some(on);
        }
    }

    /// Opens a page of the host's own rows, each a label and a detail, or refreshes the one that
    /// is open. Up to 32 are shown. It stays open after [`Request::Picked`](super::Request::Picked).
    pub fn show_list(
        &mut self,
        title: &str,
        rows: impl IntoIterator<Item = (impl Display, impl Display)>,
    ) {
        if self.menu.list.title != title {
            self.close_list();
        }
        self.menu.list.fill(title, rows.into_iter());
        self.menu.open(Page::HostList);
        self.feedback.redraw();
    }

    /// Has `describe` say something of the row of the host's page that has the focus.
    pub fn describe_row<D: Display>(&mut self, describe: impl FnOnce(usize) -> Option<D>) {
        if let Some(text) = self.menu.listed_row().and_then(describe) {
            let help = format(text);
            self.feedback.redraw |= self.menu.list.help != help;
            self.menu.list.help = help;
        }
    }

    /// Closes the host's page.
    pub fn close_list(&mut self) {
        self.menu.close(Page::HostList);
        self.feedback.redraw();
    }
}

impl App<'_> {
    /// Shows a note until the player dismisses it, in place of any other. A night waits for them.
    /// It has room for a few sentences, and leaves off the rest.
    pub fn notify(&mut self, text: impl Display) {
        self.notice = Some(format(&text as &dyn Display));
        self.feedback.cue(Cue::Paper);
        self.feedback.redraw();
        self.settle();
    }

    /// Takes the note down.
    pub fn dismiss(&mut self) {
        self.notice = None;
        self.feedback.redraw();
        self.settle();
    }

    /// Whether a note is up.
    pub fn has_notice(&self) -> bool {
        self.notice.is_some()
    }

    /// Shows a line at the top of the screen for a few seconds.
    pub fn toast(&mut self, text: impl Display) {
        self.feedback.toast(text);
        self.settle();
    }

    /// Sets the charge shown on the title and in the menus.
    pub fn set_battery(&mut self, charge: Option<Percent>) {
        let changed = self.machine.set_battery(charge);
        self.feedback.redraw |= changed && (self.is_paused() || self.showing.screen().is_none());
    }

    /// Changes the day's shared season, for a host that runs past midnight. See [`Seed::daily`].
    pub fn set_today(&mut self, today: Option<Seed>) {
        self.feedback.redraw |= core::mem::replace(&mut self.host.today, today) != today;
    }

    /// Has hints show a keyboard, such as `(Button::A, "Enter")`. A button that is left out keeps
    /// its own name, and with no names at all hints show a gamepad again. Long names are cut short.
    pub fn set_key_names(&mut self, names: &[(Button, &str)]) {
        let name_of = |index: usize| {
            let button = Button::ALL[index];
            format(names.iter().find(|named| named.0 == button).map_or(button.name(), |it| it.1))
        };
        let names = (!names.is_empty()).then(|| core::array::from_fn(name_of));
        self.feedback.redraw |= self.machine.keys != names;
        self.machine.keys = names;
    }
}

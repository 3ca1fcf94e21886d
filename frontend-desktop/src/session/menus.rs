//! The menus that only a desktop has: campaigns, slots, mornings, replays and keys.

use std::path::PathBuf;
use std::time::SystemTime;

use callout_core::season::{Game, Summary};
use callout_screens::Button;

use super::Session;
use super::campaigns::Listed;
use super::show::Show;
use crate::bindings::Bindings;
use crate::store::{Found, Save, Slot};
use crate::today;

/// In the order of [`Button::ALL`].
const BUTTON_JOBS: [&str; Button::ALL.len()] =
    ["Up", "Down", "Left", "Right", "Confirm", "Back", "First extra", "Second extra", "Pause"];

/// The rows that the app's list holds.
const ROWS: usize = 32;
const EARLIER: &str = "Earlier still";

/// The list that is open, with what its rows stand for.
pub(super) enum Menu {
    Campaigns(Vec<Listed>),
    Slots,
    /// The latest first. Those that do not fit are behind the last row.
    Mornings(Vec<Save>),
    GoBackTo(Save),
    Replays(Vec<(SystemTime, PathBuf)>),
    Keys,
    WaitingForKey(Button),
}

impl Session<'_> {
    pub(super) fn pick(&mut self, row: usize) {
        match self.menu.take() {
            Some(Menu::Campaigns(mut rest)) if row == ROWS - 1 => {
                self.page_campaigns(rest.split_off(row))
            }
            Some(Menu::Campaigns(campaigns)) => self.choose_campaign(campaigns, row),
            Some(Menu::Slots) => self.change_slot(Slot::ALL[row]),
            Some(Menu::Mornings(mut rest)) if row == ROWS - 1 => {
                self.page_mornings(rest.split_off(row));
            }
            Some(Menu::Mornings(mut mornings)) => self.offer_morning(mornings.swap_remove(row)),
            Some(Menu::GoBackTo(_)) if row == 0 => self.list_mornings(),
            Some(Menu::GoBackTo(morning)) => self.rewind(&morning),
            Some(Menu::Replays(mut rest)) if row == ROWS - 1 => {
                self.page_replays(rest.split_off(row));
            }
            Some(Menu::Replays(replays)) => self.open_replay(replays, row),
            Some(Menu::Keys | Menu::WaitingForKey(_)) => self.ask_for_key(row),
            None => {}
        }
    }

    /// Shows as many of `rows` as fit, and then a way to the rest.
    pub(super) fn show_page(
        &mut self,
        title: &str,
        more: &str,
        mut rows: impl Iterator<Item = (String, String)>,
    ) {
        let mut page: Vec<_> = rows.by_ref().take(ROWS - 1).collect();
        page.extend(rows.next().map(|_| (more.into(), String::new())));
        self.app.show_list(title, page);
    }

    pub(super) fn list_slots(&mut self) {
        let rows = Slot::ALL.map(|slot| {
            let mark = if slot == self.slot() { " (in use)" } else { "" };
            let detail = match self.peek_at(slot) {
                Found { value: Some(save), .. } => describe(&save.summary),
                Found { trouble: Some(_), .. } => "Unreadable".into(),
                Found { .. } => "Empty".into(),
            };
            (format!("Slot {slot}{mark}"), detail)
        });
        self.app.show_list("Save slots", rows);
        self.menu = Some(Menu::Slots);
    }

    fn change_slot(&mut self, slot: Slot) {
        self.app.close_list();
        if slot == self.slot() && self.recorder.is_some() {
            return;
        }
        if self.recorder.is_some() && !self.save_and_wait() {
            return self.app.notify("This season can't be saved just now, so it keeps the slot.");
        }
        self.use_slot(slot);
        self.open_slot();
        self.app.toast(format_args!("Playing in slot {slot}"));
    }

    pub(super) fn list_mornings(&mut self) {
        let slot = self.slot();
        let now = self.played().or_else(|| self.peek_at(slot).value);
        let mornings = self.store.ask(move |store| {
            now.map(|now| store.slot(slot).mornings(&now.summary)).unwrap_or_default()
        });
        if mornings.is_empty() {
            return self.app.toast("No mornings to go back to yet");
        }
        self.page_mornings(mornings);
    }

    fn page_mornings(&mut self, mornings: Vec<Save>) {
        let row = |it: &Save| (format!("Day {}", it.summary.day), it.summary.bank.to_string());
        self.show_page("Earlier mornings", EARLIER, mornings.iter().map(row));
        self.menu = Some(Menu::Mornings(mornings));
    }

    /// The harmless answer comes first, so that a double press loses nothing.
    fn offer_morning(&mut self, morning: Save) {
        let title = format!("Go back to day {}?", morning.summary.day);
        self.app.show_list(&title, [("No, stay here", ""), ("Yes, go back", "Later play is lost")]);
        self.menu = Some(Menu::GoBackTo(morning));
    }

    fn rewind(&mut self, morning: &Save) {
        self.save();
        let marked = Game::load(self.content.edition_for(&morning.bytes), &morning.bytes).and_then(
            |(mut game, _)| {
                game.mark_rewound();
                Save::of(&game)
            },
        );
        self.resume(marked.as_ref().unwrap_or(morning));
    }

    pub(super) fn list_replays(&mut self) {
        let replays = self.store.ask(|store| store.replays());
        if replays.is_empty() {
            return self.app.toast("Nothing has been recorded yet");
        }
        self.page_replays(replays);
    }

    fn page_replays(&mut self, replays: Vec<(SystemTime, PathBuf)>) {
        let (pack, data_folder) = (self.content.pack(), self.data_folder());
        let row = |(written, path): &(SystemTime, PathBuf)| {
            let date = today::date_of(*written).map(|date| date.to_string()).unwrap_or_default();
            (Show::caption(path, pack, &data_folder), date)
        };
        self.show_page("Replays", EARLIER, replays.iter().map(row));
        self.menu = Some(Menu::Replays(replays));
    }

    fn open_replay(&mut self, replays: Vec<(SystemTime, PathBuf)>, row: usize) {
        match Show::read(&replays[row].1, self.content.pack(), &self.data_folder()) {
            Ok(show) => self.watch(show),
            Err(error) => {
                self.report("That replay won't play.", &error);
                self.menu = Some(Menu::Replays(replays));
            }
        }
    }

    pub(super) fn list_keys(&mut self) {
        let keys = BUTTON_JOBS.into_iter().zip(self.preferences.keys.labels());
        self.app.show_list("Keys", keys.chain([("Reset all", String::new())]));
        self.menu = Some(Menu::Keys);
    }

    fn ask_for_key(&mut self, row: usize) {
        if let Some(&button) = Button::ALL.get(row) {
            let job = BUTTON_JOBS[row];
            self.app
                .notify(format_args!("Press the key that you want for {job}, or OK to keep it."));
            self.menu = Some(Menu::WaitingForKey(button));
        } else {
            self.change_preferences(|preferences| preferences.keys = Bindings::default());
            self.list_keys();
        }
    }
}

fn describe(summary: &Summary) -> String {
    match summary.finished {
        true => format!("Finished, {}", summary.bank),
        false => format!("Day {}, {}", summary.day, summary.bank),
    }
}

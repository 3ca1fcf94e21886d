//! The menus that need storage: slots, mornings and replays.

use std::path::PathBuf;
use std::time::SystemTime;

use callout_core::season::{Game, Summary};

use super::Sitting;
use super::campaigns::Listed;
use super::sharing;
use super::show::Show;
use crate::store::{Found, Save, Slot};
use crate::{Errand, today};
use callout_screens::internal::engine::words::{Message, Untranslated, Word};
use callout_screens::internal::words::desktop as say;
use callout_screens::internal::words::menu;

/// The rows that the app's list holds.
pub(super) const ROWS: usize = 32;

/// The list that is open, with what its rows stand for.
pub(super) enum Menu {
    Campaigns(Vec<Listed>),
    Slots,
    /// The latest first. Those that do not fit are behind the last row.
    Mornings(Vec<Save>),
    GoBackTo(Save),
    Replays(Vec<(SystemTime, PathBuf)>),
    Sharing(sharing::Page),
    /// The frontend's own.
    Frontend,
}

impl Sitting<'_> {
    pub(super) fn pick(&mut self, row: usize) {
        let is_paged =
            matches!(self.menu, Some(Menu::Campaigns(_) | Menu::Mornings(_) | Menu::Replays(_)));
        if is_paged && row == ROWS - 1 {
            // The next page has the same title, so it would keep this one's cursor.
            self.app.close_list();
        }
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
            Some(Menu::Sharing(page)) => self.pick_shared(page, row),
            Some(Menu::Frontend) => {
                self.errands.push_back(Errand::Picked(row));
                self.menu = Some(Menu::Frontend);
            }
            None => {}
        }
    }

    /// As many of `rows` as fit, and then a way to the rest. A row may cost a file's reading, so
    /// those of later pages are not made.
    pub(super) fn page(
        &self,
        more: Word,
        mut rows: impl Iterator<Item = (String, String)>,
    ) -> Vec<(String, String)> {
        let mut page: Vec<_> = rows.by_ref().take(ROWS - 1).collect();
        page.extend(rows.next().map(|_| (self.text(more), String::new())));
        page
    }

    /// Opens a list of the frontend's own, whose rows come back as [`Errand::Picked`].
    pub fn show_list(&mut self, title: Word, rows: Vec<(String, String)>) {
        self.app.show_list(&self.text(title), rows);
        self.menu = Some(Menu::Frontend);
    }

    /// A few words about a season.
    pub fn describe(&self, save: &Save) -> String {
        self.text(describe(&save.summary))
    }

    pub(super) fn slot_rows(&self) -> [(String, String); Slot::ALL.len()] {
        Slot::ALL.map(|slot| {
            let number = &Untranslated(slot);
            let name =
                if slot == self.slot() { say::slot_in_use(number) } else { say::slot(number) };
            let detail = match self.peek_at(slot) {
                Found { value: Some(save), .. } => describe(&save.summary),
                Found { trouble: Some(_), .. } => say::UNREADABLE.into(),
                Found { .. } => say::EMPTY.into(),
            };
            (self.text(name), self.text(detail))
        })
    }

    pub(super) fn list_slots(&mut self) {
        self.app.show_list(&self.text(say::SLOTS), self.slot_rows());
        self.menu = Some(Menu::Slots);
    }

    fn change_slot(&mut self, slot: Slot) {
        self.app.close_list();
        if slot == self.slot() && self.recorder.is_some() {
            return;
        }
        if !self.save_before_leaving() {
            return self.app.tell(say::SLOT_STAYS);
        }
        self.use_slot(slot);
        self.open_slot();
        self.app.mention(say::playing_in_slot(&Untranslated(slot)));
    }

    pub(super) fn list_mornings(&mut self) {
        let slot = self.slot();
        let now = self.played().or_else(|| self.peek_at(slot).value);
        let mornings = self.store.ask(move |store| {
            now.map(|now| store.slot(slot).mornings(&now.summary)).unwrap_or_default()
        });
        if mornings.is_empty() {
            return self.app.mention(say::NO_MORNINGS);
        }
        self.page_mornings(mornings);
    }

    fn page_mornings(&mut self, mornings: Vec<Save>) {
        let row = |it: &Save| (self.text(say::day(it.summary.day)), self.text(it.summary.bank));
        self.app.show_list(
            &self.text(say::MORNINGS),
            self.page(say::EARLIER_STILL, mornings.iter().map(row)),
        );
        self.menu = Some(Menu::Mornings(mornings));
    }

    /// The harmless answer comes first, so that a double press loses nothing.
    fn offer_morning(&mut self, morning: Save) {
        let title = self.text(say::go_back(morning.summary.day));
        let rows = [(say::STAY, None), (say::DO_GO_BACK, Some(say::LATER_PLAY_IS_LOST))];
        self.app
            .show_list(&title, rows.map(|(label, detail)| (self.text(label), self.text(detail))));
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
            return self.app.mention(say::NO_REPLAYS);
        }
        self.page_replays(replays);
    }

    fn page_replays(&mut self, replays: Vec<(SystemTime, PathBuf)>) {
        let pack = self.content.pack();
        let row = |(written, path): &(SystemTime, PathBuf)| {
            let date = self.text(today::date_of(*written));
            (Show::caption(path, pack, &self.library, self.app.words()), date)
        };
        self.app.show_list(
            &self.text(say::REPLAYS),
            self.page(say::EARLIER_STILL, replays.iter().map(row)),
        );
        self.menu = Some(Menu::Replays(replays));
    }

    fn open_replay(&mut self, replays: Vec<(SystemTime, PathBuf)>, row: usize) {
        match Show::read(&replays[row].1, self.content.pack(), &self.library) {
            Ok(show) => self.watch(show),
            Err(error) => {
                self.report(say::REPLAY_REFUSED, &error);
                self.menu = Some(Menu::Replays(replays));
            }
        }
    }
}

fn describe(summary: &Summary) -> Message<'static> {
    match summary.finished {
        true => say::finished(summary.bank),
        false => menu::day_and_bank(summary.day, summary.bank),
    }
}

//! The real game, on the content as it is being edited.

mod beside;
mod console;
mod speaker;

use std::path::{Path, PathBuf};

use anyhow::Context;
use callout_content::Error;
use callout_content::internal::{files, handheld};
use callout_core::format::flash::Slot;
use callout_core::season::{Game, Mode, Start};
use callout_core::{Day, Seed, Wins};
use callout_screens::Layout;
use egui::{Button, Response, Ui};

use super::outset::Outset;
use crate::analysis::{Analysis, job_key};
use crate::command::Command;
use crate::desk::Desk;
use crate::dialog::{Dialog, Transfer};
use crate::theme;
use crate::widget::{self, picker};
pub(super) use beside::Seat;
pub(super) use console::Console;
pub(crate) use speaker::Speaker;

/// What the list of jobs calls starting with none.
const THE_BOARD: &str = "(the morning board)";
const LAYOUTS: [(Layout, &str); 3] = [
    (Layout::Wide, "Desktop"),
    (Layout::Square, "Handheld 240×240"),
    (Layout::Landscape, "Handheld 320×240"),
];

pub(crate) struct Play {
    /// Where it is beside the form, if it is.
    pub(super) seat: Option<Seat>,
    pub(crate) speaker: Speaker,
    is_muted: bool,
    /// Whether it has been played in this frame.
    is_heard: bool,
    /// Whether yards and storms keep to their written form, so that an edit shows as it was made.
    is_as_written: bool,
    /// What the pack was last made from: a revision, and whether its variants were in it.
    followed: Option<(u64, bool)>,
    /// The content as it is now, unless it has errors.
    pack: Option<Vec<u8>>,
    job: String,
    seed: u64,
    day: u16,
    standing: Wins,
    outset: Outset,
    layout: Layout,
    /// Whether to start as soon as there is a pack.
    is_starting: bool,
    console: Option<Console>,
    /// The save file that the game came from.
    opened: Option<PathBuf>,
    failure: Option<String>,
}

impl Default for Play {
    fn default() -> Self {
        Self {
            seat: None,
            speaker: Speaker::default(),
            is_muted: false,
            is_heard: false,
            is_as_written: false,
            followed: None,
            pack: None,
            job: THE_BOARD.into(),
            seed: 1,
            day: 1,
            standing: Wins::NONE,
            outset: Outset::default(),
            layout: Layout::Wide,
            is_starting: true,
            console: None,
            opened: None,
            failure: None,
        }
    }
}

impl Play {
    pub(super) fn take_keyboard(&mut self) {
        self.console.iter_mut().for_each(|console| console.wants_focus = true);
    }

    /// Falls silent unless the game was played in this frame.
    pub(crate) fn end_frame(&mut self) {
        if !std::mem::take(&mut self.is_heard) {
            self.speaker.hush();
        }
    }

    /// Continues a save, or the newest save in a handheld's flash dump.
    pub(crate) fn open(&mut self, pack: &[u8], path: &Path) -> Result<(), Error> {
        let mut save = files::read_limited(path, handheld::DUMP_BYTES)?;
        let is_dump = handheld::is_dump(&save);
        if is_dump {
            save = handheld::save_in_dump(&save, Slot::Season)
                .map_err(|why| Error::unusable(path, why))?;
        }
        self.console =
            Some(Console::resume(pack, self.layout, &save).map_err(Error::format(path))?);
        self.is_as_written = false;
        (self.opened, self.is_starting, self.failure) =
            ((!is_dump).then(|| path.into()), false, None);
        Ok(())
    }

    /// The game as it stands, as a save.
    pub(crate) fn save(&self) -> anyhow::Result<Vec<u8>> {
        Ok(self.console.as_ref().and_then(Console::save).context("No game is being played.")??)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        ui.horizontal_wrapped(|ui| self.start_controls(ui, desk));
        ui.horizontal_wrapped(|ui| self.save_controls(ui, desk));
        self.follow(ui, desk);
        ui.separator();
        let Some(console) = &self.console else { return };
        egui::Panel::right("game")
            .resizable(false)
            .exact_size(210.0)
            .show(ui, |ui| console.with_game(|game| inspect(ui, desk, game)));
        ui.vertical_centered(|ui| self.screen(ui, self.layout, ui.available_size()));
    }

    fn screen(&mut self, ui: &mut Ui, layout: Layout, room: egui::Vec2) {
        let speaker = Some(&mut self.speaker).filter(|_| !self.is_muted);
        let is_played =
            self.console.as_mut().is_some_and(|it| it.show(ui, (layout, room), speaker));
        self.is_heard = is_played && !self.is_muted;
    }

    fn sound_switch(&mut self, ui: &mut Ui) {
        let failure = self.speaker.failure().map(|why| format!("There is no sound: {why}"));
        let button = ui.add(Button::new("Sound").selected(!self.is_muted && failure.is_none()));
        self.is_muted ^= failure.into_iter().fold(button, Response::on_hover_text).clicked();
    }

    fn start_controls(&mut self, ui: &mut Ui, desk: &Desk<'_>) {
        ui.label("Start at");
        let jobs = desk.outline.section("job").map(|job| job.address.id.as_str());
        picker(ui, "job", &mut self.job, || [THE_BOARD].into_iter().chain(jobs).collect())
            .accessible_name("Job");
        widget::counter(ui, "Day", &mut self.day, 1..=999);
        widget::counter(ui, "Standing", &mut self.standing.0, 0..=1_000);
        widget::seed(ui, &mut self.seed);
        self.outset.show(ui, desk);
        let as_written = ui.checkbox(&mut self.is_as_written, "As written");
        as_written.on_hover_text("Deals no variants, and plays even a job that the audit refuses.");
        self.is_starting |= widget::main_button(ui, "Start").clicked();
    }

    fn save_controls(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        for (layout, name) in LAYOUTS {
            ui.selectable_value(&mut self.layout, layout, name);
        }
        self.sound_switch(ui);
        ui.separator();
        let is_playing = self.console.is_some();
        let buttons = [
            ("Open a save…", Transfer::SaveIn, true),
            ("Write the save…", Transfer::SaveOut, is_playing),
            ("Write it as a UF2…", Transfer::SaveUf2, is_playing),
        ];
        for (label, transfer, is_enabled) in buttons {
            if ui.add_enabled(is_enabled, Button::new(label)).clicked() {
                let back = self.opened.as_ref().filter(|_| transfer == Transfer::SaveOut);
                desk.send(Command::Ask(match back {
                    Some(file) => Dialog::path_at(transfer, file),
                    None => Dialog::path(transfer, Some(desk.folder)),
                }));
            }
        }
    }

    /// Starts the game if that is due, or else carries it over to the latest edit.
    fn follow(&mut self, ui: &mut Ui, desk: &Desk<'_>) {
        if let Some(Analysis { revision, build, .. }) =
            desk.analysis.filter(|it| it.revision == desk.revision)
        {
            let inputs = Some((*revision, !self.is_as_written && !build.audit.is_partial()));
            let is_new = std::mem::replace(&mut self.followed, inputs) != inputs;
            if is_new || self.is_starting {
                self.pack =
                    if self.is_as_written { build.as_written() } else { build.bytes.clone() };
                self.load();
            }
        }
        if self.followed.is_some() && self.pack.is_none() {
            ui.colored_label(
                theme::WARNING,
                "Your latest edits have errors, so they are not in play.",
            );
        }
        if let Some(failure) = &self.failure {
            ui.colored_label(theme::ERROR, failure);
        }
    }

    fn load(&mut self) {
        let Some(pack) = &self.pack else { return };
        if std::mem::take(&mut self.is_starting) {
            let started = Console::start(pack, self.layout, self.start(pack));
            self.failure =
                started.as_ref().err().map(|why| format!("The game cannot start: {why}"));
            (self.console, self.opened) = (started.ok(), None);
        } else if let Some(console) = &mut self.console {
            let why = console.follow(pack).err();
            self.failure =
                why.map(|why| format!("This game cannot take your edits, so start another: {why}"));
        }
    }

    fn start(&self, pack: &[u8]) -> Start {
        let rules = callout_core::format::Pack::open_unchecked(pack)
            .and_then(callout_core::season::Rules::of);
        let mode = match &rules {
            _ if self.job != THE_BOARD => Mode::Practice(job_key(&self.job)),
            Ok(rules) if Day(self.day) > rules.last_day() => Mode::Endless,
            _ => Mode::Season,
        };
        let start = Start::new(Seed(self.seed)).in_mode(mode).on(Day(self.day));
        rules
            .map_or(start, |rules| self.outset.applied(start, rules.pack))
            .with_standing(self.standing)
    }
}

/// The day, and the part of it.
fn doing(game: &Game<'_>) -> String {
    format!("Day {}: {:?}", game.day().0, game.phase())
}

fn inspect(ui: &mut Ui, desk: &Desk<'_>, game: &Game<'_>) {
    let tally = game.tally();
    ui.strong(doing(game));
    ui.label(format!("Seed {}", game.start().seed));
    ui.label(format!("Bank {}", desk.currency.exact(game.bank())));
    ui.label(format!("Standing {}, {}", game.standing(), game.tier().name));
    ui.label(format!("Reputation {}", game.reputation()));
    ui.label(format!("Sail nights won: {} of {}", tally.rig_won, tally.rig_nights));
    ui.label(format!("Door nights won: {} of {}", tally.door_won, tally.door_nights));
    ui.label(format!("State hash {}", game.hash()));
    ui.separator();
    ui.strong("On the board");
    for card in game.cards() {
        ui.label(format!(
            "{} {}, {}",
            desk.currency.exact(card.pay.top()),
            card.job.client,
            card.site_name
        ));
    }
    ui.separator();
    ui.weak(console::KEYS_HELP);
}

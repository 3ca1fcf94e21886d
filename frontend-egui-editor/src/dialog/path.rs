//! Asking for a file or a folder: typed, or picked with the system's own dialog.

use std::path::{Path, PathBuf};

use callout_content::internal::csv::Sheet;
use egui::{Button, Ui};

use super::{Answer, buttons};
use crate::command::Command;
use crate::theme;
use crate::widget::Prompt;

/// `rfd` gives the same answer for a window that was cancelled and one that could not be opened.
const NOTHING_PICKED: &str = "Nothing was chosen. If no window opened, this desktop has no file \
    chooser: type the path, or install xdg-desktop-portal or zenity.";

/// What a path is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Transfer {
    New,
    Open,
    Pack,
    PackUf2,
    Page,
    SheetOut(Sheet),
    SheetIn(Sheet),
    SaveIn,
    SaveOut,
    SaveUf2,
}

impl Transfer {
    /// A heading, a line of help, and the name to suggest.
    fn words(self) -> [&'static str; 3] {
        let csv = |sheet| if sheet == Sheet::Pool { "pool.csv" } else { "tiers.csv" };
        match self {
            Self::New => [
                "New campaign",
                "A new or empty folder, for a copy of the shipped campaign.",
                "my-campaign",
            ],
            Self::Open => ["Open a campaign", "A folder of TOML files.", ""],
            Self::Pack => ["Export a pack", "`callout --content FILE` plays it.", "callout.pack"],
            Self::PackUf2 => [
                "Export a pack UF2",
                "Drag it onto a handheld's USB drive. Saves are kept.",
                "callout-pack.uf2",
            ],
            Self::Page => [
                "Export a web page",
                "One file that plays in a browser, ready for itch.io.",
                "index.html",
            ],
            Self::SheetOut(sheet) => {
                ["Export a spreadsheet", "A row to an entry, and a column to a field.", csv(sheet)]
            }
            Self::SheetIn(sheet) => {
                ["Import a spreadsheet", "You will see what changes before it does.", csv(sheet)]
            }
            Self::SaveIn => [
                "Open a save",
                "A save from the desktop game, or a dump of a handheld's flash.",
                "",
            ],
            Self::SaveOut => {
                ["Write the save", "`callout --load FILE` continues it.", "callout.save"]
            }
            Self::SaveUf2 => [
                "Write the save as a UF2",
                "Drag it onto a handheld's USB drive.",
                "callout-save.uf2",
            ],
        }
    }

    pub(super) fn suggestion(self, content: Option<&Path>) -> String {
        let beside = content.and_then(Path::parent).map(PathBuf::from);
        let folder = beside.or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        folder.join(self.words()[2]).display().to_string()
    }

    fn writes_file(self) -> bool {
        !matches!(self, Self::New | Self::Open | Self::SheetIn(_) | Self::SaveIn)
    }

    fn browse(self, near: &Path) -> Option<PathBuf> {
        let [title, _, name] = self.words();
        let folder = near.ancestors().find(|folder| folder.is_dir()).unwrap_or(near);
        let dialog = rfd::FileDialog::new().set_title(title).set_directory(folder);
        match self {
            Self::New | Self::Open => dialog.pick_folder(),
            _ if self.writes_file() => dialog.set_file_name(name).save_file(),
            _ => dialog.pick_file(),
        }
    }
}

pub(crate) struct PathDialog {
    transfer: Transfer,
    path: Prompt,
    has_browsed_in_vain: bool,
}

impl PathDialog {
    pub(super) fn new(transfer: Transfer, suggestion: String) -> Self {
        Self { transfer, path: Prompt::new(suggestion), has_browsed_in_vain: false }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Answer {
        let [heading, help, _] = self.transfer.words();
        ui.heading(heading);
        let is_entered = self.path.show(ui, "Path");
        let path = PathBuf::from(self.path.text.trim());
        let replaces = self.transfer.writes_file() && path.is_file();
        if replaces {
            ui.colored_label(theme::WARNING, "That file is there already, and will be replaced.");
        } else {
            ui.weak(help);
        }
        if self.has_browsed_in_vain {
            ui.colored_label(theme::WARNING, NOTHING_PICKED);
        }
        buttons(ui, |ui| {
            let is_given = !path.as_os_str().is_empty();
            let is_pressed = ui
                .add_enabled(is_given, Button::new(if replaces { "Replace" } else { "OK" }))
                .clicked();
            let browsed = ui.button("Browse…").clicked().then(|| self.transfer.browse(&path));
            self.has_browsed_in_vain |= browsed == Some(None) && cfg!(target_os = "linux");
            let picked = browsed.flatten();
            let path = picked.or((is_given && (is_pressed || is_entered)).then_some(path))?;
            Some(vec![Command::Transfer(self.transfer, path)])
        })
    }
}

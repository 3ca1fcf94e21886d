//! Asking for a file or a folder: typed, or picked with the system's own dialog.

use std::path::{Path, PathBuf};

use callout_content::Code;
use callout_content::internal::csv::Sheet;
use callout_content::internal::words::Tag;
use callout_content::internal::{Template, handheld};
use egui::{Button, Ui};

use super::{Answer, buttons};
use crate::command::Command;
use crate::project::Project;
use crate::theme;
use crate::widget::{Prompt, counted};

/// `rfd` gives the same answer for a window that was cancelled and one that could not be opened.
const NOTHING_PICKED: &str = "Nothing was chosen. If no window opened, this desktop has no file \
    chooser: type the path, or install xdg-desktop-portal or zenity.";

/// What a path is wanted for.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Transfer {
    New(Template),
    Open,
    Pack,
    /// With the game that is in this file, or else the pack alone.
    PackUf2(Option<PathBuf>),
    Page,
    SheetOut(Sheet),
    SheetIn(Sheet),
    SaveIn,
    SaveOut,
    SaveUf2,
    /// A picture, for the one of this name or else for whatever it suits.
    PictureIn(Option<String>),
    WordsOut(Tag),
    WordsIn,
}

/// What starts a campaign from `template`, what that is called, and what it has.
pub(crate) const fn template_words(template: Template) -> [&'static str; 3] {
    match template {
        Template::Starter => [
            "New from the starter…",
            "Start small",
            "Seven nights, two yards and a club: a whole game that you can change in an evening.",
        ],
        Template::GannetBay => [
            "New from Gannet Bay…",
            "Gannet Bay",
            "The whole of the game's own campaign, to retune or to cut down.",
        ],
    }
}

impl Transfer {
    /// A heading, a line of help, and the name to suggest.
    fn words(&self) -> [&'static str; 3] {
        let file = |sheet: &Sheet| if *sheet == Sheet::Pool { "pool.xlsx" } else { "tiers.xlsx" };
        match self {
            Self::New(_) => [
                "New campaign",
                "A new or empty folder. The campaign is named after it.",
                "my-campaign",
            ],
            Self::Open => ["Open a campaign", "A folder of TOML files.", ""],
            Self::Pack => ["Export a pack", "`callout --content FILE` plays it.", "callout.pack"],
            Self::PackUf2(None) => [
                "Export a pack UF2",
                "Drag it onto the USB drive of a handheld that has Callout. Saves are kept.",
                "campaign.uf2",
            ],
            Self::PackUf2(Some(_)) => [
                "Export a whole game",
                "Drag it onto that handheld's USB drive. Saves are kept.",
                "campaign.uf2",
            ],
            Self::Page => [
                "Export a web page",
                "One file that plays in a browser, ready for itch.io.",
                "index.html",
            ],
            Self::SheetOut(sheet) => [
                "Export a spreadsheet",
                "A workbook if it ends in .xlsx, and otherwise CSV.",
                file(sheet),
            ],
            Self::SheetIn(sheet) => [
                "Import a spreadsheet",
                "A workbook or CSV. You will see what changes before it does.",
                file(sheet),
            ],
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
            Self::PictureIn(_) => [
                "Bring in a picture",
                "A PNG or an Aseprite file. You can also drop one on the window.",
                "",
            ],
            Self::WordsOut(_) => [
                "Export a translation",
                "A PO file, for Poedit, Weblate or a translator.",
                "translation.po",
            ],
            Self::WordsIn => {
                ["Import a translation", "A PO file that names its language.", "translation.po"]
            }
        }
    }

    pub(super) fn suggestion(&self, content: Option<&Path>) -> String {
        let beside = content.and_then(Path::parent).map(PathBuf::from);
        let folder = beside.or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        folder.join(self.words()[2]).display().to_string()
    }

    fn writes_file(&self) -> bool {
        !matches!(
            self,
            Self::New(_)
                | Self::Open
                | Self::SheetIn(_)
                | Self::SaveIn
                | Self::PictureIn(_)
                | Self::WordsIn
        )
    }

    fn browse(&self, near: &Path) -> Option<PathBuf> {
        let [title, _, name] = self.words();
        let folder = near.ancestors().find(|folder| folder.is_dir()).unwrap_or(near);
        let dialog = rfd::FileDialog::new().set_title(title).set_directory(folder);
        match self {
            Self::New(_) | Self::Open => dialog.pick_folder(),
            _ if self.writes_file() => dialog.set_file_name(name).save_file(),
            _ => dialog.pick_file(),
        }
    }
}

/// Windows copies a path in quotes, and no shell is here to make `~` the home folder.
fn typed_path(typed: &str) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches('"'));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

pub(crate) struct PathDialog {
    transfer: Transfer,
    path: Prompt,
    has_browsed_in_vain: bool,
    games: Vec<(&'static str, PathBuf)>,
}

impl PathDialog {
    pub(super) fn new(transfer: Transfer, suggestion: String) -> Self {
        let (path, games) = (Prompt::new(suggestion), handheld::usual_games());
        Self { transfer, path, has_browsed_in_vain: false, games }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, project: Option<&Project>) -> Answer {
        let [heading, help, _] = self.transfer.words();
        ui.heading(heading);
        if let Transfer::PackUf2(game) = &mut self.transfer {
            ui.vertical(|ui| {
                ui.radio_value(game, None, "The pack alone");
                for (board, file) in &self.games {
                    ui.radio_value(game, Some(file.clone()), format!("With the game for {board}"));
                }
            });
        }
        let is_entered = self.path.show(ui, "Path");
        let path = typed_path(&self.path.text);
        let replaces = self.transfer.writes_file() && path.is_file();
        if replaces {
            ui.colored_label(theme::WARNING, "That file is there already, and will be replaced.");
        } else {
            ui.weak(help);
        }
        if matches!(self.transfer, Transfer::Pack | Transfer::PackUf2(_) | Transfer::Page) {
            let problems =
                project.and_then(|it| it.analysis.latest()).into_iter().flat_map(|it| &it.problems);
            if let count @ 1.. = problems.filter(|it| it.code == Code::Placeholder).count() {
                let fields = counted(count, "field");
                ui.colored_label(
                    theme::WARNING,
                    format!("Players would read \"To be written\" in {fields}."),
                );
            }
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
            Some(vec![Command::Transfer(self.transfer.clone(), path)])
        })
    }
}

//! What the window shows when no folder is open.

use std::path::PathBuf;

use egui::{RichText, Ui};

use crate::command::{Command, Next};
use crate::dialog::{Dialog, Transfer};

pub(super) fn show(ui: &mut Ui, recent: &[PathBuf], commands: &mut Vec<Command>) {
    ui.vertical_centered(|ui| {
        ui.add_space(ui.available_height() / 4.0);
        ui.label(RichText::new("Callout editor").size(30.0).strong());
        ui.label("Change the jobs and the ladder, and see at once what players will get.");
        ui.add_space(16.0);
        let starts =
            [("New from the shipped campaign…", Transfer::New), ("Open a folder…", Transfer::Open)];
        for (label, transfer) in starts {
            if ui.add_sized([260.0, 30.0], egui::Button::new(label)).clicked() {
                commands.push(Command::Ask(Dialog::path(transfer, None)));
            }
        }
        ui.add_space(16.0);
        for folder in recent {
            if ui.link(folder.display().to_string()).clicked() {
                commands.push(Command::Leave(Next::Open(folder.clone())));
            }
        }
    });
}

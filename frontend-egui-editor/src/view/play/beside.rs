//! The game beside the form, where each edit shows in the night that is being played.

use egui::{Align, Label, Layout, RichText, Ui, vec2};

use super::{Play, THE_BOARD};
use crate::desk::Desk;
use crate::theme;

/// Where the game is, in a view that has a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    /// Over the form, at a handheld's size.
    Corner,
    /// In place of the view.
    Centre,
}

impl Play {
    /// Starts a job's night, or else the first morning.
    pub(in crate::view) fn start_beside(&mut self, job: Option<String>) {
        self.seat = self.seat.or(Some(Seat::Corner));
        (self.is_as_written, self.is_starting) = (job.is_some(), true);
        self.job = job.unwrap_or(THE_BOARD.into());
    }

    pub(in crate::view) fn show_beside(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let is_small = self.seat == Some(Seat::Corner);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui
                    .button("×")
                    .accessible_name("Stop playing")
                    .on_hover_text("Stop playing")
                    .clicked()
                {
                    self.seat = None;
                }
                let (label, other) =
                    if is_small { ("Enlarge", Seat::Centre) } else { ("Shrink", Seat::Corner) };
                if ui.button(label).clicked() {
                    self.seat = Some(other);
                }
                self.is_starting |= ui.button("Restart").clicked();
                self.sound_switch(ui);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let doing = self.console.as_ref().and_then(|it| it.with_game(super::doing));
                    ui.add(
                        Label::new(RichText::new(doing.unwrap_or_default()).color(theme::DIM))
                            .truncate(),
                    );
                });
            });
        });
        self.follow(ui, desk);
        let (layout, room) = match is_small {
            true => (
                callout_screens::Layout::Landscape,
                vec2(ui.available_width(), ui.available_width() * 0.75),
            ),
            false => (self.layout, ui.available_size()),
        };
        ui.vertical_centered(|ui| self.screen(ui, layout, room));
    }
}

//! Lines that were changed both here and outside the editor, side by side.

use callout_content::internal::edit::{Clash, Side};
use egui::{Frame, Label, RichText, ScrollArea, Ui};

use crate::command::Command;
use crate::theme;

/// The height at which a side starts to scroll.
const TALLEST: f32 = 140.0;

pub(super) fn show(ui: &mut Ui, clash: &Clash, others: usize, commands: &mut Vec<Command>) {
    let Clash { file, line, under, mine, theirs, .. } = clash;
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        let under = under.as_ref().map(|it| format!(", under {it},")).unwrap_or_default();
        let what =
            format!("Line {line} of {file}{under} was changed both here and outside the editor.");
        ui.colored_label(theme::WARNING, what);
        ui.weak("Your choice decides only these lines.");
        if others > 0 {
            ui.weak(format!("{others} more to decide after this."));
        }
    });
    let sides = [
        ("In the editor", "Keep mine", Side::Mine, mine),
        ("On disk", "Take theirs", Side::Theirs, theirs),
    ];
    ui.columns(sides.len(), |columns| {
        for (ui, (whose, label, side, lines)) in columns.iter_mut().zip(sides) {
            ui.horizontal(|ui| {
                ui.strong(whose);
                if ui.button(label).clicked() {
                    commands.push(Command::Settle(side));
                }
            });
            let text = match lines.trim_end() {
                "" => RichText::new("(nothing)").weak(),
                lines => RichText::new(lines).monospace(),
            };
            Frame::NONE.fill(ui.visuals().extreme_bg_color).inner_margin(6).show(ui, |ui| {
                let area = ScrollArea::vertical().id_salt(label).auto_shrink([false, true]);
                let area = area.max_height(TALLEST).min_scrolled_height(TALLEST);
                area.show(ui, |ui| ui.add(Label::new(text).selectable(true).wrap()));
            });
        }
    });
    ui.add_space(4.0);
}

//! The list of errors and warnings. Each is a link to its field.

use callout_content::internal::edit::Address;
use callout_content::{Code, Problem};
use egui::{AtomExt, Button, Color32, RichText, ScrollArea, Ui};

use crate::command::Command;
use crate::desk::Desk;
use crate::theme;
use crate::widget::counted;

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk<'_>) {
    ui.add_space(3.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    let problems = desk.analysis.map_or(&[][..], |analysis| &analysis.problems);
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    match (desk.analysis, problems.len()) {
        (None, _) => ui.weak("Checking…"),
        (Some(analysis), _) if analysis.revision != desk.revision => {
            let label = ui.weak("Checking your last edit…");
            ui.multiply_opacity(0.5);
            label
        }
        (_, 0) => ui.colored_label(theme::GOOD, "No problems. Every job can be won."),
        (_, all) => {
            ui.strong(format!("{}, {}", counted(errors, "error"), counted(all - errors, "warning")))
        }
    };
    let height = ui.spacing().interact_size.y;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, problems.len(), |ui, rows| {
        for problem in &problems[rows] {
            let Problem { place, code, message, .. } = problem;
            let message = desk.currency.reworded(message);
            let what = RichText::new(code.to_string()).color(colour(problem));
            let at = RichText::new(format!("{}:{}", place.file, place.line)).weak();
            let row = Button::selectable(false, (what, at, message.as_str().atom_shrink(true)))
                .truncate();
            if ui.add(row).on_hover_text(&message).clicked() {
                follow(problem, desk);
            }
        }
    });
}

pub(crate) fn colour(problem: &Problem) -> Color32 {
    if problem.is_error() { theme::ERROR } else { theme::WARNING }
}

/// Goes to the field that a problem is about, or else to its line of text.
pub(crate) fn follow(problem: &Problem, desk: &mut Desk<'_>) {
    let place = &problem.place;
    // Two entries with one id have one address too, so only the line tells which is meant.
    let entry = Address::of(place)
        .filter(|it| problem.code != Code::Duplicate && desk.outline.get(it).is_some());
    desk.send(match entry {
        Some(entry) => Command::Reveal(entry, place.field.clone()),
        None if problem.code == Code::Untranslated => Command::RevealUntranslated,
        None => Command::RevealLine(place.file.clone(), place.line),
    });
}

//! What each tool, ute, level or twist does to a bot's games.

use callout_content::internal::ute::{Choice, Effect};
use callout_content::season::Bot;
use callout_core::Cents;
use egui::{Grid, ProgressBar, ScrollArea, Ui};

use crate::command::Command;
use crate::desk::Desk;
use crate::theme;
use crate::widget::{dollars, percent};

const BAR_WIDTH: f32 = 160.0;

/// A table for each bot, best first if it is of tools. A name leads to its entry.
pub(super) fn show(ui: &mut Ui, desk: &mut Desk<'_>, choice: Choice, all: &[(Bot, Vec<Effect>)]) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for (bot, effects) in all {
            ui.heading(format!("Each {}, for {bot}", choice.section()));
            let mut effects = Vec::from_iter(effects);
            if choice == Choice::Tool {
                effects.sort_by_key(|effect| -effect.gain);
            }
            if effects.is_empty() {
                ui.weak(format!("The campaign has no [[{}]].", choice.section()));
            } else {
                Grid::new(bot.to_string()).striped(true).spacing([24.0, 4.0]).show(ui, |ui| {
                    rows(ui, desk, choice, &effects);
                });
            }
        }
    });
}

fn rows(ui: &mut Ui, desk: &mut Desk<'_>, choice: Choice, effects: &[&Effect]) {
    for heading in ["With", "Survived", "Nights won", "Mean worth", "More than without", ""] {
        ui.strong(heading);
    }
    ui.end_row();
    let largest = effects.iter().map(|it| dollars(it.gain).abs()).fold(1.0, f64::max);
    for effect in effects {
        if ui.link(&effect.name).clicked() {
            let mut entries = desk.outline.section(choice.section());
            let entry = entries.find(|it| callout_core::Key::of(&it.address.id) == effect.key);
            if let Some(entry) = entry {
                desk.send(Command::Reveal(entry.address.clone(), "does".into()));
            }
        }
        ui.label(percent(effect.survival));
        ui.label(percent(effect.win_rate));
        ui.label(desk.currency.rounded(effect.worth));
        ui.label(desk.currency.rounded(effect.gain));
        let fill = if effect.gain < Cents::ZERO { theme::WARNING } else { theme::series(0) };
        let size = (dollars(effect.gain).abs() / largest) as f32;
        ui.add(ProgressBar::new(size).fill(fill).desired_width(BAR_WIDTH).desired_height(8.0));
        ui.end_row();
    }
}

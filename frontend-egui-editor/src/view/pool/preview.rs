//! The selected job as players will get it: its card, its receipt, and who will see it.

use callout_core::JobKey;
use callout_core::board::Slot;
use callout_core::season::{Card, Rules};
use callout_screens::internal::engine::gfx::Rect;
use callout_screens::internal::engine::palette::{Mood, Palette};
use callout_screens::internal::{CARD_SIZE, draw_card};
use egui::{ScrollArea, Ui};

use crate::analysis::{Analysis, Figures, job_key};
use crate::command::Command;
use crate::desk::Desk;
use crate::theme;
use crate::widget::{Picture, percent, receipt};

/// Pixels of cork around the card.
const CORK: i32 = 4;

#[derive(Default)]
pub(super) struct Preview {
    picture: Picture,
    drawn: Option<(u64, JobKey)>,
}

impl Preview {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let Some((analysis, job)) = desk.analysis.zip(desk.selected()) else { return };
        let (id, key) = (&job.address.id, job_key(&job.address.id));
        let rules = analysis.rules();
        let card = rules.as_ref().and_then(|rules| Card::at_list_price(rules, key, Slot::Pool));
        let Some((rules, card)) = rules.as_ref().zip(card) else {
            if analysis.revision == desk.revision {
                ui.weak("There is no card to show until the errors are mended.");
            }
            return;
        };
        if self.drawn.replace((analysis.revision, key)) != Some((analysis.revision, key)) {
            let cork = Rect::new(0, 0, CARD_SIZE.x + 2 * CORK, CARD_SIZE.y + 2 * CORK);
            let (size, palette) =
                ([cork.w as usize, cork.h as usize], Palette::new(Mood::default()));
            self.picture.draw(ui.ctx(), size, &palette, |canvas| {
                draw_card(canvas, cork, rules.pack, &card);
            });
        }
        ui.horizontal_top(|ui| {
            self.picture.show(ui, ui.available_size(), "The job's card");
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.vertical(|ui| {
                    show_findings(ui, analysis, rules, &card, id);
                    ui.add_space(4.0);
                    if ui.button("Play this job").clicked() {
                        desk.send(Command::Play(id.clone()));
                    }
                });
            });
        });
    }
}

fn show_findings(ui: &mut Ui, analysis: &Analysis, rules: &Rules<'_>, card: &Card<'_>, id: &str) {
    if let Some((puzzle, it)) = analysis.receipt(id) {
        ui.strong("Can it be won?");
        receipt::show(ui, puzzle.is_admitted(it), it);
        ui.add_space(4.0);
    }
    if let Some(figures) = analysis.jobs.get(&card.key) {
        ui.strong("Will anybody see it?");
        show_reach(ui, rules, card, figures);
        ui.add_space(4.0);
    }
    ui.strong("What does it pay?");
    let (fee, premium, top) = (card.pay.fee, card.pay.premium(), card.pay.top());
    ui.label(format!("{top} at the top, with a {fee} fee and {premium} of premiums"));
    ui.label(format!("A failure could bill {}", card.exposure.total()));
}

fn show_reach(ui: &mut Ui, rules: &Rules<'_>, card: &Card<'_>, figures: &Figures) {
    if let Some(day) = figures.scripted_on {
        ui.label(format!("It is the scripted card on night {}", day.0));
    }
    if card.job.walk_up {
        ui.label("Turning up at its site gets it");
    }
    match figures.listed_from {
        Some(rank) => {
            ui.label(format!("The board lists it from {}", rules.ladder[rank].name));
            ui.label(match figures.seen {
                _ if figures.is_conditional => "It waits on another job or on the town".into(),
                seen => format!(
                    "It shows on {} of boards, over every tier",
                    percent(seen.unwrap_or_default())
                ),
            });
        }
        None if figures.scripted_on.is_some() || card.job.walk_up => {}
        None => drop(ui.colored_label(theme::WARNING, "No tier lists it")),
    }
}

//! The selected job as players will get it: its card, its receipt, and who will see it.

use callout_content::internal::edit::{Aim, Written, YardPlan};
use callout_core::JobKey;
use callout_core::board::{Slot, Terms};
use callout_core::season::{Card, Rules};
use callout_screens::internal::engine::gfx::Rect;
use callout_screens::internal::{CARD_SIZE, draw_card};
use egui::{ScrollArea, Ui};

use crate::analysis::{Analysis, Figures, job_key};
use crate::command::Command;
use crate::desk::{Desk, text};
use crate::theme;
use crate::view::proof::Proof;
use crate::widget::{Picture, Pixels, percent, receipt};

/// Pixels of cork around the card.
const CORK: i32 = 4;

#[derive(Default)]
pub(super) struct Preview {
    picture: Picture,
    drawn: Option<(u64, JobKey)>,
    proof: Proof,
}

impl Preview {
    pub(super) fn is_busy(&self) -> bool {
        self.proof.is_busy()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let Some((analysis, job)) = desk.analysis.zip(desk.selected()) else { return };
        let key = job_key(&job.address.id);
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
            self.picture.set(
                ui.ctx(),
                &Pixels::of(cork, rules.pack, |it| draw_card(it, cork, rules.pack, &card)),
            );
        }
        ui.horizontal_top(|ui| {
            self.picture.show(ui, ui.available_size(), "The job's card");
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 3.0;
                    self.show_receipt(ui, desk, analysis, job);
                    show_findings(ui, desk, analysis, rules, &card);
                });
            });
        });
    }

    fn show_receipt(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk<'_>,
        analysis: &Analysis,
        job: Written<'_>,
    ) {
        let Some((puzzle, it)) = analysis.receipt(&job.address.id) else {
            return self.proof.land();
        };
        let is_admitted = puzzle.is_admitted(it);
        ui.label(theme::legend("Can it be won?"));
        receipt::show(ui, desk.currency, is_admitted, it);
        let named = |section, field| desk.outline.find(&[section], text(job.value, field));
        let pairing = named("yard", "site").zip(named("storm", "challenge"));
        match (pairing, puzzle.terms) {
            (Some((yard, storm)), Terms::Rig(terms)) if !is_admitted => {
                let flown = self.proof.fly(ui, desk, [yard, storm], terms);
                flown.inspect(|it| it.show_trouble(ui, desk, &YardPlan(yard.value.clone())));
            }
            _ => self.proof.land(),
        }
        ui.horizontal(|ui| {
            if let Some((yard, _)) = pairing.filter(|_| ui.button("Show it in the yard").clicked())
            {
                desk.send(Command::RevealNight {
                    yard: yard.address.clone(),
                    job: job.address.id.clone(),
                });
            }
            if !is_admitted {
                self.proof.offer(ui, desk, job.address, Aim::Winnable);
            }
        });
        self.proof.suggestions(ui, desk, job.address);
        ui.add_space(4.0);
    }
}

fn show_findings(
    ui: &mut Ui,
    desk: &Desk<'_>,
    analysis: &Analysis,
    rules: &Rules<'_>,
    card: &Card<'_>,
) {
    if let Some(figures) = analysis.jobs.get(&card.key) {
        ui.label(theme::legend("Will anybody see it?"));
        show_reach(ui, rules, card, figures);
        ui.add_space(4.0);
    }
    ui.label(theme::legend("What does it pay?"));
    let amounts = [card.pay.fee, card.pay.premium(), card.pay.top(), card.exposure.total()];
    let [fee, premium, top, exposure] = amounts.map(|amount| desk.currency.exact(amount));
    ui.label(format!("{top} at the top, with a {fee} fee and {premium} of premiums"));
    ui.label(format!("A failure could bill {exposure}"));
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

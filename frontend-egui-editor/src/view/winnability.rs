//! Every site against every challenge. A click on a pairing makes a pool job of it.

use std::collections::HashMap;

use callout_content::internal::edit::{Address, Pairings, Written};
use callout_content::internal::schema;
use egui::{Button, Grid, Label, RichText, ScrollArea, Ui};

use crate::command::Command;
use crate::desk::{Desk, text};
use crate::theme;
use crate::widget::{counted, receipt};
use crate::work::{Watch, Work};

const CELL: [f32; 2] = [78.0, 24.0];

#[derive(Default)]
pub(super) struct Winnability {
    pub(super) pairings: Work<u64, Pairings>,
}

impl Winnability {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let Some(analysis) = desk.analysis else { return };
        self.pairings.want(ui.ctx(), desk.revision, |last| {
            let (outline, lock) =
                (desk.outline.clone(), last.map_or(&analysis.lock, Pairings::lock).clone());
            move |watch: &Watch| Pairings::measure(&outline, &lock, watch)
        });
        ui.horizontal(|ui| {
            ui.weak("Lines that hold, or nights that the careful bot won, on plain terms. A dot marks a pairing that has jobs. Click a green one to make a pool job.");
            self.pairings.progress(ui, "Auditing pairings");
        });
        let Some(pairings) = self.pairings.latest() else { return };
        let mut jobs = HashMap::<_, usize>::new();
        for job in desk.outline.section("job") {
            *jobs.entry((text(job.value, "site"), text(job.value, "challenge"))).or_default() += 1;
        }
        ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            for (sites, challenges) in Pairings::TRADES {
                ui.add_space(10.0);
                Grid::new(sites).spacing([3.0, 3.0]).show(ui, |ui| {
                    ui.add_sized([120.0, CELL[1]], Label::new(""));
                    for challenge in desk.outline.section(challenges) {
                        ui.add_sized(CELL, Label::new(&challenge.address.id).truncate());
                    }
                    ui.end_row();
                    for site in desk.outline.section(sites) {
                        ui.label(&site.address.id);
                        for challenge in desk.outline.section(challenges) {
                            let used = jobs
                                .get(&(site.address.id.as_str(), challenge.address.id.as_str()));
                            cell(
                                ui,
                                desk,
                                pairings,
                                [site, challenge],
                                used.copied().unwrap_or_default(),
                            );
                        }
                        ui.end_row();
                    }
                });
            }
        });
    }
}

fn cell(
    ui: &mut Ui,
    desk: &mut Desk<'_>,
    pairings: &Pairings,
    [site, challenge]: [Written<'_>; 2],
    jobs: usize,
) {
    let ids = (site.address.id.as_str(), challenge.address.id.as_str());
    let Some((is_admitted, it)) = pairings.get(ids.0, ids.1) else {
        return drop(ui.add_sized(CELL, Label::new("at fault")));
    };
    let (good, all) = receipt::score(it);
    let depth =
        if is_admitted { 0.2 + 0.35 * f32::from(good) / f32::from(all.max(1)) } else { 0.15 };
    let words = RichText::new(format!("{good}/{all}{}", if jobs > 0 { " •" } else { "" }))
        .color(theme::PALE);
    let button = ui.add_sized(
        CELL,
        Button::new(words).fill(receipt::colour(is_admitted).gamma_multiply(depth)),
    );
    let button = button.accessible_name(format!("{} with {}", ids.0, ids.1)).on_hover_ui(|ui| {
        ui.strong(format!("{} with {}: {}", ids.0, ids.1, counted(jobs, "job")));
        receipt::show(ui, desk.currency, is_admitted, it);
    });
    let Some(section) = schema::section_named("job").filter(|_| button.clicked() && is_admitted)
    else {
        return;
    };
    let id = desk.outline.free_id("job", &format!("{}-{}", ids.0, ids.1));
    let edited = desk.outline.with_entry(section, &id, &desk.outline.blank_job(site, challenge));
    desk.commit(&format!("Add job `{id}`"), edited);
    desk.send(Command::Reveal(Address::new("job", &id), "brief".into()));
}

//! The ladder, beside what each rung really changes for the player.

mod boards;
mod plots;

use callout_content::internal::edit::{Value, Written};
use callout_content::internal::schema::{self, Kind};
use egui::{Grid, Label, RichText, ScrollArea, Ui};

use crate::command::Command;
use crate::desk::{Desk, number, text};
use crate::widget::{after_click, percent};
use crate::{problems, theme};

/// The numbers that can be dragged in the ladder itself, with their headings.
const DRAGGED: [(&str, &str); 4] =
    [("from", "Standing"), ("slate", "Slate"), ("showcase", "Showcase"), ("ceiling", "Ceiling")];

#[derive(Default)]
pub(super) struct Tiers {
    boards: boards::Boards,
}

impl Tiers {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ladder(ui, desk);
            let Some((analysis, rules)) = desk.analysis.and_then(|it| Some((it, it.rules()?)))
            else {
                return drop(ui.weak("Boards need a sound economy, ladder and spine."));
            };
            ui.separator();
            ui.columns_const(|[left, right]| {
                plots::pay(left, desk, analysis);
                plots::reach(right, analysis, &rules);
            });
            ui.separator();
            self.boards.show(ui, desk, analysis, &rules);
        });
    }
}

fn ladder(ui: &mut Ui, desk: &mut Desk<'_>) {
    Grid::new("ladder").striped(true).spacing([14.0, 4.0]).show(ui, |ui| {
        let headings = ["Tier"].into_iter().chain(DRAGGED.map(|(_, heading)| heading));
        headings
            .chain(["Jobs listed", "Boards with a new job", ""])
            .for_each(|it| drop(ui.strong(it)));
        ui.end_row();
        for tier in desk.outline.section("tier") {
            let name = ui
                .selectable_label(desk.selection.contains(tier.address), text(tier.value, "name"));
            if name.accessible_name(format!("Select {}", tier.address.id)).clicked() {
                let (listed, modifiers) = (
                    desk.outline.section("tier").map(|it| it.address),
                    ui.input(|it| it.modifiers),
                );
                desk.send(Command::Select(after_click(
                    desk.selection,
                    listed,
                    tier.address,
                    modifiers,
                )));
            }
            DRAGGED.iter().for_each(|(field, _)| drag(ui, desk, tier, field));
            findings(ui, desk, tier);
            ui.end_row();
        }
    });
    desk.notice.filter(|notice| notice.entry.section == "tier").inspect(|notice| notice.show(ui));
    if let Some(tier) = schema::section_named("tier").filter(|_| ui.button("Add tier").clicked()) {
        desk.add(tier);
    }
}

fn drag(ui: &mut Ui, desk: &mut Desk<'_>, tier: Written<'_>, name: &str) {
    let field = tier.section.field(name);
    let shown = number(tier.value, name).or_else(|| Value::default_of(field?)?.number());
    let (Some(Kind::Number(unit, least, most)), Some(before)) = (field.map(|it| it.kind), shown)
    else {
        return drop(ui.weak("none"));
    };
    let (widget, action) = crate::widget::number(ui, desk, before, unit, least..=most);
    widget.accessible_name(format!("{name} of {}", tier.address.id));
    desk.act(std::slice::from_ref(tier.address), action.map(|action| (name.into(), action)));
}

fn findings(ui: &mut Ui, desk: &Desk<'_>, tier: Written<'_>) {
    let reach = desk.analysis.and_then(|analysis| {
        let (ladder, key) =
            (analysis.rules()?.ladder, callout_core::Key::of(&tier.address.id).into());
        analysis.reach.as_ref()?.tiers.iter().find(|it| ladder.key(it.rank) == key)
    });
    let above_lowest = reach.filter(|reach| reach.rank.below().is_some());
    let newly = above_lowest.map(|reach| format!(" ({} new)", reach.unlocked)).unwrap_or_default();
    ui.label(reach.map(|reach| format!("{}{newly}", reach.listed)).unwrap_or_default());
    ui.label(above_lowest.map(|reach| percent(reach.shows_unlocked)).unwrap_or_default());
    ui.horizontal(|ui| {
        let found = desk.problems_of(tier.address);
        if found.is_empty() && reach.is_some() {
            ui.colored_label(theme::GOOD, "felt");
        }
        for problem in found {
            let flag = RichText::new(format!("{}!", problem.code)).color(problems::colour(problem));
            ui.add(Label::new(flag).extend()).on_hover_text(&problem.message);
        }
    });
}

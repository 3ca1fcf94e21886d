//! The views, and which entries each one edits.

mod art;
mod balance;
mod crowd;
mod effects;
mod entries;
mod outset;
mod play;
mod pool;
mod spine;
mod storm;
mod text;
mod tiers;
mod town;
mod winnability;
mod yard;

use std::collections::HashMap;

use callout_content::internal::edit::{Address, Outline};
use callout_content::internal::schema::{self, Section};
use egui::{Align, Layout, Panel, Ui};
use strum::VariantArray;

use crate::command::Command;
use crate::desk::Desk;

/// Frames for which a jump lasts: folds open on one, and the field can scroll into view after.
const JUMP_FRAMES: u8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray)]
pub(crate) enum View {
    #[default]
    Pool,
    Tiers,
    Spine,
    Yards,
    Storms,
    Doors,
    Town,
    Ute,
    Story,
    Numbers,
    Art,
    Winnability,
    Balance,
    Play,
    Text,
}

impl View {
    pub(crate) const ALL: [Self; 15] = *Self::VARIANTS.as_array().unwrap();

    pub(crate) fn name(self) -> String {
        format!("{self:?}")
    }

    /// The view that edits a section. One that the schema gains later still has a home.
    fn of(section: &str) -> Self {
        match section {
            "job" => Self::Pool,
            "tier" => Self::Tiers,
            "season" => Self::Spine,
            "yard" => Self::Yards,
            "storm" | "threat" => Self::Storms,
            "venue" | "crowd" | "dress_rule" | "script" | "riddle" | "door" | "doorcraft" => {
                Self::Doors
            }
            "town" | "climate" | "map" | "district" | "road" | "structure" | "strike" | "news"
            | "cause" | "notice" | "payback" | "reserve" => Self::Town,
            "campaign" | "words" | "text" | "remark" | "ending" => Self::Story,
            "market" | "tool" | "ute" | "level" | "goal" | "week" | "twist" | "badge" => Self::Ute,
            "garment" | "face_part" | "facade" | "prop_look" | "anchor_look" | "scenery_look"
            | "threat_look" | "crop" | "house" | "ending_picture" => Self::Art,
            _ => Self::Numbers,
        }
    }

    fn sections(self) -> impl Iterator<Item = &'static Section> {
        schema::sections().filter(move |section| Self::of(section.name) == self)
    }

    pub(crate) fn has_form(self) -> bool {
        self.sections().next().is_some()
    }

    /// The list of views, with this one marked.
    pub(crate) fn chooser(self, ui: &mut Ui, desk: &mut Desk<'_>) {
        ui.add_space(6.0);
        ui.spacing_mut().button_padding.y = 5.0;
        ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
            for view in Self::ALL {
                if matches!(view, Self::Spine | Self::Winnability | Self::Text) {
                    ui.separator();
                }
                let button = ui.selectable_label(view == self, view.name());
                if button.accessible_name(format!("{} view", view.name())).clicked() {
                    desk.send(Command::Show(view));
                }
            }
        });
    }
}

/// What each view remembers.
#[derive(Default)]
pub(crate) struct Views {
    pub(crate) showing: View,
    pub(crate) play: play::Play,
    selections: HashMap<View, Vec<Address>>,
    jump: Option<(String, u8)>,
    pool: pool::Pool,
    tiers: tiers::Tiers,
    yard: yard::YardPlan,
    town: town::Town,
    art: art::Looks,
    winnability: winnability::Winnability,
    balance: balance::Balances,
    text: text::Text,
}

impl Views {
    pub(crate) fn selection(&self) -> &[Address] {
        self.selections.get(&self.showing).map_or(&[], Vec::as_slice)
    }

    /// The selection, less what has gone and never empty if there is a choice, and any jump.
    pub(crate) fn begin_frame(&mut self, outline: &Outline) -> (Vec<Address>, Option<String>) {
        let selection = self.selections.entry(self.showing).or_default();
        selection.retain(|address| outline.get(address).is_some());
        if selection.is_empty() {
            let mut entries =
                self.showing.sections().flat_map(|section| outline.section(section.name));
            selection.extend(entries.next().map(|entry| entry.address.clone()));
        }
        let jump = self.jump.take();
        self.jump = jump.clone().and_then(|(field, frames)| Some((field, frames.checked_sub(1)?)));
        (selection.clone(), jump.map(|(field, _)| field))
    }

    /// Carries out a command that only changes what is shown.
    pub(crate) fn go(&mut self, command: Command) {
        match command {
            Command::Show(view) => self.showing = view,
            Command::Select(entries) => drop(self.selections.insert(self.showing, entries)),
            Command::Reveal(entry, field) => {
                self.showing = View::of(entry.section);
                self.selections.insert(self.showing, vec![entry]);
                self.jump = Some((field, JUMP_FRAMES));
            }
            Command::RevealLine(file, line) => {
                self.showing = View::Text;
                self.text.reveal(file, line);
            }
            Command::Play(job) => {
                self.showing = View::Play;
                self.play.start_job(job);
            }
            _ => {}
        }
    }

    #[cfg(test)]
    pub(crate) fn is_busy(&self) -> bool {
        self.jump.is_some()
            || match self.showing {
                View::Yards => self.yard.lines.is_running(),
                View::Town => self.town.prices.is_running(),
                View::Winnability => self.winnability.pairings.is_running(),
                View::Balance => self.balance.results.is_running(),
                _ => false,
            }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let view = self.showing;
        if desk.jump.is_some() {
            ui.ctx().request_repaint();
        }
        if matches!(
            view,
            View::Yards
                | View::Storms
                | View::Doors
                | View::Town
                | View::Ute
                | View::Story
                | View::Art
                | View::Numbers
        ) {
            let panel = Panel::left("entries").default_size(170.0).size_range(130.0..=320.0);
            panel
                .frame(
                    egui::Frame::NONE.inner_margin(egui::Margin { right: 6, ..Default::default() }),
                )
                .show(ui, |ui| entries::list(ui, desk, view));
        }
        egui::Frame::NONE.inner_margin(egui::Margin::symmetric(6, 0)).show(ui, |ui| match view {
            View::Pool => self.pool.show(ui, desk),
            View::Tiers => self.tiers.show(ui, desk),
            View::Spine => spine::show(ui, desk),
            View::Yards => self.yard.show(ui, desk),
            View::Storms if desk.selected().is_some_and(|it| it.section.name == "threat") => {
                entries::overview(ui, desk);
            }
            View::Storms => storm::show(ui, desk),
            View::Doors if desk.selected().is_some_and(|it| it.section.name == "crowd") => {
                crowd::show(ui, desk);
            }
            View::Doors | View::Ute | View::Story | View::Numbers => entries::overview(ui, desk),
            View::Art => self.art.show(ui, desk),
            View::Town => self.town.show(ui, desk),
            View::Winnability => self.winnability.show(ui, desk),
            View::Balance => self.balance.show(ui, desk),
            View::Play => self.play.show(ui, desk),
            View::Text => self.text.show(ui, desk),
        });
    }
}

//! How often bots meet each scene and each ending.

use std::collections::HashMap;

use callout_content::internal::Share;
use callout_content::internal::edit::Address;
use callout_content::internal::story::shown_rates;
use callout_content::season::{Balance, Bot};
use callout_core::Key;
use callout_core::format::Pack;
use egui::{Align, Button, Layout, ProgressBar, Ui};
use egui_extras::{Column, TableBuilder};

use crate::command::Command;
use crate::desk::{Desk, text};
use crate::theme;
use crate::widget::{self, percent};
use crate::work::{Watch, Work};

/// Between them they take every kind of job and give every reply.
const BOTS: [Bot; 3] = [Bot::Reader, Bot::Wanderer, Bot::Novice];

/// The share of seasons that met the entry of each section and key.
type Shares = HashMap<(&'static str, Key), f64>;

pub(super) struct Rates {
    seasons: u32,
    asked: Option<(u64, u32)>,
    /// By revision and seasons.
    measured: Work<(u64, u32), Shares>,
}

impl Default for Rates {
    fn default() -> Self {
        Self { seasons: 10, asked: None, measured: Work::default() }
    }
}

impl Rates {
    pub(super) fn is_busy(&self) -> bool {
        self.measured.is_running()
    }

    /// The share of seasons that met a scene or an ending, once the bots have played.
    pub(super) fn of(&self, entry: &Address) -> Option<f64> {
        let measured =
            self.measured.latest().filter(|_| matches!(entry.section, "scene" | "ending"))?;
        Some(measured.get(&(entry.section, Key::of(&entry.id))).copied().unwrap_or_default())
    }

    pub(super) fn note(&self, ui: &mut Ui, entry: &Address) {
        if let Some(rate) = self.of(entry) {
            ui.colored_label(colour(rate), format!("Bots met it in {} of seasons.", percent(rate)));
        }
    }

    pub(super) fn controls(&mut self, ui: &mut Ui, desk: &Desk<'_>) {
        let fresh = desk.analysis.filter(|analysis| analysis.revision == desk.revision);
        let pack = fresh.and_then(|analysis| analysis.whole_pack());
        let run = ui.add_enabled(pack.is_some(), Button::new("Let the bots read"));
        if run.on_disabled_hover_text("It needs a finished audit with no errors.").clicked() {
            self.asked = Some((desk.revision, self.seasons));
        }
        if let Some(key) = self.asked {
            self.measured.want(ui.ctx(), key, |_| {
                let pack = pack.cloned();
                move |watch: &Watch| measure(&pack?, key.1, watch)
            });
        }
        if !self.measured.is_running() {
            widget::counter(ui, "Seasons each", &mut self.seasons, 1..=500);
        }
        self.measured.progress(ui, "Reading");
        if self.measured.key().is_some_and(|&(revision, _)| revision != desk.revision) {
            ui.colored_label(theme::WARNING, "edited since");
        }
    }

    /// Every scene and ending, the rarest first.
    pub(super) fn show(&self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let entries = ["scene", "ending"].into_iter().flat_map(|it| desk.outline.section(it));
        let mut rows: Vec<_> = entries.filter_map(|it| Some((self.of(it.address)?, it))).collect();
        if rows.is_empty() {
            ui.weak("Let the bots read, to see how many seasons meet each scene and each ending.");
        }
        rows.sort_by(|a, b| a.0.total_cmp(&b.0));
        let table = TableBuilder::new(ui)
            .striped(true)
            .auto_shrink(false)
            .cell_layout(Layout::left_to_right(Align::Center));
        let table =
            table.column(Column::exact(260.0).clip(true)).column(Column::exact(110.0).clip(true));
        table.column(Column::exact(44.0)).column(Column::remainder()).body(|body| {
            body.rows(22.0, rows.len(), |mut row| {
                let (rate, entry) = rows[row.index()];
                row.set_selected(desk.selection.contains(entry.address));
                row.col(|ui| {
                    if ui.link(entry.address.to_string().replace('`', "")).clicked() {
                        desk.send(Command::Reveal(entry.address.clone(), String::new()));
                    }
                });
                row.col(|ui| drop(ui.weak(text(entry.value, "who"))));
                row.col(|ui| drop(ui.colored_label(colour(rate), percent(rate))));
                row.col(|ui| {
                    drop(
                        ui.add(
                            ProgressBar::new(rate as f32).fill(colour(rate)).desired_height(8.0),
                        ),
                    )
                });
            });
        });
    }
}

pub(super) fn colour(rate: f64) -> egui::Color32 {
    if rate == 0.0 { theme::WARNING } else { theme::SEA }
}

fn measure(pack: &[u8], seasons: u32, whole: &Watch) -> Option<Shares> {
    let pack = Pack::open(pack).ok()?;
    let play =
        |(nth, bot)| Balance::measure(pack, bot, seasons, &Share::of(whole, nth, BOTS.len()));
    let played: Vec<_> = BOTS.into_iter().enumerate().map(play).collect::<Option<_>>()?;
    let runs: Vec<_> = played.iter().flat_map(|it| &it.runs).collect();
    let scenes = shown_rates(runs.iter().copied()).into_iter();
    let mut rates: HashMap<_, _> =
        scenes.map(|(key, rate)| (("scene", key.into()), rate)).collect();
    for ending in runs.iter().filter_map(|run| run.ending) {
        *rates.entry(("ending", ending)).or_default() += 1.0 / runs.len() as f64;
    }
    Some(rates)
}

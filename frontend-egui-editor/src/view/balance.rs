//! Bots play many seasons, and the plots show how they fared.

use std::collections::BTreeSet;

use callout_content::internal::Share;
use callout_content::internal::ute::{Choice, Effect};
use callout_content::season::{Balance, Bot};
use callout_core::format::Pack;
use callout_core::season::Start;
use callout_core::{Cents, Seed, Wins};
use clap::ValueEnum;
use egui::{Grid, Ui};
use egui_plot::Line;

use super::effects;
use super::outset::Outset;
use crate::desk::Desk;
use crate::theme;
use crate::widget::{self, chart, dollars, percent};
use crate::work::{Watch, Work};

pub(super) struct Balances {
    bots: BTreeSet<Bot>,
    seasons: u32,
    outset: Outset,
    /// What to compare, if not the bots themselves.
    each: Option<Choice>,
    asked: Option<Trial>,
    pub(super) results: Work<Trial, Findings>,
}

/// What a run was asked for with.
#[derive(Clone, PartialEq)]
pub(super) struct Trial {
    revision: u64,
    bots: BTreeSet<Bot>,
    seasons: u32,
    outset: Outset,
    each: Option<Choice>,
}

/// What a run found.
pub(super) enum Findings {
    Bots(Vec<Balance>),
    Effects(Choice, Vec<(Bot, Vec<Effect>)>),
}

impl Trial {
    fn run(&self, pack: &[u8], whole: &Watch) -> Option<Findings> {
        let pack = Pack::open(pack).ok()?;
        let start = self.outset.applied(Start::new(Seed(1)), pack);
        let bots = self.bots.iter().enumerate();
        let bots = bots.map(|(nth, &bot)| (bot, Share::of(whole, nth, self.bots.len())));
        let Some(choice) = self.each else {
            let play = |(bot, share)| Balance::measure_from(pack, bot, start, self.seasons, &share);
            return bots.map(play).collect::<Option<_>>().map(Findings::Bots);
        };
        let play = |(bot, share)| {
            Some((bot, Effect::measure(pack, bot, (choice, start), self.seasons, &share)?))
        };
        Some(Findings::Effects(choice, bots.map(play).collect::<Option<_>>()?))
    }
}

impl Default for Balances {
    fn default() -> Self {
        let bots = [Bot::Careful, Bot::Novice, Bot::Greedy, Bot::Timid].into();
        Self {
            bots,
            seasons: 30,
            outset: Outset::default(),
            each: None,
            asked: None,
            results: Work::default(),
        }
    }
}

impl Balances {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        ui.horizontal_wrapped(|ui| {
            for &bot in Bot::value_variants() {
                let help =
                    bot.to_possible_value().and_then(|it| it.get_help().map(ToString::to_string));
                let tick = ui.checkbox(&mut self.bots.contains(&bot), bot.to_string());
                if tick.on_hover_text(help.unwrap_or_default()).changed() && !self.bots.remove(&bot)
                {
                    self.bots.insert(bot);
                }
            }
        });
        ui.horizontal_wrapped(|ui| {
            self.outset.show(ui, desk);
            ui.label("Compare");
            ui.selectable_value(&mut self.each, None, "the bots");
            for &choice in Choice::value_variants() {
                ui.selectable_value(
                    &mut self.each,
                    Some(choice),
                    format!("each {}", choice.section()),
                );
            }
        });
        ui.horizontal(|ui| self.controls(ui, desk));
        let Some(results) = self.results.latest() else {
            return drop(ui.weak("Each bot plays the whole season on seeds 1, 2, 3 and so on, seeing only what a player sees."));
        };
        ui.separator();
        let results = match &**results {
            Findings::Bots(results) => results,
            Findings::Effects(choice, all) => return effects::show(ui, desk, *choice, all),
        };
        table(ui, desk, results);
        ui.separator();
        ui.columns_const(|[survival, bank, standing]| {
            plot(survival, "Seasons still going, per cent", results, |_, going| 100.0 * going);
            plot(bank, "Mean bank", results, |nights, _| mean(nights, |it| dollars(it.0)));
            plot(standing, "Mean standing", results, |nights, _| mean(nights, |it| it.1.0.into()));
        });
    }

    fn controls(&mut self, ui: &mut Ui, desk: &Desk<'_>) {
        widget::counter(ui, "Seasons each", &mut self.seasons, 1..=2_000);
        let fresh = desk.analysis.filter(|analysis| analysis.revision == desk.revision);
        let pack = fresh.and_then(|analysis| analysis.whole_pack());
        let run = ui
            .add_enabled_ui(pack.is_some() && !self.bots.is_empty(), |ui| {
                widget::main_button(ui, "Run the bots")
            })
            .inner;
        if run
            .on_disabled_hover_text("It needs a bot, and a finished audit with no errors.")
            .clicked()
        {
            self.asked = Some(Trial {
                revision: desk.revision,
                bots: self.bots.clone(),
                seasons: self.seasons,
                outset: self.outset.clone(),
                each: self.each,
            });
        }
        if let Some(trial) = &mut self.asked {
            // A run that is resumed after an edit is of the content as it is now.
            let is_done = self.results.key() == Some(trial);
            if !is_done && !self.results.is_running() {
                trial.revision = desk.revision;
            }
            self.results.want(ui.ctx(), trial.clone(), |_| {
                let (trial, pack) = (trial.clone(), pack.cloned());
                move |watch: &Watch| trial.run(&pack?, watch)
            });
        }
        self.results.progress(ui, "Playing");
        if self.results.key().is_some_and(|trial| trial.revision != desk.revision) {
            ui.colored_label(theme::WARNING, "The content has changed since this run.");
        }
    }
}

fn table(ui: &mut Ui, desk: &Desk<'_>, results: &[Balance]) {
    Grid::new("balance").striped(true).spacing([24.0, 4.0]).show(ui, |ui| {
        for heading in [
            "Bot",
            "Survived",
            "Nights won",
            "Mean final bank",
            "Best tenth",
            "Mean worth",
            "All at the top tier by",
        ] {
            ui.strong(heading);
        }
        ui.end_row();
        for (nth, it) in results.iter().enumerate() {
            ui.colored_label(theme::series(nth), it.bot.to_string());
            ui.label(percent(it.survival()));
            ui.label(percent(it.win_rate()));
            ui.label(desk.currency.rounded(it.mean_bank()));
            ui.label(desk.currency.rounded(it.best_tenth_bank()));
            ui.label(desk.currency.rounded(it.mean_worth()));
            ui.label(it.top_rank_by().map_or("not all".into(), |day| format!("day {}", day.0)));
            ui.end_row();
        }
    });
}

type Night = (Cents, Wins);

/// A line for each bot. `height` is given one night of the seasons that reached it, and the
/// share of all seasons that got past it.
fn plot(ui: &mut Ui, title: &str, results: &[Balance], height: impl Fn(&[Night], f64) -> f64) {
    ui.strong(title);
    chart(title, ui.available_height()).include_y(0.0).x_axis_label("night").show(ui, |plot| {
        for (nth, it) in results.iter().enumerate() {
            let nights = (0..).map(|at| {
                Vec::from_iter(it.runs.iter().filter_map(|run| run.nights.get(at).copied()))
            });
            let nights = nights.take_while(|nights| !nights.is_empty()).zip(1_u32..);
            let going = |at: u32| it.share(|run| run.survived || run.nights.len() > at as usize);
            let points: Vec<_> =
                nights.map(|(nights, at)| [at.into(), height(&nights, going(at))]).collect();
            plot.line(Line::new("", points).color(theme::series(nth)).width(2.0));
        }
    });
}

fn mean(nights: &[Night], figure: impl Fn(&Night) -> f64) -> f64 {
    nights.iter().map(figure).sum::<f64>() / nights.len() as f64
}

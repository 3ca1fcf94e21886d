//! The pool's pay against the ceilings, and the reach report.

use std::collections::BTreeMap;

use callout_content::internal::board::TierReach;
use callout_core::season::Rules;
use egui::Ui;
use egui_plot::{Bar, BarChart, Corner, GridMark, Legend, VLine};

use crate::analysis::Analysis;
use crate::desk::{Desk, number, text};
use crate::widget::{Stage, chart, dollars};
use crate::{problems, theme};

const HEIGHT: f32 = 230.0;
const BIN_DOLLARS: f64 = 25.0;
/// A dragged ceiling moves by $5.
const CEILING_STEPS: f64 = 0.2;

pub(super) fn pay(ui: &mut Ui, desk: &mut Desk<'_>, analysis: &Analysis) {
    ui.strong("Pool jobs by top pay. Drag a ceiling.");
    // A ceiling lists pay up to and including itself, so each bin takes in its upper edge.
    let mut bins = BTreeMap::<i32, f64>::new();
    for job in analysis.jobs.values().filter(|job| job.seen.is_some()) {
        *bins.entry((dollars(job.top_pay) / BIN_DOLLARS).ceil() as i32).or_default() += 1.0;
    }
    let ceiling =
        |tier: callout_content::internal::edit::Written<'_>| number(tier.value, "ceiling");
    let ceilings: Vec<_> = (desk.outline.section("tier"))
        .filter_map(|tier| {
            let flag =
                desk.problems_of(tier.address).into_iter().find(|it| it.place.field == "ceiling");
            Some((tier, ceiling(tier)?, flag.map_or(theme::GOOD, problems::colour)))
        })
        .collect();
    let pays =
        bins.keys().map(|&bin| f64::from(bin) * BIN_DOLLARS).chain(ceilings.iter().map(|it| it.1));
    let richest = pays.fold(100.0, f64::max) * 1.08;
    let tallest = bins.values().copied().fold(1.0, f64::max) * 1.35;

    let bar =
        |(&bin, &jobs)| Bar::new((f64::from(bin) - 0.5) * BIN_DOLLARS, jobs).width(BIN_DOLLARS);
    let currency = desk.currency;
    let plot = chart("pay", HEIGHT).x_axis_formatter(|mark, _| currency.units(mark.value));
    let step = (richest / 400.0).ceil() * 100.0;
    let marks = move |_| {
        (1..=(richest / step) as u32)
            .map(|nth| GridMark { value: f64::from(nth) * step, step_size: step })
            .collect()
    };
    let plot = plot.x_grid_spacer(marks);
    let stage = Stage::plot(ui, plot, "pay", [[0.0, 0.0], [richest, tallest]], |plot| {
        plot.bar_chart(BarChart::new("", bins.iter().map(bar).collect()).color(theme::BLUE));
        ceilings.iter().for_each(|&(_, at, colour)| plot.vline(VLine::new("", at).color(colour)));
    });
    for (nth, &(tier, at, colour)) in ceilings.iter().enumerate() {
        let (name, id) = (text(tier.value, "name"), &tier.address.id);
        let point = [at, tallest * if nth % 2 == 0 { 0.95 } else { 0.85 }];
        stage.caption(point, name, colour);
        if let Some([to, _]) =
            stage.handle(ui, id, &format!("Ceiling of {name}"), point, colour).moved
        {
            desk.set_numbers("Change ceiling", tier, CEILING_STEPS, &[("ceiling".into(), to)]);
        }
    }
}

pub(super) fn reach(ui: &mut Ui, analysis: &Analysis, rules: &Rules<'_>) {
    type Share = fn(&TierReach) -> f64;
    const SHARES: [(&str, Share); 3] = [
        ("show a newly listed job", |tier| tier.shows_unlocked),
        ("show pay above the last ceiling", |tier| tier.shows_richer),
        ("differ from the tier below", |tier| tier.differs),
    ];
    const WIDTH: f64 = 0.25;
    let Some(reach) = &analysis.reach else { return };
    ui.strong("Per cent of each tier's boards that…");
    let name = |mark: GridMark, _: &_| {
        let tier = reach.tiers.get(mark.value as usize);
        tier.map_or("", |tier| rules.ladder[tier.rank].name).to_owned()
    };
    let count = reach.tiers.len();
    let marks =
        move |_| (1..count).map(|at| GridMark { value: at as f64, step_size: 1.0 }).collect();
    let plot =
        chart("reach", HEIGHT).x_axis_formatter(name).x_grid_spacer(marks).show_grid([false, true]);
    let plot =
        plot.legend(Legend::default().position(Corner::LeftTop).text_style(egui::TextStyle::Small));
    let plot = plot.y_axis_formatter(|mark, _| {
        if mark.value <= 100.0 { mark.value.to_string() } else { String::new() }
    });
    Stage::plot(ui, plot, "reach", [[0.4, 0.0], [count.max(2) as f64 - 0.4, 150.0]], |plot| {
        for (nth, (name, share)) in SHARES.into_iter().enumerate() {
            let bars = reach.tiers.iter().enumerate().skip(1).map(|(at, tier)| {
                Bar::new(at as f64 + (nth as f64 - 1.0) * WIDTH, share(tier) * 100.0)
                    .width(WIDTH * 0.9)
            });
            plot.bar_chart(BarChart::new(name, bars.collect()).color(theme::series(nth)));
        }
    });
}

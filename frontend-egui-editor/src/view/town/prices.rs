//! The town's prices over a season that nobody plays.

use callout_content::internal::town::{self, Prices, Row};
use callout_core::{Cents, Seed};
use egui::Ui;
use egui_plot::{Line, VLine};

use crate::currency::Currency;
use crate::desk::Desk;
use crate::theme;
use crate::widget::{self, chart, dollars};
use crate::work::{Watch, Work};

pub(super) struct Forecast {
    seed: u64,
    days: u16,
    /// By revision, seed and days.
    rows: Work<(u64, u64, u16), Vec<Row>>,
}

impl Default for Forecast {
    fn default() -> Self {
        Self { seed: 1, days: 60, rows: Work::default() }
    }
}

impl Forecast {
    pub(super) fn is_busy(&self) -> bool {
        self.rows.is_running()
    }

    pub(super) fn controls(&mut self, ui: &mut Ui, desk: &Desk<'_>) {
        widget::seed(ui, &mut self.seed);
        widget::counter(ui, "Days", &mut self.days, 2..=2_000);
        let (seed, days) = (self.seed, self.days);
        self.rows.want(ui.ctx(), (desk.revision, seed, days), |_| {
            let source = desk.outline.source().clone();
            move |_: &Watch| Some(town::run(source.draft().pack(), Seed(seed), days).collect())
        });
        self.rows.progress(ui, "Simulating");
    }

    pub(super) fn show(&self, ui: &mut Ui, desk: &Desk<'_>) {
        match self.rows.latest() {
            Some(rows) if rows.is_empty() => {
                ui.weak("The town cannot run until its errors are mended.");
            }
            Some(rows) => plot(ui, rows, desk.currency),
            None => {}
        }
    }
}

fn plot(ui: &mut Ui, rows: &[Row], currency: &Currency) {
    type Price = fn(&Prices) -> Cents;
    const GOODS: [(&str, Price); 8] = [
        ("energy", |it| it.energy),
        ("steel", |it| it.steel),
        ("food", |it| it.food),
        ("luxury", |it| it.luxury),
        ("high-tech", |it| it.high_tech),
        ("coal", |it| it.coal),
        ("gas", |it| it.gas),
        ("oil", |it| it.oil),
    ];
    let plot = chart("prices", ui.available_height())
        .y_axis_formatter(|mark, _| currency.units(mark.value));
    let legend = egui_plot::Legend::default().text_style(egui::TextStyle::Small);
    plot.legend(legend).include_y(0.0).include_x(rows.len() as f64 * 1.2).show(ui, |plot| {
        for row in rows.iter().filter(|row| row.brownouts > 0) {
            plot.vline(VLine::new("brownout", row.day.0).color(theme::ERROR.gamma_multiply(0.25)));
        }
        for (nth, (name, price)) in GOODS.into_iter().enumerate() {
            let points: Vec<_> =
                rows.iter().map(|row| [row.day.0.into(), dollars(price(&row.prices))]).collect();
            plot.line(Line::new(name, points).color(theme::series(nth)));
        }
    });
}

//! The town as a graph of districts and roads, over its prices in a season that nobody plays.

use callout_content::internal::edit::Written;
use callout_content::internal::town::{self, Prices, Row};
use callout_core::limits::{MAP_HEIGHT, MAP_WIDTH};
use callout_core::{Cents, Seed};
use egui::{Color32, Shape, Stroke, Ui};
use egui_plot::{Line, VLine};

use crate::command::Command;
use crate::desk::{Desk, elements, number, point, text};
use crate::theme;
use crate::widget::{self, Stage, chart, dollars};
use crate::work::{Watch, Work};

const LAND: Color32 = Color32::from_rgb(0x26, 0x30, 0x28);

pub(super) struct Town {
    seed: u64,
    days: u16,
    /// By revision, seed and days.
    pub(super) prices: Work<(u64, u64, u16), Vec<Row>>,
}

impl Default for Town {
    fn default() -> Self {
        Self { seed: 1, days: 60, prices: Work::default() }
    }
}

impl Town {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let size = [MAP_WIDTH as f64, MAP_HEIGHT as f64];
        let stage = Stage::plan(ui, size, ui.available_size() * egui::vec2(1.0, 0.62));
        stage.painter.rect_filled(stage.area([0.0; 2], size), 0, LAND);
        draw_water(desk, &stage);
        desk.outline.section("road").for_each(|it| road(ui, desk, &stage, it));
        desk.outline
            .section("structure")
            .for_each(|it| place(ui, desk, &stage, it, Color32::from_gray(120)));
        desk.outline.section("district").for_each(|it| place(ui, desk, &stage, it, theme::SEA));

        ui.horizontal(|ui| {
            ui.strong("Prices, with no player");
            widget::seed(ui, &mut self.seed);
            widget::counter(ui, "Days", &mut self.days, 2..=2_000);
            let (seed, days) = (self.seed, self.days);
            self.prices.want(ui.ctx(), (desk.revision, seed, days), |_| {
                let source = desk.outline.source().clone();
                move |_: &Watch| Some(town::run(source.draft().pack(), Seed(seed), days).collect())
            });
            self.prices.progress(ui, "Simulating");
        });
        match self.prices.latest() {
            Some(rows) if rows.is_empty() => {
                drop(ui.weak("The town cannot run until its errors are mended."));
            }
            Some(rows) => plot_prices(ui, rows),
            None => {}
        }
    }
}

fn draw_water(desk: &Desk<'_>, stage: &Stage) {
    for (map, list) in desk.outline.section("map").flat_map(|map| [(map, "coast"), (map, "river")])
    {
        let points = elements(map.value, list)
            .filter_map(|(at, _)| point(map.value, &format!("{list}.{at}")));
        let water = Stroke::new(3.0, theme::BLUE.gamma_multiply(0.5));
        stage.painter.add(Shape::line(points.map(|it| stage.at(it)).collect(), water));
    }
}

fn road(ui: &Ui, desk: &mut Desk<'_>, stage: &Stage, road: Written<'_>) {
    let end = |key| point(desk.outline.find(&["district"], text(road.value, key))?.value, "at");
    let Some((from, to)) = end("from").zip(end("to")) else { return };
    let colour = if desk.selection.contains(road.address) {
        theme::WARNING
    } else {
        Color32::from_rgb(0x99, 0x88, 0x66)
    };
    let width = (number(road.value, "capacity").unwrap_or_default() / 80.0).clamp(1.0, 5.0);
    stage.painter.line_segment([stage.at(from), stage.at(to)], Stroke::new(width as f32, colour));
    let middle = [0, 1].map(|axis| (from[axis] + to[axis]) / 2.0);
    let handle =
        stage.handle(ui, &road.address.to_string(), text(road.value, "name"), middle, colour);
    if handle.response.clicked() {
        desk.send(Command::Reveal(road.address.clone(), String::new()));
    }
}

fn place(ui: &Ui, desk: &mut Desk<'_>, stage: &Stage, entry: Written<'_>, colour: Color32) {
    let Some(at) = point(entry.value, "at") else { return };
    let (name, is_selected) = (text(entry.value, "name"), desk.selection.contains(entry.address));
    let colour = if is_selected { theme::WARNING } else { colour };
    let district = desk.outline.find(&["district"], text(entry.value, "district"));
    if let Some(centre) = district.and_then(|district| point(district.value, "at")) {
        stage.painter.line_segment(
            [stage.at(at), stage.at(centre)],
            Stroke::new(1.0, colour.gamma_multiply(0.3)),
        );
    }
    if is_selected || entry.section.name == "district" {
        stage.caption(at, name, theme::PALE);
    }
    let handle = stage.handle(ui, &entry.address.to_string(), name, at, colour);
    if handle.response.clicked() || handle.response.drag_started() {
        desk.send(Command::Reveal(entry.address.clone(), String::new()));
    }
    if let Some([x, y]) = handle.moved {
        desk.set_numbers("Change the place", entry, 1.0, &[("at.0".into(), x), ("at.1".into(), y)]);
    }
}

fn plot_prices(ui: &mut Ui, rows: &[Row]) {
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
        .y_axis_formatter(|mark, _| format!("${}", mark.value));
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

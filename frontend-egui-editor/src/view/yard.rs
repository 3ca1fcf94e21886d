//! A yard from above, with the lines that hold in a chosen storm drawn over it.

use std::collections::BTreeSet;

use callout_content::Source;
use callout_content::internal::audit::Receipt;
use callout_content::internal::edit::{Value, Written};
use callout_content::internal::rig::{Hold, Survey};
use callout_core::Key;
use callout_core::money::Economy;
use callout_core::rig::Terms;
use egui::{Color32, Shape, Stroke, StrokeKind, Ui};

use crate::command::Command;
use crate::desk::{Desk, elements, number, point, text};
use crate::theme;
use crate::widget::{Stage, picker, receipt};
use crate::work::{Watch, Work};

/// Things are dragged by a tenth of a metre.
const STEPS: f64 = 10.0;
const LAWN: Color32 = Color32::from_rgb(0x22, 0x36, 0x26);
const SOIL: Color32 = Color32::from_rgb(0xbb, 0x88, 0x55);

#[derive(Default)]
pub(super) struct YardPlan {
    storm: String,
    /// The holding line to pick out, from 1 for the cheapest.
    picked: usize,
    /// By revision, yard and storm. There are none while either is at fault.
    pub(super) lines: Work<(u64, String, String), Option<Lines>>,
}

/// What the audit finds on the usual float, with nothing banned.
pub(super) struct Lines {
    holding: Vec<Hold>,
    receipt: Receipt,
}

impl Lines {
    fn fly(source: &Source, yard: &str, storm: &str) -> Option<Self> {
        let draft = source.draft();
        let budget = draft.pack().only::<Economy>()?.float;
        let terms = Terms::within(budget);
        let survey = Survey::fly(draft.pack(), Key::of(yard).into(), Key::of(storm).into())?;
        let holding = survey.holding(terms).into_iter().cloned().collect();
        Some(Self { holding, receipt: Receipt::Rig(survey.receipt(terms)) })
    }
}

impl YardPlan {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let Some(yard) = desk.selected() else { return };
        self.toolbar(ui, desk, yard);
        let is_this_yard = self.lines.key().is_some_and(|(_, id, _)| *id == yard.address.id);
        let lines = self.lines.latest().filter(|_| is_this_yard).cloned();
        let lines = lines.as_deref().and_then(Option::as_ref);
        let Some(size) = point(yard.value, "size") else { return };

        let stage = Stage::plan(ui, size, ui.available_size() - egui::vec2(0.0, 130.0));
        draw_ground(&stage, yard.value, size);
        let holding = lines.map_or(&[][..], |lines| &lines.holding);
        self.picked = self.picked.clamp(1, holding.len().max(1));
        draw_lines(&stage, yard.value, holding, self.picked - 1);
        Handles { ui, desk, stage: &stage, yard }.all();

        if let Some(hold) = holding.get(self.picked - 1) {
            ui.horizontal(|ui| {
                let slider = egui::Slider::new(&mut self.picked, 1..=holding.len());
                ui.label("Line, cheapest first");
                ui.add(slider).accessible_name("Holding line");
                let Hold { plan, cost, garden, .. } = hold;
                ui.colored_label(
                    theme::WARNING,
                    format!("{cost}, {:?}, {:?}, garden {garden}", plan.fabric, plan.tension),
                );
            });
        }
        lines.inspect(|lines| receipt::show(ui, !holding.is_empty(), &lines.receipt));
    }

    fn toolbar(&mut self, ui: &mut Ui, desk: &Desk<'_>, yard: Written<'_>) {
        let storms = || desk.outline.section("storm").map(|storm| storm.address.id.as_str());
        if !storms().any(|storm| storm == self.storm) {
            // Nearly every line holds in a gentle storm, which shows nothing of the yard.
            let is_stiff = |it: &Written<'_>| it.value.get("gentle") != Some(&Value::Flag(true));
            let jobs =
                desk.outline.section("job").filter(|job| yard.answers_to(text(job.value, "site")));
            let mut met =
                jobs.filter_map(|job| desk.outline.find(&["storm"], text(job.value, "challenge")));
            let usual = met.find(is_stiff).map(|storm| storm.address.id.as_str());
            self.storm = usual.or(storms().next()).unwrap_or_default().into();
        }
        ui.horizontal(|ui| {
            ui.label("Holding lines under");
            picker(ui, "storm", &mut self.storm, || storms().collect()).accessible_name("Storm");
            let key = (desk.revision, yard.address.id.clone(), self.storm.clone());
            self.lines.want(ui.ctx(), key.clone(), |_| {
                let source = desk.outline.source().clone();
                move |_: &Watch| Some(Lines::fly(&source, &key.1, &key.2))
            });
            self.lines.progress(ui, "Flying");
        });
    }
}

fn draw_ground(stage: &Stage, yard: &Value, size: [f64; 2]) {
    let fence = Stroke::new(2.0, Color32::from_gray(110));
    stage.painter.rect(stage.area([0.0; 2], size), 0, LAWN, fence, StrokeKind::Outside);
    if let Some((from, to)) = number(yard, "style.house_from").zip(number(yard, "style.house_to")) {
        let mut house = stage.area([from, 0.0], [to - from, 0.0]);
        house.min.y -= 20.0;
        stage.painter.rect_filled(house, 0, Color32::from_gray(90));
        let font = egui::FontId::proportional(11.0);
        stage.painter.text(house.center(), egui::Align2::CENTER_CENTER, "house", font, theme::PALE);
    }
}

/// Each edge that any holding line has, once, and then the whole of the picked line.
fn draw_lines(stage: &Stage, yard: &Value, holding: &[Hold], picked: usize) {
    let anchors =
        |hold: &Hold| Vec::from_iter(hold.plan.corners.iter().map(|corner| corner.anchor));
    let place = |anchor: u8| Some(stage.at(point(yard, &format!("anchors.{anchor}.at"))?));
    let mut edges = BTreeSet::new();
    for ring in holding.iter().map(anchors) {
        edges.extend(
            ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&a, &b)| (a.min(b), a.max(b))),
        );
    }
    for (from, to) in edges.into_iter().filter_map(|(from, to)| place(from).zip(place(to))) {
        stage.painter.line_segment([from, to], Stroke::new(1.0, theme::PALE.gamma_multiply(0.25)));
    }
    if let Some(hold) = holding.get(picked) {
        let corners = anchors(hold).into_iter().filter_map(place).collect();
        let (cloth, hem) = (theme::WARNING.gamma_multiply(0.15), Stroke::new(2.0, theme::WARNING));
        stage.painter.add(Shape::convex_polygon(corners, cloth, hem));
    }
}

/// Everything in the yard that has a place.
struct Handles<'a, 'd> {
    ui: &'a Ui,
    desk: &'a mut Desk<'d>,
    stage: &'a Stage,
    yard: Written<'a>,
}

impl Handles<'_, '_> {
    fn all(&mut self) {
        let (yard, grey) = (self.yard.value, Color32::from_gray(160));
        for (at, it) in elements(yard, "scenery") {
            self.area(&format!("scenery.{at}.area"), text(it, "look"), grey);
        }
        for (at, it) in elements(yard, "zones") {
            let name = format!("wind {}%", number(it, "gain").unwrap_or_default());
            self.area(&format!("zones.{at}.area"), &name, theme::BLUE);
        }
        self.area("bed.area", text(yard, "bed.crop"), SOIL);
        for (at, it) in elements(yard, "chores") {
            self.spot(&format!("chores.{at}.at"), text(it, "kind"), theme::PLUM);
        }
        for (at, it) in elements(yard, "props") {
            self.spot(&format!("props.{at}.at"), text(it, "look"), theme::ERROR);
        }
        for (at, it) in elements(yard, "anchors") {
            self.spot(&format!("anchors.{at}.at"), text(it, "name"), theme::PALE);
        }
    }

    fn spot(&mut self, path: &str, name: &str, colour: Color32) {
        let Some(at) = point(self.yard.value, path) else { return };
        self.stage.caption(at, name, colour);
        if let Some(to) = self.handle(path, &format!("Move {name}"), at, colour) {
            self.set(&format!("Move {name}"), path, 0, to);
        }
    }

    /// A rectangle that moves by its middle, and is resized by its far corner.
    fn area(&mut self, path: &str, name: &str, colour: Color32) {
        let part = |at| number(self.yard.value, &format!("{path}.{at}"));
        let [Some(x), Some(y), Some(width), Some(depth)] = [0, 1, 2, 3].map(part) else { return };
        let (rect, edge) =
            (self.stage.area([x, y], [width, depth]), Stroke::new(1.0, colour.gamma_multiply(0.6)));
        self.stage.painter.rect(rect, 0, colour.gamma_multiply(0.15), edge, StrokeKind::Inside);
        let middle = [x + width / 2.0, y + depth / 2.0];
        self.stage.caption(middle, name, colour);
        if let Some(to) = self.handle(path, &format!("Move {name}"), middle, colour) {
            self.set(&format!("Move {name}"), path, 0, [to[0] - width / 2.0, to[1] - depth / 2.0]);
        }
        let (resize, corner) = (format!("Resize {name}"), [x + width, y + depth]);
        let grip = self.stage.handle(
            self.ui,
            &format!("{path}.2"),
            &resize,
            corner,
            colour.gamma_multiply(0.35),
        );
        if let Some(to) = grip.moved {
            self.set(&resize, path, 2, [to[0] - x, to[1] - y]);
        }
    }

    fn handle(
        &mut self,
        path: &str,
        name: &str,
        at: [f64; 2],
        colour: Color32,
    ) -> Option<[f64; 2]> {
        let handle = self.stage.handle(self.ui, path, name, at, colour);
        if handle.response.clicked() {
            let field = match path.split('.').collect::<Vec<_>>()[..] {
                [list, at, _] => format!("{list}[{at}]"),
                _ => "bed".into(),
            };
            self.desk.send(Command::Reveal(self.yard.address.clone(), field));
        }
        let size = point(self.yard.value, "size")?;
        handle.moved.map(|[x, y]| [x.min(size[0]), y.min(size[1])])
    }

    fn set(&mut self, doing: &str, path: &str, first: usize, pair: [f64; 2]) {
        let numbers = [0, 1].map(|at| (format!("{path}.{}", first + at), pair[at]));
        self.desk.set_numbers(doing, self.yard, STEPS, &numbers);
    }
}

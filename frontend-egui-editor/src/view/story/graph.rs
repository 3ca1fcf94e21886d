//! The selected entry between the replies that lead to it and all that its own replies lead to.

use std::collections::HashSet;

use callout_content::internal::edit::{Address, Written};
use egui::accesskit::Role;
use egui::epaint::CubicBezierShape;
use egui::{
    Align2, Color32, Pos2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::rates::{self, Rates};
use super::web::Web;
use crate::command::Command;
use crate::desk::{Desk, elements, text};
use crate::theme;
use crate::widget::{line, percent};

const WIDTH: f32 = 196.0;
const HEAD: f32 = 42.0;
const REPLY: f32 = 19.0;
/// The room between columns, and between the entries of one.
const GAP: egui::Vec2 = vec2(58.0, 10.0);
/// How many choices ahead it looks.
const STEPS: usize = 3;
/// The most entries in a column. A counter may be moved by hundreds.
const COLUMN_LIMIT: usize = 40;

struct Node<'o> {
    entry: Written<'o>,
    column: usize,
    /// From the graph's corner.
    place: Rect,
}

impl Node<'_> {
    /// Where the lines from a reply start.
    fn port(&self, reply: usize) -> Pos2 {
        pos2(self.place.right(), self.place.top() + HEAD + (reply as f32 + 0.5) * REPLY)
    }
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk<'_>, centre: &Address, web: &Web, rates: &Rates) {
    let columns = columns(desk, centre, web);
    let left_out: usize = columns.iter().map(|it| it.len().saturating_sub(COLUMN_LIMIT)).sum();
    let more = if left_out > 0 { format!(" {left_out} more are left out.") } else { String::new() };
    ui.weak(format!("Each line runs from a reply to something that it brings or keeps away. Click to go there.{more}"));
    let nodes = laid_out(&columns);
    ScrollArea::both().id_salt(centre).auto_shrink(false).show(ui, |ui| {
        let size = nodes.iter().fold(Rect::ZERO, |all, node| all.union(node.place)).size() + GAP;
        let corner = ui.allocate_exact_size(size, Sense::hover()).0.min.to_vec2() + vec2(2.0, 4.0);
        let pointed =
            nodes.iter().find(|node| ui.rect_contains_pointer(node.place.translate(corner)));
        for from in &nodes {
            for (nth, _) in elements(from.entry.value, "replies") {
                let results = web.results(from.entry.address, nth);
                for to in nodes
                    .iter()
                    .filter(|to| to.column == from.column + 1 && results.contains(to.entry.address))
                {
                    let is_lit =
                        pointed.is_none_or(|it| [from, to].iter().any(|end| end.place == it.place));
                    let (start, end) = (
                        from.port(nth) + corner,
                        to.place.left_top() + corner + vec2(0.0, HEAD / 2.0),
                    );
                    let (bend, colour) = (
                        vec2(GAP.x / 2.0, 0.0),
                        theme::series(nth).gamma_multiply(if is_lit { 0.9 } else { 0.15 }),
                    );
                    let points = [start, start + bend, end - bend, end];
                    ui.painter().add(CubicBezierShape::from_points_stroke(
                        points,
                        false,
                        Color32::TRANSPARENT,
                        Stroke::new(1.5, colour),
                    ));
                }
            }
        }
        for node in &nodes {
            card(ui, desk, node.entry, node.place.translate(corner), rates.of(node.entry.address));
        }
    });
}

/// The causes of `centre`, then itself, then its results a step at a time. Each is there once.
fn columns<'o>(desk: &Desk<'o>, centre: &Address, web: &Web) -> Vec<Vec<Written<'o>>> {
    let mut seen = HashSet::new();
    let mut unseen = |entries: &mut dyn Iterator<Item = &Address>| -> Vec<_> {
        entries
            .filter(|it| seen.insert((*it).clone()))
            .filter_map(|it| desk.outline.get(it))
            .collect()
    };
    let mut columns = vec![unseen(&mut [centre].into_iter())];
    columns.insert(0, unseen(&mut web.causes(centre).iter().map(|(scene, _)| scene)));
    for _ in 0..STEPS {
        let last = columns[columns.len() - 1].iter().take(COLUMN_LIMIT);
        let replies =
            last.flat_map(|it| elements(it.value, "replies").map(|(nth, _)| (it.address, nth)));
        columns.push(unseen(&mut replies.flat_map(|(scene, nth)| web.results(scene, nth))));
    }
    columns.retain(|column| !column.is_empty());
    columns
}

fn laid_out<'o>(columns: &[Vec<Written<'o>>]) -> Vec<Node<'o>> {
    let mut nodes = Vec::new();
    for (column, entries) in columns.iter().enumerate() {
        let mut corner = pos2(column as f32 * (WIDTH + GAP.x), 0.0);
        for &entry in entries.iter().take(COLUMN_LIMIT) {
            let replies = elements(entry.value, "replies").count() as f32;
            let place = Rect::from_min_size(
                corner,
                vec2(WIDTH, HEAD + replies * REPLY + replies.min(1.0) * 4.0),
            );
            corner.y = place.bottom() + GAP.y;
            nodes.push(Node { entry, column, place });
        }
    }
    nodes
}

fn card(ui: &Ui, desk: &mut Desk<'_>, entry: Written<'_>, place: Rect, rate: Option<f64>) {
    let (address, painter) = (entry.address, ui.painter());
    let is_selected = desk.selection.contains(address);
    let response = ui.interact(place, ui.scope_id().with(address), Sense::click());
    response.widget_info(|| {
        WidgetInfo::selected(Role::Button, true, is_selected, format!("Go to {address}"))
    });
    if ui.is_rect_visible(place) {
        let edge = if is_selected {
            theme::PALE
        } else if response.hovered() {
            theme::DIM
        } else {
            theme::RAISED
        };
        painter.rect(
            place,
            theme::ROUNDING,
            theme::CARD,
            Stroke::new(1.5, edge),
            StrokeKind::Inside,
        );
        let row = |left: f32, top: f32| {
            Rect::from_min_size(place.min + vec2(left, top), vec2(WIDTH - left - 8.0, REPLY))
        };
        let picture = desk.picture(ui.ctx(), address);
        picture.paint(painter, Rect::from_min_size(place.min + vec2(5.0, 5.0), vec2(32.0, 32.0)));
        let left = if picture.is_set() { 43.0 } else { 9.0 };
        line(painter, row(left, 4.0), Align2::LEFT_CENTER, &address.id, 13.0, theme::PALE);
        let kind =
            if address.section == "scene" { text(entry.value, "at") } else { address.section };
        line(painter, row(left, 20.0), Align2::LEFT_CENTER, kind, 11.0, theme::DIM);
        if let Some(rate) = rate {
            line(
                painter,
                row(left, 20.0),
                Align2::RIGHT_CENTER,
                &format!("met in {}", percent(rate)),
                11.0,
                rates::colour(rate),
            );
        }
        for (nth, reply) in elements(entry.value, "replies") {
            let words =
                Some(text(reply, "says")).filter(|it| !it.is_empty()).unwrap_or(text(reply, "id"));
            let row = row(9.0, HEAD + nth as f32 * REPLY);
            line(painter, row, Align2::LEFT_CENTER, words, 11.5, theme::series(nth));
            painter.circle_filled(pos2(place.right(), row.center().y), 3.0, theme::series(nth));
        }
    }
    let words = ["lines.0.says", "says", "brief"].map(|path| text(entry.value, path)).concat();
    if response.on_hover_text(words).clicked() {
        desk.send(Command::Reveal(address.clone(), String::new()));
    }
}

//! The map, with its buildings, districts and shores to pick and drag.

use callout_content::internal::edit::{Address, Change, Excerpt, Outline, Refusal, Value, Written};
use callout_core::limits::{MAP_HEIGHT, MAP_WIDTH};
use callout_core::town::Town;
use callout_core::{Day, Seed};
use callout_screens::internal::engine::gfx;
use callout_screens::internal::town::draw_town;
use egui::{Color32, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::command::Command;
use crate::desk::{Desk, elements, name_of, text};
use crate::dialog::Dialog;
use crate::theme;
use crate::thumbnail::{Subject, image_named};
use crate::widget::{self, Arranger, Deed, Marker, Picture, Pixels, Stage};

const FRAME: gfx::Rect = gfx::Rect::new(0, 0, MAP_WIDTH as i32, MAP_HEIGHT as i32);
/// The pixels that things snap to.
const GRID: f64 = 2.0;
const SHORES: [&str; 2] = ["coast", "river"];

/// Something on the map.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Spot {
    Entry(Address),
    /// A point of the coast or the river.
    Shore(&'static str, usize),
}

impl Spot {
    /// Its entry, and the path of its place in that.
    fn home(&self) -> (Address, String) {
        match self {
            Self::Entry(address) => (address.clone(), "at".into()),
            Self::Shore(list, nth) => (Address::new("map", ""), format!("{list}.{nth}")),
        }
    }
}

#[derive(Default)]
pub(super) struct Map {
    picture: Picture,
    drawn: Option<(u64, u64)>,
    arranger: Arranger<Spot>,
    /// The selection that the picked things were last made to agree with.
    selection: Vec<Address>,
    /// The content as it was when the drag began.
    held: Option<Outline>,
}

impl Map {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk<'_>,
        armed: &mut Option<&'static str>,
    ) {
        self.redraw(ui, desk);
        if self.selection != desk.selection {
            self.selection = desk.selection.to_vec();
            let is_picked =
                |it: &Address| self.arranger.picked.iter().any(|spot| spot.home().0 == *it);
            if !self.selection.iter().all(is_picked) {
                self.arranger.picked = self.selection.iter().cloned().map(Spot::Entry).collect();
            }
        }
        self.held.take_if(|_| ui.ctx().dragged_id().is_none());
        let room = ui.available_size();
        let Some(ground) = ui.vertical_centered(|ui| self.picture.show(ui, room, "The map")).inner
        else {
            return drop(ui.weak("The town cannot be drawn until its errors are mended."));
        };
        let stage = Stage::over(ui, ground.rect, [FRAME.w, FRAME.h]);
        let deed = match *armed {
            Some(look) => {
                widget::ghost(
                    &stage,
                    &ground,
                    &desk.thumbnail(ui.ctx(), Some(&Subject::building(look))),
                );
                self.arranger.place(&stage, &ground)
            }
            None => self
                .arranger
                .arrange(ui, (&stage, &ground), markers(desk), |ui, spot| menu(ui, desk, spot)),
        };
        markers(desk).iter().for_each(|marker| self.mark(desk, &stage, marker));
        match deed {
            Some(Deed::Place(at)) => {
                let keeps = ui.input(|input| input.modifiers.shift);
                (if keeps { *armed } else { armed.take() })
                    .into_iter()
                    .for_each(|look| build(desk, look, at));
            }
            Some(deed) => self.carry_out(ui, desk, &deed),
            None => {}
        }
    }

    /// While the town is at fault, the last picture stays.
    fn redraw(&mut self, ui: &Ui, desk: &Desk<'_>) {
        let Some(analysis) = desk.analysis else { return };
        let revisions = Some((desk.revision, analysis.revision));
        if std::mem::replace(&mut self.drawn, revisions) == revisions {
            return;
        }
        let (draft, seed) = (Excerpt::of_town(desk.outline).draft(), Seed(1));
        if let Some(town) = Town::found(draft.pack(), seed) {
            let view = town.view(draft.pack(), seed, Day::FIRST);
            self.picture.set(
                ui.ctx(),
                &Pixels::of(FRAME, analysis.pack(), |it| draw_town(it, draft.pack(), view)),
            );
        }
    }

    fn mark(&self, desk: &Desk<'_>, stage: &Stage, Marker { key, name, area }: &Marker<Spot>) {
        let (entry, place) = (key.home().0, stage.rect(*area));
        let is_faulty = matches!(key, Spot::Entry(_))
            && desk.problems_of(&entry).iter().any(|it| it.is_error());
        let highlight = is_faulty.then_some(theme::ERROR).or(self.arranger.highlight(key));
        let dot = |radius, colour| {
            stage.painter.circle(
                place.center(),
                radius,
                highlight.unwrap_or(colour),
                Stroke::new(1.0, Color32::BLACK),
            )
        };
        match (entry.section, highlight) {
            ("structure", Some(colour)) => drop(stage.painter.rect_stroke(
                place,
                3,
                Stroke::new(1.5, colour),
                StrokeKind::Outside,
            )),
            ("structure", None) => {}
            ("district", _) => drop(dot(5.0, theme::PALE)),
            ("road", _) => drop(dot(3.0, theme::SAND)),
            _ => drop(dot(2.5, theme::BLUE)),
        }
        let is_named = self.arranger.hovered.as_ref() == Some(key)
            || self.arranger.picked == std::slice::from_ref(key);
        if is_named || entry.section == "district" {
            stage.caption(
                [area.center().x.into(), (area.bottom() - 3.0).into()],
                name,
                highlight.unwrap_or(theme::PALE),
            );
        }
    }

    fn carry_out(&mut self, ui: &Ui, desk: &mut Desk<'_>, deed: &Deed<Spot>) {
        let picked = &self.arranger.picked;
        let mut entries: Vec<_> = picked.iter().map(|spot| spot.home().0).collect();
        let Some(first) = entries.first().cloned() else { return };
        entries.retain(|entry| entry.section == first.section);
        entries.dedup();
        let shift = |desk: &mut Desk<'_>, from: &Outline, by| {
            desk.send(Command::Edit("Move on the map".into(), shifted(from, picked, by)));
        };
        match (deed, &picked[0]) {
            (Deed::Pick, _) if entries.len() == 1 => {
                desk.send(Command::Reveal(first, String::new()))
            }
            (Deed::Pick, _) => desk.send(Command::Select(entries)),
            (Deed::Drag(_, by), _) => {
                let grid = if ui.input(|input| input.modifiers.alt) { 1.0 } else { GRID };
                let held = self.held.get_or_insert_with(|| desk.outline.clone());
                shift(desk, held, [by.x, by.y].map(|it| (f64::from(it) / grid).round() * grid));
            }
            (Deed::Nudge(way), _) => shift(desk, desk.outline, way.map(|it| it * GRID)),
            (Deed::Duplicate, Spot::Entry(_)) => {
                desk.send(Command::Ask(Dialog::duplicate(desk.outline, &first)))
            }
            (Deed::Remove, Spot::Entry(_)) => {
                desk.send(Command::Ask(Dialog::delete(desk.outline, &entries)))
            }
            (Deed::Duplicate, &Spot::Shore(list, nth)) => bend(desk, list, nth),
            (Deed::Remove, &Spot::Shore(list, nth)) => {
                desk.act(
                    &[first],
                    [(list.into(), callout_content::internal::edit::Action::Remove(nth))],
                );
            }
            (Deed::Place(_), _) => {}
        }
    }
}

fn place(value: &Value, path: &str) -> Option<Pos2> {
    value.point(path).map(|[x, y]| pos2(x as f32, y as f32))
}

fn markers(desk: &Desk<'_>) -> Vec<Marker<Spot>> {
    let dot = |at: Pos2, side: f32| Rect::from_center_size(at, Vec2::splat(side));
    let area = |entry: Written<'_>| match entry.section.name {
        "district" => Some(dot(place(entry.value, "at")?, 10.0)),
        "road" => {
            let end =
                |key| place(desk.outline.find(&["district"], text(entry.value, key))?.value, "at");
            Some(dot(end("from")?.lerp(end("to")?, 0.5), 7.0))
        }
        _ => {
            let name = format!("town/{}", text(entry.value, "look").replace('_', "-"));
            let image = desk.analysis.and_then(|it| image_named(&it.build.draft, &name));
            let size =
                image.map_or(Vec2::splat(16.0), |it| vec2(it.width() as f32, it.height() as f32));
            Some(Rect::from_min_size(place(entry.value, "at")? - vec2(size.x / 2.0, size.y), size))
        }
    };
    let entries =
        ["structure", "district", "road"].into_iter().flat_map(|it| desk.outline.section(it));
    let entries = entries.filter_map(|it| {
        Some(Marker { key: Spot::Entry(it.address.clone()), name: name_of(it), area: area(it)? })
    });
    let shores = desk.outline.section("map").flat_map(|map| SHORES.map(|list| (map, list)));
    let points = shores.flat_map(|(map, list)| {
        elements(map.value, list).filter_map(move |(nth, _)| {
            let area = dot(place(map.value, &format!("{list}.{nth}"))?, 7.0);
            Some(Marker { key: Spot::Shore(list, nth), name: format!("{list} {}", nth + 1), area })
        })
    });
    entries.chain(points).collect()
}

/// The entries of `outline` with `spots` moved, and kept on the map.
fn shifted(outline: &Outline, spots: &[Spot], [right, down]: [f64; 2]) -> Vec<Change> {
    let mut values = std::collections::BTreeMap::new();
    for (address, path) in spots.iter().map(Spot::home) {
        let Some(entry) = outline.get(&address) else { continue };
        let value = values.entry(address).or_insert_with(|| entry.value.clone());
        if let Some((slot, [x, y])) = value.at_mut(&path).zip(entry.value.point(&path)) {
            *slot = on_map([x + right, y + down]).into();
        }
    }
    values.into_iter().map(|(address, value)| Change::Set(address, value)).collect()
}

fn on_map([x, y]: [f64; 2]) -> [f64; 2] {
    [x.clamp(0.0, MAP_WIDTH.into()).round(), y.clamp(0.0, MAP_HEIGHT.into()).round()]
}

fn build(desk: &mut Desk<'_>, look: &str, at: Pos2) {
    let at = on_map([at.x, at.y].map(|it| (f64::from(it) / GRID).round() * GRID));
    added(desk, &format!("Place {}", look.replace('_', " ")), desk.outline.with_building(look, at));
}

fn added(desk: &mut Desk<'_>, step: &str, result: Result<(Outline, Address), Refusal>) {
    let entry = result.as_ref().ok().map(|(_, entry)| entry.clone());
    desk.commit(step, result.map(|(outline, _)| outline));
    desk.commands.extend(entry.map(|entry| Command::Reveal(entry, String::new())));
}

/// Adds a point to a shore, half way from the `nth` to its neighbour.
fn bend(desk: &mut Desk<'_>, list: &str, nth: usize) {
    let Some(map) = desk.outline.section("map").next() else { return };
    let mut points = map.value.get(list).map(Value::items).unwrap_or_default().to_vec();
    let after = (nth + 1).min(points.len().saturating_sub(1)).max(1);
    let Some(([ax, ay], [bx, by])) =
        points[after - 1].as_point().zip(points.get(after).and_then(Value::as_point))
    else {
        return;
    };
    points.insert(after, on_map([ax.midpoint(bx), ay.midpoint(by)]).into());
    let change =
        Change::Set(map.address.clone(), map.value.clone().with(list, Value::List(points)));
    desk.commit(&format!("Add a bend to the {list}"), desk.outline.changed([change]));
}

fn menu(ui: &mut Ui, desk: &mut Desk<'_>, spot: &Spot) {
    match spot {
        &Spot::Shore(list, nth) if ui.button("Add a bend").clicked() => bend(desk, list, nth),
        Spot::Entry(from) if from.section == "district" => {
            for to in desk.outline.section("district").filter(|it| it.address != from) {
                if ui.button(format!("Road to {}", name_of(to))).clicked() {
                    added(desk, "Add a road", desk.outline.with_road([from, to.address]));
                }
            }
            ui.separator();
        }
        _ => {}
    }
}

//! The map: its layers in order, the camera, and the cursor.

use callout_core::limits::{MAP_HEIGHT, MAP_WIDTH};
use callout_core::season::Game;

use super::ground::length;
use super::survey::{Building, Survey, point};
use super::{MEET_THE_TOWN, TownScreen};
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::palette::WHITE;
use crate::engine::ui;
use crate::screen::Frame;
use crate::words::town as say;

pub(super) const MIDDLE: Point = Point::new(MAP_WIDTH as i32 * 9 / 16, MAP_HEIGHT as i32 / 3);
/// Dithers are fixed to the screen and repeat every so many pixels. A camera that moves in such
/// steps does not make them crawl.
const CAMERA_STEP: i32 = 4;
/// Milliseconds in which the camera would close the whole gap at its first speed.
const PAN_MS: i32 = 90;
/// How near a click must be to pick something.
const CLICK_REACH: i32 = 30;

/// What the cursor can rest on, by its place in the screen's list of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stop {
    Building(u8),
    Storm(u8),
}

/// Draws the parts of the map, in the map's own coordinates.
pub(super) struct Painter<'a, 'c> {
    pub canvas: &'a mut Canvas<'c>,
    pub survey: &'a Survey,
    pub time_ms: u32,
}

impl Painter<'_, '_> {
    /// Draws the whole town.
    pub(super) fn town(&mut self) {
        self.ground();
        self.paddocks();
        self.roads();
        self.closed_roads();
        self.scenery();
        self.trucks();
        for building in &self.survey.buildings {
            building.draw(self.canvas, point(building.at), 1, self.time_ms);
        }
        self.ships();
    }
}

impl TownScreen {
    pub(super) fn draw_map(&self, canvas: &mut Canvas<'_>, game: &Game<'_>, frame: &Frame<'_>) {
        let pane = self.panes().map;
        if self.is_map_hidden() {
            return;
        }
        let (shift, mut shown) = (Point::new(pane.x, pane.y) - self.camera, pane);
        let tip = frame.needs(MEET_THE_TOWN).then(|| {
            let mut inner = pane.inset(60, 4);
            // On a small screen it is as wide as the map, which saves drawing what it hides.
            let room = if self.layout.is_wide() { &mut inner } else { &mut shown };
            let height = ui::tip_height(&frame.words, say::MEET_THE_TOWN, room.w);
            let is_cursor_low = self.cursor().y + shift.y > room.bottom() - height - 16;
            if is_cursor_low { room.cut_top(height) } else { room.cut_bottom(height) }
        });
        canvas.clipped(shown, |canvas| {
            canvas.shifted(shift.x, shift.y, |canvas| {
                let (survey, time_ms) = (&self.survey, frame.time_ms);
                Painter { canvas, survey, time_ms }.town();
                self.draw_overlay(canvas, game, shown.moved(-shift.x, -shift.y), time_ms);
                self.draw_cursor(canvas);
            });
        });
        if let Some(note) = tip {
            ui::tip(canvas, note, say::MEET_THE_TOWN);
        }
    }

    fn draw_cursor(&self, canvas: &mut Canvas<'_>) {
        if let Some(area) = self.hovered.and_then(|stop| self.area_of(stop)) {
            canvas.rounded_outline(area.inset(-2, -2), WHITE);
        }
        if let Some(area) = self.area_of(self.picked) {
            ui::brackets(canvas, area.inset(-1, -1));
        }
    }

    /// The building under the cursor.
    pub(super) fn picked_building(&self) -> Option<&Building> {
        let Stop::Building(index) = self.picked else { return None };
        self.survey.buildings.get(usize::from(index))
    }

    /// The part of the map that the cursor frames at a stop.
    fn area_of(&self, stop: Stop) -> Option<Rect> {
        match stop {
            Stop::Building(index) => Some(self.survey.buildings.get(usize::from(index))?.bounds()),
            Stop::Storm(index) => {
                let warning = self.warnings.get(usize::from(index))?;
                let (aim, radius) = (point(warning.aim), i32::from(warning.doubt).max(8));
                let (x, y) = (aim.x.clamp(0, MAP_WIDTH.into()), aim.y.clamp(0, MAP_HEIGHT.into()));
                Some(Rect::new(x, y, 0, 0).inset(-radius, -radius))
            }
        }
    }

    /// The stop for which `cost` is least, among those that have one.
    fn best_stop(&self, cost: &dyn Fn(Stop, Point) -> Option<i32>) -> Option<Stop> {
        let buildings = (0..self.survey.buildings.len() as u8).map(Stop::Building);
        let stops = buildings.chain((0..self.warnings.len() as u8).map(Stop::Storm));
        let costs = stops.filter_map(|it| Some((cost(it, self.area_of(it)?.center())?, it)));
        costs.min().map(|(_, stop)| stop)
    }

    /// Where the cursor is.
    pub(super) fn cursor(&self) -> Point {
        self.area_of(self.picked).map_or(MIDDLE, Rect::center)
    }

    /// The building nearest a point, of those that are `wanted` if there are any.
    pub(super) fn building_near(
        &self,
        at: Point,
        wanted: &dyn Fn(&Building) -> bool,
    ) -> Option<Stop> {
        self.best_stop(&|stop, centre| {
            let Stop::Building(index) = stop else { return None };
            let is_wanted = wanted(self.survey.buildings.get(usize::from(index))?);
            Some(length(at, centre) + if is_wanted { 0 } else { 2 * i32::from(MAP_WIDTH) })
        })
    }

    /// The nearest stop that lies `way` from the cursor.
    pub(super) fn stop_toward(&self, way: Point) -> Option<Stop> {
        let from = self.cursor();
        self.best_stop(&|_, stop| {
            let apart = stop - from;
            let along = apart.x * way.x + apart.y * way.y;
            let across = (apart.x * way.y + apart.y * way.x).abs();
            (along > 0 && 3 * along >= across).then_some(along + 2 * across)
        })
    }

    /// The stop under a point of the screen.
    pub(super) fn stop_under(&self, pointer: Point) -> Option<Stop> {
        let pane = self.panes().map;
        let at = pointer - Point::new(pane.x, pane.y) + self.camera;

        let near = |_, stop| Some(length(at, stop)).filter(|&apart| apart <= CLICK_REACH);
        self.best_stop(&near).filter(|_| pane.contains(pointer) && !self.is_map_hidden())
    }

    pub(super) fn camera_goal(&self) -> Point {
        let (pane, mut at) = (self.panes().map, self.cursor());
        if self.picked_storm().is_some() {
            // Leaves room to the east for the storm itself.
            at.x += pane.w / 8;
        }

        let x = (at.x - pane.w / 2).clamp(0, i32::from(MAP_WIDTH) - pane.w);
        // A wide screen shows all but the last few rows, and keeps still unless the cursor is there.
        let lead = self.layout.pick(pane.h - 8, pane.h / 2 + 6);
        let y = (at.y - lead).clamp(0, i32::from(MAP_HEIGHT) - pane.h);
        Point::new(x, y) / CAMERA_STEP * CAMERA_STEP
    }

    /// Moves the camera toward the cursor, and says whether it had to.
    pub(super) fn pan(&mut self, elapsed_ms: u32) -> bool {
        let gap = (self.camera_goal() - self.camera) / CAMERA_STEP;
        let share = (elapsed_ms as i32).min(PAN_MS);
        let step =
            |gap: i32| (gap.abs() * share + PAN_MS - 1) / PAN_MS * gap.signum() * CAMERA_STEP;
        self.camera += Point::new(step(gap.x), step(gap.y));
        gap != Point::zero()
    }
}

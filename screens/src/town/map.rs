//! The map: its layers in order, the camera, and the cursor.

use callout_core::limits::{MAP_HEIGHT, MAP_WIDTH};
use callout_core::season::Game;

use super::TownScreen;
use super::ground::length;
use super::light::{self, Light};
use super::page::{Page, Subject};
use super::survey::{Building, Survey, Trait, point};
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::palette::WHITE;
use crate::engine::ui;
use crate::screen::Frame;

pub(super) const MIDDLE: Point = Point::new(MAP_WIDTH as i32 * 9 / 16, MAP_HEIGHT as i32 / 3);
/// Dithers are fixed to the screen and repeat every so many pixels. A camera that moves in such
/// steps does not make them crawl.
const CAMERA_STEP: i32 = 4;
/// Rows that the camera may look past the top, which the caption hides.
const UNDER_CAPTION: i32 = 12;
/// Milliseconds in which the camera would close the whole gap at its first speed.
const PAN_MS: i32 = 90;
/// How near a click must be to pick something.
const CLICK_REACH: i32 = 30;

/// Draws the parts of the map, in the map's own coordinates.
pub(super) struct Painter<'a, 'c> {
    pub canvas: &'a mut Canvas<'c>,
    pub survey: &'a Survey,
    pub light: &'a Light,
    pub time_ms: u32,
}

impl Painter<'_, '_> {
    /// Draws the whole town, with whatever `page` brings forward.
    pub(super) fn town(&mut self, page: Page) {
        let shows_freight = page == Page::Freight;
        self.ground();
        self.paddocks();
        self.roads();
        match page {
            Page::Power => self.street_lamps(),
            Page::Freight => self.busy_roads(),
            Page::Town | Page::Damage | Page::Stock | Page::Radar | Page::Prices | Page::News => {}
        }
        self.scenery();
        if !shows_freight {
            self.trucks(page == Page::Town || page == Page::Damage, false);
        }
        for building in &self.survey.buildings {
            building.draw(self.canvas, point(building.at), 1, self.light, self.time_ms);
        }
        self.ships(shows_freight);
        if shows_freight {
            self.trucks(true, true);
        }
    }
}

impl TownScreen {
    pub(super) fn draw_map(&self, canvas: &mut Canvas<'_>, game: &Game<'_>, frame: &Frame<'_>) {
        let panes = self.panes();
        if self.is_map_hidden() {
            return;
        }
        let light = match self.page {
            Page::Power => &light::NIGHT,
            Page::Radar => &light::TUBE,
            Page::Stock | Page::Freight => &light::DIM,
            Page::Town | Page::Damage | Page::Prices | Page::News => &light::DAY,
        };
        let mut pane = panes.map;
        pane.cut_top(panes.caption.h);
        let shift = Point::new(panes.map.x, panes.map.y) - self.camera;
        canvas.clipped(pane, |canvas| {
            canvas.shifted(shift.x, shift.y, |canvas| {
                let (survey, time_ms) = (&self.survey, frame.time_ms);
                Painter { canvas, survey, light, time_ms }.town(self.page);
                self.draw_overlay(canvas, game, pane.moved(-shift.x, -shift.y), time_ms);
                self.draw_cursor(canvas);
            });
        });
        self.draw_caption(canvas, game);
    }

    fn draw_cursor(&self, canvas: &mut Canvas<'_>) {
        let Some(subject) = self.page.subject().filter(|&it| it != Subject::Warning) else {
            return;
        };
        if let Some(area) = self.hovered.and_then(|index| self.stop(index.into())) {
            canvas.rounded_outline(area.inset(-2, -2), WHITE);
        }
        if let Some(area) = self.stop(self.pick(subject)) {
            ui::brackets(canvas, area.inset(-1, -1));
        }
    }

    /// The part of the map that the cursor frames at `index`, if it stops there on this page.
    fn stop(&self, index: usize) -> Option<Rect> {
        match self.page.subject()? {
            Subject::Building => {
                let building = self.survey.buildings.get(index)?;
                (self.page != Page::Power || building.is(Trait::OnTheGrid))
                    .then(|| building.bounds())
            }
            Subject::District => Some(self.plate(self.survey.districts.get(index)?)),
            Subject::Warning => {
                let aim = point(self.warnings.get(index)?.aim);
                Some(Rect::new(aim.x, aim.y, 0, 0).inset(-12, -12))
            }
        }
    }

    /// The stop for which `cost` is least, among those that have one.
    fn best_stop(&self, cost: &dyn Fn(usize, Point) -> Option<i32>) -> Option<u8> {
        let stops = 0..self.survey.buildings.capacity();
        let costs =
            stops.filter_map(|index| Some((cost(index, self.stop(index)?.center())?, index)));
        costs.min().map(|(_, index)| index as u8)
    }

    /// Where the cursor is, or the best thing to look at if it has nowhere to be.
    pub(super) fn cursor(&self) -> Point {
        let stop = self.page.subject().and_then(|subject| self.stop(self.pick(subject)));
        let radar = self.survey.find(Trait::Radar).filter(|_| self.page == Page::Radar);
        stop.or(radar.map(Building::bounds)).map_or(MIDDLE, Rect::center)
    }

    /// Puts the cursor on the stop nearest a point. The damage overlay prefers what is damaged,
    /// the town a site, and the radar the soonest strike.
    pub(super) fn pick_near(&mut self, at: Point) {
        let is_preferred = |index: usize| {
            let building = self.survey.buildings.get(index);
            match self.page {
                Page::Damage => building.is_some_and(|it| it.condition < 100),
                Page::Town => building.is_some_and(|it| it.is(Trait::Site)),
                Page::Radar => index == 0,
                Page::Stock | Page::Power | Page::Freight | Page::Prices | Page::News => true,
            }
        };
        let penalty = |index| if is_preferred(index) { 0 } else { 2 * i32::from(MAP_WIDTH) };
        let best = self.best_stop(&|index, stop| Some(length(at, stop) + penalty(index)));
        self.pick_stop(best.unwrap_or(0));
    }

    pub(super) fn pick_stop(&mut self, index: u8) {
        if let Some(subject) = self.page.subject() {
            self.picked[subject as usize] = index;
        }
    }

    /// The nearest stop that lies `way` from the cursor. Warnings are simply taken in turn.
    pub(super) fn stop_toward(&self, way: Point) -> Option<u8> {
        if self.page == Page::Radar {
            let count = self.warnings.len() as i32;
            let next = self.pick(Subject::Warning) as i32 + way.x + way.y + count;
            return (count > 1).then(|| (next % count) as u8);
        }
        let from = self.cursor();
        self.best_stop(&|_, stop| {
            let apart = stop - from;
            let along = apart.x * way.x + apart.y * way.y;
            let across = (apart.x * way.y + apart.y * way.x).abs();
            (along > 0 && 3 * along >= across).then_some(along + 2 * across)
        })
    }

    /// The stop under a point of the screen.
    pub(super) fn stop_under(&self, pointer: Point) -> Option<u8> {
        let pane = self.panes().map;
        let at = pointer - Point::new(pane.x, pane.y) + self.camera;

        let near = |_, stop| Some(length(at, stop)).filter(|&apart| apart <= CLICK_REACH);
        self.best_stop(&near).filter(|_| pane.contains(pointer) && !self.is_map_hidden())
    }

    pub(super) fn camera_goal(&self) -> Point {
        let (pane, mut at) = (self.panes().map, self.cursor());
        if self.page == Page::Radar {
            // Leaves room to the east for the storm itself.
            at.x += pane.w / 8;
        }

        let x = (at.x - pane.w / 2).clamp(0, i32::from(MAP_WIDTH) - pane.w);
        // A wide screen shows all but the last few rows, and keeps still unless the cursor is there.
        let lead = self.layout.pick(pane.h - 8, pane.h / 2 + 6);
        let y = (at.y - lead).clamp(-UNDER_CAPTION, i32::from(MAP_HEIGHT) - pane.h);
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

//! Trees, paddocks and ordinary homes. They are grown around whatever content puts on the map, so
//! a designer never places one.

use core::ops::Range;

use callout_core::format::Pack;
use callout_core::limits::{MAP_HEIGHT, MAP_WIDTH};
use callout_core::town::{District, Look};

use super::ground::length;
use super::light;
use super::map::Painter;
use super::survey::{Building, Survey, between, point};
use crate::art::town::{COW, HILL, HOME, PINE, ROCK, TREE, TUFT, WRECKED_HOME};
use crate::engine::gfx::{Point, Rect, Sprite};
use crate::engine::motion::{ONE, noise, scatter, sin};
use crate::engine::palette::{GOLD, LEAF, WOOD};

pub(super) const MAP: Rect = Rect::new(0, 0, MAP_WIDTH as i32, MAP_HEIGHT as i32);
const CELL: Point = Point::new(14, 13);
/// How far outside what is shown a cell may be and still show.
const OVERHANG: Point = Point::new(2 * CELL.x, 10);
const COLUMNS: usize = (MAP_WIDTH as usize).div_ceil(CELL.x as usize);
const ROWS: usize = (MAP_HEIGHT as usize).div_ceil(CELL.y as usize);
/// The share of a district's people who can be away before its homes look wrecked, not just empty.
const WRECKAGE_FROM: i32 = 30;

/// One byte for each cell of a grid over the map: [`BARE`], a position in [`WILD`], or
/// [`FIRST_HOME`] plus the district of a home. What grows in the [`UNSOWN`] rest is worked out as
/// it is drawn until the map has been up for a moment, since the morning paper shows very little of it.
pub(super) struct Scenery([[u8; COLUMNS]; ROWS]);

const UNSOWN: u8 = 0xff;
const BARE: u8 = 0xfe;
const FIRST_HOME: u8 = 0x80;

static WILD: [&Sprite; 12] = [
    &TREE[0], &TREE[1], &TREE[2], &TREE[3], &TUFT[0], &TUFT[1], &TUFT[2], &TUFT[3], &ROCK, &PINE,
    &COW, &HILL,
];
const GUMS: u8 = 0;
const JACARANDA: u8 = 3;
const TUFTS: u8 = 4;
const NORFOLK_PINE: u8 = 9;
const CATTLE: u8 = 10;
const RANGE: u8 = 11;

impl Default for Scenery {
    fn default() -> Self {
        Self([[UNSOWN; COLUMNS]; ROWS])
    }
}

/// The middle of what grows in a cell, always inside it. Odd rows are staggered, so that no grid shows.
fn middle(column: usize, row: usize) -> Point {
    let (bits, column, row) = (noise(column as u32, row as u32) as i32, column as i32, row as i32);
    let x = column * CELL.x + 2 + (row & 1) * CELL.x / 2 + (bits & 3);
    Point::new(x, row * CELL.y + 5 + (bits >> 2 & 3))
}

/// The noise that picks what grows in a cell.
fn grain(column: usize, row: usize) -> u32 {
    noise(row as u32, column as u32)
}

/// The crop beside a farm.
fn paddock(farm: &Building) -> Rect {
    Rect::new(i32::from(farm.at.x) - 50, i32::from(farm.at.y) - 24, 32, 25)
}

impl Scenery {
    /// Grows what can be seen in `shown`, just as it is when the whole map is grown.
    pub(super) fn grow(survey: &Survey, pack: Pack<'_>, shown: Rect) -> Self {
        let mut scenery = Self::default();
        let window = shown.inset(-OVERHANG.x - CELL.x, -OVERHANG.y - CELL.y);
        for road in &survey.roads {
            let [from, to] = survey.places(road.ends);
            let apart = to - from;
            let span = Rect::new(from.x.min(to.x), from.y.min(to.y), apart.x.abs(), apart.y.abs());
            if !span.inset(-9, -9).overlaps(window) {
                continue;
            }
            for t in (0..ONE).step_by((4 * ONE / length(from, to)).max(1) as usize) {
                let at = between(from, to, t);
                scenery.clear(Rect::new(at.x - 7, at.y - 7, 15, 16).intersection(window));
            }
        }
        for building in &survey.buildings {
            scenery.clear(building.footprint().inset(-6, -5).intersection(window));
            if building.look == Look::Farm {
                scenery.clear(paddock(building).inset(-4, -4).intersection(window));
            }
        }
        for (index, district) in (0..).zip(&survey.districts) {
            let people = pack.get::<District>(district.key).map_or(0, |it| i32::from(it.people));
            let radius = (26 + people.isqrt() / 2).min(60);
            scenery.settle(survey, point(district.at), radius, index, window);
        }
        scenery
    }

    #[cfg(test)]
    pub(super) fn is_grown(&self) -> bool {
        !self.0.as_flattened().contains(&UNSOWN)
    }

    /// Sets each unsown cell whose middle is in `area` from that middle and its grain.
    fn sow(&mut self, area: Rect, seed: &dyn Fn(Point, u32) -> u8) {
        if area.is_empty() {
            return;
        }
        let (columns, rows) = cells(area);
        for row in rows {
            for column in columns.clone() {
                let cell = &mut self.0[row][column];
                if *cell == UNSOWN
                    && let at = middle(column, row)
                    && area.contains(at)
                {
                    *cell = seed(at, grain(column, row));
                }
            }
        }
    }

    fn clear(&mut self, area: Rect) {
        self.sow(area, &|_, _| BARE);
    }

    fn settle(&mut self, survey: &Survey, centre: Point, radius: i32, district: u8, window: Rect) {
        let area = Rect::new(centre.x, centre.y, 0, 0).inset(-radius, -radius);
        self.sow(area.intersection(window), &|at, bits| {
            let is_near = || length(at, centre) <= radius && inland(survey, at) > 20;
            match bits % 8 {
                0..5 if is_near() => FIRST_HOME + district,
                5 if bits % 3 == 0 && is_near() => JACARANDA,
                _ => UNSOWN,
            }
        });
    }
}

impl Survey {
    /// Fills in another row of wild scenery, which each frame would otherwise work out again.
    pub(super) fn grow_wild(&mut self) {
        if let Some(row) = self.scenery.0.iter().position(|row| row.contains(&UNSOWN)) {
            self.scenery.0[row] = core::array::from_fn(|column| self.grown_at(column, row));
        }
    }

    /// Fills in at once all of it that shows in `view`.
    pub(super) fn grow_wild_in(&mut self, view: Rect) {
        let (columns, rows) = cells(view.inset(-OVERHANG.x, -OVERHANG.y));
        for row in rows {
            for column in columns.clone() {
                self.scenery.0[row][column] = self.grown_at(column, row);
            }
        }
    }

    fn grown_at(&self, column: usize, row: usize) -> u8 {
        match self.scenery.0[row][column] {
            UNSOWN
                if let at = middle(column, row)
                    && MAP.contains(at) =>
            {
                wild(self, at, grain(column, row))
            }
            UNSOWN => BARE,
            sown => sown,
        }
    }
}

/// The columns and rows of the cells that `area` touches.
fn cells(area: Rect) -> (Range<usize>, Range<usize>) {
    let span = |from: i32, to: i32, size: i32, count: usize| {
        (from / size).max(0) as usize..((to / size + 1).max(0) as usize).min(count)
    };
    (span(area.x, area.right(), CELL.x, COLUMNS), span(area.y, area.bottom(), CELL.y, ROWS))
}

/// Pixels from the sea; nothing in the river.
fn inland(survey: &Survey, at: Point) -> i32 {
    let is_in_river = survey.river_y(at.x).is_some_and(|river| (river - at.y).abs() < 12);
    if is_in_river { 0 } else { survey.coast_x(at.y + 4).min(survey.coast_x(at.y)) - at.x }
}

fn wild(survey: &Survey, at: Point, bits: u32) -> u8 {
    let (roll, kind) = ((bits % 100) as i32, (bits >> 8) as u8);
    let is_by_farm = |it: &Building| it.look == Look::Farm && length(point(it.at), at) < 50;
    // Woods come in slow waves, and thicken toward the ranges in the west.
    let woods = 34 + (sin(at.x * 2 + at.y) + sin(at.y * 3 - at.x)) / 11 - at.x / 14;
    let is_dry = |dy| inland(survey, at + Point::new(0, dy)) > 0;
    let is_range = at.x < 9 && at.y / CELL.y % 4 == 0 && is_dry(-10) && is_dry(10);
    match inland(survey, at) {
        ..14 => BARE,
        14..30 if roll < 45 => NORFOLK_PINE,
        _ if roll < 22 && survey.buildings.iter().any(is_by_farm) => CATTLE,
        _ if is_range => RANGE,
        _ if roll < woods => GUMS + kind % 3,
        _ if roll < woods + 38 => TUFTS + kind % 5,
        _ => BARE,
    }
}

impl Painter<'_, '_> {
    /// The crops, which lie under the roads.
    pub(super) fn paddocks(&mut self) {
        for farm in self.survey.buildings.iter().filter(|building| building.look == Look::Farm) {
            let field = paddock(farm);
            let ripe = if farm.at.y & 2 == 0 { GOLD[3] } else { LEAF[4] };
            for y in self.canvas.rows(field.y..field.bottom()) {
                let color = [WOOD[2], ripe, ripe.darker(), WOOD[3]][(y - field.y) as usize % 4];
                self.canvas.span(field.x..field.right(), y, color);
            }
            self.canvas.outline(field, WOOD[2]);
        }
    }

    pub(super) fn scenery(&mut self) {
        let (columns, rows) = cells(self.canvas.visible().inset(-OVERHANG.x, -OVERHANG.y));
        for (column, row) in rows.flat_map(|row| columns.clone().map(move |column| (column, row))) {
            let at = middle(column, row);
            let cell = self.survey.grown_at(column, row);
            let home = cell.checked_sub(FIRST_HOME).map(usize::from);
            let (sprite, is_dark) = match home.map(|it| self.survey.districts.get(it)) {
                None => (WILD[usize::from(cell)], false),
                Some(None) => continue,
                Some(Some(district)) => {
                    let luck = scatter(column as u32, row as u32, 100);
                    let left = i32::from(district.away) - luck;
                    let home = &HOME[luck as usize % HOME.len()];
                    let sprite =
                        if left > WRECKAGE_FROM / 2 && i32::from(district.away) > WRECKAGE_FROM {
                            &WRECKED_HOME
                        } else {
                            home
                        };
                    (sprite, district.is_dark || left > 0)
                }
            };
            let (x, y) = (at.x - sprite.width() / 2, at.y - sprite.height() / 2);
            self.canvas.blit(sprite, x, y, light::blit(is_dark));
        }
    }
}

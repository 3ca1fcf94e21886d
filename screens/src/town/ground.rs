//! Land, sea, the river and the roads.

use callout_core::limits::MAP_WIDTH;

use super::map::Painter;
use super::survey::{Road, between, point};
use crate::art::town::BARRIER;
use crate::engine::gfx::{Point, Rect};
use crate::engine::layout::Layout;
use crate::engine::motion::{ONE, scatter, sin, wave};
use crate::engine::palette::{Color, LEAF, PAPER, SEA, SKY, SLATE, STONE, WHITE};

/// Past the map's edge, where a photograph may look.
const BEYOND: i32 = 4 * MAP_WIDTH as i32;
/// The height of the tallest screen.
const MOST_ROWS: usize = Layout::Wide.height();
/// The rows over which the coast's corners are rounded.
const SMOOTHING: usize = 10;
/// Half a bridge's length, in pixels.
const BRIDGE_REACH: i32 = 10;

/// The land from west to east, each band to so many pixels from the waterline.
static LAND: [(i32, Color, Color); 5] = [
    (-17, LEAF[3], LEAF[3]),
    (-13, LEAF[3], LEAF[4]),
    (-10, LEAF[4], PAPER[1]),
    (-3, PAPER[2], PAPER[2]),
    (4, PAPER[0], PAPER[0]),
];
/// The sea, likewise.
static WATER: [(i32, Color, Color); 6] = [
    (5, SEA[3], SEA[3]),
    (13, SEA[2], SEA[2]),
    (19, SEA[2], SKY[4]),
    (32, SKY[4], SKY[4]),
    (42, SKY[4], SKY[3]),
    (BEYOND, SKY[3], SKY[3]),
];

impl Painter<'_, '_> {
    pub(super) fn ground(&mut self) {
        let rows = self.canvas.visible();
        let mut shores = [0; MOST_ROWS + SMOOTHING];
        let coast = (rows.y - SMOOTHING as i32 / 2..).map(|y| self.survey.coast_x(y));
        shores
            .iter_mut()
            .take(rows.h.max(0) as usize + SMOOTHING)
            .zip(coast)
            .for_each(|(it, x)| *it = x);
        for (nth, y) in (rows.y..rows.bottom()).enumerate() {
            shores[nth] = shore(shores[nth], shores[nth + SMOOTHING], y);
            self.bands(&LAND, -BEYOND, shores[nth], y);
        }
        for (half, color) in [(7, LEAF[2]), (5, SKY[3]), (3, SKY[4])] {
            for pair in self.survey.river.windows(2) {
                self.stroke(point(pair[0]), point(pair[1]), half, color);
            }
        }
        for (y, &shore) in (rows.y..rows.bottom()).zip(&shores) {
            self.sea(y, shore);
        }
    }

    /// Lays `bands` along a visible row from `x`. One of two colours is a chequer of them.
    fn bands(&mut self, bands: &[(i32, Color, Color)], x: i32, shore: i32, y: i32) {
        let left = self.canvas.visible().x;
        let row = self.canvas.row_mut(y);
        let mut from = (x - left).max(0) as usize;
        for &(reach, a, b) in bands {
            let to = ((shore + reach - left).max(0) as usize).min(row.len());
            let Some(band @ [_, ..]) = row.get_mut(from..to) else { continue };
            band.fill(a.index());
            if a != b {
                let mut at = (from as i32 + left + y) as usize % 2;
                while let Some(pixel) = band.get_mut(at) {
                    (*pixel, at) = (b.index(), at + 2);
                }
            }
            from = to;
        }
    }

    fn sea(&mut self, y: i32, shore: i32) {
        if shore - 4 >= self.canvas.visible().right() {
            return;
        }
        let swash = shore + wave(self.time_ms.wrapping_add(y as u32 * 14), 3_600, 2);
        self.bands(&WATER, swash, shore, y);
        self.canvas.span(swash..swash + 2, y, WHITE);
        // Each glint lives for a second or two, and each row keeps its own time.
        let life = self.time_ms / 256 + scatter(y as u32, 0, 64) as u32;
        let x = shore + 16 + scatter(y as u32, life / 8, 300);
        let length = [1, 3, 4, 5, 4, 2, 0, 0][life as usize % 8];
        self.canvas.span(x - length / 2..x + length - length / 2, y, SKY[5]);
    }

    pub(super) fn roads(&mut self) {
        for (half, color) in [(3, STONE[2]), (2, SLATE[3])] {
            for road in &self.survey.roads {
                let [from, to] = self.survey.places(road.ends);
                self.stroke(from, to, half, color);
            }
        }
        for road in &self.survey.roads {
            self.furniture(road);
        }
    }

    /// A road's centre line, its bridge and any barrier.
    fn furniture(&mut self, road: &Road) {
        let [from, to] = self.survey.places(road.ends);
        let apart = to - from;
        let span = Rect::new(from.x.min(to.x), from.y.min(to.y), apart.x.abs(), apart.y.abs());
        if !self.canvas.touches(span.inset(-2 * BRIDGE_REACH, -8)) {
            return;
        }
        let length = length(from, to);
        let middle = road.bridge.map_or(ONE / 2, i32::from);
        if road.bridge.is_some() {
            let reach = BRIDGE_REACH * ONE / length;
            let [near, far] = [-reach, reach].map(|t| between(from, to, middle + t));
            let shadow = Point::new(3, 1);
            self.stroke(near + shadow, far + shadow, 3, SKY[2]);
            self.stroke(near, far, 4, SLATE[6]);
            self.stroke(between(near, far, -ONE / 4), between(far, near, -ONE / 4), 2, SLATE[3]);
        }
        let (dash, step) = (SLATE[5], ONE * ONE / length);
        let near = self.canvas.visible().inset(-2, -2);
        for along in (0..length).step_by(6) {
            let start = between(from, to, along * step / ONE);
            if near.contains(start) {
                let end = between(from, to, (along + 1) * step / ONE);
                [start, end].iter().for_each(|at| self.canvas.pixel(at.x, at.y, dash));
            }
        }
        if road.is_closed {
            let at = between(from, to, middle);
            self.canvas.ellipse(Rect::new(at.x - 8, at.y - 4, 17, 10), SKY[4]);
            self.canvas.sprite(&BARRIER, at.x - 6, at.y - 5);
        }
    }

    /// A line `half` pixels thick on either side of its middle.
    pub(super) fn stroke(&mut self, from: Point, to: Point, half: i32, color: Color) {
        let (top, bottom) = if from.y <= to.y { (from, to) } else { (to, from) };
        let is_steep = (to.x - from.x).abs() < bottom.y - top.y;
        let (overhang, overrun) = if is_steep { (1, half) } else { (half, 1) };
        let rows = self.canvas.rows(top.y - overhang..bottom.y + overhang + 1);
        let (left, right) = (from.x.min(to.x) - overrun, from.x.max(to.x) + overrun + 1);
        let visible = self.canvas.visible();
        if rows.is_empty() || right <= visible.x || left >= visible.right() {
            return;
        }
        let down = (bottom.y - top.y).max(1);
        // In 256ths of a pixel: how far its middle moves in a row, and half its width along one.
        let slope = (bottom.x - top.x) * ONE / down;
        let across = (2 * half + 1) * length(from, to) * (ONE / 2) / down;
        let (left, right) = (left.max(visible.x), right.min(visible.right()));
        let mut middle = top.x * ONE + slope * (rows.start - top.y) + ONE;
        let (block, stride) = self.canvas.block_mut(rows);
        let mut row = -visible.x;
        while row + visible.x < block.len() as i32 {
            let (from, to) = (left.max((middle - across) >> 8), right.min((middle + across) >> 8));
            if from < to {
                block[(row + from) as usize..(row + to) as usize].fill(color.index());
            }
            (row, middle) = (row + stride as i32, middle + slope);
        }
    }
}

/// The waterline in row `y`: between the coast to its `north` and `south`, and roughened so that it
/// does not look ruled.
fn shore(north: i32, south: i32, y: i32) -> i32 {
    ((north + south) * ONE / 2 + sin(y * 9) * 3 / 2 + sin(y * 23) / 2) / ONE
}

/// Pixels between two points; at least 1.
pub(super) fn length(from: Point, to: Point) -> i32 {
    let apart = to - from;
    (apart.x * apart.x + apart.y * apart.y).isqrt().max(1)
}

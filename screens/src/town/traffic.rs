//! Trucks and ships. Each one is a real load, on the road that it is really on.

use callout_core::town::Good;

use super::ground::length;
use super::light;
use super::map::Painter;
use super::page::heading;
use super::survey::{Truck, between};
use crate::art::town::{GULL, SHIP, TRUCK, TRUCK_DOWN, TRUCK_UP, YACHT};
use crate::engine::gfx::{Blit, Point};
use crate::engine::motion::{ONE, scatter, wave};
use crate::engine::palette::{Color, GOLD, PINK, RED, Recolor, SEA, SKY, SLATE, WHITE};

/// Milliseconds that a truck takes to cover a pixel.
const PACE_MS: u32 = 90;

/// A truck painted for each good.
static LIVERIES: [Recolor; Good::ALL.len()] = [
    livery([SLATE[4], SLATE[5], SLATE[6]]),
    livery([RED[2], RED[3], RED[4]]),
    livery([PINK[1], PINK[2], PINK[3]]),
    livery([SEA[1], SEA[2], SEA[3]]),
    livery([SLATE[1], SLATE[2], SLATE[3]]),
    livery([SKY[3], SKY[4], SKY[5]]),
    livery([GOLD[1], GOLD[2], GOLD[3]]),
];

const fn livery(paint: [Color; 3]) -> Recolor {
    Recolor::NONE.swap(&[PINK[1], PINK[2], PINK[3]], &paint)
}

impl Painter<'_, '_> {
    /// Draws the trucks in their loads' colours, and what is aboard any that is held up.
    pub(super) fn trucks(&mut self) {
        for (index, truck) in (0..).zip(&self.survey.trucks) {
            let [from, to] = self.survey.places(truck.ends);
            if self.canvas.rows(from.y.min(to.y) - 24..from.y.max(to.y) + 24).is_empty() {
                continue;
            }
            let livery = Blit::PLAIN.recolor(&LIVERIES[truck.good as usize]);
            let roof = self.truck(truck, index, [from, to], livery);
            if truck.is_held {
                self.label_load(truck.good, roof);
            }
        }
    }

    /// Picks out the roads that are closed.
    pub(super) fn closed_roads(&mut self) {
        for road in self.survey.roads.iter().filter(|road| road.is_closed) {
            let [from, to] = self.survey.places(road.ends);
            let middle = road.bridge.map_or(ONE / 2, i32::from);
            self.stroke(from, between(from, to, middle - ONE / 12), 1, RED[3]);
            self.stroke(between(from, to, middle + ONE / 12), to, 1, RED[3]);
        }
    }

    /// Draws one truck, and says where its roof is.
    fn truck(&mut self, truck: &Truck, index: u32, [from, to]: [Point; 2], how: Blit<'_>) -> Point {
        let way = to - from;
        let at = if from == to {
            from + Point::new(scatter(index, 0, 40) - 20, 12)
        } else if truck.is_held {
            between(from, to, i32::from(truck.progress).max(ONE / 4 + scatter(index, 0, ONE / 4)))
        } else {
            // It drives its stretch of road over and over. Those that set out together are spaced.
            let length = length(from, to);
            let start = i32::from(truck.progress) * length / ONE + scatter(index, 1, length);
            let driven = (start as u32 + self.time_ms / PACE_MS) % length as u32;
            from + way * driven as i32 / length
        };
        let (sprite, lane) = match (way.x.abs() >= way.y.abs(), way.y > 0) {
            (true, _) => (&TRUCK, Point::new(0, -1 - way.x.signum())),
            (false, true) => (&TRUCK_DOWN, Point::new(1, -1)),
            (false, false) => (&TRUCK_UP, Point::new(-1, -1)),
        };
        let corner = at + lane - Point::new(sprite.width(), sprite.height()) / 2;
        self.canvas.blit(sprite, corner.x, corner.y, how.flip(way.x < 0));
        Point::new(at.x, corner.y)
    }

    fn label_load(&mut self, good: Good, above: Point) {
        let icon = heading(good.resource()).0;
        self.canvas.sprite(icon, above.x - icon.width() / 2, above.y - icon.height());
    }

    /// Ships stand off the port by the days that they have to go.
    pub(super) fn ships(&mut self) {
        let (how, port) = (light::blit(false), self.survey.port);
        for (days_out, good) in (0..).zip(self.survey.ships) {
            let Some(good) = good else { continue };
            let y =
                port.y + 8 + days_out * 34 + wave(self.time_ms + days_out as u32 * 700, 2_400, 1);
            let x = self.survey.coast_x(port.y + 14 + days_out * 34) + 30 + days_out * 8;
            if days_out > 0 {
                let wake = x + SHIP.width() - 3;
                let length = 6 + wave(self.time_ms, 900, 2);
                self.canvas.span(wake..wake + length, y + 12, WHITE);
            }
            self.canvas.blit(&SHIP, x, y, how);
            if days_out == 0 {
                self.label_load(good, Point::new(x + 12, y + 3));
            }
        }
        let y = port.y - 52;
        let x = self.survey.coast_x(y) + 48 + wave(self.time_ms, 40_000, 12);
        if !self.survey.is_port_shut {
            self.canvas.blit(&YACHT, x, y, how);
        }
        for gull in 0..3 {
            let time_ms = self.time_ms + gull * 2_300;
            let (x, y) = (x - 20 + wave(time_ms, 11_000, 26), y + 16 + wave(time_ms, 7_000, 12));
            self.canvas.blit(&GULL[time_ms as usize / 350 % 2], x, y, how);
        }
    }
}

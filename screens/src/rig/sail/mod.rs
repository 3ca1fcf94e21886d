//! The sail: a grid of points stretched between its corners and pushed about by the weather.

mod shade;

use core::ops::Range;

use callout_core::limits::CORNERS;
use callout_core::rig::{CornerState, Fabric, Plan, Tension, View, Yard};
use heapless::Vec;

use super::yard::{Camera, Spot};
use crate::engine::gfx::Point;
use crate::engine::motion::{ONE, cos, sin};

/// Stripes across the sail.
const STRIPES: usize = 7;
/// Panels along each stripe. A small picture has half as many.
const MOST_PANELS: usize = 8;
/// How much of the way to its anchor a corner is fabric, in 256ths. The rest is rope.
const REACH: i32 = 240;
/// How far an edge curves in, in 256ths of the sail's width.
const HOLLOW: i32 = 20;
/// The height of a sail that is lying on the ground.
const FALLEN_CM: i32 = 18;

/// What the weather is doing to a sail in one frame.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Motion {
    /// How far the middle is lifted, in centimetres; it sags when this is negative.
    pub(super) belly_cm: i32,
    /// The height of the waves that run through it.
    pub(super) ripple_cm: i32,
    /// How far they have run, as an angle.
    pub(super) phase: i32,
    /// Where the wind blows to, up to about 256 long.
    pub(super) wind: Point,
    /// How free each corner is, from 0, held, to 256.
    pub(super) slip: [i32; CORNERS],
    /// How much water it holds, in percent.
    pub(super) pond: i32,
}

impl Motion {
    /// Still air.
    pub(super) fn at_rest(view: View<'_>) -> Self {
        let mut slip = [0; CORNERS];
        for corner in view.corners().filter(|corner| matches!(corner.state, CornerState::Loose(_)))
        {
            slip[usize::from(corner.index)] = ONE;
        }
        let sail = view.sail();
        let sag_cm = match sail.tension {
            Tension::Slack => 48,
            Tension::Firm => 22,
            Tension::Tight => 4,
        };
        let pond = i32::from(sail.pond.0);
        let crumple_cm = slip.iter().sum::<i32>().min(2 * ONE) / 40;
        Self {
            belly_cm: -sag_cm - pond * 3 / 4,
            ripple_cm: crumple_cm,
            slip,
            pond,
            ..Self::default()
        }
    }
}

/// One point of the grid, on the screen.
#[derive(Clone, Copy, Debug, Default)]
struct Vertex {
    x: i16,
    y: i16,
    /// From 0, in shadow, to 255.
    light: u8,
}

impl Vertex {
    fn point(self) -> Point {
        Point::new(self.x.into(), self.y.into())
    }
}

/// A sail as it looks in one frame.
#[derive(Clone, Debug)]
pub(super) struct Mesh {
    grid: [[Vertex; STRIPES + 1]; MOST_PANELS + 1],
    /// Panels along each stripe, and so the last row of the grid that is in use.
    panels: usize,
    /// From the tip of each corner to its anchor, or to wherever its loose end is.
    ropes: Vec<(Point, Point), CORNERS>,
    fabric: Fabric,
    pond: i32,
    rows: Range<i32>,
}

impl Mesh {
    /// The sail of `plan`, if it has enough corners to be one.
    pub(super) fn of(
        yard: &Yard<'_>,
        plan: &Plan,
        camera: &Camera,
        motion: &Motion,
    ) -> Option<Self> {
        let anchors = plan.corners.iter().filter_map(|corner| yard.anchor(corner.anchor));
        let ends = free_ends(&anchors.map(Spot::eye_of).collect::<Vec<_, CORNERS>>(), motion);
        let middle = middle_of(ends.iter().copied());
        let tips: Vec<Spot, CORNERS> = ends.iter().map(|&end| middle.toward(end, REACH)).collect();
        // A triangle is a grid whose last edge has no length.
        let (corners, panels) = (
            [*tips.first()?, *tips.get(1)?, *tips.get(2)?, *tips.last()?],
            camera.pick(MOST_PANELS / 2, MOST_PANELS),
        );
        let mut surface = [[Spot::default(); STRIPES + 1]; MOST_PANELS + 1];
        let surface = &mut surface[..=panels];
        stretch(surface, &corners, motion);
        let mut grid = [[Vertex::default(); STRIPES + 1]; MOST_PANELS + 1];
        let (mut top, mut bottom) = (i32::MAX, i32::MIN);
        for (row, vertices) in grid[..=panels].iter_mut().enumerate() {
            for (column, vertex) in vertices.iter_mut().enumerate() {
                let at = camera.spot(surface[row][column]);
                *vertex =
                    Vertex { x: at.x as i16, y: at.y as i16, light: light(surface, row, column) };
                (top, bottom) = (top.min(at.y), bottom.max(at.y));
            }
        }
        let ropes =
            tips.iter().zip(ends).map(|(&tip, end)| (camera.spot(tip), camera.spot(end))).collect();
        Some(Self {
            grid,
            panels,
            ropes,
            fabric: plan.fabric,
            pond: motion.pond,
            rows: top..bottom + 2,
        })
    }

    /// The pixel at the middle of the fabric.
    pub(super) fn middle(&self) -> Point {
        let [near, far] =
            [STRIPES / 2, STRIPES.div_ceil(2)].map(|at| self.grid[self.panels / 2][at].point());
        (near + far) / 2
    }

    /// The rows of column `x` that the fabric covers, if it crosses that column.
    pub(super) fn rows_at(&self, x: i32) -> Option<Range<i32>> {
        let rows = &self.grid[..=self.panels];
        let (mut top, mut bottom) = (i32::MAX, i32::MIN);
        let mut cross = |from: Vertex, to: Vertex| {
            let (from, to) = (from.point(), to.point());
            if (from.x <= x) != (to.x <= x) {
                let y = from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
                (top, bottom) = (top.min(y), bottom.max(y));
            }
        };
        for hem in [rows[0], rows[self.panels]] {
            hem.windows(2).for_each(|pair| cross(pair[0], pair[1]));
        }
        for side in [0, STRIPES] {
            rows.windows(2).for_each(|pair| cross(pair[0][side], pair[1][side]));
        }
        (top < bottom).then_some(top..bottom)
    }
}

fn middle_of(spots: impl Iterator<Item = Spot>) -> Spot {
    (1..).zip(spots).fold(Spot::default(), |middle, (count, spot)| middle.toward(spot, ONE / count))
}

/// Where each corner's rope ends: at its anchor, or streaming downwind of the corners that hold.
fn free_ends(eyes: &[Spot], motion: &Motion) -> Vec<Spot, CORNERS> {
    let held =
        || eyes.iter().zip(motion.slip).filter(|&(_, slip)| slip < ONE / 2).map(|(&eye, _)| eye);
    let (force, grounded) = (motion.wind.x.abs().max(motion.wind.y.abs()), held().count() == 0);
    let hub = if grounded { middle_of(eyes.iter().copied()) } else { middle_of(held()) };
    // A fallen sail has blown clear of the bed.
    let blown_cm = if grounded { (ONE - force).max(0) * 2 / 3 + motion.wind.x / 2 } else { 0 };
    let end = |(nth, (&eye, slip)): (i32, (&Spot, i32))| {
        let (slack, turn) = (hub.toward(eye, 170), motion.phase * (3 + nth % 2) / 4 + nth * 70);
        let thrash = if grounded { force / 8 } else { force * 2 / 5 };
        let lift = if grounded { 0 } else { (hub.z * force.min(ONE)) >> 8 };
        let loose = Spot {
            x: slack.x + blown_cm + motion.wind.x * 3 / 4 + ((cos(turn) * thrash) >> 8),
            y: (slack.y + blown_cm.abs() / 2 + motion.wind.y / 2 + ((sin(turn * 2) * thrash) >> 9))
                .max(20),
            z: (lift + ((sin(turn) * thrash) >> 8)).max(FALLEN_CM),
        };
        eye.toward(loose, slip)
    };
    (0..).zip(eyes.iter().zip(motion.slip)).map(end).collect()
}

/// Rows of points across the sail.
type Surface = [[Spot; STRIPES + 1]];

/// Hangs `surface` between four corners, the last two of which are one for a triangle.
#[inline(never)]
fn stretch(surface: &mut Surface, &[a, b, c, d]: &[Spot; 4], motion: &Motion) {
    // How far something is from both ends, out of 256, when it is so far along.
    let arch = |along: i32| (along * (ONE - along)) >> 6;
    let hollowed = |along: i32, arch: i32| along + ((HOLLOW * arch * (ONE - 2 * along)) >> 16);
    let pitch = ONE / (surface.len() as i32 - 1);
    for (row, spots) in (0..).zip(surface) {
        let (down, down_arch) = (row * pitch, arch(row * pitch));
        let taper = if c == d { ONE - down } else { ONE };
        for (column, spot) in (0..).zip(spots) {
            let across = (column * (ONE * ONE / STRIPES as i32 + 1)) >> 8;
            let across_arch = (arch(across) * taper) >> 8;
            let (u, v) = (hollowed(across, down_arch), hollowed(down, across_arch));
            *spot = a.toward(b, u).toward(d.toward(c, u), v);
            let edges = (down_arch + across_arch) >> 1;
            let fullness = (((down_arch * arch(across)) >> 8) * 5 + edges * 3) >> 3;
            let swell = sin(across * 5 / 4 + down / 2 - motion.phase);
            let chop = sin(down - across / 2 - motion.phase * 3 / 2);
            let lift =
                motion.belly_cm * fullness + ((motion.ripple_cm * (swell + chop / 2) * edges) >> 8);
            spot.z = (spot.z + (lift >> 8)).max(0);
            spot.x += (motion.wind.x * fullness) >> 11;
        }
    }
}

/// Fabric that faces left and toward the viewer is brightest.
fn light(surface: &Surface, row: usize, column: usize) -> u8 {
    // A triangle's last row is one point, which has no slope of its own.
    let row = row.min(surface.len() - 2);
    let step = |from: Spot, to: Spot| (to.x - from.x, to.y - from.y, to.z - from.z);
    let (ax, ay, az) =
        step(surface[row][column.saturating_sub(1)], surface[row][(column + 1).min(STRIPES)]);
    let (bx, by, bz) = step(surface[row.saturating_sub(1)][column], surface[row + 1][column]);
    let (right, forward, up) = (ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx);
    let facing = (forward * 5 / 8 - right) * if up < 0 { -1 } else { 1 };
    let size = up.abs() + facing.abs() / 2;
    (156 + facing / ((size >> 8) + 1)).clamp(0, 255) as u8
}

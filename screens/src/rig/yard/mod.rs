//! A yard, painted from its record at any size.
//!
//! Buildings and trees are shapes measured in the yard's centimetres, so content can put anything
//! anywhere. Small things are sprites, in two sizes.

mod anchors;
mod bed;
mod brush;
mod camera;
mod fence;
mod figures;
mod fixtures;
mod foliage;
mod ground;
mod house;
mod overcast;
mod scenery;
mod sketch;
mod sky;
mod thrown;

use callout_core::limits;
use callout_core::rig::{self, Bearing, Chore, ItemSet, Outlook, Stake, Yard};
use heapless::Vec;

pub(super) use bed::Growth;
pub(super) use brush::center;
pub(super) use camera::{Camera, Spot};
pub(super) use figures::{Figure, Pose};
pub use sketch::{Sketch, Specimen};
pub(super) use thrown::{along_flight, is_loose, landing};

use super::sail::Mesh;
use crate::art::painted::{ANCHORS, SCENERY};
use crate::engine::gfx::{Canvas, Gallery, Paint, Point};
use crate::engine::motion::sin;
use crate::engine::palette::{Color, GOLD, SKY};

/// The odd jobs, two gusts' worth of thrown things, and some wreckage.
const CHORES: usize = limits::CHORES + 2 * limits::AT_ONCE + 2;
/// Everything that can stand in a yard, with the plants as one.
const THINGS: usize = limits::ANCHORS + limits::PROPS + limits::SCENERY + CHORES + 2;

/// The time of day, which colours the sky and lights the windows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Hour {
    #[default]
    Morning,
    Dusk,
    Night,
    Dawn,
}

/// The light and the wind in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Air {
    pub(super) hour: Hour,
    /// The wind's strength, from 0 to about 256.
    pub(super) force: i32,
    /// The part of that which pushes to the right of the screen.
    pub(super) lean: i32,
    /// An angle that turns faster in a stronger wind.
    pub(super) phase: i32,
    /// How far the wind has carried things, in 256ths of a pixel.
    pub(super) drift: Point,
    /// How much rain is lying on the ground, in percent.
    pub(super) wet: i32,
    /// The shape of the lightning, while there is any.
    pub(super) bolt: Option<u32>,
    /// The kind of storm that is blowing.
    pub(super) outlook: Option<Outlook>,
    /// How far the eye of a cyclone has come over, out of 256.
    pub(super) eye: i32,
    /// How far the sea has come up the yard, out of 256.
    pub(super) flood: i32,
    /// Whether the power is out.
    pub(super) is_blacked_out: bool,
    /// Whether the core's clock is being held.
    pub(super) is_held: bool,
    /// How far the core's clock is toward its next tick, out of 256.
    pub(super) between_ticks: i32,
}

impl Air {
    /// How far the nth heavy thing is pushed right, out of about 256.
    pub(super) fn sway(&self, nth: i32) -> i32 {
        self.lean * 3 / 4 + ((sin(self.phase + nth * 37) * self.force) >> 9)
    }

    /// How far the nth light thing is, likewise.
    pub(super) fn flutter(&self, nth: i32) -> i32 {
        self.lean / 4 + ((sin(self.phase * 3 + nth * 91) * self.force) >> 8)
    }
}

/// What a night has done to a yard. The default is a yard that nothing has happened in.
#[derive(Clone, Debug, Default)]
pub(super) struct Happenings {
    pub(super) plants: Vec<Growth, { limits::PLANTS }>,
    pub(super) chores: Vec<Chore, CHORES>,
    pub(super) broken: ItemSet,
    /// A bit for each anchor that has given way.
    pub(super) torn: u32,
    /// How far forward the sail comes, in centimetres.
    pub(super) sail_front: i16,
    /// Where the wind is forecast from, at first and after a change, while the sail is planned.
    pub(super) winds: [Option<Bearing>; 2],
    /// The ground under the second sail.
    pub(super) second_sail: Option<rig::Rect>,
    /// The outline on screen of the ground under the sail.
    pub(super) shelter: Vec<Point, { limits::CORNERS }>,
}

#[derive(Clone, Copy, Debug)]
enum Thing {
    Anchor(u8),
    PicturedAnchor(u8),
    Prop(u8),
    Scenery(u8),
    PicturedScenery(u8),
    Chore(u8),
    Plants,
    Sail,
}

/// Something that stands in the yard, and the screen rows that it may reach.
#[derive(Clone, Copy, Debug)]
struct Standing {
    thing: Thing,
    top: i16,
    foot: i16,
}

/// What stands in a yard, from the back to the front.
#[derive(Clone, Debug, Default)]
pub(super) struct Order(Vec<Standing, THINGS>);

impl Order {
    pub(super) fn of(
        yard: &Yard<'_>,
        camera: &Camera,
        now: &Happenings,
        art: &Gallery<'_>,
    ) -> Self {
        let mut order = Self::default();
        let mut add = |thing, back: i16, front: i16, height: i32| {
            let (top, foot) =
                ((camera.row(back.into()) - height) as i16, camera.row(front.into()) as i16);
            let place =
                order.0.iter().rposition(|other| other.foot <= foot).map_or(0, |behind| behind + 1);
            // There is room for as many things as a yard can hold.
            let _ = order.0.insert(place, Standing { thing, top, foot });
        };
        add(Thing::Sail, 0, now.sail_front, 0);
        for (index, piece) in (0..).zip(&yard.scenery) {
            let front = piece.area.y + piece.area.depth;
            if let Some(image) = camera.sized(&SCENERY).find(art, piece.look) {
                add(Thing::PicturedScenery(index), front, front, image.height());
            } else if let Some(height) = scenery::height_cm(piece.look) {
                add(Thing::Scenery(index), piece.area.y, front, camera.rise(height) + 8);
            }
        }
        for (index, anchor) in (0..).zip(&yard.anchors) {
            if let Some(image) = camera.sized(&ANCHORS).find(art, anchor.look) {
                let height = camera.rise(anchor.height.into()) + fixtures::third(&image);
                add(Thing::PicturedAnchor(index), anchor.at.y, anchor.at.y, height);
                continue;
            }
            let (back_cm, above_cm) = anchors::reach_cm(anchor.look);
            let height = camera.rise(i32::from(anchor.height) + above_cm) + 4;
            add(Thing::Anchor(index), (anchor.at.y - back_cm).max(0), anchor.at.y, height);
        }
        for (index, prop) in (0..).zip(&yard.props) {
            add(Thing::Prop(index), prop.at.y, prop.at.y, figures::TALLEST);
        }
        for (index, chore) in (0..).zip(&now.chores) {
            let y = thrown::resting_place(chore).y;
            add(Thing::Chore(index), y, y, figures::TALLEST + camera.rise(100));
        }
        let bed = yard.bed.area;
        add(Thing::Plants, bed.y, bed.y + bed.depth, figures::TALLEST + camera.rise(60));
        order
    }
}

/// One yard through one camera at one moment.
pub(super) struct Set<'a> {
    pub(super) yard: &'a Yard<'a>,
    pub(super) camera: &'a Camera,
    pub(super) air: &'a Air,
}

impl Set<'_> {
    /// Paints every pixel of the camera's frame, but for the rigger and things that are loose.
    /// The canvas should be clipped to it.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        now: &Happenings,
        order: &Order,
        sail: Option<&Mesh>,
    ) {
        self.sky(canvas);
        self.ground(canvas);
        self.yard.scenery.iter().for_each(|piece| self.flat_scenery(canvas, piece));
        self.soil(canvas);
        self.yard.anchors.iter().for_each(|anchor| self.anchor_shadow(canvas, anchor));
        canvas.polygon(&now.shelter, Paint::SHADOW);
        if self.air.hour == Hour::Dusk {
            // While the sail is being planned, its shadow alone is too faint to judge cover by.
            let next = now.shelter.iter().cycle().skip(1);
            now.shelter.iter().zip(next).for_each(|(&from, &to)| canvas.line(from, to, SKY[6]));
        }
        self.fences(canvas);
        self.house(canvas);
        for (from, color) in now.winds.into_iter().zip([SKY[6], GOLD[3]]) {
            from.into_iter().for_each(|from| self.wind_arrow(canvas, from, color));
        }
        let visible = canvas.visible();
        // Beams and wreckage reach in front of where a thing stands.
        let overhang = self.camera.size(70) + 6;
        for &Standing { thing, top, foot } in &order.0 {
            let in_band =
                i32::from(top) < visible.bottom() && i32::from(foot) + overhang >= visible.y;
            if in_band || matches!(thing, Thing::Sail) {
                self.thing(canvas, thing, now, sail);
            }
        }
    }

    fn thing(&self, canvas: &mut Canvas<'_>, thing: Thing, now: &Happenings, sail: Option<&Mesh>) {
        match thing {
            Thing::Sail => sail.into_iter().for_each(|sail| sail.draw(canvas)),
            Thing::Anchor(index) => self.anchor(canvas, index.into(), now.torn >> index & 1 != 0),
            Thing::PicturedAnchor(index) => {
                let anchor = &self.yard.anchors[usize::from(index)];
                if let Some(image) = canvas.find(self.camera.sized(&ANCHORS), anchor.look) {
                    self.pictured_anchor(canvas, &image, anchor, now.torn >> index & 1 != 0);
                }
            }
            Thing::PicturedScenery(index) => {
                let piece = &self.yard.scenery[usize::from(index)];
                if let Some(image) = canvas.find(self.camera.sized(&SCENERY), piece.look) {
                    self.pictured_scenery(canvas, &image, piece);
                }
            }
            Thing::Prop(index) => {
                let prop = &self.yard.props[usize::from(index)];
                self.prop(canvas, prop, now.broken.contains(prop.item));
            }
            Thing::Scenery(index) => {
                self.standing_scenery(canvas, &self.yard.scenery[usize::from(index)]);
            }
            Thing::Chore(index) => match &now.chores[usize::from(index)] {
                chore if chore.stake == Stake::Tip => self.chore(canvas, chore),
                chore if is_loose(chore) => {}
                chore => self.thrown(canvas, chore),
            },
            Thing::Plants => {
                self.plants(canvas, &now.plants);
                now.second_sail.into_iter().for_each(|area| self.second_sail(canvas, area));
            }
        }
    }

    /// A large surface's colour at this hour. The palette's dusk alone is too mild for night,
    /// because it must leave the gauges readable.
    fn shade(&self, color: Color) -> Color {
        if self.air.hour == Hour::Night { color.darker() } else { color }
    }

    /// A material's shades at this hour.
    fn lit(&self, [light, mid, dark]: brush::Shades) -> brush::Shades {
        [self.shade(light), self.shade(mid), self.shade(dark)]
    }

    /// Makes each yard's clouds and weeds its own.
    fn seed(&self) -> u32 {
        u32::from(self.yard.bed.area.x.cast_unsigned()) + self.yard.name.len() as u32
    }
}

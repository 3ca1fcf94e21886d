//! The garden bed and its plants.

use callout_core::Percent;
use callout_core::rig::Crop;

use super::Set;
use super::brush::{Slab, stand};
use super::camera::{Detail, Spot, patch};
use crate::art::rig::{crop, small};
use crate::engine::gfx::{Blit, Canvas, Paint, Point, Rect};
use crate::engine::palette::{GOLD, LEAF, PINK, RED, SLATE, WOOD};

/// The height of the sleepers around the bed.
const RAISED_CM: i32 = 22;
/// How healthy a battered plant looks.
const BATTERED: u16 = 30;

/// How one plant is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rig) struct Growth {
    stage: Stage,
    sheltered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Thriving,
    Battered,
    Flattened,
}

impl Growth {
    pub(super) const THRIVING: Self = Self { stage: Stage::Thriving, sheltered: true };

    /// There are only three pictures, so each plant changes at a health of its own. A bed then
    /// looks as well, on the whole, as its score says.
    pub(in crate::rig) fn of(health: Percent, sheltered: bool, nth: u8) -> Self {
        // Steps of the golden ratio spread evenly out of 256, however many plants there are.
        let frailty = u16::from(nth.wrapping_mul(158).wrapping_add(60));
        let stage = match health.0 {
            health if health > BATTERED + (100 - BATTERED) * frailty / 256 => Stage::Thriving,
            health if health > BATTERED * frailty / 256 => Stage::Battered,
            _ => Stage::Flattened,
        };
        Self { stage, sheltered }
    }
}

impl Set<'_> {
    pub(super) fn soil(&self, canvas: &mut Canvas<'_>) {
        self.yard.bed.plots().for_each(|plot| self.plot(canvas, patch(plot).inset(-14, -14)));
    }

    fn plot(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let camera = self.camera;
        let sleepers = camera.front(area, 0, RAISED_CM);
        camera.level(area, RAISED_CM).fill(canvas, WOOD[4]);
        camera.level(area.inset(12, 14), RAISED_CM).boards(
            canvas,
            camera.pick(3, 4),
            WOOD[2],
            WOOD[1],
        );
        Slab::from(sleepers).boards(canvas, 3, WOOD[3], WOOD[2]);
        canvas.span(sleepers.x..sleepers.right(), sleepers.y, WOOD[5]);
        canvas.span(sleepers.x + 1..sleepers.right() + 2, sleepers.bottom(), Paint::SHADOW);
    }

    /// A small sail on four stakes, over one end of the bed.
    pub(super) fn second_sail(&self, canvas: &mut Canvas<'_>, area: callout_core::rig::Rect) {
        const HEIGHT_CM: i32 = 135;
        let (camera, area) = (self.camera, patch(area).inset(-10, -10));
        for x in [area.x, area.right()] {
            canvas.line(
                camera.at(x, area.bottom(), 0),
                camera.at(x, area.bottom(), HEIGHT_CM),
                SLATE[5],
            );
        }
        let cloth = camera.level(area, HEIGHT_CM + self.air.flutter(1) / 32);
        cloth.ribbed(
            canvas,
            &[GOLD[3], GOLD[3], GOLD[3], GOLD[3], GOLD[4], GOLD[4], GOLD[4], GOLD[4]],
        );
        canvas.span(cloth.top, cloth.rows.start, GOLD[1]);
        canvas.span(cloth.bottom, cloth.rows.end, GOLD[0]);
    }

    pub(super) fn plants(&self, canvas: &mut Canvas<'_>, growth: &[Growth]) {
        let (camera, crop) = (self.camera, self.yard.bed.crop);
        let find = |small, large| canvas.find(camera.pick(small, large), crop);
        let thriving = find(&small::crop::thriving::FOLDER, &crop::thriving::FOLDER);
        let battered = find(&small::crop::battered::FOLDER, &crop::battered::FOLDER);
        let flattened = find(&small::crop::flattened::FOLDER, &crop::flattened::FOLDER);
        let fruit = match crop {
            Crop::Roses => PINK[2],
            Crop::Lettuces => LEAF[5],
            Crop::Sunflowers => GOLD[3],
            _ => RED[3],
        };
        for (nth, at) in self.yard.bed.spots().enumerate() {
            let plant = growth.get(nth).copied().unwrap_or(Growth::THRIVING);
            let foot = camera.spot(Spot::above(at, RAISED_CM));
            if camera.detail == Detail::Thumbnail {
                canvas.fill(Rect::new(foot.x - 1, foot.y - 2, 2, 3), LEAF[4 - nth % 2 * 2]);
                canvas.pixel(foot.x - nth as i32 % 2, foot.y - 2, fruit);
                continue;
            }
            let shiver = if plant.sheltered || plant.stage == Stage::Flattened {
                0
            } else {
                self.air.flutter(nth as i32) / 64
            };
            let image = match plant.stage {
                Stage::Thriving => &thriving,
                Stage::Battered => &battered,
                Stage::Flattened => &flattened,
            };
            if let Some(image) = image {
                stand(canvas, image, foot + Point::new(shiver, 1), Blit::PLAIN.flip(nth % 4 == 1));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bed_looks_about_as_well_as_its_score() {
        let count = |health, stage| {
            (0..18).filter(|&nth| Growth::of(Percent(health), true, nth).stage == stage).count()
        };
        assert_eq!([count(100, Stage::Thriving), count(0, Stage::Flattened)], [18, 18]);
        assert!(count(67, Stage::Thriving) >= 9 && count(67, Stage::Flattened) == 0);
        for health in 0..=100 {
            let looks = 100 * count(health, Stage::Thriving) + 30 * count(health, Stage::Battered);
            assert!(
                (looks / 18).abs_diff(health.into()) <= 7,
                "{health}% looks like {}%",
                looks / 18
            );
        }
    }
}

//! The fences along the back and down both sides, and the neighbours' gardens behind them.

use callout_core::rig::Fence;

use super::brush::{Shades, Slab};
use super::{Set, foliage};
use crate::engine::gfx::{Canvas, Paint, Point, Rect};
use crate::engine::palette::{Recolor, SEA, SLATE, WHITE, WOOD};

/// How a kind of fence is drawn.
struct Build {
    height_cm: i32,
    shades: Shades,
    /// Whether it can be seen through.
    open: bool,
}

const fn build(fence: Fence) -> Build {
    let (height_cm, shades, open) = match fence {
        Fence::Paling => (160, [WOOD[4], WOOD[3], WOOD[2]], false),
        Fence::Colorbond => (165, [SLATE[5], SLATE[4], SEA[1]], false),
        Fence::Picket => (105, [WHITE, SLATE[6], SLATE[4]], true),
        Fence::Pool => (130, [SLATE[3], SLATE[1], SLATE[0]], true),
        Fence::Wire => (120, [SLATE[5], SLATE[4], WOOD[3]], true),
        _ => (120, [SLATE[5], SLATE[4], WOOD[3]], true),
    };
    Build { height_cm, shades, open }
}

impl Set<'_> {
    pub(super) fn fences(&self, canvas: &mut Canvas<'_>) {
        let (camera, style, build) = (self.camera, self.yard.style, build(self.yard.style.fence));
        let width = i32::from(self.yard.size.x);
        if canvas.visible().y <= camera.row(0) + camera.size(15) {
            for (from, to) in [(0, style.house_from.into()), (style.house_to.into(), width)] {
                if from < to {
                    let run = camera.front(Rect::new(from, 0, to - from, 0), 0, build.height_cm);
                    self.back_fence(canvas, run, &build);
                }
            }
        }
        self.side_fence(canvas, 0, -1, &build);
        self.side_fence(canvas, width, 1, &build);
    }

    fn back_fence(&self, canvas: &mut Canvas<'_>, run: Rect, build: &Build) {
        let (camera, [light, mid, dark]) = (self.camera, self.lit(build.shades));
        canvas.fill(Rect::new(run.x, run.bottom(), run.w, camera.size(14)), Paint::SHADOW);
        let rails = [run.y + run.h / 4, run.y + run.h * 3 / 4];
        if build.open {
            rails.iter().for_each(|&y| canvas.span(run.x..run.right(), y, mid));
            let wire = self.yard.style.fence == Fence::Wire;
            if wire {
                canvas.fill(run, Paint::hatch(mid));
                canvas.span(run.x..run.right(), run.y, light);
            }
            let pitch = if wire { camera.size(150).max(4) } else { camera.pick(3, 5) };
            for x in (run.x..run.right()).step_by(pitch as usize) {
                canvas.fill(Rect::new(x, run.y, 1, run.h), if wire { dark } else { light });
                if camera.pick(wire, self.yard.style.fence != Fence::Pool) {
                    canvas.fill(
                        Rect::new(x + 1, run.y + 1, camera.pick(1, 2), run.h - 1),
                        if wire { dark } else { mid },
                    );
                }
            }
        } else if canvas.touches(run.inset(0, -1)) {
            let (l, m, d) = (light, mid, dark);
            let small = [l, m, m, d, m, m, m, d];
            let large = [l, m, m, m, d, l, l, m, m, m, d, m, m, m, m, d];
            Slab::from(run).ribbed(canvas, camera.pick(&small[..], &large));
            canvas.span(run.x..run.right(), run.y, light);
            canvas.span(run.x..run.right(), run.bottom() - 1, dark);
            for y in rails {
                canvas.span(run.x..run.right(), y, light);
                canvas.span(run.x..run.right(), y + 1, dark);
            }
        }
    }

    /// The fence at `x`, with the neighbours in the direction `out`. It is seen so nearly end on
    /// that each column of pixels is a paling.
    fn side_fence(&self, canvas: &mut Canvas<'_>, x: i32, out: i32, build: &Build) {
        let (camera, frame) = (self.camera, self.camera.frame);
        let end_cm = i32::from(self.yard.size.y) * 3 / 2;
        let (back, front) = (camera.at(x, 0, 0), camera.at(x, end_cm, 0));
        let height = camera.rise(build.height_cm);
        let beyond = |x: i32| if out < 0 { frame.x..x } else { x..frame.right() };
        let next_door = if build.open { 0 } else { height };
        Slab::new(back.y - next_door..front.y - next_door, beyond(back.x), beyond(front.x))
            .fill(canvas, self.next_door());
        for bush in 0..camera.pick(2, 4) {
            let at = camera.at(x + out * 105, bush * end_cm / 5, 90);
            let at = at + Point::new(self.air.sway(bush + out) / 128, 0);
            foliage::clump(canvas, at, camera.size(150 - bush % 2 * 45), &Recolor::DARKER);
        }
        let columns = (front.x - back.x).abs().max(1);
        let fall = ((front.y - back.y) << 8) / columns;
        let [light, mid, dark] = self.lit(build.shades);
        let mid = if out < 0 && !build.open { dark } else { mid };
        for column in 0..columns {
            let (x, foot) = (back.x + column * out, back.y + ((column * fall) >> 8));
            let step = (fall >> 8) + 1;
            let paling = Rect::new(x, foot - height, 1, height + step);
            if !canvas.touches(paling) {
                continue;
            }
            match (build.open, column % 2) {
                (true, 0) => canvas.fill(paling, mid),
                (true, _) => {}
                (false, 0) => canvas.fill(paling, mid.darker()),
                (false, _) => canvas.fill(paling, mid),
            }
            canvas.fill(Rect { h: step, ..paling }, light);
        }
    }
}

//! The yard's picture, drawn again whenever what it shows changes.

use callout_content::internal::edit::{Excerpt, Layer, Written, YardPlan};
use callout_core::Key;
use callout_core::format::Pack;
use callout_core::rig::{self, ChoreKind, Plan, Variant, Yard};
use callout_screens::Point;
use callout_screens::internal::engine::gfx::Rect;
use callout_screens::internal::rig::Sketch;
use egui::{Pos2, Ui, Vec2, pos2};

use crate::desk::Desk;
use crate::widget::{Picture, Pixels};

/// The least room in which the game uses its large sprites for any yard.
const SMALLEST: Vec2 = Vec2::new(352.0, 208.0);

/// Where the ground is in the picture.
#[derive(Clone, Copy)]
pub(super) struct Ground {
    sketch: Sketch,
    /// The picture's width and height.
    pub(super) size: [i32; 2],
}

impl Ground {
    /// The pixel `height` metres above a place.
    pub(super) fn pixel(self, at: [f64; 2], height: f64) -> Pos2 {
        let pixel = self.sketch.pixel(point(at), (height.clamp(0.0, 10.0) * 100.0) as i32);
        pos2(pixel.x as f32 + 0.5, pixel.y as f32 + 0.5)
    }

    /// The place under a pixel.
    pub(super) fn under(self, pixel: Pos2) -> [f64; 2] {
        let near = |it: f32| it.clamp(-2_000.0, 4_000.0) as i32;
        let at = self.sketch.ground_under(Point::new(near(pixel.x), near(pixel.y)));
        [at.x, at.y].map(|cm| f64::from(cm) / 100.0)
    }
}

fn point(at: [f64; 2]) -> rig::Point {
    let [x, y] = at.map(|metres| (metres.clamp(-5.0, 25.0) * 100.0).round() as i16);
    rig::Point { x, y }
}

#[derive(Default)]
pub(super) struct Painting {
    pub(super) picture: Picture,
    ground: Option<Ground>,
    /// All that it was drawn from.
    drawn: Option<Inputs>,
}

#[derive(PartialEq)]
struct Inputs {
    revisions: (u64, u64),
    sail: Option<Plan>,
    variant: Option<Variant>,
    frame: Rect,
    is_dragging: bool,
}

impl Painting {
    pub(super) fn ground(&self) -> Option<Ground> {
        self.ground
    }

    /// Draws `yard` to fill `room`, under a sail or else as a variant has it. While the yard is at
    /// fault, the last picture stays.
    pub(super) fn refresh(
        &mut self,
        ui: &Ui,
        desk: &Desk<'_>,
        yard: Written<'_>,
        (sail, variant): (Option<&Plan>, Option<Variant>),
        room: Vec2,
    ) {
        let Some(analysis) = desk.analysis else { return };
        let room = room * ui.pixels_per_point();
        let size =
            (room / (room / SMALLEST).min_elem().floor().max(1.0)).floor().max(Vec2::splat(120.0));
        let frame =
            Rect::new(0, 0, size.x.min(size.y * 2.0) as i32, size.y.min(size.x * 0.75) as i32);
        let is_dragging = ui.ctx().dragged_id().is_some();
        let revisions = (desk.revision, analysis.revision);
        let wanted = Some(Inputs { revisions, sail: sail.cloned(), variant, frame, is_dragging });
        if self.drawn == wanted {
            return;
        }
        self.drawn = wanted;

        // What has strayed is drawn at the fence, so that it can be seen and dragged back.
        let mut plan = YardPlan(yard.value.clone());
        plan.fence_in();
        let excerpt = Excerpt::for_yards(desk.outline).with("yard", &plan.0).draft();
        let form = variant.map(Variant::form).unwrap_or_default();
        let Some(record) = Yard::of(excerpt.pack(), Key::of(&yard.address.id).into(), form) else {
            return;
        };
        // The view is fitted to the anchors, and would slide under one that is being dragged.
        let held = self.ground.filter(|it| is_dragging && it.size == [frame.w, frame.h]);
        let sketch = held.map_or_else(|| Sketch::of(&record, frame), |it| it.sketch);
        let witness = variant.and_then(|variant| variant.witness(&record));
        let pixels = Pixels::of(frame, analysis.pack(), |canvas| {
            sketch.draw(canvas, &record, if variant.is_some() { witness.as_ref() } else { sail });
            for piece in plan.pieces().filter(|piece| piece.layer == Layer::Chores) {
                let [x, y, ..] = plan.area(piece).unwrap_or_default();
                sketch.draw_chore(canvas, &record, ChoreKind::of(plan.look(piece)), point([x, y]));
            }
        });
        self.picture.set(ui.ctx(), &pixels);
        self.ground = Some(Ground { sketch, size: [frame.w, frame.h] });
    }
}

/// A small picture of a variant of the yard `id`, under the line that proves it.
pub(super) fn thumbnail(pack: Pack<'_>, id: &str, variant: Variant, frame: Rect) -> Option<Pixels> {
    let yard = Yard::of(pack, Key::of(id).into(), variant.form())?;
    let (sketch, witness) = (Sketch::of(&yard, frame), variant.witness(&yard));
    Some(Pixels::of(frame, pack, |canvas| sketch.draw(canvas, &yard, witness.as_ref())))
}

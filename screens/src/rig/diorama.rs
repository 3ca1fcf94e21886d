//! The picture of tonight's yard, worked out once a frame so that each band only has to paint it.

use callout_core::rig::{
    Anchor, Chore, ChoreState, CornerState, CornerView, Part, Plan, Stage, Stake, View,
};

use super::places::{NOTICES_DEPTH, Places};
use super::sail::{Mesh, Motion};
use super::yard::{Air, Camera, Figure, Growth, Happenings, Hour, Order, Set, Spot, is_loose};
use crate::engine::gfx::{Canvas, Gallery, Point, Rect};
use crate::engine::layout::Layout;

#[derive(Clone, Debug)]
pub(super) struct Diorama {
    pub(super) camera: Camera,
    pub(super) air: Air,
    pub(super) sail: Option<Mesh>,
    now: Happenings,
    order: Order,
}

impl Diorama {
    pub(super) fn new(view: View<'_>, layout: Layout) -> Self {
        let frame = Places::of(layout, view.stage()).yard;
        let (hour, clearance) = match view.stage() {
            Stage::Rigging => (Hour::Dusk, NOTICES_DEPTH),
            Stage::Storm => (Hour::Night, NOTICES_DEPTH),
            Stage::Debrief => (Hour::Dawn, 0),
        };
        let mut diorama = Self {
            camera: Camera::fit(view.yard(), frame, clearance),
            air: Air { hour, ..Air::default() },
            sail: None,
            now: Happenings::default(),
            order: Order::default(),
        };
        if hour == Hour::Dusk {
            let forecast = view.forecast();
            diorama.now.winds = [Some(forecast.from), forecast.change.map(|change| change.to)];
        }
        diorama.survey(view);
        diorama.hang_sail(view, &Motion::at_rest(view));
        diorama
    }

    /// Catches up with everything that changes only on a tick or a command.
    pub(super) fn survey(&mut self, view: View<'_>) {
        let is_held = |corner: &CornerView<'_>| !matches!(corner.state, CornerState::Loose(_));
        let is_up = view.corners().all(|corner| is_held(&corner));
        let (bed, shelter) = (view.yard().bed.area, view.shelter().filter(|_| is_up));
        let held = view.corners().filter(is_held).map(|corner| corner.anchor.at.y);
        self.now.sail_front = held.fold(bed.y + bed.depth + 20, i16::max);
        self.now.shelter = shelter.map(|at| self.camera.foot(at)).collect();
        self.now.plants = (0..)
            .zip(view.plants())
            .map(|(nth, it)| Growth::of(it.health, it.covered, nth))
            .collect();
        self.now.second_sail = view.second_sail();
        self.list_chores(view);
        self.glance(view);
        self.order = Order::of(view.yard(), &self.camera, &self.now, &Gallery::new(view.art()));
    }

    /// The quick part of a survey: what rolls about, and what has just broken.
    pub(super) fn glance(&mut self, view: View<'_>) {
        let torn = view.failures().iter().filter(|failure| failure.part == Part::Anchor);
        self.now.torn = torn.fold(0, |bits, failure| bits | 1 << failure.anchor);
        for chore in &mut self.now.chores {
            *chore = view.chore(chore.index).unwrap_or(*chore);
        }
        self.now.broken = view.broken();
    }

    /// Of the things that have been thrown or tied down, only the latest few are left lying about.
    fn list_chores(&mut self, view: View<'_>) {
        let (chores, most) = (&mut self.now.chores, self.camera.pick(2, 5));
        let is_litter = |chore: &Chore| chore.stake != Stake::Tip && !is_loose(chore);
        chores.clear();
        for chore in
            view.chores().filter(|it| it.stake == Stake::Tip || it.state != ChoreState::Quiet)
        {
            let is_crowded = chores.is_full()
                || is_litter(&chore) && chores.iter().filter(|it| is_litter(it)).count() >= most;
            if let Some(oldest) = chores.iter().position(is_litter).filter(|_| is_crowded) {
                chores.remove(oldest);
            }
            // Only a storm with more in the air than anyone could follow leaves no room.
            let _ = chores.push(chore);
        }
    }

    /// A line that cannot be flown gets no fabric.
    pub(super) fn hang_sail(&mut self, view: View<'_>, motion: &Motion) {
        let can_fly = view.quote().fault.is_none();
        self.sail =
            can_fly.then(|| Mesh::of(view.yard(), view.plan(), &self.camera, motion)).flatten();
    }

    /// Shows the yard unharmed, under another `plan`.
    pub(super) fn imagine(&mut self, view: View<'_>, plan: &Plan) {
        self.now = Happenings { sail_front: view.yard().size.y, ..Happenings::default() };
        self.sail = Mesh::of(view.yard(), plan, &self.camera, &Motion::default());
        self.order = Order::of(view.yard(), &self.camera, &self.now, &Gallery::new(view.art()));
    }

    /// Paints the things that are about to fly, or flying.
    pub(super) fn draw_loose_things(&self, canvas: &mut Canvas<'_>, view: View<'_>) {
        let set = Set { yard: view.yard(), camera: &self.camera, air: &self.air };
        self.now.chores.iter().filter(|it| is_loose(it)).for_each(|it| set.thrown(canvas, it));
    }

    /// Paints the rigger over everything. What of them is behind the sail is a shadow on it.
    pub(super) fn draw_rigger(&self, canvas: &mut Canvas<'_>, view: View<'_>, figure: &Figure) {
        let set = Set { yard: view.yard(), camera: &self.camera, air: &self.air };
        let (foot, height) = (self.camera.foot(figure.at), figure.sprite(&self.camera).height());
        let is_in_band = canvas.touches(Rect::new(foot.x, foot.y - height, 1, height));
        let sail = self.sail.as_ref().filter(|_| is_in_band && figure.at.y < self.now.sail_front);
        let veiled = sail.and_then(|sail| sail.rows_at(foot.x));
        let Some(veiled) = veiled.filter(|rows| rows.end > foot.y - height && rows.start < foot.y)
        else {
            return set.rigger(canvas, figure);
        };
        let mut below = self.camera.frame;
        let above = below.cut_top((veiled.start - below.y).clamp(0, below.h));
        let behind = below.cut_top((veiled.end - below.y).clamp(0, below.h));
        canvas.clipped(behind, |canvas| set.silhouette(canvas, figure));
        for clear in [above, below] {
            canvas.clipped(clear, |canvas| set.rigger(canvas, figure));
        }
    }

    /// The pixel at which a corner is tied to `anchor`.
    pub(super) fn eye(&self, anchor: &Anchor<'_>) -> Point {
        self.camera.spot(Spot::eye_of(anchor))
    }

    /// Paints the yard and the sail, and then lets `over` paint on them.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        view: View<'_>,
        over: &dyn Fn(&mut Canvas<'_>),
    ) {
        canvas.clipped(self.camera.frame, |canvas| {
            Set { yard: view.yard(), camera: &self.camera, air: &self.air }.draw(
                canvas,
                &self.now,
                &self.order,
                self.sail.as_ref(),
            );
            over(canvas);
        });
    }
}

//! The gauges that hang in the yard: one at each corner, now and in the gust that is coming, and
//! the garden's by the bed.

use callout_core::limits::CORNERS;
use callout_core::rig::{self, CornerState, CornerView, Lookout, Newtons, Part, Range, View};
use heapless::Vec;

use crate::art::rig::{GUY_PEG, MARK_HAND, MARK_SPROUT, small};
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::palette::{INK, RED, WHITE};
use crate::engine::text::Font;
use crate::engine::words::Word;
use crate::rig::diorama::Diorama;
use crate::rig::garden;
use crate::rig::gauge::{self, Reading, Risk, TAG_SIZES};
use crate::rig::places::kept_inside;
use crate::rig::yard::{Camera, Figure, center};
use crate::words::rig as say;

const GARDEN_SIZE: Point = Point::new(40, 17);

#[derive(Clone, Debug)]
pub(super) struct Gauges {
    /// Where each corner's hangs, and then the garden's.
    pub(super) places: Vec<Rect, { CORNERS + 1 }>,
    pub(super) lookout: Lookout,
}

/// Why a corner that has let go is not being hooked back on, or else that it is loose.
fn loose_words(view: View<'_>, part: Part) -> Word {
    match (part, view.sail().spares) {
        (Part::Anchor, _) => say::TORN_OUT,
        (Part::Hardware, 0) => say::NO_SPARE,
        (Part::Hardware, _) => say::LOOSE,
    }
}

/// Beside the front of the bed, on whichever side hides less of where there is work to do.
fn garden_place(view: View<'_>, camera: &Camera, stands: &[Rect]) -> Rect {
    let (bed, Point { x: w, y: h }) = (view.yard().bed.area, GARDEN_SIZE);
    let [left, right] =
        [bed.x, bed.x + bed.width].map(|x| camera.foot(rig::Point { x, y: bed.y + bed.depth }));
    let places = [
        (left.x - w - 5, left.y - h + 3),
        (right.x + 5, right.y - h + 3),
        (left.x - w + 4, left.y + 5),
        (right.x - 4, right.y + 5),
    ];
    let places = places.map(|(x, y)| kept_inside(Rect::new(x, y, w, h), camera.frame.inset(1, 1)));
    let hidden = |place: &Rect| {
        let props = view.yard().props.iter().map(|prop| camera.foot(prop.at));
        let stands = stands.iter().map(|stand| stand.intersection(*place));
        stands.filter(|it| !it.is_empty()).map(|it| it.w * it.h).sum::<i32>()
            + 100 * props.filter(|&foot| place.inset(-4, -4).contains(foot)).count() as i32
    };
    places.into_iter().min_by_key(hidden).unwrap_or_default()
}

/// The rope that has caught a corner, from its ring down to a peg.
fn lifeline(canvas: &mut Canvas<'_>, corner: &CornerView<'_>, diorama: &Diorama) {
    let (camera, eye) = (&diorama.camera, diorama.eye(corner.anchor));
    let outward = (eye.x - camera.frame.center().x).signum() * camera.size(110);
    let peg = camera.foot(corner.anchor.at) + Point::new(outward, 2);
    for (aside, color) in [(Point::new(1, 0), INK), (Point::zero(), RED[4])] {
        canvas.line(eye + aside, peg + aside, color);
    }
    center(canvas, camera.pick(&small::GUY_PEG, &GUY_PEG), peg);
}

impl Gauges {
    pub(super) fn open(view: View<'_>, camera: &Camera) -> Self {
        let mut clear: Vec<Rect, { CORNERS + 1 }> =
            view.corners().map(|corner| Figure::room_at(corner.anchor.at, camera)).collect();
        let garden = garden_place(view, camera, &clear);
        // Both lists have room for the corners and the garden.
        let _ = clear.push(garden);
        let tags = gauge::tag_places(view, camera, &|_| TAG_SIZES[1], &clear);
        Self { places: tags.into_iter().chain([garden]).collect(), lookout: view.lookout() }
    }

    pub(super) fn corners(&self) -> impl Iterator<Item = (u8, Rect)> {
        (0..).zip(self.places[..self.places.len() - 1].iter().copied())
    }

    pub(super) fn garden(&self) -> Rect {
        self.places[self.places.len() - 1]
    }

    /// A corner is a bare bar until its load matters, unless every corner `has_figures`.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        view: View<'_>,
        diorama: &Diorama,
        has_figures: bool,
    ) {
        let caught = view.on_lifeline().and_then(|index| view.corner(index));
        caught.into_iter().for_each(|corner| lifeline(canvas, &corner, diorama));
        for (index, place) in self.corners() {
            if let Some(corner) = canvas.touches(place).then(|| view.corner(index)).flatten() {
                let (eye, size) =
                    (diorama.eye(corner.anchor), diorama.camera.pick((22, 5), (32, 7)));
                let bare = kept_inside(Rect::new(eye.x - size.0 / 2, eye.y, size.0, size.1), place);
                self.draw_corner(canvas, place, view, &corner, (!has_figures).then_some(bare));
            }
        }
        let mut place = self.garden();
        if canvas.touches(place) {
            let score = self.lookout.garden;
            canvas.cover(place);
            canvas.rounded(place, INK);
            let bar = place.cut_bottom(7).inset(1, 1);
            garden::bar(canvas, bar, Range { low: score, high: score }, view);
            center(canvas, &MARK_SPROUT, place.cut_left(12).center() + Point::new(0, 1));
            canvas.label(place.moved(0, 1), Font::Body.ink(WHITE).centered(), score);
        }
    }

    fn draw_corner(
        &self,
        canvas: &mut Canvas<'_>,
        place: Rect,
        view: View<'_>,
        corner: &CornerView<'_>,
        bare: Option<Rect>,
    ) {
        let taken = view.taken_off(corner.index);
        let coming = self.lookout.gust[usize::from(corner.index)].0.saturating_sub(taken.0);
        let load = Range { low: corner.load, high: corner.load.max(Newtons(coming)) };
        let risk = match corner.state {
            _ if view.on_lifeline() == Some(corner.index) => {
                return gauge::alarm(canvas, place.centered(place.w, 13), &say::LIFELINE);
            }
            CornerState::Holding if corner.is_close(load.high) => Risk::Close,
            CornerState::Holding => Risk::Safe,
            CornerState::Creaking(_) => Risk::Over,
            CornerState::Loose(part) => {
                return gauge::alarm(canvas, place.centered(place.w, 13), &loose_words(view, part));
            }
        };
        let reading = Reading::between(load, corner.limit);
        if let Some(bare) = bare.filter(|_| risk == Risk::Safe && taken.0 == 0) {
            return reading.bar(canvas, bare, risk);
        }
        let shudder = i32::from(risk == Risk::Over) * i32::from(view.elapsed().0 % 2);
        let mark = if taken.0 > 0 { &MARK_HAND } else { risk.mark() };
        gauge::tag(canvas, place.moved(shudder, 0), reading, risk, mark);
    }
}

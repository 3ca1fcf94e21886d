//! How each corner stands, now and in the gust that is coming, and the gauges that show it.

use callout_core::limits::CORNERS;
use callout_core::rig::{CornerState, CornerView, Lookout, Newtons, Part, Range, View};
use heapless::Vec;

use crate::art::rig::MARK_HAND;
use crate::engine::gfx::{Canvas, Point, Rect, Sprite};
use crate::engine::layout::Layout;
use crate::engine::palette::{RED, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::words::Word;
use crate::rig::gauge::{self, Reading, Risk, TAG_SIZES};
use crate::rig::yard::{Camera, center};
use crate::words::rig as say;

#[derive(Clone, Debug)]
pub(super) struct Corners {
    /// Where each corner's gauge hangs.
    pub(super) tags: Vec<Rect, CORNERS>,
    pub(super) lookout: Lookout,
}

/// One corner's gauge.
struct Gauge {
    /// From the load now to the load that is coming.
    reading: Reading,
    risk: Risk,
    mark: &'static Sprite,
}

/// Why a corner that has let go is not being hooked back on, or else that it is loose.
fn loose_words(view: View<'_>, part: Part) -> Word {
    match (part, view.sail().spares) {
        (Part::Anchor, _) => say::TORN_OUT,
        (Part::Hardware, 0) => say::NO_SPARE,
        (Part::Hardware, _) => say::LOOSE,
    }
}

impl Corners {
    pub(super) fn open(view: View<'_>, camera: &Camera) -> Self {
        Self { tags: gauge::tag_places(view, camera, &|_| TAG_SIZES[1]), lookout: view.lookout() }
    }

    fn gauge(&self, view: View<'_>, corner: &CornerView<'_>) -> Gauge {
        let taken = view.taken_off(corner.index);
        let coming = self.lookout.gust[usize::from(corner.index)].0.saturating_sub(taken.0);
        let load = Range { low: corner.load, high: corner.load.max(Newtons(coming)) };
        let risk = match corner.state {
            CornerState::Holding if corner.is_close(load.high) => Risk::Close,
            CornerState::Holding => Risk::Safe,
            CornerState::Creaking(_) | CornerState::Loose(_) => Risk::Over,
        };
        let mark = if taken.0 > 0 { &MARK_HAND } else { risk.mark() };
        Gauge { reading: Reading { load, rating: corner.limit }, risk, mark }
    }

    /// On a small screen a corner shows its figures only once they matter.
    pub(super) fn draw_tags(&self, canvas: &mut Canvas<'_>, view: View<'_>, layout: Layout) {
        for (index, &place) in (0..).zip(&self.tags) {
            let corner = canvas.touches(place.inset(-1, -1)).then(|| view.corner(index)).flatten();
            let Some(corner) = corner else { continue };
            if let CornerState::Loose(part) = corner.state {
                gauge::alarm(canvas, place.centered(place.w, 13), &loose_words(view, part));
                continue;
            }
            let Gauge { reading, risk, mark } = self.gauge(view, &corner);
            let is_brief = !layout.is_wide() && risk == Risk::Safe;
            let size = TAG_SIZES[usize::from(!is_brief)];
            let shudder = i32::from(risk == Risk::Over) * i32::from(view.elapsed().0 % 2);
            gauge::tag(
                canvas,
                place.centered(size.x, size.y).moved(shudder, 0),
                reading,
                risk,
                mark,
            );
        }
    }

    /// A corner's two lines on the wide layout's panel.
    pub(super) fn draw_row(
        &self,
        canvas: &mut Canvas<'_>,
        mut row: Rect,
        view: View<'_>,
        corner: &CornerView<'_>,
    ) {
        let (name, Gauge { reading, risk, mark }) = (row.cut_top(12), self.gauge(view, corner));
        let anchor = (Font::Body.ink(SLATE[6]), &corner.anchor.name as _);
        let mut bar = row.cut_top(8);
        center(canvas, mark, bar.cut_left(13).center() - Point::new(2, 0));
        if let CornerState::Loose(part) = corner.state {
            canvas.label_pair(name, anchor, (Font::Body.ink(RED[4]), &loose_words(view, part)));
            Reading::exact(Newtons(0), corner.limit).bar(canvas, bar, risk);
        } else {
            canvas.label_pair(name, anchor, (Font::Body.ink(WHITE), &reading.least()));
            reading.bar(canvas, bar, risk);
        }
    }
}

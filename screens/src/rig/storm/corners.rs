//! How each corner stands, now and in the gust that is coming, and the gauges that show it.

use callout_core::Percent;
use callout_core::limits::CORNERS;
use callout_core::rig::{CornerState, CornerView, Newtons, Part, Range, Task, View};
use heapless::Vec;

use crate::art::rig::MARK_HAND;
use crate::engine::gfx::{Canvas, Point, Rect, Sprite};
use crate::engine::layout::Layout;
use crate::engine::palette::{RED, SLATE, WHITE};
use crate::engine::text::Font;
use crate::rig::gauge::{self, Reading, Risk, TAG_SIZES};
use crate::rig::yard::{Camera, center};

/// A load from this share of its limit up gets a warning.
const CLOSE: Percent = Percent(85);

#[derive(Clone, Debug)]
pub(super) struct Corners {
    /// Where each corner's gauge hangs.
    pub(super) tags: Vec<Rect, CORNERS>,
    /// The loads at the peak of the gust that is coming, or nothing between gusts.
    gust: [Newtons; CORNERS],
}

/// One corner's gauge.
struct Gauge {
    /// From the load now to the load that is coming.
    reading: Reading,
    risk: Risk,
    mark: &'static Sprite,
}

/// What the rigger is taking off `corner`.
fn taken(view: View<'_>, corner: &CornerView<'_>) -> Newtons {
    let working = view.rigger().and_then(|rigger| rigger.working());
    if working == Some(Task::Brace(corner.index)) { view.gear().brace() } else { Newtons(0) }
}

fn is_close(load: Newtons, limit: Newtons) -> bool {
    i32::from(load.0) >= CLOSE.of(limit.0.into())
}

/// Why a corner that has let go is not being hooked back on, or else that it is loose.
fn loose_words(view: View<'_>, part: Part) -> &'static str {
    match (part, view.sail().spares) {
        (Part::Anchor, _) => "Torn out",
        (Part::Hardware, 0) => "No spare",
        (Part::Hardware, _) => "Loose",
    }
}

impl Corners {
    pub(super) fn open(view: View<'_>, camera: &Camera) -> Self {
        Self { tags: gauge::tag_places(view, camera, &|_| TAG_SIZES[1]), gust: Default::default() }
    }

    pub(super) fn listen(&mut self, view: View<'_>) {
        self.gust = view.gust().unwrap_or_default();
    }

    /// The corner that most needs holding, if any does, and whether it would pass its limit alone.
    /// One that would be far past it even so is a lost cause.
    pub(super) fn neediest(&self, view: View<'_>) -> Option<(u8, bool)> {
        let in_hand = view.rigger()?.task();
        let need = |corner: CornerView<'_>| {
            let now = corner.load.0.saturating_add(taken(view, &corner).0);
            let load = self.gust[usize::from(corner.index)].max(Newtons(now));
            let is_up = !matches!(corner.state, CornerState::Loose(_));
            let is_chosen = in_hand == Some(Task::Brace(corner.index));
            let excess = i32::from(load.0) - i32::from(corner.limit.0);
            let is_lost = excess > 2 * i32::from(view.gear().brace().0);
            (is_up && !is_lost && is_close(load, corner.limit)).then_some((
                excess > 0,
                is_chosen,
                excess,
                corner.index,
            ))
        };
        view.corners().filter_map(need).max().map(|(is_over, _, _, index)| (index, is_over))
    }

    fn gauge(&self, view: View<'_>, corner: &CornerView<'_>) -> Gauge {
        let taken = taken(view, corner);
        let coming = self.gust[usize::from(corner.index)].0.saturating_sub(taken.0);
        let load = Range { low: corner.load, high: corner.load.max(Newtons(coming)) };
        let risk = match corner.state {
            CornerState::Holding if is_close(load.high, corner.limit) => Risk::Close,
            CornerState::Holding => Risk::Safe,
            _ => Risk::Over,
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
        canvas.label(name, Font::Body.ink(SLATE[6]), corner.anchor.name);
        let mut bar = row.cut_top(8);
        center(canvas, mark, bar.cut_left(13).center() - Point::new(2, 0));
        if let CornerState::Loose(part) = corner.state {
            canvas.label(name, Font::Body.ink(RED[4]).right(), loose_words(view, part));
            Reading::exact(Newtons(0), corner.limit).bar(canvas, bar, risk);
        } else {
            canvas.label(name, Font::Body.ink(WHITE).right(), format_args!("{}", reading.least()));
            reading.bar(canvas, bar, risk);
        }
    }
}

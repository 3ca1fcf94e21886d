//! A load beside a rating, as a bar, as a mark and in figures.

use core::fmt;

use callout_core::limits::CORNERS;
use callout_core::rig::{CornerView, Grade, Newtons, Range, View};
use heapless::Vec;

use super::measures::kilonewtons;
use super::places::{NOTICES_DEPTH, kept_inside};
use super::yard::{Camera, Spot, center};
use crate::art::rig::{MARK_CROSS, MARK_TICK, MARK_WARN};
use crate::engine::gfx::{Canvas, Paint, Point, Rect, Sprite};
use crate::engine::palette::{Color, GOLD, INK, LEAF, RED, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::words::{Out, Say, from_fn};
use crate::words::rig as say;

/// What a corner carries, or may, and what it is good for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    pub(super) load: Range<Newtons>,
    pub(super) rating: Newtons,
    pub(super) weak_ring: Option<WeakRing>,
}

/// What a ring that is weaker than its hardware shows of its strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WeakRing {
    /// It holds less than the reading's rating.
    Rotten,
    /// It holds the rating and perhaps more, but less than this.
    Under(Newtons),
}

/// How a reading stands. Each has its own mark as well as its own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Risk {
    Safe,
    Close,
    Over,
}

impl Risk {
    pub(super) const fn mark(self) -> &'static Sprite {
        match self {
            Self::Safe => &MARK_TICK,
            Self::Close => &MARK_WARN,
            Self::Over => &MARK_CROSS,
        }
    }

    const fn color(self) -> Color {
        [LEAF[4], GOLD[3], RED[3]][self as usize]
    }
}

impl Reading {
    pub(super) const fn exact(load: Newtons, rating: Newtons) -> Self {
        Self::between(Range { low: load, high: load }, rating)
    }

    pub(super) const fn between(load: Range<Newtons>, rating: Newtons) -> Self {
        Self { load, rating, weak_ring: None }
    }

    /// What is forecast for `corner` once the line is legal, against the weaker of its hardware
    /// and what its ring shows.
    pub(super) fn forecast(corner: &CornerView<'_>, view: View<'_>) -> Option<Self> {
        let (load, gear) = (corner.forecast?, view.gear());
        if let Some(strength) = view.tested(corner.anchor) {
            return Some(Self::between(load, corner.rating.min(strength)));
        }
        let rating_of = |grade: Grade| gear.hardware(grade).rating;
        let (rating, weak_ring) = match corner.anchor.good_for(gear) {
            None => (rating_of(Grade::Light), Some(WeakRing::Rotten)),
            Some(grade) if grade < corner.grade => {
                (rating_of(grade), Some(WeakRing::Under(rating_of(Grade::ALL[grade as usize + 1]))))
            }
            Some(_) => (corner.rating, None),
        };
        Some(Self { load, rating, weak_ring })
    }

    pub(super) const fn least(self) -> Self {
        Self { load: Range { low: self.load.low, high: self.load.low }, ..self }
    }

    /// The most that the corner could hold.
    pub(super) const fn ceiling(self) -> Newtons {
        match self.weak_ring {
            Some(WeakRing::Under(most)) => most,
            Some(WeakRing::Rotten) | None => self.rating,
        }
    }

    pub(super) fn risk(self) -> Risk {
        match self.load {
            Range { low, .. } if low > self.ceiling() => Risk::Over,
            Range { high, .. } if high > self.rating => Risk::Close,
            _ if self.weak_ring == Some(WeakRing::Rotten) => Risk::Close,
            _ => Risk::Safe,
        }
    }

    /// A bar that is solid up to the least load and hatched up to the most. The rating is a notch
    /// three quarters of the way along.
    pub(super) fn bar(self, canvas: &mut Canvas<'_>, rect: Rect, risk: Risk) {
        if !canvas.touches(rect.inset(0, -1)) {
            return;
        }
        let track = rect.inset(1, 1);
        let notch = track.w * 3 / 4;
        let length = |load: Newtons| {
            (i32::from(load.0) * notch / i32::from(self.rating.0).max(1)).min(track.w)
        };
        let (solid, most) = (length(self.load.low), length(self.load.high));
        canvas.fill(rect, INK);
        canvas.fill(track, SLATE[3]);
        canvas.fill(Rect { w: solid, ..track }, risk.color());
        canvas.fill(
            Rect { x: track.x + solid, w: most - solid, ..track },
            Paint::Mix(risk.color().lighter(), SLATE[3], 8),
        );
        canvas.fill(Rect::new(track.x + notch, rect.y, 1, rect.h), WHITE);
    }
}

impl Say for Reading {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        // A load that is past its rating must not be rounded to look equal to it.
        let [low, high] = [self.load.low, self.load.high].map(|load| match load > self.rating {
            true => load.max(Newtons(self.rating.0.saturating_add(100))),
            false => load,
        });
        let [low, high, rating] = [low, high, self.rating].map(kilonewtons);
        let limit = from_fn(|out| match self.weak_ring {
            None => out.say(rating),
            Some(WeakRing::Rotten) => out.say(say::less_than(rating)),
            Some(WeakRing::Under(_)) => out.say(say::at_least(rating)),
        });
        out.say(match low == high {
            true => say::reading(high, &limit),
            false => say::reading_range(low, high, &limit),
        })
    }
}

/// The size of a [`tag`] that shows a bar alone, one load, and a range of loads.
pub(super) const TAG_SIZES: [Point; 3] =
    [Point::new(36, 11), Point::new(48, 17), Point::new(70, 17)];

/// A gauge that hangs beside a corner. It shows as many figures as it has room for.
pub(super) fn tag(
    canvas: &mut Canvas<'_>,
    mut rect: Rect,
    reading: Reading,
    risk: Risk,
    mark: &Sprite,
) {
    if !canvas.touches(rect) {
        return;
    }
    canvas.cover(rect);
    canvas.rounded(rect, if risk == Risk::Over { RED[0] } else { INK });
    let figures = if rect.w < TAG_SIZES[2].x { reading.least() } else { reading };
    center(canvas, mark, rect.cut_left(11).center() + Point::new(1, 0));
    if rect.h > TAG_SIZES[0].y {
        canvas.label(
            Rect { y: rect.y + 2, h: 7, ..rect.inset(-1, 0) },
            Font::Body.ink(WHITE).centered(),
            figures,
        );
        rect.cut_top(8);
    }
    reading.bar(canvas, rect.centered(rect.w - 2, 5), risk);
}

/// A few words on a red plate.
pub(super) fn alarm(canvas: &mut Canvas<'_>, plate: Rect, words: &dyn Say) {
    canvas.cover(plate);
    canvas.rounded(plate, RED[1]);
    canvas.label(plate, Font::Body.ink(WHITE).centered(), words);
}

/// Where the tag of each corner goes: beside it, hiding as little of the sail, the bed, the
/// anchors, the other tags and what is to be kept `clear` as it can.
pub(super) fn tag_places(
    view: View<'_>,
    camera: &Camera,
    size: &dyn Fn(u8) -> Point,
    clear: &[Rect],
) -> Vec<Rect, CORNERS> {
    let eye = |anchor| camera.spot(Spot::eye_of(anchor));
    let (sum, count) = view
        .corners()
        .fold((Point::zero(), 0), |(sum, count), corner| (sum + eye(corner.anchor), count + 1));
    let (middle, mut room) = (sum / count.max(1), camera.frame.inset(1, 1));
    room.cut_top(NOTICES_DEPTH - 7);
    let area = view.yard().bed.area;
    let bed = camera.at((area.x + area.width / 2).into(), (area.y + area.depth / 2).into(), 40);
    let mut places = Vec::<Rect, CORNERS>::new();
    for corner in view.corners() {
        let (at, Point { x: w, y: h }) = (eye(corner.anchor), size(corner.index));
        let around = [
            (-2, 0),
            (2, 0),
            (0, -2),
            (0, 2),
            (-2, -1),
            (2, -1),
            (-2, 1),
            (2, 1),
            (-1, -2),
            (1, -2),
            (-1, 2),
            (1, 2),
        ];
        let candidates = around.into_iter().map(|(right, down)| {
            let offset = Point::new(right * (w + 24) / 4, down * (h + 24) / 4);
            kept_inside(Rect::new(at.x + offset.x - w / 2, at.y + offset.y - h / 2, w, h), room)
        });
        let nuisance = |place: &Rect| {
            let hides = |anchor| place.inset(-5, -5).contains(eye(anchor));
            let tags = places
                .iter()
                .chain(clear)
                .filter(|other| other.inset(-1, -1).overlaps(*place))
                .count();
            let tied = view.corners().filter(|corner| hides(corner.anchor)).count();
            let free = view.yard().anchors.iter().filter(|&anchor| hides(anchor)).count();
            let fabric = view
                .corners()
                .map(|corner| eye(corner.anchor))
                .flat_map(|at| [(at + middle) / 2, (at * 3 + middle) / 4]);
            let sights =
                fabric.chain([middle, bed]).filter(|&at| place.inset(-3, -3).contains(at)).count();
            let away = place.center() - middle;
            (tags * 1_000 + tied * 500 + free * 200 + sights * 120) as i32
                - away.x.abs() / 2
                - away.y.abs()
        };
        // There is one place for each corner.
        let _ = places.push(candidates.min_by_key(nuisance).unwrap_or_default());
    }
    places
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::*;
    use crate::engine::words::Words;

    #[test]
    fn a_load_reads_as_more_than_its_rating_exactly_when_it_is() {
        let read =
            |load| Words::default().show(Reading::exact(Newtons(load), Newtons(1_500))).to_string();
        assert_eq!([1_460, 1_500, 1_501].map(read), ["1.5/1.5", "1.5/1.5", "1.6/1.5"]);
    }
}

//! What is drawn over the yard while rigging: anchors, gauges and the run of the wind.

use callout_core::Percent;
use callout_core::rig::{Anchor, Command, Fault, Gear, Grade, Newtons, View, WindZone};

use super::Action;
use crate::art::rig::{MARK_BANNED, RING_HEAVY, RING_LIGHT, RING_MEDIUM, RING_ROTTEN};
use crate::engine::gfx::{Canvas, Point, Rect, Sprite};
use crate::engine::layout::Layout;
use crate::engine::palette::{GOLD, INK, RED, SKY, WHITE};
use crate::engine::text::Font;
use crate::engine::ui;
use crate::engine::words::Number;
use crate::rig::diorama::Diorama;
use crate::rig::gauge::{self, Reading, TAG_SIZES};
use crate::rig::measures::kilonewtons;
use crate::rig::places::kept_inside;
use crate::rig::yard::{Camera, center};
use crate::words::rig as say;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    view: View<'_>,
    diorama: &Diorama,
    focused: Option<Action>,
    layout: Layout,
) {
    view.yard().zones.iter().for_each(|zone| funnel(canvas, zone, &diorama.camera));
    let chosen = match focused {
        Some(Action::Anchor(anchor) | Action::Send(Command::Fit(anchor, _))) => Some(anchor),
        _ => None,
    };
    let fault = view.quote().fault;
    let longest = spans(view, diorama).max_by_key(|&(length_cm, ..)| length_cm);
    let too_long = longest.filter(|_| fault == Some(Fault::TooLong));
    if fault.is_some() {
        string_line(canvas, view, diorama, too_long.map(|(length_cm, ..)| length_cm));
    }
    let chosen_anchor = chosen.and_then(|anchor| view.yard().anchor(anchor));
    chosen_anchor.into_iter().for_each(|anchor| plumb_line(canvas, anchor, diorama));
    let is_chosen =
        |corner: u8| chosen.and_then(|anchor| view.plan().corner_at(anchor)) == Some(corner.into());
    let size = |corner| TAG_SIZES[if layout.is_wide() || is_chosen(corner) { 2 } else { 0 }];
    for (corner, place) in view.corners().zip(gauge::tag_places(view, &diorama.camera, &size, &[]))
    {
        if let Some(reading) = Reading::forecast(&corner, view) {
            gauge::tag(canvas, place, reading, reading.risk(), reading.risk().mark());
        }
    }
    // The chosen one comes last, or a neighbour's ring could be taken for its own.
    let others = (0..).zip(&view.yard().anchors).filter(|&(index, _)| chosen != Some(index));
    for (index, anchor) in others.chain(chosen.zip(chosen_anchor)) {
        let eye = diorama.eye(anchor);
        if chosen == Some(index) {
            cursor(canvas, eye);
        }
        match view.plan().corner_at(index) {
            Some(corner) => numbered(canvas, eye, corner),
            None if !anchor.has_ring() => {}
            None if view.is_banned(anchor) => center(canvas, &MARK_BANNED, eye),
            None => {
                center(canvas, ring(anchor, view.gear()), eye);
                if let Some(strength) = view.tested(anchor).filter(|_| layout.is_wide()) {
                    tested(canvas, eye, strength);
                }
            }
        }
    }
    if let Some((length_cm, from, to)) = too_long {
        let reach_cm = view.gear().longest_edge_cm().into();
        measure(canvas, [length_cm, reach_cm], (from + to) / 2, &diorama.camera);
    }
}

/// The picture of an anchor's ring, which shows the strongest hardware that it is good for.
pub(super) fn ring(anchor: &Anchor<'_>, gear: &Gear<'_>) -> &'static Sprite {
    match anchor.good_for(gear) {
        None => &RING_ROTTEN,
        Some(Grade::Light) => &RING_LIGHT,
        Some(Grade::Medium) => &RING_MEDIUM,
        Some(Grade::Heavy) => &RING_HEAVY,
    }
}

/// What a tester says that the ring `at` a point holds.
fn tested(canvas: &mut Canvas<'_>, at: Point, strength: Newtons) {
    let plate = Rect::new(at.x - 9, at.y + 6, 19, 11);
    canvas.cover(plate);
    canvas.rounded(plate, INK);
    canvas.label(plate, Font::Body.ink(WHITE).centered(), kilonewtons(strength));
}

/// A dark target with a bright rim, which stands out on lawn, paving and weatherboard alike.
fn cursor(canvas: &mut Canvas<'_>, at: Point) {
    for (radius, color) in [(10, INK), (9, GOLD[4]), (7, INK)] {
        canvas.disc(at.x, at.y, radius, color);
    }
    ui::brackets(canvas, Rect::new(at.x - 10, at.y - 10, 21, 21));
}

/// The length in centimetres and the ends of each span of the line.
fn spans(view: View<'_>, diorama: &Diorama) -> impl Iterator<Item = (u32, Point, Point)> {
    let anchors = move || view.corners().map(|corner| corner.anchor);
    let ends = anchors().zip(anchors().skip(1).chain(anchors()));
    ends.map(|(from, to)| (from.at.distance_cm(to.at), diorama.eye(from), diorama.eye(to)))
}

/// A line that is not yet a sail, with a span that is `too_long` in red.
fn string_line(canvas: &mut Canvas<'_>, view: View<'_>, diorama: &Diorama, too_long: Option<u32>) {
    for (length_cm, from, to) in spans(view, diorama) {
        canvas.line(from + Point::new(0, 1), to + Point::new(0, 1), INK);
        canvas.line(from, to, if too_long == Some(length_cm) { RED[3] } else { GOLD[4] });
    }
}

/// The length of a span that is too long beside the sail's, at its `middle`.
fn measure(canvas: &mut Canvas<'_>, lengths_cm: [u32; 2], middle: Point, camera: &Camera) {
    // A span is rounded up, so that it never reads the same as the reach.
    let [length, reach] = lengths_cm.map(|it| Number::from(it.div_ceil(10)).decimals(1));
    let words = say::too_far(length, reach);
    let width = (canvas.words().width(Font::Body, words) + 8).max(80);
    let plate = Rect::new(middle.x - width / 2, middle.y - 6, width, 13);
    gauge::alarm(canvas, kept_inside(plate, camera.frame), &words);
}

/// A corner's badge, which matches its line on the clipboard.
pub(in crate::rig) fn numbered(canvas: &mut Canvas<'_>, at: Point, corner: usize) {
    let badge = Rect::new(at.x - 4, at.y - 5, 10, 11);
    canvas.cover(badge);
    canvas.rounded(badge, INK);
    canvas.fill(badge.inset(1, 1), GOLD[4]);
    canvas.text(at.x + 1, at.y - 3, Font::Body.ink(INK).centered(), corner + 1);
}

/// Shows where an anchor stands and how high it is, with a notch for each metre.
fn plumb_line(canvas: &mut Canvas<'_>, anchor: &Anchor<'_>, diorama: &Diorama) {
    let (eye, foot) = (diorama.eye(anchor), diorama.camera.foot(anchor.at));
    (eye.y..foot.y).step_by(2).for_each(|y| canvas.pixel(foot.x, y, WHITE));
    for cm in (0..i32::from(anchor.height)).step_by(100) {
        let reach = if cm == 0 { 4 } else { 2 };
        canvas.span(foot.x - reach..foot.x + reach + 1, foot.y - diorama.camera.rise(cm), WHITE);
    }
}

/// Chevrons along a patch where the wind speeds up, whichever way it blows through.
fn funnel(canvas: &mut Canvas<'_>, zone: &WindZone, camera: &Camera) {
    let Some(along) = zone.along.filter(|_| zone.gain > Percent::WHOLE) else { return };
    let (area, way) = (zone.area, along.downwind());
    let reach = camera.size(28);
    let (x, y) = (i32::from(way.x) * reach / 100, i32::from(way.y) * reach / 100);
    for step in [-34, -28, -22, 22, 28, 34] {
        let part = |from: i16, size: i16, way: i16| {
            i32::from(from) + i32::from(size) * (5_000 + step * i32::from(way)) / 10_000
        };
        let at = camera.at(part(area.x, area.width, way.x), part(area.y, area.depth, way.y), 0);
        let tip = at + Point::new(x, y) * step.signum();
        for side in [-1, 1] {
            canvas.line(tip, at + Point::new(y, -x) * side, SKY[6]);
        }
    }
}

//! The garden's score as a bar, against what it has to reach.

use callout_core::Percent;
use callout_core::rig::{Garden, Range, View};

use crate::engine::gfx::{Canvas, Paint, Rect};
use crate::engine::palette::{GOLD, INK, LEAF, RED, SLATE, WHITE};

/// The score that is worth a notch: what wins the night where each point pays, and otherwise what
/// earns the bonus. A garden that is beyond saving has none.
pub(super) fn goal(view: View<'_>) -> Option<Percent> {
    let gear = view.gear();
    let goal = if gear.paid_from().is_some() { gear.lost_below() } else { gear.saved_from() };
    (!view.terms().beyond_saving).then_some(goal)
}

/// Solid up to the least `score`, and hatched up to the most.
pub(super) fn bar(canvas: &mut Canvas<'_>, rect: Rect, score: Range<Percent>, view: View<'_>) {
    if !canvas.touches(rect) {
        return;
    }
    let color = match Garden::of(score.low, view.gear()) {
        _ if view.terms().beyond_saving => SLATE[5],
        Garden::Saved => LEAF[4],
        Garden::Partly => GOLD[3],
        Garden::Lost => RED[3],
    };
    let track = rect.inset(1, 1);
    let (least, most) = (score.low.of(track.w), score.high.of(track.w));
    canvas.fill(rect, INK);
    canvas.fill(track, SLATE[3]);
    canvas.fill(Rect { w: least, ..track }, color);
    let doubt = Rect { x: track.x + least, w: most - least, ..track };
    canvas.fill(doubt, Paint::Mix(color.lighter(), SLATE[3], 8));
    if let Some(goal) = goal(view) {
        canvas.fill(Rect { x: track.x + goal.of(track.w), w: 1, ..rect }, WHITE);
    }
}

//! The night's figures: each corner's peak and, where there is room, the garden and the damage.

use callout_core::Cents;
use callout_core::limits::CORNERS;
use callout_core::rig::{Debrief, Par, Range, Stage, View};

use super::story::{chores, verdict};
use crate::art::rig::MARK_SPROUT;
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::layout::Layout;
use crate::engine::palette::{INK, LEAF, RED, STONE};
use crate::engine::text::Font;
use crate::engine::words::{Say, Word};
use crate::rig::gauge::{Reading, Risk};
use crate::rig::measures::name_of;
use crate::rig::medals::{MEDALS_WIDTH, draw_medals};
use crate::rig::places::Places;
use crate::rig::rigging::{backing, numbered};
use crate::rig::yard::center;
use crate::words::rig as say;

/// Rows from this tall up put the bar under the name, and not beside it.
const TWO_LINES: i32 = 22;

pub(super) fn button(layout: Layout) -> Rect {
    Places::of(layout, Stage::Debrief).side.inset(10, 11).cut_bottom(22)
}

/// The wide layout's clipboard.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    view: View<'_>,
    debrief: &Debrief<'_>,
    par: Option<Par>,
    layout: Layout,
) {
    let mut rest = backing(canvas, Places::of(layout, Stage::Debrief).side, layout);
    let ink = if debrief.outcome.won { LEAF[2] } else { RED[2] };
    let stamp = rest.cut_top(32).inset(0, 2);
    canvas.rounded_outline(stamp, ink);
    canvas.outline(stamp.inset(2, 2), ink);
    canvas.label(stamp.inset(4, 0), Font::Display.ink(ink).centered(), verdict(view, debrief));
    heading(canvas, rest.cut_top(17), say::GARDEN, &debrief.score);
    garden(canvas, rest.cut_top(14), view, debrief);
    heading(canvas, rest.cut_top(17), say::CORNERS, &say::PEAK_LIMIT_KN);
    peaks(canvas, rest.cut_top(TWO_LINES * CORNERS as i32).moved(0, 2), view, debrief);
    let (title, tally) = chores(view);
    heading(canvas, rest.cut_top(17), title, &tally);
    if let Some(par) = par {
        let mut line = rest.cut_top(21);
        draw_medals(canvas, line.cut_bottom(19).cut_right(MEDALS_WIDTH), par.medals);
        canvas.label(
            Rect { y: line.y + 5, h: 13, w: line.w - MEDALS_WIDTH, ..line },
            Font::Bold.ink(INK),
            say::MEDALS,
        );
    }
    let bill = view.yard().bill(debrief.outcome.broken);
    heading(
        canvas,
        rest.cut_top(17),
        say::DAMAGE,
        &bill.clone().map(|(_, price)| price).sum::<Cents>(),
    );
    rest.cut_top(2);
    if debrief.outcome.broken.is_empty() {
        canvas.label(rest.cut_top(11), Font::Body.ink(STONE[1]), say::NOTHING_BROKEN);
    }
    // The total above and the invoice have whatever there is no room for.
    let room = (button(layout).y - 2 - rest.y) / 11;
    for (name, price) in bill.take(room as usize) {
        let line = rest.cut_top(11);
        canvas.label_pair(line, (Font::Body.ink(RED[2]), &name), (Font::Body.ink(RED[2]), &price));
    }
}

/// The garden's score, against what it had to reach.
pub(super) fn garden(
    canvas: &mut Canvas<'_>,
    mut line: Rect,
    view: View<'_>,
    debrief: &Debrief<'_>,
) {
    center(canvas, &MARK_SPROUT, line.cut_left(13).center() - Point::new(2, 0));
    let score = Range { low: debrief.score, high: debrief.score };
    crate::rig::garden::bar(canvas, line.inset(0, 3), score, view);
}

fn heading(canvas: &mut Canvas<'_>, mut line: Rect, title: Word, note: &dyn Say) {
    let line = line.cut_bottom(13);
    canvas.label_pair(line, (Font::Bold.ink(INK), &title), (Font::Body.ink(STONE[0]), note));
    canvas.span(line.x..line.right(), line.bottom() - 1, STONE[2]);
}

/// A row for each corner: the most that it carried, against what it turned out to be good for.
pub(super) fn peaks(canvas: &mut Canvas<'_>, rect: Rect, view: View<'_>, debrief: &Debrief<'_>) {
    for corner in view.corners() {
        let at = usize::from(corner.index);
        let reading = Reading::exact(debrief.peaks[at], debrief.limits[at]);
        let risk = match reading.risk() {
            _ if debrief.failures.iter().any(|failure| failure.corner == corner.index) => {
                Risk::Over
            }
            Risk::Safe => Risk::Safe,
            Risk::Close | Risk::Over => Risk::Close,
        };
        let mut row = rect.row(corner.index.into(), CORNERS as i32, 0);
        let mut bar = if row.h < TWO_LINES {
            row.cut_right(row.w / 3)
        } else {
            row.cut_bottom(row.h - 12).moved(0, -1)
        };
        numbered(canvas, row.cut_left(14).center() - Point::new(2, 0), at);
        canvas.label_pair(
            row,
            (Font::Body.ink(INK), &name_of(corner.anchor)),
            (Font::Body.ink(INK), &reading),
        );
        center(canvas, risk.mark(), bar.cut_left(13).center());
        reading.bar(canvas, bar.centered(bar.w, 7), risk);
    }
}

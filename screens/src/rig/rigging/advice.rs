//! The tips of rigging, and the warning before a sail that cannot hold is put up.

use callout_core::profile::Lesson;
use callout_core::rig::{CornerView, Idea, Outlook, Tension, View};

use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::{RED, WHITE};
use crate::engine::text::Font;
use crate::engine::ui;
use crate::rig::gauge::{Reading, Risk};
use crate::rig::lessons::{ANCHORS, FLOG, FLOGGY, OVERLOAD, PONDING, PONDY, TWIST, TYING};
use crate::screen::Frame;
use crate::words::rig as say;

/// The corner whose forecast stands worst against its rating, once the line is legal.
fn worst(view: View<'_>) -> Option<(CornerView<'_>, Reading)> {
    let readings = view.corners().filter_map(|it| Some((it, Reading::forecast(&it, view)?)));
    readings.max_by_key(|&(_, reading)| (reading.risk(), reading.load.high))
}

/// Whether even the least that is forecast for some corner is more than it can hold.
pub(super) fn is_doomed(view: View<'_>) -> bool {
    worst(view).is_some_and(|(_, reading)| reading.risk() == Risk::Over)
}

/// What the player needs to be told about the plan as it stands. A night that teaches an idea says
/// so from the start and keeps the finer points for later; any other explains what has come to
/// matter.
pub(super) fn lesson(view: View<'_>, frame: &Frame<'_>) -> Option<Lesson> {
    let (worst, quote) = (worst(view), view.quote());
    let shaky = worst.as_ref().filter(|(_, reading)| reading.risk() != Risk::Safe);
    // Hardware that is stronger than its ring only tears the ring out.
    let takes_more = shaky.map(|(it, _)| it.anchor.good_for(view.gear()) > Some(it.grade));
    let flogs = shaky.is_some() && view.forecast().outlook != Outlook::Calm && quote.flog >= FLOGGY;
    let is_due = |idea, matters| view.teaches().map_or(matters, |taught| taught == idea);
    let due = [
        (TYING, true),
        (PONDING, is_due(Idea::Ponding, worst.is_some() && quote.ponding >= PONDY)),
        (TWIST, is_due(Idea::Twist, flogs)),
        (FLOG, is_due(Idea::Flog, flogs && view.plan().tension != Tension::Tight)),
        (ANCHORS, is_due(Idea::Anchors, false) || takes_more == Some(false)),
        (OVERLOAD, takes_more == Some(true)),
    ];
    due.into_iter().find(|&(lesson, is_due)| is_due && frame.needs(lesson)).map(|due| due.0)
}

pub(super) fn draw_tip(
    canvas: &mut Canvas<'_>,
    space: Rect,
    view: View<'_>,
    lesson: Lesson,
    frame: &Frame<'_>,
) {
    if !canvas.touches(space) {
        return;
    }
    let (worst, is_wide) = (worst(view), frame.layout.is_wide());
    let words = match (lesson, &worst) {
        (TWIST, _) => say::TIP_TWIST.into(),
        (FLOG, _) => say::TIP_FLOG.into(),
        (PONDING, _) => say::TIP_PONDING.into(),
        (ANCHORS, _) => say::TIP_ANCHORS.into(),
        (_, None) => say::TIP_TYING.into(),
        (OVERLOAD, Some((corner, it))) if is_wide => {
            say::tip_overload(corner.index + 1, &it.rating)
        }
        (OVERLOAD, Some((corner, it))) => say::tip_overload_small(corner.index + 1, &it.rating),
        (_, Some((_, reading))) if is_wide => say::tip_reading(reading),
        (_, Some((_, reading))) => say::tip_reading_small(reading),
    };
    ui::tip(canvas, space, words);
}

pub(super) fn draw_warning(canvas: &mut Canvas<'_>, note: Rect, view: View<'_>) {
    let Some((corner, reading)) = worst(view) else { return };
    let brace = view.gear().brace();
    let words = match reading.weak_ring {
        Some(_) => say::ring_will_fail(corner.index + 1),
        None => say::sure_to_fail(corner.index + 1, &reading.rating, &brace),
    };
    canvas.cover(note);
    canvas.rounded(note, RED[1]);
    canvas.rounded_outline(note, RED[3]);
    let room = note.inset(8, 1);
    let font = canvas.words().fitting_in(Font::Bold, words, room);
    let place = note.centered(room.w, canvas.words().depth(font, words, room.w)).moved(0, 1);
    canvas.paragraph(place, font.ink(WHITE).centered(), words);
}

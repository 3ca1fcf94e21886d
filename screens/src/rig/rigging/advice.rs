//! The tips of rigging, and the warning before a sail that cannot hold is put up.

use callout_core::rig::{CornerView, Outlook, View};

use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::{RED, WHITE};
use crate::engine::text::Font;
use crate::engine::ui;
use crate::rig::gauge::{Reading, Risk};
use crate::rig::lessons::{FLOGGY, OVERLOAD, TWIST, TYING};
use crate::screen::Frame;
use crate::words::rig as say;
use callout_core::profile::Lesson;

/// The corner whose forecast stands worst against its rating, once the line is legal.
fn worst(view: View<'_>) -> Option<(CornerView<'_>, Reading)> {
    let readings = view.corners().filter_map(|corner| Some((corner, Reading::forecast(&corner)?)));
    readings.max_by_key(|&(_, reading)| (reading.risk(), reading.load.high))
}

/// Whether even the least that is forecast for some corner is past its rating.
pub(super) fn is_doomed(view: View<'_>) -> bool {
    worst(view).is_some_and(|(_, reading)| reading.risk() == Risk::Over)
}

/// What the player needs to be told about the plan as it stands.
pub(super) fn lesson(view: View<'_>, frame: &Frame<'_>) -> Option<Lesson> {
    let (risk, quote) = (worst(view).map(|(_, reading)| reading.risk()), view.quote());
    let is_windy = view.forecast().outlook != Outlook::Calm;
    let due = [
        (TYING, true),
        (TWIST, risk.is_some() && is_windy && quote.flog >= FLOGGY),
        (OVERLOAD, risk.is_some_and(|risk| risk != Risk::Safe)),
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
    let Some((corner, reading)) = worst(view) else {
        return ui::tip(canvas, space, say::TIP_TYING);
    };
    let (number, rating) = (corner.index + 1, &reading.rating);
    let words = match (lesson, frame.layout.is_wide()) {
        (TWIST, _) => say::TIP_TWIST.into(),
        (OVERLOAD, true) => say::tip_overload(number, rating),
        (OVERLOAD, false) => say::tip_overload_small(number, rating),
        (_, true) => say::tip_reading(&reading),
        (_, false) => say::tip_reading_small(&reading),
    };
    ui::tip(canvas, space, words);
}

pub(super) fn draw_warning(canvas: &mut Canvas<'_>, note: Rect, view: View<'_>) {
    let Some((corner, reading)) = worst(view) else { return };
    let words = say::sure_to_fail(corner.index + 1, &reading.rating);
    canvas.cover(note);
    canvas.rounded(note, RED[1]);
    canvas.rounded_outline(note, RED[3]);
    let room = note.inset(8, 1);
    let font = canvas.words().fitting_in(Font::Bold, words, room);
    let place = note.centered(room.w, canvas.words().depth(font, words, room.w)).moved(0, 1);
    canvas.paragraph(place, font.ink(WHITE).centered(), words);
}

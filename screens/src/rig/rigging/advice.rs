//! The tips of rigging, and the warning before a sail that cannot hold is put up.

use core::fmt;

use callout_core::rig::{CornerView, Outlook, View};

use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::{RED, WHITE};
use crate::engine::text::{Font, format};
use crate::engine::ui;
use crate::profile::Lesson;
use crate::rig::gauge::{Reading, Risk};
use crate::rig::lessons::{FLOGGY, OVERLOAD, TWIST, TYING};
use crate::scene::Frame;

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
    let clipboard = frame.layout.pick("the clipboard", "the Gear page");
    let words = format::<160>(fmt::from_fn(|f| {
        match worst(view) {
        None => f.write_str(
            "Tie to three or four of the rings, so that the sail's outline on the ground takes in the bed.",
        ),
        Some(_) if lesson == TWIST => f.write_str(
            "This sail will flog, so gusts will pull harder. Twist it: four corners, high, low, high, low.",
        ),
        Some((corner, reading)) if lesson == OVERLOAD => write!(
            f,
            "Corner {} may pull more than the {} it holds. Fit stronger hardware on {clipboard}.",
            corner.index + 1,
            reading.rating,
        ),
        Some((_, reading)) => write!(
            f,
            "{reading} is the load to expect, then what the hook holds. Put it up from {clipboard}."
        ),
    }
    }));
    ui::tip(canvas, space, &words);
}

pub(super) fn draw_warning(canvas: &mut Canvas<'_>, note: Rect, view: View<'_>) {
    let Some((corner, reading)) = worst(view) else { return };
    let words = format::<128>(format_args!(
        "Corner {} is sure to pull more than the {} it holds. Put it up anyway?",
        corner.index + 1,
        reading.rating,
    ));
    canvas.cover(note);
    canvas.rounded(note, RED[1]);
    canvas.rounded_outline(note, RED[3]);
    let (font, width) = (Font::Bold, note.w - 16);
    let place = note.centered(width, font.depth(&words, width)).moved(0, 1);
    canvas.paragraph(place, font.ink(WHITE).centered(), &words);
}

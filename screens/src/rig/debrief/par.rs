//! The night beside par: a line for each medal.

use callout_core::rig::{Debrief, Medal, Par, View};

use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::{INK, LEAF, STONE};
use crate::engine::text::Font;
use crate::engine::words::{Message, Word};
use crate::rig::medals::draw_medal;
use crate::words::rig as say;

/// A medal's name, what the player did, and what it takes.
fn tell(
    medal: Medal,
    view: View<'_>,
    debrief: &Debrief<'_>,
    par: &Par,
) -> (Word, Message<'static>, Message<'static>) {
    let outcome = &debrief.outcome;
    match medal {
        Medal::Thrift => (say::THRIFT, say::your_rig(outcome.gear), say::thrift_takes(par.cost)),
        Medal::Garden => {
            let takes = par.garden_to_beat.map(|goal| say::garden_takes(par.garden, goal));
            let score = view.garden();
            (say::GREEN_THUMB, say::your_garden(score), takes.unwrap_or(say::NOT_TONIGHT.into()))
        }
        Medal::Clean => {
            let mishaps = usize::from(outcome.corners_lost) + outcome.broken.iter().count();
            (say::CLEAN_SHEET, say::mishaps(mishaps), say::CLEAN_TAKES.into())
        }
    }
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    space: Rect,
    view: View<'_>,
    debrief: &Debrief<'_>,
    par: &Par,
    side_by_side: bool,
) {
    for (nth, medal) in (0..).zip(Medal::ALL) {
        let mut place = if side_by_side { space.column(nth, 3, 6) } else { space.row(nth, 3, 0) };
        draw_medal(canvas, place.cut_left(19).center(), medal, par.medals);
        let (name, did, takes) = tell(medal, view, debrief, par);
        let title = Font::Bold.ink(if par.medals.has(medal) { LEAF[2] } else { STONE[1] });
        let (plain, faint) = (Font::Body.ink(INK), Font::Body.ink(STONE[0]));
        if side_by_side {
            canvas.label(place.row(0, 3, 0), title, name);
            canvas.label(place.row(1, 3, 0), plain, did);
            canvas.label(place.row(2, 3, 0), faint, takes);
        } else {
            canvas.label_pair(place.row(0, 2, 0), (title, &name), (plain, &did));
            canvas.label(place.row(1, 2, 0), faint, takes);
        }
    }
}

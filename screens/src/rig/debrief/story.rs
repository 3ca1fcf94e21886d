//! One page of the debrief, in sentences.

use core::fmt::{self, Display};

use callout_core::rig::{Cause, Debrief, Failure, Garden, Harm, Part, Plan, View};

use super::{Page, report};
use crate::gfx::{Canvas, Rect};
use crate::palette::{INK, LEAF, RED, SKY, STONE};
use crate::rig::rigging::tension_name;
use crate::text::{Font, format};
use crate::ui::{self, Sheet};

const PAGE_BYTES: usize = 400;

/// The night in two or three words.
pub(super) fn verdict(view: View<'_>, debrief: &Debrief<'_>) -> &'static str {
    match (view.terms().beyond_saving, debrief.outcome.won, debrief.outcome.garden) {
        (true, true, _) => "It held",
        (true, false, _) => "It let go",
        (false, _, Garden::Saved) => "Garden saved",
        (false, _, Garden::Partly) => "Partly saved",
        (false, _, Garden::Lost) => "Garden lost",
    }
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    strip: Rect,
    view: View<'_>,
    debrief: &Debrief<'_>,
    page: Page,
    (number, count): (usize, usize),
) {
    if !canvas.touches(strip) {
        return;
    }
    canvas.fill(strip, INK);
    ui::paper(canvas, strip.inset(1, 1), Sheet::CARD);
    let mut space = strip.inset(6, 3);
    let heading = space.cut_top(13);
    canvas.span(space.x..space.right(), space.y, RED[4]);
    space.cut_top(3);
    canvas.label(heading, Font::Body.ink(STONE[1]).right(), format_args!("{number}/{count}"));
    let mut say = |ink, title: &dyn Display, words: &dyn Display| {
        canvas.label(heading, Font::Bold.ink(ink), title);
        canvas.paragraph(space, Font::Body.ink(INK), &format::<PAGE_BYTES>(words));
    };
    match (page, debrief.witness) {
        (Page::Failure(nth), _) => {
            let failure = &debrief.failures[usize::from(nth)];
            let name = view.yard().anchor(failure.anchor).map_or("", |anchor| anchor.name);
            let earlier = &debrief.failures[..nth.into()];
            let on_spare = earlier.iter().any(|earlier| earlier.corner == failure.corner);
            let words = fmt::from_fn(|f| tell_failure(f, view, failure, on_spare));
            say(RED[2], &format_args!("{name} let go at {} s", failure.at.whole_seconds()), &words);
        }
        (Page::Witness, Some(plan)) => {
            say(SKY[3], &"This would have held", &fmt::from_fn(|f| tell_plan(f, view, plan)))
        }
        (Page::Peaks, _) => {
            say(INK, &"Peak load / limit, kN", &"");
            report::peaks(canvas, space, view, debrief);
        }
        _ => {
            let ink = if debrief.outcome.won { LEAF[2] } else { RED[2] };
            say(ink, &verdict(view, debrief), &fmt::from_fn(|f| tell_night(f, view, debrief)));
        }
    }
}

fn tell_night(f: &mut fmt::Formatter<'_>, view: View<'_>, debrief: &Debrief<'_>) -> fmt::Result {
    match debrief.outcome.corners_lost {
        0 => f.write_str("Every corner held. ")?,
        1 => f.write_str("One corner let go. ")?,
        lost => write!(f, "{lost} corners let go. ")?,
    }
    if view.terms().beyond_saving {
        f.write_str("The garden was never going to make it.")?;
    } else {
        write!(
            f,
            "The garden came through at {}, and needed {} for the full bonus.",
            debrief.score,
            view.gear().saved_from()
        )?;
        f.write_str(match debrief.harm.filter(|_| debrief.outcome.garden != Garden::Saved) {
            Some(Harm::Uncovered) => " The weather got in past the edge of the sail.",
            Some(Harm::Leaked) => " The weather came straight through the cloth.",
            Some(Harm::SailDown) => " The damage was done while the sail was down.",
            None => "",
        })?;
    }
    match debrief.outcome.tips {
        callout_core::Cents::ZERO => Ok(()),
        tips => write!(f, " Chores earned {tips}."),
    }
}

fn tell_failure(
    f: &mut fmt::Formatter<'_>,
    view: View<'_>,
    failure: &Failure,
    on_spare: bool,
) -> fmt::Result {
    let (gear, Failure { load, limit, .. }) = (view.gear(), failure);
    let fitted = view
        .corner(failure.corner)
        .filter(|_| !on_spare)
        .map_or(&gear.spare, |corner| gear.hardware(corner.grade));
    match failure.part {
        Part::Hardware => write!(f, "{} rated {limit}, load {load}. ", fitted.name)?,
        Part::Anchor => {
            write!(f, "The anchor itself was good for {limit}, and the load was {load}. ")?
        }
    }
    f.write_str(match failure.cause {
        Cause::Wind => "The wind alone was too much.",
        Cause::Flogging => "It would have held if the sail hadn't flogged.",
        Cause::Pond => "It would have held without the water on the sail.",
        Cause::Cascade => "It was carrying a corner that had already gone.",
    })?;
    for (nth, (name, price)) in view.yard().bill(failure.broke).enumerate() {
        write!(f, "{} {name} {price}", if nth == 0 { " Broke:" } else { "," })?;
    }
    f.write_str(if failure.broke.is_empty() { "" } else { "." })
}

fn tell_plan(f: &mut fmt::Formatter<'_>, view: View<'_>, plan: &Plan) -> fmt::Result {
    let (yard, gear) = (view.yard(), view.gear());
    let cost = view.price(plan.cost(yard, gear));
    write!(f, "{} · {} · {cost}", gear.fabric(plan.fabric).name, tension_name(plan.tension))?;
    for (number, corner) in (1..).zip(&plan.corners) {
        let name = yard.anchor(corner.anchor).map_or("", |anchor| anchor.name);
        write!(
            f,
            "{}{number} {name}: {}",
            if number == 1 { "\n" } else { " · " },
            gear.hardware(corner.grade).name
        )?;
    }
    Ok(())
}

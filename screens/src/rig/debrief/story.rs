//! One page of the debrief, in sentences.

use core::fmt::{self, Display};

use callout_core::Ticks;
use callout_core::limits::CORNERS;
use callout_core::rig::{
    Cause, ChoreState, Debrief, Failure, Garden, Harm, Part, Plan, Stage, View,
};

use super::{Page, report};
use crate::engine::gfx::{Canvas, Paint, Point, Rect};
use crate::engine::layout::Layout;
use crate::engine::palette::{INK, LEAF, PAPER, RED, SKY, STONE};
use crate::engine::text::{Font, format};
use crate::engine::ui::{self, Sheet};
use crate::rig::gauge::Risk;
use crate::rig::places::Places;
use crate::rig::rigging::{numbered, tension_name};
use crate::rig::yard::center;

const PAGE_BYTES: usize = 320;
/// The height of the gauge at the foot of a page.
const FOOTER: i32 = 14;
/// More broken things than this are only counted. The invoice lists them all.
const NAMED_ITEMS: usize = 2;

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
    layout: Layout,
    view: View<'_>,
    debrief: &Debrief<'_>,
    page: Page,
    (number, count): (usize, usize),
) {
    let (strip, side_by_side) = (Places::of(layout, Stage::Debrief).strip, layout.is_wide());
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
        let words = format::<PAGE_BYTES>(words);
        canvas.label(heading, Font::Bold.ink(ink), title);
        canvas.paragraph(space, Font::Body.ink(INK), &words);
        space.cut_top(Font::Body.depth(&words, space.w));
    };
    match (page, debrief.witness) {
        (Page::Failure(nth), _) => {
            let failure = &debrief.failures[usize::from(nth)];
            let name = view.yard().anchor(failure.anchor).map_or("", |anchor| anchor.name);
            let earlier = &debrief.failures[..nth.into()];
            let on_spare = earlier.iter().any(|earlier| earlier.corner == failure.corner);
            let words = fmt::from_fn(|f| tell_failure(f, view, failure, on_spare));
            say(RED[2], &format_args!("{name} let go at {} s", failure.at.whole_seconds()), &words);
            if space.h >= FOOTER {
                timeline(canvas, space.cut_bottom(FOOTER), view, debrief, Some(nth));
            }
        }
        (Page::Witness, Some(plan)) => {
            let (gear, tension) = (view.gear(), tension_name(plan.tension));
            let (fabric, cost) =
                (gear.fabric(plan.fabric).name, view.price(plan.cost(view.yard(), gear)));
            say(SKY[3], &"This would have held", &format_args!("{fabric} · {tension} · {cost}"));
            list_corners(canvas, space, view, plan, if side_by_side { 2 } else { 1 });
        }
        (Page::Garden, _) => {
            say(RED[2], &"What hurt the garden", &cure(debrief));
            list_harms(canvas, space, debrief, side_by_side);
        }
        (Page::Peaks, _) => {
            say(INK, &"Peak load / limit, kN", &"");
            report::peaks(canvas, space, view, debrief);
        }
        _ => {
            let ink = if debrief.outcome.won { LEAF[2] } else { RED[2] };
            let words = fmt::from_fn(|f| {
                tell_night(f, view, debrief)?;
                if side_by_side { Ok(()) } else { write!(f, " Chores: {}.", chores(view)) }
            });
            say(ink, &verdict(view, debrief), &words);
            match (space.h >= FOOTER, side_by_side) {
                (true, true) => timeline(canvas, space.cut_bottom(FOOTER), view, debrief, None),
                (true, false) => report::garden(canvas, space.cut_bottom(FOOTER), view, debrief),
                (false, _) => {}
            }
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
        let gear = view.gear();
        write!(f, "The garden came through at {}", debrief.score)?;
        match debrief.outcome.garden {
            Garden::Saved => f.write_str(", which earns the full bonus."),
            Garden::Partly => write!(f, ", short of {} for the full bonus.", gear.saved_from()),
            Garden::Lost => write!(f, ", and under {} is a loss.", gear.lost_below()),
        }?;
        let worst = worst_harm(debrief).filter(|_| debrief.outcome.garden != Garden::Saved);
        if let Some(harm) = worst {
            write!(f, " The worst got in {}.", way_in(harm))?;
        }
    }
    Ok(())
}

/// How many of the chores were done, and what they earned.
pub(super) fn chores(view: View<'_>) -> impl Display {
    let count = |state| view.chores().filter(|chore| chore.state == state).count();
    let (done, missed, tips) =
        (count(ChoreState::Done), count(ChoreState::Missed), view.tips().total);
    fmt::from_fn(move |f| match (done, missed) {
        (0, 0) => f.write_str("none came up"),
        (0, _) => write!(f, "0 of {missed}"),
        _ => write!(f, "{done} of {}, for {tips}", done + missed),
    })
}

fn worst_harm(debrief: &Debrief<'_>) -> Option<Harm> {
    debrief.harms().iter().max_by_key(|(_, lost)| lost).map(|&(harm, _)| harm)
}

/// How `harm` came.
const fn way_in(harm: Harm) -> &'static str {
    match harm {
        Harm::Leaked => "through the fabric",
        Harm::SailDown => "with a corner down",
        _ => "past the sail's edge",
    }
}

/// What would keep the worst harm off next time.
fn cure(debrief: &Debrief<'_>) -> &'static str {
    match (worst_harm(debrief), debrief.failures.first().map(|failure| failure.part)) {
        (Some(Harm::Leaked), _) => "Membrane stops what shade cloth only strains.",
        (Some(Harm::SailDown), Some(Part::Anchor)) => {
            "No hardware makes up for a weak anchor. Read what each is good for before you tie to it."
        }
        (Some(Harm::SailDown), _) => {
            "Keep the sail up: fit stronger hardware, carry a spare, or hold a corner in the gusts."
        }
        _ => "Cover more of the bed, and hang the sail low on the side that the wind comes from.",
    }
}

/// A bar for each way that the weather got in, as long as what the garden lost by it.
fn list_harms(canvas: &mut Canvas<'_>, space: Rect, debrief: &Debrief<'_>, side_by_side: bool) {
    for (nth, &(harm, lost)) in (0..).zip(debrief.harms()) {
        let words = format_args!("{lost} {}", way_in(harm));
        let mut place = if side_by_side { space.column(nth, 3, 12) } else { space.row(nth, 3, 0) };
        let bar = if side_by_side { place.cut_bottom(8) } else { place.cut_right(place.w * 2 / 5) };
        canvas.label(place, Font::Body.ink(RED[1]), words);
        ui::meter(canvas, bar.centered(bar.w, 7), lost.0.into(), 100, RED[3]);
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
            write!(f, "The anchor itself was good for {limit}, and the load was {load}. ")?;
        }
    }
    f.write_str(match failure.cause {
        Cause::Flogging => "It would have held if the sail hadn't flogged.",
        Cause::Pond => "It would have held without the water on the sail.",
        Cause::Cascade => "It was carrying a corner that had already gone.",
        _ => "The wind alone was too much.",
    })?;
    for (nth, (name, price)) in view.yard().bill(failure.broke).take(NAMED_ITEMS).enumerate() {
        write!(f, "{} {name} {price}", if nth == 0 { " Broke:" } else { "," })?;
    }
    match failure.broke.iter().count() {
        0 => Ok(()),
        1..=NAMED_ITEMS => f.write_str("."),
        count => write!(f, " and {} more.", count - NAMED_ITEMS),
    }
}

/// The storm from start to end, with a peg where each corner let go and a cross at the `shown` one.
fn timeline(
    canvas: &mut Canvas<'_>,
    mut line: Rect,
    view: View<'_>,
    debrief: &Debrief<'_>,
    shown: Option<u8>,
) {
    let (length, style) = (view.forecast().length, Font::Body.ink(STONE[0]));
    canvas.label(line.cut_left(20), style, "0 s");
    canvas.label(line.cut_right(32), style.right(), format_args!("{} s", length.whole_seconds()));
    let at = |time: Ticks| {
        Point::new(
            line.x + line.w * i32::from(time.0) / i32::from(length.0).max(1),
            line.center().y,
        )
    };
    let intact = debrief.failures.first().map_or(length, |failure| failure.at);
    canvas.fill(line.centered(line.w, 3), Paint::Mix(RED[3], PAPER[2], 8));
    canvas.fill(line.centered(line.w, 3).cut_left(at(intact).x - line.x), LEAF[3]);
    for failure in debrief.failures {
        canvas.fill(Rect::new(at(failure.at).x, line.y + 2, 1, line.h - 5), RED[1]);
    }
    if let Some(failure) = shown.and_then(|nth| debrief.failures.get(usize::from(nth))) {
        center(canvas, Risk::Over.mark(), at(failure.at));
    }
}

fn list_corners(canvas: &mut Canvas<'_>, space: Rect, view: View<'_>, plan: &Plan, columns: i32) {
    for (nth, corner) in (0..).zip(&plan.corners) {
        let mut line = space.column(nth % columns, columns, 24).row(
            nth / columns,
            CORNERS as i32 / columns,
            0,
        );
        let name = view.yard().anchor(corner.anchor).map_or("", |anchor| anchor.name);
        numbered(canvas, line.cut_left(13).center() - Point::new(2, 0), nth as usize);
        canvas.label(line, Font::Body.ink(INK), name);
        canvas.label(
            line,
            Font::Body.ink(STONE[0]).right(),
            view.gear().hardware(corner.grade).name,
        );
    }
}

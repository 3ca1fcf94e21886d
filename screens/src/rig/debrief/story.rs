//! One page of the debrief, in sentences.

use core::fmt;

use callout_core::limits::CORNERS;
use callout_core::rig::{
    Cause, ChoreState, Debrief, Failure, Garden, Harm, Part, Plan, Stage, Stake, View,
};
use callout_core::{Percent, Ticks};

use super::{Page, par, report};
use crate::engine::gfx::{Canvas, Paint, Point, Rect};
use crate::engine::layout::Layout;
use crate::engine::palette::{INK, LEAF, PAPER, RED, SKY, STONE};
use crate::engine::text::Font;
use crate::engine::ui::{self, Sheet};
use crate::engine::words::{List, Message, Out, Say, Word, from_fn};
use crate::rig::gauge::Risk;
use crate::rig::measures::{name_of, tension_name};
use crate::rig::places::Places;
use crate::rig::rigging::numbered;
use crate::rig::yard::center;
use crate::words::rig as say;

/// The height of the gauge at the foot of a page.
const FOOTER: i32 = 14;
/// More broken things than this are only counted. The invoice lists them all.
const NAMED_ITEMS: usize = 2;

/// The night in two or three words.
pub(super) fn verdict(view: View<'_>, debrief: &Debrief<'_>) -> Word {
    match (view.terms().beyond_saving, debrief.outcome.won, debrief.outcome.garden) {
        (true, true, _) => say::IT_HELD,
        (true, false, _) => say::IT_LET_GO,
        (false, _, Garden::Saved) => say::GARDEN_SAVED,
        (false, _, Garden::Partly) => say::PARTLY_SAVED,
        (false, _, Garden::Lost) => say::GARDEN_LOST,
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
    let folio = say::page(number, count);
    let mut say = |ink, title: &dyn Say, words: &dyn Say| {
        canvas.label_pair(
            heading,
            (Font::Bold.ink(ink), title),
            (Font::Body.ink(STONE[1]), &folio),
        );
        let font = canvas.words().fitting_in(Font::Body, words, space);
        canvas.paragraph(space, font.ink(INK), words);
        space.cut_top(canvas.words().depth(font, words, space.w));
    };
    match (page, view.par_line()) {
        (Page::Par(par), _) => {
            say(SKY[3], &say::AGAINST_PAR, &"");
            par::draw(canvas, space, view, debrief, &par, side_by_side);
        }
        (Page::Failure(nth), _) => {
            let failure = &debrief.failures[usize::from(nth)];
            let name = name_of(view.yard().anchor(failure.anchor));
            let earlier = &debrief.failures[..nth.into()];
            let on_spare = earlier.iter().any(|earlier| earlier.corner == failure.corner);
            let words = from_fn(|out| tell_failure(out, view, failure, on_spare));
            say(RED[2], &say::let_go_at(name, failure.at.whole_seconds()), &words);
            if space.h >= FOOTER {
                timeline(canvas, space.cut_bottom(FOOTER), view, debrief, Some(nth));
            }
        }
        (Page::Witness, Some(plan)) => {
            let (gear, tension) = (view.gear(), tension_name(plan.tension));
            let (fabric, cost) =
                (gear.fabric(plan.fabric).name, view.price(plan.cost(view.yard(), gear)));
            let title = if debrief.outcome.won { say::PARS_RIG } else { say::THIS_WOULD_HAVE_HELD };
            say(SKY[3], &title, &say::proved_rig(fabric, tension, cost));
            list_corners(canvas, space, view, plan, if side_by_side { 2 } else { 1 });
        }
        (Page::Garden, _) => {
            say(RED[2], &say::WHAT_HURT_THE_GARDEN, &cure(debrief));
            list_harms(canvas, space, debrief, side_by_side);
        }
        (Page::Peaks, _) => {
            say(INK, &say::PEAK_LOAD_LIMIT_KN, &"");
            report::peaks(canvas, space, view, debrief);
        }
        _ => {
            let ink = if debrief.outcome.won { LEAF[2] } else { RED[2] };
            let words = from_fn(|out| {
                tell_night(out, view, debrief)?;
                let (title, tally) = chores(view);
                if side_by_side { Ok(()) } else { out.then(say::tally(title, &tally)) }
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

fn tell_night(out: &mut Out<'_>, view: View<'_>, debrief: &Debrief<'_>) -> fmt::Result {
    match debrief.outcome.corners_lost {
        0 => out.say(say::EVERY_CORNER_HELD),
        lost => out.say(say::corners_let_go(lost)),
    }?;
    if view.terms().beyond_saving {
        return out.then(say::BEYOND_SAVING);
    }
    let (gear, score) = (view.gear(), debrief.score);
    out.then(match (debrief.outcome.garden, view.garden_pay(score)) {
        (Garden::Lost, _) => say::came_through_lost(score, gear.lost_below()),
        (_, Some(pay)) => say::came_through_paid(score, pay),
        (Garden::Saved, None) => say::came_through_saved(score),
        (Garden::Partly, None) => say::came_through_partly(score, gear.saved_from()),
    })?;
    let worst = worst_harm(debrief).filter(|_| debrief.outcome.garden != Garden::Saved);
    worst.map_or(Ok(()), |harm| out.then(way_in(harm, Percent::ZERO).0))
}

/// How many thrown things were tied down; or, if none came, how the odd jobs went.
pub(super) fn chores(view: View<'_>) -> (Word, Message<'static>) {
    let tally = |is_thrown: bool| {
        let chores = view.chores().filter(move |chore| (chore.stake != Stake::Tip) == is_thrown);
        [ChoreState::Done, ChoreState::Missed]
            .map(|state| chores.clone().filter(|it| it.state == state).count())
    };
    match (tally(true), tally(false)) {
        ([0, 0], [0, 0]) => (say::CHORES, say::NO_CHORES.into()),
        ([0, 0], [0, missed]) => (say::CHORES, say::some_of(0, missed)),
        ([0, 0], [done, missed]) => {
            (say::CHORES, say::chores_done(done, done + missed, view.tips().total))
        }
        ([done, missed], _) => (say::THINGS_TIED_DOWN, say::some_of(done, done + missed)),
    }
}

fn worst_harm(debrief: &Debrief<'_>) -> Option<Harm> {
    debrief.harms().iter().max_by_key(|(_, lost)| lost).map(|&(harm, _)| harm)
}

/// How `harm` came: as the worst of the night, and with the share that was `lost` to it.
fn way_in(harm: Harm, lost: Percent) -> (Word, Message<'static>) {
    if harm == Harm::Leaked {
        (say::WORST_LEAKED, say::lost_leaked(lost))
    } else if harm == Harm::SailDown {
        (say::WORST_SAIL_DOWN, say::lost_sail_down(lost))
    } else if harm == Harm::Struck {
        (say::WORST_STRUCK, say::lost_struck(lost))
    } else {
        (say::WORST_UNCOVERED, say::lost_uncovered(lost))
    }
}

/// What would keep the worst harm off next time.
fn cure(debrief: &Debrief<'_>) -> Word {
    match (worst_harm(debrief), debrief.failures.first().map(|failure| failure.part)) {
        (Some(Harm::Struck), _) => say::CURE_STRUCK,
        (Some(Harm::Leaked), _) => say::CURE_LEAKED,
        (Some(Harm::SailDown), Some(Part::Anchor)) => say::CURE_ANCHOR,
        (Some(Harm::SailDown), _) => say::CURE_HARDWARE,
        _ => say::CURE_UNCOVERED,
    }
}

/// A bar for each way that the weather got in, as long as what the garden lost by it.
fn list_harms(canvas: &mut Canvas<'_>, space: Rect, debrief: &Debrief<'_>, side_by_side: bool) {
    let count = debrief.harms().len().max(3) as i32;
    for (nth, &(harm, lost)) in (0..).zip(debrief.harms()) {
        let words = way_in(harm, lost).1;
        let mut place =
            if side_by_side { space.column(nth, count, 8) } else { space.row(nth, count, 0) };
        let bar = if side_by_side { place.cut_bottom(8) } else { place.cut_right(place.w * 2 / 5) };
        canvas.label(place, Font::Body.ink(RED[1]), words);
        ui::meter(canvas, bar.centered(bar.w, 7), lost.0.into(), 100, RED[3]);
    }
}

fn tell_failure(
    out: &mut Out<'_>,
    view: View<'_>,
    failure: &Failure,
    on_spare: bool,
) -> fmt::Result {
    let (gear, Failure { load, limit, .. }) = (view.gear(), failure);
    let fitted = view
        .corner(failure.corner)
        .filter(|_| !on_spare)
        .map_or(&gear.spare, |corner| gear.hardware(corner.grade));
    out.say(match failure.part {
        Part::Hardware => say::hardware_failed(fitted.name, limit, load),
        Part::Anchor => say::anchor_failed(limit, load),
    })?;
    out.then(match failure.cause {
        Cause::Flogging => Some(say::CAUSE_FLOGGING),
        Cause::Pond => Some(say::CAUSE_POND),
        Cause::Cascade => Some(say::CAUSE_CASCADE),
        Cause::Struck => Some(say::CAUSE_STRUCK),
        Cause::Wind => Some(say::CAUSE_WIND),
        _ => None,
    })?;
    let named = view.yard().bill(failure.broke).take(NAMED_ITEMS);
    let named = List::plain(named.map(|(name, price)| say::item_for(name, price)));
    match failure.broke.iter().count() {
        0 => Ok(()),
        1..=NAMED_ITEMS => out.then(say::broken(&named)),
        count => out.then(say::broken_and_more(count - NAMED_ITEMS, &named)),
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
    canvas.label(line.cut_left(20), style, say::seconds(0));
    canvas.label(line.cut_right(32), style.right(), say::seconds(length.whole_seconds()));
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
        let name = name_of(view.yard().anchor(corner.anchor));
        numbered(canvas, line.cut_left(13).center() - Point::new(2, 0), nth as usize);
        let hardware = view.gear().hardware(corner.grade).name;
        canvas.label_pair(
            line,
            (Font::Body.ink(INK), &name),
            (Font::Body.ink(STONE[0]), &hardware),
        );
    }
}

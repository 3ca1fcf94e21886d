//! The close: the meters over the night, the verdicts, and each mistake with what gave it away.

use callout_core::door::{Breach, Debrief, Ending, Explained, Ruling, View};

use super::doll::{self, Pose};
use super::pen::Pen;
use super::{card, graph, phone};
use crate::art::door::MANAGER;
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::input::Button;
use crate::engine::layout::Layout;
use crate::engine::motion::{lerp, overshoot, progress};
use crate::engine::palette::{Color, GOLD, INK, LEAF, PAPER, RED, SLATE, WHITE, WOOD};
use crate::engine::text::Font;
use crate::engine::ui::{Controls, Sheet, paper};
use crate::engine::words::{Say, Word};
use crate::words::door as say;
use crate::words::hint;

/// How long the street stays in view under the headline. It also outlasts any mashing of A.
pub(super) const HEADLINE_MS: u32 = 2_400;
const GRAPH_MS: u32 = 1_200;
const ROW: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    To(usize),
    Leave,
}

/// Page 0 is the report, and the rest are mistakes. The wide layout has both in view at once.
pub(super) fn first_page(debrief: Debrief<'_>, layout: Layout) -> usize {
    debrief.mistakes().min(layout.pick(1, 0))
}

pub(super) fn controls(debrief: Debrief<'_>, page: usize, layout: Layout) -> Controls<Turn> {
    let mut controls = Controls::default();
    if page < debrief.mistakes() {
        let (next, verb) = (Turn::To(page + 1), if page == 0 { say::MISTAKES } else { hint::NEXT });
        controls
            .key(Button::A, next, verb)
            .key(Button::Right, next, None)
            .target(layout.stage(), next);
        controls.key(Button::X, Turn::Leave, say::INVOICE);
    } else {
        controls.key(Button::A, Turn::Leave, say::INVOICE).target(layout.stage(), Turn::Leave);
        controls.key(Button::X, Turn::Leave, None);
    }
    if page > first_page(debrief, layout) {
        controls.key(Button::B, Turn::To(page - 1), hint::BACK).key(
            Button::Left,
            Turn::To(page - 1),
            None,
        );
    }
    controls
}

const fn headline(ending: Ending) -> (Word, Word, Color) {
    match ending {
        Ending::Close => (say::LAST_DRINKS, say::YOU_LASTED_UNTIL_CLOSE, LEAF[2]),
        Ending::Flat => (say::DEAD_ROOM, say::VIBE_FELL_TO_NOTHING, RED[1]),
        Ending::Riot => (say::RIOT, say::AGGRO_BOILED_OVER, RED[1]),
        Ending::Shut => (say::SHUT_DOWN, say::THREE_STRIKES, RED[1]),
        _ => (say::SENT_HOME, say::THE_NIGHT_ENDED_EARLY, RED[1]),
    }
}

/// The banner that drops over the street when the night ends.
pub(super) fn draw_headline(canvas: &mut Canvas<'_>, street: Rect, ending: Ending, age_ms: u32) {
    let (title, reason, color) = headline(ending);
    // It stops above the queue's heads, so that a riot can be watched.
    let y = lerp(street.y, street.y + street.h / 8, overshoot(progress(age_ms, 400)));
    let mut banner = Rect { y, h: 44, ..street };
    canvas.cover(banner);
    canvas.fill(banner, GOLD[4]);
    canvas.fill(banner.inset(0, 1), color);
    canvas.label(banner.cut_top(28), Font::Display.ink(WHITE).shadow(INK).centered(), title);
    canvas.text(banner.center().x, banner.y + 1, Font::Bold.ink(PAPER[2]).centered(), reason);
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    view: View<'_>,
    debrief: Debrief<'_>,
    (page, age_ms): (usize, u32),
    layout: Layout,
) {
    let stage = layout.stage();
    let mistake = |canvas: &mut Canvas<'_>, rect| {
        if let Some(explained) = debrief.mistake(page.wrapping_sub(1)) {
            draw_mistake(canvas, rect, view, &explained, (page, debrief.mistakes()));
        }
    };
    match (layout.is_wide(), page) {
        (true, 0) => draw_report(canvas, stage.centered(320, 250), view, debrief, age_ms),
        (true, _) => {
            draw_report(canvas, Rect::new(36, 50, 320, 250), view, debrief, age_ms);
            mistake(canvas, Rect::new(372, 72, 236, 206));
        }
        (false, 0) => draw_report(canvas, stage.inset(3, 3), view, debrief, age_ms),
        (false, _) => mistake(canvas, stage.centered(234, 206)),
    }
}

fn draw_report(
    canvas: &mut Canvas<'_>,
    mut rect: Rect,
    view: View<'_>,
    debrief: Debrief<'_>,
    age_ms: u32,
) {
    paper(canvas, rect, Sheet::BOND);
    let (title, reason, color) = headline(debrief.ending);
    let mut top = rect.cut_top(34);
    canvas.fill(top, color);
    canvas.label(
        top.cut_top(21).moved(0, 2),
        Font::Display.ink(WHITE).shadow(INK).centered(),
        title,
    );
    let venue = view.venue().name;
    canvas.label(top, Font::Body.ink(PAPER[2]).centered(), say::reason_at(reason, venue));
    rect = rect.inset(6, 4);

    let text = phone::Bubble { words: debrief.last_word(), mate: None, is_sign: false };
    let mut said = rect
        .cut_bottom(phone::bubble_height(&canvas.words(), &text, rect.w - 19, Font::Body).max(16));
    canvas.sprite(&MANAGER, said.x, said.y);
    said.cut_left(19);
    phone::bubble(canvas, said, &text, Font::Body);
    rect.cut_bottom(3);

    let (tally, outcome) = (debrief.tally(), debrief.outcome);
    let rows = if tally.mended > 0 { 5 } else { 4 };
    let table = rect.cut_bottom(rows * ROW);
    let cells: [(Word, &dyn Say, bool); 9] = [
        (say::RIGHTLY_LET_IN, &tally.welcomed, false),
        (say::LET_IN_BY_MISTAKE, &tally.slipped_through, tally.slipped_through > 0),
        (say::RIGHTLY_DENIED, &tally.bounced, false),
        (say::DENIED_FOR_NOTHING, &tally.wronged, false),
        (say::CLICKER_SAID, &view.clicker(), outcome.fines.miscount),
        (say::HEADS_LET_IN, &debrief.true_count, false),
        (say::STRIKES, &outcome.fines.strikes, outcome.fines.strikes > 0),
        (say::HYPE_BONUS, &outcome.hype, false),
        (say::WALKED_OUT_IN_TIME, &tally.mended, false),
    ];
    for (nth, (label, figure, bad)) in (0..4 + rows).zip(cells) {
        let (column, row) = if nth < 8 { (nth / 4, nth % 4) } else { (0, 4) };
        let cell = table.column(column, 2, 12).row(row, rows, 0);
        canvas.fill(Rect { y: cell.bottom() - 1, h: 1, ..cell }, PAPER[2]);
        let ink = if bad { RED[2] } else { INK };
        canvas.label_pair(cell, (Font::Body.ink(WOOD[1]), &label), (Font::Bold.ink(ink), figure));
    }
    rect.cut_bottom(2);
    if let Some(moral) = moral(debrief.ending) {
        canvas.label(rect.cut_bottom(ROW + 1), Font::Body.ink(RED[2]).centered(), moral);
    }
    graph::draw(canvas, rect, debrief.graph, progress(age_ms, GRAPH_MS));
}

/// What to do about a lost night next time.
const fn moral(ending: Ending) -> Option<Word> {
    match ending {
        Ending::Flat => Some(say::MORAL_FLAT),
        Ending::Riot => Some(say::MORAL_RIOT),
        Ending::Shut => Some(say::MORAL_SHUT),
        Ending::Close => None,
        _ => None,
    }
}

fn draw_mistake(
    canvas: &mut Canvas<'_>,
    mut rect: Rect,
    view: View<'_>,
    mistake: &Explained<'_>,
    (nth, count): (usize, usize),
) {
    paper(canvas, rect, Sheet::CARD);
    let top = rect.cut_top(18);
    canvas.fill(top, SLATE[2]);
    let (verdict, cost) = match mistake.ruling {
        Ruling::Strike(_) => (say::LET_IN_BY_MISTAKE, say::COST_STRIKE),
        Ruling::Lap(Breach::Code(_)) => (say::LET_IN_BY_MISTAKE, say::COST_RULE),
        Ruling::Lap(_) => (say::LET_IN_BY_MISTAKE, say::COST_LAP),
        Ruling::Welcome | Ruling::MateAdmitted | Ruling::Fair | Ruling::Mended => return,
        Ruling::Petty | Ruling::MateDenied => (say::DENIED_BY_MISTAKE, say::COST_MATE),
        _ => return,
    };
    let folio = say::mistake_number(nth, count);
    canvas.label_pair(
        top.inset(6, 0),
        (Font::Bold.ink(WHITE), &verdict),
        (Font::Body.ink(SLATE[5]), &folio),
    );

    let wall = Rect::new(rect.x + 5, rect.y + 5, 80, doll::HEIGHT + 4);
    canvas.fill(wall, SLATE[5]);
    for y in (wall.y + 10..wall.bottom()).step_by(14) {
        canvas.span(wall.x..wall.right(), y, SLATE[4]);
    }
    let pen = &mut Pen::new(canvas, wall.center().x, wall.bottom() - 2, 1);
    doll::close(pen, 0, 0, &mistake.figure, &Pose::of(&mistake.figure));
    super::footpath::draw_habit(pen, 0, -doll::HEIGHT, &mistake.figure, 0);
    let at = Point::new(rect.right() - card::WIDTH - 6, wall.y + 22);
    let pen = &mut Pen::new(canvas, at.x, at.y, 1);
    card::draw(pen, &mistake.card, view.date());
    if let Ruling::Strike(offence) = mistake.ruling {
        card::ring(pen, offence, RED[3]);
    }

    rect.cut_top(wall.h + 11);
    let mut rest = rect.inset(6, 0);
    let room = Rect { h: rest.h - canvas.words().depth(Font::Body, cost, rest.w) - 4, ..rest };
    let font = canvas.words().fitting_in(Font::Bold, mistake.why, room);
    let depth = canvas.words().depth(font, mistake.why, rest.w) + 4;
    canvas.paragraph(rest.cut_top(depth), font.ink(RED[1]), mistake.why);
    canvas.paragraph(rest, Font::Body.ink(WOOD[1]), cost);
}

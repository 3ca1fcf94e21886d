//! What is said and seen: bubbles over the street.

use callout_core::door::{Attention, Performance, Search, Trial, Verdict, View};

use super::footpath::{MARK_X, QUEUE_FRONT};
use super::plan::Plan;
use super::scene::Remark;
use super::{DoorScene, stamp};
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::palette::{Color, GOLD, INK, LEAF, PAPER, RED, SLATE, WHITE};
use crate::engine::text::Font;

const PADDING: i32 = 4;
/// The most rows that speech can reach.
const DEEPEST: i32 = 76;
const LETTER_GAP: i32 = 3;
const NARROWEST_TEST: i32 = 100;

/// The face of a bubble and the colour of its words.
#[derive(Clone, Copy)]
struct Voice(Color, Color);

const SPOKEN: Voice = Voice(WHITE, INK);
const SHOUTED: Voice = Voice(GOLD[4], RED[0]);
const OBSERVED: Voice = Voice(SLATE[1], PAPER[2]);
const FOUND: Voice = Voice(RED[1], WHITE);

impl DoorScene {
    pub(super) fn draw_speech(&self, canvas: &mut Canvas<'_>, view: View<'_>, plan: &Plan) {
        if !canvas.touches(Rect { h: DEEPEST, ..plan.speech }) {
            return;
        }
        let mut say = |heading, words, voice, speaker| {
            speak(canvas, plan, heading, view.say(words), voice, speaker);
        };
        let Some(up) = view.up() else {
            // Nobody heckles over the stamp.
            let hushed = self.stamp_ms().is_some_and(|age_ms| age_ms < 2 * stamp::WALK_MS);
            match (self.remark.get().filter(|_| !hushed), self.farewell.get()) {
                (Some((&Remark::Heckle(words), _)), _) => {
                    say("", words, SHOUTED, Some(QUEUE_FRONT));
                }
                (_, Some((gone, ..stamp::CLEAR_MS))) if gone.verdict == Verdict::Deny => (),
                (_, Some((gone, age_ms))) if gone.verdict == Verdict::Deny => {
                    say("", gone.reply, SPOKEN, Some(stamp::walker_x(age_ms)));
                }
                (_, Some((gone, _))) => say("", gone.reply, SPOKEN, Some(MARK_X + 24)),
                _ => (),
            }
            return;
        };
        let watched = view.attention() == Attention::Street;
        match (view.attention(), up.search()) {
            (Attention::Patron(spot), _) => say("", up.describe(spot), OBSERVED, None),
            _ if watched && let Some(test) = up.performance() => perform(canvas, plan, test),
            (_, Some(Search::Found(words))) => say("CONTRABAND", words, FOUND, None),
            (_, Some(Search::Clean(words))) if watched => {
                say("NO CONTRABAND", words, OBSERVED, None);
            }
            (_, Some(Search::Patting)) => (),
            _ => say("", up.talk, SPOKEN, Some(MARK_X)),
        }
    }
}

/// Draws an empty bubble with room for `inside` text, and returns where that goes. A `speaker`
/// is where in the street its tail points.
fn balloon(
    canvas: &mut Canvas<'_>,
    plan: &Plan,
    inside: Point,
    face: Color,
    speaker: Option<i32>,
) -> Rect {
    let (zone, width) = (plan.speech, inside.x + 2 * PADDING);
    let toward = plan.lens.point(speaker.unwrap_or(MARK_X), 0).x;
    let x = (toward - width / 2).min(zone.right() - width).max(zone.x);
    let rect = Rect::new(x, zone.y, width, inside.y + 2 * PADDING - 1);
    canvas.cover(rect);
    canvas.rounded(rect, if face == OBSERVED.0 { SLATE[4] } else { INK });
    canvas.rounded(rect.inset(1, 1), face);
    if speaker.is_some() {
        let root = (toward - 14).min(rect.right() - 12).max(rect.x + 4);
        for row in 0..6 {
            let (left, y) = (root + if toward > root { row } else { 0 }, rect.bottom() - 1 + row);
            canvas.span(left..left + 7 - row, y, INK);
            canvas.span(left + 1..left + 6 - row, y, face);
        }
    }
    Rect::new(x + PADDING, rect.y + PADDING, inside.x, inside.y)
}

fn speak(
    canvas: &mut Canvas<'_>,
    plan: &Plan,
    heading: &str,
    words: &str,
    Voice(face, ink): Voice,
    speaker: Option<i32>,
) {
    let font = plan.font;
    let width = font.width(words).max(Font::Bold.width(heading)).min(plan.speech.w - 2 * PADDING);
    let above = if heading.is_empty() { 0 } else { font.pitch() };
    let size = Point::new(width, font.depth(words, width) + above);
    let mut inside = balloon(canvas, plan, size, face, speaker);
    let top = inside.cut_top(above);
    canvas.text(top.x, top.y, Font::Bold.ink(GOLD[4]), heading);
    canvas.paragraph(inside, font.ink(ink), words);
}

/// The bouncer's question, and the answer as far as it has got. The bubble is as wide as the
/// question until the answer outgrows that.
fn perform(canvas: &mut Canvas<'_>, plan: &Plan, test: Performance<'_>) {
    let (font, widest) = (plan.font, plan.speech.w - 2 * PADDING);
    let riddle = test.said().next().filter(|_| test.trial == Trial::Riddle);
    let lines_at = |width| match riddle {
        Some((answer, _)) => font.lines(answer, width).count() as i32,
        None => set_steps(test, width, &mut |_, _, _| ()),
    };
    let snug = Font::Body.width(test.prompt).clamp(NARROWEST_TEST, widest);
    let width = if lines_at(snug) > 1 { widest } else { snug };
    let asked = Font::Body.depth(test.prompt, width) + 3;
    let size = Point::new(width, asked + lines_at(width).max(1) * font.pitch() - 1);
    let speaker = (test.trial != Trial::Line).then_some(MARK_X);
    let mut inside = balloon(canvas, plan, size, WHITE, speaker);
    canvas.paragraph(inside.cut_top(asked), Font::Body.ink(SLATE[3]), test.prompt);
    if let Some((answer, is_wrong)) = riddle {
        canvas.paragraph(inside, font.ink(if is_wrong { RED[2] } else { INK }), answer);
    } else {
        set_steps(test, width, &mut |place, piece, is_slip| {
            let place = place.moved(inside.x, inside.y);
            if is_slip {
                canvas.fill(place.inset(-1, -1), RED[2]);
            }
            canvas.text(place.x, place.y, Font::Bold.ink(if is_slip { WHITE } else { INK }), piece);
        });
    }
    if test.is_flawless() {
        let ribbon = Rect::new(inside.x + 6, inside.bottom() + 1, 66, 13);
        canvas.rounded(ribbon, INK);
        canvas.rounded(ribbon.inset(1, 1), LEAF[2]);
        canvas.label(ribbon, Font::Bold.ink(WHITE).centered(), "FLAWLESS");
    }
}

/// Gives `put` the place of each letter or pace so far, and whether it is a slip. Returns how many
/// lines they take.
fn set_steps(test: Performance<'_>, width: i32, put: &mut dyn FnMut(Rect, &str, bool)) -> i32 {
    let walked = if test.trial == Trial::Line { test.steps_done } else { 0 };
    let paces = (0..walked).map(|step| match test.slipped_at(step) {
        true => ("oop", true),
        false => ("step", false),
    });
    let (mut x, mut line) = (0, 0);
    for (piece, is_slip) in test.said().chain(paces) {
        let length = Font::Bold.width(piece);
        if x + length > width {
            (x, line) = (0, line + 1);
        }
        put(Rect::new(x, line * Font::Bold.pitch(), length, 8), piece, is_slip);
        x += length + LETTER_GAP * if piece.len() > 1 { 2 } else { 1 };
    }
    line + 1
}

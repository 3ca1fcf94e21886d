//! What is said, seen and advised: bubbles over the street, and notices beside the tools.

use callout_core::door::{Attention, Performance, Search, Trial, Verdict, View};

use super::footpath::MARK_X;
use super::plan::Plan;
use super::scene::Remark;
use super::{DoorScene, phone, stamp};
use crate::art::door::DAZZA;
use crate::gfx::{Canvas, Point, Rect};
use crate::motion::{ease_out, lerp, progress};
use crate::palette::{Color, GOLD, INK, LEAF, PAPER, RED, SKY, SLATE, WHITE};
use crate::text::Font;
use crate::ui::{Sheet, paper, tip, tip_height};

const PADDING: i32 = 4;
/// The most rows that speech or a notice can reach.
const DEEPEST: i32 = 62;
const QUEUE_MIDDLE: i32 = 160;
const LETTER_GAP: i32 = 3;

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
                    say("", words, SHOUTED, Some(QUEUE_MIDDLE));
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

    /// Draws the inspector's remark, a new text or else `advice`, whichever is most pressing.
    pub(super) fn draw_notice(
        &self,
        canvas: &mut Canvas<'_>,
        view: View<'_>,
        plan: &Plan,
        advised: bool,
    ) {
        let Rect { y: bottom, w: width, .. } = plan.notice;
        let standing = |height| Rect { y: bottom - height, h: height, ..plan.notice };
        let covered = !plan.is_wide() && view.attention() == Attention::Phone;
        if covered || !canvas.touches(standing(DEEPEST).inset(0, -2)) {
            return;
        }
        if let Some((&Remark::Inspector(words), _)) = self.remark.get() {
            let words = view.say(words);
            let mut form = standing(Font::Body.depth(words, width - 2 * PADDING) + 17);
            paper(canvas, form, Sheet::CARBON);
            let heading = form.cut_top(13).inset(PADDING, 0).moved(0, 1);
            canvas.label(heading, Font::Bold.ink(SKY[2]), "INSPECTOR");
            canvas.paragraph(form.inset(PADDING, 0).moved(0, 1), Font::Body.ink(INK), words);
        } else if let Some(age_ms) = self.buzz.age_ms().filter(|_| !plan.is_wide())
            && let Some(text) = view.text(0)
        {
            let height = phone::bubble_height(&text, width - 19, Font::Body).max(16) + 2;
            let mut plate = standing(height).moved(0, lerp(3, 0, ease_out(progress(age_ms, 150))));
            canvas.cover(plate);
            canvas.rounded(plate, INK);
            let face = plate.cut_left(18);
            canvas.sprite(&DAZZA, face.x + 1, face.y + 1);
            phone::bubble(canvas, Rect { w: width - 19, ..plate.inset(0, 1) }, &text, Font::Body);
        } else if let Some(advice) = advised.then(|| view.advice()).flatten() {
            tip(canvas, standing(tip_height(advice.words, width)), advice.words);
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

/// The bouncer's question, and the answer as far as it has got.
fn perform(canvas: &mut Canvas<'_>, plan: &Plan, test: Performance<'_>) {
    let (font, width) = (plan.font, plan.speech.w - 2 * PADDING);
    let asked = Font::Body.depth(test.prompt, width) + 4;
    let lines = match test.trial {
        Trial::Line => 1,
        Trial::Riddle | Trial::Alphabet => 2,
    };
    let size = Point::new(width, asked + lines * font.pitch() - 1);
    let mut inside =
        balloon(canvas, plan, size, WHITE, (test.trial != Trial::Line).then_some(MARK_X));
    canvas.paragraph(inside.cut_top(asked), Font::Body.ink(SLATE[3]), test.prompt);

    let mut at = Point::new(inside.x, inside.y);
    let mut put = |canvas: &mut Canvas<'_>, piece: &str, ink, marked| {
        let length = Font::Bold.width(piece);
        if at.x + length > inside.right() {
            at = Point::new(inside.x, at.y + font.pitch());
        }
        if marked {
            canvas.fill(Rect::new(at.x - 1, at.y - 1, length + 2, 10), ink);
        }
        canvas.text(at.x, at.y, Font::Bold.ink(if marked { WHITE } else { ink }), piece);
        at.x += length + LETTER_GAP * if piece.len() > 1 { 2 } else { 1 };
    };
    for (piece, slip) in test.said() {
        match test.trial {
            Trial::Riddle => {
                canvas.paragraph(inside, font.ink(if slip { RED[2] } else { INK }), piece);
            }
            _ => put(canvas, piece, if slip { RED[2] } else { INK }, slip),
        }
    }
    for step in (0..test.steps_done).filter(|_| test.trial == Trial::Line) {
        let slip = test.slipped_at(step);
        put(canvas, if slip { "oop" } else { "step" }, if slip { RED[2] } else { INK }, slip);
    }
    if test.is_flawless() {
        let ribbon = Rect::new(inside.x + 6, inside.bottom() + 1, 66, 13);
        canvas.rounded(ribbon, INK);
        canvas.rounded(ribbon.inset(1, 1), LEAF[2]);
        canvas.label(ribbon, Font::Bold.ink(WHITE).centered(), "FLAWLESS");
    }
}

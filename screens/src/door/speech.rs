//! What is said and seen: bubbles over the street.

use callout_core::door::{Attention, Floor, Performance, Search, Sign, Trial, Verdict, View};

use super::bench::TESTS;
use super::footpath::{MARK_X, QUEUE_FRONT};
use super::places::Places;
use super::screen::Remark;
use super::{DoorScreen, stamp};
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::palette::{Color, GOLD, INK, LEAF, PAPER, PLUM, RED, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::words::{Said, Say, Words};
use crate::words::door as say;

const PADDING: i32 = 4;
/// The most rows that speech can reach.
const DEEPEST: i32 = 84;
const LETTER_GAP: i32 = 3;
const NARROWEST_TEST: i32 = 100;

/// The face of a bubble and the colour of its words.
#[derive(Clone, Copy)]
struct Voice(Color, Color);

const SPOKEN: Voice = Voice(WHITE, INK);
const SHOUTED: Voice = Voice(GOLD[4], RED[0]);
const OBSERVED: Voice = Voice(SLATE[1], PAPER[2]);
const FOUND: Voice = Voice(RED[1], WHITE);

impl DoorScreen {
    pub(super) fn draw_speech(&self, canvas: &mut Canvas<'_>, view: View<'_>, places: &Places) {
        if !canvas.touches(Rect { h: DEEPEST, ..places.speech }) {
            return;
        }
        if let Some(floor) = view.floor() {
            return self.draw_floor_talk(canvas, view, floor, places);
        }
        if let Some((.., about)) = TESTS.get(self.focus.0).filter(|_| self.is_choosing) {
            return speak(canvas, places, None, about, OBSERVED, None);
        }
        let mut say = |heading: Option<&dyn Say>, words, voice, speaker| {
            let line = view.say(words);
            if !line.is_empty() {
                speak(canvas, places, heading, &line, voice, speaker);
            }
        };
        let Some(up) = view.up() else {
            // Nobody heckles over the stamp.
            let hushed = self.stamp_ms().is_some_and(|age_ms| age_ms < 2 * stamp::WALK_MS);
            match (self.remark.get().filter(|_| !hushed), self.farewell.get()) {
                (Some((&Remark::Heckle(words), _)), _) => {
                    say(None, words, SHOUTED, Some(QUEUE_FRONT));
                }
                (_, Some((gone, ..stamp::CLEAR_MS))) if gone.verdict == Verdict::Deny => (),
                (_, Some((gone, age_ms))) if gone.verdict == Verdict::Deny => {
                    say(None, gone.reply, SPOKEN, Some(stamp::walker_x(age_ms)));
                }
                (_, Some((gone, _))) => say(None, gone.reply, SPOKEN, Some(MARK_X + 24)),
                _ => (),
            }
            return;
        };
        let watched = view.attention() == Attention::Street;
        // Over a card or the phone there is no room for a name as well.
        let name = up.known_as.as_ref().filter(|_| watched).map(|name| name as &dyn Say);
        match (view.attention(), up.search()) {
            (Attention::Patron(spot), _) => say(None, up.describe(spot), OBSERVED, None),
            _ if watched && let Some(test) = up.performance() => perform(canvas, places, test),
            (_, Some(Search::Clean(_) | Search::Found(_))) if self.greeting.get().is_some() => {
                say(name, up.talk, SPOKEN, Some(MARK_X));
            }
            (_, Some(Search::Found(words))) => say(Some(&say::CONTRABAND), words, FOUND, None),
            (_, Some(Search::Clean(words))) if watched => {
                say(Some(&say::NO_CONTRABAND), words, OBSERVED, None);
            }
            (_, Some(Search::Patting)) => (),
            _ => say(name, up.talk, SPOKEN, Some(MARK_X)),
        }
    }

    /// On the floor: a guest's parting words, or else what there is to look for.
    fn draw_floor_talk(
        &self,
        canvas: &mut Canvas<'_>,
        view: View<'_>,
        floor: Floor<'_>,
        places: &Places,
    ) {
        let parting = self.walked_out.get().map(|(gone, _)| view.say(gone.reply));
        if let Some(line) = parting.filter(|line| !line.is_empty()) {
            return speak(canvas, places, None, &line, SHOUTED, None);
        }
        let (words, voice) = match view.signs().next() {
            _ if view.attention() == Attention::Card && floor.card().is_none() => {
                (say::NO_ID, OBSERVED)
            }
            Some(Sign::Outfit) => (say::SEEK_OUTFIT, FOUND),
            Some(Sign::Drunk) => (say::SEEK_DRUNK, FOUND),
            Some(Sign::Contraband) => (say::SEEK_CONTRABAND, FOUND),
            Some(Sign::Minor) => (say::SEEK_MINOR, FOUND),
            Some(Sign::Fake) => (say::SEEK_FAKE, FOUND),
            Some(Sign::Gate) => (say::SEEK_GATECRASHER, FOUND),
            None if view.waiting() > 0 => (say::ALL_QUIET_BUT_QUEUE, OBSERVED),
            Some(_) | None => (say::ALL_QUIET, OBSERVED),
        };
        speak(canvas, places, None, &words, voice, None);
    }
}

/// Draws an empty bubble with room for `inside` text, and returns where that goes. A `speaker`
/// is where in the street its tail points.
fn balloon(
    canvas: &mut Canvas<'_>,
    places: &Places,
    inside: Point,
    face: Color,
    speaker: Option<i32>,
) -> Rect {
    let (zone, width) = (places.speech, inside.x + 2 * PADDING);
    let toward = places.lens.point(speaker.unwrap_or(MARK_X), 0).x;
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
    places: &Places,
    heading: Option<&dyn Say>,
    words: &dyn Say,
    Voice(face, ink): Voice,
    speaker: Option<i32>,
) {
    let (font, ruler) = (places.font, canvas.words());
    let width = ruler.width(font, words).max(ruler.width(Font::Bold, heading));
    let width = width.min(places.speech.w - 2 * PADDING);
    let above = if heading.is_some() { font.pitch() } else { 0 };
    let size = Point::new(width, ruler.depth(font, words, width) + above);
    let mut inside = balloon(canvas, places, size, face, speaker);
    let top = inside.cut_top(above);
    canvas.text(
        top.x,
        top.y,
        Font::Bold.ink(if face == SPOKEN.0 { PLUM[2] } else { GOLD[4] }),
        heading,
    );
    canvas.paragraph(inside, font.ink(ink), words);
}

/// The bouncer's question, and the answer as far as it has got. The bubble is as wide as the
/// question until the answer outgrows that.
fn perform(canvas: &mut Canvas<'_>, places: &Places, test: Performance<'_>) {
    let Some((answer, said)) = test.answer() else { return show_test(canvas, places, test, None) };
    let is_wrong = test.finished && !test.is_flawless();
    canvas.words().with(answer, |answer| {
        let typed = answer.floor_char_boundary(said.of(answer.len() as i32) as usize);
        show_test(canvas, places, test, Some((answer.get(..typed).unwrap_or_default(), is_wrong)));
    });
}

/// A `riddle` is its answer so far, in the player's language, and whether that is wrong.
fn show_test(
    canvas: &mut Canvas<'_>,
    places: &Places,
    test: Performance<'_>,
    riddle: Option<(&str, bool)>,
) {
    let (font, widest, ruler) = (places.font, places.speech.w - 2 * PADDING, canvas.words());
    let lines_at = |width| match riddle {
        Some((answer, _)) => font.lines(answer, width).count() as i32,
        None => set_steps(&ruler, test, width, &mut |_, _, _| ()),
    };
    let snug = ruler.width(Font::Body, test.prompt).clamp(NARROWEST_TEST, widest);
    let width = if lines_at(snug) > 1 { widest } else { snug };
    let asked = ruler.depth(Font::Body, test.prompt, width) + 3;
    let size = Point::new(width, asked + lines_at(width).max(1) * font.pitch() - 1);
    let speaker = (test.trial != Trial::Line).then_some(MARK_X);
    let mut inside = balloon(canvas, places, size, WHITE, speaker);
    canvas.paragraph(inside.cut_top(asked), Font::Body.ink(SLATE[3]), test.prompt);
    if let Some((answer, is_wrong)) = riddle {
        canvas.paragraph(inside, font.ink(if is_wrong { RED[2] } else { INK }), Said(answer));
    } else {
        set_steps(&ruler, test, width, &mut |place, piece, is_slip| {
            let place = place.moved(inside.x, inside.y);
            if is_slip {
                canvas.fill(place.inset(-1, -1), RED[2]);
            }
            canvas.text(place.x, place.y, Font::Bold.ink(if is_slip { WHITE } else { INK }), piece);
        });
    }
    if test.finished {
        let slips = say::slips(test.slips());
        let (result, color): (&dyn Say, _) = match test.trial {
            _ if test.is_flawless() => (&say::FLAWLESS, LEAF[2]),
            Trial::Riddle => (&say::WRONG, RED[2]),
            Trial::Alphabet | Trial::Line | _ => {
                (&slips, if test.is_damning() { RED[2] } else { GOLD[1] })
            }
        };
        let ribbon_width = (ruler.width(Font::Bold, result) + 10).max(66);
        let ribbon = Rect::new(inside.x + 6, inside.bottom() + 1, ribbon_width, 13);
        canvas.cover(ribbon);
        canvas.rounded(ribbon, INK);
        canvas.rounded(ribbon.inset(1, 1), color);
        canvas.label(ribbon, Font::Bold.ink(WHITE).centered(), result);
    }
}

/// Gives `put` the place of each letter or pace so far, and whether it is a slip. Returns how many
/// lines they take.
fn set_steps(
    words: &Words<'_>,
    test: Performance<'_>,
    width: i32,
    put: &mut dyn FnMut(Rect, &dyn Say, bool),
) -> i32 {
    let (mut x, mut line) = (0, 0);
    let mut set = |piece: &dyn Say, is_slip, gap| {
        let length = words.width(Font::Bold, piece);
        if x + length > width {
            (x, line) = (0, line + 1);
        }
        put(Rect::new(x, line * Font::Bold.pitch(), length, 8), piece, is_slip);
        x += length + gap;
    };
    for (piece, is_slip) in test.said() {
        set(&piece, is_slip, if piece.len() > 1 { 2 * LETTER_GAP } else { LETTER_GAP });
    }
    for step in 0..if test.trial == Trial::Line { test.steps_done } else { 0 } {
        let is_slip = test.slipped_at(step);
        let pace = if is_slip { say::STUMBLE } else { say::PACE };
        set(&pace, is_slip, 2 * LETTER_GAP);
    }
    line + 1
}

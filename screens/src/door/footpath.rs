//! The people in the street: the queue, the party that is up, and those coming and going.

use callout_core::door::{
    Attention, Balance, Build, Drink, Face, Feature, Figure, Hair, Jaw, Outfit, Performance,
    Points, Search, Slot, Spot, Trial, Up, Verdict, View, Whiskers,
};

use super::DoorScreen;
use super::doll::{self, Eyes, Mouth, Pose, UNLIT};
use super::pen::Pen;
use super::screen::{ADMIT_MS, Remark, STEP_UP_MS};
use super::stamp;
use super::street::{DOORWAY, HEIGHT, WALL_FOOT, WIDTH};
use crate::art::door::{
    ANGER, BOUNCER, CLASP, HAND, HEART, INSPECTOR, NOTE, POST, ROPE, TOOL_LEFT,
};
use crate::engine::gfx::{Blit, Paint, Rect};
use crate::engine::motion::{ONE, ease_out, lerp, noise, progress, scatter, wave};
use crate::engine::palette::{GOLD, INK, PAPER, RED, SKY, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::words::Say;
use crate::words::door as say;

/// Where the party that is up stands.
pub(super) const MARK_X: i32 = 246;
pub(super) const MARK_Y: i32 = 172;

pub(super) const QUEUE_FRONT: i32 = 184;
pub(super) const QUEUE_Y: i32 = 134;
const ROPE_X: i32 = 194;
const PACE: i32 = 13;
/// How far to either side of the line a steered patron stumbles.
const VERGE: i32 = 30;
/// Heads in the queue start to steam at this much Aggro, and more of them as it rises.
const SIMMERING: Points = Points::whole(40);

/// Somebody in the background, of no interest to any rule.
fn extra(seed: u32) -> Figure {
    let pick = |salt, count: usize| scatter(seed, salt, count as i32) as usize;
    let face = Face {
        jaw: Jaw::ALL[pick(0, Jaw::ALL.len())],
        hair: Hair::ALL[pick(1, Hair::ALL.len())],
        shade: pick(2, Face::SHADES.into()) as u8,
        tone: pick(3, Face::TONES.into()) as u8,
        whiskers: Whiskers::Shaven,
        mien: 0,
    };
    let mut outfit = Outfit::default().with(Slot::Legs.plain()[pick(4, Slot::Legs.plain().len())]);
    outfit.dye = noise(seed, 5) as u8;
    Figure::new(face, Build::Middling, outfit)
}

/// A patron's friend, who looks the same wherever they are drawn.
fn companion(of: &Figure, nth: i32) -> Figure {
    let Face { hair, shade, tone, mien, .. } = of.face;
    let mut friend = extra(u32::from_le_bytes([hair as u8, shade, tone * 4 + mien, nth as u8]));
    // Friends are of an age: only the grey bring the grey or the bald.
    if shade < Face::GREY {
        friend.face.shade %= Face::GREY;
        friend.face.hair =
            if friend.face.hair == Hair::Bald { Hair::Crop } else { friend.face.hair };
    }
    friend
}

fn walking(time_ms: u32, unlit: bool) -> Pose {
    Pose { stride: if time_ms & 128 == 0 { 1 } else { -1 }, unlit, ..Pose::default() }
}

pub(super) fn sway(figure: &Figure, time_ms: u32) -> i32 {
    match figure.drink {
        Drink::Sober | Drink::Merry if figure.is_flushed => wave(time_ms, 2_300, 2),
        Drink::Sober | Drink::Merry => 0,
        Drink::Drunk => wave(time_ms, 1_700, 4),
        Drink::Legless => wave(time_ms, 1_300, 8),
    }
}

/// A soft shadow under somebody close up.
pub(super) fn ground(pen: &mut Pen<'_, '_>, x: i32) {
    pen.fill(x - 22, MARK_Y - 3, 44, 5, SLATE[1]);
    pen.fill(x - 27, MARK_Y - 2, 54, 3, SLATE[1]);
}

impl DoorScreen {
    /// Draws everybody who is at the size of the queue.
    pub(super) fn draw_background_people(&self, pen: &mut Pen<'_, '_>, view: View<'_>, pitch: i32) {
        if !pen.reaches(QUEUE_Y - 56, QUEUE_Y + 6) {
            return;
        }
        let (time_ms, unlit) = (self.street_ms, view.is_dark());
        let how = if unlit { Blit::PLAIN.recolor(&UNLIT) } else { Blit::PLAIN };
        if let Some((&seed, age_ms)) = self.leaver.get() {
            let x = DOORWAY.center().x + age_ms as i32 / 22;
            doll::far(pen, x, QUEUE_Y - 8, &extra(seed), &walking(age_ms, unlit));
        }
        if let Some((Remark::Inspector(_), age_ms)) = self.remark.get() {
            let x = lerp(WIDTH, DOORWAY.x + 2, ease_out(progress(age_ms, 700)));
            pen.sprite(&INSPECTOR, x, QUEUE_Y - 46);
        }
        let texting = view.attention() == Attention::Phone;
        let frame = if texting { 1 + (time_ms >> 8 & 1) as usize } else { 0 };
        pen.blit(&BOUNCER[frame], 297, QUEUE_Y - 48, if texting { Blit::PLAIN } else { how });

        self.draw_queue(pen, view, pitch);
        self.draw_party(pen, view);
        let unhooked = self.stepped.age_ms().is_some() || self.admitted().is_some();
        pen.sprite(&ROPE[usize::from(unhooked)], ROPE_X + 2, QUEUE_Y - 17);
        for x in [ROPE_X, ROPE_X + 21] {
            pen.sprite(&POST, x, QUEUE_Y - 19);
        }
    }

    fn draw_queue(&self, pen: &mut Pen<'_, '_>, view: View<'_>, pitch: i32) {
        let (time_ms, unlit) = (self.street_ms, view.is_dark());
        let shuffle = self.stepped.age_ms().map_or(ONE, |age_ms| progress(age_ms, STEP_UP_MS));
        let steaming = i32::from(view.meters().aggro.0 - SIMMERING.0);
        let in_sight = view.queue().len();
        for (place, figure) in view.queue().enumerate().rev() {
            let joining = self.joined.age_ms().filter(|_| place + 1 == view.waiting());
            let to_walk = joining.map_or(0, |age_ms| lerp(60, 0, progress(age_ms, 800)));
            let to_walk = to_walk + lerp(pitch, 0, shuffle);
            let (x, y) =
                (QUEUE_FRONT - place as i32 * pitch - to_walk, QUEUE_Y - (place & 1) as i32 * 2);
            let angry = steaming > place as i32 * 600;
            let nods = (usize::from(view.elapsed().0 / 5) + place) & 1;
            let pose = match to_walk {
                0 => Pose {
                    lean: sway(&figure, time_ms) / 3,
                    slump: nods as i32,
                    unlit,
                    ..Pose::default()
                },
                _ => walking(time_ms, unlit),
            };
            pen.fill(x - 7, y - 1, 14, 2, SLATE[1]);
            doll::far(pen, x, y - i32::from(angry && nods == 0) * 2, &figure, &pose);
            if angry {
                pen.sprite(&ANGER, x + 1, y - 46 - nods as i32);
            }
        }
        if view.waiting() > in_sight {
            let x = QUEUE_FRONT - (in_sight as i32 - 1) * pitch;
            tag(pen, x - 9, QUEUE_Y - 54, &say::more_waiting(view.waiting() - in_sight));
        }
    }

    /// Friends wait by the rope, and file in behind a patron who is admitted.
    fn draw_party(&self, pen: &mut Pen<'_, '_>, view: View<'_>) {
        let unlit = view.is_dark();
        if let Some((figure, age_ms)) = self.admitted() {
            for nth in 0..=i32::from(figure.companions) {
                let x = MARK_X + (age_ms as i32 - 250) / 15 - nth * 14;
                let who = if nth == 0 { *figure } else { companion(figure, nth) };
                if x < DOORWAY.center().x && (nth > 0 || age_ms >= 250) {
                    let y = QUEUE_Y - ((x - MARK_X).max(0) >> 2);
                    doll::far(pen, x, y, &who, &walking(age_ms, unlit));
                }
            }
        }
        if let (Some((gone, _)), Some(age_ms)) = (self.farewell.get(), self.stamp_ms()) {
            // They are sent home too, and trail along behind.
            let (x, still) = (stamp::walker_x(age_ms), Pose { unlit, ..Pose::default() });
            let pose = if x < MARK_X { walking(age_ms / 2, unlit) } else { still };
            for nth in 1..=i32::from(gone.figure.companions) {
                let x = x + lerp(-20 - nth * 9, 22 + nth * 12, ((MARK_X - x) * 2).min(ONE));
                doll::far(pen, x, QUEUE_Y + 5, &companion(&gone.figure, nth), &pose);
            }
        }
        let Some(up) = view.up() else { return };
        let first = 1 + i32::from(up.figure.outfit.has(Feature::Handholding));
        for nth in (first..=i32::from(up.figure.companions)).rev() {
            let pose = Pose { unlit, ..Pose::default() };
            doll::far(pen, 226 - nth * 9, QUEUE_Y - 1, &companion(&up.figure, nth), &pose);
        }
    }

    fn admitted(&self) -> Option<(&Figure, u32)> {
        let (farewell, age_ms) = self.farewell.get()?;
        (farewell.verdict == Verdict::Admit && age_ms < ADMIT_MS)
            .then_some((&farewell.figure, age_ms))
    }

    /// Draws the party that is up, or that has just been waved in.
    pub(super) fn draw_patron(&self, pen: &mut Pen<'_, '_>, view: View<'_>) {
        if let Some((figure, age_ms @ ..250)) = self.admitted() {
            let hop = wave(age_ms, 500, 6);
            let pose = Pose { mouth: Mouth::Smiling, unlit: !view.is_lit(), ..Pose::of(figure) };
            doll::close(pen, MARK_X + age_ms as i32 / 16, MARK_Y - hop, figure, &pose);
        }
        let Some(up) = view.up() else { return };
        let (figure, time_ms) = (&up.figure, self.street_ms);
        let mut pose = self.pose(view, &up);
        let mut x = MARK_X;
        if let Some(age_ms) = self.stepped.age_ms() {
            x -= lerp(44, 0, ease_out(progress(age_ms, STEP_UP_MS)));
            pose.stride = wave(age_ms, STEP_UP_MS, 3);
        }
        let walk = self.line_walk(view);
        let balance = walk.and_then(|walk| walk.balance);
        match (&walk, balance) {
            (Some(_), Some(balance)) => {
                x += i32::from(balance.offset) * VERGE / i32::from(Balance::EDGE)
            }
            (Some(walk), None) => x -= draw_line(pen, walk, &mut pose, time_ms),
            (None, _) => (),
        }
        torch_beam(pen, view, x, time_ms);
        if let Some((walk, balance)) = walk.zip(balance) {
            draw_steered(pen, (&walk, balance), x, &mut pose, time_ms);
        }
        if figure.outfit.has(Feature::Handholding) {
            let smitten =
                Pose { mouth: Mouth::Smiling, eyes: Eyes::Shut, lean: -3, ..Pose::default() };
            doll::close(pen, x + 38, MARK_Y - 2, &companion(figure, 1), &smitten);
        }
        if balance.is_none() {
            ground(pen, x);
        }
        doll::close(pen, x, MARK_Y, figure, &pose);

        let top = MARK_Y - doll::HEIGHT + pose.head_drop(figure);
        if figure.outfit.has(Feature::Handholding) {
            pen.sprite(&CLASP, x + 6, top + 52);
        }
        draw_habit(pen, x, top, figure, wave(time_ms, 1_000, 2));
        if up.search() == Some(Search::Patting) {
            let (y, squeeze) = (top + 74 + wave(time_ms, 1_000, 18), wave(time_ms, 250, 3));
            pen.sprite(&HAND, x - 36 + squeeze, y);
            pen.blit(&HAND, x + 16 - squeeze, y, Blit::PLAIN.flip(true));
        }
        if let Some(is_over) = up.is_over_limit() {
            tag(
                pen,
                MARK_X + 21,
                MARK_Y - 66,
                &if is_over { say::BLEW_OVER } else { say::BLEW_UNDER },
            );
        }
        if figure.companions > 0 && x == MARK_X && walk.is_none() {
            tag(pen, MARK_X + 21, MARK_Y - 34, &say::with_friends(figure.companions));
        }
    }

    fn pose(&self, view: View<'_>, up: &Up<'_>) -> Pose {
        let time_ms = self.street_ms;
        let mut pose = Pose {
            lean: sway(&up.figure, time_ms),
            unlit: !view.is_lit(),
            peeking: view.attention() == Attention::Patron(Spot::Eyes),
            ..Pose::of(&up.figure)
        };
        if pose.eyes == Eyes::Open && time_ms & 2_047 < 110 {
            pose.eyes = Eyes::Shut;
        }
        if self.talking.age_ms().is_some() && time_ms & 128 == 0 {
            pose.mouth = Mouth::Open;
        }
        match up.search() {
            Some(Search::Patting) => (pose.eyes, pose.mouth) = (Eyes::Wincing, Mouth::Open),
            Some(Search::Found(_)) => pose.mouth = Mouth::Smiling,
            _ => (),
        }
        pose
    }

    /// The walk along the line, until a moment after it ends.
    fn line_walk<'n>(&self, view: View<'n>) -> Option<Performance<'n>> {
        self.performing.age_ms()?;
        view.up()?.performance().filter(|performance| performance.trial == Trial::Line)
    }
}

/// Draws the signs of a habit around a close-up whose middle is at `x` and whose top is at `top`.
pub(super) fn draw_habit(pen: &mut Pen<'_, '_>, x: i32, top: i32, figure: &Figure, bob: i32) {
    match figure.outfit.get(Slot::Habit) {
        Feature::Handholding => pen.sprite(&HEART, x + 12, top + 8 - bob),
        Feature::Requesting => {
            pen.sprite(&NOTE, x + 17, top + 36 + bob);
            pen.sprite(&NOTE, x + 25, top + 22 - bob);
        }
        _ => (),
    }
}

/// The pool of light on a close-up at `x`, if the power is off and there is a light to hold.
pub(super) fn torch_beam(pen: &mut Pen<'_, '_>, view: View<'_>, x: i32, time_ms: u32) {
    if view.is_dark() && view.is_lit() {
        let beam = Rect::new(x - 50 + wave(time_ms, 1_900, 2), MARK_Y - 134, 100, 146);
        pen.ellipse(beam, Paint::Mix(SKY[1], SKY[2], 8));
        pen.ellipse(beam.inset(6, 6), Paint::Mix(SKY[2], PAPER[0], 4));
        pen.ellipse(beam.inset(12, 12), Paint::Mix(SKY[3], PAPER[1], 12));
    }
}

/// Paints a line that runs toward the bouncer, and poses somebody at `x` who is walking it.
fn draw_steered(
    pen: &mut Pen<'_, '_>,
    (walk, balance): (&Performance<'_>, Balance),
    x: i32,
    pose: &mut Pose,
    time_ms: u32,
) {
    let is_walking = balance.sway != 0;
    let passed = if is_walking { (time_ms >> 5) as i32 } else { 0 };
    for y in (WALL_FOOT + 2..HEIGHT).step_by(2) {
        if pen.reaches(y, y + 2) {
            let (spread, width) = (VERGE + (y - WALL_FOOT) / 3, 3 + (y - WALL_FOOT) / 8);
            pen.fill(MARK_X - width / 2, y, width, 2, GOLD[3]);
            let verge = if (y + passed) & 8 == 0 { RED[3] } else { WHITE };
            pen.fill(MARK_X - spread - 2, y, 3, 2, verge);
            pen.fill(MARK_X + spread, y, 3, 2, verge);
        }
    }
    pose.lean = (2 * i32::from(balance.sway)).clamp(-14, 14);
    if is_walking && walk.slipped_at(walk.steps_done.wrapping_sub(1)) {
        pose.lean = wave(time_ms, 400, 14);
        (pose.eyes, pose.mouth, pose.slump) = (Eyes::Wincing, Mouth::Open, 5);
    } else if is_walking {
        pose.stride = if walk.steps_done & 1 == 0 { 4 } else { -4 };
        // An arrow says which way to steer, once they are heading well off the line.
        let heading = i32::from(balance.offset) + 6 * i32::from(balance.sway);
        if heading.abs() > i32::from(Balance::EDGE) / 3 {
            let aside = if heading < 0 { 26 } else { -42 };
            pen.blit(&TOOL_LEFT, x + aside, MARK_Y - 84, Blit::PLAIN.flip(heading < 0));
        }
    } else if walk.is_flawless() {
        pose.mouth = Mouth::Smiling;
    }
}

/// Paints the line with the footprints so far, poses the walker, and says how far they have got.
fn draw_line(pen: &mut Pen<'_, '_>, walk: &Performance<'_>, pose: &mut Pose, time_ms: u32) -> i32 {
    let length = PACE * i32::from(Trial::PACES);
    pen.fill(MARK_X - length - 24, MARK_Y - 5, length + 48, 3, GOLD[3]);
    for step in 0..walk.steps_done {
        let (off, color) = if walk.slipped_at(step) { (-14, RED[3]) } else { (0, WHITE) };
        let x = MARK_X + 12 - PACE * i32::from(step);
        pen.fill(x, MARK_Y - 6 + off, 6, 4, color);
        pen.fill(x + 7, MARK_Y - 5 + off, 2, 3, color);
    }
    let last = walk.steps_done.wrapping_sub(1);
    if walk.slipped_at(last) {
        pose.lean = wave(time_ms, 400, 14);
        (pose.eyes, pose.mouth, pose.slump) = (Eyes::Wincing, Mouth::Open, 5);
    } else if walk.is_flawless() {
        pose.mouth = Mouth::Smiling;
    }
    if walk.steps_done > 0 && !walk.finished {
        pose.stride = if last & 1 == 0 { 4 } else { -4 };
    }
    PACE * i32::from(walk.steps_done)
}

/// A little ticket that says a word or two about somebody.
pub(super) fn tag(pen: &mut Pen<'_, '_>, x: i32, y: i32, words: &dyn Say) {
    let at = pen.lens.point(x, y);
    if pen.reaches(y, y + 13) {
        let width = pen.canvas.words().width(Font::Body, words) + 6;
        let rect = Rect::new(at.x.min(pen.lens.point(320, y).x - width), at.y, width, 13);
        pen.canvas.cover(rect);
        pen.canvas.rounded(rect, INK);
        pen.canvas.fill(rect.inset(1, 1), PAPER[3]);
        pen.canvas.label(rect, Font::Body.ink(INK).centered(), words);
    }
}

//! DENY: the wind-up, the stamp, the held frame, the dust, and the long sad walk away.

use callout_core::door::Figure;

use super::doll::{self, Eyes, Mouth, Pose};
use super::footpath::{MARK_X, MARK_Y, ground};
use super::pen::Pen;
use super::street::{HEIGHT, WIDTH};
use crate::art::door::{BRAND, GLOOM, IMPRINT, PUFF, STAMP};
use crate::engine::gfx::Point;
use crate::engine::motion::{
    ONE, TURN, cos, ease_in, ease_out, lerp, progress, scatter, sin, wave,
};
use crate::engine::palette::{GOLD, PAPER, RED, SKY, SLATE, WHITE};

/// The stamp has come into view, and starts to draw back.
const LOOMING_MS: u32 = 130;
/// It starts to fall.
const RAISED_MS: u32 = 380;
/// It lands, and the picture holds.
pub(super) const IMPACT_MS: u32 = 440;
/// It starts to lift.
pub(super) const RELEASE_MS: u32 = 600;
/// It is gone, and the next patron may be called.
pub(super) const CLEAR_MS: u32 = 760;
/// The imprint drops off, and they turn to go.
pub(super) const WALK_MS: u32 = 1_350;
/// They are out of sight.
pub(super) const GONE_MS: u32 = 6_200;

const SQUASH: i32 = 30;
const MOTES: u32 = 14;
const RAYS: i32 = 12;

/// The row of a doll's crown before the stamp lands.
fn crown(figure: &Figure) -> i32 {
    MARK_Y - doll::HEIGHT + 20 + Pose::default().head_drop(figure)
}

/// Where somebody has trudged to.
pub(super) fn walker_x(age_ms: u32) -> i32 {
    MARK_X - age_ms.saturating_sub(WALK_MS) as i32 / 17
}

/// Whether the picture is being held at the moment of impact.
pub(super) fn is_held(age_ms: u32) -> bool {
    (IMPACT_MS..RELEASE_MS).contains(&age_ms)
}

/// The held frame replaces the street with a burst.
pub(super) fn burst(pen: &mut Pen<'_, '_>) {
    pen.fill(0, 0, WIDTH, HEIGHT, RED[1]);
    let hub = pen.lens.point(MARK_X, MARK_Y - 80);
    let reach = 2 * pen.lens.zoom;
    let rim = |angle| hub + Point::new(cos(angle), sin(angle)) * reach;
    for ray in 0..RAYS {
        let angle = ray * TURN / RAYS;
        pen.canvas.polygon(&[hub, rim(angle), rim(angle + TURN / RAYS / 2)], RED[2]);
    }
}

/// Draws the patron who was denied `age_ms` ago.
pub(super) fn victim(pen: &mut Pen<'_, '_>, figure: &Figure, age_ms: u32, unlit: bool) {
    let mut pose = Pose { unlit, eyes: Eyes::Sad, mouth: Mouth::Sad, ..Pose::default() };
    match age_ms {
        ..LOOMING_MS => pose = Pose { unlit, ..Pose::of(figure) },
        LOOMING_MS..IMPACT_MS => {
            (pose.eyes, pose.mouth) = (Eyes::Open, Mouth::Open);
            pose.hang = lerp(0, 4, progress(age_ms - LOOMING_MS, RAISED_MS - LOOMING_MS));
        }
        IMPACT_MS..RELEASE_MS => {
            (pose.eyes, pose.mouth) = (Eyes::Wincing, Mouth::Open);
            (pose.slump, pose.hang) = (SQUASH - 8, 8);
        }
        RELEASE_MS..WALK_MS => {
            // They spring back up like a door stop.
            let since = age_ms - RELEASE_MS;
            let reach = lerp(SQUASH - 8, 0, ease_out(progress(since, 600)));
            pose.slump = (wave(since + 60, 240, reach) + reach / 2).clamp(-2, SQUASH - 8);
            pose.eyes = if since < 400 { Eyes::Wincing } else { Eyes::Sad };
        }
        _ => {
            pose.stride = wave(age_ms - WALK_MS, 800, 3);
            (pose.lean, pose.slump, pose.hang) = (-4, 3 - pose.stride.abs() / 2, 4);
        }
    }
    let x = walker_x(age_ms);
    ground(pen, x);
    doll::close(pen, x, MARK_Y, figure, &pose);
    let top = MARK_Y - doll::HEIGHT + pose.head_drop(figure);
    if age_ms >= RELEASE_MS {
        pen.sprite(&BRAND, x + pose.lean - BRAND.width() / 2, top + 20);
    }
    if age_ms >= WALK_MS {
        let cloud = Point::new(x - 16, top - 8 + wave(age_ms, 1_100, 1));
        for streak in 0..5 {
            let fallen = ((age_ms >> 4) + streak * 7) % 14;
            pen.fill(cloud.x + 6 + streak as i32 * 6, cloud.y + 12 + fallen as i32, 1, 4, SKY[5]);
        }
        pen.sprite(&GLOOM, cloud.x, cloud.y);
    }
}

/// Draws the stamp itself, and what it leaves behind.
pub(super) fn stamp(pen: &mut Pen<'_, '_>, figure: &Figure, age_ms: u32) {
    if (RELEASE_MS..WALK_MS + 250).contains(&age_ms) {
        let fall = lerp(0, 110, ease_in(progress(age_ms.saturating_sub(WALK_MS - 50), 300)));
        pen.sprite(&IMPRINT, MARK_X - IMPRINT.width() / 2, MARK_Y - 78 + fall);
    }
    let landed = crown(figure) + SQUASH + 3;
    let phase = |from_ms, to_ms| progress(age_ms - from_ms, to_ms - from_ms);
    // It winds up beside the patron, where there is room to see it, and comes over in an arc.
    let (aside, sole) = match age_ms {
        ..LOOMING_MS => (-70, lerp(0, 128, ease_out(phase(0, LOOMING_MS)))),
        LOOMING_MS..RAISED_MS => {
            let t = ease_out(phase(LOOMING_MS, RAISED_MS));
            (lerp(-70, -88, t) + wave(age_ms, 70, 1), lerp(128, 92, t))
        }
        RAISED_MS..IMPACT_MS => {
            let t = phase(RAISED_MS, IMPACT_MS);
            (lerp(-88, 0, ease_out(t)), lerp(92, crown(figure), ease_out(t)))
        }
        IMPACT_MS..RELEASE_MS => (0, landed),
        _ => (0, lerp(landed, -2, ease_out(phase(RELEASE_MS, CLEAR_MS)))),
    };
    if age_ms < CLEAR_MS {
        let (left, top) = (MARK_X - STAMP.width() / 2 + aside, sole - STAMP.height() + 2);
        pen.fill(left + 27, top - 60, 43, 63, SLATE[1]);
        pen.sprite(&STAMP, left, top);
        if is_held(age_ms) {
            for (x, length) in [(4, 30), (14, 44), (80, 44), (90, 30)] {
                pen.fill(left + x, top + 50 - length, 1, length, WHITE);
            }
        }
    }
    if let Some(since) = age_ms.checked_sub(IMPACT_MS).filter(|&since| since < 800) {
        // The dust has already jumped in the held frame, and moves on when that lets go.
        dust(pen, ONE / 6 + progress(since.saturating_sub(RELEASE_MS - IMPACT_MS), 640) * 5 / 6);
    }
}

/// Dust from under the feet and ink from the stamp, `t` of the way to settling.
fn dust(pen: &mut Pen<'_, '_>, t: i32) {
    let (flown, size) = (ease_out(t), (t * 3 / (ONE + 1)) as usize);
    for mote in 0..MOTES {
        let side = if mote & 1 == 0 { 1 } else { -1 };
        let x = MARK_X + side * (14 + lerp(0, 16 + scatter(mote, 1, 70), flown));
        let y = MARK_Y - 12 - lerp(0, scatter(mote, 2, 26), flown);
        pen.sprite(&PUFF[size], x - 8, y);

        let x = MARK_X + side * (36 + lerp(0, 10 + scatter(mote, 3, 60), flown));
        let y = MARK_Y - 82 - lerp(0, scatter(mote, 4, 50), flown) + lerp(0, 90, ease_in(t));
        let color = [RED[3], GOLD[4], PAPER[3], RED[3]][mote as usize >> 1 & 3];
        pen.fill(x, y, 3 - size as i32, 3 - size as i32, color);
    }
}

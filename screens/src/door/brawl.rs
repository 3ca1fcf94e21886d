//! The riot: a cloud of dust where the queue stood, and what comes out of it.

use callout_core::door::{Ending, View};

use super::footpath::{QUEUE_FRONT, QUEUE_Y};
use super::pen::Pen;
use crate::art::door::{ANGER, BOTTLES, HAND, POST, PUFF};
use crate::engine::gfx::{Blit, Sprite};
use crate::engine::motion::{ONE, TURN, cos, scatter, sin};

/// How long the dust keeps a shape, and how long a thing is in the air.
const BILLOW_MS: u32 = 90;
const FLIGHT_MS: u32 = 900;
const PUFFS: i32 = 44;
/// Half the cloud's width and height.
const REACH: (i32, i32) = (52, 17);

static THROWN: [&Sprite; 3] = [&BOTTLES, &POST, &ANGER];

/// Draws it over the queue, if that is how the night has ended.
pub(super) fn draw(pen: &mut Pen<'_, '_>, view: View<'_>, time_ms: u32) {
    if view.debrief().is_none_or(|it| it.outcome.ending != Ending::Riot) {
        return;
    }
    let (x, ground) = (QUEUE_FRONT - 44, QUEUE_Y);
    let (y, billow) = (ground - REACH.1 - 4, time_ms / BILLOW_MS);
    for (nth, &thing) in (0..).zip(&THROWN) {
        let clock_ms = time_ms.wrapping_add(nth * FLIGHT_MS / THROWN.len() as u32);
        let along = (clock_ms % FLIGHT_MS) as i32 * ONE / FLIGHT_MS as i32;
        let far = scatter(clock_ms / FLIGHT_MS, nth, 220) - 110;
        let rise = sin(along * TURN / 2 / ONE) * 44 / ONE;
        let how = Blit::PLAIN.flip(billow.is_multiple_of(2));
        pen.blit(thing, x + far * along / ONE, y - rise, how);
    }
    for nth in 0..PUFFS {
        // The rim comes first, so that the heart of the cloud lies over it.
        let (angle, out) = (nth * TURN * 3 / 8 + nth * 5, ONE - nth * nth * ONE / (PUFFS * PUFFS));
        let jolt = |axis| scatter(billow, 2 * nth as u32 + axis, 5) - 2;
        let (dx, dy) = (cos(angle) * REACH.0 / ONE, sin(angle) * REACH.1 / ONE);
        pen.sprite(&PUFF[0], x + dx * out / ONE + jolt(0) - 8, y + dy * out / ONE + jolt(1) - 8);
    }
    let side = if (billow / 3).is_multiple_of(2) { 1 } else { -1 };
    let fist = y - 14 + scatter(billow / 3, 9, 16);
    pen.blit(&HAND, x + side * REACH.0 - HAND.width() / 2, fist, Blit::PLAIN.flip(side < 0));
}

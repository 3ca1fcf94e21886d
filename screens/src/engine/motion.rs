//! Integer waves, easing and noise for animation. Nothing here touches the game's own chance.

/// The value of a whole in sines, progress and easing.
pub const ONE: i32 = 256;
/// A full turn, as [`sin`] and [`cos`] measure angles.
pub const TURN: i32 = 256;

include!(concat!(env!("OUT_DIR"), "/motion.rs"));

/// The sine of `angle`, from `-ONE` to `ONE`.
pub fn sin(angle: i32) -> i32 {
    let half = (angle & 127) as usize;
    let size = i32::from(QUARTER_SINE[half.min(128 - half)]);
    if angle & 128 == 0 { size } else { -size }
}

/// The cosine of `angle`, from `-ONE` to `ONE`.
pub fn cos(angle: i32) -> i32 {
    sin(angle.wrapping_add(TURN / 4))
}

/// Swings between `-reach` and `reach` once in every `period_ms`.
#[inline(never)]
pub fn wave(time_ms: u32, period_ms: u32, reach: i32) -> i32 {
    (sin((time_ms % period_ms * TURN as u32 / period_ms) as i32) * reach + ONE / 2) >> 8
}

/// How much of `duration_ms` has passed, from 0 to `ONE`.
pub fn progress(elapsed_ms: u32, duration_ms: u32) -> i32 {
    if elapsed_ms >= duration_ms { ONE } else { (elapsed_ms * ONE as u32 / duration_ms) as i32 }
}

/// The value `t` of the way between two others.
pub const fn lerp(from: i32, to: i32, t: i32) -> i32 {
    from + (to - from) * t / ONE
}

/// Starts slowly.
pub fn ease_in(t: i32) -> i32 {
    along(&EASE_IN, t)
}

/// Arrives slowly.
pub fn ease_out(t: i32) -> i32 {
    along(&EASE_OUT, t)
}

/// Goes a tenth too far, then settles.
pub fn overshoot(t: i32) -> i32 {
    along(&OVERSHOOT, t)
}

fn along(curve: &[i16; ONE as usize + 1], t: i32) -> i32 {
    curve[t.clamp(0, ONE) as usize].into()
}

/// Scrambled bits that are always the same for the same two numbers.
pub const fn noise(a: u32, b: u32) -> u32 {
    let mut bits =
        a.wrapping_mul(0x9E37_79B1) ^ b.wrapping_add(0x7F4A_7C15).wrapping_mul(0x85EB_CA6B);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2C1B_3C6D);
    bits = (bits ^ bits >> 13).wrapping_mul(0x297A_2D39);
    bits ^ bits >> 16
}

/// A [`noise`] from 0 up to `bound`, which is below 32,768. It needs no division.
pub const fn scatter(a: u32, b: u32, bound: i32) -> i32 {
    ((noise(a, b) >> 16) as i32 * bound) >> 16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sine_and_cosine_stay_on_the_circle() {
        assert_eq!([0, 64, 128, 192, -64].map(sin), [0, ONE, 0, -ONE, -ONE]);
        for angle in 0..TURN {
            let radius = (sin(angle).pow(2) + cos(angle).pow(2)).isqrt();
            assert!(radius.abs_diff(ONE) <= 1, "{angle}");
        }
    }

    #[test]
    fn every_easing_starts_at_nothing_and_ends_whole() {
        for ease in [ease_in, ease_out, overshoot] {
            assert_eq!([-1, 0, ONE, ONE + 1].map(ease), [0, 0, ONE, ONE]);
        }
        let halfway = [ease_in, ease_out].map(|ease| ease(ONE / 2));
        assert_eq!(halfway, [ONE / 4, ONE * 7 / 8]);
        assert_eq!((0..ONE).map(overshoot).max(), Some(ONE + 26));
    }
}

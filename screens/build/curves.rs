//! Sines, easings and pitches, worked out here so that the game needs no floating point. `libm`
//! gives the same bits on every machine, which the system's own functions do not promise.

use std::f64::consts::TAU;

use libm::{exp2, pow, round, sin};

/// A whole, and a full turn, as `engine::motion` counts them.
const ONE: u32 = 256;
/// How hard an overshoot pulls back, for it to go a tenth too far.
const SPRING: f64 = 1.7;

/// The tables of `engine::motion`.
pub(crate) fn motion() -> String {
    let whole = f64::from(ONE);
    let easing = |name, ease: fn(f64) -> f64| table(name, ONE + 1, |t| whole * ease(t / whole));
    [
        table("QUARTER_SINE", ONE / 4 + 1, |angle| whole * sin(TAU * angle / whole)),
        easing("EASE_IN", |t| pow(t, 2.0)),
        easing("EASE_OUT", |t| 1.0 - pow(1.0 - t, 3.0)),
        easing("OVERSHOOT", |t| 1.0 + pow(t - 1.0, 2.0) * ((SPRING + 1.0) * (t - 1.0) + SPRING)),
    ]
    .concat()
}

/// The pitch of each MIDI note, in hertz.
pub(crate) fn pitches() -> String {
    table("PITCHES_HZ", 128, |note| 440.0 * exp2((note - 69.0) / 12.0))
}

/// One cycle of a sine wave, at full scale.
pub(crate) fn sine_wave() -> String {
    const SAMPLES: u32 = 4096;
    table("SINE_WAVE", SAMPLES, |at| f64::from(i16::MAX) * sin(TAU * at / f64::from(SAMPLES)))
}

fn table(name: &str, length: u32, value: impl Fn(f64) -> f64) -> String {
    let values: Vec<_> = (0..length).map(|at| round(value(at.into())) as i16).collect();
    format!("static {name}: [i16; {length}] = {values:?};\n")
}

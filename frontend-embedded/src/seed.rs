//! A first seed, from the jitter of the ring oscillator.

use callout_core::Seed;
use embassy_rp::pac;
use embassy_time::{Duration, block_for};

/// Readings less than 10 µs apart follow each other. The clock's next tick may come at once.
const BETWEEN_READINGS: Duration = Duration::from_micros(11);
/// The oscillator favours one level, but the parity of several readings hardly does.
const READINGS_A_BIT: u32 = 7;

/// It takes 5 ms, which pass while the panel is still resetting.
pub(crate) fn gather() -> Seed {
    Seed((0..READINGS_A_BIT * u64::BITS).fold(0, |bits: u64, _| {
        block_for(BETWEEN_READINGS);
        bits.rotate_left(1) ^ u64::from(pac::ROSC.randombit().read().randombit())
    }))
}

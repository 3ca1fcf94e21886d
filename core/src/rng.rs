//! The game's only source of chance.
//!
//! No generator is ever stored. Each draw opens its own stream from (seed, purpose, day, index),
//! so loading a save cannot re-roll anything and one system's draws cannot shift another's.

use core::fmt;
use core::ops::RangeInclusive;

use rand_core::Rng as _;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::{Date, Day, Key, Percent};

/// The number from which a whole season follows.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Seed(pub u64);

impl Seed {
    /// The seed that everybody shares on `date`, such as 20270201.
    pub fn daily(date: Date) -> Self {
        Self(
            u64::from(date.year()) * 10_000 + u64::from(date.month()) * 100 + u64::from(date.day()),
        )
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What a stream is drawn for. No two purposes share a stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Purpose(Key);

impl Purpose {
    /// The purpose with this name, such as `"rig.chores"`.
    pub const fn named(name: &str) -> Self {
        Self(Key::of(name))
    }
}

/// A stream of random numbers that is the same on every device.
#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Rng {
    /// Opens the stream for one thing on one day.
    pub fn keyed(seed: Seed, purpose: Purpose, day: Day, index: u32) -> Self {
        Self::family(seed, purpose, day)(index)
    }

    /// The same streams by their index, for a caller that opens many.
    #[inline]
    pub(crate) fn family(seed: Seed, purpose: Purpose, day: Day) -> impl Fn(u32) -> Self {
        let with = |state: u64, part: u32| mix(state ^ u64::from(part));
        let shared = [purpose.0.0, day.0.into()].into_iter().fold(mix(seed.0), with);
        move |index| {
            let state = with(shared, index);
            Self(Pcg32::new(state, mix(state)))
        }
    }

    /// Any 32 bits.
    #[inline]
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// Any 64 bits.
    pub(crate) fn wide(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `bound`; 0 if the bound is.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(bound)) >> 32) as u32
    }

    /// A number within `range`; its start if the range is empty.
    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        let (low, high) = range.into_inner();
        low.wrapping_add_unsigned(self.below(high.max(low).abs_diff(low).saturating_add(1)))
    }

    /// True as often as `odds` says.
    pub fn chance(&mut self, odds: Percent) -> bool {
        self.below(100) < u32::from(odds.0)
    }

    /// One of `choices`, unless there are none.
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len() as u32) as usize)
    }
}

/// One step of `SplitMix64`: every input bit flips about half of the output bits.
const fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: Purpose = Purpose::named("board");
    const WEATHER: Purpose = Purpose::named("weather");

    /// Chi-squared of the first draws of two streams over 10,000 seeds, in an 8 by 8 table.
    fn dependence(first: impl Fn(u64) -> Rng, second: impl Fn(u64) -> Rng) -> u32 {
        let mut table = [0_i32; 64];
        for seed in 0..10_240 {
            table[(first(seed).below(8) * 8 + second(seed).below(8)) as usize] += 1;
        }
        table.iter().map(|seen| (seen - 160).pow(2) as u32).sum::<u32>() / 160
    }

    #[test]
    fn one_stream_does_not_predict_another() {
        let stream = |purpose, shift, day, index| {
            move |seed| Rng::keyed(Seed(seed + shift), purpose, Day(day), index)
        };
        // With 63 degrees of freedom, chance passes 104 once in a thousand.
        assert!(dependence(stream(BOARD, 0, 1, 0), stream(WEATHER, 0, 1, 0)) < 104);
        assert!(dependence(stream(BOARD, 0, 2, 0), stream(BOARD, 1, 1, 0)) < 104);
        assert!(dependence(stream(BOARD, 0, 2, 1), stream(BOARD, 0, 1, 2)) < 104);
        assert!(dependence(stream(BOARD, 0, 1, 0), stream(BOARD, 0, 1, 0)) > 10_000);
    }

    #[test]
    fn a_range_is_covered_to_both_ends_and_no_further() {
        let mut rng = Rng::keyed(Seed(1), BOARD, Day::FIRST, 0);
        let drawn: std::collections::BTreeSet<_> = (0..200).map(|_| rng.within(-2..=2)).collect();
        assert!(drawn.into_iter().eq(-2..=2));
    }
}

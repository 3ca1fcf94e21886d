//! Picking jobs by weight in one pass.
//!
//! Each job gets a random finishing time that is exponential in its weight, and the earliest win,
//! which picks without replacement in exact proportion to weight. A job's time depends only on its
//! own key, so adding one job to the pool disturbs no other.

use fixed::types::U16F16;
use heapless::Vec;

use super::{Pinned, Slot};
use crate::{ChallengeKey, JobKey, SiteKey, limits};

/// −log₂ of a uniform fraction of 2³², over the weight; never 0.
#[inline]
pub(super) fn finishing_time(uniform: u32, weight: u8) -> u32 {
    let uniform = uniform.max(1);
    let octaves = uniform.leading_zeros();
    // With the top bit shifted out, the rest is x in 1 + x. The parabola x + 0.3466 x (1 − x) is
    // within 0.008 of log₂(1 + x).
    let x = U16F16::from_bits((uniform << octaves << 1) >> 16);
    let log = x + x * (U16F16::ONE - x) * U16F16::from_bits(22_715);
    let time = U16F16::from_num(octaves + 1) - log;
    (time.to_bits() << 10) / u32::from(weight) + 1
}

#[derive(Clone, Copy)]
pub(super) struct Entrant {
    pub(super) time: u32,
    pub(super) job: JobKey,
    pub(super) pairing: (SiteKey, ChallengeKey),
}

impl Entrant {
    pub(super) fn pinned(self, slot: Slot) -> Pinned {
        Pinned { job: self.job, slot }
    }
}

/// The earliest runners so far, in order, no two of them with the same site and challenge.
pub(super) struct WeightedPick {
    pub(super) leaders: Vec<Entrant, { limits::CARDS }>,
    places: usize,
}

impl WeightedPick {
    pub(super) fn for_places(places: u8) -> Self {
        Self { leaders: Vec::new(), places: limits::CARDS.min(places.into()) }
    }

    pub(super) fn has(&self, pairing: (SiteKey, ChallengeKey)) -> bool {
        self.leaders.iter().any(|leader| leader.pairing == pairing)
    }

    #[inline]
    pub(super) fn has_place_for(&self, time: u32) -> bool {
        self.leaders.len() < self.places || self.leaders.last().is_some_and(|last| time < last.time)
    }

    pub(super) fn enter(&mut self, runner: Entrant) {
        self.leaders.retain(|twin| twin.pairing != runner.pairing || twin.time <= runner.time);
        if self.has_place_for(runner.time) && !self.has(runner.pairing) {
            self.leaders.truncate(self.places - 1);
            let at = self.leaders.partition_point(|leader| leader.time <= runner.time);
            self.leaders.insert(at, runner).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Key;

    #[test]
    fn a_finishing_time_is_the_logarithm_over_the_weight() {
        for uniform in (1..=u32::MAX).step_by(9_999_991) {
            let exact = (32 << 16) - f64::from(uniform).log2().mul_add(65_536.0, 0.5) as u32;
            let time = finishing_time(uniform, 1) >> 10;
            assert!(time.abs_diff(exact) < 8 * 65_536 / 1_000, "{uniform}");
        }
        assert_eq!(
            [1, 4].map(|weight| finishing_time(1 << 31, weight)),
            [1 << 26 | 1, 1 << 24 | 1]
        );
    }

    /// Runners are each a time and a site. Returns the leaders, numbered in order of entry.
    fn leaders(places: u8, runners: &[(u32, u32)]) -> std::vec::Vec<u32> {
        let mut pick = WeightedPick::for_places(places);
        for (&(time, site), nth) in runners.iter().zip(0..) {
            let pairing = (Key(site).into(), Key(0).into());
            pick.enter(Entrant { time, job: Key(nth).into(), pairing });
        }
        pick.leaders.iter().map(|leader| Key::from(leader.job).0).collect()
    }

    #[test]
    fn the_earliest_win_and_a_tie_goes_to_the_first_entered() {
        assert_eq!(leaders(3, &[(40, 0), (20, 1), (50, 2), (30, 3), (10, 4), (60, 5)]), [4, 1, 3]);
        assert_eq!(leaders(2, &[(10, 0), (10, 1), (10, 2)]), [0, 1]);
        assert!(leaders(0, &[(10, 0)]).is_empty());
    }

    #[test]
    fn of_two_with_one_site_and_challenge_only_the_earlier_places() {
        assert_eq!(leaders(3, &[(20, 0), (30, 1), (10, 1), (40, 0), (20, 0)]), [2, 0]);
    }
}

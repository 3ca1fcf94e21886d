//! Odd jobs that compete with the sail for the rigger's seconds. They earn a tip and nothing else.

use heapless::Vec;

use super::gear::WorkRules;
use super::night::Content;
use super::yard::ChoreSpot;
use super::{ChoreKind, Point};
use crate::{Cents, Purpose, Rng, Ticks, limits};

const PURPOSE: Purpose = Purpose::named("rig.chores");
/// No chore comes up before the player has had a look at the sail.
const SETTLING: Ticks = Ticks::seconds(4);

/// One of a yard's chores, as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chore {
    /// Its position in the yard's list, by which tasks and events name it.
    pub index: u8,
    /// What it is.
    pub kind: ChoreKind,
    /// Where it is now.
    pub at: Point,
    /// How it stands.
    pub state: ChoreState,
}

/// How a chore stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChoreState {
    /// Nothing is wrong with it, so far.
    Quiet,
    /// It needs doing.
    Waiting {
        /// How long it can still be left.
        left: Ticks,
        /// How long it could be left at first.
        of: Ticks,
    },
    /// It was done in time.
    Done,
    /// It was left too long.
    Missed,
}

/// What the chores have earned. Each one done makes the next worth more, until one is missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tips {
    /// All of it so far.
    pub total: Cents,
    /// What the chore that was done last earned, unless one has been missed since.
    pub latest: Option<Cents>,
    /// What the next will earn.
    pub next: Cents,
}

/// Which chores have been done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    /// Each chore's place in its run, from 1; 0 until it is done.
    pub(super) places: [u8; limits::CHORES],
    /// How many have been done since one was missed.
    pub(super) run: u8,
}

impl Tally {
    pub(super) fn is_done(&self, chore: u8) -> bool {
        self.places.get(usize::from(chore)).is_some_and(|&place| place > 0)
    }

    pub(super) fn finish(&mut self, chore: u8) {
        self.run += 1;
        self.places[usize::from(chore)] = self.run;
    }

    pub(super) fn miss(&mut self) {
        self.run = 0;
    }

    /// Whether no run is longer than the chores that have been done.
    pub(super) fn is_sound(&self) -> bool {
        let done = self.places.iter().filter(|&&place| place > 0).count();
        self.places.iter().chain([&self.run]).all(|&place| usize::from(place) <= done)
    }

    pub(super) fn tips(&self, rules: &WorkRules) -> Tips {
        let after = |run: u8| rules.tip + rules.tip_rises.times(run.into());
        let at = |place: u8| place.checked_sub(1).map(after);
        Tips {
            total: self.places.into_iter().filter_map(at).sum(),
            latest: at(self.run),
            next: after(self.run),
        }
    }
}

/// When each of the yard's chores comes up tonight, if it does.
#[derive(Clone, Debug)]
pub(super) struct Roster {
    opens: [Option<Ticks>; limits::CHORES],
    waits: Ticks,
}

impl Roster {
    /// Spreads the storm's chores over its length, one in each equal stretch.
    pub(super) fn draw(content: &Content<'_>) -> Self {
        let mut rng = Rng::keyed(content.setup.seed, PURPOSE, content.setup.day, 0);
        let mut undrawn: Vec<usize, { limits::CHORES }> = (0..content.yard.chores.len()).collect();
        let count = u16::from(content.storm.chores).min(undrawn.len() as u16);
        let waits = content.gear.work.chore_waits;
        let stretch = (content.storm.length() - SETTLING - waits).0 / count.max(1);
        let mut opens = [None; limits::CHORES];
        for turn in 0..count {
            let chore = undrawn.swap_remove(rng.below(undrawn.len() as u32) as usize);
            opens[chore] =
                Some(SETTLING + Ticks(turn * stretch + rng.below(stretch.into()) as u16));
        }
        Self { opens, waits }
    }

    /// The chores that come up at exactly `now`.
    pub(super) fn opening(&self, now: Ticks) -> impl Iterator<Item = u8> {
        (0..).zip(self.opens).filter(move |&(_, opens)| opens == Some(now)).map(|(index, _)| index)
    }

    /// The chores whose time runs out at exactly `now`.
    pub(super) fn closing(&self, now: Ticks) -> impl Iterator<Item = u8> {
        self.opening(now - self.waits)
    }

    /// How the chore at `index` stands `now`.
    pub(super) fn chore(&self, index: u8, spot: &ChoreSpot, done: bool, now: Ticks) -> Chore {
        let opens = self.opens.get(usize::from(index)).copied().flatten();
        let waited = opens.filter(|&opens| opens <= now).map(|opens| now - opens);
        let rolled = |time: Ticks| spot.at.toward(spot.to.unwrap_or(spot.at), time.0, self.waits.0);
        let (state, at) = match waited {
            _ if done => (ChoreState::Done, spot.at),
            None => (ChoreState::Quiet, spot.at),
            Some(waited) if waited >= self.waits => (ChoreState::Missed, rolled(waited)),
            Some(waited) => {
                (ChoreState::Waiting { left: self.waits - waited, of: self.waits }, rolled(waited))
            }
        };
        Chore { index, kind: spot.kind, at, state }
    }
}

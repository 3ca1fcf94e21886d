//! What competes with the sail for the rigger's seconds: things that gusts throw, and odd jobs,
//! which are threats that only tip.

use heapless::Vec;

use super::garden::Blow;
use super::gear::WorkRules;
use super::storm::BEAT;
use super::threat::{self, Shock};
use super::{ChoreKind, Gear, Newtons, Point, Setup, Storm, Yard};
use crate::format::Pack;
use crate::{Cents, Percent, Purpose, Rng, Ticks, limits};

const PURPOSE: Purpose = Purpose::named("rig.chores");
/// No chore comes up before the player has had a look at the sail.
const SETTLING: Ticks = Ticks::seconds(4);
/// How long a thrown thing is in the air.
pub(super) const FLIGHT: Ticks = BEAT;

/// Something to be seen to, as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chore {
    /// Its position among the night's chores, by which tasks and events name it.
    pub index: u8,
    /// What it is.
    pub kind: ChoreKind,
    /// Where it is now.
    pub at: Point,
    /// How it stands.
    pub state: ChoreState,
    /// What leaving it costs.
    pub stake: Stake,
    /// Where it goes if it is left.
    pub to: Point,
    /// How long ago its time ran out, or would have.
    pub overdue: Ticks,
}

/// What it costs to leave a chore.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stake {
    /// Only its tip.
    Tip,
    /// This many points of the garden as it now stands.
    Garden(Percent),
    /// The item at this position in the yard's list.
    Item(u8),
    /// This load on this corner.
    Corner(u8, Newtons),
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
    /// A bit for each thrown thing that has been tied down.
    pub(super) stopped: u32,
}

const _: () = assert!(limits::CHORES + limits::THREATS <= u32::BITS as usize);

impl Tally {
    pub(super) fn is_done(&self, chore: u8) -> bool {
        self.stopped >> chore & 1 == 1
            || self.places.get(usize::from(chore)).is_some_and(|&place| place > 0)
    }

    pub(super) fn finish(&mut self, chore: u8, target: Target) {
        if target == Target::Nothing {
            self.run += 1;
            self.places[usize::from(chore)] = self.run;
        } else {
            self.stopped |= 1 << chore;
        }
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

/// What a chore harms if it is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Nothing,
    Bed(Blow),
    Item(u8),
    Sail(Shock),
}

/// A chore before the night has happened to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Planned {
    pub(super) kind: ChoreKind,
    pub(super) from: Point,
    pub(super) to: Point,
    /// When it comes up tonight, if it does.
    pub(super) opens: Option<Ticks>,
    pub(super) target: Target,
    /// For a thrown thing, its position among those of the storm.
    pub(super) threat: u8,
}

/// The yard's odd jobs, and then what the storm throws.
#[derive(Clone, Debug)]
pub(super) struct Roster {
    pub(super) chores: Vec<Planned, { limits::CHORES + limits::THREATS }>,
    waits: Ticks,
    /// How much sooner than usual they are seen.
    pub(super) early: Ticks,
}

impl Roster {
    /// Spreads the storm's odd jobs over its length, one in each equal stretch.
    pub(super) fn draw(
        pack: Pack<'_>,
        yard: &Yard<'_>,
        storm: &Storm<'_>,
        gear: &Gear<'_>,
        setup: &Setup,
    ) -> Self {
        let quiet = yard.chores.iter().map(|spot| Planned {
            kind: spot.kind,
            from: spot.at,
            to: spot.to.unwrap_or(spot.at),
            opens: None,
            target: Target::Nothing,
            threat: 0,
        });
        let mut chores: Vec<_, _> = quiet.collect();
        let mut rng = Rng::keyed(setup.seed, PURPOSE, setup.day, 0);
        let mut undrawn: Vec<usize, { limits::CHORES }> = (0..chores.len()).collect();
        let (count, waits) =
            (u16::from(storm.chores).min(undrawn.len() as u16), gear.work.chore_waits);
        let stretch = (storm.length() - SETTLING - waits).0 / count.max(1);
        for turn in 0..count {
            let chore = undrawn.swap_remove(rng.below(undrawn.len() as u32) as usize);
            chores[chore].opens =
                Some(SETTLING + Ticks(turn * stretch + rng.below(stretch.into()) as u16));
        }
        chores.extend(threat::plan(pack, yard, storm, setup.form, waits));
        Self { chores, waits, early: Ticks::ZERO }
    }

    /// Each chore that comes up tonight, with the time at which it does.
    pub(super) fn due(&self) -> impl Iterator<Item = (u8, &Planned, Ticks)> + Clone {
        (0..).zip(&self.chores).filter_map(|(index, it)| Some((index, it, it.opens?)))
    }

    /// When a chore that `opens` then is first seen.
    pub(super) fn seen(&self, opens: Ticks) -> Ticks {
        (opens - self.early).max(Ticks::ONE).min(opens)
    }

    /// When the time runs out for a chore that `opens` then.
    pub(super) fn closes(&self, opens: Ticks) -> Ticks {
        opens + self.waits
    }

    /// When a thrown thing that `opens` then comes down.
    pub(super) fn lands(&self, opens: Ticks) -> Ticks {
        opens + self.waits + FLIGHT
    }

    /// What drags on the sail at `time`, of the things that `tally` has not stopped.
    pub(super) fn shock(&self, time: Ticks, tally: &Tally) -> Option<Shock> {
        self.due().find_map(|(index, chore, opens)| match chore.target {
            Target::Sail(shock)
                if (self.lands(opens)..self.lands(opens) + Shock::LASTS).contains(&time)
                    && !tally.is_done(index) =>
            {
                Some(shock)
            }
            _ => None,
        })
    }

    /// How the chore at `index` stands `now`, where it is, and how long ago its time ran out.
    pub(super) fn state(
        &self,
        index: u8,
        tally: &Tally,
        now: Ticks,
    ) -> Option<(ChoreState, Point, Ticks)> {
        let chore = self.chores.get(usize::from(index))?;
        let seen = chore.opens.map(|opens| self.seen(opens));
        let waits = self.waits + (chore.opens.unwrap_or_default() - seen.unwrap_or_default());
        let waited = seen.filter(|&seen| seen <= now).map(|seen| now - seen);
        // An odd job rolls away while it waits, and a thrown thing stays until it flies.
        let at = |waited: Ticks| match chore.target {
            Target::Nothing => chore.from.toward(chore.to, waited.0, waits.0),
            _ => chore.from,
        };
        let (state, at) = match waited {
            _ if tally.is_done(index) => (ChoreState::Done, chore.from),
            None => (ChoreState::Quiet, chore.from),
            Some(waited) if waited >= waits => (ChoreState::Missed, at(waited)),
            Some(waited) => (ChoreState::Waiting { left: waits - waited, of: waits }, at(waited)),
        };
        Some((state, at, waited.unwrap_or_default() - waits))
    }
}

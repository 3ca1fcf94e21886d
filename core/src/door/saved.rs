//! All of a night that cannot be dealt again from its seed.

use heapless::Vec;

use super::lines::Said;
use super::thread::Thread;
use super::trouble::Trouble;
use super::{
    Attention, Breach, CLOSE, Ending, Fines, Meters, Points, Ruling, STRIKES_TO_CLOSE, Sample,
    Steer, Trial, Words,
};
use crate::Ticks;
use crate::limits::{GRAPH_SAMPLES, GUESTS, LAPS, PATRONS};

/// A night's part of a save.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    /// The club's clock.
    pub(super) now: Ticks,
    /// How long that clock has waited for lessons.
    pub(super) held: Ticks,
    pub(super) meters: Meters,
    pub(super) hype_peak: Points,
    /// Hype added up over every beat so far.
    pub(super) hype_sum: u32,
    pub(super) graph: Vec<Sample, GRAPH_SAMPLES>,
    /// Parties that have joined the queue.
    pub(super) arrived: u8,
    /// What came of each party dealt with, by serial number.
    pub(super) rulings: Vec<Ruling, PATRONS>,
    pub(super) turn: Option<Turn>,
    /// Beats for which the queue has waited with nobody up.
    pub(super) kept_beats: u16,
    pub(super) attention: Attention,
    pub(super) torch_left: Ticks,
    /// Rules of the code that the player has looked at.
    pub(super) rules_read: u8,
    pub(super) thread: Thread,
    /// No warning is texted again before this.
    pub(super) quiet_until: Ticks,
    pub(super) room: Room,
    pub(super) clicker: u16,
    pub(super) laps: Vec<Lap, LAPS>,
    /// Minors and fakes inside whom the inspector has yet to meet.
    pub(super) strikes_owed: u8,
    pub(super) fines: Fines,
    pub(super) ending: Option<Ending>,
    /// It is stored in a section of its own.
    pub notes: Notes,
}

/// What only a [`Craft`](super::Craft) or an [`Aid`](super::Aid) needs kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub(super) said: Said,
    /// What the party that is up said on stepping up.
    pub(super) talk: Option<Words>,
    /// What a search of them found.
    pub(super) found: Option<Words>,
    pub(super) exam: Exam,
    /// How many times each test has been set tonight.
    pub(super) tests_set: [u8; Trial::ALL.len()],
    pub(super) troubles: Vec<Trouble, GUESTS>,
    /// Guests who have been thrown out.
    pub(super) gone: Serials,
    /// A bit for each rule that the manager has found broken.
    pub(super) rules_found: u8,
    /// The lap of the floor, while the bouncer is on one.
    pub(super) round: Option<Round>,
    pub(super) has_shouted: bool,
    /// How much longer the clock waits for the visitor who is up.
    pub(super) audience: Ticks,
}

/// The tests of the party that is up, where they are played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Exam {
    /// The last one set.
    pub(super) trial: Option<Trial>,
    /// A bit for each that has been.
    pub(super) tried: u8,
    /// How far to the right of the line they are.
    pub(super) offset: i8,
    pub(super) steer: Steer,
    /// A bit for each pace on which they came off it.
    pub(super) stumbles: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Round {
    /// The serial number of the guest whom the bouncer has gone up to.
    pub(super) facing: Option<u8>,
}

/// A set of parties. Serial numbers beyond a night's are never in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Serials {
    pub(super) bits: [u8; PATRONS / 8],
}

impl Serials {
    pub(super) fn has(&self, serial: u8) -> bool {
        self.bits.get(usize::from(serial / 8)).is_some_and(|byte| byte >> (serial % 8) & 1 == 1)
    }

    pub(super) fn add(&mut self, serial: u8) {
        if let Some(byte) = self.bits.get_mut(usize::from(serial / 8)) {
            *byte |= 1 << (serial % 8);
        }
    }
}

/// The dealings so far with the party that is up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Turn {
    pub(super) card_seen: bool,
    pub(super) code_seen: bool,
    pub(super) searched: bool,
    /// Tests set.
    pub(super) trials: u8,
    /// The last thing asked of them, and how long it has left to run.
    pub(super) task: Option<(Task, Ticks)>,
}

impl Turn {
    pub(super) fn busy_with(self) -> Option<Task> {
        self.task.filter(|&(_, left)| left > Ticks::ZERO).map(|(task, _)| task)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    PatDown,
    Trial,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Room {
    pub(super) heads: u16,
    /// Heads let in all night, which is what the clicker should say.
    pub(super) admitted: u16,
    /// Time spent inside, over all heads, since somebody last went home.
    pub(super) weariness: u32,
    /// How long it has been over capacity.
    pub(super) crushed: Ticks,
}

/// A bad admission that the manager has yet to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lap {
    pub(super) due: Ticks,
    pub(super) breach: Breach,
}

impl Saved {
    /// Its notes, if there is anything in them.
    pub(crate) fn noted(&self) -> Option<&Notes> {
        Some(&self.notes).filter(|&notes| *notes != Notes::default())
    }

    /// The serial number of the party that is up, or else of the next to be.
    pub(super) fn serial(&self) -> u8 {
        self.rulings.len() as u8
    }

    /// The serial numbers of the parties in the queue.
    pub(super) fn queue(&self) -> core::ops::Range<u8> {
        self.serial() + u8::from(self.turn.is_some())..self.arrived
    }

    /// Whether play could have led here, as far as the rules rely on it.
    pub(super) fn is_sound(&self) -> bool {
        let queue = self.queue();
        (self.now < CLOSE || self.now == CLOSE && self.ending.is_some())
            && self.meters.are_in_range()
            && queue.start <= queue.end
            && usize::from(self.arrived) <= PATRONS
            && self.fines.strikes <= STRIKES_TO_CLOSE
            && (self.turn.is_none() || self.notes.round.is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::door::{Offence, Slot, Spot, Tell};

    impl Notes {
        /// The ones that take the most bytes.
        fn largest() -> Self {
            let words = Some(Words { script: crate::Key(u32::MAX).into(), pick: u16::MAX });
            Self {
                talk: words,
                found: words,
                exam: Exam { trial: Some(Trial::Line), ..Exam::default() },
                troubles: full(Trouble { serial: u8::MAX, at: Ticks(u16::MAX) }),
                round: Some(Round { facing: Some(u8::MAX) }),
                audience: Ticks(u16::MAX),
                ..Self::default()
            }
        }
    }

    fn full<T: Clone, const N: usize>(item: T) -> Vec<T, N> {
        core::iter::repeat_n(item, N).collect()
    }

    #[test]
    fn the_largest_night_fits_its_share_of_a_save() {
        let (late, most) = (Ticks(u16::MAX), Points(i16::MAX));
        let worst = Saved {
            now: late,
            held: late,
            meters: Meters { vibe: most, aggro: most, hype: most },
            hype_peak: most,
            hype_sum: u32::MAX,
            graph: full(Sample { vibe: u8::MAX, aggro: u8::MAX }),
            arrived: u8::MAX,
            rulings: full(Ruling::Strike(Offence::Fake(Tell::Expired))),
            turn: Some(Turn { task: Some((Task::Trial, late)), ..Turn::default() }),
            kept_beats: u16::MAX,
            attention: Attention::Patron(Spot::Worn(Slot::Habit)),
            torch_left: late,
            rules_read: u8::MAX,
            thread: Thread::longest(),
            quiet_until: late,
            room: Room { heads: u16::MAX, admitted: u16::MAX, weariness: u32::MAX, crushed: late },
            clicker: u16::MAX,
            laps: full(Lap { due: late, breach: Breach::Code(u8::MAX) }),
            strikes_owed: u8::MAX,
            fines: Fines::MOST,
            ending: Some(Ending::Shut),
            notes: Notes::largest(),
        };
        let tag_and_length = [u8::MAX; 3];
        let whole = (&worst, tag_and_length, &worst.notes);
        assert!(postcard::to_slice(&whole, &mut [0; crate::limits::NIGHT_BYTES]).is_ok());
    }
}

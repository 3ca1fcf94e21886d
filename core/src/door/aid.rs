//! What the tools in the ute, and the levels, do at the door.

use serde::{Deserialize, Serialize};

use super::{Change, Event, Night, Points};
use crate::{Percent, limits};

/// The largest crowd that the audit plays.
pub(super) const LARGEST_CROWD: Percent = Percent(limits::LARGEST_CROWD);
/// A [`Aid::Shout`] is saved for this much Aggro.
const BOILING: Points = Points::whole(70);

/// One thing that a tool does at the door. None makes a night harder for a bouncer who errs in
/// nothing than the audit's nights are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Aid {
    /// A forged photo, hologram or corner glows on an opened ID. Dates and names do not.
    Blacklight,
    /// A mate works the clicker.
    Counter,
    /// Whoever bulges or clinks is searched as they step up, at no cost, whatever the job bans.
    Wand,
    /// Nothing needs the torch.
    Headlamp,
    /// A flushed patron is read as they step up, and needs no test.
    Breathalyser,
    /// A wrong admission is called at once, and trouble is marked on the floor.
    Earpiece,
    /// A mate minds the rope, so the queue does not feel kept waiting during a lap of the floor.
    Relief,
    /// The inspector's next call is known.
    Scanner,
    /// Once a night, a queue that is about to boil is fed.
    Shout {
        /// The Aggro that it takes off.
        calm: Points,
    },
    /// The room holds more.
    Annex {
        /// How many more.
        heads: u8,
    },
    /// A catch: the crowd is always the largest.
    Spruiker,
    /// A catch: fakes are at their finest from the first night.
    Forgers,
    /// A catch: the bouncer cannot leave the rope.
    Rooted,
    /// A stricter inspector, who is never spotted coming and drops in to check IDs.
    Stickler {
        /// Those extra calls, up to [`EXTRA_CALLS`](crate::limits::EXTRA_CALLS).
        calls: u8,
    },
}

impl Night<'_> {
    pub(super) fn has(&self, aid: Aid) -> bool {
        self.cast.aids.giving(aid).is_some()
    }

    /// Reports that `aid` has acted, if there is a tool that gives it.
    pub(super) fn call_on(&self, aid: Aid, emit: &mut impl FnMut(Event)) -> bool {
        self.cast.aids.giving(aid).map(|tool| emit(Event::Aided { tool })).is_some()
    }

    /// Heads that the room holds beyond its licence.
    pub(super) fn annexed(&self) -> u16 {
        let heads = |aid| if let Aid::Annex { heads } = aid { Some(heads) } else { None };
        self.cast.aids.each(heads).map(|(_, heads)| u16::from(heads)).sum()
    }

    /// Reports the aids that shape the whole night, one after another from the opening.
    pub(super) fn announce_aid(&self, minute: u16, emit: &mut impl FnMut(Event)) {
        const MINUTES_APART: u16 = 3;
        let mut standing = self.cast.aids.iter().filter(|(_, aid)| {
            matches!(aid, Aid::Annex { .. } | Aid::Spruiker | Aid::Forgers | Aid::Scanner)
                || *aid == Aid::Rooted && self.venue.more.floor
        });
        if minute % MINUTES_APART == 1
            && let Some((tool, _)) = standing.nth((minute / MINUTES_APART).into())
        {
            emit(Event::Aided { tool });
        }
    }

    pub(super) fn shout_if_boiling(&mut self, emit: &mut impl FnMut(Event)) {
        if self.saved.notes.has_shouted || self.saved.meters.aggro < BOILING {
            return;
        }
        let calm = |aid| if let Aid::Shout { calm } = aid { Some(calm) } else { None };
        let Some((tool, calm)) = self.cast.aids.each(calm).max_by_key(|&(_, calm)| calm) else {
            return;
        };
        self.saved.notes.has_shouted = true;
        emit(Event::Aided { tool });
        self.stir(Change { aggro: Points(-calm.0.max(0)), ..Change::default() }, emit);
    }
}

//! The licensing inspector: Heat, and what it costs.

use heapless::Vec;

use super::thread::Subject;
use super::{Aid, CLOSE, Cast, Event, House, MINUTE, Minutes, Night, Topic, Venue};
use crate::format::Pack;
use crate::limits::{EXTRA_CALLS, INSPECTIONS};
use crate::{Cents, Purpose, SiteKey, Ticks, ToolKey};

/// Strikes that close the door.
pub const STRIKES_TO_CLOSE: u8 = 3;

const CALL: Purpose = Purpose::named("door.inspector");
/// The inspector is up to this late.
const LATENESS: Minutes = Minutes(20);
/// The manager spots the car this long before.
const TIPOFF: Ticks = Minutes(10).ticks();

/// What a strike is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strike {
    /// A minor or a fake inside.
    Papers,
    /// A room over capacity.
    Crush,
}

/// What the inspector has written up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fines {
    /// Strikes, which are the night's Heat.
    pub strikes: u8,
    /// Whether the clicker was far from the truth. That is fined once.
    pub miscount: bool,
}

impl Fines {
    pub(super) const MOST: Self = Self { strikes: STRIKES_TO_CLOSE, miscount: true };
}

/// The most that a night at this venue can be fined; nothing, if the pack has no such venue.
pub fn exposure(pack: Pack<'_>, site: SiteKey) -> Fines {
    if pack.has::<Venue>(site) { Fines::MOST } else { Fines::default() }
}

/// The invoice lines for some fines: one for all the strikes, and one for the count.
pub fn bill(pack: Pack<'_>, site: SiteKey, fines: Fines) -> impl Iterator<Item = (&str, Cents)> {
    let lines = pack.only::<House>().zip(pack.get::<Venue>(site)).map(|(house, venue)| {
        [
            (house.strike_label, venue.strike_fine.times(fines.strikes.into())),
            (house.miscount_label, venue.miscount_fine.times(fines.miscount.into())),
        ]
    });
    lines.into_iter().flatten().filter(|&(_, amount)| amount > Cents::ZERO)
}

/// A visit from the inspector.
#[derive(Clone, Copy, Debug)]
pub(super) struct Call {
    pub(super) at: Ticks,
    /// The tool or level that it is the doing of, if it is an extra one. Those are for IDs alone.
    extra: Option<ToolKey>,
}

fn stickler(cast: &Cast<'_>) -> Option<(ToolKey, u8)> {
    let calls = |aid| if let Aid::Stickler { calls } = aid { Some(calls) } else { None };
    cast.aids.each(calls).max_by_key(|&(_, calls)| calls)
}

/// When the inspector calls tonight.
pub(super) fn calls(cast: &Cast<'_>) -> Vec<Call, { INSPECTIONS + EXTRA_CALLS }> {
    let mut rng = cast.rng(CALL, 0);
    let (tool, extra) = stickler(cast).unzip();
    let extra = u16::from(extra.unwrap_or(0).min(EXTRA_CALLS as u8));
    let apart = CLOSE.0 / MINUTE.0 / (extra + 1);
    let due = cast.crowd.inspections.iter().map(|due| (due.moment(), None));
    let due = due.chain((1..=extra).map(|nth| (Minutes(nth * apart).ticks(), tool)));
    let mut lateness = || Minutes(rng.below(LATENESS.0.into()) as u16).ticks();
    due.map(|(due, extra)| Call { at: due + lateness(), extra }).collect()
}

impl Night<'_> {
    fn is_crushed(&self) -> bool {
        self.saved.room.heads > self.capacity()
    }

    /// Counts another minute over capacity, if it was one.
    pub(super) fn watch_capacity(&mut self, emit: &mut impl FnMut(Event)) {
        if !self.is_crushed() {
            self.saved.room.crushed = Ticks::ZERO;
            return;
        }
        if self.saved.room.crushed == Ticks::ZERO {
            self.text(Subject::Topic(Topic::Crush), emit);
        }
        self.saved.room.crushed = self.saved.room.crushed + MINUTE;
        if self.saved.room.crushed > self.cast.house.crush_grace.ticks() {
            self.inspect(emit);
        }
    }

    pub(super) fn expect_inspector(&mut self, emit: &mut impl FnMut(Event)) {
        let now = self.saved.now;
        if self.calls.iter().any(|call| call.at == now + TIPOFF) {
            self.call_on(Aid::Scanner, emit);
            if stickler(&self.cast).is_none() {
                self.text(Subject::Topic(Topic::Tipoff), emit);
            }
        }
        match self.calls.iter().find(|call| call.at == now).map(|call| call.extra) {
            Some(Some(tool)) => {
                emit(Event::Aided { tool });
                self.write_up(false, false, emit);
            }
            Some(None) => self.inspect(emit),
            None => (),
        }
    }

    /// The inspector checks the IDs inside, the size of the crowd and the clicker.
    pub(super) fn inspect(&mut self, emit: &mut impl FnMut(Event)) {
        // A crush that has just been written up gets its grace again before the next strike.
        let crush = self.is_crushed() && self.saved.room.crushed > Ticks::ZERO;
        self.saved.room.crushed = Ticks::ZERO;
        let error = self.saved.clicker.abs_diff(self.saved.room.admitted);
        let miscount = error > self.cast.house.clicker_slack;
        self.saved.fines.miscount |= miscount;
        self.write_up(crush, miscount, emit);
    }

    /// The inspector checks the IDs, and writes them up with whatever else was found.
    fn write_up(&mut self, crush: bool, miscount: bool, emit: &mut impl FnMut(Event)) {
        let papers = core::mem::take(&mut self.saved.strikes_owed);
        self.surrender_papers();
        let remark = match (papers, crush, miscount) {
            (1.., ..) => Topic::InspectorPapers,
            (0, true, _) => Topic::InspectorCrush,
            (0, false, true) => Topic::InspectorCount,
            (0, false, false) => Topic::InspectorContent,
        };
        emit(Event::Inspected(self.next_line(remark.script(), self.saved.serial())));
        let strikes = (0..papers).map(|_| Strike::Papers).chain(crush.then_some(Strike::Crush));
        for strike in strikes.take((STRIKES_TO_CLOSE - self.saved.fines.strikes).into()) {
            self.saved.fines.strikes += 1;
            emit(Event::Struck(strike));
        }
        if papers > 0 || crush {
            self.text(Subject::Topic(Topic::Struck), emit);
        }
    }
}

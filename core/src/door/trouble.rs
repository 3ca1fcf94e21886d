//! Trouble inside: the sign of it that the manager texts, and his finding it if nobody else does.

use super::thread::Subject;
use super::{Aid, Breach, Drink, Event, Minutes, Night, Offence, Quirk, Ruling, Topic};
use crate::limits::PATRONS;
use crate::{Percent, Purpose, Ticks};

const TURNING: Purpose = Purpose::named("door.turning");
/// How long a merry guest takes to turn, at the least and at the most.
const TURNS_AFTER: [Minutes; 2] = [Minutes(15), Minutes(45)];

/// Somebody inside who should not be, or who is going to turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Trouble {
    /// Theirs. Those who climb in are numbered from [`PATRONS`].
    pub(super) serial: u8,
    /// When the manager gives a sign of it.
    pub(super) at: Ticks,
}

/// How somebody came to be trouble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Breach(Breach),
    Papers(Offence),
    /// They were fine at the door, and have been at the bar since.
    Turned,
    /// They came over the fence.
    Gate,
}

/// What the manager says to look for inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sign {
    /// Somebody who breaks the dress code.
    Outfit,
    /// A drunk.
    Drunk,
    /// Contraband.
    Contraband,
    /// Somebody under 18.
    Minor,
    /// A fake ID.
    Fake,
    /// Somebody who came over the fence.
    Gate,
}

impl Cause {
    const fn sign(self) -> (Sign, Topic) {
        match self {
            Self::Breach(Breach::Code(_)) => (Sign::Outfit, Topic::SignOutfit),
            Self::Breach(Breach::Drunk) | Self::Turned => (Sign::Drunk, Topic::SignDrunk),
            Self::Breach(Breach::Contraband) => (Sign::Contraband, Topic::SignContraband),
            Self::Papers(Offence::UnderAge) => (Sign::Minor, Topic::SignMinor),
            Self::Papers(Offence::Fake(_)) => (Sign::Fake, Topic::SignFake),
            Self::Gate => (Sign::Gate, Topic::SignGate),
        }
    }
}

impl Night<'_> {
    fn cause(&self, serial: u8) -> Cause {
        match self.saved.rulings.get(usize::from(serial)) {
            Some(&Ruling::Lap(breach)) => Cause::Breach(breach),
            Some(&Ruling::Strike(offence)) => Cause::Papers(offence),
            Some(_) => Cause::Turned,
            None => Cause::Gate,
        }
    }

    /// Everybody who is trouble by now, and why.
    pub(super) fn troublemakers(&self) -> impl Iterator<Item = (u8, Cause)> + Clone {
        self.saved.notes.troubles.iter().filter_map(|&Trouble { serial, at }| {
            let cause = self.cause(serial);
            (cause != Cause::Turned || at <= self.saved.now).then_some((serial, cause))
        })
    }

    /// What the manager has given signs of and is still inside, oldest first.
    pub(super) fn signs(&self) -> impl Iterator<Item = Sign> + Clone {
        let given = self.saved.notes.troubles.iter().filter(|it| it.at <= self.saved.now);
        given.map(|trouble| self.cause(trouble.serial).sign().0)
    }

    /// How much of the head start on the oldest sign is left. Bad papers outlast theirs.
    pub(super) fn head_start_left(&self) -> Option<Percent> {
        let (now, whole) = (self.saved.now, self.cast.craft.as_ref()?.head_start.ticks());
        let given = self.saved.notes.troubles.iter().map(|it| it.at).filter(|&at| at <= now);
        let left = given.map(|at| at + whole - now).min_by_key(|&left| (left == Ticks::ZERO, left));
        let share = u32::from(left.filter(|_| self.has_floor())?.0) * 100;
        Some(Percent(share.div_ceil(whole.0.max(1).into()) as u16))
    }

    /// Has the manager give a sign of `serial` after `delay`.
    pub(super) fn brew(&mut self, serial: u8, delay: Ticks, emit: &mut impl FnMut(Event)) {
        if self.saved.notes.troubles.is_full() {
            self.find(0, emit);
        }
        let at = self.saved.now + delay.max(Ticks::ONE);
        self.saved.notes.troubles.extend([Trouble { serial, at }]);
        self.gather_guests();
    }

    /// The same for a wrong admission, which an earpiece calls at once.
    pub(super) fn brew_mistake(&mut self, serial: u8, emit: &mut impl FnMut(Event)) {
        let is_called = self.call_on(Aid::Earpiece, emit);
        self.brew(serial, if is_called { Ticks::ONE } else { self.lap_delay(serial) }, emit);
    }

    /// Where the bar is cheap, somebody merry who was rightly let in may turn.
    pub(super) fn brew_drunk(&mut self, serial: u8, drink: Drink, emit: &mut impl FnMut(Event)) {
        let Some(Quirk::Shots { turning }) = self.quirk() else { return };
        let rng = &mut self.cast.rng(TURNING, serial.into());
        if drink == Drink::Merry && rng.chance(turning) {
            let [soonest, latest] = TURNS_AFTER.map(|it| i32::from(it.ticks().0));
            self.brew(serial, Ticks(rng.within(soonest..=latest) as u16), emit);
        }
    }

    pub(super) fn watch_gate(&mut self, emit: &mut impl FnMut(Event)) {
        let Some(Quirk::Gate { every }) = self.quirk() else { return };
        let (now, every) = (self.saved.now, every.ticks().0.max(1));
        if now > Ticks::ZERO && now.0.is_multiple_of(every) && now + Ticks(every / 2) < super::CLOSE
        {
            self.saved.room.heads = self.saved.room.heads.saturating_add(1);
            self.brew((PATRONS as u8).saturating_add((now.0 / every) as u8), Ticks::ONE, emit);
        }
    }

    /// Gives the signs that are due, and lets the manager find what has been left too long.
    pub(super) fn follow_trouble(&mut self, emit: &mut impl FnMut(Event)) {
        let Some(craft) = self.cast.craft else { return };
        let mut position = 0;
        while let Some(&Trouble { serial, at }) = self.saved.notes.troubles.get(position) {
            let (cause, now) = (self.cause(serial), self.saved.now);
            // He stays out of the way while the bouncer is in the room.
            let is_overdue = at + craft.head_start.ticks() <= now && !self.is_on_floor();
            match cause {
                Cause::Breach(Breach::Code(rule)) if !self.binds(rule) => {
                    self.saved.notes.troubles.remove(position);
                    self.gather_guests();
                }
                Cause::Breach(_) | Cause::Turned | Cause::Gate if is_overdue => {
                    self.find(position, emit);
                }
                _ => {
                    if at == now {
                        self.text(Subject::Topic(cause.sign().1), emit);
                        self.gather_guests();
                    }
                    position += 1;
                }
            }
        }
    }

    fn binds(&self, rule: u8) -> bool {
        self.cast.code.get(usize::from(rule)).is_some_and(|it| it.binds_at(self.saved.now))
    }

    /// The manager finds the trouble at this position. Papers are for the inspector, so somebody
    /// with bad ones is only lost in the crowd.
    fn find(&mut self, position: usize, emit: &mut impl FnMut(Event)) {
        let serial = self.saved.notes.troubles.remove(position).serial;
        let missed = self.cast.craft.map(|craft| craft.stakes.missed).unwrap_or_default();
        let topic = match self.cause(serial) {
            Cause::Papers(_) => return self.saved.notes.gone.add(serial),
            Cause::Breach(breach) => {
                self.throw_out(serial);
                return self.find_breach(breach, emit);
            }
            Cause::Turned => Topic::LapDrunk,
            Cause::Gate => Topic::LapGate,
        };
        self.throw_out(serial);
        self.shift(missed);
        emit(Event::Lapped(missed));
        self.text(Subject::Topic(topic), emit);
    }

    /// Takes one guest out of the room. Their friends stay.
    pub(super) fn throw_out(&mut self, serial: u8) {
        self.saved.notes.troubles.retain(|trouble| trouble.serial != serial);
        self.saved.notes.gone.add(serial);
        self.saved.room.heads = self.saved.room.heads.saturating_sub(1);
        self.gather_guests();
    }

    /// The inspector leaves with everybody whose papers are bad.
    pub(super) fn surrender_papers(&mut self) {
        let is_wanted = |(_, cause): &(u8, Cause)| matches!(cause, Cause::Papers(_));
        while let Some((serial, _)) = { self.troublemakers().find(is_wanted) } {
            self.throw_out(serial);
        }
    }
}

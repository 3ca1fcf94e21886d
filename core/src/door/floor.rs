//! The floor: a lap of the room, to walk trouble out before anybody else finds it.

use super::saved::Round;
use super::trouble::Cause;
use super::view::seen;
use super::{
    Aid, Attention, Breach, Card, Change, Drink, Event, Figure, Night, Ruling, Tell, Topic,
    Verdict, View,
};
use crate::limits::GUESTS;

/// A guest whom the bouncer can go up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guest {
    /// What they look like now.
    pub figure: Figure,
    /// Whether an earpiece has picked them out.
    pub is_marked: bool,
}

/// The room, as the bouncer sees it on a lap.
#[derive(Clone, Copy, Debug)]
pub struct Floor<'n>(pub(super) View<'n>);

impl<'n> Floor<'n> {
    /// Those in sight, from left to right: all who are trouble, among the last to be let in.
    pub fn guests(self) -> impl ExactSizeIterator<Item = Guest> + DoubleEndedIterator + Clone {
        let (guests, lit) = (self.0.0.guests.iter(), self.0.is_lit());
        guests.map(move |&(_, guest)| Guest { figure: seen(guest.figure, lit), ..guest })
    }

    /// The place among them of the one whom the bouncer is facing.
    pub fn facing(self) -> Option<usize> {
        self.0.0.facing()
    }

    /// That one's ID, while it is held up. Somebody who came over the fence has none.
    pub fn card(self) -> Option<Card<'n>> {
        let patron = self.0.0.up.filter(|_| self.0.attention() == Attention::Card)?;
        let hologram = patron.card.hologram.filter(|_| self.0.is_lit());
        let is_ticketed = !self.guests().nth(self.facing()?)?.figure.is_gatecrasher;
        is_ticketed.then_some(Card { hologram, ..patron.card })
    }

    /// What a blacklight shows on it.
    pub fn glow(self) -> Option<Tell> {
        self.card().and(self.0.0.glow())
    }
}

impl Night<'_> {
    pub(super) fn has_floor(&self) -> bool {
        self.cast.craft.is_some() && self.venue.more.floor && !self.has(Aid::Rooted)
    }

    pub(super) const fn is_on_floor(&self) -> bool {
        self.saved.notes.round.is_some()
    }

    pub(super) fn facing(&self) -> Option<usize> {
        let facing = self.saved.notes.round?.facing?;
        self.guests.iter().position(|&(serial, _)| serial == facing)
    }

    pub(super) fn go_inside(&mut self, emit: &mut impl FnMut(Event)) {
        self.saved.notes.round = Some(Round { facing: None });
        self.saved.attention = Attention::Street;
        self.gather_guests();
        self.approach(0);
        emit(Event::WentInside);
        self.call_on(Aid::Relief, emit);
    }

    pub(super) fn come_outside(&mut self, emit: &mut impl FnMut(Event)) {
        (self.saved.notes.round, self.up) = (None, None);
        self.saved.attention = Attention::Street;
        self.guests.clear();
        emit(Event::CameOutside);
    }

    pub(super) fn approach(&mut self, place: usize) {
        let facing = self.guests.get(place).map(|&(serial, _)| serial);
        self.saved.notes.round = Some(Round { facing });
        self.up = facing.map(|serial| self.cast.patron(serial));
    }

    /// Works out who is in sight, if the bouncer is there to see them.
    pub(super) fn gather_guests(&mut self) {
        let Some(Round { facing }) = self.saved.notes.round else { return };
        let trouble = |serial| self.troublemakers().find(|it| it.0 == serial).map(|it| it.1);
        let admitted = (0..self.saved.serial()).rev().filter(|&serial| {
            self.saved.rulings[usize::from(serial)].is_admission()
                && !self.saved.notes.gone.has(serial)
                && trouble(serial).is_none()
        });
        let others = admitted.take(self.saved.room.heads.into());
        let serials = self.troublemakers().map(|(serial, _)| serial).chain(others).take(GUESTS);
        let guests = serials.map(|serial| (serial, self.guest(serial, trouble(serial))));
        self.guests = guests.collect();
        // They mingle, so the last one in is not always at the end.
        let stir = self.cast.pick(0) as u8;
        crate::few::sort_by_key(&mut self.guests, |&(serial, _)| {
            serial.wrapping_add(stir).wrapping_mul(157)
        });
        self.up = facing.filter(|_| self.facing().is_some()).map(|it| self.cast.patron(it));
    }

    /// Inside, nothing is in doubt: a drunk has stopped hiding it, and only contraband still bulges.
    fn guest(&self, serial: u8, trouble: Option<Cause>) -> Guest {
        let patron = self.cast.patron(serial);
        let is_gatecrasher = trouble == Some(Cause::Gate);
        let drink = match patron.drink {
            _ if trouble == Some(Cause::Turned) => Drink::Legless,
            drink if drink >= Drink::Drunk && !is_gatecrasher => drink,
            _ => Drink::Sober,
        };
        let hint = patron.figure.hint.filter(|_| patron.carrying && !is_gatecrasher);
        let figure = Figure { drink, hint, is_flushed: false, is_gatecrasher, ..patron.figure };
        Guest { figure, is_marked: trouble.is_some() && self.has(Aid::Earpiece) }
    }

    pub(super) fn walk_out(&mut self, emit: &mut impl FnMut(Event)) {
        let (Some(place), Some(patron), Some(craft)) = (self.facing(), self.up, self.cast.craft)
        else {
            return;
        };
        let (serial, guest) = self.guests[place];
        let cause = self.troublemakers().find(|it| it.0 == serial).map(|it| it.1);
        let facts = patron.facts(&self.cast.code, self.cast.setup.date, self.saved.now);
        let (ruling, change) = match (cause, facts.breach) {
            (Some(Cause::Breach(_) | Cause::Papers(_)), _) => {
                (Some(Ruling::Mended), craft.stakes.mended)
            }
            (Some(Cause::Turned | Cause::Gate), _) => (None, craft.stakes.caught),
            _ if facts.is_mate => (Some(Ruling::MateDenied), self.cast.house.stakes.mate_denied),
            // A rule that landed after they got in: nobody can fault it, and nobody is grateful.
            (None, Some(Breach::Code(_))) => (None, Change::default()),
            (None, _) => (Some(Ruling::Petty), craft.stakes.wrong_guest),
        };
        if let Some(Cause::Papers(_)) = cause {
            self.saved.strikes_owed = self.saved.strikes_owed.saturating_sub(1);
        }
        if let Some((ruling, was)) = ruling.zip(self.saved.rulings.get_mut(usize::from(serial))) {
            *was = ruling;
        }
        let figure = seen(guest.figure, self.view().is_lit());
        self.saved.attention = Attention::Street;
        self.throw_out(serial);
        self.approach(place.min(self.guests.len().saturating_sub(1)));
        self.shift(change);
        let was_trouble = cause.is_some();
        let topic = if was_trouble { Topic::WalkedOut } else { Topic::WalkedOutWrongly };
        let reply = self.parting_words(serial, Verdict::Deny, topic, emit);
        emit(Event::WalkedOut { figure, reply, change, was_trouble });
        if ruling == Some(Ruling::MateDenied) {
            self.text(super::thread::Subject::Topic(Topic::MateOut), emit);
        }
        self.end_if_lost(emit);
    }
}

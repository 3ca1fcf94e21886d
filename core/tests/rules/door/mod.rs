//! Door nights, on the shipped content.

mod balance;
mod dates;
mod judging;
mod patrons;
mod playing;
mod saving;
mod surnames;

use callout_content::internal::door::sample;
use callout_content::shipped_pack;
use callout_core::door::{Cast, Command, Event, Night, Patron, Setup, Terms, Verdict};
use callout_core::{ChallengeKey, SiteKey, Ticks};

/// A night at the nightclub, with the lights on and the usual crowd.
fn setup(crowd: &str, nth: u16) -> Setup {
    sample(SiteKey::of("voltage"), ChallengeKey::of(crowd), Terms::default(), 6 * nth + 4)
}

/// A night, and all that has happened in it.
struct Door {
    night: Night<'static>,
    cast: Cast<'static>,
    events: Vec<Event>,
}

impl Door {
    fn open(setup: Setup) -> Self {
        let night = Night::begin(shipped_pack(), setup).unwrap();
        Self { night, cast: Cast::new(shipped_pack(), setup).unwrap(), events: Vec::new() }
    }

    /// The first Saturday whose first patron is `wanted`, with that patron up.
    fn facing(wanted: impl Fn(&Patron<'_>, &Cast<'_>) -> bool) -> Self {
        let mut doors = (0..5_000).map(|nth| Self::open(setup("saturday", nth)));
        let mut door = doors.find(|door| wanted(&door.cast.patron(0), &door.cast)).unwrap();
        door.send(Command::Rope);
        door
    }

    #[track_caller]
    fn send(&mut self, command: Command) -> &mut Self {
        self.night.apply(command, &mut |event| self.events.push(event)).unwrap();
        self
    }

    fn wait(&mut self, time: Ticks) -> &mut Self {
        (0..time.0).for_each(|_| self.night.tick(&mut |event| self.events.push(event)));
        self
    }

    /// Works the door at once, never clicking, until `done`.
    fn work(&mut self, verdict: impl Fn(&Self) -> Verdict, done: impl Fn(&Self) -> bool) {
        while self.night.outcome().is_none() && !done(self) {
            if self.night.view().up().is_some() {
                self.send(Command::Decide(verdict(self)));
            } else if self.night.view().waiting() > 0 {
                self.send(Command::Rope);
            } else {
                self.wait(Ticks::ONE);
            }
        }
    }

    /// What is true of the party that is up.
    fn facts(&self) -> callout_core::door::Facts {
        let view = self.night.view();
        let patron = self.cast.patron(view.up().unwrap().serial);
        patron.facts(self.cast.code(), view.date(), view.time().moment())
    }

    /// The verdict that nobody could fault.
    fn just(&self) -> Verdict {
        let facts = self.facts();
        let welcome = facts.offence.is_none() && (facts.is_mate || facts.breach.is_none());
        if welcome { Verdict::Admit } else { Verdict::Deny }
    }

    fn saw(&self, wanted: impl Fn(&Event) -> bool) -> bool {
        self.events.iter().any(wanted)
    }
}

fn terms(capacity: Option<u16>, no_pat_downs: bool) -> Terms {
    let mut terms = Terms::default();
    (terms.capacity, terms.no_pat_downs) = (capacity, no_pat_downs);
    terms
}

//! Door nights, on the shipped content.

mod aids;
mod balance;
mod dates;
mod floor;
mod judging;
mod looks;
mod patrons;
mod playing;
mod remarks;
mod saving;
mod surnames;
mod testing;

use callout_content::internal::door::sample;
use callout_content::shipped_pack;
use callout_core::door::{Aid, Cast, Command, Event, Night, Patron, Setup, Terms, Verdict};
use callout_core::{ChallengeKey, SiteKey, Ticks, ToolKey};

/// A night at the nightclub, with the lights on and the usual crowd.
fn setup(crowd: &str, nth: u16) -> Setup {
    sample(SiteKey::of("voltage"), ChallengeKey::of(crowd), Terms::default(), 6 * nth + 4)
}

/// The same at another venue.
fn setup_at(venue: &str, crowd: &str, nth: u16) -> Setup {
    Setup { site: SiteKey::of(venue), ..setup(crowd, nth) }
}

/// The tool that gives every aid in these tests.
const TOOL: ToolKey = ToolKey::of("tool");

fn aided(setup: Setup, aids: &[Aid]) -> Night<'static> {
    Night::open(shipped_pack(), setup, aids.iter().map(|&aid| (TOOL, aid)).collect(), &[], None)
        .unwrap()
}

/// A night, and all that has happened in it.
struct Door {
    night: Night<'static>,
    cast: Cast<'static>,
    events: Vec<Event>,
}

impl Door {
    fn open(setup: Setup) -> Self {
        Self::with(setup, &[])
    }

    fn with(setup: Setup, aids: &[Aid]) -> Self {
        let night = aided(setup, aids);
        Self { night, cast: Cast::new(shipped_pack(), setup).unwrap(), events: Vec::new() }
    }

    /// The first Saturday whose first patron is `wanted`, with that patron up.
    fn facing(wanted: impl Fn(&Patron<'_>, &Cast<'_>) -> bool) -> Self {
        Self::facing_with(&[], wanted)
    }

    fn facing_with(aids: &[Aid], wanted: impl Fn(&Patron<'_>, &Cast<'_>) -> bool) -> Self {
        let mut doors = (0..5_000).map(|nth| Self::with(setup("saturday", nth), aids));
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

    /// The same, but for a party that the room has no space for.
    fn prudent(&self) -> Verdict {
        let view = self.night.view();
        let heads = view.inside() + 1 + u16::from(view.up().unwrap().figure.companions);
        if heads > view.capacity() { Verdict::Deny } else { self.just() }
    }

    fn lapped(&self) -> bool {
        self.saw(|event| matches!(event, Event::Lapped(_)))
    }

    fn vibe(&self) -> i16 {
        self.night.view().meters().vibe.0
    }

    fn aggro(&self) -> i16 {
        self.night.view().meters().aggro.0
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

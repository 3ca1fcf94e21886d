//! One night on the door.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::inspector::Call;
use super::{
    Aid, Attention, Cast, Change, ClockTime, Event, Figure, Guest, Patron, Quirk, Saved, Tell,
    Venue, View, Visitor,
};
use crate::format::Pack;
use crate::limits::{EXTRA_CALLS, GUESTS, INSPECTIONS, QUEUE_IN_SIGHT};
use crate::{Aids, ChallengeKey, Date, Day, Percent, Seed, SiteKey, Ticks};

/// What a job's constraints come to at the door.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[non_exhaustive]
pub struct Terms {
    /// A lower limit on the room.
    pub capacity: Option<u16>,
    /// Nobody may be searched.
    pub no_pat_downs: bool,
}

/// All that the season tells a night.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The venue.
    pub site: SiteKey,
    /// The crowd.
    pub challenge: ChallengeKey,
    /// The job's constraints.
    pub terms: Terms,
    /// The season's seed.
    pub seed: Seed,
    /// The day of the season.
    pub day: Day,
    /// The date on which the night begins, which it keeps past midnight.
    pub date: Date,
    /// Scales the number of arrivals.
    pub crowd_size: Percent,
    /// Whether the town has a brownout.
    pub dark: bool,
}

/// A night in progress: what is [`Saved`], and what can be dealt again from the pack and the seed.
#[derive(Clone, Debug)]
pub struct Night<'p> {
    pub(super) pack: Pack<'p>,
    pub(super) venue: Venue<'p>,
    pub(super) cast: Cast<'p>,
    pub(super) saved: Saved,
    pub(super) calls: Vec<Call, { INSPECTIONS + EXTRA_CALLS }>,
    pub(super) next_arrival: Option<Ticks>,
    pub(super) in_sight: Vec<Figure, QUEUE_IN_SIGHT>,
    /// Those in sight on the floor, with their serial numbers.
    pub(super) guests: Vec<(u8, Guest), GUESTS>,
    /// The party that is up, or on the floor the guest who is faced.
    pub(super) up: Option<Patron<'p>>,
}

impl<'p> Night<'p> {
    /// Opens the door at 9 PM, if the pack has the venue and the crowd.
    pub fn begin(pack: Pack<'p>, setup: Setup) -> Option<Self> {
        Self::open(pack, setup, Aids::default(), &[], None)
    }

    /// Takes up a saved night, unless it is one that play could not have led to.
    pub fn resume(pack: Pack<'p>, setup: Setup, saved: Saved) -> Option<Self> {
        Self::open(pack, setup, Aids::default(), &[], Some(saved))
    }

    /// Either of those, with the ute's aids and the story's visitors.
    pub fn open(
        pack: Pack<'p>,
        setup: Setup,
        aids: Aids<Aid>,
        visitors: &[Visitor<'p>],
        saved: Option<Saved>,
    ) -> Option<Self> {
        let (is_new, saved) = (saved.is_none(), saved.unwrap_or_default());
        let mut cast = Cast::aided(pack, setup, aids).filter(|_| saved.is_sound())?;
        cast.book(visitors);
        let mut night = Self {
            pack,
            venue: pack.get(setup.site)?,
            calls: super::inspector::calls(&cast),
            next_arrival: cast.arrival(saved.arrived),
            in_sight: Vec::new(),
            guests: Vec::new(),
            up: saved.turn.map(|_| cast.patron(saved.serial())),
            cast,
            saved,
        };
        night.fill_sight();
        night.gather_guests();
        if is_new {
            night.saved.meters.vibe = night.cast.house.opening_vibe;
            night.saved.room.heads = night.venue.regulars.min(night.capacity());
            night.let_arrive(&mut |_| ());
            night.on_the_minute(&mut |_| ());
        }
        Some(night)
    }

    /// What a save must hold.
    pub fn saved(&self) -> &Saved {
        &self.saved
    }

    /// Whether the night wants ticks.
    pub fn is_timed(&self) -> bool {
        self.saved.ending.is_none()
    }

    /// Whether the player is studying a patron, their ID or the code. Relaxed mode sends no
    /// ticks while this holds, so it never does during a test or a pat-down.
    pub fn is_inspecting(&self) -> bool {
        let free = self.saved.turn.is_some_and(|turn| turn.busy_with().is_none());
        (free || self.is_on_floor()) && self.saved.attention != Attention::Street
    }

    /// What the player can see.
    pub fn view(&self) -> View<'_> {
        View(self)
    }

    /// Tonight's limit on the room.
    pub(super) fn capacity(&self) -> u16 {
        let licensed = self.venue.capacity;
        self.cast.setup.terms.capacity.map_or(licensed, |cap| cap.min(licensed)) + self.annexed()
    }

    /// The venue's own rule, unless it needs a floor that the bouncer cannot go onto.
    pub(super) fn quirk(&self) -> Option<Quirk> {
        self.venue.more.quirk.filter(|quirk| self.has_floor() || !quirk.needs_floor())
    }

    /// What a blacklight shows on the ID of whoever the bouncer is facing.
    pub(super) fn glow(&self) -> Option<Tell> {
        let is_forged = |tell: &Tell| matches!(tell, Tell::Photo | Tell::Peeling | Tell::Hologram);
        self.up.as_ref()?.fake.filter(is_forged).filter(|_| self.has(Aid::Blacklight))
    }

    /// When the power fails, if it does.
    pub(super) fn lights_out(&self) -> Option<Ticks> {
        let brownout = self.cast.setup.dark.then_some(Ticks::ZERO);
        brownout.or(self.cast.crowd.lights_out.map(ClockTime::moment))
    }

    pub(super) fn is_dark(&self) -> bool {
        self.lights_out().is_some_and(|at| at <= self.saved.now)
    }

    /// Whether the clock is waiting for a lesson.
    pub(super) fn is_held(&self) -> bool {
        self.saved.rulings.len() < self.cast.crowd.lessons.len()
            && self.saved.held < self.cast.house.lesson_time
    }

    /// How many rules of the code have landed.
    pub(super) fn rules_landed(&self) -> u8 {
        self.cast.code.iter().filter(|clause| clause.from <= self.saved.now).count() as u8
    }

    pub(super) fn shift(&mut self, change: Change) {
        self.saved.meters.apply(change, self.cast.crowd.temper);
        self.saved.hype_peak = self.saved.hype_peak.max(self.saved.meters.hype);
    }

    /// Moves the meters, and says so.
    pub(super) fn stir(&mut self, change: Change, emit: &mut impl FnMut(Event)) {
        self.shift(change);
        emit(Event::Stirred(change));
    }

    pub(super) fn let_arrive(&mut self, emit: &mut impl FnMut(Event)) {
        while self.next_arrival.is_some_and(|at| at <= self.saved.now + self.lull()) {
            self.saved.arrived += 1;
            self.next_arrival = self.cast.arrival(self.saved.arrived);
            self.fill_sight();
            emit(Event::Arrived);
        }
    }

    /// How early the next party comes. They do so only when the bouncer has nothing else to do,
    /// and the owner's mate never comes before being named.
    fn lull(&self) -> Ticks {
        let is_idle = || {
            let is_mate = self.cast.mate.is_some_and(|(serial, _)| serial == self.saved.arrived);
            self.saved.serial() == self.saved.arrived
                && !self.is_on_floor()
                && self.head_start_left().is_none_or(|left| left == Percent::ZERO)
                && (!is_mate || self.view().mate().is_some())
        };
        self.cast.craft.as_ref().filter(|_| is_idle()).map_or(Ticks::ZERO, |it| it.lull.ticks())
    }

    pub(super) fn fill_sight(&mut self) {
        let unseen = self.saved.queue().take(QUEUE_IN_SIGHT).skip(self.in_sight.len());
        self.in_sight.extend(unseen.map(|serial| self.cast.patron(serial).figure));
    }
}

//! Deals the night: its dress code, its names, and who arrives when.

use heapless::Vec;

use super::aid::LARGEST_CROWD;
use super::visitor::Booking;
use super::{
    Aid, Card, Clause, ClockTime, Craft, Crowd, Feature, Forgery, House, Likeness, Minutes, Name,
    Outfit, Patron, Quirk, Script, Setup, Tell, Topic, Venue,
};
use crate::format::Pack;
use crate::limits::{DRESS_RULES, LESSONS, PATRONS, SCRIPT_LINES, VISITORS};
use crate::{Aids, Percent, Purpose, Rng, Ticks};

const CODE: Purpose = Purpose::named("door.code");
const ARRIVAL: Purpose = Purpose::named("door.arrival");
const MATE: Purpose = Purpose::named("door.mate");
const LINES: Purpose = Purpose::named("door.lines");

/// Parties already waiting at 9 PM, so that the night opens with something to do.
pub(super) const EARLY: u8 = LESSONS as u8;
/// Patrons dress for the code as it will be about when they reach the rope.
const USUAL_WAIT: Ticks = Minutes(15).ticks();
/// The owner's mate is one of this many parties that arrive next after the manager's text.
const MATE_WINDOW: u32 = 6;
/// Steps through a list of names. Each is a prime larger than any list, so it meets every name
/// before it meets one again.
const STRIDES: [usize; 8] = [67, 71, 73, 79, 83, 89, 97, 101];
const _: () = assert!(STRIDES[0] > SCRIPT_LINES);

/// Tonight's content, and all that follows from it and the seed.
#[derive(Clone, Debug)]
pub struct Cast<'p> {
    pub(super) setup: Setup,
    pub(super) house: House<'p>,
    pub(super) crowd: Crowd<'p>,
    pub(super) craft: Option<Craft>,
    pub(super) aids: Aids<Aid>,
    /// How many of those who break the code are members.
    pub(super) members: Percent,
    pub(super) code: Vec<Clause<'p>, DRESS_RULES>,
    pub(super) pack: Pack<'p>,
    pub(super) visitors: Vec<Booking<'p>, VISITORS>,
    /// The serial number and name of the owner's mate.
    pub(super) mate: Option<(u8, Name<'p>)>,
    /// Where tonight starts in every script.
    first_line: u16,
}

impl<'p> Cast<'p> {
    /// Deals a night, if the pack has its content.
    pub fn new(pack: Pack<'p>, setup: Setup) -> Option<Self> {
        Self::aided(pack, setup, Aids::default())
    }

    pub(super) fn aided(pack: Pack<'p>, mut setup: Setup, aids: Aids<Aid>) -> Option<Self> {
        if aids.giving(Aid::Spruiker).is_some() {
            setup.crowd_size = setup.crowd_size.max(LARGEST_CROWD);
        }
        let members = match pack.get::<Venue>(setup.site)?.more.quirk {
            Some(Quirk::Members { share }) => share,
            _ => Percent::ZERO,
        };
        let stream = |purpose| Rng::keyed(setup.seed, purpose, setup.day, 0);
        let crowd: Crowd = pack.get(setup.challenge)?;
        let mut rng = stream(CODE);
        let code = crowd.code.iter().map(|decree| {
            let rule = pack.get(*rng.pick(&decree.rules)?)?;
            let until = decree.until.map(ClockTime::moment);
            Some(Clause { rule, from: decree.at.moment(), until })
        });
        let mut cast = Self {
            code: code.collect::<Option<_>>()?,
            house: pack.only()?,
            craft: pack.only(),
            aids,
            members,
            mate: None,
            visitors: Vec::new(),
            first_line: stream(LINES).below(1 << 12) as u16,
            crowd,
            setup,
            pack,
        };
        cast.mate = cast.pick_mate(&mut stream(MATE));
        Some(cast)
    }

    /// Tonight's whole dress code, in order of time.
    pub fn code(&self) -> &[Clause<'p>] {
        &self.code
    }

    pub(super) fn rng(&self, purpose: Purpose, index: u32) -> Rng {
        Rng::keyed(self.setup.seed, purpose, self.setup.day, index)
    }

    /// Which line of a script to use on its `turn`. Turns step through the script, so a line
    /// comes round again as late as it can.
    pub(super) fn pick(&self, turn: u8) -> u16 {
        self.first_line + u16::from(turn)
    }

    /// When the party with this serial number joins the queue; `None` if the crowd has run out.
    pub fn arrival(&self, serial: u8) -> Option<Ticks> {
        const HALF_HOUR: u32 = Minutes(30).ticks().0 as u32;
        if usize::from(serial) >= PATRONS {
            return None;
        }
        let Some(nth) = serial.checked_sub(EARLY) else { return Some(Ticks::ZERO) };
        // Both are in hundredths of a party, counted along the curve.
        let mut place = u32::from(nth) * 100 + self.rng(ARRIVAL, serial.into()).below(100);
        let size = u32::from(self.setup.crowd_size.0);
        for (half_hour, parties) in (0..).zip(self.crowd.arrivals) {
            let span = u32::from(parties) * size;
            if place < span {
                return Some(Ticks((half_hour * HALF_HOUR + place * HALF_HOUR / span) as u16));
            }
            place -= span;
        }
        None
    }

    fn pick_mate(&self, rng: &mut Rng) -> Option<(u8, Name<'p>)> {
        let named_at = self.crowd.mate?.moment();
        let later = |&serial: &u8| self.arrival(serial).is_some_and(|at| at > named_at);
        let serial = (EARLY..PATRONS as u8).find(later)? + rng.below(MATE_WINDOW) as u8;
        Some((serial, self.name(serial, rng)))
    }

    /// With a [`Craft`], each patron has the next name along, so that none comes twice.
    pub(super) fn name(&self, serial: u8, rng: &mut Rng) -> Name<'p> {
        let mut from = |topic: Topic, salt: usize| {
            let count = Script::len(self.pack, topic.script());
            let (first, drawn) = (usize::from(self.first_line), rng.below(count as u32) as usize);
            let stride = STRIDES[(first >> salt) % STRIDES.len()];
            let nth = self.craft.map_or(drawn, |_| (first >> salt) + stride * usize::from(serial));
            topic.words((nth % count.max(1)) as u16).read(self.pack)
        };
        Name { given: from(Topic::GivenNames, 0), family: from(Topic::FamilyNames, 4) }
    }

    /// How good tonight's fakes are.
    pub fn forgery(&self) -> Forgery {
        match self.craft {
            _ if self.aids.giving(Aid::Forgers).is_some() => Forgery::Fine,
            Some(craft) => craft.forgery_on(self.setup.day),
            None => Forgery::Crude,
        }
    }

    /// The patron with this serial number.
    pub fn patron(&self, serial: u8) -> Patron<'p> {
        self.visiting(serial).unwrap_or_else(|| self.stranger(serial))
    }

    /// About when they will reach the rope.
    pub(super) fn seen_at(&self, serial: u8) -> Ticks {
        self.arrival(serial).unwrap_or_default() + USUAL_WAIT
    }

    /// Makes the tell of a forged card as hard to see as the forgery has it.
    pub(super) fn refine(
        &self,
        card: &mut Card<'p>,
        (tell, forgery): (Tell, Forgery),
        holder: Likeness,
        outfit: Outfit,
        rng: &mut Rng,
    ) {
        card.refine(tell, forgery, self.setup.date, rng);
        if tell == Tell::Photo && forgery > Forgery::Crude {
            let features = if forgery == Forgery::Fine { 1 } else { 2 };
            card.show(holder.relation(features, outfit.has(Feature::Hatless), self.pack, rng));
        }
    }
}

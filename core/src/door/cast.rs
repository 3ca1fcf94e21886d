//! Deals the night: its dress code, and every patron from a serial number.

use heapless::Vec;

use super::{
    Build, Card, Clause, ClockTime, Crowd, Drink, Face, Feature, Figure, Hint, House, Minutes,
    Name, Outfit, Patron, Role, Script, Setup, Slot, Tell, Test, Topic, Words, Worn,
};
use crate::format::Pack;
use crate::limits::{COMPANIONS, DRESS_RULES, LESSONS, PATRONS};
use crate::{Percent, Purpose, Rng, Ticks};

const CODE: Purpose = Purpose::named("door.code");
const ARRIVAL: Purpose = Purpose::named("door.arrival");
const PATRON: Purpose = Purpose::named("door.patron");
const MATE: Purpose = Purpose::named("door.mate");
const LINES: Purpose = Purpose::named("door.lines");

/// Parties already waiting at 9 PM, so that the night opens with something to do.
const EARLY: u8 = LESSONS as u8;
/// Patrons dress for the code as it will be about when they reach the rope.
const USUAL_WAIT: Ticks = Minutes(15).ticks();
/// The owner's mate is one of this many parties that arrive next after the manager's text.
const MATE_WINDOW: u32 = 6;
const LOUD_SLOT: Percent = Percent(22);
const IN_FASHION: Percent = Percent(35);

/// Tonight's content, and all that follows from it and the seed.
#[derive(Clone, Debug)]
pub struct Cast<'p> {
    pub(super) setup: Setup,
    pub(super) house: House<'p>,
    pub(super) crowd: Crowd<'p>,
    pub(super) code: Vec<Clause<'p>, DRESS_RULES>,
    pack: Pack<'p>,
    given_names: Script<'p>,
    family_names: Script<'p>,
    /// The serial number and name of the owner's mate.
    pub(super) mate: Option<(u8, Name<'p>)>,
    /// Where tonight starts in every script.
    first_line: u16,
}

impl<'p> Cast<'p> {
    /// Deals a night, if the pack has its content.
    pub fn new(pack: Pack<'p>, setup: Setup) -> Option<Self> {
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
            given_names: pack.get(Topic::GivenNames.script())?,
            family_names: pack.get(Topic::FamilyNames.script())?,
            mate: None,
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
        Some((serial, self.any_name(rng)))
    }

    fn any_name(&self, rng: &mut Rng) -> Name<'p> {
        let mut from = |names: &Script<'p>| rng.pick(&names.lines).copied().unwrap_or_default();
        Name { given: from(&self.given_names), family: from(&self.family_names) }
    }

    /// The patron with this serial number.
    pub fn patron(&self, serial: u8) -> Patron<'p> {
        let rng = &mut self.rng(PATRON, serial.into());
        let role = self.crowd.lessons.get(usize::from(serial)).map(|lesson| lesson.role);
        let mate_name = self.mate.filter(|&(mate, _)| mate == serial).map(|(_, name)| name);
        let trouble = match (role, mate_name) {
            (Some(role), _) => Trouble::of_lesson(role),
            (None, Some(_)) => Trouble::of_mate(rng),
            (None, None) => Trouble::draw(self, rng),
        };
        let seen_at = self.arrival(serial).unwrap_or_default() + USUAL_WAIT;
        let (outfit, name) = self.dress(trouble, role.is_some(), seen_at, rng);

        let face = Face::draw(rng);
        let date = self.setup.date;
        let dates = (trouble.minor, role.is_none() && rng.chance(self.house.near_miss));
        let mut card = Card::issue(mate_name.unwrap_or(name), face, date, dates, rng);
        if let Some(tell) = trouble.fake {
            let joke = Topic::JokeNames.words(self.pick(serial)).read(self.pack);
            card.forge(tell, Name::split(joke), date, rng);
        }

        let searchable = role.is_none() && !self.setup.terms.no_pat_downs;
        let hinted = trouble.carrying || (searchable && rng.chance(self.house.false_hint));
        let hint = rng.pick(&[Hint::Bulge, Hint::Clink]).copied().filter(|_| hinted);
        let friends = match role {
            Some(role) => usize::from(role == Role::Clean),
            None => (0..COMPANIONS).filter(|_| rng.chance(self.crowd.odds.friend)).count(),
        };
        let figure = Figure {
            face,
            build: Build::draw(rng),
            outfit,
            companions: (friends as u8).max(outfit.has(Feature::Handholding).into()),
            drink: if trouble.drink == Drink::Merry { Drink::Sober } else { trouble.drink },
            hint,
        };
        Patron {
            figure,
            drink: trouble.drink,
            filed: card.name.filed(self.pack),
            card,
            fake: trouble.fake,
            carrying: trouble.carrying,
            claims_mate: trouble.claiming,
            is_mate: mate_name.is_some(),
            talk: self.talk(trouble, outfit, serial, rng),
        }
    }

    /// An outfit and a name that suit the code at `seen_at`, but for any rule broken on purpose.
    fn dress(
        &self,
        trouble: Trouble,
        teaching: bool,
        seen_at: Ticks,
        rng: &mut Rng,
    ) -> (Outfit, Name<'p>) {
        let mut outfit = Outfit::default();
        outfit.dye = rng.bits() as u8;
        for slot in Slot::ALL {
            let loud = !teaching && rng.chance(LOUD_SLOT);
            let choices = slot.choices(self.pack, if loud { Worn::Sometimes } else { Worn::Often });
            outfit = put_on(outfit, &choices, rng);
        }
        for &feature in &self.crowd.fashion {
            if rng.chance(IN_FASHION) {
                outfit = outfit.with(feature);
            }
        }
        let mut look = (outfit, self.any_name(rng));
        if let Some((_, mate)) = self.mate.filter(|_| trouble.claiming && rng.below(2) == 0) {
            look.1.given = mate.given;
        }

        let binding = || self.code.iter().filter(|clause| clause.binds_at(seen_at));
        for clause in binding() {
            look = self.alter(look, &clause.rule.test, true, rng);
        }
        // The newest rule is broken most, so that each text soon has somebody to use it on.
        let newest = rng.below(2) == 0;
        let nth = if newest { 0 } else { rng.below(binding().count() as u32) as usize };
        let broken = if teaching { self.code.first() } else { binding().nth_back(nth) };
        if let Some(clause) = broken.filter(|_| trouble.offending) {
            look = self.alter(look, &clause.rule.test, false, rng);
        }
        if let Some((_, mate)) = self.mate.filter(|&(_, mate)| mate == look.1) {
            let other = self.given_names.lines.iter().find(|&&given| given != mate.given);
            look.1.given = other.copied().unwrap_or_default();
        }
        look
    }

    /// Changes as little as it takes to pass `test`, or to fail it.
    fn alter(
        &self,
        (mut outfit, mut name): (Outfit, Name<'p>),
        test: &Test,
        pass: bool,
        rng: &mut Rng,
    ) -> (Outfit, Name<'p>) {
        if test.passes(outfit, name.filed(self.pack)) == pass {
            return (outfit, name);
        }
        match (test, pass) {
            (Test::Bans { features }, false) | (Test::Requires { features }, true) => {
                outfit = put_on(outfit, features, rng);
            }
            (Test::Bans { features } | Test::Requires { features }, _) => {
                for &worn in features {
                    if outfit.has(worn) {
                        let choices = worn.slot().choices(self.pack, Worn::Sometimes);
                        let instead = choices.iter().find(|it| !features.contains(it));
                        outfit = instead.map_or(outfit, |&instead| outfit.with(instead));
                    }
                }
            }
            (Test::Listed { .. }, _) => {
                let families = self.family_names.lines.iter();
                let mut suitable = families
                    .map(|&family| Name { family, ..name })
                    .filter(|&name| test.passes(outfit, name.filed(self.pack)) == pass);
                let nth = rng.below(suitable.clone().count() as u32);
                name = suitable.nth(nth as usize).unwrap_or(name);
            }
        }
        (outfit, name)
    }

    fn talk(&self, trouble: Trouble, outfit: Outfit, serial: u8, rng: &mut Rng) -> Words {
        // Talk leans toward the truth without proving it: the merry ramble and adults get nervous.
        let nervous = Percent(if trouble.minor || trouble.fake.is_some() { 40 } else { 8 });
        let script = if trouble.claiming {
            Topic::Claim.script()
        } else if outfit.has(Feature::Requesting) {
            Topic::Request.script()
        } else if rng.below(4) < trouble.drink as u32 {
            Topic::DrunkTalk.script()
        } else if rng.chance(nervous) {
            Topic::MinorTalk.script()
        } else if rng.below(5) < 2 {
            self.crowd.talk
        } else {
            Topic::SmallTalk.script()
        };
        Words { script, pick: self.pick(serial) }
    }
}

fn put_on(outfit: Outfit, choices: &[Feature], rng: &mut Rng) -> Outfit {
    rng.pick(choices).map_or(outfit, |&feature| outfit.with(feature))
}

/// What is to be the matter with a patron.
#[derive(Clone, Copy)]
struct Trouble {
    minor: bool,
    fake: Option<Tell>,
    drink: Drink,
    carrying: bool,
    offending: bool,
    claiming: bool,
}

impl Trouble {
    const NONE: Self = Self {
        minor: false,
        fake: None,
        drink: Drink::Sober,
        carrying: false,
        offending: false,
        claiming: false,
    };

    fn of_lesson(role: Role) -> Self {
        let fake = (role == Role::Impostor).then_some(Tell::Photo);
        Self { fake, offending: role == Role::Offender, ..Self::NONE }
    }

    /// The mate dresses as they please, and now and then has let their licence lapse.
    fn of_mate(rng: &mut Rng) -> Self {
        let fake = (rng.below(8) == 0).then_some(Tell::Expired);
        Self { fake, offending: true, claiming: true, ..Self::NONE }
    }

    fn draw(cast: &Cast<'_>, rng: &mut Rng) -> Self {
        let odds = cast.crowd.odds;
        let fake = rng.pick(&Tell::ALL).copied().filter(|_| rng.chance(odds.fake));
        let drink = match (rng.chance(odds.drunk), rng.below(3) == 0) {
            (false, false) => Drink::Sober,
            (false, true) => Drink::Merry,
            (true, false) => Drink::Drunk,
            (true, true) => Drink::Legless,
        };
        let claiming = rng.chance(odds.claiming);
        Self {
            minor: fake.is_none() && rng.chance(odds.minor),
            fake,
            drink,
            carrying: rng.chance(odds.carrying),
            // Nobody drops the owner's name who would have got in anyway. Hardly anybody.
            offending: rng.chance(if claiming { Percent(75) } else { odds.offending }),
            claiming,
        }
    }
}

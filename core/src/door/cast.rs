//! Deals the night: its dress code, and every patron from a serial number.

use heapless::Vec;

use super::aid::LARGEST_CROWD;
use super::visitor::Booking;
use super::{
    ADULT_AGE, Aid, Build, Card, Clause, ClockTime, Craft, Crowd, Drink, Face, Feature, Figure,
    Forgery, Hint, House, Likeness, Minutes, Name, Outfit, Patron, Quirk, Role, Script, Setup,
    Slot, Tell, Test, Topic, Traits, Venue, Words, Worn, age, latest_adult_birth,
};
use crate::format::Pack;
use crate::limits::{COMPANIONS, DRESS_RULES, LESSONS, PATRONS, SCRIPT_LINES, VISITORS};
use crate::{Aids, Percent, Purpose, Rng, Ticks};

const CODE: Purpose = Purpose::named("door.code");
const ARRIVAL: Purpose = Purpose::named("door.arrival");
const PATRON: Purpose = Purpose::named("door.patron");
const MATE: Purpose = Purpose::named("door.mate");
const LINES: Purpose = Purpose::named("door.lines");
const FINER: Purpose = Purpose::named("door.finer");

/// Parties already waiting at 9 PM, so that the night opens with something to do.
const EARLY: u8 = LESSONS as u8;
/// Patrons dress for the code as it will be about when they reach the rope.
const USUAL_WAIT: Ticks = Minutes(15).ticks();
/// The owner's mate is one of this many parties that arrive next after the manager's text.
const MATE_WINDOW: u32 = 6;
const LOUD_SLOT: Percent = Percent(22);
const IN_FASHION: Percent = Percent(35);
/// Steps through a list of names. Each is a prime larger than any list, so it meets every name
/// before it meets one again.
const STRIDES: [usize; 8] = [67, 71, 73, 79, 83, 89, 97, 101];
const _: () = assert!(STRIDES[0] > SCRIPT_LINES);
/// This many of those over 30 are a generation older than their card was dealt.
const OLDER: Percent = Percent(35);
const GENERATION_DAYS: i32 = 25 * 365;

/// Tonight's content, and all that follows from it and the seed.
#[derive(Clone, Debug)]
pub struct Cast<'p> {
    pub(super) setup: Setup,
    pub(super) house: House<'p>,
    pub(super) crowd: Crowd<'p>,
    pub(super) craft: Option<Craft>,
    pub(super) aids: Aids<Aid>,
    /// How many of those who break the code are members.
    members: Percent,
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

    fn names(&self, topic: Topic) -> Vec<&'p str, SCRIPT_LINES> {
        self.pack.get::<Script>(topic.script()).map(|script| script.lines).unwrap_or_default()
    }

    /// With a [`Craft`], each patron has the next name along, so that none comes twice.
    fn name(&self, serial: u8, rng: &mut Rng) -> Name<'p> {
        let mut from = |topic: Topic, salt: usize| {
            let count = Script::len(self.pack, topic.script());
            let (first, drawn) = (usize::from(self.first_line), rng.below(count as u32) as usize);
            let stride = STRIDES[(first >> salt) % STRIDES.len()];
            let nth = self.craft.map_or(drawn, |_| (first >> salt) + stride * usize::from(serial));
            topic.words((nth % count.max(1)) as u16).read(self.pack)
        };
        Name { given: from(Topic::GivenNames, 0), family: from(Topic::FamilyNames, 4) }
    }

    /// With a [`Craft`] the jokes are shared out, one to a patron, and some patrons get none.
    fn joke_name(&self, serial: u8) -> Option<Name<'p>> {
        let jokes = Script::len(self.pack, Topic::JokeNames.script()).max(1);
        let apart = self.craft.map_or(1, |_| SCRIPT_LINES.div_ceil(jokes) as u8);
        let joke = Topic::JokeNames.words(self.pick(serial / apart));
        serial.is_multiple_of(apart).then(|| Name::split(joke.read(self.pack)))
    }

    /// How good tonight's fakes are.
    pub fn forgery(&self) -> Forgery {
        match self.craft {
            _ if self.aids.giving(Aid::Forgers).is_some() => Forgery::Fine,
            Some(craft) => craft.forgery_on(self.setup.day),
            None => Forgery::Crude,
        }
    }

    /// Makes the holder of an honest card, and its photo, look their age.
    fn likeness(&self, card: &mut Card<'p>, rng: &mut Rng) -> Likeness {
        if self.craft.is_none() {
            return Likeness { face: card.photo, traits: Traits::NONE };
        }
        if age(card.born, self.setup.date) > 30 && rng.chance(OLDER) {
            card.born = card.born.plus_days(-GENERATION_DAYS);
        }
        let oldest = self.crowd.more.oldest.map(|it| i32::from(it).max(ADULT_AGE));
        if let Some(oldest) = oldest.filter(|&it| age(card.born, self.setup.date) > it) {
            let days_adult = rng.within(1..=(oldest - ADULT_AGE) * 365 + 364);
            card.born = latest_adult_birth(self.setup.date).plus_days(-days_adult);
        }
        card.show(Likeness::at_age(card.photo, age(card.born, self.setup.date), self.pack, rng));
        card.likeness()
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

    fn stranger(&self, serial: u8) -> Patron<'p> {
        let rng = &mut self.rng(PATRON, serial.into());
        let role = self.crowd.lessons.get(usize::from(serial)).map(|lesson| lesson.role);
        let mate_name = self.mate.filter(|&(mate, _)| mate == serial).map(|(_, name)| name);
        let mut trouble = match (role, mate_name) {
            (Some(role), _) => Trouble::of_lesson(role),
            (None, Some(_)) => Trouble::of_mate(rng),
            (None, None) => Trouble::draw(self, rng),
        };
        let (outfit, name) = self.dress(serial, trouble, role.is_some(), self.seen_at(serial), rng);

        let face = Face::draw(rng);
        let finer = &mut self.rng(FINER, serial.into());
        let date = self.setup.date;
        let dates = (trouble.minor, role.is_none() && rng.chance(self.house.near_miss));
        let mut card = Card::issue(mate_name.unwrap_or(name), face, date, dates, rng);
        let likeness = self.likeness(&mut card, finer);
        if let Some(tell) = &mut trouble.fake {
            // The first few come before the manager has warned of better fakes.
            let forgery = if serial < EARLY { Forgery::Crude } else { self.forgery() };
            let joke = self.joke_name(serial).filter(|_| forgery < Forgery::Fine);
            if *tell == Tell::JokeName && joke.is_none() {
                *tell = Tell::Photo;
            }
            card.forge(*tell, joke.unwrap_or_default(), date, rng);
            self.refine(&mut card, (*tell, forgery), likeness, outfit, finer);
        }
        let may_join = trouble.offending && !trouble.claiming && serial >= EARLY;
        card.is_member = may_join && finer.chance(self.members);
        let is_bluffing = may_join && finer.chance(Percent(self.members.0 / 2));
        let claims_membership = card.is_member || is_bluffing;
        let is_flushed = self.craft.is_some_and(|craft| match trouble.drink {
            Drink::Merry => finer.chance(craft.flushed_merry),
            Drink::Drunk => finer.chance(craft.flushed_drunk),
            Drink::Sober | Drink::Legless => false,
        });

        let searchable = role.is_none() && !self.setup.terms.no_pat_downs;
        let hinted = trouble.carrying || (searchable && rng.chance(self.house.false_hint));
        let hint = rng.pick(&[Hint::Bulge, Hint::Clink]).copied().filter(|_| hinted);
        let friends = match role {
            Some(role) => usize::from(role == Role::Clean),
            None => (0..COMPANIONS).filter(|_| rng.chance(self.crowd.odds.friend)).count(),
        };
        let figure = Figure {
            face: likeness.face,
            traits: likeness.traits,
            is_flushed,
            is_gatecrasher: false,
            build: Build::draw(rng),
            outfit,
            companions: (friends as u8).max(outfit.has(Feature::Handholding).into()),
            drink: if trouble.drink == Drink::Merry || is_flushed {
                Drink::Sober
            } else {
                trouble.drink
            },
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
            claims_membership,
            is_mate: mate_name.is_some(),
            talk: self.talk(trouble, outfit, claims_membership, serial, rng),
        }
    }

    /// An outfit and a name that suit the code at `seen_at`, but for any rule broken on purpose.
    fn dress(
        &self,
        serial: u8,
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
        let mut look = (outfit, self.name(serial, rng));
        if let Some((_, mate)) = self.mate.filter(|_| trouble.claiming && rng.below(2) == 0) {
            match self.craft {
                Some(_) => look.1.family = mate.family,
                None => look.1.given = mate.given,
            }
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
            let other = self.names(Topic::GivenNames).into_iter().find(|&it| it != mate.given);
            look.1.given = other.unwrap_or_default();
        }
        look
    }

    /// Changes as little as it takes to pass `test`, or to fail it.
    pub(super) fn alter(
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
                let families = self.names(Topic::FamilyNames);
                let mut suitable = families
                    .iter()
                    .map(|&family| Name { family, ..name })
                    .filter(|&name| test.passes(outfit, name.filed(self.pack)) == pass);
                let nth = rng.below(suitable.clone().count() as u32);
                name = suitable.nth(nth as usize).unwrap_or(name);
            }
        }
        (outfit, name)
    }

    fn talk(
        &self,
        trouble: Trouble,
        outfit: Outfit,
        claims_membership: bool,
        serial: u8,
        rng: &mut Rng,
    ) -> Words {
        // Talk leans toward the truth without proving it: the merry ramble and adults get nervous.
        let nervous = Percent(if trouble.minor || trouble.fake.is_some() { 40 } else { 8 });
        let script = if trouble.claiming {
            Topic::Claim.script()
        } else if claims_membership {
            Topic::Member.script()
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

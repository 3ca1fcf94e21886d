//! Invents a patron from a serial number: their faults, looks, card and talk.

use heapless::Vec;

use super::cast::{Cast, EARLY};
use super::{
    ADULT_AGE, Build, Card, Drink, Face, Feature, Figure, Forgery, Hint, Likeness, Name, Outfit,
    Patron, Role, Script, Slot, Tell, Test, Topic, Traits, Words, Worn, age, latest_adult_birth,
};
use crate::limits::{COMPANIONS, SCRIPT_LINES};
use crate::{Percent, Purpose, Rng, Ticks};

const PATRON: Purpose = Purpose::named("door.patron");
const FINER: Purpose = Purpose::named("door.finer");
const LOUD_SLOT: Percent = Percent(22);
const IN_FASHION: Percent = Percent(35);
/// This many of those over 30 are a generation older than their card was dealt.
const OLDER: Percent = Percent(35);
const GENERATION_DAYS: i32 = 25 * 365;

impl<'p> Cast<'p> {
    pub(super) fn stranger(&self, serial: u8) -> Patron<'p> {
        let rng = &mut self.rng(PATRON, serial.into());
        let role = self.crowd.lessons.get(usize::from(serial)).map(|lesson| lesson.role);
        let mate_name = self.mate.filter(|&(mate, _)| mate == serial).map(|(_, name)| name);
        let mut faults = match (role, mate_name) {
            (Some(role), _) => Faults::of_lesson(role),
            (None, Some(_)) => Faults::of_mate(rng),
            (None, None) => Faults::draw(self, rng),
        };
        let (outfit, name) = self.dress(serial, faults, role.is_some(), self.seen_at(serial), rng);

        let face = Face::draw(rng);
        let finer = &mut self.rng(FINER, serial.into());
        let date = self.setup.date;
        let dates = (faults.minor, role.is_none() && rng.chance(self.house.near_miss));
        let mut card = Card::issue(mate_name.unwrap_or(name), face, date, dates, rng);
        let likeness = self.likeness(&mut card, finer);
        if let Some(tell) = &mut faults.fake {
            // The first few come before the manager has warned of better fakes.
            let forgery = if serial < EARLY { Forgery::Crude } else { self.forgery() };
            let joke = self.joke_name(serial).filter(|_| forgery < Forgery::Fine);
            if *tell == Tell::JokeName && joke.is_none() {
                *tell = Tell::Photo;
            }
            card.forge(*tell, joke.unwrap_or_default(), date, rng);
            self.refine(&mut card, (*tell, forgery), likeness, outfit, finer);
        }
        let may_join = faults.offending && !faults.claiming && serial >= EARLY;
        card.is_member = may_join && finer.chance(self.members);
        let is_bluffing = may_join && finer.chance(Percent(self.members.0 / 2));
        let claims_membership = card.is_member || is_bluffing;
        let is_flushed = self.craft.is_some_and(|craft| match faults.drink {
            Drink::Merry => finer.chance(craft.flushed_merry),
            Drink::Drunk => finer.chance(craft.flushed_drunk),
            Drink::Sober | Drink::Legless => false,
        });

        let searchable = role.is_none() && !self.setup.terms.no_pat_downs;
        let hinted = faults.carrying || (searchable && rng.chance(self.house.false_hint));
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
            drink: if faults.drink == Drink::Merry || is_flushed {
                Drink::Sober
            } else {
                faults.drink
            },
            hint,
        };
        Patron {
            figure,
            drink: faults.drink,
            filed: card.name.filed(self.pack),
            card,
            fake: faults.fake,
            carrying: faults.carrying,
            claims_mate: faults.claiming,
            claims_membership,
            is_mate: mate_name.is_some(),
            talk: self.talk(faults, outfit, claims_membership, serial, rng),
        }
    }

    /// Makes the holder of an honest card, and its photo, look their age.
    fn likeness(&self, card: &mut Card<'p>, rng: &mut Rng) -> Likeness {
        if self.craft.is_none() {
            return Likeness { face: card.photo, traits: Traits::NONE };
        }
        card.blur_dates(self.setup.date, rng);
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

    /// With a [`Craft`](super::Craft) the jokes are shared out, one to a patron, and some patrons get none.
    fn joke_name(&self, serial: u8) -> Option<Name<'p>> {
        let jokes = Script::len(self.pack, Topic::JokeNames.script()).max(1);
        let apart = self.craft.map_or(1, |_| SCRIPT_LINES.div_ceil(jokes) as u8);
        let joke = Topic::JokeNames.words(self.pick(serial / apart));
        serial.is_multiple_of(apart).then(|| Name::split(joke.read(self.pack)))
    }

    fn names(&self, topic: Topic) -> Vec<&'p str, SCRIPT_LINES> {
        self.pack.get::<Script>(topic.script()).map(|script| script.lines).unwrap_or_default()
    }

    /// An outfit and a name that suit the code at `seen_at`, but for any rule broken on purpose.
    fn dress(
        &self,
        serial: u8,
        faults: Faults,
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
        if let Some((_, mate)) = self.mate.filter(|_| faults.claiming && rng.below(2) == 0) {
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
        if let Some(clause) = broken.filter(|_| faults.offending) {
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
        faults: Faults,
        outfit: Outfit,
        claims_membership: bool,
        serial: u8,
        rng: &mut Rng,
    ) -> Words {
        // Talk leans toward the truth without proving it: the merry ramble and adults get nervous.
        let nervous = Percent(if faults.minor || faults.fake.is_some() { 40 } else { 8 });
        let script = if faults.claiming {
            Topic::Claim.script()
        } else if claims_membership {
            Topic::Member.script()
        } else if outfit.has(Feature::Requesting) {
            Topic::Request.script()
        } else if rng.below(4) < faults.drink as u32 {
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
struct Faults {
    minor: bool,
    fake: Option<Tell>,
    drink: Drink,
    carrying: bool,
    offending: bool,
    claiming: bool,
}

impl Faults {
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

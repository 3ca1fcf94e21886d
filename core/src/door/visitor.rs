//! Named patrons, whom the story sends to the door in place of strangers.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{
    ADULT_AGE, Build, Card, Cast, Clause, Drink, Face, FacePart, Feature, Figure, Forgery, Hair,
    Hint, Jaw, Likeness, Name, Outfit, Part, Patron, ScriptKey, Slot, Tell, Test, Topic, Traits,
    Verdict, Whiskers, Words, age,
};
use crate::format::{Fingerprint, Pack};
use crate::limits::{COMPANIONS, LESSONS, PATRONS, VISITORS};
use crate::{Date, Key, Percent, Purpose, Rng, Ticks};

const VISIT: Purpose = Purpose::named("door.visit");

/// How far through the night's parties each visitor comes.
const TURNS: [Percent; VISITORS] = [Percent(12), Percent(38), Percent(64)];
/// How long the clock waits while a visitor says their piece.
pub(super) const AUDIENCE: Ticks = Ticks(8 * Ticks::SECOND.0);
/// The script whose lines are those of tonight's visitors. No id has a space.
pub(super) const SCRIPT: ScriptKey = ScriptKey::of("tonight's visitors");
/// A greeting, and parting words for each verdict.
const LINES: usize = 3;

/// Things to wear, each in place of whatever else is in its slot.
type Garments = Vec<Feature, { Slot::ALL.len() }>;

/// How a character looks in a queue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Doll<'p> {
    /// The first line of the name on their card.
    pub given: &'p str,
    /// The second.
    pub family: &'p str,
    /// Their true age.
    pub age: u8,
    /// The shape of their head.
    pub jaw: Jaw,
    /// Their haircut.
    pub hair: Hair,
    /// As in [`Face`].
    pub shade: u8,
    /// As in [`Face`].
    pub tone: u8,
    /// Hair on their face.
    pub whiskers: Whiskers,
    /// As in [`Face`].
    pub mien: u8,
    /// Their build.
    pub build: Build,
    /// Picks the colours of their clothes.
    pub dye: u8,
    /// What they usually wear. Other slots are plain.
    pub wears: Garments,
    /// The campaign's face parts that they have.
    pub parts: Vec<Key, { Part::ALL.len() }>,
}

impl Doll<'_> {
    /// How they look on an ordinary day.
    pub fn figure(&self, pack: Pack<'_>) -> Figure {
        let Self { jaw, hair, shade, tone, whiskers, mien, .. } = *self;
        let mut outfit = dressed(Outfit::default(), &self.wears);
        outfit.dye = self.dye;
        let parts = self.parts.iter().filter_map(|&key| Some((pack.get::<FacePart>(key)?, key)));
        let traits = parts.fold(Traits::NONE, |all, (it, key)| all.with(it.part, Some(key)));
        let face = Face { jaw, hair, shade, tone, whiskers, mien };
        Figure { traits, ..Figure::new(face, self.build, outfit) }
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.shade < Face::SHADES && self.tone < Face::TONES && self.mien < Face::MIENS
    }
}

fn dressed(outfit: Outfit, garments: &[Feature]) -> Outfit {
    garments.iter().fold(outfit, |outfit, &garment| outfit.with(garment))
}

/// What is the matter with a character on one night.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Guise {
    /// What they wear over their usual clothes.
    pub wears: Garments,
    /// Whether they break tonight's dress code. Their clothes are changed as little as it takes to
    /// make this so, or not so.
    pub off_code: bool,
    /// What they have had.
    pub drink: Drink,
    /// What gives their card away, if it is a fake. A fake makes them an adult.
    pub fake: Option<Tell>,
    /// How good a fake it is.
    pub forgery: Forgery,
    /// Whether they carry contraband.
    pub carrying: bool,
    /// Friends who go in or go home with them.
    pub companions: u8,
}

impl Guise {
    pub(crate) fn is_sound(&self) -> bool {
        usize::from(self.companions) <= COMPANIONS
    }
}

/// A named patron, as the season hands them to a night.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visitor<'p> {
    /// What the night calls them when it reports their verdict.
    pub(super) key: Key,
    pub(super) known_as: &'p str,
    lines: [&'p str; LINES],
    name: Name<'p>,
    age: u8,
    figure: Figure,
    guise: Guise,
}

impl<'p> Visitor<'p> {
    pub(crate) fn new(
        key: Key,
        known_as: &'p str,
        lines: [&'p str; LINES],
        doll: &Doll<'p>,
        guise: Guise,
        pack: Pack<'p>,
    ) -> Self {
        let (name, figure) = (Name { given: doll.given, family: doll.family }, doll.figure(pack));
        Self { key, known_as, lines, name, age: doll.age, figure, guise }
    }

    /// A digest of all about them that bears on a verdict.
    pub fn fingerprint(&self) -> Fingerprint {
        let Self { name, age, figure, guise, .. } = self;
        let worn = Slot::ALL.iter().map(|&slot| figure.outfit.get(slot)).collect::<Garments>();
        Fingerprint::of(&(name.given, name.family, age, worn, guise))
    }

    /// The date of birth on their card. The birthday follows from the name, so it is the same on
    /// every visit.
    fn born(&self, today: Date) -> Date {
        let claimed = if self.guise.fake.is_some() { ADULT_AGE as u8 + 1 } else { 0 };
        let (years, luck) = (self.age.max(claimed), Key::of(self.name.given).0);
        let in_year = |year| Date::new(year, (luck % 12) as u8 + 1, (luck / 12 % 28) as u8 + 1);
        let latest = today.year().saturating_sub(years.into());
        let birthdays = [latest, latest.saturating_sub(1)].into_iter().filter_map(in_year);
        { birthdays }.find(|&born| age(born, today) == i32::from(years)).unwrap_or(today)
    }
}

/// A visitor, and the serial number that they have tonight.
pub(super) type Booking<'p> = (u8, Visitor<'p>);

impl<'p> Cast<'p> {
    /// Spreads visitors through the night, clear of the lessons and the owner's mate.
    pub(super) fn book(&mut self, visitors: &[Visitor<'p>]) {
        if visitors.is_empty() {
            return;
        }
        let parties = (0..PATRONS as u8).take_while(|&it| self.arrival(it).is_some()).count();
        let mut serial = LESSONS as u8;
        for (visitor, turn) in visitors.iter().zip(TURNS) {
            serial = serial.max(turn.of(parties as i32) as u8);
            serial += u8::from(self.mate.is_some_and(|(mate, _)| mate == serial));
            self.visitors.extend([(serial, visitor.clone())]);
            serial += 1;
        }
    }

    /// The visitor with this serial number, and their place among tonight's.
    pub(super) fn visitor(&self, serial: u8) -> Option<(usize, &Visitor<'p>)> {
        let nth = self.visitors.iter().position(|booking| booking.0 == serial)?;
        Some((nth, &self.visitors[nth].1))
    }

    /// What that visitor says to a verdict, or with none on stepping up.
    pub(super) fn visitors_words(&self, serial: u8, verdict: Option<Verdict>) -> Option<Words> {
        let line = match verdict {
            None => 0,
            Some(Verdict::Admit) => 1,
            Some(Verdict::Deny) => 2,
        };
        Some(Words { script: SCRIPT, pick: (self.visitor(serial)?.0 * LINES + line) as u16 })
    }

    /// Looks up a line of [`SCRIPT`].
    pub(super) fn visitors_line(&self, pick: u16) -> &'p str {
        let booking = self.visitors.get(usize::from(pick) / LINES);
        booking.map_or("", |(_, visitor)| visitor.lines[usize::from(pick) % LINES])
    }

    /// The whole truth about the visitor with this serial number.
    #[inline(never)]
    pub(super) fn visiting(&self, serial: u8) -> Option<Patron<'p>> {
        let (_, visitor) = self.visitor(serial)?;
        let (Visitor { name, figure, guise, .. }, date) = (visitor, self.setup.date);
        let rng = &mut self.rng(VISIT, serial.into());
        let outfit = self.dress_visitor(visitor, serial, rng);
        let mut card = Card::issue(*name, figure.face, date, (false, false), rng);
        card.born = visitor.born(date);
        card.show(Likeness { face: figure.face, traits: figure.traits });
        if let Some(tell) = guise.fake {
            let joke = Name::split(Topic::JokeNames.words(self.pick(serial)).read(self.pack));
            card.forge(tell, joke, date, rng);
            self.refine(&mut card, (tell, guise.forgery), figure.likeness(), outfit, rng);
        }
        let figure = Figure {
            outfit,
            companions: guise.companions.max(outfit.has(Feature::Handholding).into()),
            drink: if guise.drink == Drink::Merry { Drink::Sober } else { guise.drink },
            is_flushed: guise.drink == Drink::Merry && self.craft.is_some(),
            hint: guise.carrying.then_some(Hint::Clink),
            ..*figure
        };
        Some(Patron {
            figure,
            drink: guise.drink,
            filed: card.name.filed(self.pack),
            card,
            fake: guise.fake,
            carrying: guise.carrying,
            claims_mate: false,
            claims_membership: false,
            is_mate: false,
            talk: self.visitors_words(serial, None)?,
        })
    }

    /// A guest list is beyond the reach of clothes, so a visitor is on it or not by their own name.
    fn dress_visitor(&self, visitor: &Visitor<'p>, serial: u8, rng: &mut Rng) -> Outfit {
        let Visitor { name, figure, guise, .. } = visitor;
        let outfit = dressed(figure.outfit, &guise.wears);
        // They may reach the rope early, in a lull, or after the usual wait.
        let lull = self.craft.map_or(Ticks::ZERO, |craft| craft.lull.ticks());
        let moments = [self.arrival(serial).unwrap_or_default() - lull, self.seen_at(serial)];
        let matters = |clause: &&Clause<'_>| match moments.map(|at| clause.binds_at(at)) {
            [early, late] if guise.off_code => early && late,
            [early, late] => early || late,
        };
        let tests = self.code.iter().filter(matters).map(|clause| &clause.rule.test);
        let mut tests = tests.filter(|test| !matches!(test, Test::Listed { .. }));
        let mut alter = |outfit, test, pass| self.alter((outfit, *name), test, pass, rng).0;
        match guise.off_code {
            false => tests.fold(outfit, |outfit, test| alter(outfit, test, true)),
            true if tests.clone().any(|test| !test.passes(outfit, *name)) => outfit,
            true => tests.next_back().map_or(outfit, |newest| alter(outfit, newest, false)),
        }
    }
}

//! One person at the front of the queue, and the friends that they speak for.

use serde::{Deserialize, Serialize};

use super::{
    Breach, Card, Clause, Facts, Likeness, Offence, Outfit, Tell, Topic, Traits, Words, age,
    card::ADULT_AGE,
};
use crate::{Date, Key, Rng, Ticks};

/// Declares an enum of looks, with a list of them all to draw from.
macro_rules! looks {
    ($(#[$doc:meta])* $name:ident: $($variant:ident $id:literal),+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[expect(missing_docs, reason = "the names say it all")]
        pub enum $name {
            $(#[serde(rename = $id)] $variant,)+
        }

        impl $name {
            /// Every one.
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            /// How content spells each of [`ALL`](Self::ALL).
            pub const IDS: &[&str] = &[$($id),+];

            /// The key of its name in lower case, by which its picture is found.
            pub const fn key(self) -> Key {
                match self {
                    $(Self::$variant => const { Key::of($id) },)+
                }
            }

            pub(super) fn draw(rng: &mut Rng) -> Self {
                Self::ALL[rng.below(Self::ALL.len() as u32) as usize]
            }
        }
    };
}

looks! {
    /// A haircut. The short ones come first.
    Hair: Bald "bald", Crop "crop", Quiff "quiff", Mohawk "mohawk", Bun "bun",
        Mullet "mullet", Bob "bob", Curls "curls", Long "long", Plaits "plaits"
}
looks! {
    /// The shape of a head.
    Jaw: Round "round", Square "square", Pointed "pointed"
}
looks! {
    /// Hair on a face.
    Whiskers: Shaven "shaven", Moustache "moustache", Beard "beard"
}
looks! {
    /// The size of a body.
    Build: Tall "tall", Middling "middling", Short "short"
}

/// What an ID photo shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    /// The shape of the head.
    pub jaw: Jaw,
    /// The haircut.
    pub hair: Hair,
    /// The hair's colour, from darkest to fairest, below [`SHADES`](Self::SHADES).
    pub shade: u8,
    /// The skin, from darkest to fairest, below [`TONES`](Self::TONES).
    pub tone: u8,
    /// Hair on the face.
    pub whiskers: Whiskers,
    /// Which eyes, brows and nose, below [`MIENS`](Self::MIENS).
    pub mien: u8,
}

impl Face {
    /// How many hair colours there are.
    pub const SHADES: u8 = 6;
    /// The first of the hair colours that are for the old.
    pub const GREY: u8 = 4;
    /// How many skin tones there are.
    pub const TONES: u8 = 4;
    /// How many sets of eyes, brows and nose there are.
    pub const MIENS: u8 = 4;

    pub(super) fn draw(rng: &mut Rng) -> Self {
        Self {
            jaw: Jaw::draw(rng),
            hair: Hair::draw(rng),
            shade: rng.below(Self::SHADES.into()) as u8,
            tone: rng.below(Self::TONES.into()) as u8,
            whiskers: if rng.below(2) == 0 { Whiskers::draw(rng) } else { Whiskers::Shaven },
            mien: rng.below(Self::MIENS.into()) as u8,
        }
    }

    /// Somebody who could never be mistaken for this person, even under a hat and in greyscale:
    /// short hair for long, fair for dark, a beard for none.
    #[must_use]
    pub fn stranger(self) -> Self {
        let shaven = self.whiskers == Whiskers::Shaven;
        Self {
            jaw: Jaw::ALL[(self.jaw as usize + 1) % Jaw::ALL.len()],
            hair: Hair::ALL[(self.hair as usize + Hair::ALL.len() / 2) % Hair::ALL.len()],
            shade: (self.shade + Self::SHADES / 2) % Self::SHADES,
            tone: self.tone,
            whiskers: if shaven { Whiskers::Beard } else { Whiskers::Shaven },
            mien: (self.mien + 1) % Self::MIENS,
        }
    }
}

/// How the evening has gone so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Drink {
    /// Nothing yet.
    #[default]
    Sober,
    /// A couple. It does not show, and it is allowed.
    Merry,
    /// Too many: swaying and bloodshot.
    Drunk,
    /// Far too many.
    Legless,
}

/// A sign that somebody may be carrying something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// A lump at the hip.
    Bulge,
    /// Glass on glass.
    Clink,
}

/// What can be told about a patron by looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figure {
    /// Their face.
    pub face: Face,
    /// Their build.
    pub build: Build,
    /// What they wear.
    pub outfit: Outfit,
    /// Friends who go in or go home with them.
    pub companions: u8,
    /// How drunk they look. The merry look sober.
    pub drink: Drink,
    /// A bulge or a clink.
    pub hint: Option<Hint>,
    /// What the campaign adds to their face.
    pub traits: Traits,
    /// Whether they are pink in the cheeks: merry or drunk, and only a test tells which.
    pub is_flushed: bool,
    /// Whether they are wearing some of the hedge that they came through.
    pub is_gatecrasher: bool,
}

impl Figure {
    /// Somebody sober and alone, with flat pockets.
    pub const fn new(face: Face, build: Build, outfit: Outfit) -> Self {
        Self {
            face,
            build,
            outfit,
            companions: 0,
            drink: Drink::Sober,
            hint: None,
            traits: Traits::NONE,
            is_flushed: false,
            is_gatecrasher: false,
        }
    }

    /// What their photo should show.
    pub const fn likeness(&self) -> Likeness {
        Likeness { face: self.face, traits: self.traits }
    }
}

/// The whole truth about a patron.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patron<'p> {
    /// What shows.
    pub figure: Figure,
    /// What they have had.
    pub drink: Drink,
    /// Their ID.
    pub card: Card<'p>,
    /// What gives the ID away, if it is a fake.
    pub fake: Option<Tell>,
    /// Whether they carry contraband.
    pub carrying: bool,
    /// Whether they say that they know the owner.
    pub claims_mate: bool,
    /// Whether they say that they are a member.
    pub claims_membership: bool,
    /// Whether they do know the owner.
    pub is_mate: bool,
    /// What they say on stepping up.
    pub talk: Words,
    /// The name on their card, as a guest list sorts it.
    pub(super) filed: super::Name<'p>,
}

impl Patron<'_> {
    /// What a search of them turns up.
    pub(super) const fn pockets(&self) -> Topic {
        match (self.carrying, self.figure.hint) {
            (true, Some(Hint::Clink)) => Topic::ContrabandBottles,
            (true, _) => Topic::Contraband,
            (false, Some(Hint::Clink)) => Topic::InnocentBottles,
            (false, Some(Hint::Bulge)) => Topic::Innocent,
            (false, None) => Topic::Nothing,
        }
    }

    /// What the judge needs to know at `now` on the night of `date`.
    pub fn facts(&self, code: &[Clause<'_>], date: Date, now: Ticks) -> Facts {
        let minor = age(self.card.born, date) < ADULT_AGE;
        let broken = code.iter().position(|clause| {
            clause.binds_at(now) && !clause.rule.test.passes(self.figure.outfit, self.filed)
        });
        let breach = broken
            .filter(|_| !self.card.is_member)
            .map(|clause| Breach::Code(clause as u8))
            .or((self.drink >= Drink::Drunk).then_some(Breach::Drunk))
            .or(self.carrying.then_some(Breach::Contraband));
        let offence = self.fake.map(Offence::Fake).or(minor.then_some(Offence::UnderAge));
        Facts { offence, breach, is_mate: self.is_mate, flawless: false }
    }
}

//! What somebody looks like: a built-in [`Face`], with the parts that a campaign adds to it.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Face, Hair, Whiskers};
use crate::format::{Flaw, Pack, Record, Table};
use crate::{Key, Percent, Rng};

/// Hair colours, as [`Face::shade`] counts them.
const BLACK: u8 = 0;
const BLOND: u8 = 3;
/// Nobody younger has a beard, is bald or is grey.
const BEARD_AGE: i32 = 21;
const BALD_AGE: i32 = 28;
const GREY_AGE: i32 = 42;
/// Everybody this old is grey.
const WHITE_AGE: i32 = 58;

/// A layer of a face that a campaign can add pictures to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Part {
    /// The shape of the head.
    Head,
    /// The haircut.
    Hair,
    /// Hair on the face.
    Whiskers,
    /// The brows and nose.
    Mien,
    /// Something to know them by, such as a scar.
    Mark,
    /// What the years have done.
    Lines,
}

impl Part {
    /// Every one.
    pub const ALL: &[Self] =
        &[Self::Head, Self::Hair, Self::Whiskers, Self::Mien, Self::Mark, Self::Lines];
    /// How content spells each of [`ALL`](Self::ALL), which is also the folder of its pictures.
    pub const IDS: &[&str] = &["head", "hair", "whiskers", "mien", "mark", "lines"];
}

/// A picture that some patrons have in one [`Part`] of their face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FacePart {
    /// Where it goes.
    pub part: Part,
    /// The youngest who have it.
    pub youngest: u8,
    /// The oldest.
    pub oldest: u8,
    /// How many of those do.
    pub share: Percent,
}

impl<'p> Record<'p> for FacePart {
    type Key = Key;
    const TABLE: Table = Table::new(47, "face part");

    fn check(&self, _pack: Pack<'p>) -> Result<(), Flaw> {
        Flaw::unless(self.youngest <= self.oldest, "oldest", "not be the younger")
    }
}

/// The campaign's parts that one face has, in place of the built-in ones or over them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits([Key; Part::ALL.len()]);

impl Traits {
    /// None at all.
    pub const NONE: Self = Self([Key(0); Part::ALL.len()]);

    /// The key of the picture in `part`, if there is one.
    pub fn get(&self, part: Part) -> Option<Key> {
        Some(self.0[part as usize]).filter(|&key| key != Key(0))
    }

    /// These, with `key` in `part`.
    #[must_use]
    pub fn with(mut self, part: Part, key: Option<Key>) -> Self {
        self.0[part as usize] = key.unwrap_or(Key(0));
        self
    }
}

/// All that a photo and its holder must agree in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Likeness {
    /// The built-in parts, and the colouring.
    pub face: Face,
    /// The campaign's parts.
    pub traits: Traits,
}

/// One way in which a good fake's photo is not its holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Difference {
    Hair,
    Shade,
    Whiskers,
    Mark,
}

impl Likeness {
    /// `face` as somebody of `age` would have it, with the campaign's parts.
    pub(super) fn at_age(mut face: Face, age: i32, pack: Pack<'_>, rng: &mut Rng) -> Self {
        match age {
            ..GREY_AGE if face.shade >= Face::GREY => {
                face.shade = rng.below(Face::GREY.into()) as u8
            }
            WHITE_AGE.. => face.shade = Face::GREY + face.shade % 2,
            _ => (),
        }
        if age < BALD_AGE && face.hair == Hair::Bald {
            face.hair = Hair::Crop;
        }
        if age < BEARD_AGE {
            face.whiskers = Whiskers::Shaven;
        }
        let mut traits = Traits::NONE;
        for (key, FacePart { part, youngest, oldest, share }) in pack.all::<FacePart>() {
            if rng.chance(share) && (i32::from(youngest)..=i32::from(oldest)).contains(&age) {
                traits = traits.with(part, Some(key));
            }
        }
        Self { face, traits }
    }

    /// A near relation, who differs in `count` features. Hair counts only if it is `in_sight`.
    pub(super) fn relation(
        mut self,
        count: usize,
        in_sight: bool,
        pack: Pack<'_>,
        rng: &mut Rng,
    ) -> Self {
        let marks = pack.all::<FacePart>().filter(|(_, it)| it.part == Part::Mark);
        let mark = marks.clone().nth(rng.below(marks.count() as u32) as usize).map(|(key, _)| key);
        let is_thick = self.traits.get(Part::Hair).is_none()
            && !matches!(self.face.hair, Hair::Bald | Hair::Mohawk);
        let ways = [
            (in_sight, Difference::Hair),
            (in_sight && is_thick, Difference::Shade),
            (true, Difference::Whiskers),
            (mark.is_some(), Difference::Mark),
        ];
        let mut ways: Vec<_, 4> = ways.iter().filter(|way| way.0).map(|way| way.1).collect();
        for _ in 0..count.min(ways.len()) {
            let Self { face, traits } = &mut self;
            match ways.swap_remove(rng.below(ways.len() as u32) as usize) {
                Difference::Hair => {
                    (face.hair, *traits) = (face.stranger().hair, traits.with(Part::Hair, None));
                }
                Difference::Shade => face.shade = if face.shade < BLOND { BLOND } else { BLACK },
                Difference::Whiskers => {
                    let is_bare =
                        face.whiskers == Whiskers::Shaven && traits.get(Part::Whiskers).is_none();
                    face.whiskers = if is_bare { Whiskers::Moustache } else { Whiskers::Shaven };
                    *traits = traits.with(Part::Whiskers, None);
                }
                Difference::Mark => {
                    let is_clear = traits.get(Part::Mark).is_none();
                    *traits = traits.with(Part::Mark, mark.filter(|_| is_clear));
                }
            }
        }
        self
    }

    /// A feature in which a near relation differs. There is none for a stranger, or for a match.
    pub(super) fn giveaway(self, other: Self) -> Option<Difference> {
        let differs = |part| self.traits.get(part) != other.traits.get(part);
        let (one, other) = (self.face, other.face);
        let ways = [
            (one.hair != other.hair || differs(Part::Hair), Difference::Hair),
            (one.shade != other.shade, Difference::Shade),
            (one.whiskers != other.whiskers || differs(Part::Whiskers), Difference::Whiskers),
            (differs(Part::Mark), Difference::Mark),
        ];
        ways.iter().find(|way| way.0 && one.jaw == other.jaw).map(|way| way.1)
    }
}

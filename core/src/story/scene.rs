//! A few lines from somebody, and what the player may say back.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Character, CharacterKey, Effect, Gate, Mood};
use crate::board::Window;
use crate::door::{Guise, Verdict, Visitor};
use crate::format::{Flaw, Pack, Record, Table};
use crate::key::key_type;
use crate::limits::{EFFECTS, REPLIES, SCENE_LINES};
use crate::{Key, Percent, SiteKey};

key_type! {
    /// Names a scene.
    SceneKey
}

key_type! {
    /// Names one of a scene's replies.
    ReplyKey
}

impl ReplyKey {
    /// The reply that a verdict is, in a scene at the door.
    pub const fn of_verdict(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Admit => const { Self::of("admit") },
            Verdict::Deny => const { Self::of("deny") },
        }
    }

    /// As much of it as a save has room for.
    pub(super) fn tag(self) -> u8 {
        Key::from(self).0 as u8
    }
}

/// When in the day a scene plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Occasion {
    /// In the morning, before a job is taken.
    Phone,
    /// On arriving at a job, before its clock starts.
    Gate,
    /// In a door's queue, where the verdict is the reply.
    Door,
    /// After the invoice.
    Invoice,
}

/// A scene. It plays at most once in a season.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scene<'p> {
    /// When in the day it plays.
    pub at: Occasion,
    /// Where tonight's job must be.
    pub site: Option<SiteKey>,
    /// The days on which it can play.
    pub days: Option<Window>,
    /// The share of seeds in whose seasons it can play at all.
    pub odds: Percent,
    /// Of the scenes that could play, the one with the lowest order does. The seed breaks ties.
    pub order: u8,
    /// Whose scene it is.
    pub who: CharacterKey,
    /// It plays only if all of these hold.
    pub when: Gate,
    /// It plays only if none of these does.
    pub unless: Gate,
    /// What is said to the player.
    #[serde(borrow)]
    pub lines: Vec<Line<'p>, SCENE_LINES>,
    /// What the player may say. With none, the scene is only heard.
    #[serde(borrow)]
    pub replies: Vec<Reply<'p>, REPLIES>,
    /// At the door, what is the matter with them.
    pub patron: Option<Guise>,
}

/// The start of a [`Scene`]: all that it takes to choose one, with none of its words to decode.
#[derive(Serialize, Deserialize)]
pub(crate) struct Cue {
    pub(crate) at: Occasion,
    pub(crate) site: Option<SiteKey>,
    pub(crate) days: Option<Window>,
    pub(crate) odds: Percent,
    pub(crate) order: u8,
    pub(crate) who: CharacterKey,
    pub(crate) when: Gate,
    pub(crate) unless: Gate,
}

impl Record<'_> for Cue {
    type Key = SceneKey;
    const TABLE: Table = Scene::TABLE;
}

/// Something said in a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line<'p> {
    /// Who says it, if not the character whose scene it is.
    pub who: Option<CharacterKey>,
    /// How.
    pub mood: Mood,
    /// The words.
    pub says: &'p str,
}

/// Something that the player may say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reply<'p> {
    /// What conditions know it by.
    pub id: ReplyKey,
    /// The player's words. At the door there are none.
    pub says: &'p str,
    /// What the last speaker says to that. It may be empty.
    pub then: &'p str,
    /// How they say it.
    pub mood: Mood,
    /// What it changes.
    pub effects: Vec<Effect, EFFECTS>,
}

impl<'p> Scene<'p> {
    /// Its reply of this id.
    pub fn reply(&self, id: ReplyKey) -> Option<&Reply<'p>> {
        self.replies.iter().find(|reply| reply.id == id)
    }

    /// The patron that it sends to the door, if it plays there.
    pub fn visitor(&self, key: SceneKey, pack: Pack<'p>) -> Option<Visitor<'p>> {
        let Character { name, doll } = pack.get(self.who).filter(|_| self.at == Occasion::Door)?;
        let parting = |verdict| Some(self.reply(ReplyKey::of_verdict(verdict))?.then);
        let lines = [self.lines.first()?.says, parting(Verdict::Admit)?, parting(Verdict::Deny)?];
        let guise = self.patron.clone().unwrap_or_default();
        Some(Visitor::new(key.into(), name, lines, &doll?, guise, pack))
    }

    fn effects(&self) -> impl Iterator<Item = Effect> {
        self.replies.iter().flat_map(|reply| reply.effects.iter().copied())
    }

    fn check_at_door(&self, pack: Pack<'p>) -> Result<(), Flaw> {
        let has_doll = pack.get::<Character>(self.who).is_some_and(|it| it.doll.is_some());
        Flaw::unless(has_doll, "who", "have a `doll`, to come to the door")?;
        Flaw::unless(self.lines.len() == 1, "lines", "be one line, at the door")?;
        let has = |verdict| self.reply(ReplyKey::of_verdict(verdict)).is_some();
        let are_verdicts = self.replies.len() == 2 && has(Verdict::Admit) && has(Verdict::Deny);
        Flaw::unless(are_verdicts, "replies", "be `admit` and `deny`, at the door")?;
        let is_free = !self.effects().any(Effect::has_needs);
        Flaw::unless(is_free, "replies", "cost no money and move no tool, at the door")?;
        Flaw::unless(self.patron.as_ref().is_none_or(Guise::is_sound), "patron", "be in range")
    }

    fn check_elsewhere(&self) -> Result<(), Flaw> {
        Flaw::unless(self.patron.is_none(), "patron", "be left out, except at the door")?;
        let is_placed = self.site.is_none() || self.at != Occasion::Phone;
        Flaw::unless(is_placed, "site", "be left out, on the phone")?;
        let replies = || self.replies.iter();
        Flaw::unless(replies().all(|it| !it.says.is_empty()), "replies", "each have `says`")?;
        let is_free = |reply: &Reply<'_>| !reply.effects.iter().any(|it| it.has_needs());
        let has_way_out = self.replies.is_empty() || replies().any(is_free);
        Flaw::unless(has_way_out, "replies", "have one that costs no money and moves no tool")?;
        // The night has been opened with the ute as it was.
        let keeps_ute = self.at != Occasion::Gate || !self.effects().any(Effect::moves_tool);
        Flaw::unless(keeps_ute, "replies", "move no tool, at the gate")
    }
}

impl<'p> Record<'p> for Scene<'p> {
    type Key = SceneKey;
    const TABLE: Table = Table::new(102, "scene");

    fn check(&self, pack: Pack<'p>) -> Result<(), Flaw> {
        let mut speakers = self.lines.iter().filter_map(|line| line.who).chain([self.who]);
        Flaw::unless(speakers.all(|who| pack.has::<Character>(who)), "who", "name a character")?;
        Flaw::unless(!self.lines.is_empty(), "lines", "have a line")?;
        Flaw::unless(self.days.is_none_or(|it| it.first <= it.last), "days", "be in order")?;
        let are_sound = self.effects().all(|effect| effect.is_sound(pack));
        Flaw::unless(are_sound, "replies", "have effects that name what is there")?;
        let is_twin = |(nth, reply): (usize, &Reply<'_>)| {
            self.replies[..nth].iter().any(|earlier| earlier.id.tag() == reply.id.tag())
        };
        let are_apart = !self.replies.iter().enumerate().any(is_twin);
        Flaw::unless(are_apart, "replies", "have ids that a save can tell apart; rename one")?;
        if self.at == Occasion::Door { self.check_at_door(pack) } else { self.check_elsewhere() }
    }
}

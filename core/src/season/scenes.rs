//! Which scene plays, and what comes of the reply.

use heapless::Vec;

use super::revisions::Part;
use super::state::Stage;
use super::{Event, Game, Mode, Refusal};
use crate::board::{Job, Slot};
use crate::door::Visitor;
use crate::limits::VISITORS;
use crate::money::Account;
use crate::story::{CharacterKey, Cue, Effect, Occasion, Reply, ReplyKey, Scene, SceneKey};
use crate::ute::{self, Tool};
use crate::{Cents, Day, Key, Purpose, Rng, SiteKey};

const ODDS: Purpose = Purpose::named("story.odds");
const TIE: Purpose = Purpose::named("story.tie");

impl<'p> Game<'p> {
    /// The scene that can be played now, on the phone, at the gate or after the invoice.
    /// [`Command::Reply`](super::Command::Reply) answers it. The game goes on without an answer,
    /// as though the scene had not come up.
    pub fn scene(&self) -> Option<(SceneKey, Scene<'p>)> {
        let occasion = match self.state.stage {
            Stage::Morning => Occasion::Phone,
            Stage::Night(_) if self.night.as_ref().is_some_and(|it| !it.has_begun()) => {
                Occasion::Gate
            }
            Stage::Invoice(..) if !self.is_evicted() => Occasion::Invoice,
            Stage::Night(_) | Stage::Invoice(..) | Stage::Over { .. } => return None,
        };
        if self.state.memory.has_had(occasion) {
            return None;
        }
        let job = self.tonights_job().and_then(|job| self.rules.pack.get_wordless::<Job>(job));
        let key = *self.next_scenes(occasion, job.map(|job| job.site)).first()?;
        Some((key, self.rules.pack.get(key)?))
    }

    /// Whether the player has the credit, the tools and the room that `reply` needs.
    pub fn can_reply(&self, reply: &Reply<'_>) -> Result<(), Refusal<'p>> {
        let is_carried = |tool| self.state.tray.tools.contains(&tool);
        let has_room =
            |tool| self.rules.pack.get::<Tool>(tool).is_some_and(|it| self.has_room_for(&it));
        let is_swap = reply.effects.iter().any(|it| matches!(it, Effect::Lose { .. }));
        let cost = |it: &Effect| if let Effect::Money { by } = *it { -by } else { Cents::ZERO };
        let cost: Cents = reply.effects.iter().map(cost).sum();
        // Being broke must not forbid doing right, so a reply may go on credit as the rent does.
        if cost > (self.bank() + self.debt_limit()).max(Cents::ZERO) {
            return Err(Refusal::CannotAfford(cost));
        }
        reply.effects.iter().try_for_each(|&effect| match effect {
            Effect::Lose { tool } if !is_carried(tool) => {
                Err(Refusal::Ute(ute::Refusal::NotCarried))
            }
            Effect::Gain { tool } if is_carried(tool) || !(is_swap || has_room(tool)) => {
                Err(Refusal::Ute(ute::Refusal::NoRoom))
            }
            _ => Ok(()),
        })
    }

    /// The first few in order of the scenes that could play, and no more than one of each
    /// character's. The story is told once, and a practice or a one-week game has none.
    fn next_scenes(&self, occasion: Occasion, site: Option<SiteKey>) -> Vec<SceneKey, VISITORS> {
        let (day, seed) = (self.state.day, self.state.start.seed);
        if !matches!(self.state.start.mode, Mode::Season | Mode::Endless)
            || day > self.rules.last_day()
        {
            return Vec::new();
        }
        let can_play = |(key, cue): &(SceneKey, Cue)| {
            (cue.site.is_none() || cue.site == site)
                && cue.days.is_none_or(|days| (days.first..=days.last).contains(&day))
                && !self.state.memory.has_chosen(*key, None)
                && Rng::keyed(seed, ODDS, Day::FIRST, Key::from(*key).0).chance(cue.odds)
                && self.allows(&cue.when, &cue.unless)
        };
        let mut leaders = Vec::<(_, SceneKey, CharacterKey), VISITORS>::new();
        for (key, cue) in self.rules.pack.starting_with::<Cue, _>(occasion).filter(can_play) {
            let tie = Rng::keyed(seed, TIE, day, Key::from(key).0).bits();
            let runner = ((cue.order, tie), key, cue.who);
            let rival = leaders.iter().position(|&(.., who)| who == cue.who);
            match rival.or(leaders.is_full().then_some(VISITORS - 1)) {
                Some(at) if leaders[at] < runner => continue,
                Some(at) => _ = leaders.remove(at),
                None => {}
            }
            leaders.insert(leaders.partition_point(|&it| it < runner), runner).ok();
        }
        leaders.into_iter().map(|(_, key, _)| key).collect()
    }

    /// Settles who comes to tonight's door. Nothing that happens there changes it.
    pub(super) fn invite_visitors(&mut self, site: SiteKey) {
        let scenes = self.next_scenes(Occasion::Door, Some(site));
        self.state.memory.expect(&scenes);
    }

    pub(super) fn visitors(&self) -> Vec<Visitor<'p>, VISITORS> {
        let pack = self.rules.pack;
        let visitor = |key| pack.get::<Scene>(key)?.visitor(key, pack);
        self.state.memory.visitors().filter_map(visitor).collect()
    }

    /// Answers the scene that is up. After the invoice, that ends the day.
    #[inline(never)]
    pub(super) fn reply(
        &mut self,
        key: SceneKey,
        reply: Option<ReplyKey>,
        events: &mut dyn FnMut(Event),
    ) -> Result<(), Refusal<'p>> {
        let (_, scene) = self.scene().filter(|up| up.0 == key).ok_or(Refusal::NotNow)?;
        match reply.and_then(|id| scene.reply(id)) {
            Some(reply) => self.can_reply(reply)?,
            None if reply.is_none() && scene.replies.is_empty() => {}
            None => return Err(Refusal::NotNow),
        }
        self.state.memory.note_had(scene.at);
        self.choose(key, reply, events);
        if scene.at == Occasion::Invoice {
            self.end_day(events);
        }
        Ok(())
    }

    /// Remembers a reply, and carries out its effects.
    #[inline(never)]
    pub(super) fn choose(
        &mut self,
        scene: SceneKey,
        reply: Option<ReplyKey>,
        events: &mut dyn FnMut(Event),
    ) {
        let pack = self.rules.pack;
        self.state.memory.choose(scene, reply, self.state.day, pack);
        let effects = || Some(pack.get::<Scene>(scene)?.reply(reply?)?.effects.clone());
        let mut effects = effects().unwrap_or_default();
        // In a swap, the tool that goes makes room for the one that comes.
        effects.sort_unstable_by_key(|effect| !matches!(effect, Effect::Lose { .. }));
        effects.into_iter().for_each(|effect| self.bring_about(effect));
        self.revisions.note(Part::Day);
        events(Event::Replied { scene, reply });
    }

    fn bring_about(&mut self, effect: Effect) {
        match effect {
            Effect::Count { counter, by } => self.state.memory.count(counter, by),
            Effect::Money { by } => self.post(Account::Favour, by),
            Effect::Reputation { by } => self.state.reputation = self.state.reputation.moved(by),
            Effect::Gain { tool } => {
                let tools = &mut self.state.tray.tools;
                tools.extend((!tools.is_full()).then_some(tool));
                self.state.tray.stock.retain(|&offered| offered != tool);
                self.note_tools_changed();
            }
            Effect::Lose { tool } => {
                self.state.tray.tools.retain(|&carried| carried != tool);
                self.note_tools_changed();
            }
            Effect::Pin { job } => {
                self.state.memory.promise(job);
                if self.state.stage == Stage::Morning {
                    self.pin(job, Slot::Promised);
                }
            }
        }
    }
}

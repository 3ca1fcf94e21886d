//! All that a save holds of the scenes.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Counter, CounterKey, Cue, Occasion, ReplyKey, Scene, SceneKey, current_site};
use crate::board::Job;
use crate::format::stored::stored;
use crate::format::{Pack, Record, Table};
use crate::key::SavedKey;
use crate::limits::{CHOICES, COUNTER_RANGE, COUNTERS, GARDENS, PROMISED_CARDS, VISITORS};
use crate::{Day, JobKey, Key, Percent, SiteKey};

/// Marks a scene, or a yard's garden, that some condition asks about. The compiler files these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recalled;

impl Record<'_> for Recalled {
    type Key = Key;
    const TABLE: Table = Table::new(105, "recalled scene or garden");
}

/// A byte for each of several entries of content, oldest first.
type Notes<const MOST: usize> = Vec<(SavedKey, u8), MOST>;

/// What the scenes so far have left behind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Memory {
    /// Each scene that has played, with the tag of its reply.
    choices: Notes<CHOICES>,
    counters: Notes<COUNTERS>,
    /// The per cent saved on the last visit to each yard that is [`Recalled`].
    gardens: Notes<GARDENS>,
    /// The scenes that are coming to tonight's door.
    visitors: Vec<SavedKey, VISITORS>,
    /// Jobs whose cards belong on the board until the player next takes one.
    promised: Vec<SavedKey, PROMISED_CARDS>,
    /// A bit for each occasion that has had its scene today.
    occasions: u8,
}

stored! {
    struct Memory {
        choices: Notes<CHOICES>,
        counters: Notes<COUNTERS>,
        gardens: Notes<GARDENS>,
        visitors: Vec<SavedKey, VISITORS>,
        promised: Vec<SavedKey, PROMISED_CARDS>,
        occasions: u8,
    }
}

fn read(notes: &[(SavedKey, u8)], key: Key) -> Option<u8> {
    let key = SavedKey::of(key);
    notes.iter().find(|note| note.0 == key).map(|note| note.1)
}

/// Makes this the newest note, in place of any for the same key, or of the oldest if need be.
fn write<const MOST: usize>(notes: &mut Notes<MOST>, key: Key, value: u8) {
    let key = SavedKey::of(key);
    notes.retain(|note| note.0 != key);
    if notes.is_full() {
        notes.remove(0);
    }
    notes.extend([(key, value)]);
}

impl Memory {
    /// Whether `scene` has played, and got `reply` if one is given.
    pub(crate) fn has_chosen(&self, scene: SceneKey, reply: Option<ReplyKey>) -> bool {
        read(&self.choices, scene.into()).is_some_and(|tag| reply.is_none_or(|it| it.tag() == tag))
    }

    /// Notes a scene and its reply. To make room it forgets a scene that nothing asks about, and
    /// for choice one that cannot play again.
    pub(crate) fn choose(
        &mut self,
        scene: SceneKey,
        reply: Option<ReplyKey>,
        today: Day,
        pack: Pack<'_>,
    ) {
        if self.choices.is_full() && !self.has_chosen(scene, None) {
            let is_past = |cue: Cue| cue.days.is_some_and(|days| days.last < today);
            let worth = |scene: SceneKey| {
                (pack.has::<Recalled>(scene.into()), !pack.get(scene).is_some_and(is_past))
            };
            let spare = self.choices.iter().enumerate().min_by_key(|(_, note)| worth(note.0.get()));
            self.choices.remove(spare.map_or(0, |(position, _)| position));
        }
        write(&mut self.choices, scene.into(), reply.map_or(0, ReplyKey::tag));
    }

    pub(crate) fn counter(&self, counter: CounterKey) -> i8 {
        read(&self.counters, counter.into()).map_or(0, u8::cast_signed)
    }

    pub(crate) fn count(&mut self, counter: CounterKey, by: i8) {
        let value = self.counter(counter).saturating_add(by).clamp(-COUNTER_RANGE, COUNTER_RANGE);
        write(&mut self.counters, counter.into(), value.cast_unsigned());
    }

    pub(crate) fn garden(&self, site: SiteKey) -> Option<Percent> {
        read(&self.gardens, site.into()).map(|saved| Percent(saved.into()))
    }

    pub(crate) fn note_garden(&mut self, site: SiteKey, saved: Percent) {
        write(&mut self.gardens, site.into(), saved.min(Percent::WHOLE).0 as u8);
    }

    pub(crate) fn visitors(&self) -> impl Iterator<Item = SceneKey> {
        self.visitors.iter().map(|scene| scene.get())
    }

    pub(crate) fn expect(&mut self, visitors: &[SceneKey]) {
        self.visitors = visitors.iter().map(|&scene| SavedKey::of(scene)).collect();
    }

    pub(crate) fn promised(&self) -> impl Iterator<Item = JobKey> + use<> {
        self.promised.clone().into_iter().map(SavedKey::get)
    }

    pub(crate) fn promise(&mut self, job: JobKey) {
        if self.promised.is_full() {
            self.promised.remove(0);
        }
        self.promised.extend([SavedKey::of(job)]);
    }

    pub(crate) fn drop_promises(&mut self) {
        self.promised.clear();
    }

    pub(crate) fn has_had(&self, occasion: Occasion) -> bool {
        self.occasions & (1 << occasion as u8) != 0
    }

    pub(crate) fn note_had(&mut self, occasion: Occasion) {
        self.occasions |= 1 << occasion as u8;
    }

    pub(crate) fn begin_day(&mut self) {
        self.visitors.clear();
        self.occasions = 0;
    }

    /// Follows renames. Notes that name nothing are kept, in case their content comes back.
    pub(crate) fn fit(&mut self, pack: Pack<'_>) {
        fn follow<'p, R: Record<'p>>(pack: Pack<'p>, key: &mut SavedKey) {
            *key = pack.current::<R>(key.get()).map_or(*key, SavedKey::of);
        }
        let scenes = self.choices.iter_mut().map(|note| &mut note.0).chain(&mut self.visitors);
        scenes.for_each(|scene| follow::<Scene>(pack, scene));
        self.counters.iter_mut().for_each(|(counter, _)| follow::<Counter>(pack, counter));
        self.promised.iter_mut().for_each(|job| follow::<Job>(pack, job));
        for (site, _) in &mut self.gardens {
            *site = SavedKey::of(current_site(pack, site.get()));
        }
    }

    #[cfg(test)]
    pub(crate) fn largest() -> Self {
        fn full<T: Clone + Default, const N: usize>() -> Vec<T, N> {
            core::iter::repeat_n(T::default(), N).collect()
        }
        Self {
            choices: full(),
            counters: full(),
            gardens: full(),
            visitors: full(),
            promised: full(),
            occasions: u8::MAX,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Window;
    use crate::samples::Records;

    #[test]
    fn a_full_memory_forgets_the_oldest_scene_that_nothing_asks_about() {
        let scene = |nth: usize| SceneKey::from(Key(nth as u32));
        let pack = Records::default().with(Key(0), &Recalled).with(Key(1), &Recalled).pack();
        let mut memory = Memory::default();
        (0..CHOICES + 2).for_each(|nth| memory.choose(scene(nth), None, Day::FIRST, pack));
        let forgotten = (0..CHOICES + 2).filter(|&nth| !memory.has_chosen(scene(nth), None));
        assert!(forgotten.eq([2, 3]));
    }

    #[test]
    fn of_those_it_forgets_first_a_scene_whose_days_are_over() {
        let scene = |nth: usize| SceneKey::from(Key(nth as u32));
        let until = |last| Cue {
            days: Some(Window { first: Day::FIRST, last: Day(last) }),
            ..postcard::from_bytes(&[0; 32]).unwrap()
        };
        let pack = Records::default().with(Key(4), &until(9)).with(Key(5), &until(8)).pack();
        let mut memory = Memory::default();
        (0..=CHOICES).for_each(|nth| memory.choose(scene(nth), None, Day(9), pack));
        assert!((0..=CHOICES).filter(|&nth| !memory.has_chosen(scene(nth), None)).eq([5]));
    }

    #[test]
    fn a_second_reply_to_a_scene_replaces_the_first() {
        let (scene, pack) = (SceneKey::of("gaz"), Records::default().pack());
        let replies = ["admit", "deny"].map(|id| Some(ReplyKey::of(id)));
        let mut memory = Memory::default();
        replies.into_iter().for_each(|reply| memory.choose(scene, reply, Day::FIRST, pack));
        assert_eq!(replies.map(|reply| memory.has_chosen(scene, reply)), [false, true]);
    }

    #[test]
    fn a_counter_stops_at_either_end_of_its_range() {
        let (mut memory, trust) = (Memory::default(), CounterKey::of("trust"));
        let values = [90, 90, -128, -128, 1].map(|by| {
            memory.count(trust, by);
            memory.counter(trust)
        });
        assert_eq!(values, [90, 100, -28, -100, -99]);
    }
}

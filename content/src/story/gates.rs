//! Every entry that has conditions, and which of them each reply bears on.

use std::collections::{BTreeSet, HashMap};

use callout_core::Key;
use callout_core::board::Job;
use callout_core::format::Record;
use callout_core::story::{
    Condition, CounterKey, Effect, Ending, Fate, Fork, Remark, Reply, ReplyKey, Scene, SceneKey,
    Text,
};
use callout_core::ute::{Badge, Mark};

use crate::{Draft, Entry};

/// An entry with its conditions.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Gated<'a> {
    /// The entry.
    pub entry: &'a Entry,
    /// All of these must hold.
    pub when: Vec<Condition>,
    /// None of these may.
    pub unless: Vec<Condition>,
}

impl Gated<'_> {
    /// Each condition, with the field that it is in.
    pub fn conditions(&self) -> impl Iterator<Item = (&'static str, Condition)> {
        let when = self.when.iter().map(|&it| ("when", it));
        when.chain(self.unless.iter().map(|&it| ("unless", it)))
    }
}

/// The conditions of a whole campaign.
#[derive(Clone, Debug)]
pub struct Gates<'a> {
    draft: &'a Draft,
    all: Vec<Gated<'a>>,
    /// The positions among them of those that ask about each scene, and about each counter.
    by_scene: HashMap<SceneKey, Vec<usize>>,
    by_counter: HashMap<CounterKey, Vec<usize>>,
}

fn gated<'a, R: Record<'a>, C: IntoIterator<Item = Condition>>(
    draft: &'a Draft,
    lists: impl Fn(R) -> [C; 2],
) -> impl Iterator<Item = Gated<'a>> {
    draft.pack().all::<R>().filter_map(move |(key, record)| {
        let [when, unless] = lists(record).map(Vec::from_iter);
        (when.len() + unless.len() > 0).then_some(())?;
        Some(Gated { entry: draft.entry::<R>(key)?, when, unless })
    })
}

impl<'a> Gates<'a> {
    /// Those of the sound entries of `draft`.
    pub fn of(draft: &'a Draft) -> Self {
        let story = |mark| if let Mark::Story { is } = mark { Some(is) } else { None };
        let all: Vec<_> = gated(draft, |it: Job| [it.more.0.when, it.more.0.unless])
            .chain(gated(draft, |it: Text| [it.when, it.unless]))
            .chain(gated(draft, |it: Remark| [it.when, it.unless]))
            .chain(gated(draft, |it: Ending| [it.when, it.unless]))
            .chain(gated(draft, |it: Badge| {
                [it.when, it.unless].map(|marks| marks.into_iter().filter_map(story))
            }))
            .chain(gated(draft, |it: Scene| [it.when, it.unless]))
            .chain(gated(draft, |it: Fork| [it.when, it.unless]))
            .chain(gated(draft, |it: Fate| [it.when, it.unless]))
            .collect();
        let (mut by_scene, mut by_counter) =
            (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for (at, gated) in all.iter().enumerate() {
            for (_, condition) in gated.conditions() {
                match condition {
                    Condition::Chose { scene, .. } => by_scene.entry(scene).or_default().push(at),
                    Condition::Counter { counter, .. } => {
                        by_counter.entry(counter).or_default().push(at)
                    }
                    _ => {}
                }
            }
        }
        Self { draft, all, by_scene, by_counter }
    }

    /// Every entry that has a condition.
    pub fn iter(&self) -> impl Iterator<Item = &Gated<'a>> {
        self.all.iter()
    }

    /// The entries that come or stay away because `scene` got `reply`: those that ask about the
    /// reply or about a counter that it moves, those that only another reply would keep away, and
    /// the jobs that it pins.
    pub fn returns(&self, scene: SceneKey, reply: &Reply<'_>) -> Vec<&'a Entry> {
        let bears = |(field, condition)| match condition {
            Condition::Chose { scene: asked, reply: Some(id) } => {
                asked == scene && (id == reply.id || field == "unless")
            }
            _ => false,
        };
        let asking = self.asking(scene).filter(|&at| self.all[at].conditions().any(bears));
        let (mut positions, mut jobs) = (BTreeSet::from_iter(asking), Vec::new());
        for &effect in &reply.effects {
            match effect {
                Effect::Count { counter, .. } => {
                    positions.extend(self.by_counter.get(&counter).into_iter().flatten());
                }
                Effect::Pin { job } => jobs.extend(self.draft.entry::<Job>(job)),
                _ => {}
            }
        }
        let is_itself = |it: &Entry| it.section.name == "scene" && it.key() == Key::from(scene);
        let gated = positions.into_iter().map(|at| self.all[at].entry);
        gated.filter(|entry| !is_itself(entry)).chain(jobs).collect()
    }

    /// Whether some condition names this very reply.
    pub(super) fn names(&self, scene: SceneKey, reply: ReplyKey) -> bool {
        let named = Condition::Chose { scene, reply: Some(reply) };
        self.asking(scene).any(|at| self.all[at].conditions().any(|(_, it)| it == named))
    }

    /// Whether some condition reads this counter.
    pub(super) fn reads(&self, counter: CounterKey) -> bool {
        self.by_counter.contains_key(&counter)
    }

    fn asking(&self, scene: SceneKey) -> impl Iterator<Item = usize> {
        self.by_scene.get(&scene).into_iter().flatten().copied()
    }
}

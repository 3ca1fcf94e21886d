//! What follows from the story's entries taken together: what a save must remember, and no gaps.

use std::collections::{BTreeMap, BTreeSet};

use callout_core::board::Job;
use callout_core::format;
use callout_core::season::EndingId;
use callout_core::story::{Condition, Ending, Flag, Recalled, Scene, Text};
use callout_core::{Key, limits};

use super::Gates;
use crate::source::record;
use crate::{Code, Draft, Entry, Place, Problem};

/// The records that the compiler adds to a draft, with any fault that they show put in `problems`.
pub(crate) fn derive(draft: &Draft, problems: &mut Vec<Problem>) -> Vec<format::Entry<Vec<u8>>> {
    let gates = Gates::of(draft);
    check_texts(draft, problems);
    check_endings(draft, problems);
    check_replies(draft, &gates, problems);
    let flags = flags(draft, &gates, problems).into_iter().map(|key| record(key, &Flag));
    let recalled = recalled(&gates, problems).into_iter().map(|key| record(key, &Recalled));
    flags.chain(recalled).chain(ending_ids(draft)).collect()
}

/// The ids of a scene's replies, in order.
pub fn reply_ids(scene: &Entry) -> impl Iterator<Item = &str> {
    scene.labels.iter().map(String::as_str)
}

/// A campaign that says who it is names its endings too.
fn ending_ids(draft: &Draft) -> impl Iterator<Item = format::Entry<Vec<u8>>> {
    let is_named = draft.pack().campaign().is_some();
    let endings = draft.pack().keys::<Ending>().filter(move |_| is_named);
    endings.map(|key| record(key, &EndingId(draft.id::<Ending>(key))))
}

/// Every job whose winning, and every site whose wrecking, something asks about.
fn flags(draft: &Draft, gates: &Gates<'_>, problems: &mut Vec<Problem>) -> BTreeSet<Key> {
    let pack = draft.pack();
    let mut asked: Vec<(Key, Place)> = Vec::new();
    for (key, job) in pack.all::<Job>() {
        if let Some(after) = job.after {
            asked
                .extend([after.job, key].map(|job| (job.into(), draft.place::<Job>(key, "after"))));
        }
        asked.extend(job.key_night.then(|| (key.into(), draft.place::<Job>(key, "key_night"))));
    }
    asked.extend(named(gates, |condition| match condition {
        Condition::Won { job } => Some(job.into()),
        Condition::Wrecked { site } => Some(site.into()),
        _ => None,
    }));

    let mut flags = BTreeSet::new();
    for (key, place) in asked {
        if flags.insert(key) && flags.len() == limits::FLAGS + 1 {
            let message = format!(
                "one story flag too many: the limit is {}. Each job in a chain, each key night, and each job or site that a `won` or `wrecked` condition names takes one",
                limits::FLAGS
            );
            problems.push(Problem::new(Code::Limit, place, message));
        }
    }
    flags
}

/// Every scene and every garden that something asks about.
fn recalled(gates: &Gates<'_>, problems: &mut Vec<Problem>) -> BTreeSet<Key> {
    let garden =
        |it| if let Condition::Garden { site, .. } = it { Some(site.into()) } else { None };
    let scene =
        |it| if let Condition::Chose { scene, .. } = it { Some(scene.into()) } else { None };
    let mut keys = BTreeSet::new();
    for (key, place) in named(gates, garden) {
        if keys.insert(key) && keys.len() == limits::GARDENS + 1 {
            let message = format!(
                "`garden` conditions name one yard too many: the limit is {}",
                limits::GARDENS
            );
            problems.push(Problem::new(Code::Limit, place, message));
        }
    }
    keys.extend(named(gates, scene).map(|(key, _)| key));
    keys
}

/// What `name` finds in each condition, and where.
fn named(
    gates: &Gates<'_>,
    name: fn(Condition) -> Option<Key>,
) -> impl Iterator<Item = (Key, Place)> {
    gates.iter().flat_map(move |gated| {
        gated
            .conditions()
            .filter_map(move |(field, it)| Some((name(it)?, gated.entry.place_of(field))))
    })
}

/// A condition may name only a reply that its scene has.
fn check_replies(draft: &Draft, gates: &Gates<'_>, problems: &mut Vec<Problem>) {
    for gated in gates.iter() {
        for (field, condition) in gated.conditions() {
            if let Condition::Chose { scene, reply: Some(reply) } = condition
                && draft.pack().get::<Scene>(scene).is_some_and(|it| it.reply(reply).is_none())
                && let Some(scene) = draft.entry::<Scene>(scene)
            {
                let ids = Vec::from_iter(reply_ids(scene).map(|id| format!("`{id}`")));
                let ids = if ids.is_empty() { "none".into() } else { ids.join(", ") };
                let message =
                    format!("`{field}`: scene `{}` has no such reply; it has {ids}", scene.id);
                problems.push(Problem::new(
                    Code::UnknownName,
                    gated.entry.place_of(field),
                    message,
                ));
            }
        }
    }
}

fn check_texts(draft: &Draft, problems: &mut Vec<Problem>) {
    let mut counts = BTreeMap::new();
    for (key, text) in draft.pack().all::<Text>() {
        let count = counts.entry(text.day).or_insert(0);
        *count += 1;
        if *count == limits::TEXTS_A_DAY + 1 {
            let message = format!(
                "one text too many on day {}: the limit is {}",
                text.day,
                limits::TEXTS_A_DAY
            );
            problems.push(Problem::new(Code::Limit, draft.place::<Text>(key, "day"), message));
        }
    }
}

/// However a season goes, some ending must fit.
fn check_endings(draft: &Draft, problems: &mut Vec<Problem>) {
    for evicted in [false, true] {
        let always_fits = |ending: Ending| {
            ending.evicted == evicted && ending.when.is_empty() && ending.unless.is_empty()
        };
        if draft.is_sound() && !draft.pack().all().any(|(_, ending)| always_fits(ending)) {
            let message = format!(
                "some seasons would have no ending: add an `[[ending]]` with `evicted = {evicted}` and no conditions"
            );
            problems.push(Problem::new(Code::Missing, Place::folder(), message));
        }
    }
}

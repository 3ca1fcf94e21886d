//! What follows from entries taken together: story flags, walk-ups, and a story with no gaps.

use std::collections::{BTreeMap, BTreeSet};

use callout_core::board::{Job, Tier};
use callout_core::format::{self, Record};
use callout_core::season::{Condition, Ending, EndingId, Flag, Remark, Text, WalkUp};
use callout_core::ute::{Badge, Mark};
use callout_core::{Key, limits};

use crate::source::record;
use crate::{Code, Draft, Place, Problem};

/// The records that the compiler adds to a draft, with any fault that they show put in `problems`.
pub(crate) fn derive(draft: &Draft, problems: &mut Vec<Problem>) -> Vec<format::Entry<Vec<u8>>> {
    check_texts(draft, problems);
    check_endings(draft, problems);
    if draft.is_sound() && draft.pack().keys::<Tier>().len() == 0 {
        problems.push(Problem::new(
            Code::Missing,
            Place::folder(),
            "no file has a `[[tier]]`; the board needs one",
        ));
    }
    let flags = flags(draft, problems).into_iter().map(|key| record(key, &Flag));
    flags.chain(walk_ups(draft, problems)).chain(ending_ids(draft)).collect()
}

/// A campaign that says who it is names its endings too.
fn ending_ids(draft: &Draft) -> impl Iterator<Item = format::Entry<Vec<u8>>> {
    let is_named = draft.pack().campaign().is_some();
    let endings = draft.pack().keys::<Ending>().filter(move |_| is_named);
    endings.map(|key| record(key, &EndingId(draft.id::<Ending>(key))))
}

/// Every job whose winning, and every site whose wrecking, something asks about.
fn flags(draft: &Draft, problems: &mut Vec<Problem>) -> BTreeSet<Key> {
    let pack = draft.pack();
    let mut asked: Vec<(Key, Place)> = Vec::new();
    for (key, job) in pack.all::<Job>() {
        if let Some(after) = job.after {
            asked
                .extend([after.job, key].map(|job| (job.into(), draft.place::<Job>(key, "after"))));
        }
        asked.extend(job.key_night.then(|| (key.into(), draft.place::<Job>(key, "key_night"))));
    }
    asked.extend(conditions(draft, |job: Job| [job.more.0.when, job.more.0.unless]));
    asked.extend(conditions(draft, |text: Text| [text.when, text.unless]));
    asked.extend(conditions(draft, |remark: Remark| [remark.when, remark.unless]));
    asked.extend(conditions(draft, |ending: Ending| [ending.when, ending.unless]));
    asked.extend(conditions(draft, |badge: Badge| {
        let story = |mark| if let Mark::Story { is } = mark { Some(is) } else { None };
        [badge.when, badge.unless].map(|marks| marks.into_iter().filter_map(story))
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

/// The jobs and sites that the conditions of every `R` name.
fn conditions<'p, R: Record<'p>, C>(
    draft: &'p Draft,
    lists: impl Fn(R) -> [C; 2],
) -> Vec<(Key, Place)>
where
    C: IntoIterator<Item = Condition>,
{
    let named = |(key, record)| {
        lists(record).into_iter().flatten().filter_map(move |condition| {
            let named = match condition {
                Condition::Won { job } => job.into(),
                Condition::Wrecked { site } => site.into(),
                _ => return None,
            };
            Some((named, draft.place::<R>(key, "when")))
        })
    };
    draft.pack().all::<R>().flat_map(named).collect()
}

fn walk_ups(draft: &Draft, problems: &mut Vec<Problem>) -> Vec<format::Entry<Vec<u8>>> {
    let mut sites = BTreeMap::new();
    for (key, job) in draft.pack().all::<Job>().filter(|(_, job)| job.walk_up) {
        if let Some(other) = sites.insert(job.site, key) {
            let message = format!(
                "`walk_up`: this site already has a walk-up job, `{}`",
                draft.id::<Job>(other)
            );
            problems.push(Problem::new(
                Code::Duplicate,
                draft.place::<Job>(key, "walk_up"),
                message,
            ));
        }
    }
    sites.into_iter().map(|(site, job)| record(site, &WalkUp(job))).collect()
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

//! Warnings about choices that change nothing, and about story that no season can meet.

use std::collections::{BTreeMap, HashMap};

use callout_core::board::Job;
use callout_core::door::Venue;
use callout_core::format::Record;
use callout_core::rig::Yard;
use callout_core::season::Rules;
use callout_core::story::{
    Condition, Counter, CounterKey, Effect, Ending, Fate, Fork, Occasion, Reply, Scene, SceneKey,
    Text,
};
use callout_core::{Day, Key, Percent};

use super::Gates;
use crate::{Code, Draft, Problem};

/// A field, and how it keeps its entry from ever being met.
type Obstacle = (&'static str, String);

pub(crate) fn warnings(draft: &Draft) -> Vec<Problem> {
    // While an entry is at fault, what it would have asked or led to is not known.
    let Some(rules) = Rules::of(draft.pack()).ok().filter(|_| draft.is_sound()) else {
        return Vec::new();
    };
    let scenes: Vec<_> = rules.pack.all::<Scene>().collect();
    let mut warnings = dead_choices(draft, &scenes);
    warnings.extend(Horizon::of(draft, &rules, &scenes).unreachable(&scenes));
    warnings
}

fn dead_choices(draft: &Draft, scenes: &[(SceneKey, Scene<'_>)]) -> Vec<Problem> {
    let gates = Gates::of(draft);
    let mut warnings = Vec::new();
    for (key, scene) in scenes {
        let felt = |reply: &Reply<'_>| {
            let is_felt = |it: &Effect| !matches!(*it, Effect::Count { counter, .. } if !gates.reads(counter));
            reply.effects.iter().copied().filter(is_felt).collect::<Vec<_>>()
        };
        let unasked = (1..).zip(&scene.replies).filter(|(_, it)| !gates.names(*key, it.id));
        let unasked: Vec<_> = unasked.map(|(nth, reply)| (nth, felt(reply))).collect();
        let twins = unasked.iter().enumerate().find_map(|(at, (nth, effects))| {
            let is_same = |other: &[Effect]| {
                other.len() == effects.len() && other.iter().all(|it| effects.contains(it))
            };
            Some((unasked[..at].iter().find(|other| is_same(&other.1))?.0, nth))
        });
        if let Some((one, other)) = twins {
            let message = format!(
                "scene `{}`: replies {one} and {other} lead to the same season; ask about one with `chose`, or give one an effect",
                draft.id::<Scene>(*key)
            );
            warnings.push(Problem::new(
                Code::DeadChoice,
                draft.place::<Scene>(*key, "replies"),
                message,
            ));
        }
    }
    let unread = draft.pack().keys::<Counter>().filter(|&counter| !gates.reads(counter));
    warnings.extend(unread.map(|counter| {
        let message = format!("no condition reads the counter `{}`", draft.id::<Counter>(counter));
        Problem::new(Code::DeadChoice, draft.place::<Counter>(counter, ""), message)
    }));
    warnings
}

/// The most that any season could come to. It errs toward hope, so what it rules out is impossible.
struct Horizon<'a> {
    draft: &'a Draft,
    rules: &'a Rules<'a>,
    key_nights: usize,
    /// The first day on which each scene could play.
    earliest: HashMap<SceneKey, Day>,
    /// The least and the most that each counter could be.
    counters: BTreeMap<CounterKey, (i32, i32)>,
}

impl<'a> Horizon<'a> {
    fn of(draft: &'a Draft, rules: &'a Rules<'a>, scenes: &[(SceneKey, Scene<'_>)]) -> Self {
        let key_nights = rules.pack.all::<Job>().filter(|(_, job)| job.key_night).count();
        let mut horizon =
            Self { draft, rules, key_nights, earliest: HashMap::new(), counters: BTreeMap::new() };
        let mut waiting: Vec<_> = scenes.iter().collect();
        loop {
            let before = waiting.len();
            waiting.retain(|(key, scene)| horizon.admit(*key, scene).is_err());
            if waiting.len() == before {
                return horizon;
            }
        }
    }

    /// Adds a scene to those that could play, or says why it cannot yet.
    fn admit(&mut self, key: SceneKey, scene: &Scene<'_>) -> Result<(), Obstacle> {
        self.earliest.insert(key, self.first_day_of(scene)?);
        let mut moves = BTreeMap::<_, (i32, i32)>::new();
        for effect in scene.replies.iter().flat_map(|reply| &reply.effects) {
            if let Effect::Count { counter, by } = *effect {
                let (down, up) = moves.entry(counter).or_default();
                (*down, *up) = ((*down).min(by.into()), (*up).max(by.into()));
            }
        }
        for (counter, (down, up)) in moves {
            let (least, most) = self.counters.entry(counter).or_default();
            (*least, *most) = (*least + down, *most + up);
        }
        Ok(())
    }

    fn first_day_of(&self, scene: &Scene<'_>) -> Result<Day, Obstacle> {
        let (pack, end) = (self.rules.pack, self.rules.last_day());
        let (first, last) = scene.days.map_or((Day::FIRST, end), |it| (it.first, it.last.min(end)));
        let is_yard = scene.site.is_some_and(|site| !pack.has::<Venue>(site));
        if first > last {
            Err(("days", format!("the season ends on day {end}")))
        } else if scene.odds == Percent::ZERO {
            Err(("odds", "its odds are 0".into()))
        } else if scene.at == Occasion::Door && is_yard {
            Err(("site", "a yard has no door".into()))
        } else {
            Ok(first.max(self.opening(&scene.when, &scene.unless, last, Some(scene.at))?))
        }
    }

    /// The first day on which a gate could be open, which must be no later than `last`.
    fn opening(
        &self,
        when: &[Condition],
        unless: &[Condition],
        last: Day,
        at: Option<Occasion>,
    ) -> Result<Day, Obstacle> {
        let scene_id = |scene| self.draft.id::<Scene>(scene);
        let range = |counter| self.counters.get(&counter).copied().unwrap_or_default();
        let mut first = Day::FIRST;
        for &condition in when {
            let why = match condition {
                _ if unless.iter().any(|&barred| implies(condition, barred)) => {
                    "`unless` rules out what it needs".into()
                }
                Condition::Chose { scene, reply } => {
                    let is_other = |it: &Condition| matches!(*it, Condition::Chose { scene: same, reply: Some(other) } if same == scene && reply.is_some_and(|it| it != other));
                    match self.earliest.get(&scene) {
                        _ if when.iter().any(is_other) => {
                            format!("`{}` cannot get two replies", scene_id(scene))
                        }
                        Some(&day) if day <= last => {
                            first = first.max(day);
                            continue;
                        }
                        _ => format!("`{}` cannot have played by day {last}", scene_id(scene)),
                    }
                }
                Condition::Counter { counter, at_least }
                    if range(counter).1 < i32::from(at_least) =>
                {
                    format!(
                        "`{}` cannot get above {}",
                        self.draft.id::<Counter>(counter),
                        range(counter).1
                    )
                }
                Condition::KeyNights { at_least } if self.key_nights < usize::from(at_least) => {
                    format!("there are only {} key nights", self.key_nights)
                }
                Condition::Garden { site, .. } if !self.rules.pack.has::<Yard>(site) => {
                    "a venue has no garden".into()
                }
                Condition::Tonight { .. } | Condition::Left { .. }
                    if at.is_none_or(|at| at == Occasion::Phone) =>
                {
                    "no job is being worked when it comes".into()
                }
                Condition::TonightWon if at != Some(Occasion::Invoice) => {
                    "`tonight_won` holds only after the invoice".into()
                }
                _ => continue,
            };
            return Err(("when", why));
        }
        for &condition in unless {
            if let Condition::Counter { counter, at_least } = condition
                && range(counter).0 >= i32::from(at_least)
            {
                let id = self.draft.id::<Counter>(counter);
                return Err(("unless", format!("`{id}` cannot get below {}", range(counter).0)));
            }
        }
        Ok(first)
    }

    /// What stands in the way of something that comes on one morning.
    fn on_morning(
        &self,
        field: &'static str,
        day: Day,
        gate: [&[Condition]; 2],
    ) -> Option<Obstacle> {
        match self.rules.last_day() {
            end if day > end => Some((field, format!("the season ends on day {end}"))),
            _ => self.opening(gate[0], gate[1], day, None).err(),
        }
    }

    fn unreachable(&self, scenes: &[(SceneKey, Scene<'_>)]) -> Vec<Problem> {
        let pack = self.rules.pack;
        let scenes = scenes
            .iter()
            .filter_map(|(key, it)| self.warn::<Scene>(*key, self.first_day_of(it).err()));
        let texts = pack.all::<Text>().filter_map(|(key, it)| {
            self.warn::<Text>(key, self.on_morning("day", it.day, [&it.when, &it.unless]))
        });
        let forks = pack.all::<Fork>().filter_map(|(key, it)| {
            self.warn::<Fork>(key, self.on_morning("night", it.night, [&it.when, &it.unless]))
        });
        let endings = self.outranked(|it: Ending| Rival {
            group: Key(it.evicted.into()),
            order: it.order,
            when: it.when.to_vec(),
            unless: it.unless.to_vec(),
        });
        let fates = self.outranked(|it: Fate| Rival {
            group: it.who.into(),
            order: it.order,
            when: it.when.to_vec(),
            unless: it.unless.to_vec(),
        });
        scenes.chain(texts).chain(forks).chain(endings).chain(fates).collect()
    }

    /// The `R`s that cannot fit at the season's end, or fit only when an earlier one does.
    fn outranked<R: Record<'a, Key = Key>>(&self, rival: impl Fn(R) -> Rival) -> Vec<Problem> {
        let mut rivals: Vec<_> =
            self.rules.pack.all::<R>().map(|(key, it)| (key, rival(it))).collect();
        rivals.sort_by_key(|(_, it)| it.order);
        let obstacle = |at: usize, it: &Rival| {
            let hider = rivals[..at].iter().find(|(_, earlier)| earlier.hides(it));
            let hidden = hider.map(|&(key, _)| {
                (
                    "order",
                    format!("`{}` comes first and fits whenever it does", self.draft.id::<R>(key)),
                )
            });
            hidden.or_else(|| self.opening(&it.when, &it.unless, self.rules.last_day(), None).err())
        };
        let each = rivals.iter().enumerate();
        each.filter_map(|(at, (key, it))| self.warn::<R>(*key, obstacle(at, it))).collect()
    }

    fn warn<R: Record<'a>>(&self, key: R::Key, obstacle: Option<Obstacle>) -> Option<Problem> {
        let (field, why) = obstacle?;
        let message =
            format!("no season meets {} `{}`: {why}", R::TABLE.name(), self.draft.id::<R>(key));
        Some(Problem::new(Code::Unreachable, self.draft.place::<R>(key, field), message))
    }
}

/// An ending or a fate, of whose group only the first that fits is told.
struct Rival {
    group: Key,
    order: u8,
    when: Vec<Condition>,
    unless: Vec<Condition>,
}

impl Rival {
    fn hides(&self, later: &Self) -> bool {
        self.group == later.group
            && self.when.iter().all(|&need| later.when.iter().any(|&it| implies(it, need)))
            && self.unless.iter().all(|&bar| later.unless.iter().any(|&it| implies(bar, it)))
    }
}

/// Whether `other` holds whenever `one` does.
fn implies(one: Condition, other: Condition) -> bool {
    use Condition::*;
    match (one, other) {
        (KeyNights { at_least: one }, KeyNights { at_least: other })
        | (Lots { at_least: one }, Lots { at_least: other }) => one >= other,
        (Bank { at_least: one }, Bank { at_least: other }) => one >= other,
        (Standing { at_least: one }, Standing { at_least: other }) => one >= other,
        (Reputation { at_least: one }, Reputation { at_least: other }) => one >= other,
        (Counter { counter, at_least }, Counter { counter: same, at_least: other }) => {
            counter == same && at_least >= other
        }
        (Garden { site, at_least }, Garden { site: same, at_least: other }) => {
            site == same && at_least >= other
        }
        (Chose { scene, .. }, Chose { scene: same, reply: None }) => scene == same,
        _ => one == other,
    }
}

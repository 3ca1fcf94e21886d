//! What gusts throw. Each thing works loose out in the yard, and can be tied down before it flies.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::chores::{FLIGHT, Planned, Target};
use super::garden::Blow;
use super::storm::BEAT;
use super::{Bearing, ChoreKind, Form, ItemSet, Newtons, Point, Storm, Yard};
use crate::format::{Flaw, Pack, Record, Table};
use crate::key::key_type;
use crate::{Cents, Percent, Purpose, Rng, Ticks, limits};

/// How far from what it is aimed at a thing works loose, in centimetres.
const THROW_CM: core::ops::RangeInclusive<i32> = 350..=650;
/// Things keep this far inside the fences.
const MARGIN_CM: i16 = 70;
/// Degrees off the wind from which each thing of one gust comes. They are far apart, so that the
/// rigger has to choose.
const QUARTERS: [i32; limits::AT_ONCE] = [65, -65, 180];

key_type! {
    /// Names a threat.
    ThreatKey
}

/// Something that a gust can throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Threat<'p> {
    /// What it looks like.
    pub look: ChoreKind,
    /// What it lands on.
    pub aim: Aim,
    /// What it is called.
    pub name: &'p str,
    /// What is said as it works loose.
    pub warns: &'p str,
    /// What is said as it lands.
    pub lands: &'p str,
}

/// What a thrown thing lands on, and what that costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line covers its field")]
pub enum Aim {
    /// The bed, which loses this many points.
    Bed { harm: Percent },
    /// A prop that is worth no more than this, which breaks.
    Prop { up_to: Cents },
    /// A corner of the sail, which takes this load for a moment.
    Sail { load: Newtons },
}

impl<'p> Record<'p> for Threat<'p> {
    type Key = ThreatKey;
    const TABLE: Table = Table::new(25, "threat");

    fn check(&self, _: Pack<'p>) -> Result<(), Flaw> {
        let is_sound = !matches!(self.aim, Aim::Bed { harm } if harm > Percent(50));
        Flaw::unless(is_sound, "aim", "harm at most half of the bed")
    }
}

/// What a storm's gusts throw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Throws {
    pub(super) things: Vec<ThreatKey, { limits::THROWN }>,
    /// The fewest and the most that one gust throws.
    at_once: [u8; 2],
}

/// A load that a thrown thing puts on one corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shock {
    /// Picks the corner. Threes and fours both go into its range, so none is favoured.
    pick: u8,
    pub(super) load: Newtons,
}

impl Shock {
    /// How long it drags on the sail.
    pub(super) const LASTS: Ticks = Ticks(4 * BEAT.0);

    pub(super) fn corner(self, corners: usize) -> usize {
        usize::from(self.pick) % corners.max(1)
    }
}

impl Throws {
    pub(super) fn check(&self, pack: Pack<'_>) -> Result<(), Flaw> {
        let [fewest, most] = self.at_once.map(usize::from);
        Flaw::unless(
            fewest <= most && most <= limits::AT_ONCE,
            "throws",
            "give `at_once` from the fewest to the most",
        )?;
        Flaw::unless(
            self.things.iter().all(|&it| pack.has::<Threat>(it)),
            "throws",
            "name only threats",
        )
    }
}

impl Storm<'_> {
    fn things<'p>(&self, pack: Pack<'p>) -> impl Iterator<Item = (u8, Threat<'p>)> {
        let keys = self.more.throws.iter().flat_map(|throws| &throws.things);
        (0..).zip(keys).filter_map(move |(nth, &key)| Some((nth, pack.get(key)?)))
    }

    /// The items of `yard` that what it throws could break.
    pub(crate) fn exposure(&self, pack: Pack<'_>, yard: &Yard<'_>) -> ItemSet {
        self.things(pack)
            .flat_map(|(_, threat)| in_danger(yard, threat.aim))
            .map(|(item, _)| item)
            .collect()
    }
}

/// The item and place of each prop that `aim` would take.
fn in_danger<'a>(yard: &'a Yard<'_>, aim: Aim) -> impl Iterator<Item = (u8, Point)> + 'a {
    let is_cheap = move |item: u8| {
        let price = yard.items.get(usize::from(item)).map(|item| item.price);
        matches!((aim, price), (Aim::Prop { up_to }, Some(price)) if price <= up_to)
    };
    yard.props.iter().map(|prop| (prop.item, prop.at)).filter(move |&(item, _)| is_cheap(item))
}

/// All that `storm` throws in `form`, each thing after a warning of `waits`. It follows from the
/// form alone, so the audit knows it.
pub(super) fn plan(
    pack: Pack<'_>,
    yard: &Yard<'_>,
    storm: &Storm<'_>,
    form: Form,
    waits: Ticks,
) -> Vec<Planned, { limits::THREATS }> {
    let mut planned = Vec::new();
    let Some(&Throws { at_once: [fewest, most], .. }) = storm.more.throws.as_ref() else {
        return planned;
    };
    let things: Vec<_, { limits::THROWN }> = storm.things(pack).collect();
    let (rng, mut threatened) =
        (&mut form.draws(Purpose::named("rig.threats")), ItemSet::default());
    for gust in &storm.gusts {
        let (side, mut has_shock) = (if rng.chance(Percent(50)) { 1 } else { -1 }, false);
        let mut unthrown = things.clone();
        for quarter in QUARTERS.into_iter().take(rng.within(fewest.into()..=most.into()) as usize) {
            let unharmed =
                |aim| in_danger(yard, aim).filter(move |&(item, _)| !threatened.contains(item));
            unthrown.retain(|(_, threat)| match threat.aim {
                Aim::Bed { .. } => true,
                Aim::Prop { .. } => unharmed(threat.aim).next().is_some(),
                Aim::Sail { .. } => !has_shock,
            });
            let flies = gust.peak() + Ticks(BEAT.0 * rng.below(3) as u16);
            if unthrown.is_empty() || flies <= waits || flies + FLIGHT >= storm.length() {
                continue;
            }
            let (nth, threat) = unthrown.swap_remove(rng.below(unthrown.len() as u32) as usize);
            let (target, to) = match threat.aim {
                Aim::Bed { harm } => {
                    let at = yard
                        .bed
                        .spots()
                        .nth(rng.below(yard.bed.plants() as u32) as usize)
                        .unwrap_or_default();
                    (Target::Bed(Blow::at(&yard.bed, at, harm)), at)
                }
                Aim::Prop { .. } => {
                    let chosen = rng.below(unharmed(threat.aim).count() as u32) as usize;
                    let Some((item, at)) = unharmed(threat.aim).nth(chosen) else { continue };
                    threatened = threatened | [item].into_iter().collect();
                    (Target::Item(item), at)
                }
                Aim::Sail { load } => {
                    has_shock = true;
                    (
                        Target::Sail(Shock { pick: rng.below(12) as u8, load }),
                        yard.bed.area.middle(),
                    )
                }
            };
            let from = origin(yard, storm.weather(flies).from, quarter * side, rng);
            // A storm throws no more once the list is full.
            _ = planned.push(Planned {
                kind: threat.look,
                from,
                to,
                opens: Some(flies - waits),
                target,
                threat: nth,
            });
        }
    }
    planned
}

/// A spot out in the yard, about `quarter` degrees round from straight upwind of the bed.
fn origin(yard: &Yard<'_>, wind: Bearing, quarter: i32, rng: &mut Rng) -> Point {
    let from = wind.turned(quarter + rng.within(-25..=25));
    let (way, middle, far) = (from.downwind(), yard.bed.area.middle(), rng.within(THROW_CM));
    let back = |at: i16, way: i16| at - (i32::from(way) * far / 100) as i16;
    yard.bounds()
        .grown(-MARGIN_CM)
        .nearest(Point { x: back(middle.x, way.x), y: back(middle.y, way.y) })
}

//! The forms that a yard and a storm can take. A form is only a number: what it changes is drawn
//! from that number, within what the designer lets vary.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::storm::BEAT;
use super::{Bed, Family, Newtons, Point, Rect, Speed, Storm, Yard};
use crate::format::Pack;
use crate::{ChallengeKey, Day, Percent, Purpose, Rng, Seed, SiteKey, Ticks, limits};

/// A bed moves in steps of this many centimetres.
const STEP_CM: i32 = 25;
/// The furthest that a bed may move or split.
const FURTHEST_CM: i16 = 500;
/// Lawn that is kept clear around a bed.
const VERGE_CM: i16 = 30;
/// Places tried for a bed before it is left where it was.
const BED_TRIES: usize = 6;
const SPLIT_ODDS: Percent = Percent(35);
/// A ring that is moved goes this far up, or down if it is above `HIGH_CM`.
const RING_MOVE_CM: i16 = 110;
const HIGH_CM: i16 = 265;
/// Where a prop stands from the anchor that it has been left by.
const BESIDE: Point = Point { x: 60, y: 50 };

/// Names one form of a yard and a storm.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Form(pub u16);

impl Form {
    /// As the designer wrote them.
    pub const WRITTEN: Self = Self(0);

    pub(super) fn draws(self, purpose: Purpose) -> Rng {
        Rng::keyed(Seed(self.0.into()), purpose, Day::FIRST, 0)
    }
}

/// What may differ in a yard from one night to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct YardVariation<'p> {
    /// The most rings that are gone.
    missing: u8,
    /// The most rings on posts and trees that are at another height.
    moved: u8,
    #[serde(borrow)]
    worn: Option<Wear<'p>>,
    /// The furthest that the bed moves each way.
    bed: Point,
    /// The path that may run through the bed, in centimetres.
    split: i16,
    /// The items whose props may be left beside an anchor.
    props: Vec<u8, { limits::PROPS }>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Wear<'p> {
    most: u8,
    holds: Newtons,
    hint: &'p str,
}

/// What may differ in a storm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct StormVariation {
    /// The furthest that it turns either way, in degrees.
    turn: u16,
    /// The furthest that its changes, rain and hail come early or late.
    slide: Ticks,
    /// The most by which its wind is stronger or weaker.
    force: Percent,
}

impl YardVariation<'_> {
    pub(super) fn is_sound(&self) -> bool {
        [self.bed.x, self.bed.y, self.split].iter().all(|cm| (0..=FURTHEST_CM).contains(cm))
    }
}

impl StormVariation {
    pub(super) fn is_sound(self) -> bool {
        self.turn <= 180 && self.force <= Percent(50)
    }
}

impl<'p> Yard<'p> {
    /// The yard `site` as it is in `form`.
    pub fn of(pack: Pack<'p>, site: SiteKey, form: Form) -> Option<Self> {
        pack.get(site).map(|yard: Self| yard.in_form(form))
    }

    /// Whether it has forms other than the written one.
    pub fn varies(&self) -> bool {
        self.more.vary.is_some()
    }

    pub(super) fn in_form(mut self, form: Form) -> Self {
        let vary = self.more.vary.clone().filter(|vary| form != Form::WRITTEN && vary.is_sound());
        if let Some(vary) = vary {
            let rng = &mut form.draws(Purpose::named("rig.form.yard"));
            self.move_bed(&vary, rng);
            self.change_rings(&vary, rng);
            self.move_prop(&vary, rng);
        }
        self
    }

    fn move_bed(&mut self, vary: &YardVariation<'_>, rng: &mut Rng) {
        for _ in 0..BED_TRIES {
            let mut shift = |most: i16| {
                let steps = i32::from(most) / STEP_CM;
                (rng.within(-steps..=steps) * STEP_CM) as i16
            };
            let (right, forward, was) = (shift(vary.bed.x), shift(vary.bed.y), self.bed.area);
            let gap = if rng.chance(SPLIT_ODDS) { vary.split } else { 0 };
            let area = Rect {
                x: was.x.saturating_add(right - gap / 2),
                y: was.y.saturating_add(forward),
                width: was.width.saturating_add(gap),
                ..was
            };
            if self.is_clear(area.grown(VERGE_CM)) {
                self.bed = Bed { area, gap, ..self.bed };
                return;
            }
        }
    }

    /// Whether a bed could be dug at `area`.
    fn is_clear(&self, area: Rect) -> bool {
        let feet = self.anchors.iter().map(|anchor| anchor.at);
        let mut standing = feet.chain(self.props.iter().map(|prop| prop.at));
        self.bounds().encloses(area)
            && !standing.any(|at| area.contains(at))
            && !self.scenery.iter().any(|piece| piece.area.overlaps(area))
    }

    /// Each change falls on an anchor of its own, and on those near the bed more often than not.
    fn change_rings(&mut self, vary: &YardVariation<'p>, rng: &mut Rng) {
        let middle = self.bed.area.middle();
        let mut unchanged: Vec<_, { limits::ANCHORS }> = self.anchors.iter_mut().collect();
        crate::few::sort_by_key(&mut unchanged, |anchor| {
            (anchor.at.distance_cm(middle), anchor.at.x, anchor.at.y, anchor.height)
        });
        let mut take = |rng: &mut Rng| {
            let [a, b] = [(); 2].map(|()| rng.below(unchanged.len() as u32) as usize);
            (!unchanged.is_empty()).then(|| unchanged.remove(a.min(b)))
        };
        for _ in 0..rng.within(0..=vary.missing.into()) {
            take(rng).into_iter().for_each(|anchor| anchor.is_bare = true);
        }
        if let Some(Wear { most, holds, hint }) = vary.worn {
            for _ in 0..rng.within(0..=most.into()) {
                if let Some(anchor) = take(rng).filter(|anchor| anchor.strength > holds) {
                    (anchor.strength, anchor.hint) = (holds, hint);
                }
            }
        }
        for _ in 0..rng.within(0..=vary.moved.into()) {
            if let Some(anchor) =
                take(rng).filter(|it| matches!(it.family, Family::Post | Family::Tree))
            {
                anchor.height += if anchor.height > HIGH_CM { -RING_MOVE_CM } else { RING_MOVE_CM };
            }
        }
    }

    fn move_prop(&mut self, vary: &YardVariation<'_>, rng: &mut Rng) {
        let (Some(&item), Some(anchor)) = (rng.pick(&vary.props), rng.pick(&self.anchors)) else {
            return;
        };
        let at = Point {
            x: anchor.at.x.saturating_add(BESIDE.x),
            y: anchor.at.y.saturating_add(BESIDE.y),
        };
        let spot = Rect { x: at.x, y: at.y, width: 1, depth: 1 };
        if self.is_clear(spot.grown(VERGE_CM)) && !self.bed.area.grown(VERGE_CM).contains(at) {
            self.props
                .iter_mut()
                .filter(|prop| prop.item == item)
                .take(1)
                .for_each(|prop| prop.at = at);
        }
    }
}

impl<'p> Storm<'p> {
    /// The storm `challenge` as it is in `form`.
    pub fn of(pack: Pack<'p>, challenge: ChallengeKey, form: Form) -> Option<Self> {
        pack.get(challenge).map(|storm: Self| storm.in_form(form))
    }

    /// Whether it has forms other than the written one.
    pub fn varies(&self) -> bool {
        self.more.vary.is_some()
    }

    pub(super) fn in_form(mut self, form: Form) -> Self {
        let vary = self.more.vary.filter(|vary| form != Form::WRITTEN && vary.is_sound());
        let Some(StormVariation { turn, slide, force }) = vary else { return self };
        let rng = &mut form.draws(Purpose::named("rig.form.storm"));
        let mut either_way = |most: u16| rng.within(-i32::from(most)..=most.into());
        // It turns by whole points of the compass, so that the forecast's arrow is true.
        let turn = either_way(turn / 45) * 45;
        let force = Percent((100 + either_way(force.0)) as u16);
        let scaled = |speed: Speed| Speed(force.of(speed.0.into()) as u16).min(Speed::FASTEST);
        self.slide_weather(either_way(slide.0 / BEAT.0) * i32::from(BEAT.0));
        for moment in &mut self.timeline {
            moment.from = moment.from.turned(turn);
            moment.wind = scaled(moment.wind);
        }
        // Neighbouring gusts change places, so the worst comes at another time and the pace is kept.
        for pair in 1..self.gusts.len() {
            if slide > Ticks::ZERO && rng.chance(Percent(40)) {
                let (earlier, later) = (self.gusts[pair - 1].adds, self.gusts[pair].adds);
                let is_alike = earlier.0.min(later.0) * 2 >= earlier.0.max(later.0);
                if is_alike {
                    (self.gusts[pair - 1].adds, self.gusts[pair].adds) = (later, earlier);
                }
            }
        }
        self.gusts.iter_mut().for_each(|gust| gust.adds = scaled(gust.adds));
        self
    }

    /// Moves all but the first and last moments by `ticks`, as far as those two allow.
    fn slide_weather(&mut self, ticks: i32) {
        let [first, inner @ .., last] = &mut self.timeline[..] else { return };
        let (Some(earliest), Some(latest)) = (inner.first(), inner.last()) else { return };
        let room = |from: Ticks, to: Ticks| i32::from((to - from - Ticks::SECOND).0);
        let ticks = ticks.clamp(-room(first.at, earliest.at), room(latest.at, last.at));
        inner
            .iter_mut()
            .for_each(|moment| moment.at = Ticks((i32::from(moment.at.0) + ticks) as u16));
    }
}

//! The forces on a sail. This is the only place where weather becomes load.

use super::measure::{ONE, Real, ZERO, dot, fraction, ratio, real};
use super::shape::Shape;
use super::storm::BEAT;
use super::{Bearing, Gear, Plan, Point, Tension, Weather, WindZone, Yard};
use crate::limits::CORNERS;

/// The part of its worst coefficient that a sail has when it lies edge-on to the wind.
const EDGE_ON: Real = real("0.55");
/// The coefficient is at its worst once the sine of the pitch is a third, near 20 degrees.
const PITCH_TO_STALL: i32 = 3;
/// What pitch counts for when the low edge faces the wind and sheds it, against scooping it.
const SHEDDING: Real = real("0.3");
/// What a corner carries beyond its share when it is straight upwind of the middle.
const WINDWARD: Real = real("0.2");
/// What a sail with no twist adds to its leverage.
const FLATNESS: Real = real("0.35");
/// The part of a flog that full twist takes away.
const TWIST_CALMS: Real = real("0.7");
/// A sail drains freely once the sine of its slope is a quarter, near 15 degrees.
const SLOPE_TO_DRAIN: i32 = 4;
/// The part of its area that still catches wind when a sail streams from two corners or one.
const STREAMING: Real = real("0.4");

/// Whole newtons at each corner of a plan.
pub(super) type Loads = [i32; CORNERS];

/// How a plan's corners stand at some point of a night.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trim {
    pub(super) held: [bool; CORNERS],
    pub(super) tension: Tension,
}

/// What the wind and the water see of one corner that is holding.
#[derive(Clone, Copy, Debug)]
struct Tie {
    /// Its part of the sail's area, times its leverage.
    carries: Real,
    /// The unit vector from it to the middle of the sail.
    inward: [Real; 2],
    funnel: Option<Funnel>,
}

#[derive(Clone, Copy, Debug)]
struct Funnel {
    extra: Real,
    axis: Option<[Real; 2]>,
}

impl Funnel {
    fn of(zone: &WindZone) -> Self {
        Self { extra: fraction(zone.gain) - ONE, axis: zone.along.map(Bearing::blows) }
    }

    /// What it multiplies the wind's pressure by.
    fn pressure_gain(self, blows: [Real; 2]) -> Real {
        let gain = ONE + self.extra * self.axis.map_or(ONE, |axis| dot(axis, blows).abs());
        gain * gain
    }
}

/// A sail in the air, with all that does not depend on the weather worked out.
#[derive(Clone, Debug)]
pub(super) struct Sail {
    pub(super) shape: Shape,
    ties: [Option<Tie>; CORNERS],
    fall: [Real; 2],
    coefficient: Real,
    pretension: i32,
    /// How many corners its plan has.
    corners: usize,
    /// How freely it flogs, from 0 to 1.
    pub(super) flog: Real,
    /// What a gust's extra pressure is multiplied by.
    snatch: Real,
    /// The weight of a full pond on each square metre.
    pond_weight: Real,
    /// The part of a full pond that it gathers in one beat of the heaviest rain.
    pub(super) gathers: Real,
}

impl Sail {
    /// The sail as it is first put up.
    pub(super) fn whole(yard: &Yard<'_>, gear: &Gear<'_>, plan: &Plan) -> Self {
        Self::new(yard, gear, plan, Trim { held: [true; CORNERS], tension: plan.tension })
    }

    pub(super) fn new(yard: &Yard<'_>, gear: &Gear<'_>, plan: &Plan, trim: Trim) -> Self {
        let held = plan.corners.iter().enumerate().filter(|&(corner, _)| trim.held[corner]);
        let held = held.filter_map(|(corner, tied)| Some((corner, yard.anchor(tied.anchor)?)));
        let shape = Shape::between(held.clone().map(|(_, anchor)| anchor));
        let intact = held.clone().count() == plan.corners.len();
        let (cloth, pull) = (gear.fabric(plan.fabric), gear.pull(trim.tension));

        // A loose corner takes no fabric away: the corners that are left carry all of it.
        let area = Shape::of(yard, plan).area() * if shape.is_spread() { ONE } else { STREAMING };
        let twist = shape.twist();
        let leverage = fraction(pull.leverage) * (ONE + FLATNESS * (ONE - twist));
        let mut ties = [None; CORNERS];
        for (position, (corner, anchor)) in held.enumerate() {
            ties[corner] = Some(Tie {
                carries: area * shape.share(position) * leverage,
                inward: direction(anchor.at, shape.middle()),
                funnel: yard.zone_at(anchor.at).map(Funnel::of),
            });
        }

        let fall = shape.fall();
        let slackness = fraction(pull.slackness);
        let flog = if intact { slackness * (ONE - TWIST_CALMS * twist) } else { ONE };
        let drains = (twist + dot(fall, fall).sqrt() * SLOPE_TO_DRAIN).min(ONE);
        let ponds = intact && cloth.pond.0 > 0;
        let gathers = slackness * (ONE - drains) * ratio(BEAT.0, gear.sail.ponds_in.0);
        Self {
            shape,
            ties,
            fall,
            coefficient: fraction(cloth.coefficient),
            pretension: pull.pretension.0.into(),
            corners: plan.corners.len(),
            flog,
            snatch: ONE + flog * fraction(gear.sail.flogging),
            pond_weight: Real::from_num(cloth.pond.0),
            gathers: if ponds { gathers } else { ZERO },
        }
    }

    /// The same sail, if it did not flog.
    pub(super) fn quiet(&self) -> Self {
        Self { flog: ZERO, snatch: ONE, ..self.clone() }
    }

    /// What `weather` pulls on each corner.
    pub(super) fn wind_loads(&self, weather: &Weather) -> Loads {
        let blows = weather.from.blows();
        let steady = weather.steady.pressure();
        let pressure = steady + (weather.wind.pressure() - steady) * self.snatch;
        let lift = pressure * self.coefficient_in(blows);
        let mut loads = self.each_tie(|tie| {
            let windward = ONE + WINDWARD * dot(tie.inward, blows);
            let funnelled = tie.funnel.map_or(ONE, |funnel| funnel.pressure_gain(blows));
            (lift * tie.carries * windward * funnelled).to_num()
        });
        if let Some(shock) = weather.shock {
            let corner = shock.corner(self.corners);
            loads[corner] += self.ties[corner].map_or(0, |_| shock.load.0.into());
        }
        loads
    }

    /// What pretension and a `pond`, from 0 to 1, pull on each corner.
    pub(super) fn still_loads(&self, pond: Real) -> Loads {
        let weight = pond * self.pond_weight;
        self.each_tie(|tie| self.pretension + (weight * tie.carries).to_num::<i32>())
    }

    fn coefficient_in(&self, blows: [Real; 2]) -> Real {
        // A sail that falls away downwind has its high edge to the wind, and scoops it.
        let pitch = dot(self.fall, blows) * PITCH_TO_STALL;
        let caught = if pitch > ZERO { pitch.min(ONE) } else { (-pitch).min(ONE) * SHEDDING };
        self.coefficient * (EDGE_ON + (ONE - EDGE_ON) * caught)
    }

    fn each_tie(&self, load: impl Fn(&Tie) -> i32) -> Loads {
        core::array::from_fn(|corner| self.ties[corner].as_ref().map_or(0, &load))
    }
}

fn direction(from: Point, to: Point) -> [Real; 2] {
    [to.x - from.x, to.y - from.y].map(|part| ratio(part, from.distance_cm(to)))
}

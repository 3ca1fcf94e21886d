//! What a strike does when it lands.

use super::dawn::Morning;
use super::news::{News, Place};
use super::state::Mark;
use super::weather::Coming;
use super::{Good, Point, Resource, Role, Severity, Strike, StrikeKind, Venture};
use crate::{Day, Key, Percent, Purpose, Rng};

const HITS: Purpose = Purpose::named("town.hits");
const CLOSURES: Purpose = Purpose::named("town.closures");

/// A strike at the moment of landing.
struct Blow<'a> {
    strike: Strike,
    severity: &'a Severity,
    /// Per cent of its strength that rockets left it.
    strength: u32,
}

impl Blow<'_> {
    /// Per cent of an unweakened strike's central force that reaches a point.
    fn force(&self, at: Point) -> u32 {
        self.severity.force(self.strike.at.distance(at)) * self.strength / 100
    }
}

impl Morning<'_> {
    /// Lands a strike at `strength` per cent, and says what it costs every trader's reputation.
    pub(super) fn land(&mut self, coming: Coming, severity: &Severity, strength: u8) -> u16 {
        let Coming { kind, district, power, .. } = coming;
        let at = self.content.districts[usize::from(district)].at;
        let strength = u32::from(strength.min(100));
        let blow = Blow { strike: Strike { kind, at, power }, severity, strength };
        self.town.struck =
            Some(Strike { power: (u32::from(power) * strength / 100) as u8, ..blow.strike });

        let damaged = self.hit_structures(&blow);
        let district = Place::District(district);
        self.report(News::Struck { kind, district, damaged, was_weakened: strength < 100 });
        self.hit_districts(&blow);
        self.close_roads(&blow, coming);
        self.close_port(&blow, coming);
        (u32::from(severity.reputation_cost) * strength / 100) as u16
    }

    /// Each thing has its own stream, so protecting one never changes what happens to another.
    fn luck(&self, purpose: Purpose, Key(key): Key) -> Rng {
        Rng::keyed(self.clock.seed, purpose, Day(self.town.today), key)
    }

    /// Pays the bounty on what the player saved, and counts the structures that it damaged.
    fn hit_structures(&mut self, blow: &Blow) -> u8 {
        let mut damaged = 0;
        let mut worst = None;
        for (position, structure) in self.content.structures.iter().enumerate() {
            let place = Place::Structure(position as u8);
            let (before, distance) =
                (self.town.structures[position], blow.strike.at.distance(structure.at));
            let points = |strength, is_hardened| {
                blow.severity.points(blow.strike.power, distance, strength, is_hardened)
            };
            let came_hardened = structure.is_hardened && !before.marks.has(Mark::Hardened);
            let [unhelped, unweakened, points] = [
                points(100, came_hardened),
                points(100, structure.is_hardened),
                points(blow.strength, structure.is_hardened),
            ];
            if !structure.stands
                || unhelped == 0
                || !self.luck(HITS, before.key.get()).chance(blow.severity.hit_odds)
            {
                continue;
            }
            let is_sheltered =
                before.marks.has(Mark::Shielded) && blow.strike.kind == StrikeKind::Hail;
            if !is_sheltered {
                let saved = |from, to| structure.loss(&before, from) - structure.loss(&before, to);
                self.pay(Venture::Hardening, |it| it.bounty, saved(unhelped, unweakened));
                self.pay(Venture::Rockets, |it| it.bounty, saved(unweakened, points));
            }
            if points == 0 {
                continue;
            }
            let state = &mut self.town.structures[position];
            state.marks.clear(Mark::Shielded);
            if is_sheltered {
                self.report(News::SailHeld(place));
                continue;
            }
            state.marks.clear(Mark::Covered);
            let damage = u32::from(state.damage) + points;
            state.damage = damage.min(structure.hit_points.into()) as u8;
            let condition = structure.condition(state);
            if let Role::Battery { capacity } = structure.role {
                let kept = (u32::from(capacity) * condition / 100).min(state.charge.into());
                self.accounts[Resource::Energy].lost += u32::from(state.charge) - kept;
                state.charge = kept as u8;
            }
            self.town.news.retain(
                |story| !matches!(*story, News::Repaired { structure, .. } if structure == place),
            );
            damaged += 1;
            if worst.is_none_or(|(least, _)| condition < least) {
                worst = Some((condition, place));
            }
        }
        if let Some((condition, structure)) = worst {
            self.report(News::Damaged { structure, is_ruined: condition == 0 });
        }
        damaged
    }

    /// Drives people out and wrecks stores.
    fn hit_districts(&mut self, blow: &Blow) {
        let mut emptiest = None;
        for (district, content) in self.content.districts.iter().enumerate() {
            let force = blow.force(content.at);
            let share = |of: Percent| u32::from(of.0.min(100)) * force / 100;
            let state = &mut self.town.districts[district];
            let fled = (state.home() * share(blow.severity.exodus) / 100) as u8;
            state.away += fled;
            if fled > 0 && emptiest.is_none_or(|(most, _)| state.away > most) {
                emptiest = Some((state.away, Place::District(district as u8)));
            }
            for good in Good::ALL {
                let wrecked = self.stock(district, good) * share(blow.severity.stock_loss) / 100;
                self.accounts[good.resource()].lost += self.take(district, good, wrecked);
            }
        }
        if let Some((percent, district)) = emptiest {
            self.report(News::Fled { district, percent });
        }
    }

    fn close_roads(&mut self, blow: &Blow, coming: Coming) {
        for (position, road) in self.content.roads.iter().enumerate() {
            let [from, to] = road.ends.map(|end| self.content.districts[usize::from(end)].at);
            let force = [from, from.halfway_to(to), to].map(|at| blow.force(at));
            let force = force.into_iter().max().unwrap_or(0);
            let mut rng = self.luck(CLOSURES, self.town.roads[position].key.get());
            let days = if coming.cuts == Some(position) {
                coming.closure_days
            } else if rng.below(10_000) < u32::from(road.fragility.0) * force {
                blow.severity.closure(&mut rng)
            } else {
                0
            };
            if days > self.town.roads[position].closed_days {
                let road = Place::Road(position as u8);
                self.town.roads[position].closed_days = days;
                self.town.news.retain(|story| *story != News::RoadOpen(road));
                self.report(News::RoadOut { road, days });
            }
        }
    }

    fn close_port(&mut self, blow: &Blow, coming: Coming) {
        let (seed, today) = (self.clock.seed, Day(self.town.today));
        let days = coming.port_closure(blow.severity, seed, today, blow.strength);
        if days > self.town.port_closed_days {
            self.town.port_closed_days = days;
            self.town.news.retain(|story| *story != News::PortOpen);
            self.report(News::PortShut { days });
        }
    }
}

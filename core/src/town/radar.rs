//! The strikes on their way, and what a working radar shows of them.

use heapless::Vec;

use super::content::Content;
use super::dawn::Morning;
use super::news::News;
use super::state::StructureState;
use super::{Aid, Climate, Point, Role, StrikeKind, Structure, Town};
use crate::format::Pack;
use crate::limits::RADAR_DAYS;
use crate::{Day, Percent, Purpose, Rng, Seed, ToolKey};

const TRACK: Purpose = Purpose::named("town.track");
/// Map pixels that a strike travels west in a day.
const DAILY_TRAVEL: i32 = 60;

/// A strike on its way, and what rockets have done to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Front {
    pub kind: StrikeKind,
    /// Per cent of its strength that it has left.
    pub strength: u8,
    pub was_fired_at_today: bool,
}

impl Front {
    pub(super) fn new(kind: StrikeKind) -> Self {
        Self { kind, strength: 100, was_fired_at_today: false }
    }
}

/// What the radar shows of one strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// What is coming.
    pub kind: StrikeKind,
    /// The morning on which the town will wake to it.
    pub lands: Day,
    /// Days until then: 1 is tonight.
    pub days: u8,
    /// Where it is now, which may be off the map.
    pub position: Point,
    /// The best guess at where its centre will land.
    pub aim: Point,
    /// Map pixels from that guess within which it is sure to.
    pub doubt: u16,
    /// Map pixels from its centre within which it does damage.
    pub reach: u8,
    /// The share of its strength that rockets have left it.
    pub strength: Percent,
}

impl Morning<'_> {
    /// Lands last night's strike and looks ahead. Says what it cost every trader's reputation.
    pub(super) fn weather(&mut self, pack: Pack, days_passed: u16) -> u16 {
        let before = core::mem::take(&mut self.town.outlook);
        self.town.struck = None;
        let Some(climate) = pack.only::<Climate>() else { return 0 };
        let (content, seed, today) = (self.content, self.clock.seed, self.town.today);
        let coming = |ahead| climate.coming(pack, content, seed, Day(today.checked_add(ahead)?));
        let strength = |ahead: u16| {
            let seen = before.get(usize::from(ahead) + usize::from(days_passed) - 1);
            seen.copied().flatten().map_or(100, |front| front.strength)
        };
        let cost = coming(0).map(|strike| self.land(strike, climate.of(strike.kind), strength(0)));
        for (ahead, front) in (1..).zip(&mut self.town.outlook) {
            *front =
                coming(ahead).map(|it| Front { strength: strength(ahead), ..Front::new(it.kind) });
        }
        let mut structures = content.structures.iter().zip(&self.town.structures);
        if structures
            .any(|(it, state)| it.role == Role::Radar && climate.works(it.condition(state)))
        {
            let seen = (1..=climate.radar_days).zip(self.town.outlook);
            let seen = seen.filter_map(|(days, front)| Some((front?.kind, days)));
            if let Some((kind, days)) = seen.min_by_key(|&(kind, _)| kind != StrikeKind::Cyclone) {
                self.report(News::Warning { kind, days });
            }
        }
        cost.unwrap_or(0)
    }
}

impl Climate {
    fn works(&self, condition: u32) -> bool {
        condition >= u32::from(self.working_condition.0.max(1))
    }
}

impl Town {
    /// Whether a structure with this role stands and is sound enough to work.
    pub(super) fn has_working(&self, pack: Pack, role: Role) -> bool {
        let Some(climate) = pack.only::<Climate>() else { return false };
        let works = |structure: Structure, state: &StructureState| {
            structure.stands(state) && climate.works(state.condition(structure.hit_points))
        };
        let mut structures = pack.all::<Structure>().zip(&self.structures);
        structures.any(|((_, structure), state)| structure.role == role && works(structure, state))
    }

    /// The position in the outlook of a strike that is near enough for a radar to see.
    pub(super) fn sighting(&self, pack: Pack, lands: Day) -> Option<usize> {
        let days = lands.since(Day(self.today));
        let position = usize::from(days.checked_sub(1)?);
        let is_seen = days <= u16::from(pack.only::<Climate>()?.radar_days);
        (is_seen && self.outlook.get(position)?.is_some()).then_some(position)
    }

    /// Days until the port shuts, if a tool has word of it, and that tool.
    pub(super) fn tipoff(&self, pack: Pack, seed: Seed) -> Option<(ToolKey, u8)> {
        let pick = |aid| if let Aid::Tipoff { days } = aid { Some(days) } else { None };
        let (tool, reach) = self.aid_total(pick).filter(|_| self.port_closed_days == 0)?;
        let (climate, content) = (pack.only::<Climate>()?, Content::of(pack, self)?);
        (1..=reach).zip(self.outlook).find_map(|(days, front)| {
            let (strength, lands) = (front?.strength, Day(self.today.checked_add(days.into())?));
            let coming = climate.coming(pack, &content, seed, lands)?;
            let closure =
                coming.port_closure(climate.of(coming.kind), seed, lands, strength.into());
            (closure > 0).then_some((tool, days))
        })
    }

    pub(super) fn warnings(&self, pack: Pack, seed: Seed) -> Option<Vec<Warning, RADAR_DAYS>> {
        let climate = pack.only::<Climate>().filter(|_| self.has_working(pack, Role::Radar))?;
        let content = Content::of(pack, self)?;
        let warning = |(days, front): (u8, Option<Front>)| {
            let lands = Day(self.today.checked_add(days.into())?);
            let (front, coming) = (front?, climate.coming(pack, &content, seed, lands)?);
            let centre = content.districts[usize::from(coming.district)].at;
            // The error keeps its direction and shrinks by the day, so each circle of doubt lies
            // inside the one before. Two thirds each way is always inside the circle.
            let mut rng = Rng::keyed(seed, TRACK, lands, 0);
            let doubt = i32::from(climate.radar_doubt);
            let [error_x, error_y] = [(); 2].map(|()| rng.within(-doubt * 2 / 3..=doubt * 2 / 3));
            let drift = rng.within(-DAILY_TRAVEL / 2..=DAILY_TRAVEL / 4);
            let away = |x: i32, y: i32| Point {
                x: centre.x.saturating_add((x * i32::from(days)) as i16),
                y: centre.y.saturating_add((y * i32::from(days)) as i16),
            };
            Some(Warning {
                kind: coming.kind,
                lands,
                days,
                position: away(error_x + DAILY_TRAVEL, error_y + drift),
                aim: away(error_x, error_y),
                doubt: u16::from(climate.radar_doubt) * u16::from(days),
                reach: climate.of(coming.kind).reach,
                strength: Percent(front.strength.into()),
            })
        };
        Some((1..=climate.radar_days).zip(self.outlook).filter_map(warning).collect())
    }
}

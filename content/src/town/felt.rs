//! Is the town felt? Measures what reaches a player over many seasons, and names what never does.

use std::fmt;

use callout_core::format::Pack;
use callout_core::town::{Cause, Condition, Effects, News, Structure, Town, Whereabouts};
use callout_core::{Day, Percent, Seed, SiteKey};
use rayon::prelude::*;
use serde::Serialize;

/// Days in each measured season.
pub(super) const SEASON_DAYS: u16 = 28;
/// How far apart a multiplier's low and high must be, in per cent, for a player to notice.
const NOTICEABLE_PERCENT: u16 = 5;
/// How far steel must move in a season, in per cent of its low.
const STEEL_MOVE_PERCENT: u16 = 15;

/// What should happen in a season, and the share of seasons in which it should.
const MEASURES: [(&str, Percent); 4] = [
    ("steel moves 15% or more", Percent(90)),
    ("something is damaged", Percent(90)),
    ("trucks are on the road most days", Percent(90)),
    ("there is a brownout", Percent(50)),
];
const SURGE_MEASURE: (&str, Percent) = ("a surge job reaches a bot's board", Percent(90));

/// Each way in which the town reaches the player.
const LINKS: [(&str, &str); 10] = [
    ("steel price", "hardware prices"),
    ("food price", "daily living cost"),
    ("luxury supply", "crowd size"),
    ("luxury supply", "door fees"),
    ("high-tech supply", "forecast width"),
    ("high-tech supply", "upgrade prices"),
    ("a brownout", "a dark site"),
    ("a damaged structure", "a site in need of cover"),
    ("a sail that held", "a shielded structure"),
    ("a closed road or port", "a shortage"),
];

/// The "It is felt" report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Felt {
    /// Seasons measured, each with no player.
    pub seasons: usize,
    /// What should happen in a season, and how often it did.
    pub measures: Vec<Measure>,
    /// Each way in which the town reaches the player, and how often it did.
    pub links: Vec<Link>,
}

/// Something that should happen in most seasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Measure {
    /// What should happen.
    pub what: &'static str,
    /// The share of seasons in which it did, rounded down.
    pub seen: Percent,
    /// The share in which it should.
    pub target: Percent,
}

/// One way in which the town reaches the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Link {
    /// What happens in the town.
    pub cause: &'static str,
    /// What the player feels.
    pub effect: &'static str,
    /// Seasons in which it fired.
    pub seasons: usize,
    /// Seasons in which it was looked for.
    pub out_of: usize,
}

impl Measure {
    fn new((what, target): (&'static str, Percent), seen: usize, seasons: usize) -> Self {
        Self { what, target, seen: Percent((seen * 100 / seasons.max(1)) as u16) }
    }

    /// Whether it happens often enough.
    pub fn is_met(&self) -> bool {
        self.seen >= self.target
    }
}

impl Felt {
    /// Runs a 28-day season with no player on each of the first `seeds` seeds.
    pub fn measure(pack: Pack, seeds: u64) -> Self {
        let seasons: Vec<_> =
            (0..seeds).into_par_iter().filter_map(|seed| Season::run(pack, Seed(seed))).collect();
        let count = |fired: &dyn Fn(&Season) -> bool| seasons.iter().filter(|it| fired(it)).count();
        let measures = MEASURES.into_iter().enumerate().map(|(index, measure)| {
            Measure::new(measure, count(&|season| season.measures[index]), seasons.len())
        });
        let links = LINKS.into_iter().enumerate().map(|(index, (cause, effect))| Link {
            cause,
            effect,
            seasons: count(&|season| season.links[index]),
            out_of: seasons.len(),
        });
        Self { seasons: seasons.len(), measures: measures.collect(), links: links.collect() }
    }

    /// Adds what only played seasons can tell: that `seen` of `seasons` showed a surge job.
    pub fn with_surge_jobs(mut self, seen: usize, seasons: usize) -> Self {
        self.measures.push(Measure::new(SURGE_MEASURE, seen, seasons));
        let (cause, effect) = ("the town's state", "a surge job");
        self.links.push(Link { cause, effect, seasons: seen, out_of: seasons });
        self
    }

    /// The links that never fired.
    pub fn silent_links(&self) -> impl Iterator<Item = &Link> {
        self.links.iter().filter(|link| link.seasons == 0)
    }
}

impl fmt::Display for Felt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "The town, over {} seasons of {SEASON_DAYS} days:", self.seasons)?;
        for measure @ Measure { what, seen, target } in &self.measures {
            let verdict = if measure.is_met() { "" } else { "  TOO RARE" };
            writeln!(f, "  {what:<48} {:>3}% (target {target}){verdict}", seen.0)?;
        }
        for Link { cause, effect, seasons, out_of } in &self.links {
            let link = format!("{cause} -> {effect}");
            match seasons {
                0 => writeln!(f, "  {link:<48} NEVER FIRES")?,
                _ => writeln!(f, "  {link:<48} {seasons:>3} of {out_of} seasons")?,
            }
        }
        Ok(())
    }
}

/// Which of [`MEASURES`] and [`LINKS`] one season showed.
struct Season {
    measures: [bool; MEASURES.len()],
    links: [bool; LINKS.len()],
}

impl Season {
    fn run(pack: Pack, seed: Seed) -> Option<Self> {
        let sites: Vec<SiteKey> = pack.all::<Structure>().filter_map(|(_, it)| it.site).collect();
        let mut town = Town::found(pack, seed)?;
        let mut effects = Vec::new();
        let (mut damage, mut trucking_days, mut brownout) = (false, 0, false);
        let (mut dark_site, mut damaged_site, mut sail_held, mut shortage) = Default::default();
        for day in (1..=SEASON_DAYS).map(Day) {
            let eve = town.clone();
            if town.dawn(pack, seed, day).strike.is_some() {
                let view = town.view(pack, seed, day);
                damage |= view.structures().any(|it| it.condition < Percent::WHOLE);
                damaged_site |=
                    sites.iter().any(|&site| town.holds(pack, Condition::Damaged { site }));
                sail_held |= would_a_sail_hold(eve, &sites, pack, seed, day);
            }
            let view = town.view(pack, seed, day);
            let mut loads = view.shipments().map(|shipment| shipment.whereabouts);
            trucking_days += u16::from(loads.any(|at| matches!(at, Whereabouts::Road { .. })));
            brownout |= town.holds(pack, Condition::Brownout);
            dark_site |= sites.iter().any(|&site| town.is_dark(pack, site));
            shortage |= view.news().any(|story| blames_a_closure(&story.news));
            effects.push(town.effects(pack));
        }
        let range = |multiplier: fn(&Effects) -> Percent| {
            let values = effects.iter().map(|effects| multiplier(effects).0);
            (values.clone().min().unwrap_or(0), values.max().unwrap_or(0))
        };
        let moves = |(low, high): (u16, u16), percent| (high - low) * 100 >= low * percent;
        let steel = range(|it| it.hardware_price);
        let is_noticed = |multiplier| moves(range(multiplier), NOTICEABLE_PERCENT);
        Some(Self {
            measures: [
                moves(steel, STEEL_MOVE_PERCENT),
                damage,
                trucking_days > SEASON_DAYS / 2,
                brownout,
            ],
            links: [
                is_noticed(|it| it.hardware_price),
                is_noticed(|it| it.living_cost),
                is_noticed(|it| it.crowd_size),
                is_noticed(|it| it.door_fees),
                is_noticed(|it| it.forecast_width),
                is_noticed(|it| it.upgrade_price),
                dark_site,
                damaged_site,
                sail_held,
                shortage,
            ],
        })
    }
}

/// Replays a night with a sail over every site.
fn would_a_sail_hold(mut town: Town, sites: &[SiteKey], pack: Pack, seed: Seed, day: Day) -> bool {
    sites.iter().for_each(|&site| town.shield(pack, site));
    town.dawn(pack, seed, day);
    town.view(pack, seed, day).news().any(|story| matches!(story.news, News::SailHeld(_)))
}

fn blames_a_closure(story: &News<&str>) -> bool {
    match story {
        News::Price { cause, .. } | News::SoldOut { cause, .. } => {
            matches!(cause, Cause::PortShut | Cause::PortBacklog | Cause::RoadOut(_))
        }
        _ => false,
    }
}

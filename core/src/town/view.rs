//! The town as the player may know it. Strikes to come appear only through a working radar.

use heapless::Vec;

use super::content::Content;
use super::dawn::Clock;
use super::news::Place;
use super::prices::supply;
use super::routes::Routes;
use super::seen::{
    DistrictOutline, DistrictView, Quote, RoadView, ShipmentView, Store, StructureView, Whereabouts,
};
use super::shipment::Leg;
use super::state::Mark;
use super::{
    Bid, Book, Command, Debt, District, Effects, Good, Grid, Lot, Map, Notice, Payback, Payoff,
    Point, Refusal, Reserve, Resource, Road, Role, Rules, Spending, Story, Strike, StrikeKind,
    Structure, StructureKey, Town, Venture, Warning,
};
use crate::format::Pack;
use crate::limits::{DISTRICTS, RADAR_DAYS};
use crate::{Cents, Day, Percent, Purpose, Rng, Seed, SiteKey};

/// A read-only handle on the town. Making one is free; its methods decode what they need.
#[derive(Clone, Copy, Debug)]
pub struct View<'t, 'p> {
    town: &'t Town,
    pack: Pack<'p>,
    seed: Seed,
    day: Day,
}

impl Town {
    /// The town as the player may know it.
    pub fn view<'p>(&self, pack: Pack<'p>, seed: Seed, day: Day) -> View<'_, 'p> {
        View { town: self, pack, seed, day }
    }
}

impl<'t, 'p> View<'t, 'p> {
    /// Today.
    pub fn day(self) -> Day {
        self.day
    }

    /// The town's names and landscape.
    pub fn map(self) -> Option<Map<'p>> {
        self.pack.only()
    }

    /// The multipliers on the player's day.
    pub fn effects(self) -> Effects {
        self.town.effects(self.pack)
    }

    /// The town's condition.
    pub fn health(self) -> Percent {
        self.town.health(self.pack)
    }

    /// Every district, in order of key.
    pub fn districts(self) -> Vec<DistrictView<'p>, DISTRICTS> {
        let Some(content) = Content::of(self.pack, self.town) else { return Vec::new() };
        let routes = Routes::over(content.districts.len(), &content.roads, &self.town.roads);
        let survey = self.town.survey(&content, Clock::on(self.seed, self.town.today));
        let districts = self.pack.all::<District>().zip(&self.town.districts).enumerate();
        let views = districts.map(|(position, ((key, district), state))| DistrictView {
            key,
            name: district.name,
            at: district.at,
            people: (u32::from(district.people) * state.home() / 100) as u16,
            home: Percent(state.home() as u16),
            has_port: position == usize::from(content.port),
            is_dark: state.is_dark,
            stores: Good::ALL.map(|good| {
                let units = state.stock[good as usize];
                let level = survey.level(&routes, position, good, units);
                Store {
                    units,
                    need: survey.need[position][good as usize],
                    supply: Percent(supply(units.into(), survey.liked(position, good)).into()),
                    price: content.rules.markets.of(good.resource()).price(level),
                }
            }),
        });
        views.collect()
    }

    /// Every district without its stores, in order of key.
    pub fn outlines(self) -> impl Iterator<Item = DistrictOutline<'p>> + use<'t, 'p> {
        let port = self.pack.only::<Rules>().map(|rules| rules.port.district);
        self.pack.all::<District>().zip(&self.town.districts).map(move |((key, it), state)| {
            let (home, is_dark) = (Percent(state.home() as u16), state.is_dark);
            DistrictOutline {
                key,
                name: it.name,
                at: it.at,
                home,
                has_port: port == Some(key),
                is_dark,
            }
        })
    }

    /// Every road, in order of key.
    pub fn roads(self) -> impl Iterator<Item = RoadView<'p>> + use<'t, 'p> {
        let roads = self.pack.all::<Road>().zip(&self.town.roads);
        roads.map(|((key, road), state)| RoadView { key, road, closed_days: state.closed_days })
    }

    /// Every structure and plot, in order of key.
    pub fn structures(self) -> impl Iterator<Item = StructureView<'p>> + use<'t, 'p> {
        self.pack.keys::<Structure>().filter_map(move |key| self.structure(key))
    }

    /// One structure or plot.
    pub fn structure(self, key: StructureKey) -> Option<StructureView<'p>> {
        let position = self.town.structure_position(key)?;
        let (structure, state) = (self.pack.get::<Structure>(key)?, self.town.structures[position]);
        let takings = match self.town.holdings.share_in(state.key) {
            0 => Cents::ZERO,
            points => {
                self.pack.only::<Payback>().unwrap_or_default().takings(structure.role, points)
            }
        };
        Some(StructureView {
            takings,
            is_grateful: state.marks.has(Mark::Grateful),
            key,
            structure,
            stands: structure.stands(&state),
            hit_points: structure.hit_points.saturating_sub(state.damage),
            condition: Percent(state.condition(structure.hit_points) as u16),
            charge: state.charge,
            is_hardened: structure.is_hardened(&state),
            is_shielded: state.marks.has(Mark::Shielded),
            is_covered: state.marks.has(Mark::Covered),
            is_funded: state.marks.has(Mark::Funded),
            has_crew: self.town.repairing == Some(position as u8),
        })
    }

    /// What a structure's repair will take.
    pub fn debt(self, key: StructureKey) -> Debt {
        let damage = self.town.structure_position(key).map(|it| self.town.structures[it].damage);
        let debt = self.pack.only::<Rules>().zip(damage);
        debt.map(|(rules, damage)| rules.repairs.debt(damage)).unwrap_or_default()
    }

    /// Every load on the road or at sea, oldest first.
    pub fn shipments(self) -> impl Iterator<Item = ShipmentView> + use<'t, 'p> {
        let key = move |it: u8| Some(self.town.districts.get(usize::from(it))?.key.get());
        self.town.shipments.iter().filter_map(move |shipment| {
            let whereabouts = match shipment.leg {
                Leg::Sea { days_out } => Whereabouts::Sea { days_out },
                Leg::Road { from, to, km } => {
                    Whereabouts::Road { from: key(from)?, to: key(to)?, km }
                }
            };
            Some(ShipmentView {
                good: shipment.good,
                units: shipment.units,
                bound_for: key(shipment.bound_for)?,
                whereabouts,
                is_held: shipment.is_held,
            })
        })
    }

    /// Days until the port reopens; 0 if it is open.
    pub fn port_closed_days(self) -> u8 {
        self.town.port_closed_days
    }

    /// Days until a port that has reopened has caught up; 0 if it has.
    pub fn port_backlog_days(self) -> u8 {
        self.town.port_backlog_days
    }

    /// The grid's day.
    pub fn grid(self) -> Grid {
        self.town.grid
    }

    /// The town's price for a resource, and its history.
    pub fn quote(self, resource: Resource) -> Option<Quote> {
        let market = self.pack.only::<Rules>()?.markets.of(resource);
        let history = self.town.prices.iter().map(|prices| prices[resource as usize]).collect();
        Some(Quote { price: market.price(self.town.price_level(resource)), market, history })
    }

    /// What struck last night.
    pub fn struck(self) -> Option<Strike> {
        self.town.struck
    }

    /// Whether the town has a working radar.
    pub fn has_radar(self) -> bool {
        self.town.has_working(self.pack, Role::Radar)
    }

    /// What the radar shows, nearest first.
    pub fn warnings(self) -> Vec<Warning, RADAR_DAYS> {
        self.town.warnings(self.pack, self.seed).unwrap_or_default()
    }

    /// This morning's stories, weightiest first.
    pub fn news(self) -> impl Iterator<Item = Story<'p>> + use<'t, 'p> {
        let Self { town, pack, .. } = self;
        let name = move |place| match place {
            Place::District(it) => {
                Some(pack.get::<District>(town.districts.get(usize::from(it))?.key.get())?.name)
            }
            Place::Road(it) => {
                Some(pack.get::<Road>(town.roads.get(usize::from(it))?.key.get())?.name)
            }
            Place::Structure(it) => {
                Some(pack.get::<Structure>(town.structures.get(usize::from(it))?.key.get())?.name)
            }
        };
        town.news.iter().filter_map(move |news| Some(Story { news: news.named(&name)?, pack }))
    }

    /// Whether any of them bears on the player's work or costs.
    pub fn has_big_news(self) -> bool {
        self.town.news.iter().any(|news| news.is_big())
    }

    /// Whether a cyclone is due tonight or tomorrow night, which the sky tells without a radar.
    pub fn is_cyclone_near(self) -> bool {
        let mut coming = self.town.outlook.iter().take(2).flatten();
        coming.any(|front| front.kind == StrikeKind::Cyclone)
    }

    /// Where the weightiest story happened, if it names a place.
    pub fn scene_of_top_story(self) -> Option<Point> {
        let Self { town, pack, .. } = self;
        let district = |key| Some(pack.get::<District>(key)?.at);
        match town.news.first()?.place()? {
            Place::District(it) => district(town.districts.get(usize::from(it))?.key.get()),
            Place::Road(it) => {
                let road = pack.get::<Road>(town.roads.get(usize::from(it))?.key.get())?;
                Some(district(road.from)?.halfway_to(district(road.to)?))
            }
            Place::Structure(it) => {
                Some(pack.get::<Structure>(town.structures.get(usize::from(it))?.key.get())?.at)
            }
        }
    }

    /// Today's filler for the paper. None comes round again until all have had their day.
    pub fn notice(self) -> Option<Notice<'p>> {
        let mut keys = self.pack.keys::<Notice>();
        let count = keys.len() as u32;
        let first =
            Rng::keyed(self.seed, Purpose::named("town.notices"), Day::FIRST, 0).below(count);
        let position = (first + u32::from(self.day.0)).checked_rem(count)?;
        self.pack.get(keys.nth(position as usize)?)
    }

    /// The terms of rockets, crates and hardening.
    pub fn spending(self) -> Option<Spending> {
        self.pack.only::<Rules>().map(|rules| rules.spending)
    }

    /// Hardware in the player's shed, at list prices.
    pub fn shed(self) -> Cents {
        self.town.shed
    }

    /// What a command would cost today, or why it would be refused.
    pub fn price_of(self, command: Command) -> Result<Cents, Refusal> {
        self.town.price_of(self.pack, self.seed, command)
    }

    /// What a command is expected to bring in. It means nothing for one that would be refused.
    pub fn payoff(self, command: Command) -> Payoff {
        self.town.payoff(self.pack, self.seed, command).unwrap_or(Payoff::Nothing)
    }

    /// What one way of spending has cost and brought in. A town that pays nothing keeps no books.
    pub fn book(self, venture: Venture) -> Book {
        self.town.holdings.books[venture as usize]
    }

    /// The terms of the reserve, if the player has one.
    pub fn reserve(self) -> Option<Reserve> {
        self.pack.only()
    }

    /// What is in the reserve, oldest first.
    pub fn lots(self) -> &'t [Lot] {
        &self.town.holdings.lots
    }

    /// Lots that the reserve holds, with what tools add.
    pub fn room(self) -> usize {
        self.town.room(self.pack).0
    }

    /// The bid of each district that uses a good and has room for a lot, highest first. Where there
    /// is no reserve, a lot is one unit.
    pub fn bids(self, good: Good) -> Vec<Bid, DISTRICTS> {
        self.town.bids(self.pack, self.seed, good)
    }

    /// What a client at `site` will add to the next job won there, in thanks for a gift.
    pub fn thanks_at(self, site: SiteKey) -> Cents {
        self.town.thanks_at(self.pack, site)
    }

    /// Days until the port shuts, if a tool has word of it: 1 is tonight.
    pub fn tipoff(self) -> Option<u8> {
        self.town.tipoff(self.pack, self.seed).map(|(_, days)| days)
    }

    /// Whether the town has yet to touch the player, and so need not be shown.
    pub fn is_distant(self) -> bool {
        self.town.holdings.is_distant
    }
}

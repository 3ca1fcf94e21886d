//! How the town is laid out in a save, and its commands in a replay.

use heapless::Vec;

use super::goods::{ByGood, ByResource};
use super::news::Place;
use super::radar::Front;
use super::shipment::Shipment;
use super::state::{DistrictState, Marks, RoadState, StructureState};
use super::{
    Aid, Cause, Command, DistrictKey, Good, Grid, Holdings, News, Point, Resource, Rocket, Strike,
    StrikeKind, StructureKey, Town, Unplaced,
};
use crate::format::stored::stored;
use crate::key::SavedKey;
use crate::limits::{DISTRICTS, PRICE_DAYS, RADAR_DAYS, ROADS, SHIPMENTS, STORIES, STRUCTURES};
use crate::{Aids, Cents, Day};

stored! {
    struct Town {
        today: u16,
        districts: Vec<DistrictState, DISTRICTS>,
        roads: Vec<RoadState, ROADS>,
        structures: Vec<StructureState, STRUCTURES>,
        shipments: Vec<Shipment, SHIPMENTS>,
        port_closed_days: u8,
        port_backlog_days: u8,
        grid: Grid,
        prices: Vec<ByResource<u8>, PRICE_DAYS>,
        reported_prices: ByResource<u8>,
        supply: ByGood<u8>,
        repair_fund: Cents,
        repairing: Option<u8>,
        struck: Option<Strike>,
        outlook: [Option<Front>; RADAR_DAYS],
        shed: Cents,
        news: Vec<News<Place>, STORIES>,
        #[serde(skip)]
        unplaced: Unplaced,
        #[serde(skip)]
        holdings: Holdings,
        #[serde(skip)]
        aids: Aids<Aid>,
    }

    struct DistrictState {
        key: SavedKey,
        stock: ByGood<u16>,
        away: u8,
        is_dark: bool,
    }

    struct RoadState {
        key: SavedKey,
        closed_days: u8,
    }

    struct StructureState {
        key: SavedKey,
        damage: u8,
        charge: u8,
        marks: Marks,
    }

    struct Grid {
        demand: u16,
        made: u16,
        drawn: u16,
        short: u16,
    }

    struct Strike {
        kind: StrikeKind,
        at: Point,
        power: u8,
    }

    struct Front {
        kind: StrikeKind,
        strength: u8,
        was_fired_at_today: bool,
    }

    enum News<P> {
        Struck { kind: StrikeKind, district: P, damaged: u8, was_weakened: bool },
        Warning { kind: StrikeKind, days: u8 },
        Fled { district: P, percent: u8 },
        PortShut { days: u8 },
        Brownout { districts: u8, cause: Cause<P> },
        SailHeld(P),
        RoadOut { road: P, days: u8 },
        Damaged { structure: P, is_ruined: bool },
        Price { resource: Resource, change: i8, cause: Cause<P> },
        SoldOut { good: Good, district: P, cause: Cause<P> },
        BatteryHeld,
        PortOpen,
        RoadOpen(P),
        Returned(P),
        Repaired { structure: P, was_helped: bool },
    }

    enum Cause<P> {
        PortShut,
        PortBacklog,
        RoadOut(P),
        Damaged(P),
        NoFuel(Good),
        Repairs,
        Queues,
        LowStocks,
        Deliveries,
        World,
        Heat,
        StillWeather,
    }

    enum Place {
        District(u8),
        Road(u8),
        Structure(u8),
    }

    enum Command {
        FundRepair(StructureKey),
        Harden(StructureKey),
        Build(StructureKey),
        Fire {
            rocket: Rocket,
            lands: Day,
        },
        BuyHardware,
        BuyLot(Good),
        SellLot { good: Good, district: DistrictKey },
        GiveLot { good: Good, district: DistrictKey },
    }

    enum Rocket {
        Hail,
        Heavy,
    }
}

//! The town: a supply economy that ticks once a dawn, and the weather that strikes it.
//!
//! Content describes the place ([`District`], [`Road`], [`Structure`]) and its [`Rules`]. [`Town`]
//! is all that changes. The rest of the game feels it through [`Effects`] and [`Condition`]s, and
//! the player sees it through a [`View`] and changes it with a [`Command`].

mod accounts;
mod buying;
mod causes;
mod damage;
mod dawn;
mod effects;
mod fit;
mod goods;
mod haulage;
mod map;
mod news;
mod places;
mod plan;
mod power;
mod prices;
mod radar;
mod repair;
mod routes;
mod rules;
mod shipment;
mod spend;
mod state;
mod trade;
mod view;
mod weather;

pub use accounts::{Account, Accounts};
pub use dawn::Dawn;
pub use effects::{Condition, Effects};
pub use goods::{Good, Resource};
pub use map::{Map, Point};
pub use news::{Cause, News, Notice, Story};
pub use places::{
    District, DistrictKey, Look, Needs, Road, RoadKey, Role, Structure, StructureKey,
};
pub use power::Grid;
pub use radar::Warning;
pub use repair::Debt;
pub use rules::{
    Haulage, Links, Market, Markets, Port, Power, Repairs, Response, Rules, Salvo, Spending,
};
pub use spend::{Bought, Command, Event, Refusal, Rocket};
pub use state::Town;
pub use view::{
    DistrictView, Quote, RoadView, ShipmentView, Store, StructureView, View, Whereabouts,
};
pub use weather::{AuthoredStrike, Climate, Severity, Strike, StrikeKind};

use crate::format::{FormatError, Pack};
use crate::limits;

/// Checks the town's tables.
pub(crate) fn check(pack: Pack) -> Result<(), FormatError> {
    let fits = pack.keys::<District>().len() <= limits::DISTRICTS
        && pack.keys::<Road>().len() <= limits::ROADS
        && pack.keys::<Structure>().len() <= limits::STRUCTURES
        && pack.keys::<AuthoredStrike>().len() <= limits::AUTHORED_STRIKES;
    if !fits {
        return Err(FormatError::Malformed("its town is past a limit"));
    }
    pack.check::<Rules>()?;
    pack.check::<Climate>()?;
    pack.check::<Map>()?;
    pack.check::<District>()?;
    pack.check::<Road>()?;
    pack.check::<Structure>()?;
    pack.check::<AuthoredStrike>()?;
    pack.check::<Notice>()
}

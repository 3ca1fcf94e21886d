//! The town: a supply economy that ticks once a dawn, and the weather that strikes it.
//!
//! Content describes the place: each [`District`], [`Road`] and [`Structure`]. The rest of the game
//! feels it through [`Effects`] and [`Condition`]s, and the player sees it through a [`View`] and
//! changes it with a [`Command`], whose [`Payoff`] is known before and kept in a [`Book`] after.

mod accounts;
mod aid;
mod buying;
mod causes;
mod content;
mod damage;
mod dawn;
mod effects;
mod fit;
mod goods;
mod haulage;
mod headline;
mod holdings;
mod map;
mod news;
mod paper;
mod payback;
mod payoff;
mod places;
mod power;
mod prices;
mod radar;
mod repair;
mod reserve;
mod routes;
mod rules;
mod seen;
mod shipment;
mod spend;
mod state;
mod stored;
mod trade;
mod view;
mod weather;

pub use aid::Aid;
pub use effects::{Condition, Effects};
pub(crate) use fit::Unplaced;
pub use goods::{Good, Resource};
pub use headline::{Count, Headline, Story, Topic};
pub(crate) use holdings::Holdings;
pub use holdings::{Book, Lot, Venture};
pub use map::{Map, Point};
pub use news::{Cause, News};
pub use paper::Notice;
pub use payoff::Payoff;
pub use places::{
    District, DistrictKey, Look, Needs, Purse, Road, RoadKey, Role, Structure, StructureKey,
};
pub use power::Grid;
pub use radar::Warning;
pub use repair::Debt;
pub use reserve::{Bid, Reserve};
pub use rules::{Market, Salvo, Spending};
pub use seen::{
    DistrictOutline, DistrictView, Quote, RoadView, ShipmentView, Store, StructureView, Whereabouts,
};
pub use spend::{Command, Event, Refusal, Rocket};
pub use view::View;
pub use weather::{Strike, StrikeKind};
// What only the compiler, its reports and the tests use.
#[doc(hidden)]
pub use {
    accounts::{Account, Accounts},
    dawn::Dawn,
    paper::{CauseWording, NewsWording},
    payback::Payback,
    rules::{Haulage, Links, Markets, Port, Power, Repairs, Response, Rules},
    spend::Bought,
    state::Town,
    weather::{AuthoredStrike, Climate, Severity},
};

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
    pack.check::<Payback>()?;
    pack.check::<Reserve>()?;
    pack.check::<Climate>()?;
    pack.check::<Map>()?;
    pack.check::<District>()?;
    pack.check::<Road>()?;
    pack.check::<Structure>()?;
    pack.check::<AuthoredStrike>()?;
    pack.check::<NewsWording>()?;
    pack.check::<CauseWording>()?;
    pack.check::<Notice>()
}

//! Sail nights: string a sail over a garden bed, then stand in the storm and keep it up.
//!
//! A frontend or a bot reads a [`View`], sends [`Command`]s and hears [`Event`]s. The player edits
//! a [`Plan`] for a [`Yard`] from the shop's [`Gear`] and commits it; then the clock runs, and
//! the [`Rigger`] can be sent to one [`Task`] at a time until the [`Debrief`].
//!
//! The night, its forecast and the audit all take their loads from one model, so none of them can
//! disagree.

mod aid;
mod chores;
mod coming;
mod command;
mod debrief;
mod duties;
mod flight;
mod forecast;
mod form;
mod garden;
mod gear;
mod items;
mod looks;
mod measure;
mod night;
mod par;
mod plan;
mod rigger;
mod rigging;
mod sail;
#[cfg(test)]
mod sample;
mod scenario;
mod shape;
mod stored;
mod storm;
mod threat;
mod trial;
mod variants;
mod view;
mod watch;
mod yard;

pub use aid::{Aid, Pole};
pub use chores::{Chore, ChoreState, Stake, Tips};
pub use command::{Command, Event, Refusal};
pub use debrief::{Cause, Debrief, Failure, Outcome, Part};
pub use duties::{Lookout, Urgency};
pub use forecast::{Fall, Forecast, Outlook, Range, WindChange};
pub use form::Form;
pub use garden::{Bed, Garden, Harm, Plant};
pub use gear::{Cloth, Fabric, Gear, Grade, Hardware, Tension};
pub use items::{Item, ItemSet};
pub use looks::{
    AnchorLook, ChoreKind, Crop, Fence, Ground, House, Paint, PropLook, SceneryLook, Style,
};
pub use measure::{Bearing, Newtons, Point, Rect, Speed};

pub use par::{Medal, Medals, Par};
pub use plan::{Corner, Plan, Terms};
pub use rigger::{Rigger, Task};
pub use rigging::Quote;
pub use shape::Fault;
pub use storm::Weather;
pub use threat::{Aim, Threat, ThreatKey};
pub use variants::Idea;
pub use view::{CornerState, CornerView, SailView, Stage, View};
pub use yard::{Anchor, Family, Prop, Scenery, WindZone, Yard};

// For the compiler, the audit and the tests. A frontend meets a night through `Game`.
#[doc(hidden)]
pub use {
    garden::Lashing,
    night::{Night, Saved},
    plan::Witness,
    scenario::{Scenario, Setup},
    storm::Storm,
    trial::{Margin, Trial},
    variants::{Variant, Variants},
};

use crate::format::{FormatError, Pack};

/// Checks every record that sail nights read.
pub(crate) fn check(pack: Pack<'_>) -> Result<(), FormatError> {
    pack.check::<Gear>()?;
    pack.check::<Yard>()?;
    pack.check::<Storm>()?;
    pack.check::<Threat>()?;
    pack.check::<Variants>()?;
    pack.check::<Witness>()
}

//! Door nights: six hours as the bouncer of a small club.
//!
//! Content describes a [`Venue`], a [`Crowd`], its [`DressRule`]s and the [`House`] numbers. A
//! [`Night`] deals patrons from its seed, takes [`Command`]s, and shows the player a [`View`].
//! Every verdict goes through [`judge`].

mod act;
mod card;
mod cast;
mod clock;
mod coach;
mod code;
mod command;
mod crowd;
mod debrief;
mod house;
mod inspector;
mod judge;
mod meters;
mod night;
mod outfit;
mod patron;
mod saved;
mod script;
mod thread;
mod tick;
mod trial;
mod venue;
mod view;

pub use card::{ADULT_AGE, Card, Hologram, Name, Tell, age, latest_adult_birth};
pub use cast::Cast;
pub use clock::{BEAT, CLOSE, ClockTime, HALF_HOURS, MINUTE, Minutes};
pub use coach::{Advice, Step};
pub use code::{Clause, DressRule, Initial, RuleKey, Test};
pub use command::{Attention, Command, Event, Refusal, Spot};
pub use crowd::{Aside, Crowd, Decree, Lesson, Odds, Role};
pub use debrief::{Debrief, Ending, Explained, Outcome, Tally};
pub use house::{Flows, House, Stakes};
pub use inspector::{Fines, STRIKES_TO_CLOSE, Strike, bill, exposure};
pub use judge::{Breach, Facts, Judgement, Offence, Ruling, Verdict, judge};
pub use meters::{Change, Meters, Points};
pub use night::{Night, Setup, Terms};
pub use outfit::{Feature, Outfit, Slot};
pub use patron::{Build, Drink, Face, Figure, Hair, Hint, Jaw, Patron, Whiskers};
pub use saved::Saved;
pub use script::{Script, ScriptKey, Topic, Words};
pub use thread::Text;
pub use trial::{Performance, Riddle, Trial};
pub use venue::{Facade, Venue};
pub use view::{Posted, Search, Up, View};

use crate::format::{FormatError, Pack};

/// Checks every door record of a pack.
pub(crate) fn check(pack: Pack<'_>) -> Result<(), FormatError> {
    pack.check::<Script>()?;
    pack.check::<Riddle>()?;
    pack.check::<DressRule>()?;
    pack.check::<House>()?;
    pack.check::<Venue>()?;
    pack.check::<Crowd>()
}

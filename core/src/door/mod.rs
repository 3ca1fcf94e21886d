//! Door nights: six hours as the bouncer of a small club.
//!
//! Patrons are dealt from the night's seed. The player sees a [`View`] of the [`Venue`], sends
//! [`Command`]s and hears [`Event`]s, and the night ends in a [`Debrief`].

mod act;
mod aid;
mod card;
mod cast;
mod clock;
mod coach;
mod code;
mod command;
mod craft;
mod crowd;
mod debrief;
mod filing;
mod floor;
mod house;
mod inspector;
mod judge;
mod likeness;
mod lines;
mod meters;
mod night;
mod outfit;
mod patron;
mod saved;
mod script;
mod stored;
mod stranger;
mod thread;
mod tick;
mod trial;
mod trouble;
mod venue;
mod view;
mod visitor;
mod walk;
mod wardrobe;

pub use aid::Aid;
pub use card::{ADULT_AGE, Card, Hologram, Name, Tell, age, latest_adult_birth};
pub use clock::{BEAT, CLOSE, ClockTime, MINUTE, Minutes};
pub use coach::{Advice, Step};
pub use code::{DressRule, Initial, Test};
pub use command::{Attention, Command, Event, Refusal, Spot};
pub use craft::Forgery;
pub use debrief::{Debrief, Ending, Explained, Outcome, Sample, Tally};
pub use floor::{Floor, Guest};
pub use inspector::{Fines, STRIKES_TO_CLOSE, Strike};
pub use judge::{Breach, Offence, Ruling, Verdict};
pub use likeness::{Likeness, Part, Traits};
pub use meters::{Change, Meters, Points};
pub use night::Terms;
pub use outfit::{Feature, Outfit, Slot};
pub use patron::{Build, Drink, Face, Figure, Hair, Hint, Jaw, Whiskers};
pub use script::{ScriptKey, Words};
pub use thread::Text;
pub use trial::{Performance, Trial};
pub use trouble::Sign;
pub use venue::{Facade, Front, Interior, Music, Neon, Quirk, Venue};
pub use view::{Posted, Search, Up, View};
pub use visitor::{Doll, Guise, Visitor};
pub use walk::{Balance, Steer};
// What only the compiler, the audit and the tests use.
#[doc(hidden)]
pub use {
    cast::Cast,
    clock::HALF_HOURS,
    code::{Clause, RuleKey},
    craft::{Craft, FinerStakes},
    crowd::{Ages, Aside, Crowd, Decree, Lesson, Odds, Role},
    filing::Filing,
    house::{Flows, House, Stakes},
    inspector::{bill, exposure},
    judge::{Facts, Judgement, judge},
    likeness::FacePart,
    night::{Night, Setup},
    patron::Patron,
    saved::{Notes, Saved},
    script::{Script, Topic},
    trial::Riddle,
    wardrobe::{Garment, Worn},
};

use crate::format::{FormatError, Pack};

/// Checks every door record of a pack.
pub(crate) fn check(pack: Pack<'_>) -> Result<(), FormatError> {
    pack.check::<Script>()?;
    pack.check::<Filing>()?;
    pack.check::<Riddle>()?;
    if pack.keys::<Garment>().len() > crate::limits::GARMENTS {
        return Err(FormatError::Malformed("it has more garments than the limit"));
    }
    pack.check::<Garment>()?;
    if pack.keys::<FacePart>().len() > crate::limits::FACE_PARTS {
        return Err(FormatError::Malformed("it has more face parts than the limit"));
    }
    pack.check::<FacePart>()?;
    pack.check::<Craft>()?;
    pack.check::<Front>()?;
    pack.check::<DressRule>()?;
    pack.check::<House>()?;
    pack.check::<Venue>()?;
    pack.check::<Crowd>()
}

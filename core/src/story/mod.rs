//! The story: people, the scenes that they play, and what the season remembers of the player.
//!
//! One [`Condition`] gates everything, and one [`Effect`] is all that a reply can do.
//! [`Game::scene`](crate::season::Game::scene) is the scene that can be played now.

mod character;
mod condition;
mod deeds;
mod effect;
mod ending;
mod fork;
mod memory;
mod scene;
mod text;

pub use character::{Character, CharacterKey, Mood};
pub use condition::{Condition, Counter, CounterKey, Gate};
pub use deeds::Flag;
pub(crate) use deeds::{Deed, Deeds, current_site};
pub use effect::Effect;
pub use ending::{Ending, Fate, Picture};
pub use fork::Fork;
pub(crate) use memory::Memory;
pub use memory::Recalled;
pub(crate) use scene::Cue;
pub use scene::{Line, Occasion, Reply, ReplyKey, Scene, SceneKey};
pub use text::{Remark, Text};

use crate::format::{FormatError, Pack};
use crate::limits;

/// Checks every story record of a pack.
pub(crate) fn check(pack: Pack<'_>) -> Result<(), FormatError> {
    if pack.keys::<Scene>().len() > limits::SCENES
        || pack.keys::<Counter>().len() > limits::COUNTERS
        || pack.keys::<Character>().len() > limits::CHARACTERS
    {
        return Err(FormatError::Malformed(
            "it has more scenes, counters or people than the limit",
        ));
    }
    pack.check::<Text>()?;
    pack.check::<Remark>()?;
    pack.check::<Ending>()?;
    pack.check::<Character>()?;
    pack.check::<Scene>()?;
    pack.check::<Fork>()?;
    pack.check::<Fate>()
}

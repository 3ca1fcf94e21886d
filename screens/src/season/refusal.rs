//! Why the season's rules said no, in the player's words.

use core::fmt;

use callout_core::season::Refusal;

use crate::engine::words::{Out, Say};
use crate::words::refusal as say;

impl Say for Refusal<'_> {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        match *self {
            Self::NotOffered => out.say(say::NOT_OFFERED),
            Self::Client { client, says } => out.say(say::client(client, says)),
            Self::CannotAfford(price) => out.say(say::cannot_afford(price)),
            Self::Rig(refusal) => out.say(refusal),
            Self::Door(refusal) => out.say(refusal),
            Self::Town(refusal) => out.say(refusal),
            Self::Ute(refusal) => out.say(refusal),
            Self::NotNow => out.say(say::NOT_NOW),
            _ => out.say(say::NOT_NOW),
        }
    }
}

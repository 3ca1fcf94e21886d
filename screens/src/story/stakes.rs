//! What a reply costs and gains, as far as the player is told.

use core::fmt;

use callout_core::Cents;
use callout_core::board::Job;
use callout_core::format::Pack;
use callout_core::story::Effect;
use callout_core::ute::Tool;

use crate::engine::words::{List, Message, Out, Say};
use crate::words::story as say;

/// Effects in the player's words. Counters go unsaid: people show what they think in their own time.
#[derive(Clone, Copy)]
pub(crate) struct Stakes<'a>(pub(crate) &'a [Effect], pub(crate) Pack<'a>);

impl<'a> Stakes<'a> {
    pub(crate) fn is_empty(self) -> bool {
        self.each().next().is_none()
    }

    fn each(self) -> impl Iterator<Item = Message<'a>> + Clone {
        let Self(effects, pack) = self;
        effects.iter().filter_map(move |&effect| match effect {
            Effect::Money { by } if by < Cents::ZERO => Some(say::pay(-by)),
            Effect::Money { by } => Some(say::earn(by)),
            Effect::Reputation { by } if by.0 < 0 => Some(say::WORSE_NAME.into()),
            Effect::Reputation { .. } => Some(say::BETTER_NAME.into()),
            Effect::Gain { tool } => Some(say::gain(pack.get::<Tool>(tool)?.name)),
            Effect::Lose { tool } => Some(say::lose(pack.get::<Tool>(tool)?.name)),
            Effect::Pin { job } => Some(say::job(pack.get::<Job>(job)?.fee)),
            Effect::Count { .. } | _ => None,
        })
    }
}

impl Say for Stakes<'_> {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        out.say(List::plain(self.each()))
    }
}

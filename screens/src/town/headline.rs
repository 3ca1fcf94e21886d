//! A story's headline, with its blanks filled in the player's language.

use core::fmt;

use callout_core::Percent;
use callout_core::town::{self, Count, Topic};

use super::page::noun;
use super::radar::storm_name;
use crate::engine::words::{Out, Say};
use crate::words::town as say;

pub(super) struct Headline<'p>(pub(super) town::Headline<'p>);

impl Say for Headline<'_> {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        let Self(headline) = self;
        out.fill(headline.wording, &|blank, out| match blank {
            "place" => out.say(headline.place),
            "what" => out.say(headline.what.map(|what| match what {
                Topic::Resource(resource) => noun(resource),
                Topic::Strike(kind) => storm_name(kind),
            })),
            "count" => out.say(headline.count),
            _ => out.say(headline.cause().map(Self)),
        })
    }
}

impl Say for Count {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        match *self {
            Self::Percent(percent) => out.say(Percent(percent.into())),
            Self::Days(days) => out.say(say::days(days)),
            Self::Buildings(0) => out.say(say::NO_BUILDINGS),
            Self::Buildings(buildings) => out.say(say::buildings(buildings)),
            Self::Districts(districts) => out.say(say::districts(districts)),
        }
    }
}

//! `story`: how often each scene is met, and how much hangs on each reply.

use std::collections::BTreeMap;

use anyhow::Context;
use callout_content::internal::story::{Gates, Overlap, reply_ids, shown_rates};
use callout_content::season::{Balance, Bot};
use callout_core::story::{Ending, Scene};
use clap::{Args, value_parser};
use serde::Serialize;

use crate::content::Content;
use crate::output::{Bar, Output, Row, cells, percent};

#[derive(Args)]
pub(crate) struct StoryArgs {
    /// Who plays; give it again for more than one
    #[arg(long = "bot", value_name = "B", default_values_t = [Bot::Reader, Bot::Wanderer, Bot::Novice])]
    bots: Vec<Bot>,
    /// How many seasons each plays, on seeds from 1
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = value_parser!(u32).range(1..))]
    seasons: u32,
}

#[derive(Serialize)]
struct Shown<'a> {
    id: &'a str,
    shown_rate: f64,
    choices: Vec<Choice<'a>>,
}

#[derive(Serialize)]
struct Choice<'a> {
    id: &'a str,
    returns: usize,
}

impl Row for Shown<'_> {
    const HEADINGS: &'static [&'static str] =
        &["scene", "shown", "replies, and what depends on each"];

    fn lines(&self) -> Vec<Vec<String>> {
        let choices: Vec<_> =
            self.choices.iter().map(|it| format!("{} {}", it.id, it.returns)).collect();
        vec![cells![self.id, percent(self.shown_rate), choices.join(", ")]]
    }
}

pub(crate) fn run(content: &Content, args: &StoryArgs, out: Output) -> anyhow::Result<()> {
    let sound = content.sound()?;
    let (pack, draft) = (sound.pack(), &sound.0.draft);
    let play = |&bot: &Bot| {
        Balance::measure(pack, bot, args.seasons, &Bar::new(format_args!("Playing {bot}")))
    };
    let played: Vec<_> =
        args.bots.iter().map(play).collect::<Option<_>>().context("no season starts")?;
    let (rates, gates) = (shown_rates(played.iter().flat_map(|it| &it.runs)), Gates::of(draft));
    let scenes = draft.entries().iter().filter(|entry| entry.section.name == "scene");
    out.rows(scenes.filter_map(|entry| {
        let key = entry.key().into();
        let scene = pack.get::<Scene>(key)?;
        let choice = |(id, reply)| Choice { id, returns: gates.returns(key, reply).len() };
        let choices = reply_ids(entry).zip(&scene.replies).map(choice).collect();
        Some(Shown { id: &entry.id, shown_rate: rates.get(&key).copied().unwrap_or(0.0), choices })
    }))?;
    for balance in &played {
        let scenes: usize = balance.runs.iter().map(|run| run.scenes.len()).sum();
        out.say(format_args!(
            "\n{} meets {} scenes a season.",
            balance.bot,
            scenes / balance.runs.len()
        ))?;
        if let Some(Overlap { mean, most, .. }) = Overlap::of(&balance.runs) {
            out.say(format_args!(
                "Two seasons share {}, and at most {}.",
                percent(mean),
                percent(most)
            ))?;
        }
        let endings =
            balance.endings().into_iter().map(|(key, count)| (draft.id::<Ending>(key), count));
        let endings =
            BTreeMap::from_iter(endings).into_iter().map(|(id, count)| format!("{id} {count}"));
        out.say(format_args!("Endings: {}.", Vec::from_iter(endings).join(", ")))?;
    }
    Ok(())
}

//! `balance`.

use std::collections::BTreeMap;

use anyhow::Context;
use callout_content::internal::ute::{Choice, Effect};
use callout_content::season::{Balance, Bot};
use callout_core::season::Ending;
use callout_core::ute::Tool;
use callout_core::{Cents, Day, Seed};
use clap::{Args, ValueEnum, value_parser};
use serde::Serialize;

use crate::content::Content;
use crate::output::{Bar, Output, Row, cells, or_dash, percent};
use crate::start::StartArgs;

#[derive(Args)]
pub(crate) struct BalanceArgs {
    /// How many seasons each bot plays, on seeds from 1
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=100_000))]
    seasons: u32,
    /// Only this bot; may be given more than once
    #[arg(long, value_name = "B")]
    bot: Vec<Bot>,
    #[command(flatten)]
    start: StartArgs,
    /// Report what each tool, ute, level or twist does, for `careful` unless --bot is given
    #[arg(long, value_name = "KIND")]
    each: Option<Choice>,
}

#[derive(Serialize)]
struct Fared<'a> {
    bot: Bot,
    seasons: u32,
    survival_rate: f64,
    win_rate: f64,
    mean_bank_cents: Cents,
    best_tenth_bank_cents: Cents,
    mean_worth_cents: Cents,
    top_tier_by_day: Option<Day>,
    /// How many seasons ended with each.
    tools: BTreeMap<&'a str, usize>,
    endings: BTreeMap<&'a str, usize>,
}

impl Row for Fared<'_> {
    const HEADINGS: &'static [&'static str] = &[
        "bot",
        "survives",
        "nights won",
        "mean bank",
        "best tenth",
        "mean worth",
        "top tier by day",
        "endings",
    ];

    fn lines(&self) -> Vec<Vec<String>> {
        let endings = self
            .endings
            .iter()
            .map(|(id, count)| format!("{id} {count}"))
            .collect::<Vec<_>>()
            .join(", ");
        let (survives, wins) = (percent(self.survival_rate), percent(self.win_rate));
        vec![cells![
            self.bot,
            survives,
            wins,
            self.mean_bank_cents,
            self.best_tenth_bank_cents,
            self.mean_worth_cents,
            or_dash(self.top_tier_by_day),
            endings
        ]]
    }
}

#[derive(Serialize)]
struct Felt {
    bot: Bot,
    kind: Choice,
    id: String,
    survival_rate: f64,
    win_rate: f64,
    mean_worth_cents: Cents,
    gain_cents: Cents,
}

impl Row for Felt {
    const HEADINGS: &'static [&'static str] =
        &["bot", "with", "survives", "nights won", "mean worth", "gain"];

    fn lines(&self) -> Vec<Vec<String>> {
        let (survives, wins) = (percent(self.survival_rate), percent(self.win_rate));
        vec![cells![self.bot, self.id, survives, wins, self.mean_worth_cents, self.gain_cents]]
    }
}

pub(crate) fn run(content: &Content, args: &BalanceArgs, out: Output) -> anyhow::Result<()> {
    let sound = content.sound()?;
    let start = args.start.start(sound.pack(), Seed(1))?;
    if let Some(choice) = args.each {
        let bots = if args.bot.is_empty() { &[Bot::Careful][..] } else { &args.bot };
        let mut rows = Vec::new();
        for &bot in bots {
            let bar = Bar::new(format_args!("Playing as {bot}"));
            let effects = Effect::measure(sound.pack(), bot, (choice, start), args.seasons, &bar);
            rows.extend(effects.context("the content is not a whole game")?.into_iter().map(
                |it| {
                    let entry = sound.0.draft.find(&[choice.section()], it.key);
                    Felt {
                        bot,
                        kind: choice,
                        id: entry.map_or(it.name, |entry| entry.id.clone()),
                        survival_rate: it.survival,
                        win_rate: it.win_rate,
                        mean_worth_cents: it.worth,
                        gain_cents: it.gain,
                    }
                },
            ));
        }
        return Ok(out.rows(rows)?);
    }
    let bots = if args.bot.is_empty() { Bot::value_variants() } else { &args.bot };
    let fare = |&bot: &Bot| {
        let it = Balance::measure_from(
            sound.pack(),
            bot,
            start,
            args.seasons,
            &Bar::new(format_args!("Playing as {bot}")),
        )?;
        Some(Fared {
            bot,
            seasons: args.seasons,
            survival_rate: it.survival(),
            win_rate: it.win_rate(),
            mean_bank_cents: it.mean_bank(),
            best_tenth_bank_cents: it.best_tenth_bank(),
            mean_worth_cents: it.mean_worth(),
            tools: it
                .tools()
                .into_iter()
                .map(|(key, count)| (sound.0.draft.id::<Tool>(key), count))
                .filter(|(id, _)| !id.is_empty())
                .collect(),
            top_tier_by_day: it.top_rank_by(),
            endings: it
                .endings()
                .into_iter()
                .map(|(key, count)| (sound.0.draft.id::<Ending>(key), count))
                .collect(),
        })
    };
    Ok(out.rows(
        bots.iter()
            .map(fare)
            .collect::<Option<Vec<_>>>()
            .context("the content is not a whole game")?,
    )?)
}

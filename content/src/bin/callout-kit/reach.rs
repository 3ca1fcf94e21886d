//! `reach`.

use anyhow::Context;
use callout_content::internal::board::{Bargain, Reach};
use callout_content::internal::town::{Felt, Returns};
use callout_content::season::{Balance, Bot};
use callout_core::board::{Job, Rank};
use callout_core::season::Rules;
use clap::{Args, value_parser};
use serde::Serialize;

use crate::content::Content;
use crate::output::{Bar, Output, Row, cells, json_lines, percent};

#[derive(Args)]
pub(crate) struct ReachArgs {
    /// How many seeds to play
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=100_000))]
    seeds: u32,
}

#[derive(Serialize)]
struct Reached<'a> {
    tier: Rank,
    tier_name: &'a str,
    slate: u8,
    cards: f64,
    listed: usize,
    unlocked: usize,
    shows_unlocked: f64,
    differs: f64,
}

impl Row for Reached<'_> {
    const HEADINGS: &'static [&'static str] = &[
        "tier",
        "slate",
        "cards",
        "jobs listed",
        "newly",
        "boards with a new job",
        "unlike tier below",
    ];

    fn lines(&self) -> Vec<Vec<String>> {
        let above_lowest =
            |share| if self.tier.below().is_some() { percent(share) } else { "-".into() };
        let cards = format!("{:.2}", self.cards);
        vec![cells![
            self.tier_name,
            self.slate,
            cards,
            self.listed,
            self.unlocked,
            above_lowest(self.shows_unlocked),
            above_lowest(self.differs)
        ]]
    }
}

pub(crate) fn run(content: &Content, args: &ReachArgs, out: Output) -> anyhow::Result<()> {
    let sound = content.sound()?;
    let rules = Rules::of(sound.pack())?;
    let reach = Reach::measure(&rules, args.seeds);
    out.say(format_args!("Boards over {} seeds and {} days", args.seeds, Reach::DAYS))?;
    out.rows(reach.tiers.iter().map(|it| Reached {
        tier: it.rank,
        tier_name: rules.ladder[it.rank].name,
        slate: rules.ladder[it.rank].slate,
        cards: it.cards,
        listed: it.listed,
        unlocked: it.unlocked,
        shows_unlocked: it.shows_unlocked,
        differs: it.differs,
    }))?;

    // Sequels and the town's surges show only in a season that is really played.
    let mut played = Vec::new();
    for bot in [Bot::Careful, Bot::Novice] {
        let bar = Bar::new(format_args!("Playing as {bot}"));
        played.push(
            Balance::measure(rules.pack, bot, args.seeds, &bar)
                .context("the content is not a whole game")?,
        );
    }
    let seasons = || played.iter().flat_map(|it| &it.runs);
    let was_played = |job| seasons().any(|run| run.shown.contains(&job));
    let never_shown: Vec<_> = reach
        .never_shown()
        .filter(|&job| !was_played(job))
        .map(|job| sound.0.draft.id::<Job>(job))
        .collect();
    let town = Felt::measure(rules.pack, args.seeds.into())
        .with_surge_jobs(seasons().filter(|run| run.saw_surge).count(), seasons().count());
    let returns = Returns::measure(rules.pack, args.seeds.into());
    // Each constrained job is played twice, so a tenth of the seeds is already thousands of nights.
    let bargains = Bargain::measure(&sound.0.draft, Bot::Reader, args.seeds.div_ceil(10))
        .context("the content is not a whole game")?;
    if out.json {
        json_lines([
            serde_json::json!({ "never_shown": never_shown, "town": town, "returns": returns, "constraints": bargains }),
        ])?;
    }
    out.say(format_args!(
        "\nPool jobs never shown: {}",
        if never_shown.is_empty() { "none".into() } else { never_shown.join(", ") }
    ))?;
    if !bargains.is_empty() {
        out.say(format_args!("\nConstraints, on a mean night of the `{}` bot's:", Bot::Reader))?;
    }
    for bargain in &bargains {
        out.say(format_args!("  {bargain}"))?;
    }
    Ok(out.say(format_args!("\n{town}\n{returns}"))?)
}

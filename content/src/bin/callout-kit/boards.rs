//! `board` and `reach`.

use anyhow::Context;
use callout_content::Draft;
use callout_content::board::Reach;
use callout_content::season::{Balance, Bot};
use callout_content::town::Felt;
use callout_core::board::{Job, Morning, Pinned, Rank, Slot, Trade};
use callout_core::season::{Card, Rules};
use callout_core::{Cents, Day, Seed, Wins};
use clap::{Args, value_parser};
use serde::Serialize;

use crate::content::Content;
use crate::output::{Bar, Output, Row, cells, json_lines, percent};

#[derive(Args)]
pub(crate) struct BoardArgs {
    /// The first seed
    #[arg(long, value_name = "S")]
    seed: u64,
    /// How many seeds, counting up from it
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    seeds: u32,
    /// How many days; past the season they go on as in endless mode
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    days: u16,
    /// The player's standing
    #[arg(long, value_name = "K", default_value_t = 0)]
    standing: u64,
}

/// `count` seeds from `first`, going round at the top of the range.
pub(crate) fn seeds(first: u64, count: u32) -> impl Iterator<Item = Seed> {
    (0..count).map(move |step| Seed(first.wrapping_add(step.into())))
}

pub(crate) fn board(content: &Content, args: &BoardArgs, out: Output) -> anyhow::Result<()> {
    let sound = content.sound()?;
    let (rules, draft) = (&Rules::of(sound.pack())?, &sound.0.draft);
    let tier = rules.ladder.rank(Wins(args.standing.try_into().unwrap_or(u16::MAX)));
    let mornings = seeds(args.seed, args.seeds)
        .flat_map(|seed| (1..=args.days).map(move |day| (seed, Day(day))));
    Ok(out.rows(mornings.map(|(seed, day)| {
        let board = Morning::plain(seed, day, tier).draw(rules);
        let cards =
            board.into_iter().filter_map(|pinned| Shown::of(rules, draft, pinned)).collect();
        Drawn { seed, day, tier, tier_name: rules.ladder[tier].name, cards }
    }))?)
}

#[derive(Serialize)]
struct Drawn<'a> {
    seed: Seed,
    day: Day,
    tier: Rank,
    tier_name: &'a str,
    cards: Vec<Shown<'a>>,
}

#[derive(Serialize)]
struct Shown<'a> {
    id: &'a str,
    scripted: bool,
    showcase: bool,
    trade: Trade,
    site: &'a str,
    challenge: &'a str,
    fee_cents: Cents,
    premium_cents: Cents,
    top_pay_cents: Cents,
    exposure_cents: Cents,
}

impl<'a> Shown<'a> {
    fn of(rules: &Rules<'_>, draft: &'a Draft, pinned: Pinned) -> Option<Self> {
        let card = Card::at_list_price(rules, pinned.job, pinned.slot)?;
        let (site, challenge) = draft.pairing(card.job.site, card.job.challenge);
        Some(Self {
            id: draft.id::<Job>(pinned.job),
            scripted: pinned.slot == Slot::Scripted,
            showcase: pinned.slot == Slot::Showcase,
            trade: card.job.trade,
            site,
            challenge,
            fee_cents: card.pay.fee,
            premium_cents: card.pay.premium(),
            top_pay_cents: card.pay.top(),
            exposure_cents: card.exposure.total(),
        })
    }
}

impl Row for Drawn<'_> {
    const HEADINGS: &'static [&'static str] = &[
        "seed",
        "day",
        "tier",
        "slot",
        "job",
        "site",
        "challenge",
        "fee",
        "premium",
        "top pay",
        "exposure",
    ];

    fn lines(&self) -> Vec<Vec<String>> {
        let line = |card: &Shown| {
            let slot = if card.scripted {
                "scripted"
            } else if card.showcase {
                "showcase"
            } else {
                ""
            };
            let money =
                [card.fee_cents, card.premium_cents, card.top_pay_cents, card.exposure_cents];
            let mut line = cells![
                self.seed,
                self.day,
                self.tier_name,
                slot,
                card.id,
                card.site,
                card.challenge
            ];
            line.extend(money.map(|amount| amount.to_string()));
            line
        };
        self.cards.iter().map(line).collect()
    }
}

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

pub(crate) fn reach(content: &Content, args: &ReachArgs, out: Output) -> anyhow::Result<()> {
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
    if out.json {
        json_lines([serde_json::json!({ "never_shown": never_shown, "town": town })])?;
    }
    out.say(format_args!(
        "\nPool jobs never shown: {}",
        if never_shown.is_empty() { "none".into() } else { never_shown.join(", ") }
    ))?;
    Ok(out.say(format_args!("\n{town}"))?)
}

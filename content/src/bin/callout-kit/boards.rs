//! `board`.

use callout_content::internal::Draft;
use callout_core::board::{Job, Morning, Pinned, Rank, Slot, Trade};
use callout_core::season::{Card, Rules};
use callout_core::{Cents, Day, Seed, Wins};
use clap::{Args, value_parser};
use serde::Serialize;

use crate::content::Content;
use crate::output::{Output, Row, cells};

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

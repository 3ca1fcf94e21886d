//! Warnings about rules and jobs that players would not feel as the designer means them to.

use std::collections::BTreeSet;

use callout_core::board::{Job, Tier};
use callout_core::money::Pay;
use callout_core::rig::Storm;
use callout_core::season::{Card, Rules};
use callout_core::story::{Effect, Fork, Scene};
use callout_core::{Cents, Day, JobKey, Percent, limits};

use super::{Reach, TierReach};
use crate::audit::{Audit, Receipt};
use crate::{Code, Draft, Problem};

/// A ceiling is inert if what it hid shows on fewer boards than this once it lifts.
const FELT_CEILING: f64 = 0.5;
/// A rung is dead if its slate is no bigger and something new shows on fewer boards than this.
const FELT_RUNG: f64 = 0.1;
/// A storm is no puzzle if this many of the lines hold.
const NEARLY_ALL: Percent = Percent(90);
/// A job is plainly riskier with this much of another's exposure, and half its holding lines.
const PLAINLY_MORE: Percent = Percent(200);

pub(crate) fn warnings(draft: &Draft, audit: &Audit, reach: Option<&Reach>) -> Vec<Problem> {
    let mut warnings: Vec<_> = too_easy(draft, audit).collect();
    let Ok(rules) = Rules::of(draft.pack()) else { return warnings };
    // While an entry is at fault the pool is not the designer's, and its figures would mislead.
    if draft.is_sound() {
        let tiers = reach.into_iter().flat_map(|reach| &reach.tiers);
        warnings.extend(tiers.flat_map(|tier| unfelt_tier(draft, &rules, tier)));
        warnings.extend(never_shown(draft, &rules));
        warnings.extend(unreached_tiers(draft, &rules));
    }
    warnings.extend(pay_inversions(draft, &rules, audit));
    warnings
}

fn unfelt_tier(draft: &Draft, rules: &Rules<'_>, reach: &TierReach) -> Vec<Problem> {
    let (ladder, tier) = (&rules.ladder, rules.ladder[reach.rank]);
    let warn = |code, rank, field, message| {
        Problem::new(code, draft.place::<Tier>(ladder.key(rank), field), message)
    };
    let percent = |share: f64| format!("{:.0}%", (share * 100.0).floor());
    let mut warnings = Vec::new();
    if reach.short > 0.0 {
        let (name, short, slate) = (tier.name, (reach.short * 100.0).ceil(), tier.slate);
        let message = format!(
            "{short}% of {name} boards have fewer than {slate} cards; add pool jobs with other sites or challenges"
        );
        warnings.push(warn(Code::ShortBoard, reach.rank, "slate", message));
    }
    let Some(below_rank) = reach.rank.below() else { return warnings };
    let below = ladder[below_rank];
    let lifted =
        below.ceiling.filter(|&ceiling| tier.ceiling.is_none_or(|higher| higher > ceiling));
    if let Some(ceiling) = lifted.filter(|_| reach.shows_richer < FELT_CEILING) {
        let (name, above, seen) = (below.name, tier.name, percent(reach.shows_richer));
        let message = format!(
            "the {ceiling} ceiling of {name} is barely felt: at {above}, only {seen} of boards show a job above it; give {above} a showcase slot, or add richer jobs"
        );
        warnings.push(warn(Code::InertCeiling, below_rank, "ceiling", message));
    }
    if tier.slate == below.slate && reach.shows_unlocked < FELT_RUNG {
        let (name, below, seen) = (tier.name, below.name, percent(reach.shows_unlocked));
        let message = format!(
            "{name} has the slate of {below}, and only {seen} of its boards show a job that {below} hides"
        );
        warnings.push(warn(Code::DeadRung, reach.rank, "slate", message));
    }
    warnings
}

/// The tiers above the standing of a player who wins every night with every tool that adds to it.
fn unreached_tiers(draft: &Draft, rules: &Rules<'_>) -> Vec<Problem> {
    let perks =
        draft.entries().iter().filter_map(|entry| entry.values()?["does"]["perks"].as_array());
    let extras = perks.flatten().filter(|perk| perk["kind"] == "standing");
    let per_night = 1 + extras.filter_map(|perk| perk["extra"].as_u64()).sum::<u64>();
    let nights = rules.last_day().0;
    let most = u64::from(nights.saturating_sub(1)) * per_night;
    let unreached =
        rules.ladder.ranks().filter(|&rank| u64::from(rules.ladder[rank].from.0) > most);
    let warn = |rank| {
        let Tier { name, from, .. } = rules.ladder[rank];
        let message = format!(
            "no season reaches {name}: it needs a standing of {from}, and a player who wins every \
             night has at most {most} on the last morning"
        );
        Problem::new(
            Code::Unreachable,
            draft.place::<Tier>(rules.ladder.key(rank), "from"),
            message,
        )
    };
    unreached.map(warn).collect()
}

fn never_shown<'a>(draft: &'a Draft, rules: &'a Rules<'a>) -> impl Iterator<Item = Problem> + 'a {
    let summoned = summoned(rules);
    rules.pack.all::<Job>().filter_map(move |(key, job)| {
        let (field, why) = obstacle(rules, &summoned, key, &job, 0)?;
        let message = format!("job `{}` can never appear: {why}", draft.id::<Job>(key));
        Some(Problem::new(Code::NeverShown, draft.place::<Job>(key, field), message))
    })
}

/// The jobs that are offered without being drawn: the spine's, down any fork, and those that a reply
/// pins.
fn summoned(rules: &Rules<'_>) -> BTreeSet<JobKey> {
    let replies = rules.pack.all::<Scene>().flat_map(|(_, scene)| scene.replies);
    let pin = |effect| if let Effect::Pin { job } = effect { Some(job) } else { None };
    let pinned = replies.flat_map(|reply| reply.effects).filter_map(pin);
    let forks = rules.pack.all::<Fork>().map(|(_, fork)| fork.job);
    rules.season().spine.iter().copied().chain(forks).chain(pinned).collect()
}

/// The field that keeps a job from ever being offered, and how.
fn obstacle(
    rules: &Rules<'_>,
    summoned: &BTreeSet<JobKey>,
    key: JobKey,
    job: &Job<'_>,
    depth: usize,
) -> Option<(&'static str, &'static str)> {
    if job.walk_up || summoned.contains(&key) {
        return None;
    }
    let top_pay = Pay::list(job, &rules.economy).top();
    let (first, last) = job.days.map_or((Day::FIRST, rules.last_day()), |days| {
        (days.first, days.last.min(rules.last_day()))
    });
    let differs = |day| {
        rules
            .pack
            .get::<Job>(rules.scripted(Day(day)))
            .is_some_and(|it| (it.site, it.challenge) != (job.site, job.challenge))
    };
    let unreachable = |before: JobKey| {
        depth > limits::FLAGS
            || rules
                .pack
                .get(before)
                .is_none_or(|job| obstacle(rules, summoned, before, &job, depth + 1).is_some())
    };
    if job.weight == 0 {
        Some((
            "weight",
            "its weight is 0, and it is not on the spine, a walk-up or pinned by a reply",
        ))
    } else if !rules
        .ladder
        .ranks()
        .any(|rank| rules.ladder.lists(rank, job, top_pay) && rules.ladder[rank].slate > 1)
    {
        Some(("fee", "no tier with room for it lists its top pay"))
    } else if first > last {
        Some(("days", "its days are after the end of the season"))
    } else if !(first.0..=last.0).any(differs) {
        Some(("days", "on each of its days the spine has the same site and challenge"))
    } else if job.after.is_some_and(|after| unreachable(after.job)) {
        Some(("after", "the job that it follows can never be won first"))
    } else {
        None
    }
}

fn too_easy<'a>(draft: &'a Draft, audit: &'a Audit) -> impl Iterator<Item = Problem> + 'a {
    let mut warned = BTreeSet::new();
    draft.pack().keys::<Job>().filter_map(move |key| {
        let (puzzle, Receipt::Rig(receipt)) = audit.of_job(key)? else { return None };
        let (holding, lines) = (receipt.holding, receipt.lines());
        let easy = holding > 0 && i32::from(holding) >= NEARLY_ALL.of(lines.into());
        (easy && warned.insert(puzzle) && !draft.pack().get::<Storm>(puzzle.challenge)?.gentle)
            .then(|| {
                let message = format!(
                    "{}: {holding} of {lines} lines hold; stiffen the storm, or mark it `gentle`",
                    puzzle.name(draft)
                );
                Problem::new(Code::TooEasy, draft.place::<Job>(key, "challenge"), message)
            })
    })
}

/// What a rig job pays, and what it risks.
#[derive(Clone, Copy)]
struct Stake {
    job: JobKey,
    top_pay: Cents,
    exposure: Cents,
    /// The per cent of its lines that hold.
    ease: usize,
}

/// Rig jobs of the everyday pool that pay more than one with twice the exposure and half the
/// holding lines. Surges and sequels are meant to pay over the odds.
fn pay_inversions(draft: &Draft, rules: &Rules<'_>, audit: &Audit) -> Vec<Problem> {
    let stake = |(key, job): (JobKey, Job)| {
        let (_, Receipt::Rig(receipt)) = audit.of_job(key)? else { return None };
        let everyday =
            job.weight > 0 && !job.is_surge() && job.after.is_none() && receipt.holding > 0;
        let card = Card::at_list_price(rules, key, callout_core::board::Slot::Pool)
            .filter(|_| everyday)?;
        let ease = usize::from(receipt.holding) * 100 / usize::from(receipt.lines());
        Some(Stake { job: key, top_pay: card.pay.top(), exposure: card.exposure.total(), ease })
    };
    let mut stakes: Vec<_> = rules.pack.all::<Job>().filter_map(stake).collect();
    stakes.sort_by_key(|stake| std::cmp::Reverse(stake.exposure));

    // One sweep down the exposures, keeping the worst-paid plainly more exposed job at each ease.
    let mut worst_paid: [Option<Stake>; 101] = [None; 101];
    let mut riskier = stakes.iter().peekable();
    let mut warnings = Vec::new();
    for safe in &stakes {
        while let Some(risky) =
            riskier.next_if(|risky| risky.exposure > safe.exposure.scaled(PLAINLY_MORE))
        {
            let kept = &mut worst_paid[risky.ease];
            *kept = kept.filter(|kept| kept.top_pay <= risky.top_pay).or(Some(*risky));
        }
        let rival =
            worst_paid[..safe.ease.div_ceil(2)].iter().flatten().min_by_key(|risky| risky.top_pay);
        if let Some(risky) = rival.filter(|risky| risky.top_pay < safe.top_pay) {
            let describe = |it: &Stake| {
                format!(
                    "`{}` ({} top pay, {} exposure, {}% of lines hold)",
                    draft.id::<Job>(it.job),
                    it.top_pay,
                    it.exposure,
                    it.ease
                )
            };
            let message = format!("{} outpays the riskier {}", describe(safe), describe(risky));
            warnings.push(Problem::new(
                Code::PayInversion,
                draft.place::<Job>(safe.job, "fee"),
                message,
            ));
        }
    }
    warnings
}

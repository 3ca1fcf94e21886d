//! The warning about tools that no player would feel.

use callout_core::board::Job;
use callout_core::limits;
use callout_core::season::Rules;
use callout_core::story::{Effect, Scene};
use callout_core::ute::{Badge, Market, Perk, Sort, Tool, Ute, Week};
use callout_core::{Cents, Key, Percent, ToolKey, door, rig};

use crate::{Code, Draft, Problem};

/// A warning for each tool that nobody can get, or that changes nothing.
pub(crate) fn inert_tools(draft: &Draft) -> Vec<Problem> {
    // While an entry is at fault, the jobs that a tool would act on may only be missing.
    let Some(rules) = Rules::of(draft.pack()).ok().filter(|_| draft.is_sound()) else {
        return Vec::new();
    };
    let jobs: Vec<_> = rules.pack.all::<Job>().map(|(_, job)| job).collect();
    let Some(market) = rules.pack.only() else { return Vec::new() };
    let campaign = Campaign { rules: &rules, jobs: &jobs, market };
    let warning = |(key, tool)| {
        let (field, why) = campaign.obstacle(key, &tool)?;
        let message = format!("tool `{}` will never be felt: {why}", draft.id::<Tool>(key));
        Some(Problem::new(Code::InertTool, draft.place::<Tool>(key, field), message))
    };
    rules.pack.all::<Tool>().filter_map(warning).collect()
}

struct Campaign<'a, 'p> {
    rules: &'a Rules<'p>,
    jobs: &'a [Job<'p>],
    market: Market,
}

impl Campaign<'_, '_> {
    /// The field that makes a tool inert, and how.
    fn obstacle(&self, key: ToolKey, tool: &Tool<'_>) -> Option<(&'static str, String)> {
        let pack = self.rules.pack;
        let is_gift = |effect: &Effect| matches!(effect, Effect::Gain { tool } if *tool == key);
        let is_given = pack.all::<Ute>().any(|(_, ute)| ute.tools.contains(&key))
            || pack.all::<Scene>().any(|(_, scene)| {
                scene.replies.iter().any(|reply| reply.effects.iter().any(is_gift))
            });
        let badges = pack.keys::<Badge>().len();
        let has_weeks = pack.has::<Week>(Key::default());
        if !is_given && usize::from(tool.badges) > badges {
            return Some(("badges", format!("it waits for {} badges of {badges}", tool.badges)));
        }
        if !is_given && self.market.days.is_empty() && !has_weeks {
            return Some(("price", "the market has no `days`, and no ute comes with it".into()));
        }
        let mut reasons: Vec<_> = tool.does.perks.iter().map(|&it| self.idleness(it)).collect();
        reasons.extend(self.idleness_in_parts(tool));
        let reasons: Vec<_> = reasons.into_iter().collect::<Option<_>>()?;
        Some(("does", reasons.first().copied().unwrap_or("it does nothing").into()))
    }

    /// For each of its aids, why that changes nothing, if it does not.
    fn idleness_in_parts(&self, tool: &Tool<'_>) -> Vec<Option<&'static str>> {
        let rig = tool.does.rig.iter().map(|&aid| self.idleness_in_yard(aid));
        let door = tool.does.door.iter().map(|&aid| self.idleness_at_door(aid));
        // The schema gives no aid to the town an amount of 0.
        rig.chain(door).chain(tool.does.town.iter().map(|_| None)).collect()
    }

    fn idleness_at_door(&self, aid: door::Aid) -> Option<&'static str> {
        match aid {
            _ if !self.has_job(Sort::Door) => Some("no job is a door night"),
            door::Aid::Annex { heads: 0 } | door::Aid::Stickler { calls: 0 } => {
                Some("its amount is 0")
            }
            _ => None,
        }
    }

    fn idleness_in_yard(&self, aid: rig::Aid) -> Option<&'static str> {
        use rig::Aid::*;
        Some(match aid {
            _ if !self.has_job(Sort::Rig) => "no job is a sail night",
            Stride { pace: share }
            | Hands { time: share }
            | Tarp { keeps_off: share }
            | Prices { share }
            | Forecast { width: share }
                if share == Percent::WHOLE =>
            {
                "100% is the usual"
            }
            SecondSail { covers: Percent::ZERO }
            | Minder { stops: 0 }
            | Stock { medium: 0, heavy: 0 } => "its amount is 0",
            _ => return None,
        })
    }

    /// Why a perk changes nothing, if it does not.
    fn idleness(&self, perk: Perk) -> Option<&'static str> {
        let (ladder, economy) = (&self.rules.ladder, &self.rules.economy);
        let slates = || ladder.ranks().map(|rank| usize::from(ladder[rank].slate));
        let is_nothing = match perk {
            Perk::Fees { by, .. }
            | Perk::Bonus { by, .. }
            | Perk::Streak { by, .. }
            | Perk::Rent { by }
            | Perk::Food { by }
            | Perk::Credit { by }
            | Perk::Prices { by } => by.0 == 0,
            Perk::Cards { by } | Perk::Places { by } => by == 0,
            Perk::Insurance { share } => share.0 == 0,
            Perk::Standing { extra, .. } => extra == 0,
            Perk::Decay { weekly, otherwise } => weekly == 0 && otherwise == 0,
            Perk::Interest { rate, most } => rate.0 == 0 || most < Cents::dollars(1),
            Perk::RentRise { first, weekly } => first + weekly == Cents::ZERO,
            Perk::Upkeep { cost } | Perk::Forfeit { cost } => cost == Cents::ZERO,
            _ => false,
        };
        Some(match perk {
            _ if is_nothing => "its amount is 0",
            Perk::Fees { on, .. } | Perk::Bonus { on, .. } | Perk::Standing { on, .. }
                if !self.has_job(on) =>
            {
                "no job is of the sort that it acts on"
            }
            Perk::Cards { by: 1.. } if slates().all(|slate| slate >= limits::CARDS) => {
                "every tier's board is full already"
            }
            Perk::HoldOver | Perk::Redeal | Perk::Cards { .. }
                if self.jobs.iter().all(|job| job.weight == 0) =>
            {
                "the pool has no jobs"
            }
            Perk::NextTier if slates().count() == 1 => "there is only one tier",
            Perk::Places { by: 1 } => "it takes up the one place that it adds",
            Perk::Places { by: 2.. } if usize::from(self.market.places) == limits::PLACES => {
                "the ute has as many places as it can already"
            }
            Perk::Food { .. } if economy.food == Cents::ZERO => "food is free",
            Perk::Rent { .. } if economy.rent + economy.rent_rise == Cents::ZERO => {
                "there is no rent"
            }
            _ => return None,
        })
    }

    fn has_job(&self, sort: Sort) -> bool {
        let is_of_sort = |job: &Job<'_>| match sort {
            Sort::OtherTrade => job.trade != self.jobs[0].trade,
            // Some night of play may make any job one of these.
            Sort::Story | Sort::Dark | Sort::SameTrade | Sort::NewSite | Sort::OldSite => true,
            _ => Sort::of(job).any(|it| it == sort),
        };
        self.jobs.iter().any(is_of_sort)
    }
}

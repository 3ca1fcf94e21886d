//! The slow way to the same answer, which the audit is tested and timed against.

use callout_core::format::Pack;
use callout_core::rig::{Command, Grade, Margin, Night, Plan, Scenario, Setup, Terms};
use callout_core::{Cents, ChallengeKey, Percent, SiteKey};

use super::flights::trims;
use super::{Hold, Line, Survey};

impl<'p> Survey<'p> {
    /// The same survey as [`fly`](Self::fly), made by playing a real night, hands off, for every
    /// combination of hardware on every line.
    pub fn by_brute_force(pack: Pack<'p>, site: SiteKey, challenge: ChallengeKey) -> Option<Self> {
        let setup = Setup::new(site, challenge, Terms::within(Cents(i32::MAX)));
        let empty = Night::begin(pack, setup)?;
        let (yard, gear) = (empty.view().yard(), empty.view().gear());
        let judge = |plan: Plan| {
            let rigged = after(&empty, plan.commands());
            let played: Vec<_> = combinations(&plan)
                .filter(|plan| plan.is_in_stock(gear))
                .map(|plan| (play(&rigged, &plan), plan))
                .collect();
            let cheapest = |wanted| {
                let good = played.iter().filter(|((margin, _), _)| *margin >= wanted);
                let holds =
                    good.map(|((_, garden), plan)| Hold::of(yard, gear, plan.clone(), *garden));
                holds.min_by_key(|hold| hold.cost)
            };
            Line { in_hand: cheapest(Margin::InHand), lasting: cheapest(Margin::Thin), plan }
        };
        Some(Self::with(&Scenario::read(pack, setup)?, |set| trims(set).map(judge).collect()))
    }
}

/// `line` with every choice of a grade for each corner.
fn combinations(line: &Plan) -> impl Iterator<Item = Plan> {
    let grades = Grade::ALL.len();
    (0..grades.pow(line.corners.len() as u32)).map(move |mut digits| {
        let mut plan = line.clone();
        for corner in &mut plan.corners {
            corner.grade = Grade::ALL[digits % grades];
            digits /= grades;
        }
        plan
    })
}

/// Fits `plan`'s hardware to the line that is `rigged`, and gives its worst margin and its garden.
fn play(rigged: &Night<'_>, plan: &Plan) -> (Margin, Percent) {
    let fits = plan.corners.iter().map(|corner| Command::Fit(corner.anchor, corner.grade));
    let mut night = after(rigged, fits.chain([Command::Commit]));
    // The first corner to go settles it, so the rest of that storm is not flown.
    while night.is_timed() && night.view().failures().is_empty() {
        night.tick(&mut |_| {});
    }
    let Some(debrief) = night.view().debrief().filter(|debrief| debrief.failures.is_empty()) else {
        return (Margin::Failed, Percent::ZERO);
    };
    let corners = debrief.peaks.into_iter().zip(debrief.limits).take(plan.corners.len());
    let worst = corners.map(|(peak, limit)| Margin::of(peak, limit)).min();
    (worst.unwrap_or(Margin::Failed), debrief.score)
}

fn after<'p>(night: &Night<'p>, commands: impl Iterator<Item = Command>) -> Night<'p> {
    let mut night = night.clone();
    for command in commands {
        night.apply(command, &mut |_| {}).expect("a legal line with no budget is never refused");
    }
    night
}

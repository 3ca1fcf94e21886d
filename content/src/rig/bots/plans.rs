//! Ways to come by a plan without thinking.

use callout_core::Rng;
use callout_core::format::Pack;
use callout_core::rig::{Form, Grade, Newtons, Plan, Quote, Scenario, Setup, Variants, View};

use crate::rig::survey::legal_sets;

/// The line that the audit proved for the night of `setup`.
pub fn witness(pack: Pack<'_>, setup: Setup) -> Option<Plan> {
    Scenario::read(pack, setup)?.witness()
}

/// The legal ring of anchors closest around the bed, in the default fabric and tension, with the
/// cheapest hardware that shows no warning, as far as the budget goes.
pub fn obvious(view: View<'_>) -> Option<Plan> {
    let (yard, middle) = (view.yard(), view.yard().bed.area.middle());
    let nearness = |plan: &Plan| {
        let anchors = plan.corners.iter().filter_map(|corner| yard.anchor(corner.anchor));
        let away_cm: u32 = anchors.map(|anchor| anchor.at.distance_cm(middle)).sum();
        // A ring goes round the bed, so the whole of it counts before distance does.
        (plan.cover(yard).rest(), away_cm / plan.corners.len() as u32)
    };
    let plan = permitted(view).into_iter().min_by_key(nearness)?;
    Some(fitted(view, plan.clone(), forecast_highs(&view.quote_for(&plan)?)?))
}

/// The witness of another deal of the same job, mended as little as makes it legal tonight.
pub fn rote(pack: Pack<'_>, setup: Setup, view: View<'_>, mut rng: Rng) -> Option<Plan> {
    let key = Variants::key(setup.site, setup.challenge, setup.terms, setup.teaches);
    let variants = pack.get::<Variants>(key).filter(|_| setup.form != Form::WRITTEN);
    let forms: Vec<_> = variants.unwrap_or_default().iter().map(|it| it.form()).collect();
    let learnt =
        witness(pack, Setup { form: rng.pick(&forms).copied().unwrap_or_default(), ..setup })?;

    let (yard, gear) = (view.yard(), view.gear());
    let place = |anchor| yard.anchor(anchor).map(|it| it.at).unwrap_or_default();
    let nearest = |among: &Plan, anchor| {
        let away =
            among.corners.iter().map(|it| (place(it.anchor).distance_cm(place(anchor)), it.grade));
        away.min().unwrap_or_default()
    };
    let changes = |plan: &Plan| {
        let moved = |from: &Plan, to: &Plan| {
            from.corners.iter().map(|it| nearest(to, it.anchor).0).collect::<Vec<_>>()
        };
        let moves = [moved(plan, &learnt), moved(&learnt, plan)].concat();
        (moves.iter().filter(|&&cm| cm > 0).count(), moves.iter().sum::<u32>())
    };
    let cut = |plan| Plan { fabric: learnt.fabric, tension: learnt.tension, ..plan };
    let lines = permitted(view).into_iter().map(cut);
    let plan =
        lines.filter(|plan| plan.cost(yard, gear) <= view.terms().budget).min_by_key(changes);
    let Some(plan) = plan else { return obvious(view) };
    let ratings =
        plan.corners.iter().map(|it| gear.hardware(nearest(&learnt, it.anchor).1).rating).collect();
    Some(fitted(view, plan, ratings))
}

/// Every legal line that the client allows and the budget buys, on the lightest hardware.
pub(super) fn permitted(view: View<'_>) -> Vec<Plan> {
    let (yard, gear, terms) = (view.yard(), view.gear(), view.terms());
    let mut lines = legal_sets(yard, gear);
    lines.retain(|line| {
        !terms.banned.is_some_and(|family| line.uses(yard, family))
            && line.cost(yard, gear) <= terms.budget
    });
    lines
}

fn forecast_highs(quote: &Quote) -> Option<Vec<Newtons>> {
    Some(quote.loads?.map(|range| range.high).into())
}

/// `plan` with the cheapest hardware that is rated for each corner's load, the most loaded first,
/// as far as the stock and the budget go.
pub(super) fn fitted(view: View<'_>, mut plan: Plan, loads: Vec<Newtons>) -> Plan {
    let mut corners: Vec<_> = loads.into_iter().zip(0..plan.corners.len()).collect();
    corners.sort_unstable_by(|a, b| b.cmp(a));
    for (load, at) in corners {
        strengthen(view, &mut plan, at, load.0.into());
    }
    plan
}

/// Upgrades the corner at index `at` until it holds `newtons`, as far as stock and money go.
pub(super) fn strengthen(view: View<'_>, plan: &mut Plan, at: usize, newtons: i32) {
    let (yard, gear) = (view.yard(), view.gear());
    for grade in Grade::ALL {
        let mut stronger = plan.clone();
        stronger.corners[at].grade = grade;
        let is_wanted = i32::from(gear.hardware(plan.corners[at].grade).rating.0) < newtons;
        if is_wanted
            && stronger.is_in_stock(gear)
            && stronger.cost(yard, gear) <= view.terms().budget
        {
            *plan = stronger;
        }
    }
}

//! Coming by a plan as a thoughtful player does: from the picture, the hints and the clipboard.

use callout_core::rig::{Anchor, Corner, Fabric, Newtons, Plan, Range, Tension, View};

use super::plans::{fitted, permitted};

/// How many sets of anchors it puts on the clipboard.
const LAYOUTS: usize = 12;
/// How many of those it then tries at every tension.
const FINALISTS: usize = 3;
/// What it reckons that a lost night costs, in dollars.
const LOSS: f32 = 250.0;
/// The points of garden that it expects to add by working the storm.
const WORK: f32 = 12.0;
/// The share of the lightest hardware's rating that it trusts a rotten ring with.
const ROTTEN: f32 = 0.6;

/// The best of a dozen layouts that look promising, by what the clipboard says of them.
pub fn reasoned(view: View<'_>) -> Option<Plan> {
    let mut layouts: Vec<_> =
        permitted(view).into_iter().map(|it| (promise(view, &it), it)).collect();
    layouts.sort_by(|a, b| b.0.total_cmp(&a.0));
    let cuts = layouts
        .into_iter()
        .take(LAYOUTS)
        .flat_map(|(_, plan)| Fabric::ALL.map(|fabric| Plan { fabric, ..plan.clone() }));
    let mut judged: Vec<_> = cuts.filter_map(|plan| judge(view, &plan)).collect();
    judged.sort_by(|a, b| b.0.total_cmp(&a.0));
    let trims = judged.iter().take(FINALISTS).flat_map(|(_, plan)| {
        let bare = Plan::between(view.yard(), plan.corners.iter().map(|it| it.anchor));
        Tension::ALL.map(|tension| Some(Plan { fabric: plan.fabric, tension, ..bare.clone()? }))
    });
    let best =
        trims.flatten().filter_map(|plan| judge(view, &plan)).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, plan)| plan)
}

/// What a ring's picture and hint say that it holds.
fn trust(view: View<'_>, anchor: &Anchor<'_>) -> f32 {
    let rating = |grade| f32::from(view.gear().hardware(grade).rating.0);
    let seen = anchor.good_for(view.gear()).map_or(ROTTEN * rating(Default::default()), rating);
    view.tested(anchor).map_or(seen, |holds| holds.0.into())
}

/// How a layout looks in the yard: over the bed and out toward the weather, on sound rings, high
/// and low by turns, and no bigger than it need be.
fn promise(view: View<'_>, plan: &Plan) -> f32 {
    let (yard, forecast) = (view.yard(), view.forecast());
    let anchors: Vec<_> = plan.corners.iter().filter_map(|it| yard.anchor(it.anchor)).collect();
    let mean = |of: &dyn Fn(&Anchor<'_>) -> f32| {
        anchors.iter().map(|it| of(it)).sum::<f32>() / anchors.len() as f32
    };
    let (bed, wind) =
        (yard.bed.area.middle(), forecast.change.map_or(forecast.from, |it| it.to).downwind());
    let off = |at: f32, bed: i16, downwind: i16| at - f32::from(bed) + 0.6 * f32::from(downwind);
    let (x, y) = (
        off(mean(&|it| it.at.x.into()), bed.x, wind.x),
        off(mean(&|it| it.at.y.into()), bed.y, wind.y),
    );
    let astray_m = (x * x + y * y).sqrt() / 100.0;
    let spread_m = mean(&|it| it.at.distance_cm(bed) as f32) / 100.0;
    let weakest_kn = anchors.iter().map(|it| trust(view, it)).fold(3_000.0, f32::min) / 1_000.0;
    let sound_kn = mean(&|it| trust(view, it).min(3_000.0)) / 1_000.0;
    let twist_m = match anchors[..] {
        [a, b, c, d] => {
            f32::from((a.height - b.height + c.height - d.height).abs()).min(200.0) / 100.0
        }
        _ => 0.0,
    };
    let shelter = f32::from(plan.cover(yard).0) * 0.6 - 6.0 * astray_m;
    let shelter = if view.terms().beyond_saving { 0.0 } else { shelter };
    shelter + 12.0 * weakest_kn + 8.0 * sound_kn + 5.0 * twist_m - 6.0 * spread_m
}

/// `plan` with hardware, and what it expects the night to be worth in dollars.
fn judge(view: View<'_>, plan: &Plan) -> Option<(f32, Plan)> {
    let (yard, gear, budget) = (view.yard(), view.gear(), view.terms().budget);
    let quote = view.quote_for(plan).filter(|_| plan.cost(yard, gear) <= budget)?;
    let (loads, garden) = (quote.loads?, quote.garden?);
    let anchors: Vec<_> = plan.corners.iter().filter_map(|it| yard.anchor(it.anchor)).collect();
    // Hardware that is much stronger than its ring only tears the ring out.
    let wanted = anchors
        .iter()
        .zip(loads)
        .map(|(it, load)| load.high.min(Newtons((trust(view, it) * 1.3) as u16)));
    let mut plan = fitted(view, plan.clone(), wanted.collect());

    let holds = |((corner, anchor), load): ((&Corner, &&Anchor<'_>), Range<Newtons>)| {
        let limit = f32::from(gear.hardware(corner.grade).rating.0).min(trust(view, anchor) * 1.15);
        // A corner lasts a moment past its limit, and can be held.
        odds_within(
            load.low.0.into(),
            load.high.0.into(),
            limit * 1.05 + f32::from(gear.brace().0) / 3.0,
        )
    };
    let stays_up: f32 = plan.corners.iter().zip(&anchors).zip(loads).map(holds).product();
    let (low, high) = (f32::from(garden.low.0) + WORK, f32::from(garden.high.0) + WORK);
    let (lives, point) = if view.terms().beyond_saving {
        (1.0, 0.0)
    } else {
        (
            1.0 - odds_within(low, high, gear.lost_below().0.into()),
            view.point_pay().map_or(1.0, |it| it.0 as f32 / 100.0),
        )
    };
    let spare = Plan { spares: 1, ..plan.clone() };
    if stays_up < 0.9 && spare.cost(yard, gear) <= budget {
        plan = spare;
    }
    let worth = stays_up * (lives * LOSS + point * (low + high) / 2.0)
        - plan.cost(yard, gear).0 as f32 / 100.0;
    Some((worth, plan))
}

/// The chance that a figure between `low` and `high` is within `limit`. It never quite reaches 0
/// or 1, so that a near miss still ranks above a wide one.
fn odds_within(low: f32, high: f32, limit: f32) -> f32 {
    let along = (2.0 * limit - low - high) / (high - low).max(1.0);
    0.5 + 0.5 * along / (0.3 + along * along).sqrt()
}

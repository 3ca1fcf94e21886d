//! Corners letting go, what they break, and what the debrief says of it.

use callout_content::internal::Draft;
use callout_core::rig::Fabric::{Cloth, Membrane};
use callout_core::rig::Grade::{Heavy, Light, Medium};
use callout_core::rig::Tension::{Firm, Slack};
use callout_core::rig::{Cause, CornerState, Event, Family, Garden, Newtons, Night, Part};
use callout_core::{Cents, Ticks};

use super::fixture::*;

/// A wind that only the front corners' lightest hardware cannot take, from about 10 seconds in.
fn rising(site: Site) -> Draft {
    site.under("{ at = 0, wind = 5, from = 180 }, { at = 12, wind = 25, from = 180 }, { at = 30, wind = 25, from = 180 }", "")
}

fn bill(night: &Night<'_>) -> Vec<(String, Cents)> {
    let bill = night.view().yard().bill(night.outcome().unwrap().broken);
    bill.map(|(name, price)| (name.into(), price)).collect()
}

#[test]
fn a_corner_creaks_for_a_second_and_then_lets_go() {
    let draft = rising(Site::square(FLAT));
    let mut plan = square(Membrane, Firm, Heavy);
    plan.corners[2].grade = Light;
    let mut night = put_up(begin(&draft, OPEN), &plan);
    let mut creaking = Vec::new();
    while night.is_timed() && night.view().failures().is_empty() {
        let (now, corner) = (night.view().elapsed(), night.view().corner(2).unwrap());
        let overload = (corner.load > corner.rating).then_some((now, corner.load));
        let creaked = wait(&mut night, Ticks::ONE).contains(&Event::Creaked(2));
        assert_eq!(creaked, overload.is_some() && creaking.is_empty());
        creaking.extend(overload);
    }
    assert_eq!(creaking.len(), 20);
    assert_eq!(night.view().corner(2).unwrap().state, CornerState::Loose(Part::Hardware));

    finish(&mut night);
    let told = debrief(&night).failures[0];
    assert_eq!(
        (told.corner, told.anchor, told.part, told.cause),
        (2, 2, Part::Hardware, Cause::Wind)
    );
    assert_eq!((told.at, told.load, told.limit), (creaking[19].0, creaking[19].1, Newtons(1_500)));
}

#[test]
fn a_short_gust_only_creaks_where_a_long_one_breaks() {
    let events = |lasts| {
        let gust = format!("gusts = [{{ at = 10, adds = 15, lasts = {lasts} }}]");
        let draft = Site::square(TWISTED).under(&steady(20, "wind = 12, from = 180"), &gust);
        finish(&mut put_up(begin(&draft, OPEN), &square(Membrane, Firm, Light)))
    };
    let let_go = |events: &[Event]| events.iter().any(|event| matches!(event, Event::LetGo(_)));
    let (short, long) = (events(3), events(20));
    assert!(short.contains(&Event::GustComing) && short.contains(&Event::Creaked(2)));
    assert!(!let_go(&short) && let_go(&long));
}

#[test]
fn one_weak_corner_takes_sound_ones_with_it() {
    let draft = Site::square(FLAT).under(&steady(20, "wind = 30, from = 180"), "");
    let mut plan = square(Membrane, Firm, Medium);
    assert_eq!(debrief(&flown(&draft, &plan)).failures, []);

    plan.corners[0].grade = Light;
    let night = flown(&draft, &plan);
    let causes: Vec<_> = debrief(&night).failures.iter().map(|failure| failure.cause).collect();
    assert_eq!(causes[..2], [Cause::Wind, Cause::Cascade]);
    assert_eq!(usize::from(night.outcome().unwrap().corners_lost), causes.len());
}

#[test]
fn the_debrief_blames_a_pond_or_a_flog_when_the_wind_alone_would_have_held() {
    let cause = |weather, keys, fabric| {
        let draft = Site::square(FLAT).under(&steady(30, weather), keys);
        debrief(&flown(&draft, &square(fabric, Slack, Light))).failures[0].cause
    };
    assert_eq!(cause("wind = 8, from = 0, rain = 100", "", Membrane), Cause::Pond);
    let gust = "gusts = [{ at = 10, adds = 14, lasts = 12 }]";
    assert_eq!(cause("wind = 12, from = 0", gust, Cloth), Cause::Flogging);
}

#[test]
fn the_weaker_of_hardware_and_anchor_fails_and_only_an_anchor_tears_its_item() {
    let draft =
        Site { house: 1.6, ..Site::square(FLAT) }.under(&steady(20, "wind = 26, from = 0"), "");
    let mut plan = square(Membrane, Firm, Heavy);
    let night = flown(&draft, &plan);
    let [first, second] = debrief(&night).failures else { panic!("both house anchors go") };
    assert_eq!(
        (first.part, first.limit, second.part),
        (Part::Anchor, Newtons(1_600), Part::Anchor)
    );
    assert_eq!(
        bill(&night),
        [("Gutter".into(), Cents::dollars(90))],
        "billed once for two anchors"
    );
    assert!(!first.broke.is_empty() && second.broke.is_empty());

    (plan.corners[0].grade, plan.corners[1].grade) = (Light, Light);
    let night = flown(&draft, &plan);
    assert_eq!(debrief(&night).failures[0].part, Part::Hardware);
    assert_eq!(bill(&night), []);
}

#[test]
fn loose_corners_break_a_prop_in_reach_once() {
    let draft = rising(Site::square(FLAT));
    let mut plan = square(Membrane, Firm, Heavy);
    (plan.corners[2].grade, plan.corners[3].grade) = (Light, Light);
    let mut night = put_up(begin(&draft, OPEN), &plan);
    let broke = finish(&mut night).into_iter().filter(|event| matches!(event, Event::Broke(_)));
    assert_eq!(broke.count(), 1);
    assert_eq!(bill(&night), [("Gnome".into(), Cents::dollars(25))]);
    assert_eq!(debrief(&night).failures[0].broke, night.outcome().unwrap().broken);
}

#[test]
fn a_ban_takes_its_items_out_of_the_exposure() {
    let draft = rising(Site::square(FLAT));
    let night = begin(&draft, OPEN);
    let yard = night.view().yard();
    let names = |banned| yard.bill(yard.exposure(banned)).map(|(name, _)| name).collect::<Vec<_>>();
    assert_eq!(names(None), ["Gutter", "Gnome"]);
    assert_eq!(names(Some(Family::House)), ["Gnome"]);
    assert_eq!(names(Some(Family::Post)), ["Gutter"]);
}

#[test]
fn a_garden_beyond_saving_is_won_by_holding() {
    let weather = steady(60, "wind = 36, from = 180, rain = 100, hail = 100");
    let draft = Site::square(FLAT).under(&weather, "fine_hail = 100");
    let result = |beyond_saving, grade| {
        let night = begin(&draft, OPEN.with_beyond_saving(beyond_saving));
        let mut night = put_up(night, &square(Cloth, Firm, grade));
        finish(&mut night);
        night.outcome().map(|outcome| (outcome.garden, outcome.won))
    };
    assert_eq!(result(true, Heavy), Some((Garden::Lost, true)));
    assert_eq!(result(true, Light), Some((Garden::Lost, false)));
    assert_eq!(result(false, Heavy), Some((Garden::Lost, false)));
}

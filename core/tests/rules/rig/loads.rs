//! What the wind and the water pull on a corner.

use callout_core::Percent;
use callout_core::rig::Fabric::{Cloth, Membrane};
use callout_core::rig::Tension::{Firm, Slack, Tight};
use callout_core::rig::{Command, Grade};

use super::fixture::*;

const GUST: &str = "gusts = [{ at = 5, adds = 10 }]";

fn total(loads: [u16; 4]) -> u32 {
    loads.into_iter().map(u32::from).sum()
}

fn southerly(site: Site, wind: u16) -> callout_content::internal::Draft {
    site.under(&steady(10, &format!("wind = {wind}, from = 180")), "")
}

#[test]
fn sixteen_square_metres_of_membrane_lift_about_five_kilonewtons_at_twenty_metres_a_second() {
    let draft = southerly(Site::square(SCOOP), 20);
    let lift = total(peaks(&draft, Membrane, Firm));
    // 245 Pa × 1.3 × 16 m² is 5.1 kN, and the slope adds 7% to the area.
    assert!((5_300..=5_600).contains(&lift), "{lift} N");
    assert!(total(peaks(&draft, Cloth, Firm)).abs_diff(lift / 2) < 10);
}

#[test]
fn twice_the_wind_pulls_four_times_as_hard() {
    let [light, strong] =
        [10, 20].map(|wind| total(peaks(&southerly(Site::square(TWISTED), wind), Cloth, Firm)));
    assert!(strong.abs_diff(4 * light) < 20, "{light} N and {strong} N");
}

#[test]
fn a_high_edge_scoops_the_wind_and_a_low_edge_sheds_it() {
    let from = |bearing| {
        let draft =
            Site::square(SCOOP).under(&steady(10, &format!("wind = 20, from = {bearing}")), "");
        total(peaks(&draft, Membrane, Firm))
    };
    assert!(from(0) * 10 < from(180) * 7, "{} N against {} N", from(0), from(180));
}

#[test]
fn windward_corners_carry_more() {
    let [back, _, front, _] = peaks(&southerly(Site::square(TWISTED), 20), Cloth, Firm);
    assert!(front > back + back / 5, "{front} N against {back} N");
}

#[test]
fn a_flat_sail_loads_its_corners_harder_than_a_twisted_one() {
    let [flat, twisted] = [FLAT, TWISTED]
        .map(|heights| total(peaks(&southerly(Site::square(heights), 20), Cloth, Firm)));
    assert!(flat * 10 > twisted * 13, "{flat} N against {twisted} N");
}

#[test]
fn only_two_high_and_two_low_corners_twist() {
    let twist = |heights, corners: u8| {
        let draft = southerly(Site::square(heights), 5);
        let mut night = begin(&draft, OPEN);
        apply(&mut night, (0..corners).map(Command::Pick));
        night.view().quote().twist
    };
    assert_eq!(twist(TWISTED, 4), Percent::WHOLE);
    assert_eq!(twist(TWISTED, 3), Percent::ZERO);
    assert_eq!(twist([2.0, 2.0, 3.5, 3.5], 4), Percent::ZERO, "a slope is not a twist");
}

#[test]
fn a_flat_or_slack_sail_flogs_in_gusts_and_not_in_a_steady_wind() {
    // The same peak wind, reached in a gust and blown steadily.
    let snatch = |heights, tension| {
        let gusty = Site::square(heights).under(&steady(10, "wind = 12, from = 180"), GUST);
        let even = southerly(Site::square(heights), 22);
        total(peaks(&gusty, Cloth, tension)) * 100 / total(peaks(&even, Cloth, tension))
    };
    let ladder = [(TWISTED, Tight), (TWISTED, Slack), (FLAT, Firm), (FLAT, Slack)];
    let ladder = ladder.map(|(heights, tension)| snatch(heights, tension));
    assert!(ladder.is_sorted() && ladder[0] < 110 && ladder[3] > 190, "{ladder:?}");
}

#[test]
fn slack_is_easiest_in_a_steady_wind_and_tight_in_gusts() {
    let easiest = |draft| {
        [Slack, Firm, Tight].into_iter().min_by_key(|&pull| total(peaks(&draft, Cloth, pull)))
    };
    assert_eq!(easiest(southerly(Site::square(FLAT), 20)), Some(Slack));
    let gusty = Site::square(FLAT)
        .under(&steady(10, "wind = 18, from = 180"), "gusts = [{ at = 5, adds = 20 }]");
    assert_eq!(easiest(gusty), Some(Tight));
}

#[test]
fn only_a_membrane_that_cannot_drain_ponds() {
    let pond = |heights, fabric| {
        let draft = Site::square(heights).under(&steady(30, "wind = 0, from = 0, rain = 100"), "");
        let night = flown(&draft, &square(fabric, Firm, Grade::Heavy));
        (night.view().sail().pond.0, debrief(&night).peaks[0].0)
    };
    // Half slack for 30 of the 20 seconds that fill it; then 0.5 kN on each of 4 m², levered.
    let (fullness, load) = pond(FLAT, Membrane);
    assert_eq!(fullness, 75);
    assert!((1_950..=2_050).contains(&load), "{load} N");
    assert_eq!(pond(FLAT, Cloth), (0, 0));
    assert_eq!(pond(TWISTED, Membrane), (0, 0));
    assert_eq!(pond([2.0, 2.0, 3.5, 3.5], Membrane), (0, 0));
}

#[test]
fn a_funnel_acts_on_the_corners_in_it_and_only_along_its_axis() {
    let keys = "zones = [{ area = [0, 0, 5, 3], gain = 140, along = 0 }]";
    let gains = |bearing| {
        let timeline = steady(10, &format!("wind = 20, from = {bearing}"));
        let loads =
            |keys| peaks(&Site { keys, ..Site::square(FLAT) }.under(&timeline, ""), Cloth, Firm);
        let (funnelled, open) = (loads(keys), loads(""));
        [0, 1].map(|at| (f64::from(funnelled[at]) * 100.0 / f64::from(open[at])).round())
    };
    assert_eq!(gains(180), [196.0, 100.0]);
    assert_eq!(gains(90), [100.0, 100.0]);
}

//! Plants, batteries and brownouts.

use callout_core::town::{Condition, Good, Resource};

use super::hamlet::{Run, SITE, content, strike};

/// Takes 30% off the plant on day 10, which leaves the town short for two days.
fn dip() -> String {
    strike(10, "hail", "works", 30, "")
}

const STEEL_AT_THE_WORKS: (&str, &str) =
    ("energy = 40, food = 5", "energy = 40, steel = 9, food = 5");
const NOBODY_LEAVES: (&str, &str) = ("ruin_exodus = 90", "ruin_exodus = 0");

#[test]
fn a_battery_rides_out_a_dip_and_loses_its_round_trip() {
    let draft = content(&[STEEL_AT_THE_WORKS, NOBODY_LEAVES], &dip());
    let is_dark = |run: &Run| run.town.holds(run.pack, Condition::Brownout);
    let mut control = Run::new(&draft);
    assert_eq!(control.first_day(20, is_dark), Some(10));
    assert!(control.news().contains("Plant damaged: brownout"), "{}", control.news());

    let mut run = Run::new(&draft);
    // Of the 20 spare, the battery will give back three quarters; without it all 20 are gone.
    let energy = run.build("battery").until(2).dawn.accounts[Resource::Energy];
    assert_eq!((energy.made, energy.used, energy.closing, energy.lost), (120, 100, 15, 5));
    assert_eq!(Run::new(&draft).until(2).dawn.accounts[Resource::Energy].lost, 20);
    assert_eq!(run.until(9).structure("battery").charge, 90, "it fills and takes no more");

    assert_eq!(run.until(10).structure("battery").charge, 90 - 16);
    assert!(run.news().contains("Batteries keep the lights on"));
    assert_eq!(run.first_day(20, is_dark), None);
}

#[test]
fn a_plant_burns_real_stock_in_proportion_to_its_output() {
    let draft = content(&[NOBODY_LEAVES], &strike(10, "hail", "works", 50, ""));
    let mut run = Run::new(&draft);
    let burnt = |run: &Run| run.dawn.accounts[Resource::Coal].used;
    assert_eq!((burnt(run.until(9)), run.view().grid().made), (12, 120));
    assert_eq!((burnt(run.until(10)), run.view().grid().made), (6, 60));
    assert!(run.district("works").store(Good::Coal).units > 0);
}

#[test]
fn a_brownout_darkens_sites_and_cuts_output_but_spares_a_district_with_a_battery() {
    let draft = content(&[NOBODY_LEAVES], &strike(2, "hail", "works", 25, ""));
    let (mut dark_sites, mut dark_ports) = (0, [0, 0]);
    for seed in 0..30 {
        for (has_battery, dark_ports) in [false, true].into_iter().zip(&mut dark_ports) {
            let mut run = Run::seeded(draft.pack(), seed);
            if has_battery {
                run.build("battery");
            }
            let is_dark = run.until(2).district("hill").is_dark;
            assert_eq!(run.town.is_dark(run.pack, SITE), is_dark);
            assert_eq!(run.dawn.accounts[Resource::Food].made, if is_dark { 4 } else { 8 });
            dark_sites += u32::from(is_dark);
            *dark_ports += u32::from(run.district("port").is_dark);
        }
    }
    assert!((1..60).contains(&dark_sites));
    assert!(dark_ports[0] > 0 && dark_ports[1] == 0, "{dark_ports:?}");
}

//! What reaches the plants.

use callout_core::Percent;
use callout_core::rig::Fabric::{Cloth, Membrane};
use callout_core::rig::{Fabric, Garden, Grade, Harm, Tension};

use super::fixture::*;

fn garden(weather: &str, keys: &str, fabric: Fabric) -> (u16, Vec<Harm>) {
    let draft = Site::square(TWISTED).under(&steady(20, weather), keys);
    let night = flown(&draft, &square(fabric, Tension::Firm, Grade::Heavy));
    (debrief(&night).score.0, debrief(&night).harms().iter().map(|&(harm, _)| harm).collect())
}

#[test]
fn cloth_stops_big_hail_but_only_half_of_the_fine() {
    let hail = "wind = 0, from = 0, hail = 100";
    assert_eq!(garden(hail, "", Cloth), (100, vec![]));
    assert_eq!(garden(hail, "fine_hail = 100", Cloth), (50, vec![Harm::Leaked]));
    assert_eq!(garden(hail, "fine_hail = 100", Membrane), (100, vec![]));
}

#[test]
fn rain_hurts_only_when_it_is_driven() {
    assert_eq!(garden("wind = 10, from = 0, rain = 100", "", Cloth), (100, vec![]));
    // Twenty of the thirty seconds that kill, with two fifths getting through.
    assert_eq!(garden("wind = 20, from = 0, rain = 100", "", Cloth), (73, vec![Harm::Leaked]));
}

#[test]
fn wind_slants_hail_in_under_the_windward_edge() {
    let draft = Site::square(FLAT).under(&steady(20, "wind = 35, from = 270, hail = 100"), "");
    let night = flown(&draft, &square(Cloth, Tension::Firm, Grade::Heavy));
    assert_eq!(night.view().quote().cover.0, 100);
    for plant in night.view().plants() {
        let windward = plant.at.x < 500;
        assert_eq!((plant.covered, plant.health.0), (!windward, if windward { 0 } else { 100 }));
    }
    assert_eq!(debrief(&night).harms(), [(Harm::Uncovered, Percent(17))]);
}

#[test]
fn the_harms_add_up_to_all_that_the_garden_lost() {
    for seconds in 5..20 {
        let weather = steady(seconds, "wind = 35, from = 270, hail = 60");
        let draft = Site::square(FLAT).under(&weather, "fine_hail = 30");
        let night = flown(&draft, &square(Cloth, Tension::Firm, Grade::Heavy));
        let [(Harm::Uncovered, edge), (Harm::Leaked, cloth)] = *debrief(&night).harms() else {
            panic!("{:?}", debrief(&night).harms());
        };
        assert_eq!(debrief(&night).score.0 + edge.0 + cloth.0, 100);
    }
}

#[test]
fn the_score_sets_the_bonus_and_only_a_lost_garden_loses_the_night() {
    let result = |seconds| {
        let weather = steady(seconds, "wind = 0, from = 0, hail = 100");
        let draft = Site::square(FLAT).under(&weather, "fine_hail = 100");
        let night = flown(&draft, &square(Cloth, Tension::Firm, Grade::Light));
        (debrief(&night).score.0, debrief(&night).outcome.garden, debrief(&night).outcome.won)
    };
    assert_eq!(result(12), (70, Garden::Saved, true));
    assert_eq!(result(22), (45, Garden::Partly, true));
    assert_eq!(result(23), (42, Garden::Lost, false));
}

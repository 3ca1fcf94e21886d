//! Hail and cyclones, and what radar, rockets, hardening and a sail can do about them.

use callout_core::town::{Command, Condition, Event, Good, Refusal, Resource, Rocket};
use callout_core::{Day, Percent};

use super::hamlet::{Run, SITE, content, key, strike};

fn hail() -> String {
    strike(6, "hail", "hill", 50, "")
}

fn cyclone() -> String {
    strike(6, "cyclone", "hill", 250, "")
}

fn fire(rocket: Rocket) -> Command {
    Command::Fire { rocket, lands: Day(6) }
}

#[test]
fn a_strike_ruins_one_structure_and_spares_its_hardened_neighbour() {
    let draft = content(&[], &hail());
    let (mut control, mut run) = (Run::new(&draft), Run::new(&draft));
    run.buy(Command::Harden(key("neighbour"))).unwrap();
    assert_eq!(run.buy(Command::Harden(key("neighbour"))), Err(Refusal::AlreadyHardened));
    let left = |run: &Run| ["house", "neighbour"].map(|id| run.structure(id).hit_points);
    assert_eq!(left(control.until(6)), [0, 0]);
    assert_eq!(left(run.until(6)), [0, 50]);
    assert!(run.news().contains("Hail hits Hill: 3 buildings damaged"), "{}", run.news());
    assert!(run.news().contains("House wrecked"), "{}", run.news());
}

#[test]
fn damage_falls_with_distance() {
    let draft = content(&[], &hail());
    let mut run = Run::new(&draft);
    run.until(6);
    let damage = ["house", "farm", "outpost", "plant"].map(|id| run.damage(id));
    assert!(damage.is_sorted_by(|nearer, further| nearer > further), "{damage:?}");
    assert_eq!([damage[0], damage[3]], [50, 0]);
}

#[test]
fn a_cyclone_flattens_all_but_the_hardened_and_its_people_return_with_the_repairs() {
    let draft = content(&[], &cyclone());
    let mut run = Run::new(&draft);
    run.buy(Command::Harden(key("neighbour"))).unwrap();
    assert_eq!(run.until(5).dawn.reputation_cost, 0);
    assert!(run.town.holds(run.pack, Condition::CycloneComing));

    assert_eq!(run.until(6).dawn.reputation_cost, 80);
    let left = ["house", "farm", "outpost", "neighbour"].map(|id| run.structure(id).hit_points);
    assert_eq!(left, [0, 0, 0, 25]);
    assert_eq!([run.district("hill").people, run.district("works").people], [100, 1_000]);
    assert!(run.dawn.accounts[Resource::Steel].lost > 0);
    assert!(run.news().contains("90% flee Hill"), "{}", run.news());

    let health = run.view().health();
    let people = [15, 25, 45].map(|day| run.until(day).district("hill").people);
    assert!(100 < people[0] && people[0] < people[1] && people[1] < 1_000, "{people:?}");
    assert!(health < Percent(70));
    assert_eq!((people[2], run.view().health()), (1_000, Percent::WHOLE));
}

#[test]
fn damage_cuts_a_structures_output_and_then_its_districts_people() {
    let (calm, struck) =
        (content(&[], ""), content(&[("per_day = 10\npoints", "per_day = 1\npoints")], &hail()));
    let made = |run: &mut Run, days: std::ops::Range<u16>| {
        days.map(|day| run.until(day).dawn.accounts[Resource::Food].made).sum::<u32>()
    };
    let (mut control, mut run) = (Run::new(&calm), Run::new(&struck));
    let (at_once, later) = (made(&mut run, 6..8), made(&mut run, 12..14));
    assert!(later < at_once && at_once < made(&mut control, 6..8), "{at_once} then {later}");
    assert!(run.district("hill").people < 700);
    assert!(
        run.district("hill").store(Good::Food).need
            < control.district("hill").store(Good::Food).need
    );
}

#[test]
fn a_sail_that_held_takes_one_hail_for_its_structure_but_not_a_cyclone() {
    let draft = content(&[], &(hail() + &strike(7, "hail", "hill", 50, "")));
    let mut run = Run::new(&draft);
    run.town.shield(run.pack, SITE);
    assert_eq!([run.until(6).damage("house"), run.damage("neighbour")], [0, 50]);
    assert!(run.news().contains("Old sail keeps hail off House"));
    assert_eq!(run.until(7).damage("house"), 50);

    let draft = content(&[], &cyclone());
    let mut run = Run::new(&draft);
    run.town.shield(run.pack, SITE);
    assert_eq!(run.until(6).damage("house"), 50);
}

#[test]
fn only_a_working_radar_warns_and_its_track_narrows_around_the_truth() {
    let draft = content(&[], &hail());
    let mut blind = Run::new(&draft);
    assert!(blind.until(5).view().warnings().is_empty() && !blind.news().contains("radar"));
    for seed in 0..40 {
        let mut run = Run::seeded(draft.pack(), seed);
        assert!(run.build("radar").until(2).view().warnings().is_empty(), "it sees three days");
        let centre = run.district("hill").at;
        let doubts = [3, 4, 5].map(|day| {
            let warning = run.until(day).view().warnings()[0];
            assert_eq!((warning.lands, u16::from(warning.days)), (Day(6), 6 - day));
            assert!(warning.aim.distance(centre) <= u32::from(warning.doubt), "seed {seed}");
            warning.doubt
        });
        assert_eq!(doubts, [45, 30, 15]);
        assert!(run.news().contains("Hail on the radar: due tonight"));
    }

    let draft = content(&[], &(hail() + &strike(4, "hail", "port", 80, "")));
    let mut run = Run::new(&draft);
    assert_eq!(run.build("radar").until(3).view().warnings().len(), 2);
    assert!(run.until(4).view().warnings().is_empty(), "hail has put the radar out");
}

#[test]
fn a_rocket_weakens_a_cell_as_often_as_the_odds_that_were_shown() {
    let draft = content(&[], &hail());
    let mut hits = 0;
    for seed in 0..400 {
        let mut run = Run::seeded(draft.pack(), seed);
        let bought = run.build("radar").until(4).buy(fire(Rocket::Hail)).unwrap();
        let Event::Fired { worked, .. } = bought.event else { panic!("{bought:?}") };
        assert_eq!(run.buy(fire(Rocket::Hail)), Err(Refusal::AlreadyFired));
        assert_eq!(
            run.until(5).view().warnings()[0].strength,
            Percent(if worked { 40 } else { 100 })
        );
        assert_eq!(run.until(6).damage("house"), if worked { 20 } else { 50 });
        assert_eq!(run.news().contains("cut down by rockets"), worked);
        hits += u32::from(worked);
    }
    assert!((235..285).contains(&hits), "{hits} of 400 at 65%");
}

#[test]
fn only_heavy_rockets_touch_a_cyclone_and_they_cost_reputation_hit_or_miss() {
    let draft = content(&[], &cyclone());
    let mut costs = Vec::new();
    for seed in 0..20 {
        let mut run = Run::seeded(draft.pack(), seed);
        assert_eq!(run.until(5).buy(fire(Rocket::Heavy)), Err(Refusal::NoRadar));
        assert_eq!(run.build("radar").buy(fire(Rocket::Hail)), Err(Refusal::TooLight));
        assert_eq!(run.buy(fire(Rocket::Heavy)), Err(Refusal::NoLaunchSite));
        let astray = Command::Fire { rocket: Rocket::Heavy, lands: Day(7) };
        assert_eq!(run.build("range").buy(astray), Err(Refusal::NoTarget));
        assert_eq!(run.buy(fire(Rocket::Heavy)).unwrap().reputation_cost, 10);
        costs.push((run.until(6).dawn.reputation_cost, run.district("hill").people));
    }
    costs.sort_unstable();
    costs.dedup();
    assert_eq!(costs, [(48, 460), (80, 100)]);
}

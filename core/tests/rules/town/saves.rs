//! A saved town: loading it, editing the content under it, and damaging its bytes.

use callout_content::Source;
use callout_core::town::{Command, Good, Resource, Rocket, Town};
use callout_core::{Day, Percent, Purpose, Rng, Seed};

use super::hamlet::{Run, content, key, strike};

/// The same town after a save, and a load with `run`'s content.
fn reloaded<'p>(town: &Town, run: &Run<'p>) -> Run<'p> {
    let mut town: Town = postcard::from_bytes(&postcard::to_allocvec(town).unwrap()).unwrap();
    town.fit(run.pack);
    Run { town, ..run.clone() }
}

#[test]
fn saving_and_loading_every_morning_changes_nothing_and_repeats_no_dawn() {
    // What the town pays back is saved in a section of the whole game, and tested with it.
    let draft = Source::shipped().with_file("town/payback.toml", "").draft();
    for seed in 0..10 {
        let mut run = Run::seeded(draft.pack(), seed);
        run.build("weather-radar").build("old-town-battery");
        for day in 2..=40 {
            let mut loaded = reloaded(&run.town, &run);
            assert_eq!(loaded.town, run.town, "seed {seed}, day {day}");
            let again = loaded.town.dawn(run.pack, run.seed, run.day);
            assert_eq!((again.reputation_cost, &loaded.town), (0, &run.town));
            assert_eq!(loaded.until(day).town, run.until(day).town, "seed {seed}, day {day}");
        }
    }
}

#[test]
fn a_save_survives_entries_being_renamed_added_and_removed() {
    let before = content(&[], &strike(6, "hail", "hill", 50, "cuts = \"lane\""));
    let mut run = Run::new(&before);
    run.build("battery").until(6);

    let renames = [
        ("id = \"house\"", "id = \"home\"\naliases = [\"house\"]"),
        ("id = \"lane\"", "id = \"street\"\naliases = [\"lane\"]"),
        ("id = \"hill\"", "id = \"heights\"\naliases = [\"hill\"]"),
        ("= \"hill\"\n", "= \"heights\"\n"),
        ("id = \"outpost\"", "id = \"kiosk\""),
    ];
    let island = "[[district]]\nid = \"island\"\nname = \"Island\"\nat = [9, 9]\npeople = 5\n\
        needs = { food = 1 }\nstore = 9\n";
    let after = content(&renames, island);
    let mut loaded = reloaded(&run.town, &Run { pack: after.pack(), ..run.clone() });

    assert_eq!([loaded.damage("home"), loaded.damage("kiosk")], [50, 0]);
    assert_eq!(loaded.structure("battery").charge, run.structure("battery").charge);
    let stock = |run: &Run, id| Good::ALL.map(|good| run.district(id).store(good).units);
    assert_eq!(stock(&loaded, "heights"), stock(&run, "hill"));
    assert_eq!(stock(&loaded, "island"), [0; 7]);
    let closed = |run: &Run| run.view().roads().filter(|road| road.closed_days > 0).count();
    let bound_for = |run: &Run, id| {
        let district = run.district(id).key;
        run.view().shipments().filter(|load| load.bound_for == district).count()
    };
    assert!(bound_for(&run, "hill") > 0);
    assert_eq!((closed(&loaded), bound_for(&loaded, "heights")), (1, bound_for(&run, "hill")));
    assert_eq!(loaded.news(), run.news());
    assert_eq!(loaded.until(40).damage("home"), 0);
}

#[test]
fn a_save_from_a_different_town_altogether_runs_on() {
    let (shipped, hamlet) = (Source::shipped().draft(), content(&[], ""));
    let mut run = Run::new(&shipped);
    run.until(27);
    let mut loaded = reloaded(&run.town, &Run { pack: hamlet.pack(), ..run.clone() });
    assert_eq!(loaded.view().shipments().count(), 0);
    assert!(loaded.until(45).district("hill").store(Good::Food).units > 0);
}

#[test]
fn no_damage_to_a_saved_town_can_panic_it() {
    let draft = Source::shipped().draft();
    let mut run = Run::new(&draft);
    let bytes = postcard::to_allocvec(&run.build("weather-radar").until(26).town).unwrap();
    let mut survivors = 0;
    for seed in 0..1_500 {
        let mut rng = Rng::keyed(Seed(seed), Purpose::named("damage"), Day::FIRST, 0);
        let mut bytes = bytes.clone();
        for _ in 0..=rng.below(12) {
            let at = rng.below(bytes.len() as u32) as usize;
            bytes[at] = if rng.chance(Percent(30)) { 0xff } else { rng.bits() as u8 };
        }
        let Ok(town) = postcard::from_bytes::<Town>(&bytes) else { continue };
        let mut run = reloaded(&town, &run);
        for day in 27..30 {
            let view = run.view();
            let _ = (view.districts(), view.warnings(), view.health(), view.effects(), run.news());
            let _ =
                (view.shipments().count(), view.quote(Resource::Steel), view.scene_of_top_story());
            let fire = Command::Fire { rocket: Rocket::Hail, lands: Day(day) };
            for command in [Command::FundRepair(key("at-voltage")), Command::BuyHardware, fire] {
                let before = run.town.clone();
                assert!(run.buy(command).is_ok() || run.town == before, "seed {seed}");
            }
            run.until(day);
        }
        survivors += 1;
    }
    assert!(survivors > 300, "only {survivors} decoded");
}

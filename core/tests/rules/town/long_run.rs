//! The shipped town and the largest one, over many seeds and many days.

use callout_content::Source;
use callout_content::internal::Draft;
use callout_content::internal::town::{self, Felt};
use callout_core::limits::{DISTRICTS, ROADS, SHIPMENTS, STRUCTURES, TOWN_BYTES};
use callout_core::town::{District, Good, Resource, Road, Structure};
use callout_core::{Percent, Seed};
use rayon::prelude::*;

use super::hamlet::{Run, content};

fn shipped() -> Draft {
    Source::shipped().draft()
}

/// Lives through one more day. `Run` checks that the accounts balance; this checks them against
/// yesterday's and against what the map shows, and that prices are in their bands.
fn audit_next_day(run: &mut Run) {
    let yesterday = run.dawn.accounts;
    let accounts = run.until(run.day.0 + 1).dawn.accounts;
    let (view, districts) = (run.view(), run.view().districts());
    let context = format!("seed {}, day {}", run.seed, run.day);
    for resource in Resource::ALL {
        let (account, quote) = (accounts[resource], view.quote(resource).unwrap());
        let carried = yesterday[resource].closing + yesterday[resource].on_the_road;
        assert_eq!(account.opening, carried, "{context}, {resource}");
        let market = quote.market;
        let band = market.usual.scaled(market.floor)..=market.usual.scaled(market.ceiling);
        assert!(band.contains(&quote.price), "{context}, {resource}");
        let Some(good) = resource.good() else { continue };
        let stores = districts.iter().map(|district| district.store(good));
        assert!(stores.clone().all(|store| band.contains(&store.price)), "{context}, {good}");
        let loads = view.shipments().filter(|load| load.good == good);
        let stored: u32 = stores.map(|store| u32::from(store.units)).sum();
        let moving: u32 = loads.map(|load| u32::from(load.units)).sum();
        assert_eq!((stored, moving), (account.closing, account.on_the_road), "{context}, {good}");
    }
}

#[test]
fn goods_are_conserved_and_prices_stay_in_their_bands_on_1000_seeds() {
    let draft = shipped();
    (0..1_000).into_par_iter().for_each(|seed| {
        let mut run = Run::seeded(draft.pack(), seed);
        (1..28).for_each(|_| audit_next_day(&mut run));
    });
}

#[test]
fn over_10000_days_goods_are_conserved_and_the_town_always_recovers() {
    let draft = shipped();
    let mut run = Run::seeded(draft.pack(), 7);
    run.build("old-town-battery");
    let (mut last_well, mut longest_slump, mut cyclones) = (0, 0, 0);
    while run.day.0 < 10_000 {
        audit_next_day(&mut run);
        let districts = run.view().districts();
        let is_fed = districts.iter().all(|district| district.store(Good::Food).units > 0);
        if is_fed && run.view().health() >= Percent(95) && run.view().grid().short == 0 {
            last_well = run.day.0;
        }
        longest_slump = longest_slump.max(run.day.0 - last_well);
        cyclones += u32::from(run.dawn.reputation_cost > 0);
    }
    assert!(cyclones > 20 && longest_slump < 200, "{cyclones} cyclones, {longest_slump} days");
}

#[test]
fn the_largest_town_reaches_every_limit_conserves_goods_and_fits_its_bytes() {
    let draft = town::largest().draft();
    assert!(draft.problems.is_empty(), "{:#?}", draft.problems);
    let pack = draft.pack();
    let counts =
        [pack.keys::<District>().len(), pack.keys::<Road>().len(), pack.keys::<Structure>().len()];
    assert_eq!(counts, [DISTRICTS, ROADS, STRUCTURES]);
    let (mut run, mut busiest) = (Run::new(&draft), 0);
    for _ in 0..300 {
        audit_next_day(&mut run);
        busiest = busiest.max(run.view().shipments().count());
        assert!(postcard::to_allocvec(&run.town).unwrap().len() <= TOWN_BYTES);
    }
    assert_eq!(busiest, SHIPMENTS);
}

#[test]
fn the_shipped_town_is_full_size_and_has_every_yard_and_venue_in_it() {
    let draft = shipped();
    assert!(
        draft.pack().keys::<District>().len() >= 10 && draft.pack().keys::<Structure>().len() >= 30
    );
    assert_eq!(town::unplaced(&draft).map(|site| &site.id).collect::<Vec<_>>(), [""; 0]);
    let moved = content(&[("site = \"backyard\"\n", "")], "");
    assert_eq!(town::unplaced(&moved).map(|site| &site.id).collect::<Vec<_>>(), ["backyard"]);
}

#[test]
fn the_shipped_town_is_felt_on_200_seeds() {
    let felt = Felt::measure(shipped().pack(), 200);
    assert_eq!(felt.seasons, 200);
    assert!(felt.measures.iter().all(town::Measure::is_met), "{felt}");
    assert_eq!(felt.silent_links().count(), 0, "{felt}");
}

#[test]
fn the_report_names_the_links_that_never_fire_in_a_town_with_no_weather() {
    let felt = Felt::measure(content(&[], "").pack(), 5);
    let silent: Vec<_> = felt.silent_links().map(|link| link.cause).collect();
    let expected =
        ["a brownout", "a damaged structure", "a sail that held", "a closed road or port"];
    assert_eq!(silent, expected);
    assert!(felt.to_string().contains("NEVER FIRES") && felt.to_string().contains("TOO RARE"));
}

#[test]
fn rows_have_the_fields_that_scripts_rely_on() {
    let draft = shipped();
    let rows: Vec<_> = town::run(draft.pack(), Seed(1), 28).collect();
    let row = serde_json::to_value(&rows[25]).unwrap();
    assert_eq!((rows.len(), &row["day"]), (28, &26.into()));
    for resource in ["energy", "steel", "food", "luxury", "high_tech", "coal", "gas", "oil"] {
        assert!(row["prices"][resource].as_u64() > Some(0), "{row}");
    }
    assert!(row["damaged"].as_u64() > Some(5) && row["shipments"].as_u64() > Some(0), "{row}");
    assert!(row["brownouts"].is_u64(), "{row}");
    assert_eq!(rows[25].cells().len(), town::Row::HEADINGS.len());
}

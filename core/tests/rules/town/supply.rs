//! Buying, hauling and prices.

use callout_core::town::{Command, Condition, DistrictKey, Good, Refusal, Resource, Whereabouts};
use callout_core::{Cents, Percent};

use super::hamlet::{Run, content, strike};

fn port_shut_on_day_3() -> String {
    strike(3, "hail", "port", 0, "shuts_port = true\nclosure_days = 14")
}

#[test]
fn closing_the_port_raises_fuel_prices_and_then_browns_the_town_out() {
    let (calm, shut) = (content(&[], ""), content(&[], &port_shut_on_day_3()));
    let is_dear = |run: &Run| run.price(Resource::Coal) >= Cents(280);
    let is_dark = |run: &Run| run.town.holds(run.pack, Condition::Brownout);
    assert_eq!(Run::new(&calm).first_day(30, |run| is_dear(run) || is_dark(run)), None);

    let mut run = Run::new(&shut);
    let dear = run.first_day(16, is_dear).expect("coal gets dear");
    let dark = run.first_day(16, is_dark).expect("the lights go out");
    assert!(3 < dear && dear < dark, "dear on day {dear}, dark on day {dark}");
    assert!(run.news().contains("No coal to burn: brownout in"), "{}", run.news());
    assert!(!is_dark(run.until(24)), "the town recovers once ships come");
}

#[test]
fn a_shut_port_moves_every_one_of_the_players_multipliers_and_the_news_says_why() {
    let (calm, shut) = (content(&[], ""), content(&[], &port_shut_on_day_3()));
    let (mut run, mut news) = (Run::new(&shut), String::new());
    (2..=14).for_each(|day| news += &run.until(day).news());
    let (usual, short) = (Run::new(&calm).until(14).view().effects(), run.view().effects());
    assert!(short.hardware_price > usual.hardware_price && short.living_cost > usual.living_cost);
    assert!(short.crowd_size < usual.crowd_size && short.door_fees < usual.door_fees);
    assert!(short.forecast_width > usual.forecast_width);
    assert!(short.upgrade_price > usual.upgrade_price);
    assert_eq!(short.crowd_size, Percent(75));
    assert!(news.contains("Port shut: steel up") && news.contains("Port shut: no "), "{news}");
}

/// The districts that the only load of oil passes from the port, and the day on which it arrives.
fn journey_of_the_oil(more: &str) -> (Vec<DistrictKey>, u16) {
    // A plant too dear to run, with a store that only ever wants one load.
    let standby = "[[structure]]\nid = \"standby\"\nname = \"Standby\"\ndistrict = \"hill\"\n\
        at = [9, 9]\nlook = \"tanks\"\nhit_points = 9\ncost = 1\n\
        role = { kind = \"plant\", fuel = \"oil\", burns = 1, energy = 1 }\n";
    let draft = content(&[("order_days = 3", "order_days = 20")], &format!("{standby}{more}"));
    let mut run = Run::new(&draft);
    run.build("standby");
    let mut passed = Vec::new();
    for day in 2..20 {
        if run.until(day).district("hill").store(Good::Oil).units > 0 {
            passed.dedup();
            return (passed, day);
        }
        let oil = run.view().shipments().find(|load| load.good == Good::Oil).unwrap();
        if let Whereabouts::Road { from, .. } = oil.whereabouts {
            passed.push(from);
        }
    }
    panic!("the oil never came");
}

#[test]
fn a_cut_bridge_reroutes_and_delays_a_shipment() {
    let [port, works] = ["port", "works"].map(DistrictKey::of);
    // Ordered on day 2, two days at sea, then 10 km a day.
    assert_eq!(journey_of_the_oil(""), (vec![port, works], 6));
    let cut = strike(5, "hail", "port", 0, "cuts = \"bridge\"\nclosure_days = 10");
    assert_eq!(journey_of_the_oil(&cut), (vec![port], 9));
}

#[test]
fn a_closed_road_is_blamed_only_for_shortages_that_it_lies_in_the_way_of() {
    let news_with_cut = |road: &str| {
        let cut = strike(3, "hail", "port", 0, &format!("cuts = \"{road}\"\nclosure_days = 12"));
        let draft = content(&[], &cut);
        let mut run = Run::new(&draft);
        (2..14).map(|day| run.until(day).news()).collect::<String>()
    };
    assert!(news_with_cut("bridge").contains("Bridge out: "));
    assert!(!news_with_cut("detour").contains("Detour out: "));
}

#[test]
fn a_narrow_road_queues_trucks_until_the_store_beyond_it_runs_out() {
    let hungry = ("food = 10,", "food = 90,");
    let wide = content(&[hungry], "");
    let narrow = content(&[hungry, ("capacity = 800", "capacity = 60")], "");
    let is_queued = |run: &Run| run.view().shipments().any(|load| load.is_held);
    let is_empty = |run: &Run| run.district("hill").store(Good::Food).units == 0;
    assert_eq!(
        Run::new(&wide).until(10).first_day(40, |run| is_queued(run) || is_empty(run)),
        None
    );
    assert!(
        Run::new(&narrow).until(10).first_day(40, |run| is_queued(run) && is_empty(run)).is_some()
    );
}

#[test]
fn a_district_buys_from_whoever_delivers_cheapest() {
    let mine = "[[structure]]\nid = \"mine\"\nname = \"Mine\"\ndistrict = \"hill\"\nat = [9, 9]\n\
        look = \"mine\"\nhit_points = 9\nrole = { kind = \"maker\", good = \"coal\", makes = 30 }\n";
    let coal_imported = |edits: &[(&str, &str)]| {
        let draft = content(edits, mine);
        let mut run = Run::new(&draft);
        (10..30).map(|day| run.until(day).dawn.accounts[Resource::Coal].imported).sum::<u32>()
    };
    assert_eq!(coal_imported(&[]), 0, "the mine's glut undercuts the world");
    assert!(coal_imported(&[("landed_price = 100", "landed_price = 60")]) > 150);
    let far = [
        ("km = 10\ncapacity = 800", "km = 120\ncapacity = 800"),
        ("per_100_km = 20", "per_100_km = 60"),
    ];
    assert!(coal_imported(&far) > 150, "freight outweighs the mine's price");
}

#[test]
fn hardware_bought_ahead_is_worth_more_in_a_shortage() {
    let shut = content(&[], &port_shut_on_day_3());
    let mut run = Run::new(&shut);
    let paid = [(); 2].map(|()| run.buy(Command::BuyHardware).unwrap().cost).into_iter().sum();
    assert_eq!(run.buy(Command::BuyHardware), Err(Refusal::ShedFull));
    let price = run.until(14).view().effects().hardware_price;
    let (bill, worth) = (Cents::dollars(30).scaled(price), Cents::dollars(80).scaled(price));
    assert!(worth > Cents::scaled(paid, Percent(150)));

    assert_eq!(run.town.use_hardware(bill), bill);
    assert_eq!(run.view().shed(), Cents::dollars(50));
    assert_eq!(run.town.use_hardware(worth), worth - bill);
    assert_eq!(run.town.use_hardware(bill), Cents::ZERO);
}

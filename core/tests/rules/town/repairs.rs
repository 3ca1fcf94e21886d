//! Repair debt, the council's one crew, and the ways to hurry it.

use callout_core::Cents;
use callout_core::town::{Command, Condition, Debt, Refusal, Resource};

use super::hamlet::{Run, SITE, content, key, strike};

const ON_THE_HILL: [&str; 4] = ["house", "neighbour", "farm", "outpost"];

fn hail(extra: &str) -> String {
    strike(6, "hail", "hill", 50, extra)
}

fn mended_on(run: &mut Run, id: &str) -> Option<u16> {
    run.first_day(30, |run| run.damage(id) == 0)
}

#[test]
fn damage_leaves_a_debt_that_one_crew_works_off_a_structure_at_a_time() {
    let draft = content(&[], &hail(""));
    let mut run = Run::new(&draft);
    let Debt { steel, money, .. } = run.until(6).view().debt(key("house"));
    assert_eq!((steel, money), (10, Cents::dollars(50)));
    let first = ON_THE_HILL.map(|id| run.damage(id));
    for day in 7..14 {
        let before: u8 = ON_THE_HILL.iter().map(|id| run.damage(id)).sum();
        run.until(day);
        let damage = ON_THE_HILL.map(|id| run.damage(id));
        assert_eq!(before - damage.iter().sum::<u8>(), 10, "day {day}");
        let started = damage.iter().zip(first).filter(|&(&now, first)| 0 < now && now < first);
        assert!(started.count() <= 1, "day {day}: {damage:?}");
    }
    assert_eq!(run.damage("farm"), 0, "what feeds the town comes first");
}

#[test]
fn repairs_wait_for_steel_and_for_money() {
    let days = |edits: &[(&str, &str)], extra: &str| {
        let draft = content(edits, &hail(extra));
        Run::new(&draft)
            .until(6)
            .first_day(60, |run| ON_THE_HILL.iter().all(|id| run.damage(id) == 0))
    };
    let usual = days(&[], "").unwrap();
    assert!(days(&[], "shuts_port = true\nclosure_days = 25").unwrap() > usual + 10);
    assert!(days(&[("rates = 10\nfund = 500", "rates = 2\nfund = 10")], "").unwrap() > usual + 5);
}

#[test]
fn winning_a_surge_job_speeds_that_repair() {
    let draft = content(&[], &hail(""));
    let (mut control, mut run) = (Run::new(&draft), Run::new(&draft));
    let needs_cover = |run: &Run| run.town.holds(run.pack, Condition::Damaged { site: SITE });
    assert!(!needs_cover(run.until(5)) && needs_cover(run.until(6)));
    run.town.cover(run.pack, SITE);
    assert!(!needs_cover(&run));
    assert_eq!(mended_on(&mut run, "house"), Some(8));
    assert!(mended_on(control.until(6), "house") > Some(12));
}

#[test]
fn a_funded_repair_costs_its_debt_at_todays_steel_price_and_is_done_by_dawn() {
    let draft = content(&[], &hail(""));
    let mut run = Run::new(&draft);
    let fund = Command::FundRepair(key("house"));
    assert_eq!(run.buy(fund), Err(Refusal::NotDamaged));
    let cost = run.until(6).buy(fund).unwrap().cost;
    assert_eq!(cost, Cents::dollars(50) + run.price(Resource::Steel).times(10));
    assert_eq!(run.buy(fund), Err(Refusal::AlreadyFunded));
    assert_eq!([run.until(7).damage("house"), run.damage("neighbour")], [0, 50]);
    assert!(run.news().contains("House repaired"));
}

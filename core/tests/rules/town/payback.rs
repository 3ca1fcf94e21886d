//! What the town pays back, against what it said that it would.

use callout_content::internal::Draft;
use callout_content::internal::town::{Return, Returns};
use callout_content::shipped_pack;
use callout_core::town::{Aid, Command, Event, Payoff, Rocket, Venture};
use callout_core::{Cents, Day, ToolKey};

use super::hamlet::{Run, SITE, content, key, strike};

const RATES: &str = "[payback]\npremises_takings = 0.10\nworks_takings = 0.20\nbounty = 2\n\
                     hardening_rise = 50\nenergy = 3\nstarts_distant = true\n";
const TOOL: ToolKey = ToolKey::of("tool");

/// A town that pays back, with hail of the usual power on the hill on each of these days.
fn hailed(days: &[u16]) -> Draft {
    let strikes: String = days.iter().map(|&day| strike(day, "hail", "hill", 50, "")).collect();
    content(&[], &(strikes + RATES))
}

fn dollars(run: &Run, venture: Venture) -> [i32; 2] {
    let book = run.view().book(venture);
    [book.spent.0 / 100, book.returned.0 / 100]
}

#[test]
fn a_repair_pays_the_takings_that_it_promised_on_each_day_that_it_is_whole() {
    let draft = hailed(&[2, 5]);
    let mut run = Run::new(&draft);
    let repair = Command::FundRepair(key("house"));
    let daily = Cents::dollars(5);
    assert_eq!(run.until(2).view().payoff(repair), Payoff::Takings { daily });
    let cost = run.buy(repair).unwrap().cost;
    let paid = [3, 4, 5].map(|day| run.until(day).dawn.payback);
    assert_eq!(paid, [daily, daily, Cents::ZERO]);
    assert_eq!(dollars(&run, Venture::Repairs), [cost.0 / 100, 10]);
    assert_eq!(run.view().payoff(repair), Payoff::Nothing, "the share is already the whole house");
}

#[test]
fn hardening_earns_the_bounty_that_the_radar_forecast_and_makes_the_next_dearer() {
    let draft = hailed(&[3]);
    let mut run = Run::new(&draft);
    let [house, neighbour, plant] =
        ["house", "neighbour", "plant"].map(|id| Command::Harden(key(id)));
    let forecast = |run: &Run, command| match run.view().payoff(command) {
        Payoff::Bounty { forecast, .. } => forecast.0 / 100,
        other => panic!("{other:?}"),
    };
    assert_eq!(forecast(&run, house), 0, "nothing is given away without a radar");
    run.build("radar");
    assert_eq!([house, plant].map(|it| forecast(&run, it)), [100, 0]);

    let first = run.buy(house).unwrap().cost;
    assert_eq!(run.view().price_of(neighbour), Ok(first + Cents(first.0 / 2)));
    assert_eq!(run.until(3).dawn.payback, Cents::dollars(100));
    assert_eq!([run.damage("house"), run.damage("neighbour")], [0, 50]);
}

#[test]
fn rockets_earn_what_they_promised_if_they_work_and_nothing_for_what_is_hardened() {
    let draft = hailed(&[2]);
    let fire = Command::Fire { rocket: Rocket::Hail, lands: Day(2) };
    let mut outcomes = [0; 2];
    for seed in 1..=12 {
        let mut run = Run::seeded(draft.pack(), seed);
        let bare = run.build("radar").view().payoff(fire);
        run.buy(Command::Harden(key("house"))).unwrap();
        let Payoff::Salvo { if_it_works, odds } = run.view().payoff(fire) else { panic!() };
        assert_eq!(bare, Payoff::Salvo { if_it_works: if_it_works + Cents::dollars(60), odds });
        let Event::Fired { worked, .. } = run.buy(fire).unwrap().event else { panic!() };
        let returned = run.until(2).view().book(Venture::Rockets).returned;
        assert_eq!(returned, if worked { if_it_works } else { Cents::ZERO });
        assert_eq!(dollars(&run, Venture::Hardening)[1], 100);
        outcomes[usize::from(worked)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 0));
}

#[test]
fn a_battery_and_a_generator_are_paid_for_what_they_give() {
    let draft = content(&[], &(strike(9, "hail", "works", 50, "") + RATES));
    let mut run = Run::new(&draft);
    let promise = Payoff::Energy { charge: Cents::dollars(270), short_days: 0 };
    assert_eq!(run.view().payoff(Command::Build(key("battery"))), promise);
    let mut generating = run.clone();
    assert_eq!(run.build("battery").until(8).dawn.payback, Cents::ZERO);
    let drawn = run.until(9).view().grid().drawn;
    assert!(drawn > 0 && run.dawn.payback == Cents::dollars(3 * i32::from(drawn)));

    generating.town.equip([(TOOL, Aid::Generator { energy: 7 })].into_iter().collect());
    assert_eq!(generating.until(8).dawn.aided, [None; 2]);
    let dawn = generating.until(9).dawn;
    assert_eq!((dawn.payback, dawn.aided), (Cents::dollars(21), [Some(TOOL), None]));
}

#[test]
fn tools_mend_and_harden_a_site_where_a_job_is_won() {
    let draft = hailed(&[2, 4]);
    let mut run = Run::new(&draft);
    run.town.equip([(TOOL, Aid::Patch), (TOOL, Aid::Bolts)].into_iter().collect());
    let mut events = Vec::new();
    for _ in 0..2 {
        run.until(2).town.won_at(draft.pack(), SITE, &mut |event| events.push(event));
    }
    assert_eq!(events, [Event::Aided { tool: TOOL }; 2], "each acts once");
    assert_eq!([3, 4].map(|day| run.until(day).dawn.payback.0 / 100), [5, 105]);
}

#[test]
fn the_town_is_distant_until_it_is_struck_or_spent_on() {
    let draft = hailed(&[3]);
    let mut run = Run::new(&draft);
    assert!(!run.clone().build("radar").view().is_distant());
    assert_eq!([2, 3, 4].map(|day| run.until(day).view().is_distant()), [true, false, false]);
}

#[test]
fn a_town_with_no_rates_promises_nothing_and_keeps_no_books() {
    let draft = content(&[], &strike(2, "hail", "hill", 50, ""));
    let (mut run, harden) = (Run::new(&draft), Command::Harden(key("house")));
    assert!(!run.view().is_distant() && run.view().payoff(harden) == Payoff::Nothing);
    run.buy(harden).unwrap();
    assert_eq!(run.until(2).dawn.payback, Cents::ZERO);
    assert_eq!(dollars(&run, Venture::Hardening), [0, 0]);
}

#[test]
fn in_the_shipped_town_shrewd_spending_pays_and_lavish_spending_does_not() {
    let returns = Returns::measure(shipped_pack(), 24);
    let gain = |returns: &[Return]| returns.iter().map(Return::gain).sum::<Cents>();
    assert!(gain(&returns.shrewd) > Cents::dollars(700), "{returns}");
    assert!(gain(&returns.lavish) < -Cents::dollars(700), "{returns}");
    assert!(returns.shrewd.len() == 5 && returns.shrewd.iter().all(|it| it.gain() > Cents::ZERO));
}

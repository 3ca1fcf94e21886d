//! Each link between the town and the player, felt through a whole game.

use callout_content::season::{Balance, Bot, Player};
use callout_content::{Build, Source, shipped_pack};
use callout_core::board::Job;
use callout_core::format::Pack;
use callout_core::money::Account;
use callout_core::season::{Command, Game, Mode, Outlook, Phase, Refusal, Start};
use callout_core::town::{self, Rocket};
use callout_core::{Cents, Day, JobKey, Percent, Seed, SiteKey, Wins, limits};
use rayon::prelude::*;

use super::hamlet::{key, strike};

const YARD: SiteKey = SiteKey::of("backyard");
const VENUE: SiteKey = SiteKey::of("voltage");
/// By this day a town whose port shut on day 2 has run out of everything.
const LATE: u16 = 22;

/// The shipped campaign with money to spend, these `strikes` and no others, and each edit made.
fn campaign(strikes: &str, edits: &[(&str, &str, &str)]) -> Pack<'static> {
    let mut source = Source::shipped().with_file("town/strikes.toml", strikes);
    let always = [
        ("economy.toml", "opening_bank = 80", "opening_bank = 2000"),
        ("town/economy.toml", "crates = 0", "crates = 5"),
        ("town/climate.toml", "per_1000_days = 230", "per_1000_days = 0"),
    ];
    for (file, old, new) in always.iter().chain(edits) {
        let text = source.text(file).unwrap().into_owned();
        assert!(text.contains(old), "{file} has no `{old}`");
        source.set_file(file, text.replace(old, new));
    }
    Pack::open(Build::of(&source).into_bytes().unwrap().leak()).unwrap()
}

/// A town with no port and nothing made at home: dear, dark and with the smallest crowds.
fn besieged() -> Pack<'static> {
    let edits = [
        ("town/structures.toml", "good = \"steel\"", "good = \"food\""),
        ("town/structures.toml", "good = \"luxury\"", "good = \"food\""),
        ("town/economy.toml", "empty = 165", "empty = 250"),
    ];
    campaign(&strike(2, "hail", "port-gannet", 0, "shuts_port = true\nclosure_days = 40"), &edits)
}

fn morning(pack: Pack<'_>, day: u16) -> Game<'_> {
    Game::new(pack, Start::new(Seed(1)).on(Day(day))).unwrap()
}

fn act(game: &mut Game<'_>, command: Command) {
    game.apply(command, &mut |_| {}).unwrap();
}

/// Works tonight's job carefully, as far as its invoice. Counts the patrons who came to the rope.
fn work(game: &mut Game<'_>) -> u8 {
    let (mut player, mut patrons) = (Player::new(Bot::Careful), 0);
    while game.phase() != Phase::Invoice {
        let up = game.door().and_then(|door| Some(door.up()?.serial));
        patrons = patrons.max(up.unwrap_or(0));
        let command = player.next(game).unwrap();
        game.apply(command, &mut |_| {}).ok();
    }
    patrons
}

fn reloaded<'p>(game: &Game<'p>) -> Game<'p> {
    Game::load(game.pack(), game.save(&mut [0; limits::SAVE_BYTES]).unwrap()).unwrap().0
}

#[test]
fn shortages_reach_the_gear_bill_the_meals_the_forecast_and_the_door() {
    let [calm, short] = [campaign("", &[]), besieged()].map(|pack| {
        let (mut rig, mut door) = (morning(pack, LATE), morning(pack, LATE));
        let Outlook::Storm(forecast) = rig.walk_up(YARD).unwrap().outlook else { panic!() };
        act(&mut rig, Command::WalkUp(YARD));
        work(&mut rig);
        let settlement = rig.settlement().unwrap();
        let bills = [-settlement.invoice.total_of(Account::Gear), settlement.food];

        let fee = door.walk_up(VENUE).unwrap().pay.fee;
        act(&mut door, Command::WalkUp(VENUE));
        let is_dark = door.door().unwrap().is_dark();
        (bills, forecast.gusts, fee, is_dark, work(&mut door))
    });
    let ([gear, food], gusts, fee, is_dark, patrons) = short;
    assert!(gear > calm.0[0] && food > calm.0[1], "{short:?} against {calm:?}");
    assert!(gusts.low < calm.1.low && gusts.high > calm.1.high, "{short:?} against {calm:?}");
    assert!(fee < calm.2 && patrons < calm.4, "{short:?} against {calm:?}");
    assert!(is_dark && !calm.3);
}

#[test]
fn every_job_can_still_be_won_in_the_worst_of_towns() {
    let pack = besieged();
    let game = morning(pack, LATE);
    let ceiling = pack.only::<town::Rules>().unwrap().markets.steel.ceiling;
    assert_eq!(game.town().effects().hardware_price, ceiling);
    assert_eq!(game.town().effects().crowd_size, Percent(limits::SMALLEST_CROWD));
    assert!(game.town().districts().iter().all(|district| district.is_dark));

    let mut jobs: Vec<(JobKey, Job)> = pack.all().collect();
    let night =
        |(_, job): &(JobKey, Job)| (job.site, job.challenge, job.terms(&game.rules().economy));
    jobs.sort_by_key(night);
    jobs.dedup_by_key(|job| night(job));
    jobs.par_iter().for_each(|(key, job)| {
        let start = Start::new(Seed(1)).in_mode(Mode::Practice(*key)).on(Day(LATE));
        let mut game = Game::new(pack, start).unwrap();
        work(&mut game);
        assert!(game.settlement().unwrap().won, "{} at {}", job.client, job.address);
    });
}

#[test]
fn damage_posts_a_surge_job_and_winning_it_covers_the_structure() {
    let pack = campaign(
        &strike(5, "hail", "wattle-grove", 60, ""),
        &[("town/climate.toml", "hit_odds = 65", "hit_odds = 100")],
    );
    let surge = |game: &Game<'_>| {
        let is_surge = |job: &Job| matches!(job.town, Some(town::Condition::Damaged { .. }));
        game.cards().find(|card| is_surge(&card.job)).map(|card| (card.key, card.job.site))
    };
    let on_day = |day| {
        (1..30).map(move |seed| {
            Game::new(pack, Start::new(Seed(seed)).on(Day(day)).with_standing(Wins(3))).unwrap()
        })
    };
    assert!(on_day(4).all(|game| surge(&game).is_none()));
    let mut game = on_day(5).find(|game| surge(game).is_some()).expect("a board shows one");
    let (job, site) = surge(&game).unwrap();
    act(&mut game, Command::Take(job));
    work(&mut game);
    let there = |game: &Game<'static>| {
        game.town().structures().find(|it| it.structure.site == Some(site)).unwrap()
    };
    assert!(there(&game).is_covered);
    act(&mut game, Command::Continue);
    assert_eq!(there(&game).condition, Percent::WHOLE);
}

#[test]
fn a_sail_that_held_last_night_saves_its_house_from_the_hail() {
    let pack = campaign(
        &strike(2, "hail", "wattle-grove", 60, ""),
        &[("town/climate.toml", "hit_odds = 65", "hit_odds = 100")],
    );
    let house = |game: &Game<'_>| game.town().structure(key("at-backyard")).unwrap().hit_points;
    assert_eq!(house(&morning(pack, 2)), 0);
    let mut game = morning(pack, 1);
    act(&mut game, Command::WalkUp(YARD));
    work(&mut game);
    act(&mut game, Command::Continue);
    assert_eq!(house(&game), 60);
    assert!(game.town().news().any(|story| story.to_string().starts_with("Old sail keeps")));
}

#[test]
fn a_wreck_takes_no_walk_up_until_it_is_mended() {
    let pack = campaign(
        &strike(2, "hail", "wattle-grove", 60, ""),
        &[("town/climate.toml", "hit_odds = 65", "hit_odds = 100")],
    );
    let mut game = morning(pack, 2);
    act(&mut game, Command::Town(town::Command::FundRepair(key("at-backyard"))));
    assert!(game.walk_up(YARD).is_none() && game.walk_up(VENUE).is_some());
    assert_eq!(game.apply(Command::WalkUp(YARD), &mut |_| {}), Err(Refusal::NotOffered));
    act(&mut game, Command::LeaveBoard);
    work(&mut game);
    act(&mut game, Command::Continue);
    assert!(game.walk_up(YARD).is_some());
}

#[test]
fn spending_takes_its_shown_price_and_leaves_the_mornings_board_as_it_was() {
    let strikes =
        strike(5, "hail", "wattle-grove", 60, "") + &strike(7, "cyclone", "old-town", 250, "");
    let mut game = morning(campaign(&strikes, &[]), 5);
    let board = |game: &Game<'_>| {
        format!("{:?}", game.cards().map(|it| (it.key, it.pay)).collect::<Vec<_>>())
    };
    let (before, reputation) = (board(&game), game.reputation());
    let repairs = game.town().structures().filter(|it| it.condition < Percent::WHOLE);
    let mut commands: Vec<_> = repairs.map(|it| town::Command::FundRepair(it.key)).collect();
    assert!(!commands.is_empty());
    commands.extend(
        ["weather-radar", "rocket-range", "grove-battery"].map(|id| town::Command::Build(key(id))),
    );
    commands.extend([town::Command::Harden(key("at-voltage")), town::Command::BuyHardware]);
    for command in commands {
        let (bank, price) = (game.bank(), game.town().price_of(command).unwrap());
        act(&mut game, Command::Town(command));
        assert_eq!(game.bank(), bank - price);
        assert_eq!([board(&game), board(&reloaded(&game))], [&*before; 2], "{command:?}");
    }
    act(&mut game, Command::Town(town::Command::Fire { rocket: Rocket::Heavy, lands: Day(7) }));
    assert_eq!(game.reputation().0, reputation.0 - 10);
    assert!(
        game.cards().map(|card| card.key).eq(morning(game.pack(), 5).cards().map(|card| card.key))
    );

    act(&mut game, Command::LeaveBoard);
    work(&mut game);
    assert!(game.settlement().unwrap().invoice.total_of(Account::Shed) > Cents::ZERO);
}

#[test]
fn what_the_town_pays_reaches_the_bank_and_the_holdings_outlast_a_save() {
    let strikes = strike(2, "hail", "wattle-grove", 60, "");
    let mut game =
        morning(campaign(&strikes, &[("town/climate.toml", "hit_odds = 65", "hit_odds = 100")]), 1);
    act(&mut game, Command::Town(town::Command::Harden(key("at-corner-block"))));
    act(&mut game, Command::Town(town::Command::BuyLot(town::Good::Steel)));
    act(&mut game, Command::WalkUp(VENUE));
    work(&mut game);
    let (mut game, bank) = (reloaded(&game), game.bank());
    act(&mut game, Command::Continue);
    let bounty = game.town().book(town::Venture::Hardening).returned;
    assert!(bounty > Cents::ZERO && game.bank() == bank + bounty);

    let bid = game.town().bids(town::Good::Steel)[0];
    let sale = town::Command::SellLot { good: town::Good::Steel, district: bid.district };
    act(&mut game, Command::Town(sale));
    let last = *game.ledger().entries().last().unwrap();
    assert_eq!((last.account, last.amount), (Account::Payback, bounty + bid.amount));
    assert_eq!(reloaded(&game).hash(), game.hash());
}

#[test]
fn a_gift_raises_reputation_and_the_next_win_there_is_tipped() {
    let mut game = morning(besieged(), 1);
    let (good, district) = (town::Good::Luxury, town::DistrictKey::of("the-esplanade"));
    let gift = town::Command::GiveLot { good, district };
    act(&mut game, Command::Town(town::Command::BuyLot(good)));
    while game.town().price_of(gift).is_err() {
        act(&mut game, Command::WalkUp(YARD));
        act(&mut game, Command::WalkOff);
        act(&mut game, Command::Continue);
    }
    let (mut ungiven, terms) = (game.clone(), game.town().reserve().unwrap());
    act(&mut game, Command::Town(gift));
    assert_eq!(game.reputation().0 - ungiven.reputation().0, terms.gift_reputation as i16);
    let tips = [&mut game, &mut ungiven].map(|game| {
        act(game, Command::WalkUp(VENUE));
        work(game);
        game.settlement().unwrap().tips
    });
    assert_eq!(tips[0], tips[1] + terms.thanks);
}

#[test]
fn what_the_bank_cannot_cover_is_refused() {
    let mut game = morning(shipped_pack(), 1);
    let (hash, build) = (game.hash(), town::Command::Build(key("rocket-range")));
    let price = game.town().price_of(build).unwrap();
    assert_eq!(game.apply(Command::Town(build), &mut |_| {}), Err(Refusal::CannotAfford(price)));
    assert_eq!(game.hash(), hash);
}

#[test]
fn a_cyclone_costs_reputation_once_however_often_the_game_is_loaded() {
    let pack = campaign(&strike(2, "cyclone", "old-town", 250, ""), &[]);
    let mut game = morning(pack, 1);
    act(&mut game, Command::WalkUp(YARD));
    work(&mut game);
    let (mut eve, reputation) = (reloaded(&game), game.reputation());
    act(&mut game, Command::Continue);
    act(&mut eve, Command::Continue);
    assert_eq!(game.reputation().0, reputation.0 - 80);
    assert_eq!([eve.hash(), reloaded(&reloaded(&game)).hash()], [game.hash(); 2]);
}

#[test]
fn a_surge_job_reaches_the_board_in_nine_bot_seasons_out_of_ten() {
    let seasons = Balance::measure(shipped_pack(), Bot::Careful, 10, &()).unwrap();
    assert!(seasons.share(|run| run.saw_surge) >= 0.9);
}

//! Tools, the market, levels, weeks and what is unlocked, on a campaign of ten-second storms.

use callout_content::Code;
use callout_content::internal::samples::short_season;
use callout_content::season::Recording;
use callout_core::board::Slot;
use callout_core::money::Account;
use callout_core::profile::Profile;
use callout_core::season::{Mode, Refusal, Replay};
use callout_core::ute::{self, BadgeKey, Tool, UteKey};
use callout_core::{Cents, Day, ToolKey, Wins};

use super::*;

const MARKET: &str = "[market]\nplaces = 2\nstock = 3\ndays = [1, 3]\nresale = 50\n";
const WEEK: &str = "[week]\nopening_bank = 500\nrent = 100\nstanding_per_win = 3\n\
                    market_days = [1]\ntool_price = 50\n";

/// An entry of `section` that has these perks and any `more` fields.
fn entry(section: &str, id: &str, perks: &str, more: &str) -> String {
    format!(
        "[[{section}]]\nid = \"{id}\"\nname = \"{id}\"\nsays = \"It does a thing.\"\n{more}\n\
         does.perks = [{perks}]\n"
    )
}

fn tool(id: &str, perks: &str) -> String {
    entry("tool", id, perks, "price = 20")
}

/// Eight nights, with a pool job in each of four yards that pays $10 more than the last.
fn source(ute: &[String]) -> Source {
    let pool = YARDS.iter().take(4).zip(11..).map(|(it, fee)| job(it, it, "puff", fee * 10, ""));
    let season = format!("[season]\nstarts = 2027-02-01\nspine = {:?}\n", ["job-0"; 8]);
    short_season(1)
        .with_file("season.toml", season)
        .with_file("pool.toml", pool.collect::<String>())
        .with_file("ute.toml", MARKET.to_owned() + &ute.concat())
}

/// A game whose ute has one tool, with these perks.
fn game_with(perks: &str) -> Game<'static> {
    let start = Start::new(Seed(1)).with_loan(Some(ToolKey::of("it")));
    Game::new(pack_of(&source(&[tool("it", perks)])), start).unwrap()
}

fn buy(id: &str) -> Command {
    Command::Ute(ute::Command::Buy(ToolKey::of(id)))
}

fn sell(id: &str) -> Command {
    Command::Ute(ute::Command::Sell(ToolKey::of(id)))
}

/// Gives a command that must be refused and change nothing.
fn refusal<'p>(game: &mut Game<'p>, command: Command) -> Refusal<'p> {
    let before = game.hash();
    let refusal = game.apply(command, &mut |_| {}).unwrap_err();
    assert_eq!(game.hash(), before);
    refusal
}

fn aided() -> Event {
    Event::Ute(ute::Event::Aided { tool: ToolKey::of("it") })
}

#[test]
fn a_tool_is_bought_while_there_is_room_and_money_and_sold_at_a_loss() {
    let dear = entry("tool", "dear", "", "price = 5000");
    let trailer = tool("trailer", r#"{ kind = "places", by = 2 }"#);
    let mut game = new_game(pack_of(&source(&[tool("a", ""), trailer, dear])));
    let a = game.pack().get::<Tool>(ToolKey::of("a")).unwrap();
    let (bank, price) = (game.bank(), game.price_of(&a));
    act(&mut game, buy("a"));
    assert_eq!((game.bank(), game.worth()), (bank - price, bank - price + Cents::dollars(10)));
    assert_eq!(refusal(&mut game, buy("a")), Refusal::Ute(ute::Refusal::NotInStock));
    assert!(matches!(refusal(&mut game, buy("dear")), Refusal::CannotAfford(_)));
    act(&mut game, sell("a"));
    assert_eq!((game.bank(), game.tools().count()), (bank - price + Cents::dollars(10), 0));
    assert_eq!(refusal(&mut game, sell("a")), Refusal::Ute(ute::Refusal::NotCarried));
}

#[test]
fn a_full_ute_takes_only_a_trailer_and_cannot_sell_it_while_it_is_loaded() {
    let trailer = tool("trailer", r#"{ kind = "places", by = 2 }"#);
    let full = entry("ute", "full", "", r#"tools = ["a", "b"]"#);
    let mut game =
        new_game(pack_of(&source(&[tool("a", ""), tool("b", ""), tool("c", ""), trailer, full])));
    assert_eq!(refusal(&mut game, buy("c")), Refusal::Ute(ute::Refusal::NoRoom));
    act(&mut game, buy("trailer"));
    act(&mut game, buy("c"));
    assert_eq!(refusal(&mut game, sell("trailer")), Refusal::Ute(ute::Refusal::NoRoom));
    act(&mut game, sell("a"));
    act(&mut game, sell("trailer"));
    assert_eq!((game.places(), game.tools().count()), (2, 2));
}

#[test]
fn the_stock_changes_on_market_days_and_waits_for_rank_and_badges() {
    let mut tools: Vec<_> = (0..6).map(|nth| tool(&format!("t{nth}"), "")).collect();
    tools.push(entry("tool", "ranked", "", "price = 1\nmin_tier = \"marked\""));
    tools.push(entry("tool", "earned", "", "price = 1\nbadges = 1"));
    let pack = pack_of(&source(&tools));
    let stock = |game: &Game<'_>| Vec::from_iter(game.stock());
    let mut game = new_game(pack);
    let first = stock(&game);
    win_day(&mut game, take("job-0"));
    assert_eq!((stock(&game), game.next_market()), (first.clone(), Some(Day(3))));
    win_day(&mut game, take("job-0"));
    assert!(stock(&game).len() == 3 && stock(&game).iter().all(|tool| !first.contains(tool)));

    let offers = |id, start: fn(Start) -> Start| {
        let games = (1..=20).map(|seed| Game::new(pack, start(Start::new(Seed(seed)))).unwrap());
        games.filter(|game| stock(game).contains(&ToolKey::of(id))).count()
    };
    assert_eq!([offers("ranked", |it| it), offers("earned", |it| it)], [0, 0]);
    assert_eq!(offers("ranked", |it| it.with_standing(Wins(3))), 20);
    assert!((1..20).contains(&offers("earned", |it| it.with_badges(1))));
}

#[test]
fn a_perk_is_quoted_on_the_card_that_it_suits_and_paid_as_quoted_across_a_save() {
    let mut game = game_with(r#"{ kind = "fees", on = "new_site", by = 50 }"#);
    let card = game.card(0).unwrap();
    let extra = ute::Change(50).of(card.pay.fee);
    assert_eq!((card.pay.perks, &card.suited[..]), (extra, &[ToolKey::of("it")][..]));
    assert_eq!(card.pay.top(), card.quote.total());
    work(&mut game, take("job-0"), Bot::Careful);
    let (mut game, _) = Game::load(game.pack(), &saved(&game)).unwrap();
    let invoice = game.settlement().unwrap().invoice;
    let line = invoice.lines().iter().find(|line| line.account == Account::Perk).unwrap();
    assert_eq!((line.label, line.amount), ("it", extra));
    act(&mut game, Command::Continue);
    let card = game.card(0).unwrap();
    assert_eq!((card.pay.perks, card.suited.len()), (Cents::ZERO, 0));
}

#[test]
fn a_streak_pays_up_to_its_limit_and_a_lost_night_ends_it() {
    let mut game = game_with(r#"{ kind = "streak", by = 10, most = 2 }"#);
    let rise = |game: &Game<'_>| {
        let pay = game.card(0).unwrap().pay;
        [0, 10, 20, 30].into_iter().find(|&by| ute::Change(by).of(pay.fee) == pay.perks)
    };
    for expected in [10, 20, 20] {
        win_day(&mut game, take("job-0"));
        assert_eq!(rise(&game), Some(expected));
    }
    for command in [take("job-0"), Command::WalkOff, Command::Continue] {
        act(&mut game, command);
    }
    assert_eq!(rise(&game), Some(0));
}

#[test]
fn insurance_takes_its_share_off_the_risk_on_a_card() {
    let risk = |perks| game_with(perks).card(0).unwrap().exposure.total();
    let whole = risk("");
    assert!(whole > Cents::ZERO);
    assert_eq!(risk(r#"{ kind = "insurance", share = 50 }"#).times(2), whole);
}

#[test]
fn a_forfeit_is_part_of_the_risk_and_is_billed_only_for_a_lost_night() {
    let mut game = game_with(r#"{ kind = "forfeit", cost = 40 }"#);
    let (card, cost) = (game.card(0).unwrap(), Cents::dollars(40));
    assert_eq!((card.exposure.total_of(Account::Perk), card.pay.perks), (cost, Cents::ZERO));
    act(&mut game, take("job-0"));
    act(&mut game, Command::WalkOff);
    assert_eq!(game.settlement().unwrap().invoice.total(), -cost);
}

#[test]
fn the_best_card_passed_over_is_held_until_tomorrow() {
    let mut game = game_with(r#"{ kind = "hold_over" }"#);
    let best = game.cards().skip(1).max_by_key(|card| card.pay.top()).unwrap().key;
    win_day(&mut game, take("job-0"));
    let held = game.board().iter().filter(|it| it.job == best).map(|it| it.slot);
    assert!(held.eq([Slot::Held]));
}

#[test]
fn a_board_is_dealt_again_only_once_a_morning_and_only_with_the_tool() {
    let (redeal, refused) =
        (Command::Ute(ute::Command::Redeal), Refusal::Ute(ute::Refusal::NoRedeal));
    assert_eq!(refusal(&mut game_with(""), redeal), refused);
    let mut game = game_with(r#"{ kind = "redeal" }"#);
    let mut changes = 0;
    for _ in 0..3 {
        let before = game.board().to_vec();
        assert_eq!(act(&mut game, redeal), [aided()]);
        changes += usize::from(game.board() != before);
        assert_eq!(refusal(&mut game, redeal), refused);
        win_day(&mut game, take("job-0"));
    }
    assert!(changes > 0);
}

#[test]
fn perks_change_the_board_the_rent_and_each_mornings_bank() {
    let plain = game_with("");
    assert_eq!(game_with(r#"{ kind = "cards", by = -2 }"#).card_count(), plain.card_count() - 2);
    assert_eq!(game_with(r#"{ kind = "next_tier" }"#).card_count(), plain.card_count() + 1);
    assert_eq!(
        game_with(r#"{ kind = "rent", by = -50 }"#).rent().amount.times(2),
        plain.rent().amount
    );
    assert_eq!(game_with(r#"{ kind = "credit", by = -100 }"#).debt_limit(), Cents::ZERO);
    let mut rising = game_with(r#"{ kind = "rent_rise", first = 5, weekly = 20 }"#);
    assert_eq!(rising.rent().amount, plain.rent().amount + Cents::dollars(5));
    play_until(&mut rising, Bot::Thrifty, |game| game.day() == Day(8));
    let usual = plain.rent().amount + plain.rules().economy.rent_rise;
    assert_eq!(rising.rent().amount, usual + Cents::dollars(25));
    assert_eq!(game_with(r#"{ kind = "food", by = -100 }"#).food(), Cents::ZERO);

    let mut game =
        game_with(r#"{ kind = "interest", rate = 50, most = 9 }, { kind = "upkeep", cost = 2 }"#);
    work(&mut game, take("job-0"), Bot::Careful);
    let bank = game.bank();
    assert!(act(&mut game, Command::Continue).contains(&aided()));
    assert_eq!(game.bank(), bank + Cents::dollars(7));
}

#[test]
fn a_tool_that_the_content_loses_and_regains_is_still_in_the_ute() {
    let game = game_with(r#"{ kind = "rent", by = -50 }"#);
    let (without, _) = Game::load(pack_of(&source(&[])), &saved(&game)).unwrap();
    assert_eq!((without.tools().count(), without.rent().amount), (0, game.rent().amount.times(2)));
    let (again, _) = Game::load(game.pack(), &saved(&without)).unwrap();
    assert_eq!((again.tools().count(), again.rent()), (1, game.rent()));
}

fn career() -> Pack<'static> {
    let badge = "[[badge]]\nid = \"lasted\"\nname = \"Lasted\"\nsays = \"Last a week.\"\n\
                 when = [{ kind = \"survived\" }]\nunless = [{ kind = \"daily\" }]\n";
    pack_of(&source(&[
        WEEK.into(),
        badge.into(),
        tool("a", ""),
        entry("ute", "plain", "", ""),
        entry("ute", "rich", "", "order = 2\ncash = 300\nopened_by = \"lasted\""),
        entry("level", "one", r#"{ kind = "rent", by = 50 }"#, "number = 1"),
        entry("level", "two", r#"{ kind = "decay", weekly = 0, otherwise = 2 }"#, "number = 2"),
        entry("twist", "odd", r#"{ kind = "cards", by = -1 }"#, ""),
    ]))
}

fn finished(pack: Pack<'_>, start: Start) -> Game<'_> {
    let mut game = Game::new(pack, start).unwrap();
    play_until(&mut game, Bot::Careful, |game| game.phase() == Phase::Over);
    game
}

#[test]
fn levels_stack_and_a_start_that_the_content_lacks_is_refused() {
    let (pack, start) = (career(), Start::new(Seed(1)).with_standing(Wins(5)));
    let mut game = Game::new(pack, start.at_level(2)).unwrap();
    assert_eq!(game.rent().amount.times(2), new_game(pack).rent().amount.times(3));
    win_day(&mut game, Command::LeaveBoard);
    assert_eq!(game.standing(), Wins(3));
    assert!(Game::new(pack, start.at_level(3)).is_err());
    assert!(Game::new(pack, start.in_ute(Some(UteKey::of("none")))).is_err());
    assert!(Game::new(pack_of(&source(&[])), start.in_mode(Mode::Week)).is_err());
}

#[test]
fn a_week_is_seven_nights_from_the_pool_and_its_replay_carries_its_start() {
    let start =
        Start::new(Seed(4)).in_mode(Mode::Week).at_level(1).in_ute(Some(UteKey::of("rich")));
    let mut game = Game::new(career(), start).unwrap();
    assert_eq!((game.bank(), game.rent().amount), (Cents::dollars(800), Cents::dollars(150)));
    assert_eq!(refusal(&mut game, Command::LeaveBoard), Refusal::NotNow);
    let (mut recording, mut player) = (Recording::of_new(&game), Player::new(Bot::Careful));
    while let Some(command) = player.next(&game) {
        assert!(game.board().iter().all(|pinned| pinned.slot != Slot::Scripted));
        game.apply(command, &mut |_| {}).ok();
        recording.note(command, &game);
    }
    assert_eq!((game.day(), game.standing()), (Day(7), Wins(21)));
    let bytes = recording.to_bytes().unwrap();
    let played = Replay::open(&bytes).unwrap().play(game.pack()).unwrap();
    assert_eq!((played.start(), played.hash()), (start, game.hash()));
}

#[test]
fn surviving_opens_the_next_level_and_a_badge_opens_a_ute_and_stocks_the_market() {
    let (pack, mut profile, rich) = (career(), Profile::default(), UteKey::of("rich"));
    let start = Start::new(Seed(1)).in_mode(Mode::Week);
    let opened = |profile: &Profile| {
        let badges = profile.stocking(pack, start).options.badges;
        (profile.highest_level(pack), profile.has_ute(pack, rich), badges)
    };
    assert!(profile.earn(&Game::new(pack, start).unwrap()).is_empty());
    assert_eq!(opened(&profile), (0, false, 0));
    let game = finished(pack, start);
    profile.finish(&game);
    assert_eq!(profile.earn(&game), [BadgeKey::of("lasted")]);
    assert!(profile.earn(&game).is_empty());
    assert_eq!(opened(&profile), (1, true, 1));
    assert_eq!(
        (profile.career.weeks.best()[0].bank, profile.seasons.best().len()),
        (game.worth(), 0)
    );

    let mut fresh = Profile::default();
    fresh.is_all_open = true;
    assert_eq!(opened(&fresh), (2, true, 1));
}

#[test]
fn a_daily_has_a_twist_and_only_its_first_try_is_ranked() {
    let (pack, mut profile, today) = (career(), Profile::default(), Seed(20_270_201));
    for _ in 0..2 {
        let start = Start::daily(pack, today).unwrap().ranked(profile.has_ranked_try(today));
        assert!(start.options.twist.is_some());
        profile.begin(start);
        let mut game = Game::new(pack, start).unwrap();
        if start.options.is_ranked {
            let first = game.board()[0].job;
            act(&mut game, Command::Take(first));
            act(&mut game, Command::WalkOff);
        }
        play_until(&mut game, Bot::Careful, |game| game.phase() == Phase::Over);
        profile.finish(&game);
    }
    assert_eq!((profile.career.dailies.best().len(), profile.career.weeks.best().len()), (1, 0));
    assert!(profile.has_ranked_try(Seed(20_270_202)) && profile.highest_level(pack) == 0);
}

#[test]
fn check_warns_of_each_tool_that_nobody_would_feel() {
    let build = Build::of(&source(&[
        tool("good", r#"{ kind = "fees", on = "door", by = 9 }, { kind = "redeal" }"#),
        tool("empty", ""),
        tool("nought", r#"{ kind = "rent", by = 0 }"#),
        tool("doors", r#"{ kind = "fees", on = "door", by = 9 }"#),
        entry("tool", "locked", r#"{ kind = "redeal" }"#, "price = 1\nbadges = 1"),
    ]));
    let inert = build.check().into_iter().filter(|problem| problem.code == Code::InertTool);
    let ids: Vec<_> = inert.filter_map(|problem| problem.place.id).collect();
    assert_eq!(ids, ["empty", "nought", "doors", "locked"]);
}

#[test]
fn a_level_out_of_sequence_and_a_tool_without_a_market_are_errors() {
    let fields = |source: &Source| {
        Vec::from_iter(Build::of(source).errors.into_iter().map(|error| error.place.field))
    };
    assert_eq!(fields(&source(&[entry("level", "two", "", "number = 2")])), ["number"]);
    assert_eq!(fields(&source(&[]).with_file("ute.toml", tool("a", ""))), ["does"]);
}

#[test]
fn a_surge_job_pays_more_at_each_tier_and_an_everyday_one_does_not() {
    let source = source(&[job("rush", "headland", "puff", 100, "days = [1, 8]\nweight = 255")]);
    let pack = pack_of(&edited(&source, "season.toml", "[season]", "[season]\nsurge_rise = 10"));
    let fees = [0, 3, 7].map(|standing| {
        let game = Game::new(pack, Start::new(Seed(1)).with_standing(Wins(standing))).unwrap();
        let fee =
            |id| game.cards().find(|card| card.key == JobKey::of(id)).unwrap().pay.fee.0 / 100;
        (fee("rush"), fee("job-0"))
    });
    assert_eq!(fees, [(100, 100), (110, 100), (120, 100)]);
}

#[test]
fn a_tool_that_only_a_reply_gives_is_not_inert() {
    let starter = callout_content::internal::Template::Starter.source();
    let market = starter.text("market.toml").unwrap().into_owned();
    let locked = market.replace("id = \"jumper\"", "id = \"jumper\"\nbadges = 40");
    assert_ne!(locked, market);
    let build = Build::of(&starter.with_file("market.toml", locked));
    assert_eq!(build.errors, []);
    assert!(build.check_with(None).iter().all(|problem| problem.code != Code::InertTool));
}

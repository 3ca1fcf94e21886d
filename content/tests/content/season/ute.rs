//! Tools, the market, levels, weeks and what is unlocked, on a campaign of ten-second storms.

use callout_content::Code;
use callout_content::internal::samples::short_season;
use callout_content::season::Recording;
use callout_core::board::Slot;
use callout_core::profile::Profile;
use callout_core::season::{Mode, Refusal, Replay};
use callout_core::ute::{self, BadgeKey, Tool, UteKey};
use callout_core::{Cents, Day, ToolKey, Wins};

use super::*;

const MARKET: &str = "[market]\nplaces = 2\nstock = 3\ndays = [1, 3]\nresale = 50\n";
pub(super) const WEEK: &str = "[week]\nopening_bank = 500\nrent = 100\nstanding_per_win = 3\n\
                    market_days = [1]\ntool_price = 50\n";

/// An entry of `section` that has these perks and any `more` fields.
pub(super) fn entry(section: &str, id: &str, perks: &str, more: &str) -> String {
    format!(
        "[[{section}]]\nid = \"{id}\"\nname = \"{id}\"\nsays = \"It does a thing.\"\n{more}\n\
         does.perks = [{perks}]\n"
    )
}

pub(super) fn tool(id: &str, perks: &str) -> String {
    entry("tool", id, perks, "price = 20")
}

/// Eight nights, with a pool job in each of four yards that pays $10 more than the last.
pub(super) fn source(ute: &[String]) -> Source {
    let pool = YARDS.iter().take(4).zip(11..).map(|(it, fee)| job(it, it, "puff", fee * 10, ""));
    let season = format!("[season]\nstarts = 2027-02-01\nspine = {:?}\n", ["job-0"; 8]);
    short_season(1)
        .with_file("season.toml", season)
        .with_file("pool.toml", pool.collect::<String>())
        .with_file("ute.toml", MARKET.to_owned() + &ute.concat())
}

/// A game whose ute has one tool, with these perks.
pub(super) fn game_with(perks: &str) -> Game<'static> {
    let start = Start::new(Seed(1)).with_loan(Some(ToolKey::of("it")));
    Game::new(pack_of(&source(&[tool("it", perks)])), start).unwrap()
}

pub(super) fn buy(id: &str) -> Command {
    Command::Ute(ute::Command::Buy(ToolKey::of(id)))
}

fn sell(id: &str) -> Command {
    Command::Ute(ute::Command::Sell(ToolKey::of(id)))
}

/// Gives a command that must be refused and change nothing.
pub(super) fn refusal<'p>(game: &mut Game<'p>, command: Command) -> Refusal<'p> {
    let before = game.hash();
    let refusal = game.apply(command, &mut |_| {}).unwrap_err();
    assert_eq!(game.hash(), before);
    refusal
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
fn a_tool_that_the_content_loses_and_regains_is_still_in_the_ute() {
    let game = game_with(r#"{ kind = "rent", by = -50 }"#);
    let (without, _) = Game::load(pack_of(&source(&[])), &saved(&game)).unwrap();
    assert_eq!((without.tools().count(), without.rent().amount), (0, game.rent().amount.times(2)));
    let (again, _) = Game::load(game.pack(), &saved(&without)).unwrap();
    assert_eq!((again.tools().count(), again.rent()), (1, game.rent()));
}

#[test]
fn a_tool_follows_its_renaming() {
    let renamed = entry("tool", "new", "", "price = 20\naliases = ['it']");
    let (game, _) = Game::load(pack_of(&source(&[renamed])), &saved(&game_with(""))).unwrap();
    assert!(game.tools().eq([ToolKey::of("new")]));
}

#[test]
fn the_goal_is_bought_lot_by_lot_from_each_price_up() {
    let lots = "[goal]\nsays = 'A net shed.'\nlots = [{ name = 'A', price = 100 }, { name = 'B', price = 200 }]\n";
    let goal = new_game(pack_of(&source(&[lots.into()]))).goal().unwrap();
    let bought = [9_999, 10_000, 19_999, 20_000]
        .map(Cents)
        .map(|worth| (goal.lots_for(worth), goal.next_for(worth).unwrap().name));
    assert_eq!(bought, [(0, "A"), (1, "B"), (1, "B"), (2, "B")]);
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
fn what_the_rules_could_not_follow_is_an_error_at_its_field() {
    let fields = |source: &Source| {
        Vec::from_iter(Build::of(source).errors.into_iter().map(|error| error.place.field))
    };
    assert_eq!(fields(&source(&[entry("level", "two", "", "number = 2")])), ["number"]);
    let alone = |toml: &str| fields(&source(&[]).with_file("ute.toml", toml));
    assert_eq!(alone(&tool("a", "")), ["does"]);
    assert_eq!(alone(&entry("twist", "a", "", "")), ["does"]);
    assert_eq!(alone(&MARKET.replace("[1, 3]", "[3, 1]")), ["days"]);

    let beside_market = |toml: String| fields(&source(&[toml, tool("a", "")]));
    assert_eq!(beside_market(WEEK.replace("[1]", "[2, 2]")), ["market_days"]);
    assert_eq!(beside_market(entry("ute", "u", "", "tools = ['a', 'a']")), ["tools"]);
    let lots = "[goal]\nsays = 'A net shed.'\nlots = [{ name = 'A', price = 9 }, { name = 'B', price = 9 }]\n";
    assert_eq!(beside_market(lots.into()), ["lots"]);
    let perks = ["{ kind = 'food', by = 1 }"; 3].join(", ");
    let level = |n| entry("level", &format!("l{n}"), &perks, &format!("number = {n}"));
    assert_eq!(beside_market((1..=3).map(level).collect()), [""; 0]);
    assert_eq!(beside_market((1..=4).map(level).collect()), ["does"]);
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

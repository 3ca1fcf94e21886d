//! When scenes play, and what replies do.

use callout_core::board::Slot;
use callout_core::money::{Account, Stars};
use callout_core::season::{Mode, Refusal};
use callout_core::story::Fate;
use callout_core::{Cents, Day, ToolKey};

use super::*;

/// Works the first card to its invoice, and answers nobody.
fn work_in_silence(game: &mut Game<'_>) {
    let mut player = Player::new(Bot::Careful);
    if game.phase() == Phase::Morning {
        act(game, Command::LeaveBoard);
    }
    while game.phase() != Phase::Invoice {
        match player.next(game).unwrap() {
            Command::Reply { .. } => {}
            command => drop(game.apply(command, &mut |_| {})),
        }
    }
}

fn next_morning(game: &mut Game<'_>) {
    work_in_silence(game);
    act(game, Command::Continue);
}

#[test]
fn each_occasion_has_one_scene_a_day_and_each_scene_plays_once() {
    let scenes = [("a", "phone", 1), ("b", "phone", 2), ("c", "gate", 1), ("d", "invoice", 1)];
    let story = scenes.map(|(id, at, order)| scene(id, at, &format!("order = {order}")));
    let mut game = new_game(pack_of(&storied(&story.concat())));
    act(&mut game, reply("a", ""));
    assert!(reloaded(&game).scene().is_none());
    assert_eq!(game.apply(reply("b", ""), &mut |_| {}), Err(Refusal::NotNow));
    act(&mut game, Command::LeaveBoard);
    act(&mut game, reply("c", ""));
    work_in_silence(&mut game);
    assert!(act(&mut game, reply("d", "")).contains(&Event::Dawn(Day(2))));

    act(&mut game, reply("b", ""));
    act(&mut game, Command::LeaveBoard);
    assert!(game.scene().is_none());
    next_morning(&mut game);
    assert!(game.scene().is_none());
}

#[test]
fn a_program_that_knows_nothing_of_scenes_plays_the_same_game() {
    let story = ["phone", "gate", "invoice"].map(|at| scene(at, at, &yes_or_no("")));
    let [plain, with_scenes] = [storied(""), storied(&story.concat())].map(|source| {
        let mut game = new_game(pack_of(&source));
        (0..3).for_each(|_| next_morning(&mut game));
        game.hash()
    });
    assert_eq!(plain, with_scenes);
}

#[test]
fn a_choice_returns_and_the_other_reply_has_its_own_sequel() {
    let sequel = |id| {
        let when = format!(r#"when = [{{ kind = "chose", scene = "ask", reply = "{id}" }}]"#);
        scene(&format!("after-{id}"), "phone", &when)
    };
    let pack = pack_of(&storied(
        &(scene("ask", "phone", &yes_or_no("")) + &sequel("yes") + &sequel("no")),
    ));
    for id in ["yes", "no"] {
        let mut game = new_game(pack);
        for wrong in ["", "maybe"] {
            assert_eq!(game.apply(reply("ask", wrong), &mut |_| {}), Err(Refusal::NotNow));
        }
        act(&mut game, reply("ask", id));
        next_morning(&mut game);
        assert!(is_up(&reloaded(&game), &format!("after-{id}")));
    }
}

#[test]
fn a_reply_moves_money_reputation_counters_and_the_board() {
    let effects = r#"{ kind = "money", by = -30 }, { kind = "reputation", by = 0.5 },
        { kind = "count", counter = "trust", by = -2 }, { kind = "pin", job = "favour" }"#;
    let story = scene("ask", "phone", &yes_or_no(effects))
        + &job("favour", "backyard", "puff", 40, "weight = 0")
        + "[[counter]]\nid = \"trust\"\n";
    let mut game = new_game(pack_of(&storied(&story)));
    let (bank, reputation) = (game.bank(), game.reputation());
    act(&mut game, reply("ask", "yes"));
    let mut game = reloaded(&game);
    assert_eq!(
        (game.bank(), game.reputation()),
        (bank - Cents::dollars(30), Stars(reputation.0 + 50))
    );
    assert_eq!(game.ledger().entries().last().unwrap().account, Account::Favour);
    assert!(counts(&game, "trust", -2));
    let promised = game.board().iter().find(|it| it.job == JobKey::of("favour"));
    assert_eq!(promised.unwrap().slot, Slot::Promised);
    next_morning(&mut game);
    assert!(!shows(&game, "favour"));
}

#[test]
fn a_card_promised_at_night_is_on_the_next_board() {
    let story = scene("ask", "invoice", &yes_or_no(r#"{ kind = "pin", job = "favour" }"#))
        + &job("favour", "backyard", "gentle", 40, "weight = 0");
    let mut game = new_game(pack_of(&storied(&story)));
    work_in_silence(&mut game);
    act(&mut game, reply("ask", "yes"));
    assert!(shows(&game, "favour"));
}

#[test]
fn a_reply_that_the_player_cannot_make_good_is_refused_and_changes_nothing() {
    let tools =
        "[market]\n[[tool]]\nid = \"hat\"\nname = \"Hat\"\nsays = \"It is shady.\"\nprice = 10\n";
    let attempt = |effect: &str| {
        let mut game =
            new_game(pack_of(&storied(&(scene("ask", "phone", &yes_or_no(effect)) + tools))));
        let before = game.hash();
        let verdict = game.apply(reply("ask", "yes"), &mut |_| {});
        assert_eq!(verdict.is_err(), game.hash() == before);
        verdict.map(|()| game.tools().collect::<Vec<_>>())
    };
    assert_eq!(
        attempt(r#"{ kind = "money", by = -281 }"#),
        Err(Refusal::CannotAfford(Cents::dollars(281)))
    );
    assert_eq!(attempt(r#"{ kind = "money", by = -280 }"#), Ok(vec![]));
    let twice = r#"{ kind = "money", by = -150 }, { kind = "money", by = -150 }"#;
    assert_eq!(attempt(twice), Err(Refusal::CannotAfford(Cents::dollars(300))));
    assert!(matches!(attempt(r#"{ kind = "lose", tool = "hat" }"#), Err(Refusal::Ute(_))));
    assert_eq!(attempt(r#"{ kind = "gain", tool = "hat" }"#), Ok(vec![ToolKey::of("hat")]));
}

#[test]
fn a_gate_scene_is_for_its_site_and_only_until_the_clock_starts() {
    let story = scene("here", "gate", "site = \"backyard\"")
        + &scene("there", "gate", "site = \"headland\"\norder = 0");
    let mut game = new_game(pack_of(&storied(&story)));
    act(&mut game, Command::LeaveBoard);
    let mut player = Player::new(Bot::Careful);
    assert_eq!(player.next(&game), Some(reply("here", "")));
    while !game.is_timed() {
        let command = player.next(&game).unwrap();
        act(&mut game, command);
    }
    assert!(game.scene().is_none());
}

#[test]
fn the_seed_decides_which_seasons_have_a_scene_and_keeps_to_it() {
    let pack = pack_of(&storied(&scene("rare", "phone", "odds = 25")));
    let has_it =
        |seed, day| is_up(&Game::new(pack, Start::new(Seed(seed)).on(Day(day))).unwrap(), "rare");
    assert!((1..=200).all(|seed| has_it(seed, 1) == has_it(seed, 3)));
    assert!((35..=65).contains(&(1..=200).filter(|&seed| has_it(seed, 1)).count()));
}

#[test]
fn practice_has_no_scenes_and_endless_play_outlasts_them() {
    let pack = pack_of(&storied(&(scene("a", "phone", "") + &scene("b", "gate", ""))));
    let has_scene = |mode, day| {
        Game::new(pack, Start::new(Seed(1)).in_mode(mode).on(Day(day))).unwrap().scene().is_some()
    };
    let practice = Mode::Practice(JobKey::of("job-0"));
    let starts = [(Mode::Endless, 3), (Mode::Endless, 4), (practice, 1)];
    assert_eq!(starts.map(|(mode, day)| has_scene(mode, day)), [true, false, false]);
}

#[test]
fn a_card_left_on_the_board_is_known_that_night() {
    let story = scene("snubbed", "invoice", r#"when = [{ kind = "left", job = "job-0" }]"#)
        + &job("other", "headland", "puff", 100, "");
    let pack = pack_of(&storied(&story));
    let is_snubbed = ["job-0", "other"].map(|id| {
        let mut game = new_game(pack);
        act(&mut game, take(id));
        act(&mut game, Command::WalkOff);
        is_up(&game, "snubbed")
    });
    assert_eq!(is_snubbed, [false, true]);
}

#[test]
fn a_garden_is_remembered_as_the_debrief_scored_it() {
    let story = scene(
        "thanks",
        "phone",
        r#"when = [{ kind = "garden", site = "backyard", at_least = 1 }]"#,
    );
    let mut game = new_game(pack_of(&storied(&story)));
    let site = game.card(0).unwrap().job.site;
    let fared = |game: &Game<'_>, at_least| {
        game.holds(Condition::Garden { site, at_least: callout_core::Percent(at_least) })
    };
    assert!(!fared(&game, 0));
    play_until(&mut game, Bot::Careful, |game| game.phase() == Phase::Debrief);
    let score = game.rig().unwrap().debrief().unwrap().score.0;
    play_until(&mut game, Bot::Careful, |game| game.day() == Day(2));
    assert!(fared(&game, score) && !fared(&game, score + 1) && is_up(&game, "thanks"));
    act(&mut game, Command::LeaveBoard);
    act(&mut game, Command::WalkOff);
    assert!(fared(&game, 0) && !fared(&game, 1));
}

#[test]
fn the_spine_forks_on_a_choice_and_a_save_stays_on_its_branch() {
    let fork = r#"[[fork]]
        id = "detour"
        night = 2
        job = "detour"
        when = [{ kind = "chose", scene = "ask", reply = "yes" }]
    "#;
    let story = scene("ask", "phone", &yes_or_no(""))
        + &job("detour", "backyard", "gentle", 90, "weight = 0")
        + fork;
    let pack = pack_of(&storied(&story));
    for (id, scripted) in [("yes", "detour"), ("no", "job-0")] {
        let mut game = new_game(pack);
        act(&mut game, reply("ask", id));
        next_morning(&mut game);
        let mut game = reloaded(&game);
        assert!(!game.fit().is_board_new);
        act(&mut game, Command::LeaveBoard);
        assert_eq!(game.tonights_job(), Some(JobKey::of(scripted)));
    }
}

#[test]
fn each_person_gets_the_first_fate_that_fits() {
    let fate = |id: &str, order, when| {
        format!(
            "[[fate]]\nid = \"{id}\"\nwho = \"pat\"\nsays = \"{id}\"\norder = {order}\nwhen = [{when}]\n"
        )
    };
    let yes = r#"{ kind = "chose", scene = "ask", reply = "yes" }"#;
    let pack = pack_of(&storied(
        &(scene("ask", "phone", &yes_or_no("")) + &fate("glad", 1, yes) + &fate("gone", 2, "")),
    ));
    for (id, told) in [("yes", "glad"), ("no", "gone")] {
        let mut game = new_game(pack);
        act(&mut game, reply("ask", id));
        assert!(game.fates().iter().map(|&key| pack.get::<Fate>(key).unwrap().says).eq([told]));
    }
}

#[test]
fn fates_are_told_in_their_order_whoever_they_are_of() {
    for orders in [[1, 2], [2, 1]] {
        let fates = ["pat", "kim"].iter().zip(orders).map(|(who, order)| {
            format!("[[fate]]\nid = '{who}'\nwho = '{who}'\nsays = 'Left.'\norder = {order}\n")
        });
        let kim = "[[character]]\nid = 'kim'\nname = 'Kim'\n".to_owned();
        let pack = pack_of(&storied(&(kim + &String::from_iter(fates))));
        let told = new_game(pack).fates();
        assert!(told.iter().map(|&key| pack.get::<Fate>(key).unwrap().order).eq([1, 2]));
    }
}

#[test]
fn a_choice_outlasts_renaming_its_scene_and_reordering_its_replies() {
    let mut game = new_game(pack_of(&storied(&scene("ask", "phone", &yes_or_no("")))));
    act(&mut game, reply("ask", "yes"));
    let more = r#"aliases = ["ask"]
        replies = [{ id = "no", says = "No" }, { id = "yes", says = "Yes" }]"#;
    let (game, _) =
        Game::load(pack_of(&storied(&scene("beg", "phone", more))), &saved(&game)).unwrap();
    assert!(chose(&game, "beg", "yes") && !chose(&game, "beg", "no"));
}

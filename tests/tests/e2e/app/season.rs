//! From the title to the end card.

use callout_content::season::{Bot, Player};
use callout_content::{Build, Source, shipped_pack};
use callout_core::format::Pack;
use callout_core::money::Loss;
use callout_core::profile::{Lessons, Speed};
use callout_core::rig::Task;
use callout_core::season::{Command, Game, Phase, Start};
use callout_core::story::Fate;
use callout_core::{Day, Seed, Wins};
use callout_screens::Button::{A, B, Down, Pause, Right, X, Y};
use callout_screens::internal::Played;
use callout_screens::internal::engine::gfx::Point;
use callout_screens::internal::engine::motion::scatter;
use callout_screens::sound::Cue;
use callout_screens::{Button, Host, Input, Layout, Request};
use callout_tests::{Playtester, game_where};

use super::{START, player_where};

fn ticks(player: &Playtester<'_>) -> usize {
    player.played.iter().filter(|&&played| played == Played::Command(Command::Tick)).count()
}

/// A player in a storm that is blowing.
fn in_a_storm() -> Playtester<'static> {
    let mut player = player_where(Layout::Square, |game| game.is_timed() && game.rig().is_some());
    player.press(&[A]);
    player
}

#[test]
fn a_new_player_gets_from_the_title_to_a_night_on_a_alone() {
    for layout in Layout::ALL {
        let mut player = Playtester::new(layout);
        for _ in 0..12 {
            if player.app.game().is_none_or(|game| game.phase() == Phase::Morning) {
                let heard = player.cues.len();
                player.shot().assert_clean();
                assert!(player.press(&[A]).cues.len() > heard, "a press made no sound");
            }
        }
        assert_eq!(player.game().phase(), Phase::Night);
        assert_eq!(player.requests[..2], [Request::NewSeason, Request::Save]);
        assert_eq!(
            Game::load(shipped_pack(), player.save.as_ref().unwrap()).unwrap().0.phase(),
            Phase::Night
        );
    }
}

#[test]
fn the_pointer_and_the_pad_take_the_same_card() {
    let [mut by_pad, mut by_pointer] = [(); 2].map(|()| player_where(Layout::Wide, |_| true));
    let wanted = by_pad.game().card(2).unwrap().key;
    by_pad.go_to_board().press(&[Right, Right, A, A]);
    by_pointer.go_to_board().click(Point::new(400, 120)).click_on("Take the job");
    assert_eq!(by_pad.game().tonight().unwrap().key, wanted);
    assert_eq!(by_pad.game().hash(), by_pointer.game().hash());
}

#[test]
fn a_night_resumes_paused_and_a_unpauses_it() {
    let mut first = in_a_storm();
    first.wait(2_000).press(&[Pause]);
    let mut second = Playtester::new(Layout::Square);
    // A tip would hold the storm still.
    second.edit_profile(|profile| profile.lessons = Lessons::ALL);
    second.app.load(first.save.as_ref().unwrap()).unwrap();
    assert!(second.press(&[A]).wait(1_000).shot().says("Paused"));
    assert_eq!(second.game().hash(), first.game().hash());
    assert!(ticks(second.press(&[A])) > 0);
}

#[test]
fn a_quiet_storm_can_be_hurried_until_a_job_comes_up() {
    fn ticks_in_half_a_second(player: &mut Playtester<'_>) -> usize {
        let before = ticks(player);
        ticks(player.wait(500)) - before
    }
    // The first release's storms throw nothing.
    let mut game = Game::new(callout_tests::shots::rig::pack(), START).unwrap();
    let mut bot = Player::new(Bot::Careful);
    while !game.is_timed() {
        let command = bot.next(&game).expect("the first night has a storm");
        game.apply(command, &mut |_| {}).ok();
    }
    let mut player = Playtester::playing(game, Layout::Square);
    // Beside a corner, A takes hold of that first.
    if player.press(&[A]).shot().says("Hold") {
        player.press(&[A]);
    }
    assert!(player.shot().says("Hurry"));
    assert!((9..=11).contains(&ticks_in_half_a_second(&mut player)));
    assert!((39..=41).contains(&ticks_in_half_a_second(player.press(&[A]))));
    while player.game().rig().unwrap().tasks().all(|(task, _)| !matches!(task, Task::Chore(_))) {
        assert!(player.wait(100).game().is_timed(), "the storm brought no chore");
    }
    assert!((9..=11).contains(&ticks_in_half_a_second(player.wait(100))));
}

#[test]
fn the_clock_keeps_the_chosen_speed_whatever_the_frame_rate() {
    for (speed, expected) in [(Speed::Half, 30), (Speed::Normal, 60), (Speed::Double, 120)] {
        for frame_ms in [4, 15, 200] {
            let mut player = in_a_storm();
            let before = ticks(player.edit_profile(|profile| profile.settings.speed = speed));
            for _ in 0..3_000 / frame_ms {
                player.app.advance(frame_ms);
                player.played.extend(std::iter::from_fn(|| player.app.take_played()));
            }
            assert_eq!(ticks(&player) - before, expected, "{speed:?} at {frame_ms} ms");
        }
    }
}

#[test]
fn a_storm_waits_for_lost_focus_a_chord_and_a_notice() {
    let stops: [fn(&mut Playtester<'_>); 3] = [
        |player| _ = player.input(Input::FocusLost),
        |player| _ = player.input(Input::Press(X)).input(Input::Press(Y)),
        |player| player.app.notify("The disk is full."),
    ];
    for stop in stops {
        let mut player = in_a_storm();
        stop(&mut player);
        let before = ticks(&player);
        assert_eq!(ticks(player.wait(1_000)), before);
        assert!(ticks(player.press(&[A])) > before);
    }
}

#[test]
fn the_invoice_counts_up_to_what_the_core_billed() {
    let mut player = player_where(Layout::Wide, |game| game.phase() == Phase::Invoice);
    let total = format!("Total {:#}", player.game().settlement().unwrap().invoice.total());
    assert!(!player.shot().says("Total"));
    let counted = player.wait(6_000).shot();
    assert!(counted.says(&total) && counted.says("PAID"), "{}", counted.text());
    assert!(counted.says(&format!("In the bank {:#}", player.game().bank())));
    assert!(player.cues.contains(&Cue::Stamp));
    assert_eq!(player.press(&[A]).game().day(), Day(2));
}

#[test]
fn a_lost_nights_invoice_says_why() {
    let mut rigging = game_where(Bot::Careful, START, |game| game.can_walk_off());
    rigging.apply(Command::WalkOff, &mut |_| {}).unwrap();
    let lost = |loss| {
        let is_lost = |game: &Game<'_>| game.settlement().is_some_and(|it| it.loss == Some(loss));
        game_where(Bot::Idle, START, is_lost)
    };
    for (game, reason) in [(rigging, "You walked off"), (lost(Loss::Riot), "The queue rioted")] {
        for layout in Layout::ALL {
            let shot = Playtester::playing(game.clone(), layout).wait(6_000).shot();
            shot.assert_clean();
            assert!(shot.says("NO FEE") && shot.says(reason), "{}", shot.text());
        }
    }
}

#[test]
fn rent_night_is_stamped_paid_or_evicted() {
    let is_rent_night = |game: &Game<'_>| game.settlement().is_some_and(|it| it.rent.0 > 0);
    for (bot, stamp) in [(Bot::Careful, "RENT PAID"), (Bot::Idle, "EVICTED")] {
        // Level 1 gives no credit, so one idle week is the end.
        let game = game_where(bot, START.at_level(1), is_rent_night);
        for layout in Layout::ALL {
            let mut player = Playtester::playing(game.clone(), layout);
            if !layout.is_wide() {
                player.wait(6_000).press(&[A]);
            }
            let shot = player.wait(6_000).shot();
            shot.assert_clean();
            assert!(shot.says(stamp), "{}", shot.text());
        }
    }
}

#[test]
fn the_rent_notice_says_when_it_is_due_and_where_credit_ends() {
    for (day, due) in [(6, "due Sunday night"), (7, "due tonight")] {
        let game = Game::new(shipped_pack(), START.on(Day(day))).unwrap();
        let shot = Playtester::playing(game, Layout::Wide).go_to_board().shot();
        shot.assert_clean();
        assert!(shot.says(due) && shot.says("Owe over $500"), "{}", shot.text());
    }
}

#[test]
fn a_won_night_that_costs_reputation_says_why() {
    let fell = |game: &Game<'_>| {
        game.settlement().is_some_and(|it| it.won && game.reputation() < it.reputation_before)
    };
    // As shipped, a win is worth more than damage costs.
    let source = Source::shipped();
    let economy = source.text("economy.toml").unwrap().replace("won = 0.1", "won = 0.01");
    let bytes = Build::of(&source.with_file("economy.toml", economy)).into_bytes().unwrap();
    let mut game = Game::new(Pack::open(&bytes).unwrap(), START).unwrap();
    let mut bot = Player::new(Bot::Novice);
    while !fell(&game) {
        let command = bot.next(&game).expect("the game gets there before it ends");
        game.apply(command, &mut |_| {}).ok();
    }
    let shot = Playtester::playing(game, Layout::Wide).wait(6_000).shot();
    shot.assert_clean();
    assert!(shot.says("about damage and fines"), "{}", shot.text());
}

#[test]
fn the_ledger_heads_each_day_with_what_it_did_to_the_bank() {
    let [before, after] =
        [2, 3].map(|day| game_where(Bot::Careful, START, |it| it.day() == Day(day)));
    let gain = format!("+{:#}", after.bank() - before.bank());
    let shot = Playtester::playing(after, Layout::Wide).go_to_board().press(&[Y, Y]).shot();
    shot.assert_clean();
    assert!(shot.says("Day 2, Tuesday") && shot.says(&gain), "{gain}: {}", shot.text());
}

#[test]
fn a_key_night_is_explained_on_the_board_and_on_its_sheet() {
    let game =
        game_where(Bot::Careful, START, |game| game.card(0).is_some_and(|it| it.job.key_night));
    for layout in Layout::ALL {
        let mut player = Playtester::playing(game.clone(), layout);
        player.edit_profile(|profile| profile.lessons = Lessons::default()).go_to_board();
        // The board's first two tips come before it.
        let board = player.press(&[A, B, A, B]).shot();
        board.assert_clean();
        assert!(board.says("counts toward the best endings"), "{}", board.text());
        let pages = [A, X].map(|button| player.press(&[button]).shot());
        assert!(pages.iter().any(|page| page.says("You have 0 so far")));
    }
}

#[test]
fn the_wide_board_has_buttons_for_the_town_and_the_ute() {
    for (x, heading) in [(515, "No radar"), (590, "Saving for")] {
        let mut player = player_where(Layout::Wide, |game| !game.town().is_distant());
        player.go_to_board().click(Point::new(x, 314));
        assert!(
            (0..8).any(|_| player.shot().says(heading) || player.press(&[Y]).shot().says(heading))
        );
    }
}

#[test]
fn a_new_player_has_no_paper_and_no_town_button_until_the_town_touches_them() {
    for is_distant in [true, false] {
        let mut player = player_where(Layout::Square, |game| {
            game.day() > Day::FIRST && game.town().is_distant() == is_distant
        });
        player.edit_profile(|profile| profile.lessons = Lessons::default());
        assert_eq!(player.wait(1_000).shot().says("See the town"), !is_distant);
        let board = player.go_to_board().shot();
        assert_eq!(board.lines.iter().any(|line| line.text == "Town"), !is_distant);
    }
}

#[test]
fn a_promotion_names_the_rank_before_the_day_turns() {
    let mut player =
        player_where(Layout::Wide, |game| game.settlement().is_some_and(|night| night.promoted));
    let (day, rank) = (player.game().day(), player.game().tier().name);
    assert!(player.wait(6_000).press(&[A]).wait(1_000).shot().says(&format!("you are now {rank}")));
    assert!(player.cues.contains(&Cue::Promotion));
    assert_eq!(player.press(&[A]).game().day(), day.next());
}

#[test]
fn the_last_invoice_leads_to_an_ending_a_score_and_a_title_without_continue() {
    let is_last =
        |game: &Game<'_>| game.phase() == Phase::Invoice && game.day() == game.rules().last_day();
    let mut player = player_where(Layout::Wide, is_last);
    while player.game().phase() != Phase::Over {
        player.wait(6_000).press(&[A]);
    }
    let title = player.game().finish().unwrap().ending.unwrap().1.title;
    assert!(player.wait(1_000).shot().says(title));
    assert!(!player.shot().says("Level 1 is open"), "nothing covers the ending");
    let worth = callout_core::Cents::dollars(player.game().worth().0 / 100);
    let (pack, mut told) = (player.game().pack(), String::new());
    while player.wait(6_000).press(&[A]).shot().says("And afterwards") {
        told += &player.shot().text();
    }
    let fates = player.game().fates().into_iter().map(|key| pack.get::<Fate>(key).unwrap().says);
    assert_eq!(Vec::from_iter(fates.filter(|says| !told.contains(says))), [""; 0]);
    assert!(!told.is_empty());
    assert!(player.wait(1_500).shot().says("Level 1 is open"));
    assert!(player.wait(60_000).shot().says(&format!("Worth {worth}")));
    let screen = player.press(&[A]).shot();
    assert!(screen.says("New season") && !screen.says("Continue"), "{}", screen.text());

    let mut later = Playtester::new(Layout::Wide);
    later.app.load_profile(player.profile.as_ref().unwrap()).unwrap();
    assert!(
        later
            .click_on("More")
            .click_on("Best scores")
            .shot()
            .says(&player.game().worth().to_string())
    );
}

#[test]
fn on_a_handheld_a_screen_left_alone_stops_asking_to_be_drawn() {
    let mut player = Playtester::new(Layout::Square);
    for buttons in [&[][..], &[A], &[A], &[B], &[Y], &[B], &[A], &[B, B]] {
        player.press(buttons).wait(3_000).app.take_redraw();
        let before = player.shot();
        assert!(!player.wait(40_000).app.take_redraw(), "{}", before.text());
        assert!(player.shot() == before, "{}", before.text());
    }
}

#[test]
fn looking_around_changes_nothing_in_the_game() {
    let mut player = player_where(Layout::Square, |game| game.day() == Day(2));
    let before = player.go_to_board().game().hash();
    player.press(&[Right, A, X, B, Y, X, B, X, B, B, Down, A, Right, B, B]);
    assert!(player.shot().says("at risk"));
    assert_eq!(player.game().hash(), before);
}

/// Mashing also checks that what a host records is all that the game was told.
#[test]
fn mashing_every_control_never_breaks_a_screen_or_the_recording() {
    for (seed, layout) in (0..).zip(Layout::ALL.into_iter().cycle().take(6)) {
        let start = Start::new(Seed(seed.into())).on(Day(1 + seed as u16)).with_standing(Wins(3));
        let mut twin = game_where(Bot::Careful, start, |_| true);
        let mut player = Playtester::playing(twin.clone(), layout);
        for step in 0..700 {
            let roll = |salt: u32, bound| scatter(seed * 8 + salt, step, bound);
            let screen = layout.screen();
            match roll(0, 12) {
                0 => player.click(Point::new(roll(1, screen.w), roll(2, screen.h))),
                1 => player
                    .input(Input::Wheel(roll(1, 7) - 3))
                    .input(Input::Digit(roll(2, 10) as u8)),
                2 => player.wait(4_000),
                3..6 => player.press(&[A]),
                _ => player.press(&[Button::ALL[roll(1, 9) as usize]]),
            };
            if step % 10 == 0 {
                // A jolt may carry text off the edge for a moment.
                player.edit_profile(|profile| profile.settings.shake = false);
                player.wait(300).shot().assert_clean();
            }
            if player.requests.iter().any(|it| matches!(it, Request::NewSeason | Request::Reload))
                || player.app.save(&mut [0; callout_core::limits::SAVE_BYTES]).is_none()
            {
                break;
            }
            for played in player.played.drain(..) {
                if let Played::Command(command) = played {
                    twin.apply(command, &mut |_| {}).unwrap();
                }
            }
            assert_eq!(twin.hash(), player.game().hash(), "seed {seed}, step {step}");
        }
    }
}

#[test]
fn an_idle_title_plays_a_demonstration_that_any_press_stops_and_that_is_never_saved() {
    let mut player = Playtester::on(shipped_pack(), Layout::Square, Host::DESKTOP);
    player.press(&[A, A]).go_to_board().press(&[B]).click_on("Save and leave");
    let (own, saved) = (player.game().hash(), player.save.clone());
    assert_eq!(player.wait(31_000).requests.last(), Some(&Request::Demo));

    let mut bot = Player::new(Bot::Careful);
    player.app.watch(Game::new(shipped_pack(), START).unwrap());
    assert!(player.wait(1_000).shot().says("at risk"), "a watched morning opens on the board");
    for _ in 0..20_000 {
        while player.app.wants_command() && player.game().day() == Day::FIRST {
            let command = bot.next(player.game());
            player.app.feed(command);
        }
        player.wait(25);
    }
    assert_eq!((player.game().day(), player.game().standing()), (Day(2), Wins(1)));
    assert!(player.shot().says("demonstration"));
    assert!(player.press(&[Down]).shot().says("Continue"));
    assert_eq!((player.game().hash(), &player.save), (own, &saved));
}

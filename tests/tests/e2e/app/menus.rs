//! Modes, settings, and what passes between the menus and a host.

use callout_content::shipped_pack;
use callout_core::money::Difficulty;
use callout_core::profile::{Profile, Speed};
use callout_core::season::{Game, Mode, Phase, Start};
use callout_core::{Day, Seed};
use callout_screens::Button::{A, B, Down, Left, Right, Up};
use callout_screens::internal::words::desktop;
use callout_screens::internal::{HostEntry, Place};
use callout_screens::{Host, Input, Layout, Request};
use callout_tests::Playtester;

use super::player_where;

#[test]
fn a_typed_seed_a_length_and_a_difficulty_all_reach_the_game() {
    let mut player = Playtester::new(Layout::Wide);
    player.press(&[A]);
    u64::MAX.to_string().bytes().for_each(|digit| _ = player.input(Input::Digit(digit - b'0')));
    // One more digit would overflow, so it is turned away.
    player.input(Input::Digit(9)).shot().assert_clean();
    player.press(&[A, Down, Right, Down, Right, Right]).click_on("Start");
    assert_eq!(
        player.game().start(),
        Start::new(Seed(u64::MAX)).in_mode(Mode::Endless).at(Difficulty::Hard)
    );
    assert!(!player.go_to_board().shot().says("One job a night"), "hard gives no tips");
}

#[test]
fn a_seed_can_be_dialled_on_a_handheld() {
    let mut player = Playtester::new(Layout::Square);
    player.press(&[A, Down, Down, Down, A, Up, Left, Down, A, Up, Up, Up, A]);
    assert_eq!(player.game().start().seed, Seed(92));
}

#[test]
fn todays_seed_is_offered_only_by_a_host_that_knows_the_date() {
    assert!(!Playtester::new(Layout::Square).press(&[A]).shot().says("Today"));
    let mut player = Playtester::on(
        shipped_pack(),
        Layout::Square,
        Host::DESKTOP.with_today(Some(Seed(20_270_301))),
    );
    assert_eq!(player.press(&[A, Up, A, A]).game().start().seed, Seed(20_270_301));
}

#[test]
fn starting_again_asks_before_it_replaces_a_season() {
    let mut player = player_where(Layout::Square, |game| game.day() == Day(3));
    player.go_to_board().press(&[B]).click_on("Save and leave").press(&[Down, A, A]);
    assert!(player.shot().says("on day 3"));
    assert_eq!(player.press(&[A]).game().day(), Day(3));
    assert_eq!(player.press(&[A, Down, A]).game().day(), Day::FIRST);
}

#[test]
fn a_job_once_read_can_be_practised_without_touching_the_save() {
    let mut player = Playtester::new(Layout::Square);
    player.press(&[A, A]).go_to_board().press(&[A, B, B]).click_on("Save and leave");
    let (job, saved) = (player.game().card(0).unwrap().key, player.save.clone());
    player.click_on("More").press(&[A, A]);
    assert_eq!(
        (player.game().start().mode, player.game().phase()),
        (Mode::Practice(job), Phase::Night)
    );
    player.press(&[B]).click_on("End practice");
    assert_eq!((player.game().start().mode, &player.save), (Mode::Season, &saved));
    assert!(player.shot().says("Continue"));
}

#[test]
fn a_sail_nights_medals_are_kept_and_practice_replays_its_form() {
    let is_nearly_over = |game: &Game<'_>| {
        game.day() > Day(3)
            && game.rig().is_some_and(|it| (it.forecast().length - it.elapsed()).0 < 20)
    };
    let mut player = player_where(Layout::Square, is_nearly_over);
    let job = player.game().tonight().unwrap().key;
    player.edit_profile(|profile| profile.see(job)).press(&[B]).wait(2_000);
    let night = player.game().rig().unwrap();
    let (form, medals) = (night.form(), night.par().unwrap().medals);
    let kept = Profile::load(player.profile.as_ref().unwrap()).unwrap().feat(job).unwrap();
    assert!(medals.count() > 0 && (kept.form, kept.medals) == (form, medals));

    player.press(&[B]).click_on("Save and leave").click_on("More").click_on("Practice");
    assert!(!player.shot().says("Sail, $"), "medals stand in place of the fee");
    assert_eq!(player.press(&[A]).game().start().options.form, Some(form));
    assert_eq!(player.game().rig().unwrap().form(), form);
}

#[test]
fn every_setting_can_be_changed_and_is_kept() {
    let mut player = Playtester::new(Layout::Square);
    let plain = *player.click_on("Settings").app.palette();
    for _ in 0..8 {
        player.press(&[Left, Down]).shot().assert_clean();
    }
    let kept = Profile::load(player.press(&[B]).profile.as_ref().unwrap()).unwrap().settings;
    let (speed, music, effects) = (Speed::Easy, 5, 7);
    assert_eq!((kept.speed, kept.music, kept.effects), (speed, music, effects));
    let switches = [kept.relaxed, kept.tips, kept.shake, kept.flashes, kept.high_contrast];
    assert_eq!(switches, [true, false, false, false, true]);
    assert_eq!((player.app.volumes().music, player.app.volumes().effects), (music, effects));
    assert_ne!(*player.app.palette(), plain);
}

#[test]
fn the_boards_tip_goes_once_a_card_has_been_read() {
    let mut player = Playtester::new(Layout::Square);
    assert!(player.press(&[A, A]).go_to_board().shot().says("One job a night"));
    assert!(!player.press(&[A, B]).shot().says("One job a night"));
}

#[test]
fn leaving_the_board_and_walking_off_both_ask_first() {
    let mut player = player_where(Layout::Square, |_| true);
    player.go_to_board().press(&[B]).click_on("Skip the board").press(&[A]);
    assert_eq!(player.game().phase(), Phase::Morning);
    player.press(&[A, Down, A, B]).click_on("Walk off");
    assert_eq!(player.game().phase(), Phase::Night);
    assert!(player.press(&[Down, A]).wait(3_000).shot().says("NO FEE"));
}

#[test]
fn a_hosts_entry_and_list_come_back_as_requests() {
    let entries =
        const { &[HostEntry::new(Place::Title, desktop::MORNINGS, desktop::MORNINGS_HELP)] };
    let mut player =
        Playtester::on(shipped_pack(), Layout::Square, Host::DESKTOP.with_entries(entries));
    player.click_on("More").click_on("Earlier mornings");
    player.app.show_list("Earlier mornings", (1..=30).map(|day| (format!("Day {day}"), "$80")));
    assert!(player.press(&[Up]).shot().says("Day 30"));
    player.press(&[A, B]);
    assert_eq!(player.requests, [Request::Entry(0), Request::Picked(29), Request::ListClosed]);
}

#[test]
fn a_damaged_save_or_profile_changes_nothing() {
    let mut player = Playtester::new(Layout::Square);
    let mut save = player.press(&[A, A]).save.clone().unwrap();
    let before = player.shot();
    save[40] ^= 1;
    assert!(player.app.load(&save).is_err() && player.app.load_profile(&save).is_err());
    assert!(player.shot() == before);
}

#[test]
fn a_desktop_shows_its_switches_and_can_quit_from_the_pause_menu() {
    let entries =
        const { &[HostEntry::new(Place::Settings, desktop::FULLSCREEN, desktop::FULLSCREEN_HELP)] };
    let mut player =
        Playtester::on(shipped_pack(), Layout::Wide, Host::DESKTOP.with_entries(entries));
    player.press(&[A, A]).go_to_board().press(&[B]).click_on("Settings");
    player.app.set_switch(0, true);
    assert!(player.shot().says("On Fullscreen"));
    assert_eq!(player.press(&[B]).click_on("Quit").requests.last(), Some(&Request::Quit));
}

//! Playing a campaign in another language, and in its own words.

use callout_content::{Build, Source};
use callout_core::format::Pack;
use callout_core::season::{Game, Start};
use callout_core::{Day, Key, Seed};
use callout_screens::Button::{A, B, Right};
use callout_screens::{Host, Layout};

use callout_tests::{Playtester, lisbon};

const WORDS: &str = r#"
[words]
agency = "the Guild"
currency = "zł"
currency_place = "after-spaced"
"#;

const POLISH: &str = r#"
msgid ""
msgstr "Language: pl\n"

msgctxt "format.language"
msgid "English"
msgstr "Polski"

msgctxt "setting.language"
msgid "Language"
msgstr "Język"

msgctxt "board.rent-in-days"
msgid "Rent {amount} in {count} day"
msgid_plural "Rent {amount} in {count} days"
msgstr[0] "Czynsz {amount} za dzień"
msgstr[1] "Czynsz {amount} za {count} noce"
msgstr[2] "Czynsz {amount} za {count} nocy"

msgctxt "tier:first:name"
msgid "FIRST TIER"
msgstr "Żółtodziób"
"#;

fn pack() -> Pack<'static> {
    let shipped = Game::new(callout_content::shipped_pack(), Start::new(Seed(1))).unwrap();
    let polish = POLISH.replace("FIRST TIER", shipped.tier().name);
    let source = Source::shipped().with_file("words.toml", WORDS).with_file("lang/pl.po", polish);
    Pack::open(Build::of(&source).into_bytes().unwrap().leak()).unwrap()
}

#[test]
fn settings_offers_the_packs_languages_and_the_choice_is_kept() {
    assert!(!Playtester::new(Layout::Square).click_on("Settings").shot().says("Language"));
    let pack = pack();
    let mut player = Playtester::on(pack, Layout::Square, Host::HANDHELD);
    assert!(player.click_on("Settings").shot().says("English"));
    let shot = player.press(&[Right]).shot();
    assert!(shot.says("Polski") && shot.says("Język"), "{}", shot.text());
    let profile = player.press(&[B]).profile.clone().unwrap();

    let mut again = Playtester::on(pack, Layout::Square, Host::HANDHELD);
    again.app.load_profile(&profile).unwrap();
    assert!(again.wait(100).click_on("Settings").shot().says("Polski"));
    assert!(again.press(&[A]).shot().says("English"));
}

#[test]
fn the_board_has_the_campaigns_money_and_the_languages_plurals() {
    let pack = pack();
    for layout in Layout::ALL {
        for (day, rent) in [(1, "zł za 6 nocy"), (4, "zł za 3 noce")] {
            let game = Game::new(pack, Start::new(Seed(1)).on(Day(day))).unwrap();
            let mut player = Playtester::playing(game, layout);
            player.edit_profile(|profile| profile.language = Some(Key::of("pl")));
            let shot = player.go_to_board().shot();
            shot.assert_clean();
            assert!(shot.says(rent) && shot.says("Żółtodziób"), "{}", shot.text());
            assert!(!shot.says("$") && shot.says("The Guild") == layout.is_wide());
        }
    }
}

#[test]
fn lisbon_has_euros_and_portuguese_in_every_layout() {
    for layout in Layout::ALL {
        let game = lisbon::game_where(lisbon::pack(), &|game| game.day() == Day(2));
        let mut player = Playtester::playing(game, layout);
        player.edit_profile(|profile| profile.language = Some(Key::of("pt")));
        let board = player.go_to_board().shot();
        board.assert_clean();
        assert!(board.says("€ em 5 dias") && !board.says("$"), "{}", board.text());
        let sheet = player.click_on("Ler").wait(1_000).shot();
        assert!(sheet.says("O manjerico é para a festa"), "{}", sheet.text());
    }
}

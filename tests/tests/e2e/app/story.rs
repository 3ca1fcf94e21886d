//! Scenes as the player meets them.

use callout_content::internal::samples::short_season;
use callout_content::{Build, shipped_pack};
use callout_core::door::{self, Night, Verdict};
use callout_core::format::Pack;
use callout_core::season::{Game, Phase};
use callout_core::story::{Character, Condition, Fate, Occasion, ReplyKey, Scene, SceneKey};
use callout_core::{Aids, Cents, Day};
use callout_screens::Button::{A, B, Down};
use callout_screens::internal::Preview;
use callout_screens::{Input, Layout};
use callout_tests::shots::door::{Door, setup};
use callout_tests::{Playtester, in_pseudo};

use super::{START, player_where};

const LOAN: &str = r#"
[[character]]
id = "pat"
name = "Pat"

[[scene]]
id = "loan"
at = "phone"
who = "pat"
lines = [{ says = "Got a minute?" }, { says = "It's about money." }, { says = "Lend us some?" }]
replies = [
  { id = "some", says = "Here's a bit", then = "Ta.", effects = [{ kind = "money", by = -20 }] },
  { id = "all", says = "Take the lot", effects = [{ kind = "money", by = -900 }] },
  { id = "none", says = "Not a cent", then = "Charming." },
]
"#;

fn on_the_phone(layout: Layout) -> Playtester<'static> {
    let bytes = Build::of(&short_season(3).with_file("story.toml", LOAN)).into_bytes().unwrap();
    Playtester::playing(Game::new(Pack::open(bytes.leak()).unwrap(), START).unwrap(), layout)
}

fn chose(player: &Playtester<'_>, id: &str) -> bool {
    let (scene, reply) = (SceneKey::of("loan"), Some(ReplyKey::of(id)));
    player.game().holds(Condition::Chose { scene, reply })
}

#[test]
fn a_reply_says_what_it_costs_and_is_answered_paid_and_saved() {
    for layout in Layout::ALL {
        let mut player = on_the_phone(layout);
        let bank = player.game().bank();
        assert!(player.shot().says("Got a minute?") && !player.shot().says("Not a cent"));
        let asking = player.press(&[A, A]).shot();
        assert!(
            ["Pat", "Lend us some?", "Here's a bit", "Pay $20"].iter().all(|it| asking.says(it))
        );
        assert!(player.press(&[A]).shot().says("Ta."));
        assert!(player.press(&[A]).wait(1_000).shot().says("at risk"));
        let (saved, _) = Game::load(player.game().pack(), player.save.as_ref().unwrap()).unwrap();
        assert!(chose(&player, "some") && saved.bank() == bank - Cents::dollars(20));
    }
}

#[test]
fn skipping_stops_at_the_replies_and_the_pointer_picks_what_the_pad_does() {
    let [mut by_pad, mut by_pointer] = [(); 2].map(|()| on_the_phone(Layout::Wide));
    by_pad.press(&[B, Down, Down, A, B]);
    by_pointer.click_on("Skip").click_on("Not a cent").click_on("Charming.");
    assert!(chose(&by_pad, "none"));
    assert_eq!(by_pad.game().hash(), by_pointer.game().hash());
}

#[test]
fn a_thumb_that_is_hurrying_through_the_lines_gives_no_reply() {
    let mut player = on_the_phone(Layout::Square);
    for _ in 0..4 {
        player.input(Input::Press(A)).input(Input::Release(A)).wait(100);
    }
    assert!(player.shot().says("Not a cent") && player.game().scene().is_some());
}

#[test]
fn a_reply_beyond_the_bank_says_so_and_leaves_the_choice_open() {
    let refused = on_the_phone(Layout::Square).press(&[B, Down, A]).shot();
    assert!(refused.says("That costs $900") && refused.says("Not a cent"), "{}", refused.text());
}

#[test]
fn a_scene_after_the_invoice_leads_to_the_next_morning() {
    let has_scene = |game: &Game<'_>| game.phase() == Phase::Invoice && game.scene().is_some();
    let mut player = player_where(Layout::Square, has_scene);
    let (day, (key, scene)) = (player.game().day(), player.game().scene().unwrap());
    let name = shipped_pack().get::<Character>(scene.who).unwrap().name;
    let opening = scene.lines[0].says.split_inclusive(' ').take(3).collect::<String>();
    while !player.wait(1_000).shot().says(opening.trim()) {
        assert_eq!(player.press(&[A]).game().day(), day, "{name} never spoke");
    }
    let game = player.answer().game();
    assert!(
        game.day() == Day(day.0 + 1) && game.holds(Condition::Chose { scene: key, reply: None })
    );
}

/// Runs `check` in English and in the longer language, in the smallest and the largest layout.
fn in_each_setting(check: impl Fn(Layout)) {
    for layout in [Layout::Square, Layout::Wide] {
        check(layout);
        in_pseudo(|| check(layout));
    }
}

#[test]
fn every_shipped_reply_can_be_read_whole_beside_the_others() {
    let scenes = shipped_pack().all::<Scene>().filter(|(_, it)| it.at != Occasion::Door);
    let choices: Vec<_> = scenes.map(|(_, it)| it).filter(|it| !it.replies.is_empty()).collect();
    in_each_setting(|layout| {
        let mut player = player_where(layout, |_| true);
        for scene in &choices {
            player.app.preview(Preview::Scene(scene));
            if !player.shot().says("Say it") {
                player.input(Input::Press(B)).input(Input::Release(B));
            }
            let shot = player.shot();
            shot.assert_clean();
            assert!(scene.replies.iter().all(|it| shot.says(it.says)), "{}", shot.text());
        }
    });
}

#[test]
fn every_shipped_fate_can_be_read_whole() {
    in_each_setting(|layout| {
        let mut player = player_where(layout, |_| true);
        for (key, fate) in shipped_pack().all::<Fate>() {
            player.app.preview(Preview::Fate(key));
            let shot = player.shot();
            shot.assert_clean();
            assert!(shot.says(fate.says), "{}", shot.text());
        }
    });
}

#[test]
fn every_named_patron_is_heard_in_full_and_nothing_covers_their_words() {
    let pack = shipped_pack();
    for (key, scene) in pack.all::<Scene>() {
        let Some(visitor) = scene.visitor(key, pack) else { continue };
        let setup = setup("voltage", "saturday", 0);
        let mut night = Night::open(pack, setup, Aids::default(), &[visitor], None).unwrap();
        while night.view().up().is_none_or(|up| up.known_as.is_none()) {
            let command = match night.view().up() {
                Some(_) => door::Command::Decide(Verdict::Admit),
                None => door::Command::Rope,
            };
            if night.apply(command, &mut |_| ()).is_err() {
                night.tick(&mut |_| ());
            }
        }
        in_each_setting(|layout| {
            let mut door = Door::new(night.clone(), layout);
            door.frame.settings.tips = false;
            let shot = door.shot();
            shot.assert_clean();
            assert!(shot.says(scene.lines[0].says), "{}", shot.text());
        });
    }
}

//! A folder that is edited while its season is open, or between sittings.

use callout_content::Error;
use callout_core::season::Phase;
use callout_core::town::{Command, StructureKey};
use callout_core::{Day, season};

use super::*;

const CO_OP: &str = "fish-co-op";

fn edit(mut session: Session<'_>, shelf: &Disk, source: &Source) -> Session<'static> {
    session.consider(anyhow::Ok(shelf.folder("c", source)));
    move_on(session)
}

fn reworded() -> Source {
    edited(&Source::shipped(), "yards/backyard.toml", "hint = \"", "hint = \"Hm. ")
}

#[test]
fn an_edit_takes_over_mid_night_and_a_broken_one_does_not() {
    let (disk, shelf) = (Disk::new(), Disk::new());
    let content = shelf.folder("c", &Source::shipped());
    let mut session = disk.start_with(&content, Opening::Save(first_storm()));
    session.consider(Err::<Content, _>(Error::unusable("gear.toml".as_ref(), "it is upside down")));
    session.assert_says("gear.toml: it is upside down");
    session.consider(anyhow::Ok(content.clone()));
    assert!(!session.app().has_notice() && session.take_next().is_none());

    let later = edited(&reworded(), "season.toml", "starts = 20", "starts = 21");
    let session = edit(session, &shelf, &later);
    session.assert_says("Paused");
    let game = session.app().game().unwrap();
    assert!(game.date().year() >= 2100 && game.is_timed());
}

#[test]
fn an_edit_that_is_undone_costs_nothing_even_after_playing_on() {
    let (disk, shelf, source) = (Disk::new(), Disk::new(), Source::shipped());
    let mut game = game_where(Bot::Spine, Start::new(Seed(1)), |game| game.day() == Day(12));
    let harden = season::Command::Town(Command::Harden(StructureKey::of(CO_OP)));
    game.apply(harden, &mut |_| {}).unwrap();
    let (save, content) = (Save::of(&game).unwrap(), shelf.folder("c", &source));
    let typo =
        edited(&source, "town/structures.toml", &format!("id = \"{CO_OP}\""), "id = \"oops\"");

    let session = edit(disk.start_with(&content, Opening::Save(save.clone())), &shelf, &typo);
    session.assert_says("What you did is kept");
    let mut session = edit(session, &shelf, &source);
    session.wait(3_000);
    assert_eq!([session.bytes(), disk.get(SAVE)], [&save.bytes[..]; 2]);

    let mut session = edit(session, &shelf, &typo);
    session.click(&["OK"]);
    session.press(Scancode::P);
    session.click(&["Skip the board", "Skip the board"]);
    session.close().unwrap();
    assert_eq!(disk.get("slot-1/season.save.kept-1"), save.bytes);
    let session = disk.start_with(&content, Opening::Title);
    let game = session.app().game().unwrap();
    assert_eq!(game.phase(), Phase::Night);
    let mut structures = game.town().structures();
    assert!(structures.any(|it| it.key == StructureKey::of(CO_OP) && it.is_hardened));
}

#[test]
fn a_season_ends_properly_whatever_became_of_its_last_job() {
    let last_invoice =
        save_where(1, |game| game.day() == Day(28) && game.phase() == Phase::Invoice);
    let rename = |source, file| edited(&source, file, "\"show-night\"", "\"encore\"");
    let gone = ["jobs/spine.toml", "season.toml", "story/marj.toml"]
        .into_iter()
        .fold(Source::shipped(), rename);
    for source in [reworded(), gone] {
        let (disk, shelf) = (Disk::new(), Disk::new());
        let content = shelf.pack("c.pack", &source);
        let mut session = disk.put(SAVE, &last_invoice.bytes).start_with(&content, Opening::Title);
        session.click(&["Continue"]);
        for _ in 0..9 {
            if session.app().game().unwrap().phase() != Phase::Over {
                session.press(Scancode::Return);
            }
        }
        session.wait(1_000);
        session.assert_says("Nights won");
        let game = session.app().game().unwrap();
        assert_eq!(game.bank(), last_invoice.summary.bank);
        assert_eq!(session.app().profile().seasons.best()[0].bank, game.worth());
    }
}

#[test]
fn a_first_release_night_outlasts_a_change_of_words() {
    let (disk, shelf) = (Disk::new(), Disk::new());
    let first = Source::read(&fixture("content")).unwrap();
    let content =
        shelf.folder("c", &edited(&first, "yards/backyard.toml", "hint = \"", "hint = \"Hm. "));
    let storm = read_save(&fixture("storm.save")).unwrap();
    let session = disk.start_with(&content, Opening::Save(storm));
    assert!(session.app().game().unwrap().is_timed() && !session.app().has_notice());
}

#[test]
fn edits_leave_no_litter() {
    let (disk, shelf) = (Disk::new(), Disk::new());
    let content = Box::leak(Box::new(shelf.folder("c", &Source::shipped())));
    let mut session = disk.start_with(content, Opening::Save(first_storm()));
    for nth in 0..6 {
        let source = edited(
            &Source::shipped(),
            "campaign.toml",
            "version = \"",
            &format!("version = \"{nth}."),
        );
        session = edit(session, &shelf, &source);
        if nth % 2 == 1 {
            session.click(&["Resume"]);
            session.wait(100);
        }
    }
    session.close().unwrap();
    assert_eq!((disk.list("replays").len(), disk.list("packs").len()), (0, 1));
    assert_eq!(
        disk.list("slot-1"),
        ["mornings", "season.replay", "season.save", "season.save.previous"]
    );
}

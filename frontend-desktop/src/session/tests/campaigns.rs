//! Each campaign has its own seasons, and the player moves between them.

use callout_content::internal::samples;
use callout_core::season::{Phase, Replay, Summary};

use super::*;
use callout_host::Slot;

const LISBON: &str = "[campaign]\nid = \"lisbon\"\ntitle = \"Seven Hills\"\nauthor = \"Inês\"\n\
    blurb = \"Sardines and awnings.\"\nversion = \"1.2\"\n";

fn lisbon() -> Source {
    samples::short_season(1).with_file("campaign.toml", LISBON)
}

fn without_id(mut source: Source) -> Source {
    source.remove_file("campaign.toml");
    source
}

#[test]
fn any_season_is_what_it_was_after_a_visit_to_any_other_content() {
    let shelf = Disk::new();
    let renamed = edited(&Source::shipped(), "town/structures.toml", "\nid = \"", "\nid = \"new-");
    let others = [
        shelf.pack("lisbon.pack", &lisbon()),
        shelf.pack("old.pack", &without_id(lisbon())),
        shelf.folder("old", &without_id(lisbon())),
        shelf.folder("copy", &renamed.as_new_campaign("copy".as_ref())),
        shelf.folder("old-copy", &without_id(renamed.clone())),
    ];
    let edits = [renamed, edited(&lisbon(), "campaign.toml", "lisbon", "gannet-bay")];
    let edits = [shelf.pack("a.pack", &edits[0]), shelf.pack("b.pack", &edits[1])];
    let mut rng = fastrand::Rng::with_seed(12);
    for seed in 0..10 {
        let commands_left = std::cell::Cell::new(rng.u32(..40_000));
        let is_there = |game: &Game<'_>| {
            game.phase() == Phase::Over
                || commands_left.replace(commands_left.get().saturating_sub(1)) == 0
        };
        let save = Save::of(&game_where(Bot::Civic, Start::new(Seed(seed)), is_there)).unwrap();
        let disk = Disk::new();
        disk.start(Opening::Save(save.clone())).close().unwrap();

        let mut session = disk.start_with(&others[seed as usize % others.len()], Opening::Title);
        assert!(session.app().game().is_none(), "seed {seed}");
        session.click(&["New season", "Start"]);
        session.close().unwrap();

        // An edit has the campaign's id, and so shows its season.
        let mut session = disk.start_with(&edits[seed as usize % edits.len()], Opening::Title);
        assert_eq!(session.app().game().unwrap().day(), save.summary.day);
        session.app_mut().dismiss();
        session.press(Scancode::Return);
        let has_moved_on = session.saves().0.unwrap().bytes != save.bytes;
        session.close().unwrap();

        let session = disk.start(Opening::Title);
        let kept =
            if has_moved_on { disk.get("slot-1/season.save.previous") } else { session.bytes() };
        assert_eq!(kept, save.bytes, "seed {seed}");
        assert!(
            !has_moved_on || Game::load(shipped_pack(), &kept).unwrap().0.phase() == Phase::Invoice
        );
    }
}

#[test]
fn a_dropped_pack_is_added_played_listed_and_remembered() {
    let (disk, downloads) = (Disk::new(), Disk::new());
    let mut session = disk.start(Opening::Save(first_storm()));
    session.open_file(downloads.pack("friend.pack", &lisbon()).path().unwrap());
    let mut session = move_on(session);
    session.assert_says("Seven Hills");
    session.assert_says("by Inês");
    session.click(&["New season", "Start"]);
    let season = session.bytes();
    session.close().unwrap();
    drop(downloads);

    let mut session = move_on(disk.start(Opening::Title));
    assert_eq!(session.bytes(), season);
    session.click(&["More", "Campaigns"]);
    session.assert_row("Seven Hills", "Playing");
    session.press(Scancode::Down);
    session.assert_says("By Inês. Version 1.2. Sardines and awnings.");
    session.click(&["Gannet Bay"]);
    let session = move_on(session);
    session.assert_says("Gannet Bay");
    assert_eq!(session.bytes(), first_storm().bytes);
    session.close().unwrap();
    assert!(disk.start(Opening::Title).take_next().is_none());
}

#[test]
fn a_new_release_of_a_pack_takes_its_place_and_old_replays_still_play() {
    let (disk, downloads) = (Disk::new(), Disk::new());
    let first = downloads.pack("one.pack", &lisbon());
    let mut session = disk.start_with(&first, Opening::Campaign(first.clone()));
    session.click(&["New season", "Start"]);
    session.close().unwrap();

    let second = downloads.pack("two.pack", &edited(&lisbon(), "campaign.toml", "1.2", "1.3"));
    drop(downloads);
    let mut session = disk.start_with(&second, Opening::Campaign(second.clone()));
    assert_eq!(disk.list("campaigns"), ["one.pack"]);
    assert_eq!(disk.get("campaigns/one.pack"), second.bytes());
    session.assert_says("Continue");
    session.click(&["More", "Replays", "Seed 1"]);
    assert_eq!(session.app().game().unwrap().pack().hash(), first.pack().hash());
}

#[test]
fn a_bad_file_is_named_whether_it_is_dropped_or_listed() {
    let disk = Disk::new();
    let mut session = disk.put("campaigns/torn.pack", &SHIPPED.bytes()[..99]).start(Opening::Title);
    session.open_file(&disk.put("cat.png", b"meow").path("cat.png"));
    session.assert_says("cat.png: it is not a Callout file");
    session.click(&["OK", "More", "Campaigns"]);
    session.assert_row("torn.pack", "Unreadable");
    session.click(&["torn.pack"]);
    session.assert_says("it is truncated");
    assert!(session.take_next().is_none());
}

#[test]
fn a_save_goes_to_its_own_campaign_or_says_which_is_missing() {
    let (disk, downloads) = (Disk::new(), Disk::new());
    let pack = downloads.pack("lisbon.pack", &lisbon());
    let save = Save::of(&Game::new(pack.pack(), Start::new(Seed(4))).unwrap()).unwrap();
    let session = disk.start(Opening::Save(save.clone()));
    session.assert_says("isn't here: lisbon");
    session.close().unwrap();

    let session = disk.put("lisbon.pack", pack.bytes()).start(Opening::Save(save.clone()));
    move_on(session).close().unwrap();
    assert_eq!(disk.get("campaign-lisbon/slot-1/season.save"), save.bytes);
    assert!(!disk.path(SAVE).exists());
}

#[test]
fn settings_are_shared_and_records_and_slots_are_not() {
    let (disk, shelf) = (Disk::new(), Disk::new());
    let lisbon = shelf.pack("lisbon.pack", &lisbon());
    let last_invoice = save_where(1, |game| game.day().0 == 28 && game.phase() == Phase::Invoice);
    let mut session = disk.start(Opening::Save(last_invoice));
    while session.app().game().unwrap().phase() != Phase::Over {
        session.press(Scancode::Return);
    }
    let scores = session.app().profile().seasons.clone();
    assert_eq!(scores.best().len(), 1);
    session.close().unwrap();

    let mut session = disk.start_with(&lisbon, Opening::Title);
    assert!(session.app().profile().seasons.best().is_empty());
    session.click(&["More", "Save slots", "Slot 3", "Settings"]);
    session.press(Scancode::Right);
    session.click(&["Back", "New season", "Start"]);
    session.wait(2_000);
    session.press(Scancode::Return);
    let played = session.app().profile().clone();
    assert_eq!(played.seen().len(), 1);
    session.close().unwrap();

    let session = disk.start(Opening::Title);
    let profile = session.app().profile();
    assert_eq!((profile.settings, &profile.seasons), (played.settings, &scores));
    assert_eq!((profile.seen(), session.slot()), (&[][..], Slot::ALL[0]));
    session.close().unwrap();
    let session = disk.start_with(&lisbon, Opening::Title);
    assert_eq!((session.app().profile(), session.slot()), (&played, Slot::ALL[2]));
}

#[test]
fn a_campaign_keeps_its_seasons_when_it_gains_an_id_and_when_it_changes_it() {
    let (disk, shelf) = (Disk::new(), Disk::new());
    let nameless = shelf.folder("c", &without_id(lisbon()));
    let mut session = disk.start_with(&nameless, Opening::Title);
    session.click(&["New season", "Start"]);
    let hash = Summary::of(&session.bytes()).unwrap().hash;
    session.close().unwrap();

    let renamed =
        edited(&lisbon(), "campaign.toml", "\"lisbon\"", "\"lisboa\"\nformerly = [\"lisbon\"]");
    for content in [shelf.folder("c", &lisbon()), shelf.pack("c.pack", &renamed)] {
        let session = disk.start_with(&content, Opening::Title);
        assert_eq!(session.app().game().unwrap().hash(), hash);
        session.close().unwrap();
    }
    let replay = disk.get("campaign-lisboa/slot-1/season.replay");
    assert_eq!(disk.list("packs"), [format!("{}.pack", Replay::open(&replay).unwrap().pack())]);
}

#[test]
fn the_starter_is_listed_played_and_remembered() {
    let disk = Disk::new();
    let mut session = disk.start(Opening::Title);
    session.click(&["More", "Campaigns", "Hoolsay"]);
    let mut session = move_on(session);
    session.click(&["New season", "Start"]);
    let season = session.bytes();
    session.close().unwrap();
    assert_eq!(move_on(disk.start(Opening::Title)).bytes(), season);
}

#[test]
fn the_campaign_last_played_comes_before_one_that_once_had_its_id() {
    let (disk, downloads) = (Disk::new(), Disk::new());
    let successor =
        edited(&lisbon(), "campaign.toml", "\"lisbon\"", "\"lisboa\"\nformerly = [\"lisbon\"]");
    disk.pack("campaigns/a.pack", &successor);
    let original = disk.pack("campaigns/b.pack", &lisbon());
    let mut session = disk.start(Opening::Title);
    session.open_file(downloads.pack("b.pack", &lisbon()).path().unwrap());
    move_on(session).close().unwrap();
    assert_eq!(disk.start(Opening::Title).take_next().unwrap().id(), original.id());
}

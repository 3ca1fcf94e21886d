//! Files of every released format still open, and are still written byte for byte.

mod flash;
mod layout;
mod sections;
mod starter;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use callout_content::season::{Bot, Player};
use callout_content::{Build, Source, shipped_pack};
use callout_core::format::Pack;
use callout_core::limits::{PROFILE_BYTES, SAVE_BYTES};
use callout_core::money::Difficulty;
use callout_core::profile::{Lesson, Lessons, Profile, Score, Speed};
use callout_core::season::{Ending, Game, Phase, Replay, Resumed, Summary};
use callout_core::{Cents, Day, JobKey, Key, Seed};

const HEADER_BYTES: usize = 14;

/// Each save, and what its player was looking at.
const SAVES: [(&str, Phase, Day, Cents); 4] = [
    ("board.save", Phase::Morning, Day(2), Cents(15_965)),
    ("storm.save", Phase::Night, Day(1), Cents(8_000)),
    ("door.save", Phase::Night, Day(3), Cents(34_860)),
    ("ending.save", Phase::Over, Day(28), Cents(696_785)),
];

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/v1").join(name)
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(path(name)).unwrap_or_else(|why| panic!("{name}: {why}"))
}

/// Fails unless this build has `written` exactly the fixture, and keeps its bytes to compare.
#[track_caller]
fn assert_unchanged(name: &str, written: &[u8]) {
    if fs::read(path(name)).ok().as_deref() != Some(written) {
        let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(path(name).file_name().unwrap());
        fs::write(&kept, written).unwrap();
        panic!(
            "{name} is no longer written as it was; compare {}.\n\
             A changed encoding needs a section or a new version: see docs/formats.md.",
            kept.display()
        );
    }
}

fn load<'p>(pack: Pack<'p>, name: &str) -> Game<'p> {
    let (game, resumed) = Game::load(pack, &fixture(name)).unwrap();
    assert_eq!(resumed, Resumed::AsSaved, "{name}");
    game
}

#[test]
fn content_compiles_to_the_same_pack() {
    let build = Build::of(&Source::read(&path("content")).unwrap());
    assert_unchanged("campaign.pack", &build.into_bytes().unwrap());
}

#[test]
fn saves_open_where_they_were_left_and_lose_nothing_when_written_again() {
    let pack = fixture("campaign.pack");
    let pack = Pack::open(&pack).unwrap();
    let found = SAVES.map(|(name, ..)| {
        let game = load(pack, name);
        let (old, new) = (fixture(name), game.save(&mut [0; SAVE_BYTES]).unwrap().to_vec());
        assert_eq!([&old, &new].map(|it| Summary::of(it).unwrap().version), [1, 2]);
        assert!(new[HEADER_BYTES..].starts_with(&old[HEADER_BYTES..]), "{name}");
        assert_eq!(Summary::of(&old).unwrap().hash, game.hash(), "{name}");
        (name, game.phase(), game.day(), game.bank())
    });
    assert_eq!(found, SAVES);

    let (storm, door) = (load(pack, "storm.save"), load(pack, "door.save"));
    assert!(storm.rig().is_some() && storm.is_timed());
    assert!(door.door().is_some_and(|night| night.up().is_some()));
}

#[test]
fn saves_play_to_an_ending_in_the_shipped_campaign() {
    for (name, ..) in SAVES {
        let (mut game, _) = Game::load(shipped_pack(), &fixture(name)).unwrap();
        let mut player = Player::new(Bot::Spine);
        while let Some(command) = player.next(&game) {
            game.apply(command, &mut |_| {}).ok();
        }
        let finish = game.finish().unwrap();
        assert!(finish.survived && finish.ending.is_some(), "{name}");
    }
}

#[test]
fn each_ending_has_a_replay_that_reaches_it() {
    let pack = fixture("campaign.pack");
    let pack = Pack::open(&pack).unwrap();
    let mut reached = BTreeSet::new();
    for file in fs::read_dir(path("endings")).unwrap().map(|entry| entry.unwrap().path()) {
        let game = Replay::open(&fs::read(&file).unwrap()).unwrap().play(pack).unwrap();
        let (ending, _) = game.finish().unwrap().ending.unwrap();
        assert_eq!(ending, Key::of(file.file_stem().unwrap().to_str().unwrap()), "{file:?}");
        reached.insert(ending);
    }
    assert_eq!(reached, pack.all::<Ending>().map(|(key, _)| key).collect());
}

#[test]
fn a_replay_is_written_the_same() {
    let file = fixture("endings/kerb.replay");
    let mut buffer = vec![0; file.len()];
    assert_eq!(Replay::open(&file).unwrap().write(&mut buffer).unwrap(), file);
}

/// A profile with nothing left as it starts.
fn lived_in_profile() -> Profile {
    let pack = fixture("campaign.pack");
    let score = Score::of(&load(Pack::open(&pack).unwrap(), "ending.save"));
    let mut endless = score;
    (endless.day, endless.bank, endless.seed) = (Day(300), Cents(-12_345), Seed(u64::MAX));

    let mut profile = Profile::default();
    let settings = &mut profile.settings;
    (settings.speed, settings.music, settings.effects) = (Speed::Easy, 3, 10);
    (settings.relaxed, settings.high_contrast) = (true, true);
    (settings.tips, settings.shake, settings.flashes) = (false, false, false);
    profile.difficulty = Difficulty::Hard;
    profile.lessons = [Lesson::board(0), Lesson::rig(1), Lesson::door(2), Lesson::town(3)]
        .into_iter()
        .fold(Lessons::default(), |lessons, lesson| lessons.with(lesson.into()));
    profile.seasons.enter(score);
    profile.endless.enter(endless);
    profile.see(JobKey::of("first"));
    profile.see(JobKey::of("second"));
    profile
}

#[test]
fn a_profile_keeps_every_setting_and_record() {
    let profile = lived_in_profile();
    let written = profile.save(&mut [0; PROFILE_BYTES]).unwrap()[HEADER_BYTES..].to_vec();
    assert_eq!(written, fixture("profile.bin")[HEADER_BYTES..]);
    assert_eq!(Profile::load(&fixture("profile.bin")), Ok(profile));
}

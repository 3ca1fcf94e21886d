//! Saves, packs and replays that are damaged, or older than the content.

use callout_content::season::Recording;
use callout_content::{shipped_bytes, shipped_pack};
use callout_core::format::{Fingerprint, FormatError};
use callout_core::profile::Profile;
use callout_core::rig::{Form, Medal, Medals};
use callout_core::season::{Fit, Replay, ReplayError, Resumed, Summary};
use callout_core::{Cents, Day, Wins};

use super::*;

/// Gives altered bytes the checksum that they would have had.
fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes[8..]);
    bytes[4..8].copy_from_slice(&crc.to_le_bytes());
    bytes
}

fn with_byte(bytes: &[u8], at: usize, change: impl Fn(u8) -> u8) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    bytes[at] = change(bytes[at]);
    bytes
}

#[test]
fn a_bad_save_or_pack_is_refused_with_its_cause() {
    let save = saved(&new_game(shipped_pack()));
    type Open = fn(&[u8]) -> Option<FormatError>;
    let load: Open = |bytes| Game::load(shipped_pack(), bytes).err();
    let open: Open = |bytes| Pack::open(bytes).err();
    for (good, other, read) in
        [(&save[..], shipped_bytes(), load), (shipped_bytes(), &save[..], open)]
    {
        assert_eq!(read(good), None);
        let cases = [
            (Vec::new(), "truncated"),
            (good[..9].to_vec(), "truncated"),
            (good[..good.len() - 1].to_vec(), "truncated"),
            ([good, b"\n"].concat(), "altered"),
            (with_byte(good, good.len() / 2, |byte| !byte), "altered"),
            (with_byte(good, 9, |version| version + 1), "altered"),
            (b"PK\x03\x04 some other program's file".to_vec(), "not a Callout file"),
            (other.to_vec(), ", not a "),
            (
                resealed(with_byte(good, 9, |version| version + 1)),
                "a newer Callout wrote it, in format version ",
            ),
            ([good, &vec![0; limits::PACK_BYTES]].concat(), "too large"),
        ];
        for (bytes, cause) in cases {
            let message = read(&bytes).expect(cause).to_string();
            assert!(message.contains(cause), "`{message}` does not say `{cause}`");
        }
    }
}

#[test]
fn no_flipped_bit_of_a_save_goes_unnoticed() {
    let save = saved(&new_game(shipped_pack()));
    for bit in 0..save.len() * 8 {
        assert!(
            Summary::of(&with_byte(&save, bit / 8, |byte| byte ^ 1 << (bit % 8))).is_err(),
            "bit {bit}"
        );
    }
}

#[test]
fn a_save_altered_behind_its_checksum_is_refused_or_plays_on() {
    let mut game = new_game(shipped_pack());
    let mut accepted = 0;
    let stops: [fn(&Game<'_>) -> bool; 3] = [
        |game| game.is_timed(),
        |game| game.phase() == Phase::Invoice,
        |game| game.door().is_some_and(|door| door.up().is_some()),
    ];
    for stop in stops {
        play_until(&mut game, Bot::Spine, stop);
        let save = saved(&game);
        for (at, value) in (14..save.len()).flat_map(|at| [(at, 0), (at, 0x7f)]) {
            let Ok((mut game, _)) =
                Game::load(shipped_pack(), &resealed(with_byte(&save, at, |_| value)))
            else {
                continue;
            };
            accepted += 1;
            let mut player = Player::new(Bot::Careful);
            for _ in 0..40 {
                player.next(&game).map(|command| game.apply(command, &mut |_| {}));
            }
            assert!(
                Summary::of(&saved(&game)).is_ok(),
                "byte {at} set to {value} led to a save that cannot be read"
            );
        }
    }
    assert!(accepted > 100);
}

/// A season on its second night, mid-storm, that has started a chain.
fn under_way() -> (Source, Vec<u8>) {
    let sequel = "after = { job = \"retainer\", says = \"Pat vouched for you.\" }";
    let jobs = [
        retainer(),
        job("second", "corner-block", "gentle", 90, "weight = 0"),
        job("sequel", "pool-yard", "gentle", 80, sequel),
    ];
    let source = campaign(&["retainer", "second", "retainer"], &jobs.concat());
    let mut game = new_game(pack_of(&source));
    play_until(&mut game, Bot::Spine, |game| {
        game.day() == Day(2) && game.rig().is_some_and(|rig| rig.elapsed().0 > 100)
    });
    (source, saved(&game))
}

/// `source` with an entry renamed everywhere, and its old id kept as an alias.
fn renamed(source: &Source, old: &str, new: &str) -> Source {
    let mut renamed = source.clone();
    for name in source.names() {
        let text = source.text(name).unwrap().replace(&format!("\"{old}\""), &format!("\"{new}\""));
        let id = format!("\nid = \"{new}\"\n");
        renamed.set_file(name, text.replace(&id, &format!("{id}aliases = [\"{old}\"]\n")));
    }
    renamed
}

#[test]
fn a_save_survives_entries_being_added_removed_reordered_and_renamed() {
    let (source, save) = under_way();
    let mut entries: Vec<_> =
        source.text("jobs.toml").unwrap().split_inclusive("\n\n\n").map(String::from).collect();
    entries.reverse();
    let mut changed =
        source.with_file("jobs.toml", job("aaa", "headland", "gentle", 70, "") + &entries.concat());
    changed.remove_file("storms/cyclone.toml");
    for (old, new) in [
        ("retainer", "first"),
        ("second", "encore"),
        ("backyard", "pats-yard"),
        ("corner-block", "corner"),
        ("gentle", "zephyr"),
    ] {
        changed = renamed(&changed, old, new);
    }

    let (mut game, resumed) = Game::load(pack_of(&changed), &save).unwrap();
    assert_eq!((resumed, game.tonight().unwrap().key), (Resumed::AsSaved, JobKey::of("encore")));
    assert!(game.rig().unwrap().elapsed().0 > 100);
    assert_ne!(game.tonight().unwrap().form, Form::WRITTEN);
    play_until(&mut game, Bot::Careful, |game| game.day() == Day(3));
    assert_eq!(game.standing(), Wins(2));
    assert!(shows(&game, "sequel"), "the chain followed the rename");
    assert!(game.card(0).unwrap().is_repeat(), "so did the memory of the site");
}

#[test]
fn renaming_a_yard_and_a_storm_deals_the_same_forms() {
    let source = campaign(&["retainer"], &retainer());
    let changed = renamed(&renamed(&source, "backyard", "pats-yard"), "gentle", "zephyr");
    let [before, after] = [source, changed].map(|source| {
        let pack = pack_of(&source);
        let dealt = |seed| Game::new(pack, Start::new(Seed(seed))).unwrap().card(0).unwrap().form;
        (1..=20).map(dealt).collect::<Vec<_>>()
    });
    assert_eq!(before, after);
    assert!(before.iter().any(|&form| form != before[0]));
}

#[test]
fn when_tonights_job_is_gone_or_changed_the_player_goes_back_to_that_morning() {
    let (source, save) = under_way();
    let gone = edited(
        &edited(&source, "jobs.toml", "\"second\"", "\"other\""),
        "season.toml",
        "\"second\"",
        "\"other\"",
    );
    let changed = edited(&source, "jobs.toml", "site = \"corner-block\"", "site = \"swing-lawn\"");
    let before = Summary::of(&save).unwrap();
    for source in [gone, changed] {
        let (mut game, resumed) = Game::load(pack_of(&source), &save).unwrap();
        assert_eq!((resumed, game.phase()), (Resumed::BackToMorning, Phase::Morning));
        assert_eq!((game.day(), game.bank(), game.standing()), (before.day, before.bank, Wins(1)));
        win_day(&mut game, Command::LeaveBoard);
        assert_eq!(game.standing(), Wins(1), "the card that was taken no longer counts");
    }
}

#[test]
fn a_change_of_words_of_any_length_never_sets_a_night_back() {
    let source = Source::shipped();
    let stops: [fn(&Game<'_>) -> bool; 2] =
        [|game| game.rig().is_some() && game.is_timed(), |game| game.door().is_some()];
    let long = format!("says = \"{}", "é".repeat(20));
    let mut reworded = edited(&source, "storms/gentle.toml", "says = \"", &long);
    for (file, field) in [
        ("yards/backyard.toml", "hint"),
        ("yards/backyard.toml", "name"),
        ("door/venues.toml", "name"),
        ("door/crowds.toml", "forecast"),
    ] {
        reworded = edited(&reworded, file, &format!("{field} = \""), &format!("{field} = \"A"));
    }
    let (mut game, reworded) = (new_game(shipped_pack()), pack_of(&reworded));
    for stop in stops {
        play_until(&mut game, Bot::Spine, stop);
        let (edited, resumed) = Game::load(reworded, &saved(&game)).unwrap();
        assert_eq!((resumed, edited.fit()), (Resumed::AsSaved, Fit::default()));
        assert_ne!(edited.hash(), game.hash(), "the words are tonight's");
        assert_eq!(saved(&Game::load(shipped_pack(), &saved(&edited)).unwrap().0), saved(&game));
    }
}

#[test]
fn a_change_of_any_number_in_the_yard_does() {
    let (source, save) = under_way();
    let file = "yards/corner-block.toml";
    let text = source.text(file).unwrap();
    let (before, after) = text.rsplit_once("height = ").unwrap();
    let height: f64 = after.split([',', '\n', ' ']).next().unwrap().parse().unwrap();
    let rest = after.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let moved =
        source.clone().with_file(file, format!("{before}height = {:.2}{rest}", height + 0.01));
    let (game, resumed) = Game::load(pack_of(&moved), &save).unwrap();
    assert!(resumed == Resumed::BackToMorning && game.fit().is_night_undone);
}

#[test]
fn a_paid_invoice_stays_what_was_paid_and_loading_ends_no_day() {
    let source = campaign(&["retainer"], &retainer());
    let mut game = new_game(pack_of(&source));
    work(&mut game, take("retainer"), Bot::Careful);
    let dearer = edited(&source, "jobs.toml", "fee = 100", "fee = 300");
    let gone = campaign(&["other"], &job("other", "backyard", "gentle", 100, "weight = 0"));
    for source in [dearer, gone] {
        let (mut edited, _) = Game::load(pack_of(&source), &saved(&game)).unwrap();
        let lines = |game: &Game<'_>| -> Vec<_> {
            game.settlement()
                .unwrap()
                .invoice
                .lines()
                .iter()
                .map(|it| (it.account, it.amount))
                .collect()
        };
        assert_eq!((lines(&edited), edited.bank()), (lines(&game), game.bank()));
        assert_eq!(act(&mut edited, Command::Continue), [Event::Finished]);
    }
}

#[test]
fn purchases_outlast_a_town_that_lacks_their_structures() {
    let mut game = new_game(shipped_pack());
    play_until(&mut game, Bot::Civic, |game| game.day() == Day(22));
    let bought = |game: &Game<'_>| -> Vec<_> {
        game.town().structures().map(|it| (it.key, it.stands, it.is_hardened)).collect()
    };
    assert_ne!(bought(&game), bought(&new_game(shipped_pack())));
    let (source, file) = (Source::shipped(), "town/structures.toml");
    let renamed = source.text(file).unwrap().replace("\nid = \"", "\nid = \"new-");
    let (mut away, _) =
        Game::load(pack_of(&source.with_file(file, renamed)), &saved(&game)).unwrap();
    assert!(away.fit().structures_gone > 0);

    play_until(&mut away, Bot::Careful, |game| game.day() == Day(24));
    let (again, _) = Game::load(away.pack(), &saved(&away)).unwrap();
    assert_eq!((again.hash(), again.fit()), (away.hash(), Fit::default()));
    assert_eq!(bought(&Game::load(shipped_pack(), &saved(&again)).unwrap().0), bought(&game));
}

#[test]
fn a_failed_load_leaves_the_game_as_it_was() {
    let mut game = new_game(shipped_pack());
    let before = game.hash();
    assert!(game.load_in_place(b"CLOT").is_err());
    assert_eq!((game.hash(), game.bank()), (before, Cents::dollars(80)));
}

fn recorded(
    mut game: Game<'static>,
    mut recording: Recording,
    last: Day,
) -> (Vec<u8>, Fingerprint) {
    let mut player = Player::new(Bot::Novice);
    while let Some(command) = player.next(&game).filter(|_| game.day() <= last) {
        game.apply(command, &mut |_| {}).ok();
        recording.note(command, &game);
    }
    (recording.to_bytes().unwrap(), game.hash())
}

#[test]
fn a_recording_can_be_resumed_or_begun_from_a_save() {
    let (pack, game) = (shipped_pack(), new_game(shipped_pack()));
    let whole = recorded(game.clone(), Recording::of_new(&game), Day(4));
    let (first_half, _) = recorded(game.clone(), Recording::of_new(&game), Day(2));
    let (recording, halfway) = Recording::resume(pack, &first_half).unwrap();
    assert_eq!(recorded(halfway.clone(), recording, Day(4)), whole);

    let (second_half, _) =
        recorded(halfway.clone(), Recording::from_here(&halfway).unwrap(), Day(4));
    assert_eq!(Replay::open(&second_half).unwrap().play(pack).unwrap().hash(), whole.1);
}

#[test]
fn a_replay_says_when_it_is_of_other_content_or_goes_astray() {
    let game = new_game(shipped_pack());
    let (bytes, _) = recorded(game.clone(), Recording::of_new(&game), Day(1));
    let other = pack_of(&campaign(&["retainer"], &retainer()));
    assert!(matches!(
        Replay::open(&bytes).unwrap().play(other),
        Err(ReplayError::OtherContent { .. })
    ));

    let reseeded = Game::new(shipped_pack(), Start::new(Seed(2))).unwrap();
    let (bytes, _) = recorded(game, Recording::of_new(&reseeded), Day(1));
    assert!(matches!(
        Replay::open(&bytes).unwrap().play(shipped_pack()),
        Err(ReplayError::Astray { .. })
    ));
}

#[test]
fn medals_follow_a_job_that_is_renamed() {
    let source = under_way().0.with_file("extra.toml", job("before", "headland", "gentle", 70, ""));
    let (old, new) = (JobKey::of("before"), JobKey::of("after"));
    let (mut profile, all) = (Profile::default(), Medal::ALL.into_iter().collect::<Medals>());
    for (key, medals) in [(old, all), (new, Medals::default())] {
        profile.see(key);
        profile.award(key, Form::WRITTEN, medals);
    }
    profile.fit(pack_of(&renamed(&source, "before", "after")));
    assert_eq!(profile.seen(), [new]);
    assert_eq!((profile.feat(old), profile.feat(new).map(|it| it.medals)), (None, Some(all)));
}

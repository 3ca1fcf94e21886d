//! Which pictures a campaign may have, must have, and gets made for it.

use std::fs;
use std::process::Command;

use callout_content::internal::edit::starter_files;
use callout_content::{Build, Code, Source, load_pack};
use callout_screens::internal::engine::palette::{RED, WHITE};

use super::{CLEAR, PIN, assert_refused, drawn, opaque, plain, problems};

#[test]
fn a_misspelt_or_misplaced_name_is_an_error_and_a_sketch_only_a_warning() {
    let any = plain(1, 1, CLEAR);
    for (file, advice) in [
        ("art/door/hat/cpa.png", "did you mean `door/hat/cap`?"),
        ("art/dor/hat/cap.png", "did you mean `door/hat/cap`?"),
        ("art/title.png", "did you mean `shell/title`?"),
        ("art/door/hat/sombrero.png", "A new look needs an entry"),
    ] {
        assert_refused(file, &any, Code::UnknownName, advice);
    }
    assert_refused("art/ideas/mood board.png", &any, Code::UnusedPicture, "`ideas/mood board`");
}

#[test]
fn letter_case_means_nothing() {
    assert!(drawn(&[("Art/Shell/PIN.PNG", &plain(7, 7, opaque(WHITE)))], PIN).is_some());
}

#[test]
fn a_new_look_is_told_each_picture_that_it_needs() {
    let toml = b"[[crop]]\nid = \"vine\"\n\n[[crop]]\nid = \"roses\"\n";
    let thriving = ("art/rig/crop/thriving/vine.png", &plain(9, 9, CLEAR)[..]);
    let said =
        Vec::from_iter(problems(&[("a.toml", toml), thriving]).iter().map(|it| it.to_string()));
    let needs = |stage| {
        format!(
            "a.toml:1: error[missing]: crop `vine` needs the picture \
             art/rig/crop/{stage}/vine.png: up to 32×42"
        )
    };
    assert_eq!(said, [needs("battered"), needs("flattened")]);
}

#[test]
fn a_renamed_look_keeps_the_picture_that_has_its_former_id() {
    let toml = b"[[prop_look]]\nid = \"rooster\"\naliases = [\"galo\"]\n";
    let files = [("a.toml", &toml[..]), ("art/rig/prop/galo.png", &plain(3, 3, opaque(WHITE)))];
    assert!(drawn(&files, "rig/prop/rooster").is_some());
}

#[test]
fn smaller_copies_are_made_unless_the_campaign_draws_them() {
    let size = |files: &[(&str, &[u8])], name| drawn(files, name).map(|it| (it[0].len(), it.len()));
    let house = [("art/rig/house/brick.png", &plain(90, 120, opaque(WHITE))[..])];
    assert_eq!(size(&house, "rig/small/house/brick"), Some((60, 81)));
    assert_eq!(size(&house, "rig/tiny/house/brick"), Some((30, 42)));
    let bin = [("art/rig/bin.png", &plain(15, 18, opaque(WHITE))[..])];
    let column = Vec::from_iter(drawn(&bin, "rig/small/bin").unwrap().iter().map(|row| row[0]));
    assert_eq!(column, [vec![None; 4], vec![Some(WHITE); 14]].concat());

    let (close, far) = (plain(54, 36, opaque(WHITE)), plain(18, 12, opaque(RED[3])));
    let caps = [("art/door/hat/cap.png", &close[..]), ("art/door/tiny/hat/cap.png", &far)];
    let corner = |files| drawn(files, "door/tiny/hat/cap").unwrap()[0][0];
    assert_eq!((corner(&caps[..1]), corner(&caps)), (Some(WHITE), Some(RED[3])));
}

#[test]
fn art_that_would_overfill_the_pack_is_refused_with_its_size() {
    let noise = |at: u32| opaque(RED[(at % 5 + at / 320) as usize % 5]);
    let samples = Vec::from_iter((0..320 * 100).flat_map(noise));
    let busy = super::encoded([320, 100], (png::ColorType::Rgba, png::BitDepth::Eight), &samples);
    let files = (0..25).flat_map(|nth| {
        let toml = format!("[[ending_picture]]\nid = \"e{nth}\"\n").into_bytes();
        [(format!("{nth}.toml"), toml), (format!("art/shell/ending/e{nth}.png"), busy.clone())]
    });
    let problems = Source::from_files(files).draft().problems;
    assert!(
        problems.len() == 1 && problems[0].message.contains("its pictures take 808"),
        "{problems:?}"
    );
}

#[test]
fn the_exported_art_copied_in_whole_changes_nothing_until_it_is_edited() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("campaign");
    let undrawn = callout_content::internal::samples::short_season(1);
    let bytes = Build::of(&undrawn).into_bytes().unwrap();
    undrawn.write_new(&folder).unwrap();
    let kit = || {
        let mut kit = Command::new(env!("CARGO_BIN_EXE_callout-kit"));
        kit.args(["art", "--json", "--content"]).arg(&folder);
        kit
    };
    assert!(kit().arg("--export").arg(folder.join("art")).output().unwrap().status.success());
    let source = Source::read(&folder).unwrap();
    let pictures = source.names().filter(|name| name.starts_with("art/")).count();
    assert_eq!(pictures + 1, starter_files().names().count());
    assert!(
        fs::read_to_string(folder.join("art/palette.gpl")).unwrap().contains(" 68 136  51\tleaf3")
    );
    assert!(Build::of(&source).into_bytes().unwrap() == bytes);

    fs::write(folder.join("art/shell/pin.png"), plain(7, 7, opaque(WHITE))).unwrap();
    assert!(load_pack(&folder).unwrap() != bytes);
    let listing = String::from_utf8(kit().output().unwrap().stdout).unwrap();
    let own = Vec::from_iter(listing.lines().filter(|line| line.contains("campaign")));
    assert_eq!(
        own,
        [r#"{"name":"shell/pin","width":7,"height":7,"size":"7×7","from":"campaign"}"#]
    );

    let [pin, cap] = ["art/shell/pin.png", "art/door/hat/cap.png"].map(|it| folder.join(it));
    fs::rename(&cap, cap.with_file_name("Cap.aseprite")).unwrap();
    fs::remove_file(folder.join("art/palette.gpl")).unwrap();
    assert!(kit().arg("--export").arg(folder.join("art")).output().unwrap().status.success());
    assert_eq!(fs::read(pin).unwrap(), plain(7, 7, opaque(WHITE)));
    assert!(!cap.exists() && folder.join("art/palette.gpl").exists());
}

#[test]
fn no_picture_stops_a_folder_that_has_no_campaign_section_from_building() {
    let folder = tempfile::tempdir().unwrap();
    let mut source = Source::shipped();
    source.set_file("art/door/sketch.png", plain(1, 1, CLEAR));
    source.set_file("art/shell/pin.png", "not a picture");
    source.set_file("art/photo.jpg", vec![0; Source::BYTE_LIMIT + 1]);
    source.write_new(folder.path()).unwrap();
    let build = || Build::of(&Source::read(folder.path()).unwrap());
    let codes = Vec::from_iter(build().errors.iter().map(|it| it.code));
    assert_eq!(codes, [Code::UnknownName, Code::Limit, Code::Syntax]);

    fs::remove_file(folder.path().join("campaign.toml")).unwrap();
    assert_eq!(build().errors, []);
    assert_eq!(build().check().len(), 3);
}

//! `callout-kit pool` and `tiers`.

use std::fs;
use std::path::Path;
use std::process::Command;

use callout_content::Source;

/// The exit status, and all that was printed.
pub(crate) fn kit(folder: &Path, args: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_callout-kit"));
    let output = command.current_dir(folder).args(args.split(' ')).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn an_import_lists_its_changes_and_applies_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let (here, content) = (folder.path(), folder.path().join("mine"));
    Source::shipped().write_new(&content).unwrap();
    let before = Source::read(&content).unwrap();
    assert_eq!(kit(here, "tiers export t.csv").0, 0);
    let sheet = fs::read_to_string(here.join("t.csv")).unwrap().replace(",Marked,", ",Noticed,");

    fs::write(here.join("t.csv"), format!("{sheet}extra,Extra,99,lots\n")).unwrap();
    let (status, said) = kit(here, "tiers import t.csv --content mine");
    assert!(status == 1 && said.contains("t.csv: row 7: `slate`: `lots`"), "{said}");

    fs::write(here.join("t.csv"), sheet).unwrap();
    let (status, said) = kit(here, "tiers import t.csv --content mine --dry-run");
    assert!(
        status == 0 && said.contains("name of tier `marked` from `Marked` to `Noticed`"),
        "{said}"
    );
    assert_eq!(Source::read(&content).unwrap(), before);

    assert_eq!(kit(here, "tiers import t.csv --content mine").0, 0);
    let tiers = before.text("tiers.toml").unwrap().replace("\"Marked\"", "\"Noticed\"");
    assert_eq!(Source::read(&content).unwrap(), before.clone().with_file("tiers.toml", tiers));
}

#[test]
fn an_old_sheet_undoes_later_edits_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let (here, file) = (folder.path(), folder.path().join("mine/tiers.toml"));
    Source::shipped().write_new(&here.join("mine")).unwrap();
    assert_eq!(kit(here, "tiers export t.csv").0, 0);
    let before = fs::read_to_string(&file).unwrap();
    let later = before.replace("\"Marked\"", "\"Noticed\"");
    fs::write(&file, &later).unwrap();
    for (flag, wanted) in [("", &later), (" --undo-later-edits", &before)] {
        let (status, said) = kit(here, &format!("tiers import t.csv --content mine{flag}"));
        assert!(status == 0 && said.contains("  ! change name of tier `marked`"), "{said}");
        assert_eq!(fs::read_to_string(&file).unwrap(), *wanted);
    }
}

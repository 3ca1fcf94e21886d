//! Undo, saving, recovery, and sharing a folder with other programs.

use std::fs;

use callout_content::Build;
use callout_content::internal::audit::Lock;
use callout_content::internal::edit::{Session, Side};
use tempfile::TempDir;

use super::*;

const TIERS: &str = "[[tier]]\nid = 'low'\nslate = 4\n\n[[tier]]\nid = 'high'\nslate = 7\n";

fn open() -> (TempDir, Session) {
    let folder = tempfile::tempdir().unwrap();
    Source::from_files([("a.toml", TIERS)]).write_new(folder.path()).unwrap();
    let session = Session::open(folder.path()).unwrap();
    (folder, session)
}

fn with_slate(session: &Session, slate: f64) -> Outline {
    edited(session.outline(), &Address::new("tier", "low"), |tier| {
        tier.set("slate", Value::from(slate));
    })
}

fn on_disk(folder: &TempDir) -> String {
    fs::read_to_string(folder.path().join("a.toml")).unwrap()
}

#[test]
fn opening_undoing_and_saving_changes_no_byte_even_of_a_stale_lock() {
    let folder = tempfile::tempdir().unwrap();
    let odd =
        Source::shipped().with_file("odd.toml", b"\xff[[job\r\n").with_file(Source::LOCK, "stale");
    odd.write_new(folder.path()).unwrap();
    let before = Source::read(folder.path()).unwrap();
    let mut session = Session::open(folder.path()).unwrap();
    session.undo();
    session.save().unwrap();
    session.keep_lock(&Lock::of(&Source::shipped())).unwrap();
    assert_eq!(Source::read(folder.path()).unwrap(), before);
    assert_eq!(Vec::from_iter(session.outline().unparsed()), ["odd.toml"]);
}

#[test]
fn the_lock_follows_a_save() {
    let (folder, mut session) = open();
    let lock = Build::of(&Source::shipped()).audit.lock().clone();
    session.commit("Edit", with_slate(&session, 5.0));
    session.keep_lock(&lock).unwrap();
    assert!(!folder.path().join(Source::LOCK).exists());
    session.save().unwrap();
    session.keep_lock(&lock).unwrap();
    assert_eq!(Lock::of(&Source::read(folder.path()).unwrap()), lock);
}

#[test]
fn a_gesture_is_one_named_step_and_none_if_it_ends_where_it_began() {
    let (_folder, mut session) = open();
    for slates in [[5.0, 6.0], [1.0, 6.0]] {
        slates.into_iter().for_each(|slate| session.gesture("Drag", with_slate(&session, slate)));
        session.end_gesture();
    }
    assert_eq!(session.history().undo_name(), Some("Drag"));
    session.undo();
    assert!(session.unsaved().is_empty());
    assert_eq!(
        (session.history().undo_name(), session.history().redo_name()),
        (None, Some("Drag"))
    );
}

#[test]
fn quick_saves_are_not_taken_for_outside_changes() {
    let (folder, mut session) = open();
    for slate in 1..=20 {
        session.commit("Edit", with_slate(&session, slate.into()));
        session.save().unwrap();
        assert!(session.refresh().unwrap().is_empty());
    }
    assert_eq!(on_disk(&folder), TIERS.replace('4', "20"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_failed_save_loses_nothing_here_or_on_disk() {
    let (folder, mut session) = open();
    session.commit("Edit", with_slate(&session, 5.0).with_text("z.toml", "# New\n"));
    fs::create_dir(folder.path().join("z.toml")).unwrap();
    assert!(session.save().unwrap_err().to_string().contains("z.toml"));
    assert_eq!(on_disk(&folder), TIERS);
    assert_eq!(session.unsaved().len(), 2);

    fs::remove_dir(folder.path().join("z.toml")).unwrap();
    session.save().unwrap();
    assert_eq!(on_disk(&folder), TIERS.replace('4', "5"));
}

#[test]
fn outside_changes_to_other_lines_are_merged_before_saving() {
    let (folder, mut session) = open();
    session.commit("Edit", with_slate(&session, 5.0));
    fs::write(folder.path().join("a.toml"), TIERS.replace('7', "8")).unwrap();
    session.save().unwrap();
    assert_eq!(on_disk(&folder), TIERS.replace('4', "5").replace('7', "8"));
}

#[test]
fn a_clash_blocks_saving_and_keeps_the_side_not_chosen() {
    let (mine, theirs) =
        (TIERS.replace('4', "5").replace('7', "8"), TIERS.replace('4', "3").replace('7', "8"));
    for (side, kept, aside) in [(Side::Mine, &mine, &theirs), (Side::Theirs, &theirs, &mine)] {
        let (folder, mut session) = open();
        session.commit("Edit", with_slate(&session, 5.0));
        // A second outside change, to other lines, must not hide the first.
        for text in [&TIERS.replace('4', "3"), &theirs] {
            fs::write(folder.path().join("a.toml"), text).unwrap();
            assert!(session.save().unwrap_err().to_string().contains("changed outside"));
            assert_eq!(on_disk(&folder), *text);
        }
        let copy = session.settle(side).unwrap().unwrap();
        session.save().unwrap();
        assert_eq!((&on_disk(&folder), &fs::read_to_string(copy).unwrap()), (kept, aside));
    }
}

#[test]
fn edits_are_recovered_after_a_crash_over_later_changes() {
    let (folder, mut session) = open();
    let data = tempfile::tempdir().unwrap();
    let recovery = data.path().join("new/unsaved");
    session.commit("Edit", with_slate(&session, 5.0));
    session.write_recovery(&recovery).unwrap();
    fs::write(folder.path().join("a.toml"), TIERS.replace('7', "8")).unwrap();

    let mut session = Session::open(folder.path()).unwrap();
    session.recover(&recovery).unwrap();
    session.save().unwrap();
    assert_eq!(on_disk(&folder), TIERS.replace('4', "5").replace('7', "8"));
    session.write_recovery(&recovery).unwrap();
    assert!(!recovery.exists());
}

#[test]
fn each_clash_is_shown_and_decided_alone() {
    let text = |[a, b, c, d]: [u8; 4]| {
        format!(
            "[[tier]]\nid = 'low'\nfrom = {a}\nslate = {b}\n\n[[tier]]\nid = 'high'\nfrom = {c}\nslate = {d}\n"
        )
    };
    let (folder, mut session) = open();
    session.commit("Edit", session.outline().with_text("a.toml", &text([0, 0, 0, 0])));
    session.save().unwrap();
    session.commit("Edit", session.outline().with_text("a.toml", &text([1, 1, 0, 1])));
    fs::write(folder.path().join("a.toml"), text([0, 2, 2, 2])).unwrap();
    session.refresh().unwrap();

    for (left, line, under, keep) in
        [(2, 4, "id = 'low'", Side::Theirs), (1, 9, "id = 'high'", Side::Mine)]
    {
        let (count, it) = (session.clashes().len(), &session.clashes()[0]);
        assert_eq!((count, it.line, it.under.as_deref()), (left, line, Some(under)));
        assert_eq!([&it.mine, &it.theirs], ["slate = 1\n", "slate = 2\n"]);
        session.settle(keep).unwrap();
    }
    session.save().unwrap();
    assert_eq!(on_disk(&folder), text([1, 2, 2, 1]));
}

#[test]
fn a_deletion_clashes_with_an_edit_to_what_it_deletes() {
    let (folder, mut session) = open();
    fs::write(folder.path().join("b.toml"), "# Stays").unwrap();
    session.commit("Edit", with_slate(&session, 5.0));
    fs::remove_file(folder.path().join("a.toml")).unwrap();
    assert!(session.save().is_err());
    session.settle(Side::Theirs).unwrap();
    assert_eq!(Vec::from_iter(session.outline().source().names()), ["b.toml"]);

    // The added line must not end up in the tier above.
    let (folder, mut session) = open();
    let deletion = Change::Delete(Address::new("tier", "high"));
    session.commit("Delete", session.outline().changed([deletion]).unwrap());
    fs::write(folder.path().join("a.toml"), format!("{TIERS}ceiling = 9\n")).unwrap();
    assert!(session.save().is_err());
    session.settle(Side::Mine).unwrap();
    session.save().unwrap();
    assert_eq!(on_disk(&folder).trim_end(), "[[tier]]\nid = 'low'\nslate = 4");
}

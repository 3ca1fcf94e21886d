//! Folders as people really have them: with links, odd names and files that are not ours to change.

use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use callout_content::internal::edit::{Session, Watcher};
use callout_content::internal::files::write_atomically;
use tempfile::TempDir;

use super::*;

const LOW: &str = "[[tier]]\nid = 'low'\nslate = 4\n";

/// A folder `c` with `a.toml` in it, inside a scratch folder.
fn folder() -> (TempDir, PathBuf) {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("c");
    Source::from_files([("a.toml", LOW)]).write_new(&folder).unwrap();
    (home, folder)
}

fn latin_1(name: &[u8]) -> &Path {
    Path::new(OsStr::from_bytes(name))
}

fn widen(session: &mut Session, tier: &str) {
    let widen = |tier: &mut Value| tier.set("slate", Value::from(5.0));
    session.commit("Edit", edited(session.outline(), &Address::new("tier", tier), widen));
}

#[test]
fn whatever_is_not_content_is_passed_over() {
    let (_home, folder) = folder();
    symlink("me@box.1", folder.join(".#a.toml")).unwrap();
    symlink("gone", folder.join("notes.txt")).unwrap();
    symlink("round", folder.join("round")).unwrap();
    symlink(&folder, folder.join(".again")).unwrap();
    for litter in ["~$a.toml", "#a.toml#", "a.toml~", ".a.toml.swp"] {
        fs::write(folder.join(litter), b"\xff\0").unwrap();
    }
    assert_eq!(Source::read(&folder).unwrap(), Source::from_files([("a.toml", LOW)]));
    let mut session = Session::open(&folder).unwrap();
    widen(&mut session, "low");
    session.save().unwrap();
}

#[test]
fn content_that_links_to_nothing_is_named() {
    let (_home, folder) = folder();
    symlink("../shared.toml", folder.join("b.toml")).unwrap();
    let error = Source::read(&folder).unwrap_err().to_string();
    assert!(error.ends_with("b.toml: it links to ../shared.toml, which is gone"), "{error}");
}

#[test]
fn a_file_whose_name_is_not_utf_8_is_changed_in_place() {
    let (_home, folder) = folder();
    let file = folder.join(latin_1(b"\xe9t\xe9/caf\xe9.toml"));
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::rename(folder.join("a.toml"), &file).unwrap();
    let mut session = Session::open(&folder).unwrap();
    widen(&mut session, "low");
    session.save().unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), LOW.replace('4', "5"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    fs::write(file.with_file_name(latin_1(b"caf\xe8.toml")), LOW).unwrap();
    let error = Source::read(&folder).unwrap_err().to_string();
    assert!(error.contains("caf\u{fffd}.toml: two files have this name"), "{error}");
}

#[test]
fn a_read_only_file_stops_a_save_before_any_file_is_touched() {
    let (_home, folder) = folder();
    fs::write(folder.join("z.toml"), LOW.replace("low", "high")).unwrap();
    fs::set_permissions(folder.join("z.toml"), Permissions::from_mode(0o444)).unwrap();
    // The second name keeps the inode from being given to a file that replaces it.
    fs::hard_link(folder.join("a.toml"), folder.join("a.kept")).unwrap();
    let before = Source::read(&folder).unwrap();
    let mut session = Session::open(&folder).unwrap();
    ["low", "high"].into_iter().for_each(|tier| widen(&mut session, tier));
    assert!(session.save().unwrap_err().to_string().ends_with("z.toml: it is read-only"));
    assert_eq!(Source::read(&folder).unwrap(), before);
    assert_eq!(fs::metadata(folder.join("a.toml")).unwrap().nlink(), 2);
    assert!(write_atomically(&folder.join("z.toml"), b"").is_err());
}

#[test]
fn edits_to_what_a_folder_links_to_are_noticed() {
    let (home, folder) = folder();
    let (beside, far) = (home.path().join("beside.txt"), home.path().join("far/away"));
    fs::create_dir_all(&far).unwrap();
    fs::write(&beside, "").unwrap();
    symlink(&beside, folder.join("b.toml")).unwrap();
    let ((seen, sights), watched) = (mpsc::channel(), folder.clone());
    let _watcher = Watcher::start(&folder, move || drop(seen.send(Source::read(&watched))));
    let expect = |name: &str, text: &str| {
        let sights = std::iter::from_fn(|| sights.recv_timeout(Duration::from_secs(60)).ok());
        assert!(sights.flatten().any(|it| it.bytes(name) == Some(text.as_bytes())), "{text}");
    };

    for text in ["# Replaced", "# Replaced again"] {
        write_atomically(&beside, text.as_bytes()).unwrap();
        expect("b.toml", text);
    }
    fs::write(far.join("d.TOML"), "# Linked later").unwrap();
    symlink(&far, folder.join("more")).unwrap();
    expect("more/d.TOML", "# Linked later");
    fs::write(far.join("d.TOML"), "# Edited there").unwrap();
    expect("more/d.TOML", "# Edited there");
    fs::write(folder.join("a.toml"), "# Edited here").unwrap();
    expect("a.toml", "# Edited here");
    fs::create_dir(folder.join("lang")).unwrap();
    for text in ["# Translated", "# Corrected"] {
        fs::write(folder.join("lang/de.po"), text).unwrap();
        expect("lang/de.po", text);
    }
}

#[test]
fn a_picture_is_too_large_for_just_as_long_as_it_is_on_disk() {
    let (_home, folder) = folder();
    let (mut session, picture) = (Session::open(&folder).unwrap(), folder.join("art/big.png"));
    fs::create_dir(folder.join("art")).unwrap();
    fs::File::create(&picture).unwrap().set_len(Source::BYTE_LIMIT as u64 + 1).unwrap();
    session.refresh().unwrap();
    assert_eq!(session.outline().source().unread().count(), 1);
    widen(&mut session, "low");
    fs::remove_file(picture).unwrap();
    session.refresh().unwrap();
    assert_eq!(session.outline().source().unread().count(), 0);
    session.undo();
    assert_eq!(session.outline().source().unread().count(), 0);
}

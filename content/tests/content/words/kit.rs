//! `callout-kit words`.

use std::fs;

use callout_content::Source;
use callout_screens::internal::words::hint;

use super::{HEADER, entry, german, pack_of};
use crate::csv::kit::kit;

#[test]
fn a_translation_goes_out_and_comes_back_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let (here, content) = (folder.path(), folder.path().join("mine"));
    Source::shipped().write_new(&content).unwrap();
    assert_eq!(kit(here, "words export de.po --language de --content mine").0, 0);
    let po = fs::read_to_string(here.join("de.po")).unwrap();
    let with_back =
        |back| po.replace(&entry("hint.back", "Back", ""), &entry("hint.back", "Back", back));

    fs::write(here.join("de.po"), with_back("{oops}")).unwrap();
    let (status, said) = kit(here, "words import de.po --content mine");
    let line = po[..po.find("msgctxt \"hint.back\"").unwrap()].lines().count() + 3;
    assert!(status == 1 && said.contains(&format!("de.po:{line}")), "{said}");
    assert!(!content.join("lang").exists());

    fs::write(here.join("de.po"), with_back("Zurück")).unwrap();
    let (status, said) = kit(here, "words import de.po --content mine");
    assert!(status == 0 && said.contains(": 1 of "), "{said}");

    // A file with only some strings adds to what is there.
    fs::write(here.join("more.po"), [HEADER, &entry("hint.ok", "OK", "Ja")].concat()).unwrap();
    assert_eq!(kit(here, "words import more.po --content mine").0, 0);
    let pack = pack_of(&Source::read(&content).unwrap());
    assert_eq!([hint::BACK, hint::OK].map(|word| german(pack, word)), ["Zurück", "Ja"]);
}

//! PO files as people save them, and get them wrong.

use callout_content::internal::words;
use callout_content::{Build, Code, Source};
use callout_screens::internal::words::hint;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{HEADER, entry, german, pack_of, with_german};

const WINS: &str = "msgctxt \"board.wins\"\nmsgid \"{count} win\"\nmsgid_plural \"{count} wins\"\n";

#[test]
fn marks_line_ends_and_spacing_make_no_difference() {
    let clean =
        [HEADER, &entry("hint.back", "Back", "Zurück"), &entry("hint.ok", "OK", "Ja")].concat();
    let utf_16 = "\u{feff}".encode_utf16().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes);
    for (name, bytes) in [
        ("lang/de.po", format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes()),
        ("lang/de.po", clean.replace("\n\n", "\n").replace("\"\n", "\"  \n ").into_bytes()),
        (
            "lang/de.po",
            format!("#\n{}#~ msgid \"Old\"\n", clean.replace('ü', "u\u{308}")).into_bytes(),
        ),
        ("lang/de.po", clean.replace('\n', "\r").into_bytes()),
        ("Lang/DE.PO", utf_16.collect()),
    ] {
        let pack = pack_of(&Source::shipped().with_file(name, bytes));
        assert_eq!([hint::BACK, hint::OK].map(|word| german(pack, word)), ["Zurück", "Ja"]);
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    let back = |translation: &str| entry("hint.back", "Back", translation);
    for (entries, line, code, cause) in [
        (back("{pay}"), 6, Code::BadValue, "there is no blank `{pay}`"),
        (back("{"), 6, Code::BadValue, "a brace has no partner"),
        (entry("board.day", "Day {day}", "Tag"), 6, Code::Missing, "`{day}` is missing"),
        (back("Назад"), 6, Code::Unprintable, "the font has no 'Н'"),
        (back(&"x".repeat(99)), 6, Code::Limit, "too long: 99 characters, with room for 6"),
        (format!("{WINS}msgstr[0] \"Sieg\"\n"), 7, Code::BadValue, "1 plural forms"),
        (format!("{WINS}msgstr \"Sieg\"\n"), 7, Code::Syntax, "out of place"),
        (back("a") + &back("b"), 10, Code::Duplicate, "also at line 6"),
        (back("say \"no\""), 6, Code::Syntax, "in quotes"),
        (back("\\q"), 6, Code::Syntax, "sequence q"),
        ("msgid \"Back\"\nmsgstr \"x\"".into(), 5, Code::Missing, "no `msgctxt`"),
        ("msgid \n".into(), 4, Code::Syntax, "in quotes"),
        ("msgid \"é".into(), 4, Code::Syntax, "in quotes"),
        ("msgid \"Back\"".into(), 4, Code::Syntax, "no `msgstr`"),
        ("Zurück".into(), 4, Code::Syntax, "expected `msgid`"),
        (back(&"x".repeat(70_000)), 6, Code::Limit, "bytes a line"),
    ] {
        let errors = Build::of(&with_german(&entries)).errors;
        let found: Vec<_> =
            errors.iter().map(|it| (&*it.place.file, it.place.line, it.code)).collect();
        assert_eq!(found, [("lang/de.po", line, code)], "{errors:#?}");
        assert!(errors[0].message.contains(cause), "{}", errors[0]);
    }
}

#[test]
fn a_file_that_is_wrong_as_a_whole_says_how() {
    let plurals = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n;\"";
    for (name, bytes, cause) in [
        ("lang/de.po", &b""[..], "must start with a header"),
        ("lang/de.po", b"msgid \"\"\nmsgstr \"Zur\xFCck\"", "save the file as UTF-8"),
        ("lang/de.po", plurals.as_bytes(), "it gives form 2 for 2"),
        ("lang/german.po", HEADER.as_bytes(), "not a language's tag"),
        ("lang/de.po", &vec![b'\n'; words::PO_BYTES + 1], "too large"),
    ] {
        let errors = Build::of(&Source::shipped().with_file(name, bytes)).errors;
        assert!(matches!(&*errors, [error] if error.message.contains(cause)), "{errors:#?}");
    }
}

#[test]
fn an_import_that_would_leave_a_file_too_large_to_read_is_refused() {
    let long = "x".repeat(2_000);
    let entries = (0..1_000).map(|nth| entry(&format!("gone.{nth}"), &long, &long));
    let (source, text) = (Source::default(), HEADER.to_owned() + &String::from_iter(entries));
    assert!(text.len() < words::PO_BYTES);
    let errors = words::import(&source, &source.draft(), ("x.po", text.as_bytes()), None);
    let said = errors.unwrap_err()[0].to_string();
    assert!(said.contains("lang/de.po could not hold it: it is too large"), "{said}");
}

#[test]
fn whatever_an_import_accepts_builds_and_the_rest_is_refused_with_a_cause() {
    let (source, plural) = (Source::default(), format!("{WINS}msgstr[0] \"a\"\nmsgstr[1] \"b\"\n"));
    let (draft, sound) =
        (source.draft(), [HEADER, &entry("hint.back", "Back", "Zurück"), &plural].concat());
    let splinters = ["", "\"", "\\", "\n", "#", "é", "{", "msgid ", "msgstr[9] ", "#, fuzzy\n"];
    let edit = (0..sound.chars().count(), 0..4_usize, prop::sample::select(splinters.to_vec()));
    let config =
        Config { rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Config::default() };
    proptest!(config, |(edits in prop::collection::vec(edit, 1..4))| {
        let mut letters: Vec<_> = sound.chars().collect();
        for (at, cut, splinter) in edits {
            letters.splice(at.min(letters.len())..(at + cut).min(letters.len()), splinter.chars());
        }
        let text = String::from_iter(letters);
        match words::import(&source, &draft, ("x.po", text.as_bytes()), None) {
            Ok(import) => {
                let again = words::import(&source, &draft, ("x.po", &import.bytes), None);
                prop_assert_eq!(again.map(|again| again.translated), Ok(import.translated));
            }
            Err(errors) => prop_assert!(!errors.is_empty()),
        }
    });
}

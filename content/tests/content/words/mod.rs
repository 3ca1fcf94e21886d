//! A campaign's own words, and its translations.

mod bad_files;
mod kit;

use callout_content::internal::edit::Outline;
use callout_content::internal::words;
use callout_content::season::{Bot, Player, Recording};
use callout_content::{Build, Code, Problem, Source, shipped_pack};
use callout_core::board::Job;
use callout_core::door::Front;
use callout_core::format::Pack;
use callout_core::season::{Game, Replay, Start};
use callout_core::text::Replacement;
use callout_core::{Cents, Key, Seed};
use callout_screens::internal::engine::words::{Say, Words};
use callout_screens::internal::words::hint;

const HEADER: &str = "msgid \"\"\nmsgstr \"Language: de\\n\"\n\n";

/// One entry of a PO file, on three lines and a blank one.
fn entry(id: &str, original: &str, translation: &str) -> String {
    format!("msgctxt \"{id}\"\nmsgid \"{original}\"\nmsgstr \"{translation}\"\n\n")
}

fn with_german(entries: &str) -> Source {
    Source::shipped().with_file("lang/de.po", [HEADER, entries].concat())
}

fn pack_of(source: &Source) -> Pack<'static> {
    let bytes = Build::of(source).into_bytes().unwrap_or_else(|errors| panic!("{errors}"));
    Pack::open(bytes.leak()).unwrap()
}

fn german(pack: Pack<'_>, text: impl Say) -> String {
    Words::of(pack).in_language(Some(Key::of("de"))).show(text).to_string()
}

fn exported(source: &Source, language: &str) -> String {
    let bytes = words::export(source, &source.draft(), Some(&language.parse().unwrap()));
    String::from_utf8(bytes.unwrap()).unwrap()
}

/// The shipped campaign with every string of its export translated into capitals.
fn shouted() -> Source {
    let mut po = String::new();
    for entry in exported(&Source::shipped(), "de").split_inclusive("\n\n") {
        let (start, rest) = entry.split_once("msgid ").unwrap();
        let (original, _) = rest.split_once("\nmsgstr").unwrap();
        if start.is_empty() || original.contains("msgid_plural") || original.contains(['{', '\\']) {
            po += entry;
        } else {
            po += &format!("{start}msgid {original}\nmsgstr {}\n\n", original.to_ascii_uppercase());
        }
    }
    Source::shipped().with_file("lang/de.po", po)
}

#[test]
fn a_campaign_names_its_money_and_replaces_any_word() {
    let words = r#"
        [words]
        currency = "€"
        currency_place = "after-spaced"
        decimal_mark = "comma"
        thousands_mark = "point"
        manager = "dona Amélia"
        replace = [{ id = "hint.back", text = "{Manager} calls" }]
    "#;
    let words = Words::of(pack_of(&Source::shipped().with_file("words.toml", words)));
    assert_eq!(words.show(Cents(-125_050)).to_string(), "-1.250,50\u{a0}€");
    assert_eq!(words.show(hint::BACK).to_string(), "Dona Amélia calls");
    assert_eq!(words.show(hint::PAUSE).to_string(), "Pause");
}

#[test]
fn a_replacement_that_changes_nothing_is_not_searched_for() {
    assert!(Source::shipped().text("words.toml").unwrap().contains("the Warrant"));
    assert_eq!(shipped_pack().keys::<Replacement<'_>>().len(), 0);
}

#[test]
fn names_that_name_each_other_still_come_to_an_end() {
    let words = "[words]\nreplace = [{ id = \"names.currency\", text = \"x{currency}\" }]";
    let words = Words::of(pack_of(&Source::shipped().with_file("words.toml", words)));
    assert_eq!(words.show(Cents(100)).to_string(), "xxxxx1");
}

#[test]
fn a_bad_replacement_is_an_error_at_its_own_line() {
    for (replacement, line, cause) in [
        ("id = \"hint.bak\"\ntext = \"x\"", 3, "did you mean `hint.back`?"),
        ("id = \"hint.back\"\ntext = \"{pay}\"", 4, "there is no blank `{pay}`"),
        ("id = \"hint.back\"\ntext = \"x\"\nplural = \"y\"", 4, "counts nothing"),
        ("id = \"hint.back\"\ntext = \"Ж\"", 4, "the font has no 'Ж'"),
    ] {
        let words = format!("[words]\n[[words.replace]]\n{replacement}");
        let errors = Source::shipped().with_file("words.toml", words).draft().problems;
        let is_it = |it: &Problem| it.place.line == line && it.message.contains(cause);
        assert!(matches!(&*errors, [error] if is_it(error)), "{errors:#?}");
    }
}

#[test]
fn a_word_comes_from_the_language_then_the_campaign_then_the_game() {
    let words = "[words]\nreplace = [{ id = \"hint.back\", text = \"Retreat\" }, \
                 { id = \"hint.next\", text = \"Onward\" }]";
    // The second is a translation of what the campaign no longer says.
    let entries = entry("hint.back", "Retreat", "Zurück") + &entry("hint.next", "Next", "Weiter");
    let pack = pack_of(&with_german(&entries).with_file("words.toml", words));
    let said = [hint::BACK, hint::NEXT, hint::PAUSE].map(|word| german(pack, word));
    assert_eq!(said, ["Zurück", "Onward", "Pause"]);
    assert_eq!(Words::of(pack).show(hint::BACK).to_string(), "Retreat");
}

#[test]
fn all_of_a_campaigns_text_is_translated_but_not_a_part_of_it() {
    let pack = pack_of(&shouted());
    for (_, job) in pack.all::<Job<'_>>().filter(|(_, job)| !job.brief.contains('"')) {
        let constraints = job.constraints.iter().flat_map(|it| [it.label(), it.says()]);
        for text in [job.client, job.address, job.brief].into_iter().chain(constraints) {
            assert_eq!(german(pack, text), text.to_ascii_uppercase());
        }
        let (start, _) = job.brief.rsplit_once(' ').unwrap();
        assert_eq!(german(pack, start), start);
    }
}

#[test]
fn a_translation_changes_no_hash_proof_save_or_replay() {
    let (plain, translated) = (Build::of(&Source::shipped()), Build::of(&shouted()));
    assert_eq!(translated.audit.lock().to_text(), plain.audit.lock().to_text());
    let pack = translated.pack().unwrap();
    assert_ne!(translated.bytes, plain.bytes);
    assert_eq!(pack.hash(), shipped_pack().hash());
    assert_eq!(pack_of(&with_german("")).hash(), shipped_pack().hash());

    let mut game = Game::new(shipped_pack(), Start::new(Seed(7))).unwrap();
    let (mut player, mut recording) = (Player::new(Bot::Careful), Recording::of_new(&game));
    while let Some(command) = player.next(&game).filter(|_| game.day().0 < 4) {
        if game.apply(command, &mut |_| {}).is_ok() {
            recording.note(command, &game);
        }
    }
    let replayed = Replay::open(&recording.to_bytes().unwrap()).unwrap().play(pack).unwrap();
    assert_eq!(replayed.hash(), game.hash());
}

#[test]
fn check_warns_of_what_is_untranslated_or_may_not_fit() {
    let source = with_german(&entry("hint.back", "Back", "Zurück bitte"));
    let problems = Build::of(&source).check_with(None);
    let of = |code| {
        problems.iter().find(|it| it.code == code).map(|it| (&*it.place.file, it.place.line))
    };
    assert_eq!(of(Code::Untranslated), Some(("lang/de.po", 2)));
    assert_eq!(of(Code::TooLong), Some(("lang/de.po", 6)));
    assert!(!problems.iter().any(Problem::is_error), "{problems:#?}");
}

#[test]
fn an_export_has_context_and_room_and_marks_what_is_out_of_date() {
    let po = exported(&with_german(&entry("hint.back", "Return", "Zurück")), "de");
    let back = "#. Returns to the screen or page before.\n#. Room: 6 characters.\n#, fuzzy\n";
    assert!(po.contains(&format!("{back}{}", entry("hint.back", "Back", "Zurück"))), "{po}");
    assert!(po.contains("#. Who is paying.\n#. Room: 30 characters.\nmsgctxt \"job:"));
    assert!(exported(&Source::shipped(), "PL").contains("msgstr[2] \"\""));
}

#[test]
fn the_editor_keeps_a_campaigns_translations() {
    let outline = Outline::of(&with_german(&entry("hint.back", "Back", "Zurück")));
    assert_eq!(outline.unparsed().count(), 0);
    let lock = Source::shipped().bytes(Source::LOCK).unwrap().to_vec();
    assert_eq!(
        german(pack_of(&outline.source().clone().with_file(Source::LOCK, lock)), hint::BACK),
        "Zurück"
    );
}

#[test]
fn text_that_is_stored_after_the_languages_is_translated_too() {
    let source = with_german(&entry("facade:club:neighbour", "BAKERY", "Bäcker"));
    let pack = pack_of(
        &source.with_file("front.toml", "[[facade]]\nid = \"club\"\nneighbour = \"BAKERY\""),
    );
    let (_, front) =
        pack.all::<Front<'_>>().find(|&(key, _)| Key::from(key) == Key::of("club")).unwrap();
    assert_eq!(german(pack, front.neighbour), "Bäcker");
}

#[test]
fn an_import_keeps_a_finished_translation_over_a_fuzzy_or_outdated_one() {
    let source = with_german(&entry("hint.back", "Back", "Fertig"));
    let draft = source.draft();
    let fuzzy = format!("#, fuzzy\n{}", entry("hint.back", "Back", "Halb"));
    for worse in [fuzzy, entry("hint.back", "Return", "Alt")] {
        let po = format!("{HEADER}{worse}");
        let import = words::import(&source, &draft, ("de.po", po.as_bytes()), None).unwrap();
        assert!(String::from_utf8(import.bytes).unwrap().contains("msgstr \"Fertig\""));
    }
}

#[test]
fn what_shows_nothing_is_dropped_from_a_translation() {
    let pack = pack_of(&with_german(&entry("hint.back", "Back", "Zu\u{ad}rück\u{200b}")));
    assert_eq!(german(pack, hint::BACK), "Zurück");
}

//! Reading TOML as people write and save it, and saying exactly what is wrong with it.

use callout_content::Code;

use super::*;

fn errors(jobs: &str) -> Vec<String> {
    Build::of(&campaign(&["retainer"], &(retainer() + jobs)))
        .errors
        .iter()
        .map(ToString::to_string)
        .collect()
}

fn spoilt(old: &str, new: &str) -> Vec<String> {
    let good = job("it", "corner-block", "gentle", 90, "");
    assert!(good.contains(old));
    errors(&good.replace(old, new))
}

#[test]
fn each_fault_names_its_file_line_and_cause() {
    let cases = [
        (
            "fee = 90",
            "fee = 90\nwieght = 3",
            "18: error[unknown-key]: unknown key `wieght`; did you mean `weight`?",
        ),
        (
            "corner-block",
            "corner-blok",
            "15: error[unknown-name]: `site`: no yard or venue is called `corner-blok`; did you mean `corner-block`?",
        ),
        (
            "fee = 90",
            "fee = -1",
            "17: error[bad-value]: `fee`: expected a number from 0 to 10000 dollars, not -1",
        ),
        (
            "fee = 90",
            "fee = nan",
            "17: error[bad-value]: `fee`: expected a number from 0 to 10000 dollars, not NaN",
        ),
        (
            "fee = 90",
            "fee = 9.999",
            "17: error[bad-value]: `fee`: expected a multiple of 0.01, not 9.999",
        ),
        (
            "fee = 90",
            "fee = \"$90\"",
            "17: error[bad-value]: `fee`: expected a number without quotes, from 0 to 10000 dollars",
        ),
        ("fee = 90\n", "", "12: error[missing]: `fee`: missing. The callout fee."),
        (
            "Keep it dry.",
            "Dry ☔",
            "20: error[unprintable]: `brief`: the font has no '☔' (U+2614)",
        ),
        (
            "id = \"it\"",
            "id = \"retainer\"",
            "13: error[duplicate]: `retainer` already names the job at jobs.toml:2",
        ),
        ("\"rig\"", "\"door\"", "15: error[bad-value]: `site` must be a venue for a door job"),
        (
            "fee = 90",
            "fee = 90\ndays = [5, 2]",
            "18: error[bad-value]: `days` must start before it ends",
        ),
        (
            "[[job]]",
            "[[jobs]]",
            "12: error[unknown-key]: unknown section `jobs`; did you mean `job`?",
        ),
    ];
    for (old, new, expected) in cases {
        assert_eq!(spoilt(old, new), [format!("jobs.toml:{expected}")]);
    }
}

#[test]
fn all_the_faults_of_an_entry_are_listed_together() {
    let constraints = r#"constraints = [{ kind = "no_ladders", says = "No." }, { kind = "budget_cap", label = "Cap", says = "Keep it cheap." }]"#;
    let found = errors(&job("it", "corner-block", "gentle", 90, constraints));
    let fields = [
        "constraints[0].kind",
        "constraints[0].label",
        "constraints[0].says",
        "constraints[1].cap",
    ];
    assert_eq!(found.len(), fields.len(), "{found:#?}");
    assert!(found.iter().zip(fields).all(|(message, field)| message.contains(field)), "{found:#?}");
}

#[test]
fn a_cap_must_be_below_the_float() {
    let cap = r#"constraints = [{ kind = "budget_cap", cap = 80, label = "Cap", says = "Keep it cheap." }]"#;
    assert!(
        errors(&job("it", "corner-block", "gentle", 90, cap))[0]
            .ends_with("must cap the budget below the float")
    );
}

#[test]
fn a_syntax_error_is_reported_once_and_not_again_by_everything_that_needs_the_file() {
    let build = Build::of(&edited(
        &Source::shipped(),
        "yards/backyard.toml",
        "name = \"Backyard\"",
        "name = \"Backyard",
    ));
    let found: Vec<_> =
        build.check().into_iter().map(|problem| (problem.code, problem.place.file)).collect();
    assert_eq!(found, [(Code::Syntax, "yards/backyard.toml".to_owned())]);
    assert_eq!(build.bytes, None);
}

#[test]
fn a_fault_is_not_blamed_on_the_entries_that_depend_on_it() {
    let shipped = Source::shipped();
    for section in ["tier", "script", "dress_rule", "news"] {
        let header = format!("[[{section}]]\n");
        let file =
            shipped.names().find(|name| shipped.text(name).is_some_and(|it| it.contains(&header)));
        let source = edited(&shipped, file.unwrap(), &header, &format!("{header}zzz = 1\n"));
        let codes: Vec<_> = Build::of(&source).errors.iter().map(|error| error.code).collect();
        assert_eq!(codes, [Code::UnknownKey], "{section}");
    }
}

#[test]
fn a_word_processors_marks_are_named() {
    for (old, new, cause) in [
        ("\"rig\"", "“rig”", "a straight quote here, not `“` (U+201C)"),
        ("fee = 90", "fee = –90", "a hyphen here, not `–` (U+2013)"),
        ("fee = 90", "fee =\u{a0}90", "an ordinary space here, not `\u{a0}` (U+00A0)"),
        ("fee = 90", "fee\u{a0}= 90", "an ordinary space here, not `\u{a0}` (U+00A0)"),
    ] {
        let errors = spoilt(old, new);
        assert!(errors.len() == 1 && errors[0].ends_with(cause), "{errors:?}");
    }
}

#[test]
fn files_saved_by_other_editors_give_the_same_pack() {
    let utf16 = |text: &str| {
        [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
    };
    let forms: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| {
            text.replace("trade = \"rig\"", "trade = \"Rig\"")
                .replace("site = \"backyard\"", "site = \"Backyard\"")
                .into()
        },
        utf16,
    ];
    let shipped = Source::shipped();
    for form in forms {
        let source = Source::from_files(shipped.names().map(|name| {
            let bytes = || shipped.bytes(name).unwrap().to_vec();
            (name, shipped.text(name).map_or_else(bytes, |text| form(&text)))
        }));
        assert_eq!(pack_of(&source).hash(), callout_content::shipped_pack().hash());
    }
}

#[test]
fn an_accent_typed_apart_from_its_letter_is_the_same_text() {
    let pack = |cafe| pack_of(&campaign(&["retainer"], &retainer().replace("Pat", cafe))).hash();
    assert_eq!(pack("Cafe\u{301}"), pack("Caf\u{e9}"));
}

#[test]
fn a_file_in_a_legacy_encoding_is_refused_at_the_line() {
    let source =
        campaign(&["retainer"], &retainer()).with_file("notes.toml", b"# one\n# caf\xe9\n");
    assert_eq!(
        Build::of(&source).errors[0].to_string(),
        "notes.toml:2: error[syntax]: this is not UTF-8 text; save the file as UTF-8"
    );
}

#[test]
fn content_past_a_limit_is_refused_with_the_limit_named() {
    let many = |count, more: &str| {
        (0..count)
            .map(|n| job(&format!("j{n}"), "corner-block", "gentle", 90, more))
            .collect::<String>()
    };
    assert_eq!(errors(&many(limits::JOBS - 1, "")), [""; 0]);
    assert!(errors(&many(limits::JOBS, ""))[0].ends_with("one `job` too many: the limit is 4096"));
    assert_eq!(errors(&many(limits::FLAGS, "key_night = true")), [""; 0]);
    assert!(
        errors(&many(limits::FLAGS + 1, "key_night = true"))[0]
            .contains("one story flag too many: the limit is 32")
    );
    assert!(errors(&format!("deep = {}", "[".repeat(100_000)))[0].contains("error[syntax]"));
}

#[test]
fn a_folder_is_read_without_its_hidden_files_and_refused_when_too_large() {
    let folder = tempfile::tempdir().unwrap();
    Source::shipped().write_new(folder.path()).unwrap();
    std::fs::write(folder.path().join("._economy.toml"), b"\0\x05\x16\x07").unwrap();
    assert_eq!(
        pack_of(&Source::read(folder.path()).unwrap()).hash(),
        callout_content::shipped_pack().hash()
    );

    std::fs::File::create(folder.path().join("huge.toml")).unwrap().set_len(1 << 32).unwrap();
    assert!(
        Source::read(folder.path())
            .unwrap_err()
            .to_string()
            .ends_with("huge.toml: it is too large: the limit is 4194304 bytes")
    );
}

#[test]
fn a_misshapen_id_is_one_error_however_much_names_it() {
    let (source, file) = (Source::shipped(), "story/characters.toml");
    let text = source.text(file).unwrap().replace("id = \"marj\"", "id = \"MARJ\"");
    let errors = source.with_file(file, text).draft().problems;
    assert!(matches!(&*errors, [error] if error.place.field == "id"), "{errors:#?}");
}

#[test]
fn an_edit_to_content_that_has_been_read_gives_what_reading_it_afresh_would() {
    let source = Source::shipped();
    assert_eq!(source.draft().problems, []);
    let edits = [
        ("jobs/spine.toml", "fee = 430", "fee = 431"),
        ("jobs/spine.toml", "[[job]]", "# A line more.\n[[job]]"),
        ("jobs/spine.toml", "fee = 430", "fee = 'lots'"),
        ("yards/backyard.toml", "id = \"backyard\"", "id = \"frontyard\""),
        ("yards/backyard.toml", "id = \"backyard\"", "id = \"yard\"\naliases = [\"backyard\"]"),
        ("yards/backyard.toml", "id = \"backyard\"", "id = \"headland\""),
    ];
    for (file, old, new) in edits {
        let text = source.text(file).unwrap().replacen(old, new, 1);
        assert_ne!(text, source.text(file).unwrap());
        let edited = source.clone().with_file(file, text);
        let afresh = Source::from_files(edited.names().map(|it| (it, edited.bytes(it).unwrap())));
        let [quick, slow] = [edited, afresh].map(|source| {
            let draft = source.draft();
            let places = Vec::from_iter(draft.entries().iter().map(|it| it.place.clone()));
            (draft.pack().hash(), places, draft.problems)
        });
        assert!(quick == slow, "{new}");
    }
}

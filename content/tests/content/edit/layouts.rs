//! An edit keeps whichever of TOML's spellings the designer chose.

use super::*;

/// Checks that `before` becomes `after` when a field of its first entry is set, or unset, with
/// each kind of line ending and byte order mark.
#[track_caller]
fn check(before: &str, field: &str, toml: Option<&str>, after: &str) {
    let spellings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for spell in spellings {
        let outline = Outline::of(&Source::from_files([("a.toml", spell(before))]));
        let entry = outline.entries().next().unwrap().address.clone();
        let new = toml.map(|toml| Value::parse(toml).unwrap());
        let got = edited(&outline, &entry, |value| value.set(field, new));
        let wanted = Source::from_files([("a.toml", spell(after))]);
        assert_eq!(got.source().text("a.toml"), wanted.text("a.toml"));
        assert_eq!(*got.source(), wanted);
    }
}

#[test]
fn a_value_changes_and_its_comment_stays() {
    let before = "# Top\n[[job]] # why\nid = 'a'\nfee   = 1_000  # dear\n";
    check(before, "fee", Some("12.5"), &before.replace("1_000", "12.5"));
    check(before, "fee", Some("1000"), before);
}

#[test]
fn a_key_comes_and_goes_with_its_line() {
    let (without, with) = (
        "[[job]]\nid = 'a'\n\n# Next\n[[job]]\n",
        "[[job]]\nid = 'a'\nfee = 5\n\n# Next\n[[job]]\n",
    );
    check(without, "fee", Some("5"), with);
    check(with, "fee", None, without);
    check("[[job]]\nid = 'a'", "fee", Some("5"), "[[job]]\nid = 'a'\nfee = 5\n");
}

#[test]
fn text_with_quotes_and_breaks_is_escaped() {
    let toml = r#""a \"b\"\n\\""#;
    check(
        "[[job]]\nbrief = '''\nlong\n'''\n",
        "brief",
        Some(toml),
        &format!("[[job]]\nbrief = {toml}\n"),
    );
}

#[test]
fn a_list_on_one_line_keeps_its_commas_right() {
    for list in ["[1, 2]", "[2, 3]", "[1, 3]", "[1]", "[0, 1, 2, 3]", "[1, 2, 3, 4, 5]", "[]"] {
        check(
            "[season]\nspine = [1, 2, 3] # x\n",
            "spine",
            Some(list),
            &format!("[season]\nspine = {list} # x\n"),
        );
    }
}

#[test]
fn a_list_of_lines_keeps_its_comments() {
    let before = "[season]\nspine = [\n  # Week one\n  1, # easy\n  2 # hard\n]\n";
    check(before, "spine", Some("[1, 2, 3]"), &before.replace("2 # hard\n", "2, # hard\n  3,\n"));
    check(before, "spine", Some("[2]"), &before.replace("  1, # easy\n", ""));
    check(before, "spine", Some("[1, 7, 2]"), &before.replace("easy\n", "easy\n  7,\n"));
}

#[test]
fn each_spelling_of_a_table_is_kept() {
    let new = Some("{ job = 'b', says = 'Hi' }");
    check(
        "[[job]]\nafter = {job='a'}\n",
        "after",
        new,
        "[[job]]\nafter = {job=\"b\", says = \"Hi\"}\n",
    );
    check(
        "[[job]]\nafter.job = 'a'\nfee = 1\n",
        "after",
        new,
        "[[job]]\nafter.job = \"b\"\nafter.says = \"Hi\"\nfee = 1\n",
    );
    check(
        "[[job]]\n[job.after]\njob = 'a'\n",
        "after",
        new,
        "[[job]]\n[job.after]\njob = \"b\"\nsays = \"Hi\"\n",
    );
    check("[climate.wet]\na = 1\n", "b", Some("2"), "[climate]\nb = 2\n[climate.wet]\na = 1\n");
    check("job = [{ id = 'a', fee = 1 }]\n", "fee", None, "job = [{ id = 'a' }]\n");
}

#[test]
fn a_list_of_headed_tables_grows_and_shrinks_by_blocks() {
    let one = "[[yard]]\nid = 'y'\n\n[[yard.anchors]]\nheight = 1\n";
    let two = format!("{one}\n[[yard.anchors]]\nheight = 2\n");
    check(one, "anchors", Some("[{ height = 1 }, { height = 2 }]"), &two);
    check(&two, "anchors", Some("[{ height = 1 }]"), one);
    check(one, "anchors", Some("[]"), "[[yard]]\nid = 'y'\nanchors = []\n");
}

#[test]
fn deleting_an_entry_takes_its_own_comment_and_no_other() {
    let text = "# The file.\n[[job]]\nid = 'a'\n\n# About b.\n[[job]]\nid = 'b'\n[job.after]\njob = 'a'\n\n# About c.\n[[job]]\nid = 'c'\n";
    let outline = Outline::of(&Source::from_files([("a.toml", text)]));
    let without = |id| outline.changed([Change::Delete(Address::new("job", id))]).unwrap();
    assert_eq!(
        without("b").source().text("a.toml").unwrap(),
        "# The file.\n[[job]]\nid = 'a'\n\n# About c.\n[[job]]\nid = 'c'\n"
    );
    assert_eq!(changed_lines(outline.source(), without("a").source()), ["-[[job]]", "-id = 'a'"]);
}

#[test]
fn one_edit_to_the_shipped_campaign_changes_one_line() {
    let outline = Outline::of(&Source::shipped());
    let moved = edited(&outline, &first(&outline, "yard"), |yard| {
        *yard.at_mut("anchors.1.height").unwrap() = 4.99.into();
    });
    let lines = changed_lines(outline.source(), moved.source());
    assert_eq!((lines.len(), lines[1].as_str()), (2, "+height = 4.99"));
}

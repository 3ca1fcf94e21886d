//! Translating, rewording, searching, and the campaign's own money.

use egui::Key;

use super::designer::{Designer, small_campaign};

#[test]
fn a_string_is_translated_and_goes_out_of_date_with_its_original() {
    let mut designer = Designer::with(&small_campaign());
    designer.click("Words view");
    designer.fill("New language", "de");
    designer.press(Key::Enter);
    designer.fill("Search the strings", "job:opener:brief");
    designer.expect("Missing");
    designer.fill("In de", "Bitte trocken halten.");
    designer.ctrl(Key::S);
    designer.expect("Translated");
    assert!(
        designer.on_disk().text("lang/de.po").unwrap().contains("msgstr \"Bitte trocken halten.\"")
    );

    designer.click("Change it in job `opener`");
    designer.type_over("Keep it very dry.");
    designer.click("Words view");
    designer.expect("1 out of date");
    designer.click("It still stands");
    designer.expect("0 out of date");
    designer.fill("In de", "Für {nobody}");
    designer.press(Key::Enter);
    designer.expect("there is no blank");
}

#[test]
fn a_string_of_the_interface_is_reworded() {
    let mut designer = Designer::with(&small_campaign());
    designer.click("Words view");
    designer.fill("Search the strings", "desktop.campaigns");
    designer.fill("Own wording", "Stories");
    designer.press(Key::Enter);
    assert_eq!(designer.saved("words", "", "replace.0.text"), Some("Stories".into()));
}

#[test]
fn replacing_spares_what_is_unticked_and_is_one_undo_step() {
    let mut designer = Designer::with(&small_campaign());
    designer.click("Search view");
    designer.type_over("test st");
    designer.fill("Replace with", "Bean Rd");
    designer.click("Replace in address of job `closer`");
    designer.click("Replace in 1 field");
    let addresses = |designer: &mut Designer| {
        ["opener", "closer"].map(|id| designer.saved("job", id, "address").unwrap().plain())
    };
    assert_eq!(addresses(&mut designer), ["1 Bean Rd", "2 Test St"]);
    designer.ctrl(Key::Z);
    assert_eq!(addresses(&mut designer), ["1 Test St", "2 Test St"]);
}

#[test]
fn undo_goes_to_what_it_changed() {
    let mut designer = Designer::with(&small_campaign());
    designer.click("Robin");
    designer.fill("client", "Nan");
    designer.click("Yards view");
    designer.ctrl(Key::Z);
    assert!(designer.find("client").is_focused());
    assert_eq!(designer.find("client").value().as_deref(), Some("Robin"));
}

#[test]
fn enter_picks_the_only_match() {
    let mut designer = Designer::with(&small_campaign());
    designer.click("Yards view");
    designer.click("Move Steel post");
    designer.click("anchors[3].look");
    designer.type_over("flag");
    designer.press(Key::Enter);
    assert_eq!(designer.saved("yard", "backyard", "anchors.3.look"), Some("flagpole".into()));
}

#[test]
fn amounts_are_shown_and_typed_in_the_campaigns_money() {
    let words = "[words]\ncurrency = 'kr'\ncurrency_place = 'after-spaced'\n";
    let mut designer = Designer::with(&small_campaign().with_file("words.toml", words));
    designer.click("Set float");
    assert_eq!(designer.saved("job", "opener", "float"), Some(80.0.into()));
    designer.fill("float", "0");
    designer.press(Key::Enter);
    assert!(designer.has("60 kr") && designer.sees("under gentle, 0 kr"));
    designer.fill("float", "95 kr");
    assert_eq!(designer.saved("job", "opener", "float"), Some(95.0.into()));
    for view in ["Pool", "Tiers", "Spine", "Yards", "Play"] {
        designer.click(&format!("{view} view"));
        assert!(!designer.sees("$"), "{view}");
    }
    designer.click("Ute view");
    assert!(designer.sees(" kr") && !designer.sees("Price: $"));
}

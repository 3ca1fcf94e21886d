//! Typing into a form, for one entry and for many.

use egui::{Key, Modifiers};

use super::designer::{Designer, small_campaign};

/// The fees of the two jobs, which start at $100 and $60.
fn fees(designer: &mut Designer) -> [f64; 2] {
    ["opener", "closer"].map(|id| designer.saved("job", id, "fee").unwrap().number().unwrap())
}

fn with_both_selected() -> Designer {
    let mut designer = Designer::with(&small_campaign());
    designer.find("Robin").click_modifiers(Modifiers::COMMAND);
    designer.settle();
    designer
}

#[test]
fn a_number_is_read_as_a_sheet_would_be_or_refused_in_place() {
    let mut designer = Designer::with(&small_campaign());
    for (typed, fee) in [("1,250", 1250.0), ("84,5", 84.5), ("$95", 95.0)] {
        designer.fill("fee", typed);
        designer.press(Key::Enter);
        assert_eq!(fees(&mut designer), [fee, 60.0]);
    }
    for (typed, why) in [("9o", "`9o` is not a number"), ("-96", "it would have -1, and the range")]
    {
        designer.fill("fee", typed);
        designer.press(Key::Enter);
        assert_eq!(fees(&mut designer), [95.0, 60.0]);
        designer.expect(why);
    }
}

#[test]
fn a_sum_is_done_once_to_each_selected_job() {
    let mut designer = with_both_selected();
    let sums = [("+10", [110.0, 70.0]), ("*1.1", [121.0, 77.0]), ("+10%", [133.1, 84.7])];
    for (typed, wanted) in sums.into_iter().chain([("-90", [133.1, 84.7])]) {
        designer.fill("fee", typed);
        designer.press(Key::Tab);
        assert_eq!(fees(&mut designer), wanted, "{typed}");
    }
    designer.expect("job `closer` would have -5.3");
}

#[test]
fn escape_takes_back_typing_and_passing_through_a_field_changes_nothing() {
    let mut designer = with_both_selected();
    for (field, typed) in [("fee", "5"), ("client", "Nan")] {
        designer.fill(field, typed);
        designer.press(Key::Escape);
        designer.find(field).focus();
        designer.settle();
        designer.press(Key::Enter);
        designer.expect("All changes saved");
    }
}

#[test]
fn a_pasted_soft_hyphen_is_dropped() {
    let mut designer = Designer::with(&small_campaign());
    designer.fill("client", "Marj\u{ad}orie");
    assert_eq!(designer.saved("job", "opener", "client"), Some("Marjorie".into()));
}

//! Every screen in the catalogue is whole and legible.

use callout_screens::Layout;
use callout_tests::shots::PARTS;

fn assert_all_clean(layout: Layout) {
    let mut faults = Vec::new();
    for (part, take) in PARTS {
        for (screen, shot) in take(layout) {
            faults.extend(shot.faults().iter().map(|fault| format!("{part} {screen}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn wide_screens_have_no_clipped_text_and_no_holes() {
    assert_all_clean(Layout::Wide);
}

#[test]
fn square_screens_have_no_clipped_text_and_no_holes() {
    assert_all_clean(Layout::Square);
}

#[test]
fn landscape_screens_have_no_clipped_text_and_no_holes() {
    assert_all_clean(Layout::Landscape);
}

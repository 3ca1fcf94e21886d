use std::collections::HashSet;
use std::string::{String, ToString};

use callout_core::{Cents, Date, Percent};

use super::pattern::{Fault, compile};
use super::*;
use crate::words::{CATALOGUE, board};

fn said(text: impl Say) -> String {
    Words::default().show(text).to_string()
}

#[test]
fn numbers_are_written_as_the_core_prints_them() {
    for cents in [0, 5, -5, 100, 750, -4_500, 99_999, 125_000, 123_456_789, i32::MAX].map(Cents) {
        assert_eq!(said(cents), cents.to_string());
        assert_eq!(said(Number::exact(cents).signed()), std::format!("{cents:+#}"));
    }
    assert_eq!(said(Percent(15)), "15%");
    assert_eq!(said(Number::from(-5).decimals(1)), "-0.5");
    assert_eq!(said(Number::from(7).padded(2)), "07");
    assert_eq!([said(2026), said(Number::from(2026).grouped())], ["2026", "2,026"]);
    assert_eq!(said(Date::new(2026, 12, 5)), "5 Dec 2026");
}

#[test]
fn a_count_picks_the_plural_form() {
    let said = [1, 2].map(|count| said(board::perks_any_pay(count)));
    assert_eq!(said, ["1 card, any pay", "2 cards, any pay"]);
}

#[test]
fn lists_have_a_word_before_the_last() {
    let said = [0, 1, 2, 3].map(|count| said(List::and(&["a", "b", "c"][..count])));
    assert_eq!(said, ["", "a", "a and b", "a, b and c"]);
}

#[test]
fn a_blank_takes_the_case_that_it_is_written_in() {
    assert_eq!(said(board::AGENCY), "The Warrant");
}

#[test]
fn every_letter_of_the_font_has_the_capital_that_unicode_gives_it() {
    let letters = ('\0'..='\u{2200}').filter(|&c| callout_core::text::is_printable(c));
    for letter in letters.filter(|letter| !"µßŉ".contains(*letter)) {
        assert_eq!(out::capital(letter).to_string(), letter.to_uppercase().to_string());
    }
}

#[test]
fn the_pseudo_language_is_longer_and_leaves_stray_english_alone() {
    let said = Words::default().pseudo().show(board::rank("Casual")).to_string();
    assert_eq!(said, "Rääänk: Casual");
}

#[test]
fn a_pattern_names_its_fault() {
    let fault = |text| compile(text, &["pay"], &[], &mut String::new()).err();
    assert_eq!(fault("{{{pay}}}"), None);
    assert_eq!(fault("{fee}"), Some(Fault::Unknown("fee")));
    assert_eq!([fault("{pay"), fault("pay}")], [Some(Fault::LoneBrace); 2]);
    assert_eq!(fault("\u{1}"), Some(Fault::Control('\u{1}')));
}

#[test]
fn every_string_has_its_own_key_and_can_be_drawn() {
    let mut keys = HashSet::new();
    for listing in CATALOGUE {
        assert!(
            keys.insert(callout_core::text::LanguageSlot(0).word(listing.key)),
            "{}",
            listing.id
        );
        let mut letters = listing.text.chars().chain(listing.plural.unwrap_or("").chars());
        assert!(
            letters.all(|c| c == '\n' || callout_core::text::is_printable(c)),
            "{}",
            listing.id
        );
    }
}

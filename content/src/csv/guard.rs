//! Keeping text as text. A spreadsheet runs what looks like a formula and rewrites what looks like
//! a number or a date, unless it starts with an apostrophe.

use super::flag;

/// The words that a number, a date or a time can have in it, with the months of German, Dutch,
/// French, Italian, Spanish and Portuguese that differ. Each may be cut short.
#[rustfmt::skip]
const NUMERIC_WORDS: &[&str] = &[
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december", "monday", "tuesday", "wednesday", "thursday", "friday",
    "saturday", "sunday", "am", "pm", "aud", "e", "z",
    "jänner", "märz", "mrz", "mai", "juni", "juli", "oktober", "dezember", "januari", "februari",
    "maart", "mrt", "mei", "augustus", "janvier", "février", "mars", "avril", "juin", "juillet",
    "août", "septembre", "octobre", "novembre", "décembre", "gennaio", "febbraio", "marzo",
    "aprile", "maggio", "giugno", "luglio", "agosto", "settembre", "ottobre", "dicembre", "enero",
    "febrero", "abril", "mayo", "junio", "julio", "septiembre", "octubre", "noviembre",
    "diciembre", "janeiro", "fevereiro", "março", "maio", "junho", "julho", "setembro", "outubro",
    "novembro", "dezembro",
];

/// `text` as a cell that any spreadsheet leaves alone.
pub(super) fn guarded(text: String) -> String {
    if needs_guard(&text) { format!("'{text}") } else { text }
}

/// The text of a cell, whether or not the spreadsheet kept its guard.
pub(super) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(cell)
}

/// Text that looks guarded already needs another guard, or it would lose its own apostrophe.
fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches(['\'', ' ']).trim_end().to_lowercase();
    let is_numeric = |word| NUMERIC_WORDS.iter().any(|whole| whole.starts_with(word));
    let is_number = text.contains(|c: char| c.is_ascii_digit())
        && text.split(|c: char| !c.is_alphabetic()).all(is_numeric);
    is_number || text.starts_with(['=', '+', '-', '@', '#']) || flag::is_translated(&text)
}

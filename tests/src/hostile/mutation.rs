//! Mutations that know where one value ends and the next begins.

use std::ops::Range;

use callout_core::{Percent, Rng};

use super::one_of;

#[rustfmt::skip]
const CELLS: &[&str] = &[
    "", " ", "0", "-0", "-1", "1", "7", "255", "65536", "0.005", "1e308", "1e-320", "NaN", "inf",
    "(5)", "$1,250.50", "\"1,250\"", "1.250", "50%", "9999999999999999999999", "TRUE", "no",
    "=1+1", "'=1", "''", "'", "'007", "007", "1/2", "2027-02-01", "-", "@", "\"", "\"\"\"\"",
    "\"a\nb\"", "\\", "\"\"\"'''\\\"", "#", "é", "e\u{301}", "İ", "\u{feff}", "\u{a0}", "\0", "🌧",
    "id", "rig", "door", "breeze", "puff", "voltage", "budget_cap", "no_pat_downs", "damaged",
];

#[rustfmt::skip]
const PHRASES: &[&str] = &[
    "", "{", "}", "{{", "{}", "{count}", "{COUNT}", "{agency}{agency}", "{nothing}", "\\", "\\n", "\\x",
    "\"", "\n", "\nmsgstr[9] \"", "\n#, fuzzy\n", "nplurals=0;", "plural=n/0;", "plural=((((n", "é",
    "e\u{301}", "\u{feff}", "\0", "🌧", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
];

#[rustfmt::skip]
const MARKUP: &[&str] = &[
    "", "0", "-1", "4294967295", "99999999999999999999", "1e999", "A0", "A1048576", "XFD1", "ZZZZZZZ9",
    "A1:XFD1048576", "B2:A1", "s", "b", "e", "d", "str", "inlineStr", "#DIV/0!", "&amp;", "&#0;", "&x;",
    "_x0000_", "_xD800_", "![CDATA[", "c", "/row", "14", "=1+1", "🌧",
];

/// Replaces one postcard number: a byte, or a varint whose last byte has its top bit clear.
pub(super) fn of_number(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let at = rng.below(bytes.len() as u32) as usize;
    if rng.chance(Percent(35)) {
        let small = rng.below(32) as u8;
        let byte = one_of(&[0, 1, small, small, 100, 127, 128, 254, 255], rng);
        return replaced(bytes, at..bytes.len().min(at + 1), &[byte]);
    }
    // Signed numbers are zigzagged, so the top two of each width are its least and greatest.
    let any_width = 1 + rng.below(32);
    let width = one_of(&[1, 16, 16, 32, 32, 64, any_width, any_width], rng);
    let number = (u64::MAX >> (u64::BITS - width)).saturating_sub(rng.below(3).into());
    let mut span = span_around(bytes, at, |byte| byte < 0x80);
    span.end = bytes.len().min(span.end + 1);
    replaced(bytes, span, &postcard::to_allocvec(&number).expect("a number serialises"))
}

/// Replaces one cell of a CSV file.
pub(super) fn of_cell(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let is_edge = |byte| b",\n".contains(&byte);
    let edges: Vec<_> = (0..bytes.len()).filter(|&at| is_edge(bytes[at])).chain([0]).collect();
    let [cell, other] = [(); 2].map(|()| span_around(bytes, one_of(&edges, rng), is_edge));
    let is_copy = rng.chance(Percent(25));
    replaced(bytes, cell, if is_copy { &bytes[other] } else { one_of(CELLS, rng).as_bytes() })
}

/// Replaces one word of a PO file.
pub(super) fn of_phrase(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let word =
        span_around(bytes, rng.below(bytes.len() as u32) as usize, |byte| b" \"\n".contains(&byte));
    replaced(bytes, word, one_of(PHRASES, rng).as_bytes())
}

/// Replaces one attribute's value, tag or text of an XML file.
pub(super) fn of_markup(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let is_edge = |byte| b"\"<>".contains(&byte);
    let edges: Vec<_> = (0..bytes.len()).filter(|&at| is_edge(bytes[at])).chain([0]).collect();
    replaced(
        bytes,
        span_around(bytes, one_of(&edges, rng), is_edge),
        one_of(MARKUP, rng).as_bytes(),
    )
}

/// From just after the edge before `at` up to the edge at or after it.
fn span_around(bytes: &[u8], at: usize, is_edge: impl Fn(u8) -> bool) -> Range<usize> {
    let (before, after) = bytes.split_at(at);
    let inside = |byte: &&u8| !is_edge(**byte);
    at - before.iter().rev().take_while(inside).count()
        ..at + after.iter().take_while(inside).count()
}

fn replaced(bytes: &[u8], span: Range<usize>, with: &[u8]) -> Vec<u8> {
    [&bytes[..span.start], with, &bytes[span.end..]].concat()
}

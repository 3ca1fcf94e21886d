//! Sorting family names as people do, whatever their accents and case.

use std::collections::BTreeMap;

use callout_core::Key;
use callout_core::door::{Filing, Name, Script, Topic};
use callout_core::format::Entry;

use crate::source::record;

/// A record for each name on an ID that would not sort by its first character.
pub(crate) fn filings<'p>(script: impl Fn(Key) -> Option<Script<'p>>) -> Vec<Entry<Vec<u8>>> {
    let lines = |topic: Topic| script(topic.script().into()).into_iter().flat_map(|it| it.lines);
    let jokes = lines(Topic::JokeNames).map(|whole| Name::split(whole).family);
    let odd = lines(Topic::FamilyNames)
        .chain(jokes)
        .filter(|family| !family.starts_with(|initial: char| initial.is_ascii_uppercase()));
    let by_key: BTreeMap<_, _> = odd.map(|family| (Key::of(family), plain(family))).collect();
    by_key.iter().map(|(&key, plain)| record(key, &Filing(plain))).collect()
}

fn plain(family: &str) -> String {
    let letters =
        family.chars().filter(|c| c.is_alphabetic()).filter_map(deunicode::deunicode_char);
    let letters = letters.flat_map(str::chars).filter(char::is_ascii_alphabetic);
    letters.map(|letter| letter.to_ascii_uppercase()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_latin_letter_is_filed_under_the_one_that_it_looks_like() {
        let letters = "ÀÅÆĄàÇČĆÐĎĐÉĘĞĢĦİÍıĲĶŁĽÑŇŊØÖŐŒŘŠŚŞȘßŤȚÞÜŮŴÝŽŻ";
        let initials = "AAAAACCCDDDEEGGHIIIIKLLNNNOOOORSSSSSTTTUUWYZZ";
        let filed = letters.chars().filter_map(|it| plain(&it.to_string()).chars().next());
        assert_eq!(filed.collect::<String>(), initials);
        assert_eq!(["de Sá", "'t Hooft", "«Öz»"].map(plain), ["DESA", "THOOFT", "OZ"]);
    }
}

//! The language that a test plays in.

use std::cell::Cell;

use callout_core::format::Pack;
use callout_screens::internal::engine::words::Words;

thread_local! {
    static IS_PSEUDO: Cell<bool> = const { Cell::new(false) };
}

/// Plays in the pseudo-language, in which English is one of a shot's faults. A script can still
/// look for its usual words.
pub fn in_pseudo<T>(play: impl FnOnce() -> T) -> T {
    let before = IS_PSEUDO.replace(true);
    let result = play();
    IS_PSEUDO.set(before);
    result
}

pub(crate) fn is_pseudo() -> bool {
    IS_PSEUDO.get()
}

/// The words of `pack`, in the language being played in.
pub fn words_of(pack: Pack<'_>) -> Words<'_> {
    if is_pseudo() { Words::of(pack).pseudo() } else { Words::of(pack) }
}

/// The pseudo-language accents every vowel. A lone letter is the name of a button.
pub(crate) fn is_english(line: &str) -> bool {
    line.len() > 1 && line.contains(|letter| "aeiouyAEIOUY".contains(letter))
}

/// What `text` has in common with its pseudo-language: all but the accents and repeated vowels.
pub(crate) fn skeleton(text: &str) -> String {
    let plain = |letter| {
        let mut vowels = "äéîöüýÄÉÎÖÜÝ".chars().zip("aeiouyAEIOUY".chars());
        vowels.find(|vowel| vowel.0 == letter).map_or(letter, |vowel| vowel.1)
    };
    let mut letters: Vec<_> = text.chars().map(plain).collect();
    letters.dedup_by(|a, b| a == b && "aeiouyAEIOUY".contains(*a));
    letters.into_iter().collect()
}

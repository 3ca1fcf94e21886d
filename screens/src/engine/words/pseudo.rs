//! A made-up language that is still readable as English, for trying layouts.

use core::fmt::{self, Write};

/// How much longer than English it is.
pub(super) const GROWTH_PERCENT: usize = 35;

/// Writes `text` with accents, and with vowels repeated to make it longer by `growth_percent`.
pub(super) fn write(text: &str, growth_percent: usize, out: &mut dyn Write) -> fmt::Result {
    let mut vowels = text.chars().filter_map(accented).count();
    let mut owed = (text.chars().count() * growth_percent + 50) / 100;
    for letter in text.chars() {
        match accented(letter) {
            Some(vowel) => {
                let extra = owed.div_ceil(vowels);
                (0..=extra).try_for_each(|_| out.write_char(vowel))?;
                (owed, vowels) = (owed - extra, vowels - 1);
            }
            None => out.write_char(letter)?,
        }
    }
    Ok(())
}

fn accented(letter: char) -> Option<char> {
    let nth = "aeiouyAEIOUY".chars().position(|vowel| vowel == letter)?;
    "äéîöüýÄÉÎÖÜÝ".chars().nth(nth)
}

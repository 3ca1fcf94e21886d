//! The characters that content may use, and how a pack holds its words.

mod wording;

pub(crate) use wording::check;
pub use wording::{
    Language, LanguageSlot, OwnWords, Replacement, TranslatedText, TranslatedWord, UntranslatedHash,
};

/// Whether the game's font has a glyph for `c`: Europe's Latin alphabets, with their quotes,
/// dashes and signs for money.
pub const fn is_printable(c: char) -> bool {
    matches!(
        c,
        ' '..='~' | '\u{a0}'..='ſ' | 'Ə' | 'ə' | 'Ș'..='ț' | 'Ẁ'..='ẅ' | 'ẞ' | 'Ỳ' | 'ỳ'
            | '‘' | '’' | '‚' | '“' | '”' | '„' | '‹' | '›' | '\u{2bc}'
            | '–' | '—' | '−' | '\u{2011}' | '…' | '•' | '\u{202f}'
            | '€' | '₩' | '₴' | '₹' | '₺' | '₽'
    )
}

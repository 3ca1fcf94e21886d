//! How a pack holds a campaign's own words and its translations. No rule reads them.

use serde::{Deserialize, Serialize};

use crate::Key;
use crate::format::{Fingerprint, Flaw, FormatError, Pack, Record, Table};
use crate::limits::LANGUAGES;

/// A campaign's `[words]`. All that it says is filed as [`Replacement`]s.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct OwnWords {}

impl Record<'_> for OwnWords {
    type Key = Key;
    const TABLE: Table = Table::new(80, "words");
}

/// The pattern that a campaign puts in place of a string of the interface, under that string's key.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Replacement<'p>(pub &'p str);

impl<'p> Record<'p> for Replacement<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(81, "replaced word");
}

/// A language's place among those of its pack. It is the low bits of its translations' keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LanguageSlot(pub u8);

impl LanguageSlot {
    /// The key of its [`TranslatedWord`] for the string with this key.
    pub const fn word(self, word: Key) -> Key {
        Key(word.0 - word.0 % LANGUAGES as u32 + self.0 as u32 % LANGUAGES as u32)
    }

    /// The key of its [`TranslatedText`] for the text at this [`Pack::offset_of`].
    pub const fn text(self, offset: usize) -> Key {
        Key((offset * LANGUAGES) as u32 | self.0 as u32)
    }
}

/// A language that the campaign has been translated into, under the key of its tag.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Language<'p> {
    /// What it calls itself.
    pub name: &'p str,
    /// Where its translations are.
    pub slot: LanguageSlot,
    /// The plural form for each count below [`Self::COUNTS`].
    pub forms: &'p [u8],
}

impl Language<'_> {
    /// Past 100, Europe's plural rules look only at the last two digits.
    pub const COUNTS: u32 = 200;

    /// Which plural form goes with `count`.
    pub fn form(&self, count: u32) -> usize {
        let like = if count < Self::COUNTS { count } else { 100 + count % 100 };
        self.forms.get(like as usize).copied().unwrap_or(0).into()
    }
}

impl<'p> Record<'p> for Language<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(82, "language");

    fn check(&self, _: Pack<'p>) -> Result<(), Flaw> {
        Flaw::unless(usize::from(self.slot.0) < LANGUAGES, "slot", "be within the limit")
    }
}

/// The pattern of a string of the interface in another language.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TranslatedWord<'p>(pub &'p str);

impl<'p> Record<'p> for TranslatedWord<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(83, "translated word");
}

/// Some of the campaign's own text in another language.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TranslatedText<'p> {
    /// The length of the original, which tells it from a part that starts where it does.
    pub original_bytes: u32,
    /// The translation.
    pub text: &'p str,
}

impl<'p> Record<'p> for TranslatedText<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(84, "translated text");
}

/// The hash that a pack would have without its languages, which it goes by.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct UntranslatedHash(pub Fingerprint);

impl Record<'_> for UntranslatedHash {
    type Key = Key;
    const TABLE: Table = Table::new(85, "untranslated hash");
}

pub(crate) fn check(pack: Pack<'_>) -> Result<(), FormatError> {
    if pack.keys::<Language<'_>>().len() > LANGUAGES {
        return Err(FormatError::Malformed("it has more languages than the limit"));
    }
    pack.check::<Replacement<'_>>()?;
    pack.check::<Language<'_>>()?;
    pack.check::<TranslatedWord<'_>>()?;
    pack.check::<TranslatedText<'_>>()
}

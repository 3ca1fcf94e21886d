//! Words by id: what is to be said stays data until it is drawn, and is then put into the
//! player's language. `words/README.md` says how to add and use a string.

mod message;
mod number;
mod out;
pub mod pattern;
mod pseudo;
mod say;
#[cfg(test)]
mod tests;

use core::fmt::{self, Display};

use callout_core::Key;
use callout_core::format::Pack;
use callout_core::text::{Language, LanguageSlot, Replacement, TranslatedText, TranslatedWord};

pub use message::{Blank, Listing, Message, Word};
pub use number::Number;
pub use out::Out;
pub use say::{List, Month, Said, Say, Untranslated, Verbatim, from_fn};

use crate::engine::gfx::Rect;
use crate::engine::text::{Font, Truncating};

/// The most bytes that one thing said can come to. The rest is left off.
pub const PASSAGE_BYTES: usize = 1_024;

/// Where words are looked up: in the chosen language, then among the campaign's replacements, then
/// in the program's own English, which is all that the default has. It is cheap to copy.
#[derive(Clone, Copy, Debug, Default)]
pub struct Words<'p> {
    pack: Option<Pack<'p>>,
    language: Option<(Key, LanguageSlot)>,
    has_replacements: bool,
    is_pseudo: bool,
}

impl<'p> Words<'p> {
    /// The words of a campaign.
    pub fn of(pack: Pack<'p>) -> Self {
        let has_replacements = pack.keys::<Replacement<'_>>().len() > 0;
        Self { pack: Some(pack), has_replacements, ..Self::default() }
    }

    /// These words in the pack's language with this key, or else in the campaign's own.
    pub fn in_language(self, key: Option<Key>) -> Self {
        let find = |key| Some((key, self.pack?.get::<Language<'_>>(key)?.slot));
        Self { language: key.and_then(find), ..self }
    }

    /// The key of their language, unless it is the campaign's own.
    pub fn language(&self) -> Option<Key> {
        self.language.map(|(key, _)| key)
    }

    /// These words 35% longer and with every vowel accented, to try layouts with. Text that comes
    /// from neither the catalogue nor the pack is left as it is, and so stands out.
    pub const fn pseudo(self) -> Self {
        Self { is_pseudo: true, ..self }
    }

    /// `text` in these words, for whatever takes [`Display`].
    pub fn show<S: Say>(self, text: S) -> impl Display + use<'p, S> {
        fmt::from_fn(move |f| self.write(&text, f))
    }

    /// Gives `read` the whole of `text`. It is copied only if it has blanks to fill.
    pub fn with<T: Default>(&self, text: impl Say, mut read: impl FnMut(&str) -> T) -> T {
        let mut result = T::default();
        self.read(&text, &mut |text| result = read(text));
        result
    }

    /// The width of `text` on one line.
    pub fn width(&self, font: Font, text: impl Say) -> i32 {
        self.measure(font, &text)
    }

    /// The rows that `text` takes in a column `width` across, with the gap under its last line.
    pub fn depth(&self, font: Font, text: impl Say, width: i32) -> i32 {
        self.count_lines(font, &text, width) as i32 * font.pitch()
    }

    /// How many lines `text` makes in a column `width` across.
    pub fn lines(&self, font: Font, text: impl Say, width: i32) -> usize {
        self.count_lines(font, &text, width)
    }

    /// How many pages `text` makes in `rect`; at least one.
    pub fn pages(&self, font: Font, text: impl Say, rect: Rect) -> usize {
        self.count_lines(font, &text, rect.w).div_ceil(font.lines_in(rect.h).max(1)).max(1)
    }

    /// `font`, or the largest smaller face in which `text` fits `width`.
    pub fn fitting(&self, font: Font, text: impl Say, width: i32) -> Font {
        self.fit(font, &text, width)
    }

    /// `font`, or the largest smaller face in which `text` makes one page in `rect`.
    pub fn fitting_in(&self, font: Font, text: impl Say, rect: Rect) -> Font {
        self.fit_in(font, &text, rect)
    }

    #[inline(never)]
    fn fit_in(&self, font: Font, text: &dyn Say, rect: Rect) -> Font {
        match font.smaller() {
            Some(smaller) if self.count_lines(font, text, rect.w) > font.lines_in(rect.h) => {
                self.fit_in(smaller, text, rect)
            }
            _ => font,
        }
    }

    #[inline(never)]
    fn measure(&self, font: Font, text: &dyn Say) -> i32 {
        match text.as_written(self) {
            Some(text) => font.width_of(text).max(0),
            None => font.width(self.show(text)),
        }
    }

    #[inline(never)]
    fn count_lines(&self, font: Font, text: &dyn Say, width: i32) -> usize {
        self.with(text, |text| font.lines(text, width).count())
    }

    #[inline(never)]
    fn fit(&self, font: Font, text: &dyn Say, width: i32) -> Font {
        match font.smaller() {
            Some(smaller) if self.measure(font, text) > width => self.fit(smaller, text, width),
            _ => font,
        }
    }

    #[inline(never)]
    fn write(&self, text: &dyn Say, sink: &mut dyn fmt::Write) -> fmt::Result {
        text.say(&mut Out::new(self, sink))
    }

    #[inline(never)]
    pub(crate) fn read(&self, text: &dyn Say, read: &mut dyn FnMut(&str)) {
        match text.as_written(self) {
            Some(text) => read(text),
            None => self.read_copy(text, read),
        }
    }

    /// Out of line, so that only text with blanks takes the stack for a copy.
    #[inline(never)]
    fn read_copy(&self, text: &dyn Say, read: &mut dyn FnMut(&str)) {
        read(&self.copy::<PASSAGE_BYTES>(text));
    }

    /// As much of `text` as fits `N` bytes.
    #[inline]
    pub(crate) fn copy<const N: usize>(&self, text: &dyn Say) -> heapless::String<N> {
        let mut copy = heapless::String::new();
        // An error means only that the string is full.
        let _ = self.write(text, &mut Truncating(&mut copy));
        copy
    }

    /// The pattern of `word` with all its forms, and the language that it is in, if not the
    /// campaign's own.
    fn wording(&self, word: Word) -> (&'p str, Option<Key>) {
        let Some(pack) = &self.pack else { return (word.english(), None) };
        if let Some((language, slot)) = self.language
            && let Some(TranslatedWord(pattern)) = pack.get(slot.word(word.key()))
        {
            (pattern, Some(language))
        } else if self.has_replacements
            && let Some(Replacement(pattern)) = pack.get(word.key())
        {
            (pattern, None)
        } else {
            (word.english(), None)
        }
    }

    /// The form of `word` that goes with `count`.
    fn pattern(&self, word: Word, count: Option<u32>) -> &'p str {
        let (pattern, language) = self.wording(word);
        let Some(count) = count else { return pattern };
        let language = language.and_then(|key| self.pack?.get::<Language<'_>>(key));
        form(pattern, language.map_or(usize::from(count != 1), |language| language.form(count)))
    }

    /// Whether `text` is the campaign's own, borrowed from its pack.
    fn is_content(&self, text: &str) -> bool {
        self.pack.is_some_and(|pack| pack.offset_of(text).is_some())
    }

    /// `text` in the player's language, if it is the campaign's own and has been translated.
    fn translation<'t>(&self, text: &'t str) -> &'t str
    where
        'p: 't,
    {
        let translated = self.language.and_then(|(_, slot)| {
            self.pack?.get::<TranslatedText<'p>>(slot.text(self.pack?.offset_of(text)?))
        });
        translated.filter(|it| it.original_bytes as usize == text.len()).map_or(text, |it| it.text)
    }
}

/// The `nth` plural form of a pattern, or its last.
fn form(mut pattern: &str, nth: usize) -> &str {
    for skipped in 0.. {
        let end = pattern.bytes().position(|byte| byte == pattern::NEXT_FORM as u8);
        match end.and_then(|end| pattern.get(..end).zip(pattern.get(end + 1..))) {
            Some((form, _)) if skipped == nth => return form,
            Some((_, rest)) => pattern = rest,
            None => break,
        }
    }
    pattern
}

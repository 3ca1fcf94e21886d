//! Where something is said to, and the filling of blanks.

use core::fmt::{self, Write};

use super::pattern::{CAPITAL, FIRST_BLANK, FIRST_NAME, UPPER};
use super::{Blank, Say, Word, Words, pseudo};
use crate::words::NAMES;

/// Strings nest no deeper than this, even if a campaign's names name each other.
const DEEPEST: u8 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Case {
    AsWritten,
    /// The next letter is a capital.
    Capital,
    Upper,
}

/// What a [`Say`] writes to.
pub struct Out<'a> {
    words: &'a Words<'a>,
    sink: &'a mut dyn Write,
    case: Case,
    depth: u8,
}

impl<'a> Out<'a> {
    pub(super) fn new(words: &'a Words<'a>, sink: &'a mut dyn Write) -> Self {
        Self { words, sink, case: Case::AsWritten, depth: 0 }
    }

    /// Says `text`.
    pub fn say(&mut self, text: impl Say) -> fmt::Result {
        text.say(self)
    }

    /// Says `sentence` after the one before.
    pub fn then(&mut self, sentence: impl Say) -> fmt::Result {
        self.write_char(' ')?;
        sentence.say(self)
    }

    /// Says the campaign's own `text`, with `fill` saying what goes in each `{blank}`.
    pub fn fill(
        &mut self,
        text: &str,
        fill: &dyn Fn(&str, &mut Out<'_>) -> fmt::Result,
    ) -> fmt::Result {
        let mut rest = self.words.translation(text);
        while let Some((before, after)) = rest.split_once('{')
            && let Some((name, after)) = after.split_once('}')
        {
            self.wording(before)?;
            fill(name, self)?;
            rest = after;
        }
        self.wording(rest)
    }

    pub(super) fn text(&mut self, text: &str) -> fmt::Result {
        if self.words.is_content(text) {
            self.wording(self.words.translation(text))
        } else {
            self.write_str(text)
        }
    }

    pub(super) fn verbatim(&mut self, text: &str) -> fmt::Result {
        if self.words.is_pseudo { pseudo::write(text, 0, self) } else { self.write_str(text) }
    }

    #[inline(never)]
    pub(super) fn message(&mut self, word: Word, blanks: &[Blank<'_>]) -> fmt::Result {
        if self.depth == DEEPEST {
            return Ok(());
        }
        let count = if let [Blank::Number(count), ..] = blanks { Some(count.size()) } else { None };
        let (mut rest, mut case) = (self.words.pattern(word, count), Case::AsWritten);
        self.depth += 1;
        while let Some(at) = rest.bytes().position(|byte| byte < b' ' && byte != b'\n') {
            self.wording(rest.get(..at).unwrap_or_default())?;
            match rest.as_bytes()[at] {
                CAPITAL => case = Case::Capital,
                UPPER => case = Case::Upper,
                code => {
                    let blank = match code.checked_sub(FIRST_NAME) {
                        Some(nth) => NAMES.get(usize::from(nth)).map(|name| name as &dyn Say),
                        None => blanks
                            .get(usize::from(code.wrapping_sub(FIRST_BLANK)))
                            .map(|it| it as _),
                    };
                    self.in_case(core::mem::replace(&mut case, Case::AsWritten), &blank)?;
                }
            }
            rest = rest.get(at + 1..).unwrap_or_default();
        }
        self.depth -= 1;
        self.wording(rest)
    }

    fn in_case(&mut self, case: Case, text: &dyn Say) -> fmt::Result {
        if case == Case::AsWritten || self.case == Case::Upper {
            return text.say(self);
        }
        self.case = case;
        text.say(self)?;
        self.case = Case::AsWritten;
        Ok(())
    }

    /// Writes words that a translator has been given.
    fn wording(&mut self, text: &str) -> fmt::Result {
        if self.words.is_pseudo {
            pseudo::write(text, pseudo::GROWTH_PERCENT, self)
        } else {
            self.write_str(text)
        }
    }
}

impl Write for Out<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut letters = text.chars();
        while self.case != Case::AsWritten
            && let Some(letter) = letters.next()
        {
            self.sink.write_char(capital(letter))?;
            if self.case == Case::Capital {
                self.case = Case::AsWritten;
            }
        }
        self.sink.write_str(letters.as_str())
    }
}

/// The capital of a letter of the font. `char::to_uppercase` would put all of Unicode in flash.
pub(super) fn capital(letter: char) -> char {
    let code = u32::from(letter);
    let code = match letter {
        'a'..='z' | 'à'..='ö' | 'ø'..='þ' => code - 0x20,
        'ÿ' => 'Ÿ'.into(),
        'ı' => 'I'.into(),
        'ſ' => 'S'.into(),
        'ß' => 'ẞ'.into(),
        'ə' => 'Ə'.into(),
        'Ā'..='ķ' | 'Ŋ'..='ŷ' | 'Ș'..='ț' | 'Ẁ'..='ẅ' | 'Ỳ'..='ỳ' => code & !1,
        'Ĺ'..='ň' | 'Ź'..='ž' => (code - 1) | 1,
        _ => code,
    };
    char::from_u32(code).unwrap_or(letter)
}

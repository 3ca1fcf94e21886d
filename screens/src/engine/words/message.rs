//! A string of the catalogue, and one with its blanks filled.

use core::fmt;

use callout_core::{Date, Key, Weekday};

use super::pattern::BLANKS;
use super::{Number, Out, Say, Words};

/// A string of the catalogue that has no blanks of its own.
#[derive(Clone, Copy, Debug)]
pub struct Word(pub(crate) &'static (Key, &'static str));

impl Word {
    /// What a pack files its other wordings under.
    pub(super) const fn key(self) -> Key {
        self.0.0
    }

    pub(super) const fn english(self) -> &'static str {
        self.0.1
    }
}

impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Word {}

impl Say for Word {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        out.message(*self, &[])
    }

    fn as_written<'s>(&'s self, words: &Words<'s>) -> Option<&'s str> {
        let pattern = words.pattern(*self, None);
        (!words.is_pseudo && pattern.bytes().all(|byte| byte >= b' ')).then_some(pattern)
    }
}

/// A string of the catalogue with what goes in its blanks.
#[derive(Clone, Copy)]
pub struct Message<'a> {
    word: Word,
    blanks: [Blank<'a>; BLANKS],
}

impl<'a> Message<'a> {
    #[inline(never)]
    pub(crate) fn new(word: Word, given: &[Blank<'a>]) -> Self {
        let mut blanks = [Blank::Text(""); BLANKS];
        blanks.iter_mut().zip(given).for_each(|(blank, given)| *blank = *given);
        Self { word, blanks }
    }
}

impl From<Word> for Message<'_> {
    fn from(word: Word) -> Self {
        Self::new(word, &[])
    }
}

impl Say for Message<'_> {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        out.message(self.word, &self.blanks)
    }
}

/// What goes in a blank.
#[derive(Clone, Copy)]
pub enum Blank<'a> {
    /// A number, a percentage or money.
    Number(Number),
    /// The campaign's own text.
    Text(&'a str),
    /// Another string of the catalogue.
    Word(Word),
    /// A date with its year.
    Date(Date),
    /// Anything else that can be said, such as another message.
    Other(&'a dyn Say),
}

impl Say for Blank<'_> {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.say(out),
            Self::Text(text) => text.say(out),
            Self::Word(word) => word.say(out),
            Self::Date(date) => date.say(out),
            Self::Other(other) => other.say(out),
        }
    }
}

impl<'a> From<&'a str> for Blank<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl From<Word> for Blank<'_> {
    fn from(word: Word) -> Self {
        Self::Word(word)
    }
}

impl From<Date> for Blank<'_> {
    fn from(date: Date) -> Self {
        Self::Date(date)
    }
}

impl From<Weekday> for Blank<'_> {
    fn from(weekday: Weekday) -> Self {
        Self::Word(weekday.into())
    }
}

impl<'a, S: Say> From<&'a S> for Blank<'a> {
    fn from(other: &'a S) -> Self {
        Self::Other(other)
    }
}

impl<'a> From<&'a dyn Say> for Blank<'a> {
    fn from(other: &'a dyn Say) -> Self {
        Self::Other(other)
    }
}

/// All that the catalogue knows of a string, for the tools that replace and translate it.
#[derive(Clone, Copy, Debug)]
pub struct Listing {
    /// Its file's name and its own, as in `board.rent-due`.
    pub id: &'static str,
    /// What a pack files its other wordings under. It changes with the blanks, so that a wording
    /// made for other blanks is never used.
    pub key: Key,
    /// The English, as written.
    pub text: &'static str,
    /// The English for a count other than one.
    pub plural: Option<&'static str>,
    /// Its blanks, in order.
    pub blanks: &'static [&'static str],
    /// What its part of the game is.
    pub part: &'static str,
    /// What a translator needs to know.
    pub about: &'static str,
    /// How many characters there is room for, with each blank counted as written.
    pub room: usize,
}

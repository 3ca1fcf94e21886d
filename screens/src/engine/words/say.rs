//! What can be said: text, dates and lists, besides messages and numbers.

use core::fmt::{self, Write};

use callout_core::{Date, Weekday};

use super::{Blank, Number, Out, Word, Words};
use crate::words::format;

/// Something that can be put into the player's language. It is to [`Words`] what `Display` is to
/// a formatter.
pub trait Say {
    /// Says it.
    fn say(&self, out: &mut Out<'_>) -> fmt::Result;

    /// The whole of it, if that is somewhere in memory already and need not be copied.
    fn as_written<'s>(&'s self, _words: &Words<'s>) -> Option<&'s str> {
        None
    }
}

impl<S: Say + ?Sized> Say for &S {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        (**self).say(out)
    }

    fn as_written<'s>(&'s self, words: &Words<'s>) -> Option<&'s str> {
        (**self).as_written(words)
    }
}

/// `None` says nothing.
impl<S: Say> Say for Option<S> {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        self.as_ref().map_or(Ok(()), |text| text.say(out))
    }

    fn as_written<'s>(&'s self, words: &Words<'s>) -> Option<&'s str> {
        self.as_ref().map_or(Some(""), |text| text.as_written(words))
    }
}

/// Text that is borrowed from the pack is translated. Any other is shown as it is.
impl Say for str {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        out.text(self)
    }

    fn as_written<'s>(&'s self, words: &Words<'s>) -> Option<&'s str> {
        (!words.is_pseudo).then(|| words.translation(self))
    }
}

impl<const N: usize> Say for heapless::String<N> {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        out.write_str(self)
    }

    fn as_written<'s>(&'s self, _: &Words<'s>) -> Option<&'s str> {
        Some(self)
    }
}

impl Say for char {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        out.write_char(*self)
    }
}

/// Text that is already in the player's language, such as a part of what [`Words::with`] gives.
#[derive(Clone, Copy, Debug)]
pub struct Said<'a>(pub &'a str);

impl Say for Said<'_> {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        out.write_str(self.0)
    }

    fn as_written<'s>(&'s self, _: &Words<'s>) -> Option<&'s str> {
        Some(self.0)
    }
}

/// What a host has to say that the catalogue has no words for, such as the cause of an error.
#[derive(Clone, Copy, Debug)]
pub struct Untranslated<D>(pub D);

impl<D: fmt::Display> Say for Untranslated<D> {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        write!(out, "{}", self.0)
    }
}

/// Says whatever `say` does.
pub fn from_fn(say: impl Fn(&mut Out<'_>) -> fmt::Result) -> impl Say {
    struct FromFn<F>(F);
    impl<F: Fn(&mut Out<'_>) -> fmt::Result> Say for FromFn<F> {
        fn say(&self, out: &mut Out<'_>) -> fmt::Result {
            self.0(out)
        }
    }
    FromFn(say)
}

/// Text that is the same in every language, such as the name of a key or a file.
#[derive(Clone, Copy, Debug)]
pub struct Verbatim<'a>(pub &'a str);

impl Say for Verbatim<'_> {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        out.verbatim(self.0)
    }
}

/// Several things said as one: "a, b and c".
#[derive(Clone, Copy, Debug)]
pub struct List<I> {
    items: I,
    conjunction: Option<Word>,
}

impl<I: Iterator<Item: Say> + Clone> List<I> {
    /// "a, b and c".
    pub fn and(items: impl IntoIterator<IntoIter = I>) -> Self {
        Self { items: items.into_iter(), conjunction: Some(format::LIST_AND) }
    }

    /// "a, b, c".
    pub fn plain(items: impl IntoIterator<IntoIter = I>) -> Self {
        Self { items: items.into_iter(), conjunction: None }
    }
}

impl<I: Iterator<Item: Say> + Clone> Say for List<I> {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        let mut items = self.items.clone().peekable();
        items.next().say(out)?;
        while let Some(item) = items.next() {
            match self.conjunction.filter(|_| items.peek().is_none()) {
                Some(conjunction) => out.write_char(' ').and_then(|()| conjunction.say(out))?,
                None => format::LIST_GAP.say(out)?,
            }
            out.write_char(' ')?;
            item.say(out)?;
        }
        Ok(())
    }
}

/// The short name of a date's month.
#[derive(Clone, Copy, Debug)]
pub struct Month(pub Date);

impl From<Month> for Word {
    fn from(Month(date): Month) -> Self {
        use format::{APR, AUG, DEC, FEB, JAN, JUL, JUN, MAR, MAY, NOV, OCT, SEP};
        static MONTHS: [Word; 12] = [JAN, FEB, MAR, APR, MAY, JUN, JUL, AUG, SEP, OCT, NOV, DEC];
        MONTHS[usize::from(date.month() - 1)]
    }
}

impl From<Month> for Blank<'_> {
    fn from(month: Month) -> Self {
        Self::Word(month.into())
    }
}

impl Say for Month {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        Word::from(*self).say(out)
    }
}

impl From<Weekday> for Word {
    fn from(weekday: Weekday) -> Self {
        match weekday {
            Weekday::Monday => format::MONDAY,
            Weekday::Tuesday => format::TUESDAY,
            Weekday::Wednesday => format::WEDNESDAY,
            Weekday::Thursday => format::THURSDAY,
            Weekday::Friday => format::FRIDAY,
            Weekday::Saturday => format::SATURDAY,
            Weekday::Sunday => format::SUNDAY,
        }
    }
}

impl Say for Weekday {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        Word::from(*self).say(out)
    }
}

impl Say for Date {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        let [dd, mm] = [self.day(), self.month()].map(|it| Number::from(it).padded(2));
        format::date(self.day(), Month(*self), self.year(), dd, mm).say(out)
    }
}

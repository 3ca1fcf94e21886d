//! One language's PO file, checked against what there is to translate.

use std::collections::HashMap;

use callout_core::text::is_printable;
use callout_screens::internal::engine::words::PASSAGE_BYTES;
use polib::message::{Message, MessageView};
use unicode_normalization::UnicodeNormalization;

use super::Tag;
use super::phrase::{Origin, Phrase};
use super::plural::Plurals;
use super::po::Po;
use crate::edit::{as_shown, is_invisible};
use crate::{Code, Place, Problem};

/// A space in one of these must not end a line.
const UNBROKEN: [&str; 3] = ["format.thousands-mark", "format.money", "format.percent"];
/// Text that is past twice its room by this much cannot be meant for that place.
const HOPELESS_EXCESS: usize = 20;

/// What a PO file gives a pack.
pub(super) struct Translation {
    /// The plural form for each count.
    pub forms: Vec<u8>,
    /// The pattern for each phrase that it translates, in the order of the phrases.
    pub patterns: Vec<Option<String>>,
    /// Errors and warnings.
    pub problems: Vec<Problem>,
}

pub(super) fn plurals_of(po: &Po, tag: &Tag) -> Plurals {
    let rules = &po.header.plural_rules;
    let given = Plurals { count: rules.nplurals, rule: rules.expr.clone() };
    if po.has_plurals { given } else { Plurals::of(tag.as_str()) }
}

/// What a message is a translation of, and its translation, each with all its forms.
pub(super) fn forms_of(message: &Message) -> [Vec<String>; 2] {
    let originals = [message.msgid()].into_iter().chain(message.msgid_plural());
    let single = || message.msgstr().into_iter().map(String::from).collect();
    [
        originals.map(String::from).collect(),
        message.msgstr_plural().cloned().unwrap_or_else(|_| single()),
    ]
}

pub(super) fn is_blank(message: &Message) -> bool {
    forms_of(message)[1].iter().all(String::is_empty)
}

/// Finds the finished translation of a phrase.
pub(super) struct Finished<'m> {
    by_id: HashMap<&'m str, (&'m Place, &'m Message)>,
    /// The campaign's text, which keeps its translation when it is moved or copied.
    by_text: HashMap<&'m str, (&'m Place, &'m Message)>,
}

impl<'m> Finished<'m> {
    pub(super) fn among(messages: &'m [(Place, Message)]) -> Self {
        let (mut by_id, mut by_text) = (HashMap::new(), HashMap::new());
        for (place, message) in messages.iter().filter(|(_, it)| !it.is_fuzzy() && !is_blank(it)) {
            let id = message.msgctxt().unwrap_or_default();
            by_id.insert(id, (place, message));
            if id.contains(':') && message.is_singular() {
                by_text.entry(message.msgid()).or_insert((place, message));
            }
        }
        Self { by_id, by_text }
    }

    pub(super) fn of(&self, phrase: &Phrase) -> Option<(&'m Place, &'m Message)> {
        let own =
            self.by_id.get(phrase.id.as_str()).filter(|(_, it)| forms_of(it)[0] == phrase.forms);
        let is_text = matches!(phrase.origin, Origin::Record(..));
        own.or_else(|| self.by_text.get(phrase.forms[0].as_str()).filter(|_| is_text)).copied()
    }
}

impl Translation {
    pub(super) fn of(po: &Po, tag: &Tag, phrases: &[Phrase]) -> Self {
        let (plurals, mut problems) = (plurals_of(po, tag), duplicates(po));
        let forms = plurals.forms().unwrap_or_else(|why| {
            let message = format!("`Plural-Forms`: {why}");
            problems.push(Problem::new(Code::BadValue, po.header_place.clone(), message));
            Vec::new()
        });
        let (finished, mut untranslated) = (Finished::among(&po.messages), Vec::new());
        let mut pattern_of = |phrase: &Phrase| {
            let Some((place, message)) = finished.of(phrase) else {
                untranslated.push(phrase.id.clone());
                return None;
            };
            let mut report = |(code, why)| {
                problems.push(Problem::new(code, place.clone(), format!("`{}`: {why}", phrase.id)));
            };
            let [_, forms] = forms_of(message);
            let forms: Vec<_> = forms.iter().map(|form| tidied(phrase, form)).collect();
            let pattern = checked(phrase, &forms, &plurals).map_err(&mut report).ok()?;
            if let length = longest(&forms)
                && length > phrase.room
            {
                let why = format!("it has {length} characters, with room for {}", phrase.room);
                report((Code::TooLong, why));
            }
            Some(pattern)
        };
        let patterns = phrases.iter().map(&mut pattern_of).collect();
        if let [first, ..] = &*untranslated {
            let (count, all) = (untranslated.len(), phrases.len());
            let message = format!(
                "{count} of {all} strings are untranslated, fuzzy or out of date, starting with \
                 `{first}`; the editor's Words view shows which, as does \
                 `callout-kit words export --language {tag}`"
            );
            problems.push(Problem::new(Code::Untranslated, po.header_place.clone(), message));
        }
        Self { forms, patterns, problems }
    }
}

fn duplicates(po: &Po) -> Vec<Problem> {
    let mut lines = HashMap::new();
    let repeats = po.messages.iter().filter_map(|(place, message)| {
        let id = message.msgctxt().filter(|id| !id.is_empty());
        let (code, why) = match id.map(|id| (id, lines.insert(id, place.line))) {
            None => (Code::Missing, "it has no `msgctxt` to say which string it is".into()),
            Some((id, line)) => (Code::Duplicate, format!("`{id}` is also at line {}", line?)),
        };
        Some(Problem::new(code, place.clone(), why))
    });
    repeats.collect()
}

/// An accent may be typed apart from its letter, and the font has only the two as one. The game
/// would draw a soft hyphen, so what should show nothing is dropped.
pub(super) fn tidied(phrase: &Phrase, form: &str) -> String {
    let form: String = form.chars().filter(|&c| !is_invisible(c)).nfc().collect();
    match phrase.origin {
        Origin::Record(..) => as_shown(&form),
        Origin::Interface(_) if UNBROKEN.contains(&phrase.id.as_str()) => {
            form.replace(' ', "\u{a0}")
        }
        Origin::Interface(_) => form,
    }
}

fn longest(forms: &[String]) -> usize {
    forms.iter().map(|form| form.chars().count()).max().unwrap_or(0)
}

pub(super) fn checked(
    phrase: &Phrase,
    forms: &[String],
    plurals: &Plurals,
) -> Result<String, (Code, String)> {
    let (given, wanted) = (forms.iter().filter(|form| !form.is_empty()).count(), plurals.count);
    if phrase.is_plural() && (given != wanted || forms.len() != wanted) {
        let why = format!("it has {given} plural forms, and `Plural-Forms` asks for {wanted}");
        return Err((Code::BadValue, why));
    }
    let limit = 2 * phrase.room + HOPELESS_EXCESS;
    if longest(forms) > limit || forms.iter().any(|form| form.len() > PASSAGE_BYTES) {
        let (length, room) = (longest(forms), phrase.room);
        return Err((
            Code::Limit,
            format!("it is too long: {length} characters, with room for {room}"),
        ));
    }
    let may_break = phrase.forms.iter().any(|form| form.contains('\n'));
    let mut letters = forms.iter().flat_map(|form| form.chars());
    if let Some(c) = letters.find(|&c| !(is_printable(c) || may_break && c == '\n')) {
        return Err((Code::Unprintable, format!("the font has no {c:?} (U+{:04X})", u32::from(c))));
    }
    let pattern = phrase.pattern(forms).map_err(|why| (Code::BadValue, why))?;
    match forms.iter().find_map(|form| phrase.missing_blank(form)) {
        Some(blank) => Err((Code::Missing, format!("the blank `{{{blank}}}` is missing"))),
        None => Ok(pattern),
    }
}

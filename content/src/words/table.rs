//! Every string beside its translations, for the editor.

use std::collections::HashMap;

use polib::message::{Message, MessageView};

use super::Tag;
use super::exchange::{held, write};
use super::languages::tags;
use super::phrase::{Origin, Phrase};
use super::plural::Plurals;
use super::translation::{Finished, checked, forms_of, is_blank, plurals_of, tidied};
use crate::edit::Address;
use crate::schema;
use crate::{Draft, Place, Problem, Source};

/// The strings of the interface and of a campaign, in each of its languages.
#[derive(Clone, Debug, Default)]
pub struct Table {
    /// Its languages, each with how many plural forms it has.
    pub languages: Vec<(Tag, usize)>,
    /// Its strings.
    pub lines: Vec<Line>,
}

/// One string.
#[derive(Clone, Debug)]
pub struct Line {
    /// Such as `board.rent` or `job:first-night:brief`.
    pub id: String,
    /// The entry that it is part of; none if it is the interface's.
    pub entry: Option<Address>,
    /// What the campaign says, and then its plural if it counts something.
    pub forms: Vec<String>,
    /// What a translator needs to know.
    pub about: String,
    /// How many characters there is room for.
    pub room: usize,
    /// It in each language, in their order.
    pub translations: Vec<Translated>,
}

/// One string in one language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Translated {
    /// What it says, in each plural form.
    pub forms: Vec<String>,
    /// How that stands.
    pub state: State,
}

/// How a translation stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    /// Players get it.
    Done,
    /// There is none.
    Missing,
    /// The original has changed since, so players get that.
    Outdated,
    /// It has more characters than there is room for.
    Long,
    /// It is an error, for this reason.
    Faulty(String),
}

impl Table {
    /// The table of a campaign. A language whose file cannot be read is left out.
    pub fn of(source: &Source, draft: &Draft) -> Self {
        let phrases = Phrase::all(draft);
        let lines = phrases.iter().map(|phrase| Line::of(phrase, draft)).collect();
        let mut table = Self { languages: Vec::new(), lines };
        for tag in tags(source) {
            let Ok(Some(po)) = held(source, &tag) else { continue };
            let (plurals, finished) = (plurals_of(&po, &tag), Finished::among(&po.messages));
            let given = po.messages.iter().map(|(_, it)| it).filter(|it| !is_blank(it));
            let old: HashMap<_, _> = given.map(|it| (it.msgctxt(), it)).collect();
            for (line, phrase) in table.lines.iter_mut().zip(&phrases) {
                let current = finished.of(phrase).map(|(_, message)| message);
                let message = current.or(old.get(&Some(phrase.id.as_str())).copied());
                let forms = message.map(|it| forms_of(it)[1].clone()).unwrap_or_default();
                let state = match (current, message) {
                    (Some(_), _) => State::of(phrase, &forms, &plurals),
                    (None, Some(_)) => State::Outdated,
                    (None, None) => State::Missing,
                };
                line.translations.push(Translated { forms, state });
            }
            table.languages.push((tag, plurals.count.min(Plurals::MOST_FORMS)));
        }
        table
    }
}

impl Line {
    fn of(phrase: &Phrase, draft: &Draft) -> Self {
        let entry = match phrase.origin {
            Origin::Interface(_) => None,
            Origin::Record(table, key) => (schema::sections().find(|it| it.table == table))
                .and_then(|section| draft.find(&[section.name], key))
                .map(|entry| entry.address()),
        };
        let Phrase { id, forms, about, room, .. } = phrase.clone();
        Self { id, entry, forms, about, room, translations: Vec::new() }
    }
}

impl State {
    fn of(phrase: &Phrase, forms: &[String], plurals: &Plurals) -> Self {
        let forms: Vec<_> = forms.iter().map(|form| tidied(phrase, form)).collect();
        match checked(phrase, &forms, plurals) {
            Err((_, why)) => Self::Faulty(why),
            Ok(_) if forms.iter().any(|form| form.chars().count() > phrase.room) => Self::Long,
            Ok(_) => Self::Done,
        }
    }
}

/// `source` with the string `id` translated as `forms`. The rest of the language is kept.
pub fn translated(
    source: &Source,
    draft: &Draft,
    tag: &Tag,
    (id, forms): (&str, &[String]),
) -> Result<Source, Vec<Problem>> {
    let (po, phrases) = (held(source, tag)?, Phrase::all(draft));
    let plurals = po.as_ref().map_or_else(|| Plurals::of(tag.as_str()), |po| plurals_of(po, tag));
    let (header, mut messages) = po.map(|po| (po.header, po.messages)).unwrap_or_default();
    if let Some(phrase) = phrases.iter().find(|phrase| phrase.id == id) {
        let mut message = match &*phrase.forms {
            [_, plural] => {
                let mut message = Message::build_plural();
                message.with_msgid_plural(plural.clone()).with_msgstr_plural(forms.to_vec());
                message
            }
            _ => {
                let mut message = Message::build_singular();
                message.with_msgstr(forms.concat());
                message
            }
        };
        for (_, old) in messages.extract_if(.., |(_, it)| it.msgctxt() == Some(id)) {
            message.with_translator_comments(old.translator_comments().into());
        }
        message.with_msgctxt(id.into()).with_msgid(phrase.forms[0].clone());
        messages.push((Place::folder(), message.done()));
    }
    let bytes = write(header, Some(tag), &plurals, &phrases, &messages);
    Ok(source.clone().with_file(&tag.file_in(source), bytes))
}

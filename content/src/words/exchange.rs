//! PO files out to a translator, and back in.

use std::collections::{HashMap, HashSet};
use std::io::BufWriter;

use polib::catalog::Catalog;
use polib::message::{Message, MessageFlags, MessageView};
use polib::metadata::CatalogMetadata;

use super::Tag;
use super::phrase::Phrase;
use super::plural::Plurals;
use super::po::Po;
use super::translation::{Finished, Translation, forms_of, is_blank, plurals_of};
use crate::{Code, Draft, Place, Problem, Source};

/// A PO file that is fit to be one of a campaign's.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Import {
    /// Its name in the content folder.
    pub file: String,
    /// What it is to hold: what was imported, over what it held.
    pub bytes: Vec<u8>,
    /// How many strings that translates.
    pub translated: usize,
    /// How many there are.
    pub strings: usize,
    /// What is doubtful in the file that was imported.
    pub warnings: Vec<Problem>,
}

/// Every string of the interface and the campaign, with what `source` has of them in `language`.
pub fn export(
    source: &Source,
    draft: &Draft,
    language: Option<&Tag>,
) -> Result<Vec<u8>, Vec<Problem>> {
    let held = language.map(|tag| held(source, tag)).transpose()?.flatten();
    let plurals = match (&held, language) {
        (Some(po), Some(tag)) => plurals_of(po, tag),
        (_, tag) => Plurals::of(tag.map_or("", Tag::as_str)),
    };
    let (header, messages) = held.map(|po| (po.header, po.messages)).unwrap_or_default();
    Ok(write(header, language, &plurals, &Phrase::all(draft), &messages))
}

/// Checks the `bytes` of a PO file called `name`. Its header gives its language, unless
/// `language` does.
pub fn import(
    source: &Source,
    draft: &Draft,
    (name, bytes): (&str, &[u8]),
    language: Option<Tag>,
) -> Result<Import, Vec<Problem>> {
    let (po, phrases) = (Po::read(name, bytes)?, Phrase::all(draft));
    let tag = language.map_or_else(|| po.header.language.parse(), Ok).map_err(|why| {
        let why = if po.header.language.is_empty() { "it is not given".into() } else { why };
        let message = format!("`Language`: {why}; fill it in, or pass `--language`");
        vec![Problem::new(Code::Missing, po.header_place.clone(), message)]
    })?;
    let (errors, mut warnings): (Vec<_>, _) =
        Translation::of(&po, &tag, &phrases).problems.into_iter().partition(Problem::is_error);
    if !errors.is_empty() {
        return Err(errors);
    }
    warnings.retain(|warning| warning.code != Code::Untranslated);

    // A file that cannot be read is not replaced, since what it holds would be lost.
    let (plurals, held) = (plurals_of(&po, &tag), held(source, &tag)?);
    // A fuzzy or outdated entry does not replace a finished one.
    let outdone: HashSet<_> = {
        let old = Finished::among(held.as_ref().map_or(&[][..], |it| &it.messages[..]));
        let new = Finished::among(&po.messages);
        let outdone = phrases.iter().filter(|it| new.of(it).is_none() && old.of(it).is_some());
        outdone.map(|it| it.id.as_str()).collect()
    };
    let mut messages: Vec<_> = po.messages;
    messages.retain(|(_, it)| !is_blank(it) && !outdone.contains(it.msgctxt().unwrap_or_default()));
    let given: HashSet<_> = messages.iter().map(|(_, it)| it.msgctxt().map(String::from)).collect();
    let kept = held.into_iter().flat_map(|po| po.messages);
    messages.extend(kept.filter(|(_, it)| !given.contains(&it.msgctxt().map(String::from))));

    let (file, finished) = (tag.file_in(source), Finished::among(&messages));
    let translated = phrases.iter().filter(|phrase| finished.of(phrase).is_some()).count();
    let bytes = write(po.header, Some(&tag), &plurals, &phrases, &messages);
    // With the strings that it lacks, and what was held, it may have outgrown the limits.
    if let Some(excess) = Po::read(&file, &bytes).err().into_iter().flatten().next() {
        let place = Place { file: name.into(), line: 1, ..Place::default() };
        let message = format!("{file} could not hold it: {}", excess.message);
        return Err(vec![Problem::new(excess.code, place, message)]);
    }
    Ok(Import { file, bytes, translated, strings: phrases.len(), warnings })
}

pub(super) fn held(source: &Source, tag: &Tag) -> Result<Option<Po>, Vec<Problem>> {
    let file = tag.file_in(source);
    source.bytes(&file).map(|bytes| Po::read(&file, bytes)).transpose()
}

pub(super) fn write(
    mut header: CatalogMetadata,
    language: Option<&Tag>,
    plurals: &Plurals,
    phrases: &[Phrase],
    messages: &[(Place, Message)],
) -> Vec<u8> {
    header.language = language.map(Tag::to_string).unwrap_or_default();
    header.mime_version = "1.0".into();
    header.content_type = "text/plain; charset=UTF-8".into();
    header.content_transfer_encoding = "8bit".into();
    (header.plural_rules.nplurals, header.plural_rules.expr) =
        (plurals.count, plurals.rule.clone());

    let (mut catalog, finished) = (Catalog::new(header), Finished::among(messages));
    let mut left: HashMap<_, _> = messages.iter().map(|(_, it)| (it.msgctxt(), it)).collect();
    for phrase in phrases {
        let own = left.remove(&Some(phrase.id.as_str()));
        catalog.append_or_update(entry(phrase, plurals, finished.of(phrase).map(|it| it.1), own));
    }
    // A translation of something that has gone is kept, in case that comes back.
    for (_, message) in messages.iter().filter(|(_, it)| left.contains_key(&it.msgctxt())) {
        if !is_blank(message) {
            catalog.append_or_update((message as &dyn MessageView).to_owned());
        }
    }
    let mut bytes = BufWriter::new(Vec::new());
    polib::po_file::write(&catalog, &mut bytes).expect("memory takes it");
    bytes.into_inner().expect("memory takes it")
}

/// The entry for a phrase, with its `finished` translation, or else its `own` old one as fuzzy.
fn entry(
    phrase: &Phrase,
    plurals: &Plurals,
    finished: Option<&Message>,
    own: Option<&Message>,
) -> Message {
    let given = finished.or(own.filter(|it| !is_blank(it)));
    let mut forms = given.map(|it| forms_of(it)[1].clone()).unwrap_or_default();
    let mut flags = MessageFlags::new();
    if given.is_some() && (finished.is_none() || phrase.is_plural() && forms.len() != plurals.count)
    {
        flags.add_flag("fuzzy");
    }
    let mut entry = if let [_, plural] = &*phrase.forms {
        forms.resize(plurals.count.min(Plurals::MOST_FORMS), String::new());
        let mut entry = Message::build_plural();
        entry.with_msgid_plural(plural.clone()).with_msgstr_plural(forms);
        entry
    } else {
        let mut entry = Message::build_singular();
        entry.with_msgstr(forms.into_iter().next().unwrap_or_default());
        entry
    };
    entry
        .with_translator_comments(own.map_or("", |it| it.translator_comments()).into())
        .with_extracted_comments(format!("{}\nRoom: {} characters.", phrase.about, phrase.room))
        .with_flags(flags)
        .with_msgctxt(phrase.id.clone())
        .with_msgid(phrase.forms[0].clone())
        .done()
}

//! The files in `lang/`, and adding them to a pack.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use callout_core::Key;
use callout_core::format::{self, Pack};
use callout_core::limits::LANGUAGES;
use callout_core::text::{
    Language, LanguageSlot, TranslatedText, TranslatedWord, UntranslatedHash,
};

use super::phrase::{Origin, Phrase};
use super::po::Po;
use super::translation::Translation;
use crate::source::record;
use crate::{Code, Draft, Place, Problem, Source};

/// The string that is a language's name for itself.
const NAME: &str = "format.language";

type Records = Vec<format::Entry<Vec<u8>>>;

/// What names a language, such as `de` or `pt-br`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tag(String);

impl Tag {
    /// It, in small letters.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name of its file in `source`, or the name that a new one would have.
    pub fn file_in(&self, source: &Source) -> String {
        let is_its = |name: &&str| stem(name).is_some_and(|stem| stem.parse().as_ref() == Ok(self));
        source.names().find(is_its).map_or_else(|| format!("lang/{self}.po"), String::from)
    }
}

impl FromStr for Tag {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let tag = text.trim().to_ascii_lowercase().replace('_', "-");
        let mut parts = tag.split('-');
        let is_language =
            |it: &str| matches!(it.len(), 2..=3) && it.bytes().all(|c| c.is_ascii_lowercase());
        let is_variety =
            |it: &str| matches!(it.len(), 1..=8) && it.bytes().all(|c| c.is_ascii_alphanumeric());
        if tag.len() <= 20 && parts.next().is_some_and(is_language) && parts.all(is_variety) {
            Ok(Self(tag))
        } else {
            Err(format!("`{text:.40}` is not a language's tag, such as `de` or `pt-BR`"))
        }
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The `de` of `lang/de.po`.
fn stem(name: &str) -> Option<&str> {
    let (folder, file) = name.split_once('/')?;
    let (stem, extension) = file.rsplit_once('.')?;
    let is_po = folder.eq_ignore_ascii_case("lang") && extension.eq_ignore_ascii_case("po");
    (is_po && !stem.contains('/')).then_some(stem)
}

/// The languages that `source` has files for.
pub(super) fn tags(source: &Source) -> impl Iterator<Item = Tag> {
    source.names().filter_map(|name| stem(name)?.parse().ok())
}

/// Whether a file of this name, from the top of its folder, is one of the campaign's translations.
pub fn is_translation(name: &str) -> bool {
    stem(name).is_some()
}

/// A campaign's translations.
#[derive(Default)]
pub(crate) struct Languages {
    phrases: Vec<Phrase>,
    translations: BTreeMap<Key, (Tag, Translation)>,
}

impl Languages {
    /// Reads every translation, and lists the errors and warnings in `problems`.
    pub(crate) fn read(source: &Source, draft: &Draft, problems: &mut Vec<Problem>) -> Self {
        let files: Vec<_> = source.names().filter_map(|name| Some((name, stem(name)?))).collect();
        if files.is_empty() {
            return Self::default();
        }
        let mut languages = Self { phrases: Phrase::all(draft), ..Self::default() };
        for (nth, (file, stem)) in files.into_iter().enumerate() {
            let place = Place { file: file.into(), line: 1, ..Place::default() };
            if nth == LANGUAGES {
                let message = format!("one language too many: the limit is {LANGUAGES}");
                problems.push(Problem::new(Code::Limit, place, message));
                break;
            }
            match (stem.parse::<Tag>(), Po::read(file, source.bytes(file).unwrap_or_default())) {
                (Err(why), _) => {
                    problems.push(Problem::new(Code::BadValue, place, format!("rename it: {why}")));
                }
                (Ok(_), Err(faults)) => problems.extend(faults),
                (Ok(tag), Ok(po)) => {
                    let mut translation = Translation::of(&po, &tag, &languages.phrases);
                    problems.append(&mut translation.problems);
                    let twin =
                        languages.translations.insert(Key::of(tag.as_str()), (tag, translation));
                    problems.extend(twin.map(|(tag, _)| {
                        Problem::new(
                            Code::Duplicate,
                            place,
                            format!("another file is also `{tag}`"),
                        )
                    }));
                }
            }
        }
        languages
    }

    /// The pack that `write` makes with these languages among its records.
    pub(crate) fn link<E>(
        &self,
        write: impl Fn(Records) -> Result<Vec<u8>, E>,
    ) -> Result<Vec<u8>, E> {
        let mut bytes = write(Vec::new())?;
        if self.translations.is_empty() {
            return Ok(bytes);
        }
        let hash = UntranslatedHash(opened(&bytes).hash());
        // Text is found by where it is, and the languages move whatever comes after them. Their
        // size does not depend on that, so the second time nothing moves.
        for _ in 0..2 {
            let mut records = self.records(opened(&bytes));
            records.push(record(Key::default(), &hash));
            bytes = write(records)?;
        }
        Ok(bytes)
    }

    fn records(&self, pack: Pack<'_>) -> Records {
        let mut records = Vec::new();
        for (slot, (&key, (tag, translation))) in (0..).map(LanguageSlot).zip(&self.translations) {
            let (mut name, mut texts) = (tag.as_str(), BTreeMap::new());
            for (phrase, pattern) in self.phrases.iter().zip(&translation.patterns) {
                let Some(text) = pattern else { continue };
                match phrase.origin {
                    Origin::Interface(listing) if listing.id == NAME => name = text,
                    Origin::Interface(listing) => {
                        records.push(record(slot.word(listing.key), &TranslatedWord(text)));
                    }
                    Origin::Record(table, key) => {
                        let original = &phrase.forms[0];
                        let translated =
                            TranslatedText { original_bytes: original.len() as u32, text };
                        for offset in offsets(pack, pack.bytes_in(table, key), original) {
                            texts.entry(slot.text(offset)).or_insert(translated);
                        }
                    }
                }
            }
            records.extend(texts.iter().map(|(&key, text)| record(key, text)));
            records.push(record(key, &Language { name, slot, forms: &translation.forms }));
        }
        records
    }
}

fn opened(bytes: &[u8]) -> Pack<'_> {
    Pack::reopen(bytes).expect("`Pack::write` wrote it")
}

/// Where in `pack` one of its records has `text` as a whole field.
fn offsets(pack: Pack<'_>, record: &[u8], text: &str) -> Vec<usize> {
    let field = postcard::to_allocvec(text).expect("text serialises");
    let found = record.windows(field.len()).filter(|window| *window == field);
    found.filter_map(|field| pack.offset_of(postcard::from_bytes(field).ok()?)).collect()
}

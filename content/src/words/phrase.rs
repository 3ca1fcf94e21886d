//! Everything that can be translated: the interface's strings and the campaign's own text.

use std::collections::BTreeSet;

use callout_core::Key;
use callout_core::format::Table;
use callout_screens::internal::engine::words::Listing;
use callout_screens::internal::engine::words::pattern::{self, COUNT, Fault, NEXT_FORM};
use callout_screens::internal::words::{CATALOGUE, SHARED_BLANKS};
use serde_json::Value;

use super::replacements::{SECTION, replacements};
use crate::schema::{Field, Kind};
use crate::{Draft, Entry};

/// How much longer than a field's limit its translation may be without a warning.
const GROWTH_PERCENT: usize = 135;

/// Text that is the same in every language, by the start of its id.
const UNTRANSLATABLE: [&str; 5] = [
    "campaign:author",
    "campaign:version",
    "script:given-names:",
    "script:family-names:",
    "script:joke-names:",
];

/// The same by the end of its id: the names on a character's card.
const ON_CARDS: [&str; 2] = [":doll.given", ":doll.family"];

/// Where a phrase is said from.
#[derive(Clone, Copy, Debug)]
pub(super) enum Origin {
    Interface(&'static Listing),
    /// A record of the campaign.
    Record(Table, Key),
}

/// One thing to translate.
#[derive(Clone, Debug)]
pub(super) struct Phrase {
    /// Its `msgctxt`: `board.rent`, or `job:first-night:brief`.
    pub id: String,
    pub origin: Origin,
    /// What the campaign says, and then its plural if it counts something.
    pub forms: Vec<String>,
    /// What a translator needs to know.
    pub about: String,
    /// How many characters there is room for.
    pub room: usize,
}

impl Phrase {
    pub(super) fn of(listing: &'static Listing) -> Self {
        Self {
            id: listing.id.into(),
            origin: Origin::Interface(listing),
            forms: [listing.text].into_iter().chain(listing.plural).map(String::from).collect(),
            about: format!("{}\n{}", listing.part, listing.about),
            room: listing.room,
        }
    }

    /// The interface as the campaign words it, and then the campaign's text.
    pub(super) fn all(draft: &Draft) -> Vec<Self> {
        let replacements = replacements(draft);
        let mut phrases: Vec<_> = CATALOGUE.iter().map(Self::of).collect();
        for phrase in &mut phrases {
            if let Some(forms) = replacements.get(phrase.id.as_str()) {
                let given = forms.iter().chain(forms.last());
                phrase.forms.iter_mut().zip(given).for_each(|(form, given)| form.clone_from(given));
                phrase.room = phrase.room.max(phrase.forms[0].chars().count());
            }
        }
        for entry in draft.entries().iter().filter(|entry| entry.section.name != SECTION.name) {
            let id = if entry.id.is_empty() { String::new() } else { format!("{}:", entry.id) };
            let mut finder = Finder { entry, phrases: &mut phrases };
            if let Some(values) = entry.values() {
                finder.group(&format!("{}:{id}", entry.section.name), entry.section.fields, values);
            }
        }
        phrases.retain(|phrase| {
            !phrase.forms[0].is_empty()
                && !UNTRANSLATABLE.iter().any(|it| phrase.id.starts_with(it))
                && !ON_CARDS.iter().any(|it| phrase.id.ends_with(it))
        });
        phrases
    }

    pub(super) fn is_plural(&self) -> bool {
        self.forms.len() > 1
    }

    /// `forms` as a pack holds them, or what is wrong with their blanks.
    pub(super) fn pattern(&self, forms: &[String]) -> Result<String, String> {
        let Origin::Interface(listing) = self.origin else {
            let known = blanks_in(&self.forms);
            return match blanks_in(forms).into_iter().find(|blank| !known.contains(blank)) {
                Some(blank) => Err(unknown(&blank, known.iter().map(String::as_str))),
                None => Ok(forms.concat()),
            };
        };
        let mut pattern = String::new();
        for (nth, form) in forms.iter().enumerate() {
            pattern.extend((nth > 0).then_some(NEXT_FORM));
            match pattern::compile(form, listing.blanks, SHARED_BLANKS, &mut pattern) {
                Ok(_) => {}
                Err(Fault::Unknown(blank)) => {
                    return Err(unknown(
                        blank,
                        listing.blanks.iter().chain(SHARED_BLANKS).copied(),
                    ));
                }
                Err(fault) => return Err(fault.to_string()),
            }
        }
        Ok(pattern)
    }

    /// A blank that `form` cannot do without and does not have. A form may imply its count, and
    /// where the English leaves some blanks spare they are all a choice.
    pub(super) fn missing_blank(&self, form: &str) -> Option<String> {
        let (mut wanted, mut given) = (blanks_in(&self.forms), blanks_in(&[form]));
        if let Origin::Interface(listing) = self.origin {
            let small =
                |blanks: BTreeSet<String>| blanks.iter().map(|it| it.to_lowercase()).collect();
            let english: BTreeSet<String> = small(blanks_in(&Self::of(listing).forms));
            (wanted, given) = (small(wanted), small(given));
            let has_spare = listing.blanks.iter().any(|&blank| !english.contains(blank));
            wanted.retain(|blank| !has_spare && listing.blanks.contains(&blank.as_str()));
            wanted.retain(|blank| !(self.is_plural() && blank == COUNT));
        }
        wanted.difference(&given).next().cloned()
    }
}

fn unknown<'a>(blank: &str, known: impl Iterator<Item = &'a str>) -> String {
    let known: Vec<_> = known.map(|blank| format!("`{{{blank}}}`")).collect();
    let known = if known.is_empty() { "none".into() } else { known.join(", ") };
    format!("there is no blank `{{{blank}}}`; this text has {known}")
}

/// The names between braces.
fn blanks_in(forms: &[impl AsRef<str>]) -> BTreeSet<String> {
    let mut blanks = BTreeSet::new();
    for form in forms.iter().map(|form| form.as_ref().replace("{{", "")) {
        let names = form.split('{').skip(1).filter_map(|after| after.split_once('}'));
        blanks.extend(names.map(|(name, _)| name.to_owned()));
    }
    blanks
}

/// Finds the text in one entry.
struct Finder<'a> {
    entry: &'a Entry,
    phrases: &'a mut Vec<Phrase>,
}

impl Finder<'_> {
    fn group(&mut self, prefix: &str, fields: &[Field], values: &Value) {
        for field in fields {
            self.value(
                format!("{prefix}{}", field.name),
                field.kind,
                field.help,
                &values[field.name],
            );
        }
    }

    fn value(&mut self, id: String, kind: Kind, help: &str, value: &Value) {
        let section = self.entry.section;
        match (kind, value) {
            // A single letter is a rule's, such as the first initial on a guest list.
            (Kind::Text(_, most @ 2..), Value::String(text)) => self.phrases.push(Phrase {
                id,
                origin: Origin::Record(section.table, self.entry.key()),
                forms: vec![text.clone()],
                about: format!("{}\n{help}", section.help),
                room: (most * GROWTH_PERCENT).div_ceil(100),
            }),
            (Kind::Group(fields), _) => self.group(&format!("{id}."), fields, value),
            (Kind::Tuple(fields), Value::Array(values)) => {
                for (field, value) in fields.iter().zip(values) {
                    self.value(format!("{id}.{}", field.name), field.kind, field.help, value);
                }
            }
            (Kind::List(kind, ..), Value::Array(values)) => {
                for (nth, value) in values.iter().enumerate() {
                    self.value(format!("{id}[{nth}]"), *kind, help, value);
                }
            }
            (Kind::OneOf(variants), _) => {
                for variant in variants.iter().filter(|it| value.get(it.name).is_some()) {
                    self.group(&format!("{id}."), variant.fields, &value[variant.name]);
                }
            }
            _ => {}
        }
    }
}

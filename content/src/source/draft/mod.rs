//! Content that has been read, but not yet audited.

mod checking;
mod reading;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use callout_core::format::{self, Pack, Record};
use callout_core::{Art, ChallengeKey, Key, SiteKey, limits};
use serde_json::Value;

use crate::edit::Address;
use crate::schema::{self, Count, Section};
use crate::{Code, Place, Problem};

/// The entries of a folder, its faults, and a pack of the entries that have none.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Draft {
    /// Everything wrong with the entries that are there.
    pub problems: Vec<Problem>,
    /// What is doubtful about its pictures.
    pub(crate) warnings: Vec<Problem>,
    gallery: Option<Vec<u8>>,
    entries: Vec<Entry>,
    by_key: HashMap<(&'static str, Key), usize>,
    /// Whether every entry was read, so that what was not found is really missing.
    complete: bool,
    bytes: Vec<u8>,
}

/// One `[[job]]`, `[gear]` or the like.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Its kind.
    pub section: &'static Section,
    /// Its id; empty if it is alone in its section.
    pub id: String,
    /// Its former ids.
    pub aliases: Vec<String>,
    /// Its header.
    pub place: Place,
    /// The section and key of each entry that it names, and the field that does.
    pub uses: Vec<(&'static str, Key, String)>,
    /// The ids of the elements of its lists, in order.
    pub(crate) labels: Vec<String>,
    fields: Vec<(&'static str, usize, Range<usize>)>,
    /// Its bytes in a pack, unless it or something that it names is at fault.
    record: Option<Vec<u8>>,
    values: Option<Arc<Value>>,
}

impl Entry {
    /// What a pack files it under.
    pub fn key(&self) -> Key {
        if self.id.is_empty() { Key::default() } else { Key::of(&self.id) }
    }

    /// What an edit knows it by.
    pub fn address(&self) -> Address {
        Address::new(self.section.name, &self.id)
    }

    /// Its fields as they were checked, unless one is at fault.
    pub(crate) fn values(&self) -> Option<&Value> {
        self.values.as_deref()
    }

    /// Where one of its fields is written; its header, if the field was left out.
    pub fn place_of(&self, field: &str) -> Place {
        let outermost = field.split(['.', '[']).next();
        let written = self.fields.iter().find(|(name, ..)| Some(*name) == outermost);
        let (line, span) =
            written.map_or((self.place.line, &self.place.span), |(_, line, span)| (*line, span));
        Place { line, span: span.clone(), field: field.into(), ..self.place.clone() }
    }
}

/// A record that the compiler works out, on its way into a pack.
pub(crate) fn record<'p, R: Record<'p>>(key: R::Key, record: &R) -> format::Entry<Vec<u8>> {
    format::Entry::new(
        R::TABLE,
        key.into(),
        postcard::to_allocvec(record).expect("a record serialises"),
    )
}

impl Draft {
    /// The sound entries as a pack. It has not been audited, and sections may be missing.
    pub fn pack(&self) -> Pack<'_> {
        Pack::reopen(&self.bytes).expect("a draft's pack was written by `Pack::write`")
    }

    /// Every entry, sound or not, in the order written.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The entry that compiles to this record.
    pub fn entry<'p, R: Record<'p>>(&self, key: R::Key) -> Option<&Entry> {
        let section = schema::sections().find(|section| section.table == R::TABLE)?;
        self.find(&[section.name], key.into())
    }

    /// The id of the entry that compiles to this record; empty if there is none.
    pub fn id<'p, R: Record<'p>>(&self, key: R::Key) -> &str {
        self.entry::<R>(key).map_or("", |entry| &entry.id)
    }

    /// The ids of a site and a challenge.
    pub fn pairing(&self, site: SiteKey, challenge: ChallengeKey) -> (&str, &str) {
        let id = |sections, key| self.find(sections, key).map_or("", |entry| entry.id.as_str());
        (id(&["yard", "venue"], site.into()), id(&["storm", "crowd"], challenge.into()))
    }

    /// Where a field of this record is written.
    pub(crate) fn place<'p, R: Record<'p>>(&self, key: R::Key, field: &str) -> Place {
        self.entry::<R>(key).map_or_else(Place::folder, |entry| entry.place_of(field))
    }

    /// Whether every entry is in the pack.
    pub(crate) fn is_sound(&self) -> bool {
        self.problems.is_empty()
    }

    /// The entry with `key` in any of `sections`.
    pub fn find(&self, sections: &[&'static str], key: Key) -> Option<&Entry> {
        sections.iter().find_map(|&section| self.entries.get(*self.by_key.get(&(section, key))?))
    }

    /// A fault for each `[section]` that a whole campaign needs and this one lacks.
    pub(crate) fn missing_sections(&self) -> impl Iterator<Item = Problem> {
        let lone = schema::sections()
            .filter(|section| self.complete && section.count == Count::One && !section.is_optional);
        lone.filter(|section| self.find(&[section.name], Key::default()).is_none()).map(|section| {
            let message = format!("no file has a `[{}]` section. {}", section.name, section.help);
            Problem::new(Code::Missing, Place::folder(), message)
        })
    }

    /// Writes a pack of the sound entries and `derived`.
    pub(crate) fn write(
        &self,
        derived: Vec<format::Entry<Vec<u8>>>,
    ) -> Result<Vec<u8>, Box<Problem>> {
        let mut records = derived;
        records.extend(self.gallery.as_deref().map(|bytes| record(Key::default(), &Art { bytes })));
        let script = |key| postcard::from_bytes(self.find(&["script"], key)?.record.as_ref()?).ok();
        records.extend(crate::door::filing::filings(script));
        for entry in &self.entries {
            let Some(bytes) = entry.record.clone() else { continue };
            let (table, key) = (entry.section.table, entry.key());
            records.push(format::Entry::new(table, key, bytes));
            let renamed = postcard::to_allocvec(&key).expect("a key serialises");
            let former = entry.aliases.iter().map(|alias| Key::of(alias));
            records
                .extend(former.map(|former| format::Entry::alias(table, former, renamed.clone())));
        }
        Pack::write(&mut records, &mut vec![0; limits::PACK_BYTES]).map(<[u8]>::to_vec).map_err(
            |error| {
                Box::new(Problem::new(
                    Code::Limit,
                    Place::folder(),
                    format!("the content does not fit: {error}"),
                ))
            },
        )
    }
}

//! Content that has been read, but not yet audited.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use callout_core::format::{self, Flaw, FlawCause, Pack, Record};
use callout_core::{Art, ChallengeKey, Key, SiteKey, limits};
use rayon::prelude::*;
use serde_json::Value;

use super::document::{Document, Node};
use super::names::{ID_BYTES, Names, is_valid_id};
use super::values::{ID_SHAPE, Reader};
use super::{FAULT_LIMIT, Source, is_toml};
use crate::art::Compiled;
use crate::schema::{self, Count, Section};
use crate::{Code, Place, Problem, Severity};

/// The most former ids that one entry may keep.
const ALIAS_LIMIT: usize = 1_000;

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

/// Every problem of an entry has a copy of its id, so one that is far too long is cut short.
fn id_of(entry: Node<'_>) -> Option<&str> {
    let id = entry.get("id")?.text()?;
    Some(&id[..id.floor_char_boundary(4 * ID_BYTES)])
}

impl Draft {
    fn of(source: &Source) -> Self {
        let files: Vec<_> = source.names().filter(|name| is_toml(name)).collect();
        let parse = |name: &str| Document::parse(name, &source.text(name).unwrap_or_default());
        let parsed: Vec<_> = files.into_par_iter().map(parse).collect();
        let problems: Vec<_> =
            parsed.iter().filter_map(|file| Some(*file.as_ref().err()?.clone())).collect();
        let complete = problems.is_empty();
        let mut draft = Self {
            problems,
            complete,
            warnings: Vec::new(),
            gallery: None,
            entries: Vec::new(),
            by_key: HashMap::new(),
            bytes: Vec::new(),
        };

        let mut names = Names::default();
        let (mut nodes, mut counts) = (Vec::new(), HashMap::new());
        for document in parsed.iter().flatten() {
            for (section, node) in document.entries(&mut draft.problems) {
                let nth = *counts.entry(section.name).and_modify(|n| *n += 1).or_insert(1);
                let place = || Place {
                    section: Some(section.name),
                    id: id_of(node).map(Into::into),
                    ..document.place(node.span().unwrap_or_default())
                };
                if !draft.has_given_up() && draft.has_room(section, nth, place) {
                    draft.declare(section, document, node, &mut names);
                    nodes.push((document, node));
                }
            }
        }
        for (at, (document, node)) in nodes.into_iter().enumerate() {
            if !draft.has_given_up() {
                draft.read(at, document, node, &names);
            }
        }
        if draft.has_given_up() {
            let message = format!("reading stopped after {FAULT_LIMIT} errors");
            draft.problems.truncate(FAULT_LIMIT);
            draft.problems.push(Problem::new(Code::Limit, Place::folder(), message));
            draft.complete = false;
        }
        draft.link();
        draft.check_records();
        draft.add_art(source);
        draft
    }

    /// The sound entries as a pack. It has not been audited, and sections may be missing.
    pub fn pack(&self) -> Pack<'_> {
        Pack::open_unchecked(&self.bytes).expect("a draft's pack was written by `Pack::write`")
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

    fn has_given_up(&self) -> bool {
        self.problems.len() >= FAULT_LIMIT
    }

    /// Notes an entry's id and aliases, so that entries read later or earlier can name it.
    fn declare(
        &mut self,
        section: &'static Section,
        document: &Document,
        node: Node<'_>,
        names: &mut Names,
    ) {
        let many = section.count != Count::One;
        let id = id_of(node).filter(|_| many).unwrap_or_default();
        let place_of = |node: Node<'_>, field: &str| Place {
            section: Some(section.name),
            id: many.then(|| id.into()),
            field: field.into(),
            ..document.place(node.span().unwrap_or_default())
        };
        let faults = self.problems.len();
        let mut claim = |name: Option<&str>, place: Place| {
            let claimed = match name.filter(|name| !many || is_valid_id(name)) {
                Some(name) => {
                    names.claim(section, name, id, &place).map_err(|why| (Code::Duplicate, why))
                }
                None => Err((Code::BadValue, format!("`{}`: expected {ID_SHAPE}", place.field))),
            };
            self.problems.extend(claimed.err().map(|(code, why)| Problem::new(code, place, why)));
        };
        let mut aliases = Vec::new();
        if many {
            claim(Some(id), place_of(node.get("id").unwrap_or(node), "id"));
            let list = node.get("aliases").map(|it| it.elements().unwrap_or(vec![it]));
            let list = list.unwrap_or_default();
            for &alias in list.iter().take(ALIAS_LIMIT) {
                claim(alias.text(), place_of(alias, "aliases"));
                aliases.extend(alias.text().map(String::from));
            }
            if let Some(&extra) = list.get(ALIAS_LIMIT) {
                let message = format!("one alias too many: the limit is {ALIAS_LIMIT}");
                self.problems.push(Problem::new(Code::Limit, place_of(extra, "aliases"), message));
            }
        } else {
            claim(Some(section.name), place_of(node, ""));
        }

        names.note_slot(section.name, id, node.get("slot").and_then(Node::text));
        let fields = section.fields.iter().filter_map(|field| {
            let place = document.place(node.table()?.key(field.name)?.span()?);
            Some((field.name, place.line, place.span))
        });
        let (id, place, fields) = (id.into(), place_of(node, ""), fields.collect());
        let entry = Entry {
            section,
            id,
            aliases,
            place,
            fields,
            uses: Vec::new(),
            labels: Vec::new(),
            record: None,
            values: None,
        };
        if self.problems.len() == faults {
            self.by_key.insert((section.name, entry.key()), self.entries.len());
        }
        self.entries.push(entry);
    }

    /// Whether the `nth` entry of a section, from 1, is to be read. The first that is past the
    /// limit is a fault, and it stands for all the rest.
    fn has_room(&mut self, section: &Section, nth: usize, place: impl FnOnce() -> Place) -> bool {
        let Count::UpTo(limit) = section.count else { return true };
        if nth == limit + 1 {
            let message = format!("one `{}` too many: the limit is {limit}", section.name);
            self.problems.push(Problem::new(Code::Limit, place(), message));
            self.complete = false;
        }
        nth <= limit
    }

    fn read(&mut self, at: usize, document: &Document, node: Node<'_>, names: &Names) {
        let entry = &mut self.entries[at];
        let others: &[_] = if entry.section.count == Count::One { &[] } else { &["id", "aliases"] };
        let mut reader = Reader::new(document, names, node, entry.place.clone());
        let values = reader.entry(entry.section.fields, others);
        let Reader { mut problems, uses, labels, .. } = reader;
        (entry.uses, entry.labels) = (uses, labels);
        if problems.is_empty() && self.by_key.get(&(entry.section.name, entry.key())) == Some(&at) {
            match (entry.section.encode)(&values) {
                Ok(record) => (entry.record, entry.values) = (Some(record), Some(values.into())),
                Err(why) => problems.push(Problem::new(Code::BadValue, entry.place.clone(), why)),
            }
        }
        // The name may be that of an entry that was not read.
        problems.retain(|problem| self.complete || problem.code != Code::UnknownName);
        self.problems.append(&mut problems);
    }

    /// Pictures are named after entries, so they are read last.
    fn add_art(&mut self, source: &Source) {
        let Compiled { gallery, mut problems } = Compiled::of(source, self, self.complete);
        problems.extend(source.unread.iter().map(|(file, why)| {
            Problem::new(Code::Limit, Place { file: file.clone(), ..Place::folder() }, why)
        }));
        // In a folder with no `[campaign]`, `art/` may hold only a designer's sketches.
        if self.find(&["campaign"], Key::default()).is_none() {
            let of_files = problems.iter_mut().filter(|it| crate::art::is_picture(&it.place.file));
            of_files.for_each(|problem| problem.severity = Severity::Warning);
        }
        let (errors, warnings): (Vec<_>, _) = problems.into_iter().partition(Problem::is_error);
        self.problems.extend(errors);
        self.warnings = warnings;
        let Some(size) = gallery.as_ref().map(Vec::len) else { return };
        self.gallery = gallery;
        match self.write(Vec::new()) {
            Ok(bytes) => self.bytes = bytes,
            Err(mut problem) => {
                problem.message += &format!("; its pictures take {size} bytes");
                self.problems.push(*problem);
                self.gallery = None;
            }
        }
    }

    /// Writes the pack, or an empty one if the content does not fit.
    fn link(&mut self) {
        self.bytes = self.write(Vec::new()).unwrap_or_else(|problem| {
            self.problems.push(*problem);
            self.entries.iter_mut().for_each(|entry| entry.record = None);
            self.write(Vec::new()).expect("an empty pack fits")
        });
    }

    /// Runs the core's own checks, and takes the records that fail out of the pack.
    fn check_records(&mut self) {
        let mut failed: Vec<_> = self.flaws(|_| true).collect();
        let own = failed.iter().map(|&(at, flaw)| (&self.entries[at], flaw));
        let own = own.filter(|&(entry, flaw)| !self.is_knock_on(entry, flaw));
        let problems: Vec<_> = own
            .map(|(it, flaw)| {
                Problem::new(Code::BadValue, it.place_of(flaw.field), flaw.to_string())
            })
            .collect();
        self.problems.extend(problems);
        // What named those records goes too, or the audit would call sound jobs unwinnable.
        while !failed.is_empty() {
            failed.iter().for_each(|&(at, _)| self.entries[at].record = None);
            self.link();
            failed = self.flaws(|entry| self.names_a_fault(entry)).collect();
        }
    }

    /// The position and flaw of each `suspect` entry in the pack that the core would refuse.
    fn flaws(&self, suspect: impl Fn(&Entry) -> bool) -> impl Iterator<Item = (usize, Flaw)> {
        let (pack, entries) = (self.pack(), self.entries.iter().enumerate());
        let suspects = entries.filter(move |(_, entry)| entry.record.is_some() && suspect(entry));
        suspects.filter_map(move |(at, it)| Some((at, (it.section.check)(pack, it.key()).err()?)))
    }

    fn names_a_fault(&self, entry: &Entry) -> bool {
        let mut used = entry.uses.iter().map(|(section, key, _)| self.find(&[*section], *key));
        used.any(|used| used.is_none_or(|used| used.record.is_none()))
    }

    /// Whether `flaw` may be only the absence of another entry, whose fault has been reported.
    fn is_knock_on(&self, entry: &Entry, flaw: Flaw) -> bool {
        let mut absent = self.entries.iter().filter(|other| other.record.is_none());
        match flaw.cause {
            FlawCause::Companions => !self.complete || absent.next().is_some(),
            FlawCause::Peers => absent.any(|other| other.section.name == entry.section.name),
            _ => self.names_a_fault(entry),
        }
    }
}

impl Source {
    /// Reads every entry, without auditing. It never fails: the draft lists what is wrong.
    #[doc(hidden)]
    pub fn draft(&self) -> Draft {
        Draft::of(self)
    }
}

//! Reading a folder's files into a draft, and finding their faults.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use rayon::prelude::*;

use super::{Draft, Entry};
use crate::schema::{Count, Section};
use crate::source::document::{Document, Node};
use crate::source::file::Reading;
use crate::source::names::{ID_BYTES, Names, is_valid_id};
use crate::source::values::{ID_SHAPE, Reader};
use crate::source::{FAULT_LIMIT, Source, is_toml};
use crate::{Code, Place, Problem};

/// The most former ids that one entry may keep.
const ALIAS_LIMIT: usize = 1_000;

/// Every problem of an entry has a copy of its id, so one that is far too long is cut short.
fn id_of(entry: Node<'_>) -> Option<&str> {
    let id = entry.get("id")?.text()?;
    Some(&id[..id.floor_char_boundary(4 * ID_BYTES)])
}

impl Draft {
    /// The entries of `source`, with no pack as yet.
    pub(super) fn read(source: &Source) -> Self {
        let files: Vec<_> = source.names().filter(|name| is_toml(name)).collect();
        Self::amended(source, &files).unwrap_or_else(|| {
            let (draft, names) = Self::of_files(source, &files, None);
            if draft.is_sound() {
                draft.keep_in(source, &files, &names.into());
            }
            draft
        })
    }

    /// Reads only the files that have changed, if they are sound and no id has come or gone.
    fn amended(source: &Source, files: &[&str]) -> Option<Self> {
        let reading = |name: &str| source.files[name].reading();
        let names = files.iter().find_map(|name| reading(name))?.names.clone();
        let mut kept: BTreeMap<_, _> =
            files.iter().filter_map(|&name| Some((name, reading(name)?))).collect();
        kept.retain(|_, reading| Arc::ptr_eq(&reading.names, &names));
        let is_changed = |name: &str| !kept.contains_key(name);
        let changed: Vec<_> = files.iter().copied().filter(|name| is_changed(name)).collect();

        let (mut draft, declared) = Self::of_files(source, &changed, Some(&names));
        if !draft.is_sound() || !names.has_just(&declared, is_changed) {
            return None;
        }
        draft.keep_in(source, &changed, &names);
        draft.entries.extend(kept.values().flat_map(|reading| &reading.entries).cloned());
        draft.entries.sort_by(|a, b| a.place.file.cmp(&b.place.file));
        let addresses = draft.entries.iter().map(|entry| (entry.section.name, entry.key()));
        draft.by_key = addresses.zip(0..).collect();
        Some(draft)
    }

    /// Leaves with each of `files` the entries that it has given.
    fn keep_in(&self, source: &Source, files: &[&str], names: &Arc<Names>) {
        let mut entries = self.entries.iter().peekable();
        for &file in files {
            let own = std::iter::from_fn(|| entries.next_if(|entry| entry.place.file == file));
            let reading = Reading { entries: own.cloned().collect(), names: names.clone() };
            source.files[file].keep(reading);
        }
    }

    /// The entries of `files`, and their ids. If there are more files, `all` has every one's ids.
    fn of_files(source: &Source, files: &[&str], all: Option<&Names>) -> (Self, Names) {
        let parse = |name: &&str| Document::parse(name, &source.text(name).unwrap_or_default());
        let parsed: Vec<_> = files.par_iter().map(parse).collect();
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
                draft.fill(at, document, node, all.unwrap_or(&names));
            }
        }
        if draft.has_given_up() {
            let message = format!("reading stopped after {FAULT_LIMIT} errors");
            draft.problems.truncate(FAULT_LIMIT);
            draft.problems.push(Problem::new(Code::Limit, Place::folder(), message));
            draft.complete = false;
        }
        (draft, names)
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
                None => {
                    // What names it would be reported too, and bury the cause.
                    self.complete = false;
                    Err((Code::BadValue, format!("`{}`: expected {ID_SHAPE}", place.field)))
                }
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

    fn fill(&mut self, at: usize, document: &Document, node: Node<'_>, names: &Names) {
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
}

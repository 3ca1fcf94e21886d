//! Reading a folder's files into a draft, and finding their faults.

use std::collections::HashMap;

use callout_core::Key;
use callout_core::format::{Flaw, FlawCause};
use rayon::prelude::*;

use super::{Draft, Entry};
use crate::art::Compiled;
use crate::schema::{Count, Section};
use crate::source::document::{Document, Node};
use crate::source::names::{ID_BYTES, Names, is_valid_id};
use crate::source::values::{ID_SHAPE, Reader};
use crate::source::{FAULT_LIMIT, Source, is_toml};
use crate::{Code, Place, Problem, Severity};

/// The most former ids that one entry may keep.
const ALIAS_LIMIT: usize = 1_000;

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

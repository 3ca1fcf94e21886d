//! The entries of a folder as they are written, right or wrong.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use rayon::prelude::*;

use super::syntax::{self, Node};
use super::{Refusal, Value, patch};
use crate::schema::{self, Count, Section};
use crate::source::{is_content, is_toml};
use crate::{Place, Source};

/// Which entry is meant.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Address {
    /// The name of its section.
    pub section: &'static str,
    /// Its id; empty if it has none.
    pub id: String,
    /// How many earlier entries have the same id, as only broken content does.
    twins: usize,
}

impl Address {
    /// The entry of `section` called `id`.
    pub fn new(section: &'static str, id: &str) -> Self {
        Self { section, id: id.into(), twins: 0 }
    }

    /// The entry that a problem is in, if it is in one.
    pub fn of(place: &Place) -> Option<Self> {
        Some(Self::new(place.section?, place.id.as_deref().unwrap_or_default()))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.id.as_str() {
            "" => f.write_str(self.section),
            id => write!(f, "{} `{id}`", self.section),
        }
    }
}

/// One entry of an [`Outline`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Written<'o> {
    /// Which it is.
    pub address: &'o Address,
    /// Its kind.
    pub section: &'static Section,
    /// The file that it is in.
    pub file: &'o str,
    /// What it says.
    pub value: &'o Value,
    /// Its position among the file's entries of its section; none for a `[table]`.
    pub(super) position: Option<usize>,
}

impl<'o> Written<'o> {
    /// Its former ids.
    pub fn aliases(self) -> impl Iterator<Item = &'o str> {
        let aliases = self.value.get("aliases");
        aliases.into_iter().flat_map(|it| it.items().iter().chain([it])).filter_map(Value::text)
    }

    /// Whether a reference to `name` means this entry.
    pub fn answers_to(self, name: &str) -> bool {
        let mut names = self.aliases().chain([self.address.id.as_str()]);
        names.any(|known| known.eq_ignore_ascii_case(name.trim()))
    }
}

/// A [`Source`] with its files parsed. Cloning it shares them.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    source: Source,
    /// Each TOML file; none for one that does not parse.
    files: BTreeMap<String, Option<Arc<Parsed>>>,
    index: Arc<Index>,
}

#[derive(Debug)]
struct Parsed {
    name: String,
    root: Node,
    value: Value,
}

#[derive(Debug, Default)]
struct Index {
    entries: Vec<(Address, &'static Section, Arc<Parsed>, Option<usize>)>,
    positions: HashMap<Address, usize>,
    by_section: HashMap<&'static str, Vec<usize>>,
}

impl Outline {
    /// Parses `source`. The lock is left out: it is a cache, and no part of what is edited.
    pub fn of(source: &Source) -> Self {
        Self::default().updated(source.clone())
    }

    /// The outline of `source`, parsing only the files that differ from this one's.
    #[must_use]
    pub fn updated(&self, source: Source) -> Self {
        let source = content_of(source);
        let parse = |name: &str| match self.files.get(name) {
            Some(known) if self.source.agrees_on(name, &source) => known.clone(),
            _ => {
                let text = source.text(name)?;
                let is_text = !text.contains(char::REPLACEMENT_CHARACTER);
                let (root, value) = syntax::parse(&text).filter(|_| is_text)?;
                Some(Arc::new(Parsed { name: name.into(), root, value }))
            }
        };
        let tables: Vec<_> = source.names().filter(|name| is_toml(name)).collect();
        let files: BTreeMap<_, _> =
            tables.into_par_iter().map(|name| (name.into(), parse(name))).collect();
        Self { index: Arc::new(Index::of(files.values().flatten())), files, source }
    }

    /// Its files.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Every entry, in the order written.
    pub fn entries(&self) -> impl Iterator<Item = Written<'_>> {
        (0..self.index.entries.len()).filter_map(|at| self.index.get(at))
    }

    /// The entries of one section, in the order written.
    pub fn section<'o>(&'o self, name: &'o str) -> impl Iterator<Item = Written<'o>> {
        self.index.by_section.get(name).into_iter().flatten().filter_map(|&at| self.index.get(at))
    }

    /// One entry.
    pub fn get(&self, address: &Address) -> Option<Written<'_>> {
        self.index.get(*self.index.positions.get(address)?)
    }

    /// The entry in any of `sections` whose id or alias is `name`.
    pub fn find(&self, sections: &[&'static str], name: &str) -> Option<Written<'_>> {
        let by_id = sections.iter().find_map(|section| self.get(&Address::new(section, name)));
        by_id.or_else(|| {
            sections.iter().flat_map(|section| self.section(section)).find(|it| it.answers_to(name))
        })
    }

    /// The files that are not TOML, whose entries are therefore unknown.
    pub fn unparsed(&self) -> impl Iterator<Item = &str> {
        self.files.iter().filter(|(_, parsed)| parsed.is_none()).map(|(name, _)| name.as_str())
    }

    /// This outline with a file's whole text replaced, in the encoding that the file had.
    #[must_use]
    pub fn with_text(&self, file: &str, text: &str) -> Self {
        self.updated(self.source.clone().with_file(file, self.encoded(file, text)))
    }

    /// All that a file says; an empty table for a file that is not there yet.
    pub(super) fn file_value(&self, file: &str) -> Result<Value, Refusal> {
        match self.files.get(file) {
            Some(Some(parsed)) => Ok(parsed.value.clone()),
            Some(None) => Err(Refusal::Unparsed(file.into())),
            None => Ok(Value::EMPTY),
        }
    }

    /// This outline with each of some files patched to say a new value.
    pub(super) fn saying(&self, wanted: &BTreeMap<String, Value>) -> Result<Self, Refusal> {
        let blank = syntax::parse("").expect("an empty file is TOML");
        let mut source = self.source.clone();
        for (file, new) in wanted {
            let parsed = self.files.get(file).and_then(Option::as_deref);
            let (root, old) = parsed.map_or((&blank.0, &blank.1), |it| (&it.root, &it.value));
            let text = self.source.text(file).unwrap_or_default();
            source.set_file(file, self.encoded(file, &patch::patched(&text, root, old, new)));
        }
        let edited = self.updated(source);
        // TOML allows stranger layouts than a patch provides for, so the result is read back.
        for (file, new) in wanted {
            let parsed = edited.files.get(file).and_then(Option::as_deref);
            if parsed.is_none_or(|parsed| parsed.value != *new) {
                return Err(Refusal::Layout(file.clone()));
            }
        }
        Ok(edited)
    }

    fn encoded(&self, file: &str, text: &str) -> Vec<u8> {
        let old = self.source.bytes(file).unwrap_or_default();
        let (encoding, mark) = Encoding::for_bom(old).unwrap_or((UTF_8, 0));
        let mut bytes = old[..mark].to_vec();
        if encoding == UTF_8 {
            bytes.extend(text.as_bytes());
        } else {
            let order = if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
            bytes.extend(text.encode_utf16().flat_map(order));
        }
        bytes
    }
}

/// `source` without its lock and its notes.
pub(super) fn content_of(mut source: Source) -> Source {
    let others = source.names().filter(|name| !is_content(name));
    let others: Vec<_> = others.map(String::from).collect();
    others.iter().for_each(|name| source.remove_file(name));
    source
}

impl Index {
    fn of<'a>(files: impl Iterator<Item = &'a Arc<Parsed>>) -> Self {
        let mut index = Self::default();
        let mut seen = HashMap::<Address, usize>::new();
        for file in files {
            for (name, value) in file.value.pairs() {
                let Some(section) = schema::section_named(name) else { continue };
                let entries: Vec<_> = match (section.count, value) {
                    (Count::One, Value::Table(_)) => vec![("", None)],
                    (Count::One, _) => Vec::new(),
                    (Count::UpTo(_), _) => {
                        let items = value.items().iter().enumerate();
                        items.map(|(at, item)| (item.id().unwrap_or_default(), Some(at))).collect()
                    }
                };
                for (id, position) in entries {
                    let first = Address::new(section.name, id);
                    let twins = *seen.entry(first.clone()).and_modify(|n| *n += 1).or_default();
                    let address = Address { twins, ..first };
                    index.positions.insert(address.clone(), index.entries.len());
                    index.by_section.entry(section.name).or_default().push(index.entries.len());
                    index.entries.push((address, section, file.clone(), position));
                }
            }
        }
        index
    }

    fn get(&self, at: usize) -> Option<Written<'_>> {
        let (address, section, file, position) = self.entries.get(at)?;
        let all = file.value.get(section.name)?;
        let value = position.map_or(Some(all), |position| all.items().get(position))?;
        Some(Written { address, section, file: &file.name, value, position: *position })
    }
}

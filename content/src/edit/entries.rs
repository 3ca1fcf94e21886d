//! Setting, adding, deleting and renaming entries.

use std::collections::BTreeSet;
use std::collections::btree_map::{BTreeMap, Entry};

use super::{Address, Outline, Refusal, Value, Written};
use crate::is_valid_id;
use crate::schema::{self, Count, Kind, Section};

/// One change to one entry.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// It says this instead.
    Set(Address, Value),
    /// A new entry of a section, written after the entry given or else after the section's last.
    Add(&'static str, Value, Option<Address>),
    /// A new entry of a section, written at the end of this file, which need not exist yet.
    AddTo(String, &'static str, Value),
    /// It goes.
    Delete(Address),
}

/// A field that names another entry.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Use {
    /// The entry that has the field.
    pub by: Address,
    /// The field, such as `spine[3]`.
    pub field: String,
}

/// What becomes of the entries of one section in one file.
#[derive(Default)]
struct Fates {
    /// By position: the new value, or none if it goes.
    changed: BTreeMap<usize, Option<Value>>,
    /// By the position that they follow.
    added: BTreeMap<usize, Vec<Value>>,
}

impl Outline {
    /// This outline with all of `changes` made, or else none of them.
    pub fn changed(&self, changes: impl IntoIterator<Item = Change>) -> Result<Self, Refusal> {
        let find = |address| self.get(&address).ok_or(Refusal::Gone(address));
        let mut homes = BTreeMap::new();
        let mut fates = BTreeMap::<(String, &'static str), Fates>::new();
        for change in changes {
            let (entry, fate) = match change {
                Change::Set(address, value) => {
                    let entry = find(address)?;
                    (entry, Some(following_labels(entry, value)))
                }
                Change::Delete(address) => (find(address)?, None),
                Change::AddTo(file, section, value) => {
                    let file = self.spelt(file);
                    let added = &mut fates.entry((file, section)).or_default().added;
                    added.entry(usize::MAX).or_default().push(value);
                    continue;
                }
                Change::Add(section, value, after) => {
                    let last =
                        *homes.entry(section).or_insert_with(|| self.section(section).last());
                    let after = after.map(find).transpose()?.or(last);
                    let file = after.map_or(format!("{section}.toml"), |after| after.file.into());
                    let file = self.spelt(file);
                    let position = after.and_then(|after| after.position).unwrap_or(usize::MAX);
                    let added = &mut fates.entry((file, section)).or_default().added;
                    added.entry(position).or_default().push(value);
                    continue;
                }
            };
            let fates = fates.entry((entry.file.into(), entry.section.name)).or_default();
            fates.changed.insert(entry.position.unwrap_or_default(), fate);
        }

        let mut files = BTreeMap::new();
        for ((file, section), fates) in fates {
            let root = match files.entry(file) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let root = self.file_value(new.key())?;
                    new.insert(root)
                }
            };
            fates.befall(root, section);
        }
        self.saying(&files)
    }

    /// `file` as the folder spells it. On Windows and macOS, a new file whose name differed only
    /// in case would be saved over the other.
    fn spelt(&self, file: String) -> String {
        if self.source().bytes(&file).is_some() {
            return file;
        }
        let known = self.source().names().find(|it| it.eq_ignore_ascii_case(&file));
        known.map_or(file, String::from)
    }

    /// Whether `id` is free for an entry of `section`, or is already that of `owner`.
    pub fn check_id(
        &self,
        section: &'static str,
        id: &str,
        owner: Option<&Address>,
    ) -> Result<(), Refusal> {
        if !is_valid_id(id) {
            return Err(Refusal::BadId(id.into()));
        }
        match self.find(&schema::rivals(section).collect::<Vec<_>>(), id) {
            Some(rival) if Some(rival.address) != owner => {
                Err(Refusal::Taken(id.into(), rival.address.clone()))
            }
            _ => Ok(()),
        }
    }

    /// `stem`, with a number after it if that is what it takes to be free.
    pub fn free_id(&self, section: &'static str, stem: &str) -> String {
        let stem: String = stem.chars().take(42).collect();
        let (stem, fallback) = (stem.trim_end_matches('-'), section.replace('_', "-"));
        let stem = if is_valid_id(stem) { stem } else { fallback.as_str() };
        let mut ids = [stem.into()].into_iter().chain((2..).map(|count| format!("{stem}-{count}")));
        ids.find(|id| self.check_id(section, id, None).is_ok()).expect("the numbers never end")
    }

    /// This outline with a new entry, whose fields other than the id are those of `value`.
    pub fn with_entry(&self, section: &Section, id: &str, value: &Value) -> Result<Self, Refusal> {
        if section.count == Count::One {
            return self.changed([self.filed(section.name, value)]);
        }
        self.check_id(section.name, id, None)?;
        self.changed([self.filed(section.name, &named(id, value))])
    }

    /// This outline with a copy of an entry written after it.
    pub fn with_copy(&self, of: &Address, id: &str) -> Result<Self, Refusal> {
        let original = self.get(of).ok_or(Refusal::Gone(of.clone()))?;
        self.check_id(of.section, id, None)?;
        self.changed([Change::Add(of.section, named(id, original.value), Some(of.clone()))])
    }

    /// This outline with an entry renamed wherever it is used. Its old id stays as an alias, so
    /// that saves still find it.
    pub fn renamed(&self, address: &Address, id: &str) -> Result<Self, Refusal> {
        let target = self.get(address).ok_or(Refusal::Gone(address.clone()))?;
        self.check_id(address.section, id, Some(address))?;
        if let Some(file) = self.unparsed().next() {
            return Err(Refusal::Unparsed(file.into()));
        }
        // An id that another entry also has was never this one's to answer to.
        let is_own =
            is_valid_id(&address.id) && *address == Address::new(address.section, &address.id);
        let former = target.aliases().chain(is_own.then_some(address.id.as_str()));
        let aliases: Vec<_> = former.filter(|alias| *alias != id).map(Value::from).collect();

        let rewrite = |entry: Written<'_>| {
            let mut value = entry.value.clone();
            if is_own {
                each_use(entry, &mut value, target, |_, name| *name = id.into());
            }
            if entry.address == address {
                value.set("id", Value::from(id));
                value.set("aliases", (!aliases.is_empty()).then(|| Value::List(aliases.clone())));
            }
            (value != *entry.value).then(|| Change::Set(entry.address.clone(), value))
        };
        self.changed(self.entries().filter_map(rewrite))
    }

    /// Every field of the other entries that names one of `targets`.
    pub fn uses(&self, targets: &[Address]) -> Vec<Use> {
        let named: BTreeMap<_, _> = (targets.iter().filter_map(|target| self.get(target)))
            .flat_map(|it| it.aliases().chain([it.address.id.as_str()]).map(move |name| (name, it)))
            .collect();
        let mut uses = Vec::new();
        let targets: BTreeSet<_> = targets.iter().collect();
        for entry in self.entries() {
            let mut note = |kind: Kind, field: &str, value: &mut Value| {
                let (sections, Some(name)) = (kind.sections(), value.text()) else { return };
                let target = named.get(name.trim().to_ascii_lowercase().as_str());
                let is_use = target.is_some_and(|target| sections.contains(&target.section.name));
                if is_use && !targets.contains(entry.address) {
                    uses.push(Use { by: entry.address.clone(), field: field.into() });
                }
            };
            entry.value.clone().walk(Kind::Group(entry.section.fields), "", &mut note);
        }
        uses
    }
}

impl Fates {
    fn befall(mut self, root: &mut Value, section: &str) {
        if schema::section_named(section).is_some_and(|section| section.count == Count::One) {
            let added = self.added.into_values().flatten().next();
            return root.set(section, self.changed.into_values().next().unwrap_or(added));
        }
        let mut entries = Vec::new();
        let old = root.get_mut(section).map(Value::items_mut).unwrap_or_default();
        for (at, entry) in old.iter_mut().enumerate() {
            let entry = std::mem::replace(entry, Value::EMPTY);
            entries.extend(self.changed.remove(&at).unwrap_or(Some(entry)));
            entries.extend(self.added.remove(&at).into_iter().flatten());
        }
        entries.extend(self.added.into_values().flatten());
        root.set(section, (!entries.is_empty()).then_some(Value::List(entries)));
    }
}

/// The fields of `value` under a new id, without its aliases.
pub(super) fn named(id: &str, value: &Value) -> Value {
    let fields = value.pairs().iter().filter(|(key, _)| key != "id" && key != "aliases");
    Value::Table([("id".into(), id.into())].into_iter().chain(fields.cloned()).collect())
}

/// Calls `visit` with each reference to `target` in a version of `entry`.
fn each_use(
    entry: Written<'_>,
    value: &mut Value,
    target: Written<'_>,
    mut visit: impl FnMut(&str, &mut Value),
) {
    value.walk(Kind::Group(entry.section.fields), "", &mut |kind, field, value| {
        let may = kind.sections().contains(&target.section.name);
        if may && value.text().is_some_and(|name| target.answers_to(name)) {
            visit(field, value);
        }
    });
}

/// `new`, with the fields that named an element of one of its lists following a change of its id.
fn following_labels(old: Written<'_>, mut new: Value) -> Value {
    let renamed = |list: &str, name: &str, new: &Value| {
        let (before, after) = (old.value.get(list)?.items(), new.get(list)?.items());
        let at = before.iter().position(|item| item.id() == Some(name))?;
        let is_gone = before.len() == after.len() && after.iter().all(|it| it.id() != Some(name));
        let id = after.get(at)?.get("id")?;
        // Following it to an id that is taken would hand its users to the other element.
        let is_new = before.iter().all(|it| it.get("id") != Some(id));
        (is_gone && is_new).then(|| id.clone())
    };
    let lists = new.clone();
    new.walk(Kind::Group(old.section.fields), "", &mut |kind, _, value| {
        let (Kind::Sibling(list), Some(name)) = (kind, value.text()) else { return };
        if let Some(id) = renamed(list, name, &lists) {
            *value = id;
        }
    });
    new
}

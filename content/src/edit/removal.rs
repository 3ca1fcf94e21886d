//! Deleting entries, and dealing with what names them.

use std::collections::{BTreeMap, BTreeSet};

use super::{Address, Change, Outline, Refusal, Value, Written};
use crate::art::{Catalogue, picture_in};
use crate::schema::{Count, Kind, Need};

/// The optional fields, each after its section, that limit when an entry applies as `when` does.
const CONDITIONS: [(&str, &str); 3] = [("scene", "site"), ("job", "town"), ("job", "after")];

/// What is to be done about the fields that name a deleted entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// They go, and so does whatever cannot do without them.
    Remove,
    /// They name this instead.
    Replace(String),
    /// Nothing: each becomes an error.
    Leave,
}

/// What a deletion does to an entry that was not asked to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Consequence {
    /// It is left naming something that has gone.
    Broken,
    /// It goes too.
    Deleted,
    /// The fields that named what has gone are taken out, or name its replacement.
    Changed,
}

/// A deletion that has been worked out, and not yet made.
#[derive(Clone, Debug)]
pub struct Removal {
    /// The content after it.
    pub outline: Outline,
    /// The other entries that it touches, the worst first.
    pub consequences: Vec<(Consequence, Address)>,
    /// The pictures that go with what is deleted.
    pub pictures: Vec<String>,
}

impl Outline {
    /// Works out the deletion of `targets`.
    pub fn removal(&self, targets: &[Address], remedy: &Remedy) -> Result<Removal, Refusal> {
        if let Some(file) = self.unparsed().next() {
            return Err(Refusal::Unparsed(file.into()));
        }
        let mut gone: BTreeSet<_> = targets.iter().cloned().collect();
        let (mut changed, mut consequences) = (BTreeMap::new(), BTreeMap::new());
        // What goes may be named in its turn.
        let mut newly = targets.to_vec();
        while !newly.is_empty() {
            let users: BTreeSet<_> = self.uses(&newly).into_iter().map(|it| it.by).collect();
            let names = Names::of(gone.iter().filter_map(|it| self.get(it)));
            newly.clear();
            for user in users.iter().filter(|it| !gone.contains(it)).filter_map(|it| self.get(it)) {
                let (consequence, value) = names.remedied(user, remedy);
                changed.remove(user.address);
                match consequence {
                    Consequence::Deleted => newly.push(user.address.clone()),
                    Consequence::Changed => drop(changed.insert(user.address.clone(), value)),
                    Consequence::Broken => {}
                }
                consequences.insert(user.address.clone(), consequence);
            }
            gone.extend(newly.iter().cloned());
        }

        let sets = changed.into_iter().map(|(address, value)| Change::Set(address, value));
        let edited = self.changed(sets.chain(gone.iter().cloned().map(Change::Delete)))?;
        let (pictures, mut source) = (self.pictures_of(&gone), edited.source().clone());
        let homes = gone.iter().filter_map(|it| self.get(it)).map(|it| it.file);
        let emptied = homes.filter(|file| edited.file_value(file) == Ok(Value::EMPTY));
        emptied.chain(pictures.iter().map(String::as_str)).for_each(|it| source.remove_file(it));
        let mut consequences: Vec<_> = consequences.into_iter().map(|(at, it)| (it, at)).collect();
        consequences.sort();
        Ok(Removal { outline: edited.updated(source), consequences, pictures })
    }

    fn pictures_of(&self, entries: &BTreeSet<Address>) -> Vec<String> {
        let draft = self.source().draft();
        let catalogue = Catalogue::of(&draft);
        let is_theirs = |file: &&str| {
            let owner = picture_in(file).and_then(|name| catalogue.owner(&name));
            owner.is_some_and(|it| entries.contains(&it.address()))
        };
        self.source().names().filter(is_theirs).map(String::from).collect()
    }
}

fn lost_a_condition(old: Written<'_>, new: &Value) -> bool {
    CONDITIONS.iter().any(|&(section, field)| {
        section == old.section.name && old.value.get(field).is_some() && new.get(field).is_none()
    })
}

/// The sections and names of the entries that are going.
struct Names<'o>(BTreeSet<(&'static str, &'o str)>);

impl<'o> Names<'o> {
    fn of(entries: impl Iterator<Item = Written<'o>>) -> Self {
        let names = |it: Written<'o>| {
            it.aliases().chain([it.address.id.as_str()]).map(move |name| (it.section.name, name))
        };
        Self(entries.flat_map(names).collect())
    }

    fn are_named_by(&self, kind: Kind, value: &Value) -> bool {
        let Some(name) = value.text().map(|it| it.trim().to_ascii_lowercase()) else {
            return false;
        };
        let is_built_in = matches!(kind, Kind::Look(ids, _) if ids.contains(&name.as_str()));
        !is_built_in && kind.sections().iter().any(|it| self.0.contains(&(it, name.as_str())))
    }

    fn remedied(&self, user: Written<'_>, remedy: &Remedy) -> (Consequence, Value) {
        let (kind, mut value) = (Kind::Group(user.section.fields), user.value.clone());
        let consequence = match remedy {
            Remedy::Leave => Consequence::Broken,
            Remedy::Replace(id) => {
                value.walk(kind, "", &mut |kind, _, name| {
                    if self.are_named_by(kind, name) {
                        *name = id.as_str().into();
                    }
                });
                Consequence::Changed
            }
            Remedy::Remove
                if self.take_out_of(&mut value, kind) && !lost_a_condition(user, &value) =>
            {
                Consequence::Changed
            }
            Remedy::Remove if user.section.count == Count::One => Consequence::Broken,
            Remedy::Remove => Consequence::Deleted,
        };
        (consequence, value)
    }

    /// Takes out the least of `value` that leaves it naming none of these. It gives false if
    /// that is all of it.
    fn take_out_of(&self, value: &mut Value, kind: Kind) -> bool {
        match (kind, &mut *value) {
            (Kind::List(kind, fewest, _), Value::List(items)) => {
                let before = items.len();
                items.retain_mut(|item| self.take_out_of(item, *kind));
                items.len() >= fewest.min(before)
            }
            (Kind::Tuple(fields), Value::List(items)) => {
                items.iter_mut().zip(fields).all(|(item, field)| self.take_out_of(item, field.kind))
            }
            (_, Value::Table(_)) => value.fields(kind).iter().all(|field| {
                let Some(inner) = value.get_mut(field.name) else { return true };
                let before = inner.items().len();
                let stands = self.take_out_of(inner, field.kind);
                // Without one of its conditions it would apply when it was not meant to.
                let is_loosened = field.name == "when" && inner.items().len() < before;
                if !stands {
                    value.set(field.name, None);
                }
                !is_loosened && (stands || field.need != Need::Required)
            }),
            _ => !self.are_named_by(kind, value),
        }
    }
}

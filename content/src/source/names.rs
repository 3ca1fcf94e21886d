//! The ids in a folder: who has which, and what a misspelt one was meant to be.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use callout_core::Key;
use callout_core::door::Slot;

use crate::Place;
use crate::schema::{Section, rivals};

pub(super) const ID_BYTES: usize = 48;
/// Looking for the nearest id reads them all, so only this many faults get the favour.
pub(super) const SUGGESTIONS: usize = 50;

/// Every id and alias, by section and key.
#[derive(Default)]
pub(super) struct Names {
    claims: HashMap<(&'static str, Key), Claim>,
    /// Where each garment goes, which is written down wherever the garment is named.
    slots: HashMap<(&'static str, Key), Slot>,
    suggested: AtomicUsize,
}

struct Claim {
    name: String,
    /// The entry's id, which differs from `name` for an alias.
    id: String,
    place: Place,
}

impl Names {
    /// Records that `name` means the entry `id`, or says who has it already.
    pub(super) fn claim(
        &mut self,
        section: &'static Section,
        name: &str,
        id: &str,
        place: &Place,
    ) -> Result<(), String> {
        let key = Key::of(name);
        let rival =
            rivals(section.name).find_map(|rival| Some((rival, self.claims.get(&(rival, key))?)));
        if let Some((rival, Claim { name: taken, place, .. })) = rival {
            let at = format!("the {rival} at {}:{}", place.file, place.line);
            return Err(if taken == name {
                format!("`{name}` already names {at}")
            } else {
                format!("`{name}` has the same key as `{taken}`, {at}; rename either")
            });
        }
        let claim = || Claim { name: name.into(), id: id.into(), place: place.clone() };
        self.claims.entry((section.name, key)).or_insert_with(claim);
        Ok(())
    }

    /// Whether `others` are just the names that these have from the files that are `among` some.
    pub(super) fn has_just(&self, others: &Self, among: impl Fn(&str) -> bool) -> bool {
        let mut own = self.claims.iter().filter(|(_, claim)| among(&claim.place.file));
        own.clone().count() == others.claims.len()
            && own.all(|(key, Claim { name, id, place })| {
                let other = others.claims.get(key).map(|it| (&it.name, &it.id, &it.place.file));
                other == Some((name, id, &place.file))
                    && others.slots.get(key) == self.slots.get(key)
            })
    }

    /// The section and key of the entry that `name` means, among `sections`.
    pub(super) fn find(
        &self,
        sections: &[&'static str],
        name: &str,
    ) -> Option<(&'static str, Key)> {
        sections.iter().find_map(|&section| {
            let claim =
                self.claims.get(&(section, Key::of(name))).filter(|claim| claim.name == name)?;
            Some((section, Key::of(&claim.id)))
        })
    }

    /// Records the `slot` that an entry says it has, if that is the name of one.
    pub(super) fn note_slot(&mut self, section: &'static str, id: &str, slot: Option<&str>) {
        let slot = slot.and_then(slot_named);
        self.slots.extend(slot.map(|slot| ((section, Key::of(id)), slot)));
    }

    pub(super) fn slot_of(&self, section: &'static str, key: Key) -> Option<Slot> {
        self.slots.get(&(section, key)).copied()
    }

    /// The ids in a section, for as long as faults get suggestions.
    pub(super) fn ids(&self, section: &str) -> impl Iterator<Item = &str> {
        let is_spent = self.suggested.fetch_add(1, Relaxed) >= SUGGESTIONS;
        let claims = self.claims.iter().take_while(move |_| !is_spent);
        claims.filter(move |((of, _), _)| *of == section).map(|(_, claim)| claim.id.as_str())
    }

    /// The end of a message about an id that none of `sections` has.
    pub(super) fn suggestion(&self, sections: &[&str], name: &str) -> String {
        if self.suggested.fetch_add(1, Relaxed) >= SUGGESTIONS {
            return String::new();
        }
        let claims = self.claims.iter().filter(|((section, _), _)| sections.contains(section));
        suggestion(name, claims.map(|(_, claim)| claim.id.as_str()))
    }
}

fn slot_named(name: &str) -> Option<Slot> {
    let mut slots = Slot::ALL.iter().zip(Slot::IDS);
    slots.find_map(|(&slot, id)| id.eq_ignore_ascii_case(name.trim()).then_some(slot))
}

/// Whether `id` can name an entry: a lowercase letter or digit, then those, `-` and `_`.
pub fn is_valid_id(id: &str) -> bool {
    let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    id.len() <= ID_BYTES
        && id.starts_with(plain)
        && id.chars().all(|c| plain(c) || matches!(c, '-' | '_'))
}

/// "; did you mean `x`?", naming the nearest of `known` to `typed`.
pub(crate) fn suggestion<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> String {
    let typed: String = typed.chars().take(ID_BYTES).flat_map(char::to_lowercase).collect();
    let known = known.filter(|name| name.len() <= ID_BYTES);
    let nearest = known.min_by_key(|name| (strsim::osa_distance(&typed, name), *name));
    nearest.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default()
}

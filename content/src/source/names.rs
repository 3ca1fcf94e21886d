//! The ids in a folder: who has which, and what a misspelt one was meant to be.

use std::collections::HashMap;

use callout_core::Key;

use crate::Place;
use crate::schema::{Section, rivals};

pub(super) const ID_BYTES: usize = 48;
/// Looking for the nearest id reads them all, so only this many faults get the favour.
const SUGGESTIONS: usize = 50;

/// Every id and alias, by section and key.
#[derive(Default)]
pub(super) struct Names {
    claims: HashMap<(&'static str, Key), Claim>,
    suggested: std::cell::Cell<usize>,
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

    /// The end of a message about an id that none of `sections` has.
    pub(super) fn suggestion(&self, sections: &[&str], name: &str) -> String {
        if self.suggested.replace(self.suggested.get() + 1) >= SUGGESTIONS {
            return String::new();
        }
        let claims = self.claims.iter().filter(|((section, _), _)| sections.contains(section));
        suggestion(name, claims.map(|(_, claim)| claim.id.as_str()))
    }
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

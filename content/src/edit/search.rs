//! Finding words anywhere in a campaign, replacing them, and finding what an edit changed.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::{Address, Change, Outline, Refusal, Value};
use crate::schema::Kind;

/// What to look for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search {
    /// The text itself. It is no pattern.
    pub words: String,
    /// Whether capitals must agree.
    pub matches_case: bool,
    /// Whether it must not be part of a longer word.
    pub is_whole_word: bool,
}

/// A field that has what was looked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hit {
    /// Its entry.
    pub entry: Address,
    /// Its path, such as `anchors[2].hint`.
    pub field: String,
    /// All that it says.
    pub text: String,
    /// The bytes of that which match.
    pub matches: Vec<Range<usize>>,
    /// Whether players read it. Ids are found too, but only renaming changes one.
    pub is_prose: bool,
}

impl Search {
    fn matches_in(&self, text: &str) -> Vec<Range<usize>> {
        let agree = |a: char, b: char| {
            a == b || !self.matches_case && a.to_lowercase().eq(b.to_lowercase())
        };
        let end_from = |start: usize| {
            let mut letters = text[start..].chars();
            let is_there =
                self.words.chars().all(|it| letters.next().is_some_and(|c| agree(c, it)));
            let is_joined = text[..start].ends_with(char::is_alphanumeric)
                || letters.as_str().starts_with(char::is_alphanumeric);
            (is_there && !(self.is_whole_word && is_joined))
                .then(|| text.len() - letters.as_str().len())
        };
        let mut matches = Vec::<Range<usize>>::new();
        for (start, _) in text.char_indices().filter(|_| !self.words.is_empty()) {
            if matches.last().is_none_or(|last| last.end <= start) {
                matches.extend(end_from(start).map(|end| start..end));
            }
        }
        matches
    }
}

impl Hit {
    /// Its text with `words` in place of each match.
    pub fn with(&self, words: &str) -> String {
        let mut text = self.text.clone();
        self.matches.iter().rev().for_each(|found| text.replace_range(found.clone(), words));
        text
    }
}

impl Outline {
    /// Every id and field that has what `search` looks for, in the order written.
    pub fn search(&self, search: &Search) -> Vec<Hit> {
        let mut hits = Vec::new();
        for entry in self.entries().filter(|_| !search.words.is_empty()) {
            let mut note = |field: &str, text: String, is_prose| {
                let matches = search.matches_in(&text);
                if !matches.is_empty() {
                    let (entry, field) = (entry.address.clone(), field.into());
                    hits.push(Hit { entry, field, text, matches, is_prose });
                }
            };
            note("id", entry.address.id.clone(), false);
            entry.value.clone().walk(
                Kind::Group(entry.section.fields),
                "",
                &mut |kind, field, it| {
                    if it.text().is_some() {
                        note(field, it.plain(), matches!(kind, Kind::Text(..)));
                    }
                },
            );
        }
        hits
    }

    /// This outline with `words` in place of what was found, in those of `hits` that are prose.
    pub fn replaced<'h>(
        &self,
        hits: impl IntoIterator<Item = &'h Hit>,
        words: &str,
    ) -> Result<Self, Refusal> {
        let mut by_entry = BTreeMap::<_, Vec<_>>::new();
        for hit in hits.into_iter().filter(|hit| hit.is_prose) {
            by_entry.entry(&hit.entry).or_default().push(hit);
        }
        let change = |(address, hits): (&Address, Vec<&Hit>)| {
            let entry = self.get(address).ok_or(Refusal::Gone(address.clone()))?;
            let mut value = entry.value.clone();
            value.walk(Kind::Group(entry.section.fields), "", &mut |_, field, text| {
                if let Some(hit) = hits.iter().find(|hit| hit.field == field) {
                    *text = Value::Text(hit.with(words));
                }
            });
            Ok(Change::Set(address.clone(), value))
        };
        self.changed(by_entry.into_iter().map(change).collect::<Result<Vec<_>, _>>()?)
    }

    /// The entries here that `before` lacks or has otherwise, each with its first changed field.
    pub fn changes_since(&self, before: &Self) -> Vec<(Address, String)> {
        let differs = |file: &&str| !self.source().agrees_on(file, before.source());
        let files: BTreeSet<_> = self.source().names().filter(differs).collect();
        let changed = self.entries().filter(|it| files.contains(it.file)).filter_map(|now| {
            let field = match before.get(now.address) {
                Some(old) if old.value == now.value => return None,
                Some(old) => difference(old.value, now.value, Kind::Group(now.section.fields)),
                None => String::new(),
            };
            Some((now.address.clone(), field.trim_start_matches('.').into()))
        });
        changed.collect()
    }
}

/// The path to the first place at which two values of one `kind` differ.
fn difference(old: &Value, new: &Value, kind: Kind) -> String {
    let mut pairs = old.items().iter().zip(new.items()).enumerate();
    match (kind, pairs.find(|(_, (old, new))| old != new)) {
        (Kind::List(kind, ..), Some((at, pair))) if old.items().len() == new.items().len() => {
            format!("[{at}]{}", difference(pair.0, pair.1, *kind))
        }
        (Kind::Tuple(fields), Some((at, _))) if at < fields.len() => {
            format!(".{}", fields[at].name)
        }
        _ => {
            let field = new.fields(kind).iter().find(|it| old.get(it.name) != new.get(it.name));
            field.map_or_else(String::new, |field| {
                let both = old.get(field.name).zip(new.get(field.name));
                let inner = both.map(|(old, new)| difference(old, new, field.kind));
                format!(".{}{}", field.name, inner.unwrap_or_default())
            })
        }
    }
}

//! `[words]`: the names that a campaign gives things, and what it says in place of the game.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use callout_core::text::{OwnWords, Replacement};
use callout_core::{Key, format};
use callout_screens::internal::engine::words::Listing;
use callout_screens::internal::words::CATALOGUE;
use serde_json::Value;

use super::phrase::Phrase;
use crate::Draft;
use crate::schema::{Count, Field, Kind, Section, section};
use crate::source::record;

/// A no-break space keeps an amount on one line.
const CURRENCY_PLACES: [(&str, &str); 4] = [
    ("before", "{currency}{number}"),
    ("before-spaced", "{currency}\u{a0}{number}"),
    ("after", "{number}{currency}"),
    ("after-spaced", "{number}\u{a0}{currency}"),
];
const MARKS: [(&str, &str); 5] =
    [("point", "."), ("comma", ","), ("space", "\u{a0}"), ("apostrophe", "’"), ("none", "")];

/// The string of the interface that each field replaces, and the text of each of its choices.
type Shorthand = (&'static str, &'static str, &'static [(&'static str, &'static str)]);
const SHORTHANDS: [Shorthand; 8] = [
    ("agency", "names.agency", &[]),
    ("manager", "names.manager", &[]),
    ("money", "names.money", &[]),
    ("currency", "names.currency", &[]),
    ("currency_place", "format.money", &CURRENCY_PLACES),
    ("decimal_mark", "format.decimal-mark", &MARKS),
    ("thousands_mark", "format.thousands-mark", &MARKS),
    ("language", "format.language", &[]),
];

const REPLACEMENT: &[Field] = &[
    Field::new("id", Kind::Word, "The string of the interface."),
    Field::new("text", Kind::Text(0, 400), "What to say instead. It may use the same blanks."),
    Field::new("plural", Kind::Text(0, 400), "The same, when `{count}` is not 1.").optional(),
];

const WORDS: &[Field] = &[
    Field::new("agency", Kind::Text(1, 20), "The agency, as in the middle of a sentence.")
        .optional(),
    Field::new("manager", Kind::Text(1, 12), "The manager of the clubs.").optional(),
    Field::new("money", Kind::Text(1, 12), "What money is called, in the plural.").optional(),
    Field::new("currency", Kind::Text(1, 3), "The sign or letters beside an amount.").optional(),
    Field::new(
        "currency_place",
        Kind::Choice(&["before", "before-spaced", "after", "after-spaced"]),
        "Which side of the amount they go.",
    )
    .optional(),
    Field::new("decimal_mark", Kind::Choice(&["point", "comma"]), "What comes before the cents.")
        .optional(),
    Field::new(
        "thousands_mark",
        Kind::Choice(&["comma", "point", "space", "apostrophe", "none"]),
        "What parts the thousands.",
    )
    .optional(),
    Field::new("language", Kind::Text(1, 12), "What Settings calls the campaign's own language.")
        .optional(),
    Field::new("replace", Kind::List(&Kind::Group(REPLACEMENT), 0, 4_096), "Any other strings.")
        .or("[]"),
];

pub(crate) const SECTION: Section =
    section!(OwnWords, "words", Count::One, "The campaign's own words for the interface.", WORDS)
        .optional();

/// The string of the interface with this id.
pub(crate) fn listing(id: &str) -> Option<&'static Listing> {
    static BY_ID: LazyLock<HashMap<&str, &Listing>> =
        LazyLock::new(|| CATALOGUE.iter().map(|listing| (listing.id, listing)).collect());
    BY_ID.get(id).copied()
}

/// The id in one element of `replace`, and its text and any plural.
fn replacement(values: &Value) -> Option<(&str, Vec<String>)> {
    let forms = ["text", "plural"].map(|field| values[field].as_str().map(String::from));
    Some((values["id"].as_str()?, forms.into_iter().flatten().collect()))
}

/// What is wrong with the values of one element of `replace`, if anything.
pub(crate) fn flaw_in_replacement(values: &Value) -> Option<String> {
    let (id, forms) = replacement(values)?;
    let listing = listing(id)?;
    if listing.plural.is_none() && values["plural"].is_string() {
        return Some(format!("`{id}` counts nothing, so it has no `plural`"));
    }
    Phrase::of(listing).pattern(&forms).err()
}

/// The forms that the campaign gives each string that it replaces.
pub(super) fn replacements(draft: &Draft) -> BTreeMap<&str, Vec<String>> {
    let entry = draft.entry::<OwnWords>(Key::default());
    let Some(values) = entry.and_then(|entry| entry.values()) else { return BTreeMap::new() };
    let named = SHORTHANDS.iter().filter_map(|&(field, id, choices)| {
        let written = values[field].as_str()?;
        let chosen = choices.iter().find(|(choice, _)| *choice == written);
        let literal = || written.replace('{', "{{").replace('}', "}}");
        Some((id, vec![chosen.map_or_else(literal, |&(_, text)| text.into())]))
    });
    named
        .chain(values["replace"].as_array().into_iter().flatten().filter_map(replacement))
        .collect()
}

/// The campaign's replacements, on their way into a pack. One that changes nothing is left out,
/// since a pack with none spares the handheld a search for every string.
pub(crate) fn records(draft: &Draft) -> impl Iterator<Item = format::Entry<Vec<u8>>> {
    replacements(draft).into_iter().filter_map(|(id, forms)| {
        let listing = listing(id)?;
        let phrase = Phrase::of(listing);
        let pattern = phrase.pattern(&forms).ok().filter(|_| forms != phrase.forms)?;
        Some(record(listing.key, &Replacement(&pattern)))
    })
}

//! What content source may say.
//!
//! Each kind of entry is described once, as a [`Section`] of [`Field`]s. That description checks
//! the TOML, converts it to the core's record, builds the editor's forms and prints the field
//! reference, so none of them can disagree. A field has the name of the record's field.

mod field;
mod section;

pub(crate) use field::SHARE;
pub use field::{Field, Kind, Need, Unit, Variant};
pub use section::{Count, Section};
pub(crate) use section::{section, with_more};

/// Every kind of entry.
pub fn sections() -> impl Iterator<Item = &'static Section> + Clone {
    use crate::{art, board, door, money, rig, season, story, town, ute, words};
    let season = [board::schema::SECTIONS, money::SECTIONS, season::schema::SECTIONS];
    season
        .into_iter()
        .chain([
            story::schema::SECTIONS,
            rig::SECTIONS,
            door::SECTIONS,
            town::SECTIONS,
            ute::schema::SECTIONS,
            art::SECTIONS,
        ])
        .flatten()
        .chain([&words::SECTION])
}

/// The kind of entry that TOML calls `name`.
pub fn section_named(name: &str) -> Option<&'static Section> {
    sections().find(|section| section.name == name)
}

/// The sections that share ids with `name`, because one field can refer to any of them.
pub(crate) fn rivals(name: &'static str) -> impl Iterator<Item = &'static str> {
    let fields = sections().flat_map(|section| section.fields);
    let shared = fields.filter_map(move |field| match field.kind {
        Kind::Ref(named) if named.contains(&name) => Some(named),
        _ => None,
    });
    std::iter::once(name).chain(shared.flatten().copied())
}

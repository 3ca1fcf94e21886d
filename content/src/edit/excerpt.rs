//! A few entries compiled by themselves, which is quick enough to do for each step of a drag.

use super::{Outline, Value, render};
use crate::schema::{self, Count};
use crate::{Draft, Source};

/// The TOML of some entries, to which others can be added.
#[derive(Clone, Debug, Default)]
pub struct Excerpt(String);

impl Excerpt {
    /// The looks that a yard can use, and the gear that it is rigged with.
    pub fn for_yards(outline: &Outline) -> Self {
        let sections = [
            "gear",
            "threat",
            "prop_look",
            "anchor_look",
            "scenery_look",
            "threat_look",
            "crop",
            "house",
        ];
        Self::of(outline, &sections)
    }

    /// What the town's map shows. Its buildings stand at no sites, since it has none.
    pub fn of_town(outline: &Outline) -> Self {
        let ground = Self::of(
            outline,
            &["town", "climate", "map", "district", "road", "news", "cause", "notice"],
        );
        outline.section("structure").fold(ground, |excerpt, building| {
            let mut building = building.value.clone();
            building.set("site", None);
            excerpt.with("structure", &building)
        })
    }

    fn of(outline: &Outline, sections: &[&str]) -> Self {
        let entries = sections.iter().flat_map(|section| outline.section(section));
        entries.fold(Self::default(), |excerpt, it| excerpt.with(it.section.name, it.value))
    }

    /// This excerpt with one more entry, which has its id.
    #[must_use]
    pub fn with(mut self, section: &str, entry: &Value) -> Self {
        let is_lone = schema::section_named(section).is_some_and(|it| it.count == Count::One);
        let header = if is_lone { format!("[{section}]") } else { format!("[[{section}]]") };
        self.0 += &render::block(&header, entry);
        self
    }

    /// Its sound entries. It has no pictures: those of the whole campaign serve.
    pub fn draft(&self) -> Draft {
        Source::from_files([("excerpt.toml", &self.0)]).draft()
    }
}

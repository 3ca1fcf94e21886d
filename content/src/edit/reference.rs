//! The field reference, as Markdown.

use std::fmt::Write;

use callout_core::limits::CAMPAIGN_ID_BYTES;

use crate::schema::{self, Count, Field, Kind, Need};

/// A heading and a table for each section.
pub fn field_reference() -> String {
    let mut out = String::new();
    for section in schema::sections() {
        let (header, count) = match section.count {
            Count::One if section.is_optional => {
                (format!("[{}]", section.name), "One or none.".into())
            }
            Count::One => (format!("[{}]", section.name), "Exactly one.".into()),
            Count::UpTo(most) => (format!("[[{}]]", section.name), format!("Up to {most}.")),
        };
        writeln!(out, "\n## `{header}`\n\n{} {count}", section.help).ok();
        if section.fields.is_empty() {
            continue;
        }
        out += "\n| Field | Takes | If left out | Meaning |\n| --- | --- | --- | --- |\n";
        let mut table = Table { out: &mut out, choices: Vec::new() };
        section.fields.iter().for_each(|field| table.field("", field));
    }
    out
}

struct Table<'a> {
    out: &'a mut String,
    /// The variants of each choice already listed, and its path.
    choices: Vec<(Vec<&'static str>, String)>,
}

impl Table<'_> {
    fn field(&mut self, outer: &str, field: &Field) {
        let path = format!("{outer}{}", field.name);
        let left_out = match field.need {
            Need::Required => "an error".into(),
            Need::Optional => "none".into(),
            Need::Default(toml) => format!("`{toml}`"),
        };
        writeln!(self.out, "| `{path}` | {} | {left_out} | {} |", takes(field.kind), field.help)
            .ok();
        self.inside(&path, field.kind);
    }

    fn inside(&mut self, path: &str, kind: Kind) {
        match kind {
            Kind::Group(fields) => fields.iter().for_each(|it| self.field(&format!("{path}."), it)),
            Kind::List(kind, ..) => self.inside(&format!("{path}[]"), *kind),
            Kind::OneOf(variants) => {
                let names: Vec<_> = variants.iter().map(|variant| variant.name).collect();
                if let Some((_, first)) = self.choices.iter().find(|(known, _)| *known == names) {
                    writeln!(self.out, "| `{path}.kind` | as for `{first}` | an error | |").ok();
                    return;
                }
                self.choices.push((names, path.into()));
                for variant in variants {
                    let (name, help) = (variant.name, variant.help);
                    writeln!(self.out, "| `{path}.kind` | **`{name}`** | | {help} |").ok();
                    self.inside(path, Kind::Group(variant.fields));
                }
            }
            _ => {}
        }
    }
}

fn takes(kind: Kind) -> String {
    match kind {
        Kind::Flag => "`true` or `false`".into(),
        Kind::Number(unit, least, most) => format!("{least} to {most} {}", unit.name).trim().into(),
        Kind::Text(fewest, most) => format!("{fewest} to {most} characters"),
        Kind::Choice(words) => format!("`{}`", words.join("`, `")),
        Kind::Look(words, section) => format!("`{}`, or {section} id", words.join("`, `")),
        Kind::Date => "a date".into(),
        Kind::Ref(sections) => format!("{} id", sections.join(" or ")),
        Kind::Label => "an id".into(),
        Kind::Word => "the id of [a string](words.md)".into(),
        Kind::CampaignId => format!("an id of up to {CAMPAIGN_ID_BYTES} characters"),
        Kind::LabelIn(entry, list) => format!("an id from that {entry}'s `{list}`"),
        Kind::Sibling(list) => format!("an id from `{list}`"),
        Kind::Group(_) | Kind::OneOf(_) => "a table".into(),
        Kind::Tuple(fields) => {
            let parts: Vec<_> = fields
                .iter()
                .map(|field| format!("{}: {}", field.name, takes(field.kind)))
                .collect();
            format!("[{}]", parts.join(", "))
        }
        Kind::List(kind, fewest, most) => format!("{fewest} to {most} of: {}", takes(*kind)),
    }
}

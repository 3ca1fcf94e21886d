//! Checks one entry against its fields, and converts its values to the core's units.

use std::ops::Range;

use callout_core::limits::CAMPAIGN_ID_BYTES;
use callout_core::season::CampaignId;
use callout_core::text::is_printable;
use callout_core::{Key, Stored};
use serde_json::{Map, Value, json};

use super::FAULT_LIMIT;
use super::document::{Document, Node};
use super::names::{Names, SUGGESTIONS, is_valid_id, suggestion};
use crate::edit::as_shown;
use crate::schema::{Field, Kind, Need, Unit, Variant};
use crate::{Code, Place, Problem, words};

/// Reads one entry, going on after each fault so that all of them are listed together.
pub(super) struct Reader<'a> {
    document: &'a Document,
    names: &'a Names,
    entry: Node<'a>,
    /// The entry's own place, with the field being read.
    place: Place,
    pub(super) problems: Vec<Problem>,
    /// The entries that this one names, and the field that names each.
    pub(super) uses: Vec<(&'static str, Key, String)>,
    /// The ids of the elements of its lists.
    pub(super) labels: Vec<String>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(
        document: &'a Document,
        names: &'a Names,
        entry: Node<'a>,
        place: Place,
    ) -> Self {
        Self {
            document,
            names,
            entry,
            place,
            problems: Vec::new(),
            uses: Vec::new(),
            labels: Vec::new(),
        }
    }

    /// The entry as the core's record would serialise, with nulls where it is at fault.
    pub(super) fn entry(&mut self, fields: &[Field], others: &[&'static str]) -> Value {
        self.group(self.entry, fields, others)
    }

    fn fault(&mut self, code: Code, span: Option<Range<usize>>, message: &str) -> Value {
        let Place { section, id, field, .. } = self.place.clone();
        let at = self.document.place(span.unwrap_or_else(|| self.place.span.clone()));
        let message =
            if field.is_empty() { message.into() } else { format!("`{field}`: {message}") };
        self.problems.push(Problem::new(code, Place { section, id, field, ..at }, message));
        Value::Null
    }

    fn expected(&mut self, node: Node<'_>, what: &str) -> Value {
        self.fault(Code::BadValue, node.span(), &format!("expected {what}"))
    }

    /// Runs `read` with one more step on the path that faults are reported under.
    fn within(&mut self, step: &str, read: impl FnOnce(&mut Self) -> Value) -> Value {
        let outer = self.place.field.len();
        if outer > 0 && !step.starts_with('[') {
            self.place.field.push('.');
        }
        self.place.field.push_str(step);
        let value = read(self);
        self.place.field.truncate(outer);
        value
    }

    fn value(&mut self, node: Node<'_>, kind: Kind) -> Value {
        match kind {
            Kind::Flag => match node.value().and_then(toml_edit::Value::as_bool) {
                Some(flag) => flag.into(),
                None => self.expected(node, "`true` or `false`"),
            },
            Kind::Number(unit, least, most) => self.number(node, unit, least, most),
            Kind::Text(fewest, most) => self.text(node, fewest, most),
            Kind::Choice(words) => {
                self.choice(node, words.iter().copied()).map_or(Value::Null, Value::from)
            }
            Kind::Date => match node.value().and_then(|value| value.as_datetime()?.date) {
                Some(date) if date.year > 0 => json!([date.year, date.month, date.day]),
                _ => self.expected(node, "a date without quotes, such as 2027-02-01"),
            },
            Kind::Ref(sections) => self.reference(node, sections),
            Kind::Look(built_in, section) => self.look(node, built_in, section),
            Kind::Label => match node.text().filter(|id| is_valid_id(id)) {
                Some(id) => {
                    self.labels.push(id.into());
                    Key::of(id).0.into()
                }
                None => self.expected(node, ID_SHAPE),
            },
            Kind::LabelIn(..) => match node.text() {
                Some(id) => Key::of(&id.trim().to_ascii_lowercase()).0.into(),
                None => self.expected(node, ID_SHAPE),
            },
            Kind::CampaignId => match node.text().and_then(CampaignId::new) {
                Some(id) => id.as_str().into(),
                None => self.expected(node, &format!("an id in quotes: up to {CAMPAIGN_ID_BYTES} lowercase letters, digits, `-` and `_`")),
            },
            Kind::Sibling(list) => self.sibling(node, list),
            Kind::Word => self.word(node),
            Kind::Group(fields @ [Field { kind: Kind::Word, .. }, ..]) => {
                let values = self.group(node, fields, &[]);
                let span = node.get("text").unwrap_or(node).span();
                let flaw = words::flaw_in_replacement(&values);
                flaw.map_or(values, |why| self.fault(Code::BadValue, span, &why))
            }
            Kind::Group(fields) => self.group(node, fields, &[]),
            Kind::Tuple(fields) => self.tuple(node, fields),
            Kind::List(kind, fewest, most) => self.list(node, *kind, fewest, most),
            Kind::OneOf(variants) => self.one_of(node, variants),
        }
    }

    fn number(&mut self, node: Node<'_>, unit: Unit, least: f64, most: f64) -> Value {
        let written = node
            .value()
            .and_then(|value| value.as_float().or(value.as_integer().map(|n| n as f64)));
        let range = format!("from {least} to {most} {}", unit.name);
        let Some(written) = written else {
            return self.expected(node, &format!("a number without quotes, {}", range.trim_end()));
        };
        let steps = written * f64::from(unit.steps);
        if !(least..=most).contains(&written) {
            self.expected(node, &format!("a number {}, not {written}", range.trim_end()))
        } else if (steps - steps.round()).abs() > 1e-6 {
            self.expected(
                node,
                &format!("a multiple of {}, not {written}", 1.0 / f64::from(unit.steps)),
            )
        } else {
            (steps.round() as i64).into()
        }
    }

    fn text(&mut self, node: Node<'_>, fewest: usize, most: usize) -> Value {
        let Some(written) = node.text() else {
            return self.expected(node, "text in quotes");
        };
        let text = as_shown(written);
        let length = text.chars().count();
        if let Some(c) = text.chars().find(|&c| !is_printable(c)) {
            let message = format!("the font has no {c:?} (U+{:04X})", u32::from(c));
            self.fault(Code::Unprintable, node.span(), &message)
        } else if !(fewest..=most).contains(&length) {
            self.expected(node, &format!("{fewest} to {most} characters, not {length}"))
        } else {
            text.into()
        }
    }

    fn choice(
        &mut self,
        node: Node<'_>,
        words: impl Iterator<Item = &'static str> + Clone,
    ) -> Option<&'static str> {
        let typed = node.text().unwrap_or_default();
        let found = words.clone().find(|word| word.eq_ignore_ascii_case(typed.trim()));
        if found.is_none() {
            let all =
                words.clone().map(|word| format!("\"{word}\"")).collect::<Vec<_>>().join(", ");
            let hint = if typed.is_empty() { String::new() } else { suggestion(typed, words) };
            self.expected(node, &format!("one of {all}{hint}"));
        }
        found
    }

    fn reference(&mut self, node: Node<'_>, sections: &[&'static str]) -> Value {
        let kinds = sections.join(" or ");
        let Some(id) = node.text().map(|id| id.trim().to_ascii_lowercase()) else {
            return self.expected(node, &format!("the id of a {kinds}, in quotes"));
        };
        let Some((section, key)) = self.names.find(sections, &id) else {
            let message =
                format!("no {kinds} is called `{id}`{}", self.names.suggestion(sections, &id));
            return self.fault(Code::UnknownName, node.span(), &message);
        };
        self.uses.push((section, key, self.place.field.clone()));
        key.0.into()
    }

    fn look(&mut self, node: Node<'_>, built_in: &[&'static str], section: &'static str) -> Value {
        let id = node.text().unwrap_or_default().trim().to_ascii_lowercase();
        if let Some((_, key)) = self.names.find(&[section], &id) {
            self.uses.push((section, key, self.place.field.clone()));
            let group = self.names.slot_of(section, key).map_or(0, |slot| slot as u8);
            return Stored::Added { key, group }.number().into();
        }
        if built_in.contains(&id.as_str()) {
            return id.into();
        }
        let all = built_in.iter().map(|word| format!("\"{word}\"")).collect::<Vec<_>>().join(", ");
        let wanted = format!("one of {all}, or the id of a `[[{section}]]`");
        if id.is_empty() {
            return self.expected(node, &wanted);
        }
        let hint = suggestion(&id, built_in.iter().copied().chain(self.names.ids(section)));
        let kind = section.replace('_', " ");
        let message = format!("no {kind} is called `{id:.60}`{hint} (expected {wanted})");
        self.fault(Code::BadValue, node.span(), &message)
    }

    fn word(&mut self, node: Node<'_>) -> Value {
        let Some(id) = node.text() else {
            return self.expected(node, "the id of a string in quotes, such as \"board.motto\"");
        };
        if words::listing(id).is_some() {
            return id.into();
        }
        let hint = if self.problems.len() < SUGGESTIONS {
            suggestion(id, words::ids())
        } else {
            String::new()
        };
        self.fault(Code::UnknownName, node.span(), &format!("no string is called `{id:.60}`{hint}"))
    }

    fn sibling(&mut self, node: Node<'_>, list: &str) -> Value {
        let Some(id) = node.text() else {
            return self.expected(node, &format!("the id of one of the `{list}`, in quotes"));
        };
        let elements = self.entry.get(list).and_then(Node::elements).unwrap_or_default();
        let ids: Vec<_> = elements.iter().map(|element| label_of(*element)).collect();
        ids.iter().position(|&known| known == Some(id)).map(Value::from).unwrap_or_else(|| {
            let hint = suggestion(id, ids.iter().copied().flatten());
            self.fault(
                Code::UnknownName,
                node.span(),
                &format!("none of the `{list}` is called `{id}`{hint}"),
            )
        })
    }

    /// A table of `fields`. The keys in `others` are allowed too, and are the caller's to read.
    fn group(&mut self, node: Node<'_>, fields: &[Field], others: &[&'static str]) -> Value {
        let Some(table) = node.table() else {
            return self.expected(node, "a table, such as `{ key = value }`");
        };
        let known = fields.iter().map(|field| field.name).chain(others.iter().copied());
        let unknown = table.iter().filter(|(name, _)| !known.clone().any(|known| known == *name));
        for (name, _) in unknown.take(FAULT_LIMIT.saturating_sub(self.problems.len())) {
            let message = format!("unknown key `{name}`{}", suggestion(name, known.clone()));
            self.fault(Code::UnknownKey, table.key(name).and_then(toml_edit::Key::span), &message);
        }
        let values = fields.iter().map(|field| {
            let value =
                self.within(field.name, |reader| match (node.get(field.name), field.need) {
                    (Some(written), _) => reader.value(written, field.kind),
                    (None, Need::Optional) => Value::Null,
                    (None, Need::Default(toml)) => {
                        let default = toml.parse().expect("the schema's defaults are TOML");
                        reader.value(Node::Value(&default), field.kind)
                    }
                    (None, Need::Required) => reader.fault(
                        Code::Missing,
                        node.span(),
                        &format!("missing. {}", field.help),
                    ),
                });
            (field.name.to_owned(), value)
        });
        Value::Object(values.collect())
    }

    fn tuple(&mut self, node: Node<'_>, fields: &[Field]) -> Value {
        let Some(elements) = node.elements().filter(|elements| elements.len() == fields.len())
        else {
            let names: Vec<_> = fields.iter().map(|field| field.name).collect();
            return self.expected(node, &format!("`[{}]`", names.join(", ")));
        };
        let pairs = fields.iter().zip(elements);
        pairs
            .map(|(field, node)| self.within(field.name, |reader| reader.value(node, field.kind)))
            .collect()
    }

    fn list(&mut self, node: Node<'_>, kind: Kind, fewest: usize, most: usize) -> Value {
        let Some(elements) = node.elements() else {
            return self.expected(node, "a list in square brackets");
        };
        if elements.len() > most {
            let message = format!("there are {}, and the limit is {most}", elements.len());
            return self.fault(Code::Limit, node.span(), &message);
        }
        if elements.len() < fewest {
            return self.expected(node, &format!("at least {fewest}, not {}", elements.len()));
        }
        let values = elements.iter().enumerate().map(|(at, &element)| {
            self.within(&format!("[{at}]"), |reader| match label_of(element) {
                Some(id) if elements[..at].iter().any(|&earlier| label_of(earlier) == Some(id)) => {
                    reader.fault(
                        Code::Duplicate,
                        element.span(),
                        &format!("`{id}` is in the list twice"),
                    )
                }
                _ => reader.value(element, kind),
            })
        });
        values.collect()
    }

    fn one_of(&mut self, node: Node<'_>, variants: &'static [Variant]) -> Value {
        let names = variants.iter().map(|variant| variant.name);
        let name = self.within("kind", |reader| match node.get("kind") {
            Some(kind) => reader.choice(kind, names).into(),
            None => {
                let message =
                    format!("missing. It is one of: {}.", names.collect::<Vec<_>>().join(", "));
                reader.fault(Code::Missing, node.span(), &message)
            }
        });
        let Some(variant) = variants.iter().find(|variant| name == variant.name) else {
            // The fields that every kind has can still be checked.
            let in_all = |field: &&Field| {
                variants.iter().all(|variant| variant.fields.iter().any(|f| f.name == field.name))
            };
            let shared: Vec<_> = variants
                .iter()
                .take(1)
                .flat_map(|variant| variant.fields)
                .filter(in_all)
                .copied()
                .collect();
            let any = variants.iter().flat_map(|variant| variant.fields).map(|field| field.name);
            self.group(node, &shared, &any.chain(["kind"]).collect::<Vec<_>>());
            return Value::Null;
        };
        let fields = self.group(node, variant.fields, &["kind"]);
        if variant.fields.is_empty() {
            name
        } else {
            Map::from_iter([(variant.name.to_owned(), fields)]).into()
        }
    }
}

pub(super) const ID_SHAPE: &str = "a name in quotes, of up to 48 lowercase letters, digits, `-` and `_`, that starts with a letter or a digit";

fn label_of(element: Node<'_>) -> Option<&str> {
    element.get("id")?.text()
}

//! Starting values for new entries and fields.

use super::{Outline, Value, Written};
use crate::schema::{Field, Kind, Need, Section, Variant};
use crate::source::fresh_id;

/// The fee of a new job when there is no other to go by.
const FEE_DOLLARS: f64 = 60.0;
/// The seconds or pixels from one element of a list to a new one.
const STRIDE: f64 = 5.0;

/// What new text says until a designer writes it.
pub const PLACEHOLDER: &str = "To be written";

/// The placeholder, at a length from `fewest` to `most`.
pub(super) fn placeholder(fewest: usize, most: usize) -> Value {
    format!("{PLACEHOLDER:.<fewest$.most$}").trim().into()
}

/// An id or a key as words: "Steel post" for `steel_post`.
pub fn titled(id: &str) -> String {
    let mut words = id.replace(['-', '_'], " ");
    words.get_mut(..1).map(str::make_ascii_uppercase);
    words
}

/// Words as an id: `nans-yard` for "Nan's yard".
pub fn id_from(words: &str) -> String {
    let plain = deunicode::deunicode(words).replace('\'', "").to_lowercase();
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join("-")
}

/// `stem`, with a number after it if one of `items` has it as its id.
pub(super) fn unused_label(stem: &str, items: &[Value]) -> String {
    let mut ids = [stem.into()].into_iter().chain((2..).map(|count| format!("{stem}-{count}")));
    ids.find(|id| items.iter().all(|it| it.id() != Some(id))).expect("the numbers never end")
}

impl Outline {
    /// What an optional field of `entry` starts as when it is ticked. Another entry's figures are a
    /// better start than zeros.
    pub fn first_value(&self, entry: Written<'_>, path: &str, kind: Kind) -> Value {
        let peers = self.section(entry.section.name).filter_map(|it| it.value.at(path));
        if let Some(label) = self.labels(entry.value, path, kind).first() {
            return (*label).into();
        }
        let blank = self.blank(kind, entry.value);
        match (entry.section.name, path) {
            ("words", "currency") => "$".into(),
            ("job", "float") => {
                let usual = self.section("economy").find_map(|it| it.value.get("float"));
                usual.cloned().unwrap_or(blank)
            }
            ("yard", "vary") => super::plain_yard().get("vary").cloned().unwrap_or(blank),
            ("storm", "vary") => peers.last().cloned().unwrap_or(blank),
            _ => peers.filter_map(Value::number).last().map_or(blank, Value::Number),
        }
    }

    /// What the field at `path` of an entry's `value` can say, if it names an element of another
    /// entry's list.
    pub fn labels(&self, value: &Value, path: &str, kind: Kind) -> Vec<&str> {
        let Kind::LabelIn(owner, list) = kind else { return Vec::new() };
        let table = path.rsplit_once('.').map_or("", |(table, _)| table);
        let id = value.at(&format!("{table}.{owner}").replace('[', ".").replace(']', ""));
        let items = id.and_then(|id| self.find(&[owner], id.text()?)?.value.get(list));
        items.map(Value::items).unwrap_or_default().iter().filter_map(Value::id).collect()
    }

    /// An element to follow `items`. It has the figures of the last, since those are known to
    /// make sense, and it comes a little later or further on.
    pub(super) fn next_element(&self, kind: Kind, items: &[Value], entry: &Value) -> Value {
        let blank = self.blank(kind, entry);
        let (Kind::Group(_) | Kind::Tuple(_) | Kind::Number(..), Some(last)) = (kind, items.last())
        else {
            return blank;
        };
        let mut next = last.clone();
        next.walk(kind, "", &mut |kind, path, value| match (kind, &mut *value) {
            (Kind::Text(fewest, most), _) => *value = placeholder(fewest, most),
            (Kind::Label, _) => *value = unused_label("new", items).as_str().into(),
            (Kind::Word, _) => {
                let is_free = |id: &&str| items.iter().all(|it| it.id() != Some(id));
                *value = crate::words::ids().find(is_free).unwrap_or_default().into();
            }
            (Kind::Number(_, _, most), Value::Number(number))
                if ["at", ".x", ".y"].contains(&path) =>
            {
                *number = (*number + STRIDE).min(most);
            }
            _ => {}
        });
        next
    }

    /// A value that `kind` allows, for a designer to change. `entry` is what it will be part of.
    pub fn blank(&self, kind: Kind, entry: &Value) -> Value {
        match kind {
            Kind::Flag => Value::Flag(false),
            Kind::Number(_, least, most) => Value::Number(0_f64.clamp(least, most)),
            Kind::Text(fewest, most) => placeholder(fewest, most),
            Kind::Choice(words) | Kind::Look(words, _) => {
                words.first().copied().unwrap_or_default().into()
            }
            Kind::Date => Value::Date("2027-02-01".into()),
            Kind::Ref(sections) => {
                let mut entries = sections.iter().flat_map(|section| self.section(section));
                entries.next().map_or("", |entry| &entry.address.id).into()
            }
            Kind::Label | Kind::LabelIn(..) => "new".into(),
            Kind::Word => crate::words::ids().next().unwrap_or_default().into(),
            Kind::CampaignId => fresh_id("new").as_str().into(),
            Kind::Sibling(list) => {
                entry.get(list).and_then(|it| it.items().first()?.id()).unwrap_or_default().into()
            }
            Kind::Group(fields) => self.filled(Value::EMPTY, fields, entry),
            Kind::Tuple(fields) => {
                Value::List(fields.iter().map(|field| self.blank(field.kind, entry)).collect())
            }
            Kind::List(kind, fewest, _) => Value::List(vec![self.blank(*kind, entry); fewest]),
            Kind::OneOf(variants) => self.as_variant(&Value::EMPTY, &variants[0], entry),
        }
    }

    /// `value` as another variant, keeping the fields that the two have in common.
    pub fn as_variant(&self, value: &Value, variant: &Variant, entry: &Value) -> Value {
        let mut new = Value::EMPTY.with("kind", variant.name);
        variant.fields.iter().for_each(|field| new.set(field.name, value.get(field.name).cloned()));
        self.filled(new, variant.fields, entry)
    }

    /// The fields of a new entry. A job starts on the first job's pairing, so that it can be won.
    pub fn blank_entry(&self, section: &Section) -> Value {
        let first = self.section("job").next().filter(|_| section.name == "job");
        let pairing = first.and_then(|job| {
            let named = |key, sections| self.find(sections, job.value.get(key)?.text()?);
            Some((named("site", &["yard", "venue"])?, named("challenge", &["storm", "crowd"])?))
        });
        match pairing {
            Some((site, challenge)) => self.blank_job(site, challenge),
            None => self.blank(Kind::Group(section.fields), &Value::EMPTY),
        }
    }

    /// The fields of a new pool job, at the lowest fee of its trade, since it starts easy.
    pub fn blank_job(&self, site: Written<'_>, challenge: Written<'_>) -> Value {
        let trade = if site.section.name == "yard" { "rig" } else { "door" };
        let is =
            |job: &Written<'_>, key, text| job.value.get(key).and_then(Value::text) == Some(text);
        let peers = self.section("job").filter(|job| is(job, "trade", trade));
        let fee = peers.filter_map(|job| job.value.get("fee")?.number()).min_by(f64::total_cmp);
        let neighbour = self.section("job").find(|job| is(job, "site", &site.address.id));
        let text = |key, otherwise| {
            neighbour.and_then(|job| job.value.get(key)?.text()).unwrap_or(otherwise)
        };
        Value::EMPTY
            .with("trade", trade)
            .with("site", site.address.id.as_str())
            .with("challenge", challenge.address.id.as_str())
            .with("client", text("client", PLACEHOLDER))
            .with("address", text("address", PLACEHOLDER))
            .with("brief", PLACEHOLDER)
            .with("fee", fee.unwrap_or(FEE_DOLLARS))
    }

    fn filled(&self, mut table: Value, fields: &[Field], entry: &Value) -> Value {
        for field in fields {
            if field.need == Need::Required && table.get(field.name).is_none() {
                table.set(field.name, self.blank(field.kind, entry));
            }
        }
        table
    }
}

//! Starting values for new entries and fields.

use super::{Outline, Value, Written};
use crate::schema::{Field, Kind, Need, Section, Variant};
use crate::source::fresh_id;

/// The fee of a new job when there is no other to go by.
const FEE_DOLLARS: f64 = 60.0;

impl Outline {
    /// A value that `kind` allows, for a designer to change. `entry` is what it will be part of.
    pub fn blank(&self, kind: Kind, entry: &Value) -> Value {
        match kind {
            Kind::Flag => Value::Flag(false),
            Kind::Number(_, least, most) => Value::Number(0_f64.clamp(least, most)),
            Kind::Text(fewest, most) => Value::Text(format!("{:.<fewest$.most$}", "To be written")),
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

    /// The fields of a new pool job, at the middle fee of its trade.
    pub fn blank_job(&self, site: Written<'_>, challenge: Written<'_>) -> Value {
        let trade = if site.section.name == "yard" { "rig" } else { "door" };
        let is =
            |job: &Written<'_>, key, text| job.value.get(key).and_then(Value::text) == Some(text);
        let peers = self.section("job").filter(|job| is(job, "trade", trade));
        let mut fees: Vec<_> = peers.filter_map(|job| job.value.get("fee")?.number()).collect();
        fees.sort_by(f64::total_cmp);
        let neighbour = self.section("job").find(|job| is(job, "site", &site.address.id));
        let text = |key, otherwise| {
            neighbour.and_then(|job| job.value.get(key)?.text()).unwrap_or(otherwise)
        };
        Value::EMPTY
            .with("trade", trade)
            .with("site", site.address.id.as_str())
            .with("challenge", challenge.address.id.as_str())
            .with("client", text("client", "A new client"))
            .with("address", text("address", "Somewhere in town"))
            .with("brief", "To be written.")
            .with("fee", fees.get(fees.len() / 2).copied().unwrap_or(FEE_DOLLARS))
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

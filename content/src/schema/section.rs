//! One kind of entry, and the record that it becomes.

use callout_core::Key;
use callout_core::format::{Flaw, Pack, Table};

use super::Field;

/// One kind of entry: `[[yard]]`, `[[job]]`, `[gear]`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Section {
    /// Its TOML table name.
    pub name: &'static str,
    /// How many entries it has.
    pub count: Count,
    /// A sentence for a designer.
    pub help: &'static str,
    /// Its fields, besides the `id` and `aliases` that each of many entries has.
    pub fields: &'static [Field],
    /// Whether a campaign can do without it, though it is [`Count::One`].
    pub is_optional: bool,
    pub(crate) table: Table,
    /// Turns checked values into the record's postcard bytes.
    pub(crate) encode: fn(&serde_json::Value) -> Result<Vec<u8>, String>,
    /// Runs the core's own check on one record.
    pub(crate) check: fn(Pack<'_>, Key) -> Result<(), Flaw>,
}

impl Section {
    /// Its field called `name`.
    pub fn field(&self, name: &str) -> Option<&'static Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// Lets a lone section be left out.
    pub(crate) const fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }
}

/// How many entries a section has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// Exactly one, written `[name]`.
    One,
    /// Up to this many, each written `[[name]]` with an `id`.
    UpTo(usize),
}

/// An entry's values, with a copy under `more`. A record's later fields are in a
/// [`More`](callout_core::format::More), and designers write them beside the rest.
pub(crate) fn with_more(values: &serde_json::Value) -> serde_json::Value {
    let mut whole = values.clone();
    whole["more"] = values.clone();
    whole
}

/// Describes the section that compiles to a record type:
/// `section!(Yard, "yard", Count::UpTo(64), "A garden to rig.", YARD_FIELDS)`.
macro_rules! section {
    ($record:ty, $name:literal, $count:expr, $help:literal, $fields:expr $(,)?) => {
        $crate::schema::Section {
            name: $name,
            count: $count,
            help: $help,
            fields: $fields,
            is_optional: false,
            table: <$record as callout_core::format::Record>::TABLE,
            encode: |values| {
                let values = $crate::schema::with_more(values);
                let record = <$record as serde::Deserialize>::deserialize(&values);
                let record = record.map_err(|error| error.to_string())?;
                postcard::to_allocvec(&record).map_err(|error| error.to_string())
            },
            check: |pack, key| {
                let record = pack.get::<$record>(key.into());
                record.map_or(Ok(()), |record| callout_core::format::Record::check(&record, pack))
            },
        }
    };
}
pub(crate) use section;

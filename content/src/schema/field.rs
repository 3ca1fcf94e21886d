//! One key of a TOML table, and the values that it takes.

/// One key of an entry.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Field {
    /// The key.
    pub name: &'static str,
    /// The values that it takes.
    pub kind: Kind,
    /// What leaving it out means.
    pub need: Need,
    /// A sentence for a designer.
    pub help: &'static str,
}

impl Field {
    /// A key that must be given.
    pub(crate) const fn new(name: &'static str, kind: Kind, help: &'static str) -> Self {
        Self { name, kind, need: Need::Required, help }
    }

    /// Lets it be left out, for a record's `Option`.
    pub(crate) const fn optional(self) -> Self {
        Self { need: Need::Optional, ..self }
    }

    /// Lets it be left out, which then means this TOML value.
    pub(crate) const fn or(self, default: &'static str) -> Self {
        Self { need: Need::Default(default), ..self }
    }
}

/// What leaving a field out means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// It is an error.
    Required,
    /// The record has no such thing.
    Optional,
    /// The same as writing this TOML value.
    Default(&'static str),
}

/// The values that a field takes.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Kind {
    /// `true` or `false`.
    Flag,
    /// A number in a designer's unit, from the least to the most, kept as a whole number of steps.
    Number(Unit, f64, f64),
    /// Words that the player reads, from the fewest characters to the most.
    Text(usize, usize),
    /// One of these words, for an enum with `#[serde(rename_all = "snake_case")]`.
    Choice(&'static [&'static str]),
    /// A TOML date, kept as a [`Date`](callout_core::Date).
    Date,
    /// The id of an entry in one of these sections, kept as its key.
    Ref(&'static [&'static str]),
    /// One of these built-in looks, or the id of an entry in this section, which adds one.
    Look(&'static [&'static str], &'static str),
    /// A name for one element of a list, unique in that list, kept as its key if the record has
    /// such a field. The field is called `id`.
    Label,
    /// The id of a string of the interface, kept as it is written. The field is called `id`.
    Word,
    /// The id of a campaign, kept as it is written.
    CampaignId,
    /// The [`Label`](Self::Label) of an element in this list of the same entry, kept as its position.
    Sibling(&'static str),
    /// The [`Label`](Self::Label) of an element of another entry, kept as its key: the field beside
    /// this one that names the entry, and the entry's list.
    LabelIn(&'static str, &'static str),
    /// A table of these fields, for a struct.
    Group(&'static [Field]),
    /// An array with one value for each of these fields, for a small struct such as a point.
    Tuple(&'static [Field]),
    /// An array of one kind, from the fewest elements to the most.
    List(&'static Kind, usize, usize),
    /// A table whose `kind` picks its other fields, for an enum of struct and unit variants.
    OneOf(&'static [Variant]),
}

/// A part of a whole, in per cent.
pub(crate) const SHARE: Kind = Kind::Number(Unit::PERCENT, 0.0, 100.0);

impl Kind {
    /// The sections whose entries a value can name.
    pub fn sections(&self) -> &[&'static str] {
        match self {
            Self::Ref(sections) => sections,
            Self::Look(_, section) => std::slice::from_ref(section),
            _ => &[],
        }
    }
}

/// One choice of a [`Kind::OneOf`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Variant {
    /// The value of `kind`.
    pub name: &'static str,
    /// The fields that go with it.
    pub fields: &'static [Field],
    /// A sentence for a designer.
    pub help: &'static str,
}

impl Variant {
    pub(crate) const fn new(
        name: &'static str,
        fields: &'static [Field],
        help: &'static str,
    ) -> Self {
        Self { name, fields, help }
    }
}

/// A unit that designers write in, and the steps that the core counts it in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unit {
    /// Its name in the plural; empty for a plain count.
    pub name: &'static str,
    /// Steps in one of it.
    pub steps: u32,
}

impl Unit {
    /// A plain whole number.
    pub const COUNT: Self = Self::new("", 1);
    /// Dollars, kept as [`Cents`](callout_core::Cents).
    pub const DOLLARS: Self = Self::new("dollars", 100);
    /// Whole per cent, kept as a [`Percent`](callout_core::Percent).
    pub const PERCENT: Self = Self::new("per cent", 1);
    /// Seconds, kept as [`Ticks`](callout_core::Ticks).
    pub const SECONDS: Self = Self::new("seconds", callout_core::Ticks::SECOND.0 as u32);
    /// Whole days.
    pub const DAYS: Self = Self::new("days", 1);

    pub(crate) const fn new(name: &'static str, steps: u32) -> Self {
        Self { name, steps }
    }
}

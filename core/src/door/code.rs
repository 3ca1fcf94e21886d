//! The dress code: rules as data, each in force for a part of the night.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Feature, Name, Outfit};
use crate::Ticks;
use crate::format::{Flaw, Pack, Record, Table};
use crate::key::key_type;
use crate::limits::FEATURES_NAMED;

key_type! {
    /// Names a dress rule.
    RuleKey
}

/// One of the manager's ideas.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DressRule<'p> {
    /// How it reads on the bouncer's card.
    pub label: &'p str,
    /// What it asks of a patron.
    pub test: Test,
    /// The text that announces it.
    pub text: &'p str,
    /// The text that follows when the manager finds it broken inside.
    pub lap: &'p str,
}

/// What a rule asks of a patron.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Test {
    /// To have none of these.
    Bans {
        /// What is banned.
        features: Vec<Feature, FEATURES_NAMED>,
    },
    /// To have at least one of these.
    Requires {
        /// What will do.
        features: Vec<Feature, FEATURES_NAMED>,
    },
    /// To be on the page of the guest list that the manager can find.
    Listed {
        /// The first initial of a family name on the page.
        first: Initial,
        /// The last.
        last: Initial,
    },
}

/// The first letter of a family name.
pub type Initial = char;

impl Test {
    /// Whether somebody with this outfit and this name on their ID satisfies it. Give the name
    /// [as the guest list files it](super::View::filed).
    pub fn passes(&self, outfit: Outfit, name: Name<'_>) -> bool {
        let has_any = self.features().iter().any(|&feature| outfit.has(feature));
        match self {
            Self::Bans { .. } => !has_any,
            Self::Requires { .. } => has_any,
            Self::Listed { first, last } => {
                name.family.starts_with(|initial| (*first..=*last).contains(&initial))
            }
        }
    }

    /// The features that it names.
    pub fn features(&self) -> &[Feature] {
        match self {
            Self::Bans { features } | Self::Requires { features } => features,
            Self::Listed { .. } => &[],
        }
    }
}

impl<'p> Record<'p> for DressRule<'p> {
    type Key = RuleKey;
    const TABLE: Table = Table::new(42, "dress rule");

    fn check(&self, _pack: Pack<'p>) -> Result<(), Flaw> {
        match self.test {
            Test::Listed { first, last } => Flaw::unless(
                first.is_ascii_uppercase() && last.is_ascii_uppercase() && first <= last,
                "test",
                "run from one capital letter to the same or a later one",
            ),
            _ => Flaw::unless(!self.test.features().is_empty(), "test", "name a feature"),
        }
    }
}

/// A rule's place in tonight's code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clause<'p> {
    /// The rule.
    pub rule: DressRule<'p>,
    /// When its text lands.
    pub(super) from: Ticks,
    /// When the manager goes off the idea.
    pub(super) until: Option<Ticks>,
}

impl Clause<'_> {
    /// Whether it is in force.
    pub fn binds_at(&self, moment: Ticks) -> bool {
        self.from <= moment && self.until.is_none_or(|until| moment < until)
    }
}

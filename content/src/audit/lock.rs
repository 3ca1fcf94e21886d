//! `audit.lock`: receipts kept beside the content, so that compiling need not earn them again.

use std::collections::BTreeMap;

use callout_core::format::Fingerprint;
use serde::{Deserialize, Serialize};

use super::Receipt;
use crate::Source;

const HEADER: &str = "# Written by `callout-kit audit`. An entry counts only while its `proof` matches the content.\n";

/// Receipts by the name of their puzzle.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lock(BTreeMap<String, Locked>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Locked {
    /// Covers the receipt as well as its inputs, so that an edited or badly merged line is void.
    proof: String,
    #[serde(flatten)]
    receipt: Receipt,
}

impl Lock {
    /// The lock in `source`. It is only a cache, so one that is missing or unreadable is empty.
    pub fn of(source: &Source) -> Self {
        Self(
            source
                .text(Source::LOCK)
                .and_then(|text| toml_edit::de::from_str(&text).ok())
                .unwrap_or_default(),
        )
    }

    /// The file's text: one line a puzzle, so that a change of balance shows in a diff.
    pub fn to_text(&self) -> String {
        HEADER.to_owned() + &toml_edit::ser::to_string(&self.0).expect("receipts are plain data")
    }

    pub(super) fn get(&self, name: &str, inputs: Fingerprint) -> Option<&Receipt> {
        let locked = self.0.get(name)?;
        (locked.proof == proof(inputs, &locked.receipt)).then_some(&locked.receipt)
    }

    pub(super) fn insert(&mut self, name: String, inputs: Fingerprint, receipt: Receipt) {
        self.0.insert(name, Locked { proof: proof(inputs, &receipt), receipt });
    }
}

fn proof(inputs: Fingerprint, receipt: &Receipt) -> String {
    Fingerprint::of(&(inputs, receipt)).to_string()
}

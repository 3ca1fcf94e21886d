//! `audit.lock`: receipts kept beside the content, so that compiling need not earn them again.

use std::collections::BTreeMap;

use callout_core::format::Fingerprint;
use serde::{Deserialize, Serialize};

use super::Receipt;
use crate::Source;

const HEADER: &str = "# Written by `callout-kit audit`. An entry counts only while its `proof` matches the content.\n";

/// Several times the longest line that is written.
const LINE_BYTES: usize = 2_000;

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
    /// The lock in `source`. It is only a cache, so what is missing or unreadable is left out.
    pub fn of(source: &Source) -> Self {
        let text = source.text(Source::LOCK).unwrap_or_default();
        // Parsed whole, the fullest pool's lock would take more memory than its content.
        let lines = text.lines().filter(|line| line.len() <= LINE_BYTES && line.contains("proof"));
        let read = |line| toml_edit::de::from_str::<BTreeMap<_, _>>(line).unwrap_or_default();
        Self(lines.flat_map(read).collect())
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

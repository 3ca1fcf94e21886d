//! The settings that handhelds go without. The rest are in the profile, which they share.

use std::collections::BTreeMap;

use callout_core::season::CampaignId;
use serde::{Deserialize, Serialize};

use crate::{Frontend, Slot};

/// Each button's name, and the frontend's name for its key.
pub type Keys = BTreeMap<String, String>;

/// The version of this file, and of the layout of the folder that it is in.
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Preferences {
    version: u32,
    /// The slot being played in the shipped campaign.
    slot: Slot,
    pub(crate) fullscreen: bool,
    pub(crate) keys: Keys,
    /// The campaign to start with, unless it is the shipped one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) campaign: Option<CampaignId>,
    /// The slot being played in each other campaign, where it is not the first.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    slots: BTreeMap<CampaignId, Slot>,
}

/// What every version's file has.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            version: VERSION,
            slot: Slot::ALL[0],
            fullscreen: false,
            keys: Keys::new(),
            campaign: None,
            slots: BTreeMap::new(),
        }
    }
}

impl Preferences {
    pub(crate) const LIMIT_BYTES: usize = 64 * 1024;

    /// With no `campaign`, it is the shipped one's.
    pub(crate) fn slot_of(&self, campaign: Option<CampaignId>) -> Slot {
        campaign.map_or(self.slot, |id| self.slots.get(&id).copied().unwrap_or(Slot::ALL[0]))
    }

    pub(crate) fn set_slot(&mut self, campaign: Option<CampaignId>, slot: Slot) {
        match campaign {
            None => self.slot = slot,
            Some(id) if slot == Slot::ALL[0] => _ = self.slots.remove(&id),
            Some(id) => _ = self.slots.insert(id, slot),
        }
    }

    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, String> {
        let text = text_of(bytes);
        match serde_json::from_str(&text).map_err(|cause| cause.to_string())? {
            Versioned { version: 0 } => Err("there is no format version 0".into()),
            Versioned { version } if version > VERSION => {
                Err(format!("a newer Callout wrote it, in format version {version}"))
            }
            Versioned { .. } => serde_json::from_str(&text).map_err(|cause| cause.to_string()),
        }
    }

    pub(crate) fn completed_by(self, frontend: &dyn Frontend) -> Result<Self, String> {
        Ok(Self { keys: frontend.complete_keys(self.keys)?, ..self })
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        let text = serde_json::to_string_pretty(self).expect("preferences are plain data");
        (text + "\n").into_bytes()
    }
}

/// Follows a byte-order mark, which Windows editors put before UTF-8 and UTF-16. A library of
/// encodings would bring all the others into the page.
fn text_of(bytes: &[u8]) -> String {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&Vec::from_iter(rest.as_chunks().0.iter().copied().map(unit)))
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../../tests/fixtures/v1/desktop/desktop.json");

    fn as_in_the_fixture() -> Preferences {
        let buttons = ["up", "down", "left", "right", "a", "b", "x", "y", "pause"];
        let keys = ["Up", "Down", "Left", "Right", "Tab", "Escape", "X", "Left Shift", "P"];
        let keys = buttons.map(String::from).into_iter().zip(keys.map(String::from)).collect();
        Preferences { slot: Slot::ALL[1], fullscreen: true, keys, ..Preferences::default() }
    }

    #[test]
    fn version_one_is_written_as_it_always_was() {
        assert_eq!(String::from_utf8(as_in_the_fixture().encode()).unwrap(), VERSION_1);
    }

    #[test]
    fn version_one_is_read_however_an_editor_saves_it() {
        let from_notepad = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
        let forms: [Vec<u8>; 4] = [
            VERSION_1.into(),
            from_notepad.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            from_notepad.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            from_notepad.into(),
        ];
        for bytes in forms {
            assert_eq!(Preferences::decode(&bytes).unwrap(), as_in_the_fixture());
        }
    }

    #[test]
    fn only_the_version_must_be_there() {
        assert_eq!(Preferences::decode(br#"{"version":1}"#), Ok(Preferences::default()));
    }

    #[test]
    fn each_fault_is_named() {
        for (from, to, cause) in [
            (r#""version": 1"#, r#""version": 2, "vsync": true"#, "a newer Callout"),
            (r#""version": 1"#, r#""version": 0"#, "no format version 0"),
            (r#""version": 1,"#, "", "missing field `version`"),
            (r#""slot": 2"#, r#""slot": 4"#, "no slot 4 at line 3"),
            ("fullscreen", "fulscreen", "unknown field `fulscreen`"),
        ] {
            let error = Preferences::decode(VERSION_1.replace(from, to).as_bytes()).unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
    }
}

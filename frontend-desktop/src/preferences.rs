//! The settings that only a desktop has. The rest are in the profile, which handhelds share.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use callout_content::editions::shipped_id;
use callout_core::season::CampaignId;
use encoding_rs::UTF_8;
use serde::{Deserialize, Serialize};

use crate::bindings::Bindings;
use crate::store::Slot;

/// The version of this file, and of the layout of the folder that it is in.
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Preferences {
    version: u32,
    /// The slot being played in the shipped campaign.
    slot: Slot,
    pub(crate) fullscreen: bool,
    pub(crate) keys: Bindings,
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
            keys: Bindings::default(),
            campaign: None,
            slots: BTreeMap::new(),
        }
    }
}

impl Preferences {
    pub(crate) const LIMIT_BYTES: usize = 64 * 1024;

    pub(crate) fn slot_of(&self, campaign: CampaignId) -> Slot {
        let other = || self.slots.get(&campaign).copied().unwrap_or(Slot::ALL[0]);
        if campaign == shipped_id() { self.slot } else { other() }
    }

    pub(crate) fn set_slot(&mut self, campaign: CampaignId, slot: Slot) {
        match campaign == shipped_id() {
            true => self.slot = slot,
            false if slot == Slot::ALL[0] => _ = self.slots.remove(&campaign),
            false => _ = self.slots.insert(campaign, slot),
        }
    }

    pub(crate) fn decode(bytes: &[u8]) -> Result<Self> {
        // This follows a byte-order mark, which Windows editors put before UTF-8 and UTF-16.
        let (text, ..) = UTF_8.decode(bytes);
        let Versioned { version } = serde_json::from_str(&text)?;
        ensure!(version <= VERSION, "a newer Callout wrote it, in format version {version}");
        ensure!(version > 0, "there is no format version 0");
        Ok(serde_json::from_str(&text)?)
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        let text = serde_json::to_string_pretty(self).expect("preferences are plain data");
        (text + "\n").into_bytes()
    }
}

#[cfg(test)]
mod tests {
    use callout_screens::Button;
    use sdl2::keyboard::Scancode;

    use super::*;

    const VERSION_1: &str = include_str!("../../tests/fixtures/v1/desktop/desktop.json");

    fn as_in_the_fixture() -> Preferences {
        let mut keys = Bindings::default();
        keys.bind(Button::A, Scancode::Tab);
        keys.bind(Button::Y, Scancode::LShift);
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
        for text in [r#"{"version":1}"#, r#"{"keys":{"a":"return"},"version":1}"#] {
            assert_eq!(Preferences::decode(text.as_bytes()).unwrap(), Preferences::default());
        }
    }

    #[test]
    fn each_fault_is_named() {
        for (from, to, cause) in [
            (r#""version": 1"#, r#""version": 2, "vsync": true"#, "a newer Callout"),
            (r#""version": 1"#, r#""version": 0"#, "no format version 0"),
            (r#""version": 1,"#, "", "missing field `version`"),
            (r#""slot": 2"#, r#""slot": 4"#, "no slot 4 at line 3"),
            ("fullscreen", "fulscreen", "unknown field `fulscreen`"),
            ("pause", "paws", "no button is called \"paws\""),
            ("Tab", "Any", "no key is called \"Any\""),
            ("Tab", "X", "\"X\" is given to two buttons"),
        ] {
            let error = Preferences::decode(VERSION_1.replace(from, to).as_bytes()).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
    }
}

//! The settings that only a desktop has. The rest are in the profile, which handhelds share.

use serde::{Deserialize, Serialize};

use crate::bindings::Bindings;
use crate::store::Slot;

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Preferences {
    version: u32,
    /// The slot being played.
    pub(crate) slot: Slot,
    pub(crate) fullscreen: bool,
    pub(crate) keys: Bindings,
}

/// What every version's file has.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { version: VERSION, slot: Slot::ALL[0], fullscreen: false, keys: Bindings::default() }
    }
}

impl Preferences {
    pub(crate) const LIMIT_BYTES: usize = 4_096;

    pub(crate) fn decode(bytes: &[u8]) -> anyhow::Result<Self> {
        // Notepad may have put a byte-order mark in front.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let Versioned { version } = serde_json::from_slice(bytes)?;
        anyhow::ensure!(
            version <= VERSION,
            "a newer Callout wrote it, in format version {version}"
        );
        Ok(serde_json::from_slice(bytes)?)
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).expect("preferences are plain data")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = r#"{"version":1,"slot":1,"fullscreen":false,
        "keys":["Up","Down","Left","Right","Return","Escape","X","C","P"]}"#;

    #[test]
    fn version_one_is_read_and_written_as_it_always_was() {
        let from_notepad = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
        assert_eq!(Preferences::decode(from_notepad.as_bytes()).unwrap(), Preferences::default());
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        let written = String::from_utf8(Preferences::default().encode()).unwrap();
        assert_eq!(squeezed(&written), squeezed(VERSION_1));
    }

    #[test]
    fn each_fault_is_named() {
        for (from, to, cause) in [
            (r#""version":1"#, r#""version":2,"vsync":true"#, "a newer Callout"),
            (r#""slot":1"#, r#""slot":4"#, "no slot 4"),
            ("fullscreen", "fulscreen", "unknown field `fulscreen`"),
            (r#""C""#, r#""Any""#, "no key is called \"Any\""),
            (r#""C""#, r#""X""#, "two buttons"),
        ] {
            let error = Preferences::decode(VERSION_1.replace(from, to).as_bytes()).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
    }
}

//! The licences of the libraries and fonts inside the programs, which must travel with them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use walkdir::WalkDir;
use xshell::{Shell, cmd};

/// Deep enough for a bundled C library's own licence, and for a folder of fonts.
const DEPTH: usize = 2;

/// Lists every crate that is linked into the `selection` for `target`, in the workspace that the
/// shell is in, and then each distinct licence text.
pub(super) fn gather(sh: &Shell, selection: &[String], target: &str) -> Result<String> {
    let tree = cmd!(sh, "cargo tree --edges normal,no-proc-macro --prefix none --target {target}");
    let tree = tree.args(selection).read()?;
    let linked: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata = cmd!(sh, "cargo metadata --format-version 1 --filter-platform {target}");
    let metadata: Value = serde_json::from_str(&metadata.read()?)?;

    let mut notices = format!("Callout for {target} contains these libraries.\n\n");
    let mut users_by_text = BTreeMap::<_, BTreeSet<_>>::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if linked.contains(name.as_str()) {
            writeln!(notices, "{name}: {}, {}", field("license"), field("repository"))?;
            for text in licences(sh, &Path::new(field("manifest_path")).with_file_name(""))? {
                users_by_text.entry(text).or_default().insert(field("name"));
            }
        }
    }
    for (text, users) in users_by_text {
        write!(notices, "\n==== {} ====\n\n{text}\n", Vec::from_iter(users).join(", "))?;
    }
    Ok(notices)
}

fn licences(sh: &Shell, folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in WalkDir::new(folder).max_depth(DEPTH) {
        let path = entry?.into_path();
        if path.is_file() && is_licence(path.strip_prefix(folder)?) {
            texts.push(String::from_utf8_lossy(&sh.read_binary_file(path)?).trim().to_owned());
        }
    }
    Ok(texts)
}

fn is_licence(path: &Path) -> bool {
    let text = path.to_string_lossy().to_uppercase();
    let is_about_a_font = path.starts_with("fonts") && text.ends_with(".TXT");
    is_about_a_font
        || ["LICENSE", "LICENCE", "COPYING", "NOTICE"].iter().any(|it| text.contains(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_credits_sdl_and_not_what_only_builds_or_tests_it() {
        let sh = Shell::new().unwrap();
        let host = cmd!(sh, "rustc --print host-tuple").read().unwrap();
        let notices = gather(&sh, &["--package=callout".into()], &host).unwrap();
        assert!(notices.contains("\nsdl2-sys v") && notices.contains("Sam Lantinga"));
        assert!(!notices.contains("\ncmake v") && !notices.contains("\nproptest v"));
    }
}

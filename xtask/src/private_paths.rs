//! Keeps the builder's folders out of what is released. Compilers write a source file's whole path
//! into each panic message and assertion, and that path often holds the builder's name.

use std::env::home_dir;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

/// The folders that source files come from, each with what a release calls it.
pub(crate) struct PrivatePaths([(PathBuf, &'static str); 4]);

impl PrivatePaths {
    pub(crate) fn find(sh: &Shell) -> Result<Self> {
        let cargo_home = sh.var_os("CARGO_HOME").map(PathBuf::from);
        let cargo_home = cargo_home.or_else(|| Some(home_dir()?.join(".cargo")));
        // Where one folder is inside another, the later name wins.
        Ok(Self([
            (cmd!(sh, "rustc --print sysroot").quiet().read()?.into(), "rust"),
            (cargo_home.context("cargo has no home folder")?, "cargo"),
            (crate::checkout().components().collect(), "callout"),
            (crate::target_dir(sh), "target"),
        ]))
    }

    /// The argument that has cargo rename them. It adds to the flags in cargo's own configuration.
    pub(crate) fn cargo_argument(&self) -> String {
        let flag = |(folder, name): &(PathBuf, _)| {
            format!("--remap-path-prefix={}={name}", folder.display())
        };
        let flags: serde_json::Value = self.0.iter().map(flag).collect();
        format!("--config=build.rustflags={flags}")
    }

    /// The `CFLAGS` that rename the only one with C in it, which is cargo's.
    pub(crate) fn c_flags(&self) -> String {
        let [_, (cargo_home, name), ..] = &self.0;
        format!("-ffile-prefix-map={}={name}", cargo_home.display())
    }

    /// Fails if `file` names any of them.
    pub(crate) fn check(&self, sh: &Shell, file: &Path) -> Result<()> {
        let bytes = sh.read_binary_file(file)?;
        let text = String::from_utf8_lossy(&bytes);
        match self.0.iter().find(|(folder, _)| names(&text, folder)) {
            Some((folder, _)) => bail!(
                "{} holds the path {}. If RUSTFLAGS is set, unset it: it replaces the flags that \
                 rename that folder",
                file.display(),
                folder.display()
            ),
            None => Ok(()),
        }
    }
}

/// Strings lie end to end in a program, so a path may follow anything. But a folder as short as
/// `/src` is also the middle of other paths, and counts only where no word runs into it.
fn names(text: &str, folder: &Path) -> bool {
    let is_short = folder.components().count() <= 2;
    text.match_indices(&*folder.to_string_lossy())
        .any(|(at, _)| !is_short || !text[..at].ends_with(char::is_alphanumeric))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_refused_until_it_is_built_with_the_argument() {
        let sh = crate::shell().unwrap();
        let scratch = sh.create_temp_dir().unwrap();
        let folder = scratch.path().join("Zoë's games");
        let manifest = |name| format!("[package]\nname = '{name}'\nedition = '2024'\n");
        // As with the firmware, a library outside the workspace is compiled by its whole path.
        let uses_rules = "[workspace]\n[dependencies]\nrules.path = '../rules'";
        for (name, text) in [
            ("rules/Cargo.toml", manifest("rules")),
            ("rules/src/lib.rs", "pub fn apply() { panic!() }".into()),
            ("game/Cargo.toml", manifest("game") + uses_rules),
            ("game/src/main.rs", "fn main() { rules::apply() }".into()),
        ] {
            sh.write_file(folder.join(name), text).unwrap();
        }
        let mut paths = PrivatePaths::find(&sh).unwrap();
        paths.0[2].0 = folder.clone();
        sh.change_dir(folder.join("game"));
        sh.set_var(crate::TARGET_DIR, scratch.path().join("target"));
        let build_and_check = |argument: Option<String>| {
            cmd!(sh, "cargo build --quiet --release {argument...}").run().unwrap();
            paths.check(&sh, &crate::program_path(&sh, "release", "game"))
        };

        assert!(build_and_check(None).unwrap_err().to_string().contains("Zoë's games"));
        build_and_check(Some(paths.cargo_argument())).unwrap();
    }

    #[test]
    fn a_short_folder_is_not_found_in_the_middle_of_another_path() {
        assert!(!names("callout/core/src/lib.rs", Path::new("/src")));
        assert!(names("\0/src/core/src/lib.rs", Path::new("/src")));
        assert!(names("overflow/home/zoe/core/src/lib.rs", Path::new("/home/zoe")));
    }
}

//! `cargo xtask fuzz`: libFuzzer on the readers of Callout's files.

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::target_dir;

/// A workspace of its own, because it is built with other flags.
const FUZZ: &str = "tests/fuzz";

/// Sanitizers need a nightly compiler, and the readers have no unsafe code for them to watch.
const BUILD: [&str; 2] = ["--sanitizer=none", "--debug-assertions"];

/// An input that takes longer than this, or more memory, is a finding.
const RUN: [&str; 4] =
    ["-timeout=20", "-rss_limit_mb=256", "-max_len=65536", "-print_final_stats=1"];

#[derive(clap::Args)]
pub(crate) struct Task {
    /// The readers to fuzz, named as in tests/fuzz/targets [default: each in turn]
    readers: Vec<String>,
    /// How long to fuzz each one for.
    #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
}

impl Task {
    pub(crate) fn run(self, sh: &Shell) -> Result<()> {
        let all = cmd!(sh, "cargo fuzz list --fuzz-dir {FUZZ}").read()?;
        let all: Vec<_> = all.lines().map(str::to_owned).collect();
        for reader in &self.readers {
            ensure!(all.contains(reader), "no reader is called {reader}; try {}", all.join(", "));
        }
        let build_dir = target_dir(sh).join("fuzz");
        for reader in if self.readers.is_empty() { all } else { self.readers } {
            cmd!(sh, "cargo fuzz run --fuzz-dir {FUZZ} --target-dir {build_dir} {BUILD...}")
                .args([&reader, "--", &format!("-max_total_time={}", self.seconds)])
                .args(RUN)
                .run()
                .with_context(|| format!("fuzzing {reader} failed"))?;
        }
        Ok(())
    }
}

/// The fuzz targets' share of `cargo xtask test`, which keeps them compiling.
pub(crate) fn check(sh: &Shell) -> Result<()> {
    let _inside = sh.push_dir(FUZZ);
    cmd!(sh, "cargo fmt --check").run()?;
    // Without its default feature, libFuzzer's own C++ is not built.
    Ok(cmd!(sh, "cargo clippy --no-default-features -- -D warnings").run()?)
}

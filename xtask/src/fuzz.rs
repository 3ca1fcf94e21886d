//! `cargo xtask fuzz`: libFuzzer on the readers of Callout's files.

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use xshell::{Shell, cmd};

use crate::target_dir;

/// The names that `tests/src/hostile` answers to.
const READERS: [&str; 9] =
    ["save", "pack", "replay", "dump", "csv", "workbook", "code", "po", "picture"];

/// Sanitizers need a nightly compiler, and the readers have no unsafe code for them to watch.
const BUILD: [&str; 5] = [
    "--fuzz-dir=tests",
    "--sanitizer=none",
    "--dev",
    "--no-default-features",
    "--features=fuzz,libfuzzer-sys/link_libfuzzer",
];

/// An input that takes longer than this, or more memory, is a finding.
const RUN: [&str; 4] =
    ["-timeout=20", "-rss_limit_mb=256", "-max_len=65536", "-print_final_stats=1"];

#[derive(clap::Args)]
pub(crate) struct Task {
    /// The readers to fuzz [default: each in turn]
    #[arg(value_parser = PossibleValuesParser::new(READERS))]
    readers: Vec<String>,
    /// How long to fuzz each one for.
    #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
}

impl Task {
    pub(crate) fn run(self, sh: &Shell) -> Result<()> {
        let build_dir = target_dir(sh).join("fuzz");
        let is_wanted = |name| self.readers.is_empty() || self.readers.iter().any(|it| it == name);
        for reader in READERS.into_iter().filter(|&name| is_wanted(name)) {
            let corpus = sh.create_dir(format!("tests/corpus/{reader}"))?;
            cmd!(
                sh,
                "cargo fuzz run {BUILD...} --target-dir {build_dir} fuzz {corpus} -- {RUN...}"
            )
            .arg(format!("-max_total_time={}", self.seconds))
            .env("CALLOUT_READER", reader)
            .env("CALLOUT_CORPUS", &corpus)
            .run()
            .with_context(|| format!("fuzzing {reader} failed"))?;
        }
        Ok(())
    }
}

//! The tasks that build and emulate the firmware.

use anyhow::Result;
use xshell::Shell;

use crate::setup::Need;

#[derive(clap::Subcommand)]
pub(crate) enum Task {}

impl Task {
    pub(crate) fn needs(&self) -> &'static [Need] {
        match *self {}
    }

    pub(crate) fn run(self, _sh: &Shell) -> Result<()> {
        match self {}
    }
}

/// The firmware's share of `cargo xtask test`, which runs before the workspace's tests.
pub(crate) fn check(_sh: &Shell) -> Result<()> {
    Ok(())
}

/// The firmware's share of `cargo xtask bench`.
pub(crate) fn bench(_sh: &Shell) -> Result<()> {
    Ok(())
}

//! `town`.

use callout_content::internal::town;
use callout_core::Seed;
use clap::{Args, value_parser};

use crate::content::Content;
use crate::output::{Output, Row};

#[derive(Args)]
pub(crate) struct TownArgs {
    /// The seed
    #[arg(long, value_name = "S")]
    seed: u64,
    /// How many days
    #[arg(long, value_name = "N", default_value_t = 28, value_parser = value_parser!(u16).range(1..))]
    days: u16,
}

impl Row for town::Row {
    const HEADINGS: &'static [&'static str] = &Self::HEADINGS;

    fn lines(&self) -> Vec<Vec<String>> {
        vec![self.cells()]
    }
}

pub(crate) fn run(content: &Content, args: &TownArgs, out: Output) -> anyhow::Result<()> {
    Ok(out.rows(town::run(content.sound()?.pack(), Seed(args.seed), args.days))?)
}

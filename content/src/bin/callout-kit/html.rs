//! `html`: a campaign as one page for a browser.

use std::path::PathBuf;

use callout_content::internal::{files, page};
use clap::Args;

use crate::content::Content;
use crate::output::Output;

#[derive(Args)]
pub(crate) struct HtmlArgs {
    /// The page to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Any Callout page, whose player is used [default: callout.html beside this program]
    #[arg(long, value_name = "FILE")]
    player: Option<PathBuf>,
}

pub(crate) fn run(content: &Content, args: &HtmlArgs, out: Output) -> anyhow::Result<()> {
    let player = args.player.clone().unwrap_or_else(page::usual_player);
    let page = page::page(&player, &content.sound()?.0.into_bytes()?)?;
    files::write_atomically(&args.output, &page)?;
    Ok(out.say(format_args!(
        "Wrote {}. It plays from a disk or any static host; for itch.io, name it index.html.",
        args.output.display()
    ))?)
}

//! `inspect` and `uf2`: moving saves and packs between desktop and handheld.

use std::path::PathBuf;

use callout_content::internal::{files, handheld};
use callout_content::{Error, editions};
use callout_core::format::flash::Slot;
use callout_core::season::{CampaignId, Summary};
use callout_core::{Cents, Day, Seed, Wins, limits};
use clap::Args;
use serde::Serialize;

use crate::output::{Output, Row, cells, or_dash, yes_or_no};

#[derive(Args)]
pub(crate) struct InspectArgs {
    /// A save, a save's UF2, or a whole-chip dump such as `picotool save --all` writes
    file: PathBuf,
    /// Also write the save to this file
    #[arg(short, long, value_name = "SAVE")]
    output: Option<PathBuf>,
    /// From a dump, take the save that an incoming one displaced
    #[arg(long)]
    displaced: bool,
    /// From a dump, take this campaign's season and not that of the pack on the board
    #[arg(long, value_name = "ID", value_parser = campaign_id, conflicts_with = "displaced")]
    campaign: Option<CampaignId>,
}

fn campaign_id(text: &str) -> Result<CampaignId, &'static str> {
    CampaignId::new(text).ok_or("an id has only lowercase letters, digits, `-` and `_`")
}

#[derive(Serialize)]
struct Inspected {
    version: u8,
    campaign: Option<CampaignId>,
    seed: Seed,
    day: Day,
    bank_cents: Cents,
    standing: Wins,
    finished: bool,
    hash: String,
}

impl Row for Inspected {
    const HEADINGS: &'static [&'static str] =
        &["version", "campaign", "seed", "day", "bank", "standing", "finished", "hash"];

    fn lines(&self) -> Vec<Vec<String>> {
        let finished = yes_or_no(self.finished);
        vec![cells![
            self.version,
            or_dash(self.campaign),
            self.seed,
            self.day,
            self.bank_cents,
            self.standing,
            finished,
            self.hash
        ]]
    }
}

pub(crate) fn inspect(args: &InspectArgs, out: Output) -> anyhow::Result<()> {
    let mut bytes = files::read_limited(&args.file, handheld::DUMP_BYTES)?;
    if handheld::is_dump(&bytes) {
        let slot = if args.displaced { Slot::Displaced } else { Slot::Season };
        let found = match args.campaign {
            Some(campaign) => handheld::season_in_dump(&bytes, campaign),
            None => handheld::save_in_dump(&bytes, slot),
        };
        bytes = found.map_err(|why| Error::unusable(&args.file, why))?;
    } else if args.displaced || args.campaign.is_some() {
        let cause = "only a flash dump has a displaced save, or those of several campaigns";
        return Err(Error::unusable(&args.file, cause).into());
    }
    let summary = Summary::of(&bytes).map_err(Error::format(&args.file))?;
    let Summary { version, start, day, bank, standing, finished, hash, .. } = summary;
    let is_shipped = editions::is_of_first_edition(&bytes);
    let campaign = editions::campaign_of(&summary).or(is_shipped.then(editions::shipped_id));
    if let Some(path) = &args.output {
        files::write_atomically(path, &bytes)?;
    }
    Ok(out.rows([Inspected {
        version,
        campaign,
        seed: start.seed,
        day,
        bank_cents: bank,
        standing,
        finished,
        hash: hash.to_string(),
    }])?)
}

#[derive(Args)]
pub(crate) struct Uf2Args {
    /// A pack or a save
    file: PathBuf,
    /// The UF2 to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The game to go in the same UF2: a board's own UF2, or a raw image
    #[arg(long, value_name = "FILE")]
    firmware: Option<PathBuf>,
}

pub(crate) fn uf2(args: &Uf2Args, out: Output) -> anyhow::Result<()> {
    let bytes = files::read_limited(&args.file, limits::PACK_BYTES)?;

    let firmware = args.firmware.as_deref().map(handheld::read_firmware).transpose()?;
    let uf2 = handheld::wrap(&bytes, firmware.as_deref())
        .map_err(|why| Error::unusable(&args.file, why))?;
    files::write_atomically(&args.output, &uf2)?;
    Ok(out.say(format_args!(
        "Wrote {}. Drag it onto the handheld's USB drive.",
        args.output.display()
    ))?)
}

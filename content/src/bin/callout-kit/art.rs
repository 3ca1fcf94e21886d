//! `art`.

use std::path::PathBuf;

use callout_content::internal::edit::{Catalogue, starter_files};
use clap::Args;
use serde::Serialize;

use crate::content::Content;
use crate::output::{Output, Row, cells};

#[derive(Args)]
pub(crate) struct ArtArgs {
    /// Also write the built-in pictures and the palette into this folder, replacing no file
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
}

#[derive(Serialize)]
struct Picture<'a> {
    name: &'a str,
    /// The most that it may measure.
    width: usize,
    height: usize,
    size: String,
    from: &'static str,
}

impl Row for Picture<'_> {
    const HEADINGS: &'static [&'static str] = &["name", "size", "from"];

    fn lines(&self) -> Vec<Vec<String>> {
        vec![cells![self.name, self.size, self.from]]
    }
}

pub(crate) fn run(content: &Content, args: &ArtArgs, out: Output) -> anyhow::Result<()> {
    let draft = content.source()?.draft();
    if let Some(folder) = &args.export {
        let files = starter_files();
        if let Some(taken) = files.names().map(|name| folder.join(name)).find(|it| it.exists()) {
            anyhow::bail!("{}: it is there already; choose another folder", taken.display());
        }
        files.names().try_for_each(|name| files.write_file(folder, name))?;
    }
    let catalogue = Catalogue::of(&draft);
    out.rows(catalogue.iter().map(|(name, wanted)| {
        let from = match (Catalogue::drawn(&draft, name), wanted.built_in) {
            (Some(_), _) => "campaign",
            (None, Some(_)) => "built-in",
            (None, None) if wanted.is_required => "missing",
            (None, None) => "none",
        };
        let (width, height) = wanted.size.largest();
        Picture { name, width, height, size: wanted.size.to_string(), from }
    }))?;
    if let Some(folder) = &args.export {
        out.say(format_args!(
            "The built-in pictures and palette.gpl are in {}.",
            folder.display()
        ))?;
    }
    Ok(())
}

//! `art`.

use std::fs;
use std::path::{Path, PathBuf};

use callout_content::internal::edit::{Catalogue, is_picture, starter_files};
use clap::Args;
use serde::Serialize;

use crate::content::Content;
use crate::output::{Output, Row, cells};

#[derive(Args)]
pub(crate) struct ArtArgs {
    /// Also write the built-in pictures and the palette into this folder, but for those that it has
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

/// Whether `file` exists, or the same picture does in another case or under another extension.
fn is_there(file: &Path) -> bool {
    let stem = file.file_stem().unwrap_or_default();
    let is_same = |other: &Path| {
        other.file_stem().is_some_and(|it| it.eq_ignore_ascii_case(stem))
            && is_picture(&format!("art/{}", other.display()))
    };
    let listing = file.parent().and_then(|folder| fs::read_dir(folder).ok());
    file.exists()
        || listing.into_iter().flatten().flatten().any(|it| is_same(Path::new(&it.file_name())))
}

pub(crate) fn run(content: &Content, args: &ArtArgs, out: Output) -> anyhow::Result<()> {
    let draft = content.source()?.draft();
    if let Some(folder) = &args.export {
        let files = starter_files();
        for name in files.names().filter(|name| !is_there(&folder.join(name))) {
            files.write_file(folder, name)?;
        }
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

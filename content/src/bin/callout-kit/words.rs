//! `words`: PO files out and in.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use callout_content::internal::words::{self, PO_BYTES, Tag};
use callout_content::internal::{Draft, counted, files};
use callout_content::{Problem, Source};
use clap::Subcommand;

use crate::content::Content;
use crate::output::Output;

#[derive(Subcommand)]
pub(crate) enum Transfer {
    /// Write every string of the interface and the campaign, with its context and room
    Export {
        /// The file to write
        #[arg(value_name = "FILE.po")]
        file: PathBuf,
        /// The language to translate into, such as de or pt-BR, with what the campaign has of it
        #[arg(long, value_name = "L")]
        language: Option<Tag>,
    },
    /// Check a translation, and add it to the campaign's lang folder whole or not at all
    Import {
        /// The file to read
        #[arg(value_name = "FILE.po")]
        file: PathBuf,
        /// Its language [default: the one in its header]
        #[arg(long, value_name = "L")]
        language: Option<Tag>,
    },
}

pub(crate) fn run(content: &Content, transfer: Transfer, out: Output) -> anyhow::Result<()> {
    let source = content.source()?;
    let draft = source.draft();
    content.refuse_errors(&source, &draft.problems)?;
    match transfer {
        Transfer::Export { file, language } => {
            let bytes = words::export(&source, &draft, language.as_ref());
            content.refuse_errors(&source, bytes.as_ref().err().map_or(&[], Vec::as_slice))?;
            files::write_atomically(&file, &bytes.unwrap_or_default())?;
            Ok(out.say(format_args!("Wrote {}", file.display()))?)
        }
        Transfer::Import { file, language } => {
            import(content, source, &draft, &file, language, out)
        }
    }
}

fn import(
    content: &Content,
    source: Source,
    draft: &Draft,
    file: &Path,
    language: Option<Tag>,
    out: Output,
) -> anyhow::Result<()> {
    let folder = content.folder.as_deref();
    let folder =
        folder.context("an import needs --content DIR; `callout-kit init DIR` makes one")?;
    // With `./` before it, its name cannot be that of a file of the campaign.
    let name = Path::new(".").join(file).display().to_string();
    let bytes = files::read_limited(file, PO_BYTES)?;
    let show = |problems: &[Problem]| match problems.first() {
        Some(first) if first.place.file != name => content.show(&source, problems),
        _ => Content { folder: None }.show(&Source::from_files([(&name, &bytes)]), problems),
    };
    let import = words::import(&source, draft, (&name, &bytes), language).or_else(|errors| {
        show(&errors);
        bail!(
            "{} has {}; nothing was changed",
            errors[0].place.file,
            counted(errors.len(), "error")
        )
    })?;
    show(&import.warnings);
    source.with_file(&import.file, import.bytes).write_file(folder, &import.file)?;
    let (path, strings) = (folder.join(import.file), counted(import.strings, "string"));
    Ok(out.say(format_args!(
        "Wrote {}: {} of {strings} translated",
        path.display(),
        import.translated
    ))?)
}

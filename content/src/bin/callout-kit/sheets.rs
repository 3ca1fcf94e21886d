//! `pool` and `tiers`: spreadsheets out and in.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use callout_content::internal::csv::{Choices, Difference, Missing, Sheet, Stale};
use callout_content::internal::edit::{Outline, Session};
use callout_content::internal::{counted, files};
use clap::Subcommand;

use crate::content::{Content, build};
use crate::output::{Bar, Output, complain};

#[derive(Subcommand)]
pub(crate) enum Transfer {
    /// Write an .xlsx workbook, or CSV under any other name
    Export {
        /// The file to write
        #[arg(value_name = "FILE")]
        file: PathBuf,
    },
    /// Apply a workbook or a CSV file, whole or not at all, and list what it changes
    Import {
        /// The file to read
        #[arg(value_name = "FILE")]
        file: PathBuf,
        /// List the changes without making them
        #[arg(long)]
        dry_run: bool,
        /// Delete the entries that have no row
        #[arg(long)]
        delete_missing: bool,
        /// Also apply the cells that you left alone, where the content has been edited since the export
        #[arg(long)]
        undo_later_edits: bool,
    },
}

pub(crate) fn run(
    content: &Content,
    sheet: Sheet,
    transfer: Transfer,
    out: Output,
) -> anyhow::Result<()> {
    match transfer {
        Transfer::Export { file } => export(content, sheet, &file, out),
        Transfer::Import { file, dry_run, delete_missing, undo_later_edits } => {
            let missing = if delete_missing { Missing::Delete } else { Missing::Keep };
            let stale = if undo_later_edits { Stale::Apply } else { Stale::Withhold };
            import(content, sheet, &file, Choices { missing, stale }, dry_run, out)
        }
    }
}

fn export(content: &Content, sheet: Sheet, file: &Path, out: Output) -> anyhow::Result<()> {
    let outline = Outline::of(&content.source()?);
    files::write_atomically(
        file,
        &sheet.export_as(file, &outline).with_context(|| content.name())?,
    )?;
    let rows = counted(outline.section(sheet.section().name).count(), sheet.section().name);
    Ok(out.say(format_args!("Wrote {}: {rows}", file.display()))?)
}

fn import(
    content: &Content,
    sheet: Sheet,
    file: &Path,
    choices: Choices,
    dry_run: bool,
    out: Output,
) -> anyhow::Result<()> {
    let folder = content.folder.as_deref();
    let folder =
        folder.context("an import needs --content DIR; `callout-kit init DIR` makes one")?;
    let mut session = Session::open(folder)?;
    let bytes = files::read_limited(file, Sheet::BYTE_LIMIT)?;
    let planned =
        sheet.import(session.outline(), &bytes, choices, session.lock(), &Bar::new("Auditing"));
    let import = planned.or_else(|faults| {
        faults.iter().for_each(|fault| complain(format_args!("{}: {fault}", file.display())));
        bail!("{} has {}; nothing was changed", file.display(), counted(faults.len(), "error"))
    })?;

    if !dry_run {
        session.commit("Import", import.outline);
        session.save()?;
        if let Some(lock) = import.lock.filter(|_| !import.differences.is_empty()) {
            // The import's audit stopped short of the variants.
            let whole = build(session.outline().source(), &lock)?;
            // The lock only saves time, so the import is whole without it.
            if let Err(error) = session.keep_lock(whole.audit.lock()) {
                complain(format_args!("{error}; the changed jobs will be audited again"));
            }
        }
    }
    let (undoing, plain): (Vec<_>, Vec<_>) =
        import.differences.iter().partition(|it| it.undoes_an_edit());
    plain.iter().try_for_each(|difference| out.say(difference))?;
    single_out("These undo edits made since the sheet was exported:", &undoing, out)?;
    single_out(
        "These would undo edits made since the sheet was exported, so only --undo-later-edits makes them:",
        &Vec::from_iter(&import.withheld),
        out,
    )?;
    for heading in &import.ignored {
        let file = file.display();
        complain(format_args!(
            "{file}: the column `{heading}` is not a field, and was passed over"
        ));
    }
    if !import.kept.is_empty() {
        let kept = counted(import.kept.len(), sheet.section().name);
        out.say(format_args!(
            "Kept {kept} with no row in the sheet; --delete-missing deletes those"
        ))?;
    }
    let made = if dry_run { "Would make" } else { "Made" };
    Ok(out.say(format_args!("{made} {}", counted(import.differences.len(), "change")))?)
}

fn single_out(heading: &str, differences: &[&Difference], out: Output) -> anyhow::Result<()> {
    if !differences.is_empty() {
        out.say(heading)?;
    }
    Ok(differences.iter().try_for_each(|it| out.say(format_args!("  ! {it}")))?)
}

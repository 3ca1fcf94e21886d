//! `init`, `check`, `build` and `audit`.

use std::path::Path;

use anyhow::bail;
use callout_content::internal::audit::{Lock, Receipt};
use callout_content::internal::{Template, counted, door, files};
use callout_content::{Build, Source};
use callout_core::board::{Job, Trade};
use callout_core::{Cents, JobKey, Percent};
use serde::Serialize;

use crate::content::{self, Content};
use crate::output::{Output, Row, cells, complain, json_lines, or_dash};

pub(crate) fn init(
    content: &Content,
    template: Option<Template>,
    folder: &Path,
    out: Output,
) -> anyhow::Result<()> {
    let (source, name) = match template {
        Some(template) => (template.source(), "the template".into()),
        None => (content.source()?, content.name().to_string()),
    };
    source.as_new_campaign(folder).write_new(folder)?;
    source.unread().for_each(|(file, why)| complain(format_args!("{file} was left out: {why}")));
    Ok(out.say(format_args!(
        "Copied {name} to {0}. Next: callout-kit check --content {0}",
        folder.display()
    ))?)
}

pub(crate) fn check(content: &Content, out: Output) -> anyhow::Result<()> {
    let source = content.source()?;
    let problems = content::build(&source, &Lock::of(&source))?.check();
    let printed = if out.json {
        json_lines(&problems)
    } else {
        content.show(&source, &problems);
        Ok(())
    };
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    let summary = format!(
        "{} has {} and {}",
        content.name(),
        counted(errors, "error"),
        counted(problems.len() - errors, "warning")
    );
    if errors > 0 {
        bail!(summary);
    }
    printed?;
    Ok(out.say(summary)?)
}

pub(crate) fn build(content: &Content, output: &Path, out: Output) -> anyhow::Result<()> {
    let sound = content.sound()?;
    let (jobs, hash) = (counted(sound.pack().keys::<Job>().len(), "job"), sound.pack().hash());
    let bytes = sound.0.into_bytes()?;
    files::write_atomically(output, &bytes)?;
    Ok(out.say(format_args!(
        "Wrote {}: {jobs}, {} bytes, hash {hash}",
        output.display(),
        bytes.len()
    ))?)
}

pub(crate) fn audit(content: &Content, fresh: bool, out: Output) -> anyhow::Result<()> {
    let mut source = content.source()?;
    let build = content::build(&source, &if fresh { Lock::default() } else { Lock::of(&source) })?;
    // With an entry at fault its jobs are missing, and their receipts would be thrown away.
    let is_due = build.draft.problems.is_empty() && *build.audit.lock() != Lock::of(&source);
    if let Some(folder) = content.folder.as_ref().filter(|_| is_due) {
        source.set_file(Source::LOCK, build.audit.lock().to_text());
        source.write_file(folder, Source::LOCK)?;
    }
    let jobs = build.draft.entries().iter().filter(|entry| entry.section.name == "job");
    let printed = out.rows(jobs.filter_map(|entry| Audited::of(&build, entry.key().into())));
    content.refuse_errors(&source, &build.errors)?;
    Ok(printed?)
}

#[derive(Serialize)]
struct Audited<'a> {
    id: &'a str,
    trade: Trade,
    site: &'a str,
    challenge: &'a str,
    admitted: bool,
    #[serde(flatten)]
    found: Found,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Found {
    Rig {
        holding: u16,
        marginal: u16,
        unholdable: u16,
        cheapest_cents: Option<Cents>,
        best_garden_percent: Percent,
        variants: usize,
        par_cents: Option<Cents>,
    },
    Door {
        nights: u16,
        nights_won: u16,
        best_hype_percent: Percent,
        mean_hype_percent: Percent,
    },
}

impl<'a> Audited<'a> {
    fn of(build: &'a Build, job: JobKey) -> Option<Self> {
        let (puzzle, receipt) = build.audit.of_job(job)?;
        let (site, challenge) = build.draft.pairing(puzzle.site, puzzle.challenge);
        let (trade, found) = match receipt {
            Receipt::Rig(it) => (
                Trade::Rig,
                Found::Rig {
                    holding: it.holding,
                    marginal: it.marginal,
                    unholdable: it.unholdable,
                    cheapest_cents: it.cheapest,
                    best_garden_percent: it.best_garden,
                    variants: it.forms(),
                    par_cents: it.cheapest,
                },
            ),
            Receipt::Door(it) => (
                Trade::Door,
                Found::Door {
                    nights: door::AUDIT_SEEDS,
                    nights_won: it.won,
                    best_hype_percent: it.best_hype,
                    mean_hype_percent: it.mean_hype,
                },
            ),
        };
        Some(Self {
            id: build.draft.id::<Job>(job),
            trade,
            site,
            challenge,
            admitted: puzzle.is_admitted(receipt),
            found,
        })
    }
}

impl Row for Audited<'_> {
    const HEADINGS: &'static [&'static str] = &["job", "site", "challenge", "admitted", "receipt"];

    fn lines(&self) -> Vec<Vec<String>> {
        let receipt = match &self.found {
            Found::Rig {
                holding,
                marginal,
                unholdable,
                cheapest_cents,
                best_garden_percent,
                variants,
                ..
            } => {
                let cheapest = or_dash(*cheapest_cents);
                format!(
                    "{holding} holding, {marginal} marginal, {unholdable} unholdable; \
                     cheapest {cheapest}; garden {best_garden_percent}; forms {variants}"
                )
            }
            Found::Door { nights, nights_won, mean_hype_percent, .. } => {
                format!("careful bot won {nights_won} of {nights}; mean hype {mean_hype_percent}")
            }
        };
        vec![cells![
            self.id,
            self.site,
            self.challenge,
            if self.admitted { "yes" } else { "NO" },
            receipt
        ]]
    }
}

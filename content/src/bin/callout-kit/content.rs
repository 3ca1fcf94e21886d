//! The content that `--content` names.

use std::io::{self, Write};
use std::path::PathBuf;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anyhow::{Context, bail};
use callout_content::audit::Lock;
use callout_content::{Build, Problem, Source};
use callout_core::format::Pack;

use crate::output::Bar;

/// Quoting a line means reading its file, so past this many problems each gets one line.
const QUOTED: usize = 100;

/// A folder, or else the shipped campaign.
pub(crate) struct Content {
    pub(crate) folder: Option<PathBuf>,
}

impl Content {
    pub(crate) fn at(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    pub(crate) fn source(&self) -> anyhow::Result<Source> {
        Ok(self.folder.as_deref().map(Source::read).transpose()?.unwrap_or_else(Source::shipped))
    }

    /// The content built, with its errors reported if it has any.
    pub(crate) fn sound(&self) -> anyhow::Result<Sound> {
        let source = self.source()?;
        let build = build(&source, &Lock::of(&source))?;
        self.refuse_errors(&source, &build.errors)?;
        Ok(Sound(build))
    }

    /// Fails, after showing them on standard error, if there are any `errors`.
    pub(crate) fn refuse_errors(&self, source: &Source, errors: &[Problem]) -> anyhow::Result<()> {
        self.show(source, errors)?;
        if !errors.is_empty() {
            bail!("{} has {}", self.name(), counted(errors.len(), "error"));
        }
        Ok(())
    }

    /// Shows problems on standard error, each with the line that it is about.
    pub(crate) fn show(&self, source: &Source, problems: &[Problem]) -> io::Result<()> {
        let mut out = anstream::stderr().lock();
        for (count, problem) in problems.iter().enumerate() {
            let place = &problem.place;
            let path = self.folder.as_ref().map_or(place.file.clone(), |folder| {
                folder.join(&place.file).display().to_string()
            });
            let Some(text) = (count < QUOTED).then(|| source.text(&place.file)).flatten() else {
                writeln!(
                    out,
                    "{path}:{}: {}[{}]: {}",
                    place.line, problem.severity, problem.code, problem.message
                )?;
                continue;
            };
            // A table's span can run over many lines, and its first is enough to find it by.
            let line = text
                .get(place.span.clone())
                .and_then(|spanned| spanned.lines().next())
                .unwrap_or_default();
            let mark =
                AnnotationKind::Primary.span(place.span.start..place.span.start + line.len());
            let level = if problem.is_error() { Level::ERROR } else { Level::WARNING };
            let title = level.primary_title(&problem.message).id(problem.code.to_string());
            let report =
                [title.element(Snippet::source(text.as_ref()).path(path).annotation(mark))];
            writeln!(out, "{}\n", Renderer::styled().render(&report))?;
        }
        Ok(())
    }

    pub(crate) fn name(&self) -> String {
        self.folder
            .as_ref()
            .map_or("the shipped campaign".into(), |folder| folder.display().to_string())
    }
}

pub(crate) fn build(source: &Source, lock: &Lock) -> anyhow::Result<Build> {
    Build::watched(source, lock, &Bar::new("Auditing")).context("the audit was cancelled")
}

/// A build with no errors.
pub(crate) struct Sound(pub(crate) Build);

impl Sound {
    pub(crate) fn pack(&self) -> Pack<'_> {
        self.0.pack().expect("a build with no errors has a pack")
    }
}

/// "1 error", "2 errors".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

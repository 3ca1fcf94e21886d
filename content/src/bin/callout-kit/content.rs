//! The content that `--content` names.

use std::path::PathBuf;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anyhow::{Context, bail};
use callout_content::internal::audit::Lock;
use callout_content::internal::counted;
use callout_content::{Build, Place, Problem, Source};
use callout_core::format::Pack;

use crate::output::{Bar, complain};

/// Quoting a line means reading its file, so past this many problems each gets one line.
const QUOTED: usize = 100;
/// The longest line that is quoted.
const QUOTED_BYTES: usize = 1_000;

/// A folder, or else the shipped campaign.
pub(crate) struct Content {
    pub(crate) folder: Option<PathBuf>,
}

impl Content {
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
        self.show(source, errors);
        if !errors.is_empty() {
            bail!("{} has {}", self.name(), counted(errors.len(), "error"));
        }
        Ok(())
    }

    /// Shows problems on standard error, each with the line that it is about.
    pub(crate) fn show(&self, source: &Source, problems: &[Problem]) {
        for (count, problem) in problems.iter().enumerate() {
            let Problem { place, severity, code, message, .. } = problem;
            let path = self.folder.clone().unwrap_or_default().join(&place.file);
            let path = path.components().as_path().display().to_string();
            let text = (count < QUOTED).then(|| source.text(&place.file)).flatten();
            let brief = || format!("{path}:{}: {severity}[{code}]: {message}", place.line);
            complain(text.and_then(|text| quoted(problem, &path, &text)).unwrap_or_else(brief));
        }
    }

    pub(crate) fn name(&self) -> String {
        self.folder
            .as_ref()
            .map_or("the shipped campaign".into(), |folder| folder.display().to_string())
    }
}

/// A problem with its line of `text` underlined, unless that line is too long to show.
fn quoted(problem: &Problem, path: &str, text: &str) -> Option<String> {
    let Place { span, line: number, .. } = &problem.place;
    let start = text.get(..span.start)?.rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[start..].lines().next().filter(|line| line.len() <= QUOTED_BYTES)?;
    // A table's span can run over many lines, and its first is enough to find it by.
    let [from, to] = [span.start, span.end].map(|at| line.len().min(at - start));
    let snippet = Snippet::source(line).line_start(*number).path(path);
    let level = if problem.is_error() { Level::ERROR } else { Level::WARNING };
    let title = level.primary_title(&problem.message).id(problem.code.to_string());
    let report = [title.element(snippet.annotation(AnnotationKind::Primary.span(from..to)))];
    Some(Renderer::styled().render(&report) + "\n")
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

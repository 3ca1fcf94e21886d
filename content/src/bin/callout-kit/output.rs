//! Printing results as a table or as JSON lines, and progress on a terminal.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use callout_content::internal::Progress;
use comfy_table::{Table, presets};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

/// One result: a JSON object, or lines of a table.
pub(crate) trait Row: Serialize {
    const HEADINGS: &[&str];

    /// Its lines of the table.
    fn lines(&self) -> Vec<Vec<String>>;
}

/// The cells of one line.
macro_rules! cells {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}
pub(crate) use cells;

/// Lines after which a table is printed and another begun, so that a long run shows as it goes.
pub(crate) const PAGE_LINES: usize = 2_000;

#[derive(Clone, Copy)]
pub(crate) struct Output {
    pub(crate) json: bool,
}

/// Standard output would not take a result.
#[derive(Debug, thiserror::Error)]
#[error("standard output")]
pub(crate) struct Unwritten(#[from] io::Error);

impl Unwritten {
    /// Whether the reader, such as `head`, has only had all that it wants. That is no failure, so a
    /// task that has a verdict gives it before passing this on.
    pub(crate) fn is_unwanted(&self) -> bool {
        self.0.kind() == io::ErrorKind::BrokenPipe
    }
}

type Printed = Result<(), Unwritten>;

impl Output {
    pub(crate) fn rows<R: Row>(self, rows: impl IntoIterator<Item = R>) -> Printed {
        if self.json {
            return json_lines(rows);
        }
        let mut lines = rows.into_iter().flat_map(|row| row.lines()).peekable();
        while lines.peek().is_some() {
            let mut table = Table::new();
            table
                .load_preset(presets::NOTHING)
                .set_header(R::HEADINGS)
                .add_rows(lines.by_ref().take(PAGE_LINES));
            writeln!(io::stdout(), "{}", table.trim_fmt())?;
        }
        Ok(())
    }

    /// A sentence for a person, which JSON leaves out.
    pub(crate) fn say(self, sentence: impl Display) -> Printed {
        if self.json { Ok(()) } else { Ok(writeln!(io::stdout(), "{sentence}")?) }
    }
}

pub(crate) fn json_lines(rows: impl IntoIterator<Item = impl Serialize>) -> Printed {
    let mut out = BufWriter::new(io::stdout().lock());
    for row in rows {
        serde_json::to_writer(&mut out, &row).map_err(io::Error::from)?;
        writeln!(out)?;
    }
    Ok(out.flush()?)
}

/// Prints a line on standard error. If that fails there is nowhere to say so, and the exit status
/// must still be the task's own.
pub(crate) fn complain(line: impl Display) {
    writeln!(anstream::stderr(), "{line}").ok();
}

pub(crate) fn yes_or_no(answer: bool) -> &'static str {
    if answer { "yes" } else { "no" }
}

pub(crate) fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

pub(crate) fn or_dash(cell: Option<impl Display>) -> String {
    cell.map_or("-".into(), |cell| cell.to_string())
}

/// A progress bar that shows only on a terminal, and goes when it is dropped.
pub(crate) struct Bar(ProgressBar);

impl Bar {
    pub(crate) fn new(doing: impl Display) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {eta}")
            .expect("the template is valid");
        Self(
            ProgressBar::no_length()
                .with_style(style)
                .with_message(doing.to_string())
                .with_finish(ProgressFinish::AndClear),
        )
    }

    /// Takes the bar off the terminal while `print` runs.
    pub(crate) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}

impl Progress for Bar {
    fn report(&self, done: usize, total: usize) {
        self.0.set_length(total as u64);
        self.0.set_position(done as u64);
    }
}

//! An error or a warning about content, and where it is.

use std::fmt;
use std::ops::Range;

use serde::Serialize;

use crate::wording::without_controls;

/// Something that a designer should mend or know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// Whether it stops the build.
    pub severity: Severity,
    /// Its kind.
    pub code: Code,
    /// Where it is.
    #[serde(flatten)]
    pub place: Place,
    /// What is wrong, and how to mend it where that is known.
    pub message: String,
}

impl Problem {
    pub(crate) fn new(code: Code, place: Place, message: impl Into<String>) -> Self {
        let message: String = message.into();
        Self { severity: code.severity(), code, place, message: without_controls(&message) }
    }

    /// Whether it stops the build.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { severity, code, place, message } = self;
        write!(f, "{}:{}: {severity}[{code}]: {message}", place.file, place.line)
    }
}

/// A place in content source.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// The file, from the content folder; `.` for the folder as a whole.
    pub file: String,
    /// The line, counted from 1.
    pub line: usize,
    /// The bytes of the file's text to point at.
    #[serde(skip)]
    pub span: Range<usize>,
    /// The section of the entry, if it is in one.
    pub section: Option<&'static str>,
    /// The id of the entry, if it has one.
    pub id: Option<String>,
    /// The field within the entry, such as `anchors[2].strength`; empty for the entry itself.
    pub field: String,
}

impl Place {
    /// The folder as a whole.
    pub(crate) fn folder() -> Self {
        Self { file: ".".into(), line: 1, ..Self::default() }
    }
}

/// How much a problem matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Severity {
    /// No pack can be built.
    Error,
    /// The game will run, but not as the designer probably means it to.
    Warning,
}

/// The kind of a problem. Scripts can rely on its kebab-case name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Code {
    /// A file is not TOML, or PO, in a Unicode encoding, or not a picture that can be read.
    Syntax,
    /// A key or section that the game does not know.
    UnknownKey,
    /// A field or section that must be there is not.
    Missing,
    /// A value of the wrong type, or out of range.
    BadValue,
    /// A name that nothing has.
    UnknownName,
    /// Two entries with one name.
    Duplicate,
    /// A character that the font lacks.
    Unprintable,
    /// More of something than the game has room for.
    Limit,
    /// A job that the audit could not win.
    Unwinnable,
    /// A garden declared beyond saving that some line saves.
    FalseClaim,
    /// Nearly every line holds in a storm not marked gentle.
    TooEasy,
    /// A ceiling whose lifting players seldom see.
    InertCeiling,
    /// A promotion that changes next to nothing.
    DeadRung,
    /// Boards with fewer cards than the slate.
    ShortBoard,
    /// A job that no board can show.
    NeverShown,
    /// A safe job that outpays a plainly riskier one.
    PayInversion,
    /// A yard or venue that is nowhere in the town.
    Unplaced,
    /// Strings that a translation lacks.
    Untranslated,
    /// A translation that may not fit its place.
    TooLong,
    /// A picture with colours that the palette lacks.
    OffPalette,
    /// A picture whose name is nothing like one that the game uses.
    UnusedPicture,
    /// A garment that is drawn much like another.
    LookAlike,
    /// A tool that changes nothing, or that nobody can get.
    InertTool,
    /// Replies that lead to the same season, or a counter that nothing reads.
    DeadChoice,
    /// A scene, text, fork, fate, tier or ending that no season meets.
    Unreachable,
    /// An anchor that is drawn with nothing to hold it up.
    MidAir,
    /// Text that still says "To be written".
    Placeholder,
}

impl Code {
    fn severity(self) -> Severity {
        if self < Self::TooEasy { Severity::Error } else { Severity::Warning }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

//! Reading a PO file, with the place of each entry.
//!
//! `polib` knows no line numbers, passes over lines that it cannot read and panics on some. So the
//! lines are checked here, and it is given one well-formed entry at a time.

use std::ops::Range;

use polib::message::{CatalogMessageMutView, Message};
use polib::metadata::CatalogMetadata;
use polib::po_file::parse_from_reader;

use super::PO_BYTES;
use crate::{Code, Place, Problem};

const MOST_ENTRIES: usize = 50_000;
const LINE_BYTES: usize = 8_000;
const MOST_FAULTS: usize = 100;
/// What `polib` must read before any other entry.
const STAND_IN_HEADER: &str = "msgid \"\"\nmsgstr \"Language:\"\n\n";
/// The starts of the comments that are kept: the translator's own, and flags.
const KEPT_COMMENTS: [&str; 2] = ["# ", "#, "];

/// A PO file.
pub(super) struct Po {
    pub header: CatalogMetadata,
    pub header_place: Place,
    /// Whether the header says how the language counts.
    pub has_plurals: bool,
    /// Each message, and where its translation starts.
    pub messages: Vec<(Place, Message)>,
}

/// The lines of one entry.
#[derive(Default)]
struct Lines {
    text: String,
    /// The last keyword.
    keyword: Option<Keyword>,
    place: Place,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Keyword {
    Context,
    Id,
    Plural,
    Translation,
    Form(u8),
}

impl Keyword {
    fn named(name: &str) -> Option<Self> {
        Some(match name.as_bytes() {
            b"msgctxt" => Self::Context,
            b"msgid" => Self::Id,
            b"msgid_plural" => Self::Plural,
            b"msgstr" => Self::Translation,
            [.., nth @ b'0'..=b'9', b']'] if name.len() == 9 && name.starts_with("msgstr[") => {
                Self::Form(nth - b'0')
            }
            _ => return None,
        })
    }

    fn may_follow(self, last: Option<Self>) -> bool {
        match self {
            Self::Context => last.is_none(),
            Self::Id => last <= Some(Self::Context),
            Self::Plural | Self::Translation => last == Some(Self::Id),
            Self::Form(0) => last == Some(Self::Plural),
            Self::Form(nth) => last == Some(Self::Form(nth - 1)),
        }
    }
}

impl Po {
    /// Reads the `bytes` of the file called `file`.
    pub(super) fn read(file: &str, bytes: &[u8]) -> Result<Self, Vec<Problem>> {
        let start = Place { file: file.into(), line: 1, ..Place::default() };
        if bytes.len() > PO_BYTES {
            let message = format!("it is too large: the limit is {PO_BYTES} bytes");
            return Err(vec![Problem::new(Code::Limit, start, message)]);
        }
        let entries = split(file, &encoding_rs::UTF_8.decode(bytes).0).map_err(|it| vec![*it])?;
        let mut entries = entries.into_iter();
        let header = entries.next().unwrap_or_else(|| Lines { place: start, ..Lines::default() });
        let no_header = "it must start with a header, as `callout-kit words export` writes one";
        let parsed = match parse_from_reader(header.text.as_bytes()) {
            _ if !header.text.lines().any(|line| line == "msgid \"\"") => Err(no_header.into()),
            parsed => parsed.map_err(|error| error.to_string()),
        };
        let parsed =
            parsed.map_err(|why| vec![Problem::new(Code::Syntax, header.place.clone(), why)])?;

        let (mut messages, mut faults) = (Vec::new(), Vec::new());
        for Lines { text, place, .. } in entries {
            match parse_from_reader([STAND_IN_HEADER, &text].concat().as_bytes()) {
                Ok(mut one) => {
                    messages.extend(one.messages_mut().map(|mut it| (place.clone(), it.detach())));
                }
                Err(error) => faults.push(Problem::new(Code::Syntax, place, error.to_string())),
            }
            if faults.len() == MOST_FAULTS {
                break;
            }
        }
        let has_plurals = header.text.replace("\"\n\"", "").contains("Plural-Forms:");
        let po =
            Self { header: parsed.metadata, header_place: header.place, has_plurals, messages };
        if faults.is_empty() { Ok(po) } else { Err(faults) }
    }
}

/// The entries of a file, or its first line that has no place in one.
fn split(file: &str, text: &str) -> Result<Vec<Lines>, Box<Problem>> {
    let (mut entries, mut entry, mut start) = (Vec::new(), Lines::default(), 0);
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    for (number, whole) in (1..).zip(text.split_inclusive(line_end)) {
        let (line, span): (_, Range<usize>) = (whole.trim(), start..start + whole.trim_end().len());
        start += whole.len();
        let place =
            || Place { file: file.into(), line: number, span: span.clone(), ..Place::default() };
        let fault = |code, why: &str| Box::new(Problem::new(code, place(), why));
        if line.len() > LINE_BYTES || entries.len() == MOST_ENTRIES {
            let limits =
                format!("the limit is {MOST_ENTRIES} entries, and {LINE_BYTES} bytes a line");
            return Err(fault(Code::Limit, &limits));
        }
        if line.contains(char::REPLACEMENT_CHARACTER) {
            return Err(fault(Code::Syntax, "this is not UTF-8; save the file as UTF-8"));
        }
        let (name, quoted) = line.split_at(line.find('"').unwrap_or(line.len()));
        let (name, keyword) = (name.trim_end(), Keyword::named(name.trim_end()));
        let is_comment = line.starts_with('#');
        let is_start = is_comment || keyword.is_some_and(|it| it <= Keyword::Id);
        if is_start && entry.keyword >= Some(Keyword::Translation) {
            entries.push(std::mem::take(&mut entry));
        }
        if is_comment || line.is_empty() {
            if entry.keyword.is_none() && KEPT_COMMENTS.iter().any(|it| line.starts_with(it)) {
                entry.text.extend([line, "\n"]);
            }
            continue;
        }
        match keyword {
            None if name.is_empty() && entry.keyword.is_some() => {}
            None => return Err(fault(Code::Syntax, "expected `msgid`, `msgstr` or the like")),
            Some(keyword) if !keyword.may_follow(entry.keyword) => {
                let order = "an entry is `msgctxt`, `msgid` and `msgstr`, or for a plural \
                             `msgctxt`, `msgid`, `msgid_plural` and `msgstr[0]` onward";
                return Err(fault(Code::Syntax, &format!("`{name}` is out of place: {order}")));
            }
            Some(keyword) => {
                if keyword <= Keyword::Form(0) {
                    entry.place = place();
                }
                entry.keyword = Some(keyword);
                entry.text.extend([name, " "]);
            }
        }
        if !is_quoted(quoted) {
            return Err(fault(
                Code::Syntax,
                "expected text in quotes, with `\\\"` for any inside it",
            ));
        }
        entry.text.extend([quoted, "\n"]);
    }
    match entry.keyword {
        None => {}
        Some(Keyword::Translation | Keyword::Form(_)) => entries.push(entry),
        Some(Keyword::Context | Keyword::Id | Keyword::Plural) => {
            return Err(Box::new(Problem::new(Code::Syntax, entry.place, "it has no `msgstr`")));
        }
    }
    Ok(entries)
}

fn is_quoted(text: &str) -> bool {
    let inside = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside
        .map(|inside| inside.replace("\\\\", "").replace("\\\"", ""))
        .is_some_and(|inside| !inside.contains('"') && !inside.ends_with('\\'))
}

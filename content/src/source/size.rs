//! How much TOML a folder may have, measured without parsing it.

use toml_parser::lexer::TokenKind;

use super::{Source, is_toml};

/// Parsing takes some hundreds of bytes for each token, so it is these and not the bytes that bound
/// memory. The fullest pool needs about half.
const TOKEN_LIMIT: usize = 500_000;
/// A bracket or a dot can open a table or a list, which takes a kilobyte.
const OPENER_LIMIT: usize = 50_000;

/// The files counted so far.
#[derive(Default)]
pub(super) struct Size {
    bytes: usize,
    tokens: usize,
    openers: usize,
    translations: usize,
}

impl Size {
    /// Counts one more file, and names the limit if that passes one.
    pub(super) fn add(&mut self, file: &[u8]) -> Result<(), String> {
        use TokenKind::{Dot, LeftCurlyBracket, LeftSquareBracket};
        let (text, ..) = encoding_rs::UTF_8.decode(file);
        self.bytes += file.len();
        for token in toml_parser::Source::new(&text).lex().take(TOKEN_LIMIT + 1) {
            self.tokens += 1;
            self.openers +=
                usize::from(matches!(token.kind(), Dot | LeftCurlyBracket | LeftSquareBracket));
        }
        at_most(Source::BYTE_LIMIT, self.bytes, "bytes of TOML")?;
        at_most(TOKEN_LIMIT, self.tokens, "keys, values, marks and spaces of TOML")?;
        at_most(OPENER_LIMIT, self.openers, "opening brackets and dots of TOML")
    }

    /// Counts one more PO file.
    pub(super) fn add_translation(&mut self) -> Result<(), String> {
        self.translations += 1;
        at_most(callout_core::limits::LANGUAGES, self.translations, "languages")
    }

    pub(super) fn is_zero(&self) -> bool {
        self.bytes == 0
    }
}

pub(super) fn at_most(limit: usize, count: usize, of: &str) -> Result<(), String> {
    if count <= limit { Ok(()) } else { Err(format!("too large: the limit is {limit} {of}")) }
}

impl Source {
    /// The most bytes of TOML that a folder may have. It is also the most for its lock, and for
    /// each picture, PO file and imported sheet.
    pub const BYTE_LIMIT: usize = 4 << 20;

    /// Checks that [`read`](Self::read) would take this much TOML.
    pub(crate) fn check_size(&self) -> Result<(), String> {
        let mut size = Size::default();
        let mut tables = self.files.iter().filter(|(name, _)| is_toml(name));
        tables.try_for_each(|(_, file)| size.add(file.bytes()))
    }
}

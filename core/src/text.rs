//! The characters that content may use.

/// Whether the game's font has a glyph for `c`: Latin-1, typographic quotes, dashes and the ellipsis.
pub const fn is_printable(c: char) -> bool {
    matches!(c, ' '..='~' | '\u{a0}'..='ÿ' | '‘' | '’' | '“' | '”' | '–' | '—' | '…')
}

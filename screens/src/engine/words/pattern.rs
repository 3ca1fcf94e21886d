//! The short form in which the program and packs hold a string with blanks.
//!
//! Each `{blank}` becomes one control character, which no text may hold. The build script and the
//! content compiler both use this file, so they cannot disagree.

use core::fmt::{self, Write};

/// The most blanks that one string may have.
pub const BLANKS: usize = 5;
/// The blank that picks a plural form. It is always a string's first.
pub const COUNT: &str = "count";
/// Parts one plural form from the next.
pub const NEXT_FORM: char = '\x1F';

pub(super) const FIRST_BLANK: u8 = 0x01;
/// Gives the blank after it a capital first letter.
pub(super) const CAPITAL: u8 = 0x0E;
/// Puts the blank after it in capitals.
pub(super) const UPPER: u8 = 0x0F;
pub(super) const FIRST_NAME: u8 = 0x10;

/// Why some text is no pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault<'t> {
    /// It has a blank that its string does not.
    Unknown(&'t str),
    /// A brace has no partner.
    LoneBrace,
    /// It has a control character other than a new line.
    Control(char),
}

impl fmt::Display for Fault<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown(name) => write!(f, "there is no blank `{{{name}}}`"),
            Self::LoneBrace => f.write_str("a brace has no partner; write it twice to show one"),
            Self::Control(c) => write!(f, "{c:?} cannot be shown"),
        }
    }
}

/// Writes the pattern of `text`, which may use its own `blanks` and the `names` that all strings
/// share. Returns which of its own it uses.
pub fn compile<'t>(
    mut text: &'t str,
    blanks: &[&str],
    names: &[&str],
    pattern: &mut impl Write,
) -> Result<[bool; BLANKS], Fault<'t>> {
    let mut used = [false; BLANKS];
    // Callers write to a string that grows.
    let mut push = |c: char| _ = pattern.write_char(c);
    while let Some(c) = text.chars().next() {
        text = &text[c.len_utf8()..];
        match c {
            '{' | '}' if text.starts_with(c) => {
                push(c);
                text = &text[1..];
            }
            '{' => {
                let (name, rest) = text.split_once('}').ok_or(Fault::LoneBrace)?;
                let among =
                    |list: &[&str]| list.iter().position(|it| it.eq_ignore_ascii_case(name));
                let code = match (among(blanks), among(names)) {
                    (Some(nth), _) if nth < BLANKS => {
                        used[nth] = true;
                        FIRST_BLANK + nth as u8
                    }
                    (_, Some(nth)) => FIRST_NAME + nth as u8,
                    _ => return Err(Fault::Unknown(name)),
                };
                if name.starts_with(|c: char| c.is_ascii_uppercase()) {
                    let is_upper = !name.contains(|c: char| c.is_ascii_lowercase());
                    push(if is_upper { UPPER } else { CAPITAL }.into());
                }
                push(code.into());
                text = rest;
            }
            '}' => return Err(Fault::LoneBrace),
            c if c.is_control() && c != '\n' => return Err(Fault::Control(c)),
            c => push(c),
        }
    }
    Ok(used)
}

//! Breaking text into lines and pages.

use super::Font;

/// The lines of some text, broken at spaces and newlines. A word too long for a line is split.
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    font: Font,
    rest: &'a str,
    width: i32,
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        if self.rest.is_empty() {
            return None;
        }
        let (mut room, mut last_space) = (self.width + self.font.scale(), None);
        let mut end = self.rest.len();
        for (at, c) in self.rest.char_indices() {
            if c == '\n' {
                let (line, rest) = self.rest.split_at_checked(at)?;
                self.rest = rest.strip_prefix('\n')?;
                return Some(line);
            }
            if c == ' ' {
                last_space = Some(at);
            }
            room -= self.font.advance(self.font.glyph(c));
            if room < 0 && at > 0 {
                end = last_space.unwrap_or(at);
                break;
            }
        }
        let (line, rest) = self.rest.split_at_checked(end)?;
        self.rest = rest.trim_start_matches(' ');
        Some(line)
    }
}

impl Font {
    /// The lines that `text` makes in a column `width` across.
    pub fn lines(self, text: &str, width: i32) -> Lines<'_> {
        Lines { font: self, rest: text, width }
    }

    /// The rows that `text` takes in a column `width` across, with the gap under its last line.
    pub fn depth(self, text: &str, width: i32) -> i32 {
        self.lines(text, width).count() as i32 * self.pitch()
    }

    /// How many lines fit in `height` rows.
    pub const fn lines_in(self, height: i32) -> usize {
        if height < self.height() {
            0
        } else {
            ((height - self.height()) / self.pitch() + 1) as usize
        }
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    #[test]
    fn lines_break_at_spaces_and_newlines() {
        let width = Font::Body.width("no worries");
        let lines: Vec<_> = Font::Body.lines("no worries at all\n\nmate", width).collect();
        assert_eq!(lines, ["no worries", "at all", "", "mate"]);
    }

    #[test]
    fn no_line_is_too_wide_and_no_letter_is_lost() {
        let text = "Woolloomooloo’s café — “shut”, they said… again";
        for width in 12..200 {
            let lines: Vec<_> = Font::Bold.lines(text, width).collect();
            assert!(lines.iter().all(|line| Font::Bold.width(line) <= width), "{width}");
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}

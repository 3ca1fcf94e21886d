//! Reads the text face, composes its accented letters and derives the bold and narrow faces.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::sheet::{self, Block, Grid};

/// Characters up to this one are found by their number, and the rest by search.
const LAST_NUMBERED: char = 'ſ';
/// The headings of marks, by where they go.
const MARKS: [&str; 3] = ["accent", "below", "tail"];
const SPACE_WIDTH: usize = 2;

/// Rows of pixels with the leftmost in bit 0, starting `top` rows below the top of the capitals.
#[derive(Clone)]
struct Glyph {
    width: usize,
    top: i32,
    rows: Vec<u16>,
}

impl Glyph {
    fn of(grid: &Grid) -> Self {
        let bits =
            |row: &Vec<char>| row.iter().rfold(0, |bits, &c| bits << 1 | u16::from(c == '#'));
        let mut rows: Vec<u16> = grid.iter().map(bits).collect();
        let top = rows.iter().take_while(|&&row| row == 0).count();
        rows.truncate(rows.iter().rposition(|&row| row != 0).map_or(top, |last| last + 1));
        Self { width: grid[0].len(), top: top as i32, rows: rows.split_off(top) }
    }

    /// This letter with a `mark` in the place that a heading's `keyword` names.
    fn marked(&self, mark: &Self, keyword: &str) -> Self {
        let width = self.width.max(mark.width);
        let indent =
            if keyword == "tail" { width - mark.width } else { (width - mark.width).div_ceil(2) };
        let letter = self.rows.iter().map(|row| row << ((width - self.width) / 2));
        let marks = mark.rows.iter().map(|row| row << indent);
        if keyword == "accent" {
            let top = self.top - 1 - mark.rows.len() as i32;
            Self { width, top, rows: marks.chain([0]).chain(letter).collect() }
        } else {
            Self { width, top: self.top, rows: letter.chain(marks).collect() }
        }
    }

    /// Loses a column where two inside it are much alike.
    fn narrow(&self) -> Self {
        let unlike = |column: usize| {
            self.rows.iter().filter(|&row| matches!(row >> column & 0b11, 0b01 | 0b10)).count()
        };
        let alike = (1..self.width.saturating_sub(2)).min_by_key(|&column| unlike(column));
        let Some(column) = alike.filter(|&column| unlike(column) <= 1) else { return self.clone() };
        let left = (1 << column) - 1;
        let rows = self.rows.iter().map(|row| row & (2 * left + 1) | row >> 1 & !left).collect();
        Self { width: self.width - 1, top: self.top, rows }
    }

    /// Doubles every stroke, first widening the one-pixel gaps between stems that it would close.
    fn bold(&self) -> Self {
        let mut bold = self.clone();
        for column in (1..self.width.saturating_sub(1)).rev() {
            let gaps = self.rows.iter().filter(|&row| row >> (column - 1) & 0b111 == 0b101).count();
            if gaps * 3 > self.rows.len() || gaps >= 2 && self.width == 5 && column != 2 {
                let left = (2 << column) - 1;
                bold.rows
                    .iter_mut()
                    .for_each(|row| *row = *row & left | *row >> column << (column + 1));
                bold.width += 1;
            }
        }
        bold.rows.iter_mut().for_each(|row| *row |= *row << 1);
        bold.width += 1;
        bold
    }
}

type Face = BTreeMap<char, Glyph>;

pub(crate) fn compile(path: &Path) -> Result<String> {
    let blocks = sheet::read(path, &[["glyphs", "bold", "narrow"], MARKS].concat())?;
    let space = |width| Glyph { width, top: 0, rows: Vec::new() };
    let mut body = Face::from([(' ', space(SPACE_WIDTH)), ('\u{202F}', space(1))]);
    draw(&blocks, "glyphs", &mut body)?;
    let mut bold: Face = body.iter().map(|(&c, glyph)| (c, glyph.bold())).collect();
    draw(&blocks, "bold", &mut bold)?;
    let mut narrow: Face = body.iter().map(|(&c, glyph)| (c, glyph.narrow())).collect();
    narrow.insert(' ', space(1));
    draw(&blocks, "narrow", &mut narrow)?;
    compose(&blocks, &mut narrow, Glyph::clone)?;
    compose(&blocks, &mut body, Glyph::clone)?;
    compose(&blocks, &mut bold, Glyph::bold)?;
    let mut numbered = (' '..='~').chain('\u{A0}'..=LAST_NUMBERED);
    if let Some(missing) = numbered.find(|c| !body.contains_key(c)) {
        bail!("{}: no `{missing}`", path.display());
    }

    let (mut rust, mut rows) = (String::new(), Vec::<u8>::new());
    let searched: Vec<_> = body.keys().filter(|&&c| c > LAST_NUMBERED).collect();
    writeln!(rust, "const LAST_NUMBERED: char = {LAST_NUMBERED:?};")?;
    writeln!(rust, "static SEARCHED: [char; {}] = {searched:?};", searched.len())?;
    for (name, face) in [("BODY", body), ("BOLD", bold), ("NARROW", narrow)] {
        writeln!(rust, "static {name}: [Glyph; {}] = [", face.len())?;
        for Glyph { width, top, rows: own } in face.into_values() {
            let height = own.len();
            let planes = (0..width.div_ceil(8))
                .flat_map(|plane| own.iter().map(move |row| row.to_le_bytes()[plane]));
            let own: Vec<u8> = planes.collect();
            let shared = rows.windows(own.len().max(1)).position(|earlier| earlier == own);
            let start = shared.unwrap_or(rows.len());
            writeln!(
                rust,
                "Glyph {{ start: {start}, width: {width}, top: {top}, height: {height} }},"
            )?;
            rows.extend(own.into_iter().filter(|_| shared.is_none()));
        }
        writeln!(rust, "];")?;
    }
    writeln!(rust, "static ROWS: [u8; {}] = {rows:?};", rows.len())?;
    Ok(rust)
}

/// Adds the characters that are drawn under each heading that starts with `keyword`.
fn draw(blocks: &[Block], keyword: &str, face: &mut Face) -> Result<()> {
    for Block { place, words, grids, .. } in blocks.iter().filter(|it| it.keyword == keyword) {
        ensure!(grids.len() == words.len(), "{place}: expected one picture for each character");
        let characters = words.iter().filter_map(|word| word.chars().next());
        face.extend(characters.zip(grids.iter().map(Glyph::of)));
    }
    Ok(())
}

/// Adds the letters that are another with a mark, in the `weight` of the face, and the characters
/// that look like another.
fn compose(blocks: &[Block], face: &mut Face, weight: fn(&Glyph) -> Glyph) -> Result<()> {
    let marks = blocks.iter().filter(|it| MARKS.contains(&it.keyword.as_str()));
    for Block { place, keyword, words, grids } in marks {
        let mark = grids.first().with_context(|| format!("{place}: expected a picture"))?;
        for pair in words {
            let mut chars = pair.chars();
            let (letter, base) = (chars.next(), chars.next().and_then(|base| face.get(&base)));
            let expected = || format!("{place}: in `{pair}`, expected a letter and its base");
            let (letter, base) = letter.zip(base).with_context(expected)?;
            // A mark that is wider than its letter would open a gap in the word.
            let (plain, weighted) = (Glyph::of(mark), weight(&Glyph::of(mark)));
            let mark = if weighted.width <= base.width { weighted } else { plain };
            face.insert(letter, base.marked(&mark, keyword));
        }
    }
    for (twin, of) in [('\u{A0}', ' '), ('\u{AD}', '-'), ('\u{2011}', '-'), ('\u{2BC}', '’')] {
        face.extend(face.get(&of).cloned().map(|glyph| (twin, glyph)));
    }
    Ok(())
}

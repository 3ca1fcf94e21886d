//! Reads the text face, composes its accented letters and derives the bold face.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::sheet::{self, Block, Grid};

/// The punctuation past Latin-1, in the order in which `Font::glyph` looks for it.
const TYPOGRAPHIC: [char; 7] = ['–', '—', '‘', '’', '“', '”', '…'];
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

    fn under(&self, accent: &Self) -> Self {
        let indent = self.width.saturating_sub(accent.width).div_ceil(2);
        let mark = accent.rows.iter().map(|row| row << indent);
        let rows = mark.chain([0]).chain(self.rows.iter().copied()).collect();
        Self { width: self.width, top: self.top - 1 - accent.rows.len() as i32, rows }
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

pub(crate) fn compile(path: &Path) -> Result<String> {
    let space = Glyph { width: SPACE_WIDTH, top: 0, rows: Vec::new() };
    let mut glyphs = BTreeMap::from([(' ', space.clone()), ('\u{A0}', space)]);
    let mut drawn_bold = BTreeMap::new();
    for block in sheet::read(path, &["glyphs", "accent", "bold"])? {
        let face = if block.keyword == "bold" { &mut drawn_bold } else { &mut glyphs };
        add(&block, face).with_context(|| block.place.clone())?;
    }
    glyphs.extend(glyphs.get(&'-').cloned().map(|hyphen| ('\u{AD}', hyphen)));

    let wanted = (' '..='~').chain('\u{A0}'..='ÿ').chain(TYPOGRAPHIC);
    let find = |c| glyphs.get(&c).cloned().with_context(|| format!("{}: no `{c}`", path.display()));
    let body = wanted.clone().map(find).collect::<Result<Vec<_>>>()?;
    let embolden =
        |(c, glyph): (char, &Glyph)| drawn_bold.remove(&c).unwrap_or_else(|| glyph.bold());
    let bold: Vec<_> = wanted.zip(&body).map(embolden).collect();

    let (mut rust, mut rows) = (String::new(), Vec::<u16>::new());
    writeln!(rust, "const TYPOGRAPHIC: [char; {}] = {TYPOGRAPHIC:?};", TYPOGRAPHIC.len())?;
    for (name, face) in [("BODY", body), ("BOLD", bold)] {
        writeln!(rust, "static {name}: [Glyph; {}] = [", face.len())?;
        for Glyph { width, top, rows: own } in face {
            let (start, height) = (rows.len(), own.len());
            writeln!(
                rust,
                "Glyph {{ start: {start}, width: {width}, top: {top}, height: {height} }},"
            )?;
            rows.extend(own);
        }
        writeln!(rust, "];")?;
    }
    writeln!(rust, "static ROWS: [u16; {}] = {rows:?};", rows.len())?;
    Ok(rust)
}

fn add(block: &Block, glyphs: &mut BTreeMap<char, Glyph>) -> Result<()> {
    let drawn: Vec<Glyph> = block.grids.iter().map(Glyph::of).collect();
    if block.keyword != "accent" {
        ensure!(drawn.len() == block.words.len(), "expected one picture for each character");
        glyphs.extend(block.words.iter().filter_map(|word| word.chars().next()).zip(drawn));
        return Ok(());
    }
    let accent = drawn.first().context("expected a picture of the accent")?;
    for pair in &block.words {
        let mut chars = pair.chars();
        let (letter, base) = chars.next().zip(chars.next()).context("expected pairs like `ÉE`")?;
        let base = glyphs.get(&base).with_context(|| format!("`{base}` is not drawn above"))?;
        glyphs.insert(letter, base.under(accent));
    }
    Ok(())
}

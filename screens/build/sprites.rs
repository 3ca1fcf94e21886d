//! Turns each `art/<part>/*.px` into run-length constants in a module named for the part.
//! `src/gfx/sprite.rs` describes the encoding.

use std::collections::HashMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::palette::Palette;
use crate::sheet::{self, Grid};

/// In place of a row's length: the row above again.
const DITTO: u8 = 0xFF;

/// Which colour each character stands for; `None` is transparent.
type Legend = HashMap<char, Option<u8>>;

pub(crate) fn compile(art: &Path, palette: &Palette) -> Result<String> {
    let mut rust = String::new();
    for folder in entries(art)?.iter().filter(|path| path.is_dir()) {
        let part = folder.file_name().unwrap_or_default().display();
        writeln!(rust, "pub(crate) mod {part} {{")?;
        for file in entries(folder)? {
            if file.extension().is_some_and(|extension| extension == "px") {
                compile_file(&file, palette, &mut rust)?;
            }
        }
        writeln!(rust, "}}")?;
    }
    Ok(rust)
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn compile_file(file: &Path, palette: &Palette, rust: &mut String) -> Result<()> {
    let mut legend = Legend::from([('.', None)]);
    for block in sheet::read(file, &["colors", "sprite"])? {
        let place = &block.place;
        if block.keyword == "colors" {
            ensure!(block.grids.is_empty(), "{place}: a picture needs a `sprite` line above it");
            for word in &block.words {
                let (key, color) = legend_entry(word, palette)
                    .with_context(|| format!("{place}: `{word}` is not like `g=leaf3`"))?;
                legend.insert(key, Some(color));
            }
            continue;
        }
        let frames = block.grids.iter().map(|grid| encode(grid, &legend));
        let frames = frames.collect::<Result<Vec<_>>>().with_context(|| place.clone())?;
        let (names, count) = (block.words.len(), frames.len());
        ensure!(
            count > 0 && (names == 1 || names == count),
            "{place}: {names} names, {count} pictures"
        );
        let constant = |name: &str| name.to_uppercase().replace('-', "_");
        if names == count {
            for (name, frame) in block.words.iter().zip(frames) {
                writeln!(rust, "pub(crate) static {}: super::Sprite = {frame};", constant(name))?;
            }
        } else {
            let (name, frames) = (constant(&block.words[0]), frames.join(","));
            writeln!(rust, "pub(crate) static {name}: [super::Sprite; {count}] = [{frames}];")?;
        }
    }
    Ok(())
}

fn legend_entry(word: &str, palette: &Palette) -> Option<(char, u8)> {
    let mut chars = word.chars();
    Some((chars.next()?, palette.index(chars.as_str().strip_prefix('=')?)?))
}

fn encode(grid: &Grid, legend: &Legend) -> Result<String> {
    let mut data = Vec::new();
    for (number, row) in (1..).zip(grid) {
        if number > 1 && *row == grid[number - 2] {
            data.push(DITTO);
            continue;
        }
        let color = |key| legend.get(key).with_context(|| format!("`{key}` has no colour"));
        let pixels = row.iter().map(|key| color(key).copied()).collect::<Result<Vec<_>>>()?;
        let runs = encode_row(&pixels);
        let length = u8::try_from(runs.len()).ok().filter(|&length| length != DITTO);
        data.push(length.with_context(|| format!("row {number} is too busy: split the sprite"))?);
        data.extend(runs);
    }
    Ok(format!("super::Sprite::new({}, {}, &{data:?})", grid[0].len(), grid.len()))
}

fn encode_row(pixels: &[Option<u8>]) -> Vec<u8> {
    let end = pixels.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    let mut bytes = Vec::new();
    for run in pixels[..end].chunk_by(PartialEq::eq) {
        let Some(color) = run[0] else {
            bytes.extend(run.chunks(0x3F).map(|gap| gap.len() as u8));
            continue;
        };
        for piece in run.chunks(0xFF) {
            match piece.len() as u8 {
                short @ (1 | 2) => bytes.push(short << 6 | color),
                long => bytes.extend([0xC0 | color, long]),
            }
        }
    }
    bytes
}

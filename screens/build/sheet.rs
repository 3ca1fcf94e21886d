//! The shape of the font's file: headings, each with pictures side by side below it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// One picture, as rows of characters.
pub(crate) type Grid = Vec<Vec<char>>;

/// A heading and the pictures under it.
pub(crate) struct Block {
    /// File and line, for errors.
    pub(crate) place: String,
    pub(crate) keyword: String,
    pub(crate) words: Vec<String>,
    pub(crate) grids: Vec<Grid>,
}

/// The lines of a file that are neither blank nor comments, each with its place.
pub(crate) fn lines(path: &Path) -> Result<Vec<(String, Vec<String>)>> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    let numbered = (1..).zip(text.lines());
    let kept = numbered.filter(|(_, line)| !line.trim().is_empty() && !line.starts_with("// "));
    let words = |line: &str| line.split_whitespace().map(str::to_owned).collect();
    Ok(kept.map(|(number, line)| (format!("{}:{number}", path.display()), words(line))).collect())
}

/// Splits a file at each line that starts with one of `keywords`.
pub(crate) fn read(path: &Path, keywords: &[&str]) -> Result<Vec<Block>> {
    let mut blocks: Vec<Block> = Vec::new();
    for (place, mut words) in lines(path)? {
        if keywords.contains(&words[0].as_str()) {
            let keyword = words.remove(0);
            blocks.push(Block { place, keyword, words, grids: Vec::new() });
            continue;
        }
        let expected = || format!("{place}: expected one of {keywords:?}");
        let grids = &mut blocks.last_mut().with_context(expected)?.grids;
        if grids.is_empty() {
            grids.resize(words.len(), Grid::new());
        }
        ensure!(grids.len() == words.len(), "{place}: expected {} pictures across", grids.len());
        for (number, (grid, word)) in (1..).zip(grids.iter_mut().zip(words)) {
            let row: Vec<char> = word.chars().collect();
            let (found, width) = (row.len(), grid.first().map_or(row.len(), Vec::len));
            ensure!(found == width, "{place}: picture {number} is {width} wide, this row {found}");
            grid.push(row);
        }
    }
    Ok(blocks)
}

//! Turns the PNG files under `art/` into constants, in modules that mirror the folders.

use std::fmt::Write;
use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use png::{ColorType, Decoder, Transformations};

use crate::palette::Palette;

#[expect(unreachable_pub, reason = "the library shares the file")]
#[path = "../src/engine/gfx/runs.rs"]
mod runs;

pub(crate) fn compile(art: &Path, palette: &Palette) -> Result<String> {
    let mut compiler = Compiler { art, palette, rust: String::new(), listing: String::new() };
    for part in entries(art)?.iter().filter(|path| path.is_dir() && !path.ends_with("font")) {
        compiler.module(part)?;
    }
    let Compiler { rust, listing, .. } = compiler;
    let about = "/// Every built-in picture, with its path under `art/` less the extension.";
    Ok(format!("{rust}{about}\npub static BUILT_IN: &[(&str, &Sprite)] = &[{listing}];\n"))
}

struct Compiler<'a> {
    art: &'a Path,
    palette: &'a Palette,
    rust: String,
    listing: String,
}

impl Compiler<'_> {
    fn module(&mut self, folder: &Path) -> Result<()> {
        let (path, mut sprites) = (self.path_of(folder), String::new());
        writeln!(self.rust, "pub(crate) mod {} {{", identifier(folder))?;
        writeln!(self.rust, "use crate::engine::gfx::*;")?;
        let module = path.replace('-', "_").replace('/', "::");
        for entry in entries(folder)? {
            let constant = identifier(&entry).to_uppercase();
            let frames = (1..).map(|frame| entry.join(format!("{frame}.png")));
            let frames: Vec<_> = frames.take_while(|frame| frame.is_file()).collect();
            if !frames.is_empty() {
                let count = frames.len();
                ensure!(count == entries(&entry)?.len(), "{}: a frame is missing", entry.display());
                let mut all = String::new();
                for (nth, frame) in frames.iter().enumerate() {
                    all += &(self.sprite(frame, &format!("{module}::{constant}[{nth}]"))? + ",");
                }
                writeln!(self.rust, "pub(crate) static {constant}: [Sprite; {count}] = [{all}];")?;
            } else if entry.is_dir() {
                self.module(&entry)?;
            } else {
                let sprite = self.sprite(&entry, &format!("{module}::{constant}"))?;
                writeln!(self.rust, "pub(crate) static {constant}: Sprite = {sprite};")?;
                write!(sprites, "&{constant},")?;
            }
        }
        writeln!(self.rust, "#[allow(dead_code, reason = \"data chooses from only some\")]")?;
        writeln!(
            self.rust,
            "pub(crate) static FOLDER: Folder = Folder::new({path:?}, &[{sprites}]);"
        )?;
        Ok(writeln!(self.rust, "}}")?)
    }

    /// The expression for a sprite, which the listing will reach as `constant`.
    fn sprite(&mut self, file: &Path, constant: &str) -> Result<String> {
        let path = self.path_of(file);
        write!(self.listing, "({path:?}, &{constant}),")?;
        let (folder, name) = path.rsplit_once('/').context("a picture is in a folder")?;
        let image = self.image(file).with_context(|| file.display().to_string())?;
        Ok(format!("Sprite::new(Name::of({folder:?}, {name:?}), {image})"))
    }

    fn image(&self, file: &Path) -> Result<String> {
        let mut decoder = Decoder::new(Cursor::new(fs::read(file)?));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size().context("it is too large")?];
        let frame = reader.next_frame(&mut bytes)?;
        ensure!(frame.color_type == ColorType::Rgba, "save it in colour, not as greyscale");
        let width = frame.width as usize;
        let pixels = bytes.as_chunks().0.iter().enumerate().map(|(at, &[r, g, b, alpha])| {
            match (alpha, self.palette.index([r, g, b])) {
                (0, _) => Ok(None),
                (u8::MAX, Some(index)) => Ok(Some(index)),
                _ => bail!("the pixel at {}, {} is not in the palette", at % width, at / width),
            }
        });
        let mut rows = Vec::new();
        runs::encode(&pixels.collect::<Result<Vec<_>>>()?, width, &mut rows);
        Ok(format!("Image::new({width}, {}, &{rows:?})", frame.height))
    }

    fn path_of(&self, entry: &Path) -> String {
        let within = entry.strip_prefix(self.art).unwrap_or(entry).with_extension("");
        within.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
    }
}

/// The folders and PNG files in `folder`, in order of name.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.is_dir() || path.extension().is_some_and(|it| it == "png"));
    paths.sort();
    Ok(paths)
}

fn identifier(entry: &Path) -> String {
    entry.file_stem().unwrap_or_default().to_string_lossy().replace('-', "_")
}

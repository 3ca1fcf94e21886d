//! Compiles the files under `art/` into Rust: the palette, the font and every sprite.

mod curves;
mod font;
mod palette;
mod sheet;
mod sprites;
mod words;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=art");
    println!("cargo::rerun-if-changed=words");
    let out = PathBuf::from(env::var_os("OUT_DIR").context("cargo sets OUT_DIR")?);
    let art = Path::new("art");
    let palette = palette::Palette::read(&art.join("palette.txt"))?;
    fs::write(out.join("palette.rs"), palette.to_rust()?)?;
    fs::write(out.join("font.rs"), font::compile(&art.join("font/body.txt"))?)?;
    fs::write(out.join("art.rs"), sprites::compile(art, &palette)?)?;
    fs::write(out.join("words.rs"), words::compile(Path::new("words"))?)?;
    fs::write(out.join("motion.rs"), curves::motion())?;
    fs::write(out.join("pitches.rs"), curves::pitches())?;
    fs::write(out.join("sine_wave.rs"), curves::sine_wave())?;
    Ok(())
}

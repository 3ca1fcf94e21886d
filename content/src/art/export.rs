//! The built-in art, for a designer to start from.

use std::fmt::Write;

use callout_screens::Palette;
use callout_screens::internal::art::BUILT_IN;

use super::png;
use super::raster::{Raster, color_name};
use crate::Source;

/// Every built-in picture as a PNG file, named as in a campaign's `art/`, and `palette.gpl`.
pub fn starter_files() -> Source {
    let pictures = BUILT_IN.iter().map(|(name, sprite)| {
        (format!("{name}.png"), png::encode(&Raster::of(&sprite.built_in())))
    });
    Source::from_files(pictures).with_file("palette.gpl", gimp_palette())
}

/// Aseprite, GIMP and Krita all read this format.
fn gimp_palette() -> String {
    let mut text = String::from("GIMP Palette\nName: Callout\nColumns: 8\n#\n");
    for (index, [red, green, blue]) in (0..).zip(Palette::default().rgb888()) {
        writeln!(text, "{red:3} {green:3} {blue:3}\t{}", color_name(index)).ok();
    }
    text
}

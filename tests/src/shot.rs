//! A drawn screen that a test can read and a person can look at.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::Path;

use anyhow::{Context, Result};
use callout_content::shipped_pack;
use callout_screens::Layout;
use callout_screens::internal::engine::gfx::{Canvas, Rect};
use callout_screens::internal::engine::palette::{COLORS, Palette};
use callout_screens::internal::engine::text::Mark;

use crate::language::{is_english, is_pseudo, skeleton, words_of};

/// No colour has this index, so it shows where nothing was drawn.
const UNDRAWN: u8 = 0xFF;
/// An awkward height for a band, to catch drawing that depends on where one starts.
const BAND_ROWS: usize = 23;

/// A line of text on a screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// What it says.
    pub text: String,
    /// Where it is.
    pub bounds: Rect,
    clipped: bool,
}

/// One picture of the whole screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    /// Its size.
    pub layout: Layout,
    /// A palette index for each pixel, row by row.
    pub pixels: Vec<u8>,
    /// Its colours.
    pub palette: Palette,
    /// The text that is not hidden under something, in the order drawn.
    pub lines: Vec<Line>,
    bands_agree: bool,
    is_pseudo: bool,
}

impl Shot {
    /// Draws a screen both whole and band by band, as a handheld does.
    pub fn take(layout: Layout, palette: Palette, draw: impl Fn(&mut Canvas<'_>)) -> Self {
        let width = layout.width();
        let mut pixels = vec![UNDRAWN; width * layout.height()];
        let mut banded = pixels.clone();
        let mut lines: Vec<Line> = Vec::new();
        let mut probe = |mark: Mark<'_>| match mark {
            Mark::Text { text, bounds, clipped } => {
                lines.push(Line { text: text.into(), bounds, clipped });
            }
            Mark::Cover { bounds } => lines.retain(|line| !line.bounds.overlaps(bounds)),
            Mark::Focus { .. } => {}
        };
        let words = words_of(shipped_pack());
        draw(&mut Canvas::new(&mut pixels, width, 0).with_probe(&mut probe).in_words(words));
        for (index, band) in banded.chunks_mut(width * BAND_ROWS).enumerate() {
            draw(&mut Canvas::new(band, width, index * BAND_ROWS).in_words(words));
        }
        Self {
            layout,
            palette,
            lines,
            bands_agree: banded == pixels,
            pixels,
            is_pseudo: is_pseudo(),
        }
    }

    /// All its text, with a space between lines.
    pub fn text(&self) -> String {
        self.lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// Whether `words` can be read on it, even across wrapped lines.
    pub fn says(&self, words: &str) -> bool {
        self.holds(&self.text(), words)
    }

    /// Where the first line that holds `words` is.
    pub fn find(&self, words: &str) -> Option<Rect> {
        self.lines.iter().find(|line| self.holds(&line.text, words)).map(|line| line.bounds)
    }

    fn holds(&self, text: &str, words: &str) -> bool {
        if self.is_pseudo {
            skeleton(text).contains(&skeleton(words))
        } else {
            text.contains(words)
        }
    }

    /// Everything wrong with it: clipped or overlapping text, holes, bands that differ, and
    /// English among the pseudo-language.
    pub fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for (index, line) in self.lines.iter().enumerate() {
            if line.clipped {
                faults.push(format!("{:?} is clipped at {:?}", line.text, line.bounds));
            }
            if self.is_pseudo && is_english(&line.text) {
                faults.push(format!("{:?} is English", line.text));
            }
            let under =
                self.lines[..index].iter().filter(|other| other.bounds.overlaps(line.bounds));
            faults.extend(under.map(|other| format!("{:?} overlaps {:?}", line.text, other.text)));
        }
        if let Some(at) = self.pixels.iter().position(|&pixel| pixel == UNDRAWN) {
            let width = self.layout.width();
            faults.push(format!("nothing is drawn at {}, {}", at % width, at / width));
        }
        if !self.bands_agree {
            faults.push("drawing it in bands gives a different picture".into());
        }
        faults
    }

    /// Fails the test if it has any [`Self::faults`].
    #[track_caller]
    pub fn assert_clean(&self) {
        let faults = self.faults();
        assert!(
            faults.is_empty(),
            "{:?}: {faults:#?}\non the screen: {}",
            self.layout,
            self.text()
        );
    }

    /// The picture in full colour.
    pub fn image(&self) -> Image {
        let colors = self.palette.rgb888();
        let pixels = self.pixels.iter().map(|&pixel| colors[usize::from(pixel) % COLORS]).collect();
        Image { width: self.layout.width(), pixels }
    }
}

/// A picture in full colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Image {
    /// `images` in rows no wider than `width`, with a gutter between them.
    pub fn sheet(images: &[Self], width: usize) -> Self {
        const GUTTER: usize = 4;
        const BACKING: [u8; 3] = [40; 3];
        let mut sheet = Self { width, pixels: Vec::new() };
        let (mut x, mut y) = (0, 0);
        for image in images {
            if x + image.width > width {
                (x, y) = (0, sheet.height() + GUTTER);
            }
            sheet.pixels.resize(width * sheet.height().max(y + image.height()), BACKING);
            for (row, pixels) in image.pixels.chunks(image.width).enumerate() {
                sheet.pixels[(y + row) * width + x..][..image.width].copy_from_slice(pixels);
            }
            x += image.width + GUTTER;
        }
        sheet
    }

    fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// Writes a PNG, `scale` times the size, making its folder if need be.
    pub fn save(&self, path: impl AsRef<Path>, scale: usize) -> Result<()> {
        let path = path.as_ref();
        path.parent().map(fs::create_dir_all).transpose()?;
        let file = File::create(path).with_context(|| path.display().to_string())?;
        let (width, height) = (self.width * scale, self.height() * scale);
        let mut encoder = png::Encoder::new(BufWriter::new(file), width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let mut bytes = Vec::with_capacity(width * height * 3);
        for row in self.pixels.chunks(self.width) {
            let wide: Vec<_> =
                row.iter().flat_map(|&pixel| std::iter::repeat_n(pixel, scale)).collect();
            (0..scale).for_each(|_| bytes.extend_from_slice(wide.as_flattened()));
        }
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&bytes)?;
        Ok(writer.finish()?)
    }
}

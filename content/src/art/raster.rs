//! A picture in the game's own colours.

use callout_screens::Palette;
use callout_screens::internal::engine::gfx::{Blit, Canvas, Image, encode};
use callout_screens::internal::engine::palette::RAMPS;

use super::Rgba;

/// How many colours are remembered while snapping. A prime spreads them.
const SLOTS: usize = 251;

/// A pixel is an index into the palette, or `None` where it is transparent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Raster {
    pub(super) width: usize,
    pub(super) pixels: Vec<Option<u8>>,
}

impl Raster {
    pub(super) fn of(image: &Image<'_>) -> Self {
        const UNPAINTED: u8 = u8::MAX;
        let width = image.width() as usize;
        let mut pixels = vec![UNPAINTED; width * image.height() as usize];
        Canvas::new(&mut pixels, width, 0).image(image, 0, 0, Blit::PLAIN);
        Self {
            width,
            pixels: pixels.into_iter().map(|it| (it != UNPAINTED).then_some(it)).collect(),
        }
    }

    /// `rgba` in the nearest colours, and a warning if any pixel had to change.
    pub(super) fn snapped(rgba: &Rgba) -> (Self, Option<String>) {
        let palette = Palette::default().rgb888();
        // A picture has few colours, so most are found in the slot where they were last put.
        let mut known = [Snap::of([0; 4], &palette); SLOTS];
        let (mut pixels, mut first, mut count) = (Vec::with_capacity(rgba.pixels.len()), None, 0);
        for &was in &rgba.pixels {
            let code = u32::from_be_bytes(was);
            let slot = &mut known[code as usize % SLOTS];
            if slot.was != code {
                *slot = Snap::of(was, &palette);
            }
            if !slot.is_exact {
                first.get_or_insert(pixels.len());
                count += 1;
            }
            pixels.push(slot.is);
        }
        let warning = first.map(|at: usize| {
            let (x, y, was, is) = (at % rgba.width, at / rgba.width, rgba.pixels[at], pixels[at]);
            let was = match u32::from_be_bytes(was) {
                opaque if was[3] == u8::MAX => format!("#{:06x}", opaque >> 8),
                translucent => format!("#{translucent:08x}"),
            };
            let is = is.map_or("transparent".into(), color_name);
            format!(
                "the palette lacks the colour of {count} of its pixels, which take the nearest; \
                 the first is at {x}, {y}, where {was} becomes {is}"
            )
        });
        (Self { width: rgba.width, pixels }, warning)
    }

    pub(super) fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// A smaller copy. Each pixel is the commonest of those that it stands for.
    pub(super) fn shrunk(&self, width: usize, height: usize) -> Self {
        let span =
            |at: usize, new: usize, old: usize| at * old / new..((at + 1) * old).div_ceil(new);
        let pixel = |at: usize| {
            let columns = span(at % width, width, self.width);
            let rows = span(at / width, height, self.height());
            let block = rows.flat_map(|y| &self.pixels[y * self.width..][columns.clone()]);
            let painted = block.clone().flatten().copied();
            let count = |index: &u8| painted.clone().filter(|other| other == index).count();
            let is_painted = 2 * painted.clone().count() >= block.count();
            painted.clone().max_by_key(count).filter(|_| is_painted)
        };
        Self { width, pixels: (0..width * height).map(pixel).collect() }
    }

    /// With rows added to its top, or taken from it.
    pub(super) fn with_height(mut self, height: usize) -> Self {
        self.pixels.reverse();
        self.pixels.resize(self.width * height, None);
        self.pixels.reverse();
        self
    }

    /// In the form that the screens draw.
    pub(super) fn runs(&self) -> Vec<u8> {
        let mut runs = Vec::new();
        encode(&self.pixels, self.width, &mut runs);
        runs
    }
}

/// What becomes of one colour.
#[derive(Clone, Copy)]
struct Snap {
    was: u32,
    is: Option<u8>,
    is_exact: bool,
}

impl Snap {
    fn of(rgba: [u8; 4], palette: &[[u8; 3]]) -> Self {
        let [rgb @ .., alpha] = rgba;
        let is = (alpha >= 128).then(|| nearest(palette, rgb));
        let is_exact =
            is.map_or(alpha == 0, |is| rgb == palette[usize::from(is)] && alpha == u8::MAX);
        Self { was: u32::from_be_bytes(rgba), is, is_exact }
    }
}

/// The eye minds green most, and blue least.
fn nearest(palette: &[[u8; 3]], wanted: [u8; 3]) -> u8 {
    let distance = |color: &[u8; 3]| -> u32 {
        let gap = |channel: usize| u32::from(color[channel].abs_diff(wanted[channel])).pow(2);
        3 * gap(0) + 4 * gap(1) + 2 * gap(2)
    };
    (0..).zip(palette).min_by_key(|(_, color)| distance(color)).map_or(0, |(index, _)| index)
}

/// Such as `leaf3`.
pub(super) fn color_name(index: u8) -> String {
    let named = RAMPS.iter().find_map(|(ramp, colors)| {
        Some(format!("{ramp}{}", colors.iter().position(|color| color.index() == index)?))
    });
    named.unwrap_or_default()
}

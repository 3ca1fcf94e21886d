//! Pictures that come with content, found by name and drawn from where they lie.
//!
//! A gallery is three parts, with every number low byte first:
//!
//! | Part | Holds |
//! | --- | --- |
//! | starts | 257 numbers of 2 bytes: where the names with each top byte start in the index, and its length |
//! | index | 12 bytes a picture, in order of name: name (4), offset into the rows (4), width (2), height (2) |
//! | rows | each picture's [runs](super::runs) |
//!
//! Names are checksums, so a top byte is seldom shared and a lookup is a few loads. Nothing is
//! checked beforehand: bytes that make no sense give no picture, or a scrambled one.

use super::{Image, Name};

const STARTS: usize = 257;

type Entry = [u8; 12];

/// A handle on a gallery's bytes; cheap to copy. The default has no pictures.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gallery<'a>(Option<Parts<'a>>);

#[derive(Clone, Copy, Debug)]
struct Parts<'a> {
    starts: &'a [[u8; 2]; STARTS],
    index: &'a [Entry],
    rows: &'a [u8],
}

impl<'a> Gallery<'a> {
    /// No picture is wider or taller than this.
    pub const LARGEST: u16 = 320;

    /// The gallery that `bytes` hold.
    pub fn new(bytes: &'a [u8]) -> Self {
        let parts = || {
            let starts = bytes.as_chunks().0.first_chunk::<STARTS>()?;
            let count = usize::from(u16::from_le_bytes(starts[STARTS - 1]));
            let (index, rows) = bytes[2 * STARTS..].split_at_checked(count * size_of::<Entry>())?;
            Some(Parts { starts, index: index.as_chunks().0, rows })
        };
        Self(parts())
    }

    /// The picture called `name`.
    #[inline(always)]
    pub fn get(&self, name: Name) -> Option<Image<'a>> {
        self.0.as_ref()?.get(name)
    }

    /// Adds a gallery of `pictures` to `bytes`. There must be fewer than 65,536, all named apart.
    pub fn write(pictures: &mut [(Name, Image<'_>)], bytes: &mut impl Extend<u8>) {
        pictures.sort_unstable_by_key(|&(name, _)| name);
        for top in 0..STARTS as u32 {
            let start = pictures.partition_point(|(name, _)| name.0 >> 24 < top);
            bytes.extend((start as u16).to_le_bytes());
        }
        let mut offset = 0;
        for (name, image) in &*pictures {
            bytes.extend([name.0, offset].into_iter().flat_map(u32::to_le_bytes));
            bytes.extend([image.width, image.height].into_iter().flat_map(u16::to_le_bytes));
            offset += image.rows.len() as u32;
        }
        bytes.extend(pictures.iter().flat_map(|(_, image)| image.rows).copied());
    }
}

impl<'a> Parts<'a> {
    #[inline(never)]
    fn get(&self, name: Name) -> Option<Image<'a>> {
        let start = |top: usize| usize::from(u16::from_le_bytes(self.starts[top]));
        let top = (name.0 >> 24) as usize;
        let rivals = self.index.get(start(top)..start(top + 1))?;
        let name_of = |&[a, b, c, d, ..]: &Entry| u32::from_le_bytes([a, b, c, d]);
        let [.., a, b, c, d, w, w_high, h, h_high] =
            rivals[rivals.binary_search_by_key(&name.0, name_of).ok()?];
        let rows = self.rows.get(u32::from_le_bytes([a, b, c, d]) as usize..)?;
        let [width, height] = [[w, w_high], [h, h_high]].map(u16::from_le_bytes);
        (width.max(height) <= Gallery::LARGEST).then_some(Image::new(width, height, rows))
    }
}

#[cfg(test)]
mod tests {
    use std::string::ToString;
    use std::vec::Vec;

    use super::*;
    use crate::engine::gfx::{Blit, Canvas, Sprite};
    use crate::engine::motion::noise;

    const RED_DOT: Image<'_> = Image::new(1, 1, &[1, 0x45]);

    fn name(nth: u16) -> Name {
        Name::of("dots", &nth.to_string())
    }

    fn of_widths(count: u16) -> Vec<u8> {
        let mut pictures: Vec<_> =
            (1..=count).map(|width| (name(width), Image { width, ..RED_DOT })).collect();
        let mut bytes = Vec::new();
        Gallery::write(&mut pictures, &mut bytes);
        bytes
    }

    #[test]
    fn every_picture_is_found_by_its_name_and_no_other() {
        let bytes = of_widths(300);
        for nth in 0..600 {
            let found = Gallery::new(&bytes).get(name(nth)).map(|image| image.width);
            assert_eq!(found, (1..=300).contains(&nth).then_some(nth));
        }
    }

    #[test]
    fn a_sprite_is_drawn_from_the_gallery_that_has_its_name() {
        let (bytes, mut pixels) = (of_widths(1), [0; 2]);
        let mut canvas = Canvas::new(&mut pixels, 2, 0);
        let mut canvas = canvas.with_gallery(Gallery::new(&bytes));
        canvas.sprite(&Sprite::new(name(1), Image::new(1, 1, &[1, 0x49])), 0, 0);
        canvas.sprite(&Sprite::new(name(2), Image::new(1, 1, &[1, 0x49])), 1, 0);
        assert_eq!(pixels, [5, 9]);
    }

    #[test]
    fn damaged_bytes_draw_only_colours_of_the_palette() {
        let sound = of_widths(20);
        let mut drawn = 0;
        for seed in 0..2_000 {
            let mut bytes = sound[..sound.len() - seed as usize % 50].to_vec();
            for blow in 0..40 {
                let at = noise(seed, blow) as usize % bytes.len();
                bytes[at] = noise(blow, seed) as u8;
            }
            let mut pixels = [0; 16 * 4];
            for image in (1..=20).filter_map(|nth| Gallery::new(&bytes).get(name(nth))) {
                let how = Blit::PLAIN.flip(seed % 2 == 0).scale(1 + seed as i32 / 2 % 2);
                Canvas::new(&mut pixels, 16, 0).image(&image, seed as i32 % 7 - 3, 0, how);
                drawn += 1;
            }
            assert!(pixels.iter().all(|&index| index < 64), "seed {seed}");
        }
        assert!(drawn > 1_000);
    }
}

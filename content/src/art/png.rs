//! Reading and writing PNG.

use std::io::Cursor;

use callout_screens::Palette;
use png::{BitDepth, ColorType, Decoder, Encoder, Limits, Transformations};

use super::raster::Raster;
use super::{Fault, Rgba, Size};

/// What the decoder may allocate for one file, beyond its pixels.
const MEMORY: Limits = Limits { bytes: 8 << 20 };

pub(super) fn decode(bytes: &[u8], size: Size) -> Result<Rgba, Fault> {
    let mut decoder = Decoder::new_with_limits(Cursor::new(bytes), MEMORY);
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    // These are compressed too, and would be unpacked for nothing.
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(Fault::damaged)?.size();
    let (width, height) = size.admit(width as usize, height as usize)?;
    let mut reader = decoder.read_info().map_err(Fault::damaged)?;
    let mut samples = vec![0; width * height * 4];
    let frame = reader.next_frame(&mut samples).map_err(Fault::damaged)?;
    if (frame.width as usize, frame.height as usize) != (width, height) {
        return Err(Fault::damaged("its first frame does not fill it"));
    }
    let samples = &samples[..frame.buffer_size()];
    let pixels = match frame.color_type {
        ColorType::GrayscaleAlpha => {
            samples.as_chunks().0.iter().map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect()
        }
        _ => samples.as_chunks().0.to_vec(),
    };
    Ok(Rgba { width, pixels })
}

/// An indexed file, so that an art program opens it with the game's palette. Entry 0 is clear.
pub(super) fn encode(raster: &Raster) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, raster.width as u32, raster.height() as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_palette([&[0; 3], Palette::default().rgb888().as_flattened()].concat());
    encoder.set_trns(&[0][..]);
    let entries: Vec<_> = raster.pixels.iter().map(|it| it.map_or(0, |index| index + 1)).collect();
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&entries));
    written.expect("a raster has pixels, and memory takes any bytes");
    bytes
}

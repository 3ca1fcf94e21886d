//! Reading Aseprite's own files, as Aseprite shows them.
//!
//! `aseprite-loader` trusts a file's sizes, indices and nesting, and panics or allocates by them.
//! So it is shown only the chunks that make the picture, and those are checked first.

use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::chunks::cel::CelContent;
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerType};
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::header::parse_header;
use aseprite_loader::binary::raw_file::{RawFile, parse_raw_file};
use aseprite_loader::loader::{AsepriteFile, LayerSelection};

use super::{Fault, Rgba, Size};

const FRAMES: usize = 8;
const LAYERS: usize = 64;
/// The pixels of all of a file's cels, which may run off its canvas.
const CEL_PIXELS: usize = 1 << 21;
const CHUNKS: usize = 10_000;

const HEADER_BYTES: usize = 128;
const FRAME_HEADER_BYTES: usize = 16;
/// The types of a layer, a cel, and the three kinds of palette.
const PICTURE_CHUNKS: [u16; 5] = [0x2004, 0x2005, 0x2019, 0x0004, 0x0011];

/// Bits of a layer's flags. The library's own masks for the later ones are mistyped.
const VISIBLE: u16 = 1;
const BACKGROUND: u16 = 8;
const REFERENCE: u16 = 64;

pub(super) fn decode(bytes: &[u8], size: Size) -> Result<Vec<Rgba>, Fault> {
    let cut_short = || Fault::damaged("it is cut short, or its parts do not fit together");
    let (_, header) = parse_header(bytes).map_err(|_| cut_short())?;
    let (width, height) = size.admit(header.width.into(), header.height.into())?;
    let bytes = &picture_chunks_only(bytes).ok_or_else(cut_short)?;
    let raw =
        parse_raw_file(bytes).ok().filter(|raw| raw.frames.len() == usize::from(header.frames));
    check(&raw.ok_or_else(cut_short)?)?;
    let file = AsepriteFile::load(bytes).map_err(|_| cut_short())?;
    for (index, image) in file.images.iter().enumerate() {
        let mut scratch = vec![0; usize::from(image.width) * usize::from(image.height) * 4];
        file.load_image(index, &mut scratch).map_err(Fault::damaged)?;
    }
    let shown = shown(&file.file.layers);
    // On a background layer, a palette's transparent entry is a colour like any other.
    let mut layers = file.file.layers.iter().zip(&shown);
    let is_opaque = layers.any(|(layer, &shown)| shown && layer.flags.bits() & BACKGROUND != 0);
    let ground = file.file.palette.as_ref().filter(|_| is_opaque).map_or([0; 4], |palette| {
        let color = palette.colors[usize::from(header.transparent_index)];
        [color.red, color.green, color.blue, u8::MAX]
    });
    frames(file, shown, [width, height], ground)
}

/// A copy of a file in which every other chunk is of a type that means nothing. There is none if
/// the frames and chunks do not fill the file, or are absurdly many.
fn picture_chunks_only(bytes: &[u8]) -> Option<Vec<u8>> {
    /// Cuts off the first frame or chunk, which starts with its own length.
    fn next<'a>(rest: &mut &'a mut [u8]) -> Option<&'a mut [u8]> {
        let length = u32::from_le_bytes(*rest.first_chunk()?);
        rest.split_off_mut(..length as usize)
    }
    let (mut copy, mut room) = (bytes.to_vec(), CHUNKS);
    let mut frames = copy.get_mut(HEADER_BYTES..)?;
    while !frames.is_empty() {
        room = room.checked_sub(1)?;
        let mut chunks = next(&mut frames)?.get_mut(FRAME_HEADER_BYTES..)?;
        while !chunks.is_empty() {
            room = room.checked_sub(1)?;
            let kind = next(&mut chunks)?.get_mut(4..)?.first_chunk_mut()?;
            if !PICTURE_CHUNKS.contains(&u16::from_le_bytes(*kind)) {
                *kind = [0; 2];
            }
        }
    }
    Some(copy)
}

/// Every frame, drawn over `ground`.
fn frames(
    mut file: AsepriteFile<'_>,
    shown: Vec<bool>,
    [width, height]: [usize; 2],
    ground: [u8; 4],
) -> Result<Vec<Rgba>, Fault> {
    let (selection, count) = (LayerSelection::Mask(shown), file.frames.len());
    let render = |frame: usize| {
        // The library knows nothing of a cel's own opacity and depth.
        let cels = &file.file.frames[frame].cels;
        for ((layer, stored), cel) in file.layers.iter_mut().zip(&file.file.layers).zip(cels) {
            let opacity = cel.as_ref().map_or(0, |cel| u16::from(cel.opacity));
            layer.opacity = (u16::from(stored.opacity) * opacity / 255) as u8;
        }
        file.frames[frame].cels.sort_by_key(|cel| {
            let depth = cels[cel.layer_index].as_ref().map_or(0, |cel| i32::from(cel.z_index));
            (cel.layer_index as i32 + depth, depth)
        });
        let mut pixels = vec![ground; width * height];
        file.render_frame(frame, pixels.as_flattened_mut(), &selection).map_err(Fault::damaged)?;
        Ok(Rgba { width, pixels })
    };
    (0..count).map(render).collect()
}

/// Whether each layer shows: it and the groups around it are visible, and it is no reference.
fn shown(layers: &[LayerChunk<'_>]) -> Vec<bool> {
    let mut hidden_level = None;
    let shows = |layer: &LayerChunk<'_>| {
        hidden_level = hidden_level.filter(|&level| level < layer.child_level);
        if layer.flags.bits() & (VISIBLE | REFERENCE) != VISIBLE {
            hidden_level.get_or_insert(layer.child_level);
        }
        hidden_level.is_none()
    };
    layers.iter().map(shows).collect()
}

fn check(raw: &RawFile<'_>) -> Result<(), Fault> {
    let at_most = |limit: usize, count: usize, of: &str| match count <= limit {
        true => Ok(()),
        false => Err(Fault::Limit(format!("it has {count} {of}, and the limit is {limit}"))),
    };
    let pixel_bytes = match raw.header.color_depth {
        ColorDepth::Rgba => 4,
        ColorDepth::Grayscale => 2,
        ColorDepth::Indexed => 1,
        ColorDepth::Unknown(_) => return Err(Fault::damaged("its colour depth is unknown")),
    };
    let (mut layers, mut pixels) = (0, 0);
    at_most(FRAMES, raw.frames.len(), "frames")?;
    for chunk in raw.frames.iter().flat_map(|frame| &frame.chunks) {
        match chunk {
            Chunk::Layer(layer) => {
                if !matches!(layer.layer_type, LayerType::Normal | LayerType::Group) {
                    let name = layer.name.escape_debug();
                    let advice =
                        format!("layer `{name}` is a tilemap; convert it to a plain layer");
                    return Err(Fault::Unreadable(advice));
                }
                if matches!(layer.blend_mode, BlendMode::Unknown(_)) {
                    return Err(Fault::damaged("a layer's blend mode is unknown"));
                }
                layers += 1;
            }
            Chunk::Cel(cel) if usize::from(cel.layer_index) >= layers => {
                return Err(Fault::damaged("a cel is on no layer"));
            }
            Chunk::Cel(cel) => {
                let CelContent::Image(image) = &cel.content else { continue };
                let area = usize::from(image.width) * usize::from(image.height);
                pixels += area;
                at_most(CEL_PIXELS, pixels, "pixels in its layers")?;
                if !image.compressed && image.data.len() != area * pixel_bytes {
                    return Err(Fault::damaged("a cel is not the size that it says"));
                }
            }
            _ => {}
        }
    }
    at_most(LAYERS, layers, "layers")
}

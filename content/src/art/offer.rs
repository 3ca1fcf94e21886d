//! A picture file that is not yet part of a campaign, and what it could become.

use callout_screens::internal::engine::palette::{INK, PINK};

use super::raster::Raster;
use super::{Catalogue, Fault, Size, decode, png};

/// No picture in the game is larger.
const LARGEST: Size = Size::Within(320, 226);

/// The first frame of a file, as it is and as the game would draw it.
#[derive(Clone, Debug)]
pub struct Offered {
    /// Its width and height.
    pub size: [usize; 2],
    /// Its pixels: red, green, blue and alpha.
    pub original: Vec<[u8; 4]>,
    /// Its pixels as indices into the palette; none where it is transparent.
    pub snapped: Vec<Option<u8>>,
    /// What snapping changed, if anything.
    pub warning: Option<String>,
    /// The file for a campaign to keep: as it came, or a still picture as it has been snapped.
    pub file: Vec<u8>,
}

impl Offered {
    /// Reads a PNG or an Aseprite file, or says why not.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let frames = decode(bytes, LARGEST).map_err(|fault| match fault {
            Fault::Size(width, height) => {
                format!("it is {width}×{height} pixels, and the game's pictures are {LARGEST}")
            }
            Fault::Limit(why) | Fault::Unreadable(why) => why,
        })?;
        let is_still = frames.len() == 1;
        let first = frames.into_iter().next().ok_or("it has no frames")?;
        let (raster, warning) = Raster::snapped(&first);
        let size = [raster.width, raster.height()];
        let file = if is_still && warning.is_some() { png::encode(&raster) } else { bytes.into() };
        Ok(Self { size, original: first.pixels, snapped: raster.pixels, warning, file })
    }

    /// Whether it may be a picture of this size.
    pub fn fits(&self, size: Size) -> bool {
        size.admit(self.size[0], self.size[1]).is_ok()
    }
}

/// A chequered PNG file for the picture `name`, in the shape of another of its kind if there is one.
pub(crate) fn stand_in(catalogue: &Catalogue<'_>, name: &str) -> Vec<u8> {
    const SQUARE: usize = 3;
    let folder = name.rsplit_once('/').map_or("", |(folder, _)| folder);
    let painted = |raster: &Raster| raster.pixels.iter().flatten().count();
    let others =
        catalogue.within(folder).filter_map(|(_, it)| it.built_in.as_ref().map(Raster::of));
    let shape = others.max_by_key(painted).unwrap_or_else(|| {
        let (width, height) = match catalogue.get(name).map_or(LARGEST, |(_, it)| it.size) {
            Size::Exactly(width, height) => (width, height),
            Size::InRows(..) => (6, 48),
            Size::Within(width, height) | Size::InRowsAndColumns(width, height) => {
                (width.min(48), height.min(36))
            }
        };
        Raster { width, pixels: vec![Some(0); width * height] }
    });
    let chequer = |(at, pixel): (usize, &Option<u8>)| {
        let square = at % shape.width / SQUARE + at / shape.width / SQUARE;
        pixel.map(|_| if square.is_multiple_of(2) { PINK[2] } else { INK }.index())
    };
    let pixels = shape.pixels.iter().enumerate().map(chequer).collect();
    png::encode(&Raster { width: shape.width, pixels })
}

//! A campaign's `art/` folder, and the looks that it adds.

pub(crate) mod schema;

mod aseprite;
mod catalogue;
mod compile;
mod export;
mod offer;
mod png;
mod raster;

pub use catalogue::{Catalogue, LookKind, Size, Wanted};
pub(crate) use compile::Compiled;
pub use export::starter_files;
pub use offer::Offered;
pub(crate) use offer::stand_in;
pub(crate) use schema::SECTIONS;

/// The most bytes that a campaign's picture files may have between them.
pub(crate) const BYTE_LIMIT: usize = 32 << 20;

/// Those after the third are taken in only so that they can be refused by name.
const EXTENSIONS: [&str; 8] = ["png", "aseprite", "ase", "jpg", "jpeg", "gif", "bmp", "webp"];

/// The name of the picture in a campaign's file, if it is one: `door/hat/cap` for
/// `art/door/hat/cap.png`, in any case.
pub(crate) fn picture_in(file: &str) -> Option<String> {
    let file = file.to_lowercase();
    let (name, extension) = file.strip_prefix("art/")?.rsplit_once('.')?;
    EXTENSIONS.contains(&extension).then(|| name.into())
}

/// Whether a campaign's file is one of its pictures.
pub fn is_picture(file: &str) -> bool {
    picture_in(file).is_some()
}

/// A file's picture, before its colours are snapped.
struct Rgba {
    width: usize,
    pixels: Vec<[u8; 4]>,
}

/// Why a file gives no picture.
enum Fault {
    /// It is this many pixels across and down.
    Size(usize, usize),
    /// It has more of something than it may.
    Limit(String),
    /// It cannot be decoded, for this reason.
    Unreadable(String),
}

impl Fault {
    fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::Unreadable(format!("the file is damaged: {cause}"))
    }
}

/// A file's frames. Nothing is unpacked unless `size` admits what the file's header says.
fn decode(bytes: &[u8], size: Size) -> Result<Vec<Rgba>, Fault> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Ok(vec![png::decode(bytes, size)?]),
        [_, _, _, _, 0xE0, 0xA5, ..] => aseprite::decode(bytes, size),
        _ => Err(Fault::Unreadable("it is not a PNG or an Aseprite file; save it as one".into())),
    }
}

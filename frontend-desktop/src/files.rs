//! Files that the player hands to the game.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::Result;
use callout_content::internal::files::read_limited;
use callout_core::format::{Kind, Pack, kind_of};
use callout_core::limits;
use callout_host::{Error, Library, Opening, Save, Show, handheld};

use crate::content;

/// Enough of a file to tell its kind by.
const HEADER_BYTES: u64 = 64;

/// What a file says that it is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Holds {
    Save,
    Uf2,
    Replay,
    /// A pack, a folder, or something that is to be refused as neither.
    Campaign,
}

impl Holds {
    pub(crate) fn of(path: &Path) -> Self {
        let mut header = Vec::new();
        // Whatever cannot be read is reported when it is opened.
        File::open(path).and_then(|file| file.take(HEADER_BYTES).read_to_end(&mut header)).ok();
        match kind_of(&header) {
            Ok(Kind::Save) => Self::Save,
            Ok(Kind::Replay) => Self::Replay,
            _ if handheld::is_dump(&header) => Self::Uf2,
            _ => Self::Campaign,
        }
    }

    /// Opens the file at `path` as this.
    pub(crate) fn open<'p>(
        self,
        path: &Path,
        library: &Library,
        pack: Pack<'p>,
    ) -> Result<Opening<'p>> {
        Ok(match self {
            Self::Save => Opening::Save(read_save(path)?),
            Self::Uf2 => {
                Opening::of(path, &read_limited(path, handheld::DUMP_BYTES)?, library, pack)?
            }
            Self::Replay => Opening::Replay(Box::new(Show::read(path, pack, library)?)),
            Self::Campaign => Opening::Campaign(content::load(path)?),
        })
    }
}

pub(crate) fn read_save(path: &Path) -> Result<Save> {
    Ok(Save::decode(&read_limited(path, limits::SAVE_BYTES)?).map_err(Error::at(path))?)
}

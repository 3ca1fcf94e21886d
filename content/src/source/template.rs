//! The campaigns that are built into the crate.

use include_dir::{Dir, DirEntry, include_dir};

use super::{Source, name_of};

static STARTER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/campaigns/starter");
static GANNET_BAY: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/campaigns/gannet-bay");

/// A campaign to start one's own from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Template {
    /// Seven nights on a Scottish island, and about as small as a whole game can be
    Starter,
    /// The whole of the game's own campaign
    GannetBay,
}

impl Template {
    /// Its files.
    pub fn source(self) -> Source {
        let folder = match self {
            Self::Starter => &STARTER,
            Self::GannetBay => &GANNET_BAY,
        };
        let (mut source, mut waiting) = (Source::default(), Vec::from_iter(folder.entries()));
        while let Some(entry) = waiting.pop() {
            match entry {
                DirEntry::Dir(dir) => waiting.extend(dir.entries()),
                DirEntry::File(file) => source.set_file(&name_of(file.path()), file.contents()),
            }
        }
        source
    }
}

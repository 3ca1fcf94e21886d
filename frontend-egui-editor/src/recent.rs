//! The folders that were opened last.

use std::fs;
use std::path::{Path, PathBuf};

use callout_content::internal::files;

const MOST: usize = 8;

/// A list that is only a convenience, so failing to read or keep it is not worth a message.
pub(crate) struct Recent {
    file: PathBuf,
    pub(crate) folders: Vec<PathBuf>,
}

impl Recent {
    pub(crate) fn read(data: &Path) -> Self {
        let file = data.join("recent.txt");
        let text = fs::read_to_string(&file).unwrap_or_default();
        Self { folders: text.lines().take(MOST).map(PathBuf::from).collect(), file }
    }

    pub(crate) fn note(&mut self, folder: &Path) {
        self.folders.retain(|known| known != folder);
        self.folders.insert(0, folder.into());
        self.folders.truncate(MOST);
        let lines: String = self.folders.iter().map(|it| format!("{}\n", it.display())).collect();
        self.file.parent().map(fs::create_dir_all);
        files::write_atomically(&self.file, lines.as_bytes()).ok();
    }
}

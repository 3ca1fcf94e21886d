//! A content folder that is open for editing.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::merge::{Merge, differing, put};
use super::outline::content_of;
use super::{Clash, History, Outline, Side, recovery};
use crate::audit::Lock;
use crate::source::path_of;
use crate::{Error, Source, files};

/// A folder, the edits made to it, and what is known of it on disk.
#[derive(Debug)]
pub struct Session {
    folder: PathBuf,
    outline: Outline,
    history: History,
    /// The files as last read or written.
    disk: Source,
    lock: Lock,
    /// Whether saving has changed a file since the lock was written.
    is_lock_due: bool,
    /// The files that have clashes, as they are on disk but for the changes still to be decided.
    bases: Source,
    clashes: Vec<Clash>,
    revision: u64,
}

impl Session {
    /// Opens a folder, whatever is wrong with the content in it.
    pub fn open(folder: &Path) -> Result<Self, Error> {
        let source = Source::read(folder)?;
        let outline = Outline::of(&source);
        Ok(Self {
            folder: folder.into(),
            disk: outline.source().clone(),
            outline,
            history: History::default(),
            lock: Lock::of(&source),
            is_lock_due: false,
            bases: Source::default(),
            clashes: Vec::new(),
            revision: 0,
        })
    }

    /// The folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The content as edited.
    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// The receipts that are on disk.
    pub fn lock(&self) -> &Lock {
        &self.lock
    }

    /// What can be undone and redone.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// A number that rises whenever the content changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The files that saving would write.
    pub fn unsaved(&self) -> BTreeSet<String> {
        differing(&self.disk, self.outline.source())
    }

    /// Makes `edited` the content, as one step called `name`.
    pub fn commit(&mut self, name: &str, edited: Outline) {
        self.end_gesture();
        self.gesture(name, edited);
        self.end_gesture();
    }

    /// Makes `edited` the content, as part of a drag or of typing. Changes with one name are one
    /// step until [`end_gesture`](Self::end_gesture).
    pub fn gesture(&mut self, name: &str, edited: Outline) {
        if edited.source() != self.outline.source() {
            self.history.record(name, self.outline.source().clone());
            self.show(edited);
        }
    }

    /// Ends the step that a gesture was making.
    pub fn end_gesture(&mut self) {
        self.history.close(self.outline.source());
    }

    /// Takes back the step that a gesture is making, if it is making one.
    pub fn cancel_gesture(&mut self) {
        if self.history.is_under_way(self.outline.source()) {
            self.undo();
        }
    }

    /// Takes back the last step, if there is one.
    pub fn undo(&mut self) {
        if let Some(source) = self.history.undo(self.outline.source()) {
            self.show(self.outline.updated(source));
        }
    }

    /// Makes the last undone step again, if there is one.
    pub fn redo(&mut self) {
        if let Some(source) = self.history.redo(self.outline.source()) {
            self.show(self.outline.updated(source));
        }
    }

    /// Takes in what others have changed on disk, and names those files. Its own saves are no change.
    pub fn refresh(&mut self) -> Result<BTreeSet<String>, Error> {
        let theirs = content_of(Source::read(&self.folder)?);
        let base = std::mem::replace(&mut self.disk, theirs);
        let changed = differing(&base, &self.disk);
        if !changed.is_empty() {
            self.merge("Changes made outside the editor", base, &self.outline.source().clone());
        }
        if self.outline.source().with_unread_of(&self.disk).is_some() {
            self.show(self.outline.clone());
        }
        Ok(changed)
    }

    /// What must be decided before anything can be saved.
    pub fn clashes(&self) -> &[Clash] {
        &self.clashes
    }

    /// Settles the first clash, and no other lines. The version of the file that loses is kept
    /// beside it, at the path returned.
    pub fn settle(&mut self, keep: Side) -> Result<Option<PathBuf>, Error> {
        let Some(Clash { file, .. }) = self.clashes.first().cloned() else { return Ok(None) };
        let mut source = self.outline.source().clone();
        let copy = match keep {
            Side::Mine => self.keep_beside(&file, "theirs", &self.disk),
            Side::Theirs => self.keep_beside(&file, "mine", &source),
        }?;
        let mut merge = Merge::of(&file, [&self.bases, &source, &self.disk]);
        merge.settle(keep);
        put(&mut source, &file, merge.mine().as_deref());
        put(&mut self.bases, &file, merge.base().as_deref());
        self.commit(&format!("Take lines of {file} from disk"), self.outline.updated(source));
        self.find_clashes();
        Ok(Some(copy))
    }

    /// Writes the changed files, each atomically, after taking in outside changes. If one cannot
    /// be written, those before it are put back and every edit is still here.
    pub fn save(&mut self) -> Result<(), Error> {
        self.end_gesture();
        self.refresh()?;
        if let Some(Clash { file, .. }) = self.clashes.first() {
            let cause = "the same lines were changed outside the editor; choose a version first";
            return Err(Error::unusable(&self.folder.join(file), cause));
        }
        self.bases = Source::default();
        for name in self.unsaved() {
            files::check_replaceable(&path_of(&self.folder, &name))?;
        }
        let (before, after) = (self.disk.clone(), self.outline.source().clone());
        let written = self.write(&after);
        if written.is_err() {
            // What cannot be put back stays known as saved, which is then the truth.
            self.write(&before).ok();
        }
        self.is_lock_due |= self.disk != before;
        written
    }

    /// Offers the receipts of the content as it is now. They are written once that has been saved.
    pub fn keep_lock(&mut self, lock: &Lock) -> Result<(), Error> {
        if self.is_lock_due && self.disk == *self.outline.source() {
            self.is_lock_due = false;
            if *lock != self.lock {
                files::write_atomically(
                    &self.folder.join(Source::LOCK),
                    lock.to_text().as_bytes(),
                )?;
                self.lock = lock.clone();
            }
        }
        Ok(())
    }

    /// Keeps the unsaved edits in the file `path`, or removes it if there are none.
    pub fn write_recovery(&self, path: &Path) -> Result<(), Error> {
        recovery::write(path, &self.base(self.disk.clone()), self.outline.source())
    }

    /// Makes the edits kept in `path` again, over whatever has changed on disk since.
    pub fn recover(&mut self, path: &Path) -> Result<(), Error> {
        let (base, mine) = recovery::read(path, &self.disk)?;
        self.merge("Recover unsaved edits", base, &mine);
        Ok(())
    }

    fn show(&mut self, outline: Outline) {
        // What is too large to read is a fact about the disk, which no undo changes.
        self.outline = match outline.source().with_unread_of(&self.disk) {
            Some(source) => outline.updated(source),
            None => outline,
        };
        self.revision += 1;
        self.find_clashes();
    }

    fn find_clashes(&mut self) {
        let sides = [&self.bases, self.outline.source(), &self.disk];
        self.clashes = self.bases.names().flat_map(|it| Merge::of(it, sides).clashes(it)).collect();
    }

    fn keep_beside(&self, file: &str, whose: &str, source: &Source) -> Result<PathBuf, Error> {
        let (path, bytes) = (path_of(&self.folder, file), source.bytes(file).unwrap_or_default());
        let mut copies = (1..).map(|count| path.with_added_extension(format!("{whose}-{count}")));
        let is_kept =
            |copy: &Path| files::read_limited(copy, bytes.len()).is_ok_and(|it| it == bytes);
        let copy = copies.find(|it| !it.exists() || is_kept(it)).expect("the numbers never end");
        copy.parent().map_or(Ok(()), fs::create_dir_all).map_err(Error::io(&copy))?;
        files::write_atomically(&copy, bytes).map(|()| copy)
    }

    /// What the edits here started from: `disk`, but for the files that clash.
    fn base(&self, mut disk: Source) -> Source {
        self.clashes.iter().for_each(|it| put(&mut disk, &it.file, self.bases.bytes(&it.file)));
        disk
    }

    fn merge(&mut self, name: &str, base: Source, mine: &Source) {
        let (base, mut source) = (self.base(base), mine.clone());
        self.bases = Source::default();
        for file in differing(&base, &self.disk) {
            if mine.agrees_on(&file, &base) {
                put(&mut source, &file, self.disk.bytes(&file));
                continue;
            }
            let mut merge = Merge::of(&file, [&base, mine, &self.disk]);
            merge.take_the_uncontested();
            put(&mut source, &file, merge.mine().as_deref());
            put(&mut self.bases, &file, merge.base().as_deref());
        }
        self.commit(name, self.outline.updated(source));
        self.find_clashes();
    }

    fn write(&mut self, wanted: &Source) -> Result<(), Error> {
        // Removals come first: where case does not count, what goes may be the same file as what
        // takes its place.
        let mut names = Vec::from_iter(differing(&self.disk, wanted));
        names.sort_by_key(|name| wanted.bytes(name).is_some());
        for name in names {
            let path = path_of(&self.folder, &name);
            match wanted.bytes(&name) {
                Some(_) => wanted.write_file(&self.folder, &name)?,
                None => fs::remove_file(&path).map_err(Error::io(&path))?,
            }
            put(&mut self.disk, &name, wanted.bytes(&name));
        }
        Ok(())
    }
}

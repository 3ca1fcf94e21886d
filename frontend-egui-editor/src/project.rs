//! An open folder, kept in step with the disk and with its audit.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Context as _, bail};
use callout_content::internal::audit::Depth;
use callout_content::internal::edit::{Session, Watcher};
use callout_core::format::Fingerprint;
use egui::Context;

use crate::analysis::Analysis;
use crate::links::Links;
use crate::work::{Watch, Work};

/// The most editing that a crash can lose.
const RECOVERY_DELAY: Duration = Duration::from_secs(1);

pub(crate) struct Project {
    pub(crate) session: Session,
    pub(crate) analysis: Work<(u64, Depth), Analysis>,
    pub(crate) links: Links,
    recovery: PathBuf,
    /// The revision in the recovery file, and when that was written.
    recovered: (u64, Option<Instant>),
    watcher: Option<Result<Watcher, callout_content::Error>>,
    is_touched: Arc<AtomicBool>,
}

impl Project {
    /// Opens a folder, with any edits that a crash left unsaved; then the news says so.
    pub(crate) fn open(folder: &Path, data: &Path) -> anyhow::Result<(Self, Option<String>)> {
        let folder = std::path::absolute(folder)?;
        let mut session = Session::open(&folder)?;
        let name = Fingerprint::of(&folder.canonicalize()?.to_string_lossy());
        let recovery = data.join(format!("unsaved-{name}"));
        let news = match recovery.exists().then(|| session.recover(&recovery)) {
            Some(Err(error)) => {
                let kept = recovery.with_extension("unreadable");
                std::fs::rename(&recovery, &kept).with_context(|| error.to_string())?;
                Some(format!(
                    "Unsaved edits could not be recovered. {error}. It is kept as {}.",
                    kept.display()
                ))
            }
            _ if session.unsaved().is_empty() => None,
            _ => {
                Some("Edits that were never saved have been recovered. Undo discards them.".into())
            }
        };
        let project = Self {
            recovered: (session.revision(), None),
            session,
            analysis: Work::default(),
            links: Links::default(),
            recovery,
            watcher: None,
            is_touched: Arc::default(),
        };
        Ok((project, news))
    }

    /// The analysis, if it is of the content as it is now.
    pub(crate) fn fresh(&self) -> Option<&Analysis> {
        self.analysis.latest().map(Arc::as_ref).filter(|it| it.revision == self.session.revision())
    }

    /// The bytes of the pack, unless the content has errors.
    pub(crate) fn pack(&self) -> anyhow::Result<&[u8]> {
        let build = &self.fresh().context("The audit has been stopped; resume it first.")?.build;
        if build.audit.is_partial() {
            bail!("The variants are still being proved. Try again in a moment.");
        }
        let Some(bytes) = &build.bytes else {
            bail!("Content with errors makes no pack. Mend those in the problems list first.");
        };
        Ok(bytes)
    }

    /// Does what is due in the background, and gives any news of it.
    pub(crate) fn tend(&mut self, ctx: &Context) -> anyhow::Result<Option<String>> {
        let (session, revision) = (&self.session, self.session.revision());
        // An edit gets its receipts first, and its variants once it has been left alone.
        let is_hasty =
            self.analysis.latest().is_some_and(|it| it.revision == revision && it.is_hasty());
        let is_whole = self.analysis.key() == Some(&(revision, Depth::Variants));
        let depth = if is_hasty || is_whole { Depth::Variants } else { Depth::Written };
        self.analysis.want(ctx, (revision, depth), |last| {
            let source = session.outline().source().clone();
            let lock = last.map_or(session.lock(), |last| &last.lock).clone();
            move |watch: &Watch| Analysis::of(revision, &source, lock, depth, watch)
        });
        let fresh = self.analysis.latest().filter(|it| it.revision == revision);
        if let Some(lock) = fresh.and_then(|it| it.whole_lock()) {
            self.session.keep_lock(lock)?;
        }
        if self.recovered.0 != revision {
            match self.recovered.1.and_then(|last| RECOVERY_DELAY.checked_sub(last.elapsed())) {
                Some(wait) => ctx.request_repaint_after(wait),
                None => self.write_recovery()?,
            }
        }
        self.watch(ctx)?;
        Ok(self.take_outside_changes()?.or_else(|| self.links.follow(ctx, &mut self.session)))
    }

    pub(crate) fn save(&mut self) -> anyhow::Result<()> {
        self.session.save().context("Nothing was saved, and your edits are still here")?;
        self.write_recovery()
    }

    /// Closes the folder for good, so that no edits are offered back.
    pub(crate) fn close(mut self) -> anyhow::Result<()> {
        if let Some(lock) = self.fresh().and_then(Analysis::whole_lock).cloned() {
            self.session.keep_lock(&lock)?;
        }
        if self.recovery.exists() {
            std::fs::remove_file(&self.recovery)
                .with_context(|| self.recovery.display().to_string())?;
        }
        Ok(())
    }

    fn write_recovery(&mut self) -> anyhow::Result<()> {
        self.recovered = (self.session.revision(), Some(Instant::now()));
        self.session
            .write_recovery(&self.recovery)
            .context("Edits are not being kept against a crash")
    }

    fn watch(&mut self, ctx: &Context) -> anyhow::Result<()> {
        if self.watcher.is_some() {
            return Ok(());
        }
        let (ctx, is_touched) = (ctx.clone(), self.is_touched.clone());
        let watching = Watcher::start(self.session.folder(), move || {
            is_touched.store(true, Relaxed);
            ctx.request_repaint();
        });
        if let Err(error) = self.watcher.insert(watching) {
            bail!("Outside changes will be noticed only when you save: {error}");
        }
        Ok(())
    }

    fn take_outside_changes(&mut self) -> anyhow::Result<Option<String>> {
        if !self.is_touched.swap(false, Relaxed) {
            return Ok(None);
        }
        let files = Vec::from_iter(self.session.refresh()?).join(", ");
        Ok((!files.is_empty()).then(|| format!("Changed outside the editor: {files}")))
    }
}

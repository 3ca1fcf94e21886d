//! Results that are worked out on another thread, and again whenever their inputs change.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use callout_content::internal::Progress;
use egui::{Context, ProgressBar, Ui};

/// Out-of-date work younger than this is left to finish, so that figures move during a drag.
/// Work this quick shows no progress bar either.
const MOMENT: Duration = Duration::from_millis(400);

/// The latest result, of type `T`, and the work under way for inputs named by a `K`.
pub(crate) struct Work<K, T> {
    done: Option<(K, Arc<T>)>,
    running: Option<Running<K, T>>,
    /// Inputs whose work was cancelled or gave nothing. It is not started again unasked.
    halted: Option<K>,
}

struct Running<K, T> {
    key: K,
    since: Instant,
    watch: Arc<Watch>,
    result: mpsc::Receiver<Option<T>>,
}

/// What a thread says of its progress, and hears of cancelling.
#[derive(Default)]
pub(crate) struct Watch {
    done: AtomicUsize,
    total: AtomicUsize,
    is_cancelled: AtomicBool,
}

impl Progress for Watch {
    fn report(&self, done: usize, total: usize) {
        self.done.store(done, Relaxed);
        self.total.store(total, Relaxed);
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }
}

impl<K, T> Default for Work<K, T> {
    fn default() -> Self {
        Self { done: None, running: None, halted: None }
    }
}

impl<K, T> Drop for Running<K, T> {
    fn drop(&mut self) {
        self.watch.is_cancelled.store(true, Relaxed);
    }
}

impl<K: Clone + PartialEq, T: Send + Sync + 'static> Work<K, T> {
    /// Asks for the result for `key`. `prepare` is called only if work must start, and is given
    /// the last result.
    pub(crate) fn want<F>(&mut self, ctx: &Context, key: K, prepare: impl FnOnce(Option<&T>) -> F)
    where
        F: FnOnce(&Watch) -> Option<T> + Send + 'static,
    {
        self.collect();
        self.running.take_if(|running| running.key != key && running.since.elapsed() > MOMENT);
        if self.running.is_none() && self.key() != Some(&key) && self.halted.as_ref() != Some(&key)
        {
            let work = prepare(self.latest().map(Arc::as_ref));
            self.running = Some(Running::start(ctx.clone(), key, work));
            self.halted = None;
        }
        if self.running.is_some() {
            ctx.request_repaint_after(MOMENT / 4);
        }
    }

    /// The latest result, which may be for earlier inputs.
    pub(crate) fn latest(&self) -> Option<&Arc<T>> {
        self.done.as_ref().map(|(_, result)| result)
    }

    /// The inputs of the latest result.
    pub(crate) fn key(&self) -> Option<&K> {
        self.done.as_ref().map(|(key, _)| key)
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Shows long work with a button to cancel it, or stopped work with one to resume it.
    pub(crate) fn progress(&mut self, ui: &mut Ui, doing: &str) {
        if let Some(running) = self.running.as_ref().filter(|it| it.since.elapsed() > MOMENT) {
            let (done, total) =
                (running.watch.done.load(Relaxed), running.watch.total.load(Relaxed));
            let text = if total > 0 { format!("{doing} {done} of {total}") } else { doing.into() };
            let bar = ProgressBar::new(done as f32 / total.max(1) as f32);
            ui.add(bar.text(text).desired_width(220.0));
            if ui.button("Cancel").clicked() {
                self.halted = self.running.take().map(|running| running.key.clone());
            }
        } else if self.halted.is_some() {
            ui.colored_label(crate::theme::WARNING, format!("{doing} has stopped."));
            if ui.button("Resume").clicked() {
                self.halted = None;
            }
        }
    }

    fn collect(&mut self) {
        let Some(running) = &self.running else { return };
        match running.result.try_recv() {
            Err(mpsc::TryRecvError::Empty) => return,
            Ok(Some(result)) => self.done = Some((running.key.clone(), Arc::new(result))),
            Ok(None) | Err(_) => self.halted = Some(running.key.clone()),
        }
        self.running = None;
    }
}

impl<K, T: Send + 'static> Running<K, T> {
    fn start(
        ctx: Context,
        key: K,
        work: impl FnOnce(&Watch) -> Option<T> + Send + 'static,
    ) -> Self {
        let (watch, (sender, result)) = (Arc::<Watch>::default(), mpsc::channel());
        let watched = watch.clone();
        std::thread::spawn(move || {
            // In a shared pool, an edit's audit would queue behind a whole balance run.
            let pool = rayon::ThreadPoolBuilder::new().build().ok();
            sender.send(pool.and_then(|pool| pool.install(|| work(&watched)))).ok();
            ctx.request_repaint();
        });
        Self { key, since: Instant::now(), watch, result }
    }
}

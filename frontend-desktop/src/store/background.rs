//! Runs the store on a thread of its own, so that a slow disk never holds up a storm.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use callout_content::Error;

use super::{Snapshot, Store};

type Job = Box<dyn FnOnce(&mut Store) + Send>;

const ALIVE: &str = "the store's thread runs for as long as it has a sender";

/// Jobs run in the order given, so a read sees every write before it.
pub(crate) struct Background {
    thread: JoinHandle<()>,
    jobs: Sender<Job>,
    report: Sender<Result<(), Error>>,
    outcomes: Receiver<Result<(), Error>>,
}

impl Background {
    pub(crate) fn start(mut store: Store) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let work = move || queue.into_iter().for_each(|job| job(&mut store));
        let thread = thread::Builder::new().name("store".into()).spawn(work).expect(ALIVE);
        let (report, outcomes) = mpsc::channel();
        Self { thread, jobs, report, outcomes }
    }

    /// Starts a write, whose outcome will come from [`take_outcome`](Self::take_outcome).
    pub(crate) fn write(&self, snapshot: Snapshot) {
        self.run(move |store| store.write(&snapshot), self.report.clone());
    }

    pub(crate) fn take_outcome(&self) -> Option<Result<(), Error>> {
        self.outcomes.try_recv().ok()
    }

    /// Runs `job`, and waits for its answer.
    pub(crate) fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> T {
        let (reply, answer) = mpsc::channel();
        self.run(job, reply);
        answer.recv().expect(ALIVE)
    }

    /// Finishes every write, and lets go of the folder.
    pub(crate) fn close(self) {
        drop(self.jobs);
        self.thread.join().expect(ALIVE);
    }

    fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Store) -> T + Send + 'static,
        reply: Sender<T>,
    ) {
        // Nobody is listening for the reply only if the game is closing.
        self.jobs.send(Box::new(move |store| drop(reply.send(job(store))))).expect(ALIVE);
    }
}

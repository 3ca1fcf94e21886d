//! Runs the store on a thread of its own, so that a slow disk never holds up a storm.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use super::{Snapshot, Store};
use crate::Error;

type Job = Box<dyn FnOnce(&mut Store) + Send>;

const ALIVE: &str = "the store's thread runs for as long as it has a sender";

/// Jobs run in the order given, so a read sees every write before it.
pub(crate) struct Background {
    store: Arc<Mutex<Store>>,
    /// Where there are no threads, as in a browser, each job is done at once.
    worker: Option<(JoinHandle<()>, Sender<Job>)>,
    report: Sender<Result<(), Error>>,
    outcomes: Receiver<Result<(), Error>>,
}

impl Background {
    pub(crate) fn start(store: Store) -> Self {
        let (store, (jobs, queue)) = (Arc::new(Mutex::new(store)), mpsc::channel::<Job>());
        let shared = Arc::clone(&store);
        let work = move || queue.into_iter().for_each(|job| job(&mut shared.lock().expect(ALIVE)));
        let thread = thread::Builder::new().name("store".into()).spawn(work);
        let (report, outcomes) = mpsc::channel();
        Self { store, worker: thread.ok().map(|thread| (thread, jobs)), report, outcomes }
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
        let answer = Arc::new(Mutex::new(None));
        let (slot, (done, wait)) = (Arc::clone(&answer), mpsc::channel());
        // One type of channel serves every answer, which keeps the page small.
        self.run(move |store| *slot.lock().expect(ALIVE) = Some(job(store)), done);
        wait.recv().expect(ALIVE);
        answer.lock().expect(ALIVE).take().expect(ALIVE)
    }

    /// Finishes every write.
    pub(crate) fn close(self) {
        if let Some((thread, jobs)) = self.worker {
            drop(jobs);
            thread.join().expect(ALIVE);
        }
    }

    fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Store) -> T + Send + 'static,
        reply: Sender<T>,
    ) {
        // Nobody is listening for the reply only if the game is closing.
        let job: Job = Box::new(move |store| drop(reply.send(job(store))));
        match &self.worker {
            Some((_, jobs)) => jobs.send(job).expect(ALIVE),
            None => job(&mut self.store.lock().expect(ALIVE)),
        }
    }
}

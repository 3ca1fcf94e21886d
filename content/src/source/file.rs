//! One file of a folder. Edited content shares the files that it has not changed, and so shares
//! what was read from them.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::Entry;
use super::names::Names;

pub(super) struct File {
    bytes: Box<[u8]>,
    reading: Mutex<Option<Arc<Reading>>>,
}

/// The entries of a file, as they were last read without a fault.
pub(super) struct Reading {
    pub(super) entries: Vec<Entry>,
    /// The ids of the whole folder at the time. Nothing else outside a file bears on its entries.
    pub(super) names: Arc<Names>,
}

impl File {
    pub(super) fn of(bytes: &[u8]) -> Self {
        Self { bytes: bytes.into(), reading: Mutex::default() }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(super) fn reading(&self) -> Option<Arc<Reading>> {
        self.reading.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(super) fn keep(&self, reading: Reading) {
        *self.reading.lock().unwrap_or_else(PoisonError::into_inner) = Some(reading.into());
    }
}

impl PartialEq for File {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

impl Eq for File {}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.bytes.fmt(f)
    }
}

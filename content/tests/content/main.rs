//! The tools, and whole seasons, tested on real content.

mod art;
mod csv;
mod edit;
#[cfg(target_os = "linux")]
mod hostile;
mod season;
mod words;

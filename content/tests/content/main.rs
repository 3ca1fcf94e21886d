//! The rules and the tools, tested on real content.
mod art;
mod csv;
mod door;
mod edit;
#[cfg(target_os = "linux")]
mod hostile;
mod rig;
mod season;
mod town;
mod words;

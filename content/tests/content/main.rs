//! The rules and the tools, tested on real content.
mod door;
mod rig;
mod season;
mod town;

//! The rules and the tools, tested on real content.
mod rig;
mod season;
mod town;

//! The rules and the tools, tested on real content.
mod csv;
mod door;
mod edit;
mod rig;
mod season;
mod town;

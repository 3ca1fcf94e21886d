//! The rules and the tools, tested on real content.
mod town;

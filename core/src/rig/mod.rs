//! Sail nights.

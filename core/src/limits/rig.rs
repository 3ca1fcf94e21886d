//! The capacities of sail nights.

/// Anchors in a yard.
pub const ANCHORS: usize = 16;
/// Corners of a sail.
pub const CORNERS: usize = 4;

//! The capacities of sail nights.

/// Anchors in a yard.
pub const ANCHORS: usize = 16;
/// Corners of a sail.
pub const CORNERS: usize = 4;
/// Breakable props in a yard.
pub const PROPS: usize = 6;
/// Pieces of scenery in a yard.
pub const SCENERY: usize = 12;
/// Wind zones in a yard.
pub const WIND_ZONES: usize = 4;
/// Chores that a yard can come up with.
pub const CHORES: usize = 6;
/// Things that one storm can throw.
pub const THREATS: usize = 24;
/// Kinds of thing that one storm can throw.
pub const THROWN: usize = 8;
/// Things that one gust can throw.
pub const AT_ONCE: usize = 3;
/// Variants of one job.
pub const VARIANTS: usize = 64;
/// Plants across a bed.
pub const BED_COLUMNS: usize = 8;
/// Plants from the back of a bed to its front.
pub const BED_ROWS: usize = 4;
/// Plants in a bed.
pub const PLANTS: usize = BED_COLUMNS * BED_ROWS;
/// Moments in a storm's timeline.
pub const STORM_MOMENTS: usize = 12;
/// Gusts in a storm.
pub const GUSTS: usize = 16;
/// Seconds in a storm.
pub const STORM_SECONDS: u16 = 180;
/// Spares that the rigger can carry.
pub const SPARES: usize = 2;
/// Corners that can let go in one night: each once, and again for every spare.
pub const FAILURES: usize = CORNERS + SPARES;
/// Edits to a rig that can be undone.
pub const UNDO_STEPS: usize = 16;

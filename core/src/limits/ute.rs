//! The capacities of the ute, its market and what is unlocked.

/// Kinds of tool in a campaign.
pub const TOOLS: usize = 128;
/// Tools that the roomiest ute can carry.
pub const PLACES: usize = 6;
/// Tools on offer at one market.
pub const STOCK: usize = 4;
/// Perks of one tool, ute, level or twist.
pub const PERKS_EACH: usize = 3;
/// Aids that one tool, ute, level or twist gives each part of the game.
pub const AIDS_EACH: usize = 2;
/// Perks, and aids to each part, that all the levels together may have.
pub const LEVEL_RULES: usize = 10;
/// Perks that a game can have at once: from its tools, its ute, its twist and its levels.
pub const PERKS: usize = (PLACES + 2) * PERKS_EACH + LEVEL_RULES;
/// Aids that one part of a game can have at once.
pub const AIDS: usize = (PLACES + 2) * AIDS_EACH + LEVEL_RULES;
/// Lines that perks can add to an invoice. Any more share the last.
pub const PERK_LINES: usize = 8;
/// Utes to start with.
pub const UTES: usize = 16;
/// Levels above the plain game.
pub const LEVELS: usize = 9;
/// Twists that a daily week can have.
pub const TWISTS: usize = 32;
/// Badges in a campaign.
pub const BADGES: usize = 48;
/// Lots in the season's goal.
pub const LOTS: usize = 3;

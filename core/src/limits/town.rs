//! The capacities of the town.

/// Districts on the map.
pub const DISTRICTS: usize = 16;
/// Roads between districts.
pub const ROADS: usize = 24;
/// Kilometres in one road.
pub const ROAD_KM: u8 = 120;
/// Structures in all districts together, empty plots included.
pub const STRUCTURES: usize = 48;
/// Loads on the road or at sea at once.
pub const SHIPMENTS: usize = 64;
/// Units of one good in a district's store.
pub const STORE_UNITS: u16 = 9_999;
/// Lots in the player's reserve, with any that tools add.
pub const RESERVE_LOTS: usize = 8;
/// Structures in which the player can hold a share.
pub const SHARES: usize = 16;
/// Days of prices that the chart remembers.
pub const PRICE_DAYS: usize = 28;
/// The highest price, in per cent of a resource's usual one.
pub const PRICE_PERCENT: u16 = 250;
/// Stories in one morning's news.
pub const STORIES: usize = 8;
/// Days ahead that a radar can see.
pub const RADAR_DAYS: usize = 4;
/// Strikes authored for a day.
pub const AUTHORED_STRIKES: usize = 64;
/// Notices that fill the newspaper.
pub const NOTICES: usize = 128;
/// The map's width in its own pixels.
pub const MAP_WIDTH: i16 = 448;
/// The map's height in its own pixels.
pub const MAP_HEIGHT: i16 = 320;
/// Points in the coastline or the river.
pub const SHORE_POINTS: usize = 32;
/// The smallest crowd that the town can send, in per cent of the usual one.
pub const SMALLEST_CROWD: u16 = 75;
/// The largest crowd that the town can send, in per cent of the usual one.
pub const LARGEST_CROWD: u16 = 125;

//! The capacities of the story.

/// People in a campaign.
pub const CHARACTERS: usize = 32;
/// Scenes in a campaign.
pub const SCENES: usize = 1_024;
/// Lines in a scene.
pub const SCENE_LINES: usize = 5;
/// Replies to a scene.
pub const REPLIES: usize = 3;
/// Effects of one reply.
pub const EFFECTS: usize = 4;
/// Counters in a campaign.
pub const COUNTERS: usize = 16;
/// How far a counter can get from 0, either way.
pub const COUNTER_RANGE: i8 = 100;
/// Scenes that a save remembers before it forgets one that nothing asks about.
pub const CHOICES: usize = 86;
/// Yards whose last garden a save remembers.
pub const GARDENS: usize = 10;
/// Cards that replies can have waiting for the next board.
pub const PROMISED_CARDS: usize = 2;
/// The day after which endless play forgets the story's choices, to leave a save room for larger
/// numbers.
pub const STORY_DAYS: u16 = 127;

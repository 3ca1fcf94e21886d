//! The capacities of door nights.

/// Parties that can come to one door in a night.
pub const PATRONS: usize = 96;
/// Parties that can be seen in the queue; the rest are only counted.
pub const QUEUE_IN_SIGHT: usize = 8;
/// Friends that one patron can bring.
pub const COMPANIONS: usize = 3;
/// Rules in one night's dress code.
pub const DRESS_RULES: usize = 6;
/// Rules from which the seed may pick one line of the dress code.
pub const RULE_CHOICES: usize = 4;
/// Features that one dress rule names, or that one crowd favours.
pub const FEATURES_NAMED: usize = 6;
/// Garments that a campaign adds or changes.
pub const GARMENTS: usize = 64;
/// Lines in one script.
pub const SCRIPT_LINES: usize = 64;
/// Texts that a crowd has the manager send for no reason.
pub const ASIDES: usize = 4;
/// Calls by the licensing inspector before close.
pub const INSPECTIONS: usize = 3;
/// Patrons who teach the job.
pub const LESSONS: usize = 3;
/// Texts on the phone before the oldest that does not matter is dropped.
pub const TEXTS: usize = 20;
/// Laps that the manager can owe before he does one early.
pub const LAPS: usize = 8;
/// Points on the summary's graph: the opening, and every ten minutes after.
pub const GRAPH_SAMPLES: usize = 37;
/// Calls that a stricter inspector adds.
pub const EXTRA_CALLS: usize = 3;
/// Guests who can be gone up to on the floor, and so the most who are trouble at once.
pub const GUESTS: usize = 8;
/// Pictures that a campaign adds to faces.
pub const FACE_PARTS: usize = 64;
/// Named patrons who come to one door.
pub const VISITORS: usize = 3;

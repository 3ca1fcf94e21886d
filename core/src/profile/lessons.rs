//! Which tips the player no longer needs.

use serde::{Deserialize, Serialize};

/// Lessons that each part of the game may have.
const PER_PART: u8 = 16;

/// One thing to teach. Each part of the game numbers its own from 0 to 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson(u8);

impl Lesson {
    /// A lesson of the board and the papers.
    pub const fn board(number: u8) -> Self {
        Self::of_part(0, number)
    }

    /// A lesson of sail nights.
    pub const fn rig(number: u8) -> Self {
        Self::of_part(1, number)
    }

    /// A lesson of door nights.
    pub const fn door(number: u8) -> Self {
        Self::of_part(2, number)
    }

    /// A lesson of the town map.
    pub const fn town(number: u8) -> Self {
        Self::of_part(3, number)
    }

    const fn of_part(part: u8, number: u8) -> Self {
        assert!(number < PER_PART);
        Self(part * PER_PART + number)
    }
}

/// A set of lessons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lessons(u64);

impl Lessons {
    /// Everything: an old hand.
    pub const ALL: Self = Self(u64::MAX);

    /// Whether `lesson` is among them.
    pub const fn has(self, lesson: Lesson) -> bool {
        self.0 >> lesson.0 & 1 != 0
    }

    /// These and the `others`.
    pub const fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }
}

impl From<Lesson> for Lessons {
    fn from(lesson: Lesson) -> Self {
        Self(1 << lesson.0)
    }
}

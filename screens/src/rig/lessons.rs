//! What sail nights teach. Profiles keep these numbers, so none may be given a new meaning.

use callout_core::Percent;

use callout_core::profile::Lesson;

pub(super) const TYING: Lesson = Lesson::rig(0);
pub(super) const OVERLOAD: Lesson = Lesson::rig(1);
pub(super) const TWIST: Lesson = Lesson::rig(2);
pub(super) const WALK: Lesson = Lesson::rig(3);
pub(super) const CHORES: Lesson = Lesson::rig(4);
pub(super) const HOLD: Lesson = Lesson::rig(5);
pub(super) const TARP: Lesson = Lesson::rig(6);
pub(super) const POND: Lesson = Lesson::rig(7);
pub(super) const SPARES: Lesson = Lesson::rig(8);
pub(super) const TIGHTEN: Lesson = Lesson::rig(9);
pub(super) const ANCHORS: Lesson = Lesson::rig(10);
pub(super) const FLOG: Lesson = Lesson::rig(11);
pub(super) const PONDING: Lesson = Lesson::rig(12);
pub(super) const THREATS: Lesson = Lesson::rig(13);
pub(super) const LOOK: Lesson = Lesson::rig(14);
pub(super) const EASE: Lesson = Lesson::rig(15);

/// A sail that flogs this much is worth a word.
pub(super) const FLOGGY: Percent = Percent(35);
/// So is one that ponds this readily.
pub(super) const PONDY: Percent = Percent(20);

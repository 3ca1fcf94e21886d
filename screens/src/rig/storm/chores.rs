//! What is said of each kind of chore.

use callout_core::rig::ChoreKind;

use crate::engine::words::Word;
use crate::words::rig as say;

#[derive(Clone, Copy)]
pub(super) struct Telling {
    pub(super) name: Word,
    pub(super) appeared: Word,
    pub(super) missed: Word,
    /// How far above the ground its bubble hangs.
    pub(super) height_cm: i16,
}

pub(super) fn telling(kind: ChoreKind) -> Telling {
    let (name, appeared, missed, height_cm) = match kind {
        ChoreKind::Bin => (say::BIN, say::BIN_APPEARED, say::BIN_MISSED, 130),
        ChoreKind::Washing => (say::WASHING, say::WASHING_APPEARED, say::WASHING_MISSED, 175),
        ChoreKind::Pots => (say::POTS, say::POTS_APPEARED, say::POTS_MISSED, 110),
        ChoreKind::Chook => (say::CHOOK, say::CHOOK_APPEARED, say::CHOOK_MISSED, 70),
        ChoreKind::Brolly => (say::BROLLY, say::BROLLY_APPEARED, say::BROLLY_MISSED, 110),
        _ => (say::CHORE, say::CHORE_APPEARED, say::CHORE_MISSED, 110),
    };
    Telling { name, appeared, missed, height_cm }
}

//! What is said of each kind of odd job.

use callout_core::rig::ChoreKind;

use crate::engine::words::Word;
use crate::words::rig as say;

#[derive(Clone, Copy)]
pub(super) struct Telling {
    pub(super) name: Word,
    pub(super) appeared: Word,
    pub(super) missed: Word,
}

pub(super) fn telling(kind: ChoreKind) -> Telling {
    let (name, appeared, missed) = match kind {
        ChoreKind::Bin => (say::BIN, say::BIN_APPEARED, say::BIN_MISSED),
        ChoreKind::Washing => (say::WASHING, say::WASHING_APPEARED, say::WASHING_MISSED),
        ChoreKind::Pots => (say::POTS, say::POTS_APPEARED, say::POTS_MISSED),
        ChoreKind::Chook => (say::CHOOK, say::CHOOK_APPEARED, say::CHOOK_MISSED),
        ChoreKind::Brolly => (say::BROLLY, say::BROLLY_APPEARED, say::BROLLY_MISSED),
        _ => (say::CHORE, say::CHORE_APPEARED, say::CHORE_MISSED),
    };
    Telling { name, appeared, missed }
}

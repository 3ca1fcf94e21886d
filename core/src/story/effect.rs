//! What a reply does.

use serde::{Deserialize, Serialize};

use super::{Counter, CounterKey};
use crate::board::Job;
use crate::format::Pack;
use crate::money::Stars;
use crate::ute::Tool;
use crate::{Cents, JobKey, ToolKey};

/// One thing that a reply changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Effect {
    /// Moves a counter.
    Count { counter: CounterKey, by: i8 },
    /// Pays the player, or costs them money, which may not take them past the debt limit.
    Money { by: Cents },
    /// Moves reputation.
    Reputation { by: Stars },
    /// Puts a tool in the ute, which must have room for it.
    Gain { tool: ToolKey },
    /// Takes a tool that must be in the ute.
    Lose { tool: ToolKey },
    /// Puts a job's card on the next board that the player chooses from.
    Pin { job: JobKey },
}

impl Effect {
    /// Whether some players could not take it.
    pub(super) fn has_needs(self) -> bool {
        self.moves_tool() || matches!(self, Self::Money { by } if by < Cents::ZERO)
    }

    pub(super) fn moves_tool(self) -> bool {
        matches!(self, Self::Gain { .. } | Self::Lose { .. })
    }

    /// Whether `pack` has what it names.
    pub(super) fn is_sound(self, pack: Pack<'_>) -> bool {
        match self {
            Self::Count { counter, .. } => pack.has::<Counter>(counter),
            Self::Gain { tool } | Self::Lose { tool } => pack.has::<Tool>(tool),
            Self::Pin { job } => pack.has::<Job>(job),
            Self::Money { .. } | Self::Reputation { .. } => true,
        }
    }
}

//! A page of rows that the host fills: save slots, mornings, replays or keys.

use core::fmt::Display;

use heapless::{String, Vec};

use super::rows::HELP_BYTES;
use crate::engine::text::format;

const ROWS: usize = 32;

/// The rows of the host's page, each a label and a detail.
#[derive(Clone, Debug, Default)]
pub(crate) struct HostList {
    pub(crate) title: String<48>,
    pub(super) rows: Vec<(String<40>, String<28>), ROWS>,
    /// What the host has to say of the row with the focus.
    pub(crate) help: String<HELP_BYTES>,
}

impl HostList {
    pub(crate) fn fill(
        &mut self,
        title: &str,
        rows: impl Iterator<Item = (impl Display, impl Display)>,
    ) {
        self.title = format(title);
        self.help.clear();
        self.rows.clear();
        self.rows.extend(rows.take(ROWS).map(|(label, detail)| (format(label), format(detail))));
    }
}

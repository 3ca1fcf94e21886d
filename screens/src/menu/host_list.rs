//! A page of rows that the host fills: save slots, mornings, replays or keys.

use core::fmt::Display;

use heapless::{String, Vec};

use crate::engine::text::format;

const ROWS: usize = 32;

/// The rows of the host's page, each a label and a detail.
#[derive(Clone, Debug, Default)]
pub(crate) struct HostList {
    pub(crate) title: String<24>,
    pub(super) rows: Vec<(String<24>, String<20>), ROWS>,
}

impl HostList {
    pub(crate) fn fill(
        &mut self,
        title: &str,
        rows: impl Iterator<Item = (impl Display, impl Display)>,
    ) {
        self.title = format(title);
        self.rows.clear();
        self.rows.extend(rows.take(ROWS).map(|(label, detail)| (format(label), format(detail))));
    }
}

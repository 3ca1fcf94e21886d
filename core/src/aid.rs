//! What the tools in the ute do for one part of the game. Each part says what an aid is, and knows
//! nothing of markets or prices.

use heapless::Vec;

use crate::key::key_type;
use crate::limits;

key_type! {
    /// Names a tool.
    ToolKey
}

/// The aids that one part has tonight, each with the tool that gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aids<A, const MOST: usize = { limits::AIDS }>(Vec<(ToolKey, A), MOST>);

impl<A, const MOST: usize> Default for Aids<A, MOST> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<A: Copy, const MOST: usize> Aids<A, MOST> {
    /// Every aid, in the order of the ute.
    pub fn iter(&self) -> impl Iterator<Item = (ToolKey, A)> + Clone + '_ {
        self.0.iter().copied()
    }

    /// What `pick` makes of each aid that it wants.
    pub fn each<'a, T>(
        &'a self,
        pick: impl Fn(A) -> Option<T> + 'a,
    ) -> impl Iterator<Item = (ToolKey, T)> + 'a {
        self.iter().filter_map(move |(tool, aid)| Some((tool, pick(aid)?)))
    }

    /// The first tool that gives `wanted`.
    pub fn giving(&self, wanted: A) -> Option<ToolKey>
    where
        A: PartialEq,
    {
        self.iter().find(|&(_, aid)| aid == wanted).map(|(tool, _)| tool)
    }
}

impl<A, const MOST: usize> FromIterator<(ToolKey, A)> for Aids<A, MOST> {
    /// Takes the first `MOST`, which is as many as a ute can give.
    fn from_iter<I: IntoIterator<Item = (ToolKey, A)>>(aids: I) -> Self {
        Self(aids.into_iter().take(MOST).collect())
    }
}

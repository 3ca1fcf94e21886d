//! The words that follow from what the player has done.

use heapless::Vec;

use super::Game;
use crate::story::{Ending, Fate, Remark, Text};
use crate::{Key, SiteKey, limits};

impl<'p> Game<'p> {
    /// This morning's texts, in order. The story is told once, so endless play outlasts it.
    pub fn texts(&self) -> Vec<Text<'p>, { limits::TEXTS_A_DAY }> {
        let mut texts = Vec::<Text, _>::new();
        for (_, text) in self.rules.pack.starting_with::<Text, _>(self.state.day) {
            if self.has_spine() && self.allows(&text.when, &text.unless) {
                let at = texts.partition_point(|earlier| earlier.order <= text.order);
                // `check` refuses content that can have more on one morning.
                texts.insert(at, text).ok();
            }
        }
        texts
    }

    /// How many key nights have been won.
    pub fn key_nights_won(&self) -> usize {
        self.state.deeds.key_nights_won(self.rules.pack)
    }

    pub(super) fn remark_at(&self, site: SiteKey) -> Option<&'p str> {
        let mut remarks = self.rules.pack.starting_with::<Remark, _>(site);
        remarks.find(|(_, it)| self.allows(&it.when, &it.unless)).map(|(_, it)| it.says)
    }

    pub(super) fn ending(&self, evicted: bool) -> Option<(Key, Ending<'p>)> {
        let fits = |ending: &Ending| {
            ending.evicted == evicted && self.allows(&ending.when, &ending.unless)
        };
        self.rules
            .pack
            .all::<Ending>()
            .filter(|(_, ending)| fits(ending))
            .min_by_key(|(_, ending)| ending.order)
    }

    /// What has become of each person whose story has an end, in the order of those fates.
    pub fn fates(&self) -> Vec<Key, { limits::CHARACTERS }> {
        let mut fates = Vec::<_, { limits::CHARACTERS }>::new();
        for (key, Fate { who, order, when, unless, .. }) in self.rules.pack.all() {
            let rival = fates.iter().position(|&(_, _, other)| other == who);
            if rival.is_none_or(|at| order < fates[at].0) && self.allows(&when, &unless) {
                fates.retain(|&(_, _, other)| other != who);
                let at = fates.partition_point(|earlier| earlier.0 <= order);
                // A pack has no more characters than there is room for.
                fates.insert(at, (order, key, who)).ok();
            }
        }
        fates.into_iter().map(|(_, key, _)| key).collect()
    }
}

//! Which replies bear on which entries, both ways round.

use std::collections::HashMap;

use callout_content::internal::edit::Address;
use callout_content::internal::story::Gates;
use callout_content::internal::{Draft, Entry};
use callout_core::story::Scene;

#[derive(Default)]
pub(super) struct Web {
    /// For each scene, what each of its replies leads to.
    results: HashMap<Address, Vec<Vec<Address>>>,
    /// For each entry, the scenes and the replies of them that lead to it.
    causes: HashMap<Address, Vec<(Address, usize)>>,
}

impl Web {
    pub(super) fn of(draft: &Draft) -> Self {
        let (gates, mut web) = (Gates::of(draft), Self::default());
        for entry in draft.entries().iter().filter(|entry| entry.section.name == "scene") {
            let Some(scene) = draft.pack().get::<Scene>(entry.key().into()) else { continue };
            let returns = |reply| {
                gates.returns(entry.key().into(), reply).into_iter().map(Entry::address).collect()
            };
            let results: Vec<Vec<_>> = scene.replies.iter().map(returns).collect();
            for (nth, results) in results.iter().enumerate() {
                results.iter().for_each(|it| {
                    web.causes.entry(it.clone()).or_default().push((entry.address(), nth))
                });
            }
            web.results.insert(entry.address(), results);
        }
        web
    }

    pub(super) fn results(&self, scene: &Address, reply: usize) -> &[Address] {
        self.results.get(scene).and_then(|it| it.get(reply)).map_or(&[], Vec::as_slice)
    }

    pub(super) fn causes(&self, entry: &Address) -> &[(Address, usize)] {
        self.causes.get(entry).map_or(&[], Vec::as_slice)
    }
}

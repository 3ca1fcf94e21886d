//! How much of the story bots meet.

use std::collections::BTreeMap;

use callout_core::story::SceneKey;

use crate::season::Run;

/// The fraction of `runs` in which each scene played. A scene that never did is left out.
pub fn shown_rates<'a>(runs: impl IntoIterator<Item = &'a Run>) -> BTreeMap<SceneKey, f64> {
    let (mut counts, mut seasons) = (BTreeMap::<_, f64>::new(), 0.0);
    for run in runs {
        run.scenes.iter().for_each(|&scene| *counts.entry(scene).or_default() += 1.0);
        seasons += 1.0;
    }
    counts.values_mut().for_each(|count| *count /= seasons);
    counts
}

/// How alike seasons are: the fraction of one's scenes that another has too.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overlap {
    /// On average.
    pub mean: f64,
    /// At the most.
    pub most: f64,
}

impl Overlap {
    /// The most runs that are compared, since the pairs grow as their square.
    const RUNS: usize = 200;

    /// Of every pair of runs, as a fraction of the one with fewer scenes. There must be two.
    pub fn of(runs: &[Run]) -> Option<Self> {
        let runs = &runs[..runs.len().min(Self::RUNS)];
        let share = |(one, other): (&Run, &Run)| {
            let fewer = one.scenes.len().min(other.scenes.len()).max(1);
            one.scenes.intersection(&other.scenes).count() as f64 / fewer as f64
        };
        let pairs = runs
            .iter()
            .enumerate()
            .flat_map(|(nth, one)| runs[..nth].iter().map(move |other| (one, other)));
        let shares: Vec<_> = pairs.map(share).collect();
        let most = shares.iter().copied().reduce(f64::max)?;
        Some(Self { mean: shares.iter().sum::<f64>() / shares.len() as f64, most })
    }
}

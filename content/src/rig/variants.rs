//! The search for a job's variants: the forms of it that can be won, and not without thought.

use std::collections::BTreeSet;

use callout_core::format::{Fingerprint, Pack};
use callout_core::rig::{
    Cause, Debrief, Fabric, Form, Grade, Idea, Night, Part, Plan, Scenario, Setup, Tension, Terms,
    Variant,
};
use callout_core::{Cents, ChallengeKey, Percent, SiteKey};
use rayon::prelude::*;

use super::Survey;
use super::bots::{Careful, Manner, obvious, play};
use super::flights::Flights;

/// Forms that are tried for each variant that is wanted, before the search settles for fewer.
const TRIES: usize = 12;
/// Forms that are flown between looks at what is still wanted.
const BATCH: usize = 8;
/// A job keeps one kind form, which the obvious rig wins, for this many variants.
const KIND_IN: usize = 5;
/// No set of anchors is the witness of more than one variant in this many.
const ALIKE_IN: usize = 6;
/// A sail has twist to speak of from here up.
const TWISTED: Percent = Percent(40);

/// What one job asks of the search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wanted {
    pub(crate) terms: Terms,
    pub(crate) teaches: Option<Idea>,
}

/// A form that has been proved for one job.
struct Proved {
    form: Form,
    witness: Plan,
    /// Whether the obvious rig wins it.
    is_kind: bool,
    /// How many sets of anchors hold.
    holding: usize,
}

/// The variants that one job has so far.
struct Collection {
    wanted: Wanted,
    size: usize,
    /// Whether its forms are meant to be won by the obvious rig.
    is_gentle: bool,
    kept: Vec<Proved>,
}

/// The variants of each `wanted` job in one yard under one storm, kindest first. The jobs share
/// their flights, and what one gets does not depend on the others.
pub(crate) fn search(
    pack: Pack<'_>,
    site: SiteKey,
    challenge: ChallengeKey,
    wanted: &[Wanted],
) -> Vec<Vec<Variant>> {
    let setup = Setup::new(site, challenge, Terms::within(Cents::ZERO));
    let written = Scenario::read(pack, setup).filter(|it| it.yard.varies() || it.storm.varies());
    let Some(written) = written else { return vec![Vec::new(); wanted.len()] };
    let size = written.gear.variants();
    let collect = |&wanted: &Wanted| {
        let is_first_lesson = matches!(wanted.teaches, Some(Idea::Cover | Idea::Loads));
        Collection {
            wanted,
            size,
            is_gentle: written.storm.gentle || is_first_lesson,
            kept: Vec::new(),
        }
    };
    let mut collections: Vec<_> = wanted.iter().map(collect).collect();

    // Each pairing starts somewhere else, so that a yard does not change alike under every storm.
    // Ids and words have no part in where, so that renaming and rewording keep the variants.
    let first = Fingerprint::of(&(written.yard.bed.area, written.storm.length())).0 as usize;
    let forms: Vec<_> = (0..size * TRIES)
        .map(|nth| Form((first.wrapping_add(nth) % usize::from(u16::MAX)) as u16 + 1))
        .collect();
    for batch in forms.chunks(BATCH) {
        let mut open: Vec<_> = collections.iter_mut().filter(|it| it.kept.len() < size).collect();
        let jobs: Vec<_> = open.iter().map(|it| it.wanted).collect();
        if jobs.is_empty() {
            break;
        }
        let found: Vec<_> =
            batch.par_iter().map(|&form| prove(pack, Setup { form, ..setup }, &jobs)).collect();
        for proofs in found {
            open.iter_mut().zip(proofs).for_each(|(collection, proved)| collection.offer(proved));
        }
    }
    collections.into_iter().map(Collection::kindest_first).collect()
}

/// What one form comes to for each of `jobs`.
fn prove(pack: Pack<'_>, setup: Setup, jobs: &[Wanted]) -> Vec<Option<Proved>> {
    let Some(scenario) = Scenario::read(pack, setup) else { return Vec::new() };
    let (flights, goal) = (Flights::of(&scenario), scenario.gear.proved_from());
    let floor = if jobs.iter().any(|job| job.terms.beyond_saving) { Percent::ZERO } else { goal };
    let survey = Survey::with(&scenario, |set| flights.lines(set, floor));
    let prove = |&Wanted { terms, teaches }: &Wanted| {
        let holding = survey.holding(terms);
        let witness = holding
            .first()
            .filter(|_| !(terms.beyond_saving && survey.saves_garden()))?
            .plan
            .clone();
        let night = Night::begin(pack, Setup { terms, ..setup })?;
        let tried = left_alone(&night, obvious(night.view())?);
        let is_kind = tried.view().debrief()?.outcome.won;
        let fits = teaches.is_none_or(|idea| needs(idea, &night, &tried, &witness) == Some(true));
        fits.then_some(Proved { form: setup.form, witness, is_kind, holding: holding.len() })
    };
    jobs.iter().map(prove).collect()
}

pub(super) fn left_alone<'p>(night: &Night<'p>, plan: Plan) -> Night<'p> {
    let mut night = night.clone();
    play(&mut night, &mut Careful::new(plan).in_manner(Manner::HandsOff));
    night
}

/// Whether `idea` is what lies between the obvious rig, which has been `tried`, and the `witness`.
fn needs(idea: Idea, night: &Night<'_>, tried: &Night<'_>, witness: &Plan) -> Option<bool> {
    let (obvious, debrief) = (tried.view().plan(), tried.view().debrief()?);
    let first =
        |debrief: &Debrief<'_>| debrief.failures.first().copied().filter(|_| !debrief.outcome.won);
    let twist = |plan: &Plan| Some(night.view().quote_for(plan)?.twist);
    Some(match idea {
        Idea::Loads => {
            debrief.outcome.won
                && debrief.failures.is_empty()
                && obvious.count(Grade::Light) < obvious.corners.len()
        }
        Idea::Anchors => first(&debrief)?.part == Part::Anchor,
        Idea::Twist => {
            first(&debrief).is_some() && twist(obvious)? < TWISTED && twist(witness)? >= TWISTED
        }
        Idea::Flog => {
            first(&debrief)?.cause == Cause::Flogging && witness.tension == Tension::Tight
        }
        Idea::Ponding => {
            let sealed = Plan { fabric: Fabric::Membrane, ..obvious.clone() };
            let ponds = night.view().quote_for(&sealed)?.ponding >= Percent(20);
            !debrief.outcome.won && ponds && witness.fabric == Fabric::Membrane
        }
        _ => debrief.outcome.won,
    })
}

impl Collection {
    fn offer(&mut self, proved: Option<Proved>) {
        let Some(proved) = proved.filter(|_| self.kept.len() < self.size) else { return };
        let anchors = |it: &Proved| {
            it.witness.corners.iter().map(|corner| corner.anchor).collect::<BTreeSet<_>>()
        };
        let alike = self.kept.iter().filter(|it| anchors(it) == anchors(&proved)).count();
        let kind = self.kept.iter().filter(|it| it.is_kind).count();
        let is_interesting = if self.is_gentle {
            proved.is_kind
        } else {
            alike < self.size.div_ceil(ALIKE_IN)
                && (!proved.is_kind || kind < self.size.div_ceil(KIND_IN))
        };
        self.kept.extend(is_interesting.then_some(proved));
    }

    fn kindest_first(mut self) -> Vec<Variant> {
        self.kept.sort_by_key(|it| std::cmp::Reverse((it.is_kind, it.holding)));
        self.kept.iter().map(|it| Variant::new(it.form, &it.witness)).collect()
    }
}

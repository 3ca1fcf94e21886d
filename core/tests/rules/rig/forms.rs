//! The shipped variants: each is won as the pack says, and shown as it is.

use std::collections::BTreeSet;

use callout_content::internal::rig::{Careful, Manner, obvious, witness};
use callout_content::shipped_pack;
use callout_core::board::{Job, Terms};
use callout_core::money::Economy;
use callout_core::rig::{Form, Idea, Medal, Night, Outlook, Setup, Storm, Variants, Yard};
use callout_core::{Percent, Ticks};

use super::fixture::*;

/// Each job that has variants, as a setup for every one of them.
fn dealt() -> impl Iterator<Item = Vec<Setup>> {
    let (pack, economy) = (shipped_pack(), shipped_pack().only::<Economy>().unwrap());
    let mut seen = BTreeSet::new();
    pack.all::<Job>().filter_map(move |(_, job)| {
        let (Terms::Rig(terms), teaches) = (job.terms(&economy), job.more.teaches) else {
            return None;
        };
        let key = Some(Variants::key(job.site, job.challenge, terms, teaches))
            .filter(|&key| seen.insert(key))?;
        let written = Setup { teaches, ..setup(job.site, job.challenge, terms) };
        Some(
            pack.get::<Variants>(key)?
                .iter()
                .map(|it| Setup { form: it.form(), ..written })
                .collect(),
        )
    })
}

fn played(setup: Setup, manner: Manner) -> Night<'static> {
    let mut night = Night::begin(shipped_pack(), setup).unwrap();
    let mut bot = Careful::new(witness(shipped_pack(), setup).unwrap()).in_manner(manner);
    assert_eq!(play(&mut night, &mut bot), 0, "{setup:?}");
    night
}

#[test]
fn each_of_two_thousand_witnesses_wins_hands_off_inside_its_forecast() {
    let setups: Vec<_> = dealt().flatten().collect();
    assert!(setups.len() >= 2_000, "{}", setups.len());
    for setup in setups {
        let night = played(setup, Manner::HandsOff);
        let (view, debrief) = (night.view(), debrief(&night));
        assert!(debrief.outcome.won && debrief.failures.is_empty(), "{setup:?}");
        let garden = view.quote().garden.unwrap();
        assert!((garden.low..=garden.high).contains(&debrief.score), "{setup:?}");
        for (corner, peak) in view.corners().zip(debrief.peaks) {
            assert!(
                corner.forecast.is_some_and(|it| (it.low..=it.high).contains(&peak)),
                "{setup:?}"
            );
        }
        let par = view.par().unwrap();
        assert_eq!((par.cost, par.garden), (debrief.outcome.gear, debrief.score), "{setup:?}");
        assert!(
            par.medals.has(Medal::Thrift)
                && (!par.medals.has(Medal::Garden) || par.garden == Percent::WHOLE)
        );
    }
}

#[test]
fn working_the_storm_never_loses_a_proved_night_and_often_earns_the_garden_medal() {
    let nights: Vec<_> =
        dealt().map(|forms| played(forms[forms.len() / 2], Manner::Well)).collect();
    assert!(nights.iter().all(|night| night.outcome().unwrap().won));
    let medals =
        nights.iter().filter(|night| night.view().par().unwrap().medals.has(Medal::Garden));
    assert!(medals.count() * 5 >= nights.len());
}

#[test]
fn the_kinder_half_has_all_that_the_obvious_rig_wins() {
    for forms in dealt().step_by(7) {
        let wins = |&setup: &Setup| {
            let mut night = Night::begin(shipped_pack(), setup).unwrap();
            let plan = obvious(night.view()).unwrap();
            play(&mut night, &mut Careful::new(plan).in_manner(Manner::HandsOff));
            night.outcome().unwrap().won
        };
        let won: Vec<_> = forms.iter().map(wins).collect();
        let is_gentle = shipped_pack().get::<Storm>(forms[0].challenge).unwrap().gentle
            || forms[0].teaches == Some(Idea::Loads);
        assert!(won.is_sorted_by(|a, b| a >= b), "{:?}", forms[0]);
        assert!(if is_gentle {
            won.iter().all(|&it| it)
        } else {
            won.iter().filter(|&&it| it).count() <= 5
        });
    }
}

#[test]
fn loads_anchors_twist_flog_and_ponding_each_have_a_night_that_needs_them() {
    let taught: BTreeSet<_> = dealt().filter_map(|forms| forms[0].teaches).collect();
    assert_eq!(taught, [Idea::Loads, Idea::Anchors, Idea::Twist, Idea::Flog, Idea::Ponding].into());
}

#[test]
fn a_ring_that_is_worn_says_so_and_a_bed_keeps_clear_of_everything() {
    let (pack, mut changes) = (shipped_pack(), [0; 4]);
    let gear = pack.only().unwrap();
    for (site, written) in pack.all::<Yard>() {
        for yard in (1..40).map(|form| Yard::of(pack, site, Form(form)).unwrap()) {
            for (now, was) in yard.anchors.iter().zip(&written.anchors) {
                assert!(now.hint != was.hint || now.good_for(&gear) == was.good_for(&gear));
                assert!(now.hint == was.hint || now.good_for(&gear).is_none());
                assert!(!yard.bed.area.contains(now.at) || yard.bed.area == written.bed.area);
                changes[0] += usize::from(now.hint != was.hint);
                changes[1] += usize::from(!now.has_ring());
            }
            assert!(yard.bed.spots().all(|spot| yard.bed.plots().any(|plot| plot.contains(spot))));
            changes[2] += usize::from(yard.bed.plots().count() == 2);
            changes[3] += usize::from(yard.props != written.props);
        }
    }
    assert!(changes.iter().all(|&count| count > 20), "{changes:?}");
}

#[test]
fn no_storm_goes_five_seconds_with_nothing_to_watch() {
    for setup in dealt().map(|forms| forms[0]) {
        let plan = witness(shipped_pack(), setup).unwrap();
        let (mut night, mut quiet) =
            (put_up(Night::begin(shipped_pack(), setup).unwrap(), &plan), 0);
        while night.is_timed() {
            let is_coming = night.view().gust_in().is_some();
            let events = wait(&mut night, Ticks::ONE);
            // The eye of a cyclone is a sight of its own.
            let view = night.view();
            let is_eye =
                view.forecast().outlook == Outlook::Cyclone && view.weather().rain < Percent(50);
            quiet = if is_coming || is_eye || !events.is_empty() { 0 } else { quiet + 1 };

            assert!(
                quiet <= Ticks::seconds(5).0,
                "{} at {:?}",
                night.view().storm_name(),
                night.view().elapsed()
            );
        }
    }
}

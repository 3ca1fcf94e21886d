//! The cost of proving sail jobs, and of playing one.

use std::sync::LazyLock;

use callout_content::Source;
use callout_content::internal::Draft;
use callout_content::internal::audit::{Audit, Lock, Receipt as Proof};
use callout_content::internal::edit::{Change, Outline};
use callout_content::internal::rig::{Receipt, Survey, audit};
use callout_core::format::Pack;
use callout_core::rig::{Command, Night, Setup, Storm, Tension, Terms, Yard};
use callout_core::{Cents, ChallengeKey, SiteKey};
use divan::Bencher;
use divan::counter::ItemsCount;

const SITE: SiteKey = SiteKey::of("backyard");
const STORM: ChallengeKey = ChallengeKey::of("southerly");
const TERMS: Terms = Terms::within(Cents::dollars(80));

fn main() {
    // Reading the campaign is no part of any figure.
    pack();
    divan::main();
}

fn pack() -> Pack<'static> {
    static DRAFT: LazyLock<Draft> = LazyLock::new(|| Source::shipped().draft());
    DRAFT.pack()
}

#[divan::bench(sample_count = 20)]
fn one_pairing_by_audit() -> Option<Survey<'static>> {
    Survey::fly(pack(), SITE, STORM)
}

#[divan::bench(sample_count = 3)]
fn one_pairing_by_brute_force() -> Option<Survey<'static>> {
    Survey::by_brute_force(pack(), SITE, STORM)
}

/// More than the shipped jobs use: every yard under every storm.
#[divan::bench(sample_count = 3)]
fn every_pairing_by_audit() -> Vec<Receipt> {
    let storms =
        |site| pack().keys::<Storm>().flat_map(move |at| audit(pack(), site, at, &[TERMS]));
    pack().keys::<Yard>().flat_map(storms).collect()
}

/// Every shipped job with no lock, asking for so many variants of each. It is linear if the
/// variants a second do not fall.
#[divan::bench(args = [12, 24, 48], sample_count = 1)]
fn every_variant_from_cold(bencher: Bencher, each: u32) {
    let outline = Outline::of(&Source::shipped());
    let gear = outline.section("gear").next().expect("the campaign has gear");
    let change =
        Change::Set(gear.address.clone(), gear.value.clone().with("variants", f64::from(each)));
    let draft = outline.changed([change]).expect("gear can be edited").source().draft();
    let prove = || Audit::run(&draft, &Lock::default(), &()).expect("nothing cancels it");
    let forms = |(_, receipt): (_, &Proof)| match receipt {
        Proof::Rig(receipt) => receipt.forms(),
        Proof::Door(_) => 0,
    };
    bencher.counter(ItemsCount::new(prove().receipts().map(forms).sum::<usize>())).bench(prove);
}

/// Counted in ticks.
#[divan::bench]
fn a_whole_storm(bencher: Bencher) {
    let mut night = rigged();
    night.apply(Command::Commit, &mut |_| {}).expect("a witness is legal");
    let ticks = ItemsCount::new(night.view().forecast().length.0);
    bencher.counter(ticks).with_inputs(|| night.clone()).bench_refs(|night| {
        while night.is_timed() {
            night.tick(&mut |_| {});
        }
    });
}

/// The dearest kind of edit: one that flies the storm again for the forecast loads.
#[divan::bench]
fn an_edit_with_its_forecast(bencher: Bencher) {
    let mut night = rigged();
    night.apply(Command::Tension(Tension::Slack), &mut |_| {}).expect("tension is free");
    let edit = Command::Tension(Tension::Tight);
    bencher.with_inputs(|| night.clone()).bench_refs(|night| night.apply(edit, &mut |_| {}));
}

/// A night with the witness planned but not yet put up.
fn rigged() -> Night<'static> {
    let setup = Setup::new(SITE, STORM, TERMS);
    let mut night = Night::begin(pack(), setup).expect("the campaign has this pairing");
    let witness = audit(pack(), SITE, STORM, &[TERMS]).remove(0).witness.expect("it holds");
    for command in witness.commands() {
        night.apply(command, &mut |_| {}).expect("a witness is within its terms");
    }
    night
}

//! Short, seeded runs of what the fuzzers and `monkey` do at length.

use callout_core::Seed;
use callout_tests::hostile::{Coverage, Reader, random_game};

/// Mutations of its seeds that each reader is given.
const MUTANTS: usize = 150;

/// The seeds must get in and some mutants must too, or a fuzzer would be testing only the door.
fn survives_mutation(reader: Reader) {
    let seeds = reader.seeds();
    let refused = seeds.iter().filter(|seed| !reader.read(seed)).count();
    assert!(refused * 4 < seeds.len(), "{refused} of {} seeds were refused", seeds.len());
    let mutants = (0..).zip(seeds.iter().cycle()).map(|(dice, seed)| reader.mutated(seed, dice));
    let accepted = mutants.take(MUTANTS).filter(|mutant| reader.read(mutant)).count();
    assert!((MUTANTS / 20..MUTANTS).contains(&accepted), "{accepted} mutants were accepted");
}

#[test]
fn saves_survive_mutation() {
    survives_mutation(Reader::Save);
}

#[test]
fn packs_survive_mutation() {
    survives_mutation(Reader::Pack);
}

#[test]
fn replays_survive_mutation() {
    survives_mutation(Reader::Replay);
}

#[test]
fn dumps_survive_mutation() {
    survives_mutation(Reader::Dump);
}

#[test]
fn spreadsheets_survive_mutation() {
    survives_mutation(Reader::Csv);
}

#[test]
fn workbooks_survive_mutation() {
    survives_mutation(Reader::Workbook);
}

#[test]
fn codes_survive_mutation() {
    survives_mutation(Reader::Code);
}

#[test]
fn translations_survive_mutation() {
    survives_mutation(Reader::Po);
}

#[test]
fn pictures_survive_mutation() {
    survives_mutation(Reader::Picture);
}

#[test]
fn random_commands_break_no_promise() {
    let seen: Coverage = (1..=4).map(|seed| random_game(Seed(seed), 50_000)).sum();
    let reached = [seen.refused, seen.purchases, seen.rig_nights, seen.door_nights];
    assert!(!reached.contains(&0), "the monkey has gone soft: {seen:?}");
}

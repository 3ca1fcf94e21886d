//! Joins libFuzzer to the reader that `CALLOUT_READER` names. `cargo xtask fuzz` runs it.
#![no_main]

use std::env;
use std::sync::LazyLock;

use callout_tests::hostile::Reader;
use clap::ValueEnum;
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

static READER: LazyLock<Reader> = LazyLock::new(|| {
    let name = env::var("CALLOUT_READER").expect("CALLOUT_READER names a reader");
    Reader::from_str(&name, false).expect("there is such a reader")
});

fuzz_target!(
    init: {
        let corpus = env::var_os("CALLOUT_CORPUS").expect("CALLOUT_CORPUS names a folder");
        READER.write_seeds(corpus.as_ref()).expect("the corpus can be written");
    },
    |input: &[u8]| {
        READER.read(input);
    }
);

fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    if seed.is_multiple_of(3) {
        return fuzzer_mutate(buffer, size, most);
    }
    let mutant = READER.mutated(&buffer[..size], seed);
    let size = mutant.len().min(most);
    buffer[..size].copy_from_slice(&mutant[..size]);
    size
});

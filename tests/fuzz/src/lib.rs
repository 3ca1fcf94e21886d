//! Joins libFuzzer to the readers of `callout_tests::hostile`.

/// Makes this binary fuzz one `Reader`, from seeds that it first writes into its corpus.
#[macro_export]
macro_rules! target {
    ($reader:ident) => {
        const READER: callout_tests::hostile::Reader = callout_tests::hostile::Reader::$reader;
        const CORPUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/", env!("CARGO_BIN_NAME"));

        libfuzzer_sys::fuzz_target!(
            init: READER.write_seeds(CORPUS.as_ref()).expect("the corpus can be written"),
            |input: &[u8]| { READER.read(input); }
        );
        libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
            match seed.is_multiple_of(3) {
                true => libfuzzer_sys::fuzzer_mutate(buffer, size, most),
                false => $crate::put(&READER.mutated(&buffer[..size], seed), &mut buffer[..most]),
            }
        });
    };
}

/// Copies as much of `input` as fits into `buffer`, and returns how much that was.
pub fn put(input: &[u8], buffer: &mut [u8]) -> usize {
    let size = input.len().min(buffer.len());
    buffer[..size].copy_from_slice(&input[..size]);
    size
}

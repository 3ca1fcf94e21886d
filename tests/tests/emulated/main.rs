//! The firmware's own UF2, run on the virtual handheld.

mod art;
mod campaigns;
mod hardware;
mod playing;
mod saves;
mod self_test;
mod targets;

use callout_core::format::Pack;
use callout_tests::handheld::fixtures::short_pack;
use callout_tests::handheld::{Bench, Board};

fn pack() -> Pack<'static> {
    Pack::open_unchecked(short_pack()).unwrap()
}

/// A board with the firmware and the pack of ten-second storms waiting to go on.
fn bench(board: Board) -> Bench {
    let mut bench = Bench::new(board).unwrap();
    bench.drop_on(short_pack()).unwrap();
    bench
}

//! One dawn of the town, and one frame of its map.

use callout_content::internal::town;
use callout_content::shipped_pack;
use callout_core::format::Pack;
use callout_core::town::Town;
use callout_core::{Day, Seed};
use callout_screens::Layout;
use callout_screens::internal::Canvas;
use callout_screens::internal::screen::Screen;
use callout_tests::shots::town::{CYCLONE, morning, visit};
use divan::Bencher;

fn main() {
    divan::main();
}

/// Times the dawn that opens the fourth week, when the town is in its stride.
fn time_a_dawn(bencher: Bencher<'_, '_>, pack: Pack<'_>) {
    let (seed, day) = (Seed(1), Day(22));
    let mut town = Town::found(pack, seed).expect("the pack has a town");
    for earlier in 1..day.0 {
        town.dawn(pack, seed, Day(earlier));
    }
    bencher.with_inputs(|| town.clone()).bench_local_refs(|town| town.dawn(pack, seed, day));
}

#[divan::bench]
fn dawn_in_the_shipped_town(bencher: Bencher<'_, '_>) {
    time_a_dawn(bencher, shipped_pack());
}

#[divan::bench]
fn dawn_in_the_largest_town(bencher: Bencher<'_, '_>) {
    time_a_dawn(bencher, town::largest().draft().pack());
}

#[divan::bench(args = Layout::ALL)]
fn map_frame(bencher: Bencher<'_, '_>, layout: Layout) {
    let visit = visit(morning(1, CYCLONE), layout);
    let mut pixels = vec![0; layout.width() * layout.height()];
    bencher.bench_local(|| {
        let mut canvas = Canvas::new(&mut pixels, layout.width(), 0);
        visit.screen.draw(&mut canvas, &visit.rules, &visit.frame);
    });
}

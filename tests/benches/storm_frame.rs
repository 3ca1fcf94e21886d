//! One frame of the heaviest weather: moving it on, and drawing it.

use callout_core::rig::Stage;
use callout_screens::Layout;
use callout_screens::internal::Canvas;
use callout_screens::internal::screen::Screen;
use callout_tests::shots::rig::{Rigging, loose_things, squall, wait_for};
use divan::Bencher;

fn main() {
    divan::main();
}

fn at_its_worst(layout: Layout) -> Rigging<'static> {
    let mut night = squall("cyclone", layout);
    wait_for(&mut night, |view| view.weather().hail.0 > 20 && loose_things(view).len() > 1);
    assert_eq!(night.rules.view().stage(), Stage::Storm);
    night
}

#[divan::bench(args = Layout::ALL)]
fn draw(bencher: Bencher<'_, '_>, layout: Layout) {
    let night = at_its_worst(layout);
    let mut pixels = vec![0; layout.width() * layout.height()];
    bencher.bench_local(|| {
        let mut canvas = Canvas::new(divan::black_box(&mut pixels), layout.width(), 0);
        night.screen.draw(&mut canvas, &night.rules.view(), &night.frame);
    });
}

#[divan::bench(args = Layout::ALL, sample_size = 1)]
fn advance(bencher: Bencher<'_, '_>, layout: Layout) {
    let mut night = at_its_worst(layout);
    bencher.bench_local(|| _ = night.wait(1));
}

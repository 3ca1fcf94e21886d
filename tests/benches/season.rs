//! Drawing a board, auditing the campaign, and playing whole seasons.

use callout_content::internal::audit::{Audit, Lock};
use callout_content::internal::samples;
use callout_content::season::{Balance, Bot};
use callout_content::{Build, Source, shipped_pack};
use callout_core::board::{Job, Morning, Trade};
use callout_core::format::Pack;
use callout_core::season::Rules;
use callout_core::{Day, Seed, Wins};
use divan::Bencher;
use divan::counter::ItemsCount;

fn main() {
    divan::main();
}

/// The shipped yards and tiers, with `jobs` jobs in all.
fn with_jobs(jobs: usize) -> Source {
    const YARDS: [&str; 6] =
        ["backyard", "corner-block", "swing-lawn", "pool-yard", "allotment", "headland"];
    let entry = |n: usize| {
        samples::job(&format!("j{n}"), YARDS[n % 6], "puff", 70 + n as u32 * 7 % 400, "")
    };
    samples::short_season(1).with_file("pool.toml", (1..jobs).map(entry).collect::<String>())
}

/// Linear if the jobs a second do not fall as the pool grows.
#[divan::bench(args = [100, 256, 1_024, 4_096])]
fn draw_a_board(bencher: Bencher<'_, '_>, jobs: usize) {
    let bytes = Build::of(&with_jobs(jobs)).into_bytes().unwrap();
    let rules = Rules::of(Pack::open(&bytes).unwrap()).unwrap();
    let mut seed = 0;
    bencher.counter(ItemsCount::new(jobs)).bench_local(|| {
        seed += 1;
        Morning::plain(Seed(seed), Day::FIRST, rules.ladder.rank(Wins(7))).draw(&rules)
    });
}

#[divan::bench(sample_count = 5)]
fn audit_every_shipped_rig_job_from_cold(bencher: Bencher<'_, '_>) {
    let (source, shipped) = (Source::shipped(), Source::shipped().draft());
    let lock = source.text(Source::LOCK).unwrap();
    let doors_only: String =
        lock.split_inclusive('\n').filter(|line| line.contains("door = {")).collect();
    let lock = Lock::of(&source.clone().with_file(Source::LOCK, doors_only));
    let rigs = shipped.pack().all::<Job>().filter(|(_, job)| job.trade == Trade::Rig).count();
    bencher.counter(ItemsCount::new(rigs)).bench(|| Audit::run(&shipped, &lock, &()));
}

#[divan::bench(sample_count = 20)]
fn compile_the_campaign_with_its_lock() -> Build {
    Build::of(&Source::shipped())
}

#[divan::bench(sample_count = 3)]
fn a_thousand_careful_seasons() -> Option<Balance> {
    Balance::measure(shipped_pack(), Bot::Careful, 1_000, &())
}

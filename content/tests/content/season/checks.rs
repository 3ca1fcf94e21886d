//! What `check` refuses and warns of, and the lock that spares it the audit.

use std::sync::atomic::{AtomicUsize, Ordering};

use callout_content::Code;
use callout_content::internal::Progress;
use callout_content::internal::audit::Lock;

use super::*;

/// These seasons are one night long, so none climbs the ladder, and that is passed over.
fn codes(source: &Source) -> Vec<(Code, Option<String>)> {
    let found = Build::of(source).check().into_iter().filter(|it| it.code != Code::Unreachable);
    found.map(|problem| (problem.code, problem.place.id)).collect()
}

fn has(source: &Source, code: Code, id: &str) -> bool {
    codes(source).contains(&(code, Some(id.into())))
}

fn with_job(entry: &str) -> Source {
    campaign(&["retainer"], &(retainer() + entry))
}

#[test]
fn five_rich_jobs_among_1076_with_no_showcase_are_an_inert_ceiling_and_a_dead_rung() {
    let fee = |n| if n < 5 { [250, 250, 380, 380, 600][n] } else { 90 };
    let pool =
        (0..1_076).map(|n| job(&format!("j{n}"), YARDS[n % YARDS.len()], "gentle", fee(n), ""));
    let with_showcase = with_job(&pool.collect::<String>());
    let tiers = with_showcase
        .text("tiers.toml")
        .unwrap()
        .replace("showcase = 1", "showcase = 0")
        .replace("showcase = 2", "showcase = 0");
    let found = codes(&with_showcase.clone().with_file("tiers.toml", tiers));
    let expected = [
        (Code::InertCeiling, "unknown"),
        (Code::InertCeiling, "marked"),
        (Code::InertCeiling, "trusted"),
        (Code::DeadRung, "sworn"),
    ];
    assert_eq!(found, expected.map(|(code, id)| (code, Some(id.into()))));
    assert_eq!(codes(&with_showcase), []);
}

#[test]
fn a_job_with_no_holding_line_does_not_compile() {
    let source = with_job(&job("hopeless", "backyard", "ice-night", 90, ""));
    assert!(has(&source, Code::Unwinnable, "hopeless"));
    assert_eq!(Build::of(&source).bytes, None);
    assert!(
        Build::of(&with_job(&job(
            "honest",
            "backyard",
            "ice-night",
            90,
            "beyond_saving = true\nfloat = 140"
        )))
        .bytes
        .is_some()
    );
}

#[test]
fn a_garden_that_can_be_saved_cannot_be_declared_beyond_saving() {
    assert!(has(
        &with_job(&job("fib", "backyard", "southerly", 90, "beyond_saving = true")),
        Code::FalseClaim,
        "fib"
    ));
}

#[test]
fn a_storm_that_troubles_no_line_must_be_marked_gentle() {
    let source = with_job("");
    assert!(!has(&source, Code::TooEasy, "retainer"));
    assert!(has(
        &edited(&source, "storms/gentle.toml", "gentle = true", "gentle = false"),
        Code::TooEasy,
        "retainer"
    ));
}

#[test]
fn a_job_that_can_never_appear_and_a_short_board_are_warned_of() {
    let after = |id| format!("after = {{ job = \"{id}\", says = \"They vouched for you.\" }}");
    let cases = [
        job("it", "pool-yard", "gentle", 90, "weight = 0"),
        job("it", "pool-yard", "gentle", 90, "days = [2, 9]"),
        job("it", "backyard", "gentle", 90, ""),
        job("it", "pool-yard", "gentle", 90, &after("hen"))
            + &job("hen", "headland", "gentle", 90, &after("it")),
    ];
    for entry in cases {
        assert!(has(&with_job(&entry), Code::NeverShown, "it"), "{entry}");
    }
    let reachable = with_job(&job("it", "pool-yard", "gentle", 90, &after("retainer")));
    assert!(
        !has(&reachable, Code::NeverShown, "it") && has(&reachable, Code::ShortBoard, "unknown")
    );
}

#[test]
fn a_safe_job_may_not_outpay_a_plainly_riskier_one() {
    let pair = |safe_fee| {
        job("safe", "allotment", "gentle", safe_fee, "")
            + &job("risky", "swing-lawn", "southerly", 150, "")
    };
    assert!(has(&with_job(&pair(151)), Code::PayInversion, "safe"));
    assert!(!has(&with_job(&pair(150)), Code::PayInversion, "safe"));
}

#[derive(Default)]
struct Counter(AtomicUsize);

impl Progress for Counter {
    fn report(&self, _done: usize, total: usize) {
        self.0.store(total, Ordering::Relaxed);
    }
}

#[test]
fn the_lock_is_reused_until_something_that_a_receipt_depends_on_changes() {
    let source = with_job(&job("it", "corner-block", "gentle", 90, ""));
    let source = source.clone().with_file(Source::LOCK, Build::of(&source).audit.lock().to_text());
    let audited = |source: &Source| {
        let counter = Counter::default();
        Build::watched(source, &Lock::of(source), &counter).unwrap();
        counter.0.into_inner()
    };
    assert_eq!(audited(&source), 0);
    assert_eq!(audited(&edited(&source, "jobs.toml", "fee = 90", "fee = 95")), 0);
    assert_eq!(audited(&edited(&source, "jobs.toml", "fee = 90", "fee = 90\nfloat = 70")), 1);
    assert_eq!(audited(&edited(&source, "yards/backyard.toml", "height = 2.8", "height = 2.9")), 1);
    assert_eq!(audited(&edited(&source, "gear.toml", "price = 5,", "price = 6,")), 2);
    assert_eq!(audited(&edited(&source, Source::LOCK, "holding = ", "holding = 1")), 1);
    assert_eq!(audited(&source.with_file(Source::LOCK, "<<<<<<< HEAD")), 2);
}

#[test]
fn a_cancelled_audit_gives_nothing() {
    struct Cancel;
    impl Progress for Cancel {
        fn is_cancelled(&self) -> bool {
            true
        }
    }
    assert!(Build::watched(&with_job(""), &Lock::default(), &Cancel).is_none());
}

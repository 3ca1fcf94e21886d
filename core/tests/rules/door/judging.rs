//! Which way the shipped stakes move the meters for each ruling.

use std::cmp::Ordering::{Equal, Greater, Less};

use callout_content::shipped_pack;
use callout_core::door::Verdict::{Admit, Deny};
use callout_core::door::{Breach, Facts, House, Judgement, Offence, Ruling, Tell, Verdict, judge};

const CLEAN: Facts = Facts { offence: None, breach: None, is_mate: false, flawless: false };
const MATE: Facts = Facts { is_mate: true, ..CLEAN };
const BREACHES: [Breach; 3] = [Breach::Code(2), Breach::Drunk, Breach::Contraband];

fn offences() -> impl Iterator<Item = Offence> {
    Tell::ALL.map(Offence::Fake).into_iter().chain([Offence::UnderAge])
}

fn judged(verdict: Verdict, facts: Facts) -> Judgement {
    judge(verdict, facts, &shipped_pack().only::<House>().unwrap().stakes)
}

/// Checks the ruling, and which way Vibe and Aggro go.
#[track_caller]
fn expect(verdict: Verdict, facts: Facts, ruling: Ruling, ways: [std::cmp::Ordering; 2]) {
    let Judgement { ruling: ruled, change } = judged(verdict, facts);
    assert_eq!(
        (ruled, [change.vibe.0.cmp(&0), change.aggro.0.cmp(&0)]),
        (ruling, ways),
        "{facts:?}"
    );
}

#[test]
fn the_clean_fill_the_room_or_feed_a_grievance() {
    expect(Admit, CLEAN, Ruling::Welcome, [Equal, Less]);
    expect(Deny, CLEAN, Ruling::Petty, [Greater, Greater]);
    let fair = judged(Deny, Facts { breach: Some(Breach::Drunk), ..CLEAN });
    assert!(judged(Deny, CLEAN).change.vibe < fair.change.vibe);
}

#[test]
fn a_breach_is_fair_to_deny_and_a_lap_to_admit() {
    for breach in BREACHES {
        let facts = Facts { breach: Some(breach), ..CLEAN };
        expect(Deny, facts, Ruling::Fair, [Greater, Equal]);
        expect(Admit, facts, Ruling::Lap(breach), [Equal, Less]);
    }
}

#[test]
fn the_owner_outranks_the_dress_code() {
    for breach in BREACHES.map(Some).into_iter().chain([None]) {
        expect(Admit, Facts { breach, ..MATE }, Ruling::MateAdmitted, [Greater, Less]);
        expect(Deny, Facts { breach, ..MATE }, Ruling::MateDenied, [Less, Equal]);
    }
}

#[test]
fn the_law_outranks_everybody() {
    for offence in offences() {
        for others in [CLEAN, MATE, Facts { breach: Some(Breach::Code(0)), ..CLEAN }] {
            let facts = Facts { offence: Some(offence), ..others };
            expect(Admit, facts, Ruling::Strike(offence), [Equal, Less]);
            expect(Deny, facts, Ruling::Fair, [Greater, Equal]);
        }
    }
}

#[test]
fn failing_a_flawless_test_pleases_the_room_and_not_the_queue() {
    for facts in [CLEAN, Facts { breach: Some(Breach::Drunk), ..CLEAN }] {
        let flawless = Facts { flawless: true, ..facts };
        let (usual, travesty) = (judged(Deny, facts).change, judged(Deny, flawless).change);
        assert!(travesty.vibe > usual.vibe && travesty.aggro > usual.aggro);
        assert_eq!(judged(Admit, flawless), judged(Admit, facts));
    }
}

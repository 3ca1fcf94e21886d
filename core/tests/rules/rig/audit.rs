//! The audit against brute force, and its witnesses against the real game.

use callout_content::internal::Draft;
use callout_content::internal::rig::{Careful, Manner, Receipt, Survey, audit};
use callout_core::rig::{Family, Grade, Night, Setup, Terms};
use callout_core::{Cents, ChallengeKey, Percent, Seed, SiteKey};

use super::fixture::*;

const TEST: (SiteKey, ChallengeKey) = (SiteKey::of("test"), ChallengeKey::of("test"));

fn receipt(draft: &Draft, terms: Terms) -> Receipt {
    audit(draft.pack(), TEST.0, TEST.1, &[terms]).remove(0)
}

fn counts(receipt: &Receipt) -> [u16; 3] {
    [receipt.holding, receipt.marginal, receipt.unholdable]
}

#[test]
fn the_audit_agrees_with_flying_every_combination_of_hardware() {
    let storms = [
        (
            "{ at = 0, wind = 12, from = 270, hail = 30 }, { at = 14, wind = 17, from = 170, hail = 60 }",
            "fine_hail = 60\ngusts = [{ at = 4, adds = 14, lasts = 2 }, { at = 11, adds = 9, lasts = 5 }]",
        ),
        (
            &steady(15, "wind = 17, from = 60, rain = 100"),
            "gusts = [{ at = 14, adds = 6, lasts = 3 }]",
        ),
    ];
    let keys = "zones = [{ area = [0, 0, 5, 10], gain = 130, along = 0 }]";
    let sites = [
        Site { house: 2.2, posts: &[[6.0, 7.5, 3.4]], ..Site::square([3.0, 2.2, 2.6, 2.4]) },
        Site { keys, posts: &[[9.5, 4.0, 2.5]], ..Site::square(FLAT) },
    ];
    let mut lines = Vec::new();
    for (site, (timeline, keys)) in sites.into_iter().flat_map(|site| storms.map(|at| (site, at))) {
        let draft = site.under(timeline, keys);
        let survey = Survey::fly(draft.pack(), TEST.0, TEST.1).unwrap();
        let slow = Survey::by_brute_force(draft.pack(), TEST.0, TEST.1).unwrap();
        assert_eq!(survey.lines().count(), slow.lines().count());
        survey.lines().zip(slow.lines()).for_each(|(fast, slow)| assert_eq!(fast, slow));
        lines.extend(survey.lines().cloned());
    }
    // The comparison means something only if these yards reach every kind of answer.
    assert!(lines.iter().any(|line| line.lasting.is_none()));
    assert!(lines.iter().any(|line| line.in_hand.is_some() && line.in_hand != line.lasting));
    for grade in Grade::ALL {
        let mut corners =
            lines.iter().flat_map(|line| &line.in_hand).flat_map(|hold| &hold.plan.corners);
        assert!(corners.any(|corner| corner.grade == grade));
    }
}

#[test]
fn a_receipt_counts_each_set_of_anchors_once_under_its_terms() {
    // The square saves the whole bed, and each of its four triangles 14 plants of the 24.
    let draft = Site::square(FLAT).under(&steady(30, "wind = 0, from = 0, hail = 100"), "");
    let open = receipt(&draft, OPEN);
    assert_eq!((counts(&open), open.cheapest), ([1, 4, 0], Some(Cents::dollars(36))));
    assert!(open.admits(OPEN) && open.best_garden == Percent::WHOLE);

    let capped = Terms::within(Cents::dollars(35));
    let poor = receipt(&draft, capped);
    assert_eq!((counts(&poor), poor.best_garden, &poor.witness), ([0, 4, 1], Percent(58), &None));
    assert!(!poor.admits(capped) && poor.saves_garden);

    assert_eq!(receipt(&draft, OPEN.with_banned(Some(Family::House))).lines(), 0);
    assert_eq!(counts(&receipt(&draft, OPEN.with_banned(Some(Family::Tree)))), [1, 4, 0]);
}

#[test]
fn a_garden_is_beyond_saving_only_if_no_line_saves_it() {
    let claim = OPEN.with_beyond_saving(true);
    let admits = |weather| {
        let draft = Site::square(FLAT).under(&steady(40, weather), "");
        [OPEN, claim].map(|terms| receipt(&draft, terms).admits(terms))
    };
    assert_eq!(admits("wind = 5, from = 90, hail = 100"), [true, false]);
    assert_eq!(admits("wind = 52, from = 90, hail = 100"), [false, true]);
}

#[test]
fn a_pairing_that_is_not_in_the_pack_is_not_admitted() {
    let receipts = audit(shipped(), SiteKey::of("nowhere"), ChallengeKey::of("gentle"), &[OPEN]);
    assert!(receipts.len() == 1 && !receipts[0].admits(OPEN));
}

#[test]
fn every_witness_wins_through_real_commands_at_any_price() {
    let mut played = 0;
    for (site, storm) in pairings() {
        let survey = Survey::fly(shipped(), site, storm).unwrap();
        let beyond_saving = !survey.receipt(OPEN).saves_garden;
        for banned in Family::ALL.map(Some).into_iter().chain([None]) {
            let receipt =
                survey.receipt(OPEN.with_banned(banned).with_beyond_saving(beyond_saving));
            let (Some(witness), Some(budget)) = (receipt.witness, receipt.cheapest) else {
                continue;
            };
            // With not a cent to spare.
            let terms = Terms::within(budget).with_banned(banned).with_beyond_saving(beyond_saving);
            played += 1;
            let hardware_price = Percent([100, 67, 133, 249][played % 4]);
            let setup =
                Setup { hardware_price, seed: Seed(played as u64), ..setup(site, storm, terms) };
            let mut night = Night::begin(shipped(), setup).unwrap();
            assert_eq!(play(&mut night, &mut Careful::new(witness).in_manner(Manner::HandsOff)), 0);

            let (outcome, view) = (night.outcome().unwrap(), night.view());
            let pairing =
                format!("{} under {}, {banned:?} banned", view.yard().name, view.storm_name());
            assert!(
                outcome.won && (beyond_saving || view.garden() >= view.gear().proved_from()),
                "{pairing}"
            );
            assert!(outcome.corners_lost == 0 && !outcome.sail_did_harm, "{pairing}");
            assert_eq!(outcome.gear, budget.scaled(hardware_price), "{pairing}");
        }
    }
    assert!(played > 200, "only {played} witnesses");
}

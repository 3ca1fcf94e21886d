//! What the shipped yards and storms promise.

use callout_content::Source;
use callout_content::internal::rig::{Novice, Receipt, Survey, audit};
use callout_core::rig::{
    Fabric, Family, Grade, ItemSet, Night, Outlook, Plan, Setup, Storm, Terms, Yard,
};
use callout_core::{Cents, ChallengeKey, Day, Percent, Seed, SiteKey};

use super::fixture::*;

const FLOAT: Terms = Terms::within(Cents::dollars(80));

fn receipt(yard: &str, storm: &str, terms: Terms) -> Receipt {
    audit(shipped(), SiteKey::of(yard), ChallengeKey::of(storm), &[terms]).remove(0)
}

fn survey(site: SiteKey, storm: &str) -> Survey<'static> {
    Survey::fly(shipped(), site, ChallengeKey::of(storm)).unwrap()
}

#[test]
fn every_yard_has_60_to_120_lines_and_a_gentle_night_holds_them_all() {
    for (site, yard) in shipped().all::<Yard>() {
        let receipt = survey(site, "gentle").receipt(FLOAT);
        assert!((60..=120).contains(&receipt.lines()), "{}: {receipt:?}", yard.name);
        assert_eq!(receipt.holding, receipt.lines(), "{}", yard.name);
    }
}

#[test]
fn no_rig_in_the_backyard_keeps_an_ice_night_off_the_bed() {
    let terms = FLOAT.with_beyond_saving(true);
    assert!(receipt("backyard", "ice-night", terms).admits(terms));
}

#[test]
fn membrane_keeps_far_more_of_a_soaker_off_than_cloth() {
    for (site, yard) in shipped().all::<Yard>() {
        let survey = survey(site, "soaker");
        let best = |fabric| {
            survey
                .lines()
                .filter_map(|line| line.lasting.as_ref())
                .filter(|hold| hold.plan.fabric == fabric)
                .map(|hold| hold.garden.0)
                .max()
        };
        let [cloth, membrane] = Fabric::ALL.map(|fabric| best(fabric).unwrap());
        assert!(membrane >= cloth + 15, "{}: {cloth} and {membrane}", yard.name);
    }
}

#[test]
fn the_carport_offers_cover_and_never_holds_a_southerly() {
    let site = SiteKey::of("corner-block");
    let (yard, survey) = (shipped().get::<Yard>(site).unwrap(), survey(site, "southerly"));
    let on_carport = |plan: &Plan| plan.uses(&yard, Family::Structure);
    assert!(survey.lines().any(|line| on_carport(&line.plan) && line.plan.cover(&yard).0 == 100));
    assert!(!survey.holding(OPEN).iter().any(|hold| on_carport(&hold.plan)));
}

#[test]
fn exposure_is_the_bill_for_wrecking_everything() {
    let end = format!(
        "[[storm]]\nid = 'end'\nname = 'End'\nsays = '-'\ntimeline = [{}]\ngusts = [{{ at = 5, adds = 30, lasts = 8 }}]",
        steady(14, "wind = 60, from = 45")
    );
    let gear = Source::shipped().text("gear.toml").unwrap().replace("stock =", "# stock =");
    let draft =
        Source::shipped().with_file("storms/end.toml", end).with_file("gear.toml", gear).draft();
    for (site, yard) in draft.pack().all::<Yard>() {
        let survey = survey(site, "gentle");
        let wreck = |line: &Plan| {
            let mut plan = Plan { fabric: Fabric::Membrane, ..line.clone() };
            plan.corners.iter_mut().for_each(|corner| corner.grade = Grade::Heavy);
            let night = Night::begin(draft.pack(), setup(site, ChallengeKey::of("end"), OPEN));
            let mut night = put_up(night.unwrap(), &plan);
            finish(&mut night);
            (plan, night.outcome().unwrap().broken)
        };
        let wrecks: Vec<_> = survey.verdicts(OPEN).map(|(_, line)| wreck(&line.plan)).collect();
        let all = wrecks.iter().fold(ItemSet::default(), |all, &(_, broken)| all | broken);
        assert_eq!(all, yard.exposure(None), "{}", yard.name);

        for family in Family::ALL {
            let exposure = yard.exposure(Some(family));
            let mut allowed = wrecks.iter().filter(|(plan, _)| !plan.uses(&yard, family));
            assert!(allowed.all(|&(_, broken)| broken | exposure == exposure), "{}", yard.name);
        }
    }
}

#[test]
fn forecasts_contain_the_truth_at_every_width() {
    for (index, (site, challenge)) in pairings().enumerate() {
        let width = Percent([0, 50, 100, 180][index % 4]);
        let survey = Survey::fly(shipped(), site, challenge).unwrap();
        for hold in survey.lines().filter_map(|line| line.lasting.as_ref()).step_by(60) {
            let setup = Setup { forecast_width: width, ..setup(site, challenge, OPEN) };
            let mut night = put_up(Night::begin(shipped(), setup).unwrap(), &hold.plan);
            finish(&mut night);
            for (corner, peak) in night.view().corners().zip(debrief(&night).peaks) {
                let range = corner.forecast.unwrap();
                assert!((range.low..=range.high).contains(&peak), "{peak} outside {range:?}");
                assert_eq!(range.low == range.high, width == Percent::ZERO);
            }
        }
        let storm = shipped().get::<Storm>(challenge).unwrap();
        let (gusts, peak) = (storm.forecast(width).gusts, storm.script().map(|at| at.wind).max());
        assert!((gusts.low..=gusts.high).contains(&peak.unwrap()));
    }
}

#[test]
fn a_forecast_names_the_danger_and_the_change() {
    let forecast =
        |id| shipped().get::<Storm>(ChallengeKey::of(id)).unwrap().forecast(Percent::WHOLE);
    let outlooks = ["gentle", "southerly", "soaker", "ice-night", "wild-night", "cyclone"];
    let expected = [
        Outlook::Calm,
        Outlook::Wind,
        Outlook::Rain,
        Outlook::Hail,
        Outlook::Gale,
        Outlook::Cyclone,
    ];
    assert_eq!(outlooks.map(|id| forecast(id).outlook), expected);
    let [usual, early] = ["southerly", "early-buster"].map(|id| forecast(id).change.unwrap());
    assert!(usual.to.compass() == "S" && early.at.high < usual.at.low);
    assert_eq!(forecast("soaker").change, None);
}

#[test]
fn a_novice_usually_wins_the_first_real_storm_and_seldom_the_worst() {
    let wins = |storm| {
        let won = |&seed: &u64| {
            let setup = setup(SiteKey::of("backyard"), ChallengeKey::of(storm), FLOAT);
            let mut night = Night::begin(shipped(), setup).unwrap();
            assert_eq!(play(&mut night, &mut Novice::new(Seed(seed), Day::FIRST)), 0);
            night.outcome().unwrap().won
        };
        (0..50).filter(won).count()
    };
    let wins = ["gentle", "freshening", "wild-night", "cyclone"].map(wins);
    assert!(wins.is_sorted_by(|easier, harder| easier >= harder), "{wins:?}");
    assert!(wins[0] == 50 && wins[1] >= 35 && wins[2] < 45 && wins[3] < 10, "{wins:?}");
}

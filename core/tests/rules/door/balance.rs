//! Who wins and who loses. The audit of the shipped jobs is tested with the lock.

use callout_content::internal::door::{Bot, Style, audit, fingerprint, play, sample};
use callout_content::{Source, shipped_pack};
use callout_core::door::{Crowd, Night, Terms, Venue};
use callout_core::{ChallengeKey, Percent, SiteKey};

/// Nights won out of 48: each venue, with each size of crowd, lit and dark, twice over.
fn wins(style: Style, crowd: ChallengeKey) -> usize {
    let pack = shipped_pack();
    let nights = (0..48).zip(pack.keys::<Venue>().flat_map(|venue| [venue; 12]));
    let setups = nights.map(|(nth, venue)| sample(venue, crowd, Terms::default(), nth));
    let won = |setup: &callout_core::door::Setup| {
        let mut night = Night::begin(pack, *setup).unwrap();
        play(&mut night, &mut Bot::new(style, setup.seed, setup.day)).won
    };
    setups.filter(won).count()
}

#[test]
fn no_mindless_way_of_playing_wins_one_night_in_twenty() {
    for (key, crowd) in shipped_pack().all::<Crowd>() {
        for style in [Style::AdmitAll, Style::DenyAll, Style::Idle, Style::Stall, Style::Random] {
            assert!(wins(style, key) <= 2, "{style:?} at {}", crowd.name);
        }
    }
}

#[test]
fn the_careful_always_win_and_a_novice_sometimes_loses() {
    let mut novice_wins = Vec::new();
    for (key, crowd) in shipped_pack().all::<Crowd>() {
        assert_eq!(wins(Style::Careful, key), 48, "{}", crowd.name);
        novice_wins.push(wins(Style::Novice, key));
    }
    assert!(novice_wins.iter().all(|&won| won >= 16), "{novice_wins:?}");
    assert!(novice_wins.iter().filter(|&&won| won < 48).count() >= 7, "{novice_wins:?}");
}

#[test]
fn one_wrong_verdict_in_twelve_is_forgiven_and_one_in_three_is_not() {
    let crowds = || shipped_pack().keys::<Crowd>();
    let [reader, sloppy] = [12, 3].map(|one_in| {
        crowds().map(|it| wins(Style::Erring { one_in }, it)).sum::<usize>() * 100
            / 48
            / crowds().len()
    });
    assert!(reader >= 85 && sloppy <= 30, "{reader}% and {sloppy}%");
}

#[test]
fn a_careful_bouncer_has_nothing_to_do_for_at_most_a_tenth_of_the_night() {
    let (pack, mut idle, mut all) = (shipped_pack(), 0, 0);
    let venues = pack.keys::<Venue>().cycle();
    for ((nth, crowd), venue) in
        (0..108).zip(pack.keys::<Crowd>().flat_map(|it| [it; 12])).zip(venues)
    {
        let setup = sample(venue, crowd, Terms::default(), nth);
        let mut bot = Bot::new(Style::Careful, setup.seed, setup.day);
        let mut night = Night::begin(pack, setup).unwrap();
        while night.outcome().is_none() {
            let view = night.view();
            let is_idle = view.up().is_none() && view.waiting() + view.signs().count() == 0;
            if let Some(command) = bot.command(view) {
                night.apply(command, &mut |_| ()).unwrap();
            } else {
                night.tick(&mut |_| ());
                (idle, all) = (idle + u32::from(is_idle), all + 1);
            }
        }
    }
    assert!(idle * 10 <= all, "{idle} of {all} ticks");
}

#[test]
fn the_audit_admits_a_fair_job_and_turns_down_a_hopeless_one() {
    let (site, crowd) = (SiteKey::of("voltage"), ChallengeKey::of("saturday"));
    let fair = audit(shipped_pack(), site, crowd, Terms::default());
    assert!(fair.is_admitted() && fair.best_hype == Percent::WHOLE, "{fair:?}");
    let cupboard = audit(shipped_pack(), site, crowd, super::terms(Some(2), false));
    assert!(!cupboard.is_admitted() && cupboard.first_loss == Some(0), "{cupboard:?}");
}

#[test]
fn a_rule_changes_the_fingerprint_and_a_joke_does_not() {
    let (site, crowd) = (SiteKey::of("voltage"), ChallengeKey::of("first-night"));
    let edited = |from: &str, to: &str| {
        let source = Source::shipped();
        let rules = source.text("door/rules.toml").unwrap().replace(from, to);
        fingerprint(source.with_file("door/rules.toml", rules).draft().pack(), site, crowd)
    };
    let shipped = fingerprint(shipped_pack(), site, crowd);
    assert_eq!(edited("we have a fern", "we have two ferns"), shipped);
    assert_ne!(edited(r#"["logo"]"#, r#"["tee"]"#), shipped);
}

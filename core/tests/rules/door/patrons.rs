//! What the generator deals, and what the content must have.

use std::collections::BTreeMap;

use callout_content::shipped_pack;
use callout_core::door::{
    Cast, Crowd, DressRule, Drink, Facade, Hologram, Name, Script, Setup, Tell, Topic, Venue,
    latest_adult_birth,
};

use super::setup;

#[test]
fn over_100_000_patrons_every_fake_has_a_tell_and_no_honest_card_has_one() {
    let pack = shipped_pack();
    let crowds: Vec<_> = pack.keys::<Crowd>().collect();
    let jokes = pack.get::<Script>(Topic::JokeNames.script()).unwrap().lines;
    let mut seen = BTreeMap::<String, u32>::new();
    for nth in 0..2_500 {
        let challenge = crowds[usize::from(nth) % crowds.len()];
        let setup =
            Setup { challenge, day: callout_core::Day(1 + nth % 28), ..setup("saturday", nth) };
        let (cast, date) = (Cast::new(pack, setup).unwrap(), setup.date);
        for patron in (0..40).map(|serial| cast.patron(serial)) {
            let card = patron.card;
            let shows = |tell: &Tell| match tell {
                Tell::Photo => card.likeness() != patron.figure.likeness(),
                Tell::Peeling => card.peeling,
                Tell::Hologram => card.hologram != Some(Hologram::Star),
                Tell::JokeName => jokes.iter().any(|joke| Name::split(joke) == card.name),
                Tell::Expired => card.has_expired(date),
                tell => panic!("{tell:?} needs a way to show"),
            };
            assert!(Tell::ALL.into_iter().filter(shows).eq(patron.fake), "{patron:?}");
            assert!(!patron.carrying || patron.figure.hint.is_some(), "{patron:?}");
            let shows_drunk = patron.figure.drink >= Drink::Drunk;
            assert!(patron.figure.is_flushed || shows_drunk == (patron.drink >= Drink::Drunk));

            let cases = [
                ("18 tonight", card.born == latest_adult_birth(date)),
                ("18 tomorrow", card.born == latest_adult_birth(date).plus_days(1)),
                ("expires tonight", card.expires == date),
                ("expired yesterday", card.expires == date.plus_days(-1)),
                ("leap day", (card.born.month(), card.born.day()) == (2, 29)),
                ("innocent bulge", !patron.carrying && patron.figure.hint.is_some()),
            ];
            let cases = cases.into_iter().filter(|case| case.1).map(|case| case.0.to_owned());
            for case in cases.chain(patron.fake.map(|tell| format!("{tell:?}"))) {
                *seen.entry(case).or_default() += 1;
            }
        }
    }
    // Dates drawn evenly would give each near miss a few dozen times at most.
    assert!(seen.len() == 11 && seen.values().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn where_searching_is_banned_only_carriers_bulge() {
    for nth in 0..50 {
        let terms = super::terms(None, true);
        let cast = Cast::new(shipped_pack(), Setup { terms, ..setup("grand-final", nth) }).unwrap();
        assert!(
            (0..40)
                .map(|serial| cast.patron(serial))
                .all(|it| it.carrying == it.figure.hint.is_some())
        );
    }
}

#[test]
fn arrivals_trickle_at_nine_and_crush_before_midnight() {
    let arrivals = |percent| {
        let setup = Setup { crowd_size: callout_core::Percent(percent), ..setup("saturday", 0) };
        let cast = Cast::new(shipped_pack(), setup).unwrap();
        (3..).map_while(|serial| cast.arrival(serial)).collect::<Vec<_>>()
    };
    let usual = arrivals(100);
    let in_hour = |hour| {
        usual.iter().filter(|&&at| callout_core::door::ClockTime::at(at).hour == hour).count()
    };
    assert!(usual.is_sorted());
    assert!(in_hour(11) >= 3 * in_hour(9), "{usual:?}");
    assert!(arrivals(75).len() < usual.len() && usual.len() < arrivals(125).len());
}

#[test]
fn dazza_has_never_used_a_capital_or_a_full_stop() {
    let (pack, source) = (shipped_pack(), callout_content::Source::shipped());
    let file = source.text("door/dazza.toml").unwrap();
    let mut texts: Vec<_> = file.split('"').skip(1).step_by(2).collect();
    texts.extend(pack.all::<DressRule>().flat_map(|(_, rule)| [rule.text, rule.lap]));
    texts.extend(pack.all::<Crowd>().flat_map(|(_, crowd)| crowd.asides).map(|aside| aside.text));
    assert!(texts.len() > 100);
    for text in texts {
        assert!(!text.contains(|c: char| c.is_uppercase() || c == '.'), "{text}");
    }
}

#[test]
fn each_venue_has_its_own_front_and_every_rule_gets_a_night() {
    let pack = shipped_pack();
    let fronts: Vec<_> = pack.all::<Venue>().map(|(_, venue)| venue.facade).collect();
    let built_in = [Facade::Club, Facade::Pub, Facade::Surf, Facade::Lounge];
    assert!(fronts.len() == 4 && built_in.iter().all(|front| fronts.contains(front)));
    let decrees = pack.all::<Crowd>().flat_map(|(_, crowd)| crowd.code);
    let used: Vec<_> = decrees.flat_map(|decree| decree.rules).collect();
    for (key, rule) in pack.all::<DressRule>() {
        assert!(used.contains(&key), "no crowd has {:?}", rule.label);
    }
}

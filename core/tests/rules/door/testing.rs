//! Sobriety tests, as they are played.

use callout_core::Ticks;
use callout_core::door::Verdict::Deny;
use callout_core::door::{Command, Drink, Event, Performance, Refusal, Steer, Trial};

use super::{Door, setup};

/// The first patrons of many nights, each of whom has had this much.
fn drinkers(drink: Drink) -> impl Iterator<Item = Door> {
    let doors = (0..).map(|nth| Door::open(setup("bucks-party", nth)));
    doors.filter(move |door| door.cast.patron(0).drink == drink).take(25).map(|mut door| {
        door.send(Command::Rope);
        door
    })
}

fn performance(door: &Door) -> Performance<'_> {
    door.night.view().up().unwrap().performance().unwrap()
}

/// Plays a test to its end. On the line, `steer` is given the offset, as it was `LAG` ticks ago.
fn sit(door: &mut Door, trial: Trial, steer: impl Fn(i8) -> Steer) -> Performance<'_> {
    const LAG: usize = 5;
    let mut seen = vec![0; LAG];
    door.send(Command::Set(trial));
    while !performance(door).finished {
        if let Some(balance) = performance(door).balance {
            seen.push(balance.offset);
            door.send(Command::Steer(steer(seen[seen.len() - 1 - LAG])));
        }
        door.wait(Ticks::ONE);
    }
    performance(door)
}

fn hands_off(_: i8) -> Steer {
    Steer::Straight
}

fn back_to_the_line(offset: i8) -> Steer {
    match offset {
        ..-20 => Steer::Right,
        21.. => Steer::Left,
        _ => Steer::Straight,
    }
}

fn damned(drink: Drink, trial: Trial, steer: fn(i8) -> Steer) -> usize {
    drinkers(drink)
        .filter_map(|mut it| sit(&mut it, trial, steer).is_damning().then_some(()))
        .count()
}

const DRINKS: [Drink; 4] = [Drink::Sober, Drink::Merry, Drink::Drunk, Drink::Legless];

#[test]
fn the_alphabet_always_tells_drunk_from_merry() {
    assert_eq!(DRINKS.map(|drink| damned(drink, Trial::Alphabet, hands_off)), [0, 0, 25, 25]);
    for mut door in drinkers(Drink::Merry) {
        let test = sit(&mut door, Trial::Alphabet, hands_off);
        let said: String = test.said().map(|(piece, _)| piece).collect();
        assert_eq!(said == "ZYXWVUTSRQPONMLKJIHGFEDCBA", test.is_flawless(), "{said}");
    }
}

#[test]
fn a_riddle_wrongs_nobody_but_a_drunk_can_fluke_it() {
    let [sober, merry, drunk, _] = DRINKS.map(|drink| damned(drink, Trial::Riddle, hands_off));
    assert!(sober + merry == 0 && (12..25).contains(&drunk), "{drunk}");
}

#[test]
fn the_line_tells_only_if_it_is_steered_and_a_quarter_second_late_will_do() {
    assert_eq!(DRINKS.map(|drink| damned(drink, Trial::Line, back_to_the_line)), [0, 0, 25, 25]);
    assert_eq!(damned(Drink::Merry, Trial::Line, hands_off), 25);
    assert_eq!(damned(Drink::Sober, Trial::Line, |_| Steer::Left), 25);
}

fn blameless() -> Door {
    Door::facing(|patron, cast| {
        let facts = patron.facts(cast.code(), setup("saturday", 0).date, Ticks::ZERO);
        patron.drink == Drink::Sober && facts == Default::default()
    })
}

fn denial(door: &mut Door) -> (i16, i16) {
    let Some(&Event::Decided { change, .. }) = door.send(Command::Decide(Deny)).events.last()
    else {
        panic!("{:?}", door.events.last());
    };
    (change.vibe.0, change.aggro.0)
}

#[test]
fn failing_a_flawless_test_raises_vibe_and_aggro_and_the_queue_accepts_a_stumble() {
    let (mut flawless, mut tripped) = (blameless(), blameless());
    assert!(sit(&mut flawless, Trial::Line, hands_off).is_flawless());
    sit(&mut tripped, Trial::Line, |_| Steer::Right);
    let [plain, flawless, tripped] = [&mut blameless(), &mut flawless, &mut tripped].map(denial);
    assert!(flawless.0 > plain.0 && flawless.1 > plain.1, "{flawless:?} {plain:?}");
    assert!(plain.1 > 0 && tripped.1 == 0);
}

#[test]
fn a_pass_leaves_them_at_the_rope_and_each_test_can_be_set_once() {
    let mut door = blameless();
    assert_eq!(door.night.view().allows(Command::Pass), Err(Refusal::NoTest));
    for trial in Trial::ALL {
        sit(&mut door, trial, hands_off);
        let view = door.send(Command::Pass).night.view();
        assert!(view.up().unwrap().performance().is_none());
        assert_eq!(view.allows(Command::Set(trial)), Err(Refusal::NotThatTest));
    }
    assert_eq!(door.night.view().allows(Command::Test), Err(Refusal::NoMoreTests));
}

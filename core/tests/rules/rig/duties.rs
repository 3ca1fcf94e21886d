//! When the rigger is asked to hold a corner or the tarp.

use callout_content::internal::Draft;
use callout_core::Ticks;
use callout_core::rig::Fabric::Cloth;
use callout_core::rig::Grade::{Heavy, Light};
use callout_core::rig::Tension::Tight;
use callout_core::rig::{Grade, Task, Urgency};

use super::fixture::*;

/// What is asked at each tick of a rigger who only watches.
fn asked(draft: &Draft, grade: Grade) -> Vec<Vec<(Task, Urgency)>> {
    let mut night = put_up(begin(draft, OPEN), &square(Cloth, Tight, grade));
    let mut asked = Vec::new();
    while night.is_timed() {
        let view = night.view();
        let lookout = view.lookout();
        let duties = view.duties(&lookout).map(|(task, _, urgency)| (task, urgency));
        asked.push(duties.filter(|&(_, urgency)| urgency != Urgency::Optional).collect());
        wait(&mut night, Ticks::ONE);
    }
    asked
}

fn holds(asked: &[(Task, Urgency)]) -> Vec<Urgency> {
    asked.iter().filter(|(task, _)| matches!(task, Task::Brace(_))).map(|it| it.1).collect()
}

#[test]
fn one_corner_is_to_be_held_as_it_nears_its_limit_and_urgently_once_past_it() {
    let rising = "{ at = 0, wind = 5, from = 180 }, { at = 40, wind = 30, from = 180 }";
    let draft = Site::square(FLAT).under(rising, "");
    let mut holds_in_turn: Vec<_> = asked(&draft, Light).iter().map(|it| holds(it)).collect();
    assert!(holds_in_turn.iter().all(|it| it.len() <= 1));
    holds_in_turn.dedup();
    assert_eq!(holds_in_turn[..3], [vec![], vec![Urgency::Soon], vec![Urgency::Now]]);
}

#[test]
fn the_tarp_is_wanted_only_while_it_would_save_something() {
    let wants_tarp = |asked: &Vec<_>| asked.contains(&(Task::Tarp, Urgency::Spare));
    let calm = Site::square(FLAT).under(&steady(30, "wind = 2, from = 0"), "");
    assert!(!asked(&calm, Heavy).iter().any(wants_tarp));

    let hail = steady(20, "wind = 0, from = 0, hail = 100");
    let sifted = Site::square(TWISTED).under(&hail, "fine_hail = 100");
    let asked = asked(&sifted, Heavy);
    assert!(wants_tarp(&asked[0]));
    assert!(asked.iter().all(|it| !wants_tarp(it) || holds(it).is_empty()));
}

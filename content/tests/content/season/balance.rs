//! That the shipped campaign's choices are choices.

use std::collections::BTreeSet;

use callout_content::internal::audit::Receipt;
use callout_content::internal::board::Bargain;
use callout_content::shipped_pack;
use callout_core::Cents;
use callout_core::rig::{ChoreState, Stake, View};

use super::*;

/// The dearest blow to the bed and the dearest to a prop, if both are about to fly.
fn rivals(storm: View<'_>) -> Option<[(Cents, u8); 2]> {
    let waiting = || storm.chores().filter(|it| matches!(it.state, ChoreState::Waiting { .. }));
    let point = storm.point_pay()?;
    let bed = waiting().filter_map(|it| match it.stake {
        Stake::Garden(lost) => Some((point.times(lost.0.into()), it.index)),
        _ => None,
    });
    let props = waiting().filter_map(|it| match it.stake {
        Stake::Item(item) => Some((storm.yard().items[usize::from(item)].price, it.index)),
        _ => None,
    });
    Some([bed.max()?, props.max()?])
}

#[test]
fn neither_the_bed_nor_the_props_are_always_the_thing_to_save() {
    let mut choices = BTreeSet::new();
    for seed in 1..=4 {
        let mut game = Game::new(shipped_pack(), Start::new(Seed(seed))).unwrap();
        let mut player = Player::new(Bot::Thrifty);
        while let Some(command) = player.next(&game) {
            game.apply(command, &mut |_| {}).ok();
            if let Some([bed, prop]) = game.rig().and_then(rivals) {
                choices.insert((bed.0 > prop.0, seed, game.day(), bed.1, prop.1));
            }
        }
    }
    let (bed, all) = (choices.iter().filter(|it| it.0).count(), choices.len());
    assert!(all >= 40 && (20..=80).contains(&(100 * bed / all)), "the bed won {bed} of {all}");
}

#[test]
fn every_lesson_that_varies_has_a_dozen_forms() {
    let build = Build::of(&Source::shipped());
    let dealt = build.audit.receipts().filter(|(puzzle, _)| !puzzle.fixed);
    let lessons = dealt.filter_map(|(puzzle, receipt)| match receipt {
        Receipt::Rig(receipt) => Some((puzzle.teaches?, receipt.forms())),
        Receipt::Door(_) => None,
    });
    let lessons: Vec<_> = lessons.collect();
    assert!(lessons.len() >= 5 && lessons.iter().all(|&(_, forms)| forms >= 12), "{lessons:?}");
}

#[test]
fn no_kind_of_constraint_is_free_money() {
    let bargains = Bargain::measure(&Source::shipped().draft(), Bot::Reader, 4).unwrap();
    assert_eq!(bargains.len(), 4);
    assert!(!bargains.iter().any(Bargain::is_free_money), "{bargains:#?}");
}

//! Each revision counter moves when its part does, and only then.

use std::collections::BTreeSet;

use callout_content::season::Monkey;
use callout_content::shipped_pack;
use callout_core::door::{self, Verdict};
use callout_core::story::{Condition, ReplyKey, Scene};

use super::*;

/// The day, the books and the town, each as text.
fn parts(game: &Game<'_>) -> [String; 3] {
    let cards = Vec::from_iter(game.cards().map(|card| card.key));
    let ute =
        (Vec::from_iter(game.tools().chain(game.stock())), game.tools().count(), game.redealer());
    let is_chosen = |scene, reply| game.holds(Condition::Chose { scene, reply });
    let replies = [None, Some(ReplyKey::of_verdict(Verdict::Deny))];
    let story =
        Vec::from_iter(game.pack().keys::<Scene>().map(|key| replies.map(|it| is_chosen(key, it))));
    // Reaching the debrief is the night's own doing.
    let phase = if game.phase() == Phase::Debrief { Phase::Night } else { game.phase() };
    let day =
        (phase, game.day(), cards, game.standing(), game.reputation(), game.tally(), ute, story);
    [format!("{day:?}"), format!("{:?}", game.ledger()), format!("{:?}", game.town())]
}

fn has_night(game: &Game<'_>) -> bool {
    game.rig().is_some() || game.door().is_some()
}

#[test]
fn a_counter_moves_exactly_when_its_part_changes() {
    let mut patterns = BTreeSet::new();
    for seed in (1..=3).map(Seed) {
        let mut game = Game::new(shipped_pack(), Start::new(seed)).unwrap();
        let (mut monkey, mut player) = (Monkey::new(seed), Player::new(Bot::Local));
        while game.day().0 < 8 && game.phase() != Phase::Over {
            // The monkey shops and walks off, and the bot wins nights and spends on the town.
            let is_bots_turn = game.day().0 % 2 == 1;
            let command =
                if is_bots_turn { player.next(&game).unwrap() } else { monkey.next(&game) };
            let is_nights = matches!(command, Command::Tick | Command::Rig(_) | Command::Door(_));
            let is_verdict =
                matches!(command, Command::Door(door::Command::Decide(_) | door::Command::WalkOut));
            // Looking at every one of a storm's ticks would take minutes.
            let look = |game: &Game<'_>, count: u32| {
                (!is_nights || is_verdict || count.is_multiple_of(50)).then(|| parts(game))
            };
            let (old, had_night) = (game.revisions(), has_night(&game));
            let before = look(&game, old.night);
            let is_taken = game.apply(command, &mut |_| {}).is_ok();
            let (new, after) = (game.revisions(), look(&game, old.night));

            let moved = [old.day != new.day, old.ledger != new.ledger, old.town != new.town];
            let changed = before.zip(after).map(|(a, b)| [0, 1, 2].map(|at| a[at] != b[at]));
            assert_eq!(moved, changed.unwrap_or_default(), "{command:?} on {:?}", game.day());
            let night_moves = (is_nights && is_taken) || had_night != has_night(&game);
            assert_eq!(old.night != new.night, night_moves, "{command:?}");
            patterns.insert(moved);
        }
    }
    // Taking a job, a purchase, an invoice that leaves the town alone, one that does not, and dawn.
    let [t, f] = [true, false];
    let wanted = BTreeSet::from([[t, f, f], [f, t, t], [t, t, f], [t, t, t], [t, f, t]]);
    assert!(patterns.is_superset(&wanted), "{patterns:?}");
}

//! Saving and looking must leave no mark on a game.

use callout_content::season::Monkey;
use callout_content::shipped_pack;
use callout_core::season::Resumed;

use super::*;

#[test]
fn saving_and_loading_after_every_command_equals_unbroken_play() {
    let (pack, seed) = (shipped_pack(), Seed(7));
    let mut unbroken = Game::new(pack, Start::new(seed)).unwrap();
    let (mut reloaded, mut monkey) = (unbroken.clone(), Monkey::new(seed));
    while unbroken.tally().rig_nights < 2 || unbroken.tally().door_nights < 1 {
        assert_ne!(unbroken.phase(), Phase::Over, "the season never reached both trades");
        let command = monkey.next(&unbroken);
        let [expected, got] = [&mut unbroken, &mut reloaded].map(|game| {
            let mut events = Vec::new();
            (game.apply(command, &mut |event| events.push(event)), events, saved(game))
        });
        assert_eq!(expected, got);
        assert_eq!(reloaded.load_in_place(&got.2), Ok(Resumed::AsSaved));
    }
}

#[test]
fn looking_at_things_changes_nothing_that_follows() {
    let play = |look: fn(&Game<'_>)| {
        let (mut game, mut player) = (new_game(shipped_pack()), Player::new(Bot::Novice));
        while let Some(command) = player.next(&game).filter(|_| game.day().0 < 6) {
            look(&game);
            game.apply(command, &mut |_| {}).ok();
        }
        game.hash()
    };
    let nosy = play(|game| {
        if !game.is_timed() {
            std::hint::black_box((
                game.cards().count(),
                game.texts(),
                game.tonight(),
                game.settlement(),
            ));
        }
    });
    assert_eq!(nosy, play(|_| {}));
}

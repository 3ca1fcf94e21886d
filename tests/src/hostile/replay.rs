//! Replays. A [`Depth::Part`] is the steps that follow one of the specimen saves.

use callout_content::season::{Monkey, Recording};
use callout_content::shipped_pack;
use callout_core::format::Kind;
use callout_core::season::{Game, Mode, Opening, Replay, Start};
use callout_core::{Day, Seed, Wins};

use super::input::{Depth, Input, payload, sealed};
use super::play;
use super::specimens::SAVES;

const SEED_COMMANDS: u32 = 120;

pub(super) fn read(input: Input<'_>) -> Option<()> {
    let file = match input.depth {
        Depth::Raw => input.body.to_vec(),
        Depth::Sealed => sealed(Kind::Replay, input.body),
        Depth::Part => {
            let opening = Opening::Save(input.pick(&SAVES).as_slice());
            let replay = Replay::new(shipped_pack().hash(), opening, input.body);
            sealed(Kind::Replay, &postcard::to_allocvec(&replay).expect("a replay serialises"))
        }
    };
    let (recording, game) = Recording::resume(shipped_pack(), &file).ok()?;
    recording.to_bytes().expect("what was read can be written");
    play::play_on(game);
    Some(())
}

pub(super) fn seeds() -> Vec<Vec<u8>> {
    let (pack, start) = (shipped_pack(), Start::new(Seed(1)));
    let mut seeds = Vec::new();
    for (at, save) in SAVES.iter().enumerate() {
        let (game, _) = Game::load(pack, save).expect("it is sound");
        let practice = start.in_mode(Mode::Practice(game.rules().scripted(game.day())));
        let file = played(Recording::from_here(&game).expect("it fits"), game);
        seeds.push(Depth::Part.input(at, Replay::open(&file).expect("it is sound").parts().2));
        if at.is_multiple_of(10) {
            seeds.push(Depth::Sealed.input(0, payload(&file)));
            seeds.push(Depth::Sealed.input(0, payload(&played_from(practice))));
        }
    }
    let endless = played_from(start.in_mode(Mode::Endless).on(Day(3)).with_standing(Wins(5)));
    seeds.extend([Depth::Sealed.input(0, payload(&endless)), Depth::Raw.input(0, &endless)]);
    seeds
}

fn played_from(start: Start) -> Vec<u8> {
    let game = Game::new(shipped_pack(), start).expect("it starts");
    played(Recording::of_new(&game), game)
}

fn played(mut recording: Recording, mut game: Game<'_>) -> Vec<u8> {
    let mut monkey = Monkey::new(Seed(game.hash().0.into()));
    for _ in 0..SEED_COMMANDS {
        let command = monkey.next(&game);
        game.apply(command, &mut |_| {}).ok();
        recording.note(command, &game);
    }
    recording.to_bytes().expect("it fits")
}

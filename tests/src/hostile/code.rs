//! Shared runs. Anything but a [`Depth::Raw`] input is a payload, packed as `docs/sharing.md` says.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD as BASE64;
use callout_content::season::{Bot, Player, Recording};
use callout_core::format::Pack;
use callout_core::season::{Game, Mode, Start};
use callout_core::{JobKey, Seed};
use callout_host::run::{PREFIX, Run};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;

use super::input::{Depth, Input};
use super::specimens::SMALL_CAMPAIGN;

fn pack() -> Pack<'static> {
    SMALL_CAMPAIGN.1.pack().expect("it has no errors")
}

pub(super) fn read(input: Input<'_>) -> Option<()> {
    let text = match input.depth {
        Depth::Raw => String::from_utf8_lossy(input.body).into_owned(),
        Depth::Sealed | Depth::Part => {
            format!("{PREFIX}{}", BASE64.encode(compress_to_vec_zlib(input.body, 1)))
        }
    };
    let run = Run::from_text(&text).ok()?;
    assert_eq!(Run::from_text(&run.code()).as_ref(), Ok(&run), "it came back changed");
    run.judge(pack()).ok();
    Some(())
}

pub(super) fn seeds() -> Vec<Vec<u8>> {
    let seeds = |(id, bot)| {
        let start = Start::new(Seed(1)).in_mode(Mode::Practice(JobKey::of(id)));
        let mut game = Game::new(pack(), start).expect("it starts");
        let (mut player, mut recording) = (Player::new(bot), Recording::of_new(&game));
        let run = loop {
            if let Some(run) = Run::of(&recording, &game) {
                break run;
            }
            let command = player.next(&game).expect("a finished night is a run");
            game.apply(command, &mut |_| {}).ok();
            recording.note(command, &game);
        };
        let code = run.code();
        let packed = BASE64.decode(&code[PREFIX.len()..]).expect("it is Base64");
        let payload = decompress_to_vec_zlib(&packed).expect("it is zlib");
        [Depth::Raw.input(0, code.as_bytes()), Depth::Sealed.input(0, &payload)]
    };
    [("puff", Bot::Careful), ("blow", Bot::Careful), ("blow", Bot::Novice)]
        .into_iter()
        .flat_map(seeds)
        .collect()
}

//! Saves. A [`Depth::Part`] is the payload of a profile.

use callout_content::shipped_pack;
use callout_core::format::{Fingerprint, Kind};
use callout_core::limits::PROFILE_BYTES;
use callout_core::profile::{Lessons, Profile, Score};
use callout_core::season::{Game, Summary};

use super::input::{Depth, Input, payload, sealed};
use super::specimens::SAVES;
use super::{dice, play};

pub(super) fn read(input: Input<'_>) -> Option<()> {
    match input.depth {
        Depth::Raw => read_save(input.body).or_else(|| read_profile(input.body)),
        Depth::Sealed => read_save(&sealed(Kind::Save, input.body)),
        Depth::Part => read_profile(&sealed(Kind::Profile, input.body)),
    }
}

pub(super) fn read_save(file: &[u8]) -> Option<()> {
    let loaded = Game::load(shipped_pack(), file);
    assert_eq!(Summary::of(file).err(), loaded.as_ref().err().copied());
    loaded.ok().map(|(game, _)| play::play_on(game))
}

fn read_profile(file: &[u8]) -> Option<()> {
    let profile = Profile::load(file).ok()?;
    assert_eq!(Profile::load(&saved(&profile)).as_ref(), Ok(&profile));
    let mut rng = dice(Fingerprint::of(&profile).0);
    let mut app = play::title(shipped_pack(), &mut rng);
    app.load_profile(file).expect("the core accepted it");
    play::fiddle(&mut app, &mut rng);
    Some(())
}

fn saved(profile: &Profile) -> Vec<u8> {
    profile.save(&mut [0; PROFILE_BYTES]).expect("every profile fits").to_vec()
}

pub(super) fn seeds() -> Vec<Vec<u8>> {
    let mut profile = Profile::default();
    profile.lessons = Lessons::ALL;
    for save in SAVES.iter().step_by(8) {
        let (game, _) = Game::load(shipped_pack(), save).expect("it is sound");
        profile.seasons.enter(Score::of(&game));
        profile.endless.enter(Score::of(&game));
        profile.see(game.rules().scripted(game.day()));
    }
    let profile = saved(&profile);
    let others = [
        Depth::Raw.input(0, &SAVES[0]),
        Depth::Raw.input(0, &profile),
        Depth::Part.input(0, payload(&profile)),
    ];
    SAVES.iter().map(|save| Depth::Sealed.input(0, payload(save))).chain(others).collect()
}

//! Version 2 of saves and profiles: version 1, and then sections.

use callout_core::Key;
use callout_core::format::Pack;
use callout_core::limits::{PROFILE_BYTES, SAVE_BYTES};
use callout_core::profile::{Profile, Score};
use callout_core::season::Summary;

use super::{assert_unchanged, fixture, lived_in_profile, load};

#[test]
fn a_save_keeps_its_campaign_and_its_mark() {
    let pack = fixture("campaign.pack");
    let pack = Pack::open(&pack).unwrap();
    let mut game = load(pack, "door.save");
    game.mark_rewound();
    assert_unchanged("../v2/door.save", game.save(&mut [0; SAVE_BYTES]).unwrap());

    let stored = load(pack, "../v2/door.save");
    assert!(Score::of(&stored).is_rewound && stored.hash() == game.hash());
    assert_eq!(
        Summary::of(&fixture("../v2/door.save")).unwrap().campaign,
        Some(pack.campaign_id())
    );
}

#[test]
fn a_profile_keeps_its_language_and_marks() {
    let pack = fixture("campaign.pack");
    let mut game = load(Pack::open(&pack).unwrap(), "ending.save");
    game.mark_rewound();
    let mut profile = lived_in_profile();
    profile.language = Some(Key::of("pt"));
    profile.endless.enter(Score::of(&game));
    assert_unchanged("../v2/profile.bin", profile.save(&mut [0; PROFILE_BYTES]).unwrap());
    assert_eq!(Profile::load(&fixture("../v2/profile.bin")), Ok(profile));
}

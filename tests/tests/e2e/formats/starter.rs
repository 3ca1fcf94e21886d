//! A whole campaign in today's formats, with pictures, a translation, scenes, tools and variants.

use callout_core::format::Pack;
use callout_core::limits::SAVE_BYTES;
use callout_core::season::{Replay, Summary};
use callout_host::run::Run;

use super::{assert_unchanged, fixture, load};

const PACK: &str = "../v2/starter/campaign.pack";

#[test]
fn its_saves_open_whole_and_are_written_the_same() {
    let pack = fixture(PACK);
    let pack = Pack::open(&pack).unwrap();
    for name in ["storm", "door", "ending"].map(|it| format!("../v2/starter/{it}.save")) {
        assert_unchanged(&name, load(pack, &name).save(&mut [0; SAVE_BYTES]).unwrap());
    }
}

#[test]
fn its_replay_leads_to_its_last_save() {
    let (pack, replay) = (fixture(PACK), fixture("../v2/starter/season.replay"));
    let game = Replay::open(&replay).unwrap().play(Pack::open(&pack).unwrap()).unwrap();
    assert_eq!(game.hash(), Summary::of(&fixture("../v2/starter/ending.save")).unwrap().hash);
    assert!(game.tools().count() > 0 && !game.fates().is_empty());
}

#[test]
fn its_shared_night_is_still_won() {
    let (pack, code) = (fixture(PACK), fixture("../v2/starter/night.code"));
    let run = Run::from_text(str::from_utf8(&code).unwrap()).unwrap();
    assert!(run.judge(Pack::open(&pack).unwrap()).unwrap().is_won);
}

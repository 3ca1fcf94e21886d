//! A handheld keeps a season for each campaign, whichever packs are flashed onto it.

use callout_content::editions::first_edition;
use callout_content::internal::handheld::season_in_dump;
use callout_content::internal::samples;
use callout_content::shipped_pack;
use callout_core::Day;
use callout_core::format::flash::{Arrival, ERASED, Region, Slot, Store};
use callout_core::limits::SHELVES;
use callout_core::profile::{Profile, Score};
use callout_core::season::Summary;

use super::*;

const V1_FLASH: &[u8] = include_bytes!("../../../../tests/fixtures/v1/saves.flash");
const V1_DOOR: &[u8] = include_bytes!("../../../../tests/fixtures/v1/door.save");
const V1_PROFILE: &[u8] = include_bytes!("../../../../tests/fixtures/v1/profile.bin");

struct Board(Vec<u8>);

impl Board {
    fn blank() -> Self {
        Self(vec![ERASED; Region::ALL.bytes()])
    }

    /// Starts with `pack` on it, as the firmware does.
    fn start(&mut self, pack: Pack<'_>) -> Store<&mut [u8; Region::ALL.bytes()]> {
        let mut store = Store::new(self.0.first_chunk_mut().unwrap());
        store.tidy().unwrap();
        store.turn_to(pack);
        store
    }

    fn season(&mut self, pack: Pack<'_>) -> Option<Vec<u8>> {
        self.start(pack).read(Slot::Season).map(<[u8]>::to_vec)
    }

    fn drop_on(&mut self, save: &[u8], pack: Pack<'_>) -> Option<Arrival> {
        self.0[Region::INCOMING.range()][..save.len()].copy_from_slice(save);
        self.start(pack).receive(Some(pack)).unwrap()
    }
}

fn other(id: &str) -> Pack<'static> {
    pack_of(&edited(&samples::short_season(1), "campaign.toml", "sample", id))
}

fn on_day(pack: Pack<'_>, day: u16) -> Vec<u8> {
    saved(&Game::new(pack, Start::new(Seed(1)).on(Day(day))).unwrap())
}

#[test]
fn each_campaign_has_its_season_and_records_and_all_share_the_settings() {
    let (mut board, packs) = (Board::blank(), [shipped_pack(), other("a"), other("b")]);
    let mut profiles = Vec::new();
    for (volume, pack) in (1..).zip(packs) {
        let mut store = board.start(pack);
        let mut profile = store.profile().unwrap();
        assert_eq!((store.read(Slot::Season), profile.seen()), (None, &[][..]));
        store.keep_season(&on_day(pack, 2)).unwrap();
        profile.settings.music = volume;
        profile.see(JobKey::of(pack.campaign_id().as_str()));
        store.keep_profile(&profile).unwrap();
        profiles.push(profile);
    }
    for (pack, mut profile) in packs.into_iter().zip(profiles) {
        profile.settings.music = 3;
        assert_eq!(board.start(pack).profile(), Ok(profile));
        assert_eq!(board.season(pack), Some(on_day(pack, 2)));
        assert_eq!(season_in_dump(&board.0, pack.campaign_id()).unwrap(), on_day(pack, 2));
    }
}

#[test]
fn a_first_release_season_carries_on_in_the_shipped_campaign_and_no_other() {
    let mut board = Board::blank();
    board.0[Region::SAVES.range()].copy_from_slice(V1_FLASH);
    let mut nameless = samples::short_season(1);
    nameless.remove_file("campaign.toml");
    let copy = pack_of(&Source::shipped().as_new_campaign("copy".as_ref()));
    for pack in [pack_of(&nameless), copy] {
        let mut store = board.start(pack);
        assert!(store.turn_to(pack).are_set_aside);
        assert!(store.profile().unwrap().seasons.best().is_empty());
        store.keep_season(&on_day(pack, 1)).unwrap();
    }

    assert_eq!(board.season(shipped_pack()).unwrap(), V1_DOOR);
    let (mut game, _) = Game::load(shipped_pack(), V1_DOOR).unwrap();
    play_until(&mut game, Bot::Careful, |game| game.phase() == Phase::Morning);
    board.start(shipped_pack()).keep_season(&saved(&game)).unwrap();
    assert_eq!(board.season(shipped_pack()), Some(saved(&game)));
    assert_eq!(board.start(shipped_pack()).profile(), Profile::load(V1_PROFILE));
    assert_eq!(board.season(first_edition()).unwrap(), V1_DOOR);
}

#[test]
fn a_dropped_save_goes_to_its_own_campaign() {
    let (mut board, lisbon) = (Board::blank(), other("lisbon"));
    board.start(shipped_pack()).keep_season(&on_day(shipped_pack(), 9)).unwrap();
    assert_eq!(board.drop_on(&on_day(lisbon, 2), shipped_pack()), Some(Arrival::SetAside));
    assert_eq!(board.season(shipped_pack()), Some(on_day(shipped_pack(), 9)));
    assert_eq!(board.season(lisbon), Some(on_day(lisbon, 2)));

    assert_eq!(board.drop_on(V1_DOOR, shipped_pack()), Some(Arrival::Adopted));
    let hash = |save: &[u8]| Summary::of(save).unwrap().hash;
    assert_eq!(hash(&board.season(shipped_pack()).unwrap()), hash(V1_DOOR));
    assert_eq!(board.start(lisbon).read(Slot::Displaced).unwrap(), on_day(shipped_pack(), 9));
}

#[test]
fn with_every_shelf_taken_the_shortest_season_is_named_first_and_then_displaced() {
    let mut board = Board::blank();
    let packs: Vec<_> = (0..=SHELVES).map(|nth| other(&format!("c{nth}"))).collect();
    let (&last, earlier) = packs.split_last().unwrap();
    let day_of = |nth| if nth == 2 { 1 } else { 3 };
    for (nth, &pack) in earlier.iter().enumerate() {
        let (mut store, mut profile) = (board.start(pack), Profile::default());
        store.keep_season(&on_day(pack, day_of(nth))).unwrap();
        profile.seasons.enter(Score::of(&new_game(pack)));
        store.keep_profile(&profile).unwrap();
    }
    let in_the_way = board.start(last).turn_to(last).in_the_way.unwrap();
    assert_eq!(in_the_way.campaign, Some(packs[2].campaign_id()));
    assert!(board.season(packs[2]).is_some());

    board.start(last).keep_season(&on_day(last, 2)).unwrap();
    assert_eq!(board.start(last).profile(), Ok(Profile::default()));
    assert_eq!(board.start(last).read(Slot::Displaced).unwrap(), on_day(packs[2], 1));
    for (nth, &pack) in earlier.iter().enumerate().filter(|&(nth, _)| nth != 2) {
        assert_eq!(board.season(pack), Some(on_day(pack, day_of(nth))));
    }
}

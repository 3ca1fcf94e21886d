//! A handheld keeps its saves through any later reflashing.

use callout_content::internal::handheld::save_in_dump;
use callout_core::format::flash::{ERASED, Region, Slot, Store};

use super::{assert_unchanged, fixture};

const KIB: u32 = 1024;

/// What each slot of `saves.flash` holds.
const SLOTS: [(Slot, &str); 3] =
    [(Slot::Displaced, "board.save"), (Slot::Season, "door.save"), (Slot::Profile, "profile.bin")];

#[test]
fn the_regions_are_where_they_were() {
    let regions = [Region::FIRMWARE, Region::REPLAY, Region::INCOMING, Region::SAVES, Region::PACK];
    assert_eq!(
        regions.map(|region| (region.start / KIB, region.end / KIB)),
        [(0, 1008), (1008, 1020), (1020, 1024), (1024, 1088), (1088, 1856)]
    );
}

#[test]
fn every_slot_is_read_from_flash() {
    let mut dump = vec![ERASED; Region::ALL.bytes()];
    dump[Region::SAVES.range()].copy_from_slice(&fixture("saves.flash"));
    for (slot, name) in SLOTS {
        assert_eq!(save_in_dump(&dump, slot).unwrap(), fixture(name), "{slot:?}");
    }
}

#[test]
fn slots_are_written_the_same() {
    let mut dump = vec![ERASED; Region::ALL.bytes()];
    let mut store = Store::<&mut [u8; Region::ALL.bytes()]>::new(dump.first_chunk_mut().unwrap());
    for (slot, name) in SLOTS {
        store.write(slot, &fixture(name)).unwrap();
    }
    assert_unchanged("saves.flash", &dump[Region::SAVES.range()]);
}

//! Flash dumps. A chip is mostly blank, so an input gives only its save area.
//!
//! | Depth | The body is |
//! | --- | --- |
//! | `Raw` | a UF2, or else the first bytes of the incoming sector and the store |
//! | `Sealed` | the payload of a save, dropped on or written to a slot of a used chip |
//! | `Part` | damage to a used chip: each a sector, an offset, a length and a byte to fill with |

use std::sync::LazyLock;

use callout_content::internal::handheld::{is_dump, save_in_dump, wrap};
use callout_core::format::Kind;
use callout_core::format::flash::{ERASED, Region, SECTOR_BYTES, Slot, Store};
use callout_core::limits::SAVE_BYTES;

use super::input::{Depth, Input, payload, sealed};
use super::save::read_save;
use super::specimens::SAVES;

const AREA: Region = Region { start: Region::INCOMING.start, end: Region::SAVES.end };
const SECTOR: usize = SECTOR_BYTES as usize;
const SLOTS: [Slot; 3] = [Slot::Season, Slot::Displaced, Slot::Profile];

/// Chips after a few saves, with the store nearly full, and after it has gone round.
static USED: LazyLock<[Vec<u8>; 3]> = LazyLock::new(|| {
    [3, 26, 70].map(|writes| {
        let mut chip = blank();
        let mut store = store_on(&mut chip);
        for (at, save) in SAVES.iter().cycle().take(writes).enumerate() {
            store.write(*SLOTS.get(at).unwrap_or(&Slot::Season), save).expect("the chip is sound");
        }
        chip
    })
});

type Damage = (u8, u16, u16, u8);

pub(super) fn read(input: Input<'_>) -> Option<()> {
    if input.depth == Depth::Raw && is_dump(input.body) {
        return play_on(&save_in_dump(input.body, Slot::Season).ok()?);
    }
    let mut chip = if input.depth == Depth::Raw { blank() } else { input.pick(&*USED).clone() };
    match input.depth {
        Depth::Raw => overwrite(&mut chip[AREA.range()], input.body),
        Depth::Sealed => deliver(&mut chip, &sealed(Kind::Save, input.body), input.choice),
        Depth::Part => damage(&mut chip[AREA.range()], input.body),
    }
    assert!(is_dump(&chip));
    let save = save_in_dump(&chip, Slot::Season).ok();
    check_that_it_saves_again(&mut chip);
    play_on(&save?)
}

/// Playing an unharmed specimen would find nothing new.
fn play_on(save: &[u8]) -> Option<()> {
    if SAVES.iter().any(|specimen| specimen == save) { Some(()) } else { read_save(save) }
}

fn deliver(chip: &mut [u8], save: &[u8], choice: usize) {
    if choice.is_multiple_of(2) || save.len() > SAVE_BYTES {
        overwrite(&mut chip[Region::INCOMING.range()], save);
    } else {
        store_on(chip).write(Slot::Season, save).expect("the chip is sound");
    }
}

fn damage(area: &mut [u8], mut body: &[u8]) {
    while let Ok(((sector, offset, length, byte), rest)) = postcard::take_from_bytes::<Damage>(body)
    {
        let start = (usize::from(sector) * SECTOR + usize::from(offset) % SECTOR) % area.len();
        let end = area.len().min(start + usize::from(length));
        area[start..end].fill(byte);
        body = rest;
    }
}

/// Whatever is in flash at the start, the firmware can keep saves from then on.
fn check_that_it_saves_again(chip: &mut [u8]) {
    let mut store = store_on(chip);
    store.tidy().expect("the chip can be erased");
    store.receive(None).expect("the chip can be written");
    let mut store = store_on(chip);
    let newest = &SAVES[SAVES.len() - SLOTS.len()..];
    for (slot, save) in SLOTS.into_iter().zip(newest) {
        store.write(slot, save).expect("the chip can be written");
    }
    let mut restarted = store_on(chip);
    restarted.tidy().expect("the chip can be erased");
    for (slot, save) in SLOTS.into_iter().zip(newest) {
        assert!(restarted.read(slot) == Some(save), "{slot:?} is not what was last written");
    }
}

fn blank() -> Vec<u8> {
    vec![ERASED; Region::ALL.bytes()]
}

fn store_on(chip: &mut [u8]) -> Store<&mut [u8; Region::ALL.bytes()]> {
    Store::new(chip.first_chunk_mut().expect("it is a whole chip"))
}

fn overwrite(region: &mut [u8], bytes: &[u8]) {
    let length = region.len().min(bytes.len());
    region[..length].copy_from_slice(&bytes[..length]);
}

pub(super) fn seeds() -> Vec<Vec<u8>> {
    // A sector's marks are its first and last bytes, and an item's header follows the first.
    let last = SECTOR as u16 - 1;
    let damages: [[Damage; 2]; 3] = [
        [(1, 0, 1, ERASED), (2, last, 1, 0)],
        [(2, 1, 8, 0), (9, 5, 1, 7)],
        [(16, 0, last / 2, ERASED), (0, 0, 4, b'C')],
    ];
    let mut seeds = vec![Depth::Raw.input(0, &USED[0][AREA.range()][..3 * SECTOR])];
    seeds.push(Depth::Raw.input(0, &SAVES[0]));
    seeds.push(Depth::Raw.input(0, &wrap(&SAVES[0], None).expect("it is sound")));
    for chip in 0..USED.len() {
        let encoded = damages.iter().map(|it| postcard::to_allocvec(it).expect("it serialises"));
        seeds.extend(encoded.map(|damage| Depth::Part.input(chip, &damage)));
        seeds.push(Depth::Sealed.input(chip, payload(&SAVES[chip])));
    }
    seeds
}

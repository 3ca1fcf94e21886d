//! Packs. A [`Depth::Part`] replaces the record of one index row in the small campaign.

use callout_core::board::Job;
use callout_core::format::{Kind, Pack};
use callout_core::season::{Game, Mode, Start};
use callout_core::{Day, Key, Percent, Seed, Wins};

use super::input::{Depth, Input, payload, sealed};
use super::specimens::SMALL_CAMPAIGN;
use super::{dice, one_of, play};

/// Rows of each table that are seeds, besides those that the small campaign's jobs name.
const ROWS_A_TABLE: usize = 3;

/// The table (1 byte) and key (4) that an index row starts with.
type Address = [u8; 5];

pub(super) fn read(input: Input<'_>) -> Option<()> {
    let file = match input.depth {
        Depth::Raw => input.body.to_vec(),
        Depth::Sealed => sealed(Kind::Pack, input.body),
        Depth::Part => with_record(input.choice, input.body),
    };
    Pack::open(&file).ok().and_then(play_any_job)
}

/// Plays a morning of the season, and a night of any job.
pub(super) fn play_any_job(pack: Pack<'_>) -> Option<()> {
    let mut rng = dice(pack.hash().0);
    let jobs: Vec<_> = pack.keys::<Job>().collect();
    let practice = Mode::Practice(one_of(&jobs, &mut rng));
    // The town takes some days to move, and the shipped strikes come late.
    let day = if rng.chance(Percent(10)) { 27 } else { 1 + rng.below(3) as u16 };
    let start = Start::new(Seed(rng.bits().into())).with_standing(Wins(rng.below(20) as u16));
    play::play_on(Game::new(pack, start.in_mode(Mode::Endless).on(Day(day))).ok()?);
    Game::new(pack, start.in_mode(practice)).ok().map(play::play_on)
}

fn sound_file() -> &'static [u8] {
    SMALL_CAMPAIGN.1.bytes.as_deref().expect("it has no errors")
}

/// Each index row of the small campaign, without its offset, and its record.
fn sound_records() -> Vec<(Address, &'static [u8])> {
    let (index, records): (&[u8], &[u8]) =
        postcard::from_bytes(payload(sound_file())).expect("it is two byte strings");
    let (rows, _) = index.as_chunks::<8>();
    let starts = rows.iter().map(|&[.., a, b, c]| u32::from_be_bytes([0, a, b, c]) as usize);
    let spans = starts.clone().zip(starts.skip(1).chain([records.len()]));
    let addresses = rows.iter().map(|&[address @ .., _, _, _]| address);
    addresses.zip(spans.map(|(start, end)| &records[start..end])).collect()
}

/// The small campaign, with `record` in place of the record of one row.
fn with_record(row: usize, record: &[u8]) -> Vec<u8> {
    let mut parts: Vec<(Address, &[u8])> = sound_records();
    let row = row % parts.len();
    parts[row].1 = record;
    let (mut index, mut records) = (Vec::new(), Vec::new());
    for (address, record) in parts {
        index.extend_from_slice(&address);
        index.extend_from_slice(&(records.len() as u32).to_be_bytes()[1..]);
        records.extend_from_slice(record);
    }
    let length = |bytes: &[u8]| postcard::to_allocvec(&bytes.len()).expect("a number serialises");
    sealed(Kind::Pack, &[length(&index), index, length(&records), records].concat())
}

pub(super) fn seeds() -> Vec<Vec<u8>> {
    let parts = sound_records();
    let jobs = SMALL_CAMPAIGN.1.pack().into_iter().flat_map(Pack::all::<Job>);
    let named: Vec<Key> =
        jobs.flat_map(|(key, job)| [key.into(), job.site.into(), job.challenge.into()]).collect();
    let is_seed = |&row: &usize| {
        let [table, key @ ..] = parts[row].0;
        let is_early = row.checked_sub(ROWS_A_TABLE).is_none_or(|above| parts[above].0[0] != table);
        is_early || named.contains(&Key(u32::from_be_bytes(key)))
    };
    let records = (0..parts.len()).filter(is_seed).map(|row| Depth::Part.input(row, parts[row].1));
    let whole = [Depth::Raw.input(0, sound_file()), Depth::Sealed.input(0, payload(sound_file()))];
    records.chain(whole).collect()
}

//! The run-length form of a picture. The build script includes this file too.
//!
//! Each row is its length in bytes, then runs. The top two bits of a run say what its low six
//! are: 0, a count of transparent pixels; 1 or 2, a colour for that many pixels; 3, a colour for
//! as many pixels as the next byte says, which is at least two.

/// In place of a row's length: the length is in the next two bytes, low byte first.
pub(super) const LONG: u8 = 0xFE;
/// In place of a row's length: the row above again.
pub(super) const DITTO: u8 = 0xFF;

/// Adds the rows of a picture `width` across to `bytes`. A pixel is an index into the palette,
/// or `None` where it is transparent.
pub fn encode(pixels: &[Option<u8>], width: usize, bytes: &mut impl Extend<u8>) {
    let mut above = None;
    for row in pixels.chunks(width) {
        if above.replace(row) == Some(row) {
            bytes.extend([DITTO]);
            continue;
        }
        match (runs(row).count() as u16).to_le_bytes() {
            [short, 0] if short < LONG => bytes.extend([short]),
            [low, high] => bytes.extend([LONG, low, high]),
        }
        bytes.extend(runs(row));
    }
}

fn runs(row: &[Option<u8>]) -> impl Iterator<Item = u8> {
    let end = row.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    let runs = row[..end].chunk_by(PartialEq::eq);
    let pieces = runs.flat_map(|run| run.chunks(if run[0].is_some() { 0xFF } else { 0x3F }));
    let bytes = pieces.flat_map(|piece| match (piece[0], piece.len() as u8) {
        (None, gap) => [Some(gap), None],
        (Some(color), short @ (1 | 2)) => [Some(short << 6 | color), None],
        (Some(color), long) => [Some(0xC0 | color), Some(long)],
    });
    bytes.flatten()
}

//! The music, written down.

use super::Tune;

/// In a melody, the note before rings on.
pub(super) const ON: u8 = 0;

/// Root, third and fifth, as MIDI note numbers.
pub(super) type Chord = [u8; 3];
const C: Chord = [48, 52, 55];
const D: Chord = [50, 54, 57];
const F: Chord = [41, 45, 48];
const G: Chord = [43, 47, 50];
const A: Chord = [45, 49, 52];
const B_FLAT: Chord = [46, 50, 53];
const DM: Chord = [50, 53, 57];
const EM: Chord = [40, 43, 47];
const GM: Chord = [43, 46, 50];
const AM: Chord = [45, 48, 52];
const BM: Chord = [47, 50, 54];

/// A piece of music, with a chord for each bar of its melody.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Score {
    /// The first and the second half of a beat, which differ if it swings.
    pub(super) eighths_ms: [u32; 2],
    pub(super) chords: &'static [Chord],
    /// MIDI note numbers, eight to the bar.
    pub(super) melody: &'static [[u8; 8]],
}

impl Tune {
    pub(super) const fn score(self) -> &'static Score {
        match self {
            Self::Verandah => &VERANDAH,
            Self::Foreshore => &FORESHORE,
            Self::Overcast => &OVERCAST,
            Self::Farewell => &FAREWELL,
            Self::Lament => &LAMENT,
        }
    }
}

/// Sixteen bars in G, with a swing.
#[rustfmt::skip]
static VERANDAH: Score = Score {
    eighths_ms: [350, 230],
    chords: &[G, EM, C, D, G, EM, D, G, C, G, AM, D, G, EM, D, G],
    melody: &[
        [71, ON, 74, 76, 74, ON, 71, 69],
        [67, ON, ON, 64, 67, ON, 69, ON],
        [72, ON, 76, 79, 76, ON, 72, 71],
        [69, ON, ON, ON, ON, ON, 67, 69],
        [71, ON, 74, 76, 74, ON, 71, 74],
        [79, ON, ON, 78, 76, ON, 71, ON],
        [72, ON, 71, 69, 74, ON, 66, ON],
        [67, ON, ON, ON, ON, ON, 71, 74],
        [76, ON, ON, 79, 76, ON, 72, ON],
        [74, ON, ON, 71, 67, ON, 71, 74],
        [72, ON, 76, 72, 69, ON, 71, 72],
        [74, ON, ON, 76, 78, ON, 74, ON],
        [79, ON, 78, 76, 74, ON, 71, 69],
        [67, ON, ON, 71, 76, ON, 74, ON],
        [72, ON, 71, 69, 62, ON, 69, ON],
        [67, ON, ON, ON, ON, ON, ON, ON],
    ],
};

/// A stroll in D, in straight time.
#[rustfmt::skip]
static FORESHORE: Score = Score {
    eighths_ms: [270, 270],
    chords: &[D, BM, G, A, D, BM, A, D, G, D, EM, A, BM, G, A, D],
    melody: &[
        [74, ON, 78, ON, 81, ON, 78, 76],
        [74, ON, ON, 71, 74, ON, ON, ON],
        [71, ON, 74, ON, 79, ON, 78, 76],
        [76, ON, ON, ON, 73, ON, 69, ON],
        [74, ON, 78, ON, 81, ON, 83, 81],
        [78, ON, ON, 74, 71, ON, 74, ON],
        [76, ON, 73, ON, 69, ON, 71, 73],
        [74, ON, ON, ON, ON, ON, 69, ON],
        [71, ON, ON, 74, 79, ON, 74, ON],
        [69, ON, ON, 74, 78, ON, 74, ON],
        [67, ON, 71, ON, 76, ON, 78, 79],
        [81, ON, ON, ON, 76, ON, ON, ON],
        [83, ON, 81, 78, 74, ON, 76, 78],
        [79, ON, ON, 74, 71, ON, 74, ON],
        [76, ON, 78, 76, 73, ON, 69, ON],
        [74, ON, ON, ON, ON, ON, ON, ON],
    ],
};

/// Slower, between A minor and C, for a sky that might do anything.
#[rustfmt::skip]
static OVERCAST: Score = Score {
    eighths_ms: [400, 280],
    chords: &[AM, F, C, G, AM, F, G, C, F, C, DM, AM, F, C, G, AM],
    melody: &[
        [76, ON, ON, 74, 72, ON, 69, ON],
        [72, ON, ON, ON, 69, ON, 65, 67],
        [67, ON, 72, ON, 76, ON, 74, 72],
        [74, ON, ON, ON, ON, ON, 71, 74],
        [76, ON, ON, 79, 81, ON, 76, ON],
        [77, ON, ON, 76, 72, ON, 69, ON],
        [71, ON, 74, ON, 79, ON, 77, 74],
        [72, ON, ON, ON, ON, ON, 67, ON],
        [69, ON, 72, ON, 77, ON, ON, 76],
        [76, ON, ON, 72, 67, ON, ON, ON],
        [69, ON, 74, ON, 77, ON, 76, 74],
        [72, ON, ON, ON, 76, ON, ON, ON],
        [81, ON, ON, 79, 77, ON, 72, ON],
        [79, ON, ON, 76, 72, ON, 67, ON],
        [71, ON, ON, 74, 71, ON, 67, ON],
        [69, ON, ON, ON, ON, ON, ON, ON],
    ],
};

/// The first morning's tune grown broad, and landing an octave up.
#[rustfmt::skip]
static FAREWELL: Score = Score {
    eighths_ms: [380, 380],
    chords: &[G, C, G, D, EM, C, D, G, C, G, D, G],
    melody: &[
        [71, ON, 74, 76, 74, ON, 71, 69],
        [67, ON, ON, ON, 72, ON, 76, ON],
        [74, ON, ON, 71, 67, ON, 69, 71],
        [69, ON, ON, ON, ON, ON, 74, ON],
        [79, ON, ON, 78, 76, ON, 71, ON],
        [72, ON, 76, ON, 79, ON, 76, ON],
        [78, ON, 76, 74, 69, ON, 74, ON],
        [71, ON, ON, ON, ON, ON, 74, ON],
        [76, ON, ON, 79, 84, ON, 83, 81],
        [83, ON, ON, 79, 74, ON, ON, ON],
        [81, ON, 79, 78, 74, ON, 78, ON],
        [79, ON, ON, ON, ON, ON, ON, ON],
    ],
};

/// The same opening in E minor, with the wind gone out of it.
#[rustfmt::skip]
static LAMENT: Score = Score {
    eighths_ms: [480, 480],
    chords: &[EM, C, AM, BM, EM, AM, BM, EM],
    melody: &[
        [67, ON, 71, 72, 71, ON, 67, 66],
        [64, ON, ON, ON, 67, ON, ON, ON],
        [69, ON, 72, ON, 76, ON, 74, 72],
        [71, ON, ON, ON, 66, ON, ON, ON],
        [67, ON, 71, ON, 76, ON, 74, 71],
        [72, ON, ON, 71, 69, ON, 64, ON],
        [66, ON, ON, 67, 66, ON, 62, ON],
        [64, ON, ON, ON, ON, ON, ON, ON],
    ],
};

/// D minor, driven.
#[rustfmt::skip]
pub(super) static STORM: Score = Score {
    eighths_ms: [190, 190],
    chords: &[DM, DM, B_FLAT, C, DM, DM, GM, A, DM, F, C, GM, B_FLAT, GM, A, A],
    melody: &[
        [62, ON, ON, 65, 69, ON, ON, ON],
        [74, ON, 72, 69, 65, ON, 67, 69],
        [70, ON, ON, ON, 65, ON, 62, ON],
        [67, ON, ON, 64, 72, ON, ON, ON],
        [62, ON, ON, 65, 69, ON, ON, 74],
        [77, ON, 76, 74, 69, ON, ON, ON],
        [70, ON, 74, ON, 79, ON, 77, 74],
        [76, ON, ON, ON, 73, ON, 69, ON],
        [74, ON, ON, ON, 77, ON, 81, ON],
        [81, ON, 79, 77, 72, ON, ON, ON],
        [79, ON, ON, 76, 72, ON, 76, ON],
        [74, ON, ON, ON, 70, ON, 67, ON],
        [77, ON, ON, 74, 70, ON, 74, 77],
        [79, ON, ON, 74, 70, ON, 67, ON],
        [69, ON, 73, ON, 76, ON, 79, 77],
        [76, ON, ON, ON, 73, ON, ON, ON],
    ],
};

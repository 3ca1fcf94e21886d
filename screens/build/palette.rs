//! Reads the ramps, and works out which colour lies one step darker and lighter than each.

use std::fmt::Write;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::sheet;

const COLORS: usize = 64;

pub(crate) struct Palette {
    rgb444: Vec<u16>,
    ramps: Vec<(String, Range<usize>)>,
}

impl Palette {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let mut palette = Self { rgb444: Vec::new(), ramps: Vec::new() };
        for (place, words) in sheet::lines(path)? {
            let start = palette.rgb444.len();
            for word in &words[1..] {
                let color = u16::from_str_radix(word, 16).ok().filter(|_| word.len() == 3);
                let expected = || format!("{place}: `{word}` is not three hex digits");
                palette.rgb444.push(color.with_context(expected)?);
            }
            ensure!(palette.rgb444.len() <= COLORS, "{place}: more than {COLORS} colours");
            palette.ramps.push((words[0].clone(), start..palette.rgb444.len()));
        }
        Ok(palette)
    }

    /// The index of the colour that has exactly this red, green and blue.
    pub(crate) fn index(&self, rgb: [u8; 3]) -> Option<u8> {
        let bytes = |color: u16| [8, 4, 0].map(|shift| (color >> shift & 15) as u8 * 17);
        self.rgb444.iter().position(|&color| bytes(color) == rgb).map(|index| index as u8)
    }

    /// The colour nearest to colour `index` with each channel changed by `change`.
    fn nearest(&self, index: usize, change: impl Fn(i32) -> i32) -> usize {
        let channels = |rgb: u16| [8, 4, 0].map(|shift| i32::from(rgb >> shift & 15));
        let wanted = channels(self.rgb444[index]).map(change);
        let distance = |&other: &usize| -> i32 {
            channels(self.rgb444[other]).iter().zip(wanted).map(|(a, b)| (a - b).pow(2)).sum()
        };
        (0..self.rgb444.len()).min_by_key(distance).unwrap_or(index)
    }

    pub(crate) fn to_rust(&self) -> Result<String> {
        let mut rust = String::new();
        let (mut darker, mut lighter, mut rgb444) = (Vec::new(), Vec::new(), self.rgb444.clone());
        for (name, range) in &self.ramps {
            let colors: String = range.clone().map(|index| format!("Color({index}),")).collect();
            let (constant, steps) = (name.to_uppercase(), range.len());
            writeln!(rust, "/// The {name} ramp, darkest first.")?;
            writeln!(rust, "pub const {constant}: [Color; {steps}] = [{colors}];")?;
            for index in range.clone() {
                let (first, last) = (index == range.start, index + 1 == range.end);
                darker.push(if first { self.nearest(index, |c| c * 2 / 3) } else { index - 1 });
                lighter.push(if last { self.nearest(index, |c| c + 3) } else { index + 1 });
            }
        }
        let named = |(name, _): &(String, _)| format!("({name:?}, &{}),", name.to_uppercase());
        let ramps: String = self.ramps.iter().map(named).collect();
        writeln!(rust, "/// Every ramp, with its name.")?;
        writeln!(rust, "pub const RAMPS: &[(&str, &[Color])] = &[{ramps}];")?;
        darker.resize(COLORS, 0);
        lighter.resize(COLORS, 0);
        rgb444.resize(COLORS, 0);
        writeln!(rust, "const RGB444: [u16; COLORS] = {rgb444:?};")?;
        writeln!(rust, "const DARKER: [u8; COLORS] = {darker:?};")?;
        writeln!(rust, "const LIGHTER: [u8; COLORS] = {lighter:?};")?;
        Ok(rust)
    }
}

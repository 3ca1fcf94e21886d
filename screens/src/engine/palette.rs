//! The game's 64 colours, and the moods that tint them all at once.
//!
//! The ramps come from `art/palette.txt`.

/// Colours in the palette. Every pixel drawn is below this.
pub const COLORS: usize = 64;

include!(concat!(env!("OUT_DIR"), "/palette.rs"));

/// The darkest colour, for outlines and text on paper.
pub const INK: Color = SLATE[0];
/// The lightest colour.
pub const WHITE: Color = SLATE[7];

/// Evening light on things drawn for daytime. Lit windows stay lit.
pub(crate) static EVENING: Recolor = Recolor::DARKER.swap(&GOLD, &GOLD);

/// An index into the palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color(u8);

impl Color {
    /// The byte that stands for this colour in a canvas.
    pub const fn index(self) -> u8 {
        self.0
    }

    pub(crate) const fn of_index(index: u8) -> Self {
        Self(index % COLORS as u8)
    }

    /// The colour of this one in shadow.
    pub const fn darker(self) -> Self {
        Recolor::DARKER.of(self)
    }

    /// The colour of this one under a light.
    pub const fn lighter(self) -> Self {
        Recolor::LIGHTER.of(self)
    }
}

/// A table that exchanges colours for others: a shadow, a tint, a change of clothes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recolor([u8; COLORS]);

impl Recolor {
    /// One step darker.
    pub const DARKER: Self = Self(DARKER);
    /// One step lighter.
    pub const LIGHTER: Self = Self(LIGHTER);
    /// No change.
    pub const NONE: Self = {
        let (mut table, mut index) = ([0; COLORS], 0);
        while index < COLORS {
            table[index] = index as u8;
            index += 1;
        }
        Self(table)
    };

    /// Everything becomes `color`, which makes a silhouette.
    pub const fn flat(color: Color) -> Self {
        Self([color.0; COLORS])
    }

    /// Everything becomes the step of `ramp` that matches its brightness.
    pub const fn tint(ramp: &[Color]) -> Self {
        let (mut table, mut index) = ([0; COLORS], 0);
        while index < COLORS {
            let [red, green, blue] = channels(RGB444[index]);
            table[index] = ramp[(red * 5 + green * 9 + blue * 2) as usize * ramp.len() / 241].0;
            index += 1;
        }
        Self(table)
    }

    /// Also exchanges each colour of `from` for the one at the same place in `to`.
    pub const fn swap(mut self, from: &[Color], to: &[Color]) -> Self {
        let mut step = 0;
        while step < from.len() && step < to.len() {
            self.0[from[step].0 as usize] = to[step].0;
            step += 1;
        }
        self
    }

    /// What `color` becomes.
    pub const fn of(&self, color: Color) -> Color {
        Color(self.of_index(color.0))
    }

    #[inline(always)]
    pub(crate) const fn of_index(&self, index: u8) -> u8 {
        self.0[index as usize % COLORS]
    }
}

/// How the whole picture is lit. Each amount runs from 0, none, to [`Mood::FULL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mood {
    /// Cools and darkens the middle tones. Paper and white stay bright enough to read.
    pub dusk: u8,
    /// Washes everything toward a blue white.
    pub lightning: u8,
    /// Fades to black.
    pub fade: u8,
    /// Pushes darks down and lights up.
    pub high_contrast: bool,
}

impl Mood {
    /// The most of any amount.
    pub const FULL: u8 = 16;

    fn light(self, rgb444: u16) -> u16 {
        const WHOLE: i32 = 255;
        let mut rgb = channels(rgb444).map(|channel| channel * 17);
        let mut blend = |amount: u8, target: &dyn Fn([i32; 3]) -> [i32; 3]| {
            if amount > 0 {
                let (amount, target) = (i32::from(amount.min(Self::FULL)), target(rgb));
                rgb = [0, 1, 2].map(|c| rgb[c] + (target[c] - rgb[c]) * amount / 16);
            }
        };
        blend(self.dusk, &|[r, g, b]| [(r * (r + 256)) >> 9, (g * (g + 400)) / 660, b * 15 / 16]);
        blend(self.lightning, &|[r, g, b]| [r / 3 + 150, g / 3 + 160, b / 4 + 191]);
        let contrast = if self.high_contrast { Self::FULL } else { 0 };
        blend(contrast, &|rgb| rgb.map(|c| ((c - 100) * 11 / 8 + 104).clamp(0, WHOLE)));
        blend(self.fade, &|_| [0; 3]);
        rgb.iter().fold(0, |packed, c| packed << 4 | ((c * 15 + 135) >> 8) as u16)
    }
}

/// What each index in a picture looks like. It changes with dusk, lightning and
/// fades, so ask [`App::palette`](crate::App::palette) for every picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette([u16; COLORS]);

impl Palette {
    /// The red, green and blue of a pixel. An index that the game never draws is black.
    ///
    /// ```
    /// let palette = callout_screens::Palette::default();
    /// let table: [[u8; 3]; 256] = std::array::from_fn(|index| palette.rgb(index as u8));
    /// assert_ne!(table[7], table[0]);
    /// assert_eq!(table[255], [0, 0, 0]);
    /// ```
    pub fn rgb(&self, index: u8) -> [u8; 3] {
        self.0.get(usize::from(index)).map_or([0; 3], |&color| bytes(color))
    }

    /// The colours as lit by `mood`.
    #[doc(hidden)]
    pub fn new(mood: Mood) -> Self {
        Self(RGB444.map(|color| mood.light(color)))
    }

    /// Each colour as `0x0RGB`, by index.
    pub const fn rgb444(&self) -> &[u16; COLORS] {
        &self.0
    }

    /// Each colour as red, green and blue bytes, by index.
    pub fn rgb888(&self) -> [[u8; 3]; COLORS] {
        self.0.map(bytes)
    }
}

impl Default for Palette {
    /// The colours in plain daylight.
    fn default() -> Self {
        Self(RGB444)
    }
}

fn bytes(rgb444: u16) -> [u8; 3] {
    channels(rgb444).map(|channel| channel as u8 * 17)
}

const fn channels(rgb444: u16) -> [i32; 3] {
    [(rgb444 >> 8) as i32, (rgb444 >> 4 & 15) as i32, (rgb444 & 15) as i32]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_mood_changes_nothing_and_a_full_fade_is_black() {
        assert_eq!(Palette::new(Mood::default()).0, RGB444);
        assert_eq!(Palette::new(Mood { fade: Mood::FULL, ..Mood::default() }).0, [0; COLORS]);
    }

    #[test]
    fn shadow_never_brightens() {
        let brightness = |color: Color| channels(RGB444[usize::from(color.0)]).iter().sum::<i32>();
        for color in (0..COLORS as u8).map(Color) {
            assert!(brightness(color.darker()) <= brightness(color), "{color:?}");
            assert!(brightness(color.lighter()) >= brightness(color), "{color:?}");
        }
    }
}

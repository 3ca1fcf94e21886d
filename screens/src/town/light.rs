//! The lights that the one map is drawn in: morning, night, the radar's tube and newsprint.

use crate::engine::gfx::Blit;
use crate::engine::palette::{CYAN, Color, GOLD, INK, LEAF, PINK, Recolor, SKY, SLATE};

/// The colours that sprites keep for windows and neon.
const LAMPS: [Color; 3] = [GOLD[4], PINK[2], CYAN[0]];
const LAMPS_OUT: [Color; 3] = [INK, SLATE[1], SLATE[1]];

/// How the map's colours are exchanged, where the power is on and where it is off.
pub(super) struct Light([Recolor; 2]);

pub(super) static DAY: Light = Light::new(Recolor::NONE, [GOLD[3], PINK[2], CYAN[0]]);
/// Pushes the map back, so that what is drawn over it stands out.
pub(super) static DIM: Light = Light::new(Recolor::DARKER, LAMPS);
pub(super) static NIGHT: Light =
    Light::new(Recolor::tint(&[INK, INK, SKY[0], SKY[1], SKY[2], SKY[2], SKY[3], SKY[3]]), LAMPS);
pub(super) static TUBE: Light = Light::new(
    Recolor::tint(&[INK, LEAF[0], LEAF[0], LEAF[1], LEAF[2], LEAF[2], LEAF[3]]),
    [LEAF[4]; 3],
);

impl Light {
    const fn new(base: Recolor, lamps: [Color; 3]) -> Self {
        Self([base.swap(&LAMPS, &lamps), base.swap(&LAMPS, &LAMPS_OUT)])
    }

    pub(super) fn on(&self, color: Color) -> Color {
        self.0[0].of(color)
    }

    /// How to draw a sprite, with its lamps out if it `is_dark`.
    pub(super) fn blit(&self, is_dark: bool) -> Blit<'_> {
        Blit::PLAIN.recolor(&self.0[usize::from(is_dark)])
    }
}

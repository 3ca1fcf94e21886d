//! The map's windows and neon, which a brownout puts out.

use crate::engine::gfx::Blit;
use crate::engine::palette::{CYAN, Color, GOLD, INK, PINK, Recolor, SLATE};

/// The colours that sprites keep for windows and neon.
const LAMPS: [Color; 3] = [GOLD[4], PINK[2], CYAN[0]];

static LIT: Recolor = Recolor::NONE.swap(&LAMPS, &[GOLD[3], PINK[2], CYAN[0]]);
static OUT: Recolor = Recolor::NONE.swap(&LAMPS, &[INK, SLATE[1], SLATE[1]]);

/// How to draw a sprite, with its lamps out if it `is_dark`.
pub(super) fn blit(is_dark: bool) -> Blit<'static> {
    Blit::PLAIN.recolor(if is_dark { &OUT } else { &LIT })
}

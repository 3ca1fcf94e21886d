//! The wood that papers lie on.

use crate::engine::gfx::{Canvas, Paint, Rect};
use crate::engine::motion::scatter;
use crate::engine::palette::WOOD;

const PLANK_HEIGHT: i32 = 46;

/// The bare top of the desk, over all of `stage`.
pub(crate) fn draw_planks(canvas: &mut Canvas<'_>, stage: Rect) {
    canvas.fill(stage, WOOD[2]);
    for y in canvas.rows(0..stage.h) {
        match y % PLANK_HEIGHT {
            30 => canvas.span(0..stage.w, y, WOOD[1]),
            31 => canvas.span(0..stage.w, y, WOOD[3]),
            row if row % 2 == 0 => {
                for streak in 0..2 {
                    let x = scatter(y as u32, streak, stage.w + 40) - 40;
                    let color = if streak == 0 { WOOD[1] } else { WOOD[3] };
                    canvas.span(
                        x..x + 12 + scatter(streak, y as u32, 60),
                        y,
                        Paint::Dither(color, 10),
                    );
                }
            }
            _ => {}
        }
    }
}

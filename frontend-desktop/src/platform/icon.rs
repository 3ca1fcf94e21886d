//! The window's icon: a sail on two posts, and the weather coming.

use callout_screens::internal::Canvas;
use callout_screens::internal::engine::gfx::{Point, Rect};
use callout_screens::internal::engine::palette::{
    GOLD, INK, LEAF, Mood, PAPER, Palette, SKY, WOOD,
};

pub(super) const SIDE: usize = 64;
/// Icon pixels to one of the drawing's.
const SCALE: usize = 2;
const DRAWN: usize = SIDE / SCALE;

fn draw(canvas: &mut Canvas<'_>) {
    let outline = |points: &[(i32, i32)]| -> Vec<_> {
        points.iter().map(|&(x, y)| Point::new(x, y)).collect()
    };
    canvas.fill(Rect::new(0, 0, 32, 32), INK);
    canvas.gradient(Rect::new(1, 1, 30, 25), &[SKY[1], SKY[2], SKY[3]]);
    canvas.fill(Rect::new(1, 26, 30, 5), LEAF[3]);
    canvas.fill(Rect::new(1, 26, 30, 1), LEAF[4]);
    canvas.polygon(
        &outline(&[(24, 1), (19, 8), (22, 8), (20, 14), (27, 5), (24, 5), (28, 1)]),
        GOLD[4],
    );
    canvas.fill(Rect::new(3, 6, 2, 22), WOOD[4]);
    canvas.fill(Rect::new(27, 15, 2, 13), WOOD[4]);
    canvas.fill(Rect::new(10, 23, 2, 7), WOOD[3]);
    canvas.polygon(&outline(&[(4, 6), (15, 13), (28, 15), (19, 19), (11, 24), (9, 15)]), PAPER[3]);
    canvas.polygon(&outline(&[(14, 17), (28, 15), (19, 19), (11, 24)]), PAPER[1]);
}

pub(super) fn rgba() -> Vec<u8> {
    let mut indices = [0; DRAWN * DRAWN];
    draw(&mut Canvas::new(&mut indices, DRAWN, 0));
    let colours = Palette::new(Mood::default()).rgb888();
    let pixel = |at: usize| {
        let index = indices[at / SIDE / SCALE * DRAWN + at % SIDE / SCALE];
        let [r, g, b] = colours[usize::from(index)];
        [r, g, b, u8::MAX]
    };
    (0..SIDE * SIDE).flat_map(pixel).collect()
}

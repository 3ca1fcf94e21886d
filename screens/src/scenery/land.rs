//! Headland, town, street and garden.

use callout_core::Percent;

use crate::art::shell::LIGHTHOUSE;
use crate::engine::gfx::{Canvas, Paint, Point, Rect};
use crate::engine::motion::{noise, scatter, wave};
use crate::engine::palette::{
    CYAN, Color, GOLD, INK, LEAF, PINK, RED, SEA, SKY, SLATE, WHITE, WOOD,
};

/// A hill that rises from the sea at the left of `rect`, with the lighthouse on its shoulder.
pub(crate) fn headland(canvas: &mut Canvas<'_>, rect: Rect, color: Color) {
    let at = |across, down| Point::new(rect.x + rect.w * across / 16, rect.y + rect.h * down / 16);
    let outline = [
        at(0, 16),
        at(1, 12),
        at(1, 8),
        at(3, 6),
        at(6, 5),
        at(9, 1),
        at(12, 0),
        at(16, 2),
        at(16, 16),
    ];
    let light = at(3, 7) + Point::new(1, 1);
    canvas.sprite(&LIGHTHOUSE, light.x - 3, light.y - LIGHTHOUSE.height());
    canvas.polygon(&outline, color);
}

/// Distant buildings standing on the bottom of `rect`. After dark the windows and the club are lit.
pub(crate) fn skyline(canvas: &mut Canvas<'_>, rect: Rect, color: Color, lit: bool) {
    const CLUB: u32 = 2;
    if !canvas.touches(rect.inset(0, -4)) {
        return;
    }
    let (mut x, mut lot) = (rect.x, 0);
    while x < rect.right() {
        let (width, height) =
            (9 + scatter(lot, 3, 9), rect.h / 3 + scatter(lot, 4, rect.h * 2 / 3));
        let walls = Rect::new(x, rect.bottom() - height, width, height);
        canvas.fill(walls, color);
        if height < rect.h * 2 / 3 {
            let eaves = [Point::new(x - 1, walls.y), Point::new(walls.right() + 1, walls.y)];
            canvas.polygon(&[eaves[0], Point::new(x + width / 2, walls.y - 4), eaves[1]], color);
        }
        for y in (walls.y + 2..walls.bottom() - 2).step_by(4) {
            for x in (x + 2..walls.right() - 2)
                .step_by(3)
                .filter(|&x| noise(x as u32, y as u32).is_multiple_of(3))
            {
                canvas.fill(Rect::new(x, y, 1, 2), if lit { GOLD[3] } else { color.darker() });
            }
        }
        if lit && lot == CLUB {
            canvas.outline(Rect::new(x + 1, walls.y - 5, width - 2, 5), PINK[2]);
            canvas.span(x + 3..walls.right() - 3, walls.y - 3, CYAN[1]);
        }
        (x, lot) = (x + width + scatter(lot, 5, 3), lot + 1);
    }
}

/// Two rows of small tin-roofed houses in daylight, standing on the bottom of `rect`. The worse
/// the town's `health`, the more of them have lost their roofs.
pub(crate) fn cottages(canvas: &mut Canvas<'_>, rect: Rect, health: Percent) {
    const LOT: i32 = 26;
    /// Roofs in a hundred that go with each point of health.
    const UNROOFED: i32 = 3;
    for (row, ground) in [(0, rect.center().y), (1, rect.bottom())] {
        for lot in (rect.x + row * LOT / 2..rect.right()).step_by(LOT as usize) {
            let pick = |salt, count| scatter(lot as u32, salt, count);
            let walls = Rect::new(lot + pick(1, 6), ground - 8, 13 + pick(2, 5), 8);
            let paint = [WHITE, SEA[3], GOLD[4], PINK[3]][pick(3, 4) as usize];
            let tin = [RED[2], SLATE[4], RED[3], SEA[1]][pick(4, 4) as usize];
            canvas.disc(walls.x - 3, ground - 4, 4, LEAF[3]);
            canvas.fill(walls, paint);
            canvas.span(walls.x..walls.right(), walls.y, paint.darker());
            match pick(5, 100) < UNROOFED * i32::from(health.rest().0) {
                true => rafters(canvas, walls, pick(6, 2) == 0),
                false => roof(canvas, walls, tin),
            }
            for x in (walls.x + 2..walls.right() - 2).step_by(4) {
                canvas.fill(Rect::new(x, walls.y + 2, 2, 3), SKY[3]);
            }
        }
    }
}

fn roof(canvas: &mut Canvas<'_>, walls: Rect, tin: Color) {
    for course in 0..4 {
        let across = walls.x - 1 + course..walls.right() + 1 - course;
        canvas.span(across, walls.y - 1 - course, if course == 0 { tin.darker() } else { tin });
    }
}

/// What is left of a roof, which may have a tarp over one end.
fn rafters(canvas: &mut Canvas<'_>, walls: Rect, has_tarp: bool) {
    let ridge = Point::new(walls.center().x, walls.y - 5);
    canvas.span(walls.x..walls.right(), walls.y - 1, INK);
    for x in (walls.x..walls.right()).step_by(4) {
        canvas.line(Point::new(x, walls.y - 1), Point::new((x + ridge.x) / 2, ridge.y), WOOD[1]);
    }
    if has_tarp {
        let hem =
            [(walls.right() + 1, 3), (ridge.x - 2, 1)].map(|(x, y)| Point::new(x, walls.y + y));
        canvas
            .polygon(&[ridge - Point::new(2, 0), ridge + Point::new(4, 0), hem[0], hem[1]], SKY[4]);
    }
}

/// A row of bushes along the bottom of `rect`, in a body colour and a lit one.
pub(crate) fn shrubs(canvas: &mut Canvas<'_>, rect: Rect, [body, lit]: [Color; 2]) {
    canvas.clipped(rect.inset(-8, 0), |canvas| {
        for x in (rect.x..rect.right()).step_by(8) {
            let height = rect.h / 2 + scatter(x as u32, 6, rect.h / 2);
            let bush = Rect::new(x - 4, rect.bottom() - height, 15, height * 2);
            canvas.ellipse(bush, lit);
            canvas.ellipse(bush.moved(1, 2), body);
        }
    });
}

/// A kerb and a road that fill `rect`.
pub(crate) fn street(canvas: &mut Canvas<'_>, mut rect: Rect, tar: Color) {
    canvas.fill(rect.cut_top(1), tar.lighter().lighter());
    canvas.fill(rect.cut_top(2), tar.lighter());
    canvas.fill(rect.cut_top(1), tar.darker());
    canvas.fill(rect, tar);
    for x in (rect.x..rect.right()).step_by(28) {
        canvas.span(x..x + 14, rect.y + rect.h * 3 / 4, tar.lighter());
    }
}

/// A triangular shade sail whose edges curve in, on posts that reach `ground`.
pub(crate) fn sail(
    canvas: &mut Canvas<'_>,
    corners: [Point; 3],
    ground: i32,
    cloth: Color,
    time_ms: u32,
) {
    for corner in corners {
        canvas.fill(Rect::new(corner.x, corner.y - 1, 1, ground - corner.y + 1), SLATE[4]);
        canvas.fill(Rect::new(corner.x + 1, corner.y - 1, 1, ground - corner.y + 1), INK);
    }
    let middle =
        (corners[0] + corners[1] + corners[2]) / 3 + Point::new(0, wave(time_ms, 2_300, 2));
    let panels: [Paint; 3] =
        [cloth.lighter().into(), cloth.into(), Paint::Mix(cloth, cloth.darker(), 8)];
    for (edge, paint) in panels.into_iter().enumerate() {
        let (from, to) = (corners[edge], corners[(edge + 1) % 3]);
        let hem = |step: i32| {
            let straight = from + (to - from) * step / 4;
            straight + (middle - (from + to) / 2) * (step * (4 - step)) / 10
        };
        canvas.polygon(&[from, hem(1), hem(2), hem(3), to, middle], paint);
        (0..4).for_each(|step| canvas.line(hem(step), hem(step + 1), cloth.lighter()));
    }
}

//! The pictures of tools, utes and badges. Each is found by its id, and has a stand-in.

use callout_core::ute::{BadgeKey, UteKey};
use callout_core::{Key, ToolKey};

use crate::art::{badge, tool, ute};
use crate::engine::gfx::{Blit, Canvas, Folder, Point, Rect, Sprite};
use crate::engine::palette::{INK, PAPER, RED, Recolor, SLATE, STONE, WOOD};
use crate::scenery::{Hour, seascape, street};

pub(crate) const TOOL_SIZE: i32 = 24;
pub(crate) const BADGE_SIZE: i32 = 16;
pub(crate) const UTE_SIZE: Point = Point::new(96, 40);

static LOCKED: Recolor = Recolor::tint(&[SLATE[3], SLATE[4], SLATE[5], SLATE[6]]);

/// Draws a tool in the middle of `area`, as large as fits.
pub(crate) fn draw_tool(canvas: &mut Canvas<'_>, area: Rect, key: ToolKey) {
    draw(canvas, area, (&tool::FOLDER, &tool::CRATE), key.into(), true);
}

/// The same for a ute, which is grey unless it `is_open`.
pub(crate) fn draw_ute(canvas: &mut Canvas<'_>, area: Rect, key: Option<UteKey>, is_open: bool) {
    let key = key.map(Key::from).unwrap_or_default();
    draw(canvas, area, (&ute::FOLDER, &ute::BORROWED), key, is_open);
}

/// The same for a badge.
pub(crate) fn draw_badge(canvas: &mut Canvas<'_>, area: Rect, key: BadgeKey, is_earned: bool) {
    draw(canvas, area, (&badge::FOLDER, &badge::PLAIN), key.into(), is_earned);
}

fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    (folder, stand_in): (&Folder, &Sprite),
    key: Key,
    is_lit: bool,
) {
    let scale = (area.w / stand_in.width()).min(area.h / stand_in.height()).max(1);
    let place = area.centered(stand_in.width() * scale, stand_in.height() * scale);
    if canvas.touches(place) {
        let image = canvas.find(folder, key).unwrap_or_else(|| canvas.image_of(stand_in));
        let how = Blit::PLAIN.scale(scale).recolor(if is_lit { &Recolor::NONE } else { &LOCKED });
        canvas.image(&image, place.x, place.y, how);
    }
}

/// A trailer whose sides go round `load`, hitched to the ute that stands in `ute`.
pub(super) fn draw_trailer(canvas: &mut Canvas<'_>, load: Rect, ute: Rect) {
    let scale = ute.h / UTE_SIZE.y;
    let body = load.inset(-2 * scale, -2 * scale);
    let (axle, radius) = (ute.bottom() - 7 * scale, 5 * scale);
    let shadow = Rect::new(body.x, ute.bottom() - 3 * scale, body.w, 2 * scale);
    canvas.rounded(shadow, SLATE[2]);
    let drawbar = Rect::new(body.right(), body.bottom() - 2 * scale, 8 * scale, 2 * scale);
    canvas.fill(drawbar, INK);
    canvas.rounded(body.inset(-1, -1), INK);
    canvas.fill(body, WOOD[3]);
    canvas.fill(Rect { h: scale, ..body }, WOOD[5]);
    canvas.fill(Rect { y: load.bottom(), h: 2 * scale, ..body }, WOOD[2]);
    canvas.fill(Rect::new(body.x - 1, load.bottom() - 3 * scale, 2 * scale, 3 * scale), RED[3]);
    for x in [1, 4].map(|fifths| body.x + body.w * fifths / 5) {
        for (less, color) in [(0, INK), (scale, SLATE[1]), (3 * scale, SLATE[5]), (4 * scale, INK)]
        {
            canvas.disc(x, axle, radius - less, color);
        }
    }
}

/// The car park on the foreshore where the market is held, with its kerb `kerb` rows down.
pub(super) fn paint_foreshore(canvas: &mut Canvas<'_>, mut area: Rect, kerb: i32, hour: &Hour) {
    const SHORE: i32 = 40;
    seascape(canvas, area.cut_top(SHORE), 24, Point::new(34, 10), hour, 0);
    let paving = area.cut_top(kerb - SHORE);
    canvas.fill(paving, PAPER[1]);
    canvas.fill(Rect { h: 2, ..paving }, STONE[2]);
    for y in canvas.rows(paving.y + 2..paving.bottom()) {
        let course = (y - paving.y) / 6;
        if (y - paving.y) % 6 == 0 {
            canvas.span(paving.x..paving.right(), y, PAPER[0]);
        }
        for x in (paving.x + course % 2 * 9..paving.right()).step_by(18) {
            canvas.pixel(x, y, PAPER[0]);
        }
    }
    street(canvas, area, SLATE[3]);
}

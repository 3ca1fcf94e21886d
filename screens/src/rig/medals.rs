//! The medals of a sail night.

use callout_core::rig::{Medal, Medals};

use super::yard::center;
use crate::art::rig::{MEDAL_CLEAN, MEDAL_GARDEN, MEDAL_THRIFT};
use crate::engine::gfx::{Blit, Canvas, Point, Rect, Sprite};
use crate::engine::palette::PAPER;

const PITCH: i32 = MEDAL_THRIFT.width() + 1;
/// The width of [`draw_medals`].
pub(crate) const MEDALS_WIDTH: i32 = PITCH * Medal::ALL.len() as i32;

const fn picture(medal: Medal) -> &'static Sprite {
    match medal {
        Medal::Thrift => &MEDAL_THRIFT,
        Medal::Garden => &MEDAL_GARDEN,
        Medal::Clean => &MEDAL_CLEAN,
    }
}

/// A medal on paper, with its middle `at` a point. One that is not won leaves only its shape.
pub(super) fn draw_medal(canvas: &mut Canvas<'_>, at: Point, medal: Medal, won: Medals) {
    let picture = picture(medal);
    if won.has(medal) {
        center(canvas, picture, at);
    } else {
        let (x, y) = (at.x - picture.width() / 2, at.y - picture.height() / 2);
        canvas.blit(picture, x, y, Blit::PLAIN.stencil(PAPER[0]));
    }
}

/// All of the medals in a row.
pub(crate) fn draw_medals(canvas: &mut Canvas<'_>, mut row: Rect, won: Medals) {
    for medal in Medal::ALL {
        draw_medal(canvas, row.cut_left(PITCH).center(), medal, won);
    }
}

//! The door's pictures that other screens show.

use callout_core::door::{Crowd, Likeness, Venue};
use callout_core::format::Pack;
use callout_core::{ChallengeKey, SiteKey};

use super::doll::{self, PHOTO};
use super::pen::Pen;
use super::street::{self, Lights, Premises, SIGN};
use crate::art::door::{BOUNCER, FORECAST_CROWD, FORECAST_DARK, FORECAST_RULES};
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::text::Font;

/// A crowd with this many rules is better known for them than for its numbers.
const MANY_RULES: usize = 5;

pub(crate) const PHOTO_SIZE: Point = Point::new(PHOTO.w, PHOTO.h);

/// Draws an ID photo with its top left corner `at`.
pub(crate) fn draw_photo(canvas: &mut Canvas<'_>, at: Point, zoom: i32, likeness: &Likeness) {
    doll::photo(&mut Pen::new(canvas, at.x, at.y, zoom), likeness);
}

/// Draws as much of a venue's entrance as fits in `rect`.
pub fn draw_site(canvas: &mut Canvas<'_>, rect: Rect, pack: Pack<'_>, site: SiteKey) {
    const LIGHTS: Lights = Lights::STILL;
    canvas.clipped(rect, |canvas| {
        let Some(venue) = pack.get::<Venue>(site) else { return };
        // Too small a card for the sign shows the door alone.
        let signed = rect.w >= street::WIDTH - SIGN.x && rect.h >= 2 * SIGN.h;
        let (right, top) = match signed {
            true => (street::WIDTH, SIGN.y - 3 - (rect.h - 84).max(0)),
            false => (street::WIDTH - 4, SIGN.bottom() + 4),
        };
        let pen = &mut Pen::new(canvas, rect.right() - right, rect.y - top, 1);
        let premises = &Premises { venue: &venue, front: pack.get(venue.facade) };
        street::backdrop(pen, premises, &LIGHTS);
        pen.sprite(&BOUNCER[0], 295, 84);
        if signed {
            street::club_sign(pen, premises, Font::Bold, &LIGHTS);
        }
    });
}

/// The size of what [`draw_street`] draws.
pub const STREET_SIZE: Point = Point::new(street::WIDTH, street::HEIGHT);

/// Draws a venue's whole street before anybody has come.
pub fn draw_street(canvas: &mut Canvas<'_>, pack: Pack<'_>, site: SiteKey) {
    let Some(venue) = pack.get::<Venue>(site) else { return };
    let pen = &mut Pen::new(canvas, 0, 0, 1);
    let premises = &Premises { venue: &venue, front: pack.get(venue.facade) };
    street::backdrop(pen, premises, &Lights::STILL);
    street::signs(pen, premises, &Lights::STILL);
    pen.sprite(&BOUNCER[0], 295, 84);
}

/// Draws a crowd's 16 by 16 icon.
pub fn draw_forecast(
    canvas: &mut Canvas<'_>,
    x: i32,
    y: i32,
    pack: Pack<'_>,
    challenge: ChallengeKey,
) {
    if canvas.touches(Rect::new(x, y, FORECAST_CROWD.width(), FORECAST_CROWD.height())) {
        let icon = match pack.get::<Crowd>(challenge) {
            Some(crowd) if crowd.lights_out.is_some() => &FORECAST_DARK,
            Some(crowd) if crowd.code.len() >= MANY_RULES => &FORECAST_RULES,
            _ => &FORECAST_CROWD,
        };
        canvas.sprite(icon, x, y);
    }
}

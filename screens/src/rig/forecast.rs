//! The forecast, as an icon and in brief.

use callout_core::format::Pack;
use callout_core::rig::{Bearing, Forecast, Form, Outlook, Storm};
use callout_core::{ChallengeKey, Percent};

use crate::art::rig::{ICON_BREEZE, ICON_CYCLONE, ICON_GALE, ICON_HAIL, ICON_RAIN, ICON_WIND};
use crate::engine::gfx::{Canvas, Point, Rect, Sprite};
use crate::engine::palette::{Color, GOLD, SKY, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::words::{Message, Word};
use crate::words::rig as say;

/// Draws the 16-pixel icon of the storm `challenge` in `form`, if `pack` has that storm.
pub fn draw_forecast(
    canvas: &mut Canvas<'_>,
    x: i32,
    y: i32,
    pack: Pack<'_>,
    challenge: ChallengeKey,
    form: Form,
) {
    if canvas.touches(Rect::new(x, y, 16, 16))
        && let Some(storm) = Storm::of(pack, challenge, form)
    {
        canvas.sprite(icon(storm.forecast(Percent::WHOLE).outlook), x, y + 2);
    }
}

const fn icon(outlook: Outlook) -> &'static Sprite {
    match outlook {
        Outlook::Calm => &ICON_BREEZE,
        Outlook::Rain => &ICON_RAIN,
        Outlook::Hail => &ICON_HAIL,
        Outlook::Gale => &ICON_GALE,
        Outlook::Cyclone => &ICON_CYCLONE,
        Outlook::Wind => &ICON_WIND,
        _ => &ICON_WIND,
    }
}

/// The size of [`plate`].
pub(super) const PLATE: Point = Point::new(196, 27);

/// The forecast in two lines, with an arrow for each way that the wind will blow.
pub(super) fn plate(canvas: &mut Canvas<'_>, rect: Rect, forecast: &Forecast) {
    crate::engine::ui::panel(canvas, rect);
    canvas.sprite(icon(forecast.outlook), rect.x + 4, rect.y + 7);
    let mut lines = rect.inset(4, 2);
    lines.cut_left(20);
    let later = forecast.change.map(|change| (change.to, GOLD[3]));
    for (from, color) in later.into_iter().chain([(forecast.from, SKY[6])]) {
        let dial = lines.cut_right(16);
        wind_arrow(canvas, Point::new(dial.center().x, dial.y + 6), 5, from, color);
        canvas.text(
            dial.center().x + 1,
            dial.y + 13,
            Font::Body.ink(SLATE[5]).centered(),
            Word::from(from),
        );
    }
    let (low, high) = (forecast.gusts.low.km_per_hour(), forecast.gusts.high.km_per_hour());
    canvas.label(lines.row(0, 2, 0), Font::Bold.ink(WHITE), say::gusts(low, high));
    canvas.label(lines.row(1, 2, 0), Font::Body.ink(SLATE[5]), falling(forecast));
}

/// An arrow `reach` pixels either side of `middle`, pointing the way that a wind blows.
pub(super) fn wind_arrow(
    canvas: &mut Canvas<'_>,
    middle: Point,
    reach: i32,
    from: Bearing,
    color: Color,
) {
    if canvas.rows(middle.y - reach - 1..middle.y + reach + 2).is_empty() {
        return;
    }
    let way = from.downwind();
    let (x, y) = (i32::from(way.x) * reach, i32::from(way.y) * reach);
    let place = |along: i32, across: i32| {
        middle + Point::new(x * along - y * across, y * along + x * across) / 900
    };
    let tip = place(10, 0);
    for end in [place(-10, 0), place(3, 6), place(3, -6)] {
        canvas.line(tip, end, color);
    }
}

/// What will come down, such as "Heavy rain, fine hail".
fn falling(forecast: &Forecast) -> Message<'static> {
    static RAIN: [Word; 4] = [say::NO_RAIN, say::LIGHT_RAIN, say::SOME_RAIN, say::HEAVY_RAIN];
    static HAIL: [[Word; 2]; 4] = [
        [say::NO_HAIL; 2],
        [say::LITTLE_HAIL, say::LITTLE_FINE_HAIL],
        [say::SOME_HAIL, say::SOME_FINE_HAIL],
        [say::HEAVY_HAIL, say::HEAVY_FINE_HAIL],
    ];
    let hail = HAIL[forecast.hail as usize][usize::from(forecast.fine_hail)];
    say::falling(RAIN[forecast.rain as usize], hail)
}

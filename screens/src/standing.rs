//! How the player is doing, as several screens show it: stars, wins, rank, bank and rent.

use callout_core::Cents;
use callout_core::board::Tier;
use callout_core::money::Stars;
use callout_core::season::Game;

use crate::art::shell::STAR;
use crate::engine::gfx::{Blit, Canvas, Rect};
use crate::engine::palette::{Color, GOLD, LEAF, RED};
use crate::engine::text::Font;
use crate::engine::words::{Message, Number, Say};
use crate::words::board;

const STAR_PITCH: i32 = 10;
/// The width of a row of [`stars`].
pub(crate) const STARS_WIDTH: i32 = 5 * STAR_PITCH;

/// Five stars, gilded as far as `reputation` goes and `empty` beyond.
pub(crate) fn stars(canvas: &mut Canvas<'_>, x: i32, y: i32, reputation: Stars, empty: Color) {
    let row = |canvas: &mut Canvas<'_>, how| {
        (0..5).for_each(|star| canvas.blit(&STAR, x + star * STAR_PITCH, y, how));
    };
    row(canvas, Blit::PLAIN.stencil(empty));
    let gilded = STARS_WIDTH * i32::from(reputation.0) / i32::from(Stars::BEST.0);
    canvas.clipped(Rect::new(x, y, gilded, STAR.height()), |canvas| row(canvas, Blit::PLAIN));
}

/// The count of wins, and pips that fill toward the next rank, ending at column `right`.
/// Returns their width.
pub(crate) fn standing_pips(
    canvas: &mut Canvas<'_>,
    right: i32,
    y: i32,
    game: &Game<'_>,
    [ink, empty]: [Color; 2],
) -> i32 {
    const MOST_PIPS: u16 = 8;
    let standing = game.standing();
    let style = Font::Body.ink(ink).right();
    // In a week, a win is worth more than one.
    let counts_wins = game.week().is_none();
    let Some(next) = game.next_tier() else {
        let wins = board::wins(standing);
        let count = if counts_wins { &wins as &dyn Say } else { &standing.0 };
        canvas.text(right, y, style, count);
        return canvas.words().width(Font::Body, count);
    };
    let (wins, points) =
        (board::wins_of(next.from, standing), board::standing_of(standing.0, next.from.0));
    let wins = if counts_wins { &wins as &dyn Say } else { &points };
    canvas.text(right, y, style, wins);
    let needed = next.from.0.max(1);
    let pips = needed.min(MOST_PIPS);
    let filled = u32::from(standing.0) * u32::from(pips) / u32::from(needed);
    let left = right - canvas.words().width(Font::Body, wins) - 3 - 7 * i32::from(pips);
    for pip in 0..pips {
        let place = Rect::new(left + 7 * i32::from(pip), y, 6, 7);
        if u32::from(pip) < filled {
            canvas.rounded(place, GOLD[1]);
            canvas.fill(place.inset(1, 1), GOLD[3]);
        } else {
            canvas.rounded_outline(place, empty);
        }
    }
    right - left
}

/// What a tier lists, in a few words.
pub(crate) fn perks(tier: &Tier<'_>) -> Message<'static> {
    match tier.ceiling {
        Some(ceiling) => board::perks_up_to(tier.slate, ceiling),
        None if tier.showcase < 2 => board::perks_any_pay(tier.slate),
        None => board::perks_sealed(tier.slate, tier.showcase),
    }
}

pub(crate) fn bank_color(game: &Game<'_>) -> Color {
    if game.bank() < Cents::ZERO { RED[4] } else { LEAF[5] }
}

/// The heading has no room for cents; the ledger has them.
pub(crate) fn rent_due(game: &Game<'_>) -> Message<'static> {
    let rent = game.rent();
    let amount = Number::whole(rent.amount);
    match rent.due.since(game.day()) {
        0 => board::rent_tonight(amount),
        1 => board::rent_tomorrow(amount),
        days => board::rent_in_days(days, amount),
    }
}

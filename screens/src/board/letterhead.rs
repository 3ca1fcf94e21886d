//! The strip above the board: rank, what the next one brings, the date and the bank.

use core::fmt;

use callout_core::Cents;
use callout_core::board::Tier;
use callout_core::season::Game;

use crate::art::shell::CREST;
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::layout::Layout;
use crate::engine::palette::{Color, GOLD, INK, LEAF, PAPER, RED, SKY};
use crate::engine::text::Font;
use crate::papers::{standing_pips, stars};

/// What a tier lists, in a few words.
pub(crate) struct Perks<'t>(pub(crate) &'t Tier<'t>);

impl fmt::Display for Perks<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.ceiling {
            Some(ceiling) => write!(f, "{} cards, up to {ceiling}", self.0.slate),
            None if self.0.showcase < 2 => write!(f, "{} cards, any pay", self.0.slate),
            None => write!(f, "{} cards, {} sealed", self.0.slate, self.0.showcase),
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, game: &Game<'_>, layout: Layout) {
    if !canvas.touches(area) {
        return;
    }
    canvas.fill(area, SKY[1]);
    for (rise, color) in [(3, GOLD[3]), (2, GOLD[1]), (1, INK)] {
        canvas.span(area.x..area.right(), area.bottom() - rise, color);
    }
    if layout.is_wide() { draw_wide(canvas, area, game) } else { draw_compact(canvas, area, game) }
}

fn draw_wide(canvas: &mut Canvas<'_>, area: Rect, game: &Game<'_>) {
    let (bold, small) = (Font::Bold.ink(PAPER[3]), Font::Body.ink(SKY[5]));
    canvas.sprite(&CREST, 10, 7);
    canvas.text(40, 7, Font::Display.ink(GOLD[3]).shadow(INK), "The Warrant");
    canvas.text(40, 26, small, "Labour hire and night work");

    let plate = Rect::new(196, 4, 224, 31);
    canvas.rounded(plate, SKY[0]);
    canvas.text(plate.x + 6, 9, bold, format_args!("Rank: {}", game.tier().name));
    standing_pips(canvas, plate.right() - 6, 9, game, [GOLD[4], SKY[3]]);
    draw_prospect(canvas, Rect::new(plate.x + 6, 20, plate.w - 12, 11), game);

    let date = game.date();
    canvas.text(432, 9, bold, format_args!("Day {}", game.day()));
    stars(canvas, 482, 8, game.reputation(), SKY[2]);
    canvas.text(
        432,
        22,
        small,
        format_args!("{} {} {:.3}", date.weekday(), date.day(), date.month_name()),
    );

    canvas.text(
        area.right() - 10,
        7,
        Font::Display.ink(bank_color(game)).shadow(INK).right(),
        whole_dollars(game.bank()),
    );
    canvas.text(area.right() - 10, 26, small.right(), RentDue(game));
}

fn draw_compact(canvas: &mut Canvas<'_>, area: Rect, game: &Game<'_>) {
    let mut text = area.inset(3, 1);
    if area.w > Layout::Square.screen().w {
        canvas.sprite(&CREST, text.cut_left(28).x, 3);
    }
    let small = Font::Body.ink(SKY[6]);
    canvas.text(text.x, 2, Font::Bold.ink(PAPER[3]), format_args!("Day {}", game.day()));
    canvas.text(text.center().x, 2, small.centered(), RentDue(game));
    canvas.text(
        text.right(),
        2,
        Font::Bold.ink(bank_color(game)).right(),
        whole_dollars(game.bank()),
    );
    canvas.text(text.x, 12, Font::Bold.ink(GOLD[3]), format_args!("Rank: {}", game.tier().name));
    standing_pips(canvas, text.right(), 12, game, [GOLD[4], SKY[4]]);
    draw_prospect(canvas, Rect::new(text.x, 22, text.w, 7), game);
}

fn draw_prospect(canvas: &mut Canvas<'_>, row: Rect, game: &Game<'_>) {
    let style = Font::Body.ink(SKY[5]);
    match game.next_tier() {
        Some(next) => {
            canvas.label(row, style, format_args!("Next is {}: {}", next.name, Perks(next)));
        }
        None => canvas.label(row, style, format_args!("Top rank: {}", Perks(game.tier()))),
    }
}

fn bank_color(game: &Game<'_>) -> Color {
    if game.bank() < Cents::ZERO { RED[4] } else { LEAF[5] }
}

/// The heading has no room for cents; the ledger has them.
fn whole_dollars(amount: Cents) -> Cents {
    Cents::dollars(amount.0 / 100)
}

struct RentDue<'g, 'p>(&'g Game<'p>);

impl fmt::Display for RentDue<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rent = self.0.rent();
        write!(f, "Rent {} ", whole_dollars(rent.amount))?;
        match rent.due.since(self.0.day()) {
            0 => f.write_str("tonight"),
            1 => f.write_str("tomorrow"),
            days => write!(f, "in {days} days"),
        }
    }
}

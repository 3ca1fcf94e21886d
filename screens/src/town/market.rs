//! The market: a good's price, the player's reserve, and who is bidding.

use callout_core::season::Game;
use callout_core::town::{self, Bid, Good};
use heapless::Vec;

use super::TownScreen;
use super::chart::{above_usual, draw_chart, write_meaning};
use super::column::{BAD, Column, FAINT, GOOD, PLAIN};
use super::offers::BUTTON_HEIGHT;
use super::page::heading;
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::{GOLD, INK, RED, SKY, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::ui;
use crate::engine::words::{Message, Number};
use crate::words::town as say;

const MOST_BIDS: usize = 10;

/// The highest bids for the good on show.
pub(super) type Bids = Vec<Bid, MOST_BIDS>;

/// The parts of the market.
pub(super) struct MarketPanes {
    goods: Rect,
    chart: Rect,
    meaning: Rect,
    reserve: Rect,
    pub offers: Rect,
    bids: Rect,
}

impl TownScreen {
    pub(super) fn market_panes(&self) -> MarketPanes {
        let mut body = self.panes().body;
        if self.layout.is_wide() {
            let mut panel = body.cut_right(self.panes().panel.w).inset(8, 8);
            let mut chart = body.inset(8, 8);
            let goods = Rect { h: 32, ..chart.cut_top(40) };
            let meaning = chart.cut_bottom(36).inset(4, 0).moved(0, 10);
            let reserve = Rect { h: 34, ..panel.cut_top(40) };
            let offers = Rect { h: BUTTON_HEIGHT, ..panel.cut_top(72) };
            return MarketPanes { goods, chart, meaning, reserve, offers, bids: panel };
        }
        let mut chart = body.inset(4, 1);
        let goods = Rect { h: 18, ..chart.cut_top(20) };
        let bids = chart.cut_bottom(39);
        let offers = Rect { h: BUTTON_HEIGHT, ..chart.cut_bottom(BUTTON_HEIGHT + 2) };
        let reserve = Rect { h: 15, ..chart.cut_bottom(18) };
        let meaning = chart.cut_bottom(28).moved(0, 4);
        MarketPanes { goods, chart, meaning: Rect { h: 24, ..meaning }, reserve, offers, bids }
    }

    pub(super) fn good_slot(&self, good: Good) -> Rect {
        self.market_panes().goods.column(good as i32, Good::ALL.len() as i32, 2)
    }

    pub(super) fn bid_rows(&self) -> usize {
        self.layout.pick(MOST_BIDS, 3)
    }

    pub(super) fn bid_row(&self, index: usize) -> Rect {
        self.market_panes().bids.row(index as i32, self.bid_rows() as i32, self.layout.pick(2, 1))
    }

    pub(super) fn holds_lot(&self, game: &Game<'_>) -> bool {
        game.town().lots().iter().any(|lot| lot.good == self.good)
    }

    pub(super) fn draw_market(&self, canvas: &mut Canvas<'_>, game: &Game<'_>) {
        let (panes, resource) = (self.market_panes(), self.good.resource());
        canvas.fill(self.panes().body, SLATE[1]);
        if self.layout.is_wide() {
            ui::panel(canvas, self.panes().panel);
            let title = Rect { h: 9, ..panes.bids }.moved(0, -13);
            let has_reserve = game.town().reserve().is_some();
            let words = if has_reserve { say::BIDS_FOR_A_LOT } else { say::PRICES_BY_DISTRICT };
            canvas.label(title, Font::Bold.ink(WHITE), words);
        }
        if canvas.touches(panes.goods.inset(0, -4)) {
            Good::ALL.into_iter().for_each(|good| self.draw_good(canvas, game, good));
        }
        if canvas.touches(panes.chart.inset(-2, -2))
            && let Some(quote) = game.town().quote(resource)
        {
            draw_chart(canvas, panes.chart, resource, &quote);
        }
        if canvas.touches(panes.meaning.inset(0, -4)) {
            write_meaning(&mut Column { canvas, room: panes.meaning }, game, resource);
        }
        if canvas.touches(panes.reserve.inset(0, -4)) && game.town().reserve().is_some() {
            self.draw_reserve(canvas, game, panes.reserve);
        }
        self.draw_offers(canvas, game);
        for (index, bid) in self.bids.iter().enumerate() {
            if canvas.touches(self.bid_row(index).inset(0, -4)) {
                self.draw_bid(canvas, game, index, bid);
            }
        }
    }

    /// A good's tab, with how its price stands and a red corner if any district is short of it.
    fn draw_good(&self, canvas: &mut Canvas<'_>, game: &Game<'_>, good: Good) {
        let (slot, (icon, name)) = (self.good_slot(good), heading(good.resource()));
        canvas.rounded(slot, if good == self.good { SKY[2] } else { SLATE[2] });
        if good == self.good {
            canvas.rounded_outline(slot, GOLD[4]);
        }
        let mut room = slot.inset(2, 2);
        if self.layout.is_wide() {
            canvas.label(room.cut_top(13), Font::Bold.ink(WHITE).centered(), name);
            let above = game.town().quote(good.resource()).as_ref().map_or(0, above_usual);
            let ink = Font::Body.ink([GOOD, FAINT, BAD][(above.signum() + 1) as usize]);
            canvas.label(room.cut_right(32), ink, Number::from(above).signed().percent());
        }
        let corner = room.centered(11, 11);
        canvas.sprite(icon, corner.x, corner.y);
        if self.survey.districts.iter().any(|it| it.shortages().any(|short| short == good)) {
            let dot = Rect::new(slot.right() - 6, slot.y, 6, 6);
            canvas.rounded(dot, WHITE);
            canvas.fill(dot.inset(1, 1), RED[3]);
        }
    }

    /// A shelf with a place for each lot.
    fn draw_reserve(&self, canvas: &mut Canvas<'_>, game: &Game<'_>, mut area: Rect) {
        let (lots, size) = (game.town().lots(), self.layout.pick(20, 15));
        let places = game.town().room().max(lots.len());
        let shelf = if self.layout.is_wide() {
            area.cut_bottom(size)
        } else {
            area.cut_right(places as i32 * (size + 1))
        };
        let held = lots.iter().find(|lot| lot.good == self.good);
        let title =
            held.map_or(say::YOUR_RESERVE.into(), |lot| say::you_paid(Number::whole(lot.paid)));
        canvas.label(Rect { h: self.layout.pick(9, size), ..area }, Font::Bold.ink(WHITE), title);
        for place in 0..places {
            let slot = Rect::new(shelf.x + place as i32 * (size + 1), shelf.y, size, size);
            let lot = lots.get(place);
            canvas.rounded(slot, INK);
            let is_shown = lot.is_some_and(|lot| lot.good == self.good);
            canvas.rounded_outline(slot, if is_shown { GOLD[4] } else { SLATE[3] });
            if let Some(lot) = lot {
                let corner = slot.centered(11, 11);
                canvas.sprite(heading(lot.good.resource()).0, corner.x, corner.y);
            }
        }
    }

    fn draw_bid(&self, canvas: &mut Canvas<'_>, game: &Game<'_>, index: usize, bid: &Bid) {
        let (area, can_sell) = (self.bid_row(index), self.holds_lot(game));
        if can_sell {
            let has_focus = self.docket.is_none() && self.focus.0 == self.offers.len() + index;
            canvas.rounded(area, if has_focus { SKY[2] } else { SLATE[2] });
            if has_focus {
                canvas.rounded_outline(area, GOLD[4]);
            }
        }
        let mut row = area.centered(area.w - 6, 9);
        let amount = match game.town().reserve() {
            Some(_) => Number::whole(bid.amount),
            None => Number::exact(bid.amount),
        };
        canvas.label(row.cut_right(36), Font::Bold.ink(GOLD[4]).right(), amount);
        let stock: Message<'_> = match (bid.days, bid.is_short, self.layout.is_wide()) {
            (_, true, true) => say::SHORT.into(),
            (_, false, true) => say::days(bid.days),
            (0, _, false) => say::BIDDER_IS_OUT.into(),
            (days, _, false) => say::bidder_has(days),
        };
        let ink = Font::Body.ink(if bid.is_short { BAD } else { FAINT }).right();
        canvas.label(row.cut_right(self.layout.pick(42, 92)), ink, stock);
        let name = game.pack().get::<town::District>(bid.district).map_or("", |it| it.name);
        canvas.label(row, Font::Body.ink(PLAIN), name);
    }
}

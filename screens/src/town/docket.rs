//! The docket: what a purchase costs and will bring in, to be confirmed or put down.
//!
//! Its buttons lie where no button that opens it does, so a double click buys nothing.

use callout_core::Cents;
use callout_core::season::Game;
use callout_core::town::{self, Command, DistrictKey, Good, Payoff};
use heapless::Vec;

use super::column::Column;
use super::offers::{BUTTON_HEIGHT, Errand, Offer};
use super::page::{Panes, noun};
use super::payoff::Tone;
use crate::engine::gfx::{Canvas, Paint, Rect};
use crate::engine::layout::Layout;
use crate::engine::palette::{INK, LEAF, PAPER, RED, SKY, STONE};
use crate::engine::text::Font;
use crate::engine::ui::{self, Focus, Sheet};
use crate::engine::words::{Message, Number, Word};
use crate::words::town as say;

const BALANCE_HEIGHT: i32 = 24;

/// One purchase, or the two ways to part with a lot.
pub(super) struct Docket {
    offers: Vec<Offer, 2>,
    pub focus: Focus,
}

impl Docket {
    pub(super) fn of(offer: Offer) -> Self {
        Self { offers: [offer].into(), focus: Focus::default() }
    }

    /// For selling a lot to a district, or giving it if they are short.
    pub(super) fn delivery(good: Good, district: DistrictKey, game: &Game<'_>) -> Self {
        let mut docket = Self::of(Offer::to(Command::SellLot { good, district }, game));
        let gift = Offer::to(Command::GiveLot { good, district }, game);
        docket.offers.extend(gift.price.is_ok().then_some(gift));
        docket
    }

    fn sheet(layout: Layout) -> Rect {
        let panes = Panes::of(layout);
        layout.pick(
            panes.map.centered(300, 148),
            Rect { h: 148, ..panes.body }.inset(3, 0).moved(0, 1),
        )
    }

    /// Each button's place, and what it does: nothing, for the last.
    pub(super) fn buttons(
        &self,
        game: &Game<'_>,
        layout: Layout,
    ) -> impl Iterator<Item = (Rect, Option<&Offer>)> {
        let open: Vec<_, 2> = self.offers.iter().filter(|offer| offer.is_open(game)).collect();
        let row = Self::sheet(layout).inset(6, 5).cut_bottom(BUTTON_HEIGHT);
        let count = open.len() as i32 + 1;
        let choices = open.into_iter().map(Some).chain([None]);
        (0..).zip(choices).map(move |(index, choice)| (row.column(index, count, 4), choice))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, game: &Game<'_>, layout: Layout) {
        let sheet = Self::sheet(layout);
        canvas.fill(Panes::of(layout).body, Paint::SHADOW);
        if !canvas.touches(sheet.inset(-2, -2)) {
            return;
        }
        ui::paper(canvas, sheet, Sheet::BOND);
        let mut room = sheet.inset(6, 4);
        room.cut_bottom(BUTTON_HEIGHT + 3);
        let head = room.cut_top(13);
        canvas.rounded(head, SKY[2]);
        canvas.label(head.inset(4, 0), Font::Bold.ink(PAPER[3]), self.title(game));
        room.cut_top(5);
        let mut column = Column { canvas, room };
        for offer in &self.offers {
            let (tone, gist) = offer.gist(game);
            let font = if self.offers.len() == 1 { Font::Bold } else { Font::Body };
            column.write(font, tone.on_paper(), &gist);
            column.gap(3);
            for terms in offer.terms(game).iter().flatten() {
                column.say(STONE[0], terms);
            }
            match offer.price {
                Ok(price) if !offer.is_open(game) => {
                    column.say(Tone::Loss.on_paper(), &say::cannot_afford(price));
                }
                _ => {}
            }
        }
        let mut room = column.room;
        if let Some(sums) = self.offers[0].balance(game).filter(|_| room.h >= BALANCE_HEIGHT) {
            draw_balance(canvas, room.cut_bottom(BALANCE_HEIGHT), sums);
        }
        canvas.span(sheet.x + 6..sheet.right() - 6, sheet.bottom() - BUTTON_HEIGHT - 8, PAPER[1]);
        for (index, (area, choice)) in self.buttons(game, layout).enumerate() {
            let label = choice.map_or(say::NOT_NOW.into(), confirmation);
            ui::button(canvas, area, label, index == self.focus.0);
        }
    }

    fn title<'p>(&self, game: &Game<'p>) -> Message<'p> {
        let offer = &self.offers[0];
        let name = |key| game.pack().get::<town::Structure>(key).map_or("", |it| it.name);
        match offer.errand {
            Errand::Spend(Command::FundRepair(key)) => say::repair_title(name(key)),
            Errand::Spend(Command::Harden(key)) => say::harden_title(name(key)),
            Errand::Spend(Command::Build(key)) => say::build_title(name(key)),
            Errand::Spend(Command::SellLot { good, district }) => {
                let district = game.pack().get::<town::District>(district);
                say::delivery_title(noun(good.resource()), district.map_or("", |it| it.name))
            }
            Errand::Spend(_) | Errand::WalkUp(_) => offer.label(),
        }
    }
}

/// Two bars to one scale: what goes out, and what may come back.
fn draw_balance(canvas: &mut Canvas<'_>, area: Rect, sums: [(Word, Cents); 2]) {
    let longest = sums[0].1.max(sums[1].1).0 / 100;
    for ((index, (name, sum)), color) in (0..).zip(sums).zip([RED[3], LEAF[4]]) {
        let mut row = area.row(index, 2, 0).inset(0, 1);
        canvas.label(row.cut_left(92), Font::Body.ink(INK), name);
        canvas.label(row.cut_right(38), Font::Bold.ink(INK).right(), Number::whole(sum));
        ui::meter(canvas, row.centered(row.w - 2, 7), sum.0 / 100, longest, color);
    }
}

fn confirmation(offer: &Offer) -> Message<'static> {
    match (offer.payoff, offer.price) {
        (Payoff::Sale { proceeds, .. }, _) => say::sell_for(Number::whole(proceeds)),
        (Payoff::Gift { .. }, _) => say::GIVE.into(),
        (_, price) => say::pay_price(price.unwrap_or_default()),
    }
}

//! One job's index card.

use callout_core::board::{Slot, Trade};
use callout_core::format::Pack;
use callout_core::limits::{CONSTRAINTS, PLACES};
use callout_core::season::{Card, Offer};
use callout_core::{Cents, Percent, ToolKey};
use heapless::Vec;

use crate::art::shell::{DOOR_TRADE, PIN, SAIL_TRADE, SEAL, WARNING};
use crate::engine::gfx::{Blit, Canvas, Paint, Point, Rect, Sprite};
use crate::engine::palette::{
    Color, GOLD, INK, LEAF, PAPER, PLUM, RED, Recolor, SKY, SLATE, WHITE, WOOD,
};
use crate::engine::text::Font;
use crate::engine::ui::{self, Sheet};
use crate::engine::words::{Number, Say, Word, Words};
use crate::postcard::Postcard;
use crate::ute::{TOOL_SIZE, draw_tool};
use crate::words::{board as say, story, ute};

/// The width and height of a card on the wide board.
pub const CARD_SIZE: Point = Point::new(146, 140);

static BLUE_PIN: Recolor = Recolor::NONE.swap(&RED, &[SKY[0], SKY[1], SKY[3], SKY[4], SKY[6]]);

/// Draws one job's card in `rect`, which is at least [`CARD_SIZE`], on a backing of cork.
pub fn draw_card<'p>(canvas: &mut Canvas<'_>, rect: Rect, pack: Pack<'p>, card: &Card<'p>) {
    let canvas = &mut canvas.in_words(Words::of(pack));
    let canvas = &mut canvas.with_gallery(crate::art::gallery(pack));
    super::cork::draw_grain(canvas, rect);
    Face::of(card).draw(canvas, rect.centered(CARD_SIZE.x, CARD_SIZE.y), pack, false);
}

/// What is printed on a card: much less to keep than the [`Card`] with its quote.
pub(super) struct Face<'p> {
    postcard: Postcard,
    offer: Offer,
    client: &'p str,
    site_name: &'p str,
    challenge_name: &'p str,
    constraints: Vec<&'p str, CONSTRAINTS>,
    fee: Cents,
    premium: Cents,
    top_pay: Cents,
    exposure: Cents,
    repeat_cut: Percent,
    beyond_saving: bool,
    pub(super) is_key_night: bool,
    ribbon: Option<(Word, Color)>,
    suited: Vec<ToolKey, PLACES>,
}

impl<'p> Face<'p> {
    pub(super) fn of(card: &Card<'p>) -> Self {
        let job = &card.job;
        let ribbons = [
            (job.key_night, say::KEY_NIGHT, PLUM[2]),
            (card.offer == Offer::Board(Slot::Scripted), say::STORY, SKY[3]),
            (card.offer == Offer::Board(Slot::Held), ute::HELD, SLATE[2]),
            (card.offer == Offer::Board(Slot::Promised), story::PROMISED, PLUM[2]),
            (job.after.is_some(), say::REFERRAL, LEAF[2]),
            (job.is_surge(), say::RUSH, GOLD[1]),
        ];
        Self {
            postcard: Postcard::of(card),
            offer: card.offer,
            client: job.client,
            site_name: card.site_name,
            challenge_name: card.challenge_name,
            constraints: job.constraints.iter().map(|constraint| constraint.label()).collect(),
            fee: card.pay.fee,
            premium: card.pay.premium(),
            top_pay: card.pay.top(),
            exposure: card.exposure.total(),
            beyond_saving: job.beyond_saving,
            suited: card.suited.clone(),
            is_key_night: job.key_night,
            repeat_cut: card.rates.repeat.rest(),
            ribbon: ribbons
                .into_iter()
                .find_map(|(applies, label, color)| applies.then_some((label, color))),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, rect: Rect, pack: Pack<'p>, focused: bool) {
        if !canvas.touches(rect.inset(-6, -6)) {
            return;
        }
        if focused {
            ui::shadow(canvas, rect.inset(-2, -2), 3);
        }
        ui::paper(canvas, rect, if focused { Sheet::BOND } else { Sheet::CARD });
        if focused {
            canvas.rounded_outline(rect.inset(-2, -2), WOOD[0]);
            canvas.outline(rect.inset(-1, -1), GOLD[4]);
            canvas.outline(rect, GOLD[3]);
        }
        let photo = self.draw_photo(canvas, rect, pack);
        self.draw_suited(canvas, photo);
        self.draw_tags(canvas, photo);
        let mut text = rect.inset(5, 4);
        text.cut_top(photo.h + 2);
        self.draw_money(canvas, text.cut_bottom(27));
        canvas.label(text.cut_top(11), Font::Bold.ink(INK), self.client);
        canvas.label(text.cut_top(11), Font::Body.ink(WOOD[2]), self.site_name);
        let mut forecast = text.cut_top(17);
        let icon = forecast.cut_left(19);
        self.postcard.draw_forecast(canvas, Point::new(icon.x, icon.y), pack);
        canvas.label(forecast, Font::Body.ink(SKY[2]), self.challenge_name);
        for label in &self.constraints {
            let mut row = text.cut_top(10).moved(0, -1);
            let bullet = row.cut_left(10).centered(7, 7).moved(-1, 0);
            canvas.ellipse(bullet, RED[2]);
            canvas.fill(bullet.inset(1, 3), WHITE);
            canvas.label(row, Font::Body.ink(RED[2]), label);
        }
        self.draw_fixings(canvas, rect, photo);
        if focused {
            ui::brackets(canvas, rect.inset(-1, -1));
        }
    }

    /// The card in shadow beside the one being read, with its writing only suggested.
    pub(super) fn draw_aside(&self, canvas: &mut Canvas<'_>, rect: Rect, pack: Pack<'p>) {
        if canvas.touches(rect.inset(-6, -6)) {
            let Sheet { face, edge } = Sheet::CARD;
            ui::paper(canvas, rect, Sheet { face: face.darker(), edge: edge.darker() });
            let photo = self.draw_photo(canvas, rect, pack);
            canvas.fill(photo, Paint::SHADOW);
            for y in (photo.bottom() + 9..rect.bottom() - 6).step_by(11) {
                canvas.fill(Rect::new(photo.x + 2, y, photo.w - 4, 2), PAPER[1].darker());
            }
            self.draw_fixings(canvas, rect, photo);
            canvas.cover(rect);
        }
    }

    /// A stub with only the trade, the pay and the risk.
    pub(super) fn draw_tab(&self, canvas: &mut Canvas<'_>, rect: Rect, focused: bool) {
        ui::paper(
            canvas,
            rect,
            if focused { Sheet::BOND } else { Sheet { face: PAPER[1], edge: PAPER[0] } },
        );
        if focused {
            canvas.rounded_outline(rect.inset(-2, -2), WOOD[0]);
            canvas.outline(rect.inset(-1, -1), GOLD[4]);
        }
        let mut rest = rect.inset(0, 2);
        let icon = rest.cut_top(12).centered(11, 11);
        canvas.sprite(self.trade_icon(), icon.x, icon.y);
        if self.offer == Offer::Board(Slot::Showcase) {
            canvas.disc(rect.right() - 5, rect.y + 4, 3, RED[1]);
            canvas.disc(rect.right() - 5, rect.y + 4, 2, RED[3]);
        }
        if !self.suited.is_empty() {
            canvas.rounded(Rect::new(rect.x + 1, rect.y + 1, 7, 7), WOOD[0]);
            canvas.rounded(Rect::new(rect.x + 2, rect.y + 2, 5, 5), GOLD[3]);
        }
        let pay = Number::whole(self.top_pay).ungrouped();
        let font = canvas.words().fitting(Font::Bold, pay, rect.w - 3);
        canvas.label(rest.cut_top(10), font.ink(LEAF[2]).centered(), pay);
        canvas.label(rest.cut_top(10), Font::Body.ink(RED[2]).centered(), -self.exposure.0 / 100);
    }

    const fn trade_icon(&self) -> &'static Sprite {
        match self.postcard.trade {
            Trade::Rig => &SAIL_TRADE,
            Trade::Door => &DOOR_TRADE,
            _ => &PIN,
        }
    }

    /// The photo gives up some height for each constraint.
    fn draw_photo(&self, canvas: &mut Canvas<'_>, card: Rect, pack: Pack<'p>) -> Rect {
        let photo = card.inset(4, 4).cut_top(63 - 10 * self.constraints.len() as i32);
        self.postcard.draw_site(canvas, photo.inset(1, 1), pack, None);
        canvas.outline(photo, WOOD[1]);
        photo
    }

    /// The tools that suit the job are stuck to the photo's top corner, as far as there is room.
    fn draw_suited(&self, canvas: &mut Canvas<'_>, photo: Rect) {
        let mut row = Rect { h: TOOL_SIZE + 2, ..photo.moved(2, -1) };
        for &tool in self.suited.iter().take(2) {
            let sticker = row.cut_right(TOOL_SIZE + 2);
            canvas.rounded(sticker.inset(-1, -1), WOOD[0]);
            canvas.rounded(sticker, GOLD[4]);
            draw_tool(canvas, sticker, tool);
            row.cut_right(1);
        }
    }

    /// Tags run along the foot of the photo, and then along the row above.
    fn draw_tags(&self, canvas: &mut Canvas<'_>, photo: Rect) {
        if !canvas.touches(photo) {
            return;
        }
        let (words, left) = (canvas.words(), photo.x - 2);
        let mut tag = |at: &mut Point, label: &dyn Say, color: Color| {
            let width = (words.width(Font::Body, label) + 6).min(photo.w + 4);
            if at.x + width > photo.right() + 2 {
                *at = Point::new(photo.right() + 2 - width, at.y - 13);
            }
            let tape = Rect::new(at.x, at.y, width, 11);
            canvas.fill(tape, color);
            canvas.span(tape.x..tape.right(), tape.bottom(), color.darker());
            canvas.label(tape, Font::Body.ink(WHITE).centered(), label);
            at.x = tape.right() + 2;
        };
        let at = &mut Point::new(left, photo.bottom() - 14);
        tag(at, if self.postcard.trade == Trade::Rig { &say::SAIL } else { &say::DOOR }, SLATE[1]);
        if self.beyond_saving {
            tag(at, &say::HOLD, GOLD[1]);
        }
        if self.repeat_cut != Percent::ZERO {
            tag(at, &say::repeat(self.repeat_cut), RED[2]);
        }
        if let Some((label, color)) = self.ribbon {
            tag(&mut Point::new(left, photo.y + 3), &label, color);
        }
    }

    fn draw_money(&self, canvas: &mut Canvas<'_>, area: Rect) {
        canvas.span(area.x..area.right(), area.y - 1, PAPER[0]);
        if !canvas.touches(area.inset(0, -4)) {
            return;
        }
        let words = canvas.words();
        let sign = area.right() - words.width(Font::Bold, self.exposure) - 14;
        let pay = Rect::new(area.x, area.y + 2, sign - area.x - 4, 14);
        let top_pay = Number::whole(self.top_pay);
        canvas.label(pay, Font::Display.ink(LEAF[2]), top_pay);
        let after = pay.x + words.width(Font::Display, top_pay) + 2;
        if after + words.width(Font::Body, say::AT_BEST) < sign {
            canvas.text(after, area.y + 9, Font::Body.ink(LEAF[2]), say::AT_BEST);
        }
        canvas.sprite(&WARNING, sign, area.y + 6);
        canvas.text(area.right(), area.y + 9, Font::Bold.ink(RED[2]).right(), self.exposure);

        let mut foot = Rect::new(area.x, area.y + 20, area.w, 7);
        let risk = foot.cut_right(words.width(Font::Body, say::AT_RISK) + 2);
        let fee = match self.premium {
            Cents::ZERO => say::fee(self.fee),
            premium => say::fee_and_premium(self.fee, Number::whole(premium)),
        };
        canvas.label(foot, Font::Body.ink(WOOD[2]), fee);
        canvas.label(risk, Font::Body.ink(RED[2]).right(), say::AT_RISK);
    }

    fn draw_fixings(&self, canvas: &mut Canvas<'_>, card: Rect, photo: Rect) {
        let (x, y) = (card.center().x - 3, card.y - 2);
        canvas.blit(&PIN, x + 2, y + 2, Blit::PLAIN.stencil(Paint::SHADOW));
        let is_scripted = self.offer == Offer::Board(Slot::Scripted);
        canvas.blit(
            &PIN,
            x,
            y,
            Blit::PLAIN.recolor(if is_scripted { &Recolor::NONE } else { &BLUE_PIN }),
        );
        if self.offer == Offer::Board(Slot::Showcase) {
            canvas.sprite(&SEAL, photo.right() - 20, photo.bottom() - 25);
        }
    }
}

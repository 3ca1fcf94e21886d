//! The moment of reaching a new rank.

use callout_core::season::{Event, Game};

use crate::art::shell::{CREST, DOOR_TRADE, PIN, SAIL_TRADE, SEAL};
use crate::engine::gfx::{Blit, Canvas, Point, Rect};
use crate::engine::input::{Button, Input};
use crate::engine::motion::{ONE, TURN, cos, ease_in, ease_out, lerp, overshoot, scatter, sin};
use crate::engine::palette::{CYAN, GOLD, INK, LEAF, PAPER, PINK, PLUM, RED, SKY, WHITE, WOOD};
use crate::engine::text::Font;
use crate::engine::ui::{self, Controls, Focus, Sheet};
use crate::screen::{Context, Frame, Screen};
use crate::sound::{Ambience, Cue};
use crate::standing::perks;
use crate::step::{Step, after_invoice};
use crate::timeline::Timeline;
use crate::words::papers as say;

const RISE_MS: u32 = 450;
const SEAL_LANDS_MS: u32 = 900;
const SEAL_FALL_MS: u32 = 200;
const PIN_MS: u32 = 220;
const CONFETTI_MS: u32 = 3_000;

/// A certificate rises, and the agency's seal comes down on it.
pub(crate) struct Promotion(Timeline);

impl Promotion {
    pub(crate) fn open() -> Self {
        Self(Timeline::lasting(SEAL_LANDS_MS + CONFETTI_MS))
    }

    fn controls(stage: Rect) -> Controls<()> {
        let mut controls = Controls::default();
        controls.key(Button::A, (), say::KNOCK_OFF).target(stage, ());
        controls
    }

    fn draw_rays(&self, canvas: &mut Canvas<'_>, stage: Rect) {
        const RAYS: i32 = 12;
        canvas.fill(stage, SKY[1]);
        let (middle, turned) = (stage.center(), lerp(0, TURN / 4, ease_out(self.0.whole())));
        let tip = |angle| middle + Point::new(cos(angle), sin(angle)) * stage.w / ONE;
        for angle in (0..RAYS).map(|ray| turned + ray * TURN / RAYS) {
            canvas.polygon(&[middle, tip(angle), tip(angle + TURN / RAYS / 2)], SKY[2]);
        }
    }

    fn draw_certificate(&self, canvas: &mut Canvas<'_>, sheet: Rect, game: &Game<'_>) {
        let tier = game.tier();
        ui::paper(canvas, sheet, Sheet::BOND);
        for (inset, color) in [(4, GOLD[2]), (5, GOLD[3]), (8, GOLD[3])] {
            canvas.outline(sheet.inset(inset, inset), color);
        }
        canvas.sprite(&CREST, sheet.center().x - CREST.width() / 2, sheet.y + 14);
        let (mut text, small) = (sheet.inset(12, 12), Font::Body.ink(WOOD[2]).centered());
        text.cut_top(33);
        canvas.label(text.cut_top(12), small, say::promoted(game.standing()));
        canvas.label(
            text.cut_top(30),
            Font::Display.ink(SKY[2]).shadow(GOLD[3]).centered(),
            tier.name,
        );
        canvas.label(text.cut_top(12), small, say::BOARD_HAS);
        canvas.label(text.cut_top(12), Font::Bold.ink(INK).centered(), perks(tier));
        if tier.showcase > 0 {
            canvas.label(text.cut_top(14), small, say::LOOK_FOR_SEAL);
        }
        let fallen = self.0.part(SEAL_LANDS_MS - SEAL_FALL_MS, SEAL_FALL_MS);
        if fallen > 0 {
            let scale = lerp(6, 2, ease_in(fallen));
            let seal = Rect::new(sheet.center().x, sheet.bottom() - 8, 0, 0)
                .centered(SEAL.width() * scale, SEAL.height() * scale);
            canvas.blit(&SEAL, seal.x, seal.y, Blit::PLAIN.scale(scale));
        }
    }

    /// Tomorrow's board in small, pinned up card by card once the seal has landed.
    fn draw_slate(&self, canvas: &mut Canvas<'_>, area: Rect, game: &Game<'_>) {
        let (tier, height) = (game.tier(), area.h - 8);
        let (count, width) = (i32::from(tier.slate), height * 5 / 6);
        let cork = area.centered(count * (width + 4) + 4, area.h);
        canvas.rounded(cork.inset(-2, -2), WOOD[1]);
        canvas.fill(cork, WOOD[4]);
        for nth in 0..count {
            let fallen = self.0.part(SEAL_LANDS_MS + nth as u32 * PIN_MS / 2, PIN_MS);
            if fallen == 0 {
                break;
            }
            let top = cork.y + 4 - lerp(10, 0, overshoot(fallen));
            let card = Rect::new(cork.x + 4 + nth * (width + 4), top, width, height);
            ui::paper(canvas, card, Sheet::CARD);
            let photo = card.inset(2, 2).cut_top(height / 2);
            let (sky, trade) =
                [(SKY[5], &SAIL_TRADE), (PLUM[3], &DOOR_TRADE)][usize::from(nth % 3 == 2)];
            canvas.fill(photo, sky);
            let scale = (photo.h / trade.height()).max(1);
            let icon = photo.centered(trade.width() * scale, trade.height() * scale);
            canvas.blit(trade, icon.x, icon.y, Blit::PLAIN.scale(scale));
            for y in (photo.bottom() + 3..card.bottom() - 2).step_by(4) {
                canvas.span(photo.x..photo.right() - 2, y, PAPER[0]);
            }
            canvas.sprite(&PIN, card.center().x - 3, card.y - 3);
            if !(1..=i32::from(tier.showcase)).contains(&nth) {
                continue;
            } else if scale > 1 {
                canvas.sprite(&SEAL, card.right() - SEAL.width() - 2, photo.bottom() - 4);
            } else {
                canvas.disc(card.right() - 5, photo.bottom() + 3, 4, RED[1]);
                canvas.disc(card.right() - 5, photo.bottom() + 3, 3, RED[3]);
            }
        }
    }

    fn draw_confetti(&self, canvas: &mut Canvas<'_>, stage: Rect) {
        let flight = self.0.part(SEAL_LANDS_MS, CONFETTI_MS);
        for scrap in (0..stage.w as u32 / 4).filter(|_| flight > 0 && flight < ONE) {
            let y = lerp(-scatter(scrap, 1, stage.h), stage.h + scatter(scrap, 2, stage.h), flight);
            let flutter = sin(flight * 4 + scatter(scrap, 3, TURN));
            let color = [GOLD[3], PINK[2], CYAN[0], LEAF[4], WHITE][scrap as usize % 5];
            canvas.fill(
                Rect::new(scatter(scrap, 4, stage.w) + flutter / 32, y, 3, 1 + flutter.abs() / 100),
                color,
            );
        }
    }
}

impl<'p> Screen<Game<'p>, Step, Event> for Promotion {
    fn input(&mut self, input: Input, game: &Game<'p>, cx: &mut Context<'_, Step>) {
        let chosen =
            Self::controls(cx.frame.layout.stage()).respond(input, &mut Focus::default(), cx);
        // A player hurrying through the invoice should not miss this altogether.
        if chosen.is_some() && self.0.now_ms() > RISE_MS {
            cx.cue(Cue::Confirm);
            cx.send(after_invoice(game));
        }
    }

    fn advance(&mut self, elapsed_ms: u32, _: &Game<'p>, cx: &mut Context<'_, Step>) {
        self.0.advance(elapsed_ms, cx);
        if self.0.passed(0) {
            cx.cue(Cue::Promotion);
        }
        if self.0.passed(SEAL_LANDS_MS) {
            cx.cue(Cue::Stamp);
            cx.shake(4);
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, game: &Game<'p>, frame: &Frame<'_>) {
        let stage = frame.layout.stage();
        self.draw_rays(canvas, stage);
        self.draw_confetti(canvas, stage);
        let (layout, mut room) = (frame.layout, stage);
        let slate = room.cut_bottom(layout.pick(116, 42)).cut_top(layout.pick(72, 34));
        self.draw_slate(canvas, slate, game);
        let sheet = room
            .centered(layout.pick(280, 216), layout.pick(168, 160))
            .moved(0, layout.pick(0, -8));
        self.draw_certificate(
            canvas,
            sheet.moved(0, lerp(stage.h, 0, overshoot(self.0.part(0, RISE_MS)))),
            game,
        );
        Self::controls(stage).draw_hints(canvas, Focus::default(), frame);
    }

    fn ambience(&self, _: &Game<'p>) -> Ambience {
        Ambience::Silence
    }
}

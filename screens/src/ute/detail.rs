//! The paper under the market that explains whatever has the focus.

use callout_core::season::Game;
use callout_core::ute::Command;

use super::wares::{Subject, Wares, next_market};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::{GOLD, INK, LEAF, RED, SKY, WOOD};
use crate::engine::text::Font;
use crate::engine::ui::{self, Sheet};
use crate::engine::words::{Number, Say};
use crate::words::ute as say;

/// Room at the foot for the buttons that answer a question.
const ANSWERS_WIDTH: i32 = 154;

/// What the paper is about.
#[derive(Clone, Copy)]
pub(super) struct Page {
    pub(super) subject: Subject,
    pub(super) rule: usize,
    pub(super) asked: Option<Command>,
    /// Whether the player has yet to learn what a market is.
    pub(super) has_tip: bool,
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    game: &Game<'_>,
    wares: &Wares<'_>,
    page: Page,
) {
    ui::paper(canvas, area, Sheet::BOND);
    let mut write = |name: &dyn Say, figure: &dyn Say, says: &dyn Say, foot: &dyn Say, ink| {
        let mut rest = area.inset(5, 3);
        let heading = rest.cut_top(13);
        canvas.label_pair(heading, (Font::Bold.ink(INK), name), (Font::Bold.ink(SKY[2]), figure));
        let mut bottom = rest.cut_bottom(20);
        bottom.cut_right(if page.asked.is_some() { ANSWERS_WIDTH } else { 0 });
        canvas.label(bottom, Font::Body.ink(ink), foot);
        rest.cut_top(2);
        canvas.paragraph(
            rest,
            canvas.words().fitting_in(Font::Body, says, rest).ink(WOOD[1]),
            says,
        );
    };
    match page.subject {
        Subject::Stock(nth) => {
            let ware = &wares.stock[nth];
            let left = game.bank() - ware.price;
            let (foot, ink) = match page.asked {
                Some(_) if left < game.rent().amount => (say::leaves(Number::whole(left)), RED[2]),
                Some(_) => (say::leaves(Number::whole(left)), LEAF[2]),
                None if page.has_tip => (say::TIP.into(), GOLD[1]),
                None if !ware.has_room => (say::NO_ROOM.into(), RED[2]),
                None => (say::sells_back(ware.resale), WOOD[2]),
            };
            write(&ware.name, &ware.price, &ware.says, &foot, ink);
        }
        Subject::Carried(nth) => {
            let ware = &wares.tray[nth];
            let foot = page.asked.map(|_| say::leaves(Number::whole(game.bank() + ware.resale)));
            write(&ware.name, &say::sells_for(ware.resale), &ware.says, &foot, LEAF[2]);
        }
        Subject::Ute => {
            let (count, level) = (wares.rules.len(), game.start().options.level);
            let load = say::carries(game.places(), wares.tray.len());
            let foot = (count > 1).then(|| say::rule_of(page.rule + 1, count));
            match wares.rules.get(page.rule) {
                Some((name, says)) if page.rule == 0 || level == 0 => {
                    write(name, &load, says, &foot, WOOD[2]);
                }
                Some((name, says)) => write(name, &say::level(level), says, &foot, WOOD[2]),
                None => write(&say::TITLE, &load, &"", &"", WOOD[2]),
            }
        }
        Subject::Stall => write(&say::MARKET, &"", &say::MARKET_HELP, &next_market(game), WOOD[2]),
        Subject::Goal => {
            if let Some((goal, lot)) =
                wares.goal.as_ref().and_then(|goal| Some((goal, goal.next_for(wares.worth)?)))
            {
                let foot = say::worth_now(Number::whole(wares.worth));
                write(&lot.name, &lot.price, &goal.says, &foot, LEAF[2]);
            }
        }
    }
}

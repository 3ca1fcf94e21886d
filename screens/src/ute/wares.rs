//! What is on the stall and in the tray, worked out once, and how it looks.

use callout_core::limits::{LEVELS, PLACES, STOCK};
use callout_core::season::Game;
use callout_core::ute::{Goal, Tool, UteKey};
use callout_core::{Cents, ToolKey};
use heapless::Vec;

use super::goal::draw_goal;
use super::pictures::{draw_trailer, paint_foreshore};
use super::places::Places;
use super::{draw_tool, draw_ute};
use crate::art::ute::STALL;
use crate::engine::gfx::{Blit, Canvas, Paint, Rect};
use crate::engine::layout::Layout;
use crate::engine::motion::{lerp, overshoot};
use crate::engine::palette::{GOLD, INK, LEAF, PAPER, RED, SKY, WOOD};
use crate::engine::text::Font;
use crate::engine::ui::{self, Sheet};
use crate::engine::words::{Message, Number};
use crate::scenery::{self, Hour};
use crate::standing::{bank_color, rent_due};
use crate::words::ute as say;

/// Something on the screen that can have the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Stock(usize),
    Carried(usize),
    Ute,
    Stall,
    Goal,
}

/// A tool with today's figures.
pub(super) struct Ware<'p> {
    pub(super) key: ToolKey,
    pub(super) name: &'p str,
    pub(super) says: &'p str,
    pub(super) price: Cents,
    pub(super) resale: Cents,
    pub(super) has_room: bool,
}

/// All that the market's screen shows.
pub(super) struct Wares<'p> {
    pub(super) stock: Vec<Ware<'p>, STOCK>,
    pub(super) tray: Vec<Ware<'p>, PLACES>,
    /// The name and sentence of the ute, and then of any twist and each level.
    pub(super) rules: Vec<(&'p str, &'p str), { LEVELS + 2 }>,
    pub(super) goal: Option<Goal<'p>>,
    pub(super) worth: Cents,
    ute: Option<UteKey>,
    tiles: usize,
}

impl<'p> Wares<'p> {
    #[inline(never)]
    pub(super) fn of(game: &Game<'p>) -> Self {
        let ware = |key| {
            let tool = game.pack().get::<Tool>(key)?;
            let (price, resale) = (game.price_of(&tool), game.resale_of(&tool));
            let has_room = game.has_room_for(&tool);
            Some(Ware { key, name: tool.name, says: tool.says, price, resale, has_room })
        };
        let own = game.fittings().filter(|it| game.tools().all(|tool| tool != it.key));
        let mut rules: Vec<_, _> = own.map(|it| (it.name, it.says)).take(LEVELS + 2).collect();
        rules.reverse();
        Self {
            stock: game.stock().filter_map(ware).collect(),
            tray: game.tools().filter_map(ware).collect(),
            rules,
            goal: game.goal(),
            worth: game.worth(),
            ute: game.ute(),
            tiles: game.places().max(game.tools().count()),
        }
    }

    pub(super) fn places(&self, layout: Layout) -> Places {
        Places::of(layout, self.tiles)
    }

    /// Each subject and where it is, in the order of the focus.
    pub(super) fn subjects(&self, layout: Layout) -> impl Iterator<Item = (Rect, Subject)> {
        let (places, count) = (self.places(layout), self.stock.len());
        let stock = (0..count).map(move |nth| (places.card(nth, count), Subject::Stock(nth)));
        let tray = (0..self.tray.len()).map(move |nth| (places.tile(nth), Subject::Carried(nth)));
        let ute = places.ute.intersection(layout.stage().inset(3, 3));
        // Level with the cards, so that the d-pad goes down from them to the tray.
        let stall = Rect { y: places.counter.y, h: places.counter.h, ..places.stall };
        let goal = self.goal.as_ref().map(|_| (places.goal, Subject::Goal));
        stock.chain(tray).chain([(ute, Subject::Ute), (stall, Subject::Stall)]).chain(goal)
    }

    /// Draws all but the detail. `dropping` is a tool just bought, and how far it has fallen.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        game: &Game<'_>,
        layout: Layout,
        focus: Subject,
        dropping: Option<(ToolKey, i32)>,
    ) {
        let places = self.places(layout);
        scenery::picture(canvas, places.scene, layout, &|canvas, area| {
            paint_foreshore(canvas, area, places.kerb, &Hour::MORNING);
        });
        draw_head(canvas, places.head, game, layout);
        canvas.blit(&STALL, places.stall.x, places.stall.y, Blit::PLAIN.scale(layout.pick(2, 1)));
        if let Some(last) = self.tiles.checked_sub(1) {
            let first = places.tile(0);
            let load = Rect { w: places.tile(last).right() - first.x, ..first };
            draw_trailer(canvas, load, places.ute);
        }
        draw_ute(canvas, places.ute, self.ute, true);
        if self.stock.is_empty() && canvas.touches(places.counter) {
            let sign = places.counter.centered(places.counter.w.min(220), 26);
            ui::paper(canvas, sign, Sheet::CARD);
            canvas.label(sign.inset(4, 2), Font::Bold.ink(WOOD[1]).centered(), next_market(game));
        }
        for (nth, ware) in self.stock.iter().enumerate() {
            let is_focused = focus == Subject::Stock(nth);
            ware.draw_card(canvas, places.card(nth, self.stock.len()), game, layout, is_focused);
        }
        for nth in 0..self.tiles {
            let (tile, ware) = (places.tile(nth), self.tray.get(nth));
            let fall = dropping.filter(|it| Some(it.0) == ware.map(|ware| ware.key));
            let height = fall.map_or(0, |(_, fallen)| lerp(14, 0, overshoot(fallen)));
            draw_place(canvas, tile, ware.map(|ware| ware.key), height);
        }
        if let Some(goal) = &self.goal {
            draw_goal(canvas, places.goal, goal, self.worth);
        }
        if let Some((area, _)) = self.subjects(layout).find(|&(_, subject)| subject == focus) {
            ui::brackets(canvas, area);
        }
    }
}

impl Ware<'_> {
    /// A wide card has room for the name and the sentence too.
    fn draw_card(
        &self,
        canvas: &mut Canvas<'_>,
        card: Rect,
        game: &Game<'_>,
        layout: Layout,
        is_focused: bool,
    ) {
        if !canvas.touches(card.inset(-2, -2)) {
            return;
        }
        ui::paper(canvas, card, if is_focused { Sheet::BOND } else { Sheet::CARD });
        let ink = if game.can_afford(self.price) { LEAF[2] } else { RED[2] };
        let mut rest = card.inset(layout.pick(5, 1), layout.pick(4, 3));
        if !layout.is_wide() {
            canvas.label(rest.cut_bottom(10), Font::Bold.ink(ink).centered(), self.price);
            return draw_tool(canvas, rest, self.key);
        }
        let mut top = rest.cut_top(50);
        draw_tool(canvas, top.cut_left(48), self.key);
        top.cut_left(5);
        canvas.label(top.cut_top(26), Font::Bold.ink(INK), self.name);
        canvas.label(top.cut_top(20), Font::Display.ink(ink), self.price);
        rest.cut_top(3);
        let font = canvas.words().fitting_in(Font::Body, self.says, rest);
        canvas.paragraph(rest, font.ink(WOOD[1]), self.says);
    }
}

/// A place in the tray, with any tool `height` pixels above it.
pub(super) fn draw_place(canvas: &mut Canvas<'_>, tile: Rect, tool: Option<ToolKey>, height: i32) {
    const DASHES: Paint =
        Paint::Pattern(WOOD[4], &[0xCC, 0xCC, 0x33, 0x33, 0xCC, 0xCC, 0x33, 0x33]);
    let Some(tool) = tool else {
        canvas.fill(tile, WOOD[1]);
        return canvas.outline(tile, DASHES);
    };
    ui::paper(canvas, tile, Sheet::CARBON);
    draw_tool(canvas, tile.moved(0, -height), tool);
}

/// When the stock changes next.
pub(super) fn next_market(game: &Game<'_>) -> Message<'static> {
    match game.next_market() {
        Some(day) => say::next_market(game.rules().date(day).weekday()),
        None => say::LAST_MARKET.into(),
    }
}

fn draw_head(canvas: &mut Canvas<'_>, area: Rect, game: &Game<'_>, layout: Layout) {
    if !canvas.touches(area) {
        return;
    }
    canvas.fill(area, SKY[1]);
    canvas.span(area.x..area.right(), area.bottom() - 1, GOLD[3]);
    let (font, mut row) =
        (layout.pick(Font::Display, Font::Bold), area.inset(layout.pick(10, 3), 1));
    let title = if game.is_market_day(game.day()) { say::MARKET_DAY } else { say::TITLE };
    let (words, bank) = (canvas.words(), Number::whole(game.bank()));
    canvas.label(
        row.cut_right(words.width(font, bank) + 4),
        font.ink(bank_color(game)).right(),
        bank,
    );
    let (title, rent) = ((font.ink(PAPER[3]), &title as _), rent_due(game));
    row.cut_right(layout.pick(12, 2));
    canvas.label_pair(row, title, (Font::Body.ink(SKY[6]), &rent));
}

//! The pages of the town screen, the bar above them, and where things go in each layout.

use callout_core::season::Game;
use callout_core::town::Resource;

use super::TownScreen;
use crate::art::town::*;
use crate::engine::gfx::{Canvas, Rect, Sprite};
use crate::engine::layout::Layout;
use crate::engine::palette::{GOLD, INK, RED, SKY, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::words::{Number, Word};
use crate::words::town as say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Map,
    Market,
    Paper,
}

impl Page {
    pub(super) const ALL: [Self; 3] = [Self::Map, Self::Market, Self::Paper];

    fn heading(self) -> (&'static Sprite, Word) {
        match self {
            Self::Map => (&TAB_TOWN, say::MAP),
            Self::Market => (&TAB_PRICES, say::MARKET),
            Self::Paper => (&TAB_NEWS, say::PAPER),
        }
    }

    /// Where its tab is on a wide screen. A small one has none.
    pub(super) fn tab(self) -> Rect {
        Rect::new(3 + self as i32 * 82, 3, 80, 19)
    }
}

/// A resource's icon, and its name as a heading.
pub(super) fn heading(resource: Resource) -> (&'static Sprite, Word) {
    match resource {
        Resource::Energy => (&ENERGY, say::ENERGY),
        Resource::Steel => (&STEEL, say::STEEL),
        Resource::Food => (&FOOD, say::FOOD),
        Resource::Luxury => (&LUXURY, say::LUXURY),
        Resource::HighTech => (&HIGH_TECH, say::HIGH_TECH),
        Resource::Coal => (&COAL, say::COAL),
        Resource::Gas => (&GAS, say::GAS),
        Resource::Oil => (&OIL, say::OIL),
    }
}

/// A resource's name in the middle of a sentence.
pub(super) fn noun(resource: Resource) -> Word {
    match resource {
        Resource::Energy => say::ENERGY_NOUN,
        Resource::Steel => say::STEEL_NOUN,
        Resource::Food => say::FOOD_NOUN,
        Resource::Luxury => say::LUXURY_NOUN,
        Resource::HighTech => say::HIGH_TECH_NOUN,
        Resource::Coal => say::COAL_NOUN,
        Resource::Gas => say::GAS_NOUN,
        Resource::Oil => say::OIL_NOUN,
    }
}

/// The parts of the screen.
#[derive(Clone, Copy)]
pub(super) struct Panes {
    pub bar: Rect,
    /// Everything between the bar and the hints.
    pub body: Rect,
    pub map: Rect,
    /// What matters today: over the map on a wide screen, and in the bar on a small one.
    pub matters: Rect,
    /// Two lines about what is picked, where there is no room for the panel.
    pub strip: Rect,
    pub panel: Rect,
}

const BANK_WIDTH: i32 = 48;

impl Panes {
    pub(super) fn of(layout: Layout) -> Self {
        let mut body = layout.stage();
        let bar = body.cut_top(layout.pick(22, 15));
        let mut map = body;
        let strip = map.cut_bottom(layout.pick(0, 30));
        let panel = if layout.is_wide() { map.cut_right(192) } else { body };
        let matters =
            if layout.is_wide() { map.cut_top(17) } else { Rect { w: bar.w - BANK_WIDTH, ..bar } };
        Self { bar, body, map, matters, strip, panel }
    }
}

impl TownScreen {
    pub(super) fn draw_bar(&self, canvas: &mut Canvas<'_>, game: &Game<'_>) {
        let mut bar = self.panes().bar;
        if self.is_morning_paper {
            return;
        }
        if canvas.touches(bar) {
            canvas.fill(bar, INK);
            if self.layout.is_wide() {
                Page::ALL
                    .into_iter()
                    .for_each(|page| draw_tab(canvas, page, page.tab(), page == self.page));
                canvas.span(0..bar.w, bar.bottom() - 1, SKY[3]);
            } else if self.page != Page::Map {
                draw_tab(canvas, self.page, self.panes().matters.inset(1, 1), true);
            }
            let bank = game.bank();
            let ink = Font::Bold.ink(if bank.0 < 0 { RED[4] } else { GOLD[4] }).right();
            bar.cut_right(self.layout.pick(8, 3));
            let room = bar.cut_right(self.layout.pick(100, BANK_WIDTH - 4));
            canvas.label(room, ink, Number::whole(bank));
        }
        if self.page == Page::Map {
            self.draw_matters(canvas);
        }
    }
}

fn draw_tab(canvas: &mut Canvas<'_>, page: Page, mut tab: Rect, is_open: bool) {
    let (icon, name) = page.heading();
    let [face, rim] = if is_open { [SKY[3], SKY[5]] } else { [SLATE[2], SLATE[3]] };
    canvas.fill(tab, face);
    canvas.span(tab.x..tab.right(), tab.y, rim);
    let slot = tab.cut_left(17).centered(11, 11);
    canvas.sprite(icon, slot.x, slot.y);
    canvas.label(tab, Font::Bold.ink(if is_open { WHITE } else { SLATE[5] }), name);
}

//! The pages of the town screen, their tabs, and where things go in each layout.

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
    Town,
    Damage,
    Stock,
    Power,
    Freight,
    Radar,
    Prices,
    News,
}

/// What the cursor moves between on a page that shows the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Building,
    District,
    Warning,
}

static TABS: [(Page, Word, &Sprite); 8] = [
    (Page::Town, say::TAB_TOWN, &TAB_TOWN),
    (Page::Damage, say::TAB_DAMAGE, &TAB_DAMAGE),
    (Page::Stock, say::TAB_STOCK, &TAB_STOCK),
    (Page::Power, say::TAB_POWER, &ENERGY),
    (Page::Freight, say::TAB_FREIGHT, &TAB_FREIGHT),
    (Page::Radar, say::TAB_RADAR, &TAB_RADAR),
    (Page::Prices, say::TAB_PRICES, &TAB_PRICES),
    (Page::News, say::TAB_NEWS, &TAB_NEWS),
];

impl Page {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        TABS.iter().map(|tab| tab.0)
    }

    pub(super) fn name(self) -> Word {
        TABS[self as usize].1
    }

    pub(super) fn next(self) -> Self {
        TABS[(self as usize + 1) % TABS.len()].0
    }

    pub(super) fn previous(self) -> Self {
        TABS[(self as usize + TABS.len() - 1) % TABS.len()].0
    }

    pub(super) fn subject(self) -> Option<Subject> {
        match self {
            Self::Town | Self::Damage | Self::Power => Some(Subject::Building),
            Self::Stock | Self::Freight => Some(Subject::District),
            Self::Radar => Some(Subject::Warning),
            Self::Prices | Self::News => None,
        }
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
    pub tabs: Rect,
    /// Everything between the tabs and the hints.
    pub body: Rect,
    pub map: Rect,
    /// A line about the whole overlay, over the top of the map.
    pub caption: Rect,
    /// Two lines about what is picked, where there is no room for the panel.
    pub strip: Rect,
    pub panel: Rect,
}

impl Panes {
    pub(super) fn of(layout: Layout) -> Self {
        let mut body = layout.stage();
        let tabs = body.cut_top(layout.pick(22, 24));
        let mut map = body;
        let strip = map.cut_bottom(layout.pick(0, 30));
        let panel = if layout.is_wide() { map.cut_right(192) } else { body };
        Self { tabs, body, map, caption: Rect { h: 13, ..map }, strip, panel }
    }
}

impl TownScreen {
    /// Where a page's tab is. A small screen has two rows of them, so that each has its name.
    pub(super) fn tab(&self, page: Page) -> Rect {
        const BANK_WIDTH: i32 = 44;
        let (mut bar, index) = (self.panes().tabs, page as i32);
        if self.layout.is_wide() {
            return Rect::new(3 + index * 66, 3, 64, bar.h - 3);
        }
        bar.cut_right(BANK_WIDTH);
        bar.column(index % 4, 4, 1).row(index / 4, 2, 0)
    }

    pub(super) fn draw_tabs(&self, canvas: &mut Canvas<'_>, game: &Game<'_>) {
        let mut bar = self.panes().tabs;
        if self.is_morning_paper || !canvas.touches(bar) {
            return;
        }
        canvas.fill(bar, INK);
        for &(page, name, icon) in &TABS {
            let (mut tab, is_open) = (self.tab(page), page == self.page);
            let [face, rim] = if is_open { [SKY[3], SKY[5]] } else { [SLATE[2], SLATE[3]] };
            canvas.fill(tab, face);
            canvas.span(tab.x..tab.right(), tab.y, rim);
            let slot = tab.cut_left(self.layout.pick(17, 13)).centered(11, 11);
            canvas.sprite(icon, slot.x, slot.y);
            let font = self.layout.pick(Font::Bold, Font::Body);
            canvas.label(tab, font.ink(if is_open { WHITE } else { SLATE[5] }), name);
            if self.is_alarming(page) {
                let dot = Rect::new(slot.x, slot.y, 5, 5).moved(-1, self.layout.pick(-2, 0));
                canvas.rounded(dot, WHITE);
                canvas.fill(dot.inset(1, 1), RED[3]);
            }
        }
        if self.layout.is_wide() {
            canvas.span(0..bar.w, bar.bottom() - 1, SKY[3]);
        }
        let bank = game.bank();
        let ink = Font::Bold.ink(if bank.0 < 0 { RED[4] } else { GOLD[4] }).right();
        bar.cut_right(self.layout.pick(8, 3));
        canvas.label(bar.cut_right(self.layout.pick(100, 41)), ink, Number::whole(bank));
    }

    /// Whether a page has trouble to show, which puts a dot on its tab.
    fn is_alarming(&self, page: Page) -> bool {
        let survey = &self.survey;
        match page {
            Page::Damage => survey.buildings.iter().any(|building| building.condition < 100),
            Page::Power => survey.districts.iter().any(|district| district.is_dark),
            Page::Freight => survey.is_port_shut || survey.roads.iter().any(|road| road.is_closed),
            Page::Radar => !self.warnings.is_empty(),
            Page::Town | Page::Stock | Page::Prices | Page::News => false,
        }
    }
}

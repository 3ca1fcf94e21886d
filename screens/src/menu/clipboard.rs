//! Where a page's rows go, and how they look.

use super::pages::{Item, Page};
use super::rows::{Row, Value};
use super::{Menu, OpenPage, World, career};
use crate::art::shell::{ARROW_DOWN, ARROW_RIGHT, ARROW_UP, CLIP};
use crate::engine::gfx::{Blit, Canvas, Rect};
use crate::engine::input::Button;
use crate::engine::layout::Layout;
use crate::engine::motion::{ease_out, lerp};
use crate::engine::palette::{GOLD, INK, LEAF, PAPER, SKY, WOOD};
use crate::engine::text::Font;
use crate::engine::ui::{self, Controls, Focus, Pad, Sheet};
use crate::engine::words::Say;
use crate::rig::{MEDALS_WIDTH, draw_medals};
use crate::screen::Frame;
use crate::ute::UTE_SIZE;
use crate::words::{hint, setting};
use callout_core::profile::Settings;

const TITLE_HEIGHT: i32 = 32;
const HELP_HEIGHT: i32 = 30;
/// Under a list of the host's that has something to say of each row.
const LONG_HELP_HEIGHT: i32 = 64;
/// Under rows whose help is the campaign's own, and may run to a third line.
const MIDDLING_HELP_HEIGHT: i32 = 41;
const VALUE_WIDTH: i32 = 76;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Move(i32),
    Adjust(i32),
    Choose,
    Back,
}

/// A page, scrolled so that its cursor is in view.
pub(super) struct Clipboard {
    pub(super) open: OpenPage,
    layout: Layout,
    len: usize,
    in_view: usize,
    help_height: i32,
}

impl Clipboard {
    pub(super) fn new(
        menu: &Menu,
        mut open: OpenPage,
        world: World<'_, '_>,
        layout: Layout,
    ) -> Self {
        let len = open.page.len(menu, world).max(1);
        let (help_height, rows) = match open.page {
            Page::HostList if !menu.list.help.is_empty() => (LONG_HELP_HEIGHT, 7),
            Page::Levels => (LONG_HELP_HEIGHT, 7),
            Page::Utes => (MIDDLING_HELP_HEIGHT + UTE_SIZE.y + 3, 6),
            Page::Badges | Page::NewGame | Page::Daily => (MIDDLING_HELP_HEIGHT, 7),
            Page::HostList
            | Page::Pause
            | Page::Settings
            | Page::Replace
            | Page::Confirm(_)
            | Page::More
            | Page::Practice
            | Page::Scores => (HELP_HEIGHT, 10),
        };
        let in_view = len.min(layout.pick(12, rows));
        open.cursor = open.cursor.min(len - 1);
        open.top = open
            .top
            .min(len - in_view)
            .clamp((open.cursor + 1).saturating_sub(in_view), open.cursor);
        Self { open, layout, len, in_view, help_height }
    }

    pub(super) fn focus(&self) -> Focus {
        Focus(self.open.cursor - self.open.top)
    }

    /// The row that lies `rows` from the cursor.
    pub(super) fn step(&self, rows: i32, wraps: bool) -> usize {
        let (row, len) = ((self.open.cursor as i32).saturating_add(rows), self.len as i32);
        (if wraps { row.rem_euclid(len) } else { row.clamp(0, len - 1) }) as usize
    }

    const fn row_height(&self) -> i32 {
        if matches!(self.open.page, Page::Badges) { 18 } else { self.layout.pick(18, 14) }
    }

    fn sheet(&self) -> Rect {
        let height = TITLE_HEIGHT + self.in_view as i32 * self.row_height() + self.help_height;
        self.layout.stage().centered(self.layout.pick(280, 220), height).moved(0, 3)
    }

    fn row_area(&self, row: usize) -> Rect {
        let sheet = self.sheet().inset(5, 0);
        Rect {
            y: sheet.y + TITLE_HEIGHT + row as i32 * self.row_height(),
            h: self.row_height(),
            ..sheet
        }
    }

    fn items(&self, menu: &Menu, world: World<'_, '_>) -> impl Iterator<Item = (usize, Item)> {
        (0..self.in_view).filter_map(move |row| {
            Some((row, self.open.page.item(self.open.top + row, menu, world)?))
        })
    }

    /// The arrows that scroll the page, where there is more that way.
    fn scroll_arrows(&self) -> [Option<Rect>; 2] {
        let (sheet, last) = (self.sheet(), self.row_area(self.in_view - 1));
        let up = Rect::new(sheet.right() - 18, sheet.y + TITLE_HEIGHT - 13, 15, 12);
        let down = Rect { y: last.bottom(), ..up };
        [
            (self.open.top > 0).then_some(up),
            (self.open.top + self.in_view < self.len).then_some(down),
        ]
    }

    pub(super) fn controls(&self, menu: &Menu, world: World<'_, '_>) -> Controls<Action> {
        let mut controls = Controls::default();
        for (row, item) in self.items(menu, world) {
            controls.spot(self.row_area(row), Action::Choose, item.verb());
            if Focus(row) == self.focus()
                && matches!(item, Item::Setting(_) | Item::Length | Item::Table)
            {
                let value = self.row_area(row).cut_right(VALUE_WIDTH);
                controls
                    .target(value.column(0, 2, 0), Action::Adjust(-1))
                    .target(value.column(1, 2, 0), Action::Adjust(1));
                controls.key(Button::Left, Action::Adjust(-1), None).key(
                    Button::Right,
                    Action::Adjust(1),
                    None,
                );
            }
        }
        for (arrow, way) in self.scroll_arrows().into_iter().zip([-1, 1]) {
            if let Some(arrow) = arrow {
                controls.target(arrow, Action::Move(way * self.in_view as i32));
            }
        }
        controls.key(Button::Up, Action::Move(-1), None).key(Button::Down, Action::Move(1), None);
        controls.pad(Pad::UpDown, hint::MOVE).key(Button::B, Action::Back, hint::BACK).key(
            Button::Pause,
            Action::Back,
            None,
        );
        controls
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        menu: &Menu,
        world: World<'_, '_>,
        frame: &Frame<'_>,
    ) {
        let lowered = lerp(8, 0, ease_out(menu.slide.whole()));
        super::dim_around(canvas, frame, self.sheet().inset(-5, -5).moved(0, lowered));
        canvas.shifted(0, lowered, |canvas| {
            let mut sheet = self.sheet();
            draw_board(canvas, sheet, self.open.page.title(menu));
            let mut help = sheet.cut_bottom(self.help_height - 5).inset(9, 0);
            canvas.span(help.x..help.right(), help.y - 4, PAPER[1]);
            for (index, item) in self.items(menu, world) {
                let (area, focused) = (self.row_area(index), Focus(index) == self.focus());
                if focused || canvas.touches(area) {
                    let row = item.row(self.open.page, menu, world);
                    let mut rest = draw_cursor(canvas, area, focused);
                    career::draw_icon(canvas, &mut rest, item, world);
                    draw_row(canvas, rest, &row, focused);
                    if focused {
                        career::draw_picture(canvas, &mut help, item, world);
                        let font = frame.words.fitting_in(Font::Body, &row.help, help);
                        canvas.paragraph(help, font.ink(WOOD[2]), &row.help);
                    }
                }
            }
            for (place, arrow) in self.scroll_arrows().into_iter().zip([&ARROW_UP, &ARROW_DOWN]) {
                if let Some(place) = place {
                    canvas.sprite(arrow, place.x + 3, place.y + 2);
                }
            }
        });
        if canvas.touches(frame.layout.hint_bar()) {
            self.controls(menu, world).draw_hints(canvas, self.focus(), frame);
        }
    }
}

/// The clipboard, with a titled sheet on it.
pub(super) fn draw_board(canvas: &mut Canvas<'_>, sheet: Rect, title: &dyn Say) {
    let board = sheet.inset(-6, -6).moved(0, -1);
    canvas.rounded(board.inset(-1, -1), INK);
    canvas.rounded(board, WOOD[2]);
    canvas.rounded(Rect { w: board.w - 1, h: board.h - 2, ..board }, WOOD[3]);
    canvas.span(board.x + 1..board.right() - 2, board.y, WOOD[4]);
    ui::paper(canvas, sheet, Sheet::BOND);
    canvas.sprite(&CLIP, sheet.center().x - CLIP.width() / 2, sheet.y - 12);
    let heading = Rect::new(sheet.x + 8, sheet.y + 8, sheet.w - 16, 20);
    canvas.label(heading, Font::Display.ink(SKY[2]).centered(), title);
}

/// Marks a row if it has the focus, and returns the room that is left for its words.
fn draw_cursor(canvas: &mut Canvas<'_>, mut area: Rect, focused: bool) -> Rect {
    if focused {
        canvas.rounded(area, GOLD[4]);
        canvas.span(area.x + 1..area.right() - 1, area.bottom() - 1, GOLD[3]);
        canvas.sprite(&ARROW_RIGHT, area.x + 3, area.center().y - 5);
    }
    area.cut_left(13);
    area
}

fn draw_row(canvas: &mut Canvas<'_>, mut area: Rect, row: &Row<'_>, focused: bool) {
    let font = if focused { Font::Bold } else { Font::Body };
    match &row.value {
        Value::None => {}
        Value::Detail(text) => {
            area.w -= 4;
            return canvas.label_pair(
                area,
                (font.ink(INK), &row.label),
                (Font::Body.ink(SKY[2]), text),
            );
        }
        Value::Medals(won) => {
            let place = area.cut_right(MEDALS_WIDTH + 4);
            canvas.clipped(place, |canvas| draw_medals(canvas, place, *won));
        }
        Value::Choice(text) => {
            let place = draw_steppers(canvas, area.cut_right(VALUE_WIDTH), focused);
            canvas.label(place, Font::Bold.ink(SKY[2]).centered(), text);
        }
        Value::Switch(on) => {
            canvas.label(
                area.cut_right(VALUE_WIDTH),
                Font::Bold.ink(SKY[2]).centered(),
                if *on { setting::ON } else { setting::OFF },
            );
        }
        Value::Level(level) => {
            let place =
                draw_steppers(canvas, area.cut_right(VALUE_WIDTH), focused).centered(49, 10);
            for notch in 0..Settings::LOUDEST {
                let bar = place
                    .column(notch.into(), Settings::LOUDEST.into(), 1)
                    .cut_bottom(3 + i32::from(notch) * 3 / 4);
                if notch < *level {
                    canvas.fill(bar, LEAF[2]);
                } else {
                    canvas.fill(Rect { y: bar.bottom() - 1, h: 1, ..bar }, PAPER[0]);
                }
            }
        }
    }

    canvas.label(area, font.ink(INK), &row.label);
}

/// Draws arrows either side of a value, faint without the focus, and returns the room between them.
fn draw_steppers(canvas: &mut Canvas<'_>, area: Rect, focused: bool) -> Rect {
    let how = if focused { Blit::PLAIN } else { Blit::PLAIN.stencil(PAPER[1]) };
    let y = area.center().y - 5;
    canvas.blit(&ARROW_RIGHT, area.x + 3, y, how.flip(true));
    canvas.blit(&ARROW_RIGHT, area.right() - 9, y, how);
    area.inset(10, 0)
}

//! The morning paper.

use core::fmt::Display;

use callout_core::limits::{MAP_HEIGHT, MAP_WIDTH, STORIES};
use callout_core::season::Game;
use callout_core::town::{Resource, View};
use heapless::Vec;

use super::TownScene;
use super::chart::above_usual;
use super::column::{Column, SENTENCE_BYTES};
use super::light;
use super::map::Painter;
use super::page::{Panes, heading};
use super::survey::point;
use crate::gfx::{Canvas, Point, Rect};
use crate::layout::Layout;
use crate::motion::scatter;
use crate::palette::{INK, LEAF, PAPER, RED, SLATE, STONE, WOOD};
use crate::text::{Font, format};
use crate::ui::{self, Sheet};

/// Pixels that the rule under a story takes.
const RULE_HEIGHT: i32 = 6;
/// Pixels across a plank of the kitchen table.
const PLANK: i32 = 46;

/// Where today's stories fall on the paper's pages.
pub(super) struct Edition {
    /// The page, top and height of each story after the lead.
    placed: Vec<(u8, i16, i16), STORIES>,
    pub page: u8,
}

/// The parts of the sheet.
struct Columns {
    sheet: Rect,
    masthead: Rect,
    photo: Rect,
    lead: Rect,
    /// Where the other stories go on the front page, and on later ones.
    flows: [Rect; 2],
    markets: Rect,
}

impl Columns {
    fn of(layout: Layout) -> Self {
        let sheet = Panes::of(layout).body.inset(layout.pick(24, 3), layout.pick(7, 2));
        let mut room = sheet.inset(layout.pick(12, 5), layout.pick(6, 2));
        let masthead = room.cut_top(layout.pick(46, 37));
        let markets = room.cut_bottom(layout.pick(20, 15));
        if layout.is_wide() {
            let flow = room.cut_right(236);
            room.cut_right(17);
            let photo = room.cut_bottom(134).inset(0, 4);
            return Self { sheet, masthead, photo, lead: room, flows: [flow; 2], markets };
        }
        let inside = room;
        let mut lead = room.cut_top(72);
        let photo = Rect { w: lead.w / 4 + 12, h: 64, ..lead.cut_left(lead.w / 4 + 17) };
        Self { sheet, masthead, photo, lead, flows: [room, inside], markets }
    }
}

/// Calls `with` on the headline and the line under it of a story: the news, then the day's notice.
fn story(view: View<'_, '_>, index: usize, with: &mut dyn FnMut(&str, &str)) {
    if let Some(story) = view.news().nth(index) {
        with(&format::<SENTENCE_BYTES>(&story as &dyn Display), story.meaning());
    } else if let Some(notice) = view.notice().filter(|_| index == view.news().count()) {
        with(notice.headline, notice.text);
    }
}

impl Edition {
    pub(super) fn set(game: &Game<'_>, layout: Layout) -> Self {
        let [front, inside] = Columns::of(layout).flows;
        let (mut placed, mut page, mut room) = (Vec::new(), 0, front);
        for index in 1..=STORIES {
            story(game.town(), index, &mut |headline, text| {
                let height = Font::Bold.depth(headline, room.w) + Font::Body.depth(text, room.w);
                if height > room.h {
                    (page, room) = (page + 1, inside);
                }
                placed.extend([(page, room.cut_top(height + RULE_HEIGHT).y as i16, height as i16)]);
            });
        }
        Self { placed, page: 0 }
    }

    pub(super) fn pages(&self) -> u8 {
        self.placed.last().map_or(1, |&(page, ..)| page + 1)
    }
}

impl TownScene {
    pub(super) fn draw_paper(&self, canvas: &mut Canvas<'_>, game: &Game<'_>) {
        draw_table(canvas, self.layout.stage());
        // Without the tabs above it, the paper lies in the middle of the table.
        let rise = if self.is_morning_paper { self.panes().tabs.h / 2 } else { 0 };
        canvas.shifted(0, -rise, |canvas| self.draw_sheet(canvas, game));
    }

    fn draw_sheet(&self, canvas: &mut Canvas<'_>, game: &Game<'_>) {
        let (columns, view) = (Columns::of(self.layout), game.town());
        ui::paper(canvas, columns.sheet, Sheet { face: PAPER[2], edge: PAPER[0] });
        if canvas.touches(columns.masthead) {
            self.draw_masthead(canvas, game, columns.masthead);
        }
        if self.layout.is_wide() {
            let flow = columns.flows[0];
            canvas.fill(Rect::new(flow.x - 9, flow.y, 1, flow.h - 4), PAPER[0]);
        }
        if self.edition.page == 0 || self.layout.is_wide() {
            self.draw_photo(canvas, view, columns.photo);
            if canvas.touches(columns.lead.inset(0, -4)) {
                story(view, 0, &mut |headline, text| {
                    draw_lead(canvas, columns.lead, headline, text)
                });
            }
        }
        let flow = columns.flows[0];
        for (index, &(page, top, height)) in (1..).zip(&self.edition.placed) {
            let room = Rect::new(flow.x, top.into(), flow.w, height.into());
            if page == self.edition.page && canvas.touches(room.inset(0, -RULE_HEIGHT)) {
                if room.y > columns.masthead.bottom() {
                    canvas.span(room.x..room.right(), room.y - 5, PAPER[0]);
                }
                story(view, index, &mut |headline, text| {
                    let mut column = Column { canvas, room };
                    column.write(Font::Bold, INK, &headline);
                    column.say(STONE[0], &text);
                });
            }
        }
        if canvas.touches(columns.markets) {
            self.draw_markets(canvas, view, columns.markets);
        }
    }

    fn draw_masthead(&self, canvas: &mut Canvas<'_>, game: &Game<'_>, mut area: Rect) {
        let Some(map) = game.town().map() else { return };
        area.cut_bottom(self.layout.pick(7, 4));
        let dateline = area.cut_bottom(13);
        canvas.label(area, Font::Display.ink(INK).centered(), map.paper);
        canvas.fill(dateline, SLATE[1]);
        let (line, ink, date) = (dateline.inset(4, 0), Font::Body.ink(PAPER[2]), game.date());
        canvas.label(
            line,
            ink,
            format_args!("{} {} {}", date.weekday(), date.day(), date.month_name()),
        );
        if self.layout.is_wide() {
            canvas.label(line, ink.centered(), map.name);
            let (health, small) = (game.town().health(), Font::Body.ink(STONE[0]));
            canvas.label(area, small, format_args!("Day {}", game.day()));
            canvas.label(area, small.right(), format_args!("Town health {health}"));
        }
        let (page, pages) = (self.edition.page + 1, self.edition.pages());
        canvas.label(line, ink.right(), format_args!("Page {page} of {pages}"));
    }

    /// The map itself, in newsprint, at the scene of the top story.
    fn draw_photo(&self, canvas: &mut Canvas<'_>, view: View<'_, '_>, area: Rect) {
        canvas.clipped(area, |canvas| {
            let buildings = &self.survey.buildings;
            let any =
                buildings.get(scatter(view.day().0.into(), 0, buildings.len() as i32) as usize);
            let wharf = self.survey.port + Point::new(50, 0);
            let otherwise =
                any.filter(|_| !self.survey.is_port_shut).map_or(wharf, |it| point(it.at));
            let scene = view.scene_of_top_story().map_or(otherwise, point);
            let x = (scene.x - area.w / 2).clamp(0, i32::from(MAP_WIDTH) - area.w);
            let y = (scene.y - area.h / 2 - 10).clamp(0, i32::from(MAP_HEIGHT) - area.h);
            canvas.shifted(area.x - x, area.y - y, |canvas| {
                Painter { canvas, survey: &self.survey, light: &light::PRINT, time_ms: 0 }
                    .town(false);
            });
            canvas.outline(area, SLATE[1]);
        });
    }

    fn draw_markets(&self, canvas: &mut Canvas<'_>, view: View<'_, '_>, area: Rect) {
        canvas.span(area.x..area.right(), area.y, SLATE[1]);
        let listed = &Resource::ALL[self.layout.pick(0, 1)..self.layout.pick(8, 5)];
        for (index, &resource) in (0..).zip(listed) {
            let Some(quote) = view.quote(resource) else { continue };
            let mut cell = area.moved(0, 1).column(index, listed.len() as i32, 0);
            let corner = cell.cut_left(15).centered(11, 11);
            canvas.sprite(heading(resource).0, corner.x, corner.y);
            let above = above_usual(&quote);
            let ink = Font::Body.ink([LEAF[2], STONE[0], RED[2]][(above.signum() + 1) as usize]);
            canvas.label(cell, ink, format_args!("{above:+}%"));
        }
    }
}

/// Sets the top story in the largest type that its room allows.
fn draw_lead(canvas: &mut Canvas<'_>, room: Rect, headline: &str, text: &str) {
    let fits = |font: Font| font.depth(headline, room.w) + Font::Body.depth(text, room.w) <= room.h;
    let is_banner = room.w > 200 && fits(Font::Display);
    let font = if is_banner {
        Font::Display
    } else if fits(Font::Bold) {
        Font::Bold
    } else {
        Font::Body
    };
    let mut column = Column { canvas, room };
    column.write(font, INK, &headline);
    column.say(STONE[0], &text);
}

fn draw_table(canvas: &mut Canvas<'_>, area: Rect) {
    for y in canvas.rows(area.y..area.bottom()) {
        let (color, grain) = match y % PLANK {
            0 => (WOOD[0], WOOD[0]),
            1 => (WOOD[3], WOOD[3]),
            _ => (WOOD[2], WOOD[1]),
        };
        canvas.span(area.x..area.right(), y, color);
        let x = scatter(y as u32, 0, area.w + 90) - 90;
        canvas.span(x..x + 20 + scatter(y as u32, 1, 70), y, grain);
    }
}

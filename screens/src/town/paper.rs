//! The morning paper.

use core::fmt::Display;

use callout_core::limits::{MAP_HEIGHT, MAP_WIDTH, STORIES};
use callout_core::season::Game;
use callout_core::town::{Effects, Grid, Resource, View};
use heapless::Vec;

use super::TownScene;
use super::chart::above_usual;
use super::column::{Column, SENTENCE_BYTES};
use super::light;
use super::map::Painter;
use super::page::{Page, Panes, heading};
use super::survey::point;
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::layout::Layout;
use crate::engine::motion::scatter;
use crate::engine::palette::{INK, LEAF, PAPER, RED, SLATE, STONE};
use crate::engine::text::{Font, format};
use crate::engine::ui::{self, Sheet};
use crate::papers::draw_planks;

/// Pixels that the rule under a story takes.
const RULE_HEIGHT: i32 = 6;
/// The least room that the price list is set in.
const PRICE_LIST_HEIGHT: i32 = 70;

/// Where today's stories fall on the paper's pages.
pub(super) struct Edition {
    /// Each story after the lead.
    placed: Vec<Placed, STORIES>,
    pub page: u8,
}

#[derive(Clone, Copy)]
struct Placed {
    index: u8,
    page: u8,
    top: i16,
    height: i16,
}

/// The parts of the sheet.
struct Columns {
    sheet: Rect,
    masthead: Rect,
    /// The top story and its photograph.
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
            room.cut_bottom(5);
            return Self { sheet, masthead, lead: room, flows: [flow; 2], markets };
        }
        let inside = room;
        let lead = room.cut_top(66);
        Self { sheet, masthead, lead, flows: [room, inside], markets }
    }
}

/// Calls `with` on the headline and the line under it of a story. After the news come the fillers:
/// the day's notice, then what the town is doing to the player's costs.
fn story(game: &Game<'_>, index: usize, with: &mut dyn FnMut(&str, &str)) {
    let view = game.town();
    let mut print = |headline: &dyn Display, text: &dyn Display| {
        with(&format::<SENTENCE_BYTES>(headline), &format::<SENTENCE_BYTES>(text));
    };
    if let Some(story) = view.news().nth(index) {
        return print(&story, &story.meaning());
    }
    match index - view.news().count() {
        0 => view.notice().into_iter().for_each(|notice| print(&notice.headline, &notice.text)),
        1 => print(
            &"At the shops",
            &format_args!(
                "Hardware {} of list; meals {:#}.",
                view.effects().hardware_price,
                game.food()
            ),
        ),
        2 => {
            let Effects { crowd_size, door_fees, .. } = view.effects();
            print(
                &"Out tonight",
                &format_args!("Crowds {crowd_size} of usual; door fees {door_fees}."),
            );
        }
        3 => print(
            &"From the bureau",
            &format_args!("Forecast ranges are {} of usual.", view.effects().forecast_width),
        ),
        4 => {
            let Grid { demand, made, .. } = view.grid();
            print(
                &"On the grid",
                &format_args!("The town wants {demand} energy and makes {made}."),
            );
        }
        _ => {}
    }
}

impl Edition {
    pub(super) fn set(game: &Game<'_>, layout: Layout) -> Self {
        let [front, inside] = Columns::of(layout).flows;
        let news = game.town().news().count();
        let (mut placed, mut page, mut room) = (Vec::new(), 0, front);
        for index in 1..=STORIES {
            story(game, index, &mut |headline, text| {
                let height = Font::Bold.depth(headline, room.w) + Font::Body.depth(text, room.w);
                // News gets another page if it needs one. A filler runs only where there is room.
                if height > room.h && index < news {
                    (page, room) = (page + 1, inside);
                }
                if height <= room.h {
                    let top = room.cut_top(height + RULE_HEIGHT).y as i16;
                    placed.extend([Placed {
                        index: index as u8,
                        page,
                        top,
                        height: height as i16,
                    }]);
                }
            });
        }
        Self { placed, page: 0 }
    }

    pub(super) fn pages(&self) -> u8 {
        self.placed.last().map_or(1, |last| last.page + 1)
    }
}

impl TownScene {
    pub(super) fn draw_paper(&self, canvas: &mut Canvas<'_>, game: &Game<'_>) {
        draw_planks(canvas, self.layout.stage());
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
        let has_lead = self.edition.page == 0 || self.layout.is_wide();
        if has_lead && canvas.touches(columns.lead.inset(0, -4)) {
            self.draw_lead(canvas, game, columns.lead);
        }
        let flow = columns.flows[0];
        for &Placed { index, page, top, height } in &self.edition.placed {
            let room = Rect::new(flow.x, top.into(), flow.w, height.into());
            if page == self.edition.page && canvas.touches(room.inset(0, -RULE_HEIGHT)) {
                if room.y > columns.masthead.bottom() {
                    canvas.span(room.x..room.right(), room.y - 5, PAPER[0]);
                }
                story(game, index.into(), &mut |headline, text| {
                    let mut column = Column { canvas, room };
                    column.write(Font::Bold, INK, &headline);
                    column.say(STONE[0], &text);
                });
            }
        }
        let on_page = self.edition.placed.iter().filter(|it| it.page == self.edition.page);
        let end = on_page.map(|it| i32::from(it.top + it.height)).max().unwrap_or(flow.y);
        let spare = Rect { y: end + RULE_HEIGHT, h: flow.bottom() - end - 2 * RULE_HEIGHT, ..flow };
        if self.layout.is_wide() && spare.h >= PRICE_LIST_HEIGHT {
            draw_price_list(canvas, view, spare);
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
        if pages > 1 {
            canvas.label(line, ink.right(), format_args!("Page {page} of {pages}"));
        }
    }

    /// Sets the top story in the largest type that its room allows. The photograph goes beside it
    /// on a small screen, and on a wide one takes all the room that is left under it.
    fn draw_lead(&self, canvas: &mut Canvas<'_>, game: &Game<'_>, mut room: Rect) {
        let beside = self.layout.pick(0, room.w / 4 + 17);
        let mut photo = Rect { w: beside - 5, h: room.h - 8, ..room.cut_left(beside) };
        story(game, 0, &mut |headline, text| {
            let spare = self.layout.pick(room.h / 2, room.h) - Font::Body.depth(text, room.w);
            let mut faces = [Font::Display, Font::Bold].into_iter().skip(self.layout.pick(0, 1));
            let font = faces.find(|font| font.depth(headline, room.w) <= spare);
            let mut column = Column { canvas, room };
            column.write(font.unwrap_or(Font::Body), INK, &headline);
            column.say(STONE[0], &text);
            column.gap(3);
            photo = self.layout.pick(column.room, photo);
        });
        self.draw_photo(canvas, game.town(), photo);
    }

    /// The map itself, at the scene of the top story.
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
                Painter { canvas, survey: &self.survey, light: &light::DAY, time_ms: 0 }
                    .town(Page::News);
            });
            canvas.outline(area, SLATE[1]);
        });
    }

    fn draw_markets(&self, canvas: &mut Canvas<'_>, view: View<'_, '_>, mut area: Rect) {
        canvas.span(area.x..area.right(), area.y, SLATE[1]);
        canvas.label(area.cut_left(44).moved(0, 1), Font::Body.ink(STONE[0]), "Prices");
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

/// Fills a quiet day's column, and puts names to the icons of the markets line.
fn draw_price_list(canvas: &mut Canvas<'_>, view: View<'_, '_>, mut area: Rect) {
    canvas.fill(area, PAPER[3]);
    canvas.outline(area, SLATE[1]);
    let title = area.cut_top(14);
    canvas.fill(title, SLATE[1]);
    canvas.label(title, Font::Bold.ink(PAPER[3]).centered(), "Today’s prices");
    let rows = Resource::ALL.len() as i32 / 2;
    for (index, resource) in (0..).zip(Resource::ALL) {
        let Some(quote) = view.quote(resource) else { continue };
        let mut cell = area.inset(5, 2).column(index / rows, 2, 10).row(index % rows, rows, 0);
        let (icon, name) = heading(resource);
        let corner = cell.cut_left(14).centered(11, 11);
        canvas.sprite(icon, corner.x, corner.y);
        canvas.label(cell, Font::Body.ink(INK), name);
        canvas.label(cell, Font::Bold.ink(INK).right(), format_args!("{:#}", quote.price));
    }
}

//! The morning paper.

use callout_core::limits::STORIES;
use callout_core::season::Game;
use callout_core::town::{Effects, Grid, Resource, View};
use heapless::Vec;

use super::TownScreen;
use super::books;
use super::chart::above_usual;
use super::column::Column;
use super::headline::Headline;
use super::map::Painter;
use super::page::{Panes, heading};
use super::scenery::MAP;
use super::survey::point;
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::layout::Layout;
use crate::engine::motion::scatter;
use crate::engine::palette::{INK, LEAF, PAPER, RED, SLATE, STONE};
use crate::engine::text::Font;
use crate::engine::ui::{self, Sheet};
use crate::engine::words::{Month, Number, Say, Words};
use crate::scenery::draw_planks;
use crate::words::town as say;

/// Pixels that the rule under a story takes.
const RULE_HEIGHT: i32 = 6;
/// The least room that the price list is set in.
const PRICE_LIST_HEIGHT: i32 = 70;

/// Where today's stories fall on the paper's pages.
pub(super) struct Edition {
    /// Each story after the lead.
    placed: Vec<Placed, { STORIES + 1 }>,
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

/// Calls `print` on the headline and the line under it of a story. Anything that the town has paid
/// the player comes second. After the news come the fillers: the day's notice, then what the town
/// is doing to the player's costs.
fn story(game: &Game<'_>, index: usize, print: &mut dyn FnMut(&dyn Say, &dyn Say)) {
    let view = game.town();
    let index = match (index, books::paid_at_dawn(view)) {
        (0, _) | (_, None) => index,
        (1, Some(paid)) => return print(&say::the_town_pays(paid), &books::dawn_sources(view)),
        (_, Some(_)) => index - 1,
    };
    if let Some(story) = view.news().nth(index) {
        return print(&Headline(story.headline()), &story.meaning());
    }
    match index - view.news().count() {
        0 => view.notice().into_iter().for_each(|notice| print(&notice.headline, &notice.text)),
        1 => print(
            &say::AT_THE_SHOPS,
            &say::shops_story(view.effects().hardware_price, Number::exact(game.food())),
        ),
        2 => {
            let Effects { crowd_size, door_fees, .. } = view.effects();
            print(&say::OUT_TONIGHT, &say::crowds_story(crowd_size, door_fees));
        }
        3 => print(&say::FROM_THE_BUREAU, &say::bureau_story(view.effects().forecast_width)),
        4 => {
            let Grid { demand, made, .. } = view.grid();
            print(&say::ON_THE_GRID, &say::grid_story(demand, made));
        }
        _ => {}
    }
}

impl Edition {
    pub(super) fn set(game: &Game<'_>, layout: Layout, words: Words<'_>) -> Self {
        let [front, inside] = Columns::of(layout).flows;
        let is_paid = books::paid_at_dawn(game.town()).is_some();
        let news = game.town().news().count().max(1) + usize::from(is_paid);
        let (mut placed, mut page, mut room) = (Vec::new(), 0, front);
        for index in 1..=STORIES {
            if index >= news && room.h < Font::Body.pitch() + Font::Body.cap_height() {
                break;
            }
            story(game, index, &mut |headline, text| {
                let height = words.depth(Font::Bold, headline, room.w)
                    + words.depth(Font::Body, text, room.w);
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

impl TownScreen {
    pub(super) fn draw_paper(&self, canvas: &mut Canvas<'_>, game: &Game<'_>) {
        draw_planks(canvas, self.layout.stage());
        // Without the tabs above it, the paper lies in the middle of the table.
        let rise = if self.is_morning_paper { (self.panes().bar.h + 1) / 2 } else { 0 };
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
        let ears = self.layout.pick(110, 0);
        canvas.label(area.inset(ears, 0), Font::Display.ink(INK).centered(), map.paper);
        canvas.fill(dateline, SLATE[1]);
        let (line, ink, date) = (dateline.inset(4, 0), Font::Body.ink(PAPER[2]), game.date());
        canvas.label(line, ink, say::dateline(date.weekday(), date.day(), Month(date)));
        if self.layout.is_wide() {
            canvas.label(line, ink.centered(), map.name);
            let (health, small) = (game.town().health(), Font::Body.ink(STONE[0]));
            canvas.label(area, small, say::day(game.day()));
            canvas.label(area.cut_right(ears), small.right(), say::health(health));
        }
        let (page, pages) = (self.edition.page + 1, self.edition.pages());
        if pages > 1 {
            canvas.label(line, ink.right(), say::page(page, pages));
        }
    }

    /// Sets the top story in the largest type that its room allows. The photograph goes beside it
    /// on a small screen, and on a wide one takes all the room that is left under it.
    fn draw_lead(&self, canvas: &mut Canvas<'_>, game: &Game<'_>, mut room: Rect) {
        let mut photo = small_photo(room);
        room.cut_left(self.layout.pick(0, photo.w + 5));
        story(game, 0, &mut |headline, text| {
            let words = canvas.words();
            let spare =
                self.layout.pick(room.h / 2, room.h) - words.depth(Font::Body, text, room.w);
            let largest = self.layout.pick(Font::Display, Font::Bold);
            let font = words.fitting_in(largest, headline, Rect { h: spare - 2, ..room });
            let mut column = Column { canvas, room };
            column.write(font, INK, &headline);
            column.say(STONE[0], &text);
            column.gap(3);
            photo = self.layout.pick(column.room, photo);
        });
        self.draw_photo(canvas, game.town(), photo);
    }

    /// The part of the map that the photograph may show. A wide one's size depends on the headline.
    pub(super) fn photographed(&self, view: View<'_, '_>) -> Rect {
        self.layout.pick(MAP, self.framed(view, small_photo(Columns::of(self.layout).lead)))
    }

    /// A part of the map the size of `photo`, around the scene of the top story.
    fn framed(&self, view: View<'_, '_>, photo: Rect) -> Rect {
        let buildings = &self.survey.buildings;
        let any = buildings.get(scatter(view.day().0.into(), 0, buildings.len() as i32) as usize);
        let wharf = self.survey.port + Point::new(50, 0);
        let otherwise = any.filter(|_| !self.survey.is_port_shut).map_or(wharf, |it| point(it.at));
        let scene = view.scene_of_top_story().map_or(otherwise, point);
        let x = (scene.x - photo.w / 2).clamp(0, MAP.w - photo.w);
        let y = (scene.y - photo.h / 2 - 10).clamp(0, MAP.h - photo.h);
        Rect { x, y, ..photo }
    }

    fn draw_photo(&self, canvas: &mut Canvas<'_>, view: View<'_, '_>, area: Rect) {
        canvas.clipped(area, |canvas| {
            let Rect { x, y, .. } = self.framed(view, area);
            canvas.shifted(area.x - x, area.y - y, |canvas| {
                Painter { canvas, survey: &self.survey, time_ms: 0 }.town();
            });
            canvas.outline(area, SLATE[1]);
        });
    }

    fn draw_markets(&self, canvas: &mut Canvas<'_>, view: View<'_, '_>, mut area: Rect) {
        canvas.span(area.x..area.right(), area.y, SLATE[1]);
        canvas.label(area.cut_left(44).moved(0, 1), Font::Body.ink(STONE[0]), say::PRICES);
        let listed = &Resource::ALL[self.layout.pick(0, 1)..self.layout.pick(8, 5)];
        for (index, &resource) in (0..).zip(listed) {
            let Some(quote) = view.quote(resource) else { continue };
            let mut cell = area.moved(0, 1).column(index, listed.len() as i32, 0);
            let corner = cell.cut_left(15).centered(11, 11);
            canvas.sprite(heading(resource).0, corner.x, corner.y);
            let above = above_usual(&quote);
            let ink = Font::Body.ink([LEAF[2], STONE[0], RED[2]][(above.signum() + 1) as usize]);
            canvas.label(cell, ink, Number::from(above).signed().percent());
        }
    }
}

/// Where the photograph goes in a small screen's lead story.
fn small_photo(lead: Rect) -> Rect {
    Rect { w: lead.w / 4 + 12, h: lead.h - 8, ..lead }
}

/// Fills a quiet day's column, and puts names to the icons of the markets line.
fn draw_price_list(canvas: &mut Canvas<'_>, view: View<'_, '_>, mut area: Rect) {
    canvas.fill(area, PAPER[3]);
    canvas.outline(area, SLATE[1]);
    let title = area.cut_top(14);
    canvas.fill(title, SLATE[1]);
    canvas.label(title, Font::Bold.ink(PAPER[3]).centered(), say::TODAYS_PRICES);
    let rows = Resource::ALL.len() as i32 / 2;
    for (index, resource) in (0..).zip(Resource::ALL) {
        let Some(quote) = view.quote(resource) else { continue };
        let mut cell = area.inset(5, 2).column(index / rows, 2, 10).row(index % rows, rows, 0);
        let (icon, name) = heading(resource);
        let corner = cell.cut_left(14).centered(11, 11);
        canvas.sprite(icon, corner.x, corner.y);
        canvas.label_pair(
            cell,
            (Font::Body.ink(INK), &name),
            (Font::Bold.ink(INK), &Number::exact(quote.price)),
        );
    }
}

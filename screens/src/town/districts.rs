//! A district's panel: its stores, or its roads and the loads bound for it.

use callout_core::Percent;
use callout_core::season::Game;
use callout_core::town::{self, DistrictKey, Good, Whereabouts};

use super::TownScreen;
use super::column::{BAD, Column, FAINT, GOOD, PLAIN, supply_color};
use super::page::{Page, Subject, heading, noun};
use crate::engine::gfx::Rect;
use crate::engine::palette::{GOLD, SKY, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::ui;
use crate::engine::words::Number;
use crate::words::town as say;

/// Pixels from the top of the panel to the first row of the stock table.
const TABLE_TOP: i32 = 48;
const LOAD_PITCH: i32 = 13;

impl TownScreen {
    pub(super) fn write_district(&self, column: &mut Column<'_, '_>, game: &Game<'_>) {
        let Some(district) = self.survey.districts.get(self.pick(Subject::District)) else {
            return;
        };
        let Some(record) = game.pack().get::<town::District>(district.key) else { return };
        column.title(&record.name);
        let inbound = game.town().shipments().filter(|it| it.bound_for == district.key).count();
        if !self.shows_panel() {
            let store = self.stores.get(self.good() as usize);
            let good = noun(self.good().resource());
            return match store.map(|store| (store.units, store.days())) {
                None => column.say(PLAIN, &say::loads_on_the_way(inbound)),
                Some((0, Some(_))) => column.say(BAD, &say::sold_out_of(good)),
                Some((units, None)) => column.say(PLAIN, &say::uses_none(units, good)),
                Some((units, Some(days))) => column.say(PLAIN, &say::enough_for(days, units, good)),
            };
        }
        let people = u32::from(record.people) * (100 - u32::from(district.away)) / 100;
        match district.away {
            0 => column.say(FAINT, &say::people(people)),
            away => column.say(BAD, &say::people_left(people, Percent(away.into()))),
        }
        column.rule(SLATE[3]);
        if self.page == Page::Stock {
            self.write_stores(column);
        } else {
            write_town_freight(
                &mut Column {
                    room: column.room.cut_bottom(self.layout.pick(122, 76)),
                    canvas: column.canvas,
                },
                game,
            );
            write_loads(column, game, district.key, inbound);
        }
    }

    /// A good's row in the stock table.
    pub(super) fn store_row(&self, good: Good) -> Rect {
        let (panel, pitch) = (self.panes().panel, self.layout.pick(30, 22));
        Rect::new(panel.x + 5, panel.y + TABLE_TOP + good as i32 * pitch, panel.w - 10, pitch - 1)
    }

    fn write_stores(&self, column: &mut Column<'_, '_>) {
        let heads = column.room.cut_top(9);
        let canvas = &mut *column.canvas;
        canvas.label(heads, Font::Body.ink(SLATE[4]), say::IN_STORE);
        canvas.label(heads, Font::Body.ink(SLATE[4]).right(), say::PRICE_HERE);
        for (good, store) in Good::ALL.into_iter().zip(&self.stores) {
            let row = self.store_row(good);
            if good == self.good() {
                canvas.rounded(row, SKY[1]);
                canvas.rounded_outline(row, if self.is_engaged { GOLD[4] } else { SKY[3] });
            }
            let mut row = row.centered(row.w - 8, 18);
            let (icon, name) = heading(good.resource());
            canvas.sprite(icon, row.cut_left(15).x, row.y + 3);
            let (mut top, is_kept) = (row.cut_top(9), store.need > 0 || store.units > 0);
            canvas.label(top, Font::Body.ink(if is_kept { WHITE } else { SLATE[4] }), name);
            if !is_kept {
                continue;
            }
            let price = top.cut_right(48);
            canvas.label(price, Font::Bold.ink(GOLD[4]).right(), Number::exact(store.price));
            let (note, ink) =
                (Rect { h: 7, ..row.moved(0, 2) }.cut_right(72), Font::Body.ink(FAINT).right());
            match store.days() {
                _ if store.units == 0 => {
                    canvas.label(note, Font::Body.ink(BAD).right(), say::SOLD_OUT);
                }
                Some(days) => canvas.label(note, ink, say::units_and_days(days, store.units)),
                None => canvas.label(note, ink, say::for_sale(store.units)),
            }
            let (bar, supply) = (Rect::new(row.x, row.y + 2, row.w - 74, 6), store.supply.0.into());
            ui::meter(canvas, bar, supply, 150, supply_color(supply));
        }
    }
}

/// What is on its way to anywhere in town, and what is in its way.
fn write_town_freight(column: &mut Column<'_, '_>, game: &Game<'_>) {
    let view = game.town();
    column.rule(SLATE[3]);
    column.title(&say::ON_ITS_WAY_TO);
    let row = column.room.cut_top(26);
    for (index, good) in (0..).zip(Good::ALL) {
        let loads = view.shipments().filter(|load| load.good == good);
        let units: u32 = loads.map(|load| u32::from(load.units)).sum();
        let middle = row.column(index, Good::ALL.len() as i32, 0).center().x;
        column.canvas.sprite(heading(good.resource()).0, middle - 5, row.y);
        let ink = Font::Body.ink(if units == 0 { SLATE[4] } else { WHITE }).centered();
        column.canvas.text(middle, row.y + 13, ink, units);
    }
    let closed = || view.roads().filter(|road| road.closed_days > 0);
    let (count, room) = (closed().count(), (column.room.h / Font::Body.pitch()) as usize);
    let listed = if count > room { room - 1 } else { count };
    for road in closed().take(listed) {
        column.line(BAD, &say::road_shut(road.closed_days, road.road.name));
    }
    match count - listed {
        _ if count == 0 => column.say(GOOD, &say::EVERY_ROAD_IS_OPEN),
        0 => {}
        more => column.say(BAD, &say::more_roads(more)),
    }
}

fn write_loads(column: &mut Column<'_, '_>, game: &Game<'_>, key: DistrictKey, count: usize) {
    let name = |key| game.pack().get::<town::District>(key).map_or("", |it| it.name);
    let room = (column.room.h / LOAD_PITCH - 1).max(0) as usize;
    for load in game.town().shipments().filter(|load| load.bound_for == key).take(room) {
        let mut row = column.room.cut_top(LOAD_PITCH);
        let canvas = &mut *column.canvas;
        canvas.sprite(heading(load.good.resource()).0, row.cut_left(14).x, row.y + 1);
        canvas.label(row.cut_left(22), Font::Bold.ink(WHITE), load.units);
        let ink = Font::Body.ink(if load.is_held { BAD } else { PLAIN });
        match load.whereabouts {
            Whereabouts::Sea { days_out: 0 } => canvas.label(row, ink, say::WAITING_OFF_THE_PORT),
            Whereabouts::Sea { days_out } => {
                canvas.label(row, ink, say::at_sea(days_out));
            }
            Whereabouts::Road { from, km, .. } => {
                let state = match km {
                    _ if load.is_held => say::held_at(name(from)),
                    0 => say::leaving(name(from)),
                    _ => say::past(name(from)),
                };
                canvas.label(row, ink, state);
            }
            _ => canvas.label(row, ink, say::LOAD_ON_ITS_WAY),
        }
    }
    match count {
        0 => column.say(FAINT, &say::NOTHING_IS_ON_ITS),
        _ if count > room => column.say(FAINT, &say::more_loads(count - room)),
        _ => {}
    }
}

//! What each page writes over the map.

use callout_core::season::Game;
use callout_core::town;

use super::TownScreen;
use super::column::{condition_color, supply_color};
use super::page::{Page, heading, noun};
use super::survey::{Building, District, Trait, point};
use crate::art::town::{BARRIER, FLAG, NO_POWER, SHIELD};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::{GOLD, INK, RED, SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::ui;
use crate::engine::words::{Blank, Number, Say};
use crate::words::town as say;

impl TownScreen {
    /// Draws in the map's coordinates, of which `shown` is on the screen.
    pub(super) fn draw_overlay(
        &self,
        canvas: &mut Canvas<'_>,
        game: &Game<'_>,
        shown: Rect,
        time_ms: u32,
    ) {
        if self.page == Page::Radar {
            return self.draw_radar(canvas, shown, time_ms);
        }
        for building in &self.survey.buildings {
            if canvas.touches(building.bounds().inset(-12, -12)) {
                self.draw_badges(canvas, game, building, time_ms);
            }
        }
        // Names would hide the damage overlay's bars.
        let named = self.survey.districts.iter().filter(|_| self.page != Page::Damage);
        for (index, district) in named.enumerate() {
            let plate = self.plate(district);
            let mut earlier = self.survey.districts[..index].iter();
            // Half a name is no use, so a plate that the edge or another would cut is left out.
            if canvas.touches(plate.inset(-6, -6))
                && plate.intersection(shown) == plate
                && !earlier.any(|other| self.plate(other).overlaps(plate))
            {
                self.draw_plate(canvas, game, district, plate);
            }
        }

        if self.survey.is_port_shut {
            let y = self.survey.port.y - 2;
            canvas.sprite(&BARRIER, self.survey.coast_x(y) + 26, y);
        }
    }

    /// Where a district's name goes, and on the stock overlay its price as well.
    pub(super) fn plate(&self, district: &District) -> Rect {
        let has_price = self.page == Page::Stock && district.supply.is_some();
        let (least, height) = if has_price { (58, 29) } else { (0, 12) };
        let (at, width) = (point(district.at), (i32::from(district.name_width) + 6).max(least));
        Rect::new(at.x - width / 2, at.y - height / 2, width, height)
    }

    fn draw_plate(
        &self,
        canvas: &mut Canvas<'_>,
        game: &Game<'_>,
        district: &District,
        plate: Rect,
    ) {
        let name = game.pack().get::<town::District>(district.key).map_or("", |it| it.name);
        canvas.rounded(plate, if district.is_dark { RED[0] } else { SLATE[1] });
        let ink = Font::Body.ink(if district.is_dark { RED[4] } else { SLATE[6] });
        canvas.text(plate.center().x, plate.y + 2, ink.centered(), name);
        if district.is_dark {
            canvas.sprite(&NO_POWER, plate.x - 10, plate.y);
        }
        if let Some(supply) = district.supply.filter(|_| self.page == Page::Stock) {
            let row = Rect::new(plate.center().x - 26, plate.y + 12, 52, 11);
            canvas.sprite(heading(self.good().resource()).0, row.x, row.y - 1);
            let ink = Font::Bold.ink(if supply == 0 { RED[4] } else { WHITE }).right();
            let price: Blank<'_> =
                if supply == 0 { say::NONE.into() } else { Number::exact(district.price).into() };
            canvas.text(row.right(), row.y + 1, ink, price);
            let bar = Rect::new(plate.x + 2, row.bottom() - 1, plate.w - 4, 6);
            ui::meter(canvas, bar, supply.into(), 150, supply_color(supply.into()));
        }
    }

    fn draw_badges(
        &self,
        canvas: &mut Canvas<'_>,
        game: &Game<'_>,
        building: &Building,
        time_ms: u32,
    ) {
        let area = building.bounds();
        let bar = Rect::new(area.center().x - 12, area.y - 6, 24, 6);
        match self.page {
            Page::Town if building.is(Trait::Site) => {
                canvas.sprite(&FLAG[time_ms as usize / 400 % 2], area.right() - 4, area.y - 2);
            }
            Page::Damage if building.is(Trait::Stands) => {
                let condition = building.condition.into();
                if condition < 100 {
                    canvas.rounded(bar.inset(-1, -1), if condition == 0 { RED[3] } else { WHITE });
                    ui::meter(canvas, bar, condition, 100, condition_color(condition));
                }
                if building.is(Trait::Hardened) {
                    canvas.sprite(&SHIELD, area.right() - 4, area.y);
                }
            }
            Page::Power if building.is(Trait::OnTheGrid) && building.is(Trait::Stands) => {
                let bar = Rect { y: area.bottom() + 1, ..bar };
                let Some(view) = game.town().structure(building.key) else { return };
                let (level, full) = if let town::Role::Battery { capacity } = view.structure.role {
                    (view.charge, capacity)
                } else {
                    (building.condition, 100)
                };
                canvas.rounded(bar.moved(3, 0).inset(-1, -1), SLATE[4]);
                ui::meter(canvas, bar.moved(3, 0), level.into(), full.into(), GOLD[3]);
                canvas.sprite(heading(town::Resource::Energy).0, bar.x - 7, bar.y - 3);
            }
            Page::Town
            | Page::Damage
            | Page::Stock
            | Page::Power
            | Page::Freight
            | Page::Radar
            | Page::Prices
            | Page::News => {}
        }
    }

    /// One line that says what the overlay shows, or sums it up.
    pub(super) fn draw_caption(&self, canvas: &mut Canvas<'_>, game: &Game<'_>) {
        let caption = self.panes().caption;
        if !canvas.touches(caption) {
            return;
        }
        canvas.fill(caption, SLATE[1]);
        canvas.span(caption.x..caption.right(), caption.bottom() - 1, INK);
        let ink = Font::Body.ink(SLATE[6]).centered();
        let mut say = |text: &dyn Say| canvas.label(caption.inset(2, 1), ink, text);
        let (view, survey) = (game.town(), &self.survey);
        match self.page {
            Page::Damage => {
                let damaged = survey.buildings.iter().filter(|it| it.condition < 100).count();
                say(&say::damage_caption(damaged, view.health()));
            }
            Page::Stock => say(&say::stock_caption(noun(self.good().resource()))),
            Page::Power => {
                let town::Grid { demand, made, drawn, short, .. } = view.grid();
                let supply = made.saturating_add(drawn);
                say(&match short {
                    0 => say::power_spare(demand, supply, made.saturating_sub(demand)),
                    _ => say::power_short(demand, supply, short),
                });
            }
            Page::Freight => {
                let loads = say::loads_on_the_way(view.shipments().count());
                say(&match view.port_closed_days() {
                    0 => say::port_open(&loads),
                    days => say::port_shut(days, &loads),
                });
            }
            Page::Radar => say(&self.radar_caption()),
            Page::Town | Page::Prices | Page::News => say(&say::FLAGS_MARK_THE_SITES),
        }
    }
}

//! The town on the game's own map, over things to build or its prices in a season that nobody plays.

mod map;
mod prices;

use callout_content::internal::edit::titled;
use callout_content::internal::schema::{self, Kind};
use egui::{Frame, Key, Panel, Ui};

use super::palette::{self, TILE};
use crate::desk::Desk;
use crate::thumbnail::Subject;

const DRAWER_HEIGHT: f32 = 186.0;

#[derive(Default)]
pub(super) struct Town {
    map: map::Map,
    prices: prices::Forecast,
    shows_prices: bool,
    /// The look of the building that is about to be placed.
    armed: Option<&'static str>,
}

impl Town {
    pub(super) fn is_busy(&self) -> bool {
        self.shows_prices && self.prices.is_busy()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        self.armed.take_if(|_| ui.input(|input| input.key_pressed(Key::Escape)));
        let drawer = Panel::bottom("town drawer")
            .resizable(true)
            .default_size(DRAWER_HEIGHT)
            .min_size(DRAWER_HEIGHT);
        drawer.frame(Frame::NONE).show_separator_line(false).show(ui, |ui| {
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                ui.selectable_value(&mut self.shows_prices, false, "Buildings");
                ui.selectable_value(&mut self.shows_prices, true, "Prices, with no player");
                match self.armed {
                    _ if self.shows_prices => self.prices.controls(ui, desk),
                    Some(look) => drop(
                        ui.weak(format!("{}: click the map. Shift places several.", titled(look))),
                    ),
                    None => {
                        drop(ui.weak("Right-click a district for roads, or the shore for bends."))
                    }
                }
            });
            if self.shows_prices {
                self.prices.show(ui, desk);
            } else {
                let looks = looks().iter().map(|&look| (look, Some(Subject::building(look))));
                if let Some(look) = palette::show(ui, desk, ("Place", TILE), looks, self.armed) {
                    self.armed = (self.armed != Some(look)).then_some(look);
                }
            }
            ui.take_available_space();
        });
        self.map.show(ui, desk, &mut self.armed);
    }
}

/// How the map can draw a building.
fn looks() -> &'static [&'static str] {
    match schema::section_named("structure").and_then(|it| it.field("look")).map(|it| it.kind) {
        Some(Kind::Choice(looks)) => looks,
        _ => &[],
    }
}

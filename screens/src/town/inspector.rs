//! The panel about what is picked, and the two lines that stand in for it on a small screen.

use core::fmt::Display;

use callout_core::season::Game;
use callout_core::town::{self, Role, StructureView, Warning};

use super::TownScene;
use super::column::{BAD, Column, FAINT, GOOD, PLAIN, condition_color};
use super::light;
use super::page::Subject;
use super::radar::{Salvo, storm_picture};
use super::survey::{Building, Trait};
use crate::art::town::TREE;
use crate::engine::gfx::{Blit, Canvas, Point, Rect};
use crate::engine::palette::{Color, GOLD, INK, LEAF, RED, SKY, SLATE};
use crate::engine::ui;
use crate::scene::Frame;

impl TownScene {
    pub(super) fn draw_panel(&self, canvas: &mut Canvas<'_>, game: &Game<'_>, frame: &Frame<'_>) {
        let (panes, is_full) = (self.panes(), self.shows_panel());
        let area = if is_full { panes.panel } else { panes.strip };
        if !canvas.touches(area) {
            return;
        }
        canvas.fill(area, INK);
        ui::panel(canvas, area);
        let mut room = area.inset(8, 0);
        room.cut_top(if is_full { 7 } else { 5 });
        if is_full {
            room.h = self.offers_area().y - room.y;
        }
        let column = &mut Column { canvas, room };
        match self.page.subject() {
            Some(Subject::Building) => {
                if let Some(building) = self.survey.buildings.get(self.pick(Subject::Building)) {
                    self.write_building(column, game, building, frame.time_ms);
                }
            }
            Some(Subject::District) => self.write_district(column, game),
            _ => self.write_radar(column, game, frame.time_ms),
        }
        if is_full {
            self.draw_offers(canvas, game);
        }
    }

    /// Cuts a window for a picture from the top of a wide column, or the left of a small one, and
    /// paints its sky and ground. Gives the window.
    fn window(&self, column: &mut Column<'_, '_>, is_stormy: bool) -> Rect {
        column.gap(2);
        let room = &mut column.room;
        let window = if self.layout.is_wide() {
            Rect { h: 78, ..room.cut_top(84) }
        } else {
            Rect { w: 80, h: 78, ..room.cut_left(86) }
        };
        let mut sky = window;
        let grass = sky.cut_bottom(16);
        let [heavens, ground] = if is_stormy {
            [[SLATE[1], SLATE[2], SLATE[3]], [SKY[2], SKY[1], SKY[0]]]
        } else {
            [[SKY[4], SKY[5], SKY[6]], [LEAF[4], LEAF[3], LEAF[3]]]
        };
        column.canvas.gradient(sky, &heavens);
        column.canvas.gradient(grass, &ground);
        if self.layout.is_wide() && !is_stormy {
            for (tree, x) in TREE.iter().zip([window.x + 6, window.right() - 40]) {
                column.canvas.blit(tree, x, grass.y - 24, Blit::PLAIN.scale(2));
            }
        }
        column.canvas.outline(window, INK);
        window.inset(1, 1)
    }

    fn write_building(
        &self,
        column: &mut Column<'_, '_>,
        game: &Game<'_>,
        building: &Building,
        time_ms: u32,
    ) {
        let Some(view) = game.town().structure(building.key) else { return };
        let district = game.pack().get::<town::District>(view.structure.district);
        let district = district.map_or("", |it| it.name);
        column.title(&view.structure.name);
        if !self.shows_panel() {
            let (color, state) = state_of(&view, building);
            return column.say(color, &format_args!("{district} · {state}"));
        }
        column.say(FAINT, &district);
        let window = self.window(column, false);
        column.canvas.clipped(window, |canvas| {
            let foot = Point::new(window.center().x, window.bottom() - 7);
            building.draw(canvas, foot, 2, &light::DAY, time_ms);
        });
        if view.stands {
            let (left, whole) = (view.hit_points, view.structure.hit_points);
            let color = condition_color(view.condition.0.into());
            column.meter(left.into(), whole.into(), color, &format_args!("{left}/{whole}"));
        }
        write_role(column, &view);
        if building.condition < 100 {
            let town::Debt { steel, money, .. } = game.town().debt(view.key);
            column.say(BAD, &format_args!("Needs {steel} steel and {money}"));
        }
        let (color, state) = state_of(&view, building);
        column.say(color, &state);
    }

    fn write_radar(&self, column: &mut Column<'_, '_>, game: &Game<'_>, time_ms: u32) {
        let warning = self.warnings.get(self.pick(Subject::Warning));
        let Some(&Warning { kind, days, lands, strength, aim, .. }) = warning else {
            let (title, line) = match self.survey.find(Trait::Radar) {
                _ if self.has_radar => ("All clear", "No hail or cyclone is in range."),
                Some(radar) if radar.is(Trait::Stands) => {
                    ("The radar is out", "It is too damaged to work.")
                }
                _ => ("No radar", "Storms come without warning."),
            };
            column.title(&title);
            column.say(FAINT, &line);
            if let Some(radar) = self.survey.find(Trait::Radar).filter(|_| self.shows_panel()) {
                let window = self.window(column, false);
                let foot = Point::new(window.center().x, window.bottom() - 7);
                radar.draw(column.canvas, foot, 2, &light::DAY, time_ms);
            }
            return;
        };
        let when: &dyn Display =
            if days == 1 { &"tonight" } else { &format_args!("in {days} days") };
        column.title(&format_args!("{kind}, {when}"));
        let nearest = self.survey.districts.iter().min_by_key(|district| district.at.distance(aim));
        let nearest = nearest.and_then(|it| game.pack().get::<town::District>(it.key));
        let nearest = nearest.map_or("", |district| district.name);
        // The figure would give the result away before the rockets arrive.
        let is_known = !self.salvo.is_some_and(Salvo::is_flying);
        if !self.shows_panel() {
            let strength: &dyn Display = if is_known { &strength } else { &"?" };
            return column.say(PLAIN, &format_args!("Near {nearest} · strength {strength}"));
        }
        column.say(FAINT, &format_args!("Near {nearest}, by day {lands}"));
        let window = self.window(column, true);
        let picture = storm_picture(kind, time_ms);
        let corner = window.centered(2 * picture.width(), 2 * picture.height());
        column.canvas.blit(picture, corner.x, corner.y, Blit::PLAIN.scale(2));
        if is_known {
            column.meter(strength.0.into(), 100, RED[3], &strength);
        }
        column.say(PLAIN, &"It does damage out to the red ring. Its track narrows each day.");
        if self.warnings.len() > 1 {
            let (index, count) = (self.pick(Subject::Warning) + 1, self.warnings.len());
            column.say(GOLD[4], &format_args!("Storm {index} of {count}"));
        }
    }
}

/// The one thing most worth saying about a building today.
fn state_of(view: &StructureView<'_>, building: &Building) -> (Color, &'static str) {
    match view {
        StructureView { stands: false, .. } => (GOLD[4], "Yours to build"),
        StructureView { is_funded: true, .. } => (GOOD, "Whole by morning"),
        StructureView { is_covered: true, .. } => (GOOD, "Covered, crew is next"),
        StructureView { has_crew: true, .. } => (GOLD[4], "The crew is on it"),
        StructureView { hit_points: 0, .. } => (BAD, "Wrecked, and waiting"),
        _ if building.condition < 100 => (BAD, "Waiting for the crew"),
        _ if building.is(Trait::Dark) => (BAD, "In a brownout"),
        StructureView { is_shielded: true, .. } => (GOOD, "Under your sail"),
        StructureView { is_hardened: true, .. } => (GOOD, "Hardened"),
        _ => (PLAIN, "In good order"),
    }
}

fn write_role(column: &mut Column<'_, '_>, view: &StructureView<'_>) {
    let mut say = |text: &dyn Display| column.say(PLAIN, text);
    let now = |whole: u8| view.condition.of(whole.into());
    match view.structure.role {
        Role::Premises if view.structure.site.is_some() => {
            say(&if view.hit_points > 0 {
                "Takes walk-up work"
            } else {
                "No walk-up work for now"
            });
        }
        Role::Maker { good, makes } => {
            say(&format_args!("Makes up to {} {good} a day", now(makes)));
        }
        Role::Plant { fuel, energy, .. } => {
            say(&format_args!("Burns {fuel} for up to {} energy", now(energy)));
        }
        Role::Renewable { energy } => {
            say(&format_args!("Up to {} energy, weather allowing", now(energy)));
        }
        Role::Battery { capacity } if !view.stands => {
            say(&format_args!("Would hold {capacity} energy"));
        }
        Role::Battery { capacity } => {
            say(&format_args!("Holds {} of {capacity} energy", view.charge));
        }
        Role::Wharf => say(&"Unloads the town's imports"),
        Role::Radar => say(&"Sees storms coming"),
        Role::LaunchSite => say(&"Fires heavy rockets"),
        _ => say(&"Keeps people in the district"),
    }
}

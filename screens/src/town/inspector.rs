//! The panel about what is picked, and the two lines that stand in for it on a small screen.

use callout_core::Cents;
use callout_core::season::Game;
use callout_core::town::{self, Role, StructureView, Warning};

use super::TownScreen;
use super::column::{BAD, Column, FAINT, GOOD, PLAIN, condition_color};
use super::page::noun;
use super::radar::{Salvo, storm_picture, storm_title};
use super::survey::{Building, Trait};
use crate::art::town::TREE;
use crate::engine::gfx::{Blit, Canvas, Point, Rect};
use crate::engine::palette::{Color, GOLD, INK, LEAF, RED, SKY, SLATE};
use crate::engine::ui;
use crate::engine::words::{Number, Say, Word};
use crate::screen::Frame;
use crate::words::town as say;

impl TownScreen {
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
        if let Some(warning) = self.picked_storm() {
            self.write_storm(column, game, warning, frame.time_ms);
        } else if let Some(building) = self.picked_building() {
            self.write_building(column, game, building, frame.time_ms);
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
            Rect { h: 68, ..room.cut_top(74) }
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
            return column.line(color, &say::district_and_state(district, state));
        }
        column.say(FAINT, &district);
        let window = self.window(column, false);
        column.canvas.clipped(window, |canvas| {
            let foot = Point::new(window.center().x, window.bottom() - self.layout.pick(3, 7));
            building.draw(canvas, foot, 2, time_ms);
        });
        if view.stands {
            let (left, whole) = (view.hit_points, view.structure.hit_points);
            let color = condition_color(view.condition.0.into());
            column.meter(left.into(), whole.into(), color, &say::points_left(left, whole));
        }
        write_role(column, &view);
        let (color, state) = state_of(&view, building);
        column.say(color, &state);
        if view.takings > Cents::ZERO {
            let takings = Number::exact(view.takings);
            match building.condition {
                100 => column.say(GOOD, &say::pays_you(takings)),
                _ => column.say(BAD, &say::would_pay_you(takings)),
            }
        }
        if let Some(site) = view.structure.site.filter(|_| view.is_grateful) {
            column.say(GOOD, &say::owes_thanks(game.town().thanks_at(site)));
        }
    }

    fn write_storm(
        &self,
        column: &mut Column<'_, '_>,
        game: &Game<'_>,
        warning: &Warning,
        time_ms: u32,
    ) {
        let &Warning { kind, days, lands, strength, aim, .. } = warning;
        column.title(&storm_title(kind, days));
        let nearest = self.survey.districts.iter().min_by_key(|district| district.at.distance(aim));
        let nearest = nearest.and_then(|it| game.pack().get::<town::District>(it.key));
        let nearest = nearest.map_or("", |district| district.name);
        // The figure would give the result away before the rockets arrive.
        let is_known = !self.salvo.is_some_and(Salvo::is_flying);
        if !self.shows_panel() {
            return match self.salvo_report() {
                Some(report) => column.line(GOLD[4], &report),
                None => column.line(PLAIN, &say::near_with_strength(nearest, strength)),
            };
        }
        column.say(FAINT, &say::near_by_day(nearest, lands));
        let window = self.window(column, true);
        let picture = storm_picture(kind, time_ms);
        let corner = window.centered(2 * picture.width(), 2 * picture.height());
        column.canvas.blit(picture, corner.x, corner.y, Blit::PLAIN.scale(2));
        if is_known {
            column.meter(strength.0.into(), 100, RED[3], &strength);
        }
        column.say(PLAIN, &self.salvo_report().unwrap_or(say::ABOUT_STORM));
    }
}

/// The one thing most worth saying about a building today.
fn state_of(view: &StructureView<'_>, building: &Building) -> (Color, Word) {
    match view {
        StructureView { stands: false, .. } => (GOLD[4], say::YOURS_TO_BUILD),
        StructureView { is_funded: true, .. } => (GOOD, say::WHOLE_BY_MORNING),
        StructureView { is_covered: true, .. } => (GOOD, say::COVERED_CREW_IS_NEXT),
        StructureView { has_crew: true, .. } => (GOLD[4], say::THE_CREW_IS_ON),
        StructureView { hit_points: 0, .. } => (BAD, say::WRECKED_AND_WAITING),
        _ if building.condition < 100 => (BAD, say::WAITING_FOR_THE_CREW),
        _ if building.is(Trait::Dark) => (BAD, say::IN_A_BROWNOUT),
        StructureView { is_shielded: true, .. } => (GOOD, say::UNDER_YOUR_SAIL),
        StructureView { is_hardened: true, .. } => (GOOD, say::HARDENED),
        _ => (PLAIN, say::IN_GOOD_ORDER),
    }
}

fn write_role(column: &mut Column<'_, '_>, view: &StructureView<'_>) {
    let mut say = |text: &dyn Say| column.say(PLAIN, text);
    let now = |whole: u8| view.condition.of(whole.into());
    match view.structure.role {
        Role::Premises if view.structure.site.is_some() => {
            say(&if view.hit_points > 0 { say::TAKES_WALK_UP_WORK } else { say::NO_WALK_UP_WORK });
        }
        Role::Maker { good, makes } => {
            say(&say::makes(now(makes), noun(good.resource())));
        }
        Role::Plant { fuel, energy, .. } => {
            say(&say::burns(noun(fuel.resource()), now(energy)));
        }
        Role::Renewable { energy } => {
            say(&say::renews(now(energy)));
        }
        Role::Battery { capacity } if !view.stands => {
            say(&say::would_hold(capacity));
        }
        Role::Battery { capacity } => {
            say(&say::holds(view.charge, capacity));
        }
        Role::Wharf => say(&say::UNLOADS_THE_TOWNS_IMPORTS),
        Role::Radar => say(&say::SEES_STORMS_COMING),
        Role::LaunchSite => say(&say::FIRES_HEAVY_ROCKETS),
        Role::Premises => say(&say::KEEPS_PEOPLE_IN_THE),
        _ => {}
    }
}

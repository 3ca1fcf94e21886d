//! The panel about what is picked, and the two lines that stand in for it on a small screen.

use callout_core::season::Game;
use callout_core::town::{self, Role, StructureView, Warning};

use super::TownScreen;
use super::column::{BAD, Column, FAINT, GOOD, PLAIN, condition_color};
use super::light;
use super::page::{Subject, noun};
use super::radar::{Salvo, storm_name, storm_picture};
use super::survey::{Building, Trait};
use crate::art::town::TREE;
use crate::engine::gfx::{Blit, Canvas, Point, Rect};
use crate::engine::palette::{Color, GOLD, INK, LEAF, RED, SKY, SLATE};
use crate::engine::ui;
use crate::engine::words::{Blank, Say, Word};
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
        match self.page.subject() {
            Some(Subject::Building) => {
                if let Some(building) = self.survey.buildings.get(self.pick(Subject::Building)) {
                    self.write_building(column, game, building, frame.time_ms);
                }
            }
            Some(Subject::District) => self.write_district(column, game),
            Some(Subject::Warning) | None => self.write_radar(column, game, frame.time_ms),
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
            return column.line(color, &say::district_and_state(district, state));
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
            column.meter(left.into(), whole.into(), color, &say::points_left(left, whole));
        }
        write_role(column, &view);
        if building.condition < 100 {
            let town::Debt { steel, money, .. } = game.town().debt(view.key);
            column.say(BAD, &say::needs(steel, money));
        }
        let (color, state) = state_of(&view, building);
        column.say(color, &state);
    }

    fn write_radar(&self, column: &mut Column<'_, '_>, game: &Game<'_>, time_ms: u32) {
        let warning = self.warnings.get(self.pick(Subject::Warning));
        let Some(&Warning { kind, days, lands, strength, aim, .. }) = warning else {
            let (title, line) = match self.survey.find(Trait::Radar) {
                _ if self.has_radar => (say::ALL_CLEAR, say::NO_HAIL_OR_CYCLONE),
                Some(radar) if radar.is(Trait::Stands) => {
                    (say::THE_RADAR_IS_OUT, say::IT_IS_TOO_DAMAGED)
                }
                _ => (say::NO_RADAR, say::STORMS_COME_WITHOUT_WARNING),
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
        let kind_name = storm_name(kind);
        column.title(&match days {
            1 => say::storm_tonight(kind_name),
            _ => say::storm_in_days(days, kind_name),
        });
        let nearest = self.survey.districts.iter().min_by_key(|district| district.at.distance(aim));
        let nearest = nearest.and_then(|it| game.pack().get::<town::District>(it.key));
        let nearest = nearest.map_or("", |district| district.name);
        // The figure would give the result away before the rockets arrive.
        let is_known = !self.salvo.is_some_and(Salvo::is_flying);
        if !self.shows_panel() {
            let strength: Blank<'_> = if is_known { strength.into() } else { "?".into() };
            return column.line(PLAIN, &say::near_with_strength(nearest, strength));
        }
        column.say(FAINT, &say::near_by_day(nearest, lands));
        let window = self.window(column, true);
        let picture = storm_picture(kind, time_ms);
        let corner = window.centered(2 * picture.width(), 2 * picture.height());
        column.canvas.blit(picture, corner.x, corner.y, Blit::PLAIN.scale(2));
        if is_known {
            column.meter(strength.0.into(), 100, RED[3], &strength);
        }
        column.say(PLAIN, &say::ABOUT_STORM);
        if self.warnings.len() > 1 {
            let (index, count) = (self.pick(Subject::Warning) + 1, self.warnings.len());
            column.say(GOLD[4], &say::storm_number(index, count));
        }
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

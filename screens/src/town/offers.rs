//! What the player can do about the thing that is picked, each with its price up front.

use callout_core::money::Stars;
use callout_core::season::Game;
use callout_core::town::{Command, Refusal, Resource, Rocket, Role, Salvo};
use callout_core::{Cents, SiteKey};
use heapless::Vec;

use super::TownScreen;
use super::column::{BAD, Column, FAINT};
use super::page::{Page, Subject};
use super::survey::{Building, Trait};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::{SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::ui;
use crate::engine::words::{Message, Number, Say};
use crate::words::town as say;

/// What the map asks the app to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Spend money in the town.
    Spend(Command),
    /// Open the job sheet for turning up at a site.
    WalkUp(SiteKey),
}

#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub errand: Errand,
    /// What it costs, or for a walk-up the most that it pays.
    price: Result<Cents, Refusal>,
    /// What is to be built or mended, where the panel is about something else.
    what: Option<Trait>,
}

impl Offer {
    pub(super) fn is_ready_to_fire(&self) -> bool {
        matches!(self.errand, Errand::Spend(Command::Fire { .. })) && self.price.is_ok()
    }
}

pub(super) type Offers = Vec<Offer, 3>;

const BUTTON_HEIGHT: i32 = 17;
/// Two lines of small print.
const TERMS_HEIGHT: i32 = 25;

impl TownScreen {
    pub(super) fn list_offers(&self, game: &Game<'_>) -> Offers {
        let mut offers = Offers::new();
        let priced = |command, what| Offer {
            errand: Errand::Spend(command),
            price: game.town().price_of(command),
            what,
        };
        // A structure cannot need both building and mending, so no list is longer than three.
        let upkeep = |building: Option<&Building>, what| {
            let commands = building.map(|it| [Command::Build(it.key), Command::FundRepair(it.key)]);
            commands.into_iter().flatten().map(|it| priced(it, what)).find(|it| it.price.is_ok())
        };
        let building = self.survey.buildings.get(self.pick(Subject::Building));
        match (self.page.subject(), building) {
            (Some(Subject::Building), Some(building)) => {
                let site = game.town().structure(building.key).and_then(|it| it.structure.site);
                let walk_up = site.and_then(|site| {
                    let pay = game.walk_up(site)?.pay.top();
                    Some(Offer { errand: Errand::WalkUp(site), price: Ok(pay), what: None })
                });
                offers.extend(walk_up);
                offers.extend(upkeep(Some(building), None));
                offers.extend(
                    Some(priced(Command::Harden(building.key), None)).filter(|it| it.price.is_ok()),
                );
            }
            (Some(Subject::Warning), _) if !self.has_radar => {
                offers.extend(upkeep(self.survey.find(Trait::Radar), Some(Trait::Radar)));
            }
            (Some(Subject::Warning), _) => {
                if let Some(lands) =
                    self.warnings.get(self.pick(Subject::Warning)).map(|it| it.lands)
                {
                    for rocket in [Rocket::Hail, Rocket::Heavy] {
                        offers.extend([priced(Command::Fire { rocket, lands }, None)]);
                    }
                }
                offers.extend(upkeep(self.survey.find(Trait::LaunchSite), Some(Trait::LaunchSite)));
            }
            _ if self.page == Page::Prices && self.resource == Resource::Steel => {
                offers.extend([priced(Command::BuyHardware, None)]);
            }
            _ => {}
        }
        offers
    }

    /// The foot of the panel, which the offers take. A wide one has room for the small print of
    /// each; a small one shows it for the offer that has the focus.
    pub(super) fn offers_area(&self) -> Rect {
        let count = self.offers.len() as i32;
        if self.page == Page::Prices {
            return self.chart_panes().offer;
        }
        let shared_terms = self.layout.pick(0, TERMS_HEIGHT * count.min(1));
        self.panes().panel.inset(8, 4).cut_bottom(count * self.offer_pitch() + shared_terms)
    }

    fn offer_pitch(&self) -> i32 {
        BUTTON_HEIGHT + self.layout.pick(TERMS_HEIGHT + 3, 1)
    }

    pub(super) fn offer_button(&self, index: usize) -> Rect {
        let area = self.offers_area();
        Rect::new(area.x, area.y + index as i32 * self.offer_pitch(), area.w, BUTTON_HEIGHT)
    }

    pub(super) fn draw_offers(&self, canvas: &mut Canvas<'_>, game: &Game<'_>) {
        if !canvas.touches(self.offers_area().inset(0, -2)) {
            return;
        }
        for (index, offer) in self.offers.iter().enumerate() {
            let button = self.offer_button(index);
            let has_focus = self.page == Page::Prices || self.is_engaged && self.focus.0 == index;
            let is_dear = |price| matches!(offer.errand, Errand::Spend(_)) && price > game.bank();
            let is_open = offer.price.is_ok_and(|price| !is_dear(price));
            if is_open {
                ui::button(canvas, button, label(offer, game), has_focus);
            } else {
                canvas.rounded(button, SLATE[2]);
                canvas.rounded_outline(button, if has_focus { WHITE } else { SLATE[3] });
                canvas.label(button, Font::Bold.ink(SLATE[4]).centered(), label(offer, game));
            }
            if has_focus || self.layout.is_wide() {
                let last = self.layout.pick(index, self.offers.len() - 1);
                let room = Rect { h: TERMS_HEIGHT, ..self.offer_button(last) };
                let mut column = Column { canvas, room: room.moved(0, BUTTON_HEIGHT + 3) };
                match offer.price {
                    Err(refusal) => column.say(BAD, &refusal),
                    Ok(_) => write_terms(&mut column, offer.errand, game),
                }
            }
        }
    }
}

fn salvo(game: &Game<'_>, rocket: Rocket) -> Option<Salvo> {
    game.town().spending().map(|spending| spending.salvo(rocket))
}

fn label(offer: &Offer, game: &Game<'_>) -> Message<'static> {
    let price = offer.price.unwrap_or_default();
    let Errand::Spend(command) = offer.errand else { return say::walk_up(price) };
    let (is_radar, is_launch_site) =
        (offer.what == Some(Trait::Radar), offer.what == Some(Trait::LaunchSite));
    match command {
        Command::FundRepair(_) if is_radar => say::repair_radar(price),
        Command::FundRepair(_) if is_launch_site => say::repair_launch_site(price),
        Command::FundRepair(_) => say::repair(price),
        Command::Build(_) if is_radar => say::build_radar(price),
        Command::Build(_) if is_launch_site => say::build_launch_site(price),
        Command::Build(_) => say::build(price),
        Command::Harden(_) => say::harden(price),
        Command::BuyHardware if offer.price.is_ok() => say::buy_hardware_for(price),
        Command::BuyHardware => say::BUY_HARDWARE.into(),
        Command::Fire { rocket, .. } => {
            let odds = salvo(game, rocket).filter(|_| offer.price.is_ok()).map(|it| it.odds);
            match (rocket == Rocket::Heavy, odds) {
                (false, Some(odds)) => say::hail_rockets_for(odds, price),
                (false, None) => say::HAIL_ROCKETS.into(),
                (true, Some(odds)) => say::heavy_rockets_for(odds, price),
                (true, None) => say::HEAVY_ROCKETS.into(),
            }
        }
        _ => say::PAY.into(),
    }
}

fn write_terms(column: &mut Column<'_, '_>, errand: Errand, game: &Game<'_>) {
    let mut say = |text: &dyn Say| column.say(FAINT, text);
    match errand {
        Errand::WalkUp(_) => say(&say::WALK_UP_TERMS),
        Errand::Spend(Command::FundRepair(_)) => {
            say(&say::REPAIR_TERMS);
        }
        Errand::Spend(Command::Harden(_)) => {
            say(&say::HARDEN_TERMS);
        }
        Errand::Spend(Command::Build(key)) => {
            say(&match game.town().structure(key).map(|it| it.structure.role) {
                Some(Role::Radar) => say::RADAR_TERMS,
                Some(Role::LaunchSite) => say::LAUNCH_SITE_TERMS,
                Some(Role::Battery { .. }) => say::BATTERY_TERMS,
                _ => say::BUILD_TERMS,
            });
        }
        Errand::Spend(Command::Fire { rocket, .. }) => {
            let Some(Salvo { odds, weakens, reputation_cost, .. }) = salvo(game, rocket) else {
                return;
            };
            match Stars(reputation_cost as i16) {
                Stars(0) => say(&say::rocket_terms(odds, weakens)),
                stars => say(&say::costly_rocket_terms(odds, weakens, Number::from(stars))),
            }
        }
        Errand::Spend(Command::BuyHardware) => {
            let worth = game.town().spending().map(|it| it.crate_worth).unwrap_or_default();
            let shed = game.town().shed();
            say(&say::hardware_terms(worth, shed));
        }
        Errand::Spend(_) => {}
    }
}

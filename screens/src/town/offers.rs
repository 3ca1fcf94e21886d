//! What the player can do about the thing that is picked, each with its price up front.

use core::fmt::{self, Display};

use callout_core::money::Stars;
use callout_core::season::Game;
use callout_core::town::{Command, Refusal, Resource, Rocket, Role, Salvo};
use callout_core::{Cents, SiteKey};
use heapless::Vec;

use super::TownScene;
use super::column::{BAD, Column, FAINT};
use super::page::{Page, Subject};
use super::survey::{Building, Trait};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::{SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::ui;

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
    what: &'static str,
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

impl TownScene {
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
                    Some(Offer { errand: Errand::WalkUp(site), price: Ok(pay), what: "" })
                });
                offers.extend(walk_up);
                offers.extend(upkeep(Some(building), ""));
                offers.extend(
                    Some(priced(Command::Harden(building.key), "")).filter(|it| it.price.is_ok()),
                );
            }
            (Some(Subject::Warning), _) if !self.has_radar => {
                offers.extend(upkeep(self.survey.find(Trait::Radar), " radar"));
            }
            (Some(Subject::Warning), _) => {
                if let Some(lands) =
                    self.warnings.get(self.pick(Subject::Warning)).map(|it| it.lands)
                {
                    for rocket in [Rocket::Hail, Rocket::Heavy] {
                        offers.extend([priced(Command::Fire { rocket, lands }, "")]);
                    }
                }
                offers.extend(upkeep(self.survey.find(Trait::LaunchSite), " launch site"));
            }
            _ if self.page == Page::Prices && self.resource == Resource::Steel => {
                offers.extend([priced(Command::BuyHardware, "")]);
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
                ui::button(canvas, button, format_args!("{}", Label(offer, game)), has_focus);
            } else {
                canvas.rounded(button, SLATE[2]);
                canvas.rounded_outline(button, if has_focus { WHITE } else { SLATE[3] });
                canvas.label(
                    button,
                    Font::Bold.ink(SLATE[4]).centered(),
                    format_args!("{}", Label(offer, game)),
                );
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

struct Label<'a>(&'a Offer, &'a Game<'a>);

impl Display for Label<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(offer, game) = *self;
        let verb = match offer.errand {
            Errand::WalkUp(_) => "Walk up: earn up to",
            Errand::Spend(Command::FundRepair(_)) => "Repair",
            Errand::Spend(Command::Harden(_)) => "Harden",
            Errand::Spend(Command::Build(_)) => "Build",
            Errand::Spend(Command::BuyHardware) => "Buy hardware",
            Errand::Spend(Command::Fire { rocket: Rocket::Hail, .. }) => "Hail rockets",
            Errand::Spend(Command::Fire { rocket: Rocket::Heavy, .. }) => "Heavy rockets",
            Errand::Spend(_) => "Pay",
        };
        write!(f, "{verb}{}", offer.what)?;
        let Ok(price) = offer.price else { return Ok(()) };
        if let Errand::Spend(Command::Fire { rocket, .. }) = offer.errand
            && let Some(salvo) = salvo(game, rocket)
        {
            write!(f, " ({})", salvo.odds)?;
        }
        write!(f, " {price}")
    }
}

fn write_terms(column: &mut Column<'_, '_>, errand: Errand, game: &Game<'_>) {
    let mut say = |text: &dyn Display| column.say(FAINT, text);
    match errand {
        Errand::WalkUp(_) => {
            say(&"Work here tonight without a card: a smaller fee, and no standing.")
        }
        Errand::Spend(Command::FundRepair(_)) => {
            say(&"You pay the steel and labour, and it is whole by morning.");
        }
        Errand::Spend(Command::Harden(_)) => {
            say(&"For good: it will stand up to hail, and even to a cyclone.");
        }
        Errand::Spend(Command::Build(key)) => {
            say(&match game.town().structure(key).map(|it| it.structure.role) {
                Some(Role::Radar) => "Shows storms days ahead, and lets you fire rockets at them.",
                Some(Role::LaunchSite) => {
                    "Lets you fire heavy rockets, which can weaken a cyclone."
                }
                Some(Role::Battery { .. }) => {
                    "Covers shortfalls, and its district is the last to go dark."
                }
                _ => "It starts work tomorrow.",
            });
        }
        Errand::Spend(Command::Fire { rocket, .. }) => {
            let Some(Salvo { odds, weakens, reputation_cost, .. }) = salvo(game, rocket) else {
                return;
            };
            let terms = format_args!("{odds} odds of taking {weakens} off it.");
            match Stars(reputation_cost as i16) {
                Stars(0) => say(&terms),
                stars => say(&format_args!("{terms} Hit or miss, it costs you {stars} stars.")),
            }
        }
        Errand::Spend(Command::BuyHardware) => {
            let worth = game.town().spending().map(|it| it.crate_worth).unwrap_or_default();
            let shed = game.town().shed();
            say(&format_args!(
                "{worth} of it at list price, to use on later rigs. Your shed has {shed}."
            ));
        }
        Errand::Spend(_) => {}
    }
}

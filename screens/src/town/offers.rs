//! What the player can do about the thing that is picked, each with its price up front.

use callout_core::season::Game;
use callout_core::town::{Command, Good, Payoff, Refusal, Rocket};
use callout_core::{Cents, SiteKey};
use heapless::Vec;

use super::TownScreen;
use super::column::Column;
use super::page::{Page, noun};
use super::survey::Trait;
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::{SLATE, WHITE};
use crate::engine::text::Font;
use crate::engine::ui;
use crate::engine::words::Message;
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
    pub price: Result<Cents, Refusal>,
    pub payoff: Payoff,
}

impl Offer {
    pub(super) fn to(command: Command, game: &Game<'_>) -> Self {
        let price = game.town().price_of(command);
        let payoff = price.map_or(Payoff::Nothing, |_| game.town().payoff(command));
        Self { errand: Errand::Spend(command), price, payoff }
    }

    /// Whether the town would take it and the bank would stand it.
    pub(super) fn is_open(&self, game: &Game<'_>) -> bool {
        let is_free = matches!(self.errand, Errand::WalkUp(_));
        self.price.is_ok_and(|price| is_free || game.can_afford(price))
    }

    /// What its button says.
    pub(super) fn label(&self) -> Message<'static> {
        let Errand::Spend(command) = self.errand else {
            return say::walk_up(self.price.unwrap_or_default());
        };
        match (command, self.price) {
            (Command::FundRepair(_), Ok(price)) => say::repair(price),
            (Command::Build(_), Ok(price)) => say::build(price),
            (Command::Harden(_), Ok(price)) => say::harden(price),
            (Command::BuyHardware, Ok(price)) => say::buy_hardware_for(price),
            (Command::BuyHardware, Err(_)) => say::BUY_HARDWARE.into(),
            (Command::BuyLot(good), Ok(price)) => say::buy_lot_for(noun(good.resource()), price),
            (Command::BuyLot(good), Err(_)) => say::buy_lot(noun(good.resource())),
            (Command::Fire { rocket, .. }, price) => match (rocket == Rocket::Heavy, price) {
                (false, Ok(price)) => say::hail_rockets_for(price),
                (false, Err(_)) => say::HAIL_ROCKETS.into(),
                (true, Ok(price)) => say::heavy_rockets_for(price),
                (true, Err(_)) => say::HEAVY_ROCKETS.into(),
            },
            _ => say::PAY.into(),
        }
    }
}

pub(super) type Offers = Vec<Offer, 3>;

pub(super) const BUTTON_HEIGHT: i32 = 17;
/// Two lines of small print.
const GIST_HEIGHT: i32 = 25;

impl TownScreen {
    pub(super) fn list_offers(&self, game: &Game<'_>) -> Offers {
        let (mut offers, view) = (Offers::new(), game.town());
        let offer = |command| Offer::to(command, game);
        if self.page == Page::Market {
            offers.extend(view.reserve().map(|_| offer(Command::BuyLot(self.good))));
            let has_shed = view.spending().is_some_and(|spending| spending.crates > 0);
            offers.extend(
                (has_shed && self.good == Good::Steel).then(|| offer(Command::BuyHardware)),
            );
        } else if let Some(storm) = self.picked_storm() {
            let salvos = [Rocket::Hail, Rocket::Heavy].into_iter();
            let salvos = salvos.map(|rocket| offer(Command::Fire { rocket, lands: storm.lands }));
            let has_pad = self.survey.find(Trait::LaunchSite).is_some();
            offers.extend(salvos.filter(|it| match it.price {
                Err(Refusal::TooLight) => !has_pad,
                Err(Refusal::NoLaunchSite) => has_pad,
                _ => true,
            }));
        } else if let Some(building) = self.picked_building() {
            // A plot can be neither mended nor hardened, so no list is longer than three.
            let works = [Command::Build, Command::FundRepair, Command::Harden].into_iter();
            offers
                .extend(works.map(|work| offer(work(building.key))).filter(|it| it.price.is_ok()));
            let site = view.structure(building.key).and_then(|it| it.structure.site);
            offers.extend(site.and_then(|site| {
                let price = Ok(game.walk_up(site)?.pay.top());
                Some(Offer { errand: Errand::WalkUp(site), price, payoff: Payoff::Nothing })
            }));
        }
        offers
    }

    /// The foot of the map's panel, which the offers take. A wide one has the gist of each.
    pub(super) fn offers_area(&self) -> Rect {
        self.panes().panel.inset(8, 4).cut_bottom(self.offers.len() as i32 * self.offer_pitch())
    }

    fn offer_pitch(&self) -> i32 {
        BUTTON_HEIGHT + self.layout.pick(GIST_HEIGHT + 3, 1)
    }

    pub(super) fn offer_button(&self, index: usize) -> Rect {
        if self.page == Page::Market {
            return self.market_panes().offers.column(index as i32, self.offers.len() as i32, 2);
        }
        let area = self.offers_area();
        Rect::new(area.x, area.y + index as i32 * self.offer_pitch(), area.w, BUTTON_HEIGHT)
    }

    pub(super) fn draw_offers(&self, canvas: &mut Canvas<'_>, game: &Game<'_>) {
        if self.docket.is_some() && !self.layout.is_wide() {
            return;
        }
        let can_focus = self.docket.is_none() && (self.is_engaged || self.page == Page::Market);
        for (index, offer) in self.offers.iter().enumerate() {
            let (button, has_focus) =
                (self.offer_button(index), can_focus && self.focus.0 == index);
            if offer.is_open(game) {
                ui::button(canvas, button, offer.label(), has_focus);
            } else if canvas.touches(button.inset(0, -2)) {
                canvas.rounded(button, SLATE[2]);
                canvas.rounded_outline(button, if has_focus { WHITE } else { SLATE[3] });
                canvas.label(
                    button.inset(2, 0),
                    Font::Bold.ink(SLATE[4]).centered(),
                    offer.label(),
                );
            }
            if self.layout.is_wide() && (self.page == Page::Map || self.offers.len() == 1) {
                let room = Rect { h: GIST_HEIGHT, ..button }.moved(0, BUTTON_HEIGHT + 3);
                let (tone, gist) = offer.gist(game);
                Column { canvas, room }.say(tone.on_panel(), &gist);
            }
        }
    }
}

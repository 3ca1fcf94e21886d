//! What the buttons and the pointer do on each page.

use callout_core::season::Game;
use callout_core::town::{Good, Resource};

use super::offers::Offer;
use super::page::Page;
use super::{Errand, TownScreen};
use crate::engine::gfx::Rect;
use crate::engine::input::{Button, Input};
use crate::engine::ui::{Controls, Focus, Pad};
use crate::engine::words::{Word, Words};
use crate::screen::Context;
use crate::sound::Cue;
use crate::words::hint;
use crate::words::town as say;

const PAD: [Button; 4] = [Button::Up, Button::Down, Button::Left, Button::Right];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Open(Page),
    /// Moves the cursor, the chart or the paper the way that a button points.
    Step(Button),
    Chart(Resource),
    /// Goes into the panel, or back out to the map.
    Engage(bool),
    Take(u8),
    Leave,
}

impl TownScreen {
    pub(super) fn controls(&self) -> Controls<Action> {
        let mut controls = Controls::default();
        if self.is_engaged {
            self.panel_controls(&mut controls);
        } else {
            self.page_controls(&mut controls);
        }
        if self.is_morning_paper {
            controls.key(Button::A, Action::Leave, say::CARRY_ON).key(
                Button::B,
                Action::Leave,
                None,
            );
            controls.key(Button::X, Action::Open(Page::Town), say::MAP);
            return controls;
        }
        let (previous, next) = (self.page.previous(), self.page.next());
        let back = if self.is_engaged { Action::Engage(false) } else { Action::Leave };
        controls.key(Button::B, back, hint::BACK);
        controls.key(Button::X, Action::Open(previous), previous.name());
        controls.key(Button::Y, Action::Open(next), next.name());
        for page in Page::all() {
            controls.target(self.tab(page), Action::Open(page));
        }
        controls
    }

    fn page_controls(&self, controls: &mut Controls<Action>) {
        for button in PAD {
            controls.key(button, Action::Step(button), None);
        }
        match self.page {
            Page::News => {
                if self.edition.pages() > 1 {
                    controls.pad(Pad::Across, say::TURN);
                }
                // A click reads on: through the morning paper, and then on with the day.
                let is_read =
                    self.is_morning_paper && self.edition.page + 1 == self.edition.pages();
                let read_on = if is_read { Action::Leave } else { Action::Step(Button::Right) };
                controls.target(self.panes().body, read_on);
            }
            Page::Prices => {
                for resource in Resource::ALL {
                    controls.target(self.resource_slot(resource), Action::Chart(resource));
                }
                if !self.offers.is_empty() {
                    controls
                        .key(Button::A, Action::Take(0), say::BUY)
                        .target(self.offer_button(0), Action::Take(0));
                }
            }
            _ if self.layout.is_wide() => {
                controls.pad(Pad::All, hint::MOVE);
                for (area, action, _) in self.panel_spots() {
                    controls.target(area, action);
                }
                if self.panel_spots().next().is_some() {
                    controls.key(Button::A, Action::Engage(true), hint::CHOOSE);
                }
            }
            Page::Town | Page::Damage | Page::Stock | Page::Power | Page::Freight | Page::Radar => {
                controls.key(Button::A, Action::Engage(true), say::MORE);
                controls.target(self.panes().strip, Action::Engage(true));
            }
        }
    }

    fn panel_controls(&self, controls: &mut Controls<Action>) {
        for (area, action, verb) in self.panel_spots() {
            controls.spot(area, action, verb);
        }
    }

    fn panel_spots(&self) -> impl Iterator<Item = (Rect, Action, Word)> {
        let goods = Good::ALL.into_iter().take(self.stores.len());
        let goods =
            goods.map(|good| (self.store_row(good), Action::Chart(good.resource()), say::MAP_IT));
        let offers = self.offers.iter().enumerate().map(|(index, offer)| {
            let verb = if matches!(offer.errand, Errand::WalkUp(_)) { say::LOOK } else { say::PAY };
            (self.offer_button(index), Action::Take(index as u8), verb)
        });
        goods.chain(offers)
    }

    pub(super) fn respond(&mut self, input: Input, game: &Game<'_>, cx: &mut Context<'_, Errand>) {
        let (mut focus, before) = (self.focus, self.focus);
        let action = self.controls().respond(input, &mut focus, cx);
        self.focus = focus;
        match (action, input) {
            (Some(action), _) => self.act(action, game, cx),
            // In the stock table, the row that has the focus is the good on the map.
            (None, _) if focus != before && self.is_engaged && self.page == Page::Stock => {
                self.chart(Good::ALL[focus.0 % Good::ALL.len()].resource(), game, cx.frame.words);
            }
            (None, Input::Point(at)) => {
                let hovered = self.stop_under(at);
                if core::mem::replace(&mut self.hovered, hovered) != hovered {
                    cx.redraw();
                }
            }
            (None, Input::Click(at)) => {
                self.is_engaged &= self.stop_under(at).is_none();
                self.move_to(self.stop_under(at), game, cx);
            }
            (None, Input::Wheel(notches)) if self.page.subject().is_none() && notches != 0 => {
                self.step(if notches > 0 { Button::Down } else { Button::Up }, game, cx);
            }
            _ => {}
        }
    }

    fn act(&mut self, action: Action, game: &Game<'_>, cx: &mut Context<'_, Errand>) {
        match action {
            Action::Open(page) => {
                cx.cue(if page == Page::News { Cue::Paper } else { Cue::Toggle });
                self.turn_to(page, game);
            }
            Action::Step(button) => self.step(button, game, cx),
            Action::Chart(resource) => {
                cx.cue(Cue::Confirm);
                self.is_engaged = false;
                self.chart(resource, game, cx.frame.words);
            }
            Action::Engage(is_engaged) => {
                cx.cue(if is_engaged { Cue::Confirm } else { Cue::Back });
                self.is_engaged = is_engaged;
                let open = self.offers.iter().position(Offer::is_ready_to_fire).unwrap_or(0);
                self.focus =
                    Focus(if self.page == Page::Stock { self.good() as usize } else { open });
            }
            Action::Take(index) => {
                if let Some(offer) = self.offers.get(usize::from(index)) {
                    cx.send(offer.errand);
                }
            }
            Action::Leave => {
                cx.cue(Cue::Back);
                cx.leave();
            }
        }
    }

    fn turn_to(&mut self, page: Page, game: &Game<'_>) {
        let (at, was_map) = (self.cursor(), self.page.subject().is_some());
        (self.page, self.is_morning_paper, self.is_engaged) = (page, false, false);
        (self.hovered, self.salvo, self.edition.page) = (None, None, 0);
        self.pick_near(at);
        self.refresh_panel(game);
        if !was_map {
            self.camera = self.camera_goal();
        }
    }

    fn step(&mut self, button: Button, game: &Game<'_>, cx: &mut Context<'_, Errand>) {
        let Some(way) = button.direction() else { return };
        let stepped = |from: usize, count: usize| {
            (from + if way.x + way.y > 0 { 1 } else { count - 1 }) % count
        };
        match self.page {
            Page::News if self.edition.pages() > 1 => {
                cx.cue(Cue::Paper);
                self.edition.page =
                    stepped(self.edition.page.into(), self.edition.pages().into()) as u8;
            }
            Page::News => {}
            Page::Prices => {
                cx.cue(Cue::Move);
                self.chart(
                    Resource::ALL[stepped(self.resource as usize, Resource::ALL.len())],
                    game,
                    cx.frame.words,
                );
            }
            Page::Town | Page::Damage | Page::Stock | Page::Power | Page::Freight | Page::Radar => {
                self.hovered = None;
                self.move_to(self.stop_toward(way), game, cx);
            }
        }
    }

    fn move_to(&mut self, stop: Option<u8>, game: &Game<'_>, cx: &mut Context<'_, Errand>) {
        if let Some(stop) = stop {
            cx.cue(Cue::Move);
            self.salvo = None;
            self.pick_stop(stop);
            self.refresh_panel(game);
        }
    }

    fn chart(&mut self, resource: Resource, game: &Game<'_>, words: Words<'_>) {
        self.resource = resource;
        self.survey.take_districts(game.town(), self.good(), words);
        self.refresh_panel(game);
    }
}

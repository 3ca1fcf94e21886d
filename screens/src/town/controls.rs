//! What the buttons and the pointer do on each page.

use callout_core::season::Game;
use callout_core::town::Good;

use super::docket::Docket;
use super::map::Stop;
use super::page::Page;
use super::{Errand, MEET_THE_TOWN, TownScreen};
use crate::engine::input::{Button, Input};
use crate::engine::ui::{Controls, Focus, Pad};
use crate::screen::{Context, Frame};
use crate::sound::Cue;
use crate::words::hint;
use crate::words::town as say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Open(Page),
    /// Moves the cursor, the market or the paper the way that a button points.
    Step(Button),
    /// Turns to one of the day's matters.
    Attend(u8),
    Show(Good),
    /// Goes into the map's panel, or back out to the map.
    Engage(bool),
    /// Takes up an offer: a job sheet opens, or a docket.
    Consider(u8),
    /// Opens the docket for a bid.
    Answer(u8),
    /// Closes the docket, with or without its errand.
    Settle(Option<Errand>),
    Leave,
}

impl TownScreen {
    pub(super) fn controls(&self, game: &Game<'_>, frame: &Frame<'_>) -> Controls<Action> {
        let mut controls = Controls::default();
        if let Some(docket) = &self.docket {
            for (area, choice) in docket.buttons(game, self.layout) {
                controls.spot(area, Action::Settle(choice.map(|it| it.errand)), hint::CHOOSE);
            }
            controls.key(Button::B, Action::Settle(None), hint::BACK);
            return controls;
        }
        match self.page {
            Page::Map => self.map_controls(&mut controls),
            Page::Market => self.market_controls(&mut controls, game),
            Page::Paper => self.paper_controls(&mut controls, frame),
        }
        if self.layout.is_wide() && !self.is_morning_paper {
            for page in Page::ALL {
                controls.target(page.tab(), Action::Open(page));
            }
        }
        controls
    }

    fn map_controls(&self, controls: &mut Controls<Action>) {
        if self.is_engaged {
            self.offer_controls(controls);
        } else {
            for button in [Button::Up, Button::Down, Button::Left, Button::Right] {
                controls.key(button, Action::Step(button), None);
            }
            if self.layout.is_wide() {
                controls.pad(Pad::All, hint::MOVE);
                for index in 0..self.offers.len() {
                    controls.target(self.offer_button(index), Action::Consider(index as u8));
                }
            } else {
                controls.target(self.panes().strip, Action::Engage(true));
            }
            if self.is_passing {
                controls.key(Button::A, Action::Leave, say::CARRY_ON);
            } else if !(self.layout.is_wide() && self.offers.is_empty()) {
                let verb = self.layout.pick(hint::CHOOSE, say::MORE);
                controls.key(Button::A, Action::Engage(true), verb);
            }
        }
        let next = Action::Attend(self.matters.next());
        for (index, chip) in self.matter_chips() {
            controls.target(chip, self.layout.pick(Action::Attend(index), next));
        }
        let back = if self.is_engaged { Action::Engage(false) } else { Action::Leave };
        controls.key(Button::B, back, hint::BACK);
        controls.key(Button::X, Action::Open(Page::Market), say::MARKET);
        controls.key(Button::Y, next, hint::NEXT);
    }

    fn offer_controls(&self, controls: &mut Controls<Action>) {
        for index in 0..self.offers.len() {
            controls.spot(self.offer_button(index), Action::Consider(index as u8), say::LOOK);
        }
    }

    fn market_controls(&self, controls: &mut Controls<Action>, game: &Game<'_>) {
        self.offer_controls(controls);
        if self.holds_lot(game) {
            for index in 0..self.bids.len() {
                controls.spot(self.bid_row(index), Action::Answer(index as u8), say::LOOK);
            }
        }
        for good in Good::ALL {
            controls.target(self.good_slot(good), Action::Show(good));
        }
        for button in [Button::Left, Button::Right] {
            controls.key(button, Action::Step(button), None);
        }
        if self.offers.len() > 1 {
            // They lie side by side, and left and right are taken.
            controls.key(Button::X, Action::Consider(1), say::HARDWARE);
        }
        controls.pad(Pad::Across, say::GOODS);
        controls.key(Button::B, Action::Open(Page::Map), say::MAP);
        controls.key(Button::Y, Action::Open(Page::Paper), say::PAPER);
    }

    fn paper_controls(&self, controls: &mut Controls<Action>, frame: &Frame<'_>) {
        for button in [Button::Up, Button::Down, Button::Left, Button::Right] {
            controls.key(button, Action::Step(button), None);
        }
        if self.edition.pages() > 1 {
            controls.pad(Pad::Across, say::TURN);
        }
        let (map, mut read_on) = (Action::Open(Page::Map), Action::Step(Button::Right));
        if self.is_morning_paper {
            let is_stranger = frame.needs(MEET_THE_TOWN);
            let (onward, verb) =
                if is_stranger { (map, say::SEE_THE_TOWN) } else { (Action::Leave, say::CARRY_ON) };
            controls.key(Button::A, onward, verb).key(Button::B, Action::Leave, None);
            controls.key(Button::X, map, Some(say::MAP).filter(|_| !is_stranger));
            // A click reads on: through the morning paper, and then on with the day.
            if self.edition.page + 1 == self.edition.pages() {
                read_on = onward;
            }
        } else {
            controls.key(Button::B, map, say::MAP);
            controls.key(Button::X, Action::Open(Page::Market), say::MARKET);
        }
        controls.target(self.panes().body, read_on);
    }

    pub(super) fn respond(&mut self, input: Input, game: &Game<'_>, cx: &mut Context<'_, Errand>) {
        if self.page == Page::Map && matches!(input, Input::Press(_) | Input::Click(_)) {
            cx.learn(MEET_THE_TOWN);
        }
        let controls = self.controls(game, &cx.frame);
        if matches!(input, Input::Press(_) | Input::Click(_)) {
            self.is_passing = self.is_morning_paper && input == Input::Press(Button::A);
        }
        let focus = self.docket.as_mut().map_or(&mut self.focus, |docket| &mut docket.focus);
        match (controls.respond(input, focus, cx), input) {
            (Some(action), _) => self.act(action, game, cx),
            _ if self.docket.is_some() => {}
            (None, Input::Point(at)) if self.page == Page::Map => {
                let hovered = self.stop_under(at);
                if core::mem::replace(&mut self.hovered, hovered) != hovered {
                    cx.redraw();
                }
            }
            (None, Input::Click(at)) if self.page == Page::Map => {
                self.is_engaged &= self.stop_under(at).is_none();
                self.move_to(self.stop_under(at), game, cx);
            }
            (None, Input::Wheel(notches)) if self.page != Page::Map && notches != 0 => {
                self.step(if notches > 0 { Button::Right } else { Button::Left }, game, cx);
            }
            _ => {}
        }
    }

    fn act(&mut self, action: Action, game: &Game<'_>, cx: &mut Context<'_, Errand>) {
        match action {
            Action::Open(page) => {
                cx.cue(if page == Page::Paper { Cue::Paper } else { Cue::Toggle });
                self.turn_to(page, game, cx.frame.words);
            }
            Action::Step(button) => self.step(button, game, cx),
            Action::Attend(index) => {
                self.is_engaged = false;
                self.attend_to(index);
                self.move_to(Some(self.picked), game, cx);
            }
            Action::Show(good) => {
                cx.cue(Cue::Move);
                (self.good, self.focus) = (good, Focus::default());
                self.refresh_panel(game);
            }
            Action::Engage(is_engaged) => {
                cx.cue(if is_engaged { Cue::Confirm } else { Cue::Back });
                self.is_engaged = is_engaged;
                self.focus = Focus(self.offers.iter().position(|it| it.price.is_ok()).unwrap_or(0));
            }
            Action::Consider(index) => match self.offers.get(usize::from(index)) {
                Some(offer) if matches!(offer.errand, Errand::WalkUp(_)) => cx.send(offer.errand),
                offer => {
                    cx.cue(Cue::Paper);
                    self.docket = offer.copied().map(Docket::of);
                }
            },
            Action::Answer(index) => {
                cx.cue(Cue::Paper);
                let bid = self.bids.get(usize::from(index));
                self.docket = bid.map(|bid| Docket::delivery(self.good, bid.district, game));
            }
            Action::Settle(errand) => {
                self.docket = None;
                match errand {
                    Some(errand) => {
                        self.focus = Focus::default();
                        cx.send(errand);
                    }
                    None => cx.cue(Cue::Back),
                }
            }
            Action::Leave => {
                cx.cue(Cue::Back);
                cx.leave();
            }
        }
    }

    fn step(&mut self, button: Button, game: &Game<'_>, cx: &mut Context<'_, Errand>) {
        let Some(way) = button.direction() else { return };
        let stepped = |from: usize, count: usize| {
            (from + if way.x + way.y > 0 { 1 } else { count - 1 }) % count
        };
        match self.page {
            Page::Map => {
                self.hovered = None;
                self.move_to(self.stop_toward(way), game, cx);
            }
            Page::Market => {
                let good = Good::ALL[stepped(self.good as usize, Good::ALL.len())];
                self.act(Action::Show(good), game, cx);
            }
            Page::Paper if self.edition.pages() > 1 => {
                cx.cue(Cue::Paper);
                self.edition.page =
                    stepped(self.edition.page.into(), self.edition.pages().into()) as u8;
            }
            Page::Paper => {}
        }
    }

    fn move_to(&mut self, stop: Option<Stop>, game: &Game<'_>, cx: &mut Context<'_, Errand>) {
        if let Some(stop) = stop {
            cx.cue(Cue::Move);
            (self.picked, self.salvo) = (stop, None);
            self.refresh_panel(game);
        }
    }
}

//! Who gets an input: a notice, then a menu, then whatever is on the screen.

use callout_core::season::{Command, Game, Phase};

use super::showing::Showing;
use super::{App, Request, notice_controls};
use crate::engine::input::{Button, Input};
use crate::engine::ui::Focus;
use crate::menu::{Deed, Order, Page, World};
use crate::screen::Context;
use crate::sound::Cue;
use crate::step::Destination;
use crate::title::Choice;

impl App<'_> {
    pub(super) fn route(&mut self, input: Input) {
        let mut cx = Context::<()>::new(
            self.machine.frame(&self.profile, self.game.as_ref()),
            &mut self.feedback,
        );
        if matches!(input, Input::Release(_) | Input::Unclick) && self.watching.is_none() {
            // A screen must hear of a release even from behind a menu, or it would think the button held.
            self.with_screen(&mut |screen, game, cx| screen.input(input, game, cx));
        } else if self.notice.is_some() {
            if notice_controls(cx.frame.layout)
                .respond(input, &mut Focus::default(), &mut cx)
                .is_some()
            {
                cx.cue(Cue::Confirm);
                self.notice = None;
            }
        } else if self.menu.page().is_some() {
            let world = World {
                pack: self.pack,
                words: self.machine.words,
                host: &self.host,
                profile: &self.profile,
                game: self.game.as_ref(),
            };
            let page = self.menu.page();
            if let Some(order) = self.menu.input(input, world, &mut cx) {
                self.obey(order);
            }
            if page == Some(Page::Settings) && self.menu.page() != page {
                self.keep();
            }
        } else if let Showing::Title(title) = &mut self.showing {
            if let Some(choice) = title.input(input, &mut cx) {
                cx.cue(Cue::Confirm);
                self.choose(choice);
            }
        } else if let Some(watching) = &mut self.watching {
            if watching.is_stopped_by(input, &mut cx) {
                self.show_title();
            }
        } else if input == Input::Press(Button::Pause) {
            self.pause();
        } else if input == Input::FocusLost {
            cx.pause = self.game.as_ref().map(Game::phase) == Some(Phase::Night);
        } else {
            self.with_screen(&mut |screen, game, cx| screen.input(input, game, cx));
        }
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Continue => self.resume(),
            Choice::NewSeason => self.menu.open(Page::NewGame),
            Choice::More => self.menu.open(Page::More),
            Choice::Settings => self.menu.open(Page::Settings),
            Choice::Quit => self.quit(),
        }
    }

    fn quit(&mut self) {
        self.keep();
        self.request(Request::Quit);
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Begin(start) => self.begin(start),
            Order::Change(setting, step) => {
                setting.change(&mut self.profile, self.pack, step);
                self.profile_changed = true;
            }
            Order::Entry(index) => self.request(Request::Entry(index)),
            Order::Picked(index) => self.request(Request::Picked(index)),
            Order::ListClosed => self.request(Request::ListClosed),
            Order::Do(deed) => {
                self.menu.close_all();
                match deed {
                    Deed::ReadTexts => self.show(Destination::Texts),
                    Deed::Quit => self.quit(),
                    Deed::ToTitle => self.show_title(),
                    Deed::LeaveBoard => _ = self.apply(Command::LeaveBoard),
                    Deed::WalkOff => _ = self.apply(Command::WalkOff),
                }
            }
        }
    }
}

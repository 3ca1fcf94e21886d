//! Before the storm: choosing anchors in the yard, and gear on the clipboard.

mod advice;
mod caption;
mod clipboard;
mod markers;
mod pole;
mod prospect;

use callout_core::Percent;
use callout_core::rig::{Command, Idea, Quote, Stage, View};
use strum::VariantArray;

use self::pole::Carried;
use super::diorama::Diorama;
use super::places::Places;
use super::sail::Motion;
use super::{forecast, lessons};
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::input::{Button, Input};
use crate::engine::layout::Layout;
use crate::engine::palette::INK;
use crate::engine::text::Font;
use crate::engine::ui::{self, Controls, Focus, Pad};
use crate::engine::words::Word;
use crate::screen::{Context, Frame};
use crate::sound::Cue;
use crate::words::hint;
use crate::words::rig as say;
use callout_core::profile::{Lesson, Lessons};

pub(super) use self::clipboard::backing;
pub(super) use self::markers::numbered;

/// How long the fabric shivers after an edit.
const SETTLE_MS: u32 = 450;

/// The room that two lines of a tip take, with a margin.
const TIP_HEIGHT: i32 = 32;

/// Where the focus is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Yard,
    Gear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    /// Ties or unties the anchor at this position in the yard's list.
    Anchor(u8),
    /// Only shows the forecaster's words.
    Forecast,
    /// Only explains one of the sail's figures.
    Explain(Figure),
    /// Only explains the forecast of the garden.
    Prospect,
    /// Picks up the pole.
    Pole,
    Send(Command),
    Turn(Page),
    Pause,
}

const COMMIT: Action = Action::Send(Command::Commit);

/// A measure of the sail's shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
enum Figure {
    Cover,
    Twist,
    Flog,
    Ponding,
}

impl Figure {
    const ALL: [Self; 4] = *Self::VARIANTS.as_array().unwrap();

    /// The nights that teach the first ideas keep the later figures off the clipboard.
    fn is_shown(self, view: View<'_>) -> bool {
        self == Self::Cover || !matches!(view.teaches(), Some(Idea::Cover | Idea::Loads))
    }

    const fn name(self) -> Word {
        [say::COVER, say::TWIST, say::FLOG, say::PONDING][self as usize]
    }

    const fn of(self, quote: &Quote) -> Percent {
        [quote.cover, quote.twist, quote.flog, quote.ponding][self as usize]
    }
}

#[derive(Clone, Debug)]
pub(super) struct RiggingScreen {
    diorama: Diorama,
    page: Page,
    /// The focus on each page.
    focus: [Focus; 2],
    /// The sound of the edit that has been sent, played if it is allowed.
    pending: Option<Cue>,
    settling_ms: u32,
    /// Whether the player has been asked if they mean to put up a sail that cannot hold.
    is_warned: bool,
    /// The tips that have been shown, which are learnt once the sail is up.
    shown: Lessons,
    carried: Option<Carried>,
}

impl RiggingScreen {
    pub(super) fn open(view: View<'_>, layout: Layout) -> Self {
        Self {
            diorama: Diorama::new(view, layout),
            page: Page::default(),
            focus: Default::default(),
            pending: None,
            settling_ms: 0,
            is_warned: false,
            shown: Lessons::default(),
            carried: None,
        }
    }

    fn controls(&self, view: View<'_>, frame: &Frame<'_>) -> Controls<Action> {
        let layout = frame.layout;
        let mut controls = Controls::default();
        let (page, name) = match self.page {
            Page::Yard => {
                for (index, anchor) in (0..).zip(&view.yard().anchors) {
                    let (eye, reach) = (self.diorama.eye(anchor), layout.pick(13, 4));
                    let verb = match view.plan().corner_at(index) {
                        Some(_) => Some(say::UNTIE),
                        None => anchor.has_ring().then_some(say::TIE),
                    };
                    controls.spot(
                        Rect::new(eye.x, eye.y, 1, 1).inset(-reach, -reach),
                        Action::Anchor(index),
                        verb,
                    );
                }
                if view.has_pole() {
                    controls.spot(
                        pole::button(self.diorama.camera.frame),
                        Action::Pole,
                        say::PICK_UP,
                    );
                }
                controls.spot(forecast_place(), Action::Forecast, None);
                (Page::Gear, say::GEAR)
            }
            Page::Gear => {
                clipboard::Sheet::of(layout, frame.words).add_spots(
                    &mut controls,
                    view,
                    self.commit_label(),
                );
                (Page::Yard, say::YARD)
            }
        };
        controls.pad(Pad::All, hint::MOVE).key(Button::X, Action::Send(Command::Undo), say::UNDO);
        controls.key(Button::Y, Action::Turn(page), name).key(
            Button::B,
            Action::Pause,
            hint::PAUSE,
        );
        controls
    }

    const fn commit_label(&self) -> Word {
        if self.is_warned { say::RISK_IT } else { say::PUT_IT_UP }
    }

    /// The lesson that is on the screen. The compact gear page has no room for one.
    fn lesson(&self, view: View<'_>, frame: &Frame<'_>) -> Option<Lesson> {
        advice::lesson(view, frame).filter(|_| frame.layout.is_wide() || self.page == Page::Yard)
    }

    /// Called once the sail is up.
    pub(super) fn graduate(&self, cx: &mut Context<'_, Command>) {
        cx.learnt = cx.learnt.with(self.shown);
        cx.learn(lessons::TYING);
    }

    const fn focus(&self) -> Focus {
        self.focus[self.page as usize]
    }

    pub(super) fn input(&mut self, input: Input, view: View<'_>, cx: &mut Context<'_, Command>) {
        if let Some(carried) = &mut self.carried {
            match carried.input(input, view, &self.diorama.camera, cx) {
                Some(pole::Action::Stand) => {
                    let pole = carried.0;
                    self.send(Command::Stand(pole), cx);
                }
                Some(pole::Action::ChangeHeight) => carried.0.is_tall = !carried.0.is_tall,
                Some(pole::Action::PutBack) => self.carried = None,
                None => {}
            }
            return;
        }
        if let Input::Point(at) | Input::Click(at) = input {
            self.follow_pointer(at, cx);
        }
        let controls = self.controls(view, &cx.frame);
        if let Some(lesson) = self.lesson(view, &cx.frame) {
            self.shown = self.shown.with(lesson.into());
        }
        let chosen = controls.respond(input, &mut self.focus[self.page as usize], cx);
        let focused = controls.focused(self.focus()).map(|(_, action)| action);
        self.is_warned &= focused == Some(COMMIT) && chosen.is_none_or(|chosen| chosen == COMMIT);
        match chosen {
            Some(COMMIT) if !self.is_warned && advice::is_doomed(view) => {
                self.is_warned = true;
                cx.cue(Cue::Alert);
            }
            Some(Action::Anchor(anchor)) => match view.plan().corner_at(anchor) {
                Some(_) => self.send(Command::Drop(anchor), cx),
                None => self.send(Command::Pick(anchor), cx),
            },
            Some(Action::Send(command)) => self.send(command, cx),
            Some(Action::Turn(page)) => {
                self.page = page;
                cx.cue(Cue::Paper);
            }
            Some(Action::Pole) => {
                self.carried = Some(Carried::pick_up(view));
                cx.cue(Cue::Unhook);
            }
            Some(Action::Pause) => cx.pause(),
            Some(Action::Forecast | Action::Explain(_) | Action::Prospect) | None => {}
        }
    }

    /// Where both pages are on screen, the one under the pointer has the focus.
    fn follow_pointer(&mut self, at: Point, cx: &mut Context<'_, Command>) {
        let places = Places::of(cx.frame.layout, Stage::Rigging);
        let page = match () {
            () if places.side.contains(at) => Page::Gear,
            () if places.yard.contains(at) && !places.side.is_empty() => Page::Yard,
            () => self.page,
        };
        if page != self.page {
            self.page = page;
            cx.redraw();
        }
    }

    fn send(&mut self, command: Command, cx: &mut Context<'_, Command>) {
        self.pending = Some(match command {
            Command::Pick(_) | Command::Fit(..) | Command::Stand(_) => Cue::Hook,
            Command::Drop(_) => Cue::Unhook,
            Command::Fabric(_) => Cue::Unfurl,
            Command::Tension(_) => Cue::Ratchet,
            Command::Undo | Command::Clear => Cue::Back,
            Command::Spares(_)
            | Command::Commit
            | Command::Steer(..)
            | Command::WalkTo(_)
            | Command::Work(_) => Cue::Toggle,
            _ => Cue::Toggle,
        });
        cx.send(command);
    }

    pub(super) fn edited(&mut self, view: View<'_>, cx: &mut Context<'_, Command>) {
        if let Some(cue) = self.pending.take() {
            cx.cue(cue);
        }
        if self.carried.take().is_some() {
            // The pole is the last anchor, and the next thing to do is to tie to it.
            self.focus[Page::Yard as usize] = Focus(view.yard().anchors.len() - 1);
        }
        self.settling_ms = SETTLE_MS;
        self.diorama.survey(view);
        self.advance(0, view, cx);
    }

    pub(super) fn advance(
        &mut self,
        elapsed_ms: u32,
        view: View<'_>,
        cx: &mut Context<'_, Command>,
    ) {
        if self.settling_ms > 0 {
            self.settling_ms = self.settling_ms.saturating_sub(elapsed_ms);
            let left = self.settling_ms as i32;
            self.diorama.hang_sail(
                view,
                &Motion { ripple_cm: left / 24, phase: -left, ..Motion::at_rest(view) },
            );
            cx.redraw();
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, view: View<'_>, frame: &Frame<'_>) {
        let (layout, controls) = (frame.layout, self.controls(view, frame));
        let focused = controls.focused(self.focus()).map(|(_, action)| action);
        if layout.is_wide() || self.page == Page::Yard {
            self.diorama.draw(canvas, view, &|canvas| {
                markers::draw(canvas, view, &self.diorama, focused, layout);
                let camera = &self.diorama.camera;
                match self.carried {
                    Some(carried) => carried.draw(canvas, view, camera),
                    None if view.has_pole() => {
                        ui::button(
                            canvas,
                            pole::button(camera.frame),
                            say::POLE,
                            focused == Some(Action::Pole),
                        );
                    }
                    None => {}
                }
                self.draw_notices(canvas, view, focused, frame);
            });
        }
        if layout.is_wide() || self.page == Page::Gear {
            let sheet = clipboard::Sheet::of(layout, frame.words);
            sheet.draw(canvas, view, focused, self.commit_label());
            if self.is_warned {
                advice::draw_warning(canvas, sheet.over_commit(), view);
            }
        }
        caption::draw(canvas, view, focused, layout);
        match self.carried {
            Some(carried) => carried.controls().draw_hints(canvas, Focus::default(), frame),
            None => controls.draw_hints(canvas, self.focus(), frame),
        }
    }

    /// The forecast, and a tip if one is due.
    fn draw_notices(
        &self,
        canvas: &mut Canvas<'_>,
        view: View<'_>,
        focused: Option<Action>,
        frame: &Frame<'_>,
    ) {
        let (plate, yard) = (forecast_place(), Places::of(frame.layout, Stage::Rigging).yard);
        let lesson = self.lesson(view, frame).filter(|_| focused != Some(Action::Forecast));
        // A small screen has its tip at the foot of the yard, unless the cursor is there.
        let is_low = |anchor| {
            let eye = view.yard().anchor(anchor).map(|it| self.diorama.eye(it));
            eye.is_some_and(|eye| eye.y > yard.bottom() - 2 * TIP_HEIGHT)
        };
        let is_tip_low = !frame.layout.is_wide()
            && self.page == Page::Yard
            && !matches!(focused, Some(Action::Anchor(anchor)) if is_low(anchor));
        if frame.layout.is_wide() || lesson.is_none() || is_tip_low {
            forecast::plate(canvas, plate, view.forecast());
        }
        if focused == Some(Action::Forecast) {
            let words = Rect::new(plate.x + 6, plate.bottom() + 7, plate.w - 12, 0);
            let words =
                Rect { h: frame.words.depth(Font::Body, view.storm_says(), words.w), ..words };
            ui::paper(canvas, words.inset(-5, -4).moved(0, -1), ui::Sheet::CARBON);
            canvas.paragraph(words, Font::Body.ink(INK), view.storm_says());
            ui::brackets(canvas, plate.inset(1, 1));
        }
        if let Some(lesson) = lesson {
            let left = frame.layout.pick(plate.right() + 6, plate.x);
            let top = if is_tip_low { yard.bottom() - TIP_HEIGHT } else { plate.y };
            let space = Rect::new(left, top, yard.right() - left - 4, 40);
            advice::draw_tip(canvas, space, view, lesson, frame);
        }
    }
}

const fn forecast_place() -> Rect {
    Rect::new(3, 3, forecast::PLATE.x, forecast::PLATE.y)
}

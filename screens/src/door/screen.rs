//! The door scene: what it remembers, and how it answers the player.

use callout_core::door::{
    Attention, Change, Command, Event, Figure, Refusal, Steer, Verdict, View, Words,
};

use super::bench::{self, Bench};
use super::controls::{Action, Tool, controls, spot_at};
use super::footpath::MARK_X;
use super::places::Places;
use super::stamp;
use super::summary::{self, HEADLINE_MS, Turn};
use super::timed::Timed;
use super::tutor::Tutor;
use crate::engine::gfx::Canvas;
use crate::engine::input::{Button, Input};

use crate::engine::ui::{Controls, Focus};
use crate::screen::{Context, Frame, Screen};
use crate::sound::{Ambience, Cue, Weather};

pub(super) const STEP_UP_MS: u32 = 260;
/// How long a party takes to file in.
pub(super) const ADMIT_MS: u32 = 1_600;

/// On the floor X walks somebody out, so it waits this long for a thumb that was still counting.
pub(super) const SETTLE_MS: u32 = 500;
/// A pointer within this of the middle of the strip, or of the line, steers neither way.
const SLACK: i32 = 10;

/// Hundredths of a point that a gauge moves in a millisecond.
const GAUGE_SPEED: i32 = 5;
const DRIZZLE: Weather = Weather { wind: 8, rain: 30, hail: 0 };

/// A party on its way in or away.
#[derive(Clone, Copy, Debug)]
pub(super) struct Farewell {
    pub(super) verdict: Verdict,
    pub(super) figure: Figure,
    pub(super) reply: Words,
    pub(super) change: Change,
    /// Whether they were judged in the dark, so that what they wore is not known.
    pub(super) unlit: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Remark {
    Heckle(Words),
    Inspector(Words),
}

/// A door night on the screen.
#[derive(Clone, Debug)]
pub struct DoorScreen {
    pub(super) focus: Focus,
    pub(super) clock_ms: u32,
    /// The street's clock, which the stamp stops.
    pub(super) street_ms: u32,
    /// Vibe, Aggro and Hype as their gauges have caught up with them.
    pub(super) shown: [i32; 3],
    pub(super) torch_full: i32,
    pub(super) farewell: Timed<Farewell>,
    pub(super) walked_out: Timed<Farewell>,
    pub(super) remark: Timed<Remark>,
    /// It stands beside the tools, where a toast would cover what is being said.
    pub(super) refusal: Timed<Refusal>,
    /// A patron's first words, which outrank what a wand has found.
    pub(super) greeting: Timed,
    pub(super) settling: Timed,
    /// The three tests are laid out.
    pub(super) is_choosing: bool,
    pub(super) change: Timed<Change>,
    /// A guest going home, by the seed of their looks.
    pub(super) leaver: Timed<u32>,
    pub(super) stepped: Timed,
    pub(super) joined: Timed,
    pub(super) talking: Timed,
    pub(super) performing: Timed,
    pub(super) buzz: Timed,
    pub(super) clicked: Timed,
    pub(super) opening: Timed,
    /// The rope was asked for while the stamp was still down.
    pub(super) rope_owed: bool,
    /// The player is killing time until somebody comes.
    pub(super) is_hurrying: bool,
    /// Steps of a sobriety test that have been sounded.
    pub(super) steps_heard: u8,
    pub(super) slips_heard: u8,
    /// How far back the phone's thread is scrolled.
    pub(super) scroll: usize,
    tutor: Tutor,
    pub(super) over_ms: u32,
    pub(super) page: usize,
}

pub(super) type Cx<'a> = Context<'a, Command>;

fn readings(view: View<'_>) -> [i32; 3] {
    let meters = view.meters();
    [meters.vibe, meters.aggro, meters.hype].map(|points| points.0.into())
}

impl DoorScreen {
    /// As it opens, which may be in the middle of a saved night.
    pub fn open(view: &View<'_>) -> Self {
        Self {
            focus: view.test_being_played().map_or(Tool::Middle.focus(), |_| bench::MIDDLE),
            walked_out: Timed::GONE,
            refusal: Timed::GONE,
            greeting: Timed::GONE,
            settling: Timed::GONE,
            is_choosing: false,
            clock_ms: 0,
            street_ms: 0,
            shown: readings(*view),
            torch_full: view.torch_left().0.into(),
            farewell: Timed::GONE,
            remark: Timed::GONE,
            change: Timed::GONE,
            leaver: Timed::GONE,
            stepped: Timed::GONE,
            joined: Timed::GONE,
            talking: Timed::GONE,
            performing: Timed::GONE,
            buzz: if view.unread() > 0 && !view.is_held() { buzz() } else { Timed::GONE },
            clicked: Timed::GONE,
            opening: Timed::GONE,
            rope_owed: false,
            is_hurrying: false,
            steps_heard: 0,
            slips_heard: 0,
            scroll: 0,
            tutor: Tutor::default(),
            over_ms: if view.debrief().is_some() { HEADLINE_MS } else { 0 },
            page: 0,
        }
    }
}

impl Screen<View<'_>, Command, Event> for DoorScreen {
    fn input(&mut self, input: Input, view: &View<'_>, cx: &mut Cx<'_>) {
        let (view, layout) = (*view, cx.frame.layout);
        if let Some(debrief) = view.debrief() {
            let page = self.page.max(summary::first_page(debrief, layout));
            let controls = summary::controls(debrief, page, layout);
            match controls.respond(input, &mut Focus::default(), cx) {
                Some(_) if self.over_ms < HEADLINE_MS => (),
                Some(Turn::To(page)) => {
                    self.page = page;
                    cx.cue(Cue::Paper);
                }
                Some(Turn::Leave) => cx.leave(),
                None => (),
            }
            return;
        }
        let places = Places::of(layout);
        let action = if let (Input::Wheel(by), Attention::Phone) = (input, view.attention()) {
            Some(Action::Scroll(-by.signum() as i8))
        } else if matches!(input, Input::Repeat(_)) && view.test_being_played().is_some() {
            // A thumb that is still steering must not slide onto FAIL.
            None
        } else {
            self.controls(view, places).respond(input, &mut self.focus, cx)
        };
        // Counting is done on the side, so A must go on working the door.
        if matches!(input, Input::Click(_)) && self.focus == Tool::Clicker.focus() {
            self.focus = Tool::Middle.focus();
        }
        self.is_hurrying &= action.is_none() || action == Some(Action::Hurry);
        match action {
            // Holding Down to come off the patron must not flap the dress code.
            Some(Action::Send(_)) if matches!(input, Input::Repeat(_)) => (),
            Some(Action::Send(Command::WalkOut)) if self.settling.get().is_some() => (),
            Some(action) if let Some(refusal) = action.refusal(view) => {
                self.refusal = Timed::new(refusal, 1_800);
                cx.cue(Cue::Refuse);
            }
            Some(Action::Choose(is_choosing)) => {
                self.is_choosing = is_choosing;
                let is_benched = self.bench(view).is_some();
                self.focus = if is_benched { bench::MIDDLE } else { Tool::Middle.focus() };
                cx.cue(if is_choosing { Cue::Confirm } else { Cue::Back });
                cx.send(Command::Attend(Attention::Street));
            }
            Some(Action::Send(command)) => self.send(command, cx),
            Some(Action::Scroll(by)) => {
                let oldest = view.texts().saturating_sub(1);
                self.scroll = self.scroll.saturating_add_signed(by.into()).min(oldest);
                cx.cue(Cue::Move);
            }
            Some(Action::Focus(spot)) => self.steer(Focus(spot), view, cx),
            Some(Action::Hurry) => {
                self.is_hurrying = true;
                cx.cue(Cue::Toggle);
            }
            Some(Action::Pause) => cx.pause(),
            None => (),
        }
    }

    fn hear(&mut self, event: Event, view: &View<'_>, cx: &mut Cx<'_>) {
        self.is_hurrying &= matches!(event, Event::WentHome);
        if let Some(cue) = self.remember(event, *view) {
            cx.cue(cue);
        }
        if matches!(event, Event::Struck(_) | Event::Lapped(_)) {
            cx.shake(2);
        }
    }

    fn advance(&mut self, elapsed_ms: u32, view: &View<'_>, cx: &mut Cx<'_>) {
        if view.debrief().is_some() {
            if self.over_ms > 2 * HEADLINE_MS {
                return;
            }
            self.over_ms += elapsed_ms;
        }
        cx.redraw();
        let stamp_was = self.stamp_ms();
        self.clock_ms = self.clock_ms.wrapping_add(elapsed_ms);
        self.farewell.advance(elapsed_ms);
        self.walked_out.advance(elapsed_ms);
        self.remark.advance(elapsed_ms);
        self.refusal.advance(elapsed_ms);
        self.greeting.advance(elapsed_ms);
        self.settling.advance(elapsed_ms);
        self.change.advance(elapsed_ms);
        self.leaver.advance(elapsed_ms);
        let Self { stepped, joined, talking, performing, buzz, clicked, opening, .. } = self;
        for timer in [stepped, joined, talking, performing, buzz, clicked, opening] {
            timer.advance(elapsed_ms);
        }
        let has_room = self.has_room_for_advice(*view, Places::of(cx.frame.layout));
        self.tutor.advance(if has_room { elapsed_ms } else { 0 }, *view, cx);
        self.follow_stamp(stamp_was, cx);
        self.follow_test(*view, cx);
        if let Some(Bench::Steering(balance)) = self.bench(*view)
            && view.debrief().is_none()
            && steering(&cx.frame) != balance.steer
        {
            cx.send(Command::Steer(steering(&cx.frame)));
        }
        if !self.stamp_ms().is_some_and(stamp::is_held) {
            self.street_ms = self.street_ms.wrapping_add(elapsed_ms);
        }
        // The meters wait for the stamp to land.
        if self.stamp_ms().is_none_or(|age_ms| age_ms >= stamp::IMPACT_MS) {
            let most = GAUGE_SPEED * elapsed_ms as i32;
            for (shown, reading) in self.shown.iter_mut().zip(readings(*view)) {
                *shown += (reading - *shown).clamp(-most, most);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, view: &View<'_>, frame: &Frame<'_>) {
        self.draw_all(canvas, *view, frame);
    }

    fn holds_clock(&self, view: &View<'_>, frame: &Frame<'_>) -> bool {
        frame.settings.relaxed && (view.is_inspecting() || self.is_choosing)
    }

    fn hurries_clock(&self) -> bool {
        self.is_hurrying
    }

    fn ambience(&self, view: &View<'_>) -> Ambience {
        if view.is_dark() || view.debrief().is_some() {
            return Ambience::Outdoors(DRIZZLE);
        }
        let (is_inside, music) = (view.floor().is_some(), view.venue().more.music);
        let weather = if is_inside { Weather::STILL } else { DRIZZLE };
        let door_open = is_inside || self.is_door_open();
        Ambience::Club { tick: view.elapsed(), door_open, weather, music }
    }
}

/// Which way the player is steering: by the d-pad, or by the side that the pointer is on.
fn steering(frame: &Frame<'_>) -> Steer {
    let places = Places::of(frame.layout);
    let aside = frame.pointer.map_or(0, |at| match places.bench().contains(at) {
        true => at.x - places.bench().center().x,
        false => at.x - places.lens.point(MARK_X, 0).x,
    });
    match (frame.held.has(Button::Left), frame.held.has(Button::Right)) {
        (true, false) => Steer::Left,
        (false, true) => Steer::Right,
        _ if aside < -SLACK * places.lens.zoom => Steer::Left,
        _ if aside > SLACK * places.lens.zoom => Steer::Right,
        _ => Steer::Straight,
    }
}

pub(super) const fn buzz() -> Timed {
    Timed::new((), 6_000)
}

impl DoorScreen {
    pub(super) fn controls(&self, view: View<'_>, places: &Places) -> Controls<Action> {
        match self.bench(view) {
            Some(bench) => bench.controls(view, places),
            None => controls(view, places, self.focus),
        }
    }

    /// How long ago DENY was pressed, while anything of it is still showing.
    pub(super) fn stamp_ms(&self) -> Option<u32> {
        let (farewell, age_ms) = self.farewell.get()?;
        (farewell.verdict == Verdict::Deny).then_some(age_ms)
    }

    pub(super) fn is_door_open(&self) -> bool {
        let admitting =
            self.stamp_ms().is_none() && self.farewell.age_ms().is_some_and(|age| age < ADMIT_MS);
        admitting || self.leaver.age_ms().is_some_and(|age_ms| age_ms < 400)
    }

    /// The d-pad inspects a part of the patron as soon as it lands there.
    fn steer(&mut self, to: Focus, view: View<'_>, cx: &mut Cx<'_>) {
        if core::mem::replace(&mut self.focus, to) == to {
            return;
        }
        cx.cue(Cue::Move);
        if let Some((spot, _)) = spot_at(to, Places::of(cx.frame.layout)) {
            cx.send(Command::Attend(Attention::Patron(spot)));
        } else if matches!(view.attention(), Attention::Patron(_)) {
            cx.send(Command::Attend(Attention::Street));
        }
    }

    fn send(&mut self, command: Command, cx: &mut Cx<'_>) {
        match command {
            Command::Rope if self.stamp_ms().is_some_and(|age_ms| age_ms < stamp::CLEAR_MS) => {
                self.rope_owed = true;
                return;
            }
            Command::Attend(Attention::Street) => {
                if self.focus.0 >= Tool::ALL.len() {
                    self.focus = Tool::Middle.focus();
                }
                cx.cue(Cue::Back);
            }
            Command::Attend(Attention::Patron(_)) => (),
            Command::Attend(what) => {
                (self.opening, self.scroll) = (Timed::new((), 120), 0);
                if what == Attention::Phone {
                    self.buzz = Timed::GONE;
                }
                cx.cue(if what == Attention::Code { Cue::Paper } else { Cue::Card });
            }
            Command::PatDown => cx.cue(Cue::Pat),
            Command::Test => cx.cue(Cue::Confirm),
            Command::Set(_) => {
                (self.is_choosing, self.focus, self.steps_heard) = (false, bench::MIDDLE, 0);
                cx.cue(Cue::Confirm);
            }
            Command::Approach(_) => cx.cue(Cue::Step),
            Command::Rope | Command::Decide(_) | Command::Click | Command::Torch => (),
            Command::Steer(_) | Command::Pass | Command::WalkOut => (),
            Command::GoInside | Command::ComeOutside => (),
            _ => (),
        }
        cx.send(command);
    }
}

//! Runs one screen against its own rules, without a season or an app around it.

use callout_content::shipped_pack;
use callout_core::format::Pack;
use callout_screens::internal::engine::gfx::Point;
use callout_screens::internal::engine::motion::ONE;
use callout_screens::internal::engine::palette::Palette;
use callout_screens::internal::part::Part;
use callout_screens::internal::screen::{Context, Feedback, Frame};
use callout_screens::sound::Cue;
use callout_screens::{Button, Input, Layout};

use crate::{Shot, words_of};

const TICK_MS: u32 = 50;
const FRAME_MS: u32 = 25;

/// The rules behind screen `S`: usually a night.
pub trait Rules<S: Part> {
    /// What the screen draws from.
    fn view(&self) -> S::View<'_>;
    /// Applies a command, or says why not.
    fn apply(&mut self, command: S::Command, events: &mut Vec<S::Event>) -> Result<(), String>;
    /// Steps the clock, if it is running.
    fn tick(&mut self, events: &mut Vec<S::Event>);
    /// The pack that its text comes from.
    fn pack(&self) -> Pack<'_> {
        shipped_pack()
    }
}

/// A screen being played.
pub struct Rehearsal<S: Part, R> {
    /// The screen.
    pub screen: S,
    /// Its rules.
    pub rules: R,
    /// The moment and the player, which a test may change.
    pub frame: Frame<'static>,
    /// What the screen has asked for so far. A refusal is its `toast`.
    pub feedback: Feedback,
    /// Every sound so far.
    pub cues: Vec<Cue>,
    since_tick_ms: u32,
}

impl<S: Part, R: Rules<S>> Rehearsal<S, R> {
    /// Opens the screen for a new player.
    pub fn new(rules: R, layout: Layout) -> Self {
        let screen = S::open(&rules.view(), layout, words_of(rules.pack()));
        let (frame, feedback) = (Frame::new(layout), Feedback::default());
        Self { screen, rules, frame, feedback, cues: Vec::new(), since_tick_ms: 0 }
    }

    /// Gives the screen one input.
    pub fn input(&mut self, input: Input) -> &mut Self {
        self.frame.held.follow(input);
        self.act(|screen, view, cx| screen.input(input, view, cx));
        self
    }

    /// Presses and releases each button in turn.
    pub fn press(&mut self, buttons: &[Button]) -> &mut Self {
        for &button in buttons {
            self.frame.pointer = None;
            self.input(Input::Press(button)).input(Input::Release(button));
        }
        self
    }

    /// Moves the pointer and clicks.
    pub fn click(&mut self, at: Point) -> &mut Self {
        self.frame.pointer = Some(at);
        self.input(Input::Point(at)).input(Input::Click(at)).input(Input::Unclick)
    }

    /// Sends a command as if the screen had.
    pub fn command(&mut self, command: S::Command) -> &mut Self {
        self.act(|_, _, cx| cx.send(command));
        self
    }

    /// Lets time pass.
    pub fn wait(&mut self, duration_ms: u32) -> &mut Self {
        for _ in 0..duration_ms.div_ceil(FRAME_MS) {
            self.frame.time_ms += FRAME_MS;
            if !self.screen.holds_clock(&self.rules.view(), &self.frame) {
                self.since_tick_ms = (self.since_tick_ms + FRAME_MS) % TICK_MS;
                self.frame.between_ticks = self.since_tick_ms as i32 * ONE / TICK_MS as i32;
                if self.since_tick_ms == 0 {
                    let mut events = Vec::new();
                    self.rules.tick(&mut events);
                    self.tell(events);
                }
            }
            self.act(|screen, view, cx| screen.advance(FRAME_MS, view, cx));
        }
        self
    }

    /// What is on the screen.
    pub fn shot(&self) -> Shot {
        let view = self.rules.view();
        let palette = Palette::new(self.screen.mood(&view));
        let frame = spoken(self.frame, self.rules.pack());
        Shot::take(frame.layout, palette, |canvas| {
            self.screen.draw(&mut canvas.in_words(frame.words), &view, &frame);
        })
    }

    fn tell(&mut self, events: Vec<S::Event>) {
        for event in events {
            self.act(|screen, view, cx| screen.hear(event, view, cx));
        }
    }

    fn act(&mut self, act: impl FnOnce(&mut S, &S::View<'_>, &mut Context<'_, S::Command>)) {
        let mut cx = Context::new(spoken(self.frame, self.rules.pack()), &mut self.feedback);
        act(&mut self.screen, &self.rules.view(), &mut cx);
        let commands = cx.into_commands();
        self.frame.lessons = self.frame.lessons.with(self.feedback.learnt);
        self.cues.extend(std::mem::take(&mut self.feedback.cues));
        for command in commands {
            let mut events = Vec::new();
            if let Err(reason) = self.rules.apply(command, &mut events) {
                self.feedback.toast(reason);
                return;
            }
            self.tell(events);
        }
    }
}

fn spoken<'a>(mut frame: Frame<'a>, pack: Pack<'a>) -> Frame<'a> {
    frame.words = words_of(pack);
    frame
}

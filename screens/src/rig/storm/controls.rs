//! What the buttons and the pointer do in a storm.

use callout_core::rig::{Command, Task, View};

use super::coach::Topic;
use super::{Pace, StormScreen};
use crate::engine::gfx::Rect;
use crate::engine::input::{Button, Input};
use crate::engine::ui::{Controls, Focus, Pad};
use crate::screen::Context;
use crate::sound::Cue;
use crate::words::hint;
use crate::words::rig as say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// Walks to a task and does it.
    Work(Task),
    /// There is nothing to do where the rigger stands.
    Fumble,
    Pace(Pace),
    Pause,
}

impl StormScreen {
    /// What the buttons do, which is all that the hint bar needs.
    pub(super) fn keys(&self) -> Controls<Action> {
        let mut controls = Controls::default();
        if self.is_still() {
            for (bubble, task) in self.bubbles.rects() {
                controls.spot(bubble.inset(-3, -3), Action::Work(task), say::GO);
            }
            if self.duties.list.len() > 1 {
                controls.pad(Pad::All, hint::CHOOSE);
            }
            controls.key(Button::Y, Action::Pause, say::MENU);
            controls.key(Button::B, Action::Pace(Pace::Usual), say::CARRY_ON);
            return controls;
        }
        let (action, verb) = match self.duties.at_hand {
            Some((task, verb)) => (Action::Work(task), verb),
            None if self.is_hurried() => (Action::Pace(Pace::Usual), say::SLOW),
            None if self.duties.is_spent => (Action::Pace(Pace::Hurried), say::HURRY),
            None => (Action::Fumble, say::WORK),
        };
        let [ease, take_up] = self.duties.trims.map(Action::Work);
        controls.pad(Pad::All, say::WALK).key(Button::A, action, verb);
        controls.key(Button::X, ease, say::EASE).key(Button::Y, take_up, say::TIGHTEN);
        // A look starts on what is nearest. Which matters most is for the player to say.
        let duties = self.duties.list.iter().enumerate();
        let nearest = duties.min_by_key(|(_, duty)| (duty.is_futile(), duty.needs));
        let look = Pace::Still(Focus(nearest.map_or(0, |(nth, _)| nth)));
        controls.key(Button::B, Action::Pace(look), say::LOOK);
        controls
    }

    /// The buttons, and all that can be clicked: bubbles, what they are about, and gauges.
    fn controls(&self) -> Controls<Action> {
        let mut controls = self.keys();
        for (bubble, task) in self.bubbles.rects().filter(|_| !self.is_still()) {
            controls.target(bubble.inset(-3, -3), Action::Work(task));
        }
        let reach = self.diorama.camera.pick(10, 17);
        for duty in &self.duties.list {
            let thing =
                Rect::new(duty.foot.x - reach, duty.foot.y - 3 * reach / 2, 2 * reach, 2 * reach);
            controls.target(thing, Action::Work(duty.task));
        }
        for (corner, tag) in self.gauges.corners() {
            let is_loose = self.duties.has(|duty| duty.task == Task::Rehook(corner));
            let task = if is_loose { Task::Rehook(corner) } else { Task::Brace(corner) };
            controls.target(tag, Action::Work(task));
        }
        controls.target(self.gauges.garden(), Action::Work(Task::Tarp));
        controls
    }

    pub(in crate::rig) fn input(
        &mut self,
        input: Input,
        view: View<'_>,
        cx: &mut Context<'_, Command>,
    ) {
        if matches!(input, Input::Press(_) | Input::Click(_)) {
            self.coach.stand_aside();
        }
        let controls = self.controls();
        let chosen = match &mut self.pace {
            Pace::Still(focus) => controls.respond(input, focus, cx),
            Pace::Usual | Pace::Hurried => {
                self.walker.steer(input, cx);
                controls.respond(input, &mut Focus::default(), cx)
            }
        };
        let camera = self.diorama.camera;
        match (chosen, input) {
            (Some(Action::Work(task)), _) => {
                self.coach.pass(Topic::of(task, view), cx);
                self.send(Command::Work(task), cx);
            }
            (None, Input::Click(at)) if camera.frame.contains(at) => {
                self.send(Command::WalkTo(camera.ground_under(at)), cx);
            }
            (Some(Action::Fumble), _) => {
                self.news.fumble();
                cx.cue(Cue::Back);
            }
            (Some(Action::Pace(pace)), _) => self.set_pace(pace, cx),
            (Some(Action::Pause), _) => cx.pause(),
            (None, _) => {}
        }
    }

    /// Sending the rigger somewhere ends a look.
    fn send(&mut self, command: Command, cx: &mut Context<'_, Command>) {
        self.walker.let_go();
        self.set_pace(Pace::Usual, cx);
        cx.send(command);
    }

    fn set_pace(&mut self, pace: Pace, cx: &mut Context<'_, Command>) {
        self.pace = pace;
        self.diorama.air.is_held = self.holds_clock();
        self.place_bubbles(cx.frame.words);
        if self.is_still() {
            self.coach.pass(Some(Topic::Look), cx);
        }
        cx.cue(if self.is_still() { Cue::Pause } else { Cue::Move });
    }
}

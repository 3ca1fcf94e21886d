//! What each event sets moving, and what it sounds like.

use callout_core::door::{Change, Command, Ending, Event, Trial, Verdict, View};

use super::controls::Tool;
use super::screen::{ADMIT_MS, Cx, Farewell, Remark, SETTLE_MS, STEP_UP_MS, buzz};
use super::timed::Timed;
use super::{DoorScreen, bench, room, stamp};
use crate::sound::Cue;

impl DoorScreen {
    /// Starts whatever an event sets moving, and says what it sounds like.
    pub(super) fn remember(&mut self, event: Event, view: View<'_>) -> Option<Cue> {
        match event {
            Event::Arrived => self.joined = Timed::new((), 800),
            Event::SteppedUp => {
                self.stepped = Timed::new((), STEP_UP_MS);
                self.talking = Timed::new((), 1_100);
                self.greeting = Timed::new((), 1_800);
                self.focus = Tool::Middle.focus();
            }
            Event::Decided { verdict, figure, reply, change } => {
                let life_ms = if verdict == Verdict::Deny { stamp::GONE_MS } else { 2 * ADMIT_MS };
                let farewell = Farewell { verdict, figure, reply, change, unlit: !view.is_lit() };
                self.farewell = Timed::new(farewell, life_ms);
                self.focus = Tool::Middle.focus();
                if verdict == Verdict::Admit {
                    self.show_change(change);
                }
            }
            Event::Performed { .. } if view.plays_tests() => self.focus = bench::MIDDLE,
            Event::Passed => self.focus = Tool::Middle.focus(),
            Event::WentInside | Event::CameOutside => {
                (self.farewell, self.walked_out, self.rope_owed) =
                    (Timed::GONE, Timed::GONE, false);
                (self.settling, self.focus) = (Timed::new((), SETTLE_MS), Tool::Middle.focus());
            }
            Event::WalkedOut { figure, reply, change, .. } => {
                let (verdict, unlit) = (Verdict::Deny, !view.is_lit());
                self.walked_out =
                    Timed::new(Farewell { verdict, figure, reply, change, unlit }, 2_600);
                self.settling = Timed::new((), room::MARCH_MS);
                self.show_change(change);
            }
            Event::Clicked => self.clicked = Timed::new((), 110),
            Event::TorchLit => self.torch_full = view.torch_left().0.into(),
            Event::Texted => (self.buzz, self.scroll) = (buzz(), 0),
            Event::Lapped(change) | Event::Stirred(change) => self.show_change(change),
            Event::Heckled(_) if matches!(self.remark.get(), Some((Remark::Inspector(_), _))) => (),
            Event::Heckled(words) => self.remark = Timed::new(Remark::Heckle(words), 3_500),
            Event::WentHome => self.leaver = Timed::new(self.clock_ms, 1_100),
            Event::Inspected(words) => self.remark = Timed::new(Remark::Inspector(words), 4_500),
            Event::Searched { .. }
            | Event::Performed { .. }
            | Event::Struck(_)
            | Event::LightsOut
            | Event::Aided { .. }
            | Event::Answered { .. }
            | Event::Ended(_) => (),
            _ => (),
        }
        cue_of(event)
    }

    fn show_change(&mut self, change: Change) {
        self.change = Timed::new(change, 1_600);
    }

    /// Sounds the stamp as it passes its moments. It was `before` old at the last frame.
    pub(super) fn follow_stamp(&mut self, before: Option<u32>, cx: &mut Cx<'_>) {
        let (Some(before), Some((&Farewell { change, .. }, now))) = (before, self.farewell.get())
        else {
            return;
        };
        let passed = |moment_ms| before < moment_ms && moment_ms <= now;
        if passed(stamp::IMPACT_MS) {
            cx.cue(Cue::Deny);
            cx.shake(6);
            self.show_change(change);
        }
        if passed(stamp::CLEAR_MS) && core::mem::take(&mut self.rope_owed) {
            cx.send(Command::Rope);
        }
        if passed(stamp::CLEAR_MS + 200) {
            cx.cue(if change.aggro.0 > 0 { Cue::Grumble } else { Cue::Cheer });
        }
    }

    /// Sounds each letter or pace of a sobriety test.
    pub(super) fn follow_test(&mut self, view: View<'_>, cx: &mut Cx<'_>) {
        let Some(test) = view.up().and_then(|up| up.performance()) else { return };
        if !test.finished {
            self.performing = Timed::new((), 1_300);
        }
        // On a line that is steered, a stumble can come at any point in a pace.
        let stumbled = test.balance.is_some() && test.slips() > self.slips_heard;
        self.slips_heard = test.slips();
        if stumbled {
            cx.cue(Cue::Hiccup);
            cx.shake(2);
        } else if test.steps_done > self.steps_heard {
            let walking = test.trial == Trial::Line;
            cx.cue(match test.slipped_at(test.steps_done - 1) {
                true => Cue::Hiccup,
                false if walking => Cue::Step,
                false => Cue::Typing,
            });
            self.talking = Timed::new((), if walking { 0 } else { 200 });
        }
        self.steps_heard = test.steps_done;
    }
}

const fn cue_of(event: Event) -> Option<Cue> {
    Some(match event {
        Event::SteppedUp => Cue::Rope,
        Event::Decided { verdict: Verdict::Deny, .. } => Cue::WindUp,
        Event::Decided { .. } => Cue::Admit,
        Event::Searched { found: true } => Cue::Found,
        Event::Searched { .. } | Event::Heckled(_) => Cue::Grumble,
        Event::Performed { flawless: true } => Cue::Done,
        Event::Passed | Event::WalkedOut { was_trouble: true, .. } => Cue::Cheer,
        Event::WalkedOut { .. } => Cue::Grumble,
        Event::WentInside | Event::CameOutside => Cue::Rope,
        Event::Aided { .. } | Event::Answered { .. } | Event::Stirred(_) => return None,
        Event::Clicked => Cue::Clicker,
        Event::TorchLit => Cue::Toggle,
        Event::Texted => Cue::PhoneBuzz,
        Event::Inspected(_) => Cue::Alert,
        Event::Struck(_) => Cue::Siren,
        Event::LightsOut => Cue::Brownout,
        Event::Ended(Ending::Close) => Cue::LastDrinks,
        Event::Ended(_) => Cue::Lose,
        Event::Arrived | Event::Performed { .. } | Event::Lapped(_) | Event::WentHome => {
            return None;
        }
        _ => return None,
    })
}

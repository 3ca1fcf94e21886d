//! What happens as time passes.

use super::meters::{Conditions, drift};
use super::saved::Task;
use super::thread::Subject;
use super::{Attention, BEAT, CLOSE, ClockTime, Event, MINUTE, Minutes, Night, Points, Topic};
use crate::limits::COMPANIONS;
use crate::{Percent, Ticks};

const GRAPH_STEP: Ticks = Minutes(10).ticks();
/// The manager leaves this long between warnings.
const NAG_GAP: Ticks = Minutes(40).ticks();
const FLAT: Points = Points::whole(25);
const UGLY: Points = Points::whole(70);
/// The queue speaks up after this many beats of being kept waiting, and again as often.
const HECKLE_BEATS: u16 = 9;

impl Night<'_> {
    /// Advances the night by one tick.
    pub fn tick(&mut self, emit: &mut impl FnMut(Event)) {
        if self.saved.ending.is_some() {
            return;
        }
        self.saved.torch_left = self.saved.torch_left - Ticks::ONE;
        self.work_on_task(emit);
        if self.is_held() {
            self.saved.held = self.saved.held + Ticks::ONE;
            return;
        }
        self.saved.now = self.saved.now + Ticks::ONE;
        let now = self.saved.now;
        self.let_arrive(emit);
        while let Some(position) = self.saved.laps.iter().position(|lap| lap.due <= now) {
            self.do_lap(position, emit);
        }
        if now.0.is_multiple_of(BEAT.0) {
            self.on_the_beat(emit);
        }
        if now.0.is_multiple_of(MINUTE.0) {
            self.on_the_minute(emit);
        }
        self.end_if_lost(emit);
        if now >= CLOSE && self.saved.ending.is_none() {
            self.close(emit);
        }
    }

    fn work_on_task(&mut self, emit: &mut impl FnMut(Event)) {
        let Some(turn) = &mut self.saved.turn else { return };
        let Some((task, left @ Ticks(1..))) = turn.task else { return };
        turn.task = Some((task, left - Ticks::ONE));
        match task {
            _ if left > Ticks::ONE => (),
            Task::PatDown => {
                turn.searched = true;
                let found = self.up.is_some_and(|patron| patron.carrying);
                if !found {
                    self.shift(self.cast.house.stakes.empty_search);
                }
                emit(Event::Searched { found });
            }
            Task::Trial => {
                let performance = self.view().up().and_then(|up| up.performance());
                emit(Event::Performed { flawless: performance.is_some_and(|it| it.is_flawless()) });
            }
        }
    }

    fn on_the_beat(&mut self, emit: &mut impl FnMut(Event)) {
        let saved = &mut self.saved;
        let waiting = self.in_sight.len() as u8;
        let kept = waiting > 0 && saved.turn.is_none();
        saved.kept_beats = if kept { saved.kept_beats.saturating_add(1) } else { 0 };
        let conditions = Conditions {
            fullness: Percent(saved.room.heads.saturating_mul(100) / self.venue.capacity.max(1)),
            waiting,
            kept_beats: saved.kept_beats,
            on_phone: saved.attention == Attention::Phone,
        };
        self.shift(drift(&self.cast.house.flows, conditions));
        let hype = self.saved.meters.hype.0.unsigned_abs();
        self.saved.hype_sum = self.saved.hype_sum.saturating_add(hype.into());
        if kept && conditions.kept_beats.is_multiple_of(HECKLE_BEATS) {
            let turn =
                self.saved.serial().wrapping_add((conditions.kept_beats / HECKLE_BEATS) as u8);
            let topic = if conditions.on_phone { Topic::HecklePhone } else { Topic::Heckle };
            emit(Event::Heckled(topic.words(self.cast.pick(turn))));
        }
        self.send_somebody_home(emit);
    }

    fn send_somebody_home(&mut self, emit: &mut impl FnMut(Event)) {
        let packed = self.saved.room.heads.saturating_add(COMPANIONS as u16) > self.capacity();
        let pace = if packed { self.cast.house.packed_exits } else { Percent::WHOLE };
        let (room, stay) = (&mut self.saved.room, u32::from(self.cast.crowd.stay.ticks().0));
        let spent = pace.of(i32::from(room.heads) * i32::from(BEAT.0));
        room.weariness = room.weariness.saturating_add_signed(spent);
        if room.heads > 0 && room.weariness >= stay {
            room.weariness -= stay;
            room.heads -= 1;
            emit(Event::WentHome);
        }
    }

    pub(super) fn on_the_minute(&mut self, emit: &mut impl FnMut(Event)) {
        if self.saved.now.0.is_multiple_of(GRAPH_STEP.0) {
            self.take_sample();
        }
        self.send_due_texts(emit);
        self.warn(emit);
        self.watch_capacity(emit);
        self.expect_inspector(emit);
        // Whatever lands on the card or the phone while it is open has been seen.
        self.attend(self.saved.attention);
    }

    fn send_due_texts(&mut self, emit: &mut impl FnMut(Event)) {
        let now = self.saved.now;
        let due = |time: Option<ClockTime>| time.is_some_and(|time| time.moment() == now);
        for nth in 0..self.cast.crowd.asides.len() {
            if due(Some(self.cast.crowd.asides[nth].at)) {
                self.text(Subject::Aside(nth as u8), emit);
            }
        }
        for position in 0..self.cast.code.len() {
            if self.cast.code[position].from == now {
                self.text(Subject::Rule(position as u8), emit);
            }
        }
        if due(self.cast.crowd.mate) && self.cast.mate.is_some() {
            self.text(Subject::Topic(Topic::MateNamed), emit);
        }
        if self.lights_out() == Some(now) {
            emit(Event::LightsOut);
            self.text(Subject::Topic(Topic::Blackout), emit);
        }
    }

    fn warn(&mut self, emit: &mut impl FnMut(Event)) {
        let topic = match self.saved.meters {
            _ if self.saved.now < self.saved.quiet_until => return,
            meters if meters.aggro >= UGLY => Topic::Ugly,
            meters if meters.vibe <= FLAT => Topic::Flat,
            _ => return,
        };
        self.saved.quiet_until = self.saved.now + NAG_GAP;
        self.text(Subject::Topic(topic), emit);
    }
}

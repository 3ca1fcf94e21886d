//! What happens as time passes.

use super::meters::{Conditions, drift};
use super::saved::Task;
use super::thread::Subject;
use super::{
    Aid, Attention, BEAT, CLOSE, Change, ClockTime, Event, Forgery, MINUTE, Minutes, Night, Points,
    Quirk, Topic, Trial,
};
use crate::limits::COMPANIONS;
use crate::{Percent, Ticks};

const GRAPH_STEP: Ticks = Minutes(10).ticks();
/// The manager leaves this long between warnings.
const NAG_GAP: Ticks = Minutes(40).ticks();
const FLAT: Points = Points::whole(25);
const UGLY: Points = Points::whole(70);
/// The queue speaks up after this many beats of being kept waiting, and again as often.
const HECKLE_BEATS: u16 = 9;
/// Fewer parties than this are not a queue that the manager could be hearing.
const AUDIBLE_QUEUE: usize = 3;
/// When he explains the venue's quirk, and when he warns of better fakes.
const QUIRK_TEXT: Ticks = Minutes(7).ticks();
const FAKES_TEXT: Ticks = Minutes(14).ticks();

impl Night<'_> {
    /// Advances the night by one tick.
    pub fn tick(&mut self, emit: &mut impl FnMut(Event)) {
        if self.saved.ending.is_some() {
            return;
        }
        self.saved.torch_left = self.saved.torch_left - Ticks::ONE;
        self.work_on_task(emit);
        let audience = self.saved.notes.audience;
        self.saved.notes.audience = audience - Ticks::ONE;
        if self.is_held() || audience > Ticks::ZERO {
            self.saved.held = self.saved.held + Ticks::ONE;
            return;
        }
        self.saved.now = self.saved.now + Ticks::ONE;
        let now = self.saved.now;
        self.let_arrive(emit);
        while let Some(position) = self.saved.laps.iter().position(|lap| lap.due <= now) {
            self.do_lap(position, emit);
        }
        self.follow_trouble(emit);
        if now.0.is_multiple_of(BEAT.0) {
            self.on_the_beat(emit);
        }
        if now.0.is_multiple_of(MINUTE.0) {
            self.on_the_minute(emit);
        }
        self.shout_if_boiling(emit);
        self.end_if_lost(emit);
        if now >= CLOSE && self.saved.ending.is_none() {
            self.close(emit);
        }
    }

    fn work_on_task(&mut self, emit: &mut impl FnMut(Event)) {
        let Some(turn) = &mut self.saved.turn else { return };
        let Some((task, left @ Ticks(1..))) = turn.task else { return };
        turn.task = Some((task, left - Ticks::ONE));
        let is_walking = self.saved.notes.exam.trial == Some(Trial::Line);
        if let Some(patron) = self.up.as_ref().filter(|_| is_walking) {
            self.walk(patron.drink, left - Ticks::ONE);
        }
        match task {
            _ if left > Ticks::ONE => (),
            Task::PatDown => {
                if self.up.is_none_or(|patron| !patron.carrying) {
                    self.shift(self.cast.house.stakes.empty_search);
                }
                self.finish_search(emit);
            }
            Task::Trial => {
                let performance = self.view().up().and_then(|up| up.performance());
                emit(Event::Performed { flawless: performance.is_some_and(|it| it.is_flawless()) });
                if let Some(craft) = self.cast.craft.filter(|_| is_walking) {
                    self.stir(craft.stakes.spectacle, emit);
                }
            }
        }
    }

    fn on_the_beat(&mut self, emit: &mut impl FnMut(Event)) {
        let is_inside = self.is_on_floor();
        let is_relieved = is_inside && self.has(Aid::Relief);
        let saved = &mut self.saved;
        let waiting = self.in_sight.len() as u8;
        let kept = waiting > 0 && saved.turn.is_none() && !is_relieved;
        saved.kept_beats = if kept { saved.kept_beats.saturating_add(1) } else { 0 };
        let conditions = Conditions {
            fullness: Percent(saved.room.heads.saturating_mul(100) / self.venue.capacity.max(1)),
            waiting,
            kept_beats: saved.kept_beats,
            on_phone: saved.attention == Attention::Phone,
        };
        let mut change = drift(&self.cast.house.flows, conditions) + self.velvet();
        if let Some(craft) = self.cast.craft.filter(|_| is_inside) {
            // Nobody is impressed by a rope with no bouncer.
            change =
                Change { hype: change.hype.min(Points::ZERO), ..change } + craft.stakes.presence;
        }
        self.shift(change);
        let hype = self.saved.meters.hype.0.unsigned_abs();
        self.saved.hype_sum = self.saved.hype_sum.saturating_add(hype.into());
        if kept && !is_inside && conditions.kept_beats.is_multiple_of(HECKLE_BEATS) {
            let turn =
                self.saved.serial().wrapping_add((conditions.kept_beats / HECKLE_BEATS) as u8);
            let topic = if conditions.on_phone { Topic::HecklePhone } else { Topic::Heckle };
            if let Some(words) = self.fresh_line(topic.script(), turn) {
                emit(Event::Heckled(words));
            }
        }
        self.send_somebody_home(emit);
    }

    /// What a room that likes to be queued for makes of the queue.
    fn velvet(&self) -> Change {
        let vibe = match self.quirk() {
            Some(Quirk::Velvet { gain, .. }) if self.view().is_queued_for() => gain,
            Some(Quirk::Velvet { loss, .. }) => Points(loss.0.saturating_neg()),
            _ => Points::ZERO,
        };
        Change { vibe, ..Change::default() }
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
            if usize::from(room.heads) < crate::limits::GUESTS {
                self.gather_guests();
            }
            emit(Event::WentHome);
        }
    }

    pub(super) fn on_the_minute(&mut self, emit: &mut impl FnMut(Event)) {
        if self.saved.now.0.is_multiple_of(GRAPH_STEP.0) {
            self.take_sample();
        }
        self.send_due_texts(emit);
        self.brief(emit);
        self.announce_aid(self.saved.now.0 / MINUTE.0, emit);
        self.watch_gate(emit);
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
            self.call_on(Aid::Headlamp, emit);
            self.text(Subject::Topic(Topic::Blackout), emit);
        }
    }

    /// Early on, the manager says what is different about tonight.
    fn brief(&mut self, emit: &mut impl FnMut(Event)) {
        let topic = match (self.saved.now, self.quirk(), self.cast.forgery()) {
            _ if self.cast.craft.is_none() => return,
            (QUIRK_TEXT, Some(Quirk::Shots { .. }), _) => Topic::QuirkShots,
            (QUIRK_TEXT, Some(Quirk::Gate { .. }), _) => Topic::QuirkGate,
            (QUIRK_TEXT, Some(Quirk::Members { .. }), _) => Topic::QuirkMembers,
            (QUIRK_TEXT, Some(Quirk::Velvet { .. }), _) => Topic::QuirkVelvet,
            (FAKES_TEXT, _, Forgery::Close) => Topic::CloseFakes,
            (FAKES_TEXT, _, Forgery::Fine) => Topic::FineFakes,
            _ => return,
        };
        self.text(Subject::Topic(topic), emit);
    }

    fn warn(&mut self, emit: &mut impl FnMut(Event)) {
        let looks_first = self.cast.craft.is_some();
        let is_empty = looks_first && self.saved.queue().len() < AUDIBLE_QUEUE;
        let lively = self.cast.house.flows.lively.of(self.venue.capacity.into());
        let is_full = looks_first && i32::from(self.saved.room.heads) >= lively;
        let topic = match self.saved.meters {
            _ if self.saved.now < self.saved.quiet_until => return,
            meters if meters.aggro >= UGLY && is_empty => Topic::UglyButEmpty,
            meters if meters.aggro >= UGLY => Topic::Ugly,
            meters if meters.vibe <= FLAT && is_full => Topic::FlatButFull,
            meters if meters.vibe <= FLAT => Topic::Flat,
            _ => return,
        };
        self.saved.quiet_until = self.saved.now + NAG_GAP;
        self.text(Subject::Topic(topic), emit);
    }
}

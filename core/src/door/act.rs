//! Carries out the bouncer's commands.

use super::saved::{Exam, Lap, Task, Turn};
use super::thread::Subject;
use super::visitor::AUDIENCE;
use super::{
    Aid, Attention, Breach, Change, Command, Event, Facts, Judgement, Night, Patron, Refusal,
    Ruling, Topic, Trial, Verdict, Words, judge,
};
use crate::{Purpose, Ticks};

const LAP: Purpose = Purpose::named("door.lap");

/// The clicker has three wheels.
const CLICKER_MOST: u16 = 999;

impl Night<'_> {
    /// Carries out a command, or refuses it and changes nothing.
    pub fn apply(&mut self, command: Command, emit: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        self.allows(command)?;
        match command {
            Command::Rope => self.unhook(emit),
            Command::Attend(attention) => {
                self.attend(attention);
                self.shine(emit);
            }
            Command::Decide(verdict) => self.decide(verdict, emit),
            Command::Test => self.set_next_trial(),
            Command::Set(trial) => self.set_trial(trial),
            Command::Steer(steer) => self.saved.notes.exam.steer = steer,
            Command::Pass => self.pass(emit),
            Command::PatDown => self.set_task(Task::PatDown, self.cast.house.pat_down),
            Command::Click => self.click(1, emit),
            Command::Torch => {
                self.saved.torch_left = self.cast.house.torch;
                emit(Event::TorchLit);
            }
            Command::GoInside => self.go_inside(emit),
            Command::ComeOutside => self.come_outside(emit),
            Command::Approach(place) => {
                self.approach(place.into());
                self.shine(emit);
            }
            Command::WalkOut => self.walk_out(emit),
        }
        Ok(())
    }

    pub(super) fn allows(&self, command: Command) -> Result<(), Refusal> {
        use Command::{Attend, Click, PatDown, Torch};
        let refusal = match command {
            _ if self.saved.ending.is_some() => Refusal::Over,
            Torch if !self.is_dark() => Refusal::NotDark,
            PatDown if self.cast.setup.terms.no_pat_downs => Refusal::NoPatDowns,
            Click if self.has(Aid::Counter) => Refusal::Counted,
            Click | Torch | Attend(Attention::Street | Attention::Code | Attention::Phone) => {
                return Ok(());
            }
            _ if self.is_on_floor() => return self.allows_inside(command),
            _ => return self.allows_outside(command),
        };
        Err(refusal)
    }

    fn allows_inside(&self, command: Command) -> Result<(), Refusal> {
        let is_there = match command {
            Command::ComeOutside => true,
            Command::Approach(place) => usize::from(place) < self.guests.len(),
            Command::WalkOut | Command::Attend(Attention::Card) => self.facing().is_some(),
            _ => return Err(Refusal::Inside),
        };
        if is_there { Ok(()) } else { Err(Refusal::NoGuest) }
    }

    fn allows_outside(&self, command: Command) -> Result<(), Refusal> {
        use Command::{Decide, GoInside, Pass, PatDown, Rope, Set, Steer, Test};
        let (exam, is_played) = (self.saved.notes.exam, self.cast.craft.is_some());
        let refusal = match (command, self.saved.turn) {
            (Command::ComeOutside | Command::Approach(_) | Command::WalkOut, _) => Refusal::NoGuest,
            (GoInside, _) if !self.has_floor() => Refusal::NoFloor,
            (Rope | GoInside, Some(_)) => Refusal::SomebodyUp,
            (Rope, None) if self.saved.queue().is_empty() => Refusal::NobodyWaiting,
            (Rope | GoInside, None) => return Ok(()),
            (_, None) => Refusal::NobodyUp,
            (Decide(_), Some(turn)) if turn.busy_with() == Some(Task::PatDown) => Refusal::Busy,
            (Test | Set(_) | PatDown, Some(turn)) if turn.busy_with().is_some() => Refusal::Busy,
            (Test, Some(turn)) if usize::from(turn.trials) >= Trial::ALL.len() => {
                Refusal::NoMoreTests
            }
            (Set(trial), _) if !is_played || exam.has_tried(trial) => Refusal::NotThatTest,
            (Steer(_) | Pass, _) if exam.trial.is_none() => Refusal::NoTest,
            (PatDown, Some(turn)) if turn.searched => Refusal::AlreadySearched,
            (_, Some(_)) => return Ok(()),
        };
        Err(refusal)
    }

    fn click(&mut self, heads: u16, emit: &mut impl FnMut(Event)) {
        self.saved.clicker = self.saved.clicker.saturating_add(heads).min(CLICKER_MOST);
        emit(Event::Clicked);
    }

    /// Reports a blacklight that shows something on the ID being held up.
    fn shine(&self, emit: &mut impl FnMut(Event)) {
        let is_held_up = self.view().floor().is_none_or(|floor| floor.card().is_some());
        if self.saved.attention == Attention::Card && is_held_up && self.glow().is_some() {
            self.call_on(Aid::Blacklight, emit);
        }
    }

    fn unhook(&mut self, emit: &mut impl FnMut(Event)) {
        let patron = self.cast.patron(self.saved.serial());
        (self.up, self.saved.turn) = (Some(patron), Some(Turn::default()));
        self.saved.kept_beats = 0;
        self.saved.attention = Attention::Street;
        match self.cast.visitor(self.saved.serial()) {
            Some(_) => self.saved.notes.audience = AUDIENCE,
            None => self.saved.notes.talk = self.cast.craft.map(|_| self.greeting(&patron)),
        }
        self.in_sight.remove(0);
        self.fill_sight();
        emit(Event::SteppedUp);
        if patron.figure.is_flushed {
            self.call_on(Aid::Breathalyser, emit);
        }
        if patron.figure.hint.is_some() && self.call_on(Aid::Wand, emit) {
            self.finish_search(emit);
        }
    }

    /// A claim has to be made even if it has been heard before. Other talk gives way to small talk.
    fn greeting(&mut self, patron: &Patron<'_>) -> Words {
        let script = patron.talk.script;
        if patron.claims_mate || patron.claims_membership {
            return self.next_line(script, 0);
        }
        let fresh = self.fresh_line(script, 0);
        fresh.or_else(|| self.fresh_line(Topic::SmallTalk.script(), 0)).unwrap_or(Words::SILENCE)
    }

    pub(super) fn finish_search(&mut self, emit: &mut impl FnMut(Event)) {
        let (Some(patron), Some(turn)) = (self.up, &mut self.saved.turn) else { return };
        turn.searched = true;
        self.saved.notes.found =
            self.cast.craft.map(|_| self.next_line(patron.pockets().script(), 0));
        emit(Event::Searched { found: patron.carrying });
    }

    /// Turns to something, which also marks it as read.
    pub(super) fn attend(&mut self, attention: Attention) {
        self.saved.attention = attention;
        if let Some(turn) = &mut self.saved.turn {
            turn.card_seen |= attention == Attention::Card;
            turn.code_seen |= attention == Attention::Code;
        }
        match attention {
            Attention::Code => self.saved.rules_read = self.rules_landed(),
            Attention::Phone => self.saved.thread.unread = 0,
            _ => (),
        }
    }

    pub(super) fn set_task(&mut self, task: Task, time: Ticks) {
        self.saved.attention = Attention::Street;
        self.saved.notes.exam.trial = None;
        if let Some(turn) = &mut self.saved.turn {
            turn.task = Some((task, time));
            turn.trials += u8::from(task == Task::Trial);
        }
    }

    fn decide(&mut self, verdict: Verdict, emit: &mut impl FnMut(Event)) {
        let (Some(patron), Some(up)) = (self.up, self.view().up()) else { return };
        let test = up.performance();
        let flawless = test.is_some_and(|test| test.is_flawless());
        let looked_drunk = test.is_some_and(|test| test.is_damning());
        let (figure, serial, heads) = (up.figure, up.serial, 1 + u16::from(up.figure.companions));
        let facts = patron.facts(&self.cast.code, self.cast.setup.date, self.saved.now);
        let mut judgement = judge(verdict, Facts { flawless, ..facts }, &self.cast.house.stakes);
        let mut reply = match judgement.ruling {
            Ruling::MateDenied => Topic::Snubbed,
            Ruling::Fair | Ruling::Petty if flawless => Topic::Robbed,
            Ruling::Fair => Topic::Denied,
            Ruling::Petty => Topic::Wronged,
            _ => Topic::Admitted,
        };
        if let Some(craft) = self.cast.craft.filter(|_| judgement.ruling == Ruling::Petty) {
            if self.saved.room.heads.saturating_add(heads) > self.capacity() && !flawless {
                judgement = Judgement { ruling: Ruling::Fair, change: Change::default() };
                reply = Topic::HouseFull;
            } else if looked_drunk {
                // The queue saw them stumble, and not who was steering.
                judgement.change = self.cast.house.stakes.fair_denial;
            } else {
                let earlier = self.saved.rulings.iter().filter(|&&it| it == Ruling::Petty);
                judgement.change =
                    earlier.fold(judgement.change, |sum, _| sum + craft.stakes.grudge);
            }
        }
        let Judgement { ruling, change } = judgement;

        self.saved.rulings.extend([ruling]);
        (self.up, self.saved.turn) = (None, None);
        let notes = &mut self.saved.notes;
        (notes.talk, notes.found, notes.exam) = (None, None, Exam::default());
        notes.audience = Ticks::ZERO;
        self.saved.attention = Attention::Street;
        self.shift(change);
        let reply = self.parting_words(serial, verdict, reply, emit);
        if verdict == Verdict::Admit {
            let room = &mut self.saved.room;
            room.heads = room.heads.saturating_add(heads);
            room.admitted = room.admitted.saturating_add(heads);
        }
        emit(Event::Decided { verdict, figure, reply, change });
        if verdict == Verdict::Admit && self.call_on(Aid::Counter, emit) {
            self.click(heads, emit);
        }

        match ruling {
            Ruling::Lap(_) if self.has_floor() => self.brew_mistake(serial, emit),
            Ruling::Lap(breach) => self.owe_lap(breach, serial, emit),
            Ruling::Strike(_) => {
                self.saved.strikes_owed = self.saved.strikes_owed.saturating_add(1);
                if self.cast.craft.is_some() {
                    self.brew_mistake(serial, emit);
                }
            }
            Ruling::MateAdmitted => self.text(Subject::Topic(Topic::MateIn), emit),
            Ruling::MateDenied => self.text(Subject::Topic(Topic::MateOut), emit),
            Ruling::Welcome => self.brew_drunk(serial, patron.drink, emit),
            Ruling::Fair | Ruling::Petty | Ruling::Mended => (),
        }
        self.end_if_lost(emit);
    }

    /// What somebody says to a verdict. A visitor has words of their own, and the story is told.
    pub(super) fn parting_words(
        &mut self,
        serial: u8,
        verdict: Verdict,
        topic: Topic,
        emit: &mut impl FnMut(Event),
    ) -> Words {
        if let Some((_, visitor)) = self.cast.visitor(serial) {
            emit(Event::Answered { visitor: visitor.key, verdict });
        }
        let own = self.cast.visitors_words(serial, Some(verdict));
        own.or_else(|| self.fresh_line(topic.script(), serial)).unwrap_or(Words::SILENCE)
    }

    /// How long the manager takes to notice that `serial` should not be inside.
    pub(super) fn lap_delay(&self, serial: u8) -> Ticks {
        let house = &self.cast.house;
        let delays = house.lap_soonest.ticks().0.into()..=house.lap_latest.ticks().0.into();
        Ticks(self.cast.rng(LAP, serial.into()).within(delays) as u16)
    }

    fn owe_lap(&mut self, breach: Breach, serial: u8, emit: &mut impl FnMut(Event)) {
        if self.saved.laps.is_full() {
            self.do_lap(0, emit);
        }
        let due = self.saved.now + self.lap_delay(serial);
        self.saved.laps.extend([Lap { due, breach }]);
    }

    /// The manager finds the bad admission at this position among those owed.
    pub(super) fn do_lap(&mut self, position: usize, emit: &mut impl FnMut(Event)) {
        let breach = self.saved.laps.remove(position).breach;
        self.find_breach(breach, emit);
    }

    pub(super) fn find_breach(&mut self, breach: Breach, emit: &mut impl FnMut(Event)) {
        let subject = match breach {
            Breach::Code(rule) if self.cast.craft.is_some() => {
                let (found, bit) = (&mut self.saved.notes.rules_found, 1 << (rule % 8));
                let is_new = core::mem::replace(found, *found | bit) & bit == 0;
                if is_new { Subject::Lap(rule) } else { Subject::Topic(Topic::LapAgain) }
            }
            Breach::Code(rule) => Subject::Lap(rule),
            Breach::Drunk => Subject::Topic(Topic::LapDrunk),
            Breach::Contraband => Subject::Topic(Topic::LapContraband),
        };
        self.shift(self.cast.house.stakes.lap);
        emit(Event::Lapped(self.cast.house.stakes.lap));
        self.text(subject, emit);
    }
}

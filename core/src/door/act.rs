//! Carries out the bouncer's commands.

use super::saved::{Lap, Task, Turn};
use super::thread::Subject;
use super::{
    Attention, Breach, Command, Event, Facts, Judgement, Night, Refusal, Ruling, Topic, Trial,
    Verdict, judge,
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
            Command::Attend(attention) => self.attend(attention),
            Command::Decide(verdict) => self.decide(verdict, emit),
            Command::Test => self.set_task(Task::Trial, self.cast.house.trial),
            Command::PatDown => self.set_task(Task::PatDown, self.cast.house.pat_down),
            Command::Click => {
                self.saved.clicker = self.saved.clicker.saturating_add(1).min(CLICKER_MOST);
                emit(Event::Clicked);
            }
            Command::Torch => {
                self.saved.torch_left = self.cast.house.torch;
                emit(Event::TorchLit);
            }
        }
        Ok(())
    }

    pub(super) fn allows(&self, command: Command) -> Result<(), Refusal> {
        use Command::{Attend, Click, Decide, PatDown, Rope, Test, Torch};
        let refusal = match (command, self.saved.turn) {
            _ if self.saved.ending.is_some() => Refusal::Over,
            (Torch, _) if !self.is_dark() => Refusal::NotDark,
            (PatDown, _) if self.cast.setup.terms.no_pat_downs => Refusal::NoPatDowns,
            (Click | Torch, _) => return Ok(()),
            (Attend(Attention::Street | Attention::Code | Attention::Phone), _) => return Ok(()),
            (Rope, Some(_)) => Refusal::SomebodyUp,
            (Rope, None) if self.saved.queue().is_empty() => Refusal::NobodyWaiting,
            (Rope, None) => return Ok(()),
            (_, None) => Refusal::NobodyUp,
            (Decide(_), Some(turn)) if turn.busy_with() == Some(Task::PatDown) => Refusal::Busy,
            (Test | PatDown, Some(turn)) if turn.busy_with().is_some() => Refusal::Busy,
            (Test, Some(turn)) if usize::from(turn.trials) >= Trial::ALL.len() => {
                Refusal::NoMoreTests
            }
            (PatDown, Some(turn)) if turn.searched => Refusal::AlreadySearched,
            (_, Some(_)) => return Ok(()),
        };
        Err(refusal)
    }

    fn unhook(&mut self, emit: &mut impl FnMut(Event)) {
        self.up = Some(self.cast.patron(self.saved.serial()));
        self.saved.turn = Some(Turn::default());
        self.saved.kept_beats = 0;
        self.saved.attention = Attention::Street;
        self.in_sight.remove(0);
        self.fill_sight();
        emit(Event::SteppedUp);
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

    fn set_task(&mut self, task: Task, time: Ticks) {
        self.saved.attention = Attention::Street;
        if let Some(turn) = &mut self.saved.turn {
            turn.task = Some((task, time));
            turn.trials += u8::from(task == Task::Trial);
        }
    }

    fn decide(&mut self, verdict: Verdict, emit: &mut impl FnMut(Event)) {
        let (Some(patron), Some(up)) = (self.up, self.view().up()) else { return };
        let flawless = up.performance().is_some_and(|performance| performance.is_flawless());
        let (figure, serial) = (up.figure, up.serial);
        let facts = patron.facts(&self.cast.code, self.cast.setup.date, self.saved.now);
        let Judgement { ruling, change } =
            judge(verdict, Facts { flawless, ..facts }, &self.cast.house.stakes);

        self.saved.rulings.extend([ruling]);
        (self.up, self.saved.turn) = (None, None);
        self.saved.attention = Attention::Street;
        self.shift(change);
        if verdict == Verdict::Admit {
            let (room, heads) = (&mut self.saved.room, 1 + u16::from(figure.companions));
            room.heads = room.heads.saturating_add(heads);
            room.admitted = room.admitted.saturating_add(heads);
        }
        let reply = match ruling {
            Ruling::MateDenied => Topic::Snubbed,
            Ruling::Fair | Ruling::Petty if flawless => Topic::Robbed,
            Ruling::Fair => Topic::Denied,
            Ruling::Petty => Topic::Wronged,
            _ => Topic::Admitted,
        };
        emit(Event::Decided {
            verdict,
            figure,
            reply: reply.words(self.cast.pick(serial)),
            change,
        });

        match ruling {
            Ruling::Lap(breach) => self.owe_lap(breach, serial, emit),
            Ruling::Strike(_) => {
                self.saved.strikes_owed = self.saved.strikes_owed.saturating_add(1);
            }
            Ruling::MateAdmitted => self.text(Subject::Topic(Topic::MateIn), emit),
            Ruling::MateDenied => self.text(Subject::Topic(Topic::MateOut), emit),
            Ruling::Welcome | Ruling::Fair | Ruling::Petty => (),
        }
        self.end_if_lost(emit);
    }

    fn owe_lap(&mut self, breach: Breach, serial: u8, emit: &mut impl FnMut(Event)) {
        let house = &self.cast.house;
        let delays = house.lap_soonest.ticks().0.into()..=house.lap_latest.ticks().0.into();
        let delay = Ticks(self.cast.rng(LAP, serial.into()).within(delays) as u16);
        if self.saved.laps.is_full() {
            self.do_lap(0, emit);
        }
        self.saved.laps.extend([Lap { due: self.saved.now + delay, breach }]);
    }

    /// The manager finds the bad admission at this position among those owed.
    pub(super) fn do_lap(&mut self, position: usize, emit: &mut impl FnMut(Event)) {
        let subject = match self.saved.laps.remove(position).breach {
            Breach::Code(rule) => Subject::Lap(rule),
            Breach::Drunk => Subject::Topic(Topic::LapDrunk),
            Breach::Contraband => Subject::Topic(Topic::LapContraband),
        };
        self.shift(self.cast.house.stakes.lap);
        emit(Event::Lapped(self.cast.house.stakes.lap));
        self.text(subject, emit);
    }
}

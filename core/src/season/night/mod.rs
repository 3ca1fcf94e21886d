//! Tonight's job, in whichever trade. From here on nothing knows who offered it.

mod work;

use serde::{Deserialize, Serialize};

use super::revisions::Part;
use super::state::{Stage, Tonight};
use super::{Command, Event, Game, Offer, Refusal};
use crate::board::{Constraint, Job, Terms, Trade};
use crate::format::{Fingerprint, More};
use crate::money::{Economy, Pay, Rates};
use crate::story::ReplyKey;
use crate::{JobKey, Ticks, door, rig};
pub(crate) use work::Work;

/// Something that each trade has its own kind of.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum ByTrade<R, D> {
    Rig(R),
    Door(D),
}

pub(super) type Night<'p> = ByTrade<rig::Night<'p>, door::Night<'p>>;
pub(crate) type SavedNight = ByTrade<rig::Saved, door::Saved>;

impl Night<'_> {
    pub(super) fn saved(&self) -> ByTrade<&rig::Saved, &door::Saved> {
        match self {
            Self::Rig(night) => ByTrade::Rig(night.saved()),
            Self::Door(night) => ByTrade::Door(night.saved()),
        }
    }

    pub(super) fn is_timed(&self) -> bool {
        match self {
            Self::Rig(night) => night.is_timed(),
            Self::Door(night) => night.is_timed(),
        }
    }

    /// Whether its clock has run at all.
    pub(super) fn has_begun(&self) -> bool {
        match self {
            Self::Rig(night) => night.is_timed() || night.outcome().is_some(),
            Self::Door(night) => night.view().elapsed() > Ticks::ZERO,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        match self {
            Self::Rig(night) => night.outcome().is_some(),
            Self::Door(night) => night.outcome().is_some(),
        }
    }

    /// How it went, once it is over.
    pub(super) fn work(&self, economy: &Economy) -> Option<Work> {
        match self {
            Self::Rig(night) => {
                Some(Work::of_rig(night.outcome()?, night.view().terms().beyond_saving, economy))
            }
            Self::Door(night) => night.outcome().map(Work::of_door),
        }
    }
}

impl<'p> Game<'p> {
    /// Installs a job as tonight's, on the terms that its card quotes.
    pub(super) fn begin_night(
        &mut self,
        key: JobKey,
        offer: Offer,
        events: &mut dyn FnMut(Event),
    ) -> Result<(), Refusal<'p>> {
        let job = self.rules.pack.get::<Job>(key).ok_or(Refusal::NotOffered)?;
        let (rates, warranty) = (self.rates(&job, offer), self.warranty());
        let content = self.content_of(&job);
        // The story asks what is being worked before the night is dealt.
        self.state.stage = Stage::Night(Tonight { job: key, offer, rates, warranty, content });
        let opened = match job.terms(&self.rules.economy) {
            Terms::Rig(terms) => self.open_rig(&job, terms, rates, None),
            Terms::Door(terms) => {
                self.invite_visitors(job.site);
                self.open_door(&job, terms, None)
            }
        };
        if opened.is_none() {
            self.state.stage = Stage::Morning;
            self.state.memory.expect(&[]);
            return Err(Refusal::NotOffered);
        }
        self.note_taken(key, &job, offer);
        self.state.memory.drop_promises();
        self.revisions.note(Part::Day);
        self.revisions.note(Part::Night);
        events(Event::NightBegan(key));
        Ok(())
    }

    /// Opens a sail night in today's town: from its start, or from where it was saved. A night is
    /// large, so each trade's is built in a stack frame of its own.
    #[inline(never)]
    pub(super) fn open_rig(
        &mut self,
        job: &Job<'p>,
        terms: rig::Terms,
        rates: Rates,
        saved: Option<rig::Saved>,
    ) -> Option<()> {
        let (pack, effects) = (self.rules.pack, self.state.town.effects(self.rules.pack));
        let setup = rig::Setup {
            site: job.site,
            challenge: job.challenge,
            terms,
            form: self.form_of(job),
            teaches: job.more.teaches,
            seed: self.state.start.seed,
            day: self.state.day,
            bonus: Pay::at(job, &self.rules.economy, rates).bonus,
            hardware_price: effects.hardware_price,
            forecast_width: effects.forecast_width,
        };
        let (aids, saved) = (self.aids(|does| does.rig), saved.unwrap_or_default());
        self.night = Some(Night::Rig(rig::Night::equipped(pack, setup, aids, saved)?));
        Some(())
    }

    /// The same for a door.
    #[inline(never)]
    pub(super) fn open_door(
        &mut self,
        job: &Job<'p>,
        terms: door::Terms,
        saved: Option<door::Saved>,
    ) -> Option<()> {
        let (pack, town, day) = (self.rules.pack, &self.state.town, self.state.day);
        let setup = door::Setup {
            site: job.site,
            challenge: job.challenge,
            terms,
            seed: self.state.start.seed,
            day,
            date: self.rules.date(day),
            crowd_size: town.effects(pack).crowd_size,
            dark: town.is_dark(pack, job.site),
        };
        let (aids, visitors) = (self.aids(|does| does.door), self.visitors());
        self.night = Some(Night::Door(door::Night::open(pack, setup, aids, &visitors, saved)?));
        Some(())
    }

    /// Changes when a designer edits anything that a saved night of `job` points into, but for
    /// its words.
    pub(super) fn footing_of(&self, job: &Job<'p>) -> Fingerprint {
        let (pack, terms) = (self.rules.pack, job.terms(&self.rules.economy));
        let (site, challenge) = match job.trade {
            Trade::Rig => {
                (pack.wordless::<rig::Yard>(job.site), pack.wordless::<rig::Storm>(job.challenge))
            }
            Trade::Door => (
                pack.wordless::<door::Venue>(job.site),
                pack.wordless::<door::Crowd>(job.challenge),
            ),
        };
        Fingerprint::of(&(terms, site, challenge, More(self.form_of(job))))
    }

    /// The same with the words. It is part of the state hash, which replays check.
    pub(super) fn content_of(&self, job: &Job<'p>) -> Fingerprint {
        let (pack, terms) = (self.rules.pack, job.terms(&self.rules.economy));
        let records = match job.trade {
            Trade::Rig => (
                terms,
                pack.bytes_of::<rig::Yard>(job.site),
                pack.bytes_of::<rig::Storm>(job.challenge),
            ),
            Trade::Door => (
                terms,
                pack.bytes_of::<door::Venue>(job.site),
                pack.bytes_of::<door::Crowd>(job.challenge),
            ),
        };
        Fingerprint::of(&(records, More(self.form_of(job))))
    }

    /// Passes a command to the night.
    pub(super) fn work(
        &mut self,
        command: Command,
        events: &mut dyn FnMut(Event),
    ) -> Result<(), Refusal<'p>> {
        let night = self.night.as_mut().ok_or(Refusal::NotNow)?;
        if night.is_over() || (command == Command::Tick && !night.is_timed()) {
            return Err(Refusal::NotNow);
        }
        let mut answered = None;
        let done = match (&mut *night, command) {
            (Night::Rig(night), Command::Tick) => {
                night.tick(&mut |event| events(Event::Rig(event)));
                Ok(())
            }
            (Night::Door(night), Command::Tick) => {
                night.tick(&mut |event| events(Event::Door(event)));
                Ok(())
            }
            (Night::Rig(night), Command::Rig(command)) => {
                night.apply(command, &mut |event| events(Event::Rig(event))).map_err(Refusal::Rig)
            }
            (Night::Door(night), Command::Door(command)) => {
                let mut hear = |event| {
                    if let door::Event::Answered { visitor, verdict } = event {
                        answered = Some((visitor.into(), ReplyKey::of_verdict(verdict)));
                    }
                    events(Event::Door(event));
                };
                night.apply(command, &mut hear).map_err(Refusal::Door)
            }
            _ => Err(Refusal::NotNow),
        };
        let work = night.work(&self.rules.economy);
        if let Some((scene, reply)) = answered {
            self.choose(scene, Some(reply), events);
        }
        if let Some(work) = work {
            events(Event::NightEnded { won: work.is_won() });
        }
        done.map_err(|refusal| self.in_clients_words(refusal).unwrap_or(refusal))
    }

    /// The client's words, if one of tonight's constraints is what caused `refusal`.
    fn in_clients_words(&self, refusal: Refusal<'p>) -> Option<Refusal<'p>> {
        let Stage::Night(tonight) = self.state.stage else { return None };
        let job = self.rules.pack.get::<Job>(tonight.job)?;
        let cause = job.constraints.iter().find(|constraint| {
            matches!(
                (constraint, refusal),
                (Constraint::NoAnchorFamily { .. }, Refusal::Rig(rig::Refusal::Banned))
                    | (Constraint::BudgetCap { .. }, Refusal::Rig(rig::Refusal::OverBudget))
                    | (Constraint::NoPatDowns { .. }, Refusal::Door(door::Refusal::NoPatDowns))
            )
        })?;
        Some(Refusal::Client { client: job.client, says: cause.says() })
    }
}

//! How a night ends, and the account of it afterwards.

use super::likeness::Difference;
use super::{
    Attention, BEAT, Breach, CLOSE, Card, Event, Figure, Fines, Meters, Night, Offence, Points,
    Ruling, STRIKES_TO_CLOSE, Tell, Topic,
};
use crate::Percent;

/// Why a night stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It lasted until 3 AM, which is the only way to win.
    Close,
    /// Vibe reached 0.
    Flat,
    /// Aggro reached 100.
    Riot,
    /// Three strikes.
    Shut,
}

/// What the season invoices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether the bouncer lasted until close.
    pub won: bool,
    /// Why the night stopped.
    pub ending: Ending,
    /// The share of the Hype bonus earned.
    pub hype: Percent,
    /// What the inspector wrote up.
    pub fines: Fines,
}

/// The night's verdicts, counted by party.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Let in rightly.
    pub welcomed: u8,
    /// Let in wrongly.
    pub slipped_through: u8,
    /// Denied with cause.
    pub bounced: u8,
    /// Denied without.
    pub wronged: u8,
    /// Let in wrongly, and walked out in time.
    pub mended: u8,
}

/// A mistake, with all that should have given it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explained<'p> {
    /// Who it was.
    pub figure: Figure,
    /// Their ID.
    pub card: Card<'p>,
    /// What went wrong.
    pub ruling: Ruling,
    /// The tell that was missed, or the rule that was broken.
    pub why: &'p str,
}

/// The meters that can lose a night, out of 100, at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sample {
    /// The room.
    pub vibe: u8,
    /// The queue.
    pub aggro: u8,
}

/// The account of a finished night.
#[derive(Clone, Copy, Debug)]
pub struct Debrief<'n> {
    night: &'n Night<'n>,
    /// Why it stopped.
    pub ending: Ending,
    /// What it comes to.
    pub outcome: Outcome,
    /// Heads really let in, to set beside the clicker.
    pub true_count: u16,
    /// The meters at 9 PM, every ten minutes after, and at the end.
    pub graph: &'n [Sample],
}

impl<'n> Debrief<'n> {
    pub(super) fn of(night: &'n Night<'n>) -> Option<Self> {
        Some(Self {
            night,
            ending: night.saved.ending?,
            outcome: night.outcome()?,
            true_count: night.saved.room.admitted,
            graph: &night.saved.graph,
        })
    }

    /// The manager's last text.
    pub fn last_word(self) -> &'n str {
        let topic = match self.ending {
            Ending::Close => Topic::EndClose,
            Ending::Flat => Topic::EndFlat,
            Ending::Riot => Topic::EndRiot,
            Ending::Shut => Topic::EndShut,
        };
        topic.words(self.night.cast.pick(0)).read(self.night.pack)
    }

    /// The verdicts.
    pub fn tally(self) -> Tally {
        let mut tally = Tally::default();
        for ruling in &self.night.saved.rulings {
            *match ruling {
                Ruling::Welcome | Ruling::MateAdmitted => &mut tally.welcomed,
                Ruling::Lap(_) | Ruling::Strike(_) => &mut tally.slipped_through,
                Ruling::Fair => &mut tally.bounced,
                Ruling::Petty | Ruling::MateDenied => &mut tally.wronged,
                Ruling::Mended => &mut tally.mended,
            } += 1;
        }
        tally
    }

    fn blunders(self) -> impl Iterator<Item = (u8, Ruling)> {
        // A petty denial is not a mistake. It is the job.
        (0..).zip(self.night.saved.rulings.iter().copied()).filter(|(_, ruling)| {
            matches!(ruling, Ruling::Lap(_) | Ruling::Strike(_) | Ruling::MateDenied)
        })
    }

    /// How many mistakes there were.
    pub fn mistakes(self) -> usize {
        self.blunders().count()
    }

    /// The `nth` mistake.
    pub fn mistake(self, nth: usize) -> Option<Explained<'n>> {
        let (serial, ruling) = self.blunders().nth(nth)?;
        let cast = &self.night.cast;
        let say = |topic: Topic| topic.words(cast.pick(serial)).read(self.night.pack);
        let patron = cast.patron(serial);
        let why = match ruling {
            Ruling::Lap(Breach::Drunk) if patron.figure.is_flushed => say(Topic::WhyFlushed),
            Ruling::Lap(Breach::Code(rule)) => cast.code.get(usize::from(rule))?.rule.label,
            Ruling::Lap(Breach::Drunk) => say(Topic::WhyDrunk),
            Ruling::Lap(Breach::Contraband) => say(Topic::WhyContraband),
            Ruling::Strike(Offence::UnderAge) => say(Topic::WhyUnderAge),
            Ruling::Strike(Offence::Fake(tell)) => say(match tell {
                Tell::Photo => match patron.figure.likeness().giveaway(patron.card.likeness()) {
                    _ if cast.craft.is_none() => Topic::WhyPhoto,
                    Some(Difference::Hair) => Topic::WhyHair,
                    Some(Difference::Shade) => Topic::WhyShade,
                    Some(Difference::Whiskers) => Topic::WhyWhiskers,
                    Some(Difference::Mark) => Topic::WhyMark,
                    None => Topic::WhyPhoto,
                },
                Tell::Peeling => Topic::WhyPeeling,
                Tell::Hologram => Topic::WhyHologram,
                Tell::JokeName => Topic::WhyJokeName,
                Tell::Expired => Topic::WhyExpired,
            }),
            _ => say(Topic::WhyMate),
        };
        Some(Explained { figure: patron.figure, card: patron.card, ruling, why })
    }
}

impl Night<'_> {
    /// What the night came to, once it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let ending = self.saved.ending?;
        let won = ending == Ending::Close;
        let hype = if won { self.hype_share() } else { Percent::ZERO };
        Some(Outcome { won, ending, hype, fines: self.saved.fines })
    }

    /// Half of the bonus is for Hype's peak, and half for its average over the whole night.
    fn hype_share(&self) -> Percent {
        let size = |points: Points| u32::from(points.0.unsigned_abs());
        let half = |reached: u32, target| (reached * 50 / size(target).max(1)).min(50) as u16;
        let average = self.saved.hype_sum / u32::from(CLOSE.0 / BEAT.0);
        let house = &self.cast.house;
        Percent(
            half(size(self.saved.hype_peak), house.hype_peak) + half(average, house.hype_average),
        )
    }

    pub(super) fn take_sample(&mut self) {
        let Meters { vibe, aggro, .. } = self.saved.meters;
        if !self.saved.graph.is_full() {
            self.saved.graph.extend([Sample { vibe: vibe.reading(), aggro: aggro.reading() }]);
        }
    }

    pub(super) fn end_if_lost(&mut self, emit: &mut impl FnMut(Event)) {
        if self.saved.fines.strikes >= STRIKES_TO_CLOSE {
            self.end(Ending::Shut, emit);
        } else if self.saved.meters.aggro >= Points::FULL {
            self.end(Ending::Riot, emit);
        } else if self.saved.meters.vibe <= Points::ZERO {
            self.end(Ending::Flat, emit);
        }
    }

    /// 3 AM: the inspector has one last look.
    pub(super) fn close(&mut self, emit: &mut impl FnMut(Event)) {
        self.inspect(emit);
        let shut = self.saved.fines.strikes >= STRIKES_TO_CLOSE;
        self.end(if shut { Ending::Shut } else { Ending::Close }, emit);
    }

    fn end(&mut self, ending: Ending, emit: &mut impl FnMut(Event)) {
        if self.saved.now < CLOSE {
            self.take_sample();
        }
        self.saved.ending = Some(ending);
        self.saved.attention = Attention::Street;
        emit(Event::Ended(ending));
    }
}

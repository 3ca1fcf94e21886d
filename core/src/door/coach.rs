//! Advice for the first three patrons, and after them for each new kind of trouble. Any night may
//! be somebody's first, so every night has it.

use heapless::Vec;

use super::saved::Turn;
use super::{Aid, Drink, Night, Patron, Points, Role, Topic, Verdict};
use crate::format::Pack;
use crate::limits::LESSONS;

/// Aggro from here up, and Vibe from here down, are worth a word while there is time to act.
const RESTLESS: Points = Points::whole(40);
const FLAGGING: Points = Points::whole(30);
/// Everything about a patron, the basics and the meters, at once.
const MOST_ADVICE: usize = 9 + 2 + 3;

/// What the advice is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Unhook the rope.
    Rope,
    /// Open the ID.
    Card,
    /// Read the dress code.
    Code,
    /// Light the torch.
    Torch,
    /// Give a verdict; a lesson says which.
    Decide(Option<Verdict>),
    /// Count heads.
    Click,
    /// Look at the phone while the queue waits.
    Phone,
    /// Search somebody who bulges or clinks.
    PatDown,
    /// Judge a bulge or a clink where searching is banned.
    Presume,
    /// Test a drunk, for the pleasure of it.
    Test,
    /// Check a claim against the name on the phone.
    Verify,
    /// Wait for the room to thin out.
    Hold,
    /// Count the friends that a patron has brought.
    CountFriends,
    /// Deny somebody on whom a search found contraband.
    Eject,
    /// Overlook a bulge or a clink that a search has explained.
    Excuse,
    /// Keep the queue moving, because Aggro is high.
    Hurry,
    /// Fill the room, because Vibe is low.
    Fill,
    /// Take more care, after a strike.
    Beware,
    /// Test somebody flushed, to find out whether they are drunk.
    Probe,
    /// Go inside after the trouble that the manager has texted about.
    Patrol,
}

/// A line of advice.
#[derive(Clone, Copy, Debug)]
pub struct Advice<'p> {
    /// What to do.
    pub step: Step,
    source: Source<'p>,
}

/// Where its words are to be found. Most advice is never shown, so they are looked up late.
#[derive(Clone, Copy, Debug)]
enum Source<'p> {
    Script(Topic, Pack<'p>),
    Lesson(&'p str),
}

impl<'p> Advice<'p> {
    /// Why.
    pub fn words(self) -> &'p str {
        match self.source {
            Source::Script(topic, pack) => topic.words(0).read(pack),
            Source::Lesson(words) => words,
        }
    }
}

/// Whether some advice applies, what it is to do, and its script.
type Occasion = (bool, Step, Topic);

impl<'p> Night<'p> {
    pub(super) fn advice(&self) -> impl Iterator<Item = Advice<'p>> {
        let mut advice = Vec::<Advice<'p>, MOST_ADVICE>::new();
        let busy = self.saved.turn.and_then(Turn::busy_with).is_some();
        if self.saved.ending.is_some() || busy || self.is_on_floor() {
            return advice.into_iter();
        }
        let mut offer = |occasions: &[Occasion]| {
            let applying = occasions.iter().filter(|(applies, ..)| *applies);
            advice.extend(applying.map(|&(_, step, topic)| self.scripted(step, topic)));
        };
        let is_learning = self.saved.rulings.len() < LESSONS;
        match self.saved.turn.zip(self.up.as_ref()) {
            None => {
                let is_wanted = self.has_floor() && self.signs().next().is_some();
                offer(&[(is_wanted, Step::Patrol, Topic::CoachFloor)]);
                offer(&self.about_meters());
                offer(&self.between_patrons());
            }
            Some(_) if !self.view().is_lit() => {
                offer(&[(true, Step::Torch, Topic::CoachTorch)]);
            }
            Some((turn, _)) if is_learning && let Some(lesson) = self.lesson(turn) => {
                advice.extend([lesson]);
            }
            Some((turn, patron)) => {
                offer(&self.about_patron(turn, patron));
                offer(&[
                    (is_learning && !turn.card_seen, Step::Card, Topic::CoachCard),
                    (is_learning, Step::Decide(None), Topic::CoachDecide),
                ]);
                offer(&self.about_meters());
            }
        }
        advice.into_iter()
    }

    fn scripted(&self, step: Step, topic: Topic) -> Advice<'p> {
        Advice { step, source: Source::Script(topic, self.pack) }
    }

    /// What a teaching night says about the patron who is up.
    fn lesson(&self, turn: Turn) -> Option<Advice<'p>> {
        let lesson = self.cast.crowd.lessons.get(self.saved.rulings.len())?;
        let (look, looked, verdict) = match lesson.role {
            Role::Clean => (Step::Card, turn.card_seen, Verdict::Admit),
            Role::Offender => (Step::Code, turn.code_seen, Verdict::Deny),
            Role::Impostor => (Step::Card, turn.card_seen, Verdict::Deny),
        };
        let (step, words) = match looked {
            false => (look, lesson.look),
            true => (Step::Decide(Some(verdict)), lesson.decide),
        };
        Some(Advice { step, source: Source::Lesson(words) })
    }

    fn between_patrons(&self) -> [Occasion; 3] {
        let (saved, judged) = (&self.saved, self.saved.rulings.len());
        let (is_behind, has_queue) =
            (saved.clicker < saved.room.admitted, !self.in_sight.is_empty());
        let can_dawdle = judged >= LESSONS && has_queue && saved.meters.aggro < RESTLESS;
        [
            (judged <= LESSONS && is_behind, Step::Click, Topic::CoachClicker),
            (judged < LESSONS && has_queue, Step::Rope, Topic::CoachRope),
            (can_dawdle, Step::Phone, Topic::CoachHype),
        ]
    }

    /// Only what is in plain sight, or what a search has shown.
    fn about_patron(&self, turn: Turn, patron: &Patron<'_>) -> [Occasion; 9] {
        let (figure, may_search) = (&patron.figure, !self.cast.setup.terms.no_pat_downs);
        let heads = self.saved.room.heads.saturating_add(1 + u16::from(figure.companions));
        let is_doubtful = figure.is_flushed && turn.trials == 0 && !self.has(Aid::Breathalyser);
        let is_suspect = figure.hint.is_some();
        [
            (turn.searched && patron.carrying, Step::Eject, Topic::CoachContraband),
            (turn.searched && !patron.carrying, Step::Excuse, Topic::CoachInnocent),
            (patron.claims_mate && self.view().mate().is_some(), Step::Verify, Topic::CoachMate),
            (figure.drink >= Drink::Drunk && turn.trials == 0, Step::Test, Topic::CoachDrunk),
            (is_doubtful, Step::Probe, Topic::CoachFlushed),
            (is_suspect && !may_search && !turn.searched, Step::Presume, Topic::CoachNoSearch),
            (is_suspect && may_search && !turn.searched, Step::PatDown, Topic::CoachBulge),
            (heads > self.capacity(), Step::Hold, Topic::CoachFull),
            (figure.companions > 0, Step::CountFriends, Topic::CoachFriends),
        ]
    }

    fn about_meters(&self) -> [Occasion; 3] {
        let (meters, strikes) = (self.saved.meters, self.saved.fines.strikes);
        [
            (meters.aggro >= RESTLESS, Step::Hurry, Topic::CoachAggro),
            (meters.vibe <= FLAGGING, Step::Fill, Topic::CoachVibe),
            (strikes > 0, Step::Beware, Topic::CoachHeat),
        ]
    }
}

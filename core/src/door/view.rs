//! What the bouncer can see, and no more.

use super::saved::{Task, Turn};
use super::thread::Sent;
use super::{
    Advice, Aid, Attention, Balance, Card, ClockTime, Command, Debrief, DressRule, Drink, Figure,
    Floor, Front, Hint, Meters, Name, Night, Outfit, Patron, Performance, Quirk, Refusal, Script,
    Sign, Spot, Tell, Text, Topic, Trial, Venue, Words, visitor,
};
use crate::{Date, Percent, Ticks};

/// The player's view of a night.
#[derive(Clone, Copy, Debug)]
pub struct View<'n>(pub(super) &'n Night<'n>);

/// A rule on the bouncer's card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Posted<'n> {
    /// The rule.
    pub rule: &'n DressRule<'n>,
    /// Whether it has landed since the player last looked.
    pub is_new: bool,
    /// Whether it still binds; one that does not is crossed out.
    pub binds: bool,
}

impl<'n> View<'n> {
    /// The venue.
    pub fn venue(self) -> &'n Venue<'n> {
        &self.0.venue
    }

    /// What the campaign says of the venue's facade, if anything.
    pub fn front(self) -> Option<Front<'n>> {
        self.0.pack.get(self.0.venue.facade)
    }

    /// The date on which the night began.
    pub fn date(self) -> Date {
        self.0.cast.setup.date
    }

    /// The club's clock.
    pub fn time(self) -> ClockTime {
        ClockTime::at(self.0.saved.now)
    }

    /// How long it is until closing time.
    pub fn time_left(self) -> Ticks {
        Ticks(super::CLOSE.0.saturating_sub(self.0.saved.now.0))
    }

    /// Ticks played, including any for which the clock waited. The beat follows this.
    pub fn elapsed(self) -> Ticks {
        self.0.saved.now + self.0.saved.held
    }

    /// Whether the clock is waiting for a lesson.
    pub fn is_held(self) -> bool {
        self.0.is_held()
    }

    /// Vibe, Aggro and Hype.
    pub fn meters(self) -> Meters {
        self.0.saved.meters
    }

    /// Heat: the strikes so far.
    pub fn strikes(self) -> u8 {
        self.0.saved.fines.strikes
    }

    /// Heads inside now.
    pub fn inside(self) -> u16 {
        self.0.saved.room.heads
    }

    /// Tonight's limit on them.
    pub fn capacity(self) -> u16 {
        self.0.capacity()
    }

    /// What the clicker says.
    pub fn clicker(self) -> u16 {
        self.0.saved.clicker
    }

    /// Whether the power is off.
    pub fn is_dark(self) -> bool {
        self.0.is_dark()
    }

    /// How much longer the torch will stay lit.
    pub fn torch_left(self) -> Ticks {
        self.0.saved.torch_left
    }

    /// Whether the patron's outfit and hologram can be seen.
    pub fn is_lit(self) -> bool {
        !self.is_dark() || self.torch_left() > Ticks::ZERO || self.has(Aid::Headlamp)
    }

    /// What the bouncer is looking at.
    pub fn attention(self) -> Attention {
        self.0.saved.attention
    }

    /// Whether the player is studying somebody who is up, which stops the clock in relaxed mode.
    pub fn is_inspecting(self) -> bool {
        self.0.is_inspecting()
    }

    /// Parties in the queue, in sight or not.
    pub fn waiting(self) -> usize {
        self.0.saved.queue().len()
    }

    /// Whether they are being kept waiting with nobody up, which earns Hype.
    pub fn is_keeping_them_waiting(self) -> bool {
        self.0.saved.kept_beats > 0 && !self.0.is_on_floor()
    }

    /// Whether a tool gives this aid tonight.
    pub fn has(self, aid: Aid) -> bool {
        self.0.has(aid)
    }

    /// The venue's own rule, if it has one tonight.
    pub fn quirk(self) -> Option<Quirk> {
        self.0.quirk()
    }

    /// Whether a room that likes to be queued for has the queue that it wants.
    pub fn is_queued_for(self) -> bool {
        matches!(self.quirk(), Some(Quirk::Velvet { queue, .. }) if self.waiting() >= usize::from(queue))
    }

    /// Whether the bouncer picks each test, steers along the line, and then passes or fails.
    pub fn plays_tests(self) -> bool {
        self.0.cast.craft.is_some()
    }

    /// The test that is waiting to be passed or failed, and the balance of somebody who is still
    /// on the line.
    pub fn test_being_played(self) -> Option<(Trial, Option<Balance>)> {
        let (trial, turn) = (self.0.saved.notes.exam.trial?, self.0.saved.turn?);
        let walking = turn.task.filter(|&(_, left)| trial == Trial::Line && left > Ticks::ZERO);
        let drink = self.0.up.as_ref()?.drink;
        Some((trial, walking.map(|(_, left)| self.0.balance(drink, left))))
    }

    /// Whether the bouncer can leave the rope tonight.
    pub fn has_floor(self) -> bool {
        self.0.has_floor()
    }

    /// The room, while the bouncer is in it.
    pub fn floor(self) -> Option<Floor<'n>> {
        self.0.is_on_floor().then_some(Floor(self))
    }

    /// The trouble that the manager has texted about and that is still inside, oldest first.
    pub fn signs(self) -> impl Iterator<Item = Sign> + Clone {
        self.0.signs()
    }

    /// How much is left of the time to follow a sign onto the floor before the manager does.
    pub fn head_start_left(self) -> Option<Percent> {
        self.0.head_start_left()
    }

    /// When the inspector next calls, or else closing time, if there is a scanner to say.
    pub fn inspector_due(self) -> Option<ClockTime> {
        let later = self.0.calls.iter().map(|call| call.at).filter(|&at| at > self.0.saved.now);
        self.has(Aid::Scanner).then(|| ClockTime::at(later.fold(super::CLOSE, Ord::min)))
    }

    /// The front of the queue, first in line first. The torch does not reach it.
    pub fn queue(self) -> impl DoubleEndedIterator<Item = Figure> + ExactSizeIterator {
        let lit = !self.is_dark();
        self.0.in_sight.iter().map(move |&figure| seen(figure, lit))
    }

    /// The party that is up.
    pub fn up(self) -> Option<Up<'n>> {
        let patron = self.0.up.as_ref()?;
        Some(Up {
            view: self,
            patron,
            turn: self.0.saved.turn?,
            serial: self.0.saved.serial(),
            figure: seen(patron.figure, self.is_lit()),
            talk: self.0.saved.notes.talk.unwrap_or(patron.talk),
            claims_membership: patron.claims_membership,
            claims_mate: patron.claims_mate,
            known_as: self.0.cast.visitor(self.0.saved.serial()).map(|(_, it)| it.known_as),
        })
    }

    /// The rules that have landed, oldest first.
    pub fn code(self) -> impl Iterator<Item = Posted<'n>> + Clone {
        let saved = &self.0.saved;
        (0..self.0.rules_landed()).zip(&self.0.cast.code).map(|(position, clause)| Posted {
            rule: &clause.rule,
            is_new: position >= saved.rules_read,
            binds: clause.binds_at(saved.now),
        })
    }

    /// How many texts are on the phone.
    pub fn texts(self) -> usize {
        self.0.saved.thread.sent.len()
    }

    /// The text that is `back` before the newest.
    pub fn text(self, back: usize) -> Option<Text<'n>> {
        self.0.saved.thread.sent.iter().nth_back(back).map(|&sent| self.0.read(sent))
    }

    /// Texts that have landed since the player last looked at the phone.
    pub fn unread(self) -> u8 {
        self.0.saved.thread.unread
    }

    /// The name of the owner's mate, once the manager has texted it.
    pub fn mate(self) -> Option<Name<'n>> {
        let named = self.0.saved.thread.sent.iter().any(Sent::names_mate);
        self.0.cast.mate.filter(|_| named).map(|(_, name)| name)
    }

    /// Looks up a line.
    pub fn say(self, words: Words) -> &'n str {
        match words.script {
            visitor::SCRIPT => self.0.cast.visitors_line(words.pick),
            _ => words.read(self.0.pack),
        }
    }

    /// A name as the guest list sorts it, for [`Test::passes`](super::Test::passes): Évora is under E.
    pub fn filed(self, name: Name<'n>) -> Name<'n> {
        name.filed(self.0.pack)
    }

    /// Whether a name would make a person laugh, for a bot that cannot.
    pub fn sounds_made_up(self, name: Name<'_>) -> bool {
        let jokes = self.0.pack.get::<Script>(Topic::JokeNames.script());
        jokes.is_some_and(|jokes| jokes.lines.iter().any(|&joke| Name::split(joke) == name))
    }

    /// Whether a command would be carried out now.
    pub fn allows(self, command: Command) -> Result<(), Refusal> {
        self.0.allows(command)
    }

    /// All the advice that applies just now, most pressing first.
    pub fn advice(self) -> impl Iterator<Item = Advice<'n>> {
        self.0.advice()
    }

    /// The account of the night, once it is over.
    pub fn debrief(self) -> Option<Debrief<'n>> {
        Debrief::of(self.0)
    }
}

pub(super) fn seen(figure: Figure, lit: bool) -> Figure {
    if lit { figure } else { Figure { outfit: Outfit::default(), ..figure } }
}

/// The party at the front, as the bouncer sees them.
#[derive(Clone, Copy, Debug)]
pub struct Up<'n> {
    view: View<'n>,
    patron: &'n Patron<'n>,
    turn: Turn,
    /// How many parties came before them.
    pub serial: u8,
    /// What they look like.
    pub figure: Figure,
    /// What they said on stepping up.
    pub talk: Words,
    /// Whether that was a claim to know the owner.
    pub claims_mate: bool,
    /// Whether it was a claim to be a member.
    pub claims_membership: bool,
    /// Who they are, if the player knows them from the story.
    pub known_as: Option<&'n str>,
}

/// How a pat-down stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Search {
    /// It is under way.
    Patting,
    /// It found this contraband.
    Found(Words),
    /// It found only this.
    Clean(Words),
}

impl<'n> Up<'n> {
    fn pick(&self) -> u16 {
        self.view.0.cast.pick(self.serial)
    }

    /// Their ID, once the bouncer has asked for it.
    pub fn card(&self) -> Option<Card<'n>> {
        let card = self.patron.card;
        let hologram = card.hologram.filter(|_| self.view.is_lit());
        self.turn.card_seen.then_some(Card { hologram, ..card })
    }

    /// What a blacklight shows on that ID.
    pub fn glow(&self) -> Option<Tell> {
        self.view.0.glow().filter(|_| self.turn.card_seen)
    }

    /// Whether a breathalyser says that they are drunk, if they are flushed and there is one.
    pub fn is_over_limit(&self) -> Option<bool> {
        let is_read = self.figure.is_flushed && self.view.has(Aid::Breathalyser);
        is_read.then_some(self.patron.drink >= Drink::Drunk)
    }

    /// How many tests they have been set.
    pub const fn tests(&self) -> u8 {
        self.turn.trials
    }

    /// What a close look at a part of them shows.
    pub fn describe(&self, spot: Spot) -> Words {
        let drunk = self.figure.drink >= Drink::Drunk;
        let topic = match (spot, self.figure.hint) {
            (Spot::Worn(_), _) if !self.view.is_lit() => Topic::LookDark,
            (Spot::Worn(slot), _) => {
                let script = self.figure.outfit.get(slot).script_in(self.view.0.pack);
                return Words { script, pick: self.pick() };
            }
            (Spot::Face, _) => Topic::LookFace,
            (Spot::Eyes | Spot::Stance, _) if self.figure.is_flushed => Topic::LookFlushed,
            (Spot::Eyes, _) if drunk => Topic::LookRedEyes,
            (Spot::Eyes, _) => Topic::LookClearEyes,
            (Spot::Stance, _) if drunk => Topic::LookSwaying,
            (Spot::Stance, _) => Topic::LookSteady,
            (Spot::Pockets, Some(Hint::Bulge)) => Topic::LookBulge,
            (Spot::Pockets, Some(Hint::Clink)) => Topic::LookClink,
            (Spot::Pockets, None) => Topic::LookFlatPockets,
        };
        topic.words(self.pick())
    }

    /// The pat-down, if there has been one.
    pub fn search(&self) -> Option<Search> {
        if self.turn.busy_with() == Some(Task::PatDown) {
            return Some(Search::Patting);
        }
        let result = if self.patron.carrying { Search::Found } else { Search::Clean };
        let found = self.view.0.saved.notes.found;
        self.turn
            .searched
            .then(|| result(found.unwrap_or(self.patron.pockets().words(self.pick()))))
    }

    /// The sobriety test, if that was the last thing asked of them.
    pub fn performance(&self) -> Option<Performance<'n>> {
        let (Task::Trial, left) = self.turn.task? else { return None };
        Some(self.view.0.perform(self.patron.drink, self.turn.trials, left))
    }
}

//! The manager's texts.

use heapless::Vec;

use super::{ClockTime, Event, Name, Night, Topic};
use crate::Ticks;
use crate::limits::TEXTS;

/// What a text is about; its words stay in the pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    /// The rule at this position in the code has landed.
    Rule(u8),
    /// That rule was found broken inside.
    Lap(u8),
    /// The crowd's aside at this position.
    Aside(u8),
    Topic(Topic),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sent {
    pub(super) at: Ticks,
    pub(super) subject: Subject,
    /// How many texts on this subject came before it.
    pub(super) turn: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Thread {
    pub(super) sent: Vec<Sent, TEXTS>,
    pub(super) unread: u8,
}

impl Thread {
    fn push(&mut self, at: Ticks, subject: Subject, turn: Option<u8>) {
        let last = self.sent.iter().rfind(|sent| sent.subject == subject);
        let turn = turn.unwrap_or(last.map_or(0, |sent| sent.turn.wrapping_add(1)));
        if self.sent.is_full() {
            // The player may need to look up a rule or the mate's name, so those stay.
            let matters = |sent: &Sent| {
                matches!(sent.subject, Subject::Rule(_) | Subject::Topic(Topic::MateNamed))
            };
            self.sent.remove(self.sent.iter().position(|sent| !matters(sent)).unwrap_or(0));
        }
        self.sent.extend([Sent { at, subject, turn }]);
        self.unread = self.unread.saturating_add(1).min(TEXTS as u8);
    }

    #[cfg(test)]
    pub(super) fn longest() -> Self {
        let sent = Sent { at: Ticks(u16::MAX), subject: Subject::Rule(u8::MAX), turn: u8::MAX };
        Self { sent: core::iter::repeat_n(sent, TEXTS).collect(), unread: u8::MAX }
    }
}

/// A text from the manager.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Text<'p> {
    /// When it landed.
    pub at: ClockTime,
    /// What it says.
    pub words: &'p str,
    /// The name of the owner's mate, if the words lead up to it.
    pub mate: Option<Name<'p>>,
    /// Whether it is a [`Sign`](super::Sign) of trouble inside.
    pub is_sign: bool,
}

impl<'p> Night<'p> {
    pub(super) fn text(&mut self, subject: Subject, emit: &mut impl FnMut(Event)) {
        let topic = if let Subject::Topic(topic) = subject { Some(topic) } else { None };
        let turn = topic.and_then(|topic| self.count_line(topic.script()));
        // A nag is not worth repeating. News is.
        let is_nag = |topic| {
            use Topic::{Flat, FlatButFull, Ugly, UglyButEmpty};
            matches!(topic, Flat | FlatButFull | Ugly | UglyButEmpty)
        };
        if topic.zip(turn).is_some_and(|(it, turn)| is_nag(it) && self.is_spent(it.script(), turn))
        {
            return;
        }
        self.saved.thread.push(self.saved.now, subject, turn);
        emit(Event::Texted);
    }

    pub(super) fn read(&self, sent: Sent) -> Text<'p> {
        let cast = &self.cast;
        let rule = |position: u8| cast.code.get(usize::from(position)).map(|clause| &clause.rule);
        let words = match sent.subject {
            Subject::Rule(position) => rule(position).map(|rule| rule.text),
            Subject::Lap(position) => rule(position).map(|rule| rule.lap),
            Subject::Aside(nth) => cast.crowd.asides.get(usize::from(nth)).map(|aside| aside.text),
            Subject::Topic(topic) => Some(topic.words(cast.pick(sent.turn)).read(self.pack)),
        };

        Text {
            at: ClockTime::at(sent.at),
            words: words.unwrap_or_default(),
            mate: cast.mate.filter(|_| sent.names_mate()).map(|(_, name)| name),
            is_sign: sent.is_sign(),
        }
    }
}

impl Sent {
    const fn is_sign(&self) -> bool {
        use Topic::{SignContraband, SignDrunk, SignFake, SignGate, SignMinor, SignOutfit};
        matches!(
            self.subject,
            Subject::Topic(
                SignOutfit | SignDrunk | SignContraband | SignMinor | SignFake | SignGate
            )
        )
    }

    pub(super) fn names_mate(&self) -> bool {
        self.subject == Subject::Topic(Topic::MateNamed)
    }
}

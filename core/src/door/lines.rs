//! Keeps count of what has been said, so that no line comes twice in a night.

use super::{Night, Script, ScriptKey, Topic, Words};

/// The scripts that are counted. A save keeps their counts in this order, and then the count of the
/// crowd's own talk.
const COUNTED: [Topic; VOICES - 1] = {
    use Topic::*;
    [
        SmallTalk,
        DrunkTalk,
        MinorTalk,
        Request,
        Claim,
        Member,
        Admitted,
        Denied,
        Wronged,
        Robbed,
        HouseFull,
        Heckle,
        HecklePhone,
        Contraband,
        ContrabandBottles,
        Innocent,
        InnocentBottles,
        Nothing,
        WalkedOut,
        WalkedOutWrongly,
        InspectorContent,
        InspectorPapers,
        InspectorCrush,
        InspectorCount,
        LapDrunk,
        LapContraband,
        LapAgain,
        LapGate,
        SignOutfit,
        SignDrunk,
        SignContraband,
        SignMinor,
        SignFake,
        SignGate,
        Flat,
        FlatButFull,
        Ugly,
        UglyButEmpty,
        Crush,
        Tipoff,
        Struck,
    ]
};
pub(super) const VOICES: usize = 42;

/// Lines used from each script.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct Said(pub(super) [[u8; VOICES / 2]; 2]);

impl Default for Said {
    fn default() -> Self {
        Self([[0; VOICES / 2]; 2])
    }
}

impl Night<'_> {
    /// Uses up a line of `script`, and says how many went before it. Only a campaign with a
    /// [`Craft`](super::Craft) keeps count.
    pub(super) fn count_line(&mut self, script: ScriptKey) -> Option<u8> {
        self.cast.craft?;
        let own = (script == self.cast.crowd.talk).then_some(COUNTED.len());
        let voice = COUNTED.iter().position(|topic| topic.script() == script).or(own)?;
        let used = &mut self.saved.notes.said.0.as_flattened_mut()[voice];
        Some(core::mem::replace(used, used.saturating_add(1)))
    }

    /// Whether a script has run out of lines by its `turn`.
    pub(super) fn is_spent(&self, script: ScriptKey, turn: u8) -> bool {
        usize::from(turn) >= Script::len(self.pack, script)
    }

    /// The next line of something that must be said, even if it has been. Where lines are not
    /// counted, it is the one for `turn`.
    pub(super) fn next_line(&mut self, script: ScriptKey, turn: u8) -> Words {
        let turn = self.count_line(script).unwrap_or(turn);
        Words { script, pick: self.cast.pick(turn) }
    }

    /// Likewise for something that is better left unsaid than said twice.
    pub(super) fn fresh_line(&mut self, script: ScriptKey, turn: u8) -> Option<Words> {
        match self.count_line(script) {
            Some(turn) if self.is_spent(script, turn) => None,
            counted => Some(Words { script, pick: self.cast.pick(counted.unwrap_or(turn)) }),
        }
    }
}

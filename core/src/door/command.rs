//! What the bouncer can do, what comes of it, and why not.

use super::{Change, Ending, Figure, Slot, Steer, Strike, Trial, Verdict, Words};
use crate::{Key, ToolKey};

/// Something that the bouncer does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Unhooks the rope for the next party.
    Rope,
    /// Looks at something.
    Attend(Attention),
    /// Admits or denies the party that is up.
    Decide(Verdict),
    /// Sets them the next sobriety test.
    Test,
    /// Searches them.
    PatDown,
    /// Adds one to the clicker.
    Click,
    /// Shakes some life into the torch.
    Torch,
    /// Sets them this sobriety test, where tests are played.
    Set(Trial),
    /// Steers somebody who is walking the line, until told otherwise.
    Steer(Steer),
    /// Ends a test in their favour. To fail them, deny them.
    Pass,
    /// Leaves the rope for the floor.
    GoInside,
    /// Comes back to the rope.
    ComeOutside,
    /// Goes up to the guest at this place among [`Floor::guests`](super::Floor::guests).
    Approach(u8),
    /// Walks that guest out.
    WalkOut,
}

/// What the bouncer is looking at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attention {
    /// The middle distance.
    #[default]
    Street,
    /// A part of the patron.
    Patron(Spot),
    /// Their ID.
    Card,
    /// The dress code.
    Code,
    /// The phone.
    Phone,
}

/// A part of a patron that can be inspected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spot {
    /// The face.
    Face,
    /// The eyes, behind any glasses.
    Eyes,
    /// How they stand.
    Stance,
    /// Their pockets, from the outside.
    Pockets,
    /// A slot of the outfit.
    Worn(Slot),
}

/// Something that happened at the door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A party joined the queue.
    Arrived,
    /// The rope came off and a party stepped up.
    SteppedUp,
    /// A party was sent in or away.
    Decided {
        /// Which.
        verdict: Verdict,
        /// Who, as they could be seen.
        figure: Figure,
        /// Their parting words.
        reply: Words,
        /// What it did to the meters.
        change: Change,
    },
    /// A pat-down ended.
    Searched {
        /// Whether it found contraband.
        found: bool,
    },
    /// A sobriety test ended.
    Performed {
        /// Whether it went without a slip.
        flawless: bool,
    },
    /// The clicker went up by one.
    Clicked,
    /// The torch came on.
    TorchLit,
    /// A text landed; it is the last in the thread.
    Texted,
    /// The manager found somebody inside who should not be.
    Lapped(Change),
    /// Somebody in the queue has had enough.
    Heckled(Words),
    /// A guest went home.
    WentHome,
    /// The licensing inspector called, and said this.
    Inspected(Words),
    /// The club got a strike.
    Struck(Strike),
    /// The power failed.
    LightsOut,
    /// The night is over.
    Ended(Ending),
    /// A tool from the ute acted.
    Aided {
        /// Which.
        tool: ToolKey,
    },
    /// Something besides a verdict or a lap moved the meters.
    Stirred(Change),
    /// A test was ended in the patron's favour.
    Passed,
    /// The bouncer left the rope for the floor.
    WentInside,
    /// The bouncer came back.
    CameOutside,
    /// A guest was walked out.
    WalkedOut {
        /// Who, as they could be seen.
        figure: Figure,
        /// Their parting words.
        reply: Words,
        /// What it did to the meters.
        change: Change,
        /// Whether the manager or the inspector would have found them.
        was_trouble: bool,
    },
    /// A named patron got a verdict. Walking one out is a denial.
    Answered {
        /// The key of their scene.
        visitor: Key,
        /// The verdict.
        verdict: Verdict,
    },
}

/// Why a command was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The night is over.
    #[error("The night is over.")]
    Over,
    /// The rope was unhooked for nobody.
    #[error("Nobody is waiting.")]
    NobodyWaiting,
    /// The rope was unhooked with a party already up.
    #[error("One at a time.")]
    SomebodyUp,
    /// That needs a patron.
    #[error("Nobody is up. Unhook the rope.")]
    NobodyUp,
    /// A pat-down or a test is under way.
    #[error("You have your hands full.")]
    Busy,
    /// They have been patted down.
    #[error("Once is plenty.")]
    AlreadySearched,
    /// They have done all three tests.
    #[error("You have run out of tests.")]
    NoMoreTests,
    /// The job forbids searching.
    #[error("No pat-downs tonight.")]
    NoPatDowns,
    /// The torch was tried with the lights on.
    #[error("The lights are on.")]
    NotDark,
    /// A mate has the clicker.
    #[error("Your mate has the clicker.")]
    Counted,
    /// They have done that test, or tests are not chosen here.
    #[error("Not that test.")]
    NotThatTest,
    /// That needs a test.
    #[error("They are not doing a test.")]
    NoTest,
    /// The venue has no floor, or a tool forbids it.
    #[error("You can't leave the rope tonight.")]
    NoFloor,
    /// That is done at the rope.
    #[error("Not from in here.")]
    Inside,
    /// That needs a guest on the floor.
    #[error("There is nobody there.")]
    NoGuest,
}

//! Everything that anybody says at the door, as lists of lines in content.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use crate::format::{Flaw, Pack, Record, Table, wire};
use crate::key::key_type;
use crate::limits::SCRIPT_LINES;

key_type! {
    /// Names a script.
    ScriptKey
}

/// Ways of saying one thing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Script<'p> {
    /// The lines.
    #[serde(borrow)]
    pub lines: Vec<&'p str, SCRIPT_LINES>,
}

impl<'p> Record<'p> for Script<'p> {
    type Key = ScriptKey;
    const TABLE: Table = Table::new(44, "script");

    fn check(&self, _pack: Pack<'p>) -> Result<(), Flaw> {
        Flaw::unless(!self.lines.is_empty(), "lines", "have a line")
    }
}

/// One line of a script, not yet looked up: [`View::say`](super::View::say) does that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words {
    /// The script.
    pub script: ScriptKey,
    /// Which line, counting round and round.
    pub pick: u16,
}

impl Script<'_> {
    /// How many lines a script has, without reading them.
    pub(super) fn len(pack: Pack<'_>, script: ScriptKey) -> usize {
        wire::take(pack.bytes_of::<Script>(script)).map_or(0, |(count, _): (u32, _)| count as usize)
    }
}

impl Words {
    /// Nothing is said. It reads as an empty line.
    pub const SILENCE: Self = Self { script: ScriptKey::of(""), pick: 0 };

    pub(super) fn read(self, pack: Pack<'_>) -> &str {
        // Screens ask for this in every band. Text and bytes have one wire form, and skipping the
        // lines before it as bytes spares checking that they are UTF-8.
        let line = || {
            let (count, mut rest) = wire::take::<u32>(pack.bytes_of::<Script>(self.script))?;
            for _ in 0..u32::from(self.pick).checked_rem(count)? {
                rest = wire::take::<&[u8]>(rest)?.1;
            }
            Some(wire::take(rest)?.0)
        };
        line().unwrap_or_default()
    }
}

/// Declares the topics. Only a campaign with a [`Craft`](super::Craft) needs those after the bar.
macro_rules! topics {
    ($($topic:ident $id:literal $doc:literal,)+ | $($finer:ident $finer_id:literal $about:literal,)+) => {
        /// A script that the rules call for by its id.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Topic {
            $(#[doc = $doc] $topic,)+
            $(#[doc = $about] $finer,)+
        }

        impl Topic {
            /// The topics that every door needs.
            pub const ALL: &[Self] = &[$(Self::$topic),+];
            /// Those that a [`Craft`](super::Craft) adds.
            pub const OF_CRAFT: &[Self] = &[$(Self::$finer),+];

            /// Its script.
            pub const fn script(self) -> ScriptKey {
                const KEYS: &[ScriptKey] = &[$(ScriptKey::of($id),)+ $(ScriptKey::of($finer_id)),+];
                KEYS[self as usize]
            }

            /// What a pack without its script is told.
            pub(super) const fn requirement(self) -> &'static str {
                match self {
                    $(Self::$topic => concat!("come with a [[script]] `", $id, "`"),)+
                    $(Self::$finer => concat!("come with a [[script]] `", $finer_id, "`"),)+
                }
            }
        }
    };
}

topics! {
    GivenNames "given-names" "Given names on honest cards.",
    FamilyNames "family-names" "Family names on honest cards.",
    JokeNames "joke-names" "Whole names that give a fake away.",
    SmallTalk "small-talk" "A patron steps up.",
    DrunkTalk "drunk-talk" "A drunk steps up.",
    MinorTalk "minor-talk" "Somebody steps up who is nervous about their ID, with cause or without.",
    Request "request" "A song requester steps up.",
    Claim "claim" "Somebody says that they know the owner.",
    Admitted "admitted" "A patron is let in.",
    Denied "denied" "A patron is denied and knows why.",
    Wronged "wronged" "A patron is denied for nothing.",
    Robbed "robbed" "A patron is denied after a flawless test.",
    Snubbed "snubbed" "The owner's mate is denied.",
    Heckle "heckle" "The queue is kept waiting.",
    HecklePhone "heckle-phone" "It is kept waiting by a bouncer on the phone.",
    Contraband "contraband" "What a carrier's bulge turns out to be.",
    ContrabandBottles "contraband-bottles" "What a carrier's clinking bottles turn out to be.",
    Innocent "innocent" "What an innocent bulge turns out to be.",
    InnocentBottles "innocent-bottles" "What an innocent's clinking bottles turn out to be.",
    Nothing "nothing" "A pat-down of somebody with nothing on them.",
    AskAlphabet "ask-alphabet" "The bouncer asks for Z to A.",
    AskLine "ask-line" "The bouncer asks for a walk along the line.",
    Slip "slip" "What comes out in place of a letter.",
    LookFace "look-face" "A face.",
    LookClearEyes "look-clear-eyes" "Sober eyes.",
    LookRedEyes "look-red-eyes" "Bloodshot eyes.",
    LookSteady "look-steady" "A sober stance.",
    LookSwaying "look-swaying" "A drunk stance.",
    LookBulge "look-bulge" "A bulge.",
    LookClink "look-clink" "A clink.",
    LookFlatPockets "look-flat-pockets" "Pockets with no bulge or clink.",
    LookDark "look-dark" "Anything, without the torch.",
    MateNamed "dazza-mate" "The manager names the owner's mate; the name follows the line.",
    MateIn "dazza-mate-in" "The owner's mate got in.",
    MateOut "dazza-mate-out" "The owner's mate did not.",
    LapDrunk "dazza-drunk" "The manager finds a drunk inside.",
    LapContraband "dazza-contraband" "The manager finds contraband inside.",
    Flat "dazza-flat" "Vibe is low.",
    Ugly "dazza-ugly" "Aggro is high.",
    Crush "dazza-crush" "The room is over capacity.",
    Tipoff "dazza-tipoff" "The inspector is on the way.",
    Struck "dazza-struck" "The club has had a strike.",
    Blackout "dazza-blackout" "The power is off.",
    InspectorContent "inspector-content" "The inspector finds nothing.",
    InspectorPapers "inspector-papers" "The inspector finds a minor or a fake.",
    InspectorCrush "inspector-crush" "The inspector finds too many people.",
    InspectorCount "inspector-count" "The inspector reads the clicker.",
    EndClose "end-close" "The manager, when the night is won.",
    EndFlat "end-flat" "The manager, when Vibe reaches 0.",
    EndRiot "end-riot" "The manager, when Aggro reaches 100.",
    EndShut "end-shut" "The manager, after three strikes.",
    CoachRope "coach-rope" "Advice to unhook the rope.",
    CoachCard "coach-card" "Advice to check the ID.",
    CoachDecide "coach-decide" "Advice to give a verdict.",
    CoachClicker "coach-clicker" "Advice to count heads.",
    CoachHype "coach-hype" "Advice to keep the queue waiting.",
    CoachAggro "coach-aggro" "Advice when Aggro is getting high.",
    CoachVibe "coach-vibe" "Advice when Vibe is getting low.",
    CoachHeat "coach-heat" "Advice after a strike.",
    CoachFriends "coach-friends" "Advice on a patron who has brought friends.",
    CoachContraband "coach-contraband" "Advice when a pat-down finds contraband.",
    CoachInnocent "coach-innocent" "Advice when it does not.",
    CoachTorch "coach-torch" "Advice to use the torch.",
    CoachBulge "coach-bulge" "Advice to pat somebody down.",
    CoachNoSearch "coach-no-search" "Advice on a bulge where searching is banned.",
    CoachDrunk "coach-drunk" "Advice on a drunk.",
    CoachMate "coach-mate" "Advice on somebody who claims to know the owner.",
    CoachFull "coach-full" "Advice on a party that would overfill the room.",
    WhyUnderAge "why-under-age" "The summary explains a minor.",
    WhyPhoto "why-photo" "The summary explains a wrong photo.",
    WhyPeeling "why-peeling" "The summary explains a peeling corner.",
    WhyHologram "why-hologram" "The summary explains a wrong hologram.",
    WhyJokeName "why-joke-name" "The summary explains a joke name.",
    WhyExpired "why-expired" "The summary explains an expired card.",
    WhyDrunk "why-drunk" "The summary explains a drunk.",
    WhyContraband "why-contraband" "The summary explains contraband.",
    WhyMate "why-mate" "The summary explains the owner's mate.",
    |
    Member "member" "Somebody says that they are a member.",
    HouseFull "house-full" "A patron is denied because the room is full.",
    WalkedOut "walked-out" "A guest is walked out and knows why.",
    WalkedOutWrongly "walked-out-wrongly" "A guest is walked out who had done nothing.",
    LookFlushed "look-flushed" "The eyes or the stance of somebody who may be drunk.",
    SignOutfit "dazza-sign-outfit" "The manager hears that the dress code is broken inside.",
    SignDrunk "dazza-sign-drunk" "He hears of a drunk.",
    SignContraband "dazza-sign-contraband" "He hears of contraband.",
    SignMinor "dazza-sign-minor" "He hears of a minor.",
    SignFake "dazza-sign-fake" "He hears of a fake ID.",
    SignGate "dazza-sign-gate" "He hears of somebody coming over the fence.",
    LapGate "dazza-gate" "He finds them.",
    LapAgain "dazza-again" "He finds a rule broken that he has found broken before.",
    FlatButFull "dazza-flat-full" "Vibe is low, though the room is lively.",
    UglyButEmpty "dazza-ugly-empty" "Aggro is high, though hardly anybody is queueing.",
    CloseFakes "dazza-close-fakes" "He warns that fakes have improved.",
    FineFakes "dazza-fine-fakes" "He warns that they are nearly perfect.",
    QuirkShots "dazza-quirk-shots" "He explains that guests turn drunk inside.",
    QuirkGate "dazza-quirk-gate" "He explains that people climb in.",
    QuirkMembers "dazza-quirk-members" "He explains that members can wear anything.",
    QuirkVelvet "dazza-quirk-velvet" "He explains that the room likes a queue.",
    CoachFlushed "coach-flushed" "Advice to test somebody who may be drunk.",
    CoachFloor "coach-floor" "Advice to do a lap of the floor.",
    WhyHair "why-hair" "The summary explains a photo with another haircut.",
    WhyShade "why-shade" "It explains one with hair of another colour.",
    WhyWhiskers "why-whiskers" "It explains one with other whiskers.",
    WhyMark "why-mark" "It explains one with a mark too many or too few.",
    WhyFlushed "why-flushed" "It explains a drunk who was only flushed.",
}

impl Topic {
    /// One of its lines.
    pub const fn words(self, pick: u16) -> Words {
        Words { script: self.script(), pick }
    }
}

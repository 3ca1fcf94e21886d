//! How a door night is laid out in a save, and its commands in a replay.

use heapless::Vec;

use super::lines::Said;
use super::saved::{Exam, Lap, Notes, Room, Round, Serials, Task, Turn};
use super::thread::{Sent, Subject, Thread};
use super::trouble::Trouble;
use super::{
    Attention, Breach, Command, Ending, Fines, Meters, Offence, Points, Ruling, Sample, Saved,
    ScriptKey, Slot, Spot, Steer, Tell, Topic, Trial, Verdict, Words,
};
use crate::Ticks;
use crate::format::stored::stored;
use crate::limits::{GRAPH_SAMPLES, GUESTS, LAPS, PATRONS, TEXTS};

stored! {
    struct Saved {
        now: Ticks,
        held: Ticks,
        meters: Meters,
        hype_peak: Points,
        hype_sum: u32,
        graph: Vec<Sample, GRAPH_SAMPLES>,
        arrived: u8,
        rulings: Vec<Ruling, PATRONS>,
        turn: Option<Turn>,
        kept_beats: u16,
        attention: Attention,
        torch_left: Ticks,
        rules_read: u8,
        thread: Thread,
        quiet_until: Ticks,
        room: Room,
        clicker: u16,
        laps: Vec<Lap, LAPS>,
        strikes_owed: u8,
        fines: Fines,
        ending: Option<Ending>,
        #[serde(skip)]
        notes: Notes,
    }

    struct Notes {
        said: Said,
        talk: Option<Words>,
        found: Option<Words>,
        exam: Exam,
        tests_set: [u8; 3],
        troubles: Vec<Trouble, GUESTS>,
        gone: Serials,
        rules_found: u8,
        round: Option<Round>,
        has_shouted: bool,
        audience: Ticks,
    }

    struct Words {
        script: ScriptKey,
        pick: u16,
    }

    struct Exam {
        trial: Option<Trial>,
        tried: u8,
        offset: i8,
        steer: Steer,
        stumbles: u8,
    }

    enum Trial {
        Alphabet,
        Riddle,
        Line,
    }

    enum Steer {
        Left,
        Straight,
        Right,
    }

    struct Trouble {
        serial: u8,
        at: Ticks,
    }

    struct Serials {
        bits: [u8; 12],
    }

    struct Round {
        facing: Option<u8>,
    }

    struct Turn {
        card_seen: bool,
        code_seen: bool,
        searched: bool,
        trials: u8,
        task: Option<(Task, Ticks)>,
    }

    enum Task {
        PatDown,
        Trial,
    }

    struct Room {
        heads: u16,
        admitted: u16,
        weariness: u32,
        crushed: Ticks,
    }

    struct Lap {
        due: Ticks,
        breach: Breach,
    }

    struct Meters {
        vibe: Points,
        aggro: Points,
        hype: Points,
    }

    struct Sample {
        vibe: u8,
        aggro: u8,
    }

    enum Ending {
        Close,
        Flat,
        Riot,
        Shut,
    }

    enum Ruling {
        Welcome,
        MateAdmitted,
        Lap(Breach),
        Strike(Offence),
        Fair,
        Petty,
        MateDenied,
        Mended,
    }

    enum Breach {
        Code(u8),
        Drunk,
        Contraband,
    }

    enum Offence {
        UnderAge,
        Fake(Tell),
    }

    enum Verdict {
        Admit,
        Deny,
    }

    #[serde(rename_all = "snake_case")]
    enum Tell {
        Photo,
        Peeling,
        Hologram,
        JokeName,
        Expired,
    }

    struct Thread {
        sent: Vec<Sent, TEXTS>,
        unread: u8,
    }

    struct Sent {
        at: Ticks,
        subject: Subject,
        turn: u8,
    }

    enum Subject {
        Rule(u8),
        Lap(u8),
        Aside(u8),
        Topic(Topic),
    }

    struct Fines {
        strikes: u8,
        miscount: bool,
    }

    enum Command {
        Rope,
        Attend(Attention),
        Decide(Verdict),
        Test,
        PatDown,
        Click,
        Torch,
        Set(Trial),
        Steer(Steer),
        Pass,
        GoInside,
        ComeOutside,
        Approach(u8),
        WalkOut,
    }

    enum Attention {
        Street,
        Patron(Spot),
        Card,
        Code,
        Phone,
    }

    enum Spot {
        Face,
        Eyes,
        Stance,
        Pockets,
        Worn(Slot),
    }
}

//! How a sail night is laid out in a save, and its commands in a replay.

use heapless::Vec;

use super::aid::Spent;
use super::chores::Tally;
use super::flight::{Pond, Strain};
use super::garden::Plants;
use super::rigger::Intent;
use super::rigging::History;
use super::watch::{Hold, Link, Watch};
use super::{
    Cause, Command, Fabric, Failure, Grade, ItemSet, Newtons, Part, Plan, Point, Pole, Rigger,
    Saved, Task, Tension,
};
use crate::Ticks;
use crate::format::stored::stored;
use crate::limits::{self, CORNERS};

stored! {
    struct Saved {
        plan: Plan,
        history: History,
        watch: Option<Watch>,
        #[serde(skip)]
        pole: Option<Pole>,
    }

    struct Watch {
        now: Ticks,
        links: [Link; CORNERS],
        tension: Tension,
        spares: u8,
        pond: Pond,
        plants: Plants,
        rigger: Rigger,
        chores: Tally,
        broken: ItemSet,
        failures: Vec<Failure, { limits::FAILURES }>,
        #[serde(skip)]
        spent: Spent,
    }

    struct Link {
        hold: Hold,
        spare: bool,
        peak: Newtons,
    }

    enum Hold {
        Held { strain: Strain, worst: Newtons },
        Loose { part: Part, since: Ticks },
    }

    struct Plants {
        hurt: [u16; limits::PLANTS],
        harms: [u32; 3],
    }

    struct Rigger {
        at: Point,
        intent: Intent,
    }

    enum Intent {
        Stand,
        Steer(i8, i8),
        Walk(Point),
        Work {
            task: Task,
            done: Ticks,
        },
    }

    enum Task {
        Rehook(u8),
        Ease(u8),
        TakeUp(u8),
        Push,
        Chore(u8),
        Brace(u8),
        Tarp,
    }

    struct Tally {
        places: [u8; limits::CHORES],
        run: u8,
        #[serde(skip)]
        stopped: u32,
    }

    struct Failure {
        corner: u8,
        anchor: u8,
        at: Ticks,
        load: Newtons,
        limit: Newtons,
        part: Part,
        cause: Cause,
        broke: ItemSet,
    }

    enum Part {
        Hardware,
        Anchor,
    }

    enum Cause {
        Wind,
        Flogging,
        Pond,
        Cascade,
        Struck,
    }

    enum Command {
        Pick(u8),
        Drop(u8),
        Fit(u8, Grade),
        Fabric(Fabric),
        Tension(Tension),
        Spares(u8),
        Clear,
        Undo,
        Commit,
        Steer(i8, i8),
        WalkTo(Point),
        Work(Task),
        Stand(Pole),
    }
}

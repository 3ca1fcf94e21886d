//! How a season is laid out in a save, and its commands in a replay.

use heapless::Vec;

use super::stored;
use crate::board::{Board, Credit, Pinned, Slot, Standing};
use crate::format::Fingerprint;
use crate::money::{Account, Difficulty, Entry, Ledger, Loss, Rates, Stars, WeekTotal};
use crate::season::{
    Command, Mode, Offer, Options, Settled, Stage, Start, State, Step, Tally, Tonight, Work,
};
use crate::story::{Deed, Deeds, Memory, ReplyKey, SceneKey};
use crate::town::Town;
use crate::ute::{self, Tray};
use crate::{
    Cents, ChallengeKey, Day, JobKey, Percent, Seed, SiteKey, Ticks, Wins, door, limits, rig, town,
};

stored! {
    struct State {
        start: Start,
        day: Day,
        stage: Stage,
        board: Board,
        standing: Standing,
        reputation: Stars,
        ledger: Ledger,
        corners_owed: u8,
        worked: Vec<(SiteKey, ChallengeKey), { limits::REMEMBERED_NIGHTS }>,
        record: Tally,
        deeds: Deeds,
        town: Town,
        #[serde(skip)]
        is_rewound: bool,
        #[serde(skip)]
        tray: Tray,
        #[serde(skip)]
        memory: Memory,
    }

    struct Start {
        seed: Seed,
        mode: Mode,
        difficulty: Difficulty,
        day: Day,
        standing: Wins,
        #[serde(skip)]
        options: Options,
    }

    enum Mode {
        Season,
        Endless,
        Practice(JobKey),
        Week,
    }

    enum Stage {
        Morning,
        Night(Tonight),
        Invoice(Tonight, Settled),
        Over { evicted: bool },
    }

    struct Tonight {
        job: JobKey,
        offer: Offer,
        rates: Rates,
        warranty: Cents,
        content: Fingerprint,
    }

    struct Settled {
        work: Work,
        food: Cents,
        rent: Cents,
        bank_before: Cents,
        reputation_before: Stars,
        credited: bool,
        promoted: bool,
    }

    struct Tally {
        rig_nights: u16,
        rig_won: u16,
        door_nights: u16,
        door_won: u16,
    }

    enum Offer {
        Board(Slot),
        Private,
        WalkUp,
    }

    enum Deed {
        Won(JobKey),
        Wrecked(SiteKey),
    }

    struct Pinned {
        job: JobKey,
        slot: Slot,
    }

    enum Slot {
        Scripted,
        Showcase,
        Pool,
        Held,
        Promised,
    }

    struct Standing {
        count: Wins,
        today: Credit,
        idle_days: u8,
    }

    enum Credit {
        NoCard,
        Taken,
        Credited,
    }

    enum Difficulty {
        Easy,
        Normal,
        Hard,
    }

    struct Ledger {
        opening: Cents,
        weeks: Vec<WeekTotal, { limits::LEDGER_WEEKS }>,
        entries: Vec<Entry, { limits::LEDGER_LINES }>,
        bank: Cents,
    }

    struct WeekTotal {
        week: u16,
        amount: Cents,
    }

    struct Entry {
        day: Day,
        account: Account,
        amount: Cents,
    }

    enum Account {
        Fee,
        Premium,
        GardenBonus,
        UnbrokenBonus,
        HypeBonus,
        Gear,
        Shed,
        Collateral,
        Fine,
        Warranty,
        Tips,
        Food,
        Rent,
        Town,
        Market,
        Perk,
        Interest,
        Upkeep,
        Payback,
        Favour,
    }

    struct Rates {
        reputation: Percent,
        difficulty: Percent,
        market: Percent,
        walk_up: Percent,
        repeat: Percent,
    }

    struct Work {
        loss: Option<Loss>,
        bonus: Percent,
        gear: Cents,
        shed: Cents,
        broken: rig::ItemSet,
        corners_lost: u8,
        fines: door::Fines,
        tips: Cents,
    }

    enum Loss {
        WalkedOff,
        Garden,
        SailDown,
        Breakage,
        DeadRoom,
        Riot,
        ShutDown,
    }

    enum Step {
        Command(Command),
        Wait(Ticks),
        Check(Fingerprint),
    }

    enum Command {
        Tick,
        Take(JobKey),
        LeaveBoard,
        WalkUp(SiteKey),
        WalkOff,
        Continue,
        Rig(rig::Command),
        Door(door::Command),
        Town(town::Command),
        Ute(ute::Command),
        Reply { scene: SceneKey, reply: Option<ReplyKey> },
    }
}

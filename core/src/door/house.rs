//! The numbers that every door shares.

use serde::{Deserialize, Serialize};

use super::{Change, Feature, Minutes, Points, Riddle, Script, Topic};
use crate::format::{Flaw, Pack, Record, Table};
use crate::{Key, Percent, Ticks};

/// How the trade works, at any venue and with any crowd.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct House<'p> {
    /// Vibe at 9 PM.
    pub opening_vibe: Points,
    /// What each verdict does to the meters.
    pub stakes: Stakes,
    /// How the meters drift.
    pub flows: Flows,
    /// The peak of Hype that earns its half of the bonus in full.
    pub hype_peak: Points,
    /// The average of Hype that earns the other half.
    pub hype_average: Points,
    /// How long a pat-down takes.
    pub pat_down: Ticks,
    /// How long a sobriety test takes.
    pub trial: Ticks,
    /// How long the torch stays lit.
    pub torch: Ticks,
    /// The longest that the clock waits for a teaching night's lessons.
    pub lesson_time: Ticks,
    /// The soonest that the manager notices a bad admission.
    pub lap_soonest: Minutes,
    /// The latest.
    pub lap_latest: Minutes,
    /// How long the room can be over capacity before it draws a strike.
    pub crush_grace: Minutes,
    /// How much faster guests go home from a room that is nearly at its limit.
    pub packed_exits: Percent,
    /// How far the clicker can be from the truth without a fine.
    pub clicker_slack: u16,
    /// How often an ID's dates are near misses.
    pub near_miss: Percent,
    /// How often an innocent bulges or clinks, where searching is allowed.
    pub false_hint: Percent,
    /// How often a test goes without a slip, for each stage of [`Drink`](super::Drink).
    pub flawless: [Percent; 4],
    /// What the invoice calls a strike's fine.
    pub strike_label: &'p str,
    /// What it calls the fine for a bad count.
    pub miscount_label: &'p str,
}

/// What each verdict does to the meters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stakes {
    /// Letting anybody in.
    pub admit: Change,
    /// Letting in the owner's mate, on top of that.
    pub mate_admitted: Change,
    /// Denying somebody who had it coming.
    pub fair_denial: Change,
    /// Denying somebody who did not.
    pub petty_denial: Change,
    /// Denying the owner's mate.
    pub mate_denied: Change,
    /// Denying somebody after a flawless test, on top of the rest.
    pub flawless_denied: Change,
    /// The manager finding somebody inside who should not be.
    pub lap: Change,
    /// A pat-down that finds nothing.
    pub empty_search: Change,
}

/// How the meters drift on each beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flows {
    /// How full the room must be for Vibe to hold steady.
    pub lively: Percent,
    /// Vibe lost in an empty room; less as it nears lively.
    pub empty_room: Points,
    /// Vibe gained in a full room; less as it nears lively.
    pub full_room: Points,
    /// Parties that can queue without Aggro rising.
    pub short_queue: u8,
    /// Aggro for each party in sight beyond those.
    pub long_queue: Points,
    /// Aggro shed while the queue is short and moving.
    pub cooling: Points,
    /// Aggro for each beat so far that the queue has waited with nobody up.
    pub kept_waiting: Points,
    /// Hype while it waits.
    pub rope_hype: Points,
    /// More, if the bouncer is on the phone.
    pub phone_hype: Points,
    /// Hype lost the rest of the time.
    pub hype_fade: Points,
}

impl<'p> Record<'p> for House<'p> {
    type Key = Key;
    const TABLE: Table = Table::new(43, "door");

    fn check(&self, pack: Pack<'p>) -> Result<(), Flaw> {
        const METER: &str = "be above 0 and at most 100";
        let on_meter = |points| Points::ZERO < points && points <= Points::FULL;
        Flaw::unless(on_meter(self.opening_vibe), "opening_vibe", METER)?;
        Flaw::unless(on_meter(self.hype_peak), "hype_peak", METER)?;
        Flaw::unless(on_meter(self.hype_average), "hype_average", METER)?;
        Flaw::unless((1..100).contains(&self.flows.lively.0), "flows", "be lively at 1% to 99%")?;
        Flaw::unless(self.pat_down > Ticks::ZERO, "pat_down", "take some time")?;
        Flaw::unless(self.trial > Ticks::ZERO, "trial", "take some time")?;
        Flaw::unless(self.lap_soonest <= self.lap_latest, "lap_latest", "not be the sooner")?;
        let needs = |has, must| Flaw::unless(has, "door", must).map_err(Flaw::of_companions);
        needs(pack.keys::<Riddle>().len() > 0, "come with a [[riddle]]")?;
        for topic in Topic::ALL {
            needs(pack.has::<Script>(topic.script()), topic.requirement())?;
        }
        let described =
            Feature::ALL.iter().all(|feature| pack.has::<Script>(feature.script_in(pack)));
        needs(described, "come with a [[script]] `look-<feature>` for each feature")
    }
}

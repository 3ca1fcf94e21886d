//! Plays the replay that was recorded on the host, to show that the rules come out the same here.

use core::fmt;

use callout_core::format::{Fingerprint, Pack};
use callout_core::season::{Event, Game, Replay, ReplayError};
use embassy_time::{Duration, Instant};

use crate::flash;

/// How the replay went.
#[derive(Clone, Copy)]
pub(super) enum Verdict {
    Running,
    /// There is no pack, or no replay that was recorded with it.
    Unavailable,
    /// The state hashes on the host and here: at the end, or where they first differ.
    Played {
        host: Fingerprint,
        here: Fingerprint,
    },
}

impl Verdict {
    pub(super) fn passes(self) -> bool {
        matches!(self, Self::Played { host, here } if host == here)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Running => f.write_str("running"),
            Self::Unavailable => f.write_str("none for this pack: flash it again"),
            Self::Played { here, .. } if self.passes() => write!(f, "PASS {here}, as on the host"),
            Self::Played { host, here } => write!(f, "FAIL {here}, host {host}"),
        }
    }
}

pub(super) fn run(pack: Option<Pack<'_>>) -> Verdict {
    let verdict = match pack.map(play) {
        // A recording ends with a check, so a game that gets to the end has the host's hash.
        Some(Ok(hash)) => Verdict::Played { host: hash, here: hash },
        Some(Err(ReplayError::Astray { recorded, found, .. })) => {
            Verdict::Played { host: recorded, here: found }
        }
        _ => Verdict::Unavailable,
    };
    defmt::info!("replay: {}", defmt::Display2Format(&verdict));
    verdict
}

#[inline(never)]
fn play(pack: Pack<'_>) -> Result<Fingerprint, ReplayError> {
    let mut replay = Replay::open(flash::replay())?;
    // Borrowed where it lies: moving a game out of its `Result` would put two on the stack.
    let mut begun = begin(&replay, pack);
    let game = begun.as_mut().map_err(|why| *why)?;
    let mut slowest_dawn = Duration::MIN;
    while let Some(command) = replay.next_command(game)? {
        let (start, mut is_dawn) = (Instant::now(), false);
        // A command that was refused when it was recorded is refused again.
        let _ = game.apply(command, &mut |event| is_dawn |= matches!(event, Event::Dawn(_)));
        if is_dawn {
            slowest_dawn = slowest_dawn.max(start.elapsed());
        }
    }
    defmt::info!("slowest dawn: {=u64} us", slowest_dawn.as_micros());
    Ok(game.hash())
}

#[inline(never)]
fn begin<'p>(replay: &Replay<'_>, pack: Pack<'p>) -> Result<Game<'p>, ReplayError> {
    replay.begin(pack)
}

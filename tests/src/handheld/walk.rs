//! Walks that between them go through every screen of a season.

use std::fmt;

use callout_content::season::Bot;
use callout_content::shipped_pack;
use callout_core::season::{Game, Phase, Start};
use callout_core::{Day, Seed, Wins, rig};
use callout_screens::Button::{A, B, Down, Left, Right, Up, X, Y};
use callout_screens::Layout;

use super::Twin;
use super::fixtures::{play, save_of};

/// A stretch of play from the title.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walk {
    /// Continue, the paper, the town's map and market, a full board, the ute and a job sheet. It
    /// rests on the board for a `measure` step.
    Morning,
    /// Founding a town, and the first morning, up to rigging the first sail.
    NewSeason,
    /// A sail's debrief and invoice, and then a dawn.
    AfterAStorm,
    /// The same after a door.
    AfterADoor,
    /// The last invoice and the ending.
    Ending,
}

impl fmt::Display for Walk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Morning => "A morning",
            Self::NewSeason => "A new season",
            Self::AfterAStorm => "After a storm",
            Self::AfterADoor => "After a door",
            Self::Ending => "The ending",
        })
    }
}

impl Walk {
    /// Every walk.
    pub const ALL: [Self; 5] =
        [Self::Morning, Self::NewSeason, Self::AfterAStorm, Self::AfterADoor, Self::Ending];

    /// Takes it on the host, ready to be run on a board.
    pub(super) fn rehearse(self, layout: Layout) -> Twin<'static> {
        let mut twin = Twin::new(shipped_pack(), layout, self.save().as_deref());
        match self {
            Self::Morning => {
                twin.press(Down).press(Up).confirm_until(|player| player.shot().says("at risk"));
                [X, Y, Left, X, Right, B, A, B, B].into_iter().fold(&mut twin, Twin::press);
                [Y, B, X, B, Right].into_iter().fold(&mut twin, Twin::press).step("measure 1000");
                twin.confirm_until(|player| player.game().phase() == Phase::Night)
            }
            Self::NewSeason => twin
                .confirm_until(|player| player.app.game().and_then(Game::rig).is_some())
                .press(A),
            Self::AfterAStorm | Self::AfterADoor => {
                twin.confirm_until(|player| player.game().phase() == Phase::Morning)
            }
            Self::Ending => twin.confirm_until(|player| player.game().phase() == Phase::Over),
        };
        twin
    }

    fn save(self) -> Option<Vec<u8>> {
        let is_reached: fn(&Game<'_>) -> bool = match self {
            Self::NewSeason => return None,
            Self::Morning => |_| true,
            Self::AfterAStorm => |it| it.rig().is_some_and(|it| it.stage() == rig::Stage::Debrief),
            Self::AfterADoor => |it| it.door().is_some_and(|it| it.debrief().is_some()),
            Self::Ending => |it| it.phase() == Phase::Invoice,
        };
        let day = Day(if self == Self::Ending { 28 } else { 10 });
        // With this standing the board is full.
        let start = Start::new(Seed(1)).on(day).with_standing(Wins(1_000));
        Some(save_of(&play(shipped_pack(), Bot::Spine, start, is_reached)))
    }
}

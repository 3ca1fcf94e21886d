//! The flags that say how a bot's games begin.

use anyhow::{Context, ensure};
use callout_core::Seed;
use callout_core::format::Pack;
use callout_core::season::{Mode, Start};
use callout_core::ute::{Level, Twist, TwistKey, Ute, UteKey, Week};
use clap::{Args, ValueEnum};

#[derive(Args)]
pub(crate) struct StartArgs {
    /// The level, from 0
    #[arg(long, value_name = "N", default_value_t = 0)]
    level: u8,
    /// How long a game is
    #[arg(long, default_value = "season")]
    length: Length,
    /// The ute to start with, if not the campaign's first
    #[arg(long, value_name = "ID")]
    ute: Option<String>,
    /// A twist of the daily's to play under
    #[arg(long, value_name = "ID")]
    twist: Option<String>,
    /// Stock the market as for a player with this many badges
    #[arg(long, value_name = "N", default_value_t = 0)]
    badges: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Length {
    /// The spine, to its last night
    Season,
    /// Seven nights from the pool
    Week,
}

impl StartArgs {
    /// The start that they ask for, or which of them `pack` cannot meet.
    pub(crate) fn start(&self, pack: Pack<'_>, seed: Seed) -> anyhow::Result<Start> {
        let (level, highest) = (self.level, Level::highest(pack));
        ensure!(level <= highest, "--level {level}: the content's highest level is {highest}");
        let mode = if self.length == Length::Week { Mode::Week } else { Mode::Season };
        let has_weeks = pack.only::<Week>().is_some();
        ensure!(mode != Mode::Week || has_weeks, "--length week: the content has no `[week]`");
        let ute = self.ute.as_ref().map(|id| {
            pack.current::<Ute>(UteKey::of(id))
                .with_context(|| format!("--ute: no ute is called `{id}`"))
        });
        let twist = self.twist.as_ref().map(|id| {
            pack.current::<Twist>(TwistKey::of(id))
                .with_context(|| format!("--twist: no twist is called `{id}`"))
        });
        let start = Start::new(seed).in_mode(mode).at_level(level).with_badges(self.badges);
        Ok(start.in_ute(ute.transpose()?).with_twist(twist.transpose()?))
    }
}

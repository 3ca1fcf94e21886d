//! How a game begins. All that a player has unlocked reaches a game through here.

use serde::{Deserialize, Serialize};

use crate::format::{FormatError, Pack};
use crate::money::Difficulty;
use crate::rig::Form;
use crate::ute::{Badge, Level, Market, Tool, Twist, TwistKey, Ute, UteKey, Week};
use crate::{Day, JobKey, Key, Purpose, Rng, Seed, ToolKey, Wins};

const DAILY: Purpose = Purpose::named("season.daily");

/// What kind of game is being played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Mode {
    /// The campaign, to its last night.
    #[default]
    Season,
    /// The spine comes round again until the rent wins.
    Endless,
    /// One job, for nothing but its invoice.
    Practice(JobKey),
    /// Seven nights from the pool, for a score.
    Week,
}

/// How a game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Start {
    /// What the whole game follows from.
    pub seed: Seed,
    /// What kind of game it is.
    pub mode: Mode,
    /// How tight money is.
    pub difficulty: Difficulty,
    /// The first morning. The town lives through any days before it.
    pub day: Day,
    /// The standing on that morning.
    pub standing: Wins,
    /// What else the player chose.
    pub options: Options,
}

/// The choices of a start that a plain game goes without.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The form in which to practise a sail job, if the pack has proved it.
    pub form: Option<Form>,
    /// The level, whose rule is added to those of the levels below. The plain game is 0.
    pub level: u8,
    /// The ute to start with, if not the campaign's first.
    pub ute: Option<UteKey>,
    /// How many badges the market is stocked for.
    pub badges: u8,
    /// A rule for this game only.
    pub twist: Option<TwistKey>,
    /// A tool to start with besides the ute's own, as a designer tries one.
    pub loan: Option<ToolKey>,
    /// Whether it is the week that everybody shares on one day.
    pub is_daily: bool,
    /// Whether it is the one try at that week that counts.
    pub is_ranked: bool,
}

impl Options {
    /// A plain game's.
    pub const NONE: Self = Self {
        form: None,
        level: 0,
        ute: None,
        badges: 0,
        twist: None,
        loan: None,
        is_daily: false,
        is_ranked: false,
    };
}

impl Start {
    /// The campaign from its first morning, at normal difficulty.
    pub const fn new(seed: Seed) -> Self {
        Self {
            seed,
            mode: Mode::Season,
            difficulty: Difficulty::Normal,
            day: Day::FIRST,
            standing: Wins::NONE,
            options: Options::NONE,
        }
    }

    /// The week that everybody shares on the day of [`Seed::daily`], if `pack` has one-week games.
    /// The seed picks its ute and its twist, and its market has every tool.
    pub fn daily(pack: Pack<'_>, seed: Seed) -> Option<Self> {
        let mut rng = Rng::keyed(seed, DAILY, Day::FIRST, 0);
        let (mut utes, mut twists) = (pack.keys::<Ute>(), pack.keys::<Twist>());
        let options = Options {
            ute: utes.nth(rng.below(utes.len() as u32) as usize),
            twist: twists.nth(rng.below(twists.len() as u32) as usize),
            badges: pack.keys::<Badge>().len() as u8,
            is_daily: true,
            ..Options::NONE
        };
        pack.has::<Week>(Key::default()).then_some(Self {
            mode: Mode::Week,
            options,
            ..Self::new(seed)
        })
    }

    /// The same as a daily's ranked try, or not.
    #[must_use]
    pub const fn ranked(mut self, is_ranked: bool) -> Self {
        self.options.is_ranked = is_ranked && self.options.is_daily;
        self
    }

    /// The same at another level.
    #[must_use]
    pub const fn at_level(mut self, level: u8) -> Self {
        self.options.level = level;
        self
    }

    /// The same in this ute, or with `None` in the campaign's first.
    #[must_use]
    pub const fn in_ute(mut self, ute: Option<UteKey>) -> Self {
        self.options.ute = ute;
        self
    }

    /// The same with the market of a player who has this many badges.
    #[must_use]
    pub const fn with_badges(mut self, badges: u8) -> Self {
        self.options.badges = badges;
        self
    }

    /// The same with a twist, or without.
    #[must_use]
    pub const fn with_twist(mut self, twist: Option<TwistKey>) -> Self {
        self.options.twist = twist;
        self
    }

    /// The same with a tool in the ute already, or without.
    #[must_use]
    pub const fn with_loan(mut self, tool: Option<ToolKey>) -> Self {
        self.options.loan = tool;
        self
    }

    /// The ute that it begins with in `pack`, if that has any.
    pub fn ute(self, pack: Pack<'_>) -> Option<UteKey> {
        match self.options.ute {
            Some(ute) => pack.current::<Ute>(ute),
            None => Ute::in_order(pack).first().copied(),
        }
    }

    /// Refuses a start that asks for what `pack` lacks.
    pub(super) fn check(self, pack: Pack<'_>) -> Result<(), FormatError> {
        let Options { level, ute, twist, loan, .. } = self.options;
        let has_market = pack.has::<Market>(Key::default());
        let needs = [
            (
                self.mode != Mode::Week || pack.has::<Week>(Key::default()),
                "it has no one-week game",
            ),
            (level <= Level::highest(pack), "it has no such level"),
            (ute.is_none() || self.ute(pack).is_some(), "it has no such ute"),
            (twist.is_none_or(|twist| pack.has::<Twist>(twist)), "it has no such twist"),
            (loan.is_none_or(|tool| has_market && pack.has::<Tool>(tool)), "it has no such tool"),
        ];
        let lack = needs.into_iter().find(|&(is_met, _)| !is_met);
        lack.map_or(Ok(()), |(_, lack)| Err(FormatError::Malformed(lack)))
    }

    /// The same in another mode.
    #[must_use]
    pub const fn in_mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// The same at another difficulty.
    #[must_use]
    pub const fn at(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// The same with a sail job in this form.
    #[must_use]
    pub const fn in_form(mut self, form: Form) -> Self {
        self.options.form = Some(form);
        self
    }

    /// The same from a later morning, as a designer tries content.
    #[must_use]
    pub const fn on(self, day: Day) -> Self {
        Self { day, ..self }
    }

    /// The same with some standing earned already.
    #[must_use]
    pub const fn with_standing(self, standing: Wins) -> Self {
        Self { standing, ..self }
    }
}

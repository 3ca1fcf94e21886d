//! Which screen is up.

use callout_core::season::{Event, Game};

use crate::board::Board;
use crate::door::DoorScreen;
use crate::engine::layout::Layout;
use crate::engine::words::Words;
use crate::money::{Invoice, JobSheet, Ledger, Promotion};
use crate::part::InGame;
use crate::rig::RigScreen;
use crate::screen::Screen;
use crate::season::{EndCard, Morning};
use crate::step::{Destination, Step};
use crate::story::{Fates, SceneScreen};
use crate::title::Title;
use crate::town::TownScreen;
use crate::ute::{FinalCount, Market};

/// A screen that can see the whole game.
pub(super) type GameScreen<'s, 'p> = dyn Screen<Game<'p>, Step, Event> + 's;

/// Declares the screens of a game, which share one piece of memory.
macro_rules! screens {
    ($($name:ident($screen:ty)),+ $(,)?) => {
        #[allow(clippy::large_enum_variant, reason = "there is no heap to box one in")]
        pub(super) enum Showing<'p> {
            Title(Title<'p>),
            $($name($screen)),+
        }

        impl<'p> Showing<'p> {
            /// The screen, unless it is the title.
            pub(super) fn screen(&self) -> Option<&GameScreen<'_, 'p>> {
                match self {
                    Self::Title(_) => None,
                    $(Self::$name(screen) => Some(screen)),+
                }
            }

            pub(super) fn screen_mut(&mut self) -> Option<&mut GameScreen<'_, 'p>> {
                match self {
                    Self::Title(_) => None,
                    $(Self::$name(screen) => Some(screen)),+
                }
            }
        }
    };
}

screens! {
    Morning(Morning<'p>),
    Scene(SceneScreen<'p>),
    Board(Board<'p>),
    JobSheet(JobSheet<'p>),
    Ledger(Ledger),
    Town(InGame<TownScreen>),
    Rig(InGame<RigScreen>),
    Door(InGame<DoorScreen>),
    Invoice(Invoice<'p>),
    Promotion(Promotion),
    EndCard(EndCard<'p>),
    Fates(Fates),
    Market(Market<'p>),
    FinalCount(FinalCount),
}

impl<'p> Showing<'p> {
    /// The town, as it opens from the board.
    pub(super) fn map(town: TownScreen) -> Self {
        Self::Town(InGame::new(town, Step::Open(Destination::Board(0))))
    }

    /// The map or the morning's paper. They are the largest screens, so they are built in a stack
    /// frame that the others do not need.
    #[inline(never)]
    fn town(destination: Destination, game: &Game<'p>, layout: Layout, words: Words<'_>) -> Self {
        if destination == Destination::Town {
            return Self::map(TownScreen::open(game, layout, words));
        }
        let paper = TownScreen::morning_paper(game, layout, words);
        Self::Town(InGame::new(paper, Step::Open(Destination::Texts)))
    }

    /// The screen for `destination`, if `game` has one to show.
    #[inline(never)]
    pub(super) fn open(
        destination: Destination,
        game: &Game<'p>,
        layout: Layout,
        words: Words<'_>,
    ) -> Option<Self> {
        let sheet = |card, back| {
            let remark = game.remark(&card);
            Self::JobSheet(JobSheet::open(game, card, remark, back, layout, words))
        };

        Some(match destination {
            Destination::Title => return None,
            Destination::Texts if !game.texts().is_empty() => Self::Morning(Morning::open(game)?),
            Destination::Texts | Destination::Scene
                if let Some(scene) = SceneScreen::open(game) =>
            {
                Self::Scene(scene)
            }
            Destination::Night | Destination::Scene if game.rig().is_some() => {
                Self::Rig(InGame::night(game, layout, words)?)
            }
            Destination::Night | Destination::Scene if game.door().is_some() => {
                Self::Door(InGame::night(game, layout, words)?)
            }
            Destination::Texts | Destination::Scene | Destination::Market
                if Market::is_worth_a_visit(game) =>
            {
                Self::Market(Market::open(game, Destination::FreshBoard)?)
            }
            Destination::Ute => Self::Market(Market::open(game, Destination::Board(0))?),

            Destination::Texts
            | Destination::Scene
            | Destination::Market
            | Destination::FreshBoard => Self::Board(Board::open(game, None)),
            Destination::Board(place) => Self::Board(Board::open(game, Some(place))),
            Destination::Sheet(place) => sheet(game.card(place)?, Destination::Board(place)),
            Destination::WalkUp(site) => sheet(game.walk_up(site)?, Destination::Town),
            Destination::Ledger => Self::Ledger(Ledger::open(game, layout, words)),
            Destination::Town | Destination::Paper => Self::town(destination, game, layout, words),

            Destination::Night => return None,
            Destination::Invoice => Self::Invoice(Invoice::open(game, layout, words)?),
            Destination::Promotion => Self::Promotion(Promotion::open()),
            Destination::End if game.has_spine() => Self::EndCard(EndCard::open(game)?),
            Destination::Fates if let Some(fates) = Fates::open(game) => Self::Fates(fates),
            Destination::End | Destination::Fates | Destination::FinalCount => {
                Self::FinalCount(FinalCount::open(game)?)
            }
        })
    }
}

//! Which screen is up.

use callout_core::season::Game;

use super::parts::Staged;
use crate::board::Board;
use crate::door::DoorScene;
use crate::ending::EndCard;
use crate::engine::layout::Layout;
use crate::engine::words::Words;
use crate::morning::Morning;
use crate::papers::{Invoice, JobSheet, Ledger, Promotion};
use crate::rig::RigScene;
use crate::scene::Scene;
use crate::screen::{Destination, Screen, Step};
use crate::title::Title;
use crate::town::TownScene;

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
            pub(super) fn screen(&self) -> Option<&dyn Screen<'p>> {
                match self {
                    Self::Title(_) => None,
                    $(Self::$name(screen) => Some(screen)),+
                }
            }

            pub(super) fn screen_mut(&mut self) -> Option<&mut dyn Screen<'p>> {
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
    Board(Board<'p>),
    JobSheet(JobSheet<'p>),
    Ledger(Ledger),
    Town(Staged<TownScene>),
    Rig(Staged<RigScene>),
    Door(Staged<DoorScene>),
    Invoice(Invoice<'p>),
    Promotion(Promotion),
    EndCard(EndCard<'p>),
}

impl<'p> Showing<'p> {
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
        let town = |scene, next| Self::Town(Staged::new(scene, Step::Open(next)));
        Some(match destination {
            Destination::Title => return None,
            Destination::Texts => Morning::open(game)
                .map_or_else(|| Self::Board(Board::open(game, None)), Self::Morning),
            Destination::FreshBoard => Self::Board(Board::open(game, None)),
            Destination::Board(place) => Self::Board(Board::open(game, Some(place))),
            Destination::Sheet(place) => sheet(game.card(place)?, Destination::Board(place)),
            Destination::WalkUp(site) => sheet(game.walk_up(site)?, Destination::Town),
            Destination::Ledger => Self::Ledger(Ledger::open(game, layout, words)),
            Destination::Town => town(TownScene::open(&game, layout), Destination::Board(0)),
            Destination::Paper => town(TownScene::morning_paper(game, layout), Destination::Texts),
            Destination::Night if game.rig().is_some() => Self::Rig(Staged::night(game, layout)?),
            Destination::Night => Self::Door(Staged::night(game, layout)?),
            Destination::Invoice => Self::Invoice(Invoice::open(game, layout, words)?),
            Destination::Promotion => Self::Promotion(Promotion::open()),
            Destination::End => Self::EndCard(EndCard::open(game)?),
        })
    }
}

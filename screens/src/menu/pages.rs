//! What is on each page of the menus.

use callout_core::board::Job;
use callout_core::season::{Game, Mode, Phase};
use callout_core::{Day, JobKey, Seed};
use heapless::Vec;

use super::setting::Setting;
use super::{Menu, World};
use crate::engine::words::{Say, Word};
use crate::host::Place;
use crate::words::menu as say;
use callout_core::profile::Score;

/// The most rows on a page that is not a long list.
const FIXED_ROWS: usize = 20;

/// A page of the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Pause,
    Settings,
    NewGame,
    /// Asks before a new game replaces the one in progress.
    Replace,
    /// Asks before something that cannot be taken back.
    Confirm(Deed),
    More,
    Practice,
    Scores,
    HostList,
}

/// Something done from the pause menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    ReadTexts,
    LeaveBoard,
    WalkOff,
    ToTitle,
    Quit,
}

/// What a row stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Back(Word),
    Open(Page),
    Do(Deed),
    Setting(Setting),
    Start,
    StartAnyway,
    Length,
    /// Which difficulty's scores are shown.
    Table,
    Seed,
    Daily(Seed),
    Practise(JobKey),
    Score(Mode, usize, Score),
    Note(Word),
    Entry(usize),
    Listed(usize),
}

/// The day reached by the unfinished game that a new one would replace.
pub(super) fn would_replace(world: World<'_, '_>) -> Option<Day> {
    world.game.filter(|game| game.phase() != Phase::Over).map(Game::day)
}

impl Page {
    pub(super) fn title(self, menu: &Menu) -> &dyn Say {
        match self {
            Self::Pause => &say::PAUSED,
            Self::Settings => &say::SETTINGS,
            Self::NewGame => &say::NEW_SEASON,
            Self::Replace | Self::Confirm(_) => &say::ARE_YOU_SURE,
            Self::More => &say::MORE,
            Self::Practice => &say::PRACTICE,
            Self::Scores => &say::BEST_SCORES,
            Self::HostList => &menu.list.title,
        }
    }

    pub(super) fn len(self, menu: &Menu, world: World<'_, '_>) -> usize {
        match self {
            Self::Practice => practisable(world).count().max(1),
            Self::HostList => menu.list.rows.len().max(1),
            Self::Pause
            | Self::Settings
            | Self::NewGame
            | Self::Replace
            | Self::Confirm(_)
            | Self::More
            | Self::Scores => self.fixed_items(menu, world).len(),
        }
    }

    pub(super) fn item(self, index: usize, menu: &Menu, world: World<'_, '_>) -> Option<Item> {
        match self {
            Self::Practice => Some(
                practisable(world).nth(index).map_or(Item::Note(say::NO_PRACTICE), Item::Practise),
            ),
            Self::HostList if menu.list.rows.is_empty() => Some(Item::Note(say::EMPTY_LIST)),
            Self::HostList => Some(Item::Listed(index)),
            Self::Pause
            | Self::Settings
            | Self::NewGame
            | Self::Replace
            | Self::Confirm(_)
            | Self::More
            | Self::Scores => self.fixed_items(menu, world).get(index).copied(),
        }
    }

    fn fixed_items(self, menu: &Menu, world: World<'_, '_>) -> Vec<Item, FIXED_ROWS> {
        let mut items = Vec::new();
        let mut add = |more: &mut dyn Iterator<Item = Item>| {
            items.extend(more.take(FIXED_ROWS - items.len()));
        };
        let entries = |place| {
            let here = world
                .host
                .entries
                .iter()
                .enumerate()
                .filter(move |(_, entry)| entry.place == place);
            here.map(|(index, _)| Item::Entry(index))
        };
        match self {
            Self::Pause => {
                let is_morning = world.game.is_some_and(|game| game.phase() == Phase::Morning);
                let rows = [
                    (true, Item::Back(say::RESUME)),
                    (true, Item::Open(Self::Settings)),
                    (is_morning, Item::Do(Deed::ReadTexts)),
                    (is_morning, Item::Open(Self::Confirm(Deed::LeaveBoard))),
                    (
                        world.game.is_some_and(Game::can_walk_off),
                        Item::Open(Self::Confirm(Deed::WalkOff)),
                    ),
                ];
                add(&mut rows.into_iter().filter_map(|(offered, item)| offered.then_some(item)));
                add(&mut entries(Place::Pause).chain([Item::Do(Deed::ToTitle)]));
                add(&mut world.host.can_quit.then_some(Item::Do(Deed::Quit)).into_iter());
            }
            Self::Settings => add(&mut Setting::page(world.pack)
                .map(Item::Setting)
                .chain(entries(Place::Settings))),
            Self::NewGame => {
                add(&mut [
                    Item::Start,
                    Item::Setting(Setting::Difficulty),
                    Item::Length,
                    Item::Seed,
                ]
                .into_iter());
                add(&mut world.host.today.map(Item::Daily).into_iter());
            }
            Self::Replace => {
                add(&mut [Item::Back(say::KEEP_MY_SEASON), Item::StartAnyway].into_iter());
            }
            Self::Confirm(deed) => {
                add(&mut [Item::Back(say::NEVER_MIND), Item::Do(deed)].into_iter())
            }
            Self::More => add(&mut [Item::Open(Self::Practice), Item::Open(Self::Scores)]
                .into_iter()
                .chain(entries(Place::Title))),
            Self::Scores => {
                add(&mut [Item::Table].into_iter());
                for (table, scores) in [
                    (Mode::Season, &world.profile.seasons),
                    (Mode::Endless, &world.profile.endless),
                ] {
                    add(&mut (1..)
                        .zip(scores.at(menu.table))
                        .map(|(place, &score)| Item::Score(table, place, score)));
                }
                if items.len() == 1 {
                    items.extend([Item::Note(say::NO_SCORES)]);
                }
            }
            Self::Practice | Self::HostList => {}
        }
        items
    }
}

/// The jobs seen that the pack still has.
fn practisable<'w>(world: World<'w, '_>) -> impl Iterator<Item = JobKey> {
    world.profile.seen().iter().filter_map(move |&job| world.pack.current::<Job>(job))
}

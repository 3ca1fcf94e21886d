//! What is on each page of the menus.

use callout_core::board::Job;
use callout_core::season::{Difficulty, Game, Phase};
use callout_core::ute::{Badge, BadgeKey, Level, TwistKey, Ute, UteKey};
use callout_core::{Day, JobKey, Seed};
use heapless::Vec;

use super::setting::Setting;
use super::{Menu, World};
use crate::engine::words::{Say, Word};
use crate::host::Place;
use crate::words::{menu as say, ute};
use callout_core::profile::{Score, Scores};

/// The most rows on a page that is not a long list.
const FIXED_ROWS: usize = 22;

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
    Utes,
    Levels,
    Badges,
    Daily,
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
    /// The name of its table, and its place there.
    Score(Word, usize, Score),
    StartDaily,
    Ute(UteKey),
    /// The ute that the daily comes with.
    LentUte(UteKey),
    Twist(TwistKey),
    Level(u8),
    Badge(BadgeKey),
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
            Self::Utes => &ute::UTE_ROW,
            Self::Levels => &ute::LEVEL_ROW,
            Self::Badges => &ute::BADGES,
            Self::Daily => &ute::DAILY,
            Self::HostList => &menu.list.title,
        }
    }

    pub(super) fn len(self, menu: &Menu, world: World<'_, '_>) -> usize {
        match self {
            Self::Practice => practisable(world).count().max(1),
            Self::HostList => menu.list.rows.len().max(1),
            Self::Badges => world.pack.keys::<Badge>().len(),
            Self::Pause
            | Self::Settings
            | Self::NewGame
            | Self::Replace
            | Self::Confirm(_)
            | Self::More
            | Self::Utes
            | Self::Levels
            | Self::Daily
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
            Self::Badges => menu.badges.get(index).copied().map(Item::Badge),
            Self::Pause
            | Self::Settings
            | Self::NewGame
            | Self::Replace
            | Self::Confirm(_)
            | Self::More
            | Self::Utes
            | Self::Levels
            | Self::Daily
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
                let is_morning = world
                    .game
                    .is_some_and(|game| game.phase() == Phase::Morning && game.has_spine());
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
                let choices = [
                    (world.pack.keys::<Ute>().len() > 1).then_some(Item::Open(Self::Utes)),
                    (Level::highest(world.pack) > 0).then_some(Item::Open(Self::Levels)),
                    world.host.today.map(|seed| {
                        if world.has_weeks() { Item::Open(Self::Daily) } else { Item::Daily(seed) }
                    }),
                ];
                add(&mut choices.into_iter().flatten());
            }
            Self::Utes => add(&mut Ute::in_order(world.pack).into_iter().map(Item::Ute)),
            Self::Levels => add(&mut (0..=Level::highest(world.pack)).map(Item::Level)),
            Self::Daily => {
                let options = world.daily().map(|daily| daily.options).unwrap_or_default();
                let rules = options.twist.map(Item::Twist).into_iter();
                add(&mut [Item::StartDaily].into_iter().chain(rules));
                add(&mut options.ute.map(Item::LentUte).into_iter());
                add(&mut table(ute::DAILY, &world.profile.career.dailies, Difficulty::Normal));
            }
            Self::Replace => {
                add(&mut [Item::Back(say::KEEP_MY_SEASON), Item::StartAnyway].into_iter());
            }
            Self::Confirm(deed) => {
                add(&mut [Item::Back(say::NEVER_MIND), Item::Do(deed)].into_iter())
            }
            Self::More => add(&mut [Item::Open(Self::Practice), Item::Open(Self::Scores)]
                .into_iter()
                .chain(world.pack.keys::<Badge>().next().map(|_| Item::Open(Self::Badges)))
                .chain(entries(Place::Title))),
            Self::Scores => {
                add(&mut [Item::Table].into_iter());
                for (name, scores) in [
                    (say::SEASON, &world.profile.seasons),
                    (ute::WEEK, &world.profile.career.weeks),
                    (ute::DAILY, &world.profile.career.dailies),
                    (say::ENDLESS, &world.profile.endless),
                ] {
                    add(&mut table(name, scores, menu.table));
                }
                if items.len() == 1 {
                    items.extend([Item::Note(say::NO_SCORES)]);
                }
            }
            Self::Practice | Self::HostList | Self::Badges => {}
        }
        items
    }
}

/// The rows of one table of scores.
fn table(name: Word, scores: &Scores, difficulty: Difficulty) -> impl Iterator<Item = Item> {
    (1..).zip(scores.at(difficulty)).map(move |(place, &score)| Item::Score(name, place, score))
}

/// The jobs seen that the pack still has.
fn practisable<'w>(world: World<'w, '_>) -> impl Iterator<Item = JobKey> {
    world.profile.seen().iter().filter_map(move |&job| world.pack.current::<Job>(job))
}

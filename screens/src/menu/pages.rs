//! What is on each page of the menus.

use callout_core::board::{Job, Trade};
use callout_core::season::{Game, Mode, Phase};
use callout_core::{Day, JobKey, Seed, door, rig};
use heapless::{String, Vec};

use super::setting::Setting;
use super::{Menu, World};
use crate::app::Place;
use crate::engine::text::format;
use crate::engine::words::{Blank, Word};
use crate::profile::Score;

/// The most rows on a page that is not a long list.
const FIXED_ROWS: usize = 20;

/// Room for a campaign's author and blurb.
pub(super) const HELP_BYTES: usize = 200;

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
    Back(&'static str),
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
    Score(&'static str, usize, Score),
    Note(&'static str),
    Entry(usize),
    Listed(usize),
}

/// What stands at the right of a row.
pub(super) enum Value<'a> {
    None,
    Detail(String<32>),
    /// One of several, which left and right step through.
    Choice(Blank<'a>),
    /// On or off, which only choosing the row changes.
    Switch(bool),
    /// A volume.
    Level(u8),
}

/// A row as it is read.
pub(super) struct Row<'a> {
    pub(super) label: String<48>,
    pub(super) value: Value<'a>,
    pub(super) help: String<HELP_BYTES>,
}

/// The day reached by the unfinished game that a new one would replace.
pub(super) fn would_replace(world: World<'_, '_>) -> Option<Day> {
    world.game.filter(|game| game.phase() != Phase::Over).map(Game::day)
}

impl Page {
    pub(super) fn title(self, menu: &Menu) -> &str {
        match self {
            Self::Pause => "Paused",
            Self::Settings => "Settings",
            Self::NewGame => "New season",
            Self::Replace | Self::Confirm(_) => "Are you sure?",
            Self::More => "More",
            Self::Practice => "Practice",
            Self::Scores => "Best scores",
            Self::HostList => &menu.list.title,
        }
    }

    pub(super) fn len(self, menu: &Menu, world: World<'_, '_>) -> usize {
        match self {
            Self::Practice => practisable(world).count().max(1),
            Self::HostList => menu.list.rows.len().max(1),
            _ => self.fixed_items(menu, world).len(),
        }
    }

    pub(super) fn item(self, index: usize, menu: &Menu, world: World<'_, '_>) -> Option<Item> {
        match self {
            Self::Practice => Some(
                practisable(world)
                    .nth(index)
                    .map_or(Item::Note("Read a job sheet first"), Item::Practise),
            ),
            Self::HostList if menu.list.rows.is_empty() => Some(Item::Note("Nothing here yet")),
            Self::HostList => Some(Item::Listed(index)),
            _ => self.fixed_items(menu, world).get(index).copied(),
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
                    (true, Item::Back("Resume")),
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
                add(&mut [Item::Back("Keep my season"), Item::StartAnyway].into_iter());
            }
            Self::Confirm(deed) => add(&mut [Item::Back("Never mind"), Item::Do(deed)].into_iter()),
            Self::More => add(&mut [Item::Open(Self::Practice), Item::Open(Self::Scores)]
                .into_iter()
                .chain(entries(Place::Title))),
            Self::Scores => {
                add(&mut [Item::Table].into_iter());
                for (table, scores) in
                    [("Season", &world.profile.seasons), ("Endless", &world.profile.endless)]
                {
                    add(&mut (1..)
                        .zip(scores.at(menu.table))
                        .map(|(place, &score)| Item::Score(table, place, score)));
                }
                if items.len() == 1 {
                    items.extend([Item::Note("Finish a season first")]);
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

impl Deed {
    fn wording(self, world: World<'_, '_>) -> (&'static str, &'static str) {
        let is_practice =
            world.game.is_some_and(|game| matches!(game.start().mode, Mode::Practice(_)));
        match self {
            Self::ReadTexts => ("Read the texts", "This morning’s messages again."),
            Self::LeaveBoard => {
                ("Skip the board", "Work the story’s job privately: full fee, but no standing.")
            }
            Self::WalkOff => {
                ("Walk off the job", "The night is lost, with no fee and nothing spent on gear.")
            }
            Self::Quit => ("Quit", "Your season is saved first."),
            Self::ToTitle if is_practice => ("End practice", "Back to the title."),
            Self::ToTitle => ("Save and leave", "Continue will bring you back to this moment."),
        }
    }
}

impl Item {
    /// What A does to it.
    pub(super) const fn verb(self) -> &'static str {
        match self {
            Self::Back(label) => label,
            Self::Setting(_) | Self::Length | Self::Table | Self::Seed => "Change",
            Self::Note(_) | Self::Score(..) => "",
            _ => "Choose",
        }
    }

    pub(super) fn row<'p>(self, page: Page, menu: &Menu, world: World<'_, 'p>) -> Row<'p> {
        let row = |(label, help): (&str, &str), value| Row {
            label: format(label),
            value,
            help: format(help),
        };
        let detail = |text: &dyn core::fmt::Display| Value::Detail(format(text));
        let replaces = || {
            format(format_args!(
                "Starting again replaces your season, which is on day {}.",
                would_replace(world).unwrap_or(Day::FIRST)
            ))
        };
        match self {
            Self::Back(label) => match page {
                Page::Replace => Row { help: replaces(), ..row((label, ""), Value::None) },
                Page::Confirm(_) => row((label, "Carry on as you were."), Value::None),
                _ => row((label, "Back to work."), Value::None),
            },
            Self::StartAnyway => Row { help: replaces(), ..row(("Start again", ""), Value::None) },
            Self::Do(deed) | Self::Open(Page::Confirm(deed)) => {
                row(deed.wording(world), Value::None)
            }
            Self::Open(Page::Practice) => {
                row(("Practice", "Any job that you have seen, with nothing at stake."), Value::None)
            }
            Self::Open(Page::Scores) => row(
                ("Best scores", "Your longest and richest games of this campaign."),
                Value::None,
            ),
            Self::Open(page) => row((page.title(menu), "Speed, comfort and sound."), Value::None),
            Self::Setting(setting) => {
                let (label, help) = setting.wording();
                let (label, help) =
                    (format(world.words.show(label)), format(world.words.show(help)));
                Row { label, value: setting.value(world), help }
            }
            Self::Start => {
                row(("Start", "Take a job each night. Make the rent each week."), Value::None)
            }
            Self::Length if menu.endless => row(
                ("Length", "The work goes round until the rent wins."),
                Value::Choice("Endless".into()),
            ),
            Self::Length => row(
                ("Length", "The story, from first night to last."),
                Value::Choice("Season".into()),
            ),
            Self::Seed => row(
                ("Seed", "One seed always deals the same boards, crowds and town."),
                detail(&menu.seed),
            ),
            Self::Daily(seed) => row(
                ("Today’s seed", "Everybody who picks this today gets the same game."),
                detail(&seed),
            ),
            Self::Practise(job) => {
                practice_row(job, world).unwrap_or_else(|| row(("", ""), Value::None))
            }
            Self::Table => row(
                ("Difficulty", "Each has a table of its own."),
                Value::Choice(Word::from(menu.table).into()),
            ),
            Self::Score(table, place, score) => {
                let (mark, note) =
                    if score.is_rewound { ("*", " *Rewound on the way.") } else { ("", "") };
                Row {
                    label: format(format_args!("{table}, no. {place}{mark}")),
                    value: detail(&format_args!("Day {}, {}", score.day, score.bank)),
                    help: format(format_args!("Seed {}.{note}", score.seed)),
                }
            }
            Self::Note(label) => row((label, ""), Value::None),
            Self::Entry(index) => {
                let entry = world.host.entries.get(index);
                let state = menu.switches.get(index).copied().flatten();
                row(
                    entry.map_or(("", ""), |entry| (entry.label, entry.help)),
                    state.map_or(Value::None, Value::Switch),
                )
            }
            Self::Listed(index) => {
                let (label, text) =
                    menu.list.rows.get(index).map_or(("", ""), |(label, text)| (label, text));
                row((label, &menu.list.help), detail(&text))
            }
        }
    }
}

fn practice_row(job: JobKey, world: World<'_, '_>) -> Option<Row<'static>> {
    let (pack, job) = (world.pack, world.pack.get::<Job>(job)?);
    let site = pack
        .get::<rig::Yard>(job.site)
        .map(|yard| yard.name)
        .or_else(|| Some(pack.get::<door::Venue>(job.site)?.name))?;
    let challenge = pack
        .get::<rig::Storm>(job.challenge)
        .map(|storm| storm.name)
        .or_else(|| Some(pack.get::<door::Crowd>(job.challenge)?.name))?;
    let trade = if job.trade == Trade::Rig { "Sail" } else { "Door" };
    Some(Row {
        label: format(job.client),
        value: Value::Detail(format(format_args!("{trade}, {}", job.fee))),
        help: format(format_args!("{site}\n{challenge}")),
    })
}

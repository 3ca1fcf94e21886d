//! What each row of the menus says.

use callout_core::board::{Job, Trade};
use callout_core::format::Pack;
use callout_core::season::Mode;
use callout_core::ute::{Badge, Ute};
use callout_core::{Day, JobKey, door, rig};
use heapless::String;

use super::pages::{Deed, Item, Page, would_replace};
use super::{Menu, World, career};
use crate::engine::text::format;
use crate::engine::words::{Blank, Number, Out, Say, Word, from_fn};
use crate::words::{hint, menu as say, ute};

/// Room for a campaign's author and blurb.
pub(super) const HELP_BYTES: usize = 240;

/// What stands at the right of a row.
pub(super) enum Value<'a> {
    None,
    Detail(String<48>),
    /// One of several, which left and right step through.
    Choice(Blank<'a>),
    /// On or off, which only choosing the row changes.
    Switch(bool),
    /// What a sail job has earned.
    Medals(rig::Medals),
    /// A volume.
    Level(u8),
}

/// A row as it is read.
pub(super) struct Row<'a> {
    pub(super) label: String<64>,
    pub(super) value: Value<'a>,
    pub(super) help: String<HELP_BYTES>,
}

impl Value<'_> {
    /// A detail that says `text`.
    pub(super) fn of(world: World<'_, '_>, text: &dyn Say) -> Self {
        Self::Detail(format(world.words.show(text)))
    }
}

impl<'a> Row<'a> {
    pub(super) fn new(
        world: World<'_, '_>,
        label: &dyn Say,
        help: &dyn Say,
        value: Value<'a>,
    ) -> Self {
        Self { label: format(world.words.show(label)), value, help: format(world.words.show(help)) }
    }
}

impl Deed {
    fn wording(self, world: World<'_, '_>) -> (Word, Word) {
        let is_practice =
            world.game.is_some_and(|game| matches!(game.start().mode, Mode::Practice(_)));
        match self {
            Self::ReadTexts => (say::READ_TEXTS, say::READ_TEXTS_HELP),
            Self::LeaveBoard => (say::SKIP_BOARD, say::SKIP_BOARD_HELP),
            Self::WalkOff => (say::WALK_OFF, say::WALK_OFF_HELP),
            Self::Quit => (say::QUIT, say::QUIT_HELP),
            Self::ToTitle if is_practice => (say::END_PRACTICE, say::END_PRACTICE_HELP),
            Self::ToTitle => (say::LEAVE, say::LEAVE_HELP),
        }
    }
}

impl Item {
    /// What A does to it.
    pub(super) const fn verb(self) -> Option<Word> {
        match self {
            Self::Back(label) => Some(label),
            Self::Setting(_) | Self::Length | Self::Table | Self::Seed => Some(say::CHANGE),
            Self::Note(_)
            | Self::Score(..)
            | Self::Badge(_)
            | Self::Twist(_)
            | Self::LentUte(_) => None,
            Self::Open(_)
            | Self::Do(_)
            | Self::Start
            | Self::StartAnyway
            | Self::StartDaily
            | Self::Ute(_)
            | Self::Level(_)
            | Self::Daily(_)
            | Self::Practise(_)
            | Self::Entry(_)
            | Self::Listed(_) => Some(hint::CHOOSE),
        }
    }

    pub(super) fn row<'p>(self, page: Page, menu: &Menu, world: World<'_, 'p>) -> Row<'p> {
        let row = |label: &dyn Say, help: &dyn Say, value| Row::new(world, label, help, value);
        let plain = |label: &dyn Say, help: &dyn Say| row(label, help, Value::None);
        let detail = |text: &dyn Say| Value::of(world, text);
        let blank = || plain(&"", &"");
        let replaces = say::replaces(would_replace(world).unwrap_or(Day::FIRST));
        match self {
            Self::Back(label) if page == Page::Replace => plain(&label, &replaces),
            Self::Back(label) if page == Page::Pause => plain(&label, &say::RESUME_HELP),
            Self::Back(label) => plain(&label, &say::NEVER_MIND_HELP),
            Self::StartAnyway => plain(&say::START_AGAIN, &replaces),
            Self::Do(deed) | Self::Open(Page::Confirm(deed)) => {
                let (label, help) = deed.wording(world);
                plain(&label, &help)
            }
            Self::Open(Page::Practice) => plain(&say::PRACTICE, &say::PRACTICE_HELP),
            Self::Open(Page::Scores) => plain(&say::BEST_SCORES, &say::BEST_SCORES_HELP),
            Self::Open(Page::Daily) => plain(&ute::DAILY, &ute::DAILY_HELP),
            Self::Open(Page::Badges) => {
                let (earned, all) = (world.profile.badges(world.pack), world.pack.keys::<Badge>());
                let count = crate::words::ending::won_of(earned.count(), all.len());
                row(&ute::BADGES, &ute::BADGES_HELP, detail(&count))
            }
            Self::Open(Page::Utes) => {
                let key = menu.start(world).ute(world.pack);
                let chosen = key.and_then(|key| world.pack.get::<Ute>(key));
                chosen.map_or_else(blank, |it| row(&ute::UTE_ROW, &it.says, detail(&it.name)))
            }
            Self::Open(Page::Levels) => {
                let chosen = career::level(menu.start(world).options.level, world);
                row(&ute::LEVEL_ROW, &ute::LEVEL_HELP, detail(&chosen.label))
            }
            Self::StartDaily if world.daily().is_some_and(|daily| daily.options.is_ranked) => {
                plain(&ute::RANKED_TRY, &ute::RANKED_TRY_HELP)
            }
            Self::StartDaily => plain(&ute::TRY_AGAIN, &ute::TRY_AGAIN_HELP),
            Self::Ute(key) => career::ute(key, world).unwrap_or_else(blank),
            Self::LentUte(key) => career::lent_ute(key, world).unwrap_or_else(blank),
            Self::Twist(key) => career::twist(key, world).unwrap_or_else(blank),
            Self::Badge(key) => career::badge(key, world).unwrap_or_else(blank),
            Self::Level(number) => career::level(number, world),
            Self::Open(page) => plain(page.title(menu), &say::SETTINGS_HELP),
            Self::Setting(setting) => {
                let (label, help) = setting.wording();
                row(&label, &help, setting.value(world))
            }
            Self::Start => plain(&say::START, &say::START_HELP),
            Self::Length => {
                let (length, help) = if menu.length == Mode::Endless {
                    (say::ENDLESS, say::ENDLESS_HELP)
                } else if menu.length == Mode::Week {
                    (ute::WEEK, ute::WEEK_HELP)
                } else {
                    (say::SEASON, say::SEASON_HELP)
                };
                row(&say::LENGTH, &help, Value::Choice(length.into()))
            }
            Self::Seed => row(&say::SEED, &say::SEED_HELP, detail(&menu.seed)),
            Self::Daily(seed) => row(&say::DAILY, &say::DAILY_HELP, detail(&seed)),
            Self::Practise(job) => {
                let feat = world.profile.feat(job);
                let Some((job, site, challenge)) = practice(job, world.pack) else {
                    return blank();
                };
                let terms = if job.trade == Trade::Rig {
                    say::sail_job(job.fee)
                } else {
                    say::door_job(job.fee)
                };
                let about = from_fn(|out: &mut Out<'_>| {
                    out.say(site)?;
                    out.say('\n')?;
                    out.say(challenge)
                });
                row(
                    &job.client,
                    &about,
                    feat.map_or_else(|| detail(&terms), |it| Value::Medals(it.medals)),
                )
            }
            Self::Table => row(
                &say::DIFFICULTY,
                &say::DIFFICULTY_HELP,
                Value::Choice(Word::from(menu.table).into()),
            ),
            Self::Score(length, place, score) => {
                let (label, help) = if score.is_rewound {
                    (say::rewound_score(length, place), say::rewound_score_help(&score.seed))
                } else {
                    (say::score(length, place), say::score_help(&score.seed))
                };
                let figures = match score.level {
                    0 => say::day_and_bank(score.day, score.bank),
                    level => ute::score_at_level(level, score.day, Number::whole(score.bank)),
                };
                row(&label, &help, detail(&figures))
            }
            Self::Note(label) => plain(&label, &""),
            Self::Entry(index) => {
                let entry = world.host.entries.get(index);
                let state = menu.switches.get(index).copied().flatten();
                row(
                    &entry.map(|it| it.label),
                    &entry.map(|it| it.help),
                    state.map_or(Value::None, Value::Switch),
                )
            }
            Self::Listed(index) => {
                let listed = menu.list.rows.get(index);
                row(&listed.map(|it| &it.0), &menu.list.help, detail(&listed.map(|it| &it.1)))
            }
        }
    }
}

/// A job, with the names of its site and its challenge.
fn practice(job: JobKey, pack: Pack<'_>) -> Option<(Job<'_>, &str, &str)> {
    let job = pack.get::<Job>(job)?;
    let site = pack
        .get::<rig::Yard>(job.site)
        .map(|yard| yard.name)
        .or_else(|| Some(pack.get::<door::Venue>(job.site)?.name))?;
    let challenge = pack
        .get::<rig::Storm>(job.challenge)
        .map(|storm| storm.name)
        .or_else(|| Some(pack.get::<door::Crowd>(job.challenge)?.name))?;
    Some((job, site, challenge))
}

//! The menus: pages of rows on a clipboard, held over whatever is on the screen.

mod career;
mod clipboard;
mod dial;
mod host_list;
mod pages;
mod rows;
mod setting;

use callout_core::format::Pack;
use callout_core::season::{Difficulty, Game, Mode, Start};
use callout_core::ute::{Badge, BadgeKey, Ute, UteKey, Week};
use callout_core::{Key, Seed, limits};
use heapless::Vec;

use clipboard::{Action, Clipboard};
use dial::Dial;
pub(crate) use host_list::HostList;
use pages::Item;
pub(crate) use pages::{Deed, Page};

use crate::engine::gfx::{Canvas, Paint, Rect};
use crate::engine::input::Input;
use crate::engine::palette::{INK, Recolor, SKY, SLATE};
use crate::engine::ui::Focus;
use crate::engine::words::Words;
use crate::host::Host;
use crate::screen::{Context, Feedback, Frame};
use crate::sound::Cue;
use crate::timeline::Timeline;
use callout_core::profile::Profile;

const DEPTH: usize = 5;
const SWITCHES: usize = 16;
const SLIDE_MS: u32 = 120;

static DIMMED: Recolor = Recolor::tint(&[INK, SKY[0], SKY[1], SLATE[2], SLATE[3]]);

/// What the menus can see.
#[derive(Clone, Copy)]
pub(crate) struct World<'w, 'p> {
    pub(crate) pack: Pack<'p>,
    pub(crate) words: Words<'p>,
    pub(crate) host: &'w Host,
    pub(crate) profile: &'w Profile,
    pub(crate) game: Option<&'w Game<'p>>,
}

impl World<'_, '_> {
    fn has_weeks(self) -> bool {
        self.pack.has::<Week>(Key::default())
    }

    /// Today's daily, if the host knows the date and the campaign has one-week games.
    fn daily(self) -> Option<Start> {
        let seed = self.host.today?;
        Some(Start::daily(self.pack, seed)?.ranked(self.profile.has_ranked_try(seed)))
    }
}

/// What the player chose, for the app to carry out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Order {
    Do(Deed),
    Begin(Start),
    Change(setting::Setting, i32),
    Entry(usize),
    Picked(usize),
    ListClosed,
}

#[derive(Clone, Copy, Debug)]
struct OpenPage {
    page: Page,
    cursor: usize,
    /// The first row in view.
    top: usize,
}

/// The pages that are open, if any.
pub(crate) struct Menu {
    stack: Vec<OpenPage, DEPTH>,
    slide: Timeline,
    /// The seed, length, ute and level of the next game.
    pub(crate) seed: Seed,
    length: Mode,
    ute: Option<UteKey>,
    level: u8,
    /// The difficulty whose scores are shown.
    table: Difficulty,
    dial: Option<Dial>,
    /// The rows of the page of badges, sorted once.
    badges: Vec<BadgeKey, { limits::BADGES }>,
    pub(crate) list: HostList,
    /// Which of the host's first entries are switches, and whether each is on.
    pub(crate) switches: [Option<bool>; SWITCHES],
}

impl Menu {
    pub(crate) fn new(seed: Seed) -> Self {
        Self {
            stack: Vec::new(),
            slide: Timeline::default(),
            seed,
            length: Mode::Season,
            ute: None,
            level: 0,
            table: Difficulty::default(),
            dial: None,
            badges: Vec::new(),
            list: HostList::default(),
            switches: [None; SWITCHES],
        }
    }

    pub(crate) fn page(&self) -> Option<Page> {
        self.stack.last().map(|open| open.page)
    }

    /// The row of the host's list that has the focus, while that is the page in view.
    pub(crate) fn listed_row(&self) -> Option<usize> {
        self.stack.last().filter(|open| open.page == Page::HostList).map(|open| open.cursor)
    }

    pub(crate) fn open(&mut self, page: Page) {
        if self.page() != Some(page)
            && self.stack.push(OpenPage { page, cursor: 0, top: 0 }).is_ok()
        {
            self.slide = Timeline::lasting(SLIDE_MS);
        }
    }

    pub(crate) fn close(&mut self, page: Page) {
        self.stack.retain(|open| open.page != page);
    }

    pub(crate) fn close_all(&mut self) {
        self.stack.clear();
        self.dial = None;
    }

    pub(crate) fn advance(&mut self, elapsed_ms: u32, feedback: &mut Feedback) {
        self.slide.advance(elapsed_ms, feedback);
    }

    pub(crate) fn input(
        &mut self,
        input: Input,
        world: World<'_, '_>,
        cx: &mut Context<'_, ()>,
    ) -> Option<Order> {
        let board = Clipboard::new(self, *self.stack.last()?, world, cx.frame.layout);
        if let (Page::NewGame, Input::Digit(_), None) = (board.open.page, input, &self.dial) {
            self.dial = Some(Dial::new(self.seed));
        }
        if let Some(dial) = &mut self.dial {
            if let Some(seed) = dial.input(input, cx) {
                (self.seed, self.dial) = (seed, None);
            }
            return None;
        }
        let mut focus = board.focus();
        let action = if let Input::Wheel(notches) = input {
            Some(Action::Move(notches))
        } else {
            board.controls(self, world).respond(input, &mut focus, cx)
        };
        let (Focus(row), mut open) = (focus, board.open);
        open.cursor = open.top + row;
        if let Some(Action::Move(rows)) = action {
            open.cursor = board.step(rows, matches!(input, Input::Press(_)));
            if open.cursor != board.open.cursor {
                cx.cue(Cue::Move);
            }
        }
        *self.stack.last_mut()? = open;
        let item = open.page.item(open.cursor, self, world);
        match action? {
            Action::Move(_) => None,
            Action::Back => self.back(cx),
            Action::Adjust(step) => self.adjust(item?, step, world, cx),
            Action::Choose => self.choose(item?, world, cx),
        }
    }

    /// The game that Start begins: what has been chosen, as far as it is still open.
    fn start(&self, world: World<'_, '_>) -> Start {
        let World { pack, profile, .. } = world;
        let start = Start::new(self.seed).in_mode(self.length).at(profile.difficulty);
        let ute = self.ute.filter(|&ute| profile.has_ute(pack, ute));
        profile
            .stocking(pack, start.in_ute(ute).at_level(self.level.min(profile.highest_level(pack))))
    }

    fn back(&mut self, feedback: &mut Feedback) -> Option<Order> {
        feedback.cue(Cue::Back);
        (self.stack.pop()?.page == Page::HostList).then_some(Order::ListClosed)
    }

    fn adjust(
        &mut self,
        item: Item,
        step: i32,
        world: World<'_, '_>,
        feedback: &mut Feedback,
    ) -> Option<Order> {
        feedback.cue(Cue::Toggle);
        if let Item::Setting(setting) = item {
            return Some(Order::Change(setting, step));
        } else if item == Item::Length {
            let all = [Mode::Season, Mode::Week, Mode::Endless];
            let lengths = all.iter().filter(|&&it| it != Mode::Week || world.has_weeks());
            let at = lengths.clone().position(|&it| it == self.length).unwrap_or(0);
            let next = setting::stepped(at, lengths.clone().count(), step);
            self.length = lengths.copied().nth(next)?;
        } else if item == Item::Table {
            self.table = setting::stepped_difficulty(self.table, step);
        }
        None
    }

    fn choose(
        &mut self,
        item: Item,
        world: World<'_, '_>,
        feedback: &mut Feedback,
    ) -> Option<Order> {
        let order = match item {
            Item::Back(_) => return self.back(feedback),
            // Choosing a setting steps it on, and round to its start again.
            Item::Setting(_) | Item::Length | Item::Table => {
                return self.adjust(item, 0, world, feedback);
            }
            Item::Note(_)
            | Item::Score(..)
            | Item::Badge(_)
            | Item::Twist(_)
            | Item::LentUte(_) => return None,
            Item::Ute(ute) if world.profile.has_ute(world.pack, ute) => {
                self.ute = Some(ute).filter(|ute| Ute::in_order(world.pack).first() != Some(ute));
                self.stack.pop();
                None
            }
            Item::Level(level) if level <= world.profile.highest_level(world.pack) => {
                self.level = level;
                self.stack.pop();
                None
            }
            Item::Ute(_) | Item::Level(_) => {
                feedback.cue(Cue::Refuse);
                return None;
            }
            Item::Open(page) => {
                self.table =
                    world.game.map_or(world.profile.difficulty, |it| it.start().difficulty);
                self.badges = Badge::in_order(world.pack);
                self.open(page);
                None
            }
            Item::Seed => {
                self.dial = Some(Dial::new(self.seed));
                None
            }
            Item::Daily(seed) => {
                self.seed = seed;
                self.stack.last_mut()?.cursor = 0;
                None
            }
            Item::Start | Item::StartDaily if pages::would_replace(world).is_some() => {
                self.open(Page::Replace);
                None
            }
            Item::Start | Item::StartDaily | Item::StartAnyway => {
                let is_daily = self.stack.iter().any(|open| open.page == Page::Daily);
                Some(Order::Begin(if is_daily { world.daily()? } else { self.start(world) }))
            }
            Item::Practise(job) => {
                let start =
                    Start::new(self.seed).in_mode(Mode::Practice(job)).at(world.profile.difficulty);
                Some(Order::Begin(
                    world.profile.feat(job).map_or(start, |it| start.in_form(it.form)),
                ))
            }
            Item::Do(deed) => Some(Order::Do(deed)),
            Item::Entry(index) => Some(Order::Entry(index)),
            Item::Listed(index) => Some(Order::Picked(index)),
        };
        feedback.cue(Cue::Confirm);
        order
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas<'_>, world: World<'_, '_>, frame: &Frame<'_>) {
        let Some(&open) = self.stack.last() else { return };
        match &self.dial {
            Some(dial) => {
                dim(canvas, frame);
                dial.draw(canvas, frame);
            }
            None => {
                Clipboard::new(self, open, world, frame.layout).draw(canvas, self, world, frame);
            }
        }
    }
}

/// Stands in for whatever is behind a menu. A small screen would show only its edges, and
/// could not draw those and put them in shadow sixty times a second.
pub(crate) fn draw_backdrop(canvas: &mut Canvas<'_>, frame: &Frame<'_>) {
    canvas.gradient(frame.layout.screen(), &[SKY[0], SKY[2], SKY[3]]);
}

/// Puts the screen behind a menu or a notice in shadow.
pub(crate) fn dim(canvas: &mut Canvas<'_>, frame: &Frame<'_>) {
    dim_around(canvas, frame, Rect::default());
}

/// The same, but for a part that is about to be `hidden`. Shadow is the slowest paint.
fn dim_around(canvas: &mut Canvas<'_>, frame: &Frame<'_>, hidden: Rect) {
    canvas.cover(frame.layout.screen());
    let mut rest = frame.layout.stage();
    let hidden = hidden.intersection(rest);
    let above = rest.cut_top(hidden.y - rest.y);
    let below = rest.cut_bottom(rest.h - hidden.h);
    let left = rest.cut_left(hidden.x - rest.x);
    for part in [above, below, left, rest.cut_right(rest.w - hidden.w)] {
        canvas.fill(part, Paint::Map(&DIMMED));
    }
}

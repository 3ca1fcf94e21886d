//! The books: where the bank stands, what is coming, and every movement, newest first.

use callout_core::Cents;
use callout_core::money;
use callout_core::season::{Event, Game};
use callout_core::town::{Book, Venture};

use super::desk::Spread;
use super::form::Form;
use crate::engine::gfx::{Canvas, Paint, Point, Rect};
use crate::engine::input::{Button, Input};
use crate::engine::layout::Layout;
use crate::engine::palette::{INK, LEAF, PAPER, RED, SEA, SKY, WOOD};
use crate::engine::text::Font;
use crate::engine::ui::{self, Controls, Focus, Sheet};
use crate::engine::words::{Number, Word, Words};
use crate::screen::{Context, Frame, Screen};
use crate::sound::Cue;
use crate::standing::{STARS_WIDTH, stars};
use crate::step::{Destination, Step};
use crate::terms::venture_name;
use crate::words::{account, hint, papers as say, town};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Back,
    Turn,
}

/// The ledger, open on the desk.
pub(crate) struct Ledger(Spread);

impl Ledger {
    #[inline(never)]
    pub(crate) fn open(game: &Game<'_>, layout: Layout, words: Words<'_>) -> Self {
        Self(Spread::open(layout, words, None, &|form| write(form, game)))
    }

    fn controls(&self) -> Controls<Action> {
        let mut controls = Controls::default();
        if self.0.has_pages() {
            controls.key(Button::X, Action::Turn, hint::TURN_PAGE).key(
                Button::A,
                Action::Turn,
                None,
            );
        }
        controls.key(Button::B, Action::Back, hint::BACK).key(Button::Y, Action::Back, None);
        if let Some([back, _]) = self.0.button_places() {
            controls.target(back, Action::Back);
        }
        controls
    }
}

impl<'p> Screen<Game<'p>, Step, Event> for Ledger {
    fn input(&mut self, input: Input, _: &Game<'p>, cx: &mut Context<'_, Step>) {
        match self.controls().respond(input, &mut Focus::default(), cx) {
            Some(Action::Back) => {
                cx.cue(Cue::Back);
                cx.send(Step::Open(Destination::Board(0)));
            }
            Some(Action::Turn) => self.0.turn(cx),
            None => self.0.browse(input, cx),
        }
    }

    fn advance(&mut self, elapsed_ms: u32, _: &Game<'p>, cx: &mut Context<'_, Step>) {
        self.0.advance(elapsed_ms, cx);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, game: &Game<'p>, frame: &Frame<'_>) {
        self.0.draw(canvas, Sheet::CARD, &|form| write(form, game));
        if let Some([back, _]) = self.0.button_places() {
            ui::button(canvas, back, hint::BACK, false);
        }
        self.controls().draw_hints(canvas, Focus::default(), frame);
    }
}

fn write(form: &mut Form<'_, '_>, game: &Game<'_>) {
    let (ledger, rent, tally, plain) =
        (game.ledger(), game.rent(), game.tally(), Font::Body.ink(INK));
    form.letterhead(say::LEDGER, &say::week_and_seed(game.day().week(), &game.start().seed));
    form.picture(36..=140, &|canvas, block| draw_chart(canvas, block, ledger, rent.amount));
    form.total(say::IN_THE_BANK, Cents::ZERO, game.bank());
    form.money(&say::FOOD_EACH_DAY, -game.food());
    form.money(&say::rent_after(rent.due), -rent.amount);
    let warning = say::debt_warning(game.debt_limit());
    form.words(&warning, Font::Body.ink(RED[2]), false);
    form.gap(4);
    form.row(&say::SAIL_NIGHTS_WON, &say::won_of(tally.rig_won, tally.rig_nights), plain);
    form.row(&say::DOOR_NIGHTS_WON, &say::won_of(tally.door_won, tally.door_nights), plain);
    form.block(12, &|canvas, block| {
        canvas.label(
            Rect::new(block.x, block.y + 1, block.w - STARS_WIDTH, 7),
            plain,
            say::REPUTATION,
        );
        stars(canvas, block.right() - STARS_WIDTH, block.y, game.reputation(), PAPER[0]);
    });

    form.new_page();
    write_town(form, game);
    for day in ledger.entries().chunk_by(|a, b| a.day == b.day).rev() {
        let (sum, weekday) = (sum_of(day), game.rules().date(day[0].day).weekday());
        let color = if sum < Cents::ZERO { RED[1] } else { SEA[1] };
        form.summed_heading(&say::day(day[0].day, weekday), color, day.len(), sum);
        day.iter().for_each(|entry| form.money(&Word::from(entry.account), entry.amount));
    }
    form.heading(&say::BROUGHT_FORWARD, WOOD[2], 1);
    for week in ledger.weeks().iter().rev() {
        form.money(&say::week(week.week), week.amount);
    }
    form.money(&say::OPENING_BALANCE, ledger.opening());
}

/// What each way of spending on the town has cost and brought in.
fn write_town(form: &mut Form<'_, '_>, game: &Game<'_>) {
    let books = Venture::ALL.map(|venture| (venture, game.town().book(venture)));
    let books = books.iter().filter(|(_, book)| book.spent + book.returned > Cents::ZERO);
    let (lines, net) =
        (books.clone().count(), books.clone().map(|it| it.1.returned - it.1.spent).sum());
    if lines > 0 {
        let color = if net < Cents::ZERO { RED[1] } else { SEA[1] };
        form.summed_heading(&town::LEDGER_HEADING, color, lines, net);
    }
    for &(venture, Book { spent, returned, .. }) in books {
        let ink = Font::Body.ink(if returned < spent { RED[2] } else { LEAF[2] });
        let figures = town::spent_and_back(Number::whole(spent), Number::whole(returned));
        form.row(&venture_name(venture), &figures, ink);
    }
}

fn sum_of(entries: &[money::Entry]) -> Cents {
    entries.iter().map(|entry| entry.amount).sum()
}

/// The balance after each week and each day in the books, starting from the opening one.
fn balances(ledger: &money::Ledger) -> impl Iterator<Item = Cents> + Clone {
    let days = ledger.entries().chunk_by(|a, b| a.day == b.day).map(sum_of);
    let moves = [ledger.opening()]
        .into_iter()
        .chain(ledger.weeks().iter().map(|week| week.amount))
        .chain(days);
    moves.scan(Cents::ZERO, |balance, amount| {
        *balance += amount;
        Some(*balance)
    })
}

/// A bar for each balance, against a dashed line at the next rent.
fn draw_chart(canvas: &mut Canvas<'_>, area: Rect, ledger: &money::Ledger, rent: Cents) {
    const DASHES: Paint = Paint::Pattern(RED[2], &[0xF8; 8]);
    const FEWEST_BARS: usize = 8;
    const LEAST_RANGE: i32 = 200;
    canvas.fill(area, PAPER[3]);
    canvas.fill(area, Paint::Pattern(SKY[6], &[0xFF, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80]));
    canvas.outline(area, PAPER[0]);
    let whole = balances(ledger).map(|balance| balance.0 / 100);
    let (low, high) = whole
        .clone()
        .chain([rent.0 / 100 * 5 / 4])
        .fold((0, LEAST_RANGE), |(low, high), it| (low.min(it), high.max(it)));
    let mut plot = area.inset(4, 4);
    let mut title = plot.cut_top(11);
    let key = title.cut_right(canvas.words().width(Font::Body, account::RENT) + 5);
    canvas.label(key, Font::Body.ink(RED[2]).outline(PAPER[3]).right(), account::RENT);
    canvas.fill(title.cut_right(16).centered(16, 1), DASHES);
    canvas.label(title, Font::Body.ink(SKY[2]).outline(PAPER[3]), say::CHART);
    let level = |whole: i32| plot.bottom() - (whole - low) * plot.h / (high - low);
    let count = whole.clone().count().max(FEWEST_BARS) as i32;
    for (index, whole) in (0..).zip(whole) {
        let (top, bottom) = (level(whole.max(0)), level(whole.min(0)));
        let bar = Rect { y: top, h: bottom - top, ..plot.column(index, count, 2) };
        let color = if whole < 0 { RED[3] } else { LEAF[4] };
        canvas.fill(bar, color);
        canvas.outline(bar, color.darker());
    }
    canvas.fill(Rect { y: level(rent.0 / 100), h: 1, ..plot }, DASHES);
    canvas.line(Point::new(plot.x - 2, level(0)), Point::new(plot.right() + 1, level(0)), INK);
}

//! The job sheet: the brief, the client's conditions, the forecast, the quote and the exposure.

use core::fmt::{self, Write};
use core::ops::RangeInclusive;

use callout_core::rig::{Fall, Forecast};
use callout_core::season::{Card, Command, Event, Game, Offer, Outlook};
use callout_core::ute::Tool;
use callout_core::{Cents, JobKey, Percent};

use super::desk::Spread;
use super::form::Form;
use crate::engine::gfx::{Canvas, Point};
use crate::engine::input::{Button, Input};
use crate::engine::layout::Layout;
use crate::engine::palette::{Color, INK, LEAF, PLUM, RED, SKY, WOOD};
use crate::engine::text::Font;
use crate::engine::ui::{self, Controls, Focus, Sheet};
use crate::engine::words::{List, Message, Number, Out, Say, Word, Words, from_fn};
use crate::postcard::Postcard;
use crate::rig::Aftermath;
use crate::screen::{Context, Frame, Screen};
use crate::sound::Cue;
use crate::step::{Destination, Step};
use crate::words::{hint, papers as say, ute};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Take,
    Back,
    Turn,
}

/// One job, in full, before the player commits to it.
pub(crate) struct JobSheet<'p> {
    card: Card<'p>,
    remark: Option<&'p str>,
    back: Destination,
    spread: Spread,
}

impl<'p> JobSheet<'p> {
    #[inline(never)]
    pub(crate) fn open(
        game: &Game<'p>,
        card: Card<'p>,
        remark: Option<&'p str>,
        back: Destination,
        layout: Layout,
        words: Words<'_>,
    ) -> Self {
        let spread = Spread::open(layout, words, Some(Sheet::CARD), &|form| {
            write(form, game, &card, remark)
        });
        Self { card, remark, back, spread }
    }

    pub(crate) fn job(&self) -> JobKey {
        self.card.key
    }

    fn controls(&self) -> Controls<Action> {
        let mut controls = Controls::default();
        controls.key(Button::A, Action::Take, say::TAKE);
        if self.spread.has_pages() {
            controls.key(Button::X, Action::Turn, hint::TURN_PAGE);
        }
        controls.key(Button::B, Action::Back, hint::BACK);
        if let Some([back, take]) = self.spread.button_places() {
            controls.target(back, Action::Back).target(take, Action::Take);
        }
        controls
    }
}

impl<'p> Screen<Game<'p>, Step, Event> for JobSheet<'p> {
    fn input(&mut self, input: Input, _: &Game<'p>, cx: &mut Context<'_, Step>) {
        match self.controls().respond(input, &mut Focus::default(), cx) {
            Some(Action::Take) => {
                cx.cue(Cue::TakeJob);
                cx.send(Step::Play(if self.card.offer == Offer::WalkUp {
                    Command::WalkUp(self.card.job.site)
                } else {
                    Command::Take(self.card.key)
                }));
            }
            Some(Action::Back) => {
                cx.cue(Cue::Back);
                cx.send(Step::Open(self.back));
            }
            Some(Action::Turn) => self.spread.turn(cx),
            None => self.spread.browse(input, cx),
        }
    }

    fn advance(&mut self, elapsed_ms: u32, _: &Game<'p>, cx: &mut Context<'_, Step>) {
        self.spread.advance(elapsed_ms, cx);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, game: &Game<'p>, frame: &Frame<'_>) {
        self.spread.draw(canvas, Sheet::BOND, &|form| write(form, game, &self.card, self.remark));
        if let Some([back, take]) = self.spread.button_places() {
            ui::button(canvas, back, hint::BACK, false);
            ui::button(canvas, take, say::TAKE, true);
        }
        self.controls().draw_hints(canvas, Focus::default(), frame);
    }
}

fn write(form: &mut Form<'_, '_>, game: &Game<'_>, card: &Card<'_>, remark: Option<&str>) {
    let job = &card.job;
    if form.layout.is_wide() {
        form.letterhead(say::JOB_SHEET, &say::long_date(game.date().weekday(), game.date()));
    }
    write_site(form, game, card, 44..=form.layout.pick(124, 100), None);
    form.words(&job.brief, Font::Body.ink(SKY[1]), true);
    if let Some(remark) = remark {
        form.gap(4);
        let blank = |name: &str, out: &mut Out<'_>| match name {
            "rank" => out.say(game.tier().name),
            _ => write!(out, "{{{name}}}"),
        };
        form.words(
            &from_fn(|out: &mut Out<'_>| out.fill(remark, &blank)),
            Font::Body.ink(PLUM[1]),
            true,
        );
    }
    write_constraints(form, card, RED[2]);
    let thanks = game.town().thanks_at(job.site);
    if thanks > Cents::ZERO {
        form.gap(4);
        form.words(&ute::grateful(thanks), Font::Body.ink(LEAF[2]), false);
    }
    if !card.suited.is_empty() {
        let names =
            card.suited.iter().filter_map(|&tool| Some(game.pack().get::<Tool>(tool)?.name));
        form.gap(4);
        form.words(&ute::suits(&List::and(names)), Font::Body.ink(LEAF[2]), false);
    }
    // The forecast goes on whichever page has more room for it.
    if form.layout.is_wide() {
        form.gap(6);
        write_outlook(form, game, card);
        form.second_page();
    } else {
        form.second_page();
        write_outlook(form, game, card);
    }
    if job.key_night {
        write_key_night(form, game);
    }
    write_quote(form, card);
    write_exposure(form, card);
}

/// A photo of the site, and whose it is.
pub(super) fn write_site(
    form: &mut Form<'_, '_>,
    game: &Game<'_>,
    card: &Card<'_>,
    heights: RangeInclusive<i32>,
    aftermath: Option<Aftermath>,
) {
    let job = &card.job;
    form.picture(heights, &|canvas, photo| {
        Postcard::of(card).draw_site(canvas, photo.inset(1, 1), game.pack(), aftermath);
        canvas.outline(photo, WOOD[1]);
    });
    form.words(&job.client, Font::Bold.ink(INK), false);
    form.words(&job.address, Font::Body.ink(WOOD[2]), false);
    form.gap(4);
}

/// The client's conditions, in their own words.
pub(super) fn write_constraints(form: &mut Form<'_, '_>, card: &Card<'_>, ink: Color) {
    for constraint in &card.job.constraints {
        form.heading(&constraint.label(), ink, 1);
        form.words(&constraint.says(), Font::Body.ink(ink.darker()), true);
    }
}

fn write_outlook(form: &mut Form<'_, '_>, game: &Game<'_>, card: &Card<'_>) {
    form.keep_together(19 + 2 * Font::Body.pitch());
    form.block(19, &|canvas, mut block| {
        let icon = block.cut_left(20);
        Postcard::of(card).draw_forecast(canvas, Point::new(icon.x, icon.y), game.pack());
        canvas.label(block.moved(0, -1), Font::Bold.ink(SKY[2]), card.challenge_name);
    });
    match card.outlook {
        Outlook::Storm(forecast) => {
            form.words(&Weather(forecast), Font::Body.ink(INK), false);
        }
        Outlook::Crowd(line) => form.words(&line, Font::Body.ink(INK), false),
        _ => {}
    }
}

struct Weather(Forecast);

impl Say for Weather {
    fn say(&self, out: &mut Out<'_>) -> fmt::Result {
        let Forecast { gusts, from, change, rain, hail, fine_hail, .. } = self.0;
        let (low, high) = (gusts.low.km_per_hour(), gusts.high.km_per_hour());
        out.say(match change {
            Some(change) => say::gusts_turning(low, high, Word::from(from), Word::from(change.to)),
            None => say::gusts(low, high, Word::from(from)),
        })?;
        for (fall, [light, some, heavy]) in [
            (rain, [say::LIGHT_RAIN, say::SOME_RAIN, say::HEAVY_RAIN]),
            (hail, [say::LIGHT_HAIL, say::SOME_HAIL, say::HEAVY_HAIL]),
        ] {
            let sentence = match fall {
                Fall::None => continue,
                Fall::Light => light,
                Fall::Moderate => some,
                Fall::Heavy => heavy,
            };
            out.write_char(' ')?;
            out.say(sentence)?;
        }
        if fine_hail && hail != Fall::None {
            out.write_char(' ')?;
            out.say(say::FINE_HAIL)?;
        }
        Ok(())
    }
}

fn write_key_night(form: &mut Form<'_, '_>, game: &Game<'_>) {
    form.heading(&say::KEY_NIGHT, PLUM[2], 2);
    form.words(&say::key_nights_won(game.key_nights_won()), Font::Body.ink(PLUM[1]), false);
}

/// Says why the fee changes by so much.
type Cause = fn(Number) -> Message<'static>;

fn write_quote(form: &mut Form<'_, '_>, card: &Card<'_>) {
    form.heading(&say::QUOTE, LEAF[2], card.quote.lines().len() + 2);
    card.quote.lines().iter().for_each(|line| form.money(line, line.amount));
    form.total(say::PERFECT_NIGHT, Cents::ZERO, card.quote.total());
    let mut note = |text: &dyn Say| form.words(text, Font::Body.ink(WOOD[2]), false);
    if let Some(budget) = card.budget {
        note(&say::less_gear(budget));
    }
    if card.job.beyond_saving {
        note(&say::BEYOND_SAVING);
    }
    let rates = card.rates;
    let causes: [(_, Cause); 4] = [
        (rates.reputation, say::rate_reputation),
        (rates.market, if card.job.is_surge() { say::rate_rush } else { say::rate_market }),
        (rates.walk_up, say::rate_walk_up),
        (rates.repeat, say::rate_repeat),
    ];
    for (rate, cause) in causes.into_iter().filter(|&(rate, _)| rate != Percent::WHOLE) {
        note(&cause(Number::from(i32::from(rate.0) - 100).percent().signed()));
    }
    if card.offer == Offer::WalkUp {
        note(&say::NO_STANDING);
    }
}

fn write_exposure(form: &mut Form<'_, '_>, card: &Card<'_>) {
    let lines = card.exposure.lines();
    form.heading(&say::AT_RISK, RED[2], lines.len() + 1);
    lines.iter().for_each(|line| form.money(line, -line.amount));
    form.row(&say::VERY_WORST, &Number::exact(-card.exposure.total()), Font::Bold.ink(RED[2]));
}

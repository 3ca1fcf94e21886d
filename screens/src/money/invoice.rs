//! The invoice, which counts up, and the slip that says where it leaves the player.

use callout_core::Cents;
use callout_core::money::{Loss, Stars};
use callout_core::season::{Card, Event, Game, Mode, Settlement};

use super::desk::Spread;
use super::form::{BEAT_MS, Form};
use super::job_sheet::{write_constraints, write_site};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::input::{Button, Input};
use crate::engine::layout::Layout;
use crate::engine::motion::lerp;
use crate::engine::palette::{GOLD, INK, LEAF, RED, SKY, SLATE, WOOD};
use crate::engine::text::Font;
use crate::engine::ui::{self, Controls, Focus, Sheet};
use crate::engine::words::{Number, Word, Words};
use crate::rig::Aftermath;
use crate::screen::{Context, Frame, Screen};
use crate::sound::{Ambience, Cue};
use crate::standing::{STARS_WIDTH, standing_pips, stars};
use crate::step::{Destination, Step, after_invoice};
use crate::timeline::Timeline;
use crate::words::{account, papers as say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Onward,
    Pause,
}

/// What the night came to.
pub(crate) struct Invoice<'p> {
    card: Card<'p>,
    settlement: Settlement<'p>,
    spread: Spread,
    counting: Timeline,
}

impl<'p> Invoice<'p> {
    pub(crate) fn open(game: &Game<'p>, layout: Layout, words: Words<'_>) -> Option<Self> {
        let (card, settlement) = (game.tonight()?, game.settlement()?);
        let spread = Spread::open(layout, words, Some(Sheet::CARBON), &|form| {
            write(form, game, &card, &settlement);
        });
        let mut invoice = Self { card, settlement, spread, counting: Timeline::default() };
        invoice.start_counting(game, words);
        Some(invoice)
    }

    fn measure<'w>(&self, game: &Game<'p>, words: Words<'w>) -> Form<'w, 'static> {
        self.spread.measure(words, &|form| write(form, game, &self.card, &self.settlement))
    }

    fn start_counting(&mut self, game: &Game<'p>, words: Words<'_>) {
        self.counting = Timeline::lasting(self.measure(game, words).beats.len() as u32 * BEAT_MS);
    }

    fn onward_label(&self) -> Word {
        match (self.counting.is_over(), self.spread.has_more()) {
            (false, _) => say::SKIP,
            (true, true) => say::NEXT_PAGE,
            (true, false) => say::KNOCK_OFF,
        }
    }

    fn controls(&self) -> Controls<Action> {
        let mut controls = Controls::default();
        controls.key(Button::A, Action::Onward, self.onward_label()).key(
            Button::B,
            Action::Pause,
            say::MENU,
        );
        if let Some([_, onward]) = self.spread.button_places() {
            controls.target(onward, Action::Onward);
        }
        controls
    }
}

impl<'p> Screen<Game<'p>, Step, Event> for Invoice<'p> {
    fn input(&mut self, input: Input, game: &Game<'p>, cx: &mut Context<'_, Step>) {
        match self.controls().respond(input, &mut Focus::default(), cx) {
            Some(Action::Onward) if !self.counting.is_over() => {
                self.counting.skip();
                cx.cue(Cue::Till);
            }
            Some(Action::Onward) if self.spread.has_more() => {
                self.spread.turn(cx);
                self.start_counting(game, cx.frame.words);
            }
            Some(Action::Onward) if self.settlement.promoted => {
                cx.send(Step::Open(Destination::Promotion));
            }
            Some(Action::Onward) => {
                cx.cue(Cue::Confirm);
                cx.send(after_invoice(game));
            }
            Some(Action::Pause) => cx.pause(),
            None if self.counting.is_over() => self.spread.browse(input, cx),
            None => {}
        }
    }

    fn advance(&mut self, elapsed_ms: u32, game: &Game<'p>, cx: &mut Context<'_, Step>) {
        self.spread.advance(elapsed_ms, cx);
        self.counting.advance(elapsed_ms, cx);
        let beat = self.counting.now_ms() / BEAT_MS;
        if self.counting.passed(beat * BEAT_MS)
            && let Some(&cue) = self.measure(game, cx.frame.words).beats.get(beat as usize)
        {
            cx.cue(cue);
            cx.shake(if cue == Cue::Stamp { 2 } else { 0 });
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, game: &Game<'p>, frame: &Frame<'_>) {
        self.spread.draw(canvas, Sheet::BOND, &|form| {
            form.counting_ms = (!self.counting.is_over()).then_some(self.counting.now_ms());
            write(form, game, &self.card, &self.settlement);
        });
        if let Some([_, onward]) = self.spread.button_places() {
            ui::button(canvas, onward, self.onward_label(), true);
        }
        self.controls().draw_hints(canvas, Focus::default(), frame);
    }

    fn ambience(&self, _: &Game<'p>) -> Ambience {
        Ambience::Silence
    }
}

fn write(form: &mut Form<'_, '_>, game: &Game<'_>, card: &Card<'_>, settlement: &Settlement<'_>) {
    form.letterhead(
        say::INVOICE,
        &say::invoice_number(Number::from(game.day()).padded(4), game.date()),
    );
    write_site(form, game, card, 0..=124, Some(Aftermath::of(settlement, card, game.pack())));
    settlement.invoice.lines().iter().for_each(|line| form.money(line, line.amount));
    form.total(say::TOTAL, Cents::ZERO, settlement.invoice.total());
    match settlement.loss {
        None => form.stamp(say::PAID, [LEAF[3], Sheet::BOND.face], None),
        Some(loss) => {
            form.stamp(say::NO_FEE, [RED[3], Sheet::BOND.face], Some(reason(loss).into()))
        }
    }
    let is_practice = matches!(game.start().mode, Mode::Practice(_));
    // The client's conditions stand in green for premiums earned, and a lost night earns none.
    if settlement.won && (form.layout.is_wide() || is_practice) {
        write_constraints(form, card, LEAF[2]);
    }
    if !is_practice {
        form.second_page();
        write_bank(form, game, settlement);
        write_name(form, game, settlement);
        if settlement.won && !form.layout.is_wide() {
            write_constraints(form, card, LEAF[2]);
        }
    }
}

const fn reason(loss: Loss) -> Word {
    match loss {
        Loss::WalkedOff => say::LOST_WALKED_OFF,
        Loss::Garden => say::LOST_GARDEN,
        Loss::SailDown => say::LOST_SAIL_DOWN,
        Loss::Breakage => say::LOST_BREAKAGE,
        Loss::DeadRoom => say::LOST_DEAD_ROOM,
        Loss::Riot => say::LOST_RIOT,
        Loss::ShutDown => say::LOST_SHUT_DOWN,
        _ => say::LOST,
    }
}

fn write_bank(form: &mut Form<'_, '_>, game: &Game<'_>, settlement: &Settlement<'_>) {
    form.heading(&say::YOUR_MONEY, SKY[2], 0);
    form.row(&say::THIS_MORNING, &Number::exact(settlement.bank_before), Font::Body.ink(INK));
    let moves = [
        (say::THE_INVOICE, settlement.invoice.total()),
        (account::TIPS, settlement.tips),
        (account::FOOD, -settlement.food),
        (account::RENT, -settlement.rent),
    ];
    for (label, amount) in moves.into_iter().filter(|&(_, amount)| amount != Cents::ZERO) {
        form.money(&label, amount);
    }
    form.total(say::IN_THE_BANK, settlement.bank_before, game.bank());
    if settlement.rent == Cents::ZERO {
        write_rent_due(form, game);
    } else {
        write_rent_taken(form, game, settlement);
    }
    if settlement.warranty_owed != Cents::ZERO {
        let note = say::warranty_owed(settlement.warranty_owed);
        form.words(&note, Font::Body.ink(RED[2]), false);
    }
}

/// How far the bank would go toward the rent.
fn write_rent_due(form: &mut Form<'_, '_>, game: &Game<'_>) {
    let (rent, bank) = (game.rent(), game.bank());
    form.beat(14, Cue::Count, &|canvas, mut block, arrived| {
        let color = if bank >= rent.amount { LEAF[4] } else { GOLD[3] };
        let saved = lerp(0, bank.min(rent.amount).0 / 100, arrived);
        ui::meter(canvas, block.cut_right(70).centered(70, 8), saved, rent.amount.0 / 100, color);
        let weekday = game.rules().date(rent.due).weekday();
        canvas.label(block, Font::Body.ink(INK), say::rent_due(weekday, rent.amount));
    });
}

/// The landlord's stamp.
fn write_rent_taken(form: &mut Form<'_, '_>, game: &Game<'_>, settlement: &Settlement<'_>) {
    let limit = game.debt_limit();
    let (words, ink, note) = match (settlement.evicted, game.bank() < Cents::ZERO) {
        (true, _) => (say::EVICTED, RED[3], say::owe_too_much(limit)),
        (false, true) => (say::RENT_PAID, GOLD[1], say::on_credit(limit)),
        (false, false) => (say::RENT_PAID, LEAF[3], say::ROOF_IS_YOURS.into()),
    };
    form.stamp(words, [ink, Sheet::CARBON.face], Some(note));
}

fn write_name(form: &mut Form<'_, '_>, game: &Game<'_>, settlement: &Settlement<'_>) {
    form.heading(&say::YOUR_NAME, SKY[2], 3);
    let (before, after) = (settlement.reputation_before, game.reputation());
    form.beat(
        14,
        if after < before { Cue::Debit } else { Cue::Credit },
        &|canvas, block, arrived| {
            let shown = Stars(lerp(before.0.into(), after.0.into(), arrived) as i16);
            let trend = [say::REPUTATION_FALLS, say::REPUTATION_HOLDS, say::REPUTATION_RISES]
                [(after.cmp(&before) as i8 + 1) as usize];
            let line = Rect::new(block.x, block.y + 2, block.w - STARS_WIDTH - 20, 7);
            canvas.label(line, Font::Body.ink(INK), trend);
            canvas.text(
                block.right() - STARS_WIDTH - 4,
                block.y + 2,
                Font::Body.ink(WOOD[2]).right(),
                Number::from(shown),
            );
            stars(canvas, block.right() - STARS_WIDTH, block.y, shown, SLATE[5]);
        },
    );
    if settlement.won && after < before {
        form.words(&say::WORD_GETS_ROUND, Font::Body.ink(RED[2]), false);
    }
    form.beat(13, Cue::Pin, &|canvas, block, _| {
        let pips = standing_pips(canvas, block.right(), block.y + 1, game, [WOOD[2], SLATE[4]]);
        canvas.label(
            Rect::new(block.x, block.y + 1, block.w - pips - 2, 7),
            Font::Body.ink(INK),
            match (settlement.promoted, settlement.credited) {
                (true, _) => say::NEW_RANK,
                (false, true) => say::STANDING_RISES,
                (false, false) => say::STANDING,
            },
        );
    });
    if !settlement.credited {
        form.words(&say::NOT_CREDITED, Font::Body.ink(WOOD[2]), false);
    }
}

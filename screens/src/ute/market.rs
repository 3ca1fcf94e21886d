//! The market and the ute: looking, buying and selling.

use callout_core::ToolKey;
use callout_core::profile::Lesson;
use callout_core::season::{self, Event, Game};
use callout_core::ute::{self, Command, Tool};

use super::detail;
use super::wares::{Subject, Wares};
use crate::engine::gfx::Canvas;
use crate::engine::input::{Button, Input};
use crate::engine::layout::Layout;
use crate::engine::ui::{self, Controls, Focus, Pad};
use crate::engine::words::Word;
use crate::screen::{Context, Frame, Screen};
use crate::sound::Cue;
use crate::step::{Destination, Step};
use crate::timeline::Timeline;
use crate::words::{board, hint, menu, ute as say};

/// Learnt by leaving the market once it has had stock.
const MARKET_DAYS: Lesson = Lesson::board(8);
const DROP_MS: u32 = 260;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Choose(Subject),
    Send(Command),
    Cancel,
    Ledger,
    Leave,
}

/// The screen.
pub(crate) struct Market<'p> {
    wares: Wares<'p>,
    focus: Focus,
    /// The sale that waits for a yes.
    asked: Option<Command>,
    /// Which of the game's own rules the ute's detail shows.
    rule: usize,
    /// The tool that is dropping into the tray.
    bought: Option<ToolKey>,
    drop: Timeline,
    exit: Destination,
}

impl<'p> Market<'p> {
    /// The screen, unless the game has no market. Leaving it opens `exit`.
    #[inline(never)]
    pub(crate) fn open(game: &Game<'p>, exit: Destination) -> Option<Self> {
        game.market()?;
        let (focus, drop) = Default::default();
        Some(Self { wares: Wares::of(game), focus, asked: None, rule: 0, bought: None, drop, exit })
    }

    /// Whether the morning should lead here: the stock is new, and something could be done with it.
    pub(crate) fn is_worth_a_visit(game: &Game<'_>) -> bool {
        let could_buy = |key| {
            let tool = game.pack().get::<Tool>(key);
            tool.is_some_and(|it| game.price_of(&it) <= game.worth())
        };
        game.is_market_day(game.day()) && game.stock().any(could_buy)
    }

    /// What can have the focus.
    fn subjects(&self, layout: Layout) -> Controls<Action> {
        let mut controls = Controls::default();
        for (area, subject) in self.wares.subjects(layout) {
            let verb = match subject {
                Subject::Stock(_) => Some(say::BUY),
                Subject::Carried(_) => Some(say::SELL),
                Subject::Ute if self.wares.rules.len() > 1 => Some(say::NEXT_RULE),
                Subject::Ute | Subject::Stall | Subject::Goal => None,
            };
            controls.spot(area, Action::Choose(subject), verb);
        }
        controls
    }

    fn controls(&self, game: &Game<'_>, layout: Layout) -> Controls<Action> {
        if let Some(sale) = self.asked {
            let ([no, yes], mut controls) =
                (self.wares.places(layout).answers(), Controls::default());
            controls.key(Button::A, Action::Send(sale), verb(sale)).target(yes, Action::Send(sale));
            controls.key(Button::B, Action::Cancel, menu::NEVER_MIND).target(no, Action::Cancel);
            // A finger cannot hover, so a tap on another tool has to be able to change the subject.
            for (area, subject) in self.wares.subjects(layout) {
                controls.target(area, Action::Choose(subject));
            }
            return controls;
        }
        let mut controls = self.subjects(layout);
        if game.redealer().is_some() {
            controls.key(Button::X, Action::Send(Command::Redeal), say::REDEAL);
        }
        controls.pad(Pad::All, hint::MOVE).key(Button::Y, Action::Ledger, board::LEDGER);
        controls.key(Button::B, Action::Leave, say::TO_THE_BOARD);
        controls
    }

    fn subject(&self, layout: Layout) -> Subject {
        let focused = self.wares.subjects(layout).nth(self.focus.0);
        focused.map_or(Subject::Stall, |(_, subject)| subject)
    }

    fn look_at(&mut self, wanted: Subject, layout: Layout) {
        self.focus = Focus(self.wares.subjects(layout).position(|it| it.1 == wanted).unwrap_or(0));
    }

    /// Asks before a sale, unless the rules would refuse it, when they may as well say why.
    fn choose(&mut self, subject: Subject, game: &Game<'_>, cx: &mut Context<'_, Step>) {
        match subject {
            Subject::Stock(nth) => {
                let ware = &self.wares.stock[nth];
                if !ware.has_room || !game.can_afford(ware.price) {
                    return cx.send(Step::Play(season::Command::Ute(Command::Buy(ware.key))));
                }
                self.asked = Some(Command::Buy(ware.key));
            }
            Subject::Carried(nth) => self.asked = Some(Command::Sell(self.wares.tray[nth].key)),
            Subject::Ute => self.rule = (self.rule + 1) % self.wares.rules.len().max(1),
            Subject::Stall | Subject::Goal => return,
        }
        cx.cue(Cue::Paper);
    }
}

const fn verb(sale: Command) -> Word {
    if matches!(sale, Command::Buy(_)) { say::BUY } else { say::SELL }
}

impl<'p> Screen<Game<'p>, Step, Event> for Market<'p> {
    fn input(&mut self, input: Input, game: &Game<'p>, cx: &mut Context<'_, Step>) {
        let mut focus = self.focus;
        let action = self.controls(game, cx.frame.layout).respond(input, &mut focus, cx);
        if self.asked.is_none() {
            self.focus = focus;
        }
        match action {
            Some(Action::Choose(subject)) => {
                self.asked = None;
                self.look_at(subject, cx.frame.layout);
                cx.redraw();
                self.choose(subject, game, cx);
            }
            Some(Action::Send(command)) => {
                self.asked = None;
                cx.send(Step::Play(season::Command::Ute(command)));
                if command == Command::Redeal {
                    cx.send(Step::Open(Destination::FreshBoard));
                }
            }
            Some(Action::Cancel) => {
                self.asked = None;
                cx.cue(Cue::Back);
            }
            Some(Action::Ledger) => {
                cx.cue(Cue::Paper);
                cx.send(Step::Open(Destination::Ledger));
            }
            Some(Action::Leave) => {
                if !self.wares.stock.is_empty() {
                    cx.learn(MARKET_DAYS);
                }
                cx.cue(Cue::Back);
                cx.send(Step::Open(self.exit));
            }
            None => {}
        }
    }

    fn hear(&mut self, event: Event, game: &Game<'p>, cx: &mut Context<'_, Step>) {
        self.wares = Wares::of(game);
        if let Event::Ute(ute::Event::Bought(tool)) = event {
            (self.bought, self.drop) = (Some(tool), Timeline::lasting(DROP_MS));
            self.look_at(Subject::Carried(self.wares.tray.len() - 1), cx.frame.layout);
            cx.cue(Cue::Till);
        } else if let Event::Ute(ute::Event::Sold(_)) = event {
            self.focus = Focus::default();
            cx.cue(Cue::Credit);
        }
    }

    fn advance(&mut self, elapsed_ms: u32, _: &Game<'p>, cx: &mut Context<'_, Step>) {
        self.drop.advance(elapsed_ms, cx);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, game: &Game<'p>, frame: &Frame<'_>) {
        let (layout, places) = (frame.layout, self.wares.places(frame.layout));
        let subject = self.subject(layout);
        self.wares.draw(
            canvas,
            game,
            layout,
            subject,
            self.bought.map(|it| (it, self.drop.whole())),
        );
        if canvas.touches(places.detail.inset(-3, -3)) {
            let has_tip = frame.needs(MARKET_DAYS) && self.asked.is_none();
            let page = detail::Page { subject, rule: self.rule, asked: self.asked, has_tip };
            detail::draw(canvas, places.detail, game, &self.wares, page);
            if let Some(sale) = self.asked {
                let [no, yes] = places.answers();
                ui::button(canvas, no, menu::NEVER_MIND, false);
                ui::button(canvas, yes, verb(sale), true);
            }
        }
        if canvas.touches(layout.hint_bar()) {
            self.controls(game, layout).draw_hints(canvas, self.focus, frame);
        }
    }
}

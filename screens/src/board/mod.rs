//! The morning board: the agency's letterhead over cards pinned to cork.

mod card;
mod cork;
mod letterhead;
mod shelf;

use callout_core::limits::CARDS;
use callout_core::season::{Event, Game};
use heapless::Vec;

use card::Face;
pub use card::{CARD_SIZE, draw_card};

use crate::art::shell::ARROW_RIGHT;
use crate::engine::gfx::{Blit, Canvas, Rect};
use crate::engine::input::{Button, Input};
use crate::engine::layout::Layout;
use crate::engine::motion::{ONE, ease_out, lerp, overshoot};
use crate::engine::ui::{self, Controls, Focus, Pad};
use crate::engine::words::Word;
use crate::screen::{Context, Frame, Screen};
use crate::sound::Cue;
use crate::step::{Destination, Step};
use crate::timeline::Timeline;
use crate::town::MEET_THE_TOWN;
use crate::words::{board as say, hint};
use callout_core::profile::Lesson;

/// Learnt by opening a job sheet.
const READ_A_CARD: Lesson = Lesson::board(0);
/// Learnt by opening a second morning's job sheet.
const WEIGH_THE_RISK: Lesson = Lesson::board(1);
/// Learnt by opening a job sheet on the morning of a key night.
const KEY_NIGHTS: Lesson = Lesson::board(2);

const PIN_INTERVAL_MS: u32 = 90;
const PIN_MS: u32 = 220;
const SLIDE_MS: u32 = 140;
const COLUMNS: i32 = 4;
const COMPACT_CARD_WIDTH: i32 = 176;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Read(usize),
    Turn(usize),
    Open(Destination),
    Pause,
}

/// The board, with each card's face worked out once.
pub(crate) struct Board<'p> {
    faces: Vec<Face<'p>, CARDS>,
    focus: Focus,
    /// The card that the focus is sliding from.
    previous: usize,
    slide: Timeline,
    pinning: Timeline,
    /// The ute, which has the ledger in it, or else just the ledger.
    books: Destination,
    is_town_distant: bool,
}

impl<'p> Board<'p> {
    /// The board with the focus on one card. Without one, the cards are pinned up one by one.
    pub(crate) fn open(game: &Game<'p>, focus: Option<usize>) -> Self {
        let pinning_ms =
            if focus.is_some() { 0 } else { game.card_count() as u32 * PIN_INTERVAL_MS + PIN_MS };
        let (previous, pinning) = (focus.unwrap_or(0), Timeline::lasting(pinning_ms));
        let books = if game.market().is_some() { Destination::Ute } else { Destination::Ledger };
        let is_town_distant = game.town().is_distant();
        let mut board = Self {
            faces: Vec::new(),
            focus: Focus(previous),
            previous,
            slide: Timeline::default(),
            pinning,
            books,
            is_town_distant,
        };
        // Collecting them first would put a second copy on the handheld's deepest stack.
        board.faces.extend(game.cards().map(|card| Face::of(&card)));
        board
    }

    fn controls(&self, frame: &Frame<'_>) -> Controls<Action> {
        let (mut controls, layout) = (Controls::default(), frame.layout);
        for place in 0..self.faces.len() {
            let area = if layout.is_wide() { grid_place(place) } else { self.tab(place, layout) };
            controls.spot(area, Action::Read(place), say::READ);
            if !layout.is_wide() {
                let action =
                    if place == self.focus.0 { Action::Read(place) } else { Action::Turn(place) };
                controls.target(self.carousel_place(place, layout), action);
            }
        }
        for (destination, area) in self.shelf(frame) {
            controls.spot(area, Action::Open(destination), say::OPEN);
        }
        controls
            .pad(layout.pick(Pad::All, Pad::Across), hint::CHOOSE)
            .key(
                Button::X,
                Action::Open(Destination::Town),
                self.shows_town(frame).then_some(say::TOWN),
            )
            .key(Button::Y, Action::Open(self.books), shelf::label(self.books))
            .key(Button::B, Action::Pause, say::MENU);
        controls
    }

    /// A new player is not pointed to the town until it has touched them.
    fn shows_town(&self, frame: &Frame<'_>) -> bool {
        !(self.is_town_distant && frame.needs(MEET_THE_TOWN))
    }

    /// The town map and the books hang in the wide board's last place, unless a card needs it.
    fn shelf(&self, frame: &Frame<'_>) -> impl Iterator<Item = (Destination, Rect)> {
        let has_room = frame.layout.is_wide() && self.faces.len() < CARDS;
        let hidden = usize::from(!self.shows_town(frame));
        shelf::places(grid_place(CARDS - 1), self.books)
            .into_iter()
            .skip(hidden)
            .filter(move |_| has_room)
    }

    /// In a compact layout, the stub that lets a card be compared while another is in front.
    fn tab(&self, place: usize, layout: Layout) -> Rect {
        let count = self.faces.len() as i32;
        let strip = layout.stage().cut_bottom(42);
        strip.centered((count * 48).min(strip.w - 4), 36).column(place as i32, count, 2)
    }

    fn carousel_place(&self, place: usize, layout: Layout) -> Rect {
        const PITCH: i32 = COMPACT_CARD_WIDTH + 14;
        let scroll = lerp(
            self.previous as i32 * PITCH,
            self.focus.0 as i32 * PITCH,
            ease_out(self.slide.whole()),
        );
        let x = (layout.screen().w - COMPACT_CARD_WIDTH) / 2 + place as i32 * PITCH - scroll;
        Rect::new(x, 40, COMPACT_CARD_WIDTH, CARD_SIZE.y)
    }

    /// How far above its pin a card still is, unless it has yet to appear.
    fn drop(&self, place: usize) -> Option<i32> {
        let fallen = self.pinning.part(place as u32 * PIN_INTERVAL_MS, PIN_MS);
        if self.pinning.is_over() {
            Some(0)
        } else {
            (fallen > 0).then(|| lerp(10, 0, overshoot(fallen)))
        }
    }

    fn lesson(&self, game: &Game<'_>, frame: &Frame<'_>) -> Option<(Lesson, Word)> {
        if frame.needs(READ_A_CARD) && game.has_spine() {
            Some((READ_A_CARD, say::TIP_FIRST_CARD))
        } else if frame.needs(WEIGH_THE_RISK) && game.day().0 > 1 {
            Some((WEIGH_THE_RISK, say::TIP_RISK))
        } else if frame.needs(KEY_NIGHTS) && self.faces.iter().any(|face| face.is_key_night) {
            Some((KEY_NIGHTS, say::TIP_KEY_NIGHT))
        } else {
            None
        }
    }

    fn draw_grid(
        &self,
        canvas: &mut Canvas<'_>,
        game: &Game<'p>,
        frame: &Frame<'_>,
        has_tip: bool,
    ) {
        let spare = self.faces.len()..CARDS - 1 - usize::from(has_tip);
        cork::draw_spare_places(canvas, game, spare.map(grid_place));
        for (nth, (destination, area)) in (self.faces.len()..).zip(self.shelf(frame)) {
            shelf::draw(canvas, area, game, destination, nth == self.focus.0);
        }
        for (place, face) in self.faces.iter().enumerate() {
            let Some(drop) = self.drop(place) else { continue };
            let focused = place == self.focus.0;
            let lift = if focused { lerp(0, 3, overshoot(self.slide.whole())) } else { 0 };
            face.draw(canvas, grid_place(place).moved(0, -drop - lift), game.pack(), focused);
        }
    }

    fn draw_carousel(&self, canvas: &mut Canvas<'_>, game: &Game<'p>, layout: Layout) {
        for (place, face) in self.faces.iter().enumerate() {
            let Some(drop) = self.drop(place) else { continue };
            let (area, focused) =
                (self.carousel_place(place, layout).moved(0, -drop), place == self.focus.0);
            if focused {
                face.draw(canvas, area, game.pack(), self.slide.whole() == ONE);
            } else {
                face.draw_aside(canvas, area, game.pack());
            }
            face.draw_tab(
                canvas,
                self.tab(place, layout).moved(0, -drop - 2 * i32::from(focused)),
                focused,
            );
        }
        let middle = layout.screen().w / 2;
        if self.focus.0 > 0 {
            canvas.blit(
                &ARROW_RIGHT,
                middle - COMPACT_CARD_WIDTH / 2 - 11,
                105,
                Blit::PLAIN.flip(true),
            );
        }
        if self.focus.0 + 1 < self.faces.len() {
            canvas.sprite(&ARROW_RIGHT, middle + COMPACT_CARD_WIDTH / 2 + 5, 105);
        }
    }
}

fn grid_place(place: usize) -> Rect {
    let (column, row) = (place as i32 % COLUMNS, place as i32 / COLUMNS);
    Rect::new(
        13 + column * (CARD_SIZE.x + 10),
        50 + row * (CARD_SIZE.y + 6),
        CARD_SIZE.x,
        CARD_SIZE.y,
    )
}

impl<'p> Screen<Game<'p>, Step, Event> for Board<'p> {
    fn input(&mut self, input: Input, game: &Game<'p>, cx: &mut Context<'_, Step>) {
        let before = self.focus;
        match self.controls(&cx.frame).respond(input, &mut self.focus, cx) {
            Some(Action::Read(place)) => {
                if let Some((lesson, _)) = self.lesson(game, &cx.frame) {
                    cx.learn(lesson);
                }
                cx.cue(Cue::Paper);
                cx.send(Step::Open(Destination::Sheet(place)));
            }
            Some(Action::Turn(place)) => {
                cx.cue(Cue::Move);
                self.focus = Focus(place);
            }
            Some(Action::Open(destination)) => {
                cx.cue(Cue::Paper);
                cx.send(Step::Open(destination));
            }
            Some(Action::Pause) => cx.pause(),
            None => {}
        }
        if self.focus != before {
            (self.previous, self.slide) = (before.0, Timeline::lasting(SLIDE_MS));
            self.pinning.skip();
        }
    }

    fn advance(&mut self, elapsed_ms: u32, _: &Game<'p>, cx: &mut Context<'_, Step>) {
        self.slide.advance(elapsed_ms, cx);
        self.pinning.advance(elapsed_ms, cx);
        if (0..self.faces.len() as u32)
            .any(|place| self.pinning.passed(place * PIN_INTERVAL_MS + PIN_MS / 3))
        {
            cx.cue(Cue::Pin);
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, game: &Game<'p>, frame: &Frame<'_>) {
        let (layout, mut cork) = (frame.layout, frame.layout.stage());
        let head = cork.cut_top(layout.pick(42, 35));
        cork::draw(canvas, cork, layout);
        letterhead::draw(canvas, head, game, layout);
        let lesson = self.lesson(game, frame);
        if layout.is_wide() {
            self.draw_grid(canvas, game, frame, lesson.is_some());
        } else {
            self.draw_carousel(canvas, game, layout);
        }
        if let Some((_, text)) = lesson {
            // If it must lie on a card, it lies on the picture, below the ribbon.
            let wide = grid_place(CARDS - 2).inset(-2, 20);
            let compact = head.centered(200, 63).moved(0, head.h + 39);
            ui::tip(canvas, layout.pick(wide, compact), text);
        }
        self.controls(frame).draw_hints(canvas, self.focus, frame);
    }
}

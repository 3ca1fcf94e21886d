//! The bar that says what each button does.

use super::Device;
use crate::art::shell::{PAD_ACROSS, PAD_ALL, PAD_DOWN};
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::input::Button;
use crate::engine::palette::{Color, GOLD, INK, LEAF, RED, SKY, SLATE};
use crate::engine::text::Font;
use crate::engine::words::Word;

const SYMBOL_HEIGHT: i32 = 11;
const LABEL_GAP: i32 = 3;
const TIGHTEST_GAP: i32 = 3;

/// What a hint says, if there is one.
pub type Label = Option<Word>;

/// The part of the d-pad that a hint is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pad {
    /// All four ways.
    All,
    /// Left and right.
    Across,
    /// Up and down.
    UpDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Pad(Pad),
    Button(Button),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Hint {
    pub(super) symbol: Symbol,
    pub(super) label: Label,
}

/// Where each hint goes in the bar.
#[derive(Clone, Copy)]
struct Row<'a> {
    hints: &'a [Hint],
    device: Device<'a>,
    /// The most letters of a key's name that there is room for.
    letters: usize,
    font: Font,
}

impl<'a> Row<'a> {
    /// Makes room by dropping the d-pad's hint, then by shortening the names of keys, and then
    /// by narrowing the labels.
    fn fit(hints: &'a [Hint], device: &Device<'a>) -> Self {
        let mut row = Self { hints, device: *device, letters: usize::MAX, font: Font::Body };
        if let [Hint { symbol: Symbol::Pad(_), .. }, buttons @ ..] = hints
            && row.gap() < TIGHTEST_GAP
        {
            row.hints = buttons;
        }
        for (letters, font) in
            [(3, Font::Body), (1, Font::Body), (3, Font::Narrow), (1, Font::Narrow)]
        {
            let tightest = if font == Font::Body { TIGHTEST_GAP } else { 1 };
            if row.gap() >= tightest {
                break;
            }
            (row.letters, row.font) = (letters, font);
        }
        row
    }

    fn key_name(&self, button: Button) -> Option<&'a str> {
        let name = self.device.keys?[button as usize].as_str();
        Some(&name[..name.floor_char_boundary(self.letters)])
    }

    fn symbol_width(&self, symbol: Symbol) -> i32 {
        let Symbol::Button(button) = symbol else { return PAD_ALL.width() };
        (Font::Body.width(self.key_name(button).unwrap_or(button.name())) + 4).max(SYMBOL_HEIGHT)
    }

    fn width(&self, hint: &Hint) -> i32 {
        self.symbol_width(hint.symbol) + LABEL_GAP + self.device.words.width(self.font, hint.label)
    }

    fn spare(&self) -> i32 {
        self.device.layout.hint_bar().w
            - self.hints.iter().map(|hint| self.width(hint)).sum::<i32>()
    }

    fn gap(&self) -> i32 {
        self.spare() / (self.hints.len() as i32 + 1)
    }

    fn places(self) -> impl Iterator<Item = (Rect, &'a Hint)> {
        let (mut bar, spare) = (self.device.layout.hint_bar(), self.spare());
        let between = self.hints.len() as i32 - 1;
        let gap = (spare / (between + 2)).clamp(1, self.device.layout.pick(22, 12));
        bar.cut_left((spare - gap * between) / 2);
        self.hints.iter().map(move |hint| {
            let place = bar.cut_left(self.width(hint));
            bar.cut_left(gap);
            (place, hint)
        })
    }

    fn draw_symbol(&self, canvas: &mut Canvas<'_>, area: Rect, symbol: Symbol) {
        let button = match symbol {
            Symbol::Button(button) => button,
            Symbol::Pad(pad) => {
                return canvas.sprite(
                    [&PAD_ALL, &PAD_ACROSS, &PAD_DOWN][pad as usize],
                    area.x,
                    area.y + 1,
                );
            }
        };
        let name = self.key_name(button);
        let face = if name.is_some() { SLATE[5] } else { face_color(button) };
        let face = if self.device.held.has(button) { face.darker() } else { face };
        if name.is_none() && area.w == area.h {
            canvas.ellipse(area, face);
        } else {
            canvas.rounded(area, face.darker());
            canvas.rounded(Rect { h: area.h - 1, ..area }, face);
        }
        canvas.label(area, Font::Body.ink(INK).centered(), name.unwrap_or(button.name()));
    }
}

const fn face_color(button: Button) -> Color {
    match button {
        Button::A => LEAF[4],
        Button::B => RED[4],
        Button::X => SKY[5],
        Button::Y => GOLD[3],
        Button::Up | Button::Down | Button::Left | Button::Right | Button::Pause => SLATE[5],
    }
}

/// The button whose hint is at `at`.
pub(super) fn button_at(hints: &[Hint], at: Point, device: &Device<'_>) -> Option<Button> {
    Row::fit(hints, device).places().find_map(|(place, hint)| match hint.symbol {
        Symbol::Button(button) if place.inset(-2, 0).contains(at) => Some(button),
        Symbol::Pad(_) | Symbol::Button(_) => None,
    })
}

pub(super) fn draw(canvas: &mut Canvas<'_>, hints: &[Hint], device: &Device<'_>) {
    let bar = device.layout.hint_bar();
    canvas.cover(bar);
    canvas.fill(bar, INK);
    canvas.span(0..bar.w, bar.y, SLATE[2]);
    let row = Row::fit(hints, device);
    for (place, hint) in row.places() {
        let mut place = place.moved(0, 1).centered(place.w, SYMBOL_HEIGHT);
        row.draw_symbol(canvas, place.cut_left(row.symbol_width(hint.symbol)), hint.symbol);
        canvas.label(place, row.font.ink(SLATE[6]).right(), hint.label);
    }
}

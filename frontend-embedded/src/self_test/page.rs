//! What the self-test shows.

use callout_screens::Layout;
use callout_screens::internal::Held;
use callout_screens::internal::engine::gfx::{Canvas, Rect};
use callout_screens::internal::engine::palette::{
    CYAN, Color, GOLD, INK, LEAF, PINK, RED, SKY, SLATE, WHITE,
};
use callout_screens::internal::engine::text::Font;
use callout_screens::internal::engine::ui;

use super::Action;
use super::replay::Verdict;
use crate::buttons::BUTTONS;
use callout_screens::internal::engine::words::Untranslated;

/// Each is named on its bar, so that swapped channels or a missing inversion are plain to see.
const BARS: [(&str, Color); 7] = [
    ("white", WHITE),
    ("yellow", GOLD[4]),
    ("cyan", CYAN[0]),
    ("green", LEAF[4]),
    ("pink", PINK[2]),
    ("red", RED[3]),
    ("blue", SKY[4]),
];
const MARGIN: i32 = 6;
const CORNER: i32 = 4;
const LINE: i32 = 13;

pub(super) struct Page {
    pub(super) layout: Layout,
    pub(super) board: &'static str,
    pub(super) battery_millivolts: Option<u32>,
    pub(super) replay: Verdict,
    pub(super) down: Held,
    /// The buttons that have been pressed at all.
    pub(super) tried: Held,
    pub(super) focus: usize,
    pub(super) is_confirming: bool,
    pub(super) status: &'static str,
}

impl Page {
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>) {
        let screen = self.layout.screen();
        canvas.fill(screen, INK);
        draw_edges(canvas, screen);

        let mut rest = screen.inset(MARGIN, MARGIN);
        let heading = rest.cut_top(LINE + 2);
        canvas.label(heading, Font::Bold.ink(GOLD[3]), "SELF-TEST");
        canvas.label(heading, Font::Body.ink(SLATE[5]).right(), self.board);
        draw_bars(canvas, rest.cut_top(38));
        self.draw_buttons(canvas, rest.cut_top(26).inset(0, 5));
        self.draw_readings(canvas, rest.cut_top(2 * LINE + 4));

        let status = Font::Body.ink(if self.is_confirming { RED[4] } else { SLATE[5] }).centered();
        canvas.label(rest.cut_bottom(LINE + 2), status, self.status);
        for (row, action) in (0..).zip(Action::ALL) {
            let place = rest.row(row, Action::ALL.len() as i32, 3);
            ui::button(canvas, place, action.label(), row as usize == self.focus);
        }
    }

    fn draw_buttons(&self, canvas: &mut Canvas<'_>, strip: Rect) {
        for (column, button) in (0..).zip(BUTTONS) {
            let (fill, ink) = match (self.down.has(button), self.tried.has(button)) {
                (true, _) => (GOLD[3], INK),
                (_, true) => (LEAF[4], INK),
                _ => (SLATE[2], WHITE),
            };
            let lamp = strip.column(column, BUTTONS.len() as i32, 2);
            canvas.fill(lamp, fill);
            canvas.label(lamp, Font::Body.ink(ink).centered(), button.name());
        }
    }

    fn draw_readings(&self, canvas: &mut Canvas<'_>, mut lines: Rect) {
        let color = match self.replay {
            Verdict::Running => WHITE,
            verdict if verdict.passes() => LEAF[5],
            _ => RED[4],
        };
        canvas.label(
            lines.cut_top(LINE),
            Font::Body.ink(color),
            Untranslated(format_args!("Replay: {}", self.replay)),
        );
        let (line, plain) = (lines.cut_top(LINE), Font::Body.ink(WHITE));
        match self.battery_millivolts {
            Some(millivolts) => {
                canvas.label(line, plain, Untranslated(format_args!("Battery: {millivolts} mV")));
            }
            None => canvas.label(line, plain, "Battery: none"),
        }
    }
}

/// A line on the outermost pixels, and a block in the top left corner to show which way is up.
fn draw_edges(canvas: &mut Canvas<'_>, screen: Rect) {
    canvas.outline(screen, WHITE);
    canvas.fill(Rect::new(1, 1, CORNER, CORNER), RED[3]);
}

fn draw_bars(canvas: &mut Canvas<'_>, mut area: Rect) {
    let greys = area.cut_bottom(8);
    for (column, (name, color)) in (0..).zip(BARS) {
        let bar = area.column(column, BARS.len() as i32, 0);
        canvas.fill(bar, color);
        canvas.label(bar, Font::Body.ink(INK).centered(), name);
    }
    for (column, grey) in (0..).zip(SLATE) {
        canvas.fill(greys.column(column, SLATE.len() as i32, 0), grey);
    }
}

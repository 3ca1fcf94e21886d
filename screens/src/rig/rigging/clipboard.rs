//! The rigger's clipboard: hardware for each corner, fabric, tension, spares and the cost.

use core::fmt::Display;

use callout_core::limits::{CORNERS, SPARES};
use callout_core::rig::{Command, CornerView, Fabric, Fault, Grade, Stage, Tension, View};

use super::Action;
use super::markers::numbered;
use crate::gfx::{Canvas, Paint, Point, Rect};
use crate::layout::Layout;
use crate::palette::{GOLD, INK, LEAF, PAPER, RED, SKY, SLATE, STONE, WHITE, WOOD};
use crate::rig::gauge::Reading;
use crate::rig::places::Places;
use crate::rig::yard::center;
use crate::text::Font;
use crate::ui::{self, Controls};

const CHIP_HEIGHT: i32 = 12;
const LABEL_WIDTH: i32 = 42;
const GRADE_CHIPS_WIDTH: i32 = 92;

pub(in crate::rig) const fn tension_name(tension: Tension) -> &'static str {
    ["Slack", "Firm", "Tight"][tension as usize]
}

/// Paints a clipboard over `rect`, and returns the part of its paper that can be written on.
pub(in crate::rig) fn backing(canvas: &mut Canvas<'_>, rect: Rect, layout: Layout) -> Rect {
    let paper = paper_on(rect, layout);
    canvas.fill(rect, WOOD[2]);
    canvas.outline(rect, INK);
    canvas.outline(rect.inset(1, 1), WOOD[3]);
    ui::paper(canvas, paper, ui::Sheet::BOND);
    let clip = Rect::new(rect.center().x - 24, rect.y + 1, 48, paper.y - rect.y + 2);
    canvas.rounded(clip, SLATE[2]);
    canvas.fill(clip.inset(1, 1), SLATE[5]);
    canvas.span(clip.x + 2..clip.right() - 2, clip.y + 1, WHITE);
    canvas.span(clip.x + 1..clip.right() - 1, clip.bottom() - 2, SLATE[4]);
    writable(rect, layout)
}

const fn paper_on(rect: Rect, layout: Layout) -> Rect {
    let mut paper = rect.inset(5, layout.pick(5, 2));
    paper.cut_top(layout.pick(4, 1));
    paper
}

const fn writable(rect: Rect, layout: Layout) -> Rect {
    paper_on(rect, layout).inset(5, layout.pick(6, 3))
}

/// Where everything on the clipboard goes.
pub(super) struct Sheet {
    layout: Layout,
    board: Rect,
    title: Rect,
    corners: Rect,
    options: Rect,
    shape: Rect,
    cost: Rect,
    commit: Rect,
}

impl Sheet {
    pub(super) fn of(layout: Layout) -> Self {
        let places = Places::of(layout, Stage::Rigging);
        let board = layout.pick(places.side, places.yard);
        let mut rest = writable(board, layout);
        let title = rest.cut_top(layout.pick(26, 0));
        let corners = rest.cut_top(layout.pick(29, 25) * CORNERS as i32);
        let options = rest.cut_top(layout.pick(17, 15) * 3);
        let mut commit = rest.cut_bottom(layout.pick(22, 17));
        let cost = rest.cut_bottom(layout.pick(30, 0));
        let shape = if layout.is_wide() {
            rest.inset(0, 4)
        } else {
            commit.cut_left(commit.w / 2).inset(0, 2)
        };
        Self { layout, board, title, corners, options, shape, cost, commit }
    }

    fn corner_row(&self, corner: u8) -> Rect {
        self.corners.row(corner.into(), CORNERS as i32, 0)
    }

    /// Calls `visit` with each chip: its place, its command, whether it is in force, and its label.
    fn chips(&self, view: View<'_>, visit: &mut dyn FnMut(Rect, Command, bool, &dyn Display)) {
        let plan = view.plan();
        for (row, corner) in (0..).zip(&plan.corners) {
            let line = self.corner_row(row);
            let chips = Rect::new(
                line.right() - GRADE_CHIPS_WIDTH,
                line.y + 11,
                GRADE_CHIPS_WIDTH,
                CHIP_HEIGHT,
            );
            for (nth, grade) in (0..).zip(Grade::ALL) {
                let price = view.price(view.gear().hardware(grade).price);
                visit(
                    chips.column(nth, 3, 1),
                    Command::Fit(corner.anchor, grade),
                    corner.grade == grade,
                    &price,
                );
            }
        }
        let chip = |row, nth, count| {
            let line = self.options.row(row, 3, 0);
            Rect::new(line.x + LABEL_WIDTH, line.y + 1, line.w - LABEL_WIDTH, CHIP_HEIGHT)
                .column(nth, count, 1)
        };
        for (nth, fabric) in (0..).zip(Fabric::ALL) {
            visit(
                chip(0, nth, 2),
                Command::Fabric(fabric),
                plan.fabric == fabric,
                &["Cloth", "Membrane"][fabric as usize],
            );
        }
        for (nth, tension) in (0..).zip(Tension::ALL) {
            visit(
                chip(1, nth, 3),
                Command::Tension(tension),
                plan.tension == tension,
                &tension_name(tension),
            );
        }
        for spares in 0..=SPARES as u8 {
            visit(
                chip(2, spares.into(), SPARES as i32 + 1),
                Command::Spares(spares),
                plan.spares == spares,
                &spares,
            );
        }
    }

    /// The focus starts on the button that puts the sail up.
    pub(super) fn add_spots(&self, controls: &mut Controls<Action>, view: View<'_>) {
        controls.spot(self.commit, Action::Send(Command::Commit), "Put it up").spot(
            self.shape,
            Action::Shape,
            "",
        );
        self.chips(view, &mut |rect, command, _, _| {
            _ = controls.spot(rect, Action::Send(command), "Choose");
        });
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, view: View<'_>, focused: Option<Action>) {
        if !canvas.touches(self.board) {
            return;
        }
        backing(canvas, self.board, self.layout);
        for row in 0..CORNERS as u8 {
            corner_line(canvas, self.corner_row(row), row, view.corner(row));
        }
        for (row, name) in (0..).zip(["Fabric", "Tension", "Spares"]) {
            canvas.text(
                self.options.x,
                self.options.row(row, 3, 0).y + 3,
                Font::Body.ink(INK),
                name,
            );
        }
        self.chips(view, &mut |rect, _, in_force, label| {
            let (face, ink) = if in_force { (SKY[2], WHITE) } else { (PAPER[2], STONE[0]) };
            canvas.rounded(rect, face);
            canvas.rounded_outline(rect, if in_force { SKY[1] } else { PAPER[0] });
            canvas.label(rect, Font::Body.ink(ink).centered(), label);
        });
        if self.layout.is_wide() {
            self.draw_figures(canvas, view);
        } else {
            let quote = view.quote();
            canvas.label(
                self.shape,
                Font::Body.ink(INK),
                format_args!("Flog {} · Pond {}", quote.flog, quote.ponding),
            );
        }
        ui::button(
            canvas,
            self.commit,
            "Put it up",
            focused == Some(Action::Send(Command::Commit)),
        );
        if focused == Some(Action::Shape) {
            ui::brackets(canvas, self.shape);
        }
        self.chips(view, &mut |rect, command, _, _| {
            if focused == Some(Action::Send(command)) {
                ui::brackets(canvas, rect.inset(1, 1));
            }
        });
    }

    /// What the wide layout has room for: a title, the sail's shape as bars, and the cost.
    fn draw_figures(&self, canvas: &mut Canvas<'_>, view: View<'_>) {
        let (quote, mut title, mut cost) = (view.quote(), self.title, self.cost);
        canvas.label(title.cut_top(11), Font::Bold.ink(INK), view.yard().name);
        canvas.label(
            title.cut_top(11),
            Font::Body.ink(STONE[1]).right(),
            "Forecast load / rating, kN",
        );
        canvas.span(title.x..title.right(), title.y + 1, INK);
        match quote.fault {
            Some(fault) => {
                let ink = if fault == Fault::TooFewCorners { STONE[1] } else { RED[2] };
                let words = crate::text::format::<64>(fault);
                canvas.paragraph(
                    self.shape.inset(8, 0).centered(self.shape.w - 16, 22),
                    Font::Bold.ink(ink).centered(),
                    &words,
                );
            }
            None => {
                let figures = [
                    ("Cover", quote.cover, LEAF[4]),
                    ("Twist", quote.twist, LEAF[4]),
                    ("Flog", quote.flog, GOLD[2]),
                    ("Ponding", quote.ponding, SKY[5]),
                ];
                for (row, (name, figure, color)) in (0..).zip(figures) {
                    let mut line = self.shape.row(row, 4, 0);
                    canvas.label(line.cut_left(LABEL_WIDTH), Font::Body.ink(INK), name);
                    canvas.label(line.cut_right(28), Font::Body.ink(INK).right(), figure);
                    ui::meter(canvas, line.centered(line.w, 7), figure.0.into(), 100, color);
                }
            }
        }
        canvas.span(cost.x..cost.right(), cost.y, INK);
        let line = cost.cut_top(16);
        canvas.label(line, Font::Bold.ink(INK), format_args!("Cost {}", quote.cost));
        canvas.label(
            line,
            Font::Body.ink(STONE[0]).right(),
            format_args!("Budget {}", quote.budget),
        );
        ui::meter(canvas, cost.cut_top(8), quote.cost.0, quote.budget.0, GOLD[3]);
    }
}

fn corner_line(canvas: &mut Canvas<'_>, mut row: Rect, index: u8, corner: Option<CornerView<'_>>) {
    if !canvas.touches(row.inset(0, -2)) {
        return;
    }
    canvas.span(row.x..row.right(), row.bottom() - 2, Paint::Dither(PAPER[0], 8));
    let mut name = row.cut_top(11);
    let Some(corner) = corner else {
        return canvas.label(
            name.moved(0, 6),
            Font::Body.ink(PAPER[0]),
            format_args!("Corner {} is not tied", index + 1),
        );
    };
    numbered(canvas, name.cut_left(14).center() - Point::new(3, 1), index.into());
    canvas.label(name.moved(0, -1), Font::Body.ink(INK), corner.anchor.name);
    if let Some(load) = corner.forecast {
        let reading = Reading { load, rating: corner.rating };
        let mut bar = Rect { w: row.w - GRADE_CHIPS_WIDTH - 4, h: CHIP_HEIGHT, ..row };
        canvas.label(name.moved(0, -1), Font::Body.ink(INK).right(), reading);
        center(canvas, reading.risk().mark(), bar.cut_left(12).center() - Point::new(1, 0));
        reading.bar(canvas, bar.centered(bar.w, 7), reading.risk());
    }
}

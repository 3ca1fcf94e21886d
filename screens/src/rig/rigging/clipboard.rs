//! The rigger's clipboard: hardware for each corner, fabric, tension, spares and the cost.

use callout_core::limits::{CORNERS, SPARES};
use callout_core::rig::{Command, Fabric, Fault, Grade, Idea, Stage, Tension, View};

use super::markers::{numbered, ring};
use super::prospect::Prospect;
use super::{Action, COMMIT, Figure};
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::layout::Layout;
use crate::engine::palette::{GOLD, INK, PAPER, RED, SKY, SLATE, STONE, WHITE, WOOD};
use crate::engine::text::Font;
use crate::engine::ui::{self, Controls};
use crate::engine::words::{Say, Word, Words};
use crate::rig::gauge::{Reading, Risk};
use crate::rig::measures::{name_of, tension_name};
use crate::rig::places::Places;
use crate::rig::yard::center;
use crate::words::hint;
use crate::words::rig as say;

const CHIP_HEIGHT: i32 = 12;
const LABEL_WIDTH: i32 = 42;
const CHIP_GAP: i32 = 2;
/// What a corner's badge and its mark take of their lines.
const BADGE_WIDTH: i32 = 13;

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
pub(super) struct Sheet<'a> {
    words: Words<'a>,
    layout: Layout,
    board: Rect,
    title: Rect,
    corners: Rect,
    options: Rect,
    shape: Rect,
    prospect: Rect,
    cost: Rect,
    commit: Rect,
}

impl<'a> Sheet<'a> {
    pub(super) fn of(layout: Layout, words: Words<'a>) -> Self {
        let places = Places::of(layout, Stage::Rigging);
        let board = layout.pick(places.side, places.yard);
        let mut rest = writable(board, layout);
        let title = rest.cut_top(layout.pick(39, 0));
        let corners = rest.cut_top(layout.pick(27, 24) * CORNERS as i32);
        let options = rest.cut_top(layout.pick(16, 15) * 3);
        let mut commit = rest.cut_bottom(layout.pick(22, 21));
        let cost = rest.cut_bottom(layout.pick(28, 0));
        let prospect = rest.cut_bottom(layout.pick(38, 0));
        let shape =
            layout.pick(rest.inset(0, 3), commit.cut_left(layout.pick(0, commit.w * 3 / 5)));
        let commit = commit.inset(0, layout.pick(0, 2));
        Self { words, layout, board, title, corners, options, shape, prospect, cost, commit }
    }

    fn corner_row(&self, corner: u8) -> Rect {
        self.corners.row(corner.into(), CORNERS as i32, 0)
    }

    /// The rows above the button that puts the sail up, which a warning may hide.
    pub(super) fn over_commit(&self) -> Rect {
        self.layout.pick(Rect { h: self.commit.y - 3 - self.shape.y, ..self.shape }, self.options)
    }

    /// Shares `line` between the grades of hardware by the lengths of their labels, and says
    /// whether those have room for prices.
    fn grade_columns(&self, view: View<'_>, mut line: Rect) -> ([Rect; 3], bool) {
        const LEAST_PADDING: i32 = 4;
        line.cut_left(BADGE_WIDTH);
        let hardware = Grade::ALL.map(|grade| view.gear().hardware(grade));
        let padding = |widths: [i32; 3]| (line.w - widths.iter().sum::<i32>() - 2 * CHIP_GAP) / 3;
        let priced = hardware.map(|it| {
            self.words.width(Font::Body, say::hardware_for(it.name, view.price(it.price)))
        });
        let has_prices = padding(priced) >= LEAST_PADDING;
        let named = |font| hardware.map(|it| self.words.width(font, it.name));
        let widths = match named(Font::Body) {
            _ if has_prices => priced,
            widths if padding(widths) > 0 => widths,
            _ => named(Font::Narrow),
        };
        let padding = padding(widths);
        let columns = widths.map(|width| {
            let column = line.cut_left(width + padding);
            line.cut_left(CHIP_GAP);
            column
        });
        (columns, has_prices)
    }

    /// The figures of the sail's shape, and their places.
    fn figures(&self, view: View<'_>) -> impl Iterator<Item = (Rect, Figure)> {
        let (shape, shown) =
            (self.shape, Figure::ALL.into_iter().filter(move |it| it.is_shown(view)));
        (0..).zip(shown).map(move |(nth, it)| (shape.row(nth / 2, 2, 0).column(nth % 2, 2, 0), it))
    }

    /// Calls `visit` with each chip: its place, its command, whether it is in force, and its label.
    fn chips(&self, view: View<'_>, visit: &mut dyn FnMut(Rect, Command, bool, &dyn Say)) {
        let plan = view.plan();
        let (columns, has_prices) = self.grade_columns(view, self.corners);
        for (row, corner) in (0..).zip(&plan.corners) {
            for (column, grade) in columns.into_iter().zip(Grade::ALL) {
                let hardware = view.gear().hardware(grade);
                let priced = say::hardware_for(hardware.name, view.price(hardware.price));
                visit(
                    Rect { y: self.corner_row(row).y + 11, h: CHIP_HEIGHT, ..column },
                    Command::Fit(corner.anchor, grade),
                    corner.grade == grade,
                    if has_prices { &priced } else { &hardware.name },
                );
            }
        }
        if !has_options(view) {
            return;
        }
        let chip = |row, nth, count| {
            let line = self.options.row(row, 3, 0);
            Rect::new(line.x + LABEL_WIDTH, line.y + 1, line.w - LABEL_WIDTH, CHIP_HEIGHT)
                .column(nth, count, CHIP_GAP)
        };
        for (nth, fabric) in (0..).zip(Fabric::ALL) {
            visit(
                chip(0, nth, 2),
                Command::Fabric(fabric),
                plan.fabric == fabric,
                &[say::CLOTH, say::MEMBRANE][fabric as usize],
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
                &[say::NO_SPARES, say::ONE_SPARE, say::TWO_SPARES][usize::from(spares)],
            );
        }
    }

    /// The focus starts on the button that puts the sail up.
    pub(super) fn add_spots(&self, controls: &mut Controls<Action>, view: View<'_>, commit: Word) {
        controls.in_rows().spot(self.commit, COMMIT, commit);
        for (place, figure) in self.figures(view) {
            // Narrow spots let the d-pad go down from the chips to the button beside these.
            let place = Rect { w: self.layout.pick(place.w, 26), ..place };
            controls.spot(place, Action::Explain(figure), None);
        }
        if self.layout.is_wide() && Prospect::of(view).is_some() {
            controls.spot(self.prospect, Action::Prospect, None);
        }
        self.chips(view, &mut |rect, command, _, _| {
            _ = controls.spot(rect, Action::Send(command), hint::CHOOSE);
        });
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        view: View<'_>,
        focused: Option<Action>,
        commit: Word,
    ) {
        if !canvas.touches(self.board) {
            return;
        }
        backing(canvas, self.board, self.layout);
        for row in 0..CORNERS as u8 {
            corner_line(canvas, self.corner_row(row), row, view);
        }
        for (row, name) in
            (0..).zip([say::FABRIC, say::TENSION, say::SPARES]).filter(|_| has_options(view))
        {
            let line = self.options.row(row, 3, 0);
            canvas.label(
                Rect::new(line.x, line.y + 3, LABEL_WIDTH - 2, 7),
                Font::Body.ink(INK),
                name,
            );
        }
        self.chips(view, &mut |rect, command, in_force, label| {
            let has_focus = focused == Some(Action::Send(command));
            let left =
                if let Command::Fit(_, grade) = command { stock_left(view, grade) } else { None };
            let (face, rim, ink) = match (in_force, has_focus) {
                (true, _) => (SKY[2], SKY[1], WHITE),
                (false, _) if left == Some(0) => (PAPER[3], PAPER[1], PAPER[0]),
                (false, true) => (GOLD[4], GOLD[3], INK),
                (false, false) => (PAPER[2], PAPER[0], STONE[0]),
            };
            canvas.rounded(rect, face);
            canvas.rounded_outline(rect, rim);
            if has_focus {
                halo(canvas, rect);
            }
            canvas.label(rect, Font::Body.ink(ink).centered(), label);
            // A pip on the chip's edge for each that the shop has left.
            for pip in 0..left.filter(|_| !in_force).unwrap_or(0) as i32 {
                let pip = Rect::new(rect.right() - 6 - 5 * pip, rect.bottom() - 2, 4, 3);
                canvas.fill(pip, GOLD[1]);
                canvas.span(pip.x..pip.right(), pip.y, GOLD[3]);
            }
        });
        let has_shape = !self.layout.is_wide() || view.quote().fault.is_none();
        for (place, figure) in self.figures(view).filter(|_| has_shape) {
            if focused == Some(Action::Explain(figure)) {
                halo(canvas, place.inset(1, 1));
            }
            let words = say::figure(figure.name(), figure.of(view.quote()));
            canvas.label(place.inset(3, 0), Font::Body.ink(INK), words);
        }
        if self.layout.is_wide() {
            self.draw_figures(canvas, view);
            if focused == Some(Action::Prospect) {
                halo(canvas, self.prospect.inset(-1, 2).moved(0, -1));
            }
        }
        ui::button(canvas, self.commit, commit, focused == Some(COMMIT));
    }

    /// What the wide layout has room for: a title, the garden's prospect and the cost.
    fn draw_figures(&self, canvas: &mut Canvas<'_>, view: View<'_>) {
        let (quote, mut title, mut cost) = (view.quote(), self.title, self.cost);
        canvas.label(title.cut_top(11), Font::Bold.ink(INK), view.yard().name);
        canvas.label(
            title.cut_top(11),
            Font::Body.ink(STONE[1]).right(),
            say::LOAD_TO_EXPECT_LIMIT,
        );
        canvas.span(title.x..title.right(), title.y + 1, INK);
        let (columns, _) = self.grade_columns(view, title.moved(0, 1));
        let heads = columns.into_iter().zip(Grade::ALL).filter(|_| !view.plan().corners.is_empty());
        for (column, grade) in heads {
            let price = view.price(view.gear().hardware(grade).price);
            let head = stock_left(view, grade)
                .map_or(say::just(price), |left| say::price_and_stock(price, left));
            canvas.label(column, Font::Body.ink(STONE[0]).centered(), head);
        }
        match quote.fault {
            Some(fault) => {
                let ink = if fault == Fault::TooFewCorners { STONE[1] } else { RED[2] };

                canvas.paragraph(
                    Rect { h: 33, ..self.shape.inset(8, 0).moved(0, 18) },
                    Font::Bold.ink(ink).centered(),
                    fault,
                );
            }
            None => {
                canvas.span(cost.x..cost.right(), self.prospect.y - 1, STONE[2]);
                Prospect::of(view)
                    .into_iter()
                    .for_each(|it| it.draw(canvas, self.prospect.moved(0, 1), view));
            }
        }
        canvas.span(cost.x..cost.right(), cost.y, INK);
        let line = cost.cut_top(16);
        let (spent, budget) = (say::cost(quote.cost), say::budget(quote.budget));
        canvas.label_pair(line, (Font::Bold.ink(INK), &spent), (Font::Body.ink(STONE[0]), &budget));
        ui::meter(canvas, cost.cut_top(8), quote.cost.0, quote.budget.0, GOLD[3]);
    }
}

/// The night that teaches cover leaves fabric, tension and spares for the next.
fn has_options(view: View<'_>) -> bool {
    view.teaches() != Some(Idea::Cover)
}

/// How many more of `grade` the shop has, if it has too few for every corner.
pub(super) fn stock_left(view: View<'_>, grade: Grade) -> Option<usize> {
    let stock = view.gear().in_stock(grade);
    (stock < CORNERS).then(|| stock.saturating_sub(view.plan().count(grade)))
}

/// The focus, drawn outside `rect` so that it hides none of it.
fn halo(canvas: &mut Canvas<'_>, rect: Rect) {
    canvas.rounded_outline(rect.inset(-2, -2), INK);
    canvas.outline(rect.inset(-1, -1), GOLD[3]);
}

fn corner_line(canvas: &mut Canvas<'_>, mut row: Rect, index: u8, view: View<'_>) {
    if !canvas.touches(row.inset(0, -2)) {
        return;
    }
    let mut name = row.cut_top(11);
    let Some(corner) = view.corner(index) else {
        return canvas.label(
            name.moved(0, 6),
            Font::Body.ink(PAPER[0]),
            say::corner_not_tied(index + 1),
        );
    };
    numbered(canvas, name.cut_left(BADGE_WIDTH).center() - Point::new(2, 1), index.into());
    center(
        canvas,
        ring(corner.anchor, view.gear()),
        name.cut_left(BADGE_WIDTH).center() - Point::new(2, 1),
    );
    let reading = Reading::forecast(&corner, view);
    let ink = if reading.is_some_and(|it| it.risk() == Risk::Over) { RED[2] } else { INK };
    let (left, right) = (Font::Body.ink(INK), Font::Body.ink(ink));
    canvas.label_pair(name.moved(0, -1), (left, &name_of(corner.anchor)), (right, &reading));
    if let Some(reading) = reading {
        center(canvas, reading.risk().mark(), Point::new(row.x + 5, row.y + CHIP_HEIGHT / 2));
    }
}

//! The desk, and the sheets that lie on it: two side by side, or one at a time on a small screen.

use super::form::Form;
use crate::art::shell::{CASH, MUG, PENCIL};
use crate::engine::gfx::{Blit, Canvas, Paint, Point, Rect};
use crate::engine::input::{Button, Input};
use crate::engine::layout::Layout;
use crate::engine::motion::{ease_out, lerp};
use crate::engine::palette::{PAPER, WOOD};
use crate::engine::text::Font;
use crate::engine::ui::{self, Sheet};
use crate::engine::words::Words;
use crate::scenery::draw_planks;
use crate::screen::Feedback;
use crate::sound::Cue;
use crate::timeline::Timeline;
use crate::words::papers as say;

const SLIDE_MS: u32 = 160;
/// Where the cash lies on a small screen.
const CASH_TOP: i32 = 164;

/// The pages of one document that are in view.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spread {
    layout: Layout,
    first: usize,
    pages: usize,
    stretch: i32,
    /// The paper of the second page, if that is a docket torn off at the end of its writing.
    docket: Option<(Sheet, i32)>,
    slide: Timeline,
}

impl Spread {
    /// The start of the document that `write` fills in. With a `docket`, a second and last page
    /// is a slip of that paper.
    pub(super) fn open(
        layout: Layout,
        words: Words<'_>,
        docket: Option<Sheet>,
        write: &dyn Fn(&mut Form<'_, '_>),
    ) -> Self {
        let slide = Timeline::lasting(SLIDE_MS);
        let mut spread = Self { layout, first: 0, pages: 0, stretch: 0, docket: None, slide };
        let form = spread.measure(words, write);
        spread.pages = form.pages();
        spread.stretch = (spread.text_areas()[0].h - form.filled[0]).max(0);
        spread.docket = docket.filter(|_| form.pages() == 2).map(|sheet| (sheet, form.filled[1]));
        spread
    }

    /// Lays the document out without drawing it.
    pub(super) fn measure<'w>(
        &self,
        words: Words<'w>,
        write: &dyn Fn(&mut Form<'_, '_>),
    ) -> Form<'w, 'static> {
        let mut form =
            Form::new(None, self.layout, words, self.first, self.text_areas(), self.stretch);
        write(&mut form);
        form
    }

    const fn in_view(&self) -> usize {
        self.layout.pick(2, 1)
    }

    /// Where the left and right sheets lie. A compact layout shows only the first.
    fn sheets(&self) -> [Rect; 2] {
        let stage = self.layout.stage();
        let wide = [Rect::new(60, 8, 256, 302), Rect::new(324, 8, 256, 302)];
        self.layout
            .pick(wide, [stage.centered((stage.w - 10).min(256), stage.h - 8).moved(0, -1); 2])
    }

    fn text_areas(&self) -> [Rect; 2] {
        let margin = self.layout.pick(12, 7);
        self.sheets().map(|sheet| Rect { h: sheet.h - margin - 14, ..sheet.inset(margin, margin) })
    }

    /// Room under the sheets for buttons, in the wide layout.
    pub(super) fn button_places(&self) -> Option<[Rect; 2]> {
        self.layout.is_wide().then_some([Rect::new(60, 316, 110, 21), Rect::new(430, 316, 150, 21)])
    }

    pub(super) const fn has_more(&self) -> bool {
        self.first + self.in_view() < self.pages
    }

    pub(super) const fn has_pages(&self) -> bool {
        self.pages > self.in_view()
    }

    /// Turns to the next pages, or from the last back to the first.
    pub(super) fn turn(&mut self, feedback: &mut Feedback) {
        self.turn_to(if self.has_more() { self.first + self.in_view() } else { 0 }, feedback);
    }

    /// Turns pages for the d-pad, the wheel and a click on the paper.
    pub(super) fn browse(&mut self, input: Input, feedback: &mut Feedback) {
        let forward = match (input, input.button()) {
            (Input::Wheel(notches), _) => notches > 0,
            (Input::Click(at), _) if self.has_pages() && self.layout.stage().contains(at) => {
                return self.turn(feedback);
            }
            (_, Some(Button::Right | Button::Down)) => true,
            (_, Some(Button::Left | Button::Up)) => false,
            _ => return,
        };
        if forward && self.has_more() {
            self.turn(feedback);
        } else if !forward && self.first > 0 {
            self.turn_to(self.first - self.in_view(), feedback);
        }
    }

    fn turn_to(&mut self, first: usize, feedback: &mut Feedback) {
        (self.first, self.slide) = (first, Timeline::lasting(SLIDE_MS));
        feedback.cue(Cue::Paper);
    }

    pub(super) fn advance(&mut self, elapsed_ms: u32, feedback: &mut Feedback) {
        self.slide.advance(elapsed_ms, feedback);
    }

    /// Draws the desk and the pages in view.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        stock: Sheet,
        write: &dyn Fn(&mut Form<'_, '_>),
    ) {
        // Under a long slip on a small screen, only a sliver of the cash would show.
        let has_cash = self.docket.is_some_and(|(_, filled)| filled < CASH_TOP);
        draw_desk(canvas, self.layout, has_cash);
        canvas.shifted(0, lerp(12, 0, ease_out(self.slide.whole())), |canvas| {
            for (page, place) in (self.first..self.pages).zip(self.sheets()).take(self.in_view()) {
                let sheet = self.draw_sheet(canvas, place, page, stock);
                if self.has_pages() {
                    let (style, y) = (Font::Body.ink(WOOD[3]).right(), sheet.bottom() - 12);
                    canvas.text(sheet.right() - 7, y, style, say::page(page + 1, self.pages));
                }
            }
            let words = canvas.words();
            write(&mut Form::new(
                Some(canvas),
                self.layout,
                words,
                self.first,
                self.text_areas(),
                self.stretch,
            ));
        });
    }

    /// Returns as much of `place` as the paper covers.
    fn draw_sheet(&self, canvas: &mut Canvas<'_>, place: Rect, page: usize, stock: Sheet) -> Rect {
        const TOOTH: i32 = 8;
        let Some((paper, filled)) = self.docket.filter(|_| page == 1) else {
            ui::paper(canvas, place.moved(2, 2), Sheet { face: PAPER[1], edge: PAPER[0] });
            ui::paper(canvas, place, stock);
            return place;
        };
        let slip = Rect { h: (filled + 21).min(place.h - TOOTH / 2), ..place };
        ui::paper(canvas, slip, paper);
        for x in (slip.x..slip.right() - TOOTH / 2).step_by(TOOTH as usize) {
            let (y, right) = (slip.bottom() - 1, (x + TOOTH).min(slip.right()));
            canvas.polygon(
                &[Point::new(x, y), Point::new(right, y), Point::new(x + TOOTH / 2, y + 5)],
                paper.face,
            );
        }
        slip
    }
}

fn draw_desk(canvas: &mut Canvas<'_>, layout: Layout, has_cash: bool) {
    let stage = layout.stage();
    draw_planks(canvas, stage);
    let wide = [(&MUG, 592, 44), (&PENCIL, 28, 190), (&CASH, 400, 246)];
    let compact = [(&CASH, stage.w / 2 - 60, CASH_TOP)];
    for &(prop, x, y) in layout.pick(&wide[..], &compact[..usize::from(has_cash)]) {
        canvas.blit(prop, x + 2, y + 2, Blit::PLAIN.stencil(Paint::SHADOW));
        canvas.sprite(prop, x, y);
    }
}

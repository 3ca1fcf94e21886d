//! The palette, the faces and the widgets on one screen, for artists.

use callout_screens::internal::engine::gfx::{Canvas, Paint, Point, Rect};
use callout_screens::internal::engine::palette::*;
use callout_screens::internal::engine::text::Font;
use callout_screens::internal::engine::ui::{self, Controls, Focus, Pad, Sheet};
use callout_screens::internal::screen::Frame;
use callout_screens::{Button, Layout};

use super::Shots;
use crate::Shot;
use callout_screens::internal::words::hint;

const RAMPS: [&[Color]; 13] =
    [&SLATE, &SKY, &SEA, &LEAF, &WOOD, &PAPER, &SKIN, &RED, &GOLD, &PLUM, &PINK, &CYAN, &STONE];

pub(super) fn shots(layout: Layout) -> Shots {
    let shot = |draw: fn(&mut Canvas<'_>, Layout)| {
        Shot::take(layout, Palette::new(Mood::default()), |canvas| draw(canvas, layout))
    };
    vec![("faces", shot(faces)), ("alphabets", shot(alphabets)), ("widgets", shot(widgets))]
}

fn faces(canvas: &mut Canvas<'_>, layout: Layout) {
    let all: String = ('!'..='~').chain('¡'..='ÿ').chain("‘’“”–—…".chars()).collect();
    let mut page = layout.screen().inset(4, 5);
    canvas.fill(layout.screen(), PAPER[3]);
    let sample = "Quick, Wazza: fix my broken shade sail by the jacaranda, $1,250.";
    let heading = layout.pick(&all[..94], "Warrant $450");
    for (font, text) in [
        (Font::Body, &*all),
        (Font::Body, sample),
        (Font::Narrow, layout.pick(&all, &all[..94])),
        (Font::Bold, &all),
        (Font::Bold, sample),
        (Font::Display, heading),
    ] {
        canvas.paragraph(page.cut_top(font.depth(text, page.w)), font.ink(INK), text);
    }
}

fn alphabets(canvas: &mut Canvas<'_>, layout: Layout) {
    let all: String = ('Ā'..='\u{2300}').filter(|&c| callout_core::text::is_printable(c)).collect();
    let mut page = layout.screen().inset(4, 5);
    canvas.fill(layout.screen(), PAPER[3]);
    let sample = "„Zażółć gęślą jaźń“, příliš žluťoučký kůň, ‹őrült› șoarece: 5 €";
    for (font, text) in [
        (Font::Body, &*all),
        (Font::Body, sample),
        (Font::Narrow, layout.pick(&all, sample)),
        (Font::Bold, &all),
        (Font::Bold, sample),
        (Font::Display, layout.pick(&*all, "Łódź €5")),
    ] {
        for line in font.lines(text, page.w) {
            let row = page.cut_top(font.pitch() + layout.pick(font.cap_height() / 3, 1));
            canvas.text(row.x, row.y, font.ink(INK), line);
        }
    }
}

fn widgets(canvas: &mut Canvas<'_>, layout: Layout) {
    canvas.gradient(layout.screen(), &[SKY[0], SKY[1], PLUM[1], PLUM[2], PINK[1], GOLD[2]]);
    for (row, ramp) in (0..).zip(RAMPS) {
        for (step, &color) in (0..).zip(ramp) {
            canvas.fill(Rect::new(4 + step * 12, 32 + row * 12, 12, 11), color);
        }
    }
    let mut controls = Controls::default();
    controls.spot(Rect::new(110, 32, 60, 17), "Take", hint::CHOOSE).spot(
        Rect::new(174, 32, 60, 17),
        "Leave",
        hint::CHOOSE,
    );
    controls.pad(Pad::Across, hint::MOVE).key(Button::B, "", hint::BACK).key(
        Button::X,
        "",
        hint::NEXT,
    );
    for (area, label, focused) in controls.spots(Focus(0)) {
        ui::button(canvas, area, label, focused);
    }
    ui::panel(canvas, Rect::new(110, 56, 124, 36));
    canvas.text(116, 62, Font::Body.ink(SLATE[6]), "A panel and a meter");
    ui::meter(canvas, Rect::new(116, 76, 112, 8), 2, 3, LEAF[4]);
    ui::paper(canvas, Rect::new(110, 100, 56, 40), Sheet::CARD);
    ui::brackets(canvas, Rect::new(110, 100, 56, 40));
    canvas.disc(190, 120, 14, Paint::Mix(SEA[1], SEA[2], 8));
    canvas.ellipse(Rect::new(180, 112, 50, 16), Paint::LIGHT);
    canvas.polygon(
        &[Point::new(80, 150), Point::new(150, 146), Point::new(110, 160), Point::new(120, 186)],
        RED[3],
    );
    canvas.line(Point::new(130, 186), Point::new(230, 176), WHITE);
    canvas.text(160, 150, Font::Display.ink(GOLD[3]).outline(INK).shadow(INK), "$180");
    ui::tip(
        canvas,
        Rect::new(4, 192, 230, 30),
        "A tip teaches one thing, in a line or two, at the moment of need.",
    );
    ui::toast(
        canvas,
        layout,
        "A toast says why not.",
        callout_screens::internal::engine::motion::ONE,
    );
    controls.draw_hints(canvas, Focus(0), &Frame::new(layout));
}

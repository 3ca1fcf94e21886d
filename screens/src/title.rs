//! The title screen: a storm coming in over the town at dusk.

use callout_core::format::Pack;
use callout_core::{Cents, Day};

use crate::art::painted::TITLE;
use crate::art::shell::{HOUSE, LOGO, PINE, RIGGER, UTE};
use crate::engine::gfx::{Blit, Canvas, Paint, Point, Rect};
use crate::engine::input::Input;
use crate::engine::layout::Layout;
use crate::engine::palette::{EVENING, GOLD, INK, LEAF, PAPER, PLUM, SEA, SKY, SLATE};
use crate::engine::text::Font;
use crate::engine::ui::{self, Controls, Focus, Pad};
use crate::engine::words::Word;
use crate::scenery::{self, Hour};
use crate::screen::{Context, Frame};
use crate::words::title as say;
use crate::words::{hint, menu};

/// What the title offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Continue,
    NewSeason,
    More,
    Settings,
    Quit,
}

impl Choice {
    const fn label(self) -> Word {
        match self {
            Self::Continue => say::RESUME,
            Self::NewSeason => menu::NEW_SEASON,
            Self::More => menu::MORE,
            Self::Settings => menu::SETTINGS,
            Self::Quit => menu::QUIT,
        }
    }
}

/// The title and its buttons.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Title<'p> {
    /// The campaign's title and author, if it says.
    campaign: Option<(&'p str, &'p str)>,
    /// The day and the bank of the game that Continue would resume.
    saved: Option<(Day, Cents)>,
    can_quit: bool,
    focus: Focus,
}

impl<'p> Title<'p> {
    pub(crate) fn new(pack: Pack<'p>, saved: Option<(Day, Cents)>, can_quit: bool) -> Self {
        let campaign = pack.campaign().map(|campaign| (campaign.title, campaign.author));
        Self { campaign, saved, can_quit, focus: Focus::default() }
    }

    fn controls(&self, layout: Layout) -> Controls<Choice> {
        let all =
            [Choice::Continue, Choice::NewSeason, Choice::More, Choice::Settings, Choice::Quit];
        let offered =
            &all[usize::from(self.saved.is_none())..all.len() - usize::from(!self.can_quit)];
        let (width, height, gap, margin) = layout.pick((132, 22, 5, 26), (84, 17, 3, 7));
        let mut column = layout.stage().inset(margin, margin / 2).cut_right(width);
        column = column.cut_bottom(offered.len() as i32 * (height + gap));
        let mut controls = Controls::default();
        for &choice in offered {
            controls.spot(column.cut_top(height), choice, choice.label());
            column.cut_top(gap);
        }
        controls.pad(Pad::UpDown, hint::MOVE);
        controls
    }

    pub(crate) fn input<C>(&mut self, input: Input, cx: &mut Context<'_, C>) -> Option<Choice> {
        self.controls(cx.frame.layout).respond(input, &mut self.focus, cx)
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas<'_>, frame: &Frame<'_>) {
        let (layout, controls) = (frame.layout, self.controls(frame.layout));
        draw_backdrop(canvas, frame);
        self.draw_credit(canvas, layout);
        for (area, choice, focused) in controls.spots(self.focus) {
            ui::button(
                canvas,
                area.moved(if focused { -3 } else { 0 }, 0),
                choice.label(),
                focused,
            );
            if let (Choice::Continue, Some((day, bank))) = (choice, self.saved) {
                let style = Font::Body.ink(PAPER[3]).outline(INK).right();
                canvas.text(
                    area.right() - 4,
                    area.y - layout.pick(14, 12),
                    style,
                    menu::day_and_bank(day, bank),
                );
            }
        }
        controls.draw_hints(canvas, self.focus, frame);
    }

    /// Says whose campaign it is, under the game's name.
    fn draw_credit(&self, canvas: &mut Canvas<'_>, layout: Layout) {
        let mut line =
            Rect::new(4, layout.pick(120, 77), layout.stage().w - 8, Font::Bold.cap_height());
        let style = Font::Bold.ink(GOLD[4]).outline(PLUM[0]).centered();
        let Some((title, author)) = self.campaign else {
            return canvas.label(line, style, say::UNTITLED);
        };
        canvas.label(line, style, title);
        if !author.is_empty() {
            line.y += 12;
            let style = Font::Body.ink(PAPER[3]).outline(PLUM[0]).centered();
            canvas.label(line, style, say::author(author));
        }
    }
}

/// The picture and the name, without the buttons.
pub(crate) fn draw_backdrop(canvas: &mut Canvas<'_>, frame: &Frame<'_>) {
    let (layout, stage) = (frame.layout, frame.layout.stage());
    scenery::picture(canvas, stage, layout, &|canvas, area| {
        match canvas.gallery().get(TITLE) {
            Some(picture) => canvas.backdrop(&picture, area, SKY[0]),
            None => paint(canvas, area, frame.time_ms),
        }
        canvas.sprite(&LOGO, (area.w - LOGO.width()) / 2, layout.pick(10, 20));
    });
    let style = Font::Bold.ink(PAPER[3]).outline(PLUM[0]).centered();
    let line = Rect::new(4, layout.pick(102, 63), stage.w - 8, Font::Bold.cap_height());
    canvas.label(line, style, say::MOTTO);
}

fn paint(canvas: &mut Canvas<'_>, area: Rect, time_ms: u32) {
    let (road, middle) = (area.h - 20, area.w / 2);
    let (lawn, horizon) = (road - 14, road - area.h * 3 / 10);
    scenery::seascape(
        canvas,
        Rect { h: lawn, ..area },
        horizon,
        Point::new(middle - 8, horizon - 5),
        &Hour::DUSK,
        time_ms,
    );
    scenery::clouds(canvas, Rect::new(-10, horizon - 40, 100, 9), &Hour::DUSK, time_ms);
    scenery::clouds(canvas, Rect::new(middle + 20, horizon - 76, 220, 56), &Hour::DUSK, time_ms);
    scenery::rain(canvas, Rect::new(middle + 70, horizon - 24, 110, 24), 40, time_ms / 3);
    scenery::gulls(canvas, Point::new(middle - 50, horizon - 22), time_ms);
    scenery::headland(canvas, Rect::new(middle + 24, horizon - 14, 150, 20), PLUM[0]);
    scenery::skyline(canvas, Rect::new(middle + 44, horizon - 6, 130, 20), SKY[0], true);
    canvas.fill(Rect::new(middle + 38, horizon + 14, 140, 2), SKY[0]);

    let evening = Blit::PLAIN.recolor(&EVENING);
    let house = Point::new(middle / 2 - 76, lawn + 6 - HOUSE.height());
    canvas.blit(&PINE, house.x + 8, lawn - 84, evening);
    scenery::shrubs(canvas, Rect::new(0, lawn - 10, area.w, 10), [LEAF[0], LEAF[1]]);
    canvas.gradient(Rect::new(0, lawn, area.w, road - lawn), &[LEAF[0], LEAF[1]]);
    canvas.blit(&HOUSE, house.x, house.y, evening);
    let at = |x, y| house + Point::new(x, y);
    canvas.ellipse(Rect::new(house.x + 50, lawn + 7, 30, 5), Paint::Dither(LEAF[3], 8));
    scenery::sail(canvas, [at(78, 16), at(142, 8), at(122, 36)], lawn + 8, SEA[2], time_ms);
    canvas.sprite(&RIGGER, house.x + 126, lawn - 12);
    scenery::street(canvas, Rect::new(0, road, area.w, area.h - road), SLATE[1]);
    canvas.ellipse(Rect::new(house.x + 34, road + 11, 76, 5), INK);
    canvas.blit(&UTE, house.x + 38, road - 16, evening);
}

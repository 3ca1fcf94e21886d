//! The strip in the foreground, and the tools that lie on it.

use callout_core::door::{Attention, View};

use super::controls::{Tool, is_deserted, leads_inside, needs_torch, spot_at};
use super::pen::Pen;
use super::places::Places;
use super::{DoorScreen, code, phone};
use crate::art::door as art;
use crate::art::shell::ARROW_DOWN;
use crate::engine::gfx::{Blit, Canvas, Rect, Sprite};
use crate::engine::motion::wave;
use crate::engine::palette::{GOLD, INK, LEAF, PAPER, RED, Recolor, WHITE, WOOD};
use crate::engine::text::Font;
use crate::engine::ui::{brackets, meter};
use crate::engine::words::{Blank, Number, Say, Word};
use crate::words::door as say;

/// What a tool looks like when it cannot be used.
pub(super) static FADED: Recolor = Recolor::tint(&[WOOD[0], WOOD[0], WOOD[2], WOOD[2]]);

fn face(tool: Tool, view: View<'_>) -> (&'static Sprite, Word) {
    match tool {
        Tool::Code => (&art::TOOL_CODE, say::TOOL_CODE),
        Tool::Phone => (&art::TOOL_PHONE, say::TOOL_PHONE),
        Tool::Test if leads_inside(view) => (&art::TOOL_FLOOR, say::TOOL_FLOOR),
        Tool::Test => (&art::TOOL_TEST, say::TEST),
        Tool::PatDown => (&art::TOOL_PAT, say::TOOL_PAT),
        Tool::Deny => (&art::TOOL_DENY, say::TOOL_DENY),
        Tool::Middle if view.up().is_some() => (&art::TOOL_CARD, say::TOOL_ID),
        Tool::Middle if is_deserted(view) => (&art::TOOL_WAIT, say::TOOL_WAIT),
        Tool::Middle => (&art::TOOL_ROPE, say::TOOL_ROPE),
        Tool::Admit => (&art::TOOL_ADMIT, say::TOOL_ADMIT),
        Tool::Clicker => (&art::CLICKER[0], say::COUNT),
    }
}

impl DoorScreen {
    pub(super) fn draw_tools(&self, canvas: &mut Canvas<'_>, view: View<'_>, places: &Places) {
        let strip = places.strip;
        canvas.cover(strip);
        canvas.fill(strip, WOOD[1]);
        canvas.fill(Rect { h: 1, ..strip }, WOOD[3]);
        canvas.fill(Rect { y: strip.bottom() - 12, h: 12, ..strip }, WOOD[0]);
        let bench = self.bench(view);
        for tool in Tool::ALL.into_iter().filter(|&it| it != Tool::PatDown || !leads_inside(view)) {
            let area = tool.area(view, places);
            if canvas.touches(area.inset(0, -8)) && (bench.is_none() || area.x < places.bench().x) {
                self.draw_tool(canvas, tool, area, view, places);
            }
        }
        if needs_torch(view) {
            self.draw_torch(canvas, view, places);
        }
        if let Some(bench) = bench {
            return self.draw_bench(canvas, bench, view, places);
        }
        let spot = spot_at(self.focus, places).filter(|_| view.up().is_some());
        let tool = Tool::ALL.get(self.focus.0).map(|tool| tool.area(view, places).inset(2, 2));
        if let Some(area) = tool.or(spot.map(|(_, area)| area)) {
            brackets(canvas, area);
        }
    }

    fn draw_tool(
        &self,
        canvas: &mut Canvas<'_>,
        tool: Tool,
        area: Rect,
        view: View<'_>,
        places: &Places,
    ) {
        let zoom = places.lens.zoom;
        let buzzing = self.buzz.age_ms().filter(|&age_ms| tool == Tool::Phone && age_ms < 600);
        let label_x = area.x;
        let area = area.moved(buzzing.map_or(0, |age_ms| wave(age_ms, 80, 2)), 0);
        match tool {
            Tool::Clicker => return self.draw_clicker(canvas, area, view, zoom),
            // What has been picked up is no longer lying there.
            Tool::Code if places.is_wide() && view.attention() == Attention::Code => return,
            Tool::Phone if places.is_wide() && view.attention() == Attention::Phone => return,
            Tool::Code if places.is_wide() => return code::draw(canvas, area, view, Font::Body),
            Tool::Phone if places.is_wide() => {
                phone::draw(canvas, area, view, 0, Font::Body);
            }
            Tool::Code
            | Tool::Phone
            | Tool::Test
            | Tool::PatDown
            | Tool::Deny
            | Tool::Middle
            | Tool::Admit => {
                let (icon, label) = face(tool, view);
                let is_watch =
                    tool == Tool::Middle && is_deserted(view) && view.debrief().is_none();
                let label: Blank<'_> =
                    if is_watch && self.is_hurrying { ">>".into() } else { label.into() };
                let usable = is_watch || view.allows(tool.command(view).0).is_ok();
                let (pad, ink) = match tool {
                    _ if !usable => (None, WOOD[3]),
                    Tool::Deny => (Some(RED[1]), WHITE),
                    Tool::Admit => (Some(LEAF[2]), WHITE),
                    Tool::Code
                    | Tool::Phone
                    | Tool::Test
                    | Tool::PatDown
                    | Tool::Middle
                    | Tool::Clicker => (None, PAPER[2]),
                };
                if let Some(color) = pad {
                    canvas.rounded(area.inset(1, 1), color);
                }
                let how = if usable { Blit::PLAIN } else { Blit::PLAIN.recolor(&FADED) };
                let lift = i32::from(self.focus == tool.focus());
                let x = area.center().x - icon.width() * zoom / 2;
                canvas.blit(icon, x, area.y + 1 - lift * zoom, how.scale(zoom));
                let font = if pad.is_some() { Font::Bold } else { places.font };
                let row = Rect { x: label_x, y: area.bottom() - 10, h: font.cap_height(), ..area };
                canvas.label(row, font.ink(ink).centered(), label);
            }
        }
        let corner = Rect::new(area.center().x - 11, area.y - 1, 23, 11);
        match tool {
            Tool::Code if view.code().any(|posted| posted.is_new) => {
                badge(canvas, corner, &say::NEW)
            }
            Tool::Test if leads_inside(view) && view.signs().next().is_some() => {
                let hop = i32::from(self.blinks());
                badge(
                    canvas,
                    Rect::new(area.center().x + 6 * zoom, area.y - 1 - hop, 11, 11),
                    &"!",
                );
            }
            Tool::Code => {
                canvas.sprite(&ARROW_DOWN, area.right() - ARROW_DOWN.width(), area.y + 14);
            }
            // The wide phone lies face up, so once it stops buzzing its text has been seen.
            Tool::Phone if places.is_wide() && self.buzz.age_ms().is_none() => (),
            Tool::Phone if view.unread() > 0 && view.attention() != Attention::Phone => {
                badge(canvas, Rect::new(area.right() - 14, area.y - 2, 14, 11), &view.unread());
            }
            Tool::Phone
            | Tool::Test
            | Tool::PatDown
            | Tool::Deny
            | Tool::Middle
            | Tool::Admit
            | Tool::Clicker => (),
        }
    }

    fn draw_clicker(&self, canvas: &mut Canvas<'_>, area: Rect, view: View<'_>, zoom: i32) {
        let pressed = self.clicked.age_ms().is_some();
        let pen = &mut Pen::new(canvas, area.center().x - 15 * zoom, area.y + 1, zoom);
        pen.sprite(&art::CLICKER[usize::from(pressed)], 0, 0);
        let font = if zoom > 1 { Font::Display } else { Font::Bold };
        let window = pen.lens.rect(Rect::new(4, 11 + i32::from(pressed), 22, 12));
        canvas.label(window, font.ink(WHITE).centered(), Number::from(view.clicker()).padded(3));
    }

    fn draw_torch(&self, canvas: &mut Canvas<'_>, view: View<'_>, places: &Places) {
        let (area, zoom) = (places.torch, places.lens.zoom);
        let wanted = (view.up().is_some() || view.floor().is_some()) && !view.is_lit();
        let hop = if wanted { wave(self.clock_ms, 500, 2) } else { 0 };
        Pen::new(canvas, area.x, area.y, zoom).sprite(&art::TORCH, 2, 2 + hop);
        let left = view.torch_left().0.into();
        let gauge = Rect { y: area.bottom() - 6, h: 6, ..area };
        meter(canvas, gauge, left, self.torch_full.max(left), GOLD[4]);
    }
}

fn badge(canvas: &mut Canvas<'_>, rect: Rect, text: &dyn Say) {
    canvas.cover(rect);
    canvas.rounded(rect, INK);
    canvas.rounded(rect.inset(1, 1), RED[2]);
    canvas.label(rect, Font::Body.ink(WHITE).centered(), text);
}

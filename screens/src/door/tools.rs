//! The strip in the foreground, and the tools that lie on it.

use callout_core::door::{Attention, View};

use super::controls::{Tool, is_deserted, spot_at};
use super::pen::Pen;
use super::plan::Plan;
use super::{DoorScene, code, phone};
use crate::art::door as art;
use crate::art::shell::ARROW_DOWN;
use crate::engine::gfx::{Blit, Canvas, Rect, Sprite};
use crate::engine::motion::wave;
use crate::engine::palette::{GOLD, INK, LEAF, PAPER, RED, Recolor, WHITE, WOOD};
use crate::engine::text::Font;
use crate::engine::ui::{brackets, meter};

/// What a tool looks like when it cannot be used.
static FADED: Recolor = Recolor::tint(&[WOOD[0], WOOD[0], WOOD[2], WOOD[2]]);

fn face(tool: Tool, view: View<'_>) -> (&'static Sprite, &'static str) {
    match tool {
        Tool::Code => (&art::TOOL_CODE, "Code"),
        Tool::Phone => (&art::TOOL_PHONE, "Phone"),
        Tool::Test => (&art::TOOL_TEST, "Test"),
        Tool::PatDown => (&art::TOOL_PAT, "Pat"),
        Tool::Deny => (&art::TOOL_DENY, "DENY"),
        Tool::Middle if view.up().is_some() => (&art::TOOL_CARD, "ID"),
        Tool::Middle if is_deserted(view) => (&art::TOOL_WAIT, "Wait"),
        Tool::Middle => (&art::TOOL_ROPE, "Rope"),
        Tool::Admit => (&art::TOOL_ADMIT, "ADMIT"),
        Tool::Clicker => (&art::CLICKER[0], ""),
    }
}

impl DoorScene {
    pub(super) fn draw_tools(&self, canvas: &mut Canvas<'_>, view: View<'_>, plan: &Plan) {
        let strip = plan.strip;
        canvas.cover(strip);
        canvas.fill(strip, WOOD[1]);
        canvas.fill(Rect { h: 1, ..strip }, WOOD[3]);
        canvas.fill(Rect { y: strip.bottom() - 12, h: 12, ..strip }, WOOD[0]);
        for (tool, area) in Tool::ALL.into_iter().zip(&plan.tools) {
            if canvas.touches(area.inset(0, -8)) {
                self.draw_tool(canvas, tool, *area, view, plan);
            }
        }
        if view.is_dark() {
            self.draw_torch(canvas, view, plan);
        }
        let spot = spot_at(self.focus, plan).filter(|_| view.up().is_some());
        let tool = plan.tools.get(self.focus.0).map(|area| area.inset(2, 2));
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
        plan: &Plan,
    ) {
        let zoom = plan.lens.zoom;
        let buzzing = self.buzz.age_ms().filter(|&age_ms| tool == Tool::Phone && age_ms < 600);
        let area = area.moved(buzzing.map_or(0, |age_ms| wave(age_ms, 80, 2)), 0);
        match tool {
            Tool::Clicker => return self.draw_clicker(canvas, area, view, zoom),
            // What has been picked up is no longer lying there.
            Tool::Code if plan.is_wide() && view.attention() == Attention::Code => return,
            Tool::Phone if plan.is_wide() && view.attention() == Attention::Phone => return,
            Tool::Code if plan.is_wide() => return code::draw(canvas, area, view, Font::Body),
            Tool::Phone if plan.is_wide() => {
                phone::draw(canvas, area, view, 0, Font::Body);
            }
            _ => {
                let (icon, label) = face(tool, view);
                let is_watch =
                    tool == Tool::Middle && is_deserted(view) && view.debrief().is_none();
                let label = if is_watch && self.is_hurrying { ">>" } else { label };
                let usable = is_watch || view.allows(tool.command(view).0).is_ok();
                let (pad, ink) = match tool {
                    _ if !usable => (None, WOOD[3]),
                    Tool::Deny => (Some(RED[1]), WHITE),
                    Tool::Admit => (Some(LEAF[2]), WHITE),
                    _ => (None, PAPER[2]),
                };
                if let Some(color) = pad {
                    canvas.rounded(area.inset(1, 1), color);
                }
                let how = if usable { Blit::PLAIN } else { Blit::PLAIN.recolor(&FADED) };
                let lift = i32::from(self.focus == tool.focus());
                let x = area.center().x - icon.width() * zoom / 2;
                canvas.blit(icon, x, area.y + 1 - lift * zoom, how.scale(zoom));
                let font = if pad.is_some() { Font::Bold } else { plan.font };
                canvas.text(area.center().x, area.bottom() - 10, font.ink(ink).centered(), label);
            }
        }
        let corner = Rect::new(area.center().x - 11, area.y - 1, 23, 11);
        match tool {
            Tool::Code if view.code().any(|posted| posted.is_new) => badge(canvas, corner, &"NEW"),
            Tool::Code => {
                canvas.sprite(&ARROW_DOWN, area.right() - ARROW_DOWN.width(), area.y + 14);
            }
            // The wide phone lies face up, so once it stops buzzing its text has been seen.
            Tool::Phone if plan.is_wide() && self.buzz.age_ms().is_none() => (),
            Tool::Phone if view.unread() > 0 && view.attention() != Attention::Phone => {
                badge(canvas, Rect::new(area.right() - 14, area.y - 2, 14, 11), &view.unread());
            }
            _ => (),
        }
    }

    fn draw_clicker(&self, canvas: &mut Canvas<'_>, area: Rect, view: View<'_>, zoom: i32) {
        let pressed = self.clicked.age_ms().is_some();
        let pen = &mut Pen::new(canvas, area.center().x - 15 * zoom, area.y + 1, zoom);
        pen.sprite(&art::CLICKER[usize::from(pressed)], 0, 0);
        let font = if zoom > 1 { Font::Display } else { Font::Bold };
        let window = pen.lens.rect(Rect::new(4, 11 + i32::from(pressed), 22, 12));
        canvas.label(window, font.ink(WHITE).centered(), format_args!("{:03}", view.clicker()));
    }

    fn draw_torch(&self, canvas: &mut Canvas<'_>, view: View<'_>, plan: &Plan) {
        let (area, zoom) = (plan.torch, plan.lens.zoom);
        let wanted = view.up().is_some() && !view.is_lit();
        let hop = if wanted { wave(self.clock_ms, 500, 2) } else { 0 };
        Pen::new(canvas, area.x, area.y, zoom).sprite(&art::TORCH, 2, 2 + hop);
        let left = view.torch_left().0.into();
        let gauge = Rect { y: area.bottom() - 6, h: 6, ..area };
        meter(canvas, gauge, left, self.torch_full.max(left), GOLD[4]);
    }
}

fn badge(canvas: &mut Canvas<'_>, rect: Rect, text: &dyn core::fmt::Display) {
    canvas.cover(rect);
    canvas.rounded(rect, INK);
    canvas.rounded(rect.inset(1, 1), RED[2]);
    canvas.label(rect, Font::Body.ink(WHITE).centered(), text);
}

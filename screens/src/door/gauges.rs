//! The bar along the top: the clock, the meters, the room and the strikes.

use callout_core::door::{Points, STRIKES_TO_CLOSE, View};

use super::DoorScene;
use super::plan::Plan;
use crate::art::door::STRIKE;
use crate::gfx::{Canvas, Rect};
use crate::palette::{CYAN, Color, GOLD, INK, PINK, RED, SLATE, WHITE};
use crate::text::Font;
use crate::ui::meter;

const METERS: [(&str, Color); 3] = [("VIBE", PINK[2]), ("AGGRO", GOLD[2]), ("HYPE", CYAN[0])];
/// Within this much of losing the night, a meter flashes and gains a mark.
const DANGER: Points = Points::whole(25);

impl DoorScene {
    pub(super) fn draw_gauges(&self, canvas: &mut Canvas<'_>, view: View<'_>, plan: &Plan) {
        let mut bar = plan.gauges;
        if !canvas.touches(bar) {
            return;
        }
        canvas.cover(bar);
        canvas.fill(bar, INK);
        let (wide, blink) = (plan.is_wide(), self.clock_ms & 256 == 0);
        let (time, ink) = (view.time(), if view.is_held() { SLATE[4] } else { WHITE });
        if wide {
            let style = Font::Display.ink(ink).centered();
            canvas.label(bar.cut_left(104), style, format_args!("{time} {}", time.half()));
        } else {
            canvas.label(bar.cut_left(36), Font::Bold.ink(ink).centered(), time);
        }

        let heat = bar.cut_right(if wide { 44 } else { 29 });
        let small = Font::Body.ink(SLATE[5]).centered();
        let top = bar.y + (bar.h - 16) / 2;
        canvas.text(heat.center().x, top, small, "HEAT");
        for strike in 0..STRIKES_TO_CLOSE {
            let x = heat.center().x - 13 + 9 * i32::from(strike);
            canvas.sprite(&STRIKE[usize::from(strike < view.strikes())], x, top + 8);
        }

        let room = bar.cut_right(if wide { 60 } else { 34 }).center().x;
        let over = view.inside() > view.capacity();
        canvas.text(room, top, small, if over && blink { "OVER" } else { "ROOM" });
        let style = Font::Body.ink(if over { RED[4] } else { WHITE }).centered();
        canvas.text(room, top + 9, style, format_args!("{}/{}", view.inside(), view.capacity()));

        let meters = view.meters();
        let alarms = [meters.vibe <= DANGER, meters.aggro + DANGER >= Points::FULL, false];
        let change = self.change.get().map(|(change, _)| [change.vibe, change.aggro, change.hype]);
        for (nth, (name, color)) in METERS.into_iter().enumerate() {
            let cell = bar.column(nth as i32, 3, if wide { 10 } else { 2 });
            let flash = alarms[nth] && blink;
            let style = plan.font.ink(if flash { WHITE } else { color });
            canvas.text(cell.x + 1, top, style, name);
            let (right, bright) = (cell.right() - 1, plan.font.ink(WHITE).right());
            match change.map_or(0, |change| change[nth].0 / 100) {
                _ if nth == 2 && view.is_keeping_them_waiting() && blink => {
                    canvas.text(right, top, bright, "++");
                }
                0 if flash => canvas.text(right, top, bright, "!"),
                0 => (),
                by => canvas.text(right, top, bright, format_args!("{by:+}")),
            }
            let track = Rect::new(cell.x, top + 8, cell.w, bar.bottom() - top - 9);
            let (shown, full) = (self.shown[nth], Points::FULL.0.into());
            meter(canvas, track, shown, full, if flash { RED[3] } else { color });
        }
    }
}

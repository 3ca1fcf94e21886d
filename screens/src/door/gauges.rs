//! The bar along the top: the clock, the meters, the room and the strikes.

use callout_core::door::{CLOSE, Points, STRIKES_TO_CLOSE, View};

use super::DoorScreen;
use super::places::Places;
use super::wording::in_full;
use crate::art::door::STRIKE;
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::palette::{CYAN, Color, GOLD, INK, PINK, RED, SLATE, WHITE};
use crate::engine::text::{Font, Style};
use crate::engine::ui::meter;
use crate::engine::words::{Number, Word};
use crate::words::door as say;

const METERS: [(Word, Color); 3] =
    [(say::VIBE, PINK[2]), (say::AGGRO, GOLD[2]), (say::HYPE, CYAN[0])];
/// Within this much of losing the night, a meter flashes and gains a mark.
const DANGER: Points = Points::whole(25);
const CHANGE_WIDTH: i32 = 22;
const CAPTION: Style = Font::Body.ink(SLATE[5]).centered();

/// The parts of the bar.
pub(super) struct Gauges {
    clock: Rect,
    /// Vibe, Aggro and Hype.
    pub(super) meters: [Rect; 3],
    pub(super) room: Rect,
    pub(super) heat: Rect,
}

impl Gauges {
    pub(super) fn of(places: &Places) -> Self {
        let [clock, heat, room, gap] =
            if places.is_wide() { [104, 44, 60, 10] } else { [36, 29, 34, 2] };
        let mut bar = places.gauges;
        let (clock, heat, room) = (bar.cut_left(clock), bar.cut_right(heat), bar.cut_right(room));
        Self { clock, meters: [0, 1, 2].map(|nth| bar.column(nth, 3, gap)), room, heat }
    }
}

/// The row of a gauge's name.
const fn top(gauge: Rect) -> i32 {
    gauge.y + (gauge.h - 16) / 2
}

const fn name_row(gauge: Rect) -> Rect {
    Rect { y: top(gauge), h: Font::Body.cap_height(), ..gauge }
}

impl DoorScreen {
    pub(super) fn draw_gauges(&self, canvas: &mut Canvas<'_>, view: View<'_>, places: &Places) {
        if !canvas.touches(places.gauges) {
            return;
        }
        canvas.cover(places.gauges);
        canvas.fill(places.gauges, INK);
        let Gauges { clock, meters, room, heat } = Gauges::of(places);
        let (time, ink) = (view.time(), if view.is_held() { SLATE[4] } else { WHITE });
        if places.is_wide() {
            let style = Font::Display.ink(ink).centered();
            canvas.label(clock, style, in_full(time));
        } else {
            canvas.label(clock, Font::Bold.ink(ink).centered(), time);
        }
        // How much of the night has gone.
        let track = Rect { y: clock.bottom() - 3, h: 2, ..clock.inset(4, 0) };
        let left = track.w * i32::from(view.time_left().0) / i32::from(CLOSE.0);
        canvas.fill(track, SLATE[2]);
        canvas.fill(Rect { w: track.w - left, ..track }, ink);
        match view.inspector_due().filter(|_| self.clock_ms & 3_072 != 0) {
            Some(due) => canvas.label(name_row(heat), Font::Body.ink(GOLD[4]).centered(), due),
            None => canvas.label(name_row(heat), CAPTION, say::HEAT),
        }
        for strike in 0..STRIKES_TO_CLOSE {
            let x = heat.center().x - 13 + 9 * i32::from(strike);
            canvas.sprite(&STRIKE[usize::from(strike < view.strikes())], x, top(heat) + 8);
        }
        let (x, over) = (room.center().x, view.inside() > view.capacity());
        match view.head_start_left() {
            _ if over && self.blinks() => canvas.label(name_row(room), CAPTION, say::OVER),
            // Trouble inside, and the time that is left to get to it first.
            Some(left) => {
                let mut row = name_row(room).inset(2, 0);
                let mark = Font::Bold.ink(if self.blinks() { WHITE } else { RED[3] });
                canvas.label(row.cut_left(5), mark, "!");
                meter(canvas, row, left.0.into(), 100, RED[3]);
            }
            None => canvas.label(name_row(room), CAPTION, say::ROOM),
        }
        let style = Font::Body.ink(if over { RED[4] } else { WHITE }).centered();
        canvas.text(x, top(room) + 9, style, say::heads(view.inside(), view.capacity()));
        self.draw_meters(canvas, view, places.font, meters);
    }

    /// Whether whatever is flashing is lit just now.
    pub(super) const fn blinks(&self) -> bool {
        self.clock_ms & 256 == 0
    }

    fn draw_meters(&self, canvas: &mut Canvas<'_>, view: View<'_>, font: Font, cells: [Rect; 3]) {
        let meters = view.meters();
        let alarms = [meters.vibe <= DANGER, meters.aggro + DANGER >= Points::FULL, false];
        let climbing = [view.is_queued_for(), false, view.is_keeping_them_waiting()];
        let change = self.change.get().map(|(change, _)| [change.vibe, change.aggro, change.hype]);
        for (nth, ((name, color), cell)) in METERS.into_iter().zip(cells).enumerate() {
            let (flash, y) = (alarms[nth] && self.blinks(), top(cell));
            let font = canvas.words().fitting(font, name, cell.w - CHANGE_WIDTH / 2);
            let ink = font.ink(if flash { WHITE } else { color });
            canvas.text(cell.x + 1, y, ink, name);
            // A change keeps by its meter's name, and in its colour, or it is read as the next's.
            let right =
                (cell.x + canvas.words().width(font, name) + CHANGE_WIDTH).min(cell.right() - 1);
            let bright = ink.right();
            match change.map_or(0, |change| change[nth].0 / 100) {
                0 if climbing[nth] && self.blinks() => canvas.text(right, y, bright, "++"),
                0 if flash => canvas.text(right, y, bright, "!"),
                0 => (),
                by => canvas.text(right, y, bright, Number::from(by).signed()),
            }
            let track = Rect::new(cell.x, y + 8, cell.w, cell.bottom() - y - 9);
            let (shown, full) = (self.shown[nth], Points::FULL.0.into());
            meter(canvas, track, shown, full, if flash { RED[3] } else { color });
        }
    }
}

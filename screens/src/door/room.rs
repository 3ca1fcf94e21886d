//! The floor: the room behind the door, and the guests in it.

use callout_core::door::{Floor, View};

use super::DoorScreen;
use super::doll::{self, Eyes, Mouth, Pose, UNLIT};
use super::footpath::{MARK_X, MARK_Y, draw_habit, ground, sway, tag, torch_beam};
use super::pen::Pen;
use super::places::Places;
use super::street::{HEIGHT, Lights, Premises, WIDTH};
use crate::art::door::HAND;
use crate::art::door::room::{BALL, BAR, DANCER, DECKS, FERN};
use crate::art::painted::ROOMS;
use crate::art::shell::ARROW_DOWN;
use crate::engine::gfx::{Blit, Rect};
use crate::engine::motion::{ease_in, lerp, progress, wave};
use crate::engine::palette::{GOLD, INK, LEAF, RED, SKY, SLATE, WHITE};
use crate::words::door as say;

/// The way back to the rope.
pub(super) const EXIT: Rect = Rect::new(286, 63, 28, 49);
/// How long a guest takes to be marched out of the picture.
pub(super) const MARCH_MS: u32 = 700;

const WALL_FOOT: i32 = 112;
/// The rows between which the courses of the dance floor lie.
const COURSES: [i32; 5] = [WALL_FOOT, 122, 135, 152, HEIGHT];

/// Where a guest stands. They fill the room from beside the close-up to the left of the screen.
pub(super) fn place_of(place: usize, places: &Places) -> Rect {
    let pitch = if places.lens.x < 0 { 17 } else { 24 };
    let (x, foot) = (209 - (7 - place as i32) * pitch, 138 + (place as i32 & 1) * 4);
    Rect::new(x - pitch / 2, foot - 44, pitch, 44)
}

fn backdrop(pen: &mut Pen<'_, '_>, view: View<'_>, lights: &Lights) {
    let premises = Premises::of(view);
    let how = if lights.dark { Blit::PLAIN.recolor(&UNLIT) } else { Blit::PLAIN };
    let [glow, tube, flare] = if lights.dark { [SKY[0], SKY[1], SKY[2]] } else { premises.neon() };
    let beat = i32::from(view.elapsed().0 / callout_core::door::BEAT.0) * i32::from(!lights.dark);
    if let Some(room) = pen.canvas.find(&ROOMS, premises.venue.facade) {
        pen.fill(0, 0, WIDTH, HEIGHT, INK);
        return pen.image(&room, 0, 0, how);
    }
    if pen.reaches(0, WALL_FOOT) {
        pen.fill(0, 0, WIDTH, 44, SLATE[1]);
        pen.fill(0, 44, WIDTH, WALL_FOOT - 44, glow.darker());
        pen.fill(0, 44, WIDTH, 2, if lights.pulse { tube } else { glow });
        pen.fill(0, 88, WIDTH, WALL_FOOT - 88, glow);
        if pen.reaches(33, 41) {
            for (nth, x) in (0..).zip((6..WIDTH).step_by(26)) {
                let is_lit = lights.is_steady || (nth + beat) % 3 != 0;
                pen.fill(x, 33 + (nth & 1) * 3, 4, 5, if is_lit { flare } else { glow });
            }
        }
        pen.fill(226, 0, 1, 30, SLATE[4]);
        for (sprite, x, y) in [(&BAR, 78, 51), (&DECKS, 166, 63), (&BALL, 217, 30), (&FERN, 40, 77)]
        {
            pen.blit(sprite, x, y, how);
        }
        let Rect { x, y, w, h } = EXIT;
        pen.fill(x, y, w, h, INK);
        pen.fill(x + 2, y + 2, w - 4, h - 2, SLATE[2]);
        pen.fill(x + 4, y + 24, w - 8, 2, SLATE[5]);
        pen.fill(x + 5, y - 9, w - 10, 7, LEAF[3]);
        pen.fill(x + 8, y - 6, w - 16, 1, WHITE);
    }
    for (course, rows) in (0..).zip(COURSES.windows(2)) {
        if pen.reaches(rows[0], rows[1]) {
            let (tile, depth) = (26 + 8 * course, rows[1] - rows[0]);
            pen.fill(0, rows[0], WIDTH, depth, SLATE[1]);
            let first =
                ((course + if lights.is_steady { 0 } else { beat }) & 1) * tile - course * 9;
            for x in (first..WIDTH).step_by(2 * tile as usize) {
                pen.fill(x, rows[0] + 1, tile, depth - 1, glow);
            }
        }
    }
    // The rest of the room, of whom there are more when it is fuller.
    if pen.reaches(86, 120) {
        for nth in 0..i32::from(view.inside() / 5).min(6) {
            pen.sprite(&DANCER[(nth + beat) as usize & 1], 270 - (nth * 97) % 262, 87);
        }
    }
}

impl DoorScreen {
    pub(super) fn draw_room(
        &self,
        pen: &mut Pen<'_, '_>,
        (view, floor): (View<'_>, Floor<'_>),
        lights: &Lights,
        places: &Places,
    ) {
        backdrop(pen, view, lights);
        let (time_ms, unlit) = (self.street_ms, !view.is_lit());
        if pen.reaches(84, 148) {
            for (place, guest) in floor.guests().enumerate() {
                let area = place_of(place, places);
                let (x, y) = (area.center().x, area.bottom());
                if floor.facing() == Some(place) {
                    pen.fill(x - 8, y - 3, 16, 7, GOLD[4]);
                    pen.fill(x - 11, y - 2, 22, 5, GOLD[4]);
                    pen.sprite(&ARROW_DOWN, x - ARROW_DOWN.width() / 2, area.y - 4);
                }
                let slump = (i32::from(view.elapsed().0 / 5) + place as i32) & 1;
                let lean = sway(&guest.figure, time_ms) / 2;
                doll::far(
                    pen,
                    x,
                    y,
                    &guest.figure,
                    &Pose { lean, slump, unlit, ..Pose::default() },
                );
                if guest.is_marked {
                    let top = area.y - 9 + slump;
                    pen.fill(x - 3, top - 1, 6, 13, WHITE);
                    pen.fill(x - 2, top, 4, 7, RED[2]);
                    pen.fill(x - 2, top + 8, 4, 3, RED[2]);
                }
            }
        }
        if let Some((gone, age_ms @ ..MARCH_MS)) = self.walked_out.get() {
            let x = lerp(MARK_X, WIDTH + 40, ease_in(progress(age_ms, MARCH_MS)));
            let (eyes, mouth, stride) = (Eyes::Wincing, Mouth::Open, wave(age_ms, 200, 4));
            let pose = Pose { eyes, mouth, stride, lean: -6, unlit, ..Pose::default() };
            doll::close(pen, x, MARK_Y - 4, &gone.figure, &pose);
            pen.sprite(&HAND, x - 36, MARK_Y - 80);
        } else if let Some(guest) = floor.facing().and_then(|place| floor.guests().nth(place)) {
            let figure = &guest.figure;
            torch_beam(pen, view, MARK_X, time_ms);
            ground(pen, MARK_X);
            let pose = Pose { lean: sway(figure, time_ms), unlit, ..Pose::of(figure) };
            doll::close(pen, MARK_X, MARK_Y, figure, &pose);
            let top = MARK_Y - doll::HEIGHT + pose.head_drop(figure);
            draw_habit(pen, MARK_X, top, figure, wave(time_ms, 1_000, 2));
            let place = floor.facing().unwrap_or(0) + 1;
            tag(pen, MARK_X + 21, MARK_Y - 34, &say::guest_number(place, floor.guests().len()));
        }
    }
}

//! The whole picture, from back to front.

use callout_core::door::{Attention, BEAT, Card, Offence, Tell, Verdict, View};

use super::brawl;
use super::controls::Action;
use super::pen::Pen;
use super::places::Places;
use super::street::{self, Lights, Premises};
use super::summary::{self, HEADLINE_MS};
use super::{DoorScreen, card, code, phone, stamp, tutor};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::layout::Layout;
use crate::engine::motion::{ease_out, lerp, progress, wave};
use crate::engine::palette::{INK, PINK, PLUM, SKIN};
use crate::engine::ui::Controls;
use crate::screen::Frame;

/// The ID that the bouncer has, at the rope or on the floor, and what a blacklight shows on it.
fn held_up(view: View<'_>) -> Option<(Card<'_>, Option<Tell>)> {
    match view.floor() {
        Some(floor) => Some((floor.card()?, floor.glow())),
        None => view.up().and_then(|up| Some((up.card()?, up.glow()))),
    }
}

impl DoorScreen {
    pub(super) fn draw_all(&self, canvas: &mut Canvas<'_>, view: View<'_>, frame: &Frame<'_>) {
        let layout = frame.layout;
        let places = Places::of(layout);
        let debrief = view.debrief();
        if let Some(debrief) = debrief.filter(|_| self.over_ms >= HEADLINE_MS) {
            let page = self.page.max(summary::first_page(debrief, layout));
            street::after_hours(canvas, layout, &Premises::of(view));
            summary::draw(canvas, view, debrief, (page, self.over_ms - HEADLINE_MS), layout);
            return summary::controls(debrief, page, layout).draw_hints(canvas, self.focus, frame);
        }
        canvas.clipped(places.street, |canvas| {
            self.draw_street(&mut Pen { canvas, lens: places.lens }, view, frame);
        });
        self.draw_gauges(canvas, view, places);
        self.draw_tools(canvas, view, places);
        if let Some(debrief) = debrief {
            summary::draw_headline(canvas, places.street, debrief.ending, self.over_ms);
            return Controls::<Action>::default().draw_hints(canvas, self.focus, frame);
        }
        self.draw_opened(canvas, view, places);
        self.draw_speech(canvas, view, places);
        self.draw_interruption(canvas, view, places);
        if self.has_room_for_advice(view, places)
            && let Some(advice) = tutor::advice(view, frame)
        {
            self.draw_advice(canvas, view, advice, places);
        }
        if canvas.touches(layout.hint_bar()) {
            self.controls(view, places).draw_hints(canvas, self.focus, frame);
        }
    }

    fn draw_street(&self, pen: &mut Pen<'_, '_>, view: View<'_>, frame: &Frame<'_>) {
        let denied = self.farewell.get().filter(|(gone, _)| gone.verdict == Verdict::Deny);
        let held = denied.is_some_and(|(_, age_ms)| stamp::is_held(age_ms));
        let lights = Lights {
            dark: view.is_dark(),
            pulse: frame.settings.flashes && view.elapsed().0 % BEAT.0 < 3,
            is_steady: !frame.settings.flashes,
            door_open: self.is_door_open(),
            time_ms: self.street_ms,
        };
        if let Some(floor) = view.floor() {
            return self.draw_room(pen, (view, floor), &lights, Places::of(frame.layout));
        }
        if held && frame.settings.flashes {
            stamp::burst(pen);
        } else {
            let premises = &Premises::of(view);
            street::backdrop(pen, premises, &lights);
            street::signs(pen, premises, &lights);
            let pitch = if frame.layout == Layout::Square { 13 } else { 19 };
            self.draw_background_people(pen, view, pitch);
            brawl::draw(pen, view, self.street_ms);
            street::rain(pen, self.street_ms);
        }
        self.draw_patron(pen, view);
        if let Some((gone, age_ms)) = denied {
            stamp::victim(pen, &gone.figure, age_ms, gone.unlit);
            if view.up().is_none() {
                stamp::stamp(pen, &gone.figure, age_ms);
            }
        }
    }

    /// Draws the ID, the code or the phone, as it comes up.
    fn draw_opened(&self, canvas: &mut Canvas<'_>, view: View<'_>, places: &Places) {
        let risen =
            self.opening.age_ms().map_or(0, |age| lerp(14, 0, ease_out(progress(age, 120))));
        let (area, zoom) = (places.opened.moved(0, risen), places.lens.zoom);
        let held =
            Rect { x: area.right() - 138 - 52 * (zoom - 1), w: 138 + 52 * (zoom - 1), ..area };
        match view.attention() {
            Attention::Card if let Some((card, glow)) = held_up(view) => {
                let pen = &mut Pen::new(canvas, area.x, area.y, zoom);
                card::draw(pen, &card, view.date());
                if let Some(tell) = glow {
                    let color = if self.blinks() { PINK[2] } else { PLUM[3] };
                    card::ring(pen, Offence::Fake(tell), color);
                }
            }
            Attention::Code => code::draw(canvas, held, view, places.font),
            Attention::Phone => {
                let body = Rect { h: if places.is_wide() { 152 } else { 139 }, ..held };
                phone::draw(canvas, body, view, self.scroll, places.font);
                // A thumb that is going through the motions.
                let y = body.bottom() - 34 + wave(self.clock_ms, 700, 9);
                let thumb = Rect::new(body.right() - 5, y, 11 * zoom, 9 * zoom);
                canvas.rounded(thumb.inset(-1, -1), INK);
                canvas.rounded(thumb, SKIN[3]);
                canvas.rounded(Rect { w: 4 * zoom, ..thumb.inset(1, 2 * zoom) }, SKIN[5]);
            }
            Attention::Street | Attention::Patron(_) | Attention::Card => (),
            _ => (),
        }
    }
}

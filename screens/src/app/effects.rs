//! What the app lays over any screen: fades, shakes and toasts.

use crate::engine::gfx::Canvas;
use crate::engine::layout::Layout;
use crate::engine::motion::{ONE, ease_out, lerp, progress, scatter};
use crate::engine::palette::{INK, Mood, Palette};
use crate::engine::ui;
use crate::screen::{Feedback, Toast};
use crate::timeline::Timeline;
use callout_core::profile::Settings;

const FADE_MS: u32 = 200;
/// A fade starts from here and not from black, so that a press shows its answer at once.
const FADE_FROM: i32 = 11;
const SHAKE_MS: u32 = 260;
const SHAKE_STEP_MS: u32 = 33;
const TOAST_SLIDE_MS: u32 = 110;
const TOAST_MS: u32 = 1_800;
const TOAST_MS_PER_BYTE: u32 = 35;
/// What is left of lightning when flashes are off.
const GLIMMER: u8 = 1;

pub(super) struct Effects {
    fade: Timeline,
    shake: Timeline,
    shake_pixels: u8,
    toast: Option<(Toast, Timeline)>,
    mood: Mood,
    palette: Palette,
}

impl Effects {
    pub(super) fn new() -> Self {
        let (fade, shake, mood) = Default::default();
        Self { fade, shake, shake_pixels: 0, toast: None, mood, palette: Palette::new(mood) }
    }

    pub(super) fn palette(&self) -> &Palette {
        &self.palette
    }

    /// Marks a change of place.
    pub(super) fn fade_in(&mut self) {
        (self.fade, self.toast) = (Timeline::lasting(FADE_MS), None);
    }

    pub(super) fn advance(&mut self, elapsed_ms: u32, feedback: &mut Feedback) {
        self.fade.advance(elapsed_ms, feedback);
        self.shake.advance(elapsed_ms, feedback);
        if let Some((_, clock)) = &mut self.toast {
            // While it hangs still there is nothing to redraw.
            let (before, mut unseen) = (lowered(*clock), Feedback::default());
            clock.advance(elapsed_ms, &mut unseen);
            feedback.redraw |= lowered(*clock) != before;
        }
        self.toast.take_if(|(_, clock)| clock.is_over());
    }

    pub(super) fn settle(&mut self, mut mood: Mood, settings: Settings, feedback: &mut Feedback) {
        if let Some(text) = feedback.toast.take() {
            let duration_ms = TOAST_MS + text.len() as u32 * TOAST_MS_PER_BYTE;
            self.toast = Some((text, Timeline::lasting(duration_ms)));
            feedback.redraw();
        }
        let pixels = core::mem::take(&mut feedback.shake);
        if pixels > 0 && settings.shake {
            (self.shake, self.shake_pixels) = (Timeline::lasting(SHAKE_MS), pixels);
        }
        mood.high_contrast = settings.high_contrast;
        mood.fade = mood.fade.max(lerp(FADE_FROM, 0, self.fade.whole()) as u8);
        if !settings.flashes {
            mood.lightning = mood.lightning.min(GLIMMER);
        }
        if mood != self.mood {
            (self.mood, self.palette) = (mood, Palette::new(mood));
            feedback.redraw();
        }
    }

    pub(super) fn shaken(
        &self,
        canvas: &mut Canvas<'_>,
        layout: Layout,
        draw: &dyn Fn(&mut Canvas<'_>),
    ) {
        if self.shake.is_over() {
            return draw(canvas);
        }
        let reach = lerp(self.shake_pixels.into(), 0, self.shake.whole());
        let jolt = |axis| scatter(self.shake.now_ms() / SHAKE_STEP_MS, axis, 2 * reach + 1) - reach;
        canvas.fill(layout.screen(), INK);
        canvas.shifted(jolt(0), jolt(1), |canvas| canvas.clipped(layout.screen(), draw));
    }

    pub(super) fn draw_toast(&self, canvas: &mut Canvas<'_>, layout: Layout) {
        if let Some((text, clock)) = &self.toast {
            ui::toast(canvas, layout, text, lowered(*clock));
        }
    }
}

/// How far a toast has come down. It starts half way, to be seen in its first frame.
fn lowered(clock: Timeline) -> i32 {
    let leaving = progress(clock.left_ms(), TOAST_SLIDE_MS);
    lerp(ONE / 2, ONE, ease_out(clock.part(0, TOAST_SLIDE_MS))).min(leaving)
}

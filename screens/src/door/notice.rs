//! What stands beside the tools: the inspector's remark, a new text, or else advice.

use callout_core::door::{Advice, Attention, Refusal, Step, Verdict, View};

use super::bench::Bench;
use super::controls::Tool;
use super::gauges::Gauges;
use super::places::Places;
use super::screen::Remark;
use super::{DoorScreen, phone, stamp};
use crate::art::door::MANAGER;
use crate::art::shell::ARROW_DOWN;
use crate::engine::gfx::{Blit, Canvas, Rect};
use crate::engine::motion::{ease_out, lerp, progress, wave};
use crate::engine::palette::{GOLD, INK, RED, SKY, WHITE};
use crate::engine::text::Font;
use crate::engine::ui::{Sheet, paper, tip, tip_height};
use crate::words::door as say;

const PADDING: i32 = 4;
/// The most rows that a notice can reach.
const TALLEST: i32 = 64;
/// How long somebody who has been stamped has the footpath to themselves.
const DIGNITY_MS: u32 = 2 * stamp::WALK_MS;

fn standing(places: &Places, height: i32) -> Rect {
    Rect { y: places.notice.y - height, h: height, ..places.notice }
}

fn reaches_notices(canvas: &Canvas<'_>, places: &Places) -> bool {
    canvas.touches(standing(places, TALLEST).inset(0, -2))
}

impl DoorScreen {
    /// Whether a notice would be in the way of the stamp or the line, or behind the phone.
    fn is_crowded(&self, view: View<'_>, places: &Places) -> bool {
        let stamping = self.stamp_ms().is_some_and(|age_ms| age_ms < DIGNITY_MS);
        matches!(self.bench(view), Some(Bench::Steering(_)))
            || stamping && view.up().is_none()
            || !places.is_wide() && view.attention() == Attention::Phone
    }

    /// How long a new text has stood here. In the wide layout the phone shows it instead.
    fn text_ms(&self, places: &Places) -> Option<u32> {
        self.buzz.age_ms().filter(|_| !places.is_wide())
    }

    pub(super) fn has_room_for_advice(&self, view: View<'_>, places: &Places) -> bool {
        let inspected = matches!(self.remark.get(), Some((Remark::Inspector(_), _)));
        let is_busy = self.refusal.get().is_some() || self.bench(view).is_some();
        !inspected && !is_busy && self.text_ms(places).is_none() && !self.is_crowded(view, places)
    }

    pub(super) fn draw_interruption(
        &self,
        canvas: &mut Canvas<'_>,
        view: View<'_>,
        places: &Places,
    ) {
        if !reaches_notices(canvas, places) || self.is_crowded(view, places) {
            return;
        }
        if let Some((&refusal, _)) = self.refusal.get() {
            draw_refusal(canvas, places, refusal);
        } else if let Some((&Remark::Inspector(words), _)) = self.remark.get() {
            draw_remark(canvas, places, view.say(words));
        } else if let Some(age_ms) = self.text_ms(places)
            && let Some(text) = view.text(0)
        {
            draw_text(canvas, places, &text.into(), age_ms);
        }
    }

    /// Draws a tip, and points out the tool or the gauge that it is about.
    pub(super) fn draw_advice(
        &self,
        canvas: &mut Canvas<'_>,
        view: View<'_>,
        advice: Advice<'_>,
        places: &Places,
    ) {
        if reaches_notices(canvas, places) {
            let words = advice.words();
            tip(
                canvas,
                standing(places, tip_height(&canvas.words(), words, places.notice.w)),
                words,
            );
        }
        let Some(area) = subject(advice.step, view, places) else { return };
        if self.blinks() {
            canvas.rounded_outline(area, WHITE);
        }
        // Speech hangs just under the gauges, where an arrow would cover it.
        if area.y < places.street.y {
            let color = if self.blinks() { WHITE } else { GOLD[3] };
            return canvas.fill(Rect { y: area.bottom() - 1, h: 3, ..area }, color);
        }
        // Over the left of a compact strip it must keep clear of the advice itself.
        let is_cramped = !places.is_wide() && area.center().x < places.notice.right();
        let size = if is_cramped { 1 } else { 2 };
        let (arrow, y) = (&ARROW_DOWN, area.y + 2 - size * ARROW_DOWN.height());
        let x = area.center().x - size * arrow.width() / 2;
        canvas.blit(arrow, x, y + wave(self.clock_ms, 500, size), Blit::PLAIN.scale(size));
    }
}

/// Where the thing is that some advice is about.
fn subject(step: Step, view: View<'_>, places: &Places) -> Option<Rect> {
    let tool = |tool: Tool| tool.area(view, places);
    let gauges = || Gauges::of(places);
    Some(match step {
        Step::Rope | Step::Card => tool(Tool::Middle),
        Step::Code => tool(Tool::Code),
        Step::PatDown => tool(Tool::PatDown),
        Step::Test | Step::Probe | Step::Patrol => tool(Tool::Test),
        Step::Verify => tool(Tool::Phone),
        Step::Click => tool(Tool::Clicker),
        Step::Decide(Some(Verdict::Admit)) => tool(Tool::Admit),
        Step::Decide(Some(Verdict::Deny)) | Step::Eject => tool(Tool::Deny),
        Step::Torch => places.torch,
        Step::Fill => gauges().meters[0].inset(-1, 0),
        Step::Hurry => gauges().meters[1].inset(-1, 0),
        Step::Phone => gauges().meters[2].inset(-1, 0),
        Step::Hold => gauges().room,
        Step::Beware => gauges().heat,
        Step::Decide(_) | Step::Presume | Step::CountFriends | Step::Excuse => return None,
        _ => return None,
    })
}

fn draw_refusal(canvas: &mut Canvas<'_>, places: &Places, refusal: Refusal) {
    let depth = canvas.words().depth(Font::Body, refusal, places.notice.w - 2 * PADDING);
    let plate = standing(places, depth + 2 * PADDING);
    canvas.cover(plate);
    canvas.rounded(plate, RED[3]);
    canvas.fill(plate.inset(1, 1), RED[0]);
    canvas.paragraph(plate.inset(PADDING, 0).moved(0, PADDING), Font::Body.ink(WHITE), refusal);
}

fn draw_remark(canvas: &mut Canvas<'_>, places: &Places, words: &str) {
    let mut form = standing(
        places,
        canvas.words().depth(Font::Body, words, places.notice.w - 2 * PADDING) + 17,
    );
    paper(canvas, form, Sheet::BOND);
    let heading = form.cut_top(13).inset(PADDING, 0).moved(0, 1);
    canvas.label(heading, Font::Bold.ink(SKY[2]), say::INSPECTOR);
    canvas.paragraph(form.inset(PADDING, 0).moved(0, 1), Font::Body.ink(INK), words);
}

fn draw_text(canvas: &mut Canvas<'_>, places: &Places, text: &phone::Bubble<'_>, age_ms: u32) {
    let width = places.notice.w - 19;
    let height = phone::bubble_height(&canvas.words(), text, width, Font::Body).max(16) + 2;
    let mut plate = standing(places, height).moved(0, lerp(3, 0, ease_out(progress(age_ms, 150))));
    canvas.cover(plate);
    canvas.rounded(plate, INK);
    let face = plate.cut_left(18);
    canvas.sprite(&MANAGER, face.x + 1, face.y + 1);
    phone::bubble(canvas, Rect { w: width, ..plate.inset(0, 1) }, text, Font::Body);
}

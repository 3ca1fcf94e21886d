//! The morning after: the yard as the storm left it, and why, a page at a time.

mod par;
mod report;
mod story;

use callout_core::limits::FAILURES;
use callout_core::rig::{self, Command, Debrief, Garden, Par, Stage, View};
use heapless::Vec;

use super::diorama::Diorama;
use super::places::Places;
use super::rigging::numbered;
use super::sail::Motion;
use super::yard::{Figure, Pose, center};
use crate::art::rig::MARK_CROSS;
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::input::{Button, Input};
use crate::engine::layout::Layout;
use crate::engine::palette::Mood;
use crate::engine::ui::{self, Controls, Focus};
use crate::screen::{Context, Frame};
use crate::sound::Cue;
use crate::words::hint;
use crate::words::rig as say;

/// Dawn takes this long to come up. Until it has, presses meant for the storm are ignored.
const DAWN_MS: u32 = 480;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Verdict,
    /// The night beside par, once it is won.
    Par(Par),
    /// What hurt the garden, if it was not saved.
    Garden,
    /// The failure at this position in the debrief's list.
    Failure(u8),
    /// Each corner's peak. The wide layout shows this all the time.
    Peaks,
    /// The line that par is of, which is the one that would have held.
    Witness,
}

#[derive(Clone, Copy, Debug)]
enum Action {
    Turn(usize),
    Leave,
    Pause,
}

#[derive(Clone, Debug)]
pub(super) struct DebriefScreen {
    diorama: Diorama,
    page: usize,
    dark_ms: u32,
    par: Option<Par>,
    rigger: Figure,
}

impl DebriefScreen {
    pub(super) fn open(view: View<'_>, layout: Layout) -> Self {
        let mut diorama = Diorama::new(view, layout);
        show_aftermath(view, &mut diorama);
        Self { rigger: onlooker(view, &diorama), diorama, page: 0, dark_ms: 0, par: view.par() }
    }

    fn pages(
        &self,
        view: View<'_>,
        debrief: &Debrief<'_>,
        layout: Layout,
    ) -> Vec<Page, { FAILURES + 5 }> {
        let is_hurt = debrief.outcome.garden != Garden::Saved && !view.terms().beyond_saving;
        let failures = (0..debrief.failures.len() as u8).map(Page::Failure);
        [Page::Verdict]
            .into_iter()
            .chain(self.par.filter(|_| debrief.outcome.won).map(Page::Par))
            .chain(failures)
            .chain(is_hurt.then_some(Page::Garden))
            .chain((!layout.is_wide()).then_some(Page::Peaks))
            .chain(view.par_line().map(|_| Page::Witness))
            .collect()
    }

    /// Fades in from a storm that has left the ground this `wet`.
    pub(super) fn arrive(&mut self, wet: i32, view: View<'_>, cx: &mut Context<'_, Command>) {
        (self.dark_ms, self.diorama.air.wet) = (DAWN_MS, wet);
        let won = view.debrief().is_some_and(|debrief| debrief.outcome.won);
        cx.medals = self.par.map(|par| par.medals).unwrap_or_default();
        cx.cue(if won { Cue::Win } else { Cue::Lose });
    }

    pub(super) fn advance(&mut self, elapsed_ms: u32, cx: &mut Context<'_, Command>) {
        if self.dark_ms > 0 {
            self.dark_ms = self.dark_ms.saturating_sub(elapsed_ms);
            cx.redraw();
        }
    }

    pub(super) fn mood(&self) -> Mood {
        Mood { fade: (self.dark_ms * u32::from(Mood::FULL) / DAWN_MS) as u8, ..Mood::default() }
    }

    fn controls(&self, count: usize, layout: Layout) -> Controls<Action> {
        let mut controls = Controls::default();
        let (next, strip) = (Action::Turn(self.page + 1), Places::of(layout, Stage::Debrief).strip);
        if self.page + 1 < count {
            controls
                .key(Button::A, next, hint::NEXT)
                .key(Button::Right, next, None)
                .target(strip, next);
            controls.key(Button::X, Action::Leave, say::INVOICE);
        } else {
            controls.key(Button::A, Action::Leave, say::INVOICE);
        }
        match self.page.checked_sub(1).map(Action::Turn) {
            Some(back) => controls.key(Button::B, back, hint::BACK).key(Button::Left, back, None),
            None => controls.key(Button::B, Action::Pause, hint::PAUSE),
        };
        if layout.is_wide() {
            controls.target(
                report::button(layout),
                if self.page + 1 < count { next } else { Action::Leave },
            );
        }
        controls
    }

    pub(super) fn input(&mut self, input: Input, view: View<'_>, cx: &mut Context<'_, Command>) {
        let Some(debrief) = view.debrief().filter(|_| self.dark_ms == 0) else { return };
        let pages = self.pages(view, &debrief, cx.frame.layout);
        match self.controls(pages.len(), cx.frame.layout).respond(input, &mut Focus::default(), cx)
        {
            Some(Action::Turn(page)) => {
                self.page = page;
                let has_medals = matches!(pages[page], Page::Par(par) if par.medals.count() > 0);
                cx.cue(if has_medals { Cue::Till } else { Cue::Paper });
                match view.par_line().filter(|_| pages[page] == Page::Witness) {
                    Some(plan) => self.diorama.imagine(view, plan),
                    None => show_aftermath(view, &mut self.diorama),
                }
            }
            Some(Action::Leave) => {
                cx.cue(Cue::Confirm);
                cx.leave();
            }
            Some(Action::Pause) => cx.pause(),
            None => {}
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, view: View<'_>, frame: &Frame<'_>) {
        let Some(debrief) = view.debrief() else { return };
        let (layout, pages) = (frame.layout, self.pages(view, &debrief, frame.layout));
        let page = pages[self.page];
        self.diorama.draw(canvas, view, &|canvas| {
            if page != Page::Witness {
                self.diorama.draw_rigger(canvas, view, &self.rigger);
            }
            mark_corners(canvas, view, &debrief, &self.diorama, page);
        });
        story::draw(canvas, layout, view, &debrief, page, (self.page + 1, pages.len()));
        if layout.is_wide() {
            report::draw(canvas, view, &debrief, self.par, layout);
            ui::button(
                canvas,
                report::button(layout),
                if self.page + 1 < pages.len() { hint::NEXT } else { say::INVOICE },
                true,
            );
        }
        self.controls(pages.len(), layout).draw_hints(canvas, Focus::default(), frame);
    }
}

fn show_aftermath(view: View<'_>, diorama: &mut Diorama) {
    diorama.survey(view);
    diorama.hang_sail(view, &Motion::at_rest(view));
}

/// The rigger has come round to the front of the bed for a look, clear of posts and badges.
fn onlooker(view: View<'_>, diorama: &Diorama) -> Figure {
    let won = view.debrief().is_some_and(|debrief| debrief.outcome.won);
    // Holding on over a lost garden is a win, and nothing to cheer.
    let pose = if won && !view.terms().beyond_saving { Pose::Cheer } else { Pose::Slump };
    let (yard, bed) = (view.yard(), view.yard().bed.area);
    let y = (bed.y + bed.depth + 90).min(yard.size.y);
    let places =
        [2, 0, 4, 1, 3].map(|quarters| rig::Point { x: bed.x + bed.width / 4 * quarters, y });
    let clearance = |at: &rig::Point| {
        let x = diorama.camera.foot(*at).x;
        let in_front = yard.anchors.iter().filter(|anchor| anchor.at.y > bed.y);
        in_front.map(|anchor| (diorama.eye(anchor).x - x).abs()).min()
    };
    let at = places.into_iter().max_by_key(clearance).unwrap_or_default();
    Figure { at, pose, faces_left: false, beat: 0 }
}

fn mark_corners(
    canvas: &mut Canvas<'_>,
    view: View<'_>,
    debrief: &Debrief<'_>,
    diorama: &Diorama,
    page: Page,
) {
    let eye =
        |anchor| view.yard().anchor(anchor).map(|anchor| diorama.eye(anchor)).unwrap_or_default();
    let plan = view.par_line().filter(|_| page == Page::Witness).unwrap_or(view.plan());
    for (index, corner) in plan.corners.iter().enumerate() {
        numbered(canvas, eye(corner.anchor), index);
    }
    for (nth, failure) in (0..).zip(debrief.failures).filter(|_| page != Page::Witness) {
        let at = eye(failure.anchor);
        center(canvas, &MARK_CROSS, at + Point::new(8, -6));
        if page == Page::Failure(nth) {
            ui::brackets(canvas, Rect::new(at.x - 8, at.y - 11, 21, 19));
        }
    }
}

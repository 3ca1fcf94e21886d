//! The storm: more goes wrong than one rigger can reach, so the player chooses what to let go.

mod bubbles;
mod chores;
mod coach;
mod controls;
mod duties;
mod gauges;
mod kelpie;
mod look;
mod news;
mod strip;
mod tempest;
mod walker;
mod weather;

use callout_core::Ticks;
use callout_core::rig::{self, Command, Event, Stage, Stake, Task, View};

use self::bubbles::Bubbles;
use self::coach::Coach;
use self::duties::Duties;
use self::gauges::Gauges;
use self::kelpie::Kelpie;
use self::news::News;
use self::tempest::Tempest;
use self::walker::Walker;
use self::weather::{Burst, Spray};
use super::diorama::Diorama;
use super::places::Places;
use super::yard::{Spot, landing};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::layout::Layout;
use crate::engine::palette::Mood;
use crate::engine::ui::Focus;
use crate::engine::words::Words;
use crate::screen::{Context, Frame};
use crate::sound::{self, Cue};

/// The plants, the dry ground and the coming gust change slowly and are dear to work out.
const SURVEY_EVERY: Ticks = Ticks(4);

/// How the storm's clock runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pace {
    Usual,
    /// Until something needs the player.
    Hurried,
    /// Not at all, while the player has a look at this duty.
    Still(Focus),
}

#[derive(Clone, Debug)]
pub(super) struct StormScreen {
    diorama: Diorama,
    tempest: Tempest,
    walker: Walker,
    kelpie: Option<Kelpie>,
    duties: Duties,
    bubbles: Bubbles,
    gauges: Gauges,
    coach: Coach,
    news: News,
    burst: Option<Burst>,
    weather: rig::Weather,
    /// The tick that the picture last caught up with.
    seen: Option<Ticks>,
    pace: Pace,
}

/// How `weather` sounds.
pub(super) fn sound_of(weather: rig::Weather) -> sound::Weather {
    let level = |amount: u16| amount.min(100) as u8;
    sound::Weather {
        wind: level(12 + weather.wind.0 / 4),
        rain: level(weather.rain.0),
        hail: level(weather.hail.0),
    }
}

impl StormScreen {
    pub(super) fn open(view: View<'_>, layout: Layout, words: Words<'_>) -> Self {
        let diorama = Diorama::new(view, layout);
        let mut screen = Self {
            tempest: Tempest::open(view),
            walker: Walker::open(view),
            kelpie: Kelpie::open(view, &diorama.camera),
            duties: Duties::default(),
            bubbles: Bubbles::default(),
            gauges: Gauges::open(view, &diorama.camera),
            coach: Coach::default(),
            news: News::default(),
            burst: None,
            weather: view.weather(),
            seen: None,
            pace: Pace::Usual,
            diorama,
        };
        screen.pose(view, 0, words);
        screen
    }

    pub(super) fn is_hurried(&self) -> bool {
        self.pace == Pace::Hurried
    }

    const fn is_still(&self) -> bool {
        matches!(self.pace, Pace::Still(_))
    }

    /// How much rain is lying on the ground, in percent.
    pub(super) fn wet(&self) -> i32 {
        self.diorama.air.wet
    }

    pub(super) fn holds_clock(&self) -> bool {
        self.is_still() || self.coach.holds_clock()
    }

    fn slow_down(&mut self) {
        if self.is_hurried() {
            self.pace = Pace::Usual;
        }
    }

    pub(super) fn hear(&mut self, event: Event, view: View<'_>, cx: &mut Context<'_, Command>) {
        self.news.report(event, view);
        let camera = self.diorama.camera;
        match event {
            Event::StormBegan | Event::Started(Task::Tarp) => cx.cue(Cue::Unfurl),
            Event::GustComing => self.tempest.maybe_strike(view, cx),
            Event::WindChanged | Event::HailBegan => cx.cue(Cue::Alert),
            Event::ChoreAppeared(_) => {
                self.seen = None;
                cx.cue(Cue::Alert);
            }
            Event::Creaked(_) => {
                self.slow_down();
                cx.cue(Cue::Creak);
            }
            Event::LetGo(failure) => {
                self.slow_down();
                cx.cue(Cue::Snap);
                cx.shake(4);
                let anchor = view.yard().anchor(failure.anchor);
                self.burst =
                    anchor.map(|anchor| Burst::new(self.diorama.eye(anchor), Spray::Sparks));
            }
            Event::Broke(item) => {
                cx.cue(Cue::Smash);
                cx.shake(3);
                if let Some(prop) = view.yard().props.iter().find(|prop| prop.item == item) {
                    let at = camera.spot(Spot::above(prop.at, 40));
                    self.burst = Some(Burst::new(at, Spray::Shards));
                }
            }
            Event::ChoreMissed(index) => match view.chore(index) {
                Some(chore) if chore.stake == Stake::Tip => {
                    cx.cue(Cue::Debit);
                    let at = camera.spot(Spot::above(chore.at, 40));
                    self.burst = Some(Burst::new(at, Spray::Shards));
                }
                _ => cx.cue(Cue::Flap),
            },
            Event::Struck(index) => self.struck(index, view, cx),
            Event::Started(Task::Ease(_) | Task::TakeUp(_) | Task::Rehook(_) | Task::Brace(_)) => {
                cx.cue(Cue::Ratchet);
            }
            Event::Aided { .. } => {
                self.seen = None;
                self.kelpie.iter_mut().for_each(|kelpie| kelpie.call(view, &camera));
            }
            Event::Finished(task) => self.finished(task, cx),
            Event::Edited | Event::Started(_) | Event::StormEnded => {}
            _ => {}
        }
    }

    fn struck(&mut self, index: u8, view: View<'_>, cx: &mut Context<'_, Command>) {
        let Some(chore) = view.chore(index) else { return };
        let spray = match chore.stake {
            Stake::Garden(_) => Spray::Leaves,
            Stake::Corner(..) => Spray::Sparks,
            Stake::Item(_) | Stake::Tip => Spray::Shards,
            _ => Spray::Shards,
        };
        self.burst =
            Some(Burst::new(self.diorama.camera.spot(landing(view.yard(), &chore)), spray));
        self.seen = None;
        cx.cue(Cue::Stamp);
        cx.shake(3);
    }

    fn finished(&mut self, task: Task, cx: &mut Context<'_, Command>) {
        self.seen = None;
        cx.cue(match task {
            Task::Rehook(_) => Cue::Hook,
            Task::Push => {
                self.burst =
                    self.diorama.sail.as_ref().map(|sail| Burst::new(sail.middle(), Spray::Water));
                Cue::Splash
            }
            Task::Chore(_) => {
                let hands = Spot::above(self.walker.figure(0).at, 120);
                self.burst = Some(Burst::new(self.diorama.camera.spot(hands), Spray::Sparks));
                Cue::Credit
            }
            Task::Ease(_) | Task::TakeUp(_) | Task::Brace(_) | Task::Tarp => Cue::Done,
            _ => Cue::Done,
        });
    }

    pub(super) fn advance(
        &mut self,
        elapsed_ms: u32,
        view: View<'_>,
        cx: &mut Context<'_, Command>,
    ) {
        if elapsed_ms == 0 || self.is_still() {
            return;
        }
        self.tempest.advance(elapsed_ms, view, cx);
        self.walker.advance(elapsed_ms, view, cx);
        self.kelpie.iter_mut().for_each(|kelpie| kelpie.advance(elapsed_ms));
        self.news.advance(elapsed_ms, view);
        self.burst = self.burst.and_then(|burst| burst.older(elapsed_ms));
        let waiting = self.duties.list.len();
        self.pose(view, cx.frame.between_ticks, cx.frame.words);
        self.coach.advance(elapsed_ms, view, &self.duties, cx);
        self.diorama.air.is_held = self.holds_clock();
        if self.duties.list.len() > waiting {
            self.slow_down();
        }
        cx.redraw();
    }

    /// Works out this frame's picture.
    fn pose(&mut self, view: View<'_>, between_ticks: i32, words: Words<'_>) {
        let now = view.elapsed();
        let before = self.seen.replace(now);
        if before != Some(now) {
            if before.is_none_or(|before| before.0 / SURVEY_EVERY.0 != now.0 / SURVEY_EVERY.0) {
                self.diorama.survey(view);
                self.gauges.lookout = view.lookout();
            } else {
                self.diorama.glance(view);
            }
            self.walker.follow(view);
            self.weather = view.weather();
            self.duties.refresh(view, &self.gauges.lookout, &self.diorama.camera);
            self.place_bubbles(words);
        }
        self.diorama.air = self.tempest.air(view, between_ticks);
        self.diorama.hang_sail(view, &self.tempest.motion(view));
    }

    fn place_bubbles(&mut self, words: Words<'_>) {
        let (camera, is_still) = (&self.diorama.camera, self.is_still());
        self.bubbles.place(&self.duties, &self.gauges.places, camera, words, is_still);
    }

    pub(super) fn mood(&self, view: View<'_>) -> Mood {
        const NIGHTFALL: core::ops::RangeInclusive<u16> = 3..=13;
        let dusk = (NIGHTFALL.start() + view.elapsed().0 / 4).min(*NIGHTFALL.end()) as u8;
        let lightning = if self.is_still() { 0 } else { self.tempest.flash() };
        Mood { dusk, lightning, ..Mood::default() }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, view: View<'_>, frame: &Frame<'_>) {
        let (places, camera) = (Places::of(frame.layout, Stage::Storm), &self.diorama.camera);
        let (focus, looked_at) = match self.pace {
            Pace::Still(focus) => (focus, self.duties.list.get(focus.0)),
            Pace::Usual | Pace::Hurried => (Focus::default(), None),
        };
        self.diorama.draw(canvas, view, &|canvas| {
            self.kelpie.iter().for_each(|it| it.draw(canvas, camera, self.tempest.clock_ms));
            weather::draw(canvas, &self.tempest, camera);
            self.burst.iter().for_each(|burst| burst.draw(canvas, camera));
            self.gauges.draw(
                canvas,
                view,
                &self.diorama,
                frame.layout.is_wide() && self.is_still(),
            );
            bubbles::draw_paths(canvas, &self.duties, camera, self.tempest.clock_ms);
            self.diorama.draw_loose_things(canvas, view);
            let at_hand = self.duties.at_hand.map(|(task, _)| task);
            self.bubbles.draw(canvas, &self.duties, view, looked_at.map(|it| it.task).or(at_hand));
            // Nothing may hide the rigger, so they come last.
            let figure = self.walker.figure(self.diorama.air.between_ticks);
            walker::draw(canvas, view, &self.diorama, &figure);
            let top = Rect { h: 60, ..places.yard.inset(frame.layout.pick(150, 3), 3) };
            if self.is_still() {
                let plate = Rect { h: look::HEIGHT, ..top };
                look::draw(canvas, plate, looked_at, view, &self.gauges.lookout);
            } else {
                let top = self.coach.draw(canvas, top, view, frame);
                if !self.coach.has_tip() || !self.news.is_routine() {
                    self.news.draw(canvas, top, view);
                }
            }
        });
        strip::draw(canvas, places.strip, view, &self.weather, frame.layout);
        if canvas.touches(frame.layout.hint_bar()) {
            self.keys().draw_hints(canvas, focus, frame);
        }
    }
}

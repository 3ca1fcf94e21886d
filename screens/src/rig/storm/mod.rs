//! The storm: walking the yard, watching the gauges and doing what needs doing.

mod instruments;
mod jobs;
mod news;
mod tempest;
mod walker;
mod weather;

use callout_core::Ticks;
use callout_core::rig::{self, Command, Event, Stage, Task, View};

use self::news::News;
use self::tempest::Tempest;
use self::walker::Walker;
use self::weather::{Burst, Spray};
use super::diorama::Diorama;
use super::places::Places;
use super::rigging;
use super::yard::Spot;
use crate::gfx::{Canvas, Rect};
use crate::input::{Button, Input};
use crate::layout::Layout;
use crate::palette::Mood;
use crate::profile::Lesson;
use crate::scene::{Context, Frame};
use crate::sound::{self, Cue};
use crate::ui::{self, Controls, Focus, Pad};

/// Learnt by finishing any job in a storm.
const WORKING: Lesson = Lesson::rig(1);
const OPENING_TIP: &str =
    "You're under the white arrow. Walk about, watch the gauges and deal with what comes up.";
const JOBS_TIP: &str =
    "A bubble is a job. Its button, or a click, sends you there. Chores earn a tip.";
/// How long a first storm explains itself for.
const INTRODUCTION: Ticks = Ticks::seconds(7);
/// The plants and the dry ground change slowly and are dear to work out.
const SURVEY_EVERY: Ticks = Ticks(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Work(Task),
    /// Walks to the pointer.
    Walk,
    /// Starts or stops running the clock fast.
    Hurry,
    Pause,
}

#[derive(Clone, Debug)]
pub(super) struct StormScreen {
    tempest: Tempest,
    walker: Walker,
    board: jobs::Board,
    instruments: instruments::Instruments,
    news: News,
    burst: Option<Burst>,
    /// The tick that the picture last caught up with.
    seen: Option<Ticks>,
    /// Until something needs the player.
    is_hurried: bool,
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
    pub(super) fn open(view: View<'_>, diorama: &mut Diorama) -> Self {
        let mut screen = Self {
            tempest: Tempest::open(view),
            walker: Walker::open(view),
            board: jobs::Board::default(),
            instruments: instruments::Instruments::default(),
            news: News::default(),
            burst: None,
            seen: None,
            is_hurried: false,
        };
        screen.pose(view, diorama, 0);
        screen
    }

    pub(super) fn is_hurried(&self) -> bool {
        self.is_hurried
    }

    fn controls(&self, layout: Layout) -> Controls<Action> {
        let mut controls = Controls::default();
        controls.pad(Pad::All, "Walk");
        match self.board.nearest() {
            Some(job) => controls.key(Button::A, Action::Work(job.task), job.verb),
            None => controls.key(
                Button::A,
                Action::Hurry,
                if self.is_hurried { "Slow" } else { "Hurry" },
            ),
        };
        let [ease, take_up] = self.board.trims.map(Action::Work);
        controls.key(Button::X, ease, "Ease").key(Button::Y, take_up, "Tighten").key(
            Button::B,
            Action::Pause,
            "Pause",
        );
        for job in &self.board.jobs {
            controls.target(job.bubble.inset(-4, -4), Action::Work(job.task));
        }
        if layout.is_wide() {
            let [left, right] = instruments::trim_buttons(Places::of(layout, Stage::Storm).side);
            controls.target(left, ease).target(right, take_up);
        }
        controls
    }

    pub(super) fn input(
        &mut self,
        input: Input,
        view: View<'_>,
        diorama: &Diorama,
        cx: &mut Context<'_, Command>,
    ) {
        self.walker.steer(input, cx);
        let chosen = self.controls(cx.frame.layout).respond(input, &mut Focus::default(), cx);
        let on_ground = matches!(input, Input::Click(at) if diorama.camera.frame.contains(at));
        match (chosen.or(on_ground.then_some(Action::Walk)), input) {
            // A second press would start the job again from nothing.
            (Some(Action::Work(task)), _)
                if view.rigger().and_then(|rigger| rigger.task()) == Some(task) => {}
            (Some(Action::Work(task)), _) => {
                self.walker.let_go();
                cx.cue(Cue::Move);
                cx.send(Command::Work(task));
            }
            (Some(Action::Walk), Input::Click(at)) => {
                cx.send(Command::WalkTo(diorama.camera.ground_under(at)));
            }
            (Some(Action::Hurry), _) => {
                self.is_hurried = !self.is_hurried;
                cx.cue(Cue::Move);
            }
            (Some(Action::Pause), _) => cx.pause(),
            _ => {}
        }
    }

    pub(super) fn hear(
        &mut self,
        event: Event,
        view: View<'_>,
        diorama: &Diorama,
        cx: &mut Context<'_, Command>,
    ) {
        self.news.report(event);
        self.is_hurried &= !matches!(event, Event::Creaked(_) | Event::LetGo(_));
        match event {
            Event::StormBegan => {
                rigging::graduate(cx);
                cx.cue(Cue::Unfurl);
            }
            Event::GustComing => self.tempest.maybe_strike(view, cx),
            Event::WindChanged | Event::HailBegan | Event::ChoreAppeared(_) => cx.cue(Cue::Alert),
            Event::Creaked(_) => cx.cue(Cue::Creak),
            Event::LetGo(failure) => {
                cx.cue(Cue::Snap);
                cx.shake(4);
                let anchor = view.yard().anchor(failure.anchor);
                self.burst = anchor.map(|anchor| Burst::new(diorama.eye(anchor), Spray::Sparks));
            }
            Event::Broke(item) => {
                cx.cue(Cue::Smash);
                cx.shake(3);
                if let Some(prop) = view.yard().props.iter().find(|prop| prop.item == item) {
                    self.burst = Some(Burst::new(
                        diorama.camera.spot(Spot::above(prop.at, 40)),
                        Spray::Shards,
                    ));
                }
            }
            Event::ChoreMissed(_) => cx.cue(Cue::Debit),
            Event::Started(Task::Ease(_) | Task::TakeUp(_) | Task::Rehook(_)) => {
                cx.cue(Cue::Ratchet);
            }
            Event::Finished(task) => self.finished(task, diorama, cx),
            _ => {}
        }
    }

    fn finished(&mut self, task: Task, diorama: &Diorama, cx: &mut Context<'_, Command>) {
        cx.learn(WORKING);
        cx.cue(match task {
            Task::Rehook(_) => Cue::Hook,
            Task::Push => {
                self.burst =
                    diorama.sail.as_ref().map(|sail| Burst::new(sail.middle(), Spray::Water));
                Cue::Splash
            }
            Task::Chore(_) => {
                let hands =
                    diorama.rigger().map(|rigger| diorama.camera.spot(Spot::above(rigger.at, 120)));
                self.burst = hands.map(|hands| Burst::new(hands, Spray::Sparks));
                Cue::Credit
            }
            _ => Cue::Done,
        });
    }

    pub(super) fn advance(
        &mut self,
        elapsed_ms: u32,
        view: View<'_>,
        diorama: &mut Diorama,
        cx: &mut Context<'_, Command>,
    ) {
        if elapsed_ms == 0 {
            return;
        }
        self.tempest.advance(elapsed_ms, view, cx);
        self.walker.advance(elapsed_ms, view, cx);
        self.news.advance(elapsed_ms);
        self.burst = self.burst.and_then(|burst| burst.older(elapsed_ms));
        self.pose(view, diorama, cx.frame.between_ticks);
        self.is_hurried &= self.board.nearest().is_none();
        cx.redraw();
    }

    /// Works out this frame's picture.
    fn pose(&mut self, view: View<'_>, diorama: &mut Diorama, between_ticks: i32) {
        let now = view.elapsed();
        let before = self.seen.replace(now);
        if before != Some(now) {
            if before.is_none_or(|before| before.0 / SURVEY_EVERY.0 != now.0 / SURVEY_EVERY.0) {
                diorama.survey(view);
                self.instruments.read_garden(view);
            } else {
                diorama.glance(view);
            }
            self.walker.follow(view);
            self.instruments.read(view, &diorama.camera);
            self.board = jobs::Board::of(view, &diorama.camera);
        }
        diorama.air = self.tempest.air();
        diorama.hang_sail(view, &self.tempest.motion(view));
        diorama.place_rigger(self.walker.figure(between_ticks));
    }

    pub(super) fn mood(&self, view: View<'_>) -> Mood {
        const NIGHTFALL: core::ops::RangeInclusive<u16> = 3..=13;
        let dusk = (NIGHTFALL.start() + view.elapsed().0 / 4).min(*NIGHTFALL.end()) as u8;
        Mood { dusk, lightning: self.tempest.flash(), ..Mood::default() }
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        view: View<'_>,
        diorama: &Diorama,
        frame: &Frame<'_>,
    ) {
        let places = Places::of(frame.layout, Stage::Storm);
        diorama.draw(canvas, view, &|canvas| {
            weather::draw(canvas, &self.tempest, &diorama.camera);
            self.burst.iter().for_each(|burst| burst.draw(canvas, &diorama.camera));
            self.instruments.draw_tags(canvas, view, frame.layout);
            self.board.draw(canvas, frame);
            walker::draw_marker(canvas, view, diorama);
            let top = Rect { h: 40, ..places.yard.inset(frame.layout.pick(90, 3), 3) };
            let tip = match self.board.nearest() {
                Some(_) => Some(JOBS_TIP),
                None => (view.elapsed() < INTRODUCTION).then_some(OPENING_TIP),
            };
            match tip.filter(|_| frame.needs(WORKING) && !self.news.is_urgent()) {
                Some(tip) => ui::tip(canvas, top, tip),
                None => self.news.draw(canvas, top, view),
            }
        });
        if frame.layout.is_wide() {
            self.instruments.draw_panel(canvas, places.side, view, frame);
        } else {
            self.instruments.draw_strip(canvas, places.strip, view);
        }
        if canvas.touches(frame.layout.hint_bar()) {
            self.controls(frame.layout).draw_hints(canvas, Focus::default(), frame);
        }
    }
}

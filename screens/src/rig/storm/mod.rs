//! The storm: walking the yard, watching the gauges and doing what needs doing.

mod chores;
mod coach;
mod corners;
mod duties;
mod instruments;
mod news;
mod tempest;
mod walker;
mod weather;

use callout_core::Ticks;
use callout_core::rig::{self, Command, Event, Stage, Task, View};

use self::coach::Coach;
use self::corners::Corners;
use self::news::News;
use self::tempest::Tempest;
use self::walker::Walker;
use self::weather::{Burst, Spray};
use super::diorama::Diorama;
use super::places::Places;
use super::yard::Spot;
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::input::{Button, Input};
use crate::engine::layout::Layout;
use crate::engine::palette::Mood;
use crate::engine::ui::{self, Controls, Focus, Pad};
use crate::engine::words::{Word, Words};
use crate::screen::{Context, Frame};
use crate::sound::{self, Cue};
use crate::words::hint;
use crate::words::rig as say;

/// The plants, the dry ground and the coming gust change slowly and are dear to work out.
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
    diorama: Diorama,
    tempest: Tempest,
    walker: Walker,
    waiting: duties::Duties,
    corners: Corners,
    coach: Coach,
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
    pub(super) fn open(view: View<'_>, layout: Layout, words: Words<'_>) -> Self {
        let diorama = Diorama::new(view, layout);
        let mut screen = Self {
            tempest: Tempest::open(view),
            walker: Walker::open(view),
            waiting: duties::Duties::default(),
            corners: Corners::open(view, &diorama.camera),
            coach: Coach::default(),
            instruments: instruments::Instruments::default(),
            news: News::default(),
            burst: None,
            seen: None,
            is_hurried: false,
            diorama,
        };
        screen.pose(view, 0, words);
        screen
    }

    pub(super) fn is_hurried(&self) -> bool {
        self.is_hurried
    }

    /// How much rain is lying on the ground, in percent.
    pub(super) fn wet(&self) -> i32 {
        self.diorama.air.wet
    }

    pub(super) fn holds_clock(&self) -> bool {
        self.coach.holds_clock()
    }

    const fn hurry_label(&self) -> Word {
        if self.is_hurried { say::SLOW } else { say::HURRY }
    }

    /// The buttons at the foot of the wide layout's panel.
    fn buttons(&self, layout: Layout) -> impl Iterator<Item = (Rect, Action, Word)> {
        let row = Places::of(layout, Stage::Storm).side.inset(9, 8).cut_bottom(19);
        let [ease, take_up] = self.waiting.trims.map(Action::Work);
        let buttons =
            [(ease, say::EASE), (take_up, say::TIGHTEN), (Action::Hurry, self.hurry_label())];
        let shown = (0..layout.pick(3, 0)).zip(buttons);
        shown.map(move |(nth, (action, label))| (row.column(nth, 3, 3), action, label))
    }

    fn controls(&self, layout: Layout) -> Controls<Action> {
        let mut controls = Controls::default();
        controls.pad(Pad::All, say::WALK);
        match self.waiting.first() {
            Some(duty) => controls.key(Button::A, Action::Work(duty.task), duty.verb),
            None => controls.key(Button::A, Action::Hurry, self.hurry_label()),
        };
        let [ease, take_up] = self.waiting.trims.map(Action::Work);
        controls.key(Button::X, ease, say::EASE).key(Button::Y, take_up, say::TIGHTEN).key(
            Button::B,
            Action::Pause,
            hint::PAUSE,
        );
        for (corner, &tag) in (0..).zip(&self.corners.tags) {
            controls.target(tag, Action::Work(Task::Brace(corner)));
        }
        for duty in &self.waiting.duties {
            controls.target(duty.bubble.inset(-4, -4), Action::Work(duty.task));
        }
        for (button, action, _) in self.buttons(layout) {
            controls.target(button, action);
        }
        controls
    }

    pub(super) fn input(&mut self, input: Input, cx: &mut Context<'_, Command>) {
        self.walker.steer(input, cx);
        let chosen = self.controls(cx.frame.layout).respond(input, &mut Focus::default(), cx);
        let on_ground = matches!(input, Input::Click(at) if self.diorama.camera.frame.contains(at));
        match (chosen.or(on_ground.then_some(Action::Walk)), input) {
            (Some(Action::Work(task)), _) => {
                self.walker.let_go();
                self.coach.see(task, cx);
                cx.cue(Cue::Move);
                cx.send(Command::Work(task));
            }
            (Some(Action::Walk), Input::Click(at)) => {
                cx.send(Command::WalkTo(self.diorama.camera.ground_under(at)));
            }
            (Some(Action::Hurry), _) => {
                self.is_hurried = !self.is_hurried;
                cx.cue(Cue::Move);
            }
            (Some(Action::Pause), _) => cx.pause(),
            _ => {}
        }
    }

    pub(super) fn hear(&mut self, event: Event, view: View<'_>, cx: &mut Context<'_, Command>) {
        self.news.report(event);
        self.is_hurried &= !matches!(event, Event::Creaked(_) | Event::LetGo(_));
        match event {
            Event::StormBegan | Event::Started(Task::Tarp) => cx.cue(Cue::Unfurl),
            Event::GustComing => self.tempest.maybe_strike(view, cx),
            Event::WindChanged | Event::HailBegan | Event::ChoreAppeared(_) => cx.cue(Cue::Alert),
            Event::Creaked(_) => cx.cue(Cue::Creak),
            Event::LetGo(failure) => {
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
                    self.burst = Some(Burst::new(
                        self.diorama.camera.spot(Spot::above(prop.at, 40)),
                        Spray::Shards,
                    ));
                }
            }
            Event::ChoreMissed(index) => {
                cx.cue(Cue::Debit);
                let place = view.chores().nth(index.into()).map(|chore| Spot::above(chore.at, 40));
                self.burst =
                    place.map(|at| Burst::new(self.diorama.camera.spot(at), Spray::Shards));
            }
            Event::Started(Task::Ease(_) | Task::TakeUp(_) | Task::Rehook(_) | Task::Brace(_)) => {
                cx.cue(Cue::Ratchet);
            }
            Event::Finished(task) => self.finished(task, cx),
            Event::Edited | Event::Started(_) | Event::StormEnded | Event::Struck(_) => {}
            _ => {}
        }
    }

    fn finished(&mut self, task: Task, cx: &mut Context<'_, Command>) {
        cx.cue(match task {
            Task::Rehook(_) => Cue::Hook,
            Task::Push => {
                self.burst =
                    self.diorama.sail.as_ref().map(|sail| Burst::new(sail.middle(), Spray::Water));
                Cue::Splash
            }
            Task::Chore(_) => {
                let hands = self
                    .diorama
                    .rigger()
                    .map(|rigger| self.diorama.camera.spot(Spot::above(rigger.at, 120)));
                self.burst = hands.map(|hands| Burst::new(hands, Spray::Sparks));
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
        if elapsed_ms == 0 {
            return;
        }
        self.tempest.advance(elapsed_ms, view, cx);
        self.walker.advance(elapsed_ms, view, cx);
        self.news.advance(elapsed_ms, view);
        self.burst = self.burst.and_then(|burst| burst.older(elapsed_ms));
        let first = |waiting: &duties::Duties| waiting.first().map(|duty| duty.task);
        let offered = first(&self.waiting);
        self.pose(view, cx.frame.between_ticks, cx.frame.words);
        self.coach.advance(elapsed_ms, view, first(&self.waiting), cx);
        self.is_hurried &= first(&self.waiting).is_none_or(|task| Some(task) == offered);
        cx.redraw();
    }

    /// Works out this frame's picture.
    fn pose(&mut self, view: View<'_>, between_ticks: i32, words: Words<'_>) {
        let now = view.elapsed();
        let before = self.seen.replace(now);
        if before != Some(now) {
            if before.is_none_or(|before| before.0 / SURVEY_EVERY.0 != now.0 / SURVEY_EVERY.0) {
                self.diorama.survey(view);
                self.corners.lookout = view.lookout();
                self.instruments.garden = self.corners.lookout.garden;
            } else {
                self.diorama.glance(view);
            }
            self.walker.follow(view);
            self.instruments.read(view);
            self.waiting.refresh(view, &self.corners, &self.diorama.camera, words);
        }
        self.diorama.air = self.tempest.air();
        self.diorama.hang_sail(view, &self.tempest.motion(view));
        self.diorama.place_rigger(self.walker.figure(between_ticks));
    }

    pub(super) fn mood(&self, view: View<'_>) -> Mood {
        const NIGHTFALL: core::ops::RangeInclusive<u16> = 3..=13;
        let dusk = (NIGHTFALL.start() + view.elapsed().0 / 4).min(*NIGHTFALL.end()) as u8;
        Mood { dusk, lightning: self.tempest.flash(), ..Mood::default() }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, view: View<'_>, frame: &Frame<'_>) {
        let places = Places::of(frame.layout, Stage::Storm);
        self.diorama.draw(canvas, view, &|canvas| {
            weather::draw(canvas, &self.tempest, &self.diorama.camera);
            self.burst.iter().for_each(|burst| burst.draw(canvas, &self.diorama.camera));
            walker::draw_over(canvas, view, &self.diorama);
            self.corners.draw_tags(canvas, view, frame.layout);
            self.waiting.draw(canvas, view, frame);
            let top = Rect { h: 60, ..places.yard.inset(frame.layout.pick(90, 3), 3) };
            let top = self.coach.draw(canvas, top, view, frame);
            self.news.draw(canvas, top, view);
        });
        if frame.layout.is_wide() {
            self.instruments.draw_panel(canvas, places.side, &self.corners, view);
            for (button, _, label) in self.buttons(frame.layout) {
                ui::button(
                    canvas,
                    button,
                    label,
                    frame.pointer.is_some_and(|at| button.contains(at)),
                );
            }
        } else {
            self.instruments.draw_strip(canvas, places.strip, view);
        }
        if canvas.touches(frame.layout.hint_bar()) {
            self.controls(frame.layout).draw_hints(canvas, Focus::default(), frame);
        }
    }
}

//! Sail nights, and the means to rehearse one.

use std::cmp::Reverse;

use callout_content::internal::rig::Survey;
use callout_content::shipped_pack as pack;
use callout_core::board::{self, Job};
use callout_core::format::Pack;
use callout_core::money::Economy;
use callout_core::profile::Lessons;
use callout_core::rig::{
    Command, Event, Fabric, Grade, Newtons, Night, Part, Plan, Setup, Stage, Task, Tension, Terms,
    View, Yard,
};
use callout_core::{Cents, ChallengeKey, Percent, SiteKey};
use callout_screens::internal::engine::gfx::Rect;
use callout_screens::internal::engine::palette::{INK, Mood, Palette};
use callout_screens::internal::rig::{RigScreen, draw_site};
use callout_screens::internal::screen::Screen;
use callout_screens::{Button, Layout};

use super::Shots;
use crate::{Rehearsal, Rules, Shot, words_of};

/// A sail night being played.
pub type Rigging<'p> = Rehearsal<RigScreen, Night<'p>>;

impl Rules<RigScreen> for Night<'_> {
    fn view(&self) -> View<'_> {
        Night::view(self)
    }

    fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), String> {
        Night::apply(self, command, &mut |event| events.push(event))
            .map_err(|why| words_of(pack()).show(why).to_string())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        Night::tick(self, &mut |event| events.push(event));
    }
}

/// A night on generous terms.
pub fn setup(site: SiteKey, challenge: ChallengeKey) -> Setup {
    Setup::new(site, challenge, Terms::within(Cents::dollars(160)))
}

/// Opens a night for a player who needs no tips.
pub fn open(pack: Pack<'_>, setup: Setup, layout: Layout) -> Rigging<'_> {
    let mut night = Rehearsal::new(Night::begin(pack, setup).expect("the night exists"), layout);
    night.frame.lessons = Lessons::ALL;
    night
}

/// The cheapest line that holds, with four corners if there is one.
pub fn sound_plan(pack: Pack<'_>, setup: Setup) -> Plan {
    let survey = Survey::fly(pack, setup.site, setup.challenge).expect("the night exists");
    let holds = survey.holding(setup.terms).into_iter();
    let best = holds.min_by_key(|hold| (Reverse(hold.plan.corners.len()), hold.cost));
    best.expect("the night can be won").plan.clone()
}

/// The same line, rigged as badly as it can be.
pub fn botched(mut plan: Plan) -> Plan {
    plan.corners.iter_mut().for_each(|corner| corner.grade = Grade::Light);
    Plan { fabric: Fabric::Membrane, tension: Tension::Slack, spares: 1, ..plan }
}

/// Rigs `plan` without going through the controls.
pub fn rig(night: &mut Rigging<'_>, plan: &Plan) {
    plan.commands().for_each(|command| _ = night.command(command));
    night.wait(500);
}

/// Lets the storm blow until `wanted` holds, or it is over.
pub fn wait_for(night: &mut Rigging<'_>, wanted: impl Fn(View<'_>) -> bool) {
    while night.rules.view().stage() == Stage::Storm && !wanted(night.rules.view()) {
        night.wait(50);
    }
}

/// A job from the board, so one with a witness, played until it is lost.
pub fn lost_job(layout: Layout) -> Rigging<'static> {
    let economy = pack().only::<Economy>().expect("the campaign has an economy");
    let lose = |(_, job): (_, Job<'_>)| {
        let board::Terms::Rig(terms) = job.terms(&economy) else { return None };
        let setup = Setup { terms, ..setup(job.site, job.challenge) };
        let mut night = open(pack(), setup, layout);
        rig(&mut night, &botched(sound_plan(pack(), setup)));
        wait_for(night.command(Command::Commit), |_| false);
        night.wait(600).rules.outcome().is_some_and(|outcome| !outcome.won).then_some(night)
    };
    pack().all().find_map(lose).expect("some job can be lost")
}

/// A sail up in the backyard in a southerly, whose hardware one gust will take a little past its
/// rating and which lets some of the weather in.
pub fn borderline(layout: Layout) -> Rigging<'static> {
    let setup = setup(SiteKey::of("backyard"), ChallengeKey::of("southerly"));
    let survey = Survey::fly(pack(), setup.site, setup.challenge).expect("the night exists");
    let first_failure = |plan: &Plan, task: Option<Task>| {
        let mut night = Night::begin(pack(), setup).expect("the night exists");
        for command in plan.commands().chain([Command::Commit]).chain(task.map(Command::Work)) {
            night.apply(command, &mut |_| {}).expect("the line is legal");
        }
        while night.is_timed() && night.view().failures().is_empty() {
            night.tick(&mut |_| {});
        }
        Some((*night.view().failures().first()?, night.view().garden()))
    };
    let is_borderline = |plan: &Plan| {
        first_failure(plan, None).is_some_and(|(failure, garden)| {
            (failure.part, plan.corners.len()) == (Part::Hardware, 4)
                && garden < Percent(95)
                && first_failure(plan, Some(Task::Brace(failure.corner))).is_none()
        })
    };
    let mut cheapened = survey.holding(setup.terms).into_iter().flat_map(|hold| {
        (0..hold.plan.corners.len()).map(|corner| {
            let mut plan = hold.plan.clone();
            plan.corners[corner].grade = Grade::Light;
            plan
        })
    });
    let mut night = open(pack(), setup, layout);
    rig(&mut night, &cheapened.find(is_borderline).expect("some line is borderline"));
    night.command(Command::Commit);
    night
}

/// Whether the gust that is coming will take a corner past its limit.
pub fn is_threatened(view: View<'_>) -> bool {
    let is_over = |loads: [Newtons; 4]| view.corners().zip(loads).any(|(it, load)| load > it.limit);
    view.gust().is_some_and(is_over)
}

pub(super) fn shots(layout: Layout) -> Shots {
    let setup = setup(SiteKey::of("backyard"), ChallengeKey::of("wild-night"));
    let plan = sound_plan(pack(), setup);
    let mut night = open(pack(), setup, layout);
    night.frame.lessons = Lessons::default();
    let mut shots = vec![("first-night", night.shot())];
    night.frame.lessons = Lessons::ALL;
    let astray = Plan::between(night.rules.view().yard(), [0, 2, 3]).expect("the anchors exist");
    rig(&mut night, &astray);
    shots.push(("not-a-sail", night.shot()));
    night.command(Command::Clear);
    rig(&mut night, &plan);
    shots.push(("rigging", night.shot()));
    shots.push(("gear", night.press(&[Button::Y, Button::Up]).shot()));
    night.frame.lessons = Lessons::default();
    shots.push(("first-storm", night.command(Command::Commit).wait(1_000).shot()));
    night.frame.lessons = Lessons::ALL;
    wait_for(&mut night, |view| view.weather().hail.0 > 20 && view.weather().wind.0 > 200);
    shots.push(("storm", night.press(&[Button::A]).wait(600).shot()));
    while night.rules.is_timed() && night.screen.mood(&night.rules.view()).lightning == 0 {
        night.wait(25);
    }
    shots.push(("lightning", night.wait(200).shot()));
    wait_for(&mut night, |_| false);
    shots.push(("won", night.wait(600).shot()));

    let mut night = borderline(layout);
    wait_for(&mut night, |view| view.garden() < Percent(97));
    shots.push(("tarp", night.command(Command::Work(Task::Tarp)).wait(500).shot()));
    wait_for(&mut night, is_threatened);
    night.wait(200).frame.lessons = Lessons::default();
    shots.push(("gust-coming", night.wait(50).shot()));
    night.press(&[Button::A]).frame.lessons = Lessons::ALL;
    shots.push(("holding", night.wait(2_200).shot()));

    let mut night = open(pack(), setup, layout);
    rig(&mut night, &botched(plan));
    shots.push(("risk-it", night.press(&[Button::Y, Button::A]).shot()));
    night.press(&[Button::A]);
    wait_for(&mut night, |view| !view.failures().is_empty());
    shots.push(("let-go", night.wait(500).shot()));
    wait_for(&mut night, |_| false);
    shots.push(("why", night.wait(600).press(&[Button::A]).shot()));
    let mut night = lost_job(layout);
    let pages = vec![Button::Right; night.rules.view().failures().len() + 1];
    shots.push(("what-hurt", night.press(&pages).shot()));
    shots.push(("would-have-held", night.press(&[Button::Right; 9]).shot()));
    shots
}

/// Every yard with a sail up, and then all of them as postcards.
pub(super) fn yards(layout: Layout) -> Shots {
    let rigged = |(site, yard): (SiteKey, Yard<'static>)| {
        let setup = setup(site, ChallengeKey::of("southerly"));
        let mut night = open(pack(), setup, layout);
        rig(&mut night, &sound_plan(pack(), setup));
        (yard.name, night.shot())
    };
    let postcards = Shot::take(layout, Palette::new(Mood::default()), |canvas| {
        canvas.fill(layout.screen(), INK);
        for (nth, site) in (0..).zip(pack().keys::<Yard>()) {
            let cell = layout.screen().inset(4, 4).column(nth % 3, 3, 4).row(nth / 3, 3, 4);
            let size = if layout == Layout::Square { Rect::new(0, 0, 44, 32) } else { cell };
            draw_site(canvas, cell.centered(size.w, size.h), pack(), site);
        }
    });
    pack().all::<Yard>().map(rigged).chain([("postcards", postcards)]).collect()
}

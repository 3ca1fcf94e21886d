//! Sail nights, and the means to rehearse one.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{LazyLock, Mutex};

use callout_content::internal::rig::Survey;
use callout_content::{Source, shipped_pack};
use callout_core::board::{self, Job};
use callout_core::format::Pack;
use callout_core::money::Economy;
use callout_core::profile::{Lesson, Lessons};
use callout_core::rig::{
    Aid, Chore, ChoreState, Command, Event, Fabric, Form, Gear, Grade, Idea, Newtons, Night, Part,
    Plan, Saved, Setup, Stage, Task, Tension, Terms, View, Yard,
};
use callout_core::{Cents, ChallengeKey, Percent, SiteKey, ToolKey};
use callout_screens::internal::engine::gfx::Rect;
use callout_screens::internal::engine::palette::{INK, Mood, Palette};
use callout_screens::internal::rig::{RigScreen, draw_site};
use callout_screens::internal::screen::Screen;
use callout_screens::{Button, Layout};

use super::Shots;
use crate::{Rehearsal, Rules, Shot, words_of};

/// The first release's campaign. It never changes, so tests can rely on its yards and storms.
pub fn pack() -> Pack<'static> {
    Pack::open_unchecked(include_bytes!("../../fixtures/v1/campaign.pack")).expect("it opens")
}

/// The same, but its storms throw things, its backyard varies and its shop runs short.
pub fn squally() -> Pack<'static> {
    const THROWS: &str =
        "throws = { things = ['trampoline', 'chair', 'branch', 'iron'], at_once = [2, 3] }";
    const VARY: &str = "vary = { missing = 2, bed = [1, 1], split = 1, worn = { most = 2, holds = 0.8, hint = 'Rust.' } }";
    const GEAR: &str = "stock = { medium = 4, heavy = 2 }\npaid_from = 45";
    static DRAFT: LazyLock<callout_content::internal::Draft> = LazyLock::new(|| {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures");
        let mut source = Source::read(&fixtures.join("v1/content")).expect("the fixture is there");
        source.set_file("squalls.toml", include_str!("../../fixtures/squalls.toml"));
        for (file, old, new) in [
            ("storms/southerly.toml", "[[storm]]", format!("[[storm]]\n{THROWS}")),
            ("storms/cyclone.toml", "[[storm]]", format!("[[storm]]\n{THROWS}")),
            ("storms/southerly.toml", "\nchores =", "\nchores = 0 #".into()),
            ("storms/cyclone.toml", "\nchores =", "\nchores = 0 #".into()),
            ("yards/backyard.toml", "[[yard]]", format!("[[yard]]\n{VARY}")),
            ("gear.toml", "[gear]", format!("[gear]\n{GEAR}")),
            ("gear.toml", "chore = 1.5\nchore_waits = 8", "chore = 1\nchore_waits = 4".into()),
        ] {
            let text = source.text(file).expect("the fixture has it").replace(old, &new);
            source.set_file(file, text);
        }
        let draft = source.draft();
        assert!(draft.problems.is_empty(), "{:#?}", draft.problems);
        draft
    });
    DRAFT.pack()
}

/// A sail night being played.
pub type Rigging<'p> = Rehearsal<RigScreen, Tonight<'p>>;

/// A night, and the pack that its words come from.
pub struct Tonight<'p>(Night<'p>, Pack<'p>);

impl<'p> std::ops::Deref for Tonight<'p> {
    type Target = Night<'p>;

    fn deref(&self) -> &Night<'p> {
        &self.0
    }
}

impl Rules<RigScreen> for Tonight<'_> {
    fn view(&self) -> View<'_> {
        self.0.view()
    }

    fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), String> {
        let verdict = self.0.apply(command, &mut |event| events.push(event));
        verdict.map_err(|why| words_of(self.1).show(why).to_string())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.0.tick(&mut |event| events.push(event));
    }

    fn pack(&self) -> Pack<'_> {
        self.1
    }
}

/// A night on generous terms.
pub fn setup(site: SiteKey, challenge: ChallengeKey) -> Setup {
    Setup::new(site, challenge, Terms::within(Cents::dollars(160)))
}

/// Opens a night for a player who needs no tips.
pub fn open(pack: Pack<'_>, setup: Setup, layout: Layout) -> Rigging<'_> {
    equipped(pack, setup, &[], layout)
}

/// The same with tools in the ute.
pub fn equipped<'p>(pack: Pack<'p>, setup: Setup, aids: &[Aid], layout: Layout) -> Rigging<'p> {
    let aids = aids.iter().map(|&aid| (ToolKey::of("tool"), aid)).collect();
    let night = Night::equipped(pack, setup, aids, Saved::default()).expect("the night exists");
    let mut night = Rehearsal::new(Tonight(night, pack), layout);
    night.frame.lessons = Lessons::ALL;
    night
}

/// The cheapest line that holds, with four corners if there is one.
pub fn sound_plan(pack: Pack<'_>, setup: Setup) -> Plan {
    // Finding one flies every line, and many tests want the same few.
    static FOUND: Mutex<BTreeMap<String, Plan>> = Mutex::new(BTreeMap::new());
    let key = format!("{:?}", (pack.hash(), setup.site, setup.challenge, setup.terms));
    let known = FOUND.lock().expect("nothing panics under the lock").get(&key).cloned();
    let plan = known.unwrap_or_else(|| cheapest_hold(pack, setup));
    FOUND.lock().expect("nothing panics under the lock").insert(key, plan.clone());
    plan
}

fn cheapest_hold(pack: Pack<'_>, setup: Setup) -> Plan {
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

/// The first job on the board, so one with a witness, that ends as `won` says. It is rigged
/// soundly to win, and as badly as it can be to lose.
pub fn finished_job(won: bool, layout: Layout) -> Rigging<'static> {
    let economy = pack().only::<Economy>().expect("the campaign has an economy");
    let play = |(_, job): (_, Job<'_>)| {
        let board::Terms::Rig(terms) = job.terms(&economy) else { return None };
        let setup = Setup { terms, ..setup(job.site, job.challenge) };
        let (mut night, plan) = (open(pack(), setup, layout), sound_plan(pack(), setup));
        rig(&mut night, &if won { plan } else { botched(plan) });
        wait_for(night.command(Command::Commit), |_| false);
        night.wait(600).rules.outcome().is_some_and(|outcome| outcome.won == won).then_some(night)
    };
    pack().all().find_map(play).expect("some job ends so")
}

/// A sound sail up in the backyard, in a `storm` that throws things.
pub fn squall(storm: &str, layout: Layout) -> Rigging<'static> {
    let mut setup = setup(SiteKey::of("backyard"), ChallengeKey::of(storm));
    let mut plan = sound_plan(pack(), Setup { challenge: ChallengeKey::of("wild-night"), ..setup });
    for corner in &mut plan.corners {
        corner.grade = corner.grade.max(Grade::Medium);
    }
    setup.terms.budget = Cents::dollars(400);
    let mut night = open(squally(), setup, layout);
    rig(&mut night, &plan);
    night.command(Command::Commit);
    night
}

/// The things that are about to fly.
pub fn loose_things(view: View<'_>) -> Vec<Chore> {
    view.chores().filter(|chore| matches!(chore.state, ChoreState::Waiting { .. })).collect()
}

/// A legal line that is tied to a worn ring.
fn rusty_line(yard: &Yard<'_>) -> Option<Plan> {
    let rusty = yard.anchors.iter().position(|anchor| anchor.hint == "Rust.")? as u8;
    let (count, gear) = (yard.anchors.len() as u8, squally().only::<Gear>()?);
    let lines = (0..count.pow(2)).map(|pair| [rusty, pair / count, pair % count]);
    lines.filter_map(|it| Plan::between(yard, it)).find(|it| it.fault(yard, &gear).is_none())
}

/// The backyard in a form that has a ring missing, a rotten one and a path through its bed.
pub fn odd_backyard() -> Setup {
    let setup = setup(SiteKey::of("backyard"), ChallengeKey::of("southerly"));
    let is_odd = |&form: &Form| {
        let yard = Yard::of(squally(), setup.site, form).expect("the yard exists");
        yard.bed.plots().count() == 2
            && yard.anchors.iter().any(|anchor| !anchor.has_ring())
            && rusty_line(&yard).is_some()
    };
    Setup { form: (1..500).map(Form).find(is_odd).expect("some form is so"), ..setup }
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
    night.press(&[Button::B, Button::A]).frame.lessons = Lessons::ALL;
    shots.push(("holding", night.wait(2_200).shot()));

    let mut night = open(pack(), setup, layout);
    rig(&mut night, &botched(plan));
    shots.push(("risk-it", night.press(&[Button::Y, Button::A]).shot()));
    night.press(&[Button::A]);
    wait_for(&mut night, |view| !view.failures().is_empty());
    shots.push(("let-go", night.wait(500).shot()));
    wait_for(&mut night, |_| false);
    shots.push(("why", night.wait(600).press(&[Button::A]).shot()));
    let mut night = finished_job(false, layout);
    let pages = vec![Button::Right; night.rules.view().failures().len() + 1];
    shots.push(("what-hurt", night.press(&pages).shot()));
    shots.push(("would-have-held", night.press(&[Button::Right; 9]).shot()));
    shots.push(("par", finished_job(true, layout).press(&[Button::A]).shot()));
    shots.extend(triage(layout));
    shots.extend(tools(layout));
    shots.extend(skies(layout));
    shots
}

/// A night with a form of its own, and a storm that throws things.
fn triage(layout: Layout) -> Shots {
    let mut night =
        open(squally(), Setup { teaches: Some(Idea::Anchors), ..odd_backyard() }, layout);
    let mut shots = vec![("odd-form", night.shot())];
    let plan = rusty_line(night.rules.view().yard()).expect("the form has one");
    rig(&mut night, &plan);
    night.frame.lessons = Lesson::rig(0).into();
    shots.push(("rotten-ring", night.shot()));
    shots.push(("short-stock", night.press(&[Button::Y, Button::Up, Button::Up]).shot()));

    let mut night = squall("southerly", layout);
    wait_for(&mut night, |view| loose_things(view).len() == 3);
    shots.push(("threats", night.wait(900).shot()));
    shots.push(("look", night.press(&[Button::B, Button::Right]).shot()));
    night.press(&[Button::A]);
    wait_for(&mut night, |view| view.chores().any(|it| it.state == ChoreState::Missed));
    shots.push(("flying", night.wait(250).shot()));
    wait_for(&mut night, |_| false);
    shots.push(("wreckage", night.wait(600).shot()));
    shots
}

/// A night with every tool that shows in the yard.
fn tools(layout: Layout) -> Shots {
    let aids = [
        Aid::Pole { holds: Newtons(3_000) },
        Aid::SecondSail { covers: Percent(30) },
        Aid::Minder { stops: 2 },
        Aid::Lifeline { lasts: callout_core::Ticks::seconds(5) },
        Aid::Tester,
    ];
    let setup = setup(SiteKey::of("backyard"), ChallengeKey::of("southerly"));
    let mut night = equipped(squally(), setup, &aids, layout);
    rig(&mut night, &botched(sound_plan(pack(), setup)));
    let button = night.shot().find("Pole");
    night.click(button.expect("the pole has a button").center());
    let mut shots = vec![("pole", night.press(&[Button::Left; 3]).shot())];
    shots.push(("tools", night.press(&[Button::A]).wait(500).shot()));
    wait_for(night.command(Command::Commit), |view| view.on_lifeline().is_some());
    shots.push(("lifeline", night.wait(500).shot()));
    shots
}

/// Each kind of storm at its height, and the eye of the cyclone.
fn skies(layout: Layout) -> Shots {
    let mut shots = Vec::new();
    for storm in ["gentle", "soaker", "ice-night"] {
        let mut night = squall(storm, layout);
        wait_for(&mut night, |view| view.elapsed().0 > view.forecast().length.0 / 2);
        shots.push((storm, night.shot()));
    }
    let mut night = squall("cyclone", layout);
    for (name, seconds) in [("cyclone", 28), ("eye", 47), ("far-wall", 72)] {
        wait_for(&mut night, |view| view.elapsed().whole_seconds() >= seconds);
        shots.push((name, night.shot()));
    }
    shots
}

/// Every yard with a sail up, and then all of them as postcards.
pub(super) fn yards(layout: Layout) -> Shots {
    let rigged = |(site, yard): (SiteKey, Yard<'static>)| {
        let setup = setup(site, ChallengeKey::of("gentle"));
        let mut night = open(shipped_pack(), setup, layout);
        rig(&mut night, &sound_plan(shipped_pack(), setup));
        (yard.name, night.shot())
    };
    let postcards = Shot::take(layout, Palette::new(Mood::default()), |canvas| {
        canvas.fill(layout.screen(), INK);
        for (nth, site) in (0..).zip(shipped_pack().keys::<Yard>()) {
            let cell = layout.screen().inset(4, 4).column(nth % 3, 3, 4).row(nth / 3, 3, 4);
            let size = if layout == Layout::Square { Rect::new(0, 0, 44, 32) } else { cell };
            draw_site(
                canvas,
                cell.centered(size.w, size.h),
                shipped_pack(),
                (site, Form::WRITTEN),
                None,
            );
        }
    });
    shipped_pack().all::<Yard>().map(rigged).chain([("postcards", postcards)]).collect()
}

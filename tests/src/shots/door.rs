//! Door nights, from the first lesson to the summary.

use callout_content::internal::door::{Bot, Style, play, sample};
use callout_content::shipped_pack;
use callout_core::door::{
    Aid, Attention, Command, Event, Feature, Minutes, Night, Setup, Sign, Terms, Up, Verdict, View,
};
use callout_core::profile::Lesson;
use callout_core::{ChallengeKey, Day, SiteKey, ToolKey};
use callout_screens::Button::{A, Down, Left, Right, X, Y};
use callout_screens::internal::door::DoorScreen;
use callout_screens::{Button, Input, Layout};

use super::Shots;
use crate::{Rehearsal, Rules, words_of};

/// A door night being played through its scene.
pub type Door = Rehearsal<DoorScreen, Night<'static>>;

impl Rules<DoorScreen> for Night<'_> {
    fn view(&self) -> View<'_> {
        self.view()
    }

    fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), String> {
        self.apply(command, &mut |event| events.push(event))
            .map_err(|why| words_of(shipped_pack()).show(why).to_string())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.tick(&mut |event| events.push(event));
    }
}

/// A night of the audit's sample with the lights on and the largest crowd.
pub fn setup(venue: &str, crowd: &str, nth: u16) -> Setup {
    sample(SiteKey::of(venue), ChallengeKey::of(crowd), Terms::default(), 6 * nth + 2)
}

/// That night at 9 PM.
pub fn night(venue: &str, crowd: &str, nth: u16) -> Night<'static> {
    Night::begin(shipped_pack(), setup(venue, crowd, nth)).expect("the campaign has this night")
}

/// The first moment, in careful play of one night after another, at which a patron who has just
/// stepped up is `wanted`. The player is past needing advice.
pub fn meeting(
    layout: Layout,
    (venue, crowd): (&str, &str),
    wanted: impl Fn(View<'_>, &Up<'_>) -> bool,
) -> Door {
    for nth in 0..200 {
        let (mut night, setup) = (night(venue, crowd, nth), setup(venue, crowd, nth));
        let mut bot = Bot::new(Style::Careful, setup.seed, setup.day);
        while night.outcome().is_none() {
            let Some(command) = bot.command(night.view()) else {
                night.tick(&mut |_| ());
                continue;
            };
            night.apply(command, &mut |_| ()).expect("the careful bot keeps to the rules");
            if command == Command::Rope
                && night.view().up().is_some_and(|up| wanted(night.view(), &up))
            {
                let mut door = Door::new(night, layout);
                door.frame.lessons = door.frame.lessons.with(Lesson::door(0).into());
                return door;
            }
        }
    }
    panic!("nobody like that comes to {crowd} at {venue}");
}

fn busy(view: View<'_>, _: &Up<'_>) -> bool {
    view.waiting() > 9
}

pub(super) fn shots(layout: Layout) -> Shots {
    let mut shots = lessons(layout);
    shots.extend(inspections(layout));
    shots.extend(tests(layout));
    shots.extend(floor(layout));
    shots.extend(summaries(layout));
    shots
}

fn lessons(layout: Layout) -> Shots {
    let mut door = Door::new(night("voltage", "first-night", 0), layout);
    let mut shots = vec![("opening", door.wait(300).shot())];
    shots.push(("first-patron", door.press(&[A]).wait(600).shot()));
    shots.push(("first-id", door.press(&[A]).wait(300).shot()));
    shots.push(("admitted", door.press(&[Right, A]).wait(650).shot()));
    door.press(&[X, X, A]).command(Command::Attend(Attention::Code));
    shots.push(("first-rule", door.wait(600).shot()));
    door.press(&[Left, A]).wait(7_000).press(&[A, A]);
    shots.push(("first-fake", door.wait(600).shot()));
    shots
}

fn inspections(layout: Layout) -> Shots {
    let mut door = meeting(layout, ("the-royal", "saturday"), |view, up| {
        busy(view, up) && view.mate().is_some() && view.unread() > 0
    });
    let mut shots = vec![("crush", door.wait(300).shot())];
    shots.push(("phone", door.press(&[Y]).wait(300).shot()));
    shots.push(("looking", door.press(&[Y, Button::Up, Button::Up, Down]).wait(300).shot()));

    let mut door = meeting(layout, ("surf-club", "beach-party"), |view, up| {
        view.code().count() == 5 && up.figure.outfit.has(Feature::Hawaiian)
    });
    shots.push(("code", door.command(Command::Attend(Attention::Code)).wait(300).shot()));

    let mut door = meeting(layout, ("chez-kevin", "conference"), |view, up| {
        up.figure.outfit.has(Feature::Handholding) && view.waiting() > 0
    });
    shots.push(("hand-holders", door.wait(300).shot()));
    door.command(Command::Decide(Verdict::Admit));
    shots.push(("kept-waiting", door.wait(5_000).shot()));

    let mut door =
        meeting(layout, ("voltage", "blackout"), |view, _| !view.is_lit() && view.waiting() > 3);
    shots.push(("dark", door.press(&[A]).wait(300).shot()));
    shots.push(("torch", door.press(&[Y, A]).wait(300).shot()));

    let mut door = meeting(layout, ("the-royal", "grand-final"), |view, up| {
        up.figure.hint.is_some() && view.meters().aggro.reading() > 55
    });
    shots.push(("pat-down", door.command(Command::PatDown).wait(900).shot()));
    shots.push(("found", door.wait(1_300).shot()));
    shots
}

fn tests(layout: Layout) -> Shots {
    let mut door = meeting(layout, ("surf-club", "bucks-party"), |view, up| {
        up.figure.is_flushed && view.unread() == 0 && view.meters().aggro.reading() < 30
    });
    let mut shots = vec![("flushed", door.wait(300).shot())];
    shots.push(("choosing", door.press(&[Left, Left, Left, A]).wait(100).shot()));
    shots.push(("alphabet", door.press(&[A]).wait(4_600).shot()));
    door.press(&[A, Right, A]).wait(1_500).input(Input::Press(Left));
    shots.push(("line", door.wait(200).shot()));
    door.input(Input::Release(Left));
    shots.push(("line-walked", door.wait(3_500).shot()));
    shots.push(("riddle", door.press(&[A, Left, A]).wait(2_600).shot()));
    shots.push(("refused", door.press(&[A]).wait(100).shot()));
    shots
}

/// The first moment between patrons, in a careless night with `aids`, at which there is a `sign`
/// of trouble and a room full of guests.
pub fn trouble(layout: Layout, (venue, crowd): (&str, &str), aids: &[Aid], sign: Sign) -> Door {
    for nth in 0..200 {
        let setup = Setup { day: Day(20), ..setup(venue, crowd, nth) };
        let aids = aids.iter().map(|&aid| (ToolKey::of("tool"), aid)).collect();
        let mut night = Night::open(shipped_pack(), setup, aids, &[], None).expect("it is shipped");
        let mut bot = Bot::new(Style::Erring { one_in: 8 }, setup.seed, setup.day);
        while night.outcome().is_none() {
            let view = night.view();
            // The inspector must not get there first.
            let soon = view.time().moment() + Minutes(20).ticks();
            let has_time = view.inspector_due().is_none_or(|due| due.moment() > soon);
            let is_wanted = has_time && view.signs().eq([sign]) && view.clicker() > 22;
            match bot.command(view) {
                Some(Command::GoInside) if is_wanted => {
                    let mut door = Door::new(night, layout);
                    door.frame.lessons = door.frame.lessons.with(Lesson::door(0).into());
                    return door;
                }
                Some(command) => night.apply(command, &mut |_| ()).expect("it keeps to the rules"),
                None => night.tick(&mut |_| ()),
            }
        }
    }
    panic!("there is never a sign of {sign:?} in {crowd} at {venue}");
}

fn floor(layout: Layout) -> Shots {
    let mut door = trouble(layout, ("the-royal", "saturday"), &[], Sign::Gate);
    let mut shots = vec![("sign", door.wait(300).shot())];
    shots.push(("floor", door.wait(6_000).press(&[Button::Up]).wait(600).shot()));
    let floor = door.rules.view().floor().expect("Up goes inside");
    let place = floor.guests().position(|guest| guest.figure.is_gatecrasher).expect("one is");
    shots.push(("gatecrasher", door.press(&vec![Right; place]).press(&[A]).wait(200).shot()));
    shots.push(("walked-out", door.press(&[X]).wait(350).shot()));

    let aids = [Aid::Blacklight, Aid::Earpiece, Aid::Scanner];
    let mut door = trouble(layout, ("chez-kevin", "schoolies"), &aids, Sign::Fake);
    shots.push(("marked", door.command(Command::GoInside).wait(6_100).shot()));
    let floor = door.rules.view().floor().expect("it went inside");
    let place = floor.guests().position(|guest| guest.is_marked).expect("one is");
    shots.push(("floor-id", door.press(&vec![Right; place]).press(&[A]).wait(200).shot()));

    let mut door = meeting(layout, ("surf-club", "saturday"), |_, up| up.claims_membership);
    shots.push(("member", door.press(&[A]).wait(300).shot()));
    shots
}

fn summaries(layout: Layout) -> Shots {
    let worked = |style| {
        let (mut night, setup) = (night("voltage", "saturday", 1), setup("voltage", "saturday", 1));
        play(&mut night, &mut Bot::new(style, setup.seed, setup.day));
        Door::new(night, layout)
    };
    let mut idle = Door::new(night("chez-kevin", "saturday", 0), layout);
    while idle.rules.outcome().is_none() {
        idle.wait(100);
    }
    let mut novice = worked(Style::Novice);
    vec![
        ("riot", idle.wait(800).shot()),
        ("summary", novice.wait(1_500).shot()),
        ("mistake", novice.press(&[A]).shot()),
        ("summary-lost", worked(Style::AdmitAll).wait(1_500).shot()),
    ]
}

/// The DENY stamp, frame by frame.
pub(super) fn stamp(layout: Layout) -> Shots {
    const FRAMES: [(&str, u32); 10] = [
        ("looming", 75),
        ("drawn-back", 275),
        ("falling", 75),
        ("held", 50),
        ("lifting", 175),
        ("imprint", 150),
        ("dust", 250),
        ("turning", 450),
        ("walking", 1_000),
        ("going", 1_200),
    ];
    let mut door = meeting(layout, ("voltage", "saturday"), |view, up| {
        view.waiting() > 4 && view.unread() == 0 && up.figure.outfit.has(Feature::Thongs)
    });
    door.press(&[Left, A]);
    FRAMES.map(|(name, after_ms)| (name, door.wait(after_ms).shot())).into()
}

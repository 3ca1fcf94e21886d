//! Door nights as the player meets them: through buttons, the pointer and what is on the screen.

use callout_content::Source;
use callout_core::door::{
    Attention, Cast, Command, Ending, Event, Night, Setup, Sign, Slot, Spot, Steer, Step, Topic,
    Verdict, View,
};
use callout_screens::Button::{A, B, Down, Left, Right, Up, X, Y};
use callout_screens::internal::door::DoorScreen;
use callout_screens::internal::engine::text::Font;
use callout_screens::internal::screen::Screen;
use callout_screens::sound::Cue;
use callout_screens::{Input, Layout};
use callout_tests::Rehearsal;
use callout_tests::shots::door::{Door, meeting, night, setup, trouble};

fn lessons(layout: Layout) -> Door {
    Door::new(night("voltage", "first-night", 0), layout)
}

#[test]
fn six_buttons_work_through_the_lessons_as_advised() {
    for layout in Layout::ALL {
        let mut door = lessons(layout);
        for (advice, presses) in [
            ("unhook the rope", &[A][..]),
            ("Ask for ID", &[A]),
            ("ADMIT them", &[Right, A]),
            ("Count each head", &[X, X]),
            ("unhook the rope", &[A]),
            ("texted a rule", &[Down]),
            ("You know what to do", &[Left, A]),
            ("unhook the rope", &[A]),
            ("too keen", &[A]),
            ("Look at the photo", &[Left, A]),
        ] {
            let shot = door.wait(3_000).shot();
            shot.assert_clean();
            assert!(shot.says(advice), "{layout:?}: no {advice:?} in {}", shot.text());
            assert_eq!(door.press(presses).feedback.toast, None);
        }
        assert!(!door.wait(3_000).rules.view().is_held());
        while door.rules.view().waiting() == 0 {
            door.wait(50);
        }
        assert!(door.shot().says("builds Hype"), "{layout:?}: {}", door.shot().text());
        assert!(door.press(&[Y]).wait(200).shot().says("its dazza"));
    }
}

#[test]
fn the_pointer_alone_takes_a_patron_from_the_rope_to_the_room() {
    for layout in Layout::ALL {
        let mut door = lessons(layout);
        for label in ["Rope", "ID", "ADMIT", "000", "001"] {
            let shot = door.wait(400).shot();
            let tool = shot.lines.iter().find(|line| line.text == label).expect(label);
            door.click(tool.bounds.center());
        }
        let view = door.rules.view();
        assert_eq!((view.clicker(), view.inside()), (2, view.venue().regulars + 2));
    }
}

#[test]
fn the_pad_climbs_every_part_of_a_patron_and_comes_back_to_the_id() {
    let mut door = lessons(Layout::Square);
    door.press(&[A]);
    let mut seen = Vec::new();
    for _ in 0..12 {
        let Attention::Patron(spot) = door.press(&[Up]).rules.view().attention() else { panic!() };
        let view = door.rules.view();
        assert!(door.shot().says(view.say(view.up().unwrap().describe(spot))));
        seen.push(spot);
    }
    let worn = Slot::ALL.iter().map(|&slot| Spot::Worn(slot));
    assert!(worn.chain([Spot::Face, Spot::Eyes, Spot::Stance]).all(|spot| seen.contains(&spot)));
    assert!(door.press(&[Left, A]).wait(200).shot().says("PROOF OF AGE"));
}

#[test]
fn the_stamp_winds_up_before_it_thumps_and_a_hasty_press_waits_for_it() {
    let mut door = lessons(Layout::Square);
    door.press(&[A, Left, A, A]).wait(400);
    assert!(door.cues.ends_with(&[Cue::WindUp]) && door.feedback.shake == 0);
    let held = door.wait(75).shot();
    assert!(door.cues.ends_with(&[Cue::Deny]) && door.feedback.shake > 0);
    let street = 240 * 20..240 * 140;
    assert_eq!(door.wait(75).shot().pixels[street.clone()], held.pixels[street]);
    assert!(door.rules.view().up().is_none());
    assert!(door.wait(300).rules.view().up().is_some());
}

#[test]
fn relaxed_mode_stops_the_clock_only_while_inspecting() {
    let mut door = Door::new(night("voltage", "saturday", 0), Layout::Square);
    door.frame.settings.relaxed = true;
    assert_eq!(door.press(&[A, A]).wait(3_000).rules.view().time().to_string(), "9:00");
    assert_eq!(door.press(&[B]).wait(3_000).rules.view().time().to_string(), "9:03");
}

#[test]
fn an_empty_footpath_can_be_hurried_until_somebody_comes() {
    let mut door = Door::new(night("voltage", "grand-final", 0), Layout::Square);
    while door.rules.view().waiting() > 0 {
        door.command(Command::Rope).command(Command::Decide(Verdict::Admit));
    }
    assert!(door.shot().says("Kill time") && !door.screen.hurries_clock());
    assert!(door.press(&[A]).screen.hurries_clock() && door.feedback.toast.is_none());
    assert!(!door.press(&[X]).screen.hurries_clock());
    while door.rules.view().waiting() == 0 {
        door.press(&[A]).wait(50);
    }
    assert!(!door.screen.hurries_clock() && door.shot().says("Rope"));
}

fn advises(view: View<'_>, step: Step) -> bool {
    view.unread() == 0 && view.advice().next().is_some_and(|advice| advice.step == step)
}

#[test]
fn a_new_kind_of_trouble_is_explained_until_there_has_been_time_to_read() {
    let meet = || {
        meeting(Layout::Wide, ("voltage", "grand-final"), |view, _| advises(view, Step::PatDown))
    };
    for (reading_ms, is_learnt) in [(100, false), (2_000, true)] {
        let (mut door, mut again) = (meet(), meet());
        assert!(door.wait(reading_ms).shot().says("Pat them down"));
        again.frame.lessons = door.press(&[Left, A]).wait(100).frame.lessons;
        assert_eq!(again.wait(100).shot().says("Pat them down"), !is_learnt);
    }
}

#[test]
fn friends_contraband_and_aggro_each_get_a_tip() {
    for layout in Layout::ALL {
        let night = ("voltage", "grand-final");
        let mut door = meeting(layout, night, |view, _| advises(view, Step::CountFriends));
        assert!(door.wait(100).shot().says("brought friends"));

        let mut door = meeting(layout, night, |view, up| {
            advises(view, Step::PatDown) && up.figure.companions == 0
        });
        let shot = door.command(Command::PatDown).wait(2_500).shot();
        let tip = if shot.says("NO CONTRABAND") { "Nothing illegal" } else { "hand it in" };
        assert!(shot.says(tip), "{}", shot.text());

        door.command(Command::Decide(Verdict::Deny));
        while !door.wait(500).shot().says("Aggro rises while they queue") {
            assert_eq!(door.rules.outcome(), None, "{layout:?}: the riot came without a tip");
        }
    }
}

#[test]
fn no_tip_stands_over_the_stamp() {
    let mut door = lessons(Layout::Square);
    door.press(&[A, Left, A]);
    for _ in 0..10 {
        assert!(!door.wait(250).shot().says("unhook"));
    }
    assert!(door.wait(500).shot().says("unhook"));
}

#[test]
fn the_queue_mocks_the_phone_only_when_it_is_out() {
    for (attention, topic) in
        [(Attention::Street, Topic::Heckle), (Attention::Phone, Topic::HecklePhone)]
    {
        let (mut night, mut heard) = (night("voltage", "saturday", 0), Vec::new());
        night.apply(Command::Attend(attention), &mut |_| ()).unwrap();
        while night.outcome().is_none() {
            night.tick(&mut |event| {
                if let Event::Heckled(words) = event {
                    heard.push(words.script);
                }
            });
        }
        heard.dedup();
        assert_eq!(heard, [topic.script()]);
    }
}

#[test]
fn the_summary_shows_every_mistake_and_leads_to_the_invoice() {
    for layout in Layout::ALL {
        let mut door = Door::new(night("the-royal", "schoolies", 0), layout);
        while door.rules.outcome().is_none() {
            match door.rules.view().up() {
                Some(_) => door.press(&[Right, A]),
                None if door.rules.view().waiting() > 0 => door.press(&[A]),
                None => door.wait(500),
            };
        }
        assert!(!door.press(&[A, X]).feedback.leave, "mashing must not skip the summary");
        let report = door.wait(3_000).shot();
        assert!(["Heads let in", "VIBE", "AGGRO"].iter().all(|words| report.says(words)));
        let night = door.rules.clone();
        let debrief = night.view().debrief().unwrap();
        assert!(debrief.ending != Ending::Close && debrief.mistakes() > 2);
        door.press(if layout.is_wide() { &[] } else { &[A] });
        for nth in 0..debrief.mistakes() {
            let shot = door.shot();
            shot.assert_clean();
            assert!(!door.feedback.leave && shot.says(debrief.mistake(nth).unwrap().why));
            assert!(std::mem::take(&mut door.press(&[X]).feedback.leave), "X on mistake {nth}");
            door.press(&[A]);
        }
        assert!(door.feedback.leave);
    }
}

/// Clicks on some words.
#[track_caller]
fn click_on<'d>(door: &'d mut Door, label: &str) -> &'d mut Door {
    let shot = door.shot();
    let line = shot.lines.iter().find(|line| line.text == label);
    door.click(line.unwrap_or_else(|| panic!("no {label:?} in {}", shot.text())).bounds.center())
}

fn flushed(layout: Layout) -> Door {
    meeting(layout, ("voltage", "bucks-party"), |view, up| {
        up.figure.is_flushed && view.unread() == 0
    })
}

#[test]
fn the_pointer_picks_a_test_steers_the_line_and_passes_or_fails() {
    for layout in Layout::ALL {
        let mut door = flushed(layout);
        click_on(click_on(&mut door, "Test"), "The line").wait(1_100);
        let steer = |door: &Door| door.rules.view().test_being_played().unwrap().1.unwrap().steer;
        for (x, way) in [(1, Steer::Left), (layout.screen().w - 1, Steer::Right)] {
            let at = layout.screen().center();
            door.frame.pointer = Some(callout_screens::internal::engine::gfx::Point { x, ..at });
            assert_eq!(steer(door.wait(50)), way);
        }
        assert!(door.wait(4_000).shot().says("SLIPS"));
        click_on(click_on(&mut door, "PASS"), "Test");
        click_on(click_on(&mut door, "Riddle").wait(2_600), "FAIL");
        assert!(door.rules.view().up().is_none());
    }
}

#[test]
fn the_pad_steers_for_as_long_as_it_is_held() {
    let mut door = flushed(Layout::Square);
    door.press(&[Left, Left, Left, A, Right, A]).wait(1_000);
    let steer = |door: &Door| door.rules.view().test_being_played().unwrap().1.unwrap().steer;
    assert_eq!(steer(door.input(Input::Press(Right)).wait(100)), Steer::Right);
    assert_eq!(steer(door.input(Input::Release(Right)).wait(100)), Steer::Straight);
    assert!(door.press(&[Left]).wait(4_000).press(&[A]).shot().says("Riddle"), "A failed them");
}

#[test]
fn a_refusal_covers_neither_speech_nor_a_result() {
    for layout in Layout::ALL {
        let mut door = flushed(layout);
        let question = door.press(&[Left, Left, Left, A, A]).wait(1_000).shot();
        let shot = door.press(&[A]).wait(100).shot();
        assert!(shot.says("hands full") && door.feedback.toast.is_none());
        let view = door.rules.view();
        let prompt = view.up().unwrap().performance().unwrap().prompt;
        assert!(question.says(prompt) && shot.says(prompt));
    }
}

#[test]
fn the_pad_or_the_pointer_follows_a_sign_onto_the_floor_and_walks_the_culprit_out() {
    for layout in Layout::ALL {
        for by_pointer in [false, true] {
            let mut door = trouble(layout, ("the-royal", "saturday"), &[], Sign::Gate);
            let choose = |door: &mut Door, button, label| {
                if by_pointer { click_on(door, label) } else { door.press(&[button]) }.wait(750);
            };
            choose(&mut door, Up, "Floor");
            assert!(door.shot().says("through the hedge"));
            let is_found = |door: &Door| {
                let floor = door.rules.view().floor().unwrap();
                floor.guests().nth(floor.facing().unwrap()).unwrap().figure.is_gatecrasher
            };
            while !is_found(&door) {
                choose(&mut door, Right, "Next");
            }
            choose(&mut door, X, "OUT");
            choose(&mut door, B, "Rope");
            assert!(door.rules.view().floor().is_none() && door.cues.contains(&Cue::Cheer));
        }
    }
}

#[test]
fn a_thumb_that_is_still_counting_walks_nobody_out() {
    let mut door = trouble(Layout::Square, ("the-royal", "saturday"), &[], Sign::Gate);
    let inside = door.rules.view().inside();
    assert_eq!(door.press(&[Up, X]).rules.view().inside(), inside);
}

/// Which kind of box a string of the door's source is shown in, if it is shown.
fn kind_of(file: &str, id: &str, key: &str) -> Option<&'static str> {
    let by_id = ["ask", "slip", "inspector", "coach", "why", "given", "family"];
    match (file, key) {
        (_, "id") => None,
        ("patrons" | "looks", _) => Some("speech"),
        ("dazza", _) if id == "dazza-mate" => Some("mate"),
        ("dazza", _) | ("rules", "text" | "lap") => Some("text"),
        ("rules", "label") => Some("label"),
        ("riddles", "question") => Some("ask"),
        ("riddles", _) => Some("answer"),
        ("names", _) if id == "joke-names" => Some("joke"),
        ("bouncer" | "names", _) => by_id.into_iter().find(|kind| id.starts_with(kind)),
        _ => None,
    }
}

/// The shipped door with every line replaced by the widest that is shown in the same kind of box.
fn wordiest() -> Source {
    let mut source = Source::shipped();
    let mut files = Vec::new();
    for file in ["patrons", "looks", "dazza", "rules", "riddles", "names", "bouncer"] {
        let name = format!("door/{file}.toml");
        let text = source.text(&name).unwrap().replace("\\\"", "'");
        let (mut id, mut key, mut pieces) = ("", "", Vec::new());
        for (nth, piece) in text.split('"').enumerate() {
            if nth % 2 == 0 {
                let assigned = piece.rsplit_once(" = ").map(|(before, _)| before);
                key = assigned.and_then(|before| before.split_whitespace().last()).unwrap_or(key);
            } else if key == "id" {
                id = piece;
            }
            pieces.push((piece.to_owned(), kind_of(file, id, key).filter(|_| nth % 2 == 1)));
        }
        files.push((name, pieces));
    }
    let widest = |kind| {
        let all = files.iter().flat_map(|(_, pieces)| pieces).filter(|piece| piece.1 == Some(kind));
        all.map(|(text, _)| text.as_str()).max_by_key(|text| Font::Bold.width(text)).unwrap()
    };
    let mut found = std::collections::BTreeMap::new();
    for (name, pieces) in &files {
        let pieces = pieces.iter().map(|(text, kind)| {
            kind.map_or(text.as_str(), |kind| *found.entry(kind).or_insert_with(|| widest(kind)))
        });
        source.set_file(name, pieces.collect::<Vec<_>>().join("\""));
    }
    source
}

#[test]
fn the_widest_shipped_line_of_each_kind_fits_every_layout() {
    let draft = wordiest().draft();
    for layout in Layout::ALL {
        let setup = Setup { dark: false, ..setup("chez-kevin", "saturday", 3) };
        let night = Night::begin(draft.pack(), setup).unwrap();
        let mut door = Rehearsal::<DoorScreen, _>::new(night, layout);
        let (cast, mut texts) = (Cast::new(draft.pack(), setup).unwrap(), 0);
        while door.rules.outcome().is_none() {
            let view = door.rules.view();
            let (fresh, waiting) = (view.texts() != texts, view.waiting() > 0);
            texts = view.texts();
            let Some(serial) = view.up().map(|up| up.serial) else {
                if waiting {
                    door.command(Command::Rope)
                } else {
                    door.wait(500)
                };
                continue;
            };
            if serial == 0 {
                for command in [Command::Test, Command::Test, Command::Test, Command::PatDown] {
                    door.command(command).wait(5_100).shot().assert_clean();
                }
            }
            for attention in [Attention::Code, Attention::Phone, Attention::Card] {
                door.command(Command::Attend(attention));
                if fresh || attention == Attention::Card {
                    door.wait(200).shot().assert_clean();
                }
            }
            let shot = door.shot();
            assert!(shot.says("Expired if before") && shot.says("PROOF OF AGE"), "{}", shot.text());
            let view = door.rules.view();
            let facts = cast.patron(serial).facts(cast.code(), view.date(), view.time().moment());
            let is_welcome = facts.offence.is_none() && facts.breach.is_none();
            let verdict =
                if is_welcome || serial % 5 == 0 { Verdict::Admit } else { Verdict::Deny };
            door.command(Command::Decide(verdict)).wait(900);
        }
        assert!(door.rules.view().mate().is_some(), "the night ended before it had shown much");
        while !door.feedback.leave {
            door.wait(3_000).shot().assert_clean();
            door.press(&[A]);
        }
    }
}

//! What the buttons and the pointer do.

use callout_core::profile::Lessons;
use callout_core::rig::{
    CornerState, Family, Gear, Grade, Part, Plan, Refusal, Task, Tension, Terms, View,
};
use callout_core::{Cents, Percent};
use callout_screens::internal::screen::Screen;
use callout_screens::sound::Cue;
use callout_tests::shots::rig::{borderline, botched, is_threatened, wait_for};

use super::*;

fn anchor_name(night: &Rigging<'_>, anchor: u8) -> String {
    night.rules.view().yard().anchors[usize::from(anchor)].name.into()
}

fn has_chore(view: View<'_>) -> bool {
    view.tasks().any(|(task, _)| matches!(task, Task::Chore(_)))
}

/// Picks the rest of `plan` on the gear page and puts it up. `choose` finds a caption and acts on it.
fn fit_out(night: &mut Rigging<'_>, plan: &Plan, choose: impl Fn(&mut Rigging<'_>, &str)) {
    let view = night.rules.view();
    let mut captions =
        vec![format!("{:?}", plan.tension), view.gear().fabric(plan.fabric).name.into()];
    for corner in &plan.corners {
        let (hardware, anchor) =
            (view.gear().hardware(corner.grade), view.yard().anchor(corner.anchor).unwrap());
        captions.push(format!(
            "{} Holds {} · {} {}: {}",
            hardware.name, hardware.rating, hardware.price, anchor.name, anchor.hint
        ));
    }
    captions.iter().for_each(|caption| choose(night, caption));
    assert_eq!(night.rules.view().plan(), plan);
    choose(night, "Put it up");
    assert!(night.rules.is_timed(), "a line that holds needs no second thoughts");
}

fn assert_won_with_a_tip(night: &mut Rigging<'_>) {
    wait_for(night, |_| false);
    let outcome = night.rules.outcome().expect("the storm is over");
    assert!(outcome.won && outcome.tips > Cents::ZERO, "{outcome:?}");
    assert!(night.wait(600).shot().says("Every corner held") && night.cues.contains(&Cue::Win));
}

#[test]
fn a_night_is_won_with_buttons_in_every_layout() {
    let setup = backyard("southerly");
    let plan = sound_plan(pack(), setup);
    let choose = |night: &mut Rigging<'_>, name: &str| {
        assert!(search(night, |shot| caption(shot).starts_with(name)), "cannot reach {name}");
        night.press(&[Button::A]);
    };
    for layout in Layout::ALL {
        let mut night = open(pack(), setup, layout);
        for corner in &plan.corners {
            let name = anchor_name(&night, corner.anchor);
            choose(&mut night, &name);
        }
        fit_out(night.press(&[Button::Y]), &plan, choose);
        wait_for(&mut night, has_chore);
        assert_won_with_a_tip(night.wait(50).press(&[Button::B, Button::A]));
        assert!(night.press(&[Button::A; 2]).feedback.leave, "{layout:?}");
    }
}

#[test]
fn left_and_right_keep_to_their_row_of_the_clipboard() {
    let setup = backyard("southerly");
    for layout in Layout::ALL {
        for (from, way, to) in [
            ("Shade cloth", Button::Right, "Membrane"),
            ("Firm", Button::Left, "Slack"),
            ("Slack", Button::Left, "Tight"),
        ] {
            let mut night = open(pack(), setup, layout);
            rig(&mut night, &sound_plan(pack(), setup));
            assert!(search(night.press(&[Button::Y]), |shot| caption(shot).starts_with(from)));
            let found = caption(&night.press(&[way]).shot());
            assert!(found.starts_with(to), "{layout:?}: {way:?} from {from} is {found}");
        }
    }
}

#[test]
fn a_night_is_won_with_the_pointer_in_every_layout() {
    let setup = backyard("southerly");
    let plan = sound_plan(pack(), setup);
    let choose = |night: &mut Rigging<'_>, name: &str| {
        let at = hover(night, name);
        night.click(at);
    };
    for layout in Layout::ALL {
        let mut night = open(pack(), setup, layout);
        for corner in &plan.corners {
            let name = anchor_name(&night, corner.anchor);
            choose(&mut night, &name);
        }
        if !layout.is_wide() {
            click_on(&mut night, "Gear");
        }
        fit_out(&mut night, &plan, choose);
        wait_for(&mut night, has_chore);
        let (shot, tip) = (night.wait(50).shot(), format!("+{}", night.rules.view().tips().next));
        night.click(shot.find(&tip).expect("a bubble").center());
        assert_won_with_a_tip(&mut night);
        click_on(&mut night, "Invoice");
        assert!(night.feedback.leave, "{layout:?}");
    }
}

#[test]
fn a_banned_anchor_says_so_and_is_refused() {
    let mut setup = backyard("southerly");
    setup.terms.banned = Some(Family::House);
    let mut night = open(pack(), setup, Layout::Square);
    assert!(search(&mut night, |shot| shot.says("Off limits")));
    night.press(&[Button::A]);
    assert_eq!(night.feedback.toast.as_deref(), Some(&*Refusal::Banned.to_string()));
    assert!(night.rules.view().plan().corners.is_empty() && !night.cues.contains(&Cue::Hook));
}

#[test]
fn hardware_that_is_too_dear_is_refused_and_undo_goes_back() {
    let roomy = backyard("southerly");
    let gear = pack().only::<Gear>().unwrap();
    let terms = Terms::within(gear.hardware(Grade::Medium).price);
    let mut night = open(pack(), Setup { terms, ..roomy }, Layout::Square);
    night.press(&[Button::A, Button::Y]);
    for grade in [Grade::Medium, Grade::Heavy] {
        assert!(search(&mut night, |shot| caption(shot).starts_with(gear.hardware(grade).name)));
        assert_eq!(night.press(&[Button::A]).rules.view().plan().corners[0].grade, Grade::Medium);
    }
    assert_eq!(night.feedback.toast.as_deref(), Some(&*Refusal::OverBudget.to_string()));
    assert_eq!(night.press(&[Button::X]).rules.view().plan().corners[0].grade, Grade::Light);
    assert!(night.press(&[Button::B]).feedback.pause);
}

#[test]
fn the_pad_walks_while_held_and_letting_go_does_not_drop_a_job() {
    let mut night = blowing(backyard("southerly"), Layout::Square);
    let place = |night: &Rigging<'_>| night.rules.view().rigger().unwrap().at;
    let start = place(&night);
    let stopped = place(
        night.input(Input::Press(Button::Left)).wait(500).input(Input::Release(Button::Left)),
    );
    assert!(stopped.x < start.x && place(night.wait(500)) == stopped);

    wait_for(&mut night, has_chore);
    night
        .wait(50)
        .input(Input::Press(Button::Up))
        .press(&[Button::B, Button::A])
        .input(Input::Release(Button::Up));
    wait_for(&mut night, |view| !has_chore(view));
    assert!(night.shot().says("Tip +$"));
}

#[test]
fn a_night_that_was_left_with_a_direction_held_opens_with_the_rigger_stopping() {
    let mut night = blowing(backyard("southerly"), Layout::Square);
    night.input(Input::Press(Button::Left)).wait(100);
    let mut night = Rigging::new(night.rules, Layout::Square);
    assert!(night.rules.view().rigger().unwrap().is_steered());
    assert!(!night.wait(100).rules.view().rigger().unwrap().is_walking());
}

#[test]
fn the_sail_is_eased_and_tightened_from_the_nearest_corner() {
    let mut night = blowing(backyard("gentle"), Layout::Landscape);
    let mut after = |button| night.press(&[button]).wait(6_000).rules.view().sail().tension;
    let tensions = [Button::Y, Button::Y, Button::X, Button::X].map(&mut after);
    assert_eq!(tensions[1..], [Tension::Tight, Tension::Firm, Tension::Slack]);
}

#[test]
fn a_corner_that_lets_go_is_announced_and_can_be_hooked_back_on() {
    let setup = backyard("wild-night");
    let mut night = open(pack(), setup, Layout::Square);
    rig(&mut night, &botched(sound_plan(pack(), setup)));
    night.command(Command::Commit);
    let is_unhooked = |view: View<'_>| {
        view.corners().any(|corner| corner.state == CornerState::Loose(Part::Hardware))
    };
    wait_for(&mut night, is_unhooked);
    assert!(
        night.shot().says("Loose") && night.cues.contains(&Cue::Snap) && night.feedback.shake > 0
    );
    click_on(night.wait(50), "Re-hook");
    night.wait(10_000);
    assert_eq!(night.rules.view().sail().spares, 0, "the spare was used");
}

#[test]
fn a_corner_that_cannot_hold_is_queried_until_the_player_insists() {
    let setup = backyard("wild-night");
    for layout in Layout::ALL {
        let mut night = open(pack(), setup, layout);
        rig(&mut night, &botched(sound_plan(pack(), setup)));
        let shot = night.press(&[Button::Y, Button::A]).shot();
        shot.assert_clean();
        assert!(shot.says("Put it up anyway?") && !night.rules.is_timed());
        assert!(!night.press(&[Button::Y, Button::Y]).shot().says("anyway"));
        assert!(!night.press(&[Button::A]).rules.is_timed());
        assert!(night.press(&[Button::A]).rules.is_timed());
    }
}

#[test]
fn the_storm_waits_to_teach_holding_and_holding_saves_the_corner() {
    for layout in Layout::ALL {
        let mut night = borderline(layout);
        wait_for(&mut night, is_threatened);
        night.wait(200).frame.lessons = Lessons::default();
        let stopped = night.wait(50).rules.view().elapsed();
        let shot = night.wait(3_000).shot();
        shot.assert_clean();
        assert!(shot.says("press A to hang on") && !shot.says("Click"), "{}", shot.text());
        assert_eq!(night.rules.view().elapsed(), stopped);

        let hold = night.press(&[Button::B]).shot().find("Hold · ").expect("a bubble");
        night.click(hold.center());
        wait_for(&mut night, |view| view.rigger().unwrap().working().is_some());
        assert!(night.shot().says("Holding: "), "{}", night.shot().text());
        wait_for(&mut night, |_| false);
        assert_eq!(night.rules.view().failures(), []);
    }
    let mut unheld = borderline(Layout::Square);
    wait_for(&mut unheld, |view| !view.failures().is_empty());
    assert!(unheld.shot().says("No spare"));
}

#[test]
fn a_tarp_is_offered_once_the_garden_is_hurt_and_then_the_clock_can_be_hurried() {
    let mut night = borderline(Layout::Square);
    while !night.wait(500).shot().says("Tarp +") {
        assert!(night.rules.is_timed(), "no tarp was offered");
    }
    assert!(night.rules.view().garden() < Percent::WHOLE);
    let rigger = night.press(&[Button::A]).wait(100).rules.view().rigger().unwrap();
    assert_eq!(rigger.working(), Some(Task::Tarp));
    assert!(night.shot().says("Hurry"));
}

#[test]
fn the_hurry_button_runs_the_clock_until_the_next_job() {
    let mut night = blowing(backyard("southerly"), Layout::Wide);
    click_on(&mut night, "Hurry");
    assert!(night.wait(500).screen.hurries_clock());
    wait_for(&mut night, has_chore);
    assert!(!night.screen.hurries_clock());
}

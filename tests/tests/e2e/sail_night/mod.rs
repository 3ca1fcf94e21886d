//! Sail nights, played through their screens.

mod controls;
mod looks;
mod triage;

use std::collections::VecDeque;

use callout_core::rig::{Command, Setup, Stage};
use callout_core::{ChallengeKey, SiteKey};
use callout_screens::internal::engine::gfx::Point;
use callout_screens::{Button, Input, Layout};
use callout_tests::shots::rig::{Rigging, open, pack, rig, setup, sound_plan};
use callout_tests::{Line, Shot};

const PAD: [Button; 4] = [Button::Up, Button::Down, Button::Left, Button::Right];

fn backyard(storm: &str) -> Setup {
    setup(SiteKey::of("backyard"), ChallengeKey::of(storm))
}

/// A night whose sail is up on a line that holds.
fn blowing(setup: Setup, layout: Layout) -> Rigging<'static> {
    let mut night = open(pack(), setup, layout);
    rig(&mut night, &sound_plan(pack(), setup));
    night.command(Command::Commit);
    assert_eq!(night.rules.view().stage(), Stage::Storm);
    night
}

/// The caption, which starts by naming whatever has the focus.
fn caption(shot: &Shot) -> String {
    let stage = shot.layout.stage();
    let (top, right) = (stage.bottom() - shot.layout.pick(32, 38), shot.layout.pick(454, stage.w));
    let is_in_it =
        |line: &&Line| (top..stage.bottom()).contains(&line.bounds.y) && line.bounds.x < right;
    shot.lines.iter().filter(is_in_it).map(|line| &*line.text).collect::<Vec<_>>().join(" ")
}

/// Walks the focus everywhere that the d-pad goes, stopping at the first screen that is `wanted`.
fn search(night: &mut Rigging<'_>, mut wanted: impl FnMut(&Shot) -> bool) -> bool {
    let (mut seen, mut queue) = (Vec::new(), VecDeque::from([night.screen.clone()]));
    while let Some(scene) = queue.pop_front() {
        let state = format!("{scene:?}");
        if seen.contains(&state) {
            continue;
        }
        seen.push(state);
        night.screen = scene.clone();
        if wanted(&night.shot()) {
            return true;
        }
        for way in PAD {
            night.screen = scene.clone();
            queue.push_back(night.press(&[way]).screen.clone());
        }
    }
    false
}

/// Sweeps the pointer over the screen until the caption starts with `name`.
fn hover(night: &mut Rigging<'_>, name: &str) -> Point {
    let stage = night.frame.layout.stage();
    let rows = (0..stage.h).step_by(6);
    let mut sweep = rows.flat_map(|y| (0..stage.w).step_by(6).map(move |x| Point::new(x, y)));
    let found = sweep.find(|&at| {
        night.feedback.redraw = false;
        night.input(Input::Point(at)).feedback.redraw && caption(&night.shot()).starts_with(name)
    });
    found.unwrap_or_else(|| panic!("the pointer cannot reach {name}"))
}

/// Clicks the last place where `words` are written.
fn click_on(night: &mut Rigging<'_>, words: &str) {
    let shot = night.shot();
    let line = shot.lines.iter().rfind(|line| line.text == words);
    night.click(line.unwrap_or_else(|| panic!("no {words:?} in {}", shot.text())).bounds.center());
}

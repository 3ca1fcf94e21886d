//! The same game played on the host, which finds the buttons to press and says what to expect.

use anyhow::{Result, ensure};
use callout_core::Seed;
use callout_core::format::Pack;
use callout_screens::{App, Button, Host, Input, Layout};

use super::{Bench, Report};
use crate::{Playtester, Shot};

/// What the firmware draws from the emulator's ring oscillator, whose random bit is always 1.
const SEED: Seed = Seed(u64::MAX);
const STEP_MS: u32 = 50;
/// A screen that has not changed for this long is still.
const STILL_MS: u32 = 300;
/// One that has not stopped after this long never will.
const RESTLESS_MS: u32 = 6_000;
/// How long to give a restless screen before the next press.
const BRISK_MS: u32 = 600;
const MOST_PRESSES: usize = 48;
const CAPTION_CHARS: usize = 16;
const BUTTONS: [Button; 8] = {
    use Button::{A, B, Down, Left, Right, Up, X, Y};
    [A, Right, Down, Left, Up, Y, X, B]
};

#[derive(Clone, Copy)]
enum Act {
    Press(Button),
    Wait(u32),
}

/// What a press did.
pub(super) struct Press {
    /// Its number, and the first words on the screen that it led to.
    pub(super) caption: String,
    /// Whether it began a season, or another part of the day.
    pub(super) changes_phase: bool,
}

/// Plays the app on the host, and writes down a script that does the same on a board.
pub struct Twin<'p> {
    /// The player on the host.
    pub player: Playtester<'p>,
    pack: Pack<'p>,
    save: Option<Vec<u8>>,
    acts: Vec<Act>,
    steps: Vec<String>,
    presses: Vec<Press>,
    pictures: Vec<(&'static str, Shot)>,
}

impl<'p> Twin<'p> {
    /// At the title, with `save` already on the board.
    pub fn new(pack: Pack<'p>, layout: Layout, save: Option<&[u8]>) -> Self {
        let (player, save) = (switch_on(pack, layout, save), save.map(<[u8]>::to_vec));
        Self {
            player,
            pack,
            save,
            acts: Vec::new(),
            steps: vec!["settle".into()],
            presses: Vec::new(),
            pictures: Vec::new(),
        }
    }

    /// Presses a button, and waits for the screen to answer.
    pub fn press(&mut self, button: Button) -> &mut Self {
        let phase = |player: &Playtester<'_>| player.app.game().map(|game| game.phase());
        let before = phase(&self.player);
        self.steps.push(format!("press {}", button.name().to_lowercase()));
        self.steps.push(match press(&mut self.player, button) {
            true => format!("settle {}", 2 * RESTLESS_MS),
            false => format!("wait {BRISK_MS}"),
        });
        self.acts.push(Act::Press(button));
        let opening = String::from_iter(self.player.shot().text().chars().take(CAPTION_CHARS));
        self.presses.push(Press {
            caption: format!("press {} to {opening:?}", self.presses.len() + 1),
            changes_phase: phase(&self.player) != before,
        });
        self
    }

    /// What each press did.
    pub(super) fn presses(&self) -> &[Press] {
        &self.presses
    }

    /// The save that the board must have.
    pub fn save(&self) -> Option<&[u8]> {
        self.save.as_deref()
    }

    /// Presses A until `goal` holds.
    #[track_caller]
    pub fn confirm_until(&mut self, goal: impl Fn(&Playtester<'p>) -> bool) -> &mut Self {
        for _ in 0..MOST_PRESSES {
            if goal(&self.player) {
                return self;
            }
            self.press(Button::A);
        }
        panic!("A leads nowhere from: {}", self.player.shot().text());
    }

    /// Makes `goal` hold with the fewest presses, up to three.
    #[track_caller]
    pub fn find_way_to(&mut self, goal: impl Fn(&Playtester<'p>) -> bool) -> &mut Self {
        let ways = (1..=3).flat_map(|length| {
            let nth =
                move |code: usize| (0..length).rev().map(move |at| BUTTONS[code >> (3 * at) & 7]);
            (0..BUTTONS.len().pow(length)).map(move |code| nth(code).collect::<Vec<_>>())
        });
        for way in ways {
            let mut scout = switch_on(self.pack, self.player.app.layout(), self.save.as_deref());
            for act in self.acts.iter().copied().chain(way.iter().copied().map(Act::Press)) {
                match act {
                    Act::Press(button) => _ = press(&mut scout, button),
                    Act::Wait(duration_ms) => _ = scout.wait(duration_ms),
                }
            }
            if goal(&scout) {
                return way.into_iter().fold(self, Self::press);
            }
        }
        panic!("no three presses lead on from: {}", self.player.shot().text());
    }

    /// Lets the night's clock run out.
    #[track_caller]
    pub fn wait_out_the_night(&mut self) -> &mut Self {
        let mut waited_ms = 0;
        while self.player.game().is_timed() {
            self.player.wait(STEP_MS);
            waited_ms += STEP_MS;
            assert!(waited_ms < 20_000, "the night goes on: {}", self.player.shot().text());
        }
        // The board may be a little behind, after a save or a slow frame.
        let waited_ms = waited_ms + 2 * BRISK_MS;
        self.player.wait(2 * BRISK_MS);
        self.acts.push(Act::Wait(waited_ms));
        self.steps.push(format!("wait {waited_ms}"));
        self
    }

    /// Notes that the board must now show exactly what the host does.
    pub fn expect_picture(&mut self, name: &'static str) -> &mut Self {
        self.steps.push(format!("shot {{folder}}{name}.png"));
        self.pictures.push((name, self.player.shot()));
        self
    }

    /// Adds a step that only the board takes.
    pub fn step(&mut self, step: &str) -> &mut Self {
        self.steps.push(step.into());
        self
    }

    /// Runs the script so far on `bench`, and compares the pictures.
    pub fn run_on(&self, bench: &mut Bench) -> Result<Report> {
        let script = self.steps.join("; ").replace("{folder}", &bench.path("").to_string_lossy());
        let report = bench.run(&script)?;
        for (name, shot) in &self.pictures {
            let (found, colors) = (bench.picture(&format!("{name}.png"))?, shot.palette.rgb888());
            let expected = shot.pixels.iter().map(|&index| colors[usize::from(index)]);
            let wrong = expected.zip(&found).filter(|(expected, found)| expected != *found).count();
            let board = bench.firmware.board.name();
            ensure!(
                wrong == 0 && found.len() == shot.pixels.len(),
                "{wrong} pixels of the {name} on {board} differ from the host's, after: {script}"
            );
        }
        Ok(report)
    }
}

fn switch_on<'p>(pack: Pack<'p>, layout: Layout, save: Option<&[u8]>) -> Playtester<'p> {
    let mut player = Playtester::on(pack, layout, Host::HANDHELD);
    player.app = App::new(pack, layout, SEED, Host::HANDHELD);
    if let Some(save) = save {
        player.app.load(save).expect("the save suits the pack");
    }
    settle(&mut player);
    player
}

/// Returns whether the screen came to rest.
fn press(player: &mut Playtester<'_>, button: Button) -> bool {
    player.input(Input::Press(button)).wait(STEP_MS).input(Input::Release(button));
    settle(player)
}

fn settle(player: &mut Playtester<'_>) -> bool {
    let (mut waited_ms, mut still_ms) = (0, 0);
    while still_ms < STILL_MS {
        let is_running =
            !player.app.is_paused() && player.app.game().is_some_and(|it| it.is_timed());
        if waited_ms >= if is_running { BRISK_MS } else { RESTLESS_MS } {
            return false;
        }
        let has_changed = player.wait(STEP_MS).app.take_redraw();
        (waited_ms, still_ms) =
            (waited_ms + STEP_MS, if has_changed { 0 } else { still_ms + STEP_MS });
    }
    true
}

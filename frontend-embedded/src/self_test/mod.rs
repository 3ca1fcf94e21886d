//! The self-test, which holding B at power-on opens. It needs neither a pack nor a readable save,
//! so it is also the way to recover from either.

mod page;
mod replay;

use callout_core::format::Pack;
use callout_screens::internal::Held;
use callout_screens::internal::engine::palette::Palette;
use callout_screens::sound::{Cue, Volumes};
use callout_screens::{Button, Input};

use self::page::Page;
use self::replay::Verdict;
use crate::battery::Battery;
use crate::handheld::Handheld;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Speaker,
    SwapSaves,
    EraseSaves,
    Crash,
    Play,
}

impl Action {
    const ALL: [Self; 5] =
        [Self::Speaker, Self::SwapSaves, Self::EraseSaves, Self::Crash, Self::Play];

    const fn label(self) -> &'static str {
        match self {
            Self::Speaker => "Sound the speaker",
            Self::SwapSaves => "Bring back the displaced save",
            Self::EraseSaves => "Erase saves and settings",
            Self::Crash => "Try the crash screen",
            Self::Play => "Start the game",
        }
    }
}

/// Returns when the player asks for the game.
#[inline(never)]
pub(crate) fn run(handheld: &mut Handheld, pack: Option<Pack<'_>>) {
    defmt::info!("self-test");
    let mut page = Page {
        layout: handheld.panel.layout(),
        board: handheld.name,
        battery_millivolts: handheld.battery.as_mut().and_then(Battery::millivolts),
        replay: Verdict::Running,
        down: Held::default(),
        tried: Held::default(),
        focus: 0,
        is_confirming: false,
        status: "Press each button. A chooses.",
    };
    show(handheld, &page);
    handheld.panel.flush();
    handheld.backlight.wake();
    page.replay = replay::run(pack);
    show(handheld, &page);

    loop {
        let elapsed_ms = handheld.next_frame();
        handheld.backlight.idle(elapsed_ms);
        handheld.speaker.advance(elapsed_ms, Volumes::MAX);
        let Some(input) = handheld.take_input() else { continue };
        page.down.follow(input);
        if let Input::Press(button) = input {
            defmt::info!("button {=str}", button.name());
            page.tried.follow(input);
            match press(&mut page, button) {
                Some(Action::Play) => return,
                Some(action) => page.status = act(handheld, action),
                None => handheld.speaker.play(Cue::Move),
            }
        }
        show(handheld, &page);
    }
}

fn show(handheld: &mut Handheld, page: &Page) {
    handheld.panel.show(&Palette::default(), &|canvas| page.draw(canvas));
}

/// Moves the focus, and returns any action that the press sets off.
fn press(page: &mut Page, button: Button) -> Option<Action> {
    let (count, focused) = (Action::ALL.len(), Action::ALL[page.focus]);
    match (core::mem::take(&mut page.is_confirming), button) {
        (true, Button::X) => return Some(focused),
        (true, _) => page.status = "Nothing was erased.",
        (_, Button::Up) => page.focus = (page.focus + count - 1) % count,
        (_, Button::Down) => page.focus = (page.focus + 1) % count,
        (_, Button::A) if focused == Action::EraseSaves => {
            page.is_confirming = true;
            page.status = "X erases for good. Any other cancels.";
        }
        (_, Button::A) => return Some(focused),
        _ => {}
    }
    None
}

/// Carries out an action, and says how it went.
fn act(handheld: &mut Handheld, action: Action) -> &'static str {
    let outcome = match action {
        Action::Speaker if handheld.speaker.is_fitted() => {
            handheld.speaker.play(Cue::Promotion);
            Ok("That was a fanfare.")
        }
        Action::Speaker => Ok("This board has no speaker."),
        Action::SwapSaves => handheld.with_store(|store| store.recall_displaced()).map(|found| {
            if found { "Start the game, and the two swap." } else { "No save has been displaced." }
        }),
        Action::EraseSaves => handheld.with_store(|store| store.erase_all()).map(|()| "Erased."),
        Action::Crash => panic!("the self-test asked for this"),
        Action::Play => Ok(""),
    };
    let status = outcome.unwrap_or("The flash failed.");
    defmt::info!("{=str}: {=str}", action.label(), status);
    status
}

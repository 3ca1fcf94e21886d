//! What the player can press, and what each press sends.

use callout_core::door::{Attention, Command, Slot, Spot, Verdict, View};
use strum::VariantArray;

use super::doll::{HEIGHT, WIDTH};
use super::footpath::{MARK_X, MARK_Y};
use super::places::Places;
use crate::engine::gfx::Rect;
use crate::engine::input::Button;
use crate::engine::ui::{Controls, Focus, Pad};
use crate::engine::words::Word;
use crate::words::door as say;
use crate::words::hint;

/// The things on the strip, from left to right. A patron who is denied leaves to the left and
/// one who is admitted to the right, so those lie either side of the ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(super) enum Tool {
    Code,
    Phone,
    Test,
    PatDown,
    Deny,
    /// A watch until somebody comes, the rope until they are up, and then their ID.
    Middle,
    Admit,
    Clicker,
}

impl Tool {
    pub(super) const ALL: [Self; 8] = *Self::VARIANTS.as_array().unwrap();

    pub(super) const fn focus(self) -> Focus {
        Focus(self as usize)
    }

    /// What using it sends, and what the hint calls that. Using what is open puts it away.
    pub(super) fn command(self, view: View<'_>) -> (Command, Word) {
        let open = |what, verb| match view.attention() == what {
            true => (Command::Attend(Attention::Street), say::CLOSE),
            false => (Command::Attend(what), verb),
        };
        match self {
            Self::Code => open(Attention::Code, say::READ),
            Self::Phone => open(Attention::Phone, say::PHONE),
            Self::Test => (Command::Test, say::TEST),
            Self::PatDown => (Command::PatDown, say::PAT_DOWN),
            Self::Deny => (Command::Decide(Verdict::Deny), say::DENY),
            Self::Middle if view.up().is_none() => (Command::Rope, say::NEXT),
            Self::Middle => open(Attention::Card, say::CHECK_ID),
            Self::Admit => (Command::Decide(Verdict::Admit), say::ADMIT),
            Self::Clicker => (Command::Click, say::COUNT),
        }
    }
}

/// Whether there is nobody up and nobody waiting.
pub(super) fn is_deserted(view: View<'_>) -> bool {
    view.waiting() == 0 && view.up().is_none()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Send(Command),
    /// Moves through the thread by this many texts, toward the oldest.
    Scroll(i8),
    /// Moves the focus to this spot.
    Focus(usize),
    /// Runs the clock fast until something happens.
    Hurry,
    Pause,
}

/// The parts of a close-up that can be inspected. They follow the tools in the order of focus.
const SPOTS: [(Spot, [u8; 4]); 11] = [
    (Spot::Worn(Slot::Feet), [4, 118, 46, 14]),
    (Spot::Stance, [4, 108, 46, 10]),
    (Spot::Worn(Slot::Legs), [4, 98, 46, 10]),
    (Spot::Worn(Slot::Prop), [4, 80, 23, 18]),
    (Spot::Pockets, [27, 80, 23, 18]),
    (Spot::Worn(Slot::Top), [4, 56, 34, 24]),
    (Spot::Worn(Slot::Habit), [38, 56, 12, 24]),
    (Spot::Face, [10, 45, 34, 11]),
    (Spot::Eyes, [10, 33, 17, 12]),
    (Spot::Worn(Slot::Eyewear), [27, 33, 17, 12]),
    (Spot::Worn(Slot::Hat), [10, 12, 34, 21]),
];

/// The part of the patron that `focus` is on, and where that is on the screen.
pub(super) fn spot_at(focus: Focus, places: &Places) -> Option<(Spot, Rect)> {
    let &(spot, [x, y, w, h]) = SPOTS.get(focus.0.checked_sub(Tool::ALL.len())?)?;
    let area = Rect::new(x.into(), y.into(), w.into(), h.into());
    Some((spot, places.lens.rect(area.moved(MARK_X - WIDTH / 2, MARK_Y - HEIGHT))))
}

/// Where each way of the d-pad leads: along the strip, or up and down the patron. Leaving the
/// patron always lands on the ID and never on a verdict, which steering by geometry would.
fn neighbours(Focus(at): Focus, somebody_up: bool) -> [(Button, Option<usize>); 4] {
    const TOOLS: usize = Tool::ALL.len();
    const MIDDLE: usize = Tool::Middle as usize;
    let ([left, right, up], down) = match at {
        ..TOOLS => {
            let up = if somebody_up { TOOLS } else { at };
            ([(at + TOOLS - 1) % TOOLS, (at + 1) % TOOLS, up], None)
        }
        _ => {
            let lower = if at == TOOLS { MIDDLE } else { at - 1 };
            ([MIDDLE, MIDDLE, (at + 1).min(TOOLS + SPOTS.len() - 1)], Some(lower))
        }
    };
    [
        (Button::Left, Some(left)),
        (Button::Right, Some(right)),
        (Button::Up, Some(up)),
        (Button::Down, down),
    ]
}

pub(super) fn controls(view: View<'_>, places: &Places, focus: Focus) -> Controls<Action> {
    let attend = |what| Action::Send(Command::Attend(what));
    let mut controls = Controls::default();
    for (tool, area) in Tool::ALL.into_iter().zip(places.tools) {
        let (command, verb) = tool.command(view);
        if tool == Tool::Middle && is_deserted(view) {
            controls.spot(area, Action::Hurry, say::KILL_TIME);
        } else {
            controls.spot(area, Action::Send(command), verb);
        }
    }
    if view.up().is_some() {
        for (spot, area) in (Tool::ALL.len()..).map_while(|nth| spot_at(Focus(nth), places)) {
            controls.spot(area, attend(Attention::Patron(spot)), say::LOOK);
        }
    } else if view.attention() == Attention::Street {
        controls.target(places.lens.rect(Rect::new(170, 90, 56, 50)), Action::Send(Command::Rope));
    }
    match view.attention() {
        Attention::Street => controls.key(Button::B, Action::Pause, hint::PAUSE),
        Attention::Patron(_) => controls.key(Button::B, attend(Attention::Street), hint::BACK),

        Attention::Card | Attention::Code | Attention::Phone => {
            let close = attend(Attention::Street);
            controls.key(Button::B, close, hint::BACK).target(places.opened, close)
        }
        _ => &mut controls,
    };
    controls.key(Button::X, Action::Send(Command::Click), say::COUNT);
    if view.is_dark() {
        let torch = Action::Send(Command::Torch);
        controls.key(Button::Y, torch, say::TORCH).target(places.torch, torch);
    } else {
        controls.key(Button::Y, Action::Send(Tool::Phone.command(view).0), say::PHONE);
    }
    if view.attention() == Attention::Phone {
        controls.key(Button::Up, Action::Scroll(1), None).key(
            Button::Down,
            Action::Scroll(-1),
            None,
        );
        controls.pad(Pad::UpDown, say::SCROLL);
    } else if view.up().is_some() {
        controls.pad(Pad::All, if places.is_wide() { say::PAD } else { say::PAD_SHORT });
    }
    // The first key given for a button wins, so scrolling keeps Up and Down. Below the strip there
    // is nothing to steer to, so Down there is a short cut to the dress code.
    let code = Action::Send(Tool::Code.command(view).0);
    for (button, spot) in neighbours(focus, view.up().is_some()) {
        controls.key(button, spot.map_or(code, Action::Focus), None);
    }
    controls
}

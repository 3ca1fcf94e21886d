//! What the player can press, and what each press sends.

use callout_core::door::{Aid, Attention, Command, Refusal, Slot, Spot, Verdict, View};
use strum::VariantArray;

use super::doll::{HEIGHT, WIDTH};
use super::footpath::{MARK_X, MARK_Y};
use super::places::Places;
use super::street::DOORWAY;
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

    /// Where it lies. The way to the floor takes the places of both the test and the pat-down.
    pub(super) fn area(self, view: View<'_>, places: &Places) -> Rect {
        let [test, pat] = [Self::Test, Self::PatDown].map(|tool| places.tools[tool as usize]);
        match matches!(self, Self::Test | Self::PatDown) && leads_inside(view) {
            true => Rect { w: test.w + pat.w, ..test },
            false => places.tools[self as usize],
        }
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
            Self::Test | Self::PatDown if leads_inside(view) => (Command::GoInside, say::GO_INSIDE),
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

/// Whether the way to the floor is on the strip, as it is with nobody up.
pub(super) fn leads_inside(view: View<'_>) -> bool {
    view.has_floor() && view.up().is_none()
}

/// Whether the torch is any use.
pub(super) fn needs_torch(view: View<'_>) -> bool {
    view.is_dark() && !view.has(Aid::Headlamp)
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
    /// Lays out the three tests, or puts them away.
    Choose(bool),
    Pause,
}

impl Action {
    /// Why the rules would not have it just now.
    pub(super) fn refusal(self, view: View<'_>) -> Option<Refusal> {
        match self {
            Self::Send(command) => view.allows(command).err(),
            Self::Choose(true) => view.allows(Command::Test).err(),
            Self::Scroll(_) | Self::Focus(_) | Self::Hurry | Self::Choose(false) | Self::Pause => {
                None
            }
        }
    }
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
    for tool in Tool::ALL {
        let ((command, verb), area) = (tool.command(view), tool.area(view, places));
        if tool == Tool::Middle && is_deserted(view) {
            controls.spot(area, Action::Hurry, say::KILL_TIME);
        } else if command == Command::Test && view.plays_tests() {
            controls.spot(area, Action::Choose(true), verb);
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
        if view.has_floor() {
            controls.target(places.lens.rect(DOORWAY), Action::Send(Command::GoInside));
        }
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
    let count = Some(say::COUNT).filter(|_| !view.has(Aid::Counter));
    controls.key(Button::X, Action::Send(Command::Click), count);
    light_or_phone(&mut controls, view, places);
    let is_scrolling = view.attention() == Attention::Phone;
    if !is_scrolling && view.up().is_some() {
        controls.pad(Pad::All, if places.is_wide() { say::PAD } else { say::PAD_SHORT });
    } else if !is_scrolling && leads_inside(view) {
        controls.key(Button::Up, Action::Send(Command::GoInside), None);
        controls.pad(Pad::UpDown, say::PAD_INSIDE);
    }
    // The first key given for a button wins, so scrolling keeps Up and Down. Below the strip there
    // is nothing to steer to, so Down there is a short cut to the dress code.
    let code = Action::Send(Tool::Code.command(view).0);
    for (button, spot) in neighbours(focus, view.up().is_some()) {
        let is_past = |spot| spot == Tool::PatDown as usize && leads_inside(view);
        let beyond = if button == Button::Left { Tool::Test } else { Tool::Deny };
        let spot = spot.map(|spot| if is_past(spot) { beyond as usize } else { spot });
        controls.key(button, spot.map_or(code, Action::Focus), None);
    }
    controls
}

/// Gives Y to the torch or else the phone, and Up and Down to a phone that is out.
pub(super) fn light_or_phone(controls: &mut Controls<Action>, view: View<'_>, places: &Places) {
    if needs_torch(view) {
        let torch = Action::Send(Command::Torch);
        controls.key(Button::Y, torch, say::TORCH).target(places.torch, torch);
    } else {
        controls.key(Button::Y, Action::Send(Tool::Phone.command(view).0), say::PHONE);
    }
    if view.attention() == Attention::Phone {
        controls.key(Button::Up, Action::Scroll(1), None);
        controls.key(Button::Down, Action::Scroll(-1), None).pad(Pad::UpDown, say::SCROLL);
    }
}

//! Gamepads, which may come and go while the game runs.

use callout_screens::{Button, Input};
use sdl2::controller::{Axis, Button as PadButton, GameController};
use sdl2::event::Event;
use sdl2::{GameControllerSubsystem, Sdl};

use crate::terminal::warning;

/// A stick counts as pushed past the first of these, and as let go only inside the second, so
/// that one held near the edge does not chatter.
const PUSHED: i16 = 18_000;
const LET_GO: i16 = 11_000;

pub(super) struct Gamepads {
    subsystem: Option<GameControllerSubsystem>,
    /// SDL reports a pad's buttons only while it is held open.
    open: Vec<GameController>,
    /// The direction that the left stick is holding, across and down.
    stick: [Option<Button>; 2],
}

impl Gamepads {
    /// SDL announces the pads that are already plugged in just as it does later ones.
    pub(super) fn open(sdl: &Sdl) -> Self {
        let subsystem = sdl.game_controller();
        let warn = |cause: &String| warning(format_args!("playing without gamepads: {cause}"));
        Self { subsystem: subsystem.inspect_err(warn).ok(), open: Vec::new(), stick: [None; 2] }
    }

    /// What `event` comes to, if it is a gamepad's.
    pub(super) fn inputs(&mut self, event: &Event) -> Vec<Input> {
        match *event {
            Event::ControllerDeviceAdded { which, .. } => {
                self.open.extend(self.subsystem.as_ref().and_then(|pads| pads.open(which).ok()));
                Vec::new()
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.open.retain(|pad| pad.instance_id() != which);
                self.stick = [None; 2];
                vec![Input::FocusLost]
            }
            Event::ControllerButtonDown { button, .. } => {
                Vec::from_iter(meaning(button).map(Input::Press))
            }
            Event::ControllerButtonUp { button, .. } => {
                Vec::from_iter(meaning(button).map(Input::Release))
            }
            Event::ControllerAxisMotion { axis: Axis::LeftX, value, .. } => {
                lean(&mut self.stick[0], value, [Button::Left, Button::Right])
            }
            Event::ControllerAxisMotion { axis: Axis::LeftY, value, .. } => {
                lean(&mut self.stick[1], value, [Button::Up, Button::Down])
            }
            _ => Vec::new(),
        }
    }
}

fn meaning(button: PadButton) -> Option<Button> {
    Some(match button {
        PadButton::DPadUp => Button::Up,
        PadButton::DPadDown => Button::Down,
        PadButton::DPadLeft => Button::Left,
        PadButton::DPadRight => Button::Right,
        PadButton::A => Button::A,
        PadButton::B => Button::B,
        PadButton::X => Button::X,
        PadButton::Y => Button::Y,
        PadButton::Start => Button::Pause,
        _ => return None,
    })
}

/// Turns one axis of a stick into a pair of buttons.
fn lean(held: &mut Option<Button>, value: i16, [negative, positive]: [Button; 2]) -> Vec<Input> {
    let towards = Some(if value < 0 { negative } else { positive });
    let threshold = if *held == towards { LET_GO } else { PUSHED };
    let now = towards.filter(|_| value.saturating_abs() >= threshold);
    match std::mem::replace(held, now) {
        before if before == now => Vec::new(),
        before => before.map(Input::Release).into_iter().chain(now.map(Input::Press)).collect(),
    }
}

#[cfg(test)]
mod tests {
    use callout_screens::Button::{Left, Right};
    use callout_screens::Input::{FocusLost, Press, Release};

    use super::*;

    fn inputs(events: impl IntoIterator<Item = Event>) -> Vec<Input> {
        let mut pads = Gamepads { subsystem: None, open: Vec::new(), stick: [None; 2] };
        events.into_iter().flat_map(|event| pads.inputs(&event)).collect()
    }

    fn across(value: i16) -> Event {
        Event::ControllerAxisMotion { timestamp: 0, which: 0, axis: Axis::LeftX, value }
    }

    #[test]
    fn a_wavering_stick_presses_once_and_a_flick_across_lets_go_first() {
        let values = [5_000, 19_000, 17_000, 19_000, i16::MIN, -12_000, -3_000];
        assert_eq!(
            inputs(values.map(across)),
            [Press(Right), Release(Right), Press(Left), Release(Left)]
        );
    }

    #[test]
    fn unplugging_pauses_and_the_next_pad_starts_centred() {
        let unplugged = Event::ControllerDeviceRemoved { timestamp: 0, which: 0 };
        assert_eq!(
            inputs([across(i16::MAX), unplugged, across(i16::MAX)]),
            [Press(Right), FocusLost, Press(Right)]
        );
    }
}

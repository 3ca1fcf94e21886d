//! Passes what happens to the window, keyboard and mouse on to the session.

use callout_screens::internal::engine::gfx::Point;
use callout_screens::{Button, Input};
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::mouse::MouseButton;

use crate::bindings::identify;
use crate::session::{Clip, Session};

/// Ctrl, or a Mac's Command.
const SHORTCUT: Mod = Mod::LCTRLMOD.union(Mod::RCTRLMOD).union(Mod::LGUIMOD).union(Mod::RGUIMOD);

pub(super) fn pass_on(event: &Event, session: &mut Session<'_>) {
    match *event {
        // SDL makes this of SIGTERM and SIGINT too, which must not be kept waiting.
        Event::Quit { .. } => session.stop(),
        Event::Window { win_event: WindowEvent::Close, .. } => session.quit(),
        Event::Window { win_event: WindowEvent::FocusLost, .. } => session.input(Input::FocusLost),
        Event::DropFile { ref filename, .. } => session.open_file(filename.as_ref()),
        Event::DropText { ref filename, .. } => session.open_code(filename),

        Event::KeyDown { keycode: Some(Keycode::V), keymod, repeat: false, .. }
            if keymod.intersects(SHORTCUT) =>
        {
            session.clip = Some(Clip::Paste);
        }
        // The game repeats held keys itself, at the same rate on every device.
        Event::KeyDown { scancode: Some(place), keycode, keymod, repeat: false, .. } => {
            key_down(identify(place, keycode), keymod, session);
        }
        Event::KeyUp { scancode: Some(place), keycode, .. } => {
            session.key_up(identify(place, keycode));
        }

        // A window that opens under a resting pointer must not give the focus to whatever is there.
        Event::MouseMotion { xrel: 0, yrel: 0, .. } => {}
        Event::MouseMotion { x, y, .. } => session.input(Input::Point(Point::new(x, y))),
        // SDL has already applied the system's scrolling direction.
        Event::MouseWheel { y, .. } if y != 0 => session.input(Input::Wheel(-y)),
        Event::MouseButtonDown { mouse_btn, x, y, .. } => match mouse_btn {
            MouseButton::Left => session.input(Input::Click(Point::new(x, y))),
            MouseButton::Right => session.input(Input::Press(Button::B)),
            _ => {}
        },
        Event::MouseButtonUp { mouse_btn, .. } => match mouse_btn {
            MouseButton::Left => session.input(Input::Unclick),
            MouseButton::Right => session.input(Input::Release(Button::B)),
            _ => {}
        },
        _ => {}
    }
}

fn key_down(key: Scancode, held: Mod, session: &mut Session<'_>) {
    let is_enter = matches!(key, Scancode::Return | Scancode::KpEnter);
    // A Mac has no Num Lock, and no arrows on its keypad.
    let keypad_types = held.contains(Mod::NUMMOD) || cfg!(target_os = "macos");
    if key == Scancode::F11 || (is_enter && held.intersects(Mod::LALTMOD | Mod::RALTMOD)) {
        session.toggle_fullscreen();
    } else if keypad_types {
        session.key_down_with_num_lock(key);
    } else {
        session.key_down(key);
    }
}

/// Whether `event` is a press of anything, or a request to close.
pub(super) fn dismisses(event: &Event) -> bool {
    matches!(
        event,
        Event::Quit { .. }
            | Event::Window { win_event: WindowEvent::Close, .. }
            | Event::KeyDown { repeat: false, .. }
            | Event::MouseButtonDown { .. }
    )
}

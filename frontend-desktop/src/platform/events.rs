//! Passes what happens to the window, keyboard and mouse on to the session.

use callout_screens::engine::gfx::Point;
use callout_screens::{Button, Input};
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Mod, Scancode};
use sdl2::mouse::MouseButton;

use crate::session::Session;

pub(super) fn pass_on(event: &Event, session: &mut Session<'_>) {
    match *event {
        // SDL makes this of SIGTERM and SIGINT too, which must not be kept waiting.
        Event::Quit { .. } => session.stop(),
        Event::Window { win_event: WindowEvent::Close, .. } => session.quit(),
        Event::Window { win_event: WindowEvent::FocusLost, .. } => session.input(Input::FocusLost),
        Event::DropFile { ref filename, .. } => session.open_file(filename.as_ref()),

        // The game repeats held keys itself, at the same rate on every device.
        Event::KeyDown { scancode: Some(key), keymod, repeat: false, .. } => {
            let with_alt = keymod.intersects(Mod::LALTMOD | Mod::RALTMOD);
            if key == Scancode::F11 || (key == Scancode::Return && with_alt) {
                session.toggle_fullscreen();
            } else {
                session.key_down(key);
            }
        }
        Event::KeyUp { scancode: Some(key), .. } => session.key_up(key),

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

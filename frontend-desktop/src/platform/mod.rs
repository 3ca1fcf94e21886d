//! Everything that needs SDL running, and the loop that drives the game.

mod audio;
mod clipboard;
mod events;
mod gamepads;
mod icon;
mod window;

use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Error, Result, ensure};
use callout_host::Content;
use callout_screens::{App, Layout};
use sdl2::clipboard::ClipboardUtil;
use sdl2::event::Event;
use sdl2::{EventPump, Sdl, VideoSubsystem};

use self::audio::Audio;
use self::gamepads::Gamepads;
use self::window::Window;
use crate::session::Session;
use crate::watch::Watch;

/// The least time between frames, for displays that are very fast or do not pace drawing at all.
/// It is a little under a sixtieth of a second, so that a 60 Hz display sets the pace itself.
const FRAME: Duration = Duration::from_millis(15);
/// The longest sleep on a still screen. Input ends it at once.
const DOZE: Duration = Duration::from_millis(50);
/// Long enough to read a line, and short enough not to hold up a script.
const BRIEFLY: Duration = Duration::from_secs(4);

const HINTS: [(&str, &str); 4] = [
    ("SDL_APP_NAME", "Callout"),
    // Without this, Windows stretches the window and blurs it.
    ("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"),
    ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
    // Closing the window is a request, which a failed save may question once.
    ("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0"),
];

/// The drivers that SDL falls back on without a word, which draw where nobody can see.
const BLIND_DRIVERS: [&str; 3] = ["offscreen", "dummy", "evdev"];
const NO_DISPLAY: &str = "there is no display to open a window on. \
    Start Callout from a desktop, where DISPLAY or WAYLAND_DISPLAY is set";

pub(crate) struct Platform {
    pump: EventPump,
    gamepads: Gamepads,
    audio: Audio,
    clipboard: ClipboardUtil,
    window: Window,
}

impl Platform {
    pub(crate) fn open(layout: Layout) -> Result<Self> {
        for (name, value) in HINTS {
            sdl2::hint::set(name, value);
        }
        let sdl = sdl2::init().map_err(Error::msg)?;
        let video = open_video(&sdl).context(NO_DISPLAY)?;
        Ok(Self {
            pump: sdl.event_pump().map_err(Error::msg)?,
            gamepads: Gamepads::open(&sdl),
            audio: Audio::open(&sdl),
            clipboard: video.clipboard(),
            window: Window::open(&video, layout).context("the window would not open")?,
        })
    }

    /// Plays until the player leaves, or until there is other content to play, which is returned.
    pub(crate) fn play(
        &mut self,
        session: &mut Session<'_>,
        watch: Option<&Watch>,
    ) -> Result<Option<Content>> {
        let Self { pump, gamepads, audio, clipboard, window } = self;
        window.with_texture(|window, texture| {
            let mut clock = Clock(Instant::now());
            let mut next_frame = Instant::now();
            while !session.is_over() {
                if let Some(change) = watch.and_then(Watch::take_change) {
                    session.consider(change);
                }
                if let Some(content) = session.take_next() {
                    return Ok(Some(content));
                }
                let mut exposed = false;
                for event in wait(pump, next_frame) {
                    exposed |= event.is_window() || event.is_render();
                    window.follow(&event);
                    gamepads.inputs(&event).into_iter().for_each(|it| session.gamepad_input(it));
                    events::pass_on(&event, session);
                    clipboard::serve(clipboard, session);
                }
                let began = Instant::now();
                session.tell_time(SystemTime::now());
                session.advance(clock.take_ms());
                audio.update(|synth| _ = session.sound(synth));
                window.set_fullscreen(session.is_fullscreen());

                next_frame = began + DOZE;
                if session.app_mut().take_redraw() || exposed {
                    window.show(session.app(), texture)?;
                    next_frame = began + FRAME;
                    // A moving mouse would otherwise end every wait, and set the frame rate.
                    std::thread::sleep(next_frame.saturating_duration_since(Instant::now()));
                }
            }
            Ok(None)
        })
    }

    /// Shows `app` as it stands for a few seconds, or until the player has seen enough.
    pub(crate) fn show_briefly(&mut self, app: &App<'_>) -> Result<()> {
        let deadline = Instant::now() + BRIEFLY;
        self.window.with_texture(|window, texture| {
            while Instant::now() < deadline {
                window.show(app, texture)?;
                if wait(&mut self.pump, deadline).iter().any(events::dismisses) {
                    break;
                }
            }
            Ok(())
        })
    }
}

fn open_video(sdl: &Sdl) -> Result<VideoSubsystem> {
    let video = sdl.video().map_err(Error::msg)?;
    let (driver, was_asked_for) =
        (video.current_video_driver(), sdl2::hint::get("SDL_VIDEODRIVER").is_some());
    ensure!(
        was_asked_for || !BLIND_DRIVERS.contains(&driver),
        "SDL found only its {driver} driver"
    );
    Ok(video)
}

/// Sleeps until `deadline` or the first event, and returns all the events that there are.
fn wait(pump: &mut EventPump, deadline: Instant) -> Vec<Event> {
    let timeout_ms = deadline.saturating_duration_since(Instant::now()).as_millis();
    let first = pump.wait_event_timeout(timeout_ms as u32);
    first.into_iter().chain(pump.poll_iter()).collect()
}

/// The moment up to which the game has been advanced.
struct Clock(Instant);

impl Clock {
    /// Whole milliseconds gone by. The fraction is kept for next time, so the game does not drift.
    fn take_ms(&mut self) -> u32 {
        let ms = self.0.elapsed().as_millis() as u64;
        self.0 += Duration::from_millis(ms);
        ms.try_into().unwrap_or(u32::MAX)
    }
}

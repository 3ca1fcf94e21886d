//! A fourth frontend: the whole game in a terminal, with two pixels to a character.
//!
//!     cargo run --release --package callout-screens --example terminal
//!
//! It needs true colour, and a font small enough for 240 columns by 120 rows. The game is kept in
//! `terminal.save`, in the current folder. There is no sound.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};
use callout_core::Seed;
use callout_core::limits::SAVE_BYTES;
use callout_screens::{App, Button, Host, Input, Layout, Request};
use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::style::{Color, Colors, Print, ResetColor, SetColors};
use crossterm::{cursor, execute, queue, terminal};

const LAYOUT: Layout = Layout::Square;
const FRAME: Duration = Duration::from_millis(50);
const SAVE: &str = "terminal.save";
const KEY_NAMES: &[(Button, &str)] =
    &[(Button::A, "Enter"), (Button::B, "Bksp"), (Button::Pause, "Esc")];

fn main() -> Result<()> {
    let seed = Seed(SystemTime::UNIX_EPOCH.elapsed()?.as_secs());
    let mut app = App::new(callout_content::shipped_pack(), LAYOUT, seed, Host::DESKTOP);
    app.set_key_names(KEY_NAMES);
    load(&mut app)?;

    terminal::enable_raw_mode()?;
    execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
    let played = play(&mut app);
    execute!(io::stdout(), ResetColor, cursor::Show, terminal::LeaveAlternateScreen)?;
    terminal::disable_raw_mode()?;
    played
}

/// Time and input go in; pictures and requests come out.
fn play(app: &mut App<'_>) -> Result<()> {
    let mut then = Instant::now();
    loop {
        if event::poll(FRAME)?
            && let Some(key) = event::read()?.as_key_press_event()
        {
            if (key.modifiers, key.code) == (KeyModifiers::CONTROL, KeyCode::Char('c')) {
                return save(app);
            }
            // A terminal does not say when a key comes up, so each one is a tap.
            if let Some(button) = button(key.code) {
                app.input(Input::Press(button));
                app.input(Input::Release(button));
            }
        }
        let elapsed = std::mem::replace(&mut then, Instant::now()).elapsed();
        app.advance(elapsed.as_millis().try_into().unwrap_or(u32::MAX));
        if app.take_redraw() {
            show(app)?;
        }
        while let Some(request) = app.take_request() {
            match request {
                Request::Save => save(app)?,
                Request::Reload => load(app)?,
                Request::Quit => return Ok(()),
                _ => {}
            }
        }
    }
}

fn button(key: KeyCode) -> Option<Button> {
    Some(match key {
        KeyCode::Up => Button::Up,
        KeyCode::Down => Button::Down,
        KeyCode::Left => Button::Left,
        KeyCode::Right => Button::Right,
        KeyCode::Enter => Button::A,
        KeyCode::Backspace => Button::B,
        KeyCode::Char('x') => Button::X,
        KeyCode::Char('y') => Button::Y,
        KeyCode::Esc => Button::Pause,
        _ => return None,
    })
}

/// Shows two rows at a time: the ink of `▀` is the upper, and its background the lower.
fn show(app: &App<'_>) -> io::Result<()> {
    let color = |&index: &u8| Color::from(<(u8, u8, u8)>::from(app.palette().rgb(index)));
    let mut pixels = vec![0; LAYOUT.pixels()];
    app.draw_rows(&mut pixels, 0);

    let (columns, rows) = terminal::size()?;
    let mut out = BufWriter::new(io::stdout().lock());
    for (row, band) in (0..rows).zip(pixels.chunks(2 * LAYOUT.width())) {
        queue!(out, cursor::MoveTo(0, row))?;
        let (upper, lower) = band.split_at(LAYOUT.width());
        for (upper, lower) in upper.iter().zip(lower).take(columns.into()) {
            queue!(out, SetColors(Colors::new(color(upper), color(lower))), Print('▀'))?;
        }
    }
    out.flush()
}

fn load(app: &mut App<'_>) -> Result<()> {
    if Path::new(SAVE).exists() {
        app.load(&std::fs::read(SAVE).context(SAVE)?).context(SAVE)?;
    }
    Ok(())
}

fn save(app: &App<'_>) -> Result<()> {
    if let Some(bytes) = app.save(&mut [0; SAVE_BYTES]) {
        std::fs::write(SAVE, bytes?).context(SAVE)?;
    }
    Ok(())
}

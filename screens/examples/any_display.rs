//! The game on any embedded-graphics display.
//!
//!     cargo run --package callout-screens --example any_display
//!
//! `frame` is all that a board needs, and uses neither `std` nor an allocator. Here a frame buffer
//! stands in for the display and a script for the buttons, and the last picture goes to
//! `display.ppm`, in the current folder.

use callout_core::Seed;
use callout_screens::{App, Button, Host, Input, Layout};
use embedded_graphics::framebuffer::{Framebuffer, buffer_size};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::pixelcolor::raw::BigEndian;
use embedded_graphics::prelude::DrawTarget;

const LAYOUT: Layout = Layout::Landscape;
const WIDTH: usize = LAYOUT.width();
const HEIGHT: usize = LAYOUT.height();
const BYTES: usize = buffer_size::<Rgb888>(WIDTH, HEIGHT);
const FRAME_MS: u32 = 50;

/// One pass of the main loop: time and buttons go in, and the picture comes out if it has changed.
fn frame<D>(app: &mut App<'_>, input: Option<Input>, display: &mut D) -> Result<(), D::Error>
where
    D: DrawTarget<Color: From<Rgb888>>,
{
    app.advance(FRAME_MS);
    if let Some(input) = input {
        app.input(input);
    }
    if app.take_redraw() {
        app.draw_on(display)?;
    }
    Ok(())
}

fn main() -> anyhow::Result<()> {
    // On a board: `Pack::open(include_bytes!("callout.pack"))`, from `callout-kit build`.
    let pack = callout_content::shipped_pack();
    let mut app = App::new(pack, LAYOUT, Seed(1), Host::HANDHELD);
    let mut display = Framebuffer::<Rgb888, _, BigEndian, WIDTH, HEIGHT, BYTES>::new();

    // A twice starts a season. Then two seconds pass.
    let tap = [Some(Input::Press(Button::A)), Some(Input::Release(Button::A))];
    for input in [tap, tap].into_iter().flatten().chain([None; 40]) {
        frame(&mut app, input, &mut display)?;
    }

    let header = format!("P6 {WIDTH} {HEIGHT} 255\n");
    Ok(std::fs::write("display.ppm", [header.as_bytes(), display.data()].concat())?)
}

//! The game on somebody else's display.

use callout_screens::{Button, Input, Layout};
use callout_tests::Playtester;
use embedded_graphics::pixelcolor::{Rgb565, Rgb888};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

/// Takes whole rectangles only, as a panel on a slow bus would wish, until its cable comes out.
struct Panel {
    size: Size,
    pixels: Vec<Pixel<Rgb565>>,
    fills_left: u32,
}

impl Panel {
    fn new(layout: Layout, fills_left: u32) -> Self {
        let size = Size::new(layout.width() as u32, layout.height() as u32);
        Self { size, pixels: Vec::new(), fills_left }
    }
}

impl OriginDimensions for Panel {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Panel {
    type Color = Rgb565;
    type Error = &'static str;

    fn draw_iter<I>(&mut self, _: I) -> Result<(), Self::Error> {
        Err("pixel by pixel")
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), Self::Error>
    where
        I: IntoIterator<Item = Rgb565>,
    {
        self.fills_left = self.fills_left.checked_sub(1).ok_or("unplugged")?;
        self.pixels.extend(area.points().zip(colors).map(|(at, color)| Pixel(at, color)));
        Ok(())
    }
}

#[test]
fn a_display_gets_each_pixel_of_draw_rows_once() {
    for layout in Layout::ALL {
        let mut player = Playtester::new(layout);
        for _ in 0..4 {
            let (app, mut panel) = (&player.app, Panel::new(layout, u32::MAX));
            app.draw_on(&mut panel).unwrap();

            let mut indices = vec![0; layout.pixels()];
            app.draw_rows(&mut indices, 0);
            let colors = indices.into_iter().map(|index| app.palette().rgb(index));
            let expected = (panel.bounding_box().points().zip(colors))
                .map(|(at, [r, g, b])| Pixel(at, Rgb888::new(r, g, b).into()));
            assert!(expected.eq(panel.pixels), "{layout:?}");
            player.input(Input::Press(Button::A)).input(Input::Release(Button::A)).wait(300);
        }
    }
}

#[test]
fn the_displays_error_comes_back() {
    let mut panel = Panel::new(Layout::Square, 1);
    assert_eq!(Playtester::new(Layout::Square).app.draw_on(&mut panel), Err("unplugged"));
}

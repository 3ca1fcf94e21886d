//! The picture, on any display that embedded-graphics can draw on.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{DrawTarget, Point, Size};
use embedded_graphics::primitives::Rectangle;

use super::App;

/// A whole number of rows in every layout. Each band repeats the walk through the scene.
const BAND_PIXELS: usize = 9_600;

impl App<'_> {
    /// Draws the whole picture at the top left of `display`, in that display's own colours.
    ///
    /// The picture goes out in bands, each as one [`fill_contiguous`](DrawTarget::fill_contiguous),
    /// so this needs no frame buffer and takes under 10 KiB of stack for pixels. To place it
    /// elsewhere, pass the display
    /// [`translated`](embedded_graphics::draw_target::DrawTargetExt::translated).
    ///
    /// ```
    /// use callout_screens::App;
    /// use embedded_graphics::pixelcolor::Rgb565;
    /// use embedded_graphics::prelude::DrawTarget;
    ///
    /// fn show<D: DrawTarget<Color = Rgb565>>(app: &mut App<'_>, lcd: &mut D) -> Result<(), D::Error> {
    ///     if app.take_redraw() { app.draw_on(lcd) } else { Ok(()) }
    /// }
    /// ```
    ///
    /// # Errors
    ///
    /// It stops at the display's first error, and returns that.
    pub fn draw_on<D>(&self, display: &mut D) -> Result<(), D::Error>
    where
        D: DrawTarget<Color: From<Rgb888>>,
    {
        let (width, height) = (self.layout().width(), self.layout().height());
        let colors = self.palette().rgb888().map(|[r, g, b]| D::Color::from(Rgb888::new(r, g, b)));
        let (mut band, band_rows) = ([0; BAND_PIXELS], BAND_PIXELS / width);
        for top in (0..height).step_by(band_rows) {
            let rows = band_rows.min(height - top);
            let indices = &mut band[..rows * width];
            self.draw_rows(indices, top);
            let size = Size::new(width as u32, rows as u32);
            let pixels = indices.iter().map(|&index| colors[usize::from(index) % colors.len()]);
            display.fill_contiguous(&Rectangle::new(Point::new(0, top as i32), size), pixels)?;
        }
        Ok(())
    }
}

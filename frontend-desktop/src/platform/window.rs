//! The window, which shows the game's pixels at a whole multiple of their size if one fits.

use anyhow::{Error, Result};
use callout_screens::internal::engine::palette::Palette;
use callout_screens::{App, Layout};
use sdl2::VideoSubsystem;
use sdl2::event::{Event, WindowEvent};
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{ScaleMode, Texture, WindowCanvas};
use sdl2::surface::Surface;
use sdl2::video::FullscreenType;

use super::icon;
use crate::terminal::warning;

/// The width and height that a window's borders and title bar may add to it.
const FRAME: (u32, u32) = (16, 40);

pub(super) struct Window {
    canvas: WindowCanvas,
    layout: Layout,
    /// The picture as the game draws it, in palette indices.
    indices: Vec<u8>,
    is_fullscreen: bool,
}

impl Window {
    pub(super) fn open(video: &VideoSubsystem, layout: Layout) -> Result<Self> {
        let (width, height) = size(layout);
        let desktop = video.display_usable_bounds(0).map_err(Error::msg)?;
        let scale = opening_scale(layout, desktop.size());
        let mut window = video
            .window("Callout", width * scale, height * scale)
            .position_centered()
            .resizable()
            .allow_highdpi()
            .hidden()
            .build()?;
        window.set_minimum_size(width, height)?;
        let (mut rgba, side) = (icon::rgba(), icon::SIDE as u32);
        let icon = Surface::from_data(&mut rgba, side, side, side * 4, PixelFormatEnum::RGBA32);
        window.set_icon(icon.map_err(Error::msg)?);

        // Given a logical size, SDL fits the picture to the drawable and maps the pointer back,
        // whatever the display's density.
        let mut canvas = window.into_canvas().present_vsync().build()?;
        canvas.set_logical_size(width, height)?;
        canvas.set_integer_scale(true).map_err(Error::msg)?;
        canvas.set_draw_color(Color::BLACK);
        canvas.window_mut().show();
        let indices = vec![0; layout.pixels()];
        Ok(Self { canvas, layout, indices, is_fullscreen: false })
    }

    /// Runs `play` with the texture that [`show`](Self::show) needs, which cannot outlive it.
    pub(super) fn with_texture<T>(
        &mut self,
        play: impl FnOnce(&mut Self, &mut Texture<'_>) -> Result<T>,
    ) -> Result<T> {
        let (creator, (width, height)) = (self.canvas.texture_creator(), size(self.layout));
        let mut texture =
            creator.create_texture_streaming(PixelFormatEnum::RGB888, width, height)?;
        play(self, &mut texture)
    }

    /// Keys are buttons here, and an input method would swallow them or offer accents. Windows
    /// detaches one only from a window that has the focus.
    pub(super) fn follow(&self, event: &Event) {
        if let Event::Window { win_event: WindowEvent::FocusGained, .. } = event {
            self.canvas.window().subsystem().text_input().stop();
        }
    }

    pub(super) fn show(&mut self, app: &App<'_>, texture: &mut Texture<'_>) -> Result<()> {
        let width = self.layout.width();
        app.draw_rows(&mut self.indices, 0);
        let paint = |texels: &mut [u8], pitch| {
            colour(self.indices.chunks(width), app.palette(), texels.chunks_mut(pitch));
        };
        texture.with_lock(None, paint).map_err(Error::msg)?;
        self.fit(texture)?;
        self.canvas.clear();
        self.canvas.copy(texture, None, None).map_err(Error::msg)?;
        self.canvas.present();
        Ok(())
    }

    /// A tiling manager ignores the least size of a window. The picture then shrinks to fit, and is
    /// smoothed so that no stroke of a letter is lost.
    fn fit(&mut self, texture: &mut Texture<'_>) -> Result<()> {
        let (room, picture) = (self.canvas.output_size().map_err(Error::msg)?, size(self.layout));
        let has_room = room.0 >= picture.0 && room.1 >= picture.1;
        texture.set_scale_mode(if has_room { ScaleMode::Nearest } else { ScaleMode::Linear });
        self.canvas.set_integer_scale(has_room).map_err(Error::msg)
    }

    pub(super) fn set_fullscreen(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.is_fullscreen, wanted) != wanted {
            let kind = if wanted { FullscreenType::Desktop } else { FullscreenType::Off };
            if let Err(cause) = self.canvas.window_mut().set_fullscreen(kind) {
                warning(format_args!("the window would not change: {cause}"));
            }
        }
    }
}

fn size(layout: Layout) -> (u32, u32) {
    (layout.width() as u32, layout.height() as u32)
}

/// The largest whole scale that fits, frame and all, in what docks and panels leave free.
fn opening_scale(layout: Layout, (desktop_width, desktop_height): (u32, u32)) -> u32 {
    let (width, height) = size(layout);
    let across = desktop_width.saturating_sub(FRAME.0) / width;
    let down = desktop_height.saturating_sub(FRAME.1) / height;
    across.min(down).max(1)
}

fn colour<'a>(
    rows: impl Iterator<Item = &'a [u8]>,
    palette: &Palette,
    texel_rows: impl Iterator<Item = &'a mut [u8]>,
) {
    let texels = palette.rgb888().map(|[r, g, b]| u32::from_be_bytes([0, r, g, b]).to_ne_bytes());
    for (row, texel_row) in rows.zip(texel_rows) {
        for (&index, texel) in row.iter().zip(texel_row.as_chunks_mut().0) {
            *texel = texels[usize::from(index) % texels.len()];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_window_is_as_large_as_fits() {
        let scale = |desktop| opening_scale(Layout::Wide, desktop);
        assert_eq!([(640, 480), (1920, 1040), (3840, 2160)].map(scale), [1, 2, 5]);
        // A laptop, bare and with a taskbar.
        assert_eq!([(1400, 800), (1400, 760)].map(scale), [2, 2]);
    }
}

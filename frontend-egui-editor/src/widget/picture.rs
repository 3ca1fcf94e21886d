//! Pixels that the game's own renderer drew.

use callout_screens::internal::Canvas;
use callout_screens::internal::engine::palette::Palette;
use egui::{
    Color32, ColorImage, Context, Image, Response, Sense, TextureHandle, TextureOptions, Ui, Vec2,
};

/// Texels to a pixel. Smoothing these, and not the pixels, keeps edges even at any size.
const GRAIN: usize = 2;

#[derive(Default)]
pub(crate) struct Picture(Option<TextureHandle>);

impl Picture {
    pub(crate) fn draw(
        &mut self,
        ctx: &Context,
        [width, height]: [usize; 2],
        palette: &Palette,
        draw: impl FnOnce(&mut Canvas<'_>),
    ) {
        let mut indices = vec![0; width * height];
        draw(&mut Canvas::new(&mut indices, width, 0));
        let colours =
            palette.rgb888().map(|[red, green, blue]| Color32::from_rgb(red, green, blue));
        let mut texels = Vec::with_capacity(indices.len() * GRAIN * GRAIN);
        for row in indices.chunks(width) {
            texels.extend(row.iter().flat_map(|&index| [colours[usize::from(index)]; GRAIN]));
            (1..GRAIN).for_each(|_| texels.extend_from_within(texels.len() - width * GRAIN..));
        }
        let image = ColorImage::new([width * GRAIN, height * GRAIN], texels);
        let options =
            TextureOptions { minification: egui::TextureFilter::Linear, ..TextureOptions::NEAREST };
        match &mut self.0 {
            Some(texture) => texture.set(image, options),
            None => self.0 = Some(ctx.load_texture("game", image, options)),
        }
    }

    /// Shows it as large as fits in `room`; past twice its size, only at whole multiples.
    pub(crate) fn show(&self, ui: &mut Ui, room: Vec2, name: &str) -> Option<Response> {
        let texture = self.0.as_ref()?;
        let natural = texture.resolution_vec2() / (GRAIN as f32 * ui.pixels_per_point());
        let fit = (room / natural).min_elem().max(1.0);
        let scale = if fit < GRAIN as f32 { fit } else { fit.floor() };
        let image = Image::new((texture.id(), natural * scale)).sense(Sense::click_and_drag());
        Some(ui.add(image).accessible_name(name))
    }
}

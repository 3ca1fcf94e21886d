//! Pixels that the game's own renderer drew.

use callout_core::format::Pack;
use callout_screens::Palette;
use callout_screens::internal::Canvas;
use callout_screens::internal::art::gallery;
use callout_screens::internal::engine::gfx;
use callout_screens::internal::engine::words::Words;
use egui::{
    Color32, ColorImage, Context, Image, Painter, Pos2, Rect, Response, Sense, TextureHandle,
    TextureOptions, Ui, Vec2,
};

/// Texels to a pixel. Smoothing these, and not the pixels, keeps edges even at any size.
const GRAIN: usize = 2;
/// An index past the end of the palette.
const CLEAR: u8 = u8::MAX;

/// A picture in memory.
pub(crate) struct Pixels {
    pub(crate) width: usize,
    pub(crate) colours: Vec<Color32>,
}

impl Pixels {
    /// What `draw` paints in `frame`, with the pictures and the words of `pack`.
    pub(crate) fn of(frame: gfx::Rect, pack: Pack<'_>, draw: impl FnOnce(&mut Canvas<'_>)) -> Self {
        let size = [frame.w as usize, frame.h as usize];
        Self::over(0, size, &Palette::default(), |canvas| dressed(canvas, pack, draw))
    }

    /// The same, transparent where nothing is painted.
    pub(crate) fn on_nothing(
        size: [usize; 2],
        pack: Pack<'_>,
        draw: impl FnOnce(&mut Canvas<'_>),
    ) -> Self {
        Self::over(CLEAR, size, &Palette::default(), |canvas| dressed(canvas, pack, draw))
    }

    /// What `draw` paints in the colours of `palette`.
    pub(crate) fn in_palette(
        size: [usize; 2],
        palette: &Palette,
        draw: impl FnOnce(&mut Canvas<'_>),
    ) -> Self {
        Self::over(0, size, palette, draw)
    }

    pub(crate) fn indexed(width: usize, indices: impl Iterator<Item = Option<u8>>) -> Self {
        Self::coloured(width, indices.map(|index| index.unwrap_or(CLEAR)), &Palette::default())
    }

    fn over(
        ground: u8,
        [width, height]: [usize; 2],
        palette: &Palette,
        draw: impl FnOnce(&mut Canvas<'_>),
    ) -> Self {
        let mut indices = vec![ground; width * height];
        draw(&mut Canvas::new(&mut indices, width, 0));
        Self::coloured(width, indices.into_iter(), palette)
    }

    fn coloured(width: usize, indices: impl Iterator<Item = u8>, palette: &Palette) -> Self {
        let known = palette.rgb888().map(|[red, green, blue]| Color32::from_rgb(red, green, blue));
        let colour = |index| known.get(usize::from(index)).copied().unwrap_or(Color32::TRANSPARENT);
        Self { width, colours: indices.map(colour).collect() }
    }

    /// The part in `area`. Past the edge it has the colour of the first pixel.
    pub(crate) fn cropped(&self, area: gfx::Rect) -> Self {
        let colour = |x: i32, y: i32| {
            let x = usize::try_from(x).ok().filter(|&x| x < self.width)?;
            self.colours.get(usize::try_from(y).ok()? * self.width + x)
        };
        let places =
            (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| (x, y)));
        let colours = places.map(|(x, y)| *colour(x, y).unwrap_or(&self.colours[0]));
        Self { width: area.w as usize, colours: colours.collect() }
    }

    /// A square around all that differs from the first pixel.
    pub(crate) fn around_its_subject(&self) -> Self {
        const SMALLEST: f32 = 22.0;
        let painted = (0..).zip(&self.colours).filter(|(_, colour)| **colour != self.colours[0]);
        let place =
            |(at, _): (usize, _)| Pos2::new((at % self.width) as f32, (at / self.width) as f32);
        let bounds = Rect::from_points(&Vec::from_iter(painted.map(place)));
        let bounds = if bounds.is_finite() { bounds } else { Rect::ZERO };
        let side = (bounds.size().max_elem() + 6.0).max(SMALLEST);
        let corner = (bounds.center() - Vec2::splat(side / 2.0)).ceil();
        self.cropped(gfx::Rect::new(corner.x as i32, corner.y as i32, side as i32, side as i32))
    }
}

fn dressed(canvas: &mut Canvas<'_>, pack: Pack<'_>, draw: impl FnOnce(&mut Canvas<'_>)) {
    draw(&mut canvas.in_words(Words::of(pack)).with_gallery(gallery(pack)));
}

/// A picture that can be shown, once it has been set. Clones share it.
#[derive(Clone, Default)]
pub(crate) struct Picture(Option<TextureHandle>);

impl Picture {
    pub(crate) fn of(ctx: &Context, pixels: &Pixels) -> Self {
        let mut picture = Self::default();
        picture.set(ctx, pixels);
        picture
    }

    pub(crate) fn set(&mut self, ctx: &Context, Pixels { width, colours }: &Pixels) {
        let mut texels = Vec::with_capacity(colours.len() * GRAIN * GRAIN);
        for row in colours.chunks(*width) {
            row.iter().for_each(|&colour| texels.extend_from_slice(&[colour; GRAIN]));
            (1..GRAIN).for_each(|_| texels.extend_from_within(texels.len() - width * GRAIN..));
        }
        let image = ColorImage::new([width * GRAIN, colours.len() / width * GRAIN], texels);
        let options =
            TextureOptions { minification: egui::TextureFilter::Linear, ..TextureOptions::NEAREST };
        match &mut self.0 {
            Some(texture) => texture.set(image, options),
            None => self.0 = Some(ctx.load_texture("game", image, options)),
        }
    }

    pub(crate) fn is_set(&self) -> bool {
        self.0.is_some()
    }

    /// As large as fits in `room`; past twice its size, only at whole multiples.
    fn size_within(texture: &TextureHandle, room: Vec2, pixels_per_point: f32) -> Vec2 {
        let natural = texture.resolution_vec2() / (GRAIN as f32 * pixels_per_point);
        let fit = (room / natural).min_elem().max(0.1);
        natural * if fit < GRAIN as f32 { fit } else { fit.floor() }
    }

    /// Shows it as large as fits in `room`.
    pub(crate) fn show(&self, ui: &mut Ui, room: Vec2, name: &str) -> Option<Response> {
        let texture = self.0.as_ref()?;
        let size = Self::size_within(texture, room, ui.pixels_per_point());
        let image = Image::new((texture.id(), size)).sense(Sense::click_and_drag());
        Some(ui.add(image).accessible_name(name))
    }

    /// Paints it in the middle of `place`.
    pub(crate) fn paint(&self, painter: &Painter, place: Rect) {
        let Some(texture) = &self.0 else { return };
        let size = Self::size_within(texture, place.size(), painter.pixels_per_point());
        let corner = (place.center() - size / 2.0).round();
        let whole = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));
        painter.image(texture.id(), Rect::from_min_size(corner, size), whole, Color32::WHITE);
    }
}

//! Pictures by name: the program's own, and those that a [`Gallery`] puts in their place.

use callout_core::Key;

use super::{Blit, Canvas, Gallery, Image, Rect};

/// What a picture is found by: the keys of its folder's path and of its own name, made into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(pub(super) u32);

impl Name {
    /// The name of the picture `file` in `folder`, such as `cap` in `door/hat`.
    pub const fn of(folder: &str, file: &str) -> Self {
        Self::keyed(Key::of(folder), Key::of(file))
    }

    /// Adding keeps apart names that a CRC's linearity would let an exclusive or confuse.
    const fn keyed(folder: Key, file: Key) -> Self {
        Self(folder.0.rotate_left(7).wrapping_add(file.0))
    }
}

/// One of the program's pictures. A gallery may redraw it, but its size stays as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    name: Name,
    image: Image<'static>,
}

impl Sprite {
    pub(crate) const fn new(name: Name, image: Image<'static>) -> Self {
        Self { name, image }
    }

    /// Pixels across.
    pub const fn width(&self) -> i32 {
        self.image.width()
    }

    /// Pixels down.
    pub const fn height(&self) -> i32 {
        self.image.height()
    }

    /// As the program has it.
    pub const fn built_in(&self) -> Image<'static> {
        self.image
    }
}

/// Pictures among which data chooses. A gallery may add to them, in any size.
#[derive(Clone, Copy, Debug)]
pub struct Folder {
    path: Key,
    sprites: &'static [&'static Sprite],
}

impl Folder {
    pub(crate) const fn new(path: &str, sprites: &'static [&'static Sprite]) -> Self {
        Self { path: Key::of(path), sprites }
    }

    /// The picture whose own name has this key: `gallery`'s, or else the program's.
    #[inline]
    pub fn find<'a>(&self, gallery: &Gallery<'a>, file: impl Into<Key>) -> Option<Image<'a>> {
        self.named(gallery, Name::keyed(self.path, file.into()))
    }

    #[inline(never)]
    fn named<'a>(&self, gallery: &Gallery<'a>, name: Name) -> Option<Image<'a>> {
        let built_in = || Some(self.sprites.iter().find(|sprite| sprite.name == name)?.image);
        gallery.get(name).or_else(built_in)
    }
}

impl<'a> Canvas<'a> {
    /// Draws a sprite with its top left corner at `x`, `y`.
    #[inline]
    pub fn sprite(&mut self, sprite: &Sprite, x: i32, y: i32) {
        self.blit(sprite, x, y, Blit::PLAIN);
    }

    /// Draws a sprite with its top left corner at `x`, `y`, changed as `how` says.
    pub fn blit(&mut self, sprite: &Sprite, x: i32, y: i32, how: Blit<'_>) {
        let bounds = how.bounds(&sprite.image, x, y);
        if self.touches(bounds) {
            match self.gallery().get(sprite.name) {
                Some(redrawn) => self.place(&redrawn, bounds, &how),
                None => self.place(&sprite.image, bounds, &how),
            }
        }
    }

    /// A sprite as it will be drawn.
    pub fn image_of(&self, sprite: &Sprite) -> Image<'a> {
        self.gallery().get(sprite.name).unwrap_or(sprite.image)
    }

    /// The picture that `folder` has for `file`.
    #[inline]
    pub fn find(&self, folder: &Folder, file: impl Into<Key>) -> Option<Image<'a>> {
        folder.find(self.gallery(), file)
    }

    /// Fills `area` with `image`, centred on its bottom edge and cropped to fit. `behind` shows
    /// wherever the image is transparent or too small.
    pub fn backdrop(&mut self, image: &Image<'_>, area: Rect, behind: impl Into<super::Paint>) {
        self.fill(area, behind);
        let (x, y) = (area.x + (area.w - image.width()) / 2, area.bottom() - image.height());
        self.clipped(area, |canvas| canvas.image(image, x, y, Blit::PLAIN));
    }
}

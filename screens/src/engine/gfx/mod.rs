//! The renderer: shapes and sprites drawn into a band of indexed pixels.
//!
//! Everything here uses 32-bit integers only and skips whatever lies outside the band, so a
//! handheld can afford to draw the same picture once for each band of its screen.

mod canvas;
mod gallery;
mod image;
mod paint;
mod rect;
mod runs;
mod shapes;
mod sprite;

pub use canvas::Canvas;
pub use embedded_graphics::geometry::Point;
pub use gallery::Gallery;
pub use image::{Blit, Image};
pub use paint::Paint;
pub use rect::Rect;
pub use runs::encode;
pub use sprite::{Folder, Name, Sprite};

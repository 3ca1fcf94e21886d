//! Door nights: one fixed shot of a rainy footpath, with the bouncer's tools in front of it.

mod bench;
mod brawl;
mod card;
mod code;
mod controls;
mod doll;
mod fitting;
mod footpath;
mod gauges;
mod graph;
mod notice;
mod pen;
mod phone;
mod picture;
mod places;
mod postcard;
mod react;
mod refusal;
mod room;
mod screen;
mod speech;
mod stamp;
mod street;
mod summary;
#[cfg(test)]
mod tests;
mod timed;
mod tools;
mod tutor;
mod wording;

pub use fitting::{FITTING_SIZE, draw_fitting};
pub(crate) use postcard::{PHOTO_SIZE, draw_photo};
pub use postcard::{STREET_SIZE, draw_forecast, draw_site, draw_street};
pub use screen::DoorScreen;

//! The catalogue of every screen, which `cargo xtask shots` writes out and a test checks.

pub mod door;
pub mod rig;
mod season;
mod specimen;
mod story;
pub mod town;
mod ute;

use callout_screens::Layout;

use crate::Shot;

/// Named screens, in the order in which a player meets them.
pub type Shots = Vec<(&'static str, Shot)>;

/// Takes the shots of one part of the game.
pub type Photographer = fn(Layout) -> Shots;

/// Each part of the game, by name.
pub const PARTS: &[(&str, Photographer)] = &[
    ("menus", season::menus),
    ("board", season::board),
    ("papers", season::papers),
    ("endings", season::endings),
    ("story", story::shots),
    ("rig", rig::shots),
    ("yards", rig::yards),
    ("door", door::shots),
    ("stamp", door::stamp),
    ("town", town::shots),
    ("ute", ute::shots),
    ("unlocks", ute::unlocks),
    ("lisbon", crate::lisbon::shots),
    ("specimen", specimen::shots),
];

/// What a layout is called in file names.
pub fn layout_name(layout: Layout) -> String {
    format!("{}x{}", layout.width(), layout.height())
}

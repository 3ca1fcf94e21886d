//! Widgets that several views use.

mod arranger;
pub(crate) mod code;
mod number;
mod picker;
mod picture;
mod prompt;
pub(crate) mod receipt;
mod selection;
mod stage;
mod tile;

use egui::{Button, Rect, Response, RichText, TextEdit, Ui, Vec2};

pub(crate) use arranger::{Arranger, Deed, HELP as ARRANGING_HELP, Marker};
pub(crate) use callout_content::internal::counted;
pub(crate) use number::{number, whole};
pub(crate) use picker::{Shown, picker, picture_picker};
pub(crate) use picture::{Picture, Pixels};
pub(crate) use prompt::{Prompt, select_all};
pub(crate) use selection::after_click;
pub(crate) use stage::{Stage, chart};
pub(crate) use tile::{Face, line, row, tile};

/// The button that most people in a place want.
pub(crate) fn main_button(ui: &mut Ui, label: &str) -> Response {
    ui.add(Button::new(RichText::new(label).color(egui::Color32::WHITE)).fill(crate::theme::ACCENT))
}

/// Shows what is about to be placed, over the pointer.
pub(crate) fn ghost(stage: &Stage, ground: &Response, picture: &Picture) {
    const SIZE: Vec2 = Vec2::splat(44.0);
    if let Some(pointer) = ground.hover_pos() {
        picture.paint(
            &stage.painter,
            Rect::from_min_size(pointer + Vec2::new(10.0, -10.0 - SIZE.y), SIZE),
        );
    }
}

/// A caption, and a whole number to drag or type.
pub(crate) fn counter<N: egui::emath::Numeric>(
    ui: &mut Ui,
    caption: &str,
    number: &mut N,
    range: std::ops::RangeInclusive<N>,
) {
    ui.label(caption);
    whole(ui, number, range).accessible_name(caption);
}

/// A caption, and a seed. It is typed as text, since a drag value cannot hold every `u64`.
pub(crate) fn seed(ui: &mut Ui, seed: &mut u64) {
    ui.label("Seed");
    let mut text = if *seed == 0 { String::new() } else { seed.to_string() };
    let edit = TextEdit::singleline(&mut text).hint_text("0").desired_width(70.0);
    if ui.add(edit).accessible_name("Seed").changed() {
        *seed = if text.is_empty() { 0 } else { text.trim().parse().unwrap_or(*seed) };
    }
    if ui.button("Next").accessible_name("Next seed").clicked() {
        *seed = seed.wrapping_add(1);
    }
}

/// A fraction as per cent, with a decimal only where it would otherwise pass for nothing.
pub(crate) fn percent(share: f64) -> String {
    let decimals = usize::from(share > 0.0 && share < 0.1);
    format!("{:.decimals$}%", share * 100.0)
}

/// An amount as a plot takes it.
pub(crate) fn dollars(amount: callout_core::Cents) -> f64 {
    f64::from(amount.0) / f64::from(callout_content::internal::schema::Unit::DOLLARS.steps)
}

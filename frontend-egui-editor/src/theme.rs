//! The editor's colours and spacing.

use egui::{Color32, Context, FontDefinitions, FontFamily, Theme, vec2};

pub(crate) const GOOD: Color32 = Color32::from_rgb(0x77, 0xcc, 0x77);
pub(crate) const WARNING: Color32 = Color32::from_rgb(0xff, 0xbb, 0x44);
pub(crate) const ERROR: Color32 = Color32::from_rgb(0xff, 0x77, 0x66);
pub(crate) const BLUE: Color32 = Color32::from_rgb(0x66, 0xaa, 0xee);
pub(crate) const PLUM: Color32 = Color32::from_rgb(0xcc, 0x88, 0xee);
pub(crate) const SEA: Color32 = Color32::from_rgb(0x55, 0xdd, 0xcc);
pub(crate) const PALE: Color32 = Color32::from_rgb(0xe4, 0xe4, 0xec);
const SAND: Color32 = Color32::from_rgb(0xbb, 0x99, 0x66);
const PINK: Color32 = Color32::from_rgb(0xff, 0x99, 0xcc);

/// The colour of the `nth` line of a plot.
pub(crate) fn series(nth: usize) -> Color32 {
    const COLOURS: [Color32; 9] = [BLUE, WARNING, GOOD, PLUM, SEA, ERROR, PALE, SAND, PINK];
    COLOURS[nth % COLOURS.len()]
}

/// The colour of a job's trade.
pub(crate) fn trade(name: &str) -> Color32 {
    if name.eq_ignore_ascii_case("door") { PLUM } else { SEA }
}

pub(crate) fn apply(ctx: &Context) {
    // The usual face has no arrows, and the monospace one does.
    let mut fonts = FontDefinitions::default();
    let monospace = fonts.families[&FontFamily::Monospace].clone();
    fonts.families.entry(FontFamily::Proportional).or_default().extend(monospace);
    ctx.set_fonts(fonts);
    ctx.set_theme(Theme::Dark);
    ctx.all_styles_mut(|style| {
        // A field that is jumped to must be there at once, to take the focus.
        style.animation_time = 0.0;
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(8.0, 5.0);
        style.spacing.button_padding = vec2(6.0, 2.0);
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.visuals.panel_fill = Color32::from_rgb(0x1e, 0x20, 0x26);
        style.visuals.window_fill = Color32::from_rgb(0x26, 0x29, 0x30);
        style.visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(205);
        style.visuals.widgets.inactive.fg_stroke.color = Color32::from_gray(220);
    });
}

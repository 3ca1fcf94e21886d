//! The editor's colours, type and spacing.

use egui::{
    Color32, Context, CornerRadius, FontDefinitions, FontFamily, FontId, Frame, RichText, Stroke,
    TextStyle, Theme, vec2,
};

pub(crate) const GOOD: Color32 = Color32::from_rgb(0x77, 0xcc, 0x77);
pub(crate) const WARNING: Color32 = Color32::from_rgb(0xff, 0xbb, 0x44);
pub(crate) const ERROR: Color32 = Color32::from_rgb(0xff, 0x77, 0x66);
pub(crate) const BLUE: Color32 = Color32::from_rgb(0x66, 0xaa, 0xee);
pub(crate) const PLUM: Color32 = Color32::from_rgb(0xcc, 0x88, 0xee);
pub(crate) const SEA: Color32 = Color32::from_rgb(0x55, 0xdd, 0xcc);
pub(crate) const PALE: Color32 = Color32::from_rgb(0xe8, 0xea, 0xf2);
pub(crate) const DIM: Color32 = Color32::from_rgb(0x96, 0x9e, 0xb2);
pub(crate) const SAND: Color32 = Color32::from_rgb(0xbb, 0x99, 0x66);
const PINK: Color32 = Color32::from_rgb(0xff, 0x99, 0xcc);

/// Surfaces, from the one furthest back.
pub(crate) const WELL: Color32 = Color32::from_rgb(0x11, 0x13, 0x1a);
pub(crate) const RAIL: Color32 = Color32::from_rgb(0x16, 0x19, 0x22);
pub(crate) const PANEL: Color32 = Color32::from_rgb(0x1d, 0x21, 0x2c);
pub(crate) const CARD: Color32 = Color32::from_rgb(0x27, 0x2c, 0x3a);
pub(crate) const RAISED: Color32 = Color32::from_rgb(0x34, 0x3b, 0x4d);
/// What is selected, and the one button in a place that most people want.
pub(crate) const ACCENT: Color32 = Color32::from_rgb(0x24, 0x5e, 0xa0);

pub(crate) const ROUNDING: CornerRadius = CornerRadius::same(5);

/// The colour of the `nth` line of a plot.
pub(crate) fn series(nth: usize) -> Color32 {
    const COLOURS: [Color32; 9] = [BLUE, WARNING, GOOD, PLUM, SEA, ERROR, PALE, SAND, PINK];
    COLOURS[nth % COLOURS.len()]
}

/// The colour of a job's trade.
pub(crate) fn trade(name: &str) -> Color32 {
    if name.eq_ignore_ascii_case("door") { PLUM } else { SEA }
}

/// A small heading over a group.
pub(crate) fn legend(words: &str) -> RichText {
    RichText::new(words.to_uppercase()).size(10.5).extra_letter_spacing(1.0).color(DIM)
}

pub(crate) fn card() -> Frame {
    Frame::NONE.fill(CARD).corner_radius(ROUNDING).inner_margin(10)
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
        style.spacing.button_padding = vec2(8.0, 3.0);
        style.spacing.interact_size.y = 20.0;
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.text_styles.insert(TextStyle::Small, FontId::proportional(11.0));

        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, CARD, WELL);
        (visuals.faint_bg_color, visuals.hyperlink_color) = (CARD.gamma_multiply(0.5), BLUE);
        (visuals.selection.bg_fill, visuals.selection.stroke.color) = (ACCENT, Color32::WHITE);
        (visuals.weak_text_color, visuals.window_stroke) = (Some(DIM), Stroke::new(1.0, RAISED));
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.bg_stroke.color = RAISED.gamma_multiply(0.7);
        widgets.noninteractive.fg_stroke.color = Color32::from_rgb(0xd2, 0xd6, 0xe2);
        widgets.inactive.fg_stroke.color = PALE;
        (widgets.inactive.bg_fill, widgets.inactive.weak_bg_fill) = (RAISED, RAISED);
        let lit = Color32::from_rgb(0x44, 0x4d, 0x64);
        for state in [&mut widgets.hovered, &mut widgets.active, &mut widgets.open] {
            (state.bg_fill, state.weak_bg_fill) = (lit, lit);
        }
    });
}

//! Things to click that have pictures: rows for lists, and tiles for palettes.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, FontId, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::Picture;
use crate::theme;

/// The height of a tile's caption.
const CAPTION: f32 = 16.0;

/// What a row or a tile shows. It is worked out only for those that are in sight.
#[derive(Default)]
pub(crate) struct Face {
    pub(crate) picture: Picture,
    pub(crate) title: String,
    /// Smaller words under the title of a tall row.
    pub(crate) note: String,
    pub(crate) colour: Option<Color32>,
}

impl Face {
    pub(crate) fn new(picture: Picture, title: impl Into<String>) -> Self {
        Self { picture, title: title.into(), ..Self::default() }
    }
}

fn allocate(ui: &mut Ui, size: Vec2, name: &str, is_selected: bool) -> (Response, bool) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_selected, name));
    (response, ui.is_rect_visible(rect))
}

/// One line of words in `place`, cut short if it must be.
pub(crate) fn line(
    painter: &Painter,
    place: Rect,
    align: Align2,
    words: &str,
    size: f32,
    colour: Color32,
) {
    let mut job = LayoutJob::simple_singleline(words.into(), FontId::proportional(size), colour);
    job.wrap = TextWrapping::truncate_at_width(place.width());
    let galley = painter.layout_job(job);
    painter.galley(align.align_size_within_rect(galley.size(), place).min, galley, colour);
}

/// A row across all the room that there is, with any picture at its left.
pub(crate) fn row(
    ui: &mut Ui,
    height: f32,
    (name, is_selected): (&str, bool),
    face: impl FnOnce() -> Face,
) -> Response {
    let (response, is_seen) = allocate(ui, vec2(ui.available_width(), height), name, is_selected);
    if !is_seen {
        return response;
    }
    let (Face { picture, title, note, colour }, painter) = (face(), ui.painter());
    if is_selected || response.hovered() || response.has_focus() {
        let fill = if is_selected { theme::ACCENT } else { theme::RAISED };
        painter.rect_filled(response.rect, theme::ROUNDING, fill);
    }
    let mut words = response.rect.shrink2(vec2(6.0, 2.0));
    if picture.is_set() {
        let place = Rect::from_min_size(
            words.min - vec2(3.0, 0.0),
            vec2(words.height() * 1.5, words.height()),
        );
        picture.paint(painter, place);
        words.min.x = place.right() + 7.0;
    }
    let colour = colour.unwrap_or(theme::PALE);
    if note.is_empty() {
        line(painter, words, Align2::LEFT_CENTER, &title, 13.0, colour);
    } else {
        let (top, bottom) = words.split_top_bottom_at_fraction(0.54);
        line(painter, top, Align2::LEFT_BOTTOM, &title, 13.0, colour);
        let dim = if is_selected { theme::PALE } else { theme::DIM };
        line(painter, bottom, Align2::LEFT_TOP, &note, 10.5, dim);
    }
    response
}

/// A picture of this `size` over its caption.
pub(crate) fn tile(
    ui: &mut Ui,
    size: Vec2,
    (name, is_selected): (&str, bool),
    face: impl FnOnce() -> Face,
) -> Response {
    let (response, is_seen) = allocate(ui, size + vec2(6.0, 6.0 + CAPTION), name, is_selected);
    if !is_seen {
        return response;
    }
    let (Face { picture, title, colour, .. }, painter, rect) =
        (face(), ui.painter(), response.rect);
    let fill = if is_selected { theme::ACCENT } else { theme::CARD };
    let is_lit = response.hovered() || response.has_focus();
    let edge = if is_lit { Stroke::new(1.0, theme::PALE) } else { Stroke::NONE };
    painter.rect(rect, theme::ROUNDING, fill, edge, StrokeKind::Inside);
    picture.paint(painter, Rect::from_min_size(rect.min + Vec2::splat(3.0), size));
    let caption = Rect::from_min_max(
        pos2(rect.left() + 2.0, rect.bottom() - CAPTION - 2.0),
        rect.max - vec2(2.0, 2.0),
    );
    line(painter, caption, Align2::CENTER_CENTER, &title, 11.0, colour.unwrap_or(theme::PALE));
    response
}

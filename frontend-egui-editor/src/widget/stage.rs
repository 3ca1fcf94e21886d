//! A drawing in the content's own units, with handles to drag.

use std::cell::RefCell;

use egui::emath::RectTransform;
use egui::{
    Align2, Color32, CursorIcon, FontId, Painter, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2,
    pos2, vec2,
};
use egui_plot::{AxisHints, Corner, Legend, Plot, PlotBounds, PlotPoint, PlotUi};

const HANDLE_RADIUS: f32 = 5.5;

/// A plot that stays put, since dragging in it edits.
pub(crate) fn chart<'a>(name: &str, height: f32) -> Plot<'a> {
    let plot = Plot::new(name)
        .height(height.max(80.0))
        .legend(Legend::default().position(Corner::LeftTop));
    plot.allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .y_axis_min_width(36.0)
        .custom_x_axes(vec![AxisHints::new_x().label_spacing(16.0..=24.0)])
        .grid_color(Color32::from_gray(70))
}

pub(crate) struct Stage {
    to_screen: RectTransform,
    pub(crate) painter: Painter,
    /// Where words have been put so far.
    captions: RefCell<Vec<Rect>>,
}

/// What was done to a handle.
pub(crate) struct Handle {
    /// Where it is being dragged to.
    pub(crate) moved: Option<[f64; 2]>,
    pub(crate) response: Response,
}

impl Stage {
    /// A picture of this `size` in pixels, which is shown in `place`.
    pub(crate) fn over(ui: &Ui, place: Rect, size: [i32; 2]) -> Self {
        let pixels = Rect::from_min_size(Pos2::ZERO, vec2(size[0] as f32, size[1] as f32));
        let to_screen = RectTransform::from_to(pixels, place);
        Self { to_screen, painter: ui.painter_at(place.expand(4.0)), captions: RefCell::default() }
    }

    /// A plot between two corners. They are held during a drag, or the axes would chase the handle.
    pub(crate) fn plot<'a>(
        ui: &mut Ui,
        plot: Plot<'a>,
        name: &str,
        corners: [[f64; 2]; 2],
        fill: impl FnOnce(&mut PlotUi<'a>) + 'a,
    ) -> Self {
        let (id, is_dragging) = (ui.scope_id().with(name), ui.ctx().dragged_id().is_some());
        let held = ui.data(|data| data.get_temp(id)).filter(|_| is_dragging);
        let [least, most] = held.unwrap_or(corners);
        ui.data_mut(|data| data.insert_temp(id, [least, most]));
        let shown = plot.show_x(false).show_y(false).show(ui, move |plot| {
            plot.set_plot_bounds(PlotBounds::from_min_max(least, most));
            fill(plot);
        });
        let on_screen =
            |[x, y]: [f64; 2]| shown.transform.position_from_point(&PlotPoint::new(x, y));
        let to_screen = RectTransform::from_to(
            Rect { min: position(least), max: position(most) },
            Rect { min: on_screen(least), max: on_screen(most) },
        );
        Self {
            to_screen,
            painter: ui.painter_at(shown.transform.frame().expand(HANDLE_RADIUS + 2.0)),
            captions: RefCell::default(),
        }
    }

    pub(crate) fn at(&self, point: [f64; 2]) -> Pos2 {
        self.to_screen * position(point)
    }

    pub(crate) fn point(&self, pixel: Pos2) -> Pos2 {
        self.to_screen * pixel
    }

    pub(crate) fn rect(&self, pixels: Rect) -> Rect {
        self.to_screen.transform_rect(pixels)
    }

    /// The picture's pixel at a point of the screen.
    pub(crate) fn pixel(&self, point: Pos2) -> Pos2 {
        self.to_screen.inverse() * point
    }

    /// Points to a pixel.
    pub(crate) fn scale(&self) -> f32 {
        self.to_screen.scale().x
    }

    /// A part of the picture that can be clicked, and is outlined under the pointer.
    pub(crate) fn link(&self, ui: &Ui, name: &str, pixels: Rect) -> Response {
        let response = ui.interact(self.rect(pixels), ui.scope_id().with(name), Sense::CLICK);
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::accesskit::Role::Button, true, name));
        if response.hovered() {
            self.painter.rect_stroke(
                response.rect,
                3,
                Stroke::new(1.5, Color32::WHITE),
                egui::StrokeKind::Outside,
            );
        }
        response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(name)
    }

    /// Small words under a point, or over it if others are there.
    pub(crate) fn caption(&self, point: [f64; 2], text: &str, colour: Color32) {
        let galley = self.painter.layout_no_wrap(text.into(), FontId::proportional(11.0), colour);
        let wanted = Align2::CENTER_TOP.anchor_size(self.at(point) + vec2(0.0, 7.0), galley.size());
        let clip = self.painter.clip_rect();
        let left = wanted.left().min(clip.right() - wanted.width()).max(clip.left());
        let mut place = Rect::from_min_size(pos2(left, wanted.top()), wanted.size());
        let mut taken = self.captions.borrow_mut();
        if taken.iter().any(|other| other.intersects(place)) {
            place = place.translate(vec2(0.0, -place.height() - 14.0));
        }
        taken.push(place);
        self.painter.rect_filled(place.expand2(vec2(2.0, 0.0)), 3, Color32::from_black_alpha(200));
        self.painter.galley(place.min, galley, colour);
    }

    /// A dot that can be dragged. `path` tells it from the others; `name` is shown on hovering.
    pub(crate) fn handle(
        &self,
        ui: &Ui,
        path: &str,
        name: &str,
        point: [f64; 2],
        colour: Color32,
    ) -> Handle {
        let centre = self.at(point);
        let reach = Rect::from_center_size(centre, Vec2::splat(3.0 * HANDLE_RADIUS));
        let response =
            ui.interact(reach, ui.scope_id().with(("handle", path)), Sense::CLICK | Sense::DRAG);
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::accesskit::Role::Button, true, name));
        let grown = if response.hovered() || response.dragged() { 2.0 } else { 0.0 };
        self.painter.circle(
            centre,
            HANDLE_RADIUS + grown,
            colour,
            Stroke::new(1.5, Color32::BLACK),
        );
        let pointer = response.interact_pointer_pos().filter(|_| response.dragged());
        let moved = pointer.map(|pointer| self.to_screen.inverse() * pointer);
        let response = response.on_hover_cursor(CursorIcon::Grab).on_hover_text(name);
        Handle { moved: moved.map(|to| [to.x.into(), to.y.into()]), response }
    }
}

fn position([x, y]: [f64; 2]) -> Pos2 {
    pos2(x as f32, y as f32)
}

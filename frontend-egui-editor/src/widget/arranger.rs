//! Picking and moving the things in a picture: click, drag, box-select, keys and a context menu.

use egui::accesskit::Role;
use egui::{
    Color32, CursorIcon, EventFilter, Key, Modifiers, Pos2, Rect, Response, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo,
};

use super::Stage;
use crate::theme;

pub(crate) const HELP: &str = "Drag to move, with Alt for no snapping. Drag on the ground to select \
    several, or Shift-click. Arrows nudge, Delete removes, and a right click offers more.";

/// Something in the picture that can be picked.
pub(crate) struct Marker<K> {
    pub(crate) key: K,
    pub(crate) name: String,
    /// The picture's pixels that it covers.
    pub(crate) area: Rect,
}

/// What has been done to the things that are picked. Places are in the picture's pixels.
#[derive(Clone, Copy)]
pub(crate) enum Deed<K> {
    /// Others have been picked.
    Pick,
    /// One of them has been dragged this far since it was grabbed.
    Drag(K, Vec2),
    /// An arrow key asks for one step this way.
    Nudge([f64; 2]),
    Duplicate,
    Remove,
    /// The picture was clicked with something to place.
    Place(Pos2),
}

pub(crate) struct Arranger<K> {
    /// The first is the one that the form shows.
    pub(crate) picked: Vec<K>,
    /// What the pointer is over.
    pub(crate) hovered: Option<K>,
}

impl<K> Default for Arranger<K> {
    fn default() -> Self {
        Self { picked: Vec::new(), hovered: None }
    }
}

impl<K: Clone + PartialEq + std::hash::Hash + std::fmt::Debug> Arranger<K> {
    /// Takes clicks on `ground` as places to put something.
    pub(crate) fn place(&mut self, stage: &Stage, ground: &Response) -> Option<Deed<K>> {
        self.hovered = None;
        let at = ground.clone().on_hover_cursor(CursorIcon::Crosshair).interact_pointer_pos();
        // A click from the keyboard has no place of its own.
        let at = ground.clicked().then(|| at.unwrap_or(ground.rect.center()))?;
        ground.request_focus();
        Some(Deed::Place(stage.pixel(at)))
    }

    /// Lets `markers` be picked and moved over `ground`. `menu` adds to the context menu of one.
    pub(crate) fn arrange(
        &mut self,
        ui: &Ui,
        (stage, ground): (&Stage, &Response),
        mut markers: Vec<Marker<K>>,
        mut menu: impl FnMut(&mut Ui, &K),
    ) -> Option<Deed<K>> {
        self.picked.retain(|key| markers.iter().any(|marker| marker.key == *key));
        self.hovered = None;
        // The last to be offered is the one that a click finds, so small things stay within reach.
        markers.sort_by(|a, b| b.area.area().total_cmp(&a.area.area()));
        let mut deed = self.on_ground(ui, stage, ground, &markers);
        for marker in &markers {
            let id = ground.id.with(&marker.key);
            let response = ui.interact(stage.rect(marker.area), id, Sense::CLICK | Sense::DRAG);
            let name = || format!("Move {}", marker.name);
            response.widget_info(|| {
                WidgetInfo::selected(Role::Button, true, self.has(&marker.key), name())
            });
            deed = self.on_marker(ui, (stage, ground), &marker.key, &response).or(deed);
            response.on_hover_cursor(CursorIcon::Grab).context_menu(|ui| {
                menu(ui, &marker.key);
                for (label, wanted) in
                    [("Duplicate it", Deed::Duplicate), ("Remove it", Deed::Remove)]
                {
                    if ui.button(label).clicked() {
                        deed = Some(wanted);
                    }
                }
            });
        }
        deed.or_else(|| self.on_keys(ui, ground, &markers))
    }

    pub(crate) fn has(&self, key: &K) -> bool {
        self.picked.contains(key)
    }

    /// The colour to outline something in, if it is picked or under the pointer.
    pub(crate) fn highlight(&self, key: &K) -> Option<Color32> {
        let hovered = (self.hovered.as_ref() == Some(key)).then_some(Color32::WHITE);
        self.has(key).then_some(theme::WARNING).or(hovered)
    }

    fn on_marker(
        &mut self,
        ui: &Ui,
        (stage, ground): (&Stage, &Response),
        key: &K,
        marker: &Response,
    ) -> Option<Deed<K>> {
        if marker.hovered() {
            self.hovered = Some(key.clone());
        }
        let adds = ui.input(|input| input.modifiers.shift || input.modifiers.command);
        if marker.clicked()
            || marker.secondary_clicked()
            || marker.drag_started()
            || marker.dragged()
        {
            ground.request_focus();
        }
        if marker.clicked() && adds && self.has(key) {
            self.picked.retain(|other| other != key);
        } else if marker.clicked()
            || (marker.secondary_clicked() || marker.drag_started()) && !self.has(key)
        {
            self.picked.retain(|_| adds);
            self.picked.push(key.clone());
        } else {
            let by = marker.total_drag_delta().filter(|_| marker.dragged())?;
            return Some(Deed::Drag(key.clone(), by / stage.scale()));
        }
        Some(Deed::Pick)
    }

    fn on_ground(
        &mut self,
        ui: &Ui,
        stage: &Stage,
        ground: &Response,
        markers: &[Marker<K>],
    ) -> Option<Deed<K>> {
        let adds = ui.input(|input| input.modifiers.shift || input.modifiers.command);
        if ground.clicked() || ground.drag_started() {
            ground.request_focus();
            self.picked.retain(|_| adds);
        }
        let from = ui.input(|input| input.pointer.press_origin()).filter(|_| ground.dragged());
        if let Some((from, to)) = from.zip(ground.interact_pointer_pos()) {
            let (area, edge) = (Rect::from_two_pos(from, to), Stroke::new(1.0, Color32::WHITE));
            stage.painter.rect(area, 0, Color32::from_white_alpha(24), edge, StrokeKind::Inside);
            self.picked.retain(|_| adds);
            let inside = markers.iter().filter(|it| area.contains(stage.rect(it.area).center()));
            let new: Vec<_> =
                inside.filter(|it| !self.has(&it.key)).map(|it| it.key.clone()).collect();
            self.picked.extend(new);
        }
        (ground.clicked() || ground.drag_stopped()).then_some(Deed::Pick)
    }

    fn on_keys(&mut self, ui: &Ui, ground: &Response, markers: &[Marker<K>]) -> Option<Deed<K>> {
        if !ground.has_focus() {
            return None;
        }
        let arrows =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(ground.id, arrows));
        let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        if pressed(Modifiers::COMMAND, Key::A) {
            self.picked = markers.iter().map(|marker| marker.key.clone()).collect();
            return Some(Deed::Pick);
        }
        let keys = [
            (Key::Delete, Deed::Remove),
            (Key::Backspace, Deed::Remove),
            (Key::D, Deed::Duplicate),
            (Key::ArrowLeft, Deed::Nudge([-1.0, 0.0])),
            (Key::ArrowRight, Deed::Nudge([1.0, 0.0])),
            (Key::ArrowUp, Deed::Nudge([0.0, -1.0])),
            (Key::ArrowDown, Deed::Nudge([0.0, 1.0])),
        ];
        let (_, deed) = keys.into_iter().find(|&(key, _)| pressed(Modifiers::NONE, key))?;
        (!self.picked.is_empty()).then_some(deed)
    }
}

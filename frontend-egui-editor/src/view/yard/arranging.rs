//! Turning what is done in the picture into changes to the yard.

use callout_content::internal::edit::{Action, Change, Layer, Piece, Written, YardPlan};
use egui::{ComboBox, Pos2, Ui};

use super::Armed;
use super::overlay::Overlay;
use crate::command::Command;
use crate::desk::Desk;
use crate::theme;
use crate::widget::{self, Deed};

/// The metres that things can snap to.
const GRIDS: [f64; 4] = [0.1, 0.25, 0.5, 1.0];
/// The step with Alt held.
const FINE: f64 = 0.01;

/// What the context menu offers to make of an anchor: a label, and its kilonewtons.
const STRENGTHS: [(&str, f64); 3] =
    [("Make it weak", 1.5), ("Make it sound", 3.5), ("Make it solid", 6.0)];

/// The yard that is being worked on, for one frame.
pub(super) struct Work<'a, 'd> {
    pub(super) ui: &'a Ui,
    pub(super) desk: &'a mut Desk<'d>,
    pub(super) yard: Written<'a>,
    pub(super) overlay: &'a Overlay<'a>,
    pub(super) picked: &'a mut Vec<Piece>,
}

pub(super) struct Hand {
    grid: f64,
    /// The yard as it was when the drag began, and where the grabbed piece stood in the picture.
    held: Option<(YardPlan, Pos2)>,
}

impl Default for Hand {
    fn default() -> Self {
        Self { grid: GRIDS[1], held: None }
    }
}

impl Hand {
    pub(super) fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    pub(super) fn snapping(&mut self, ui: &mut Ui) {
        let label = |grid: f64| format!("Snap {grid} m");
        let combo = ComboBox::from_id_salt("snap").selected_text(label(self.grid));
        let combo = combo.show_ui(ui, |ui| {
            GRIDS.map(|grid| ui.selectable_value(&mut self.grid, grid, label(grid)))
        });
        combo.response.accessible_name("Snap").on_hover_text(widget::ARRANGING_HELP);
    }

    fn snapped(&self, ui: &Ui, at: [f64; 2]) -> [f64; 2] {
        let grid = if ui.input(|input| input.modifiers.alt) { FINE } else { self.grid };
        at.map(|metres| (metres / grid).round() * grid)
    }

    /// The handle of the one picked piece: an anchor's height, or an area's size.
    pub(super) fn handles(&mut self, work: &mut Work<'_, '_>) {
        self.held.take_if(|_| work.ui.ctx().dragged_id().is_none());
        let (overlay, &[piece]) = (work.overlay, &work.picked[..]) else { return };
        let Some([x, y, width, depth]) = overlay.plan.area(piece) else { return };
        let handle = |name: &str, at: Pos2| {
            let moved = overlay
                .stage
                .handle(work.ui, "size", name, [at.x.into(), at.y.into()], theme::PALE)
                .moved?;
            Some(Pos2::new(moved[0] as f32, moved[1] as f32))
        };
        if piece.layer.has_areas() {
            let name = format!("Resize {}", overlay.name(piece));
            if let Some(to) = handle(&name, overlay.ground.pixel([x + width, y + depth], 0.0)) {
                let ([right, front], [across, deep]) =
                    (self.snapped(work.ui, overlay.ground.under(to)), overlay.plan.size());
                let mut plan = overlay.plan.clone();
                plan.set_area(piece, [x, y, right.min(across) - x, front.min(deep) - y]);
                work.desk.set(&name, work.yard, plan.0);
            }
        } else if piece.layer == Layer::Anchors {
            const ABOVE: f32 = 9.0;
            let name = format!("Raise {}", overlay.name(piece));
            if let Some(to) = handle(&name, overlay.ring(piece) - egui::vec2(0.0, ABOVE)) {
                let [foot, high] = [0.0, 5.0].map(|height| overlay.ground.pixel([x, y], height).y);
                let height = f64::from(egui::remap(to.y + ABOVE, foot..=high, 0.0..=5.0));
                work.desk.set_numbers(
                    &name,
                    work.yard,
                    10.0,
                    &[(format!("anchors.{}.height", piece.nth), height)],
                );
            }
        }
    }

    pub(super) fn carry_out(
        &mut self,
        work: &mut Work<'_, '_>,
        deed: Deed<Piece>,
        armed: &mut Armed,
    ) {
        let (overlay, mut plan) = (work.overlay, work.overlay.plan.clone());
        let what = match work.picked[..] {
            [piece] => overlay.name(piece),
            ref all => widget::counted(all.len(), "thing"),
        };
        let (step, picked) = match deed {
            Deed::Pick => return work.reveal(),
            Deed::Drag(grabbed, by) => {
                let (held, foot) =
                    self.held.get_or_insert_with(|| (plan, overlay.foot(grabbed))).clone();
                let [x, y, ..] = held.area(grabbed).unwrap_or_default();
                let [from, to] = [foot, foot + by].map(|pixel| overlay.ground.under(pixel));
                let [to_x, to_y] =
                    self.snapped(work.ui, [x + to[0] - from[0], y + to[1] - from[1]]);
                return work.shift(held, &what, [to_x - x, to_y - y]);
            }
            Deed::Nudge(way) => return work.shift(plan, &what, way.map(|it| it * self.grid)),
            Deed::Duplicate => (
                format!("Duplicate {what}"),
                work.picked.iter().map(|&it| plan.duplicate(it)).collect(),
            ),
            Deed::Remove => {
                (format!("Remove {what}"), plan.remove(work.picked).map(|()| Vec::new()))
            }
            Deed::Place(pixel) => {
                let keeps = work.ui.input(|input| input.modifiers.shift);
                let Some((layer, look)) = (if keeps { armed.clone() } else { armed.take() }) else {
                    return;
                };
                let at = self.snapped(work.ui, overlay.ground.under(pixel));
                (
                    format!("Place {}", look.replace('_', " ")),
                    plan.place(layer, &look, at).map(|it| vec![it]),
                )
            }
        };
        match picked {
            Ok(picked) => {
                let edited =
                    work.desk.outline.changed([Change::Set(work.yard.address.clone(), plan.0)]);
                work.desk.commit(&format!("{step} in {}", work.yard.address), edited);
                *work.picked = picked;
                work.reveal();
            }
            Err(why) => work.desk.send(Command::Complain(format!("{step}: {why}."))),
        }
    }
}

impl Work<'_, '_> {
    fn shift(&mut self, mut plan: YardPlan, what: &str, by: [f64; 2]) {
        self.picked.iter().for_each(|&piece| plan.shift(piece, by));
        self.desk.set(&format!("Move {what}"), self.yard, plan.0);
    }

    /// Opens the form at the first picked piece.
    fn reveal(&mut self) {
        if let Some(first) = self.picked.first() {
            self.desk.send(Command::Reveal(self.yard.address.clone(), first.field()));
        }
    }
}

/// What the context menu offers for `piece`, besides copying and removing it.
pub(super) fn menu(ui: &mut Ui, desk: &mut Desk<'_>, yard: Written<'_>, piece: Piece) {
    if piece.layer == Layer::Anchors {
        for (label, strength) in STRENGTHS {
            if ui.button(label).on_hover_text(format!("{strength} kN")).clicked() {
                let action = (format!("{}.strength", piece.field()), Action::Set(strength.into()));
                desk.act(std::slice::from_ref(yard.address), [action]);
            }
        }
        ui.separator();
    }
}

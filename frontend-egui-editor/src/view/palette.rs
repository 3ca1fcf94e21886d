//! A row of looks to choose from by their pictures.

use callout_content::internal::edit::titled;
use egui::{ScrollArea, Ui, Vec2};

use crate::desk::Desk;
use crate::thumbnail::Subject;
use crate::widget::{Face, tile};

pub(super) const TILE: Vec2 = Vec2::new(58.0, 50.0);

/// Shows a tile for each look, and gives the one that is clicked. Each is called `verb` and its
/// look, such as "Place gnome".
pub(super) fn show<'l>(
    ui: &mut Ui,
    desk: &Desk<'_>,
    (verb, size): (&str, Vec2),
    looks: impl IntoIterator<Item = (&'l str, Option<Subject>)>,
    chosen: Option<&str>,
) -> Option<&'l str> {
    let (mut clicked, ctx) = (None, ui.ctx().clone());
    ScrollArea::vertical().id_salt(verb).auto_shrink([false, true]).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(4.0);
            for (look, subject) in looks {
                let name = format!("{verb} {}", look.replace('_', " "));
                let face = || Face::new(desk.thumbnail(&ctx, subject.as_ref()), titled(look));
                if tile(ui, size, (&name, chosen == Some(look)), face)
                    .on_hover_text(&name)
                    .clicked()
                {
                    clicked = Some(look);
                }
            }
        });
    });
    clicked
}

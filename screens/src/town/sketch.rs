//! The whole map with no game around it, for the editor.

use callout_core::format::Pack;
use callout_core::town::View;

use super::map::Painter;
use super::scenery::{MAP, Scenery};
use super::survey::Survey;
use crate::engine::gfx::Canvas;

/// Draws the town of `view` with its corner at the canvas's.
pub fn draw_town(canvas: &mut Canvas<'_>, pack: Pack<'_>, view: View<'_, '_>) {
    let mut survey = Survey::default();
    survey.take(view);
    survey.scenery = Scenery::grow(&survey, pack, MAP);
    Painter { canvas, survey: &survey, time_ms: 0 }.town();
}

//! Where a scene takes place.

use callout_core::season::Game;
use callout_core::story::{Occasion, Scene};

use crate::engine::gfx::{Canvas, Rect};
use crate::engine::layout::Layout;
use crate::engine::palette::SKY;
use crate::engine::words::Message;
use crate::postcard::Postcard;
use crate::rig::Aftermath;
use crate::scenery::{self, Hour};
use crate::words::story as say;

/// The picture behind the speaker.
#[derive(Clone, Copy)]
pub(super) enum Setting<'p> {
    /// Home, in the morning or after work.
    Verandah { is_after_work: bool },
    /// Tonight's site, with its name and what the night has left of it.
    Site(Postcard, &'p str, Option<Aftermath>),
}

impl<'p> Setting<'p> {
    /// After the invoice, only a scene that names its site is played there.
    pub(super) fn of(scene: &Scene<'_>, game: &Game<'p>) -> Self {
        let is_on_site = scene.at == Occasion::Gate || scene.site.is_some();
        match is_on_site.then(|| game.tonight()).flatten() {
            Some(card) => {
                let aftermath = game.settlement().map(|it| Aftermath::of(&it, &card, game.pack()));
                Self::Site(Postcard::of(&card), card.site_name, aftermath)
            }
            None => Self::Verandah { is_after_work: scene.at != Occasion::Phone },
        }
    }

    pub(super) fn caption(self) -> Message<'p> {
        match self {
            Self::Verandah { is_after_work: false } => say::ON_THE_PHONE.into(),
            Self::Verandah { is_after_work: true } => say::AFTER_WORK.into(),
            Self::Site(_, name, _) => say::at_site(name),
        }
    }

    pub(super) fn draw(self, canvas: &mut Canvas<'_>, area: Rect, game: &Game<'_>, layout: Layout) {
        scenery::picture(canvas, area, layout, &|canvas, area| match self {
            Self::Verandah { is_after_work } => {
                let hour = if is_after_work { &Hour::DAWN } else { &Hour::MORNING };
                scenery::verandah(canvas, area, game, hour);
            }
            Self::Site(postcard, _, aftermath) => {
                canvas.fill(area, SKY[0]);
                postcard.draw_site(canvas, area, game.pack(), aftermath);
            }
        });
    }
}

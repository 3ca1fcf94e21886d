//! A yard as a picture for a job card or an invoice.

use callout_core::format::Pack;
use callout_core::money::Loss;
use callout_core::rig::{Form, Gear, ItemSet, Yard};
use callout_core::season::{Card, Settlement};
use callout_core::{Percent, SiteKey};

use super::yard::{Air, Camera, Growth, Happenings, Order, Set};
use crate::engine::gfx::{Canvas, Rect};

/// The narrowest that a whole yard can be drawn and still be told from another.
const NARROWEST: i32 = 76;

/// What a night left of a yard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aftermath {
    /// What was broken.
    pub broken: ItemSet,
    /// How well the plants are.
    pub garden: Percent,
}

impl Aftermath {
    /// An invoice keeps the garden's bonus and not its score, so the score is worked back from that.
    pub(crate) fn of(settlement: &Settlement<'_>, card: &Card<'_>, pack: Pack<'_>) -> Self {
        const RUINED: Percent = Percent(15);
        let unpaid = pack.only::<Gear<'_>>().map(|it| it.paid_from().unwrap_or(it.lost_below()));
        let is_ruined = card.job.beyond_saving || settlement.loss == Some(Loss::Garden);
        let garden = match unpaid {
            _ if settlement.loss == Some(Loss::WalkedOff) || is_ruined => RUINED,
            Some(from) => Percent(from.0 + settlement.bonus.of(from.rest().0.into()) as u16),
            None => Percent::WHOLE,
        };
        Self { broken: settlement.broken, garden }
    }

    fn happenings(self, yard: &Yard<'_>) -> Happenings {
        let anchor_of = |item| yard.anchors.iter().position(|anchor| anchor.item == Some(item));
        let plants = (0..).zip(yard.bed.spots()).map(|(nth, _)| Growth::of(self.garden, true, nth));
        Happenings {
            broken: self.broken,
            torn: self.broken.iter().filter_map(anchor_of).fold(0, |bits, at| bits | 1 << at),
            plants: plants.collect(),
            ..Happenings::default()
        }
    }
}

/// Fills `rect` with a picture of the yard `site` in `form` on a fine morning, if `pack` has that
/// yard.
pub fn draw_site(
    canvas: &mut Canvas<'_>,
    rect: Rect,
    pack: Pack<'_>,
    (site, form): (SiteKey, Form),
    aftermath: Option<Aftermath>,
) {
    canvas.with_gallery(crate::art::gallery(pack)).clipped(rect, |canvas| {
        let Some(yard) = Yard::of(pack, site, form) else { return };
        let now = aftermath.map(|it| it.happenings(&yard)).unwrap_or_default();
        // The yard keeps its proportions, and whatever does not fit is cropped.
        let width = rect.w.max(NARROWEST).max(rect.h * 3 / 2);
        let height = (width * 9 / 16).max(rect.h);
        let mut frame =
            Rect::new(rect.x - (width - rect.w) / 2, rect.y - (height - rect.h) / 3, width, height);
        if let Some(wreck) = yard.props.iter().find(|prop| now.broken.contains(prop.item)) {
            let below = Camera::fit(&yard, frame, 0).foot(wreck.at).y + 8 - rect.bottom();
            frame.y -= below.clamp(0, frame.bottom() - rect.bottom());
        }
        let camera = Camera::fit(&yard, frame, 0);
        let order = Order::of(&yard, &camera, &now, canvas.gallery());
        Set { yard: &yard, camera: &camera, air: &Air::default() }.draw(canvas, &now, &order, None);
    });
}

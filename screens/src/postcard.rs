//! A job's pictures, whatever its trade.

use callout_core::board::Trade;
use callout_core::format::Pack;
use callout_core::rig::Form;
use callout_core::season::Card;
use callout_core::{ChallengeKey, SiteKey};

use crate::engine::gfx::{Canvas, Point, Rect};
use crate::rig::Aftermath;

/// Where a job is and what is coming, as its pictures show them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Postcard {
    pub(crate) trade: Trade,
    site: SiteKey,
    challenge: ChallengeKey,
    form: Form,
}

impl Postcard {
    pub(crate) const fn of(card: &Card<'_>) -> Self {
        let job = &card.job;
        Self { trade: job.trade, site: job.site, challenge: job.challenge, form: card.form }
    }

    /// A postcard of the yard or the venue.
    pub(crate) fn draw_site(
        self,
        canvas: &mut Canvas<'_>,
        rect: Rect,
        pack: Pack<'_>,
        aftermath: Option<Aftermath>,
    ) {
        canvas.clipped(rect, |canvas| match self.trade {
            Trade::Rig => {
                crate::rig::draw_site(canvas, rect, pack, (self.site, self.form), aftermath)
            }
            Trade::Door => crate::door::draw_site(canvas, rect, pack, self.site),
            _ => {}
        });
    }

    /// The 16-pixel icon of the storm or the crowd.
    pub(crate) fn draw_forecast(self, canvas: &mut Canvas<'_>, at: Point, pack: Pack<'_>) {
        let Self { challenge, form, .. } = self;
        canvas.clipped(Rect::new(at.x, at.y, 16, 16), |canvas| match self.trade {
            Trade::Rig => crate::rig::draw_forecast(canvas, at.x, at.y, pack, challenge, form),
            Trade::Door => crate::door::draw_forecast(canvas, at.x, at.y, pack, challenge),
            _ => {}
        });
    }
}

//! An audit receipt in words.

use callout_content::internal::audit::Receipt;
use callout_content::internal::door::AUDIT_SEEDS;
use egui::{Color32, Ui};

use crate::currency::Currency;
use crate::theme;

/// Holding lines of all lines, or nights won of all nights.
pub(crate) fn score(receipt: &Receipt) -> (u16, u16) {
    match receipt {
        Receipt::Rig(it) => (it.holding, it.lines()),
        Receipt::Door(it) => (it.won, AUDIT_SEEDS),
    }
}

pub(crate) fn colour(is_admitted: bool) -> Color32 {
    if is_admitted { theme::GOOD } else { theme::ERROR }
}

pub(crate) fn show(ui: &mut Ui, currency: &Currency, is_admitted: bool, receipt: &Receipt) {
    let verdict = if is_admitted { "It can be won" } else { "The audit refuses it" };
    ui.colored_label(colour(is_admitted), verdict);
    match receipt {
        Receipt::Rig(it) => {
            let (holding, marginal, unholdable) = (it.holding, it.marginal, it.unholdable);
            ui.label(format!(
                "Lines: {holding} holding, {marginal} marginal, {unholdable} unholdable"
            ));
            if let Some(cheapest) = it.cheapest {
                ui.label(format!("The cheapest holding line costs {}", currency.exact(cheapest)));
            }
            ui.label(format!("The best garden is {}", it.best_garden));
        }
        Receipt::Door(it) => {
            ui.label(format!("The careful bot won {} of {AUDIT_SEEDS} nights", it.won));
            ui.label(format!("Hype bonus: {} on average, {} at best", it.mean_hype, it.best_hype));
        }
    }
}

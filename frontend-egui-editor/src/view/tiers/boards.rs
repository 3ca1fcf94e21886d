//! The board that each tier would be dealt on one morning, side by side.

use callout_content::internal::edit::Address;
use callout_core::board::{Job, Morning, Rank, Slot};
use callout_core::season::{Card, Rules};
use callout_core::{Cents, Day, Seed};
use egui::{Atom, AtomExt, Button, RichText, Ui};

use crate::analysis::Analysis;
use crate::command::Command;
use crate::desk::Desk;
use crate::theme;
use crate::widget;

pub(super) struct Boards {
    seed: u64,
    day: u16,
    /// The revision, seed and day that `dealt` is for.
    key: Option<(u64, u64, u16)>,
    dealt: Vec<(String, Vec<Dealt>)>,
}

struct Dealt {
    id: String,
    pay: Cents,
    colour: egui::Color32,
    details: String,
}

impl Default for Boards {
    fn default() -> Self {
        Self { seed: 1, day: 1, key: None, dealt: Vec::new() }
    }
}

impl Boards {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk<'_>,
        analysis: &Analysis,
        rules: &Rules<'_>,
    ) {
        ui.horizontal_wrapped(|ui| {
            ui.strong("Real boards");
            widget::seed(ui, &mut self.seed);
            widget::counter(ui, "Day", &mut self.day, 1..=999);
            ui.colored_label(theme::BLUE, "scripted");
            ui.colored_label(theme::WARNING, "showcase");
            ui.colored_label(theme::GOOD, "hidden from the tier below");
        });
        let key = Some((analysis.revision, self.seed, self.day));
        if self.key != key {
            let deal = |rank| (rules.ladder[rank].name.into(), self.deal(analysis, rules, rank));
            (self.dealt, self.key) = (rules.ladder.ranks().map(deal).collect(), key);
        }
        ui.columns(self.dealt.len().max(1), |columns| {
            for (ui, (tier, cards)) in columns.iter_mut().zip(&self.dealt) {
                ui.strong(tier);
                for card in cards {
                    let id = RichText::new(&card.id).color(card.colour).atom_shrink(true);
                    let button =
                        Button::new((desk.currency.rounded(card.pay), id, Atom::grow())).truncate();
                    if ui.add(button).on_hover_text(&card.details).clicked() {
                        desk.send(Command::Reveal(Address::new("job", &card.id), String::new()));
                    }
                }
            }
        });
    }

    fn deal(&self, analysis: &Analysis, rules: &Rules<'_>, rank: Rank) -> Vec<Dealt> {
        let board = Morning::plain(Seed(self.seed), Day(self.day), rank).draw(rules);
        let dealt = board.into_iter().filter_map(|pinned| {
            let card = Card::at_list_price(rules, pinned.job, pinned.slot)?;
            let colour = match pinned.slot {
                Slot::Scripted => theme::BLUE,
                Slot::Showcase => theme::WARNING,
                _ if rules.ladder.unlocks(rank, &card.job, card.pay.top()) => theme::GOOD,
                _ => theme::PALE,
            };
            let id = analysis.build.draft.id::<Job>(pinned.job).to_owned();
            let details =
                format!("{id}\n{}: {}, {}", card.job.client, card.site_name, card.challenge_name);
            Some(Dealt { id, pay: card.pay.top(), colour, details })
        });
        dealt.collect()
    }
}

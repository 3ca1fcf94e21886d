//! Choosing the length, level, ute and lent tool that games begin with.

use callout_core::ToolKey;
use callout_core::format::Pack;
use callout_core::season::{Mode, Start};
use callout_core::ute::{Badge, Level, Tool, Ute, UteKey, Week};
use egui::Ui;

use crate::desk::Desk;
use crate::widget::{self, picker};

const FIRST_UTE: &str = "(the first ute)";
const NO_TOOL: &str = "(no tool lent)";

/// The choices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Outset {
    is_week: bool,
    level: u32,
    ute: String,
    tool: String,
    has_every_badge: bool,
}

impl Default for Outset {
    fn default() -> Self {
        let (ute, tool) = (FIRST_UTE.into(), NO_TOOL.into());
        Self { is_week: false, level: 0, ute, tool, has_every_badge: false }
    }
}

impl Outset {
    /// Offers only the choices that the campaign has.
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &Desk<'_>) {
        let count = |section| desk.outline.section(section).count();
        if count("week") > 0 {
            ui.checkbox(&mut self.is_week, "One week");
        }
        if count("level") > 0 {
            widget::counter(ui, "Level", &mut self.level, 0..=count("level") as u32);
        }
        for (section, chosen, none) in
            [("ute", &mut self.ute, FIRST_UTE), ("tool", &mut self.tool, NO_TOOL)]
        {
            if count(section) > 0 {
                let ids = desk.outline.section(section).map(|entry| entry.address.id.as_str());
                picker(ui, section, chosen, || [none].into_iter().chain(ids).collect())
                    .accessible_name(format!("Starting {section}"));
            }
        }
        if count("badge") > 0 {
            ui.checkbox(&mut self.has_every_badge, "Every tool stocked");
        }
    }

    /// `start` with those of the choices that `pack` still has.
    pub(super) fn applied(&self, start: Start, pack: Pack<'_>) -> Start {
        let is_week = self.is_week && pack.only::<Week>().is_some();
        let is_practice = matches!(start.mode, Mode::Practice(_));
        let badges = pack.keys::<Badge>().len() * usize::from(self.has_every_badge);
        start
            .in_mode(if is_week && !is_practice { Mode::Week } else { start.mode })
            .at_level(self.level.min(Level::highest(pack).into()) as u8)
            .in_ute(pack.current::<Ute>(UteKey::of(&self.ute)))
            .with_loan(pack.current::<Tool>(ToolKey::of(&self.tool)))
            .with_badges(badges as u8)
    }
}

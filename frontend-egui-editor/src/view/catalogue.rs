//! Each view's name, icon and purpose, and the sections that it edits.

use callout_content::internal::schema::{self, Section};
use egui::{Align2, Color32, Painter, Pos2, Rect, RichText, ScrollArea, Ui, Vec2, vec2};
use strum::VariantArray;

use crate::command::Command;
use crate::desk::Desk;
use crate::widget::{self, Face};
use crate::{problems, theme};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray)]
pub(crate) enum View {
    #[default]
    Home,
    Pool,
    Tiers,
    Spine,
    Yards,
    Storms,
    Doors,
    Town,
    Story,
    Words,
    Art,
    Ute,
    Numbers,
    Winnability,
    Balance,
    Play,
    Search,
    Text,
}

impl View {
    pub(crate) const ALL: &[Self] = Self::VARIANTS;

    pub(crate) fn name(self) -> String {
        format!("{self:?}")
    }

    /// Paints its icon around `centre`, with squares of this `size` for pixels.
    pub(super) fn paint_icon(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        /// Each view's, side by side and in their order.
        const ICONS: &str = include_str!("icons.txt");
        const SIDE: f32 = 9.0;
        let corner = (centre - Vec2::splat(SIDE * size / 2.0)).round();
        let rows = ICONS.lines().filter_map(|line| line.split(' ').nth(self as usize));
        for (y, row) in rows.enumerate() {
            for (x, _) in row.match_indices('#') {
                let pixel = Rect::from_min_size(
                    corner + vec2(x as f32, y as f32) * size,
                    Vec2::splat(size),
                );
                painter.rect_filled(pixel, 0, colour);
            }
        }
    }

    /// What it is for.
    const fn purpose(self) -> &'static str {
        match self {
            Self::Home => "Your campaign, and where to go next.",
            Self::Pool => "Every job that the board can offer.",
            Self::Tiers => "The ladder that winning climbs, and what each rung shows.",
            Self::Spine => "The job that leads each morning's board.",
            Self::Yards => "The gardens that sails are rigged over.",
            Self::Storms => "Each night's weather, and what it throws.",
            Self::Doors => "Clubs, their crowds and their rules.",
            Self::Town => "The map, and the economy that runs on it.",
            Self::Story => "What people say, and how a season ends.",
            Self::Words => "Every string, beside its translations.",
            Self::Art => "Your own pictures. Drop a PNG or an Aseprite file on the window.",
            Self::Ute => "Tools, utes, levels, twists and badges.",
            Self::Numbers => "Gear, pay and the cost of living.",
            Self::Winnability => "Every site against every challenge.",
            Self::Balance => "How bots fare over many seasons.",
            Self::Play => "The game itself, from any day.",
            Self::Search => "Find and replace across the campaign.",
            Self::Text => "Each file as it is written.",
        }
    }

    /// The heading of the group of views that it starts, if it starts one.
    const fn group(self) -> Option<&'static str> {
        match self {
            Self::Pool => Some("Work"),
            Self::Yards => Some("Places"),
            Self::Story => Some("Telling"),
            Self::Ute => Some("Rules"),
            Self::Winnability => Some("Try it"),
            Self::Search => Some("Files"),
            _ => None,
        }
    }

    /// The view that edits a section. One that the schema gains later still has a home.
    pub(super) fn of(section: &str) -> Self {
        match section {
            "campaign" | "words" => Self::Home,
            "job" => Self::Pool,
            "tier" => Self::Tiers,
            "season" => Self::Spine,
            "yard" => Self::Yards,
            "storm" | "threat" => Self::Storms,
            "venue" | "crowd" | "dress_rule" | "script" | "riddle" | "door" | "doorcraft" => {
                Self::Doors
            }
            "town" | "climate" | "map" | "district" | "road" | "structure" | "strike" | "news"
            | "cause" | "notice" | "payback" | "reserve" => Self::Town,
            "scene" | "character" | "counter" | "fork" | "fate" | "text" | "remark" | "ending" => {
                Self::Story
            }
            "market" | "tool" | "ute" | "level" | "goal" | "week" | "twist" | "badge" => Self::Ute,
            "garment" | "face_part" | "facade" | "prop_look" | "anchor_look" | "scenery_look"
            | "threat_look" | "crop" | "house" | "ending_picture" => Self::Art,
            _ => Self::Numbers,
        }
    }

    /// Its sections, with the one that it opens on first.
    pub(super) fn sections(self) -> Vec<&'static Section> {
        let mut sections: Vec<_> =
            schema::sections().filter(|it| Self::of(it.name) == self).collect();
        sections.sort_by_key(|it| {
            (
                !["scene", "structure", "tool"].contains(&it.name),
                it.name != "character",
                it.name == "face_part",
            )
        });
        sections
    }

    pub(crate) fn has_form(self) -> bool {
        !self.sections().is_empty()
    }

    /// Whether its entries are listed beside it. The others list their own.
    pub(super) fn has_list(self) -> bool {
        self.has_form() && !matches!(self, Self::Home | Self::Pool | Self::Tiers | Self::Spine)
    }

    /// The list of views, with this one marked, and a dot on each that has problems.
    pub(crate) fn chooser(self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let problems = desk.analysis.map_or(&[][..], |analysis| &analysis.problems);
        ScrollArea::vertical().show(ui, |ui| {
            ui.add_space(8.0);
            ui.spacing_mut().item_spacing.y = 1.0;
            for &view in Self::ALL {
                if let Some(group) = view.group() {
                    ui.add_space(9.0);
                    ui.horizontal(|ui| {
                        ui.add_space(6.0);
                        ui.label(theme::legend(group));
                    });
                }
                let name = view.name();
                let row =
                    widget::row(ui, 27.0, (&format!("{name} view"), view == self), Face::default);
                let (left, right) = row.rect.split_left_right_at_x(row.rect.left() + 32.0);
                let tint = if view == self { theme::PALE } else { theme::BLUE };
                view.paint_icon(ui.painter(), left.center(), 2.0, tint);
                widget::line(ui.painter(), right, Align2::LEFT_CENTER, &name, 13.5, theme::PALE);
                if let Some(worst) =
                    problems.iter().find(|it| it.place.section.map(Self::of) == Some(view))
                {
                    ui.painter().circle_filled(
                        right.right_center() - vec2(8.0, 0.0),
                        3.0,
                        problems::colour(worst),
                    );
                }
                if row.on_hover_text(view.purpose()).clicked() {
                    desk.send(Command::Show(view));
                }
            }
        });
    }

    /// Its name and its purpose, over it.
    pub(super) fn heading(self, ui: &mut Ui) {
        ui.label(RichText::new(self.name()).size(20.0).strong());
        ui.add(egui::Label::new(RichText::new(self.purpose()).weak()).truncate());
    }
}

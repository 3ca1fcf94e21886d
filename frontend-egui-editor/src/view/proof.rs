//! What the audit makes of one night, why it refuses it, and what might be changed.

use callout_content::internal::audit::Receipt;
use callout_content::internal::edit::{
    Address, Aim, Change, Excerpt, Layer, Piece, Suggestion, Written, YardPlan,
};
use callout_content::internal::rig::{Hold, Survey, Trouble, obvious_result};
use callout_core::rig::{Part, Plan, Setup, Terms};
use callout_core::{Key, Ticks};
use egui::{Label, RichText, Ui};

use crate::command::Command;
use crate::desk::{Desk, number, text};
use crate::theme;
use crate::work::{Watch, Work};

/// One yard under one storm, with every line flown.
pub(super) struct Flown {
    pub(super) holding: Vec<Hold>,
    pub(super) receipt: Receipt,
    pub(super) trouble: Option<Trouble>,
    /// The rig of a player who does not think, and whether it wins.
    pub(super) obvious: Option<(Plan, bool)>,
    pub(super) terms: Terms,
}

#[derive(Default)]
pub(super) struct Proof {
    /// By revision, yard, storm and terms. There is nothing while any is at fault.
    flown: Work<(u64, [Address; 2], Terms), Option<Flown>>,
    asked: Option<(u64, Address, Aim)>,
    suggestions: Work<(u64, Address, Aim), Vec<Suggestion>>,
}

impl Proof {
    pub(super) fn is_busy(&self) -> bool {
        self.flown.is_running() || self.suggestions.is_running()
    }

    /// Asks for the flights of a pairing, and gives the latest that are of it.
    pub(super) fn fly(
        &mut self,
        ui: &Ui,
        desk: &Desk<'_>,
        [yard, storm]: [Written<'_>; 2],
        terms: Terms,
    ) -> Option<&Flown> {
        let pairing = [yard, storm].map(|entry| entry.address.clone());
        self.flown.want(ui.ctx(), (desk.revision, pairing.clone(), terms), |_| {
            let excerpt = Excerpt::for_yards(desk.outline)
                .with("yard", yard.value)
                .with("storm", storm.value);
            let [site, challenge] = [yard, storm].map(|entry| Key::of(&entry.address.id));
            move |_: &Watch| {
                Some(Flown::of(&excerpt, Setup::new(site.into(), challenge.into(), terms)))
            }
        });
        self.flown.key().filter(|(_, flown, _)| *flown == pairing)?;
        self.flown.latest()?.as_ref().as_ref()
    }

    /// Drops the flights, for a night that needs none.
    pub(super) fn land(&mut self) {
        self.flown = Work::default();
    }

    /// A button that searches for changes which meet `aim`, with its progress.
    pub(super) fn offer(&mut self, ui: &mut Ui, desk: &Desk<'_>, job: &Address, aim: Aim) {
        let (label, help) = match aim {
            Aim::Winnable => ("Suggest a fix", "Finds the smallest changes that make it winnable."),
            Aim::Puzzling => (
                "Suggest a twist",
                "Finds the smallest changes that make the obvious rig fail, and leave it winnable.",
            ),
        };
        if ui.button(label).on_hover_text(help).clicked() {
            self.asked = Some((desk.revision, job.clone(), aim));
        }
        if self.asked.is_some() {
            self.suggestions.progress(ui, "Searching, step");
        }
    }

    /// What the search for `job` has found, each with a button that makes it so.
    pub(super) fn suggestions(&mut self, ui: &mut Ui, desk: &mut Desk<'_>, job: &Address) {
        self.asked.take_if(|(revision, asked, _)| *revision != desk.revision || asked != job);
        let Some(key) = self.asked.clone() else { return self.suggestions = Work::default() };
        self.suggestions.want(ui.ctx(), key.clone(), |_| {
            let (outline, (_, job, aim)) = (desk.outline.clone(), key.clone());
            move |watch: &Watch| outline.suggest(&job, aim, watch)
        });
        let Some(found) =
            self.suggestions.latest().filter(|_| self.suggestions.key() == Some(&key))
        else {
            return;
        };
        if found.is_empty() {
            ui.colored_label(theme::WARNING, "No one small change is enough.");
        }
        for Suggestion { says, entry, value } in found.iter() {
            let says = desk.currency.reworded(says);
            ui.horizontal(|ui| {
                if ui.button("Apply").accessible_name(format!("Apply: {says}")).clicked() {
                    desk.commit(
                        &says,
                        desk.outline.changed([Change::Set(entry.clone(), value.clone())]),
                    );
                    desk.send(Command::Say(format!("Applied: {says}")));
                }
                ui.label(&says);
                let others = desk.outline.get(entry).map_or(0, |it| desk.jobs_with(it).count());
                if others > 1 {
                    ui.weak(format!("shared by {others} jobs"));
                }
            });
        }
    }
}

impl Flown {
    fn of(excerpt: &Excerpt, setup: Setup) -> Option<Self> {
        let (draft, terms) = (excerpt.draft(), setup.terms);
        let survey = Survey::fly(draft.pack(), setup.site, setup.challenge)?;
        Some(Self {
            holding: survey.holding(terms).into_iter().cloned().collect(),
            receipt: Receipt::Rig(survey.receipt(terms)),
            trouble: Trouble::of(draft.pack(), setup, &survey),
            obvious: obvious_result(draft.pack(), setup),
            terms,
        })
    }

    /// Says why it is refused, if it is.
    pub(super) fn show_trouble(&self, ui: &mut Ui, desk: &Desk<'_>, yard: &YardPlan) {
        if let Some((why, _)) = self.explained(desk, yard) {
            ui.add(Label::new(RichText::new(why).color(theme::ERROR)).wrap());
        }
    }

    /// Why it is refused, and what in the yard that is about.
    pub(super) fn explained(
        &self,
        desk: &Desk<'_>,
        yard: &YardPlan,
    ) -> Option<(String, Vec<Piece>)> {
        let trouble = self.trouble.as_ref()?;
        let anchor = |nth: u8| Piece { layer: Layer::Anchors, nth: nth.into() };
        let corners: Vec<_> = trouble.plan().corners.iter().map(|it| anchor(it.anchor)).collect();
        let field = |piece, name| yard.get(piece).map_or("", |it| text(it, name));
        Some(match trouble {
            Trouble::NoSail(_, fault) => (
                format!("No set of anchors makes a sail over the bed. With the nearest, {fault}."),
                vec![Piece::BED],
            ),
            Trouble::Banned(_, family) => {
                let banned =
                    corners.iter().filter(|&&it| field(it, "family") == family.to_string());
                (
                    format!(
                        "Every line that holds needs a {family} anchor, and the client bans those."
                    ),
                    banned.copied().collect(),
                )
            }
            Trouble::Dear(hold) => {
                let [cost, budget] =
                    [hold.cost, self.terms.budget].map(|it| desk.currency.exact(it));
                (
                    format!(
                        "The cheapest line that holds costs {cost}, and the budget is {budget}."
                    ),
                    corners,
                )
            }
            Trouble::Strained(_) => {
                let strength = |it: &Piece| {
                    yard.get(*it).and_then(|it| number(it, "strength")).unwrap_or_default()
                };
                let weakest =
                    corners.into_iter().min_by(|a, b| strength(a).total_cmp(&strength(b)))?;
                let name = field(weakest, "name");
                (
                    format!(
                        "The best line only just lasts, with too little in hand. Its weakest anchor is {name}."
                    ),
                    vec![weakest],
                )
            }
            Trouble::Garden(hold, goal) => (
                format!(
                    "The best sail that stays up leaves the garden at {}, and it needs {goal}.",
                    hold.garden
                ),
                vec![Piece::BED],
            ),
            Trouble::Breaks(_, Some(failure)) => {
                let (piece, seconds) = (anchor(failure.anchor), failure.at.0 / Ticks::SECOND.0);
                let part = if failure.part == Part::Anchor { "" } else { "the hardware on " };
                let (name, load, limit) = (field(piece, "name"), failure.load, failure.limit);
                (
                    format!(
                        "No line stays up. At {seconds} s, {part}{name} takes {load} and holds only {limit}."
                    ),
                    vec![piece],
                )
            }
            Trouble::Breaks(_, None) => ("No line stays up.".into(), corners),
            Trouble::Saved(_) => (
                "The job says that the garden is beyond saving, and this line saves it.".into(),
                vec![Piece::BED],
            ),
        })
    }
}

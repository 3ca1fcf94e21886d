//! A yard in the game's own picture, to lay out by hand, under the lines that hold in it.

mod arranging;
mod drawer;
mod overlay;
mod painting;

use callout_content::internal::edit::{Address, Aim, Layer, Piece, Value, Written, YardPlan};
use callout_core::board::Terms as JobTerms;
use callout_core::money::Economy;
use callout_core::rig::{Plan, Terms};
use egui::{Frame, Key, Panel, Ui};

use super::proof::{Flown, Proof};
use crate::desk::{Desk, text};
use crate::theme;
use crate::widget::{self, Arranger, Stage, picker, receipt};
use arranging::Hand;
use drawer::Drawer;
use overlay::Overlay;
use painting::Painting;

/// How a storm with no job is listed among the jobs.
const UNDER: &str = "any job under ";
const DRAWER_HEIGHT: f32 = 186.0;
const VERDICT_HEIGHT: f32 = 54.0;

/// Which sail is hung.
#[derive(Clone, Copy, Default, PartialEq)]
enum Sail {
    None,
    #[default]
    Holding,
    Obvious,
}

#[derive(Default)]
pub(super) struct YardView {
    /// The yard that the rest is about.
    yard: Option<Address>,
    /// The id of a job, or [`UNDER`] and that of a storm.
    night: String,
    sail: Sail,
    /// The holding line to show, from 0 for the cheapest.
    line: usize,
    arranger: Arranger<Piece>,
    hand: Hand,
    drawer: Drawer,
    painting: Painting,
    proof: Proof,
}

impl YardView {
    pub(super) fn is_busy(&self) -> bool {
        self.proof.is_busy()
    }

    pub(super) fn job(&self) -> Option<&str> {
        Some(self.night.as_str()).filter(|it| !it.is_empty() && !it.starts_with(UNDER))
    }

    pub(super) fn choose_job(&mut self, job: String) {
        self.night = job;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let Some(yard) = desk.selected() else {
            return drop(ui.weak("There are no yards yet. Press + beside Yards to add one."));
        };
        if self.yard.replace(yard.address.clone()).as_ref() != Some(yard.address) {
            (self.arranger, self.painting, self.drawer.variant) = Default::default();
        }
        if let Some(piece) = desk.jump.and_then(Piece::owning).filter(|it| !self.arranger.has(it)) {
            self.arranger.picked = vec![piece];
        }
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            self.drawer.armed = None;
        }
        ui.horizontal(|ui| self.toolbar(ui, desk, yard));
        let job = self.job().and_then(|id| desk.outline.find(&["job"], id));
        let below = |name, height| {
            Panel::bottom(name)
                .resizable(false)
                .exact_size(height)
                .frame(Frame::NONE)
                .show_separator_line(false)
        };
        below("drawer", DRAWER_HEIGHT).show(ui, |ui| {
            if let Some(job) = job {
                self.proof.suggestions(ui, desk, job.address);
            }
            self.drawer.show(ui, desk, yard, job);
        });

        let (plan, night) = (YardPlan(yard.value.clone()), self.pairing(desk, job));
        let mut proof = std::mem::take(&mut self.proof);
        let flown = night.and_then(|(storm, terms)| proof.fly(ui, desk, [yard, storm], terms));
        let mut offer = None;
        below("verdict", VERDICT_HEIGHT)
            .show(ui, |ui| offer = self.verdict(ui, desk, &plan, flown));
        self.picture(ui, desk, yard, flown);
        if let Some(((aim, place), job)) = offer.zip(job) {
            let layout = egui::Layout::right_to_left(egui::Align::Center);
            proof.offer(
                &mut ui.new_child(egui::UiBuilder::new().max_rect(place).layout(layout)),
                desk,
                job.address,
                aim,
            );
        }
        self.proof = proof;
    }

    fn toolbar(&mut self, ui: &mut Ui, desk: &Desk<'_>, yard: Written<'_>) {
        let jobs: Vec<_> = desk.jobs_with(yard).collect();
        let storms = desk.outline.section("storm").map(|it| format!("{UNDER}{}", it.address.id));
        let nights: Vec<_> = jobs.iter().map(|job| job.address.id.clone()).chain(storms).collect();
        if !nights.contains(&self.night) {
            // Nearly every line holds in a gentle storm, which shows nothing of the yard.
            let is_refused =
                |job: &&Written<'_>| desk.problems_of(job.address).iter().any(|it| it.is_error());
            let is_stiff = |job: &&Written<'_>| {
                let storm = desk.outline.find(&["storm"], text(job.value, "challenge"));
                storm.is_some_and(|it| it.value.get("gentle") != Some(&Value::Flag(true)))
            };
            let job = jobs.iter().find(is_refused).or(jobs.iter().find(is_stiff));
            self.night =
                job.map(|it| &it.address.id).or(nights.first()).cloned().unwrap_or_default();
        }
        ui.label("Night");
        picker(ui, "night", &mut self.night, || nights.iter().map(String::as_str).collect())
            .accessible_name("Night");
        ui.separator();
        for (sail, label) in [
            (Sail::Holding, "Lines that hold"),
            (Sail::Obvious, "Obvious rig"),
            (Sail::None, "No sail"),
        ] {
            ui.selectable_value(&mut self.sail, sail, label);
        }
        ui.separator();
        self.hand.snapping(ui);
    }

    /// The storm and the terms of the night that is chosen.
    fn pairing<'d>(
        &self,
        desk: &Desk<'d>,
        job: Option<Written<'d>>,
    ) -> Option<(Written<'d>, Terms)> {
        let analysis = desk.analysis?;
        let storm =
            job.map_or(self.night.trim_start_matches(UNDER), |it| text(it.value, "challenge"));
        let terms = match job.and_then(|job| analysis.receipt(&job.address.id)) {
            Some((puzzle, _)) if let JobTerms::Rig(terms) = puzzle.terms => terms,
            _ => Terms::within(analysis.pack().only::<Economy>()?.float),
        };
        Some((desk.outline.find(&["storm"], storm)?, terms))
    }

    /// How the night stands. It gives what could be suggested, and the room left for offering that.
    fn verdict(
        &mut self,
        ui: &mut Ui,
        desk: &Desk<'_>,
        plan: &YardPlan,
        flown: Option<&Flown>,
    ) -> Option<(Aim, egui::Rect)> {
        ui.add_space(4.0);
        let flown = flown?;
        let (holding, lines) = receipt::score(&flown.receipt);
        let is_obvious = flown.obvious.as_ref().is_some_and(|(_, wins)| *wins);
        let room = ui.horizontal(|ui| {
            if flown.trouble.is_some() {
                ui.colored_label(theme::ERROR, "The audit refuses it.");
            } else {
                ui.colored_label(theme::GOOD, "It can be won.");
                let obvious = if is_obvious { "wins" } else { "fails" };
                ui.label(format!(
                    "{holding} of {lines} lines hold, and the obvious rig {obvious}."
                ));
            }
            ui.available_rect_before_wrap()
        });
        flown.show_trouble(ui, desk, plan);
        self.line = self.line.min(flown.holding.len().saturating_sub(1));
        if let Some(hold) = flown
            .holding
            .get(self.line)
            .filter(|_| flown.trouble.is_none() && self.sail == Sail::Holding)
        {
            ui.horizontal(|ui| {
                let slider = egui::Slider::new(&mut self.line, 0..=flown.holding.len() - 1);
                ui.add(slider.show_value(false)).accessible_name("Holding line");
                let which = if self.line == 0 {
                    "The cheapest holding line".into()
                } else {
                    format!("Line {}", self.line + 1)
                };
                let (cost, Plan { fabric, tension, .. }) =
                    (desk.currency.exact(hold.cost), &hold.plan);
                let rig = format!("{fabric:?}, {tension:?}").to_lowercase();
                ui.weak(format!("{which} costs {cost}: {rig}, garden {}", hold.garden));
            });
        }
        let aim = if flown.trouble.is_some() {
            Some(Aim::Winnable)
        } else {
            is_obvious.then_some(Aim::Puzzling)
        };
        aim.map(|aim| (aim, room.inner))
    }

    fn picture(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk<'_>,
        yard: Written<'_>,
        flown: Option<&Flown>,
    ) {
        let hung = flown.and_then(|flown| match self.sail {
            Sail::None => None,
            Sail::Obvious => flown.obvious.as_ref().map(|(plan, _)| plan),
            Sail::Holding => flown
                .trouble
                .as_ref()
                .map(|it| it.plan())
                .or(flown.holding.get(self.line).map(|it| &it.plan)),
        });
        let (room, variant) = (ui.available_size(), self.drawer.variant);
        self.painting.refresh(ui, desk, yard, (hung, variant), room);
        let shown =
            ui.vertical_centered(|ui| self.painting.picture.show(ui, room, "The yard")).inner;
        let Some((ground, ground_plan)) = shown.zip(self.painting.ground()) else {
            return drop(ui.weak("The yard cannot be drawn until its errors are mended."));
        };
        let stage = Stage::over(ui, ground.rect, ground_plan.size);
        if variant.is_some() {
            if ground
                .on_hover_text("One night's form of the yard. Click to go back to it as written.")
                .clicked()
            {
                self.drawer.variant = None;
            }
            return;
        }
        let plan = YardPlan(yard.value.clone());
        let overlay = Overlay { stage: &stage, ground: ground_plan, plan: &plan };
        if self.drawer.armed.is_some()
            || ui.ctx().dragged_id().is_some_and(|_| self.hand.is_holding())
        {
            overlay.grid();
        }
        overlay.lines(flown.filter(|_| self.sail == Sail::Holding).map_or(&[], |it| &it.holding));
        let deed = match &self.drawer.armed {
            Some((layer, look)) => {
                let ghost = desk.thumbnail(
                    ui.ctx(),
                    Some(&crate::thumbnail::Subject::Piece(*layer, look.clone())),
                );
                widget::ghost(&stage, &ground, &ghost);
                self.arranger.place(&stage, &ground)
            }
            None => {
                let menu = |ui: &mut Ui, piece: &Piece| arranging::menu(ui, desk, yard, *piece);
                self.arranger.arrange(ui, (&stage, &ground), overlay.markers(), menu)
            }
        };
        overlay.pieces(&self.arranger);
        let faulty = desk
            .problems_of(yard.address)
            .into_iter()
            .filter_map(|it| Piece::owning(&it.place.field));
        let blamed = flown.and_then(|it| it.explained(desk, &plan)).map(|(_, pieces)| pieces);
        overlay.alarms(faulty.chain(plan.strays()).chain(blamed.into_iter().flatten()));

        let mut work = arranging::Work {
            ui,
            desk,
            yard,
            overlay: &overlay,
            picked: &mut self.arranger.picked,
        };
        self.hand.handles(&mut work);
        if let Some(deed) = deed {
            self.hand.carry_out(&mut work, deed, &mut self.drawer.armed);
        }
    }
}

/// What is about to be placed: its layer and its look.
type Armed = Option<(Layer, String)>;

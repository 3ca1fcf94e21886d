//! The drawer under the yard: things to put in it, and the forms that it takes from night to night.

use callout_content::internal::audit::Receipt;
use callout_content::internal::edit::{Action, Layer, Written};
use callout_core::Look;
use callout_core::rig::{AnchorLook, ChoreKind, Crop, House, PropLook, SceneryLook, Variant};
use callout_screens::internal::engine::gfx::Rect;
use egui::{ScrollArea, Ui, Vec2};

use super::{Armed, painting};
use crate::desk::{Desk, text};
use crate::thumbnail::Subject;
use crate::view::palette::{self, TILE};
use crate::widget::{Face, Picture, tile};

const VARIANT: Rect = Rect::new(0, 0, 164, 110);

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    /// Things to place: their layer, the section that adds to their looks, and the game's own.
    Place(Layer, &'static str, &'static [&'static str]),
    Crop,
    House,
    Wind,
    Variants,
}

const TABS: [(&str, Tab); 8] = [
    ("Anchors", Tab::Place(Layer::Anchors, "anchor_look", AnchorLook::BUILT_IN)),
    ("Props", Tab::Place(Layer::Props, "prop_look", PropLook::BUILT_IN)),
    ("Scenery", Tab::Place(Layer::Scenery, "scenery_look", SceneryLook::BUILT_IN)),
    ("Odd jobs", Tab::Place(Layer::Chores, "threat_look", ChoreKind::BUILT_IN)),
    ("Crop", Tab::Crop),
    ("House", Tab::House),
    ("Wind", Tab::Wind),
    ("Variants", Tab::Variants),
];

#[derive(Default)]
pub(super) struct Drawer {
    pub(super) armed: Armed,
    /// The variant that is shown in place of the yard as it is written.
    pub(super) variant: Option<Variant>,
    tab: usize,
    /// The revision and the yard that the variants' pictures are of.
    drawn: Option<(u64, String)>,
    pictures: Vec<(Variant, Picture)>,
}

impl Drawer {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk<'_>,
        yard: Written<'_>,
        job: Option<Written<'_>>,
    ) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (nth, (name, _)) in TABS.into_iter().enumerate() {
                if ui
                    .selectable_value(&mut self.tab, nth, name)
                    .accessible_name(format!("{name} drawer"))
                    .changed()
                {
                    (self.armed, self.variant) = (None, None);
                }
            }
            if self.armed.is_some() {
                ui.add_space(8.0);
                ui.add(
                    egui::Label::new(
                        egui::RichText::new("Click the yard. Shift places several.").weak(),
                    )
                    .truncate(),
                );
            }
        });
        let (outline, armed) = (desk.outline, self.armed.clone().map(|(_, look)| look));
        let choose = |ui: &mut Ui, desk: &Desk<'_>, verb, (section, built_in), chosen| {
            let looks = desk
                .looks(section, built_in)
                .into_iter()
                .map(|id| (id, Subject::of(outline, section, id)));
            palette::show(ui, desk, (verb, TILE), looks, chosen).map(String::from)
        };
        let mut set = |ui: &mut Ui, verb, looks, path: &str| {
            let look = choose(ui, desk, verb, looks, Some(text(yard.value, path)));
            desk.act(
                std::slice::from_ref(yard.address),
                look.map(|it| (path.into(), Action::Set(it.as_str().into()))),
            );
        };
        match TABS[self.tab].1 {
            Tab::Crop => set(ui, "Plant", ("crop", Crop::BUILT_IN), "bed.crop"),
            Tab::House => set(ui, "Build in", ("house", House::BUILT_IN), "style.house"),
            Tab::Place(layer, section, built_in) => {
                if let Some(look) = choose(ui, desk, "Place", (section, built_in), armed.as_deref())
                {
                    self.armed = (armed.as_ref() != Some(&look)).then_some((layer, look));
                }
            }
            Tab::Wind => {
                ui.weak("A wind zone funnels or shelters the corners that are tied inside it.");
                if ui
                    .add(egui::Button::new("Place a wind zone").selected(armed.is_some()))
                    .clicked()
                {
                    self.armed = armed.is_none().then(|| (Layer::Zones, "wind zone".into()));
                }
            }
            Tab::Variants => self.variants(ui, desk, yard, job),
        }
    }

    fn variants(
        &mut self,
        ui: &mut Ui,
        desk: &Desk<'_>,
        yard: Written<'_>,
        job: Option<Written<'_>>,
    ) {
        let Some(analysis) = desk.analysis else { return };
        let variants = match job.and_then(|job| analysis.receipt(&job.address.id)) {
            Some((_, Receipt::Rig(receipt))) => &receipt.variants[..],
            _ => &[],
        };
        if variants.is_empty() {
            ui.weak(match job {
                None => "Choose a job as the night, to see the forms of it that were proved.",
                Some(_) if analysis.build.audit.is_partial() => "The variants are being proved.",
                Some(_) => "This night is always played as it is written. Tick Vary in the form to say what may differ.",
            });
            return;
        }
        let key = Some((analysis.revision, yard.address.id.clone()));
        let Self { drawn, pictures, .. } = self;
        if *drawn != key || !pictures.iter().map(|(it, _)| it).eq(variants) {
            let picture =
                |variant| painting::thumbnail(analysis.pack(), &yard.address.id, variant, VARIANT);
            let draw = |&variant| {
                (variant, picture(variant).map(|it| Picture::of(ui.ctx(), &it)).unwrap_or_default())
            };
            (*drawn, *pictures) = (key, variants.iter().map(draw).collect());
        }
        ScrollArea::horizontal().show(ui, |ui| {
            ui.horizontal(|ui| {
                for (nth, (variant, picture)) in pictures.iter().enumerate() {
                    let (name, is_shown) = (
                        format!("Variant {} of {}", nth + 1, pictures.len()),
                        self.variant == Some(*variant),
                    );
                    let size = Vec2::new(VARIANT.w as f32, VARIANT.h as f32);
                    if tile(ui, size, (&name, is_shown), || Face::new(picture.clone(), &name))
                        .clicked()
                    {
                        self.variant = (!is_shown).then_some(*variant);
                    }
                }
            });
        });
    }
}

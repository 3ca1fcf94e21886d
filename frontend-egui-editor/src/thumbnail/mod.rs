//! Small pictures of entries and looks, drawn by the game and kept until what they show changes.

mod draw;

use std::cell::RefCell;
use std::collections::HashMap;

use callout_content::internal::edit::{Address, Layer, Outline};
use callout_core::Key;
use callout_core::door::{Crowd, Front, Venue};
use callout_core::format::Fingerprint;
use callout_core::rig::{Storm, Yard};
use callout_core::story::{Character, Mood};
use egui::Context;

pub(crate) use draw::{feature, furnished, image_named};

use crate::analysis::Analysis;
use crate::desk::text;
use crate::widget::Picture;

/// What a thumbnail is of.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    Yard(Key),
    Venue(Key),
    Storm(Key),
    Crowd(Key),
    /// Something that stands in a yard, by its look.
    Piece(Layer, String),
    House(String),
    /// A character, in the mood at this position.
    Portrait(Key, usize),
    Garment(String),
    /// The picture of this name, on skin.
    FacePart(String),
    Ending(String),
    /// The first of these pictures that there is.
    Named(Vec<String>),
}

impl Subject {
    /// What shows the entry, or the built-in look, that `section` has by this `id`.
    pub(crate) fn of(outline: &Outline, section: &'static str, id: &str) -> Option<Self> {
        let entry = || outline.get(&Address::new(section, id)).map(|entry| entry.value);
        let field = |name| entry().map(|value| text(value, name));
        let through = |name, sections| {
            let named = outline.find(sections, field(name)?)?.address;
            Self::of(outline, named.section, &named.id)
        };
        let or_else =
            |stand_in: &str| Self::Named(vec![format!("{section}/{id}"), stand_in.into()]);
        Some(match section {
            "yard" => Self::Yard(Key::of(id)),
            "venue" => Self::Venue(Key::of(id)),
            "storm" => Self::Storm(Key::of(id)),
            "crowd" => Self::Crowd(Key::of(id)),
            "job" | "remark" => through("site", &["yard", "venue"])?,
            "character" => Self::portrait(id, ""),
            "scene" | "fate" => Self::portrait(field("who")?, field("mood")?),
            "fork" => through("job", &["job"])?,
            "anchor_look" => Self::Piece(Layer::Anchors, id.into()),
            "prop_look" => Self::Piece(Layer::Props, id.into()),
            "scenery_look" => Self::Piece(Layer::Scenery, id.into()),
            "threat_look" => Self::Piece(Layer::Chores, id.into()),
            "threat" => Self::Piece(Layer::Chores, field("look")?.into()),
            "crop" => Self::Piece(Layer::Bed, id.into()),
            "house" => Self::House(id.into()),
            "garment" => Self::Garment(id.into()),
            "ending_picture" => Self::Ending(id.into()),
            "ending" => Self::Ending(field("picture")?.into()),
            "structure" => Self::building(field("look")?),
            "facade" => Self::Named(vec![format!("door/facade/{id}")]),
            "face_part" => Self::FacePart(format!("door/{}/{id}", field("part")?)),
            "tool" => or_else("tool/crate"),
            "ute" => or_else("ute/borrowed"),
            "badge" => or_else("badge/plain"),
            _ => return None,
        })
    }

    pub(crate) fn portrait(who: &str, mood: &str) -> Self {
        Self::Portrait(
            Key::of(who),
            Mood::IDS.iter().position(|it| *it == mood).unwrap_or_default(),
        )
    }

    /// A building of the town's map.
    pub(crate) fn building(look: &str) -> Self {
        Self::Named(vec![format!("town/{}", look.replace('_', "-"))])
    }

    /// A digest of all that its picture depends on.
    fn stamp(&self, analysis: &Analysis) -> Fingerprint {
        let pack = analysis.pack();
        let records = match *self {
            Self::Yard(key) => [pack.bytes_of::<Yard>(key.into()), &[]],
            Self::Storm(key) => [pack.bytes_of::<Storm>(key.into()), &[]],
            Self::Crowd(key) => [pack.bytes_of::<Crowd>(key.into()), &[]],
            Self::Portrait(key, _) => [pack.bytes_of::<Character>(key.into()), &[]],
            Self::Venue(key) => {
                let front =
                    pack.get::<Venue>(key.into()).map(|it| pack.bytes_of::<Front>(it.facade));
                [pack.bytes_of::<Venue>(key.into()), front.unwrap_or_default()]
            }
            _ => [&[][..]; 2],
        };
        Fingerprint::of(&(analysis.art, records))
    }
}

#[derive(Default)]
pub(crate) struct Thumbnails(RefCell<HashMap<Subject, Drawn>>);

#[derive(Default)]
struct Drawn {
    picture: Picture,
    stamp: Option<Fingerprint>,
    /// The revision that the stamp was last checked against.
    checked: Option<u64>,
}

impl Thumbnails {
    /// The picture of `subject`. While its entry is at fault, it is the last that could be drawn.
    pub(crate) fn get(
        &self,
        ctx: &Context,
        (outline, analysis): (&Outline, &Analysis),
        subject: &Subject,
    ) -> Picture {
        let mut all = self.0.borrow_mut();
        let drawn = all.entry(subject.clone()).or_default();
        if drawn.checked.replace(analysis.revision) != Some(analysis.revision) {
            let stamp = Some(subject.stamp(analysis));
            if std::mem::replace(&mut drawn.stamp, stamp) != stamp {
                match draw::thumbnail(subject, outline, &analysis.build.draft) {
                    Some(pixels) => drawn.picture.set(ctx, &pixels),
                    None if matches!(subject, Subject::Named(_)) => {
                        drawn.picture = Picture::default()
                    }
                    None => {}
                }
            }
        }
        drawn.picture.clone()
    }
}

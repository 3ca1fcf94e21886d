//! A picture that has been dropped in: how it will look, and what it is to be.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, anyhow};
use callout_content::Source;
use callout_content::internal::edit::{
    Address, Catalogue, Change, LookKind, Offered, Outline, Refusal, Value, id_from, titled,
};
use callout_content::internal::{files, schema};
use egui::{Button, Color32, Context, Ui, vec2};

use super::{Answer, Dialog, buttons};
use crate::command::Command;
use crate::theme;
use crate::widget::{Picture, Pixels};

pub(crate) struct PictureDialog {
    path: PathBuf,
    offered: Offered,
    /// As it is, and as it will be.
    pictures: [Picture; 2],
    /// What it is the right size for, the likeliest first.
    parts: Vec<Part>,
    chosen: usize,
    /// What the picture that it was meant for must measure, if it does not.
    misfit: Option<String>,
}

enum Part {
    /// The picture of this name.
    Replacement(String),
    New(LookKind),
}

impl PictureDialog {
    /// Reads the file at `path`. It may be `meant` for a picture, or for the `selected` entry.
    pub(crate) fn new(
        ctx: &Context,
        path: &Path,
        outline: &Outline,
        (meant, selected): (Option<&str>, Option<&Address>),
    ) -> anyhow::Result<Self> {
        let bytes = files::read_limited(path, Source::BYTE_LIMIT)?;
        let offered = Offered::read(&bytes).map_err(|why| anyhow!(why));
        let offered = offered.with_context(|| path.display().to_string())?;
        let draft = outline.source().draft();
        let (catalogue, stem) = (Catalogue::of(&draft), stem(path));
        let named = catalogue.iter().filter(|(name, wanted)| {
            let owner = wanted.entry.map(|it| it.address());
            let is_copy = Catalogue::is_copy(name);
            match meant {
                Some(meant) => *name == meant,
                None => {
                    !is_copy
                        && (owner.is_some() && owner.as_ref() == selected
                            || name.ends_with(&format!("/{stem}")))
                }
            }
        });
        let (fitting, others): (Vec<_>, Vec<_>) = named.partition(|(_, it)| offered.fits(it.size));
        let misfit = others.first().filter(|_| meant.is_some());
        let misfit = misfit.map(|(name, wanted)| format!("art/{name} must be {}.", wanted.size));
        let kinds = catalogue.kinds().into_iter().filter(|kind| offered.fits(kind.size));
        let replacements = fitting.into_iter().map(|(name, _)| Part::Replacement(name.into()));
        let parts = replacements.chain(kinds.map(Part::New)).collect();

        let [width, _] = offered.size;
        let colour = |&[red, green, blue, alpha]: &[u8; 4]| {
            Color32::from_rgba_unmultiplied(red, green, blue, alpha)
        };
        let original = Pixels { width, colours: offered.original.iter().map(colour).collect() };
        let snapped = Pixels::indexed(width, offered.snapped.iter().copied());
        let pictures = [original, snapped].map(|pixels| Picture::of(ctx, &pixels));
        Ok(Self { path: path.into(), offered, pictures, parts, chosen: 0, misfit })
    }

    pub(super) fn show(&mut self, ui: &mut Ui, outline: &Outline) -> Answer {
        let ([width, height], file) =
            (self.offered.size, self.path.file_name().unwrap_or_default());
        ui.heading(format!("{}, {width}×{height}", file.display()));
        ui.columns(2, |columns| {
            let captions = ["As you drew it", "In the game's palette"];
            for ((ui, picture), caption) in columns.iter_mut().zip(&self.pictures).zip(captions) {
                ui.label(theme::legend(caption));
                let (place, _) =
                    ui.allocate_exact_size(vec2(ui.available_width(), 170.0), egui::Sense::hover());
                ui.painter().rect_filled(place, theme::ROUNDING, theme::RAISED);
                picture.paint(ui.painter(), place.shrink(6.0));
            }
        });
        match &self.offered.warning {
            Some(warning) => {
                ui.colored_label(theme::WARNING, format!("In this picture {warning}."))
            }
            None => ui.colored_label(theme::GOOD, "Every colour is in the palette."),
        };
        self.misfit.as_ref().map(|misfit| ui.colored_label(theme::ERROR, misfit));
        if self.parts.is_empty() {
            ui.label(
                "No kind of look is this size. Art > Every picture lists what each must measure.",
            );
        }
        for (nth, part) in self.parts.iter().enumerate() {
            let label = match part {
                Part::Replacement(name) => format!("Use it as art/{name}"),
                Part::New(LookKind { slot: Some(slot), .. }) => format!("A new garment: {slot}"),
                Part::New(kind) => format!("A new {}", titled(kind.section).to_lowercase()),
            };
            ui.radio_value(&mut self.chosen, nth, label);
        }
        ui.weak("While the campaign is open, saving this file again updates the picture.");
        buttons(ui, |ui| {
            let part = self.parts.get(self.chosen);
            let is_pressed = ui.add_enabled(part.is_some(), Button::new("Use it")).clicked();
            Some(
                self.commands(outline, part.filter(|_| is_pressed)?)
                    .unwrap_or_else(|refusal| vec![Command::Ask(Dialog::refusal(&refusal))]),
            )
        })
    }

    fn commands(&self, outline: &Outline, part: &Part) -> Result<Vec<Command>, Refusal> {
        let (edited, names, entry) = match part {
            Part::Replacement(name) => (outline.clone(), vec![name.clone()], None),
            Part::New(kind) => {
                let entry =
                    Address::new(kind.section, &outline.free_id(kind.section, &stem(&self.path)));
                let names = kind.folders.iter().map(|folder| format!("{folder}/{}", entry.id));
                (with_look(outline, kind, &entry)?, names.collect(), Some(entry))
            }
        };
        let edited = edited.with_picture(&names, &self.offered.file);
        let commit = Command::Commit(format!("Use {}", self.path.display()), edited);
        let link =
            Command::Link { path: self.path.clone(), names, bytes: self.offered.file.clone() };
        Ok([commit, link]
            .into_iter()
            .chain(entry.map(|it| Command::Reveal(it, String::new())))
            .collect())
    }
}

fn stem(path: &Path) -> String {
    id_from(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// `outline` with the entry for a new look, and none of its pictures.
fn with_look(outline: &Outline, kind: &LookKind, entry: &Address) -> Result<Outline, Refusal> {
    let section = schema::section_named(kind.section).ok_or(Refusal::Gone(entry.clone()))?;
    let added = outline.with_new(section, &entry.id)?;
    let mut source = added.source().clone();
    let stand_ins = added
        .source()
        .names()
        .filter(|it| it.starts_with("art/") && outline.source().bytes(it).is_none());
    stand_ins.for_each(|file| source.remove_file(file));
    let added = added.updated(source);
    let worn = kind
        .slot
        .zip(added.get(entry))
        .map(|(slot, it)| it.value.clone().with("slot", Value::from(slot)));
    added.changed(worn.map(|value| Change::Set(entry.clone(), value)))
}

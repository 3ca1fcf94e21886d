//! Questions that must be answered before anything else is done.

mod delete;
mod import;
mod naming;
mod path;
mod picture;

use std::path::Path;

use callout_content::internal::csv::Sheet;
use callout_content::internal::edit::{Address, Outline, titled};
use callout_content::internal::schema::Section;
use egui::{Align2, Context, Id, Modal, ScrollArea, Ui};

use crate::command::{Command, Next};
use crate::project::Project;
use delete::Deletion;
use import::ImportDialog;
use naming::{Naming, Purpose};
use path::PathDialog;
pub(crate) use path::{Transfer, template_words};
pub(crate) use picture::PictureDialog;

pub(crate) enum Dialog {
    /// A heading, and something to be told.
    Message(&'static str, String),
    Unsaved(Next),
    Delete(Box<Deletion>),
    Picture(Box<PictureDialog>),
    Name(Naming),
    Path(PathDialog),
    Import(Box<ImportDialog>),
}

impl Dialog {
    pub(crate) fn refusal(why: &dyn std::fmt::Display) -> Self {
        Self::Message("That did not work", why.to_string())
    }

    /// Asks for the name of a new entry.
    pub(crate) fn add(outline: &Outline, section: &'static Section) -> Self {
        let id = outline.free_id(section.name, &format!("new-{}", section.name.replace('_', "-")));
        Self::Name(Naming::new(Purpose::Add(section), titled(&id)))
    }

    pub(crate) fn duplicate(outline: &Outline, entry: &Address) -> Self {
        let id = outline.free_id(entry.section, &entry.id);
        Self::Name(Naming::new(Purpose::Duplicate(entry.clone()), id))
    }

    pub(crate) fn rename(entry: &Address) -> Self {
        Self::Name(Naming::new(Purpose::Rename(entry.clone()), entry.id.clone()))
    }

    pub(crate) fn delete(outline: &Outline, entries: &[Address]) -> Self {
        Self::Delete(Box::new(Deletion::new(outline, entries)))
    }

    /// Asks for a file or a folder, suggesting one beside the content's `folder`.
    pub(crate) fn path(transfer: Transfer, folder: Option<&Path>) -> Self {
        let suggestion = transfer.suggestion(folder);
        Self::Path(PathDialog::new(transfer, suggestion))
    }

    /// Asks for a file, suggesting this one.
    pub(crate) fn path_at(transfer: Transfer, file: &Path) -> Self {
        Self::Path(PathDialog::new(transfer, file.display().to_string()))
    }

    pub(crate) fn import(sheet: Sheet, bytes: Vec<u8>) -> Self {
        Self::Import(Box::new(ImportDialog::new(sheet, bytes)))
    }

    pub(crate) fn is_busy(&self) -> bool {
        matches!(self, Self::Import(import) if import.is_busy())
    }

    /// Shows it, and says whether it is still open.
    pub(crate) fn show(
        &mut self,
        ctx: &Context,
        project: Option<&Project>,
        commands: &mut Vec<Command>,
    ) -> bool {
        let id = Id::unique(("dialog", std::mem::discriminant(self)));
        let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(16);
        // Hung from the top, so that nothing in it moves when it grows.
        let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, [0.0, 120.0]);
        let modal = Modal::new(id).area(area).frame(frame).show(ctx, |ui| {
            ui.set_width(if matches!(self, Self::Import(_)) { 680.0 } else { 520.0 });
            ui.spacing_mut().item_spacing.y = 8.0;
            match (self, project) {
                (Self::Message(heading, text), _) => message(ui, heading, text),
                (Self::Path(path), _) => path.show(ui, project),
                (Self::Unsaved(next), Some(project)) => unsaved(ui, project, next),
                (Self::Delete(deletion), Some(Project { session, .. })) => {
                    deletion.show(ui, session.outline(), session.revision())
                }
                (Self::Picture(picture), Some(project)) => {
                    picture.show(ui, project.session.outline())
                }
                (Self::Name(naming), Some(project)) => naming.show(ui, project.session.outline()),
                (Self::Import(import), Some(project)) => import.show(ui, project),
                (_, None) => Some(Vec::new()),
            }
        });
        let is_open = !modal.should_close() && modal.inner.is_none();
        commands.extend(modal.inner.into_iter().flatten());
        is_open
    }
}

/// The commands that a dialog was answered with, once it has been.
type Answer = Option<Vec<Command>>;

/// The row that ends a dialog: its own buttons, then Cancel.
fn buttons(ui: &mut Ui, own: impl FnOnce(&mut Ui) -> Answer) -> Answer {
    ui.separator();
    let row = ui.horizontal(|ui| {
        let answer = own(ui);
        ui.button("Cancel").clicked().then(Vec::new).or(answer)
    });
    row.inner
}

/// A list that may be thousands long.
fn lines(ui: &mut Ui, count: usize, show: impl FnMut(&mut Ui, usize)) {
    lines_within(ui, 300.0, count, show);
}

/// Such a list, no taller than `room`.
fn lines_within(ui: &mut Ui, room: f32, count: usize, mut show: impl FnMut(&mut Ui, usize)) {
    let height = ui.text_style_height(&egui::TextStyle::Body);
    let area =
        ScrollArea::both().max_height(room).min_scrolled_height(room).auto_shrink([false, true]);
    area.show_rows(ui, height, count, |ui, rows| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        rows.for_each(|row| show(ui, row));
    });
}

fn message(ui: &mut Ui, heading: &str, text: &str) -> Answer {
    ui.heading(heading);
    ui.label(text);
    ui.button("OK").clicked().then(Vec::new)
}

fn unsaved(ui: &mut Ui, project: &Project, next: &Next) -> Answer {
    ui.heading("Save your changes?");
    ui.label(format!("Not yet saved: {}", Vec::from_iter(project.session.unsaved()).join(", ")));
    buttons(ui, |ui| {
        let pressed = [("Save", true), ("Discard", false)]
            .map(|(label, save)| ui.button(label).clicked().then_some(save));
        pressed
            .into_iter()
            .flatten()
            .next()
            .map(|save| vec![Command::Abandon { next: next.clone(), save }])
    })
}

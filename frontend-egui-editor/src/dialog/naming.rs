//! Asking for a name or an id.

use callout_content::internal::edit::{Address, Outline, Refusal, id_from};
use callout_content::internal::schema::Section;
use egui::{Button, Ui};

use super::{Answer, Dialog, buttons};
use crate::command::Command;
use crate::theme;
use crate::widget::Prompt;

pub(super) enum Purpose {
    Add(&'static Section),
    Duplicate(Address),
    Rename(Address),
}

pub(crate) struct Naming {
    purpose: Purpose,
    id: Prompt,
}

impl Naming {
    pub(super) fn new(purpose: Purpose, id: String) -> Self {
        Self { purpose, id: Prompt::new(id) }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, outline: &Outline) -> Answer {
        let (step, section, owner) = match &self.purpose {
            Purpose::Add(section) => {
                (format!("New {}", section.name.replace('_', " ")), section.name, None)
            }
            Purpose::Duplicate(entry) => (format!("Duplicate {entry}"), entry.section, None),
            Purpose::Rename(entry) => (format!("Rename {entry}"), entry.section, Some(entry)),
        };
        ui.heading(&step);
        let is_new = matches!(self.purpose, Purpose::Add(_));
        let is_entered = self.id.show(ui, if is_new { "Name" } else { "Id" });
        let id = &if is_new { id_from(&self.id.text) } else { self.id.text.trim().into() };
        let checked = outline.check_id(section, id, owner);
        match &checked {
            Err(refusal) => ui.colored_label(theme::ERROR, refusal.to_string()),
            Ok(()) if owner.is_some() => {
                ui.weak("Every use is rewritten, and saves that know the old id still load.")
            }
            Ok(()) => ui.weak(format!("Other entries and saves will know it as `{id}`.")),
        };
        if is_new {
            companions(section).map(|words| ui.label(words));
        }
        buttons(ui, |ui| {
            let is_pressed = ui.add_enabled(checked.is_ok(), Button::new("OK")).clicked();
            (checked.is_ok() && (is_pressed || is_entered)).then(|| {
                match self.edited(outline, id) {
                    Ok(edited) => {
                        vec![
                            Command::Commit(step, edited),
                            Command::Reveal(Address::new(section, id), String::new()),
                        ]
                    }
                    Err(refusal) => vec![Command::Ask(Dialog::refusal(&refusal))],
                }
            })
        })
    }

    fn edited(&self, outline: &Outline, id: &str) -> Result<Outline, Refusal> {
        match &self.purpose {
            Purpose::Add(section) => outline.with_new(section, self.id.text.trim()),
            Purpose::Duplicate(entry) => outline.with_copy(entry, id),
            Purpose::Rename(entry) => outline.renamed(entry, id),
        }
    }
}

/// What comes with a new entry of `section`.
fn companions(section: &str) -> Option<&'static str> {
    match section {
        "yard" | "venue" => Some("It comes ready to play, with a job and a building on the map."),
        "storm" | "crowd" => Some("It comes ready to play, with a job."),
        _ => None,
    }
}

//! Asking for an id.

use callout_content::internal::edit::{Address, Outline, Refusal, Value};
use callout_content::internal::schema::Section;
use egui::{Button, Ui};

use super::{Answer, Dialog, buttons};
use crate::command::Command;
use crate::theme;
use crate::widget::Prompt;

pub(super) enum Purpose {
    Add(&'static Section, Value),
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
            Purpose::Add(section, _) => (format!("Add a {}", section.name), section.name, None),
            Purpose::Duplicate(entry) => (format!("Duplicate {entry}"), entry.section, None),
            Purpose::Rename(entry) => (format!("Rename {entry}"), entry.section, Some(entry)),
        };
        ui.heading(&step);
        let is_entered = self.id.show(ui, "Id");
        let id = self.id.text.trim();
        let checked = outline.check_id(section, id, owner);
        match &checked {
            Err(refusal) => ui.colored_label(theme::ERROR, refusal.to_string()),
            Ok(()) if owner.is_some() => {
                ui.weak("Every use is rewritten, and saves that know the old id still load.")
            }
            Ok(()) => {
                ui.weak("Other entries and saves will know it by this id. Players never see it.")
            }
        };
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
                    Err(refusal) => vec![Command::Ask(Dialog::Message(
                        "That did not work",
                        refusal.to_string(),
                    ))],
                }
            })
        })
    }

    fn edited(&self, outline: &Outline, id: &str) -> Result<Outline, Refusal> {
        match &self.purpose {
            Purpose::Add(section, value) => outline.with_entry(section, id, value.clone()),
            Purpose::Duplicate(entry) => outline.with_copy(entry, id),
            Purpose::Rename(entry) => outline.renamed(entry, id),
        }
    }
}
